import random
import re

import pytest
from typer.testing import CliRunner

from stammtisch import Gaigel, Gilten, load, save
from stammtisch.cli import app
from stammtisch.cli.terminal.menu import Menu, NotUnderstood
from stammtisch.cli.terminal.words import Words
from tests.support.deals import SELDOM, melding_at_any_time, set_deal
from tests.support.own_bots import own_folder  # noqa: F401

pytestmark = pytest.mark.usefixtures("own_folder")


def play(arguments, typed=""):
    return CliRunner().invoke(app, f"play {arguments}", input=typed, catch_exceptions=False)


def deal_with(game, *hands, moves=""):
    others = ["E9 ET EO EU L9", "L7 L8 LT LU LO", "H7 H8 H9 HT HU"] if len(hands) == 1 else []
    return set_deal(game, [*hands, *others], "E7", moves=moves)


def go_on_from(deal, typed, flags=""):
    """Returns the output, and the steps that were added."""
    save(deal, "game.json")
    output = play(f"{deal.game.name} --resume game.json --bot mine:Dice --seed 1 {flags}", typed).output
    return output, [step[:2] for step in load("game.json").deals[0].steps[len(deal.steps) :]]


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize(
    "rules",
    [
        "gaigel -o deals=2",
        "gaigel --players 5 --preset standard -o scoring=points -o target=101 --wait",
        "gaigel --players 6 -o six=pairs -o deals=1",
        "gaigel -o meld=any -o putzen=false -o deals=2 --wait",
        "gilten --players 2",
        "gilten --preset simple",
        "gilten --preset fiss --wait --partner expert",
    ],
)
def test_a_whole_match_is_played_saved_and_replayed(rules, language):
    lots = random.Random(rules + language)
    typed = "\n".join(lots.choice(["1", "1", "2", "3", "4", "5", "6", "7", "", "ja"]) for _ in range(3000))
    result = play(
        f"{rules} --bot random --seed {lots.randrange(99)} --save game.json --language {language}", typed
    )
    match = load("game.json")
    assert (
        result.exit_code == 0 and match.winner is not None and "stammtisch replay game.json" in result.output
    )
    replay = CliRunner().invoke(app, f"replay game.json --language {language}", catch_exceptions=False)
    assert replay.output.count("== ") == result.output.count("== ") == len(match.deals)


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("game", [Gaigel(), Gilten(preset="fiss")], ids=repr)
def test_every_event_has_words_and_every_move_can_be_typed_by_its_label(game, language):
    lots, kinds, moves = random.Random(0), set(), set()
    for seed in range(40):
        deal = game.deal(seed)
        if seed == 0 and game.can_knock:
            hands = "HA EK EO LA SU", "E7 L7 H7 S7 SA", "HU HU HO HO HK", "LU LU LO LO LK"
            deal = deal_with(game, *hands, moves="open:hoeher SU")
        while (seat := deal.turn) is not None:
            fresh = [move for move in deal.legal_moves() if move not in moves]
            words = Words(game, language, seat)
            for move in fresh:
                menu = Menu(words, deal.view(seat), True)
                name = words.say("card", suit=move[0], rank=move[1]) if move in game.cards else None
                assert menu.read(name or menu.controls[move].label.text(language)) == move
                assert all(menu.lines())
            lasting = [move for move in deal.legal_moves() if move not in SELDOM]
            deal.play(lots.choice(fresh or lasting or deal.legal_moves()))
            moves.add(deal.steps[-1].move)
        for event in deal.events(0):
            kinds.add(event["type"])
            assert all(line and "{" not in line for line in Words(game, language, 0).event(event))
    assert moves == set(game.moves) and len(kinds) >= 13


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        *((typed, "HA") for typed in ("ha", " H A ", "ah", "Herz-Ass", "herz sau", "ace of hearts")),
        *((typed, "EK") for typed in ("1", "könig", "koenig", "Konig")),
        *((typed, "ST") for typed in ("s10", "10S", "bollen zehn")),
        *((typed, "meld:E") for typed in ("meld", "MELD E", "melden eichel")),
        ("oe", "EO"),
        ("laub ass", "LA"),  # not in the hand, so the rules will say so
    ],
)
def test_moves_are_read_as_people_type_them(typed, move):
    deal = deal_with(Gaigel(players=2), "LA HA EK EO ST", "LU LU HU HU SU", moves="open:elfen LA LU")
    assert Menu(Words(deal.game, "en", 0), deal.view(0), True).read(typed) == move


@pytest.mark.parametrize(
    ("typed", "message"),
    [("eichel", "Which one"), ("0", "numbers 1 to"), ("9" * 5000, "numbers"), ("🂡", "neither")],
)
def test_other_input_gets_a_pointer(typed, message):
    deal = deal_with(Gaigel(players=2), "LA HA EK EO ST", "LU LU HU HU SU", moves="open:elfen LA LU")
    with pytest.raises(NotUnderstood, match=message):
        Menu(Words(deal.game, "en", 0), deal.view(0), True).read(typed)


def test_an_owed_pair_is_named_to_everyone():
    deal = melding_at_any_time()
    deal.play(Menu(Words(deal.game, "de", 2), deal.view(2), True).read("melden laub"), 2)
    for seat, who in (2, "You"), (1, "Seat 2"):
        lines = Menu(Words(deal.game, "en", seat), deal.view(seat), True).lines()
        assert f"{who} must play the Laub King or Ober next, if either is allowed." in lines


def test_a_deciding_deal_names_the_sides_that_it_is_between():
    game = Gaigel(players=3, deals=1, putzen=False)
    sheet = game.sheet()
    sheet.add(game.read_result({"winner": 0, "marks": [0, 0, 1]}))
    assert list(Words(game, "en").sheet(sheet)) == [
        "A tie: deciding deal",
        "  Seat 0: clean (tied for the lead)",
        "  Seat 1: clean (tied for the lead)",
        "  Seat 2: |",
    ]


def test_a_gut_that_loses_the_match_needs_a_yes():
    deal = Gilten(players=2, preset="simple").deal(1, score=(3, 10))
    deal.play("bet:spiel", 1)
    output, steps = go_on_from(deal, "gut\nno\n")
    assert "the match is lost" in output and not steps


def test_an_illegal_move_names_the_rule_and_aus_needs_a_yes():
    deal = deal_with(Gaigel(players=2), "LA HA EK EO ST", "LU LU HU HU SU", moves="open:elfen LA LU")
    output, steps = go_on_from(deal, "sa\naus\n1\n", "--language de")
    assert "Bollen-Ass" in output and "Augen:" not in output and steps == []
    output, steps = go_on_from(deal, "AUS!\r\nyes\r\n", "--count")
    assert "Augen: 13 [You]" in output and "Untergaigelt" in output and steps == [(0, "aus")]


def test_a_bet_can_be_made_out_of_turn():
    deal = deal_with(Gilten(players=2), "HA LA S7 S8 EK", "HK LK EO EU ST", moves="HA")
    assert go_on_from(deal, "gleich\n", "--wait")[1][0] == (0, "bet:gleich")
    assert go_on_from(deal, "\n", "--wait")[1][0][0] == go_on_from(deal, "")[1][0][0] == 1


def test_the_person_answers_a_bet_before_the_partner_or_hands_it_over():
    deal = deal_with(Gilten(), "HA LA S7 S8 EK", moves="HA bet:spiel")
    assert deal.turn == 2 and go_on_from(deal, "halten\n")[1][0] == (0, "hold")
    assert go_on_from(deal, "\n")[1][0][0] == 2


def test_signs_are_given_and_listed():
    output, steps = go_on_from(
        deal_with(Gilten(), "HA LA S7 S8 EK"), "sign\nsign trumpf könig\nscore\nhelp\n"
    )
    assert "Signs: Trump Ace" in output and "Playing to 11" in output and steps == [(0, "sign:trump_koenig")]


def test_only_the_persons_own_cards_are_shown():
    hands = "HA LA S7 S8 EK", "HK LK EO EU ST"
    other = deal_with(Gilten(players=2), hands[0], "HO LO SO SU SK")
    assert go_on_from(deal_with(Gilten(players=2), *hands), "\n") == go_on_from(other, "\n")


def test_the_cutter_may_knock():
    seed = next(seed for seed in range(99) if Gaigel().match(seed).first_dealer == 1)
    assert "You knock." in play(f"gaigel --seed {seed} --bot random", "Klopfen\n").output


@pytest.mark.parametrize("leaving", [EOFError, KeyboardInterrupt])
def test_leaving_keeps_the_match_which_then_goes_on(leaving, monkeypatch):
    lines = ["save game.json", "1", "1"]

    def read(_):
        if not lines:
            raise leaving
        return lines.pop(0)

    with monkeypatch.context() as patch:
        patch.setattr("builtins.input", read)
        result = play("gaigel --players 2 --bot random --seed 1")
    steps = load("game.json").deal.steps
    assert result.exit_code == 0 and "stammtisch play gaigel --resume game.json" in result.output
    assert play("gaigel --resume game.json --bot random", "1\n1\nquit\n").exit_code == 0
    later = load("game.json").deals[0].steps
    assert steps and later[: len(steps)] == steps and len(later) > len(steps)


def test_a_failing_bot_is_named_and_its_deal_is_saved(tmp_path):
    result = play("gilten --bot mine:Raises", "1\n" * 9)
    assert result.exit_code == 1 and re.search("mine:Raises on seat . raised", result.output)
    assert len(list(tmp_path.glob("failed-gilten-*.json"))) == 1


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("gaigel --save mine.py", "exists already"),
        ("gaigel --save nowhere/game.json", "cannot be written"),
        ("gaigel --resume nothing.json", "cannot read"),
        ("gaigel --resume game.json", "a record of Gilten"),
        ("gilten --resume game.json --players 2", "keeps its rules"),
        ("gaigel --bot genius", "bot must be one of"),
        ("gaigel --players 2 --partner expert", "no partners"),
        ("gaigel --language fr", "one of en, de"),
    ],
)
def test_bad_arguments_are_named(arguments, message):
    save(Gilten().deal(1), "game.json")
    result = play(arguments)
    assert result.exit_code != 0 and message in result.output
