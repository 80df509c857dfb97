"""Accounts and guides over random deals. STAMMTISCH_DEALS=10000 runs so many of each game."""

import os
import random
from collections import Counter

import pytest

from stammtisch import Gaigel, Gilten
from stammtisch.games import GAMES
from stammtisch.locale import LANGUAGES, Speaker
from tests.support.deals import random_deal, random_step, set_deal

DEALS = int(os.environ.get("STAMMTISCH_DEALS", 250))
AUGEN = {"A": 11, "T": 10, "K": 4, "O": 3, "U": 2, "7": 0}
RANKS = "789TUOKA"


def deals_of(name, watch=lambda deal: None):
    sizes = GAMES[name].OPTIONS["players"].values
    for seed in range(DEALS):
        deal, lots = random_deal(name, sizes[seed % len(sizes)], seed), random.Random(seed)
        while deal.result is None:
            watch(deal)
            random_step(deal, lots)
        yield deal, lots


def kind(line):
    return line.key.split(".", 2)[-1]


def added_up(lines, what, sides):
    return [
        sum(line.arguments.get(what, 0) for line in lines if line.arguments.get("side") == side)
        for side in range(sides)
    ]


def assert_readable(game, phrases, you):
    for language in LANGUAGES:
        speaker = Speaker(language, game.pattern, "ABCDEF"[: game.players], game.sides, you)
        assert all(text and "{" not in text for text in map(speaker.say, phrases))


def sheet_before(game, lots):
    """A short match at any of its stages."""
    sheet = Gaigel(**game.options | {"deals": lots.randint(1, 3), "target": 200}).sheet()
    for _ in range(lots.randrange(7)):
        winner = lots.randrange(game.sides)
        marks = [0 if side == winner else lots.randrange(3) for side in range(game.sides)]
        sheet.add(
            game.read_result({"winner": winner, "marks": marks, "augen": [lots.randrange(60)] * game.sides})
        )
        if sheet.winner is not None:
            sheet.take_back()
    return sheet


def test_a_gaigel_account_has_every_auge_and_mark():
    for deal, lots in deals_of("gaigel"):
        game, sheet = deal.game, sheet_before(deal.game, lots)
        before = sheet.copy()
        sheet.add(deal.result)
        account = deal.account(sheet)
        assert added_up(account.counted, "augen", game.sides) == list(deal.result.augen)
        told = [
            (event["seat"], event.get("augen", [played["card"] for played in event.get("cards", ())]))
            for event in deal.events()
            if event["type"] in ("trick_won", "melded")
        ]
        lines = [line.arguments for line in account.counted if kind(line) != "last_trick"]
        assert [(line["seat"], line.get("cards", line["augen"])) for line in lines] == told
        assert all(
            line["augen"] == sum(AUGEN[card[1]] for card in line["cards"])
            for line in lines
            if "cards" in line
        )
        if game.scoring == "points":
            assert added_up(account.chalked, "points", game.sides) == sheet.rows[-1]
        else:
            wiped = Counter(line.arguments["side"] for line in account.chalked if kind(line) == "wiped")
            sizes = added_up(account.chalked, "size", game.sides)
            for side in range(game.sides):
                assert sheet.strokes(side) == before.strokes(side) + sizes[side] - wiped[side]
        ends = [
            line.arguments["side"]
            for line in account.chalked
            if ".won." in line.key or line.key == "account.target"
        ]
        assert ends == [sheet.winner] * (sheet.winner is not None)
        assert account.ending and account.chalked and account.title.arguments["side"] == deal.result.winner
        assert_readable(game, [account.title, *account], lots.choice([None, *range(game.players)]))


def best_figure(hands, figure):
    """(length, top) of the best in any of these hands, worked out from the cards' names."""
    found = [(0, 0)]
    for hand in hands:
        for suit, rank in hand:
            top = RANKS.index(rank)
            run = next(n for n in range(9) if n > top or suit + RANKS[top - n] not in hand)
            found.append((sum(card[1] == rank for card in hand) if figure == "gleich" else run, top))
    return max(found) if max(found)[0] > 1 else None


def test_a_gilten_account_has_every_point_and_each_figures_fate():
    fates = set()
    for deal, lots in deals_of("gilten"):
        account, result, seen = deal.account(), deal.result, deal.view(None).to_dict()
        lines = [(kind(line), line.arguments) for line in account.counted]
        assert sorted(facts["figure"] for _, facts in lines) == ["gleich", "hanger", "spiel"]
        scored = [
            (facts["figure"], facts["side"], facts["points"]) for _, facts in lines if "points" in facts
        ]
        assert scored == list(result.points)
        gains = added_up(account.counted, "points", 2)
        assert [start + gain for start, gain in zip(deal.setup["score"], gains, strict=True)] == list(
            result.score
        )
        given_up = [event for event in deal.events() if event["type"] in ("gut", "conceded")]
        assert [(event["type"], event["seat"], event.get("figure", "spiel")) for event in given_up] == [
            (fate, facts["seat"], facts["figure"]) for fate, facts in lines if "seat" in facts
        ]
        for fate, facts in lines:
            fates.add(fate)
            best = [best_figure(seen["hands"][side::2], facts["figure"]) for side in (0, 1)]
            if fate in ("won", "alone"):
                own, other = best[facts["side"]], best[1 - facts["side"]]
                assert (own > other if fate == "won" else other is None) and set(facts["cards"]) <= set(
                    seen["hands"][facts["holder"]]
                )
                assert best_figure([facts["cards"]], facts["figure"]) == own and len(facts["cards"]) == own[0]
            assert ("cards" in facts) == (fate in ("won", "alone"))
            assert fate != "stands" or best[0] == best[1] != None  # noqa: E711
            assert fate != "nobody" or best == [None, None]
            assert fate != "tricks" or sum(seen["tricks"][facts["side"] :: 2]) == 3
            assert fate != "not_counted" or result.winner is not None
        assert ("account.target" in [line.key for line in account.chalked]) == (result.winner is not None)
        assert_readable(deal.game, [account.title, *account], lots.choice([None, *range(deal.game.players)]))
    assert fates >= {
        "gut",
        "conceded",
        "tricks",
        "won",
        "alone",
        "dropped",
        "nobody",
        "not_counted",
        "too_short",
    }


def assert_prompt_is_true(seen, detail):
    name, suit = detail.key.split(".", 1)[1].removeprefix("prompt."), detail.arguments.get("suit")
    legal, hand = set(seen["legal"]), set(seen["hand"])
    cards, bets = legal & hand, {move for move in legal if move.startswith("bet:")}
    suits = {card[0] for card in cards}
    truths = {
        "free": cards == hand,
        "lead": cards == hand,
        "discard": not suits & {suit, seen["trump"]} and cards,
        "keep_sevens": cards == {card for card in hand if card[1] != "7"} != hand,
        "no_trump": cards and seen["trump"] not in suits,
        "follow": suits == {suit},
        "beat": suits == {suit},
        "trump": suits == {seen["trump"]} != {suit},
        "follow_or_trump": suits == {suit, seen["trump"]},
        "melding": cards and cards <= {f"{suit}K", f"{suit}O"},
        "may_meld": any(move.startswith("meld:") for move in legal),
        "lead_or_bet": cards == hand and bets,
        "show": cards,
        "show_or_bet": cards and bets,
        "shown": "pass" in legal and not hand,
        "shown_or_bet": bets and not hand,
        "cannot_hold": "gut" in legal and "hold" not in legal,
        **dict.fromkeys(("answer", "answer_spiel", "hold_without", "gut_loses"), {"gut", "hold"} <= legal),
    }
    assert truths.get(name, True), (name, seen)


@pytest.mark.parametrize("name", GAMES)
def test_a_guide_offers_exactly_what_is_legal(name):
    read = set()

    def watch(deal):
        for seat in {deal.turn, len(deal.steps) % deal.game.players, None}:
            view = deal.view(seat)
            (prompt, controls), legal = view.guide(), view.legal_moves()
            offered = [control.move for control in controls if control.legal]
            assert sorted(offered) == sorted(set(legal) - set(deal.game.cards))
            slots = [control.slot for control in controls if isinstance(control.slot, int)]
            assert len(set(slots)) == len(slots)
            if prompt.detail and legal:
                assert_prompt_is_true(view.to_dict(), prompt.detail)
            phrases = [
                *prompt[:2],
                *(part for one in controls for part in (one.label, one.hint, *(one.question or ()))),
            ]
            unread = [said for said in phrases if said and said.key not in read]
            assert_readable(deal.game, unread, seat)
            read.update(said.key for said in unread)

    assert len(list(deals_of(name, watch))) == DEALS and len(read) > 35


def test_a_pair_that_cannot_be_melded_says_why():
    hands = ["HA EA ET EU E7", "H7 LA LT LU L7", "HU LK LO SK S7", "HU EK EO HT HK"]
    deal = set_deal(
        Gaigel(preset="kitchen", forehand="right"), hands, "SU", "HO HO ST HT", "open:elfen HA H7 HU HU EU L7"
    )
    hints = {
        control.move: str(control.hint) for control in deal.view(2).guide().controls if not control.legal
    }
    assert hints == {"meld:L": "needs your own trick", "rob": "needs your own trick"}


def test_a_figure_that_was_given_up_is_not_shown_as_won_with_cards():
    hands = ["EA LA HA S8 ET", "E7 L7 HK HO S9"]
    deal = set_deal(Gilten(players=2), hands, "H9")
    for move, seat in ("bet:gleich", 1), ("gut", 0), ("bet:spiel", 0), ("gut", 1):
        deal.play(move, seat)
    assert deal.account().text("de").splitlines() == [
        "2 Punkte für Platz 1, 1 Punkt für Platz 0",
        "Gleich: 1 Punkt für Platz 1. Platz 0 hat „Gut“ gesagt.",
        "Spiel: 1 Punkt für Platz 0. Platz 1 hat „Gut“ gesagt.",
        "Hanger: 1 Punkt für Platz 1 (2 in Folge bis König). Dagegen stand nichts.",
        "Ist das Spiel abgegeben, wird kein Stich mehr gespielt.",
    ]


def test_done_asks_first_while_a_winning_figure_is_still_in_the_hand():
    deal = set_deal(Gilten(players=2, preset="fiss"), ["EA LA HA S8 ET", "E7 L7 HK HO S9"], "H9")
    deal.play("concede", 1)

    def question():
        return next(control.question for control in deal.view(0).guide().controls if control.move == "pass")

    assert question().text.arguments == {"figure": "gleich"}
    deal.play("EA")
    deal.play("LA")
    assert question() is None
