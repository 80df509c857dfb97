"""What a match adds to a player's record. Every figure is a sum, so that tallies simply add up."""

from stammtisch.coach.lore import lore_of
from stammtisch.core.deal import Deal
from stammtisch.core.match import Match

Tally = dict[str, float]


def tally(match: Match, seat: int) -> Tally:
    """Counts the match's finished deals only."""
    deals = [deal for deal in match.deals if deal.result is not None]
    feats = lore_of(match.game).feats(match, match.game.side_of(seat))
    return add(
        [
            {"deals": len(deals)},
            {f"feat.{name}": feats[name] for name in feats},
            *(_luck(deal, seat) for deal in deals),
        ]
    )


def add(tallies: list[Tally]) -> Tally:
    total: Tally = {}
    for one in tallies:
        for name, amount in one.items():
            total[name] = total.get(name, 0) + amount
    return total


def _luck(deal: Deal, seat: int) -> Tally:
    """The trumps and aces in the hand as dealt, with the mean and variance of a fair deal."""
    view = deal.at(0).view(seat)
    others = list(deal.deck)
    others.remove(view.to_dict()["turn_up"])
    size, hand = len(others), view.hand
    luck: Tally = {}
    for name, place, letter in (("trumps", 0, view.trump), ("aces", 1, "A")):
        share = sum(card[place] == letter for card in others) / size
        luck[f"{name}.dealt"] = sum(card[place] == letter for card in hand)
        luck[f"{name}.expected"] = len(hand) * share
        luck[f"{name}.variance"] = len(hand) * share * (1 - share) * (size - len(hand)) / (size - 1)
    return luck
