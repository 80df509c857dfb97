"""Gilten's prompts and controls, from the moves that are legal."""

from typing import NamedTuple

from stammtisch.core.bits import has
from stammtisch.core.cards import SUITS
from stammtisch.core.guide import Control, Guide, Prompt, Question, question
from stammtisch.core.layout import NOBODY, State
from stammtisch.games.gilten import legal as rules
from stammtisch.games.gilten.cards import WHOLE_PACK, suit_of, whole_suit
from stammtisch.games.gilten.refusals import CODES
from stammtisch.games.gilten.showdown import showing
from stammtisch.games.gilten.state import (
    BET,
    CONCEDE,
    FATES,
    FIGURES,
    GLEICH,
    GUT,
    HANGER,
    HOLD,
    LAY_AGAIN,
    PASS,
    SHOWDOWN,
    SPIEL_AUS,
    UNDECIDED,
)
from stammtisch.locale import Phrase, phrase

BETS = 0b111 << BET


# A figure's value; "offer", or why the seat may not bet it; and the side that this speaks of.
Figure = tuple[int, str, int]


class Bet(NamedTuple):
    figure: int
    seat: int
    no_raise: str | None  # why the seat that answers may not raise
    gut_loses: bool
    has_partner: bool


class Situation(NamedTuple):
    turn: int
    calls: int  # the legal moves other than cards
    figures: tuple[Figure, ...]
    detail: str | None
    led: int = 0
    bet: Bet | None = None
    custom: str | None = None
    unshown: int = NOBODY  # a figure that the seat could still show, and would drop by passing

    def guide(self) -> Guide:
        figures = [self._figure(figure) for figure in range(3)]
        return Guide(self._prompt(), (self._answers(self.bet) if self.bet else self._others()) + figures)

    def _prompt(self) -> Prompt:
        if self.turn == NOBODY:
            return Prompt(phrase("table.deal_over"))
        title, about = phrase("table.turn", seat=self.turn), {"suit": SUITS[self.led]}
        if bet := self.bet:
            about, value = {"figure": FIGURES[bet.figure]}, _value(self.figures[bet.figure][0] + 1)
            title = phrase("gilten.event.bet", seat=bet.seat, value=value, **about)
        return Prompt(
            title, phrase(f"gilten.prompt.{self.detail}", **about) if self.detail else None, self.custom
        )

    def _figure(self, figure: int) -> Control:
        value, status, side = self.figures[figure]
        about = {} if side == NOBODY else {"side": side}
        hint = phrase(f"gilten.figure.{status}", value=_value(value + 1), **about)
        asked = _spiel_aus(figure, value + 1, "gilten.call.spiel_aus") if status == "offer" else None
        label = phrase(f"figure.{FIGURES[figure]}")
        return Control(f"bet:{FIGURES[figure]}", status == "offer", label, hint, "figure", question=asked)

    def _answers(self, bet: Bet) -> list[Control]:
        if not has(self.calls, GUT):
            return []
        value = self.figures[bet.figure][0]
        hold = _control("hold", "hold", value + 1)._replace(slot=0, tone="primary")
        gut = _control("gut", "gut", value)._replace(slot=1)
        raised = _control(f"bet:{FIGURES[bet.figure]}", "raise", value + 2)._replace(slot=2)
        partner = _control("pass", "pass")._replace(slot=3, tone="quiet")
        return [
            hold._replace(question=_spiel_aus(bet.figure, value + 1, hold.label.key))
            if has(self.calls, HOLD)
            else _absent(hold, "no_figure"),
            gut._replace(question=question("gilten.warning.gut", gut.label) if bet.gut_loses else None),
            _absent(raised, bet.no_raise)
            if bet.no_raise
            else raised._replace(question=_spiel_aus(bet.figure, value + 2, "gilten.call.spiel_aus")),
            *[partner if has(self.calls, PASS) else _absent(partner, "no_passing")] * bet.has_partner,
        ]

    def _others(self) -> list[Control]:
        if has(self.calls, CONCEDE):
            concede = _control("concede", "concede")
            asked = question("gilten.warning.concede", concede.label)
            return [concede._replace(slot=3, tone="quiet", question=asked)]
        if not has(self.calls, PASS):
            return []
        done = _control("pass", "done")._replace(slot=1, tone="primary")
        if self.unshown == NOBODY:
            return [done]
        return [
            done._replace(question=question("gilten.warning.done", done.label, figure=FIGURES[self.unshown]))
        ]


def _value(value: int) -> Phrase | int:
    return phrase("gilten.table.spiel_aus") if value >= SPIEL_AUS else value


def _control(move: str, name: str, value: int = 0) -> Control:
    hint = phrase(f"gilten.control.{name}.hint", value=_value(value))
    return Control(move, True, phrase(f"gilten.control.{name}"), hint)


def _absent(control: Control, why: str) -> Control:
    return control._replace(legal=False, hint=phrase(f"absent.{why}"))


def _spiel_aus(figure: int, value: int, yes: str) -> Question | None:
    asked = question("gilten.warning.spiel_aus", phrase(yes), figure=FIGURES[figure])
    return asked if value >= SPIEL_AUS else None


def situation(s: State, seat: int, legal: int) -> Situation:
    turn, calls, in_showdown = s.turn, legal & ~WHOLE_PACK, s.phase == SHOWDOWN
    offers = calls if s.bet_on == NOBODY else 0
    figures = tuple(
        [
            (value, "offer", NOBODY) if offers >> BET + figure & 1 else _not_offered(s, seat, figure, value)
            for figure, value in enumerate(s.value)
        ]
    )
    custom = "showdown" if in_showdown else "gestrichen" if s.target - 1 in s.score else None
    if s.bet_on != NOBODY:
        return Situation(turn, calls, figures, _answering(s, seat, legal), 0, _bet(s, seat, legal), custom)
    if seat != turn or turn == NOBODY:
        detail = "showdown" if in_showdown else "both_gestrichen" if s.short_figures else None
        return Situation(turn, calls, figures, detail, custom=custom)
    if in_showdown:
        detail = ("show" if legal & WHOLE_PACK else "shown") + ("_or_bet" if legal & BETS else "")
        return Situation(turn, calls, figures, detail, custom=custom, unshown=_unshown(s, seat))
    if not s.trick_size:
        return Situation(turn, calls, figures, "lead_or_bet" if legal & BETS else "lead", custom=custom)
    led = suit_of(s.trick[s.leader])
    follows = legal & whole_suit(led)
    detail = "free" if not follows else "follow" if follows == legal & WHOLE_PACK else "follow_or_trump"
    return Situation(turn, calls, figures, detail, led, custom=custom)


def _not_offered(s: State, seat: int, figure: int, value: int) -> Figure:
    if (fate := s.fate[figure]) != UNDECIDED:
        side = s.fate_side[figure] if s.dropped_by[figure] == NOBODY or FATES[fate] == "scored" else NOBODY
        return value, FATES[fate], side
    if s.turn == NOBODY:
        return value, "unscored", NOBODY
    if s.bet_on == figure or s.waiting[figure] != NOBODY:
        return value, "asked", NOBODY
    reason = rules.ALLOWED if seat == NOBODY else rules.may_bet(s, seat, figure, value)
    return value, CODES.get(reason, "open"), NOBODY


def _bet(s: State, seat: int, legal: int) -> Bet:
    figure = s.bet_on
    reason = rules.may_bet(s, seat, figure, s.value[figure] + 1) if legal else rules.ALLOWED
    return Bet(figure, s.bettor, CODES.get(reason), rules.gut_loses_match(s), s.players > 2)


def _answering(s: State, seat: int, legal: int) -> str:
    if not legal:
        return "awaiting"
    if not has(legal, HOLD):
        return "cannot_hold"
    if rules.gut_loses_match(s):
        return "gut_loses"
    if s.bet_on in (GLEICH, HANGER):
        return "answer" if rules.strength(s, seat, s.bet_on) else "hold_without"
    return "answer_spiel"


def _unshown(s: State, seat: int) -> int:
    side = rules.side_of(seat)
    for figure in (GLEICH, HANGER):
        is_at_stake = s.fate[figure] == UNDECIDED and has(s.bet_this_turn, figure) == (s.part == LAY_AGAIN)
        is_frozen = s.frozen[figure] and side == s.spiel_winner
        needed = max(1, showing(s, 1 - side, figure))
        if (
            is_at_stake
            and not is_frozen
            and showing(s, side, figure) < needed <= rules.strength(s, seat, figure)
        ):
            return figure
    return NOBODY
