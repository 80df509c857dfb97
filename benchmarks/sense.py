"""Counts the moves of a bot that a partner would not forgive, judged by trying every move in the true deal.

    python benchmarks/sense.py gaigel expert --deals 3000

Only a trick's last card is judged, as only there the outcome is certain.
"""

import argparse
from collections import Counter

import stammtisch
from stammtisch.games import make_game


def trick_after(deal, card):
    """The seat that takes the trick, and whether its side then has 101, or Spiel."""
    after = deal.copy()
    after.play(card)
    s = after.state()
    side = s.leader % s.sides
    return s.leader, s.sides_out >> side & 1 if deal.game.name == "gaigel" else s.spiel_winner == side


def judge(deal, move, counts):
    game, seat, s = deal.game, deal.turn, deal.state()
    is_plain = game.name == "gilten" or (s.tricks_played and s.declarer < 0)
    if s.trick_size < game.players - 1 or move not in game.cards or not is_plain:
        return
    tricks = {card: trick_after(deal, card) for card in deal.legal_moves() if card in game.cards}
    winning = {
        card for card, (taker, wins) in tricks.items() if wins and game.side_of(taker) == game.side_of(seat)
    }
    if winning and len(winning) < len(tricks):
        counts["passes over a winning trick", move not in winning] += 1
    trumping = {
        card for card, (taker, _) in tricks.items() if taker == seat and card[0] == deal.view(seat).trump
    }
    if s.best_seat in game.partners(seat) and 0 < len(trumping) < len(tricks):
        counts["trumps its partner's trick without winning", move in trumping - winning] += 1


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", choices=["gaigel", "gilten"])
    parser.add_argument("bot")
    parser.add_argument("--deals", type=int, default=3000)
    order = parser.parse_args()
    counts = Counter()
    for seed in range(order.deals):
        deal, bot = make_game(order.game).deal(seed), stammtisch.bot(order.bot, seed)
        while deal.turn is not None:
            move = bot.choose(deal.view(deal.turn))
            judge(deal, move, counts)
            deal.play(move)
    for fault in sorted({fault for fault, _ in counts}):
        print(f"{order.bot} {fault}: {counts[fault, True]} of {counts[fault, True] + counts[fault, False]}")
