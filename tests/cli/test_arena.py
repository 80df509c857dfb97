import json

import pytest
from typer.testing import CliRunner

from stammtisch import load
from stammtisch.cli import app
from tests.support.own_bots import own_folder  # noqa: F401

pytestmark = pytest.mark.usefixtures("own_folder")


def arena(arguments):
    return CliRunner().invoke(app, f"arena {arguments}", catch_exceptions=False)


def test_the_result_is_a_sentence_or_json():
    contest = "Gaigel ismcts:5 random --players 3 --preset kitchen -o OUT=Auto --deals 4 --workers 1"
    result = json.loads(arena(f"{contest} --json").stdout)
    assert (result["played"], result["options"]["out"], result["options"]["rob"]) == (12, "auto", "lead")
    assert result["interval"][0] <= result["rate"] == result["wins"] / 12 <= result["interval"][1]
    assert f"won {result['wins']} of 12 deals" in arena(contest).stdout


@pytest.mark.parametrize("name", ["club.bots:Dice", "./club/bots.py:Dice", "mine:ready", "mine:Winks"])
def test_a_bot_from_the_current_folder_plays(name):
    assert "of 4 matches" in arena(f"gilten {name} random --partner mine:Dice --matches 2 --workers 1").stdout


def test_a_bot_of_ones_own_gives_the_same_result_in_other_processes():
    results = [
        arena(f"gaigel mine:Dice random --deals 20 --workers {n}").stdout.split("\n")[1] for n in (1, 2)
    ]
    assert results[0] == results[1] and "of 40 deals" in results[0]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("mine:Raises", "raised KeyError: 'oops'\n  File"),
        ("mine:Exits", "raised SystemExit: 3"),
        ("mine:Revokes", "You do not hold this card"),
        ("mine:Forgets", "played None"),
        ("mine:CutsIn", "There is no bet to answer"),
        ("mine:Babbles", "gave the signs ['wave']"),
    ],
)
def test_a_failing_bot_is_named_and_its_deal_is_saved(name, cause, tmp_path):
    result = arena(f"gilten {name} random --workers 1")
    [file] = tmp_path.glob("failed-gilten-*.json")
    assert result.exit_code == 1 and f"{name} on seat" in result.output and cause in result.output
    assert f"stammtisch replay {file.name}" in result.output and load(file).result is None


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("skat random random", "game must be one of"),
        ("gaigel genius random", "package.module:Name"),
        ("gaigel ismcts:0 random", "N in ismcts:N"),
        ("gaigel nowhere:Bot random", "no module nowhere"),
        ("gaigel mine:Nobody random", "mine.py has no Nobody"),
        ("gaigel mine:answer random", "needs a method choose"),
        ("gaigel mine:Needy random", "mine:Needy while being made raised TypeError"),
        ("gaigel broken:Bot random", "a_library_that_is_missing"),
        ("gaigel random random --players 7", "players must be one of"),
        ("gaigel random random -o out", "NAME=VALUE"),
        ("gaigel random random --seed -1", "seed must be"),
        ("gaigel random random --deals 99999999", "rounds must be"),
        ("gaigel random random --deals 1 --matches 1", "not both"),
        ("gaigel random random --workers 1 --cluster unused", "not both"),
        ("gaigel random random --cluster ''", "address is empty"),
        ("gaigel random random --players 3 --partner random", "has no partners"),
        ("gilten random random --deals 5", "play matches"),
    ],
)
def test_bad_input_is_named(arguments, message):
    result = arena(arguments)
    assert result.exit_code == 1 and message in result.output
