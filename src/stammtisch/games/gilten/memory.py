"""What a Gilten player remembers while tricks are played."""

from collections import Counter
from collections.abc import Iterator

from stammtisch.core.errors import InvalidPosition
from stammtisch.core.positions.fields import UNSEEN, Fields
from stammtisch.core.positions.memory import Memory, Past
from stammtisch.core.positions.retracing import Misfits, Retracing
from stammtisch.core.sheet import Json
from stammtisch.games.gilten.cards import HAND_SIZE, PACK, gleich_of, hanger_of
from stammtisch.games.gilten.retracing import GiltenRetracing, score_at_start, start_of
from stammtisch.games.gilten.state import BET, FIGURES, GUT, HOLD, SPIEL_AUS, TRICKS


class GiltenMemory(Memory):
    FIELDS = ("score", "rows", "gone", "leader", "figures", "bet")
    KNOWLEDGE = ("lacks",)

    def __init__(self, fields: Fields) -> None:
        super().__init__(fields)
        players = self.game.players
        if UNSEEN in self.trick:
            raise InvalidPosition("bad_field", field="trick")
        self.leader = fields.seat("leader", (self.seat - len(self.trick)) % players)
        has_played = (self.seat - self.leader) % players < len(self.trick)
        self.tricks_played = HAND_SIZE - len(self.hand) - has_played
        if self.tricks_played < 0:
            raise InvalidPosition("hand_after", count=0, limit=HAND_SIZE - 1)
        if self.tricks is not None and sum(self.tricks) != self.tricks_played:
            if self.trick and "leader" not in fields and sum(self.tricks) + 1 == self.tricks_played:
                raise InvalidPosition("who_led")
            held = max(HAND_SIZE - sum(self.tricks) - has_played, 0)
            raise InvalidPosition("hand_after", count=sum(self.tricks), limit=held)
        if self.tricks is not None and max(sum(self.tricks[side::2]) for side in (0, 1)) > 2:
            raise InvalidPosition("over")
        self.rows = [[card for card in row if card not in self.trick] for row in fields.cards_by_seat("rows")]
        self.gone = fields.cards("gone") + [card for row in self.rows for card in row]
        fields.part("figures").allow_only(FIGURES)
        bet = fields.part("bet")
        self.bet = (bet.seat("seat"), BET + bet.choice("figure", FIGURES)) if "bet" in fields else None
        self.score = score_at_start(fields)
        # Points for a figure that was given up may forbid further bets, so such a one comes last.
        bets = sorted(
            (list(self._bets_on(figure)) for figure in range(3)),
            key=lambda steps: GUT in (move for *_, move in steps),
        )
        self.earlier_bets = [step for steps in bets for step in steps]

    def _bets_on(self, figure: int) -> Iterator[tuple[int, int, int]]:
        """The side, figure and move of each step that led to the figure's value."""
        told = self.fields.part("figures").part(FIGURES[figure])
        bets, is_given_up = told.number("value", SPIEL_AUS, 1) - 1, told.given.get("state") == "scored"
        if is_given_up:
            bets, last = bets + 1, told.number("side", 1)
        elif self.bet and self.bet[1] == BET + figure:
            last = 1 - self.bet[0] % 2
        else:
            last = told.number("last_bet", 1, 1 - self.seat % 2)
        for left in reversed(range(bets)):
            yield (last + left) % 2, figure, BET + figure
        if bets > 0:
            yield 1 - last, figure, GUT if is_given_up else HOLD

    def _speaker(self, side: int, figure: int, past: Past) -> int:
        if side != self.seat % 2:
            return (side + (past.dealer & 2)) % self.game.players
        own = PACK.as_set([*self.hand, *(self.rows[self.seat] if self.rows else ())])
        return (
            self.seat
            if (gleich_of(own), hanger_of(own), True)[figure]
            else (self.seat + 2) % self.game.players
        )

    def setup(self) -> Json:
        return {"score": self.score}

    def retrace(self, past: Past, keep_trace: bool = False) -> tuple[Retracing, Misfits]:
        start = start_of(self.game, past.dealer, past.turn_up, self.score)
        retracing, cards = GiltenRetracing(self.game, start, keep_trace), len(past.cards) + len(self.trick)
        for side, figure, move in self.earlier_bets:
            if not retracing.make(self._speaker(side, figure, past), move):
                return retracing, Counter(bets=1)
        forced = 0
        for number in range(cards + 1):
            if retracing.read("phase") != TRICKS:
                return retracing, Counter(over=10 + cards - number)
            seat = retracing.read("turn")
            if number < cards and not retracing.make(seat, self.card_at(past, number, seat)):
                forced += 1
                self.force(retracing, seat, self.card_at(past, number, seat))
        misfits = retracing.misfits(self.seat, PACK.as_set(self.hand))
        misfits["no_deal"] += forced
        misfits["leader"] = retracing.read("leader") != self.leader
        misfits["tricks"] = self.trick_misfits(retracing)
        for seat, row in enumerate(self.rows):
            misfits["rows"] += (PACK.as_set(row) & ~retracing.read("row", seat)).bit_count()
        misfits["bets"] = self.bet is not None and not retracing.make(*self.bet)
        return retracing, misfits
