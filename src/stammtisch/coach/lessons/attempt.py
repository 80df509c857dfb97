"""One learner's way through a lesson, played on the engine."""

from collections import Counter
from itertools import islice

from stammtisch.coach.lessons.course import Course, Lesson, SetDeal, Step, spell
from stammtisch.core.deal import SIGN
from stammtisch.core.errors import IllegalMove, InvalidMove
from stammtisch.core.game import Game
from stammtisch.core.sheet import Json, Sheet
from stammtisch.games import GAMES
from stammtisch.locale import Speaker

LEARNER = 0
NEXT = "next"  # the answer to a step that is only read


class Attempt:
    def __init__(self, course: Course, lesson: Lesson) -> None:
        self._course = course
        self._steps = [(set_deal, step) for set_deal in lesson.deals for step in set_deal.steps]
        self._number = 0
        self._seen: int | None = None  # moves of this deal before the latest step; None in its first step
        self._lay_out()

    @property
    def step(self) -> Step:
        return self._steps[self._number][1]

    @property
    def finished(self) -> bool:
        return self._number == len(self._steps) - 1

    @property
    def right_moves(self) -> tuple[str, ...]:
        return () if self.finished else self.step.right or (NEXT,)

    def objection(self, move: str, language: str) -> str | None:
        """Why the move is not the answer to this step, or None if it is."""
        speaker = Speaker(language, self.deal.game.pattern)
        if move in self.right_moves:
            return None
        if not self.step.right:
            return speaker.text("learn.only_read")
        for mistake in self.step.wrong:
            if move in mistake.moves:
                return spell(mistake.text, speaker)
        try:
            self.deal.check(move, LEARNER)
        except (IllegalMove, InvalidMove) as refusal:
            return speaker.text(refusal.key, **refusal.arguments)
        return speaker.text("learn.not_the_task")

    def advance(self, move: str) -> None:
        """Make one of the right moves, and the others' replies."""
        if move not in self.right_moves:
            raise ValueError(f"{move!r} is not among this step's right moves, {self.right_moves}")
        set_deal, step = self._steps[self._number]
        self._seen = len(self.deal.steps)
        if step.right:
            self.deal.play(move, LEARNER)
        for seat, reply in step.then:
            if reply.startswith(SIGN):
                self.deal.sign(reply.removeprefix(SIGN), seat)
            else:
                self.deal.play(reply, seat)
        self._number += 1
        if self._steps[self._number][0] is not set_deal:
            self._lay_out()

    def sheet(self) -> Sheet:
        """The score of the lesson's match, with this deal on it once it is over."""
        sheet = _earlier_sheet(self.deal.game, self._steps[self._number][0])
        if self.deal.result is not None:
            sheet.add(self.deal.result)
        return sheet

    def to_dict(self, language: str) -> Json:
        """The present step, and the events that led to it from the step before."""
        step, deal, sheet = self.step, self.deal, self.sheet()
        speaker, view = Speaker(language, deal.game.pattern), deal.view(LEARNER)
        seen, controls = view.to_dict(count=not deal.game.players_count), view.guide().to_dict()["controls"]
        return {
            "title": spell(step.title, speaker),
            "text": spell(step.text, speaker),
            "task": bool(step.right),
            "finished": self.finished,
            "highlight": step.right[0] if step.point else None,
            "view": seen if step.right else seen | {"legal": []},
            # A lesson's text says what is missing, and only for the moves that it is about.
            "controls": [
                one for one in controls if one.get("slot") == "figure" or (one["legal"] and step.right)
            ],
            "account": deal.result and deal.account(sheet).to_dict(),
            "events": self._events(),
            "names": self._course.names[: deal.game.players],
            "sheet": sheet.to_dict(),
            "show": step.show,
            "hands": deal.hands() if "hands" in step.show else None,
            "ranks": list(self._course.ranks.items()) if "pack" in step.show else None,
        }

    def _events(self) -> list[Json]:
        if self._seen is None:
            return self.deal.at(0).events(LEARNER)
        news = self.deal.events(LEARNER, self._seen)
        return [event for event in news if event["type"] != "dealt"]  # which the first step has shown

    def _lay_out(self) -> None:
        self._seen = None
        course, set_deal = self._course, self._steps[self._number][0]
        game = GAMES[course.game](**course.options | set_deal.options, players=len(set_deal.hands))
        setup = _earlier_sheet(game, set_deal).next_setup()
        self.deal = game.deal(deck=_stacked(game, set_deal, course.packets), dealer=set_deal.dealer, **setup)
        for seat, move in set_deal.before:
            self.deal.play(move, seat)


def _earlier_sheet(game: Game, set_deal: SetDeal) -> Sheet:
    sheet = game.sheet()
    for result in set_deal.earlier:
        sheet.add(game.read_result(result))
    return sheet


def _stacked(game: Game, set_deal: SetDeal, packets: tuple[int, ...]) -> list[str]:
    """The deck that deals these hands, with the cards that the lesson does not name at the bottom."""
    first = set_deal.dealer + 1
    hands = [iter(hand) for hand in set_deal.hands[first:] + set_deal.hands[:first]]
    deck: list[str] = []
    for packet in packets:
        deck += [card for hand in hands for card in islice(hand, packet)] if packet else [set_deal.turn_up]
    deck += set_deal.stock
    return deck + list((Counter(game.pack.spell(game.pack.in_order)) - Counter(deck)).elements())
