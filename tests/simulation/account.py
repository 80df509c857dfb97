"""Who made each move and how each match ended for whom, worked out from a table's minutes alone."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

FACE_DOWN = "??"
PHASES = ("between", "cut", "play", "over")  # in their order from the end of one deal


class Move(NamedTuple):
    seat: int
    move: str
    kind: str | None  # person, stand_in or bot; None before the position from which a practice began
    guest: str | None


@dataclass
class Deal:
    moves: list[Move] = field(default_factory=list)
    owners: list[str] | None = None  # the guests whose deal it is, once it is over


@dataclass
class Match:
    game: str
    practice: bool
    deals: dict[int, Deal] = field(default_factory=dict)
    outcome: dict | None = None
    verdicts: dict[str, str] = field(default_factory=dict)  # by guest

    @property
    def finished_deals(self):
        return {number: deal for number, deal in self.deals.items() if deal.owners is not None}

    @property
    def deals_by_guest(self):
        return Counter(guest for deal in self.finished_deals.values() for guest in deal.owners)


def matches_at(table):
    matches, position = {}, ()
    for minute in table.minutes:
        shown, deal = minute.state["table"], minute.state["deal"]
        before, position = position, _position(shown, deal)
        if position < before:
            table.fault(f"it was at {before}, and went back to {position}")
        if shown["match_id"] is None:
            continue
        match = matches.setdefault(shown["match_id"], Match(shown["game"], shown["practice"]))
        if deal:
            _follow_deal(
                match.deals.setdefault(deal["number"], Deal()), minute, given=match.practice and not before
            )
        if minute.cause and minute.cause["type"] == "leave" and match.deals and not match.outcome:
            (guest,) = [event["guest"] for event in minute.events if event["type"] == "left"]
            match.verdicts[guest] = "lost"
        if shown["outcome"] and not match.outcome:
            _end(match, shown)
    return matches


def _position(shown, deal):
    if shown["phase"] == "lobby":
        return (shown["match"] + 1,)
    return shown["match"], shown["deals_over"], PHASES.index(shown["phase"]), deal["at"] if deal else 0


def _follow_deal(deal, minute, given):
    """A move for which nobody got an `ok` is a bot's, unless it was `given` with a practice's position."""
    view, seats = minute.state["deal"]["view"], minute.state["table"]["seats"]
    for seat, move in view["history"][len(deal.moves) :]:
        if given:
            maker = None, None
        elif minute.cause and minute.cause["type"] == "move":
            maker = "person", minute.cause["guest"]
        else:
            maker = "stand_in" if seats[seat]["guest"] else "bot", seats[seat]["guest"]
        deal.moves.append(Move(seat, move, *maker))
    if view["result"] and deal.owners is None:
        owners = (_owner(deal, number, seat) for number, seat in enumerate(seats))
        deal.owners = [guest for guest in owners if guest]


def _owner(deal, number, seat):
    """Who made more than half of the seat's moves in person. If it made none, who sits there in person."""
    moves = [move for move in deal.moves if move.seat == number and move.kind]
    if not moves:
        return None if seat["stand_in"] else seat["guest"]
    made = Counter(move.guest for move in moves if move.kind == "person")
    return next((guest for guest, count in made.items() if count > len(moves) / 2), None)


def _end(match, shown):
    match.outcome = shown["outcome"]
    winner, resigned = match.outcome["winner"], match.outcome["resigned"]
    for number, seat in enumerate(shown["seats"]):
        guest, side = seat["guest"], number % shown["sides"]
        by_resignation = resigned is not None and (side == resigned or not seat["stand_in"])
        if guest and (match.deals_by_guest[guest] or by_resignation):
            match.verdicts[guest] = "won" if side == winner else "lost"
