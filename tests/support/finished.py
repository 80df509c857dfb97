"""Finished deals and matches, for tests of the coach."""

from stammtisch import Gaigel, bot, dumps
from stammtisch.games import GAMES
from stammtisch.web.identity import new_secret
from tests.support.deals import set_deal


def played_out(deal, seed=0, level="random"):
    player = bot(level, seed)
    while deal.result is None:
        deal.play(player.choose(deal.view(deal.turn)))
    return deal


def match_of(game, deals, seed=0):
    """A match after so many deals of random play, or fewer if it is over sooner."""
    match = game.match(seed)
    while len(match.deals) < deals and match.winner is None:
        played_out(match.next_deal(), seed)
    return match


def strong_hand(**options):
    """Two-handed Gaigel in which seat 0 has taken a trick, melded forty and has 76 Augen. It is to lead."""
    hands = ["EA HK HO HA HT", "ET LA LT SA ST"]
    moves = "open:elfen EA ET meld:H HK LA"
    return set_deal(Gaigel(players=2, **options), hands, "HU", stock="S7 EU L7 SU LU EO E7 SO", moves=moves)


def miscalled(**options):
    """Seat 0 throws that deal away by calling Aus too early."""
    deal = strong_hand(**options)
    deal.play("aus")
    return deal


WINDOWS_ENCODINGS = ["utf-8-sig", "utf-16", "cp1252"]


def saved_on_windows(played, encoding):
    return dumps(played).replace("\n", "\r\n").encode(encoding)


# How to spoil the record of `miscalled()`, and what the message must say in English and in German.
BAD_RECORDS = {
    "cut_off": (lambda text: text[:-40], "cut off", "bricht in Zeile"),
    "illegal": (lambda text: text.replace("1 LA", "1 HA"), "'1 HA', is illegal: You", "regelwidrig: D"),
    "newer": (lambda text: text.replace('"version": 1', '"version": 2'), "newer", "neuere"),
    "huge": (lambda text: text + " " * 2_000_000, "larger than", "größer als"),
    "unfinished": (lambda text: text.replace(',\n   "0 aus"', ""), "no finished deal", "keine beendete"),
    "foreign": (lambda text: "<html>", "not a Stammtisch record", "keine Stammtisch"),
}


def wait_for_coach(server):
    for game in GAMES:
        server.run(server.site.warm_up.search.wait_for(game))


def as_played(server, match, secret=None, seat=0, **table):
    """Puts a match on a table as if it had been played there, and returns the seated client."""
    secret = secret or new_secret()
    return server.client(server.open_table(match.game, match=match, people={seat: secret}, **table), secret)
