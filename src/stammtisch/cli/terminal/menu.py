"""The position as a player sees it, with numbered moves, and which of them a line of input means."""

from collections.abc import Iterator

import typer

from stammtisch.cli.terminal import typed
from stammtisch.cli.terminal.words import Words
from stammtisch.coach.lore import name_of
from stammtisch.core.view import View
from stammtisch.locale import LANGUAGES


class NotUnderstood(Exception):
    """Its text tells the player what to type."""


class Menu:
    def __init__(self, words: Words, view: View, count: bool) -> None:
        seen = view.to_dict(count)
        self.words, self.seen, self.game = words, seen, words.game
        self.prompt, controls = view.guide()
        self.controls = {control.move: control for control in reversed(controls)}
        self.cards = [card for card in dict.fromkeys(seen["hand"]) if card in seen["legal"]]
        self.moves: list[str] = self.cards + [move for move in seen["legal"] if move not in self.cards]

    def lines(self) -> Iterator[str]:
        words, seen = self.words, self.seen
        yield words.say("terminal.trump", suit=seen["trump"])
        yield from words.own.status(words, seen)
        if seen["trick"]:
            yield words.say("terminal.trick", cards=words.played(seen["trick"]))
        hand = [
            f"{self._number(card)} {words.card(card)}" if card in self.cards else words.card(card)
            for card in seen["hand"]
        ]
        if hand:
            yield f"{words.say('table.hand')}: {', '.join(hand)}"
        for move in self.moves[len(self.cards) :]:
            yield f"{self._number(move)} {self._name(move)}: {words.speaker.say(self.controls[move].hint)}"
        if self.prompt.detail:
            yield words.speaker.say(self.prompt.detail)

    def warning(self, move: str) -> str | None:
        question = self.controls[move].question if move in self.controls else None
        return self.words.speaker.say(question.text) if question else None

    def read(self, line: str) -> str:
        """The move meant, even an illegal one, so that the rules can say what is wrong with it."""
        words, tokens = self.words, typed.split(line)
        if len(tokens) == 1 and tokens[0].isdecimal():
            if len(tokens[0]) > 2 or not 1 <= int(tokens[0]) <= len(self.moves):
                raise NotUnderstood(words.say("terminal.no_number", last=len(self.moves)))
            return self.moves[int(tokens[0]) - 1]
        if move := typed.spelled_out(line, self.game.moves, self.game.cards):
            return move
        for moves in self.moves, self.seen["hand"], self.game.moves:
            meant = typed.matching(line, {move: self._words_for(move) for move in moves})
            if len(meant) == 1:
                return meant[0]
            if meant and moves is self.moves:
                choices = ", ".join(f"{self._number(move)} {self._name(move)}" for move in meant)
                raise NotUnderstood(words.say("terminal.which", choices=choices))
        raise NotUnderstood(words.say("terminal.not_now" if meant else "terminal.unknown", typed=line[:40]))

    def _number(self, move: str) -> str:
        return typer.style(f"({self.moves.index(move) + 1})", bold=True)

    def _name(self, move: str) -> str:
        words = self.words
        return words.card(move) if move in self.game.cards else words.speaker.say(self.controls[move].label)

    def _words_for(self, move: str) -> str:
        if move in self.game.cards:
            return typed.card_words(move)
        labels = [name_of(self.game, move), *([self.controls[move].label] if move in self.controls else [])]
        names = [label.text(language) for label in labels for language in LANGUAGES]
        return " ".join([move, *names, typed.card_words(filter(str.isupper, move))])
