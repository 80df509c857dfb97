"""Deals and views at a Python prompt and in a notebook."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from stammtisch.core.cards import COVERED
from stammtisch.core.sheet import Json
from stammtisch.locale import text

if TYPE_CHECKING:
    from stammtisch.core.view import View

Hands = Mapping[int, list[str]]


def as_text(view: View, hands: Hands) -> str:
    seen = view.to_dict()
    status = "over" if view.turn is None else f"seat {view.turn} to move"
    lines = [f"{view.game!r}: {text('suit.' + view.trump)} is trumps, {status}"]
    rows = [(label, " ".join(card or COVERED for card in cards)) for label, cards in _rows(seen, hands)]
    rows += view.game.summary(seen).items()
    if seen["legal"]:
        rows.append(("legal", " ".join(seen["legal"])))
    if view.result:
        rows.append(("result", str(view.result)))
    return "\n".join(lines + [f"  {label:<9}{shown}" for label, shown in rows if shown])


def as_svg(view: View, hands: Hands) -> str:
    from stammtisch.art import rows_svg  # only notebooks need it

    return rows_svg(_rows(view.to_dict(), hands), view.game.pattern)


def _rows(seen: Json, hands: Hands) -> list[tuple[str, list[str | None]]]:
    rows: list[tuple[str, list[str | None]]] = [(f"seat {seat}", [*hand]) for seat, hand in hands.items()]
    rows.append(("turn-up", [seen["turn_up"]] if seen["turn_up"] else []))
    rows.append(("trick", [played["card"] for played in seen["trick"]]))
    return [(label, cards) for label, cards in rows if cards]
