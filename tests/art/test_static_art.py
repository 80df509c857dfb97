import struct
from importlib.resources import files
from xml.etree import ElementTree

import pytest

from stammtisch.games import GAMES

FOLDER = files("stammtisch") / "web/static/art"


def test_every_sign_has_a_picture():
    symbols = ElementTree.parse(FOLDER / "signs.svg").findall("{*}symbol")
    signs = {f"sign-{game.name}-{sign}" for game in GAMES.values() for sign in game.SIGNS}
    assert {symbol.get("id") for symbol in symbols} == signs


@pytest.mark.parametrize("name", ["signs.svg", "wood.svg", "icon.svg"])
def test_a_picture_holds_all_its_parts_and_no_filter(name):
    picture = ElementTree.parse(FOLDER / name)
    used = {use.get("href") for use in picture.findall(".//{*}use")}
    assert used
    assert used <= {f"#{element.get('id')}" for element in picture.iter()}
    assert picture.find(".//{*}filter") is None


@pytest.mark.parametrize("size", [192, 512])
def test_an_icon_has_the_size_in_its_name(size):
    header = (FOLDER / f"icon-{size}.png").read_bytes()[16:24]
    assert struct.unpack(">II", header) == (size, size)
