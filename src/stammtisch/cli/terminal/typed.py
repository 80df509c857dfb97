"""Reads what people type: any case, with or without umlauts, in either language, cut short."""

import re
import unicodedata
from collections.abc import Iterable, Mapping

# By the letter of a suit or rank in a card's code.
CARD_WORDS = {
    "E": "eichel kreuz acorns clubs",
    "L": "laub schippe pik leaves leaf spades",
    "H": "herz hearts",
    "S": "schellen bollen karo bells diamonds",
    "A": "ass sau daus ace",
    "K": "könig king",
    "O": "ober dame queen",
    "U": "unter bube jack",
    "T": "zehner 10 ten",
    "9": "neuner 9 nine",
    "8": "achter 8 eight",
    "7": "siebener 7 seven",
}
FILLERS = {"of", "the", "play", "on"}


def split(typed: str) -> list[str]:
    plain = unicodedata.normalize("NFKD", typed.casefold()).encode("ascii", "ignore").decode()
    return [word for word in re.findall(r"[a-z]+|\d+", plain.replace("oe", "o")) if word not in FILLERS]


def card_words(letters: Iterable[str]) -> str:
    return " ".join(CARD_WORDS[letter] for letter in letters)


def spelled_out(typed: str, moves: Iterable[str], cards: Iterable[str]) -> str | None:
    """The move whose code was typed. A card may also be written rank first, and with 10 for T."""
    codes = {card[::-1].lower(): card for card in cards} | {_bare(move): move for move in moves}
    return codes.get(_bare(typed).replace("10", "t"))


def _bare(typed: str) -> str:
    return re.sub(r"\W", "", typed.lower())


def matching(typed: str, choices: Mapping[str, str]) -> list[str]:
    """The choices whose words begin with all that was typed. A choice's own name counts before its words."""
    tokens = split(typed)
    if len("".join(tokens)) < 2:
        return []
    described = [
        choice
        for choice, words in choices.items()
        if all(any(word.startswith(token) for word in split(words)) for token in tokens)
    ]
    return [choice for choice in described if set(tokens) <= set(split(choice))] or described
