import pytest

from stammtisch import Gaigel, Gilten
from tests.support.client import play_until
from tests.support.finished import as_played, match_of, wait_for_coach
from tests.support.server import LiveServer, new_secret
from tests.support.wire import lobby

LONG = Gaigel(players=2, out="auto", deals=20)


def counts(server, client):
    """Matches, wins and deals."""
    games = server.request("GET", "/api/record", client.secret).json()["games"]
    return tuple(sum(game[name] for game in games) for name in ("matches", "wins", "deals"))


def play_deals(clients, number):
    play_until(clients, lambda me: me.phase != "play" and me.table["deals_over"] >= number)
    assert clients[0].table["deals_over"] == number


def kinds(server, client, deal, seat):
    sitters = server.site.store.ledger.sitters(client.table["match_id"], deal)
    return [(one.kind, one.level, one.main) for one in sitters if one.seat == seat]


def test_whoever_leaves_keeps_their_deals_and_has_lost(server):
    me, other = server.seat_everyone(LONG)
    play_deals([me, other], 5)
    me.send(type="leave")
    play_deals([other], 6)
    assert (counts(server, me), counts(server, other)) == ((1, 0, 5), (0, 0, 6))
    (row,) = server.request("GET", "/api/record", me.secret).json()["games"][0]["latest"]
    assert (row["outcome"], row["deals"], row["unreviewed"]) == ("lost", 5, [1, 2, 3, 4, 5])


def test_a_host_cannot_erase_a_guests_deals_and_a_newcomer_inherits_none(server):
    host, guest = server.seat_everyone(LONG)
    play_deals([host, guest], 2)
    host.send(type="remove", seat=1)
    host.send(type="bot", seat=1, level=None)
    newcomer = server.client(host.table["id"], new_secret())
    newcomer.send(type="sit")
    assert counts(server, newcomer) == (0, 0, 0)
    play_deals([host, newcomer], 3)
    assert (counts(server, guest), counts(server, newcomer)) == ((0, 0, 2), (0, 0, 1))
    seats = [
        server.request("GET", f"/api/replays/{host.table['match_id']}/{deal}", newcomer.secret).json()[
            "own_seat"
        ]
        for deal in (2, 3)
    ]
    assert seats == [None, 1]


def test_a_stand_ins_deals_and_its_match_are_not_the_persons(server):
    me, other = server.seat_everyone(Gaigel(players=2, out="auto", deals=2), level="regular")
    me.send(type="stand_in", seat=0)
    play_until([other], lambda me: me.phase == "over")
    assert counts(server, me) == (0, 0, 0) and counts(server, other)[::2] == (1, other.table["deals_over"])
    assert kinds(server, other, 1, 0) == [("stand_in", "regular", True)]


def test_the_ledger_names_everyone_who_moved_on_a_seat_and_each_bots_version(server):
    game, secret = Gaigel(), new_secret()
    me = server.client(server.open_table(game, game.deal(seed=1), {0: secret}, "expert"), secret)
    play_until([me], lambda me: len(me.view["history"]) > 1)
    me.send(type="stand_in", seat=0)
    me.until(lambda me: me.phase != "play")
    sitters = server.site.store.ledger.sitters(me.table["match_id"], 1)
    assert {(one.seat, one.kind, one.level) for one in sitters} == {
        (0, "person", None),
        (0, "stand_in", "expert"),
        *((seat, "bot", "expert") for seat in (1, 2, 3)),
    }
    assert all(bool(one.version) == (one.kind != "person") for one in sitters)
    assert sum(len(one.steps) for one in sitters) == len(me.view["history"])


@pytest.mark.parametrize("way", ["resign", "leave"])
def test_giving_up_in_the_first_deal_is_a_lost_match(server, way):
    me, other = server.seat_everyone(Gilten(players=2))
    play_until([me, other], lambda me: me.phase == "play")
    me.send(type=way)
    assert counts(server, me) == (1, 0, 0)
    assert counts(server, other) == ((1, 1, 0) if way == "resign" else (0, 0, 0))


def test_leaving_before_a_card_is_dealt_costs_nothing(server):
    me, _ = server.seat_everyone(Gilten(players=2))
    me.send(type="leave")
    assert counts(server, me) == (0, 0, 0)


def test_whoever_leaves_and_sits_down_again_has_one_match(server):
    host, me = server.seat_everyone(LONG)
    play_deals([host, me], 1)
    me.send(type="leave")
    host.send(type="bot", seat=1, level=None)
    me.send(type="sit")
    host.send(type="resign")
    assert counts(server, me) == (1, 1, 1)


def test_a_review_counts_for_whoever_played_the_deal(server):
    wait_for_coach(server)
    me = as_played(server, match_of(Gaigel(players=2), deals=2), seat=1)
    for seat in (0, 1):
        path = f"/api/replays/{me.table['match_id']}/2/review?seat={seat}"
        while (review := server.request("GET", path).json()["review"]) is None:
            pass
    (game,) = server.request("GET", "/api/record", me.secret).json()["games"]
    assert [point["decisions"] for point in game["losses"]] == [len(review["decisions"])]
    assert game["latest"][0]["mean_loss"] == pytest.approx(review["mean_loss"])
    assert game["latest"][0]["unreviewed"] == [1]
    assert all(server.site.store.column("SELECT version FROM reviews"))


def test_giving_up_again_and_again_is_limited(tmp_path):
    with LiveServer(tmp_path, limits={"tables_per_client": 3}) as server:
        (me,) = lobby(server)
        me.send(type="start")
        for _ in range(3):
            me.send(type="resign")
            me.send(type="ready")
            me.until(lambda me: me.phase != "over")
        assert me.refusal(type="resign") == me.refusal(type="leave") == "error.too_many_give_ups"
        assert counts(server, me)[0] == 3
