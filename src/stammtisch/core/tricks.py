"""What trick games share: the order of seats, and tricks as a view describes them."""

from collections.abc import Sequence

from stammtisch.core.cards import COVERED, Pack
from stammtisch.core.jit import inner
from stammtisch.core.layout import State
from stammtisch.core.sheet import Json


@inner
def seat_after(s: State, seat: int) -> int:
    return 0 if seat + 1 == s.players else seat + 1


@inner
def seat_at(s: State, first: int, steps: int) -> int:
    """The seat so many steps on, for fewer steps than there are players."""
    seat = first + steps
    players: int = s.players
    return seat - players if seat >= players else seat


def describe_tricks(s: State, cards: Sequence[tuple[int, str]], face_down: bool) -> Json:
    """The trick on the table and the one before, from the cards in the order played."""
    done = s.tricks_played * s.players
    last = [{"seat": seat, "card": card} for seat, card in cards[max(done - s.players, 0) : done]]
    return {
        "trick": [
            {"seat": seat, "card": None if card == COVERED else card, "face_down": face_down}
            for seat, card in cards[done : done + s.trick_size]
        ],
        "last_trick": {"cards": last, "winner": s.leader} if last else None,
        "tricks": s.tricks[: s.players],
    }


def trick_won(pack: Pack, before: State, after: State) -> Json:
    seats = [seat_at(before, before.leader, steps) for steps in range(before.players)]
    cards = [{"seat": seat, "card": pack.cards[after.trick[seat]]} for seat in seats]
    return {"type": "trick_won", "seat": after.leader, "cards": cards}
