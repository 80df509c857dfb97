"""A deal as an OpenSpiel state. Chance picks the deck card by card, and then the seats move."""

import random
from collections.abc import Callable
from contextlib import suppress
from itertools import compress, count
from typing import Any

import pyspiel

from stammtisch.core.deal import Deal
from stammtisch.core.view import View
from stammtisch.lab.episode import Episode
from stammtisch.lab.openspiel.course import CHANCE, TERMINAL, Course


class SpielState(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: Any) -> None:
        super().__init__(game)
        self.course = Course(game.dealing)

    def view(self, player: int) -> View:
        """What a seat knows, as a bot's `choose` takes it."""
        return self._episode().view(self._seat(player))

    def to_deal(self) -> Deal:
        """The same position as a `Deal`, which can be saved."""
        return self._episode().to_deal()

    def current_player(self) -> int:
        return self.course.player

    def is_terminal(self) -> bool:
        return self.course.player == TERMINAL

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return self.course.chances() if self.course.player == CHANCE else []

    def returns(self) -> list[float]:
        course = self.course
        return self._episode().rewards() if course.player == TERMINAL else [0.0] * course.dealing.game.players

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "SpielState":
        """A state with a history of its own, drawn from what the seat knows alone. An end stays as it is."""
        course, seat, lots = self.course, self._seat(player), random.Random(int(sampler() * 2**53))
        if course.player == TERMINAL:
            return self._after(self.history())
        if course.episode is None:
            return self._after(lots.sample(course.dealing.game.pack.in_order.tolist(), len(course.deck)))
        worlds, recalled = course.worlds(course.episode, seat), course.recall(seat)
        while True:
            actions = worlds.propose(lots)
            with suppress(ValueError):
                state = self._after(actions)
                if state.course.player == course.player and state.course.recall(seat) == recalled:
                    return state

    def _legal_actions(self, player: int) -> list[int]:
        return self._episode().actions()

    def _apply_action(self, action: int) -> None:
        self.course.apply(action)

    def _action_to_string(self, player: int, action: int) -> str:
        name = self.course.dealing.game.moves[action]
        return f"deck:{name}" if player == CHANCE else name

    def __str__(self) -> str:
        course = self.course
        deck = "deck " + " ".join(course.dealing.game.pack.spell(course.deck))
        if course.episode is None:
            return deck
        deal = course.episode.to_deal()
        return "\n".join([deck, "moves " + " ".join(f"{step.seat}:{step.move}" for step in deal.steps)])

    # OpenSpiel has these too, but its own go to C++ and back, which a search in Python feels.

    def is_chance_node(self) -> bool:
        return self.course.player == CHANCE

    def legal_actions(self, player: int | None = None) -> list[int]:
        course = self.course
        if course.episode is None:
            return list(compress(count(), course.left)) if player in (None, CHANCE) else []
        return course.episode.actions() if player is None or player == course.player else []

    def information_state_string(self, player: int | None = None) -> str:
        return self.course.recall(self._seat(self.course.player if player is None else player))

    def _after(self, actions: list[int]) -> "SpielState":
        state = SpielState(self.get_game())
        for action in actions:
            state.apply_action(action)
        return state

    def _seat(self, player: int) -> int:
        return self.course.dealing.game.check_seat(player, "player")

    def _episode(self) -> Episode:
        if self.course.episode is None:
            raise ValueError("the cards are not dealt yet: chance is to move")
        return self.course.episode
