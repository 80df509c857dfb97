"""Gaigel and Gilten: exact rules, a table in the browser, strong bots and a coach."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from stammtisch.bots import bot as bot
    from stammtisch.coach.analysis import analyse as analyse
    from stammtisch.coach.hint import hint as hint
    from stammtisch.coach.review import review as review
    from stammtisch.core.deal import Deal as Deal
    from stammtisch.core.errors import IllegalMove as IllegalMove
    from stammtisch.core.errors import InvalidMove as InvalidMove
    from stammtisch.core.errors import InvalidPosition as InvalidPosition
    from stammtisch.core.errors import InvalidRecord as InvalidRecord
    from stammtisch.core.match import Match as Match
    from stammtisch.core.record import dumps as dumps
    from stammtisch.core.record import load as load
    from stammtisch.core.record import loads as loads
    from stammtisch.core.record import save as save
    from stammtisch.core.view import View as View
    from stammtisch.games import Gaigel as Gaigel
    from stammtisch.games import Gilten as Gilten

# Exported lazily, as importing numba takes half a second.
_EXPORTS = {
    "bots": ("bot",),
    "coach.analysis": ("analyse",),
    "coach.hint": ("hint",),
    "coach.review": ("review",),
    "core.deal": ("Deal",),
    "core.errors": ("IllegalMove", "InvalidMove", "InvalidPosition", "InvalidRecord"),
    "core.match": ("Match",),
    "core.record": ("dumps", "load", "loads", "save"),
    "core.view": ("View",),
    "games": ("Gaigel", "Gilten"),
}
_HOMES = {name: home for home, names in _EXPORTS.items() for name in names}
__all__ = sorted(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'stammtisch' has no attribute {name!r}")
    import_module("stammtisch.games")  # records find their game in the registry
    globals()[name] = getattr(import_module(f"stammtisch.{_HOMES[name]}"), name)
    return globals()[name]


def __dir__() -> list[str]:
    return __all__
