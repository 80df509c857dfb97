"""The fields of `view.to_dict()`, grouped by when they change, so that a table need not make all each time.

Each function takes a state from which all that its reader may not know has been wiped.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from stammtisch.core.bits import members
from stammtisch.core.cards import SUITS
from stammtisch.core.layout import NOBODY, State, seat_or_none
from stammtisch.core.sheet import Json

if TYPE_CHECKING:
    from stammtisch.core.game import Game


def deal_fields(game: Game, s: State) -> Json:
    return {
        "game": game.name,
        "options": game.options,
        "players": s.players,
        "sides": s.sides,
        "dealer": s.dealer,
        "trump": SUITS[s.trump],
    }


def position_fields(game: Game, s: State, cards: Sequence[tuple[int, str]], count: bool) -> Json:
    """The same for everyone, except while cards lie face down."""
    is_over = s.turn == NOBODY
    fields = game.describe(s, cards, count or is_over)
    fields["turn"], fields["result"] = (None, game.result(s).to_dict()) if is_over else (s.turn, None)
    return fields


def own_fields(game: Game, s: State, viewer: int) -> Json:
    """These change only when the seat's private words do."""
    return {
        "seat": seat_or_none(viewer),
        "hand": [] if viewer == NOBODY else game.pack.as_held(s.hand[viewer], s.trump),
        "signs": [{"seat": seat, "sign": sign} for seat, sign in signs_seen(game, s, viewer)],
        **game.describe_own(s, viewer),
    }


def signs_seen(game: Game, s: State, viewer: int) -> list[tuple[int, str]]:
    names, seen = game.SIGNS, viewer != NOBODY and s.signs_seen[viewer]
    return [(sign // len(names), names[sign % len(names)]) for sign in members(seen)] if seen else []
