"""What each of the coach's certain facts claims, checked on the true deal without the coach's code."""

import random
from functools import cached_property

AUGEN = {"A": 11, "T": 10, "K": 4, "O": 3, "U": 2, "7": 0}
HIGH_TO_LOW = {"gaigel": "ATKOU7", "gilten": "AKOUT987"}


class Position:
    """A seat that is about to make a move, with all cards known."""

    def __init__(self, deal, seat, move):
        self.deal, self.game, self.seat, self.move = deal, deal.game, seat, move
        self.seen, self.hands = deal.view(seat).to_dict(), deal.hands()
        self.hand, self.trump, self.side = self.hands[seat], self.seen["trump"], deal.game.side_of(seat)
        self.trick = [(played["seat"], played["card"]) for played in self.seen["trick"]]
        self.cards = [legal for legal in deal.legal_moves(seat) if legal in self.game.cards]
        self.first_trick = self.game.name == "gaigel" and not any(self.seen["tricks"])

    @cached_property
    def after(self):
        deal = self.deal.copy()
        deal.play(self.move, self.seat)
        return deal

    def depth(self, card):
        return HIGH_TO_LOW[self.game.name].index(card[1])

    def best(self, trick):
        led = trick[0][1][0]
        return min(trick, key=lambda one: (one[1][0] != self.trump, one[1][0] != led, self.depth(one[1])))

    def is_ours(self, seat):
        return self.game.side_of(seat) == self.side

    def holder(self):
        """Who has the trick before the move."""
        if self.first_trick:
            return self.seen["forehand"] if self.seen["opening"] == "elfen" else None
        return self.best(self.trick)[0]

    def takes(self, card):
        return not self.first_trick and self.best([*self.trick, (self.seat, card)])[0] == self.seat

    def stays_ours(self):
        """Whether no card of an opponent who has yet to play would win the trick."""
        if self.first_trick:
            return all(map(self.is_ours, self.first_trick_winners()))
        trick = [*self.trick, (self.seat, self.move)]
        robbable = [self.seen["turn_up"]] if self.seen.get("stock_open") else []
        waiting = set(range(self.game.players)) - {seat for seat, _ in trick}
        replies = [(seat, card) for seat in waiting for card in self.hands[seat] + robbable]
        return all(self.is_ours(self.best([*trick, *reply])[0]) for reply in [(), *zip(replies)])

    def first_trick_winners(self):
        """Winners of the first trick and their cards, as the engine plays it out at random."""
        winners = {}
        for seed in range(4):
            deal, lots = self.after.copy(), random.Random(seed)
            while not any(deal.state().tricks):
                deal.play(lots.choice([move for move in deal.legal_moves() if move in self.game.cards]))
            last = deal.view(self.seat).to_dict()["last_trick"]
            cards = {played["seat"]: played["card"] for played in last["cards"]}
            winners[last["winner"]] = cards[last["winner"]], cards[self.seen["forehand"]]
        return winners

    def partner_has_it(self):
        return self.holder() in self.game.partners(self.seat) and not self.takes(self.move)

    def beats_opponent(self, card):
        seat, best = self.best(self.trick)
        return best == card and not self.is_ours(seat) and self.takes(self.move)

    def others_cards(self):
        return [card for seat, hand in enumerate(self.hands) if seat != self.seat for card in hand]

    def trumps(self):
        return [card for card in self.hand if card[0] == self.trump]

    def tricks(self, ours=True):
        return sum(count for seat, count in enumerate(self.seen["tricks"]) if self.is_ours(seat) == ours)

    def augen(self, deal=None):
        return (deal or self.deal).state().augen[self.side]

    def trick_augen(self):
        return sum(AUGEN[card[1]] for _, card in [*self.trick, (self.seat, self.move)])

    def figure(self, name):
        """The length and top rank of the seat's best Gleich or Hanger."""
        cards, ranks = self.deal.at(0).hands()[self.seat], HIGH_TO_LOW["gilten"]
        if name == "gleich":
            found = [(sum(card[1] == rank for card in cards), rank) for rank in ranks]
        else:
            runs = [
                (suit, ranks[top : top + size]) for suit in "ELHS" for top in range(8) for size in range(1, 6)
            ]
            found = [(len(run), run[0]) for suit, run in runs if all(suit + rank in cards for rank in run)]
        return max(found, key=lambda one: (one[0], -ranks.index(one[1])))

    def price_of(self, move):
        """What the other side scores for the figure if the seat gives it up with this move."""
        deal = self.deal.copy()
        deal.play(move, self.seat)
        events = deal.events(start=len(self.deal.steps)) if self.deal.steps else deal.events()
        return next(event["points"] for event in events if event["type"] == "scored")

    def gut_loses(self):
        return self.seen["score"][1 - self.side] + self.price_of("gut") >= self.game.target

    def must_follow_trumps(self):
        turn = self.after.turn
        holds = any(card[0] == self.trump for card in self.hands[turn])
        replies = [move for move in self.after.legal_moves() if move in self.game.cards]
        leads_trump = not self.trick and self.move[0] == self.trump
        return leads_trump and (not holds or all(card[0] == self.trump for card in replies))

    def other_side_cannot_rob(self):
        reserver = self.after.view(None).to_dict()["reserved_by"]
        return reserver is not None and self.is_ours(reserver)


def _only_the_twin_wins(p):
    return all(card == led and led[1] == "A" for card, led in p.first_trick_winners().values())


def _keeps(p, *cards):
    return all(card in p.hand and card != p.move for card in cards)


FACTS = {
    "only_card": lambda p: p.cards == [p.move],
    "lead_unbeatable": lambda p: not p.trick and p.stays_ours(),
    "top_trump": lambda p: not p.trick and p.move[0] == p.trump and p.stays_ours(),
    "lead_top": lambda p, suit: (
        not p.trick
        and p.move[0] == suit != p.trump
        and all(card[0] != suit or p.depth(card) >= p.depth(p.move) for card in p.others_cards())
    ),
    "overtakes": lambda p: p.is_ours(p.holder()) and p.takes(p.move) and len(p.trick) + 1 < p.game.players,
    "secures": lambda p: p.stays_ours(),
    "beats": lambda p, card: p.beats_opponent(card),
    "trumps": lambda p, card: p.beats_opponent(card) and p.move[0] == p.trump != card[0],
    "partner_has_it": lambda p: p.partner_has_it(),
    "keep_trumps": lambda p: p.trumps() and _keeps(p, *p.trumps()),
    "gaigel.aus": lambda p, augen: p.augen() == augen and p.after.result.winner == p.side,
    "gaigel.meld": lambda p, augen: p.augen(p.after) - p.augen() == augen,
    "gaigel.meld_out": lambda p, augen: p.augen(p.after) == p.augen() + augen >= 101,
    "gaigel.rob": lambda p, card: (
        sorted([*p.hand, card]) == sorted([*p.after.hands()[p.seat], p.trump + "7"])
    ),
    "gaigel.reserve": lambda p, card: card == p.seen["turn_up"] and p.other_side_cannot_rob(),
    "gaigel.sevens": lambda p, count: count == sum(card[1] == "7" for card in p.hand),
    "gaigel.keep_sevens": lambda p: p.seen["declarer"] == p.seat and p.move[1] != "7",
    "gaigel.keep_ass": lambda p: (
        any(card[1] == "A" for card in p.hand) and all(move[1] != "A" for move in p.after.legal_moves())
    ),
    "gaigel.no_ass": lambda p: all(card[1] != "A" for card in p.hand),
    "gaigel.alte": _only_the_twin_wins,
    "gaigel.elfen": lambda p: set(p.first_trick_winners()) == {p.seat} and _only_the_twin_wins(p),
    "gaigel.feed": lambda p, augen: p.partner_has_it() and p.stays_ours() and AUGEN[p.move[1]] == augen,
    "gaigel.secures": lambda p, augen: p.stays_ours() and p.trick_augen() == augen,
    "gaigel.trick_out": lambda p: p.stays_ours() and p.augen() + p.trick_augen() >= 101,
    "gaigel.draw_trumps": lambda p: p.must_follow_trumps(),
    "gaigel.keep_pair": lambda p, suit: _keeps(p, suit + "K", suit + "O"),
    "gilten.ask_partner": lambda p: (
        p.after.turn in p.game.partners(p.seat) and "gut" in p.after.legal_moves()
    ),
    "gilten.show_no_more": lambda p: p.seen["showdown"] and p.after.hands() == p.hands,
    "gilten.concede": lambda p, value: p.price_of("concede") == value,
    "gilten.gut_loses_match": lambda p: p.move != "gut" and p.gut_loses(),
    "gilten.no_figure": lambda p, figure: (
        p.figure(figure)[0] < 2 and "hold" not in p.deal.legal_moves(p.seat)
    ),
    "gilten.third_trick": lambda p: p.stays_ours() and p.tricks() == 2,
    "gilten.draw_trumps": lambda p: p.must_follow_trumps(),
    "gilten.show": lambda p, figure: (
        p.seen["showdown"] and p.figure(figure)[0] > 1 and _is_part_of(p, figure)
    ),
}


def _is_part_of(p, figure):
    length, top = p.figure(figure)
    return 0 <= p.depth(p.move) - p.depth("?" + top) < (length if figure == "hanger" else 1)
