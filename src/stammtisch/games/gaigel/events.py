"""What everyone at a Gaigel table sees happen, from the states before and after a move."""

from stammtisch.core.cards import SUITS
from stammtisch.core.layout import NOBODY, State
from stammtisch.core.sheet import Json
from stammtisch.core.tricks import seat_at, trick_won
from stammtisch.games.gaigel.cards import KINDS, PACK
from stammtisch.games.gaigel.legal import stock_open
from stammtisch.games.gaigel.result import result_of
from stammtisch.games.gaigel.state import BOOK, MELD, OPENINGS, RESERVE, ROB, SIEBENER


def opening_events(s: State) -> list[Json]:
    turn_up = None if s.turn_up == NOBODY else PACK.cards[s.turn_up]
    return [{"type": "dealt", "dealer": s.dealer, "turn_up": turn_up, "knock": bool(s.knock)}, *_ending(s)]


def events(before: State, seat: int, move: int, after: State) -> list[Json]:
    happened = _card(before, seat, move, after) if move < KINDS else [_call(before, seat, move, after)]
    return happened + _ending(after)


def _ending(s: State) -> list[Json]:
    return [{"type": "deal_over", "result": result_of(s).to_dict()}] if s.turn == NOBODY else []


def _card(before: State, seat: int, card: int, after: State) -> list[Json]:
    happened: list[Json] = [
        {"type": "played", "seat": seat, "card": None if before.face_down else PACK.cards[card]}
    ]
    if after.tricks_played > before.tricks_played:
        won = trick_won(PACK, before, after)
        if before.face_down:
            happened.append({"type": "turned_over", "cards": won["cards"]})
        happened.append(won)
    if after.stock_size < before.stock_size:
        seats = [seat_at(after, after.leader, steps) for steps in range(after.players)]
        happened.append({"type": "drew", "seats": seats})
        if not stock_open(after):
            happened.append({"type": "stock_closed"})
    return happened


def _call(before: State, seat: int, move: int, after: State) -> Json:
    if move < MELD:
        return {"type": "opened", "seat": seat, "opening": OPENINGS[after.opening]}
    if move < SIEBENER:
        side, suit = after.side[seat], move - MELD
        augen = after.augen[side] - before.augen[side]
        pairs = augen // (40 if suit == after.trump else 20)
        return {"type": "melded", "seat": seat, "suit": SUITS[suit], "augen": augen, "pairs": pairs}
    diss = SUITS[after.trump] + "7"
    if move == ROB:
        return {"type": "robbed", "seat": seat, "gave": diss, "took": PACK.cards[before.turn_up]}
    if move == RESERVE:
        return {"type": "reserved", "seat": seat, "card": diss}
    return {"type": BOOK.names[move], "seat": seat}
