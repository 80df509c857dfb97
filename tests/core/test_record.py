import json
from pathlib import Path

import pytest

import stammtisch
from stammtisch import Gilten, InvalidRecord

VERSION_1 = Path(__file__).parent / "records"
TEXT = (VERSION_1 / "gaigel-deal-1.json").read_text()


def changed(**fields):
    return json.dumps(json.loads(TEXT) | fields)


def with_deal(**fields):
    return changed(deal=json.loads(TEXT)["deal"] | fields)


@pytest.mark.parametrize("path", sorted(VERSION_1.iterdir()), ids=lambda path: path.name)
def test_records_of_version_1_open_whole(path, tmp_path):
    played = stammtisch.load(path)
    assert (played.result if isinstance(played, stammtisch.Deal) else played.winner) is not None
    stammtisch.save(played, tmp_path / "again.json")
    assert json.loads((tmp_path / "again.json").read_text()) == json.loads(path.read_text())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_saved_again_by_a_windows_editor_opens(encoding, tmp_path):
    (tmp_path / "deal.json").write_bytes(TEXT.replace("\n", "\r\n").encode(encoding))
    assert stammtisch.dumps(stammtisch.load(tmp_path / "deal.json")) == TEXT


@pytest.mark.parametrize(
    ("record", "code", "cause"),
    [
        ("", "empty", "empty"),
        (b"\x89PNG\xff\x00", "not_a_record", "not a Stammtisch record"),
        ("[" * 100_000, "not_a_record", "not a Stammtisch record"),
        ('{"a": 1}', "not_a_record", "not a Stammtisch record"),
        (TEXT.replace('"deal":', '"deal"'), "damaged", "line"),
        (" " * 2_000_001, "too_large", "2 MB"),
        (changed(version=2), "newer", "version 2"),
        (changed(version="1"), "bad_field", "version"),
        (changed(game="skat"), "impossible", "skat"),
        (changed(options={"players": 9}), "impossible", "players"),
        (changed(deal=[]), "bad_field", "deal"),
        (with_deal(deck="HA"), "impossible", "48 cards"),
        (with_deal(steps=[7]), "bad_step", "Step 1"),
        (with_deal(steps=["1 aus"]), "illegal", "Step 1 of deal 1, '1 aus', is illegal: Your side must win"),
    ],
    ids=lambda value: str(value)[:16],
)
def test_a_bad_record_is_refused_with_its_cause(record, code, cause):
    with pytest.raises(InvalidRecord, match=cause) as caught:
        stammtisch.loads(record)
    assert caught.value.code == code


def test_a_record_cut_off_anywhere_says_so():
    for length in range(1, len(TEXT.rstrip())):
        with pytest.raises(InvalidRecord, match="cut off"):
            stammtisch.loads(TEXT[:length])


def test_a_match_that_began_at_a_set_position_keeps_its_score():
    deal = Gilten().deal(1, dealer=2, score=(9, 4))
    deal.play(deal.legal_moves()[0])
    match = stammtisch.loads(stammtisch.dumps(Gilten().match_from(deal)))
    assert (match.sheet.totals, match.deal.state()) == ((9, 4), deal.state())


def test_a_record_names_an_added_option_where_it_is_used():
    record = stammtisch.dumps(Gilten(preset="simple").deal(1))
    assert json.loads(record)["options"]["betting"] == "free"
    assert stammtisch.loads(record).game == Gilten(betting="free")
