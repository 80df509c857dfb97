import pytest
from typer.testing import CliRunner

from stammtisch import Gaigel, Gilten, bot, dumps
from stammtisch.cli import app


@pytest.fixture
def replay(tmp_path):
    def run(record, *flags):
        (tmp_path / "game.json").write_text(record, encoding="utf-8-sig", newline="\r\n")
        return CliRunner().invoke(
            app, ["replay", str(tmp_path / "game.json"), *flags], catch_exceptions=False
        )

    return run


def finish(deal):
    while deal.turn is not None:
        deal.play(bot("random", 1).choose(deal.view(deal.turn)))
    return deal


def test_every_card_lies_face_up_and_every_sign_shows(replay):
    deal = Gaigel(out="auto").deal(deck=Gaigel.cards * 2)
    deal.sign("herz", 1)
    deal.play("open:hoeher")
    deal.play("EU")
    output = replay(dumps(deal)).output
    assert (
        "Seat 1 signs: “I have the Ten or the pair of trumps.”" in output
        and "Seat 0 plays Eichel Unter." in output
    )
    assert "The record ends here. Seat 1 is to move." in output
    output = replay(dumps(finish(deal))).output
    assert output.count(" plays ") == sum(step.move in Gaigel.cards for step in deal.steps)
    assert "draws Schellen King" in output and "108 Augen for Seat 1 and Seat 3" in output


def test_a_match_shows_its_score_and_one_deal_can_be_picked(replay):
    match = Gilten(players=2).match(seed=2)
    assert "still open" in replay(dumps(match)).output
    while match.winner is None:
        finish(match.next_deal())
    assert f"Winner: Seat {match.winner}" in replay(dumps(match)).output
    second = replay(dumps(match), "--deal", "2").output
    assert second.count("== Deal") == 1 and f"Seat 0: {match.deals[1].result.score[0]}\n" in second
    assert "there is no deal 99" in replay(dumps(match), "--deal", "99").output


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ("hello", "not a Stammtisch record"),
        (dumps(Gilten().deal(1))[:90], "cut off"),
        ("x" * 3_000_000, "2 MB"),
    ],
    ids=["other", "cut", "huge"],
)
def test_a_bad_file_is_named_with_the_cause(replay, record, message):
    result = replay(record)
    assert result.exit_code == 1 and "game.json" in result.output and message in result.output
