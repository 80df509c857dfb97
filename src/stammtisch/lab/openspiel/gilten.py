"""How Gilten's cards travel: all are dealt at the start, and a move shows nothing beyond its name."""

from stammtisch.core.game import Game
from stammtisch.core.layout import Words
from stammtisch.games.gilten.cards import HAND_SIZE
from stammtisch.games.gilten.state import FIGURES, SPIEL_AUS

MOVES_SHOW_CARDS = False


def cards_reached(game: Game) -> int:
    return HAND_SIZE * game.players + 1


def most_moves(game: Game) -> int:
    cards, ladder = HAND_SIZE * game.players, SPIEL_AUS - 1
    moves = cards + len(FIGURES) * ladder * 3  # a bet, a pass and an answer for each rung
    if game.options["showdown"] == "open":
        return moves
    # At most one quiet turn follows each turn with a card or a bet, and a bet adds a round of passes.
    bets = 2 * ladder
    rounds_of_passes = 2 * (cards + bets) + 2 + bets
    return moves + 1 + rounds_of_passes * game.players // 2


def cards_seen(before: Words, seat: int, move: int, after: Words, viewer: int) -> list[int]:
    return []
