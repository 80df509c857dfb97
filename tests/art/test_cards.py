import gzip
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

from stammtisch import art
from stammtisch.games import GAMES

SVG = "{http://www.w3.org/2000/svg}"
CARDS = sorted({card for game in GAMES.values() for card in game.cards})
PARTS = sorted((Path(art.__file__).parent / "parts").glob("*.svg"))

each_pattern = pytest.mark.parametrize("pattern", art.PATTERNS)


def ids(svg):
    return [element.get("id") for element in ElementTree.fromstring(svg).iter() if element.get("id")]


def references(svg):
    return {use.get("href").removeprefix("#") for use in ElementTree.fromstring(svg).iter(f"{SVG}use")}


def suit_signs(card, pattern):
    """The height and size of each of a card's suit signs, before any half is turned over."""
    drawing = ElementTree.fromstring(art.card_svg(card, pattern))[1]
    signs = [use for use in drawing.iter(f"{SVG}use") if use.get("href").endswith(f"{pattern}-{card[0]}")]
    numbers = [[float(number) for number in re.findall(r"[\d.]+", use.get("transform"))] for use in signs]
    return [(top, size) for _, top, size in numbers]


def test_each_game_has_a_pattern_of_its_own():
    patterns = [game.pattern for game in GAMES.values()]
    assert len(set(patterns)) == len(patterns)
    assert set(patterns) < set(art.PATTERNS)


@each_pattern
def test_a_sprite_has_every_card_the_back_and_the_suits(pattern):
    symbols = ElementTree.fromstring(art.sprite(pattern)).iter(f"{SVG}symbol")
    cards = {f"card-{card}": "0 0 200 320" for card in [*CARDS, "back"]}
    suits = {f"suit-{suit}": "0 0 100 100" for suit in "ELHS"}
    assert {symbol.get("id"): symbol.get("viewBox") for symbol in symbols} == cards | suits


@each_pattern
def test_every_picture_holds_all_its_parts_once(pattern):
    cards = [art.card_svg(card, pattern) for card in [*CARDS, None]]
    for svg in [art.sprite(pattern), art.rows_svg([("all", [*CARDS, *CARDS, None])], pattern), *cards]:
        found = ids(svg)
        assert len(found) == len(set(found))
        assert references(svg) <= set(found)


@each_pattern
def test_a_sprite_is_small_and_needs_no_styles_or_fonts(pattern):
    assert len(gzip.compress(art.sprite(pattern).encode())) < 20_000
    assert not re.search(r"style|<script|<text|<image|url\(", art.sprite(pattern))


def test_parts_have_different_names_and_all_are_used():
    names = [part.get("id") for file in PARTS for part in ElementTree.parse(file).getroot()]
    used = {name.removeprefix("stammtisch-") for pattern in art.PATTERNS for name in ids(art.sprite(pattern))}
    assert len(names) == len(set(names))
    assert set(names) - used == set()


@each_pattern
@pytest.mark.parametrize(("rank", "pips"), [("7", 7), ("8", 8), ("9", 9), ("T", 10)])
def test_a_number_card_shows_its_pips_and_two_indices(pattern, rank, pips):
    assert [len(suit_signs(suit + rank, pattern)) for suit in "ELHS"] == [pips + 2] * 4


@pytest.mark.parametrize("pattern", ["wuerttemberg", "tell"])
@pytest.mark.parametrize("suit", "ELHS")
def test_the_suit_sign_is_high_on_the_ober_and_low_on_the_unter(pattern, suit):
    ober, unter = (max(suit_signs(suit + rank, pattern), key=lambda sign: sign[1])[0] for rank in "OU")
    assert ober < 40 < 100 < unter


def test_no_two_court_figures_are_the_same():
    figures = [figure for courts in art.cast.COURTS.values() for figure in courts.values()]
    assert len(set(figures)) == len(figures) == 36


def test_rows_keep_labels_as_text_and_hide_face_down_cards():
    label = '<b>Hans-Jörg & "Weiß"</b>'
    svg = art.rows_svg([(label, [None, None]), ("empty", [])], "tell")
    assert [text.text for text in ElementTree.fromstring(svg).iter(f"{SVG}text")] == [label, "empty"]
    assert "stammtisch-back" in references(svg)
    assert not any("index" in name for name in references(svg))


def test_no_rows_are_still_a_picture():
    assert ElementTree.fromstring(art.rows_svg([], "tell")).tag == f"{SVG}svg"


@pytest.mark.parametrize("card", ["", "H", "H6", "XA", "HAA", '"><'])
def test_an_unknown_card_is_refused(card):
    with pytest.raises(ValueError, match="a card is a suit"):
        art.card_svg(card, "tell")


@pytest.mark.parametrize(
    "draw",
    [art.sprite, lambda pattern: art.card_svg("HA", pattern), lambda pattern: art.rows_svg([], pattern)],
)
def test_an_unknown_pattern_is_refused(draw):
    with pytest.raises(ValueError, match="pattern must be one of wuerttemberg, tell, french, not 'bavarian'"):
        draw("bavarian")
