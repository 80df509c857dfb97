"""The course of a match: start, cut, the end of a deal, the next one, and the end of the match.

Like every action, these check first, then change the state, and return what they changed.
"""

from collections.abc import Sequence

from stammtisch.coach.daily import points_for
from stammtisch.core.deal import Deal
from stammtisch.core.errors import Refusal
from stammtisch.core.sheet import Json
from stammtisch.players.codes import new_id
from stammtisch.players.ledger import Actor, DailyBegun, DailyPlayed
from stammtisch.rooms.change import Change
from stammtisch.rooms.members import Member
from stammtisch.rooms.table import credits
from stammtisch.rooms.table.chance import Chance
from stammtisch.rooms.table.document import Daily, Dealt, MatchNotes, Outcome
from stammtisch.rooms.table.live_deal import LiveDeal
from stammtisch.rooms.table.state import TableState


def start(state: TableState, member: Member, level: str | None, chance: Chance) -> Change:
    state.require_host(member)
    state.require_phase("lobby")
    state.level = level or state.level
    return new_match(state, chance)


def start_from(state: TableState, position: Deal, replay: str | None = None) -> Change:
    """A match for practice, which goes on from a position."""
    change = Change(document=True, members=True)
    take_up(state, MatchNotes(new_id(), position.dealer, position.setup, practice=True, retried=replay))
    lay_out(state, position, change)
    return change


def start_daily(state: TableState, daily: Daily, deal: Deal) -> Change:
    state.daily, change = daily, Change(document=True, members=True)
    take_up(state, MatchNotes(new_id(), deal.dealer, deal.setup))
    change.ledger.append(DailyBegun(state.heading, str(state.owner), daily.day, daily.number))
    lay_out(state, deal, change)
    return change


def new_match(state: TableState, chance: Chance) -> Change:
    """Partners are drawn only on the way from the lobby, so a rematch keeps them."""
    take_up(state, MatchNotes(new_id(), chance.first_dealer(state.game)))
    change = Change(members=True, moves_up=True)
    if state.phase == "lobby" and state.settings.umschlag and state.game.has_umschlag:
        state.notes.umschlag = _umschlag(state)
        change.tell(state.notes.umschlag)
    return shuffle(state, chance, change)


def take_up(state: TableState, notes: MatchNotes) -> None:
    fill_with_bots(state)
    state.match = notes
    state.use_sheet(state.game.sheet(**notes.setup))
    state.matches_begun += 1
    state.outcome = state.deck = None


def fill_with_bots(state: TableState) -> None:
    for seat in state.seats:
        if seat.is_free:
            seat.level = state.level


def _umschlag(state: TableState) -> Json:
    draw = state.game.umschlag()
    seating = list(draw.seating)
    state.seats = [state.seats[former] for former in seating]
    turned = [{"seat": seating.index(former), "card": card} for former, card in draw.turned]
    return {"type": "umschlag", "turned": turned}


def shuffle(state: TableState, chance: Chance, change: Change) -> Change:
    put_deal_away(state, change)
    state.phase, state.ready, state.deck = "cut", [], chance.shuffle(state.game)
    return change.tell({"type": "shuffled", "dealer": state.next_dealer, "cutter": state.cutter})


def put_deal_away(state: TableState, change: Change) -> None:
    state.dealt_at, state.dealt, state.live = state.at, None, None
    change.document, change.entries_kept = True, 0


def cut(state: TableState, seat: int, position: int | None, knock: bool, chance: Chance) -> Change:
    state.require_phase("cut")
    assert state.sheet is not None and state.deck is not None
    if seat != state.cutter:
        raise Refusal("not_cutter")
    if knock and not state.game.can_knock:
        raise Refusal("no_knocking")
    if position is not None and (knock or not 0 < position < len(state.deck.cards)):
        raise Refusal("bad_cut")
    state.deck.cut = 0 if knock else chance.cut(state.deck, position)
    setup = state.sheet.next_setup() | ({"knock": True} if knock else {})
    change = Change().tell({"type": "cut", "seat": seat, "knock": knock})
    lay_out(state, state.game.deal(deck=state.deck.after_cut(), dealer=state.next_dealer, **setup), change)
    return change


def lay_out(state: TableState, deal: Deal, change: Change, actors: Sequence[Actor] = ()) -> None:
    """Makes this the match's next deal, with the steps that it has already and, by seat, who made them."""
    live = state.live = LiveDeal(deal.start())
    state.phase, state.dealt = "play", Dealt(" ".join(deal.deck), deal.dealer, deal.setup)
    state.dealt_at += 1
    state.notes.deals_begun += 1
    change.document = True
    change.events += live.past
    for step in deal.steps:
        live.make(step, actors[step.seat] if actors else Actor(), change)
    settle(state, live, change)


def settle(state: TableState, live: LiveDeal, change: Change) -> None:
    """Moves on from a deal that is over."""
    if live.deal.turn is not None:
        return
    sheet, before = state.sheet, state.shown_sheet
    assert sheet and before
    sheet.add(live.deal.result)
    state.use_sheet(sheet)
    change.ledger += credits.for_deal(state, live, before)
    state.phase, change.document, change.moves_up = "between", True, True
    if state.daily:
        change.ledger.append(DailyPlayed(state.heading, points_for(live.deal)))
        end_match(state, Outcome(), change)
    elif sheet.winner is not None:
        end_match(state, Outcome(winner=sheet.winner), change)


def end_match(state: TableState, outcome: Outcome, change: Change) -> None:
    if state.phase == "play":  # a deal that was given up is put away unseen
        put_deal_away(state, change)
    change.ledger += credits.for_ending(state, outcome)
    state.phase, state.outcome, state.ready = "over", outcome, []
    change.document = change.members = True
    change.tell({"type": "match_over", **vars(outcome)})


def ready(state: TableState, member: Member) -> Change:
    seat = state.require_seat(member)
    state.require_phase("between", "over")
    if seat in state.ready:
        raise Refusal("already_done")
    state.ready = [*state.ready, seat]
    return Change(document=True)


def next_deal(state: TableState, chance: Chance) -> Change:
    """Shuffles for the next deal, or starts a rematch."""
    state.require_phase("between", "over")
    return shuffle(state, chance, Change()) if state.phase == "between" else new_match(state, chance)


def may_resign(state: TableState, seat: int) -> bool:
    """Nobody ends a match that another person could still win."""
    if not state.in_match or state.daily:
        return False
    game = state.game
    others = [number for number, other in enumerate(state.seats) if other.guest and number != seat]
    return not others or (game.sides == 2 and not set(others) & set(game.partners(seat)))


def resign(state: TableState, member: Member) -> Change:
    seat = state.require_seat(member)
    state.require_phase("cut", "play", "between")
    if not may_resign(state, seat):
        raise Refusal("others_play_on")
    side, change = state.game.side_of(seat), Change()
    end_match(state, Outcome(winner=1 - side if state.game.sides == 2 else None, resigned=side), change)
    return change


def reopen(state: TableState, member: Member) -> Change:
    state.require_host(member)
    state.require_phase("over")
    change = Change(members=True)
    put_deal_away(state, change)
    state.phase, state.ready = "lobby", []
    state.match = state.deck = state.outcome = None
    state.use_sheet(None)
    for seat in state.seats:
        seat.stand_in = seat.on_break = False
    return change
