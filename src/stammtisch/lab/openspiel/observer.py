"""A seat's observation, and its information state, as a string and as a tensor."""

import math
from typing import Any

import numpy as np
import pyspiel

from stammtisch.bots.inputs import INPUTS
from stammtisch.core.sheet import Json
from stammtisch.lab.episode import Episode
from stammtisch.lab.openspiel.course import Course
from stammtisch.lab.openspiel.dealing import Dealing


class Observer:
    def __init__(self, dealing: Dealing, kind: Any, parameters: Json | None) -> None:
        if isinstance(kind, dict):  # OpenSpiel leaves the kind out when it wants the usual one
            kind, parameters = None, kind
        own_cards = kind is None or kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        if parameters or not own_cards or not (kind is None or kind.public_info):
            raise ValueError(
                "an observer takes no parameters, and shows what is public with one seat's cards"
            )
        self.recalls = kind is not None and kind.perfect_recall
        game, cards = dealing.game, len(dealing.game.cards)
        shapes: dict[str, tuple[int, ...]] = {"features": (INPUTS,)}
        if self.recalls:
            shapes |= {"seat": (game.players,), "dealt": (cards,), "turn_up": (cards,)}
            shapes |= {"movers": (dealing.longest, game.players), "moves": (dealing.longest, len(game.moves))}
            if dealing.own_ways.MOVES_SHOW_CARDS:
                shapes["seen"] = dealing.longest, cards
        sizes = [math.prod(shape) for shape in shapes.values()]
        self.tensor = np.zeros(sum(sizes), np.float32)
        parts = np.split(self.tensor, np.cumsum(sizes)[:-1])
        self.dict = {name: part.reshape(shapes[name]) for name, part in zip(shapes, parts, strict=True)}

    def set_from(self, state: Any, player: int) -> None:
        course: Course = state.course
        seat = course.dealing.game.check_seat(player, "player")
        self.tensor.fill(0)
        if course.episode is not None:
            self.dict["features"][:] = course.episode.features(seat)
            if self.recalls:
                self._write_past(course, course.episode, seat)

    def string_from(self, state: Any, player: int) -> str:
        course: Course = state.course
        recalled = self.recalls or course.episode is None
        return str(state.information_state_string(player)) if recalled else repr(state.view(player))

    def _write_past(self, course: Course, episode: Episode, viewer: int) -> None:
        parts, numbers = self.dict, episode.game.pack.numbers
        hand, turn_up = course.hand_as_dealt(episode, viewer)
        parts["seat"][viewer] = parts["turn_up"][numbers[turn_up]] = 1
        for card in hand:
            parts["dealt"][numbers[card]] += 1
        for row, (seat, move, cards) in enumerate(course.sightings(episode, viewer)):
            parts["movers"][row, seat] = 1
            if move >= 0:
                parts["moves"][row, move] = 1
            for number in cards:
                parts["seen"][row, number] += 1
