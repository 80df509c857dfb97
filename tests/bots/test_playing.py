"""Search and training play deals in compiled code. It must be the game that the referee keeps."""

import numba
import numpy as np
import pytest

import stammtisch
from stammtisch import Gaigel, Gilten
from stammtisch.bots import hooks
from stammtisch.bots.levels import Expert
from stammtisch.bots.playing import SEATING, make_move, new_styles, next_decision
from stammtisch.core.bits import members
from stammtisch.core.dice import new_dice
from stammtisch.core.referee import Referee
from stammtisch.games.gaigel.cards import add


@numba.njit(_nrt=False)
def decide_and_go_on(states, seatings, seat, move, dice):
    asked = 0 if seat < 0 else make_move(states[0], seatings[0], seat, move, dice[0])
    return next_decision(states[0], seatings[0], asked, dice[0])


def compiled_twin(deal, evens_out_draws=False):
    seatings = np.zeros(1, SEATING)
    seatings["styles"], seatings["sign_count"] = new_styles(6, 1), len(deal.game.SIGNS)
    seatings["evens_out_draws"] = evens_out_draws
    return deal._states.copy(), seatings


class Noted(Expert):
    """Takes any of its choices, and notes each decision with the partner's signs that it had seen."""

    def __init__(self, seed, decisions):
        super().__init__(seed)
        self.decisions = decisions

    def decide(self, view, choices):
        moves = list(members(choices))
        move = moves[self.seed_for(view) % len(moves)]
        self.decisions.append(
            (view.seat, choices, partners_signs(view.game, view.state.signs_seen, view.seat), move)
        )
        return move


def partners_signs(game, signs_seen, seat):
    size = len(game.SIGNS)
    return [signs_seen[seat] >> size * partner & (1 << size) - 1 for partner in game.partners(seat)]


@pytest.mark.parametrize(
    "game", [Gilten(), Gilten(players=2), Gilten(preset="fiss"), Gaigel(meld="any")], ids=repr
)
def test_compiled_play_asks_the_seats_in_the_referees_order(game):
    out_of_turn = 0
    for seed in range(40):
        deal, decisions, dice = game.deal(seed), [], new_dice(seed)
        states, seatings = compiled_twin(deal)
        referee = Referee({seat: Noted(seat, decisions) for seat in range(game.players)}, lambda *_: False)
        while deal.turn is not None:
            referee.advance(deal)
        seat = move = -1
        for *expected, next_move in decisions:
            seat, choices = decide_and_go_on(states, seatings, seat, move, dice)
            assert [seat, choices, partners_signs(game, states["signs_seen"][0], seat)] == expected
            out_of_turn, move = out_of_turn + (choices >> hooks.WAITING), next_move
        assert decide_and_go_on(states, seatings, seat, move, dice)[0] == -1
        assert states["winner"][0] == deal.state().winner
    assert out_of_turn > 5


def test_evened_draws_do_not_depend_on_who_won_the_trick():
    winners = set()
    for seed in range(30):
        deal, bot = Gaigel().deal(seed), stammtisch.bot("expert", 1)
        while deal.state().trick_size < 3:
            deal.play(bot.choose(deal.view(deal.turn)))
        before, (states, seatings) = deal.state(), compiled_twin(deal, evens_out_draws=True)
        decide_and_go_on(states, seatings, 3, deal.game.book.numbers[deal.view(3).hand[-1]], new_dice(1))
        if states["declarer"][0] < 0 and states["turn_up"][0] == before.turn_up:
            winners.add(states["leader"][0])
            for seat in range(3):
                assert states["hand"][0, seat] == add(
                    before.hand[seat], before.stock[before.stock_size - 1 - seat]
                )
    assert len(winners) > 2
