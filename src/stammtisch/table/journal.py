"""What a table writes down, and how it is rebuilt from that."""

from dataclasses import dataclass, field
from typing import Protocol

from stammtisch.core import record
from stammtisch.core.deal import Step
from stammtisch.core.match import Match
from stammtisch.table.state import TableState


@dataclass
class SavedTable:
    """The table, its match's record, and the steps made since that record was written."""

    game: str
    document: str
    record: str | None = None
    steps: list[Step] = field(default_factory=list)

    def restore(self) -> TableState:
        state = TableState.model_validate_json(self.document)
        if state.match_id is not None:
            match = record.loads(self.record or "")
            if not isinstance(match, Match):
                raise ValueError("the stored record is not a match")
            state.match = match
        for step in self.steps:
            state.require_deal().apply(step)
            state.at += step.seen_by is None
        return state


class Journal(Protocol):
    """Each write returns once it is on disk, or raises StorageFailure and leaves nothing behind."""

    async def save(
        self, state: TableState, document: str, match_record: str | None, same_people: bool = False
    ) -> None:
        """Replaces the table. A record replaces its match too, and the steps appended so far.

        `same_people` says that no player's list of tables needs to be touched.
        """

    async def append(self, table_id: str, number: int, step: Step) -> None: ...

    def load(self, table_id: str) -> SavedTable | None: ...
