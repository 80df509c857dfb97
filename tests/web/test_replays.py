import json

import pytest

import stammtisch
from stammtisch import Gaigel, Gilten
from tests.support.client import play_until
from tests.support.finished import (
    BAD_RECORDS,
    WINDOWS_ENCODINGS,
    as_played,
    match_of,
    miscalled,
    saved_on_windows,
    strong_hand,
)
from tests.support.server import LiveServer, new_secret

ROUTES = ["", "/review", "/link", "/record"]


def upload(server, body, **options):
    return server.request("POST", "/api/replays", content=body, **options)


def review_of(server, match_id, deal=1, seat=0):
    while True:
        answer = server.request("GET", f"/api/replays/{match_id}/{deal}/review?seat={seat}").json()
        assert answer["done"] <= answer["total"]
        if answer["review"]:
            return answer["review"]


@pytest.mark.parametrize("resigned", [False, True])
def test_nothing_of_a_deal_is_shown_or_exported_before_it_is_over(server, resigned):
    exports = []
    for seed in (1, 2):
        match = match_of(Gaigel(players=2), deals=1)
        match.next_deal(match.game.deal(seed).deck)
        me, _ = server.seat_everyone(match.game, match=match)
        if resigned:
            me.send(type="resign")
        match_id = me.table["match_id"]
        for path in [f"/replay/{match_id}/2", *(f"/api/replays/{match_id}/2{route}" for route in ROUTES)]:
            assert server.request("GET", path, me.secret).status_code == 404
        retry = server.request("POST", f"/api/replays/{match_id}/2/retry", json={"seat": 1, "step": 0})
        assert (retry.json()["code"], me.table["deals_over"]) == ("error.no_such_deal", 1)
        exports.append(
            [server.request("GET", f"/api/replays/{match_id}/{path}").text for path in ("record", "1")]
        )
    assert exports[0] == exports[1] and len(stammtisch.loads(exports[0][0]).deals) == 1


def test_a_match_with_no_finished_deal_has_no_record(server):
    me, _ = server.seat_everyone(strong_hand().game, strong_hand())
    assert server.request("GET", f"/api/replays/{me.table['match_id']}/record").status_code == 404


def test_a_saved_deal_is_the_deal_with_its_rules_and_score(server):
    match = match_of(Gilten(players=2, preset="fiss", target=15), deals=2, seed=3)
    saved = server.request("GET", f"/api/replays/{as_played(server, match).table['match_id']}/2/record")
    assert (
        saved.text == stammtisch.dumps(match.deals[1])
        and "attachment" in saved.headers["content-disposition"]
    )


def test_names_are_told_only_to_those_at_the_table(server):
    deal = miscalled()
    me = as_played(server, deal.game.match_from(deal), seat=1, names={1: "Weiß"})
    path = f"/api/replays/{me.table['match_id']}/1"
    mine, theirs = (server.request("GET", path, secret).json() for secret in (me.secret, new_secret()))
    assert (mine["names"], mine["seat"], mine["table"]) == ([None, "Weiß"], 1, f"/t/{me.table['id']}")
    assert (theirs["names"], theirs["table"], theirs["frames"]) == ([None, None], None, mine["frames"])


def test_the_pages_review_is_pythons(server):
    deal = miscalled()
    review = review_of(server, upload(server, stammtisch.dumps(deal)).json()["id"])
    expected = [(item.step, item.best, item.loss) for item in stammtisch.review(deal, 0)]
    assert [(item["step"], item["best"], item["loss"]) for item in review["decisions"]] == expected


def test_trying_again_starts_at_the_position_against_bots(server):
    match, secret = match_of(Gilten(target=15), deals=2, seed=3), new_secret()
    deal = match.deals[1]
    step = next(number for number, step in enumerate(deal.steps) if number and step.seat)
    seat, path = deal.steps[step].seat, f"/api/replays/{as_played(server, match).table['match_id']}/2/retry"
    opened = server.request("POST", path, secret, json={"seat": seat, "step": step})
    me = server.client(opened.json()["id"], secret)
    assert me.welcome["state"]["deal"]["view"] == json.loads(json.dumps(deal.at(step).view(seat).to_dict()))
    assert [one["kind"] for one in me.table["seats"]].count("bot") == 3
    play_until([me], lambda me: me.table["deals_over"] == 1)
    assert server.request("GET", "/api/record", secret).json()["games"] == []
    for wish in ({"seat": 4, "step": 0}, {"seat": -1, "step": 0}, {"seat": 0, "step": len(deal.steps)}, {}):
        assert server.request("POST", path, json=wish).status_code == 400


@pytest.mark.parametrize("encoding", WINDOWS_ENCODINGS)
def test_a_record_saved_on_windows_opens(server, encoding):
    opened = upload(server, saved_on_windows(miscalled(), encoding)).json()
    assert server.request("GET", f"/api/replays/{opened['id']}/1/record").text == stammtisch.dumps(
        miscalled()
    )


@pytest.mark.parametrize("fault", BAD_RECORDS)
def test_a_bad_record_gets_a_message_that_names_the_cause(server, fault):
    spoil, *causes = BAD_RECORDS[fault]
    for language, cause in zip(("en", "de"), causes, strict=True):
        refusal = upload(server, spoil(stammtisch.dumps(miscalled())), headers={"Accept-Language": language})
        assert refusal.status_code in (400, 413) and cause in refusal.json()["message"]


@pytest.mark.parametrize("path", ["0", "x", "9" * 40, "1?seat=2", "1?seat=-1", "1/review?seat=x"])
def test_a_wrong_address_is_refused(server, path):
    record_id = upload(server, stammtisch.dumps(miscalled())).json()["id"]
    assert (
        server.request("GET", f"/api/replays/{record_id}/{path}").json()["code"].startswith("error.no_such")
    )


def test_records_and_reviews_are_limited_and_links_outlast_a_restart(tmp_path):
    with LiveServer(tmp_path, limits={"records_per_client": 1, "reviews_per_client": 1}) as server:
        record_id = upload(server, stammtisch.dumps(miscalled())).json()["id"]
        assert upload(server, stammtisch.dumps(miscalled())).status_code == 429
        server.restart()
        assert review_of(server, record_id) == review_of(server, record_id)
        assert server.request("GET", f"/api/replays/{record_id}/1/review?seat=1").status_code == 429


@pytest.mark.parametrize("path", ["1/record", "record"])
def test_a_saved_file_opens_from_the_seat_that_saved_it(server, path):
    me = as_played(server, miscalled().game.match_from(miscalled()), seat=1)
    for secret, seat in ((me.secret, 1), (None, None)):
        file = server.request("GET", f"/api/replays/{me.table['match_id']}/{path}", secret).text
        opened = upload(server, file).json()
        shown = server.request("GET", f"/api/replays/{opened['id']}/1").json()
        assert (opened["seat"], shown["own_seat"], shown["seat"]) == (seat, seat, seat or 0)
        assert stammtisch.loads(file).game == miscalled().game


@pytest.mark.parametrize("text", ["0 aus", "gaigel", "called", "out", "EA"])
def test_a_lone_surrogate_in_a_record_is_named(server, text):
    answer = upload(server, stammtisch.dumps(miscalled()).replace(f'"{text}', f'"{text}\\ud800'))
    assert answer.status_code == 400 and answer.json()["code"].startswith("record.")


def career_of(server, secret):
    while (answer := server.request("GET", "/api/record", secret).json())["counted"] < answer["total"]:
        pass
    return answer["games"]


def test_my_record_adds_up_my_matches_and_follows_one_in_play(server):
    secret = new_secret()
    assert career_of(server, secret) == career_of(server, None) == []
    ids = []
    for seat in (0, 1, 1):
        deal = miscalled(deals=1)
        ids.append(as_played(server, deal.game.match_from(deal), secret, seat).table["match_id"])
    (record,) = career_of(server, secret)
    assert (record["matches"], record["wins"], record["deals"], record["losses"]) == (3, 2, 3, [])
    assert record["feats"] == {"gigackel_given": 2, "gigackel_got": 1}
    assert (record["luck"]["trumps"]["dealt"], record["luck"]["aces"]["dealt"]) == (4, 6)
    assert [row["outcome"] for row in record["latest"]] == ["won", "won", "lost"]

    review = review_of(server, ids[0])
    me = as_played(server, strong_hand().game.match_from(strong_hand()), secret)
    assert career_of(server, secret)[0]["deals"] == 3
    me.move("aus")
    (record,) = career_of(server, secret)
    assert (record["matches"], record["deals"], record["latest"][0]["outcome"]) == (3, 4, "unfinished")
    assert [point["mean_loss"] for point in record["losses"]] == [pytest.approx(review["mean_loss"])]
