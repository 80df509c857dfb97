"""`View.from_dict`."""

from collections.abc import Mapping
from typing import Any

from stammtisch.core.cards import COVERED
from stammtisch.core.errors import InvalidMove, InvalidPosition
from stammtisch.core.game import Game, game_named
from stammtisch.core.layout import NOBODY
from stammtisch.core.positions.fields import UNSEEN, Fields
from stammtisch.core.positions.remembered import RememberedView
from stammtisch.core.positions.retracing import Retracing, can_be_dealt
from stammtisch.core.view import View

TAKEN_AS_TYPED = ("game", "options", "hand", "history", "signs")


def view_from(given: object) -> View:
    if not isinstance(given, Mapping):
        raise InvalidPosition("bad_field", field="position")
    fields = Fields(_game_of(given), given)
    return _from_history(fields) if "history" in fields else RememberedView(fields.game.memory(fields))


def _game_of(given: Mapping[str, Any]) -> Game:
    try:
        return game_named(given.get("game"))(**given.get("options") or {})
    except (ValueError, TypeError) as error:
        raise InvalidPosition("bad_rules", reason=str(error)) from error


def _from_history(fields: Fields) -> View:
    """What the history leaves open, such as a turn-up that was robbed, is settled by the other fields."""
    history, hand = [_move(fields, made) for made in fields.items("history")], fields.cards("hand")
    fields.require_in_pack([*hand, *(move for _, move in history if move < len(fields.game.cards))])
    errors = []
    for retracing in fields.game.retracings(fields, history):
        try:
            return _retraced(fields, retracing, history, hand)
        except InvalidPosition as error:
            errors.append(error)
    raise errors[0]


def _move(fields: Fields, made: Any) -> tuple[int, int]:
    try:
        seat, move = made
        number = UNSEEN if move == COVERED else fields.game.book.number(move)
        return fields.game.check_seat(seat), number
    except (InvalidMove, ValueError, TypeError) as error:
        raise InvalidPosition("bad_field", field="history") from error


def _retraced(fields: Fields, retracing: Retracing, history: list[tuple[int, int]], hand: list[int]) -> View:
    for number, (seat, move) in enumerate(history, 1):
        if not retracing.make(seat, move):
            raise InvalidPosition("illegal_history", count=number)
    viewer = fields.seat("seat") if "seat" in fields else NOBODY
    if viewer != NOBODY:
        for code in +retracing.misfits(viewer, fields.game.pack.as_set(hand)):
            raise InvalidPosition(code)
    view = retracing.view(viewer, hand, fields.signs())
    seen = view.to_dict()
    fields.allow_only(seen)
    for name, value in fields.given.items():
        if name not in TAKEN_AS_TYPED and value != seen[name]:
            raise InvalidPosition("differs", field=name)
    if list(view.numbered_moves) != history:
        raise InvalidPosition("differs", field="history")
    if not can_be_dealt(view):
        raise InvalidPosition("no_deal")
    return view
