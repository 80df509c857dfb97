"""Holds the ledger, and everyone's My record, against the account of what happened."""

import json
from collections import Counter, defaultdict

from stammtisch.players.record import MATCHES_LISTED
from tests.simulation.account import FACE_DOWN, matches_at


class Audit:
    def __init__(self, evening):
        self._evening, self._site = evening, evening.server.site
        self._ledger = self._site.store.ledger
        self._parts = defaultdict(lambda: defaultdict(list))  # by person and game: match, deals and verdict

    async def run(self):
        counts, deals = self._evening.counts, 0
        for table in self._evening.tables:
            for match_id, match in matches_at(table).items():
                self._check_match(table, match_id, match)
                deals += len(match.finished_deals)
                counts["matches ended"] += match.outcome is not None
                counts.update(f"moves by {move.kind}" for deal in match.deals.values() for move in deal.moves)
        counts["deals"] += deals
        self._compare("the number of deals", self._site.store.column("SELECT count(*) FROM deals"), [deals])
        for person in dict.fromkeys(phone.person for phone in self._evening.phones):
            for phone in person.phones:
                await self._check_record(phone, {} if person.deleted else self._parts[person])
        for phone in self._evening.removed_phones:
            await self._check_record(phone, {})

    def _compare(self, what, stored, expected):
        if stored != expected:
            self._evening.fault(f"{what} is {stored}, and should be {expected}")

    def _player_of(self, table, guest):
        person = guest and table.people[guest].current
        if not person or person.deleted:
            return None
        return self._site.players.device(person.phones[0].secret).player.id

    def _check_match(self, table, match_id, match):
        for number, deal in match.finished_deals.items():
            self._check_deal(table, match_id, number, deal)
        if match.outcome and (match.deals or match.outcome["resigned"] is not None):
            ending = self._ledger.ending(match_id, "")
            stored = {name: ending[name] for name in match.outcome} if ending["ended"] else None
            self._compare(f"the end of match {match_id}", stored, match.outcome)
        played = match.deals_by_guest
        for guest in () if match.practice else {**played, **match.verdicts}:
            part = match_id, played[guest], match.verdicts.get(guest, "unfinished")
            self._parts[table.people[guest].current][match.game].append(part)

    def _check_deal(self, table, match_id, number, deal):
        steps = json.loads(self._ledger.deal(match_id, number).record)["deal"]["steps"]
        sitters = self._ledger.sitters(match_id, number)
        makers = {step: (sitter.kind, sitter.player) for sitter in sitters for step in sitter.steps}
        stored = [
            (*step.split(), *makers.get(index, (None, None)))
            for index, step in enumerate(steps)
            if "seen by" not in step
        ]
        what = f"deal {number} of match {match_id}"
        self._compare(f"the length of {what}", len(stored), len(deal.moves))
        for found, (seat, move, kind, guest) in zip(stored, deal.moves, strict=False):
            expected = str(seat), found[1] if move == FACE_DOWN else move, kind, self._player_of(table, guest)
            self._compare(f"a move in {what}", found, expected)
        owners = Counter(sitter.player for sitter in sitters if sitter.main and sitter.kind == "person")
        self._compare(
            f"who played {what}", owners, Counter(self._player_of(table, one) for one in deal.owners)
        )

    async def _check_record(self, phone, parts_by_game):
        record = (await self._evening.server.insist("GET", "/api/record", phone.secret)).json()
        games = {game["game"]: game for game in record["games"]}
        self._evening.counts["records compared"] += 1
        self._compare("the list of games in a record", sorted(games), sorted(parts_by_game))
        for game in sorted(games.keys() & parts_by_game.keys()):
            shown, parts = games[game], parts_by_game[game]
            verdicts = Counter(verdict for _, _, verdict in parts)
            expected = verdicts["won"] + verdicts["lost"], verdicts["won"], sum(part[1] for part in parts)
            self._compare(f"the sum of {parts}", (shown["matches"], shown["wins"], shown["deals"]), expected)
            rows = [(row["id"], row["deals"], row["outcome"]) for row in shown["latest"]]
            self._compare("the number of listed matches", len(rows), min(len(parts), MATCHES_LISTED))
            self._compare(f"what is listed besides {parts}", Counter(rows) - Counter(parts), Counter())
