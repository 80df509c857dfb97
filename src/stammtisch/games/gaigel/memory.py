"""What a Gaigel player remembers, on their turn."""

import math
from collections import Counter

from stammtisch.core.bits import has
from stammtisch.core.cards import SUITS
from stammtisch.core.errors import InvalidPosition
from stammtisch.core.layout import NOBODY
from stammtisch.core.positions.fields import UNSEEN, Fields
from stammtisch.core.positions.memory import Memory, Past
from stammtisch.core.positions.retracing import Misfits, Retracing
from stammtisch.core.sheet import Json
from stammtisch.games.gaigel.cards import ACES, AUGEN, DECK_SIZE, HAND_SIZE, PACK, pair_of, suit_of
from stammtisch.games.gaigel.result import MOST_AUGEN
from stammtisch.games.gaigel.retracing import GaigelRetracing, start_of
from stammtisch.games.gaigel.state import DISSLE, ELFEN, HOEHER, MELD, OPEN, OPENINGS

USUAL_TRICKS = 2  # so far, if nothing tells


class GaigelMemory(Memory):
    FIELDS = ("tricks_played", "gone", "augen", "melds", "opening")

    def __init__(self, fields: Fields) -> None:
        super().__init__(fields)
        game, self.trump = self.game, suit_of(self.turn_ups[0])
        self.gone = fields.cards("gone")
        self.augen = fields.numbers("augen", MOST_AUGEN, game.sides) if "augen" in fields else []
        self.melds = [(meld.seat("seat"), meld.choice("suit", SUITS)) for meld in fields.parts("melds")]
        stock = DECK_SIZE - HAND_SIZE * game.players
        draws = stock // game.players
        self.tricks_played = self._tricks_played(draws)
        self.turn_up_lies = stock > min(self.tricks_played, draws) * game.players
        if len(self.hand) != (held := HAND_SIZE - max(self.tricks_played - draws, 0)):
            raise InvalidPosition("hand_after", count=self.tricks_played, limit=held)
        if self.tricks_played and ("opening" in fields or UNSEEN in self.trick):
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

    def _tricks_played(self, draws: int) -> int:
        fields, players = self.fields, self.game.players
        if "tricks_played" in fields:
            return fields.number("tricks_played", draws + HAND_SIZE - 1)
        if self.tricks is not None:
            return min(sum(self.tricks), draws + HAND_SIZE - 1)
        if len(self.hand) < HAND_SIZE:
            return draws + HAND_SIZE - len(self.hand)
        if "opening" in fields or UNSEEN in self.trick:
            return 0
        least = math.ceil(len(self.gone) / players)
        if not self.augen:
            return min(max(least, USUAL_TRICKS), draws)
        in_tricks = sum(self.augen) - self._in_melds()
        usual = round(in_tricks / (players * float(AUGEN.mean())))
        return min(max(least, usual, sum(map(bool, self.augen))), draws)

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
        for number in range(cards):
            if (seat := retracing.read("turn")) == NOBODY:
                return retracing, Counter(over=10 + cards - number)
            card = self.card_at(past, number, seat)
            suit = suit_of(card)
            if (seat, suit) in melds and has(pair_of(suit), card) and retracing.make(seat, MELD + suit):
                melds.remove((seat, suit))
            if not retracing.make(seat, card):
                code = "no_deal" if number < len(past.cards) else "illegal_trick"
                return retracing, Counter({code: 10 + cards - number})
        return retracing, self._misfits(retracing, melds)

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
