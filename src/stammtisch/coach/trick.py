"""What one seat can tell about the trick on the table, where the highest trump or led card wins."""

from collections import Counter
from collections.abc import Iterable, Iterator

from stammtisch.coach.phrase import because
from stammtisch.core.game import Game
from stammtisch.core.sheet import Json
from stammtisch.locale import Phrase


class Trick:
    def __init__(self, game: Game, seen: Json, out_of_play: Iterable[str] = ()) -> None:
        self._ranks, self._trump = game.pack.ranks, seen["trump"]
        seat, partners = seen["seat"], game.partners(seen["seat"])
        self.cards = [played["card"] for played in seen["trick"]]
        self.best: str | None = None
        self.with_partner = False
        for played in seen["trick"]:
            if self.best is None or self.beats(played["card"], self.best):
                self.best, self.with_partner = played["card"], played["seat"] in partners
        behind = ((seat + steps) % game.players for steps in range(1, game.players - len(self.cards)))
        self._opponents_behind = any(other not in partners for other in behind)
        known = [*seen["hand"], *out_of_play, *(move for _, move in seen["history"])]
        self._unseen = Counter(game.cards * game.pack.copies) - Counter(known)

    def height(self, card: str) -> int:
        return self._ranks.index(card[1])

    def beats(self, card: str, best: str) -> bool:
        return self.height(card) > self.height(best) if card[0] == best[0] else card[0] == self._trump

    def takes(self, card: str) -> bool:
        """Whether the card would be the best so far."""
        return self.best is None or self.beats(card, self.best)

    def secures(self, card: str) -> bool:
        """Whether the trick is sure to go to the seat's side after this card."""
        best = card if self.takes(card) else self.best if self.with_partner else None
        return best is not None and not (self._opponents_behind and self._threats(best))

    def _threats(self, best: str) -> list[str]:
        return [card for card in self._unseen if self.beats(card, best)]

    def facts(self, card: str) -> Iterator[Phrase]:
        if self.best is None:
            if self.secures(card):
                yield because("top_trump" if card[0] == self._trump and card[1] != "A" else "lead_unbeatable")
            elif card[0] != self._trump and all(threat[0] != card[0] for threat in self._threats(card)):
                yield because("lead_top", suit=card[0])
        elif self.takes(card):
            if self.secures(card):
                yield because("secures")
            if not self.with_partner:
                yield because("beats" if card[0] == self.best[0] else "trumps", card=self.best)
            elif self._opponents_behind and self._threats(self.best):
                yield because("overtakes")
        elif self.with_partner:
            yield because("partner_has_it")
