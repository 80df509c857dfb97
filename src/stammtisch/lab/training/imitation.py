"""Learning to move as some bot does, which makes a stand-in that is fast enough to train beside."""

import random
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch.nn import functional

from stammtisch.bots import Bot, hooks
from stammtisch.bots.inputs import INPUT_WORDS
from stammtisch.bots.levels import Expert
from stammtisch.core import kernel
from stammtisch.core.bits import count, has, lowest
from stammtisch.core.game import Game
from stammtisch.core.jit import entry
from stammtisch.core.layout import NOBODY, States
from stammtisch.core.view import View
from stammtisch.lab.arena.referee import Player, play_deal
from stammtisch.lab.own_bots import make_bot
from stammtisch.lab.training.model import Model

ROUND = 4096  # decisions watched between two spells of learning
MINIBATCH = 512
REHEARSALS = 8  # how often a decision is learnt from, on average
MEMORY = 100 * ROUND
MUON_RATE, ADAM_RATE = 5e-3, 1e-3

# A lesson is a row of words: the observation, and then these.
CHOICES, ACTION = INPUT_WORDS, INPUT_WORDS + 1


@entry()
def write_lesson(states: States, move: int, lesson: Any) -> bool:
    """False if there is nothing to learn: the move was forced, or is not among the network's choices."""
    s = states[0]
    order, choices = hooks.suit_order(s, s.turn), kernel.choices(s)
    hooks.observe(s, s.turn, order, lesson)
    lesson[CHOICES] = hooks.renamed_moves(s, choices, order)
    lesson[ACTION] = lowest(hooks.renamed_moves(s, 1 << move, order))
    return count(choices) > 1 and has(choices, move) and kernel.claim(s, s.turn) == NOBODY


class Watched:
    def __init__(self, bot: Bot, lessons: list[Any]) -> None:
        self.bot, self.lessons = bot, lessons

    def choose(self, view: View) -> str:
        move, lesson = self.bot.choose(view), np.empty(ACTION + 1, np.int64)
        number = view.game.book.numbers.get(move)
        if number is not None and write_lesson(view.states, number, lesson):
            self.lessons.append(lesson)
        return move


class Imitator:
    """Watches the bot play matches against `expert`, and rehearses its latest decisions."""

    def __init__(self, model: Model, name: str, games: Sequence[Game], seed: int) -> None:
        self.model, self.name, self.games = model, name, games
        self.lots = random.Random(seed)
        self.lessons: list[Any] = []

    def round(self, progress: float) -> tuple[int, dict[str, float]]:
        known = len(self.lessons)
        while len(self.lessons) < known + ROUND:
            self._watch_a_match()
        watched = len(self.lessons) - known
        del self.lessons[:-MEMORY]
        for _ in range(REHEARSALS * ROUND // MINIBATCH):
            rows = np.array(self.lots.choices(self.lessons, k=MINIBATCH))
            lessons = torch.from_numpy(rows).to(self.model.device)
            logs = self.model(lessons[:, :CHOICES].contiguous(), lessons[:, CHOICES].contiguous()).logs
            miss = functional.nll_loss(logs, lessons[:, ACTION])
            self.model.descend(miss, MUON_RATE * (1 - progress), ADAM_RATE * (1 - progress))
        return watched, {"entropy": -(logs.exp() * logs).sum(1).mean().item()}

    def _watch_a_match(self) -> None:
        game, seed = self.lots.choice(self.games), self.lots.getrandbits(48)
        players = [
            Player("expert", Expert(seed + seat))
            if game.side_of(seat)
            else Player(self.name, Watched(make_bot(self.name, seed + seat), self.lessons))
            for seat in range(game.players)
        ]
        match = game.match(seed)
        while match.winner is None:
            play_deal(match.next_deal(), players, seed + len(match.deals))
