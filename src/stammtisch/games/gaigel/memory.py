"""What a Gaigel player remembers, on their turn."""

import math
import random
from collections import Counter
from dataclasses import replace

from stammtisch.core.bits import has
from stammtisch.core.errors import InvalidPosition
from stammtisch.core.layout import NOBODY
from stammtisch.core.positions.fields import UNSEEN, Fields
from stammtisch.core.positions.memory import STARTS, Memory, Past
from stammtisch.core.positions.retracing import Misfits, Retracing
from stammtisch.core.sheet import Json
from stammtisch.core.view import View
from stammtisch.games.gaigel.cards import ACES, AUGEN, DECK_SIZE, HAND_SIZE, KINDS, PACK, pair_of, suit_of
from stammtisch.games.gaigel.result import MOST_AUGEN
from stammtisch.games.gaigel.retracing import GaigelRetracing, start_of
from stammtisch.games.gaigel.state import DISSLE, ELFEN, HOEHER, MELD, OPEN, OPENINGS

USUAL_TRICKS = 2  # so far, if nothing tells
COUNTS_TRIED, QUICK_STARTS, LONG_START, MENDING_TRIES = 5, 8, 6400, 40
_AUGEN = AUGEN.tolist()


class GaigelMemory(Memory):
    FIELDS = ("tricks_played", "gone", "augen", "melds", "opening")
    KNOWLEDGE = ("lacks", "shown", "owed")

    def __init__(self, fields: Fields) -> None:
        super().__init__(fields)
        game, self.trump = self.game, suit_of(self.turn_ups[0])
        self.gone = fields.cards("gone")
        self.augen = fields.numbers("augen", MOST_AUGEN, game.sides) if "augen" in fields else []
        self.melds = [(meld.seat("seat"), meld.suit("suit")) for meld in fields.parts("melds")]
        self.stock = DECK_SIZE - HAND_SIZE * game.players
        self.draws = self.stock // game.players

    def first_past(self) -> tuple[Past, View]:
        """Also settles the number of tricks, if that was not told."""
        errors, counts = [], self._trick_counts()
        for count in counts:
            try:
                self._assume(count)
                return self.invent(random.Random(0), STARTS[:QUICK_STARTS] if counts[1:] else self._starts())
            except InvalidPosition as error:
                errors.append(error)
        raise errors[0]

    def _starts(self) -> tuple[int, ...]:
        """Each further side whose Augen must come out exactly makes the search harder."""
        return STARTS + (LONG_START,) * 2 * max(len(self.augen) - 2, 0)

    def _assume(self, tricks_played: int) -> None:
        self.tricks_played = tricks_played
        self.turn_up_lies = self.stock > min(tricks_played, self.draws) * self.game.players
        if len(self.hand) != (held := HAND_SIZE - max(tricks_played - self.draws, 0)):
            raise InvalidPosition("hand_after", count=tricks_played, limit=held)
        if tricks_played and ("opening" in self.fields or UNSEEN in self.trick):
            raise InvalidPosition("first_trick_only")
        if self.augen:
            self._require_augen_in_reach()

    def _in_melds(self) -> int:
        return sum(40 if suit == self.trump else 20 for _, suit in self.melds)

    def _require_augen_in_reach(self) -> None:
        spare = sorted(AUGEN[list(self.spare_cards().elements())].tolist())
        unknown = self.tricks_played * self.game.players - len(self.gone)
        known = self._in_melds() + int(AUGEN[self.gone].sum())
        least, most = known + sum(spare[:unknown]), known + sum(spare[len(spare) - unknown :])
        if not least <= sum(self.augen) <= most:
            raise InvalidPosition("augen_range", count=self.tricks_played, least=least, most=most)

    def _trick_counts(self) -> list[int]:
        """How many tricks may have been played, the likeliest first."""
        fields, players, last = self.fields, self.game.players, self.draws + HAND_SIZE - 1
        if "tricks_played" in fields:
            return [fields.number("tricks_played", last)]
        if self.tricks is not None:
            return [min(sum(self.tricks), last)]
        if len(self.hand) < HAND_SIZE:
            return [last + 1 - len(self.hand)]
        if "opening" in fields or UNSEEN in self.trick:
            return [0]
        least = max(math.ceil(len(self.gone) / players), sum(map(bool, self.augen)))
        usual = (
            (sum(self.augen) - self._in_melds()) / (players * AUGEN.mean()) if self.augen else USUAL_TRICKS
        )
        counts = range(min(least, self.draws), self.draws + 1)
        return sorted(counts, key=lambda count: (abs(count - usual), -count))[:COUNTS_TRIED]

    def setup(self) -> Json:
        return {"knock": False}

    def _opening(self, led: int | None) -> int | None:
        if "opening" in self.fields:
            return self.fields.choice("opening", OPENINGS)
        if led is None:
            return None
        if led != UNSEEN and has(ACES, led):
            return ELFEN
        return HOEHER if led == UNSEEN or self.tricks_played else DISSLE

    def retrace(self, past: Past, keep_trace: bool = False) -> tuple[Retracing, Misfits]:
        start = start_of(self.game, past.dealer, past.turn_up, False)
        retracing, melds = GaigelRetracing(self.game, start, keep_trace), self.melds.copy()
        cards, forehand = len(past.cards) + len(self.trick), retracing.read("turn")
        if (opening := self._opening(self.card_at(past, 0, forehand) if cards else None)) is not None:
            retracing.make(forehand, OPEN + opening)
        forced = 0
        for number in range(cards):
            if (seat := retracing.read("turn")) == NOBODY:
                return retracing, Counter(over=10 + cards - number)
            card = self.card_at(past, number, seat)
            suit = suit_of(card)
            if (seat, suit) in melds and has(pair_of(suit), card) and retracing.make(seat, MELD + suit):
                melds.remove((seat, suit))
            if not retracing.make(seat, card):
                forced += 1
                if not self.force(retracing, seat, card):
                    code = "no_deal" if number < len(past.cards) else "illegal_trick"
                    return retracing, Counter({code: 100})
        misfits = self._misfits(retracing, melds)
        misfits["no_deal"] += forced
        return retracing, misfits

    def mended(
        self, past: Past, retracing: Retracing, spare: Counter[int], lots: random.Random
    ) -> Past | None:
        """Exchanges two cards so that the Augen come nearer, if the tricks keep their winners."""
        excess = [retracing.read("augen", side) - augen for side, augen in enumerate(self.augen)]
        players, cards = self.game.players, list(past.cards)
        leaders = [seat for seat, move in retracing.moves if move < KINDS][players::players]
        sides = [seat % self.game.sides for seat in (*leaders, retracing.read("leader"))]
        for _ in range(MENDING_TRIES if any(excess) and len(sides) >= self.tricks_played > 0 else 0):
            place, other = int(lots.random() * len(cards)), int(lots.random() * (len(cards) + KINDS))
            new = cards[other] if other < len(cards) else other - len(cards)
            side, gain = sides[place // players], _AUGEN[new] - _AUGEN[cards[place]]
            change = abs(excess[side] + gain) - abs(excess[side])
            if other >= len(cards):
                if change < 0 and self.may_replace(cards, cards[place], new, spare):
                    cards[place] = new
                    return replace(past, cards=tuple(cards))
            elif (giver := sides[other // players]) != side and change + abs(excess[giver] - gain) < abs(
                excess[giver]
            ):
                cards[place], cards[other] = new, cards[place]
                return replace(past, cards=tuple(cards))
        return None

    def _misfits(self, retracing: Retracing, melds_left: list[tuple[int, int]]) -> Misfits:
        read, misfits = retracing.read, retracing.misfits(self.seat, PACK.as_set(self.hand))
        misfits["over" if read("turn") == NOBODY else "leader"] = read("turn") != self.seat
        misfits["augen"] = sum(abs(read("augen", side) - augen) for side, augen in enumerate(self.augen))
        misfits["tricks"], misfits["melds"] = self.trick_misfits(retracing), len(melds_left)
        if self.tricks_played:
            # Nobody is to have shown a hand of five trumps, which the player would remember.
            misfits["no_deal"] += sum(read("promised", seat) != 0 for seat in range(self.game.players))
        if self.tricks_played > 1 and self.tricks is None and not self.augen:
            misfits["tricks"] = not read("tricks", self.seat)  # so that melding and robbing are on offer
        return misfits
