"""Keeps a table's state and its copy in the journal the same."""

from pydantic_core import to_json

from stammtisch.core import record
from stammtisch.core.deal import Step
from stammtisch.core.match import Match
from stammtisch.table.journal import Journal, SavedTable
from stammtisch.table.state import TableState


def _compact(match: Match) -> str:
    return to_json(record.to_record(match)).decode()


class Keeper:
    def __init__(self, journal: Journal, saved: SavedTable) -> None:
        self._journal = journal
        self._saved = saved
        self.state = saved.restore()
        self._recorded = None if saved.steps else self._match_mark()
        self._listed = self.state.roll_call()

    async def save_step(self, step: Step) -> None:
        """Writes the latest step, when nothing else has changed."""
        await self._journal.append(self.state.id, len(self._saved.steps), step)
        self._saved.steps.append(step)

    async def save(self) -> None:
        """Writes the table, and its match if that has changed."""
        state, mark = self.state, self._match_mark()
        document = state.model_dump_json()
        changed = _compact(state.match) if state.match and mark != self._recorded else None
        people = self.state.roll_call()
        await self._journal.save(state, document, changed, changed is None and people == self._listed)
        self._saved.document = document
        if changed is not None:
            self._saved.record, self._saved.steps = changed, []
        self._recorded, self._listed = mark, people

    def roll_back(self) -> None:
        self.state = self._saved.restore()

    def _match_mark(self) -> tuple[object, ...]:
        state = self.state
        deal = state.match.deal if state.match else None
        seats = [(seat.player, seat.level) for seat in state.seats]
        return state.match_id, state.at, len(deal.steps) if deal else 0, state.outcome, seats


async def save_new(journal: Journal, state: TableState) -> None:
    await journal.save(state, state.model_dump_json(), _compact(state.match) if state.match else None)
