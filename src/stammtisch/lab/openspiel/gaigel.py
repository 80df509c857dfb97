"""How Gaigel's cards travel: what a seat sees of them."""

from stammtisch.core.game import Game
from stammtisch.core.layout import Words
from stammtisch.games.gaigel.cards import DECK_SIZE, without
from stammtisch.games.gaigel.rewinding import cards_in, own_draw
from stammtisch.games.gaigel.state import LAYOUT, MELD, SIEBENER

MOVES_SHOW_CARDS = True
_HAND, _MELDED, _STOCK_SIZE = (LAYOUT.places[name] for name in ("hand", "melded", "stock_size"))


def cards_reached(game: Game) -> int:
    return DECK_SIZE


def most_moves(game: Game) -> int:
    """Every card, eight melds, and one each of opening, siebener, reserve and rob."""
    return DECK_SIZE + 8 + 4


def cards_seen(before: Words, seat: int, move: int, after: Words, viewer: int) -> list[int]:
    """What a move shows beyond its name: the melded cards, or the viewer's draw."""
    if MELD <= move < SIEBENER:
        return cards_in(without(int(after[_MELDED][seat]), int(before[_MELDED][seat])))
    if after[_STOCK_SIZE] == before[_STOCK_SIZE]:
        return []
    return [own_draw(int(before[_HAND][viewer]), seat == viewer, move, int(after[_HAND][viewer]))]
