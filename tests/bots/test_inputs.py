"""Weights depend on every bit of the inputs. So add a version rather than change a digest."""

import hashlib

import numpy as np
import pytest

from stammtisch import Gaigel, Gilten
from stammtisch.bots import LEVELS, version
from stammtisch.bots.games import TUNINGS
from stammtisch.bots.inputs import INPUTS, INPUTS_BY_VERSION, Fields, bits
from stammtisch.games import GAMES
from stammtisch.lab import Batch
from stammtisch.lab.episode import Episode
from tests.support.deals import set_deal

GAMES_PINNED = {
    "gaigel": [
        Gaigel(),
        Gaigel(players=2, preset="kitchen"),
        Gaigel(players=5, meld="any", scoring="points"),
    ],
    "gilten": [Gilten(), Gilten(players=2, target=15), Gilten(preset="fiss", betting="free")],
}
DIGESTS = {"gaigel": "07a85509c7a4f5ed", "gilten": "05b3158bbadcdef7"}


@pytest.mark.parametrize("name", GAMES)
def test_the_inputs_are_those_that_the_weights_were_trained_on(name):
    batch, digest = Batch(GAMES_PINNED[name], 64, seed=1, sort_suits=True, signs=True), hashlib.sha256()
    for _ in range(100):
        digest.update(batch.observations.tobytes())
        batch.step(batch.random_actions())
    assert digest.hexdigest()[:16] == DIGESTS[name]


@pytest.mark.parametrize("name", GAMES)
def test_each_version_ends_between_two_fields(name):
    fields = list(TUNINGS[name].inputs)
    assert INPUTS - 64 < fields[-1].span.stop <= INPUTS
    assert INPUTS_BY_VERSION[1] in fields


def test_a_field_may_not_lie_in_two_words():
    with pytest.raises(ValueError, match="bit 40 of Wide lies in two words"):

        class Wide(Fields):
            first = bits(40)
            second = bits(40)


def test_the_inputs_tell_the_order_of_bets():
    def inputs(*steps):
        deal = set_deal(Gilten(players=2), ["HK EK L8 S9 HT", "HA EO L7 S8 E9"], "S7")
        for step in steps:
            deal.play(*step)
        episode = Episode(deal.game, deal.game.pack.in_order, 0, {})
        episode.trace = [deal.view(1).words]
        return episode.features(1)

    early, late = (
        inputs(("bet:spiel", 0), ("hold", 1), ("HK", 0)),
        inputs(("HK", 0), ("bet:spiel", 0), ("hold", 1)),
    )
    betting = TUNINGS["gilten"].inputs.spiel_betting.span
    assert not np.array_equal(early[betting], late[betting])
    assert np.array_equal(early[: betting.start], late[: betting.start])


def test_a_version_names_the_weights_of_a_table():
    versions = {version(level, game) for level in LEVELS for games in GAMES_PINNED.values() for game in games}
    assert len(versions) == 4 and all(name.startswith("2-") and len(name) == 10 for name in versions)
