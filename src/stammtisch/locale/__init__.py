"""Every text that a player reads, in German and English, shared by Python and the page.

A language is a folder of flat JSON files, one a topic. `{name}` in a text stands for an argument.
"""

from stammtisch.locale.speaker import LANGUAGES, Phrase, Speaker, catalog, phrase, text

__all__ = ["LANGUAGES", "Phrase", "Speaker", "catalog", "phrase", "text"]
