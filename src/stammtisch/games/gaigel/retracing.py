"""Gaigel's public moves, made without a deck."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np

from stammtisch.core.bits import has
from stammtisch.core.cards import SUITS
from stammtisch.core.deal import Deal
from stammtisch.core.errors import InvalidPosition
from stammtisch.core.game import Game
from stammtisch.core.layout import NOBODY, Words
from stammtisch.core.positions.fields import Fields
from stammtisch.core.positions.retracing import Misfits, Retracing
from stammtisch.games.gaigel.cards import (
    ACES,
    ASS,
    HAND_SIZE,
    KINDS,
    ONE_OF_EACH,
    PACK,
    RANKS,
    SEVENS,
    UNTER,
    add,
    both_copies,
    join,
    pair_of,
    suit_of,
    whole_suit,
)
from stammtisch.games.gaigel.ending import win
from stammtisch.games.gaigel.state import ALTE, FIVE_SEVENS, HOEHER, LAYOUT, MELD, OPEN, ROB, SIEBENER

FIRST_PACKET = 3


@lru_cache(maxsize=256)
def start_of(game: Game, dealer: int, turn_up: int, knock: bool) -> Words:
    """No seven is ever drawn from its stock."""
    deck = np.full_like(PACK.in_order, UNTER)
    deck[(HAND_SIZE if knock else FIRST_PACKET) * game.players] = turn_up
    return np.array(Deal(game, deck, dealer, {"knock": knock}).state(), np.int64)


class GaigelRetracing(Retracing):
    double_melds: Sequence[tuple[int, int]] = ()  # the seat and suit of two pairs that were melded at once
    last_sevens: tuple[int, int] = (NOBODY, 0)  # the number of a move, and the declarer's sevens after it

    def stand_in(self, seat: int) -> int:
        is_ace = self.read("opening") == ALTE and seat == self.read("forehand")
        return (self.read("trump") + 1) % len(SUITS) * RANKS + (ASS if is_ace else UNTER)

    def lend(self, seat: int, move: int) -> bool:
        hand, trump = self.read("shown", seat), self.read("trump")
        if move < KINDS:
            hand |= 1 << move
            if self.read("lacks", seat) >> move & 1 or hand.bit_count() > self.read("hand_size", seat):
                return False
            if len(self.moves) == 1 and self.read("opening") == HOEHER and suit_of(move) == trump:
                hand = whole_suit(trump) & ~ACES
        elif OPEN <= move < MELD:
            hand = ONE_OF_EACH
        elif MELD <= move < SIEBENER:
            pair, is_double = pair_of(move - MELD), (seat, move - MELD) in self.double_melds
            hand |= join(self.read("melded", seat), both_copies(pair) if is_double else pair)
        else:
            hand |= SEVENS if move == SIEBENER else 1 << trump * RANKS
        self.write("hand", seat, hand)
        if len(self.moves) == self.last_sevens[0]:
            self._lend_sevens(seat, move)
        return True

    def _lend_sevens(self, seat: int, card: int) -> None:
        declarer = self.read("declarer")
        sevens = [seven for seven in range(KINDS) if has(SEVENS, seven) and seven != card] * 2
        hand = 1 << card if seat == declarer else 0
        for seven in sevens[: self.last_sevens[1]]:
            hand = add(hand, seven)
        self.write("hand", max(declarer, 0), hand)

    def hold(self, seat: int, hand: int) -> None:
        self.write("hand", seat, hand)

    def misfits(self, seat: int, hand: int) -> Misfits:
        turn_up, players = self.read("turn_up"), range(self.game.players)
        parts = [self.read("gone"), hand, *(self.read("shown", other) for other in players if other != seat)]
        seen, too_many = 0 if turn_up == NOBODY else 1 << turn_up, 0
        for part in parts:
            too_many += seen.bit_count() + part.bit_count() - (seen := join(seen, part)).bit_count()
        unfit = (self.read("shown", seat) & ~hand | self.read("lacks", seat) & hand).bit_count()
        wrong_size = hand.bit_count() != self.read("hand_size", seat)
        no_deal = too_many + self._undealt(seat, both_copies(ONE_OF_EACH) & ~seen)
        return Counter(hand_size=wrong_size, hand_misfits=unfit, no_deal=no_deal)

    def _undealt(self, seat: int, unseen: int) -> int:
        """How many places in the other hands none of the unseen cards can fill, at least."""
        others = [other for other in range(self.game.players) if other != seat]
        if not any(self.read("lacks", other) for other in others):
            return 0
        groups = [(0, 0)]  # of seats: the cards that any may hold, and their places
        for other in others:
            cards = unseen & ~both_copies(self.read("lacks", other))
            places = self.read("hand_size", other) - self.read("shown", other).bit_count()
            groups += [(held | cards, count + places) for held, count in groups]
        return max(count - held.bit_count() for held, count in groups)


def retracings(game: Game, fields: Fields, history: Sequence[tuple[int, int]]) -> Iterator[Retracing]:
    fields.need("dealer")
    result = fields.part("result").given
    by_sevens = result.get("reason") in ("sevens", "out") and history and 0 <= history[-1][1] < KINDS
    for turn_up in _first_turn_ups(fields, history):
        start = start_of(game, fields.seat("dealer"), turn_up, bool(fields.given.get("knock")))
        for sevens in (0, HAND_SIZE, HAND_SIZE - 1) if by_sevens else (0,):
            retracing = GaigelRetracing(game, start)
            retracing.double_melds = _double_melds(fields, history, suit_of(turn_up))
            retracing.last_sevens = (len(history) - 1 if sevens else NOBODY, sevens)
            if result and not history:
                s = LAYOUT.records(retracing.words).view(np.recarray)[0]
                win(s, FIVE_SEVENS, fields.part("result").number("winner", game.sides - 1))
            yield retracing


def _first_turn_ups(fields: Fields, history: Sequence[tuple[int, int]]) -> Sequence[int]:
    if "turn_up" in fields and all(move != ROB for _, move in history):
        return [fields.card(fields.given["turn_up"])]
    if "shown" not in fields:  # which alone tells where a turn-up that is gone has gone
        raise InvalidPosition("bad_field", field="shown" if history else "turn_up")
    first = fields.suit("trump") * RANKS
    return range(first, first + RANKS)


def _double_melds(fields: Fields, history: Sequence[tuple[int, int]], trump: int) -> list[tuple[int, int]]:
    melds = fields.parts("melds")
    augen = {(meld.seat("seat"), meld.suit("suit")): meld.number("augen", 80) for meld in melds}
    return [
        (seat, suit)
        for (seat, suit), total in augen.items()
        if total > history.count((seat, MELD + suit)) * (40 if suit == trump else 20)
    ]
