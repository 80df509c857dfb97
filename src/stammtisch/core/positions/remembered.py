"""The view of a player who does not remember every card."""

from __future__ import annotations

import copy
import random
from contextlib import suppress

from stammtisch.core.checks import seed_or_random
from stammtisch.core.deal import Deal
from stammtisch.core.errors import IllegalMove, InvalidPosition
from stammtisch.core.layout import NOBODY
from stammtisch.core.positions.decks import Decks
from stammtisch.core.positions.memory import Memory, Past
from stammtisch.core.sheet import Json
from stammtisch.core.view import View

TRIES_FOR_A_PAST, TRIES_FOR_PASTS, TRIES_FOR_A_DECK = 4, 2000, 500


class RememberedView(View):
    """Its words are those of one past that fits. Samples and the coach try others too."""

    def __init__(self, memory: Memory) -> None:
        self._memory = memory
        self._first = _, view = memory.first_past()
        super().__init__(view.game, view.viewer, view.words, view.numbered_moves)

    def pasts(self, size: int) -> list[View]:
        """Fewer if they are hard to find, as then little is left open."""
        lots, views, limit = random.Random(1), [self._first[1]], self._memory.tries + TRIES_FOR_PASTS
        while len(views) < size and self._memory.tries < limit:
            views.append(self._another(lots)[1])
        return views

    def _another(self, lots: random.Random) -> tuple[Past, View]:
        for _ in range(TRIES_FOR_A_PAST):
            try:
                past, view = self._memory.invent(lots)
            except InvalidPosition:
                break  # so few pasts fit that the first may stand for them
            if (view.turn, view.legal_moves()) == (self.turn, self.legal_moves()):
                return past, view
        return self._first

    def sample(self, seed: int | None = None) -> Deal:
        """A whole deal, with a deck and earlier tricks that fit what is remembered."""
        lots = random.Random(seed_or_random(seed))
        for attempt in range(TRIES_FOR_A_DECK):
            if attempt % 50 == 0:
                past, view = self._another(lots)
            with suppress(IllegalMove, IndexError):  # the draws that were guessed may not allow the moves
                if (deal := self._dealt(past, view, lots)).view(self.seat) == view:
                    return deal
        raise InvalidPosition("no_deal")

    def _dealt(self, past: Past, view: View, lots: random.Random) -> Deal:
        game, memory, world = self.game, self._memory, view.sample(lots.getrandbits(63))
        states = list(map(game.layout.unpack, memory.retrace(past, keep_trace=True)[0].trace or ()))
        moves = world.numbered_moves
        hands, others = game.rewind(states, moves, world.state(), NOBODY, lots)
        deck = Decks(game, past.dealer, memory.setup()).dealing(hands, others, lots)
        deal = game.deal(deck=game.pack.spell(deck), dealer=past.dealer, **memory.setup())
        for seat, move in moves:
            deal.play(game.moves[move], seat)
        for giver, sign in memory.signs:
            deal.sign(game.SIGNS[sign], giver, [self.viewer])
        return deal

    @property
    def history(self) -> list[tuple[int, str]]:
        return []

    def to_dict(self, count: bool = True) -> Json:
        """What was remembered, with `turn` and `legal`."""
        return copy.deepcopy(self._memory.fields.given) | {"turn": self.turn, "legal": self.legal_moves()}

    def __repr__(self) -> str:
        return f"View.from_dict({self._memory.fields.given!r})"

    def _repr_svg_(self) -> str:
        return self._first[1]._repr_svg_()
