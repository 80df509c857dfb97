"""A finished deal as plain data for a page: its positions with all cards face up, and its review."""

from dataclasses import asdict

from stammtisch.coach.lore import name_in
from stammtisch.coach.review import Decision, Review, stops
from stammtisch.core.deal import Deal
from stammtisch.core.sheet import Json


def frames(deal: Deal, seat: int) -> list[Json]:
    """Each position from the seat's place, with the events that led to it and the move that follows."""
    if deal.result is None:
        raise ValueError("the deal is not over, so it cannot be shown yet")
    steps, shown, told = deal.steps, [], 0
    for stop in stops(deal):
        position = deal.at(stop)
        # A trick holds each seat's latest card, which here never lies face down.
        latest = {step.seat: step.move for step in steps[:stop] if step.move in deal.game.cards}
        view: Json = position.view(seat).to_dict() | {"legal": [], "history": []}
        view["trick"] = [{"seat": played["seat"], "card": latest[played["seat"]]} for played in view["trick"]]
        events = position.events(seat, told) if told else position.events(seat)[len(deal.at(0).events()) :]
        for event in events:
            if event["type"] == "played":
                event["card"] = latest[event["seat"]]
        following = steps[stop] if stop < len(steps) else None
        shown.append(
            {
                "step": stop,
                "view": view,
                "hands": position.hands(),
                "events": events,
                "next": following
                and {
                    "seat": following.seat,
                    "move": following.move,
                    "name": name_in(position.view(following.seat), following.move)._asdict(),
                },
            }
        )
        told = stop
    return shown


def review_to_dict(deal: Deal, review: Review) -> Json:
    return {
        "contest": deal.game.contest,
        "mean_loss": review.mean_loss,
        "chances": [{"step": step, "chance": chance} for step, chance in review.chances.items()],
        "decisions": [_decision_to_dict(decision) for decision in review],
    }


def _decision_to_dict(decision: Decision) -> Json:
    phrases = {"reason": decision.reason, "move_name": decision.move_name, "best_name": decision.best_name}
    return asdict(decision) | {field: phrase._asdict() for field, phrase in phrases.items()}
