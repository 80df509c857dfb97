"""What happens in a deal: moves, also late ones, signs, and who answers a bet."""

from collections.abc import Iterable

from stammtisch.core import referee
from stammtisch.core.deal import SIGN, Deal, Step
from stammtisch.core.errors import Refusal
from stammtisch.core.view import View
from stammtisch.players.ledger import Actor
from stammtisch.rooms.change import Change
from stammtisch.rooms.members import Member
from stammtisch.rooms.table import course, credits
from stammtisch.rooms.table.chance import Chance
from stammtisch.rooms.table.state import TableState


def move(state: TableState, member: Member, typed: str, at: int) -> Change:
    seat, book = state.require_seat(member), state.game.book
    move = book.names[book.number(typed)]
    if at != state.at:
        _require_same_meaning(state, seat, move, at)
    return _make(state, [(Step(seat, move), Actor(member.id))])


def _require_same_meaning(state: TableState, seat: int, move: str, at: int) -> None:
    live, moves_then = state.live, at - state.dealt_at
    if live is None or not 0 <= moves_then < len(live.moves):
        raise Refusal("stale")
    if any((made.seat, made.move) == (seat, move) for made in live.moves[moves_then:]):
        raise Refusal("double_tap")
    meaning = _meaning(live.deal, seat, move)
    if not meaning or meaning != _meaning(live.before_move(moves_then), seat, move):
        raise Refusal("stale")


def _meaning(deal: Deal, seat: int, move: str) -> list[object]:
    """Empty for a move that is not legal."""
    game = deal.game
    return [game.meaning(deal.state(), game.book.numbers[move])] if move in deal.legal_moves(seat) else []


def sign(state: TableState, member: Member, name: str, chance: Chance) -> Change:
    seat, live = state.require_seat(member), state.require_live()
    if name not in state.signs:
        raise Refusal("no_such_sign")
    seen_by = referee.witnesses(state.game, seat, name, chance.catches(state.settings.catch_chance))
    change = Change()
    live.make(Step(seat, SIGN + name, seen_by), Actor(member.id), change)
    return change


def steps_of_bots(state: TableState, steps: Iterable[Step]) -> Change:
    live = state.require_live()
    possible = [step for step in steps if step.seen_by is None or live.deal.signs_left(step.seat)]
    return _make(state, [(step, credits.actor_on(state, step.seat)) for step in possible])


def _make(state: TableState, steps: Iterable[tuple[Step, Actor]]) -> Change:
    live, change = state.require_live(), Change()
    for step, actor in steps:
        live.make(step, actor, change)
    course.settle(state, live, change)
    return change


def answers_first(state: TableState) -> int | None:
    """The person for whom the bot on turn waits."""
    deal = state.deal
    if deal is None or not state.game.answers or state.handed_over_at == state.at:
        return None
    return referee.answers_first(deal, state.bots)


def hand_over(state: TableState, member: Member) -> Change:
    if state.require_seat(member) != answers_first(state):
        raise Refusal("not_now")
    state.handed_over_at = state.at
    return Change(document=True)


def hints_allowed(state: TableState) -> bool:
    """Against bots alone, except in a day's deals; among people only if the table says so."""
    is_alone = sum(seat.guest is not None for seat in state.seats) < 2
    return not state.daily and (state.settings.hints or is_alone)


def view_for_hint(state: TableState, member: Member) -> View:
    seat = state.require_seat(member)
    if not hints_allowed(state):
        raise Refusal("hints_off")
    return state.require_live().deal.view(seat)


def note_hint(state: TableState, member: Member, at: int) -> Change:
    """So that the move is not taken for the player's own."""
    asked = state.require_seat(member), at - state.dealt_at
    if state.dealt is None or asked[1] < 0 or asked in state.dealt.hinted:
        return Change()
    state.dealt.hinted.append(asked)
    return Change(document=True)
