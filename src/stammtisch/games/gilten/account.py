"""The account of a Gilten deal: each figure's fate, in the order in which it was settled."""

from collections.abc import Iterator, Sequence
from functools import partial

from stammtisch.core.layout import NOBODY, State
from stammtisch.games.gilten.cards import PACK, RANKS, gleich_of, hanger_of, length_of
from stammtisch.games.gilten.events import figures_in
from stammtisch.games.gilten.scoring import place_in_count
from stammtisch.games.gilten.state import CONCEDE, FIGURES, GLEICH, GUT, HANGER, SPIEL, SPIEL_AUS, VOID
from stammtisch.locale import Phrase, phrase

Moves = Sequence[tuple[int, int]]


def _line(name: str, figure: int, /, **arguments: object) -> Phrase:
    return Phrase(f"gilten.account.{name}", {"figure": FIGURES[figure], **arguments})


def points_in_words(points: int) -> Phrase:
    return phrase("account.point" if points == 1 else "account.points", count=points)


def title(s: State) -> Phrase:
    if s.winner != NOBODY:
        return phrase("account.match", side=s.winner)
    gains = [sum(s.award_points[n] for n in range(s.awards) if s.award_side[n] == side) for side in (0, 1)]
    shares = [
        phrase("gilten.account.share", side=side, gain=points_in_words(gains[side]))
        for side in sorted((0, 1), key=lambda side: -gains[side])
        if gains[side]
    ]
    return (
        shares[0] if len(shares) == 1 else phrase("gilten.account.shares", most=shares[0], fewest=shares[1])
    )


def counted(s: State, moves: Moves) -> Iterator[Phrase]:
    """The first awards are those of each `gut` and `concede`. The count, if there was one, gave the rest."""
    given = _given_up(moves)
    for award, (seat, move) in enumerate(given):
        yield _awarded(s, award, "gut" if move == GUT else "conceded", seat=seat)
    awards = {s.award_figure[award]: award for award in range(len(given), s.awards)}
    rest = [figure for figure in range(3) if figure not in s.award_figure[: len(given)]]
    both_gestrichen, awards_left = _both_gestrichen(s, len(given)), len(awards)
    order = (lambda figure: figure not in awards) if both_gestrichen and not s.short_figures else None
    for figure in sorted(rest, key=order or partial(place_in_count, s)):
        if figure in awards:
            awards_left -= 1
            yield _won(s, awards[figure])
        elif s.short_figures and figure != SPIEL:
            yield _line("too_short", figure)
        elif s.winner != NOBODY and not awards_left:
            yield _line("not_counted", figure)
        else:
            yield _unscored(s, figure)


def ending(s: State, moves: Moves) -> Iterator[Phrase]:
    given = len(_given_up(moves))
    if _both_gestrichen(s, given):
        yield phrase("gilten.account.both_gestrichen", custom="gestrichen")
    elif (
        s.winner != NOBODY
        and given < 2
        and any(s.bet_order[figure] for figure in s.award_figure[given : s.awards])
    ):
        yield phrase("gilten.account.order")
    if SPIEL in s.award_figure[:given] and s.winner == NOBODY:
        yield phrase("gilten.account.spiel_given")


def _given_up(moves: Moves) -> Moves:
    return [(seat, move) for seat, move in moves if move in (GUT, CONCEDE)]


def _both_gestrichen(s: State, given: int) -> bool:
    """Whether the rule for both sides gestrichen was applied."""
    score = list(s.score)
    for award in range(given, s.awards):
        score[s.award_side[award]] -= s.award_points[award]
    unbet = not s.free_betting and not s.bet_order[GLEICH] and not s.bet_order[HANGER]
    return bool(s.short_figures or (unbet and score == [s.target - 1] * 2))


def _awarded(s: State, award: int, name: str, /, **arguments: object) -> Phrase:
    figure, points = s.award_figure[award], s.award_points[award]
    gain = phrase("gilten.account.spiel_aus") if s.value[figure] == SPIEL_AUS else points_in_words(points)
    share = phrase("gilten.account.share", side=s.award_side[award], gain=gain)
    return _line(name, figure, side=s.award_side[award], points=points, share=share, **arguments)


def _won(s: State, award: int) -> Phrase:
    figure, side = s.award_figure[award], s.award_side[award]
    if figure == SPIEL:
        return _awarded(s, award, "tricks")
    (own, holder), (other, _) = _best(s, side, figure), _best(s, 1 - side, figure)
    if other and s.dropped_by[figure] != NOBODY:
        return _awarded(s, award, "dropped")
    facts = {"holder": holder, "cards": figures_in(s, s.laid_down[holder])[FIGURES[figure]]}
    if not other:
        return _awarded(s, award, "alone", own=_described(figure, own), **facts)
    return _awarded(s, award, "won", own=_described(figure, own), other=_described(figure, other), **facts)


def _unscored(s: State, figure: int) -> Phrase:
    if s.dropped_by[figure] != NOBODY:
        return _line("unshown" if _best(s, s.dropped_by[figure], figure)[0] else "nobody", figure)
    if s.fate[figure] == VOID:
        return _line("stands_shown", figure)
    strength = _best(s, 0, figure)[0]
    return _line("stands", figure, own=_described(figure, strength)) if strength else _line("nobody", figure)


def _best(s: State, side: int, figure: int) -> tuple[int, int]:
    """The strength of a side's best Gleich or Hanger, and its seat."""
    strength = gleich_of if figure == GLEICH else hanger_of
    return max((strength(s.laid_down[seat]), seat) for seat in range(side, s.players, 2))


def _described(figure: int, strength: int) -> Phrase:
    rank = PACK.ranks[(strength - 1) % RANKS]
    ranks = phrase(f"ranks.{rank}" if figure == GLEICH else f"rank.{rank}")
    return phrase(f"gilten.account.{FIGURES[figure]}", count=length_of(strength), top=ranks)
