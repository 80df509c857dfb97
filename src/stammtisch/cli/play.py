"""`stammtisch play GAME`"""

import shlex
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from stammtisch.cli.common import fail
from stammtisch.cli.games import GameName, Players, Preset, Rules, read_rules
from stammtisch.cli.records import Language, read_record

if TYPE_CHECKING:
    from stammtisch.cli.terminal.sitting import Sitting
    from stammtisch.core.game import Game
    from stammtisch.core.match import Match

PAUSE_SECONDS = 0.6  # before a bot's move, so that a person can follow


def play(
    game: GameName,
    players: Players = None,
    preset: Preset = None,
    rules: Rules = None,
    bot: Annotated[
        str | None,
        typer.Option("--bot", metavar="BOT", help="A level or your own module:Name [default: regular]"),
    ] = None,
    partner: Annotated[str | None, typer.Option(metavar="BOT", help="Another bot for your side")] = None,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same cards")] = None,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Keep the record in a new file")] = None,
    resume: Annotated[Path | None, typer.Option(metavar="FILE", help="Go on with a saved match")] = None,
    wait: Annotated[bool, typer.Option("--wait", help="Stop whenever you could move out of turn")] = False,
    count: Annotated[bool, typer.Option("--count", help="Show the Augen where players count them")] = False,
    language: Language = "en",
) -> None:
    """Play a match against bots in the terminal."""
    from stammtisch.bots import DEFAULT_LEVEL
    from stammtisch.cli.terminal.keeper import Keeper
    from stammtisch.cli.terminal.person import SEAT, Person
    from stammtisch.cli.terminal.sitting import Sitting
    from stammtisch.cli.terminal.words import Words
    from stammtisch.core.checks import seed_or_random
    from stammtisch.core.match import derive_seed
    from stammtisch.lab.bot_failure import BotFailure
    from stammtisch.lab.own_bots import make_bot

    try:
        kind, options = read_rules(game, players, preset, rules)
        match = (
            _resumed(resume, kind, options)
            if resume
            else kind(**{"preset": kind.first_preset} | options).match(seed)
        )
        partners, lot = match.game.partners(SEAT), seed_or_random(seed)
        if partner and not partners:
            raise ValueError(f"{match.game!r} has no partners")
        names = dict.fromkeys(range(1, match.game.players), bot or DEFAULT_LEVEL)
        names |= dict.fromkeys(partners, partner) if partner else {}
        bots = {seat: make_bot(name, derive_seed(lot, seat)) for seat, name in names.items()}
        words = Words(match.game, language, SEAT)
        keeper = Keeper(match, words, resume)
        if save:
            keeper.begin(save)
        typer.echo(
            words.say(
                "terminal.welcome", game=repr(match.game), bots=" + ".join(dict.fromkeys(names.values()))
            )
        )
        pause = PAUSE_SECONDS if sys.stdin.isatty() else 0
        _sit_down(Sitting(Person(match, words, keeper, wait, count), bots, lot, pause))
    except BotFailure as failure:
        fail(failure.report())
    except ValueError as error:
        fail(error)


def _resumed(file: Path, kind: type["Game"], options: dict[str, Any]) -> "Match":
    from stammtisch.core.match import Match

    played = read_record(file)
    if not isinstance(played.game, kind):
        raise ValueError(f"{file} is a record of {played.game.title}, not of {kind.title}")
    if options:
        raise ValueError(f"a resumed match keeps its rules: {played.game!r}")
    return played if isinstance(played, Match) else played.game.match_from(played)


def _sit_down(sitting: "Sitting") -> None:
    words, keeper = sitting.words, sitting.person.keeper
    try:
        sitting.play_match()
    except (EOFError, KeyboardInterrupt):
        typer.echo("\n" + words.say("terminal.left"))
    finally:
        keeper.update()
    if keeper.file and sitting.match.winner is None:
        command = ["stammtisch", "play", words.game.name, "--resume", str(keeper.file)]
        typer.echo(words.say("terminal.resume", command=shlex.join(command)))
    elif keeper.file:
        typer.echo(
            words.say("terminal.replay", command=shlex.join(["stammtisch", "replay", str(keeper.file)]))
        )
