import json

import pytest
from typer.testing import CliRunner

import stammtisch
from stammtisch import Gilten
from stammtisch.cli import app
from tests.support.finished import BAD_RECORDS, WINDOWS_ENCODINGS, match_of, miscalled, saved_on_windows


@pytest.fixture
def review(tmp_path):
    def review(record, *options):
        (tmp_path / "deal.json").write_bytes(record)
        return CliRunner().invoke(app, ["review", str(tmp_path / "deal.json"), *options])

    return review


def test_every_seat_is_reviewed_in_the_language_asked_for(review):
    record = stammtisch.dumps(miscalled()).encode()
    english, german = review(record).output, review(record, "--seat", "0", "--language", "DE").output
    assert "Deal 1, seat 0" in english and "Deal 1, seat 1" in english
    assert "bad mistake" in english and "Better: " in english
    assert "grober Fehler" in german and "Platz 1" not in german


@pytest.mark.parametrize("encoding", WINDOWS_ENCODINGS)
def test_a_record_saved_on_windows_gives_the_same_review(review, encoding):
    deal = miscalled()
    (printed,) = json.loads(review(saved_on_windows(deal, encoding), "--seat", "0", "--json").stdout)
    expected = [(item.move, item.best, item.loss) for item in stammtisch.review(deal, 0)]
    assert [(item["move"], item["best"], item["loss"]) for item in printed["decisions"]] == expected


def test_a_deal_that_is_not_over_is_left_out(review):
    match = match_of(Gilten(players=2, target=15), deals=1)
    match.next_deal()
    record = stammtisch.dumps(match).encode()
    assert [one["deal"] for one in json.loads(review(record, "--seat", "1", "--json").stdout)] == [1]
    assert "from 1 to 1" in review(record, "--deal", "2").stderr


@pytest.mark.parametrize("fault", BAD_RECORDS)
def test_a_bad_record_gets_a_message_that_names_the_cause(review, fault):
    spoil, english, _ = BAD_RECORDS[fault]
    result = review(spoil(stammtisch.dumps(miscalled())).encode())
    assert (result.exit_code, result.stdout) == (1, "") and english in result.stderr


def test_a_missing_file_or_seat_is_named(review, tmp_path):
    assert "seat must be" in review(stammtisch.dumps(miscalled()).encode(), "--seat", "2").stderr
    assert "cannot read" in CliRunner().invoke(app, ["review", str(tmp_path / "none")]).stderr
