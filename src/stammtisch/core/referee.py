"""The order of signs, cutting in and answers. The table, the arena and the terminal all keep it.

At each position the bots first give their signs, in seat order. Then those after the turn may cut in, in
order, until one does. If none does, the seat on turn moves. Where partners may both answer a bet, a
person goes before a bot.
"""

from collections.abc import Callable, Container, Mapping
from dataclasses import dataclass
from typing import Any

from stammtisch.core.deal import Deal, Step
from stammtisch.core.game import Game
from stammtisch.core.match import derive_seed

CATCH_ONE_IN = 3  # signs, for each opponent

Catches = Callable[[int, str, int], bool]  # whether a seat's sign is caught by another seat


def seeded_catches(seed: int) -> Catches:
    return lambda seat, sign, other: not derive_seed(seed, seat, sign, other) % CATCH_ONE_IN


def witnesses(game: Game, seat: int, sign: str, catches: Catches) -> tuple[int, ...]:
    """Who sees a sign: the giver's side, and the opponents who catch it."""
    side = game.side_of(seat)
    return tuple(
        other for other in range(game.players) if game.side_of(other) == side or catches(seat, sign, other)
    )


def give_sign(deal: Deal, seat: int, sign: str, catches: Catches) -> Step:
    return deal.sign(sign, seat, witnesses(deal.game, seat, sign, catches))


def may_answer(deal: Deal, seat: int) -> bool:
    return any(move in deal.game.answers for move in deal.legal_moves(seat))


def answers_first(deal: Deal, bots: Container[int]) -> int | None:
    """The person for whom the bot on turn waits, because either of them may answer for their side."""
    if not deal.game.answers or (turn := deal.turn) is None or turn not in bots:
        return None
    for partner in deal.game.partners(turn):
        if partner not in bots and may_answer(deal, partner):
            last = deal.last_move
            passed_it_on = last is not None and last.seat == partner and last.move not in deal.game.answers
            return None if passed_it_on else partner
    return None


@dataclass(frozen=True)
class Referee:
    """Asks the bots, with views alone, and makes their steps. A seat without a bot is a person's."""

    bots: Mapping[int, Any]
    catches: Catches
    signs: bool = True

    def advance(self, deal: Deal, handed_over: bool = False) -> list[Step]:
        """Signs and at most one move. `handed_over`: the person who may answer leaves it to the bot."""
        steps = self.give_signs(deal)
        move = self.let_cut_in(deal)
        if move is None and (handed_over or answers_first(deal, self.bots) is None):
            move = self.let_choose(deal, handed_over)
        return [*steps, move] if move else steps

    def give_signs(self, deal: Deal) -> list[Step]:
        if not (self.signs and deal.game.signs):
            return []
        return [
            give_sign(deal, seat, sign, self.catches)
            for seat in sorted(self.bots)
            if hasattr(self.bots[seat], "signs")
            for sign in self.bots[seat].signs(deal.view(seat))[: deal.signs_left(seat)]
        ]

    def let_cut_in(self, deal: Deal) -> Step | None:
        turn, players = deal.turn, deal.game.players
        assert turn is not None
        for seat in (*range(turn + 1, players), *range(turn)):
            interject = getattr(self.bots.get(seat), "interject", None)
            if interject is None or (turn not in self.bots and may_answer(deal, seat)):
                continue
            if (move := interject(deal.view(seat))) is not None:
                deal.play(move, seat)
                return deal.last_move
        return None

    def let_choose(self, deal: Deal, handed_over: bool = False) -> Step | None:
        if (turn := deal.turn) is None or turn not in self.bots:
            return None
        view = deal.view(turn)
        if handed_over:  # so that the bot does not pass the question back
            deal.game.leave_answer_to_turn(view.words)
        deal.play(self.bots[turn].choose(view))
        return deal.last_move
