"""A finished deal as plain data for a page: its positions with all cards face up, and its review."""

from collections.abc import Sequence
from dataclasses import replace

from stammtisch.coach.lore import name_in
from stammtisch.coach.review import Decision, Review
from stammtisch.core.account import Account
from stammtisch.core.deal import Deal, Step
from stammtisch.core.sheet import Json
from stammtisch.locale import Phrase


def frames(deal: Deal, seat: int) -> list[Json]:
    """Each position from the seat's place, with the events that led to it and the move that follows."""
    if deal.result is None:
        raise ValueError("the deal is not over, so it cannot be shown yet")
    return _frames(deal, seat)


def _frames(deal: Deal, seat: int) -> list[Json]:
    steps, shown = deal.steps, []
    latest: dict[int, str] = {}  # a trick holds each seat's latest card, which here never lies face down
    position, events = deal.start(), list[Json]()
    for number, step in enumerate([*steps, None]):
        if step is None or step.seen_by is None:
            shown.append({"step": number, **_frame(position, seat, latest, step), "events": events})
            events = []
        if step is not None:
            if step.move in deal.game.cards:
                latest[step.seat] = step.move
            happened = position.apply_and_tell(step)
            if step.seen_by is None or seat in step.seen_by:
                events += [
                    told | {"card": step.move} if told["type"] == "played" else told for told in happened
                ]
    return shown


def _frame(position: Deal, seat: int, latest: dict[int, str], following: Step | None) -> Json:
    view: Json = position.view(seat).to_dict() | {"legal": [], "history": []}
    view["trick"] = [{"seat": played["seat"], "card": latest[played["seat"]]} for played in view["trick"]]
    name = following and name_in(position.view(following.seat), following.move)._asdict()
    return {
        "view": view,
        "controls": position.view(None).guide().to_dict()["controls"],
        "hands": position.hands(),
        "next": following and {"seat": following.seat, "move": following.move, "name": name},
    }


def varied(deal: Deal, step: int, tried: Sequence[Step], seat: int) -> tuple[Deal, Json]:
    """The deal after other moves from a step on, and its last frame."""
    position = deal.at(step)
    for made in tried:
        position.apply(made)
    return position, _frames(position, seat)[-1]


def account_alone(deal: Deal, number: int) -> Account:
    """The account of a match's deal, less what it did to a sheet that only the earlier deals could tell."""
    account, brings_its_score = deal.account(), deal.game.sheet().next_setup()
    return account if number == 1 or brings_its_score else replace(account, chalked=[])


def review_to_dict(deal: Deal, review: Review) -> Json:
    return {
        "contest": deal.game.contest,
        "mean_loss": review.mean_loss,
        "chances": [{"step": step, "chance": chance} for step, chance in review.chances.items()],
        "decisions": [_decision_to_dict(decision) for decision in review],
    }


def _decision_to_dict(decision: Decision) -> Json:
    return {name: one.to_dict() if isinstance(one, Phrase) else one for name, one in vars(decision).items()}
