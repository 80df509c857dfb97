"""Each seat's view of a deal as JSON. What they share is written once, and what rarely changes is kept."""

from pydantic_core import to_json

from stammtisch.core.deal import Deal


class Views:
    def __init__(self, deal: Deal, count: bool) -> None:
        self._deal, self._count = deal, count
        self._own: dict[int | None, tuple[object, bytes]] = {}

    def update(self) -> None:
        """To be called before `of`, and after each step."""
        public = self._deal.view(None)
        self._state = self._deal.state()
        face_down = public.game.hides_cards(public.words)
        self._common = None if face_down else to_json(public.common_fields(self._count))

    def of(self, seat: int | None) -> bytes:
        """What `deal.view(seat).to_dict(count)` gives."""
        deal = self._deal
        common = self._common or to_json(deal.view(seat).common_fields(self._count))
        private = () if seat is None else deal.game.layout.own_words[seat](self._state)
        own = self._own.get(seat)
        if own is None or own[0] != private:
            own = self._own[seat] = private, to_json(deal.view(seat).own_fields())[1:-1]
        legal = b"[]" if seat is None else to_json(deal.legal_moves(seat))
        return b'{"legal":%s,%s,%s' % (legal, own[1], common[1:])
