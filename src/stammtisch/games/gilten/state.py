"""The state of a Gilten deal, and the numbers of its moves."""

from stammtisch.core.cards import SUIT_SIGNS
from stammtisch.core.layout import Layout
from stammtisch.core.moves import MoveBook
from stammtisch.games.gilten.cards import DECK_SIZE, PACK

FIGURES = ("gleich", "hanger", "spiel")
GLEICH, HANGER, SPIEL = range(3)
SPIEL_AUS = 8  # the value after 7

BOOK = MoveBook([*PACK.cards, *(f"bet:{figure}" for figure in FIGURES), "gut", "hold", "pass", "concede"])
BET = DECK_SIZE
GUT, HOLD, PASS, CONCEDE = range(BET + 3, BET + 7)

PHASES = ("tricks", "showdown", "over")
TRICKS, SHOWDOWN, OVER = range(3)

# What has become of a figure. WON is Spiel by tricks, and waits for the count.
FATES = ("open", "scored", "won", "dropped", "void")
UNDECIDED, SCORED, WON, DROPPED, VOID = range(5)

# The parts of a side's turn in the staged showdown.
LAY_AND_BET, ANSWER, LAY_AGAIN = range(3)

SIGNS = (
    *("trump_ace", "trump_koenig", "trump_ober", "trump_unter", "trump_small", "gleich", "hanger"),
    *SUIT_SIGNS,
    "poor",
)
SIGN_COUNT = len(SIGNS)

_NUMBERS = (
    *("target", "staged", "free_betting", "trump", "turn_up", "phase", "winner"),
    "to_play",  # the seat that plays or lays a card once no bet awaits an answer
    *("leader", "trick_size", "tricks_played", "best_card", "best_seat"),
    *("bet_on", "bettor", "passed"),  # the bet that awaits an answer
    "led",  # the cards that were led
    "figures_bet",  # how many figures have been bet
    "short_figures",  # both were gestrichen, and nobody had a winning figure of three
    *("spiel_winner", "showing_side", "part", "active", "quiet_turns", "bet_this_turn"),
    "awards",
)
_BY_FIGURE = (
    *("value", "last_bet", "fate"),
    "fate_side",  # who scored or won it
    "dropped_by",
    "bet_order",  # 0 if never bet
    "bets",  # by whom and when the last two were made
    *("holder", "passers"),  # the seat that held last, and the set of those that passed an answer on
    "waiting",  # in the showdown, the seat whose bet waits
    "frozen",  # the showing at which the winners of Spiel are stuck
    *("award_figure", "award_side", "award_points"),  # in the order scored
)
_BY_SEAT = (
    *("trick", "tricks", "row"),
    "lacks",  # cards that its play rules out
    "passed_over",  # cards that would have beaten the other side when it did not
    "claims",  # the set of figures that it has bet or held
    "laid_down",  # its five cards, once the deal is over
)

LAYOUT = Layout(
    public=dict.fromkeys(_NUMBERS, 1)
    | {"score": 2}
    | dict.fromkeys(_BY_FIGURE, 3)
    | dict.fromkeys(_BY_SEAT, 4),
    private=("gleich", "hanger"),  # strengths
    secret={},
)
