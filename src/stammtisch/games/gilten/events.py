"""What everyone at a Gilten table sees happen, from the states before and after a move."""

from functools import lru_cache

from stammtisch.core.layout import NOBODY, State
from stammtisch.core.sheet import Json
from stammtisch.core.tricks import trick_won
from stammtisch.games.gilten.cards import PACK, gleich_cards, gleich_of, hanger_cards, hanger_of
from stammtisch.games.gilten.result import awards, result_of
from stammtisch.games.gilten.state import (
    BET,
    CONCEDE,
    FIGURES,
    GLEICH,
    GUT,
    HANGER,
    HOLD,
    OVER,
    PASS,
    SHOWDOWN,
    TRICKS,
)

_FIGURE_FINDERS = {"gleich": (gleich_of, gleich_cards), "hanger": (hanger_of, hanger_cards)}


@lru_cache(maxsize=2**14)  # a seat has the same five cards for a whole deal
def _figures(cards: int, trump: int) -> list[tuple[str, list[str]]]:
    return [(figure, PACK.as_held(find(cards), trump)) for figure, (_, find) in _FIGURE_FINDERS.items()]


def figures_in(s: State, cards: int) -> dict[str, list[str]]:
    return {figure: held.copy() for figure, held in _figures(cards, s.trump)}


def laid_down(s: State) -> Json:
    """All five-card hands and each side's best figures, which are public once the deal is over."""
    if s.phase != OVER:
        return {"hands": None, "best": None}
    best: Json = {}
    for figure, (strength, _) in _FIGURE_FINDERS.items():
        seats = [
            max(range(side, s.players, 2), key=lambda seat: strength(s.laid_down[seat])) for side in (0, 1)
        ]
        found = [(seat, figures_in(s, s.laid_down[seat])[figure]) for seat in seats]
        best[figure] = [{"seat": seat, "cards": cards} if cards else None for seat, cards in found]
    return {"hands": [PACK.as_held(cards, s.trump) for cards in s.laid_down[: s.players]], "best": best}


def opening_events(s: State) -> list[Json]:
    return [
        {"type": "dealt", "dealer": s.dealer, "turn_up": PACK.cards[s.turn_up]},
        *_scored(s, 0),
        *_ending(s),
    ]


def events(before: State, seat: int, move: int, after: State) -> list[Json]:
    happened = [{"type": "", "seat": seat} | _move(before, move, after)]
    if after.tricks_played > before.tricks_played:
        happened.append(trick_won(PACK, before, after))
    happened += [
        {"type": "dropped", "side": after.dropped_by[figure], "figure": FIGURES[figure]}
        for figure in (GLEICH, HANGER)
        if after.dropped_by[figure] != before.dropped_by[figure]
    ]
    happened += _scored(after, before.awards)
    if before.phase == TRICKS and after.phase == SHOWDOWN:
        happened.append({"type": "showdown"})
    return happened + _ending(after)


def _move(before: State, move: int, after: State) -> Json:
    if move < BET:
        return {"type": "played" if before.phase == TRICKS else "laid", "card": PACK.cards[move]}
    if move in (PASS, CONCEDE):
        return {"type": "passed" if move == PASS else "conceded"}
    if move == GUT:
        return {"type": "gut", "figure": FIGURES[before.bet_on]}
    if move == HOLD:
        return {"type": "held", "figure": FIGURES[before.bet_on], "value": after.value[before.bet_on]}
    figure, raised = move - BET, before.bet_on != NOBODY
    return {"type": "bet", "figure": FIGURES[figure], "value": after.value[figure] + 1, "raised": raised}


def _scored(s: State, already: int) -> list[Json]:
    return [{"type": "scored", **award._asdict()} for award in awards(s)[already:]]


def _ending(s: State) -> list[Json]:
    return (
        [{"type": "deal_over", "result": result_of(s).to_dict(), **laid_down(s)}] if s.phase == OVER else []
    )
