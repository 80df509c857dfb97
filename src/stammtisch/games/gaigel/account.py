"""The account of a Gaigel deal: every Auge, and why the deal ended."""

from collections.abc import Iterator, Sequence

from stammtisch.core.cards import SUITS
from stammtisch.core.layout import NOBODY, State
from stammtisch.games.gaigel.cards import AUGEN, KINDS, PACK
from stammtisch.games.gaigel.state import (
    COUNT,
    DISSLE_FAILED,
    FIVE_SEVENS,
    MELD,
    OUT,
    SIEBENER,
    UNTERGAIGELT,
)
from stammtisch.locale import Phrase, phrase

Moves = Sequence[tuple[int, int]]

_AUGEN = AUGEN.tolist()


def _line(name: str, /, **arguments: object) -> Phrase:
    return Phrase(f"gaigel.account.{name}", arguments)


def title(s: State) -> Phrase:
    return phrase("account.winner", side=s.winner)


def counted(s: State, moves: Moves) -> Iterator[Phrase]:
    # Whoever wins a trick leads the next.
    leaders = [seat for seat, move in moves if move < KINDS][s.players :: s.players]
    winners, trick = iter([*leaders, s.leader]), []
    for seat, move in moves:
        if MELD <= move < SIEBENER:
            augen = (s.meld_augen[seat] >> 8 * (move - MELD) & 0xFF) // moves.count((seat, move))
            yield _line("meld", seat=seat, side=s.side[seat], suit=SUITS[move - MELD], augen=augen)
        elif move < KINDS:
            trick.append(move)
            if len(trick) == s.players:
                winner, augen = next(winners), sum(_AUGEN[card] for card in trick)
                yield _line("trick", seat=winner, side=s.side[winner], cards=PACK.spell(trick), augen=augen)
                trick = []
    if s.reason == COUNT and s.last_trick_augen:
        yield _line("last_trick", side=s.side[s.leader], augen=s.last_trick_augen)


def ending(s: State, moves: Moves) -> Iterator[Phrase]:
    if s.reason == OUT:
        yield _line("out", side=s.winner, total=s.augen[s.winner])
    elif s.reason == FIVE_SEVENS:
        yield _line("sevens", side=s.winner)
    elif s.reason == COUNT:
        yield _line("count", side=s.winner, total=s.augen[s.winner])
    elif s.reason == DISSLE_FAILED:
        yield _line("dissle.trick" if s.tricks[s.declarer] else "dissle.stock", seat=s.declarer)
    elif s.reason == UNTERGAIGELT:
        yield _line("untergaigelt", seat=moves[-1][0], total=s.augen[s.at_fault])
    else:
        yield _line("uebergaigelt", side=s.at_fault)
    if s.at_fault != NOBODY and s.sides > 2:
        yield _line("best_other", side=s.winner, total=s.augen[s.winner])
    if s.reason == COUNT or s.at_fault != NOBODY:
        rivals = [s.augen[side] for side in range(s.sides) if side not in (s.winner, s.at_fault)]
        if s.augen[s.winner] in rivals:
            yield _line("level.trick" if s.latest_trick[s.winner] else "level.seat")
