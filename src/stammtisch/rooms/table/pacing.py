"""How long things take at the table, in seconds, so that people can follow and cut in."""

from collections.abc import Iterable

from stammtisch.rooms.table.settings import Speed

BEFORE_A_MOVE = 0.9
AFTER_A_CALL = 0.8
AFTER_EVENT = {
    "shuffled": 0.0,
    "played": 0.0,
    "drew": 0.0,
    "trick_won": 1.2,
    "turned_over": 1.2,
    "dealt": 1.5,
    "umschlag": 4.0,
}
SPEED_FACTOR: dict[Speed, float] = {"slow": 1.6, "normal": 1.0, "fast": 0.5}

HOLD = 10.0
NEXT_DEAL_AT_THE_LATEST = 30.0
HOST_MISSED_AFTER = 15.0  # with the 43 s in which a dead connection is noticed, under a minute


def bot_pause(event_types: Iterable[str], speed: Speed) -> float:
    """How long bots wait after these events."""
    extras = [AFTER_EVENT.get(kind, AFTER_A_CALL) for kind in event_types]
    return (BEFORE_A_MOVE + max(extras, default=0.0)) * SPEED_FACTOR[speed]
