"""The state of a Gaigel deal, and the numbers of its moves."""

from stammtisch.core.cards import SUIT_SIGNS, SUITS
from stammtisch.core.layout import MAX_SEATS, Layout
from stammtisch.core.moves import MoveBook
from stammtisch.games.gaigel.cards import KINDS, PACK

GOAL = 101

OPENINGS = ("alte", "elfen", "hoeher", "dissle")
ALTE, ELFEN, HOEHER, DISSLE = range(4)

BOOK = MoveBook(
    [
        *PACK.cards,
        *(f"open:{opening}" for opening in OPENINGS),
        *(f"meld:{suit}" for suit in SUITS),
        *("siebener", "rob", "reserve", "aus"),
    ]
)
OPEN, MELD = KINDS, KINDS + 4
SIEBENER, ROB, RESERVE, AUS = range(MELD + 4, MELD + 8)

REASONS = ("out", "count", "sevens", "dissle_failed", "untergaigelt", "uebergaigelt")
OUT, COUNT, FIVE_SEVENS, DISSLE_FAILED, UNTERGAIGELT, UEBERGAIGELT = range(6)

SIGNS = (*SUIT_SIGNS, "trump_ace")
TRUMP_ACE_SIGN = 4
SIGN_COUNT = len(SIGNS)

_OPTIONS = (
    *("forehand_left", "trump_ace_opens", "trumps_barred", "meld_on_lead", "suit_melds_once", "own_trick"),
    *(
        "meld_any_time",
        "rob_on_lead",
        "must_beat",
        "last_trick_augen",
        "auto_out",
        "overgaigel_own",
        "marks_count",
        "by_points",
        "knock",
    ),
)
_NUMBERS = (
    *("forehand", "trump", "opening", "declarer"),
    "turn_up",  # NOBODY once it is drawn
    "stock_size",  # with the turn-up
    "reserved_by",
    "melding",  # the suit that the seat on turn has just melded
    *("leader", "trick_size", "trick_augen", "tricks_played", "best_card", "best_seat"),
    "face_down",
    "gone",  # the cards played face up
    "sides_out",  # the set of sides that have 101
    "first_out",
    "due",  # the sides that had 101 when this trick was led
    *("reason", "winner", "at_fault"),
)
_BY_SEAT = (
    *("side", "trick", "tricks", "hand_size", "melded"),
    "meld_augen",  # a byte for each suit
    "owed",  # the König and Ober of its latest meld, until its next card
    "shown",  # cards that everyone knows the seat to hold
    "plays",  # its latest cards, and what each was played to
    "lacks",  # cards that its play rules out
    *("promised", "promised_count"),  # it holds at least so many out of these cards
)
_BY_SIDE = ("augen", "latest_trick")  # the latter counts from 1, so 0 means no trick

LAYOUT = Layout(
    public=dict.fromkeys(_OPTIONS + _NUMBERS, 1) | dict.fromkeys(_BY_SEAT + _BY_SIDE, MAX_SEATS),
    private=("covered",),  # the card that the seat played face down
    secret={"stock": 38},  # from the bottom; the turn-up is not in it but takes place 0
)
