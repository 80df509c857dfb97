"""A record in words, with all cards face up."""

from collections import Counter
from collections.abc import Iterator

from stammtisch.cli.terminal.words import Words
from stammtisch.core.deal import Deal
from stammtisch.core.match import Match


def retell(played: Deal | Match, language: str, only: int | None = None) -> Iterator[str]:
    """All deals, or the one with this number, counted from 1."""
    words, deals = Words(played.game, language), played.deals if isinstance(played, Match) else [played]
    if only is not None and not 1 <= only <= len(deals):
        raise ValueError(f"the record has {len(deals)} deals, so there is no deal {only}")
    yield repr(played.game)
    sheet = played.game.sheet(**deals[0].setup if deals else {})
    for number, deal in enumerate(deals, 1):
        if deal.result is not None:
            sheet.add(deal.result)
        if only in (None, number):
            yield words.heading(number)
            yield from _retell_deal(words, deal)
            if deal.result is not None:
                yield from words.account(deal.account(sheet))
            if deal.result is not None and isinstance(played, Match):
                yield from ["", *words.sheet(sheet)]
    if only is None and sheet.winner is not None and isinstance(played, Match):
        yield words.match_over(sheet.winner)
    elif only is None and isinstance(played, Match) and len(sheet.results) == len(deals):
        yield words.say("terminal.unfinished")


def _retell_deal(words: Words, deal: Deal) -> Iterator[str]:
    shown = deal.at(0)
    dealt, *rest = shown.events()
    yield from [*words.event(dealt), *words.hands(shown.hands())]
    for event in rest:
        yield from words.event(event)
    for number, step in enumerate(deal.steps):
        kept = [Counter(hand) for hand in shown.hands()]
        kept[step.seat][step.move] -= 1
        shown.apply(step)
        for event in shown.events(step.seat, number)[not number :]:
            if event["type"] == "drew":
                for seat in event["seats"]:
                    [card] = Counter(shown.hands()[seat]) - kept[seat]
                    yield "  " + words.say("terminal.draws", seat=seat, card=card)
            else:
                yield from words.event(event | {"card": step.move} if event["type"] == "played" else event)
    if deal.turn is not None:
        yield words.say("terminal.unfinished_deal", seat=deal.turn)
        yield from words.hands(deal.hands())
