"""Gaigel's prompts and controls, from the moves that are legal."""

from typing import NamedTuple

from stammtisch.core.bits import has, lowest, members
from stammtisch.core.cards import SUITS
from stammtisch.core.guide import Control, Guide, Prompt, question
from stammtisch.core.layout import NOBODY, State
from stammtisch.games.gaigel import legal as rules
from stammtisch.games.gaigel.cards import KINDS, ONE_OF_EACH, PACK, RANKS, SEVENS, beaters, suit_of
from stammtisch.games.gaigel.refusals import CODES, code_of
from stammtisch.games.gaigel.state import AUS, BOOK, DISSLE, MELD, OPEN, OPENINGS, RESERVE, ROB, SIEBENER
from stammtisch.locale import Phrase, phrase

MELDS = 0b1111 << MELD
SLOTS = {ROB: 1, RESERVE: 2, SIEBENER: 2, AUS: 3}
SPARE_SLOT = 4
Detail = tuple[str, int] | None  # a text, and the suit that it speaks of


class Situation(NamedTuple):
    turn: int
    opens: bool
    detail: Detail
    calls: int  # the legal moves other than cards
    absent: tuple[tuple[int, str], ...] = ()  # moves that the seat would look for, and why it may not
    turn_up: int = NOBODY  # if it may be robbed
    sevens: int = 0  # if the seat opens

    def guide(self) -> Guide:
        return Guide(self._prompt(), self._controls())

    def _prompt(self) -> Prompt:
        if self.turn == NOBODY:
            return Prompt(phrase("table.deal_over"))
        title = phrase("gaigel.prompt.open" if self.opens else "table.turn", seat=self.turn)
        return Prompt(title, self.detail and phrase(f"gaigel.{self.detail[0]}", suit=SUITS[self.detail[1]]))

    def _controls(self) -> list[Control]:
        absent = dict(self.absent)
        moves = sorted([*members(self.calls), *absent])
        meld_slots = iter((0, SPARE_SLOT if RESERVE in moves else SLOTS[RESERVE]))
        controls = []
        for move in moves:
            control = self._control(move)._replace(
                slot=next(meld_slots) if has(MELDS, move) else SLOTS.get(move)
            )
            if move in absent:
                control = control._replace(legal=False, hint=phrase(f"absent.{absent[move]}"), question=None)
            controls.append(control)
        return controls

    def _control(self, move: int) -> Control:
        name = BOOK.names[move]
        if move < MELD:
            label = Phrase(f"opening.{OPENINGS[move - OPEN]}", {})
            asked = (
                question("gaigel.warning.dissle", label, count=self.sevens) if move == OPEN + DISSLE else None
            )
            return Control(name, True, label, phrase(f"gaigel.{label.key}.hint"), question=asked)
        if move < SIEBENER:
            hint = phrase("gaigel.control.meld.hint", suit=SUITS[move - MELD])
            return Control(
                name, True, phrase("gaigel.control.meld"), hint, None, "primary", SUITS[move - MELD]
            )
        label, hint = phrase(f"gaigel.control.{name}"), phrase(f"gaigel.control.{name}.hint")
        if move == ROB:
            return Control(name, True, label, phrase(hint.key, card=PACK.cards[self.turn_up]), tone="primary")
        if move == AUS:
            return Control(
                name, True, label, hint, tone="grave", question=question("gaigel.warning.aus", label)
            )
        return Control(name, True, label, hint)


def situation(s: State, seat: int, legal: int) -> Situation:
    turn, calls = s.turn, legal >> KINDS << KINDS
    if turn == NOBODY:
        return Situation(turn, False, None, 0)
    if s.opening == NOBODY and seat == turn:
        absent = tuple((move, _opening_lacks(s, move)) for move in range(OPEN, MELD) if not has(legal, move))
        return Situation(turn, True, None, calls, absent, sevens=rules.sevens_held(s, seat))
    detail = _on_turn(s, seat, legal & ONE_OF_EACH) if seat == turn else _waiting(s, seat, legal)
    absent = () if seat == NOBODY else _absent(s, seat, legal)
    return Situation(
        turn, s.opening == NOBODY, detail, calls, absent, s.turn_up if has(legal, ROB) else NOBODY
    )


def _opening_lacks(s: State, move: int) -> str:
    return "plain_card" if OPENINGS[move - OPEN] == "hoeher" else "ace" if s.trump_ace_opens else "plain_ace"


def _on_turn(s: State, seat: int, cards: int) -> Detail:
    hand, owed = s.hand[seat] & ONE_OF_EACH, s.owed[seat]
    if cards & owed:
        return "prompt.melding", suit_of(lowest(owed))
    if not s.tricks_played and not s.trick_size:
        return f"opening.{OPENINGS[s.opening]}.lead", 0
    if cards != hand and cards == hand & ~SEVENS and rules.keep_sevens(s, seat, hand) != hand:
        return "prompt.keep_sevens", 0
    if not s.tricks_played:
        return f"opening.{OPENINGS[s.opening]}.follow" if cards == hand else "prompt.no_trump", 0
    if not s.trick_size:
        return "prompt.lead", 0
    if rules.stock_open(s):
        return "prompt.free", 0
    led, suit = suit_of(s.trick[s.leader]), suit_of(lowest(cards))
    if suit != led and (suit != s.trump or suit_of(cards.bit_length() - 1) != suit):
        return "prompt.discard", led
    must_beat = s.must_beat and not cards & ~beaters(s.best_card, s.trump)
    return "prompt.trump" if suit != led else "prompt.beat" if must_beat else "prompt.follow", led


def _waiting(s: State, seat: int, legal: int) -> Detail:
    if seat != NOBODY and s.owed[seat]:
        return "prompt.owed", suit_of(lowest(s.owed[seat]))
    if legal & MELDS:
        return "prompt.may_meld", 0
    if not s.tricks_played:
        return None if s.opening == NOBODY else (f"opening.{OPENINGS[s.opening]}.follow", 0)
    return None if rules.stock_open(s) else ("prompt.closed.beat" if s.must_beat else "prompt.closed", 0)


def _absent(s: State, seat: int, legal: int) -> tuple[tuple[int, str], ...]:
    reasons = []
    if pairs := rules.unmelded_pairs(s, seat) & ONE_OF_EACH:
        for suit in (suit_of(seven) for seven in members(pairs)):
            if not has(legal, MELD + suit):
                reasons.append((MELD + suit, rules.may_meld(s, seat, suit, legal)))
    if s.hand[seat] >> s.trump * RANKS & 1 and not has(legal, ROB):
        reason = rules.may_rob(s, seat)
        if reason not in (rules.STOCK_CLOSED, rules.SEVEN_TURNED_UP):
            reasons.append((ROB, reason))
    absent = [(move, _why_not(s, seat, reason)) for move, reason in reasons] if reasons else []
    if not legal >> AUS and not s.auto_out:
        absent.append((AUS, CODES[rules.may_call_aus(s, seat)]))
    return tuple(absent)


def _why_not(s: State, seat: int, reason: int) -> str:
    if reason in (rules.ALLOWED, rules.PAIR_NOT_PLAYABLE) and seat != s.turn:
        return "not_your_turn"
    return "pair_owed" if reason == rules.ALLOWED else code_of(s, reason)
