"""Every player count with every preset."""

from stammtisch.games import GAMES, Gaigel, Gilten

EVERY_GAME = [
    kind(players=players, preset=preset)
    for kind in GAMES.values()
    for players in kind.OPTIONS["players"].values
    for preset in kind.PRESETS
] + [Gaigel(players=6, six="pairs"), Gaigel(meld="any", putzen=False), Gilten(preset="fiss", betting="free")]
