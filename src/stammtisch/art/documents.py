"""Whole SVG documents made of card faces."""

from collections.abc import Sequence
from functools import cache
from html import escape

from stammtisch.art.faces import CARDS, HEIGHT, SUITS, WIDTH, check_pattern, face, suit_sign
from stammtisch.art.library import NAMESPACE, PAPER, at, definitions, group

_ROW_SCALE = 0.3
_CARD_PITCH = 64
_ROW_PITCH = 124
_LETTER_WIDTH = 8
_MARGIN = 12


@cache
def sprite(pattern: str) -> str:
    """A pattern's symbols for the page: `card-HA` and so on, `card-back`, and `suit-E` and so on."""
    symbols = [
        _symbol(f"card-{card or 'back'}", WIDTH, HEIGHT, face(card, pattern)) for card in (*CARDS, None)
    ]
    symbols += [_symbol(f"suit-{suit}", 100, 100, suit_sign(suit, pattern, 50, 50, 100)) for suit in SUITS]
    return _document("".join(symbols))


def card_svg(card: str | None, pattern: str) -> str:
    """One card, such as "HA", as a picture that needs no other file. None is a card face down."""
    size = f' viewBox="0 0 {WIDTH} {HEIGHT}" width="{WIDTH // 2}" height="{HEIGHT // 2}"'
    return _document(face(card, pattern), f'{size} role="img" aria-label="{card or "??"}"')


def rows_svg(rows: Sequence[tuple[str, Sequence[str | None]]], pattern: str) -> str:
    """Rows of cards on green cloth, each under its label. None is a card face down."""
    check_pattern(pattern)
    widths = [max(len(cards) * _CARD_PITCH, len(label) * _LETTER_WIDTH) for label, cards in rows]
    width = max(widths, default=0) + 2 * _MARGIN
    height = len(rows) * _ROW_PITCH + _MARGIN
    drawing = f'<rect width="{width}" height="{height}" rx="8" fill="#27543a"/>' + "".join(
        group(_row(label, cards, pattern), transform=at(_MARGIN, index * _ROW_PITCH))
        for index, (label, cards) in enumerate(rows)
    )
    return _document(drawing, f' viewBox="0 0 {width} {height}" width="{width}" height="{height}"')


def _row(label: str, cards: Sequence[str | None], pattern: str) -> str:
    caption = f'<text y="21" fill="{PAPER}" font-family="sans-serif" font-size="13">{escape(label)}</text>'
    return caption + "".join(
        group(face(card, pattern), transform=at(index * _CARD_PITCH, 28, _ROW_SCALE))
        for index, card in enumerate(cards)
    )


def _symbol(name: str, width: int, height: int, drawing: str) -> str:
    return f'<symbol id="{name}" viewBox="0 0 {width} {height}">{drawing}</symbol>'


def _document(drawing: str, attributes: str = "") -> str:
    return f'<svg xmlns="{NAMESPACE}"{attributes}>{definitions(drawing)}{drawing}</svg>'
