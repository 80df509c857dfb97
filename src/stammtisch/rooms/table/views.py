"""Each seat's view of a deal as JSON. What they share is written once, and what rarely changes is kept."""

from collections.abc import Sequence
from functools import lru_cache

from pydantic_core import to_json

from stammtisch.core import describing
from stammtisch.core.deal import Deal
from stammtisch.core.guide import Situation
from stammtisch.core.layout import NOBODY
from stammtisch.core.moves import MoveBook
from stammtisch.core.sheet import Json
from stammtisch.rooms.table.live_deal import MadeMove


def _inside(fields: Json) -> bytes:
    return to_json(fields)[1:-1]


@lru_cache(maxsize=32768)
def _spelled(book: MoveBook, moves: int) -> bytes:
    return to_json(book.spell(moves))


@lru_cache(maxsize=4096)
def _one_copy(text: bytes) -> bytes:
    return text


@lru_cache(maxsize=32768)
def _guide(situation: Situation) -> tuple[bytes, bytes]:
    guide = situation.guide().to_dict()
    return _one_copy(to_json(guide["prompt"])), _one_copy(to_json(guide["controls"]))


class Views:
    def __init__(self, deal: Deal, count: bool) -> None:
        self._deal, self._count = deal, count
        self._fixed = _inside(describing.deal_fields(deal.game, deal.known_to(NOBODY)))
        self._moves, self._history = 0, bytearray()
        self._cards: list[tuple[int, str]] = []
        self._shared: bytes | None = None
        self._guides: dict[int | None, tuple[bytes, bytes]] = {}
        self._own: dict[int, tuple[object, bytes]] = {}

    def update(self, moves: Sequence[MadeMove]) -> None:
        """To be called before `of`, and after each step, with all moves so far."""
        deal, game = self._deal, self._deal.game
        self._state, news = deal.state(), moves[self._moves :]
        if self._shared and not news:
            return
        for _, seat, move, _ in news:
            self._history += b',[%d,"%s"]' % (seat, move.encode())
            if move in game.pack.numbers:
                self._cards.append((seat, move))
        self._moves, self._legal, self._shared, self._guides = len(moves), deal.legal_sets(), None, {}
        if not game.hides_cards(self._state):
            position = describing.position_fields(game, deal.known_to(NOBODY), self._cards, self._count)
            self._shared = b'%s,%s,"history":[%s]' % (self._fixed, _inside(position), self._history[1:])

    def of(self, seat: int | None) -> bytes:
        """What `deal.view(seat).to_dict(count)` gives."""
        deal, game = self._deal, self._deal.game
        if self._shared is None:
            return to_json(deal.view(seat).to_dict(self._count))
        if seat is None:
            seat, private, legal = NOBODY, (), 0
        else:
            private, legal = game.layout.own_words[seat](self._state), self._legal[seat]
        own = self._own.get(seat)
        if own is None or own[0] != private:
            own = self._own[seat] = private, _inside(describing.own_fields(game, deal.known_to(seat), seat))
        return b'{"legal":%s,%s,%s}' % (_spelled(game.book, legal), own[1], self._shared)

    def guide(self, seat: int | None) -> tuple[bytes, bytes]:
        """The prompt and the controls of `deal.view(seat).guide()`."""
        if (guide := self._guides.get(seat)) is None:
            viewer, legal = (NOBODY, 0) if seat is None else (seat, self._legal[seat])
            guide = self._guides[seat] = _guide(self._deal.game.situation(self._state, viewer, legal))
        return guide
