"""Asks the person at the keyboard, and carries out the commands that are no moves."""

from pathlib import Path

import typer

from stammtisch.cli.terminal import typed
from stammtisch.cli.terminal.keeper import Keeper
from stammtisch.cli.terminal.menu import Menu, NotUnderstood
from stammtisch.cli.terminal.words import Words
from stammtisch.core.deal import Deal
from stammtisch.core.errors import CodedError
from stammtisch.core.match import Match
from stammtisch.core.referee import give_sign, seeded_catches
from stammtisch.locale import LANGUAGES, text

SEAT = 0
COMMANDS = {
    "help": ("help", "hilfe", "?"),
    "quit": ("quit", "q", "exit", "ende"),
    "wait": ("wait", "warten"),
    "sign": ("sign", "signs", "zeichen"),
    "score": ("score", "stand"),
    "save": ("save", "speichern"),
}
YES, KNOCK = ("y", "yes", "j", "ja"), ("k", "knock", "klopfen")
CUT = ("c", "cut", "abheben")


class Person:
    """Leaving raises EOFError, as the end of input does."""

    def __init__(self, match: Match, words: Words, keeper: Keeper, waits: bool, count: bool) -> None:
        self.match, self.words, self.keeper = match, words, keeper
        self.waits = waits  # wants to be asked for every move out of turn
        self.count = count or not match.game.players_count

    def knocks(self) -> bool:
        while (answer := self.ask(self.words.say("terminal.ask.knock")).lower()) not in KNOCK:
            if not answer or answer.isdecimal() or answer in CUT:
                return False
        return True

    def act(self, deal: Deal, question: str, seed: int) -> bool:
        """Make a move or give a sign. False if the person, being out of turn, lets play go on."""
        menu, steps = Menu(self.words, deal.view(SEAT), self.count), len(deal.steps)
        position = "\n".join(["", *(f"  {line}" for line in menu.lines())])
        typer.echo(position)
        while len(deal.steps) == steps:
            line = self.ask(question, seed)
            if line:
                self._try_move(deal, menu, line)
            elif len(deal.steps) == steps:
                if deal.turn != SEAT:
                    return False
                typer.echo(position)
        return True

    def ask(self, question: str, seed: int = 0) -> str:
        """The next line that is no command. A sign that was given ends the question like an empty line."""
        while True:
            line = self._read(question)
            word, _, rest = line.partition(" ")
            match next((name for name, forms in COMMANDS.items() if word.lower() in forms), None):
                case None:
                    return line
                case "quit":
                    raise EOFError
                case "help":
                    typer.echo(self.words.say("terminal.help"))
                case "wait":
                    self.waits = not self.waits
                    typer.echo(
                        self.words.say("terminal.waiting.on" if self.waits else "terminal.waiting.off")
                    )
                case "score":
                    typer.echo("\n".join(self.words.sheet(self.match.sheet)))
                case "save":
                    self._save(rest.strip().strip("\"'"))
                case "sign" if self._sign(rest, seed):
                    return ""

    def _read(self, question: str) -> str:
        self.keeper.update()
        try:
            return input(f"{question}> ").strip()
        except UnicodeDecodeError:
            return "\ufffd"

    def _try_move(self, deal: Deal, menu: Menu, line: str) -> None:
        try:
            move = menu.read(line)
            deal.check(move, SEAT)
        except NotUnderstood as trouble:
            typer.echo(trouble)
        except CodedError as refusal:
            typer.echo(self.words.say(refusal.key, **refusal.arguments))
        else:
            warning = menu.warning(move)
            if not warning or self._read(self.words.say("terminal.ask.sure", warning=warning)).lower() in YES:
                deal.play(move, SEAT)

    def _sign(self, line: str, seed: int) -> bool:
        words, deal, game = self.words, self.match.deal, self.match.game
        if not game.signs or deal is None or deal.turn is None:
            typer.echo(words.say("illegal.deal_over" if game.signs else "illegal.no_partner"))
            return False
        keys = {sign: f"sign.{game.name}.{sign}" for sign in game.signs}
        names = {
            sign: " ".join([sign, words.say(f"{key}.gesture"), *(text(key, one) for one in LANGUAGES)])
            for sign, key in keys.items()
        }
        meant = typed.matching(line, names)
        if len(meant) != 1:
            typer.echo(words.say("terminal.signs", choices=", ".join(map(words.sign, meant or game.signs))))
            return False
        try:
            give_sign(deal, SEAT, meant[0], seeded_catches(seed))
        except CodedError as refusal:
            typer.echo(words.say(refusal.key, **refusal.arguments))
            return False
        return True

    def _save(self, name: str) -> None:
        file = Path(name) if name else self.keeper.file
        try:
            if file is None:
                raise ValueError(self.words.say("terminal.which_file"))
            self.keeper.begin(file)
            typer.echo(self.words.say("terminal.saved", file=file))
        except ValueError as trouble:
            typer.echo(trouble)
