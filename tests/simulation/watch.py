"""Watches that a table never stands still without saying why, and is never long without a host."""

from tests.simulation.clock import now

LONGEST_PAUSE = 20  # a slow bot after the Umschlag, and a person's `wait` on top
NEXT_DEAL_WITHIN = 30 + 5
HOST_WITHIN = 60


class Watch:
    def __init__(self, table):
        self._table = table
        self._since = {}

    def look(self):
        lines = [line for line in self._table.lines if line.connected and line.state]
        seated = [line for line in lines if line.state["you"]["seat"] is not None]
        if not seated:
            self._since.clear()
            return
        state = seated[0].state
        table = state["table"]
        position = table["phase"], table["match"], table["deals_over"], state["deal"] and state["deal"]["at"]
        stands = not _says_why(state, seated) and (position, table["seats"])
        self._limit("stands still for no reason", stands, LONGEST_PAUSE, table)
        here = [seat for seat, shown in enumerate(table["seats"]) if shown["kind"] == "person"]
        here = [seat for seat in here if table["seats"][seat]["present"]]
        at_hand = [seat for seat in here if not table["seats"][seat]["on_break"]]
        one_is_ready = table["phase"] == "between" and set(at_hand) - set(table["waiting_for"])
        overdue = one_is_ready and not table["held_up"] and (position, table["seats"])
        self._limit("does not begin the next deal", overdue, NEXT_DEAL_WITHIN, table)
        awake = {line.state["you"]["seat"] for line in seated if line.works} & set(at_hand)
        hosts = {seat: shown["guest"] for seat, shown in enumerate(table["seats"]) if shown["host"]}
        self._limit("has no host at hand", awake and not awake & set(hosts) and [hosts], HOST_WITHIN, table)

    def _limit(self, complaint, situation, seconds, table):
        """Complains if one situation lasts too long. A false one is harmless."""
        before, since = self._since.get(complaint, (None, 0))
        if before and now() - since > seconds:
            self._table.fault(f"{complaint}: {table}")
        elif situation and situation == before:
            return
        self._since[complaint] = situation, now()


def _says_why(state, seated):
    """Whether the table is held up, or waits for a person who is connected and is shown that."""
    table = state["table"]
    if table["held_up"]:
        return True
    for line in seated:
        you, deal = line.state["you"], line.state["deal"]
        seat = you["seat"]
        if seat in table["waiting_for"] or (table["phase"] == "lobby" and you["host"]):
            return True
        on_turn = (
            table["phase"] == "play" and deal and (deal["view"]["turn"] == seat or deal["may_hand_over"])
        )
        if (on_turn or table["cutter"] == seat) and not table["seats"][seat]["stand_in"]:
            return True
    return False
