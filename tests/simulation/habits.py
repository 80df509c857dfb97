"""What people send, given only the state that their page shows."""

from stammtisch.games import GAMES

LEVELS = ("random", "novice", "expert")
NAMES = ("Hans", "Hans", "Uwe", "Gretel", "Jörg", "Resi")
SHORT_MATCHES = {"gaigel": {"deals": (1, 2, 3), "target": (101, 200)}, "gilten": {}}
WHIM_EVERY = 12  # seconds
SLEEP_CHANCE = 0.12


def house_rules(game, dice):
    options = GAMES[game].OPTIONS.items()
    return {name: dice.choice(SHORT_MATCHES[game].get(name, option.values)) for name, option in options}


def settings(dice):
    switches = {name: dice.random() < 0.5 for name in ("signs", "counting_help", "umschlag")}
    return switches | {"speed": dice.choice(("slow", "normal", "fast"))}


def duty(state, dice):
    """What the page asks of its person now, if anything."""
    table, deal, seat = state["table"], state["deal"], state["you"]["seat"]
    phase = table["phase"]
    if seat is None:
        is_free = any(other["kind"] == "free" for other in table["seats"])
        return {"type": "sit"} if is_free and not state["you"]["removed"] else None
    if table["held_up"]:
        return {"type": "go_on"}
    if seat in table["waiting_for"]:
        return {"type": "ready"}
    if phase == "lobby" and state["you"]["host"]:
        return {"type": "start", "level": dice.choice(LEVELS)}
    if table["seats"][seat]["stand_in"]:
        return None
    if table["cutter"] == seat:
        knocks = [{"knock": True}] if GAMES[table["game"]].can_knock else []
        return {"type": "cut", **dice.choice([{}, {"position": 7}, *knocks])}
    if phase == "play" and deal["may_hand_over"]:
        return dice.choice([{"type": "hand_over"}, _move(state, dice)])
    if phase == "play" and deal["view"]["turn"] == seat:
        return _move(state, dice)
    return None


def _move(state, dice):
    legal, grave = state["deal"]["view"]["legal"], GAMES[state["table"]["game"]].grave_moves
    weights = [0.03 if move in grave else 0.3 if move.startswith("bet:") else 1 for move in legal]
    return {"type": "move", "move": dice.choices(legal, weights)[0], "at": state["deal"]["at"]}


def thinking_time(message, dice, playful):
    if playful and dice.random() < 0.02:
        return dice.uniform(30, 70)  # in the kitchen, with the page open
    return dice.uniform(0.3, {"start": 25, "go_on": 12, "ready": 6}.get(message["type"], 3))


def whim(state, dice):
    """Something that nobody asked for. The server may well refuse it."""
    wishes = [
        (2, {"type": "chat", "text": "Prost"}),
        (1, {"type": "name", "name": dice.choice((*NAMES, None))}),
        (20, None),
    ]
    if state["you"]["seat"] is not None:
        wishes += _of_the_seated(state, dice)
    if state["you"]["host"]:
        wishes += _of_the_host(state, dice)
    weights, messages = zip(*wishes, strict=True)
    return dice.choices(messages, weights)[0]


def _of_the_seated(state, dice):
    table, seat = state["table"], state["you"]["seat"]
    phase, any_seat = table["phase"], dice.randrange(len(table["seats"]))
    on_break = table["seats"][seat]["on_break"]
    yield 1, {"type": "leave"}
    yield 1, {"type": "speed", "speed": settings(dice)["speed"]}
    yield 8 if on_break else 2, {"type": "stand_in", "seat": seat, "on": not on_break}
    yield 3, {"type": "stand_in", "seat": any_seat, "on": dice.random() < 0.7}
    yield state["you"]["may_resign"], {"type": "resign"}
    if phase == "lobby":
        yield 5, {"type": "sit", "seat": any_seat}
    if phase == "play":
        yield 2, {"type": "wait", "on": dice.random() < 0.8}
        if table["signs"]:
            yield 6, {"type": "sign", "name": dice.choice(table["signs"])}
        if (legal := state["deal"]["view"]["legal"]) and legal != ["aus"]:
            yield 10, _move(state, dice)


def _of_the_host(state, dice):
    table = state["table"]
    seats = range(len(table["seats"]))
    yield 3, {"type": "remove", "seat": dice.choice(seats)}
    yield 2, {"type": "bot", "seat": dice.choice(seats), "level": dice.choice(LEVELS)}
    for kind, listed in (("remove", "watching"), ("readmit", "removed")):
        if named := [guest["guest"] for guest in state["guests"][listed] if guest["name"]]:
            yield 1, {"type": kind, "guest": dice.choice(named)}
    if table["phase"] in ("lobby", "between", "over"):
        yield 40, {"type": "bot", "seat": dice.choice(seats), "level": None}
    if table["phase"] == "over":
        yield 60, {"type": "reopen"}
    if table["phase"] == "lobby":
        yield 8, {"type": "swap", "seats": dice.sample(seats, 2)}
        yield 8, {"type": "configure", "options": house_rules(table["game"], dice)}
