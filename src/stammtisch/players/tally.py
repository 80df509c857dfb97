"""What a deal adds to a player's record. Every figure is a sum, so that tallies simply add up."""

from stammtisch.coach.lore import lore_of
from stammtisch.core.deal import Deal
from stammtisch.core.sheet import Json

Tally = dict[str, float]


def tallies(deal: Deal, sheet_before: Json, sheet_after: Json) -> list[Tally]:
    """One for each seat of a finished deal."""
    game, dealt = deal.game, deal.start()
    feats = [lore_of(game).feats(deal.result, sheet_before, sheet_after, side) for side in range(game.sides)]
    turn_up = game.pack.cards[dealt.state().turn_up]
    others = deal.deck
    others.remove(turn_up)
    kinds = {"trumps": (0, turn_up[0]), "aces": (1, "A")}
    wanted = {
        name: {card for card in game.cards if card[at] == letter} for name, (at, letter) in kinds.items()
    }
    shares = {name: sum(map(cards.__contains__, others)) / len(others) for name, cards in wanted.items()}
    counted = []
    for seat, hand in enumerate(dealt.hands()):
        tally: Tally = {"deals": 1} | {f"feat.{name}": n for name, n in feats[game.side_of(seat)].items()}
        # The cards as dealt, beside the mean and variance of a fair deal.
        without_replacement = (len(others) - len(hand)) / (len(others) - 1)
        for name, share in shares.items():
            tally[f"{name}.dealt"] = sum(map(wanted[name].__contains__, hand))
            tally[f"{name}.expected"] = len(hand) * share
            tally[f"{name}.variance"] = len(hand) * share * (1 - share) * without_replacement
        counted.append(tally)
    return counted


def add(first: Tally, second: Tally) -> Tally:
    return first | {name: first.get(name, 0) + amount for name, amount in second.items()}
