"""Every text that a player reads, in German and English, shared by Python and the page.

A language is a folder of flat JSON files, one a topic. `{name}` in a text stands for an argument.
"""

import json
from functools import cache
from pathlib import Path

LANGUAGES = ("en", "de")

# Arguments with these names hold codes: suit="H" is shown as the text "suit.H".
CODED_ARGUMENTS = ("suit", "rank", "figure", "opening")


@cache
def catalog(language: str) -> dict[str, str]:
    """All texts of a language by key."""
    if language not in LANGUAGES:
        raise ValueError(f"language must be one of {', '.join(LANGUAGES)}, not {language!r}")
    texts: dict[str, str] = {}
    for topic in sorted((Path(__file__).parent / language).glob("*.json")):
        texts |= json.loads(topic.read_bytes())
    return texts


def text(key: str, language: str = "en", /, **arguments: object) -> str:
    """The text for a key, with its arguments filled in."""
    words = {name: _spell(name, value, language) for name, value in arguments.items()}
    return catalog(language)[key].format_map(words)


def _spell(name: str, value: object, language: str) -> object:
    if name == "card":
        return text("card", language, suit=str(value)[0], rank=str(value)[1])
    return catalog(language)[f"{name}.{value}"] if name in CODED_ARGUMENTS else value
