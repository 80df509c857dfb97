"""What a table writes into the ledger: who played a finished deal, and for whom the match counts."""

from collections.abc import Iterator

from stammtisch.core import record
from stammtisch.core.sheet import Json
from stammtisch.players.ledger import Actor, Credit, DealPlayed, Entry, MatchEnded, Stint, Verdict
from stammtisch.players.tally import tallies
from stammtisch.rooms.table.document import Outcome
from stammtisch.rooms.table.live_deal import LiveDeal
from stammtisch.rooms.table.state import TableState
from stammtisch.workers.bot_pool import version_of


def actor_on(state: TableState, seat: int) -> Actor:
    return Actor(state.seats[seat].guest, state.bots.get(seat))


def for_deal(state: TableState, live: LiveDeal, sheet_before: Json) -> Iterator[Entry]:
    deal, notes, heading = live.deal, state.notes, state.heading
    stints = [stint for seat in range(len(state.seats)) for stint in _stints(state, live, seat)]
    yield DealPlayed(heading, notes.deals_begun, record.to_record(deal), deal.result.to_dict(), stints)
    counted = tallies(deal, sheet_before, state.shown_sheet or {})
    for seat, (guest, level), _, _, main in stints:
        if main and guest and not level:
            notes.played = sorted({*notes.played, guest})
            hinted = _hinted(state, live, seat)
            yield Credit(heading, guest, seat, counted[seat], deal=notes.deals_begun, hinted=hinted)


def _hinted(state: TableState, live: LiveDeal, seat: int) -> list[int]:
    """The step of the seat's first move after each of its hints."""
    asked = [moves for asker, moves in (state.dealt.hinted if state.dealt else ()) if asker == seat]
    later = ([made.step for made in live.moves[moves:] if made.seat == seat] for moves in asked)
    return sorted({steps[0] for steps in later if steps})


def _stints(state: TableState, live: LiveDeal, seat: int) -> Iterator[Stint]:
    steps: dict[Actor, list[int]] = {}
    for made in live.moves:
        if made.seat == seat and any(made.actor):  # nobody here made the moves before a given position
            steps.setdefault(made.actor, []).append(made.step)
    moves = sum(map(len, steps.values()))
    for actor, own in (steps or {actor_on(state, seat): []}).items():
        version = actor.level and version_of(actor.level, state.game)
        yield Stint(seat, actor, version, own, 2 * len(own) > moves or not moves)


def for_leaving(state: TableState, seat: int) -> Iterator[Entry]:
    """Whoever leaves a match has lost it, unless no card has been dealt yet."""
    notes, guest = state.notes, state.seats[seat].guest
    if guest and notes.deals_begun:
        yield _verdict(state, guest, seat, "lost")
        notes.gave_up = sorted({*notes.gave_up, guest})


def for_ending(state: TableState, outcome: Outcome) -> Iterator[Entry]:
    """A match counts for those who played a deal of it. If given up, also for those who were playing."""
    notes, given_up = state.notes, outcome.resigned is not None
    if notes.deals_begun or given_up:
        yield MatchEnded(state.heading, outcome.winner, outcome.resigned)
    for number, seat in enumerate(state.seats):
        side = state.game.side_of(number)
        was_there = given_up and (seat.person_plays or side == outcome.resigned)
        if seat.guest and (seat.guest in notes.played or was_there):
            yield _verdict(state, seat.guest, number, "won" if side == outcome.winner else "lost")


def _verdict(state: TableState, guest: str, seat: int, verdict: Verdict) -> Credit:
    is_new = guest not in state.notes.gave_up  # else they have come back to a match that is counted already
    return Credit(
        state.heading, guest, seat, {"matches": int(is_new), "wins": int(verdict == "won")}, verdict=verdict
    )
