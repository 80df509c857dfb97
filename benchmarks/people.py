"""How the people of the load benchmark play: they meld, bet, sign, chat, call Aus and reconnect."""

import asyncio
import random
import time

from serving import next_message, next_to_act

from stammtisch.rooms.table.pacing import bot_pause

MOVE_EVERY = 2.0
PING_EVERY = 15.0
# How often each happens at a table, by move.
BET, BET_OUT_OF_TURN, SIGN, CHAT = 0.1, 0.03, 0.15, 0.03
RECONNECT = MOVE_EVERY / 300  # for each player, so every five minutes
GOAL = 101


class Tally:
    def __init__(self):
        self.latencies, self.bot_delays, self.faults = [], [], []
        self.counts = dict.fromkeys(("deals", "bets", "signs", "chat lines", "reconnections"), 0)

    async def send(self, players, player, message):
        """Sends a message, and times a move until every seat has it."""
        began = time.perf_counter()
        code = await player.send(**message)
        if code in ("error.stale", "error.not_now") and len(players) == 1:
            return  # a bot came first
        if code:
            self.faults.append(code)
        elif message["type"] == "move":
            for other in players:
                await other.until(lambda other=other: other.at != message["at"])
            self.latencies.append(time.perf_counter() - began)
            self.counts["bets"] += message["move"].startswith("bet:")
            self.counts["deals"] += player.state["table"]["phase"] != "play"


def as_people_do(players, player, message):
    """Who really moves now, and what, in place of a plain move of the player on turn."""
    for one in players:
        view = one.state["deal"]["view"]
        if "aus" in view["legal"] and view["augen"][view["seat"] % view["sides"]] >= GOAL:
            return one, message | {"move": "aus"}
    if random.random() < BET_OUT_OF_TURN:
        other = random.choice(players)
        if bets := [move for move in other.state["deal"]["view"]["legal"] if move.startswith("bet:")]:
            return other, message | {"move": random.choice(bets)}
    legal = player.state["deal"]["view"]["legal"]
    calls = [move for move in legal if move.startswith(("meld:", "rob"))]
    bets = [move for move in legal if move.startswith("bet:")] if random.random() < BET else []
    plain = [move for move in legal if not move.startswith(("aus", "bet:", "concede", "open:dissle"))]
    return player, message | {"move": random.choice(calls or bets or plain or legal)}


async def between_moves(url, players, tally):
    someone = random.choice(players)
    table = someone.state["table"]
    if table["phase"] == "play" and random.random() < SIGN:
        await tally.send(players, someone, {"type": "sign", "name": random.choice(table["signs"])})
        tally.counts["signs"] += 1
    if random.random() < CHAT:
        await tally.send(players, someone, {"type": "chat", "text": "Des hosch aber schee gmacht!"})
        tally.counts["chat lines"] += 1
    if len(players) > 1 and random.random() < RECONNECT * len(players):
        await someone.hang_up()
        await someone.connect(url)
        tally.counts["reconnections"] += 1


async def take_a_step(players, tally, due=0):
    """Returns whether it was a move. Cutting and getting ready happen at once."""
    player, message = await next_to_act(players)
    if message["type"] == "move":
        await asyncio.sleep(due - time.perf_counter())
        for other in players:
            await other.until(lambda other=other: other.at == message["at"])
        player, message = as_people_do(players, player, message)
    await tally.send(players, player, message)
    return message["type"] == "move"


async def play_among_people(url, players, tally):
    due = time.perf_counter() + random.uniform(0, MOVE_EVERY)
    while True:
        if await take_a_step(players, tally, due):
            due += MOVE_EVERY
            await between_moves(url, players, tally)


async def play_with_bots(url, players, tally):
    (player,) = players
    last = {"at": player.at, "due": None}

    def time_the_bots(update):
        if player.at == last["at"]:
            return
        now, deal = time.perf_counter(), player.state["deal"]
        history = deal["view"]["history"] if deal else []
        if history and history[-1][0] != player.state["you"]["seat"] and last["due"]:
            tally.bot_delays.append(now - last["due"])
        waits_for_bots = deal and not deal["may_hand_over"]
        pause = bot_pause((event["type"] for event in update["events"]), "normal")
        last.update(at=player.at, due=waits_for_bots and now + pause)

    player.on_update = time_the_bots
    while True:
        await player.until(lambda: next_message(player.state, rematch=True))
        await asyncio.sleep(random.uniform(0.5, 1.5) * MOVE_EVERY)
        if message := next_message(player.state, rematch=True):
            move = as_people_do(players, player, message) if message["type"] == "move" else (player, message)
            await tally.send(players, *move)


def keep_pinging(player, delay=None):
    """As the page does."""
    if delay is not None:
        player.post(type="ping")
    wait = random.uniform(0, PING_EVERY) if delay is None else delay
    asyncio.get_running_loop().call_later(wait, keep_pinging, player, PING_EVERY)
