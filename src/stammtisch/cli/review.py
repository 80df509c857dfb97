"""`stammtisch review FILE`"""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from stammtisch.cli.common import fail
from stammtisch.cli.progress import progress_bar
from stammtisch.cli.records import Language, RecordFile, read_record
from stammtisch.locale import text

if TYPE_CHECKING:
    from stammtisch.coach.review import Review
    from stammtisch.core.deal import Deal


def review(
    file: RecordFile,
    seat: Annotated[int | None, typer.Option(help="Counted from 0 [default: every seat]")] = None,
    deal: Annotated[int | None, typer.Option(help="Counted from 1 [default: every finished deal]")] = None,
    language: Language = "en",
    as_json: Annotated[bool, typer.Option("--json", help="Print the review as JSON")] = False,
) -> None:
    """Judge each decision in a record by what its player could know."""
    from stammtisch.coach.replay import review_to_dict
    from stammtisch.coach.review import Review, points

    try:
        deals = _finished_deals(file, deal)
        game = next(iter(deals.values())).game
        seats = range(game.players) if seat is None else [game.check_seat(seat)]
    except ValueError as error:
        fail(error)
    reviews = []
    for number, played in deals.items():
        for reviewed in seats:
            title, found = text("review.heading", language, deal=number, seat=reviewed), []
            with progress_bar(title, len(played.steps)) as update:
                for moment in points(played, reviewed, graph=as_json):
                    found.append(moment)
                    update(completed=moment.step)
            if as_json:
                reviews.append({"deal": number, "seat": reviewed, **review_to_dict(played, Review(found))})
            else:
                typer.echo("\n".join([title, *_lines(played, Review(found), language), ""]))
    if as_json:
        typer.echo(json.dumps(reviews, indent=2))


def _finished_deals(file: Path, wanted: int | None) -> dict[int, "Deal"]:
    from stammtisch import Match

    played = read_record(file)
    deals = dict(enumerate(played.deals if isinstance(played, Match) else [played], 1))
    finished = {number: deal for number, deal in deals.items() if deal.result is not None}
    if not finished:
        raise ValueError(text("error.nothing_finished"))
    if wanted is not None and wanted not in finished:
        raise ValueError(f"deal must be from 1 to {len(finished)}, the record's finished deals, not {wanted}")
    return finished if wanted is None else {wanted: finished[wanted]}


def _lines(deal: "Deal", review: "Review", language: str) -> Iterator[str]:
    yield "  " + text("review.columns", language, chance=text(f"review.chance.{deal.game.contest}", language))
    for decision in review:
        move, best = (
            name.text(language, deal.game.pattern) for name in (decision.move_name, decision.best_name)
        )
        verdict = text(f"review.verdict.{decision.verdict}", language)
        yield f"  {decision.step + 1:>3}. {decision.chance:>4.0%}  {move:<20} {verdict}"
        if decision.loss:
            cost = text("review.cost", language, percent=round(100 * decision.loss))
            better = text("review.better", language, move=best)
            objection = decision.objection and decision.objection.text(language, deal.game.pattern)
            yield f"{'':13}{objection} {cost}"
            yield f"{'':13}{better} {decision.reason.text(language, deal.game.pattern)}"
    percent = f"{100 * review.mean_loss:.1f}".replace(".", text("review.decimal_mark", language))
    yield "  " + text("review.mean_loss", language, percent=percent)
