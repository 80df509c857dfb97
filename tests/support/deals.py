"""Set positions and seeded random play, for tests of rules and bots."""

import random
from collections import Counter

from stammtisch.games import GAMES, Gaigel

TABLES = [
    (name, players) for name, game in GAMES.items() for players in sorted(game.OPTIONS["players"].values)
]
SELDOM = ("aus", "concede", "gut", "open:dissle")  # these would end most random deals early


def set_deal(game, hands, turn_up, stock="", moves="", **setup):
    """A deal by the last seat. `stock` gives the next cards; `moves` are played by the seat on turn."""
    hands, stock = [hand.split() for hand in hands], stock.split()
    if game.name == "gaigel":
        top = [*(card for hand in hands for card in hand), turn_up, *stock]
        setup["knock"] = True
    else:
        top = [
            *(card for hand in hands for card in hand[:2]),
            *(card for hand in hands for card in hand[2:]),
            turn_up,
        ]
    rest = Counter(game.cards * game.pack.copies) - Counter(top)
    deal = game.deal(deck=[*top, *rest.elements()], **setup)
    for move in moves.split():
        deal.play(move)
    return deal


def melding_at_any_time(**options):
    """Seat 0 has won the first trick and leads. Its partner, seat 2, holds two pairs."""
    hands = ["HA EA ET EU E7", "H7 LA LT LU L7", "HU LK LO SK SO", "HU EK EO HT HK"]
    game = Gaigel(**{"meld": "any"} | options)
    return set_deal(game, hands, "SU", "HO HO S7 HT", "open:elfen HA H7 HU HU")


def random_game(name, players, lots):
    game = GAMES[name]
    options = {option.name: lots.choice(option.values) for option in game.OPTIONS.values()}
    return game(**options | {"players": players})


def random_deal(name, players, seed):
    lots = random.Random(seed)
    game = random_game(name, players, lots)
    if name == "gaigel":
        setup = {"knock": lots.random() < 0.5}
    else:
        setup = {"score": [min(lots.randrange(game.target + 3), game.target - 1) for _ in range(2)]}
    return game.deal(seed, dealer=lots.randrange(players), **setup)


def random_step(deal, lots):
    """A move of any seat, or now and then a sign."""
    game, seats = deal.game, range(deal.game.players)
    if game.signs and lots.random() < 0.08:
        deal.sign(
            lots.choice(game.signs), lots.choice(seats), [seat for seat in seats if lots.random() < 0.3]
        )
        return
    moves = [(move, seat) for seat in seats for move in deal.legal_moves(seat)]
    weights = [(0.02 if move in SELDOM else 1) * (1 if seat == deal.turn else 0.2) for move, seat in moves]
    deal.play(*lots.choices(moves, weights)[0])


def positions(name, players, deals):
    """Every position of seeded random deals under random options. The deal is changed in place."""
    for seed in range(deals):
        deal, lots = random_deal(name, players, seed), random.Random(seed)
        yield deal
        while deal.result is None:
            random_step(deal, lots)
            yield deal
