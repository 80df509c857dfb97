"""Cards, events and scores in words, for a player or for someone who reads a record."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Protocol

import typer

from stammtisch.cli.terminal import gaigel, gilten
from stammtisch.core.account import Account
from stammtisch.core.game import Game
from stammtisch.core.sheet import Json, Sheet
from stammtisch.games.by_game import ByGame
from stammtisch.locale import Phrase, Speaker, catalog, text

SUIT_COLOURS = {"E": "yellow", "L": "green", "H": "red", "S": "cyan"}
SLATE_SHAPES = {(1, 0): "|", (2, 0): "V", (2, 1): "\\"}  # by a mark's size and how much of it is wiped


class GameWords(Protocol):
    def status(self, words: "Words", seen: Json) -> Iterator[str]: ...

    def details(self, words: "Words", event: Json) -> Json: ...


GAME_WORDS = ByGame[GameWords](gaigel=gaigel, gilten=gilten)


class Words:
    def __init__(self, game: Game, language: str, you: int | None = None) -> None:
        self.game, self.language, self.you = game, language, you
        self.texts = catalog(language)
        self.own = GAME_WORDS[game.name]
        names = [self._name(seat) for seat in range(game.players)]
        self.speaker = Speaker(language, game.pattern, names, game.sides, you)

    def say(self, key: str, /, **arguments: object) -> str:
        return self.speaker.text(key, **arguments)

    def seat(self, seat: int) -> str:
        return self.speaker.names[seat]

    def _name(self, seat: int) -> str:
        if seat == self.you:
            return text("table.you", self.language)
        partner = self.you is not None and seat in self.game.partners(self.you)
        return text("terminal.partner" if partner else "terminal.seat", self.language, seat=seat)

    def side(self, side: int) -> str:
        game = self.game
        if not game.partners(side):
            return self.seat(side)
        if self.you is not None and game.side_of(self.you) == side:
            return self.say("table.we")
        if self.you is not None and game.sides == 2:
            return self.say("table.they")
        return self.say("terminal.seats", seats="+".join(map(str, [side, *game.partners(side)])))

    def by_side(self, values: Iterable[object]) -> str:
        return ", ".join(f"{value} [{self.side(side)}]" for side, value in enumerate(values))

    def card(self, card: str | None) -> str:
        if card is None:
            return self.say("table.face_down")
        return typer.style(self.say("card", suit=card[0], rank=card[1]), fg=SUIT_COLOURS[card[0]])

    def cards(self, cards: Iterable[str]) -> str:
        return ", ".join(map(self.card, cards))

    def played(self, cards: Sequence[Json]) -> str:
        return ", ".join(f"{self.card(one['card'])} [{self.seat(one['seat'])}]" for one in cards)

    def hands(self, hands: Sequence[Sequence[str]]) -> list[str]:
        return [f"  {self.seat(seat)}: {self.cards(hand)}" for seat, hand in enumerate(hands)]

    def heading(self, number: int) -> str:
        return "\n" + typer.style(f"== {self.say('terminal.deal', number=number)} ==", bold=True)

    def sign(self, name: str) -> str:
        return self.say(f"sign.{self.game.name}.{name}")

    def event(self, event: Json) -> Iterator[str]:
        kind, fields = event["type"], dict(event)
        if kind == "deal_over":
            yield self.say("table.deal_over") + (":" if "hands" in event else ".")
            yield from self.hands(event.get("hands", ()))
            return
        if kind == "dealt":
            fields = {"seat": event["dealer"], "card": event["turn_up"]}
            if event.get("knock"):
                yield self.say("event.knocked", seat=self.game.cutter(event["dealer"]))
        elif kind == "played" and event["card"] is None:
            kind, fields = "played_down", {"seat": event["seat"]}
        elif kind == "signed":
            fields["claim"] = Phrase(**event["claim"])
        if "cards" in fields:
            fields["cards"] = self.played(event["cards"])
        fields |= self.own.details(self, event)
        key = f"event.{kind}" if f"event.{kind}" in self.texts else f"{self.game.name}.event.{kind}"
        yield self.say(key, **fields)

    def account(self, account: Account) -> Iterator[str]:
        yield "\n" + typer.style(self.speaker.say(account.title), bold=True)
        yield from (f"  {line}" for line in map(self.speaker.say, account))

    def sheet(self, sheet: Sheet) -> Iterator[str]:
        written = sheet.to_dict()
        if "lines" in written:
            yield self.say(f"chalk.phase.{written['phase']}", **written)
            scores = [
                " ".join(SLATE_SHAPES.get((mark["mark"], mark["wiped"]), "") for mark in line).strip()
                or self.say("terminal.clean")
                for line in written["lines"]
            ]
        else:
            yield self.say("chalk.target", **written)
            scores = [str(total) for total in written["totals"]]
        for side, score in enumerate(scores):
            short = sheet.winner is None and written.get("gestrichen", [False] * len(scores))[side]
            level = written.get("phase") == "decider" and side in written["leaders"]
            note = self.say("chalk.gestrichen") if short else self.say("chalk.level") if level else ""
            yield f"  {self.side(side)}: {score}" + (f" ({note})" if note else "")

    def match_over(self, winner: int) -> str:
        if self.you is not None and self.game.side_of(self.you) == winner:
            return self.say("terminal.match_won")
        return self.say("terminal.match_over", name=self.side(winner))
