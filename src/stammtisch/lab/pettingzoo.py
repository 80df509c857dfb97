"""The games as PettingZoo environments: `env(Gaigel(players=2))` or `env("gilten", preset="fiss")`."""

from typing import Any

import numpy as np

from stammtisch.bots.inputs import INPUTS
from stammtisch.core.checks import seed_or_random, whole_number
from stammtisch.core.deal import Deal
from stammtisch.core.game import Game
from stammtisch.core.layout import NOBODY
from stammtisch.core.sheet import Json
from stammtisch.core.view import View
from stammtisch.games import make_game
from stammtisch.lab.episode import Episode
from stammtisch.lab.extras import require

require("pettingzoo", "pettingzoo")

from gymnasium import spaces  # noqa: E402
from pettingzoo import AECEnv  # noqa: E402

RENDER_MODES = ("ansi", "human")


def env(game: Game | str, render_mode: str | None = None, **options: Any) -> "Environment":
    """An AEC environment for a game, or for a game's name with options."""
    if isinstance(game, Game) and options:
        raise ValueError(f"give options to the game itself: {game.title}({next(iter(options))}=...)")
    return Environment(game if isinstance(game, Game) else make_game(game, **options), render_mode)


class Environment(AECEnv):  # type: ignore[misc]
    """An episode lasts until a side has won: one deal of Gaigel, or a match of Gilten."""

    def __init__(self, game: Game, render_mode: str | None = None) -> None:
        super().__init__()
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError(f"render_mode must be one of {', '.join(RENDER_MODES)}, not {render_mode!r}")
        self.game, self.render_mode = game, render_mode
        self.metadata = {
            "name": f"stammtisch_{game.name}_v0",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(game.players)]
        self.agents: list[str] = []
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._actions = np.arange(len(game.moves))
        shapes = {"observation": (INPUTS,), "action_mask": (len(game.moves),)}
        self.action_spaces = {agent: spaces.Discrete(len(game.moves)) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict({part: spaces.Box(0, 1, shape, np.int8) for part, shape in shapes.items()})
            for agent in self._seats
        }
        self._lots = np.random.default_rng()
        self._episode: Episode | None = None

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Json | None = None) -> None:
        if seed is not None:
            self._lots = np.random.default_rng(seed_or_random(seed))
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, Json] = {agent: {} for agent in self.agents}
        self._sheet = self.game.sheet()
        self._deal_anew(int(self._lots.integers(self.game.players)))
        while self.episode.turn == NOBODY:  # won as dealt, with nothing to decide
            self._deal_anew(self.episode.dealer)
        self._show_turn()

    def step(self, action: Any) -> None:
        """An action outside the mask raises, naming the rule, and changes nothing."""
        episode = self.episode
        if episode.turn == NOBODY:
            self._was_dead_step(action)
            return
        action = action[()] if isinstance(action, np.ndarray) else action
        episode.play(whole_number("action", action, 0, len(self._actions) - 1))
        while self.episode.turn == NOBODY and not self._settle():
            self._deal_anew((self.episode.dealer + 1) % self.game.players)
        self._show_turn()

    def observe(self, agent: str) -> Json:
        episode, seat = self.episode, self._seats[agent]
        choices = episode.choices if seat == episode.turn else 0
        return {
            "observation": episode.features(seat).view(np.int8),
            "action_mask": (choices >> self._actions & 1).astype(np.int8),
        }

    def view(self, agent: str) -> View:
        """What an agent knows, as a bot's `choose` takes it."""
        return self.episode.view(self._seats[agent])

    def to_deal(self) -> Deal:
        """A copy of the present deal, with all cards."""
        return self.episode.to_deal()

    def render(self) -> str | None:
        if self.render_mode is None:
            raise ValueError(f"to render, make the environment with render_mode={RENDER_MODES[0]!r}")
        if self.render_mode == "ansi":
            return repr(self.to_deal())
        print(self.to_deal())
        return None

    def close(self) -> None:
        """There is nothing to release."""

    @property
    def episode(self) -> Episode:
        if self._episode is None:
            raise RuntimeError("call reset() first")
        return self._episode

    def _deal_anew(self, dealer: int) -> None:
        deck = self._lots.permutation(self.game.pack.in_order)
        self._episode = Episode(self.game, deck, dealer, self._sheet.next_setup())

    def _settle(self) -> bool:
        """Score a finished deal, and say whether the episode ends with it."""
        result = self.game.result(self.game.layout.unpack(self.episode.trace[-1]))
        self._sheet.add(result)
        if result.winner is None:  # type: ignore[attr-defined]
            return False
        self.rewards = dict(zip(self.agents, self.episode.rewards(), strict=True))
        self.terminations = dict.fromkeys(self.agents, True)
        self._accumulate_rewards()
        return True

    def _show_turn(self) -> None:
        self.agent_selection = self.possible_agents[max(self.episode.turn, 0)]
        if self.render_mode == "human":
            self.render()
