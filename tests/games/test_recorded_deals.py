"""Deals that a separate, plain implementation of the rules played. Each line of a file is one deal."""

import gzip
import json
from pathlib import Path

import pytest

from stammtisch.games import GAMES


@pytest.mark.parametrize("cases", ["gaigel", "gaigel-any", "gilten", "gilten-free"])
def test_every_recorded_deal_agrees(cases):
    lines = gzip.decompress((Path(__file__).parent / "cases" / f"{cases}.jsonl.gz").read_bytes()).splitlines()
    assert len(lines) > 100
    for number, line in enumerate(lines):
        case = json.loads(line)
        game = GAMES[cases.split("-")[0]](**case["options"])
        deal = game.deal(**case["deal"])
        for step in case["steps"]:
            legal = [" ".join(sorted(deal.legal_moves(seat))) for seat in range(game.players)]
            assert (deal.turn, legal) == (step["turn"], step["legal"]), f"deal {number}\n{deal}"
            deal.play(step["move"], step["seat"])
        result = deal.result.to_dict()
        assert {field: result[field] for field in case["result"]} == case["result"], f"deal {number}"
