"""The layout of a card. Most cards are an upper half, drawn again upside down."""

from stammtisch.art.cast import COURTS, SEASONS
from stammtisch.art.library import BLUE, GREEN, INK, RED, WINE, at, group, use

PATTERNS = ("wuerttemberg", "tell", "french")
SUITS = "ELHS"
CARDS = tuple(suit + rank for suit in SUITS for rank in "AKOUT987")
WIDTH, HEIGHT = 200, 320

_OUTLINE = {"stroke": INK, "stroke_width": "1.5", "stroke_linejoin": "round", "stroke_linecap": "round"}
_UPSIDE_DOWN = f"rotate(180 {WIDTH // 2} {HEIGHT // 2})"
_BACK_COLOURS = {"wuerttemberg": WINE, "tell": "#1f4d7a", "french": "#1f5c45"}
_GERMAN_INDEX_COLOURS = {"E": "#5a3210", "L": "#1d6429", "H": "#bd1c16", "S": "#1f4a88"}
_FRENCH_INDEX_COLOURS = {"E": "#1c1a1c", "L": "#1c1a1c", "H": "#c81a1e", "S": "#c81a1e"}
_FRENCH_LETTERS = {"O": "D", "U": "B"}
_BAND_COLOURS = {"E": GREEN, "L": RED, "H": BLUE, "S": RED}

_PIP_COLUMNS = (79, 121)

# For each number card: the heights of its pairs of pips, and of the odd pip between them.
_PIPS = {
    "7": ((116, 186, 256), (54,)),
    "8": ((54, 123, 192, 261), ()),
    "9": ((94, 152, 210, 268), (42,)),
    "T": ((42, 100, 158, 216, 274), ()),
}
_FRENCH_PIPS = {
    "7": ((56, 160, 264), (108,)),
    "8": ((56, 160, 264), (108, 212)),
    "9": ((48, 112, 208, 272), (160,)),
    "T": _PIPS["T"],
}


def check_pattern(pattern: str) -> None:
    if pattern not in PATTERNS:
        raise ValueError(f"pattern must be one of {', '.join(PATTERNS)}, not {pattern!r}")


def face(card: str | None, pattern: str) -> str:
    """A card's drawing, or for None the back."""
    check_pattern(pattern)
    if card is None:
        return group(use("blank"), use("back", color=_BACK_COLOURS[pattern]), **_OUTLINE)
    if card not in CARDS:
        raise ValueError(
            f"a card is a suit (E L H S) and a rank (A K O U T 9 8 7) such as 'HA', not {card!r}"
        )
    suit, rank = card[0], card[1]
    draw = _number if rank in _PIPS else _ace if rank == "A" else _court
    return group(use("blank"), draw(suit, rank, pattern), _both_ways(_index(suit, rank, pattern)), **_OUTLINE)


def suit_sign(suit: str, pattern: str, x: float, y: float, size: float) -> str:
    """A suit sign with its centre at a point."""
    return use(f"{pattern}-{suit}", transform=at(x - size / 2, y - size / 2, size / 100))


def _both_ways(*half: str) -> str:
    return "".join(half) + group(*half, transform=_UPSIDE_DOWN)


def _index(suit: str, rank: str, pattern: str) -> str:
    french = pattern == "french"
    letter = _FRENCH_LETTERS.get(rank, rank) if french else rank
    colour = (_FRENCH_INDEX_COLOURS if french else _GERMAN_INDEX_COLOURS)[suit]
    glyph = use(f"index-{letter}", fill="none", stroke=colour, stroke_width="7.5", transform=at(30, 14))
    return glyph + suit_sign(suit, pattern, 30, 84, 40)


def _number(suit: str, rank: str, pattern: str) -> str:
    french = pattern == "french"
    pairs, singles = (_FRENCH_PIPS if french else _PIPS)[rank]
    places = [(x, y) for y in pairs for x in _PIP_COLUMNS] + [(100, y) for y in singles]
    size = 39 if french else 42
    pips = [
        group(suit_sign(suit, pattern, WIDTH - x, HEIGHT - y, size), transform=_UPSIDE_DOWN)
        if french and y > HEIGHT / 2
        else suit_sign(suit, pattern, x, y, size)
        for x, y in places
    ]
    numeral = use(f"roman-{rank}") if pattern == "tell" else ""
    plant = _plant(pairs, singles) if suit in "EL" and not french else ""
    return _both_ways(use(f"{pattern}-pip-field"), numeral, use("frame")) + plant + "".join(pips)


def _plant(pairs: tuple[int, ...], singles: tuple[int, ...]) -> str:
    """Acorns and leaves grow on one stem."""
    top = singles[0] if singles else pairs[0] + 34
    stem = f'<path d="M100 {top}V303" stroke="{GREEN}" stroke-width="2.5"/>'
    return stem + "".join(use("twigs", transform=at(100, y)) for y in pairs)


def _court(suit: str, rank: str, pattern: str) -> str:
    low = rank == "U" and pattern != "french"
    sign = (
        use("roundel", transform=at(162, 127)) + suit_sign(suit, pattern, 162, 127, 46)
        if low
        else suit_sign(suit, pattern, 163, 40, 50)
    )
    return _framed(suit, pattern, use(f"{pattern}-field"), COURTS[pattern][suit + rank].draw(), sign)


def _ace(suit: str, rank: str, pattern: str) -> str:
    if pattern == "french":
        return _both_ways(use("flourish")) + suit_sign(suit, pattern, 100, 160, 104)
    if pattern == "tell":
        person = group(SEASONS[suit].draw(), transform=at(22, 64, 0.6))
        return _framed(suit, pattern, use(f"season-{suit}"), person, suit_sign(suit, pattern, 143, 53, 80))
    scene = use("wuerttemberg-field") + use("garland") + use(f"feast-{suit}")
    return _framed(suit, pattern, scene, suit_sign(suit, pattern, 124, 51, 76))


def _framed(suit: str, pattern: str, *half: str) -> str:
    return _both_ways(*half, use("frame")) + use(f"{pattern}-band", fill=_BAND_COLOURS[suit])
