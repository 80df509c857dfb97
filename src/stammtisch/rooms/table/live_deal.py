"""The deal on a table: who made each move, and the events so far, each made once."""

from typing import NamedTuple

from pydantic_core import from_json, to_json

from stammtisch.core.deal import Deal, Step
from stammtisch.players.ledger import Actor
from stammtisch.rooms.change import Change, event


class MadeMove(NamedTuple):
    step: int
    seat: int
    move: str
    actor: Actor


class LiveDeal:
    def __init__(self, deal: Deal) -> None:
        """Takes a deal in which no step has been made."""
        self.deal = deal
        self.moves: list[MadeMove] = []
        self.steps = 0
        self.past = list(map(event, deal.events()))

    def make(self, step: Step, actor: Actor, change: Change) -> None:
        """Makes a move or gives a sign, and adds it to the change."""
        events = [event(fields, step.seen_by) for fields in self.deal.apply_and_tell(step)]
        if step.seen_by is None:
            self.moves.append(MadeMove(self.steps, step.seat, step.move, actor))
        self.past += events
        change.events += events
        change.entries.append((self.steps, to_json((*step, *actor)).decode()))
        self.steps += 1

    def make_again(self, entry: str) -> None:
        seat, move, seen_by, member, level = from_json(entry)
        self.make(Step(seat, move, seen_by and tuple(seen_by)), Actor(member, level), Change())

    def before_move(self, number: int) -> Deal:
        """The deal as it stood then, without its signs."""
        earlier = self.deal.start()
        for made in self.moves[:number]:
            earlier.play(made.move, made.seat)
        return earlier
