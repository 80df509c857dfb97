"""One deal of self-play, and the lessons in it. The same function runs on the CPU and in a CUDA kernel."""

import math
from typing import Any, NamedTuple

import numpy as np

from stammtisch.bots import hooks
from stammtisch.bots.inputs import INPUT_WORDS
from stammtisch.bots.network import CARD_SLOTS, OUTPUTS, THOUGHT, expected_bonus, think, winning_chance
from stammtisch.bots.playing import SEATING, draw_move, make_move, next_decision, play_out, share_of_value
from stammtisch.bots.signing import HONEST, draw_manner
from stammtisch.bots.vectors import copy_record
from stammtisch.core import kernel
from stammtisch.core.bits import count, lowest
from stammtisch.core.dice import DICE, below, fraction
from stammtisch.core.jit import entry, inner
from stammtisch.core.layout import MAX_SEATS, NOBODY, State
from stammtisch.core.tricks import seat_at

MAX_STEPS, MAX_LESSONS = 128, 32  # in one deal
LEAST_TRIED = 0.01  # the chance that even the rarest move is played out
FORCED_SHARE = 0.15  # of the decisions with only one move to try, kept for their value
CODED_SHARE = 0.25  # of the sides have private signs

LEARNER, GUEST = range(2)  # the first two styles

# Moves and cards are in the network's order of suits.
LESSON = np.dtype(
    [
        ("words", "i8", INPUT_WORDS),
        ("choices", "i8"),
        ("worths", "f4", OUTPUTS),  # of the moves that were played out
        ("rarities", "f4", OUTPUTS),  # one over the chance that a move was played out; 0 if it was not
        ("returns", "f4", 2),  # the position's winning chance and bonus
        ("hands", "i8", MAX_SEATS - 1),  # the other seats' true hands; 32 bits up, hands dealt at random
    ],
    align=True,
)
SUMMARY = np.dtype([("lessons", "i8"), ("decisions", "i8"), ("learners", "i8"), ("payoff", "f8")])


def desk_type(state: np.dtype[Any]) -> np.dtype[Any]:
    """All that playing a deal writes to on its way. A step is a decision as the network saw it."""
    numbers = [(name, "i8") for name in ("seat", "choices", "move", "order")]
    seen = [("words", "i8", INPUT_WORDS), ("policy", "f8", OUTPUTS), ("chance", "f8"), ("bonus", "f8")]
    step = np.dtype([("state", state), ("counter", "u8"), *numbers, *seen], align=True)
    parts = [("thought", THOUGHT), ("deal", state), ("world", state), ("seating", SEATING), ("dice", DICE)]
    return np.dtype([*parts, ("steps", step, MAX_STEPS), ("length", "i8")], align=True)


class Setup(NamedTuple):
    blanks: Any  # a blank state for each set of options
    networks: Any  # the learner's, and the guest's
    styles: Any
    shares: Any  # of the seats, for each style
    has_rival: bool  # then the guest has all sides but the first
    sign_count: int
    kept: float
    breadth: float
    temper: float
    horizon: int
    trace: float


@inner
def take_seats(setup: Setup, s: State, desk: Any) -> None:
    seating, dice = desk.seating, desk.dice
    seating.sign_count, seating.evens_out_draws = setup.sign_count, True
    for seat in range(s.players):
        style, lot = 0, fraction(dice)
        while style + 1 < len(setup.shares) and lot >= setup.shares[style]:
            style, lot = style + 1, lot - setup.shares[style]
        if setup.has_rival:
            style = GUEST if seat % s.sides else LEARNER
        copy_record(seating.styles[seat], setup.styles[style])
        seating.styles[seat].manner = HONEST if setup.has_rival else draw_manner(dice)
        if seat >= s.sides:
            seating.styles[seat].code = seating.styles[seat - s.sides].code
        elif not setup.has_rival and fraction(dice) < CODED_SHARE:
            seating.styles[seat].code = 1 + below(dice, setup.sign_count - 1)


@inner
def play_steps(setup: Setup, desk: Any) -> None:
    s, seating, thought, dice = desk.deal, desk.seating, desk.thought, desk.dice
    desk.length = asked = 0
    while desk.length < MAX_STEPS:
        seat, choices = next_decision(s, seating, asked, dice)
        if seat == NOBODY:
            return
        step, style = desk.steps[desk.length], seating.styles[seat]
        think(setup.networks[style.network], s, seat, choices, thought)
        copy_record(step.state, s)
        for word in range(INPUT_WORDS):
            step.words[word] = thought.words[word]
        for move in range(OUTPUTS):
            step.policy[move] = thought.policy[move]
        step.seat, step.choices, step.order = seat, choices, thought.order
        step.chance, step.bonus = winning_chance(thought), expected_bonus(thought)
        step.move = draw_move(thought, choices, style, dice)
        step.counter = dice.counter
        desk.length += 1
        asked = make_move(s, seating, seat, step.move, dice)


@inner
def worth_of(setup: Setup, desk: Any, number: int, move: int) -> tuple[float, float]:
    """What `play_out` finds for a move at a step. For the move that was made, the deal itself tells."""
    step, dice = desk.steps[number], desk.dice
    if move != step.move:
        copy_record(desk.world, step.state)
        counter, dice.counter = dice.counter, step.counter
        chance, bonus, _ = play_out(
            setup.networks,
            desk.world,
            desk.seating,
            step.seat,
            move,
            setup.horizon,
            setup.trace,
            desk.thought,
            dice,
        )
        dice.counter = counter
        return chance, bonus
    chance, bonus, left, horizon = 0.0, 0.0, 1.0, setup.horizon
    for later in range(number + 1, desk.length):
        if desk.steps[later].seat == step.seat:
            horizon -= 1
            share = share_of_value(left, horizon, setup.trace)
            chance, bonus = chance + share * desk.steps[later].chance, bonus + share * desk.steps[later].bonus
            left -= share
    side = step.seat % desk.deal.sides
    return chance + left * hooks.payoff(desk.deal, side), bonus + left * hooks.bonus(desk.deal, side)


@inner
def note_hands(desk: Any, step: Any, lesson: Any) -> None:
    s = step.state
    copy_record(desk.world, s)
    kernel.sample(desk.world, step.seat, desk.dice)
    for place in range(MAX_SEATS - 1):
        lesson.hands[place] = 0
    for place in range(s.players - 1):
        other = seat_at(s, step.seat, place + 1)
        true, random = hooks.kinds_held(s, other), hooks.kinds_held(desk.world, other)
        lesson.hands[place] = hooks.renamed_moves(s, true, step.order)
        lesson.hands[place] |= hooks.renamed_moves(s, random, step.order) << CARD_SLOTS


@inner
def chance_to_try(setup: Setup, chance: float) -> float:
    return min(1.0, max(LEAST_TRIED, setup.breadth * math.pow(chance, setup.temper)))


@inner
def study(setup: Setup, desk: Any, number: int, lesson: Any) -> bool:
    """Weigh some of a step's choices, the likelier ones more often. False if that gave no lesson."""
    step, dice = desk.steps[number], desk.dice
    tried, rest = 0, step.choices
    while rest:
        move = lowest(rest)
        rest &= rest - 1
        tried |= (fraction(dice) < chance_to_try(setup, step.policy[move])) << move
    if not tried or (count(tried) == 1 and fraction(dice) > FORCED_SHARE):
        return False
    for word in range(INPUT_WORDS):
        lesson.words[word] = step.words[word]
    for slot in range(OUTPUTS):
        lesson.worths[slot] = lesson.rarities[slot] = 0
    lesson.choices = hooks.renamed_moves(step.state, step.choices, step.order)
    note_hands(desk, step, lesson)
    chances, bonuses, weights = 0.0, 0.0, 0.0
    while tried:
        move = lowest(tried)
        tried &= tried - 1
        chance, bonus = worth_of(setup, desk, number, move)
        slot = lowest(hooks.renamed_moves(step.state, 1 << move, step.order))
        lesson.worths[slot], lesson.rarities[slot] = (
            chance + bonus,
            1 / chance_to_try(setup, step.policy[move]),
        )
        weight = step.policy[move] * lesson.rarities[slot]
        chances, bonuses, weights = chances + weight * chance, bonuses + weight * bonus, weights + weight
    lesson.returns[0], lesson.returns[1] = chances / weights, bonuses / weights
    return True


@inner
def play_deal(setup: Setup, seed: Any, desk: Any, lessons: Any, summary: Any) -> None:
    s, dice = desk.deal, desk.dice
    dice.counter = desk.seating.luck = seed
    copy_record(s, setup.blanks[below(dice, len(setup.blanks))])
    hooks.vary(s, dice)
    kernel.deal_at_random(s, dice)
    take_seats(setup, s, desk)
    play_steps(setup, desk)
    summary.lessons = summary.learners = 0
    summary.decisions, summary.payoff = desk.length, hooks.payoff(s, 0)
    dice.counter = ~seed  # the choice of lessons must not depend on the deal's luck
    for number in range(desk.length if s.turn == NOBODY else 0):
        if desk.seating.styles[desk.steps[number].seat].learns:
            summary.learners += 1
            if fraction(dice) < setup.kept and summary.lessons < MAX_LESSONS:
                summary.lessons += study(setup, desk, number, lessons[summary.lessons])


@entry(nogil=True)
def play_deals(setup: Setup, seeds: Any, desks: Any, lessons: Any, summaries: Any) -> None:
    for row in range(len(seeds)):
        play_deal(setup, seeds[row], desks[0], lessons[row], summaries[row])
