"""The cards, as SVG: a sprite for the page, and single cards and rows for a notebook."""

from stammtisch.art.documents import card_svg, rows_svg, sprite
from stammtisch.art.faces import PATTERNS

__all__ = ["PATTERNS", "card_svg", "rows_svg", "sprite"]
