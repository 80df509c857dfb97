"""The course of a match at the table: start, cut, moves, signs, the next deal and the end."""

from collections.abc import Collection

from stammtisch.core.deal import Deal
from stammtisch.core.match import Match
from stammtisch.table.chance import Chance
from stammtisch.table.refusal import Refusal
from stammtisch.table.settings import Speed
from stammtisch.table.state import Event, Outcome, TableState, new_id


def start(state: TableState, player: str, level: str | None, chance: Chance) -> list[Event]:
    state.require_host(player)
    state.require_phase("lobby")
    state.level = level or state.level
    return _new_match(state, chance)


def start_from(state: TableState, match: Match) -> list[Event]:
    """Takes up a match whose latest deal has begun, such as a position to try again."""
    _take_up(state, match)
    state.from_position = True
    _settle_new_deal(state)
    return []


def _new_match(state: TableState, chance: Chance) -> list[Event]:
    game = state.game
    _take_up(state, game.match(dealer=chance.first_dealer(game)))
    events = [_umschlag(state)] if state.settings.umschlag and game.has_umschlag else []
    return events + _shuffle(state, chance)


def _take_up(state: TableState, match: Match) -> None:
    for seat in state.seats:
        if seat.is_free:
            seat.level = state.level
    state.match, state.match_id = match, new_id()
    state.matches_begun += 1
    state.from_position = False
    state.outcome = state.deck = None


def _umschlag(state: TableState) -> Event:
    draw = state.game.umschlag()
    seating = list(draw.seating)
    state.seats = [state.seats[former] for former in seating]
    turned = [{"seat": seating.index(former), "card": card} for former, card in draw.turned]
    return {"type": "umschlag", "turned": turned}


def _shuffle(state: TableState, chance: Chance) -> list[Event]:
    assert state.match is not None
    state.phase = "cut"
    state.ready = []
    state.deck = chance.shuffle(state.game)
    return [{"type": "shuffled", "dealer": state.match.next_dealer, "cutter": state.cutter}]


def cut(state: TableState, seat: int, position: int | None, knock: bool, chance: Chance) -> list[Event]:
    state.require_phase("cut")
    assert state.match is not None and state.deck is not None
    if seat != state.cutter:
        raise Refusal("not_cutter")
    if knock and not state.game.can_knock:
        raise Refusal("no_knocking")
    if position is not None and (knock or not 0 < position < len(state.deck.cards)):
        raise Refusal("bad_cut")
    state.deck.cut = 0 if knock else chance.cut(state.deck, position)
    state.match.next_deal(state.deck.after_cut(), **({"knock": True} if knock else {}))
    _settle_new_deal(state)
    return [{"type": "cut", "seat": seat, "knock": knock}]


def _settle_new_deal(state: TableState) -> None:
    state.phase = "play"
    state.at += 1
    _settle(state)


def _settle(state: TableState) -> None:
    """Moves on from a deal that is over."""
    assert state.match is not None
    if state.require_deal().result is None:
        return
    if state.match.winner is None:
        state.phase = "between"
    else:
        end_match(state, Outcome(winner=state.match.winner))


def end_match(state: TableState, outcome: Outcome) -> None:
    state.phase = "over"
    state.outcome = outcome
    state.ready = []


def move(state: TableState, seat: int, move: str, at: int) -> list[Event]:
    if at != state.at:
        raise Refusal("stale")
    state.require_deal().play(move, seat)
    state.at += 1
    _settle(state)
    return []


def sign(state: TableState, seat: int, name: str, chance: Chance) -> list[Event]:
    deal = state.require_deal()
    if name not in state.signs:
        raise Refusal("no_such_sign")
    game = deal.game
    opponents = (other for other in range(game.players) if game.side_of(other) != game.side_of(seat))
    deal.sign(name, seat, seen_by=chance.catchers(opponents, state.settings.catch_chance))
    return []


def answers_first(state: TableState) -> int | None:
    """The person for whom the bot on turn waits, because either of them may answer for their side."""
    deal = state.deal
    if deal is None or deal.turn is None or not deal.game.answers or state.bot_level(deal.turn) is None:
        return None
    for partner in deal.game.partners(deal.turn):
        if state.seats[partner].person_plays and may_answer(deal, partner):
            return None if _has_handed_over(state, deal, partner) else partner
    return None


def may_answer(deal: Deal, seat: int) -> bool:
    return any(move in deal.game.answers for move in deal.legal_moves(seat))


def _has_handed_over(state: TableState, deal: Deal, seat: int) -> bool:
    last = next(step for step in reversed(deal.steps) if step.seen_by is None)
    passed_the_turn = last.seat == seat and last.move not in deal.game.answers
    return passed_the_turn or state.handed_over_at == state.at


def hand_over(state: TableState, player: str) -> list[Event]:
    if state.require_seat(player) != answers_first(state):
        raise Refusal("not_now")
    state.handed_over_at = state.at
    return []


def ready(state: TableState, player: str) -> list[Event]:
    seat = state.require_seat(player)
    state.require_phase("between", "over")
    if seat in state.ready:
        raise Refusal("already_done")
    state.ready = [*state.ready, seat]
    return []


def waiting_for(state: TableState, present: Collection[str]) -> list[int]:
    if state.phase not in ("between", "over"):
        return []
    return [
        number
        for number, seat in enumerate(state.seats)
        if seat.player in present and number not in state.ready
    ]


def go_on(state: TableState, chance: Chance) -> list[Event]:
    """Shuffles for the next deal, or starts a rematch."""
    state.require_phase("between", "over")
    if not state.ready or any(seat.is_free for seat in state.seats):
        raise Refusal("not_now")
    return _shuffle(state, chance) if state.phase == "between" else _new_match(state, chance)


def may_resign(state: TableState, seat: int) -> bool:
    """Nobody ends a match that another person could still win."""
    if state.phase in ("lobby", "over"):
        return False
    game = state.game
    others = [number for number, other in enumerate(state.seats) if other.player and number != seat]
    return not others or (game.sides == 2 and not set(others) & set(game.partners(seat)))


def resign(state: TableState, player: str) -> list[Event]:
    seat = state.require_seat(player)
    state.require_phase("cut", "play", "between")
    if not may_resign(state, seat):
        raise Refusal("others_play_on")
    side = state.game.side_of(seat)
    end_match(state, Outcome(winner=1 - side if state.game.sides == 2 else None, resigned=side))
    return []


def set_speed(state: TableState, player: str, speed: Speed) -> list[Event]:
    state.require_seat(player)
    state.settings = state.settings.model_copy(update={"speed": speed})
    return []
