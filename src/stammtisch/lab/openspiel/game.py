"""A game as OpenSpiel describes it, with the options and the deal's setup as parameters."""

from itertools import pairwise
from typing import Any, ClassVar

import pyspiel

from stammtisch.core.game import Game
from stammtisch.core.sheet import Json
from stammtisch.lab.openspiel.dealing import Dealing
from stammtisch.lab.openspiel.observer import Observer
from stammtisch.lab.openspiel.state import SpielState

LAST_SEAT = -1  # as the dealer, whatever the number of players


def register(kind: type[Game]) -> None:
    # OpenSpiel lets go of the maker after Python has shut down, which only a class survives.
    pyspiel.register_game(_game_type(kind()), type(f"Spiel{kind.title}", (SpielGame,), {"kind": kind}))


def load(game: Game, *, dealer: int = LAST_SEAT, **setup: Any) -> Any:
    """The OpenSpiel game for one deal of ours: `load(Gilten(players=2), score=(9, 10))`."""
    return pyspiel.load_game(_name(game), _parameters(game, dealer, game.check_setup(**setup)))


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    kind: ClassVar[type[Game]]

    def __init__(self, parameters: Json) -> None:
        kind = self.kind
        given = _given(parameters, _defaults(kind()))
        game = kind(**{name: given[name] for name in ("preset", *kind.OPTIONS) if name in given})
        setup = game.check_setup(**_read_setup(game, parameters))
        dealer = parameters["dealer"]
        self.dealing = Dealing(
            game, game.players - 1 if dealer == LAST_SEAT else game.check_seat(dealer, "dealer"), setup
        )
        info = pyspiel.GameInfo(
            num_distinct_actions=len(game.moves),
            max_chance_outcomes=len(game.cards),
            num_players=game.players,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=2 * game.players / game.sides - game.players,
            max_game_length=self.dealing.longest,
        )
        super().__init__(_game_type(game), info, _parameters(game, dealer, setup))

    def new_initial_state(self) -> SpielState:
        return SpielState(self)

    def max_chance_nodes_in_history(self) -> int:
        return self.dealing.size

    def make_py_observer(self, kind: Any = None, parameters: Json | None = None) -> Observer:
        return Observer(self.dealing, kind, parameters)

    def __reduce__(self) -> tuple[Any, ...]:
        return _load_by_name, (str(self),)


def _load_by_name(name: str) -> Any:
    """Unpickling this imports the package, and so registers the games in a fresh process."""
    return pyspiel.load_game(name)


def _name(game: Game) -> str:
    return f"stammtisch_{game.name}"


def _game_type(game: Game) -> Any:
    kinds, players = pyspiel.GameType, game.OPTIONS["players"].values
    return pyspiel.GameType(
        short_name=_name(game),
        long_name=f"Stammtisch {game.title}",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM if game.sides == 2 else kinds.Utility.CONSTANT_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=max(players),
        min_num_players=min(players),
        provides_information_state_string=True,
        provides_information_state_tensor=True,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_defaults(type(game)()),
    )


def _defaults(standard: Game) -> Json:
    return _parameters(standard, LAST_SEAT, standard.check_setup()) | {"preset": "standard"}


def _parameters(game: Game, dealer: int, setup: Json) -> Json:
    """A parameter is a single value, so a score becomes `score_0` and `score_1`."""
    parameters = game.options | {"dealer": dealer}
    for name, value in setup.items():
        by_side = isinstance(value, tuple)
        parameters |= {f"{name}_{side}": one for side, one in enumerate(value)} if by_side else {name: value}
    return parameters


def _read_setup(game: Game, parameters: Json) -> Json:
    return {
        name: parameters[name]
        if name in parameters
        else [parameters[f"{name}_{side}"] for side in range(game.sides)]
        for name in game.SETUP
    }


def _given(parameters: Json, defaults: Json) -> Json:
    """The caller's parameters without the defaults, which must not override a preset.

    OpenSpiel lists the former in alphabetical order, and then starts again with the latter.
    """
    restart = next((place for place, (a, b) in enumerate(pairwise(parameters), 1) if b < a), 0)
    return {
        name: value
        for place, (name, value) in enumerate(parameters.items())
        if place < restart or value != defaults[name]
    }
