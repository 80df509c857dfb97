"""Who may have a hint, and what it may go by."""

from stammtisch.core.view import View
from stammtisch.table.refusal import Refusal
from stammtisch.table.state import TableState


def allowed(state: TableState) -> bool:
    """Always against bots alone; among people only if the table says so."""
    return state.settings.hints or sum(seat.player is not None for seat in state.seats) < 2


def view_for_hint(state: TableState, player: str) -> View:
    seat = state.require_seat(player)
    if not allowed(state):
        raise Refusal("hints_off")
    return state.require_deal().view(seat)
