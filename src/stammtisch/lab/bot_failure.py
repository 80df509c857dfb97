"""A user's bot has raised or broken a rule."""

import hashlib
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from stammtisch.core.deal import Deal
from stammtisch.core.record import dumps

_PACKAGE = str(Path(__file__).parent.parent)


class BotFailure(Exception):
    """Carries all that is needed to find the fault, from any process or machine."""

    trace = ""  # the lines of the bot's own code that led to an exception
    deal: Deal | None = None  # as it stood when the bot was asked

    @classmethod
    def raised(cls, name: str, when: str, error: BaseException) -> "BotFailure":
        failure = cls(f"{name} {when} raised {type(error).__name__}: {error}")
        frames = traceback.extract_tb(error.__traceback__)
        own = [frame for frame in frames[1:] if not frame.filename.startswith((_PACKAGE, "<frozen"))]
        failure.trace = "".join(traceback.format_list(own))
        return failure

    def report(self) -> str:
        """Save the deal in the current folder, and tell the whole story."""
        story = f"{self}\n{self.trace}".rstrip()
        if self.deal is None:
            return story
        record = dumps(self.deal)
        path = Path(f"failed-{self.deal.game.name}-{hashlib.sha256(record.encode()).hexdigest()[:8]}.json")
        try:
            path.write_text(record, encoding="utf-8")
        except OSError as error:
            return f"{story}\nThe deal cannot be saved as {path} ({error.strerror}), so here it is:\n{record}"
        return f"{story}\nThe deal is saved. To see it: stammtisch replay {path}"


@contextmanager
def keeping_the_deal(deal: Deal) -> Iterator[None]:
    try:
        yield
    except BotFailure as failure:
        failure.deal = deal.copy()
        raise
