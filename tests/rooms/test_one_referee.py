"""Seeded bots give the same signs and moves in the arena, at the table and in the terminal."""

import asyncio
import builtins
from contextlib import suppress

import pytest

from stammtisch import Gaigel, Gilten, bot, loads
from stammtisch.cli.terminal.keeper import Keeper
from stammtisch.cli.terminal.person import SEAT, Person
from stammtisch.cli.terminal.sitting import Sitting
from stammtisch.cli.terminal.words import Words
from stammtisch.core.match import derive_seed
from stammtisch.core.referee import seeded_catches
from stammtisch.lab.arena.referee import Player, play_deal
from tests.support.server import LiveServer, new_secret

SEED = 7
SIGNS_SEED = derive_seed(SEED, 1, "signs")  # as the terminal draws it for a first deal


class Forward:
    """`expert`, except that it also cuts in now and then, but never before a partner's answer."""

    def __init__(self, seed):
        self.expert = bot("expert", seed)
        self.signs = self.expert.signs

    def choose(self, view):
        """It passes no bet on, which beside a person who has left the answer to it is not allowed."""
        if view.game.answers:
            view.game.leave_answer_to_turn(view.words)
        return self.expert.choose(view)

    def interject(self, view):
        calls = [move for move in view.legal_moves() if move.startswith(("bet:", "meld:"))]
        may_answer = any(move in view.game.answers for move in view.legal_moves())
        if may_answer:
            return None
        return calls[0] if calls and len(view.history) % 4 == view.seat else self.expert.interject(view)


class LikeAPerson:
    """Moves only on turn, and gives no signs."""

    def __init__(self):
        self.choose = bot("expert", SEED).choose


def in_the_arena(deal):
    bots = [LikeAPerson(), *(Forward(SEED + seat) for seat in (1, 2, 3))]
    play_deal(deal, [Player("", one) for one in bots], SIGNS_SEED)
    return deal.steps


def in_the_terminal(deal, monkeypatch):
    match = deal.game.match_from(deal)
    deal, words = match.deal, Words(deal.game, "en", SEAT)

    def type_in(prompt):
        if deal.turn is None:
            raise EOFError
        if prompt.startswith(words.say("terminal.ask.move")):
            return LikeAPerson().choose(deal.view(SEAT))
        return "" if prompt.startswith(words.say("terminal.ask.answer")) else "yes"

    monkeypatch.setattr(builtins, "input", type_in)
    person = Person(match, words, Keeper(match, words, None), waits=False, count=False)
    with suppress(EOFError):
        Sitting(person, {seat: Forward(SEED + seat) for seat in (1, 2, 3)}, SEED, 0).play_match()
    return deal.steps


def at_the_table(deal, server, monkeypatch):
    monkeypatch.setattr(server.chance, "bot_seed", lambda: SEED)
    monkeypatch.setattr(server.chance, "catches", lambda chance: seeded_catches(SIGNS_SEED))
    secret = new_secret()
    table_id = server.open_table(deal.game, deal, {SEAT: secret})
    me = server.client(table_id, secret)

    async def once_the_bots_are_done():
        with server.site.table(table_id) as table:
            while (plan := table.director._task) and not plan.done():
                await asyncio.wait([plan])
            async with table.reading() as state:
                return state.deal.view(SEAT)

    while (view := server.run(once_the_bots_are_done())).turn is not None:
        me.move(LikeAPerson().choose(view)) if view.turn == SEAT else me.send(type="hand_over")
    return loads(server.request("GET", f"/api/replays/{me.table['match_id']}/1/record").text).steps


@pytest.mark.parametrize("game", [Gaigel(meld="any"), Gilten(), Gilten(preset="fiss")], ids=repr)
def test_the_same_signs_and_moves_in_all_three(game, tmp_path, monkeypatch):
    signs = cut_ins = 0
    with LiveServer(tmp_path, make_bot=lambda level, seed: Forward(seed)) as server:
        for seed in range(8):
            played = game.deal(seed=seed)
            steps = in_the_arena(played)
            assert at_the_table(game.deal(seed=seed), server, monkeypatch) == steps
            assert in_the_terminal(game.deal(seed=seed), monkeypatch) == steps
            signs += sum(step.seen_by is not None for step in steps)
            cut_ins += sum(n < len(steps) and steps[n].seat != now.turn for n, now in played.positions())
    assert signs > 8 and cut_ins > 3
