"""What one guest is told of a table. Each part is built up from what that guest may know."""

from collections.abc import Collection
from typing import Any

from stammtisch.table import hints, people, play
from stammtisch.table.state import TableState

Parts = dict[str, Any]


def public_parts(state: TableState, present: Collection[str], spectators: int) -> Parts:
    return {
        "table": _table(state, present, spectators),
        "deck": _deck(state),
        "chat": [people.shown_line(state, line) for line in state.chat],
    }


def you_part(state: TableState, player: str | None) -> Parts:
    seat = state.seat_of(player)
    person = state.people.get(player or "")
    return {
        "seat": seat,
        "name": person.name if person else None,
        "host": player is not None and player == state.host,
        "may_resign": seat is not None and play.may_resign(state, seat),
    }


def deal_part(state: TableState, seat: int | None) -> Parts | None:
    deal = state.deal
    if deal is None or state.match is None:
        return None
    count = state.settings.counting_help or not deal.game.players_count
    return {
        "number": len(state.match.deals),
        "at": state.at,
        "view": deal.view(seat).to_dict(count=count),
        "may_hand_over": seat is not None and seat == play.answers_first(state),
    }


def _table(state: TableState, present: Collection[str], spectators: int) -> Parts:
    match, deal = state.match, state.deal
    dealer = deal.dealer if deal else match.next_dealer if match else None
    return {
        "id": state.id,
        "game": state.game_name,
        "options": state.game.options,
        "settings": state.settings.model_dump(),
        "phase": state.phase,
        "seats": [_seat(state, number, present) for number in range(len(state.seats))],
        "sides": state.game.sides,
        "spectators": spectators,
        "signs": state.signs,
        "hints": hints.allowed(state),
        "match": state.matches_begun,
        "match_id": state.match_id,
        "deals_over": len(match.sheet.results) if match else 0,
        "sheet": match.sheet.to_dict() if match else None,
        "outcome": state.outcome.model_dump() if state.outcome else None,
        "waiting_for": play.waiting_for(state, present),
        "cutter": state.cutter,
        "dealer": dealer,
    }


def _seat(state: TableState, number: int, present: Collection[str]) -> Parts:
    seat = state.seats[number]
    return {
        "kind": "person" if seat.player else "bot" if seat.level else "free",
        "name": state.name_at(number),
        "level": state.bot_level(number),
        "host": seat.player is not None and seat.player == state.host,
        "present": seat.level is not None or seat.player in present,
        "stand_in": seat.stand_in,
    }


def _deck(state: TableState) -> Parts | None:
    deck, deal = state.deck, state.deal
    if deck is None:
        return None
    sealed = {"hash": deck.hash, "size": len(deck.cards)}
    if deal is None or deal.result is None:
        return sealed | {"salt": None, "cards": None, "cut": None}
    return sealed | {"salt": deck.salt, "cards": deck.cards, "cut": deck.cut}
