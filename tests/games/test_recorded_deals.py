"""Deals that a separate, plain implementation of the rules played. Each line of a file is one deal."""

import gzip
import json
from pathlib import Path

import pytest

from stammtisch.games import GAMES


@pytest.mark.parametrize("name", GAMES)
def test_every_recorded_deal_agrees(name):
    lines = gzip.decompress((Path(__file__).parent / "cases" / f"{name}.jsonl.gz").read_bytes()).splitlines()
    assert len(lines) > 300
    for number, line in enumerate(lines):
        case = json.loads(line)
        game = GAMES[name](**case["options"])
        deal = game.deal(**case["deal"])
        for step in case["steps"]:
            legal = [" ".join(sorted(deal.legal_moves(seat))) for seat in range(game.players)]
            assert (deal.turn, legal) == (step["turn"], step["legal"]), f"deal {number}\n{deal}"
            deal.play(step["move"], step["seat"])
        result = deal.result.to_dict()
        assert {field: result[field] for field in case["result"]} == case["result"], f"deal {number}"
