"""The course of one deal, from the first card that chance picks, and what each seat recalls of it."""

from collections.abc import Iterator
from typing import Any

from stammtisch.core.cards import COVERED
from stammtisch.core.layout import NOBODY
from stammtisch.lab.episode import Episode
from stammtisch.lab.openspiel.dealing import Dealing
from stammtisch.lab.openspiel.worlds import Worlds

CHANCE, TERMINAL = -1, -4  # OpenSpiel's numbers for these


class Course:
    __slots__ = ("_recalled", "_worlds", "dealing", "deck", "episode", "left", "player")

    def __init__(self, dealing: Dealing) -> None:
        self.dealing = dealing
        self.deck: list[int] = []
        self.left = [dealing.game.pack.copies] * len(dealing.game.cards)  # of each card, for chance to pick
        self.episode: Episode | None = None  # once the deck is complete
        self.player = CHANCE
        self._recalled: dict[int, tuple[int, str]] = {}  # by seat: so many moves as text
        self._worlds: Worlds | None = None

    def apply(self, action: int) -> None:
        episode = self.episode
        if episode is None:
            deck, left, dealing = self.deck, self.left, self.dealing
            if not (0 <= action < len(left) and left[action]):
                raise ValueError(f"chance cannot pick {action}: no such card is left")
            left[action] -= 1
            deck.append(action)
            if len(deck) < dealing.size:
                return
            episode = self.episode = dealing.begin(deck)
        else:
            episode.play(action)
        self.player = TERMINAL if episode.turn == NOBODY else episode.turn
        self._worlds = None

    def chances(self) -> list[tuple[int, float]]:
        size = sum(self.left)
        return [(card, copies / size) for card, copies in enumerate(self.left) if copies]

    def worlds(self, episode: Episode, seat: int) -> Worlds:
        """Kept, as a search asks the same position again and again."""
        if self._worlds is None or self._worlds.seat != seat:
            self._worlds = Worlds(self.dealing, episode, seat)
        return self._worlds

    def hand_as_dealt(self, episode: Episode, seat: int) -> tuple[list[str], str]:
        """A seat's first cards, and the turn-up."""
        game, words = episode.game, episode.trace[0]
        hand, trump, turn_up = (words[game.layout.places[name]] for name in ("hand", "trump", "turn_up"))
        return game.pack.as_held(int(hand[seat]), int(trump)), game.cards[turn_up]

    def sightings(
        self, episode: Episode, viewer: int, start: int = 0
    ) -> Iterator[tuple[int, int, list[int]]]:
        """Each move's seat, its number (negative while it is covered), and the cards that it showed."""
        trace, ways = episode.trace, self.dealing.own_ways
        moves = episode.view(viewer).numbered_moves if episode.game.hides_cards(trace[-1]) else episode.moves
        for number in range(start, len(moves)):
            seat, move = moves[number]
            yield seat, move, ways.cards_seen(trace[number], seat, move, trace[number + 1], viewer)

    def recall(self, viewer: int) -> str:
        """All that a seat has seen, in order."""
        episode = self.episode
        if episode is None:
            return f"seat {viewer} | shuffled {len(self.deck)}"
        game = episode.game
        told, text = self._recalled.get(viewer, (0, ""))
        if not text:
            hand, turn_up = self.hand_as_dealt(episode, viewer)
            text = f"seat {viewer} | dealt {' '.join(hand)} | turn-up {turn_up} |"
        elif told == len(episode.moves):
            return text
        for seat, move, cards in self.sightings(episode, viewer, told):
            text += f" {seat}:{COVERED if move < 0 else game.moves[move]}"
            if cards:
                text += f"({' '.join(game.pack.spell(cards))})"
        if not game.hides_cards(episode.trace[-1]):  # covered cards will be spelled out later
            self._recalled[viewer] = len(episode.moves), text
        return text

    def __deepcopy__(self, memo: Any) -> "Course":
        twin = Course(self.dealing)
        twin.deck, twin.left, twin._recalled = self.deck.copy(), self.left.copy(), self._recalled.copy()
        twin.player = self.player
        twin.episode = self.episode and self.episode.copy()
        return twin

    def __reduce__(self) -> tuple[Any, ...]:
        moves = [move for _, move in self.episode.moves] if self.episode else []
        return Course, (self.dealing,), self.deck + moves

    def __setstate__(self, actions: list[int]) -> None:
        for action in actions:
            self.apply(action)
