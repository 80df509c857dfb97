"""A match between one person and bots."""

import time
from collections import Counter
from collections.abc import Mapping

import typer

from stammtisch.bots import Bot
from stammtisch.cli.terminal.person import SEAT, Person
from stammtisch.core.deal import Deal
from stammtisch.core.match import derive_seed
from stammtisch.core.referee import Referee, answers_first, seeded_catches
from stammtisch.lab.bot_failure import keeping_the_deal


class Sitting:
    def __init__(self, person: Person, bots: Mapping[int, Bot], seed: int, pause: float) -> None:
        self.person, self.bots, self.seed, self.pause = person, bots, seed, pause
        self.match, self.words = person.match, person.words
        self._told_of_cutting_in = False

    def play_match(self) -> None:
        match, words = self.match, self.words
        while (winner := match.winner) is None:
            deal = match.deal if match.deal and match.deal.result is None else self._next_deal()
            typer.echo(words.heading(len(match.deals)))
            with keeping_the_deal(deal):
                self._play_deal(deal, derive_seed(self.seed, len(match.deals), "signs"))
            typer.echo("\n".join([*words.account(match.account()), "", *words.sheet(match.sheet)]))
        typer.secho(words.match_over(winner), bold=True)

    def _next_deal(self) -> Deal:
        match, game = self.match, self.match.game
        if game.can_knock and game.cutter(match.next_dealer) == SEAT:
            return match.next_deal(knock=self.person.knocks())
        if match.deals:
            self.person.ask(self.words.say("terminal.ask.deal"))
        return match.next_deal()

    def _play_deal(self, deal: Deal, seed: int) -> None:
        told, hand = len(deal.steps), deal.view(SEAT).hand
        self._tell(deal.events(SEAT), [])
        while (turn := deal.turn) is not None:
            self._step(deal, turn, seed)
            kept = Counter(hand) - Counter(step.move for step in deal.steps[told:] if step.seat == SEAT)
            hand = deal.view(SEAT).hand
            self._tell(deal.events(SEAT, told)[not told :], list(Counter(hand) - kept))
            told = len(deal.steps)

    def _step(self, deal: Deal, turn: int, seed: int) -> None:
        """Let somebody sign or move. The person answers a bet before a partner does."""
        referee, words, mine = Referee(self.bots, seeded_catches(seed)), self.words, deal.legal_moves(SEAT)
        if referee.give_signs(deal) or referee.let_cut_in(deal):
            return
        may_answer = answers_first(deal, self.bots) == SEAT
        if turn == SEAT:
            question = words.say("terminal.ask.move")
        elif may_answer:
            question = words.say("terminal.ask.answer")
        else:
            question = words.say("terminal.ask.cut_in", name=words.seat(turn))
        if turn == SEAT or may_answer or (mine and self.person.waits):
            if self.person.act(deal, question, seed):
                return
        else:
            if mine and not self._told_of_cutting_in:
                typer.secho(words.say("terminal.cut_in"), dim=True)
                self._told_of_cutting_in = True
            time.sleep(self.pause)
        referee.let_choose(deal, handed_over=may_answer)

    def _tell(self, events: list[dict[str, object]], new_cards: list[str]) -> None:
        for event in events:
            if event["type"] == "drew" and new_cards:
                typer.echo(self.words.say("terminal.draws", seat=SEAT, card=new_cards[0]))
            else:
                typer.echo("\n".join(self.words.event(event)))
