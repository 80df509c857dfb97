"""Deals and matches as versioned, readable JSON."""

import json
import os
import re
import reprlib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from stammtisch.core.deal import Deal, Step
from stammtisch.core.errors import InvalidRecord
from stammtisch.core.game import game_named
from stammtisch.core.match import Match
from stammtisch.core.sheet import Json

FORMAT = "stammtisch"
VERSION = 1
MAX_BYTES = 2_000_000

_STEP = re.compile(r"\s*(\d)\s+(\S+)(?:\s+seen by((?:\s+\d)+))?\s*", re.IGNORECASE)


def dumps(played: Deal | Match) -> str:
    """The record of a deal or match, finished or not. It holds all cards, hidden ones too."""
    return as_text(to_record(played))


def as_text(fields: Json) -> str:
    return json.dumps(fields, indent=1) + "\n"


def save(played: Deal | Match, path: str | os.PathLike[str]) -> None:
    Path(path).write_text(dumps(played), encoding="utf-8")


def loads(record: str | bytes) -> Deal | Match:
    """Replay a record, checking every move."""
    return from_record(parse(record))


def parse(record: str | bytes) -> Any:
    if len(record) > MAX_BYTES:
        raise InvalidRecord("too_large", megabytes=MAX_BYTES // 1_000_000)
    if not record.strip():
        raise InvalidRecord("empty")
    try:
        return json.loads(record.removeprefix("\ufeff") if isinstance(record, str) else record)
    except json.JSONDecodeError as error:
        if not error.doc.lstrip().startswith("{"):
            raise InvalidRecord("not_a_record") from error
        cut_off = error.lineno > error.doc.rstrip().count("\n") and "}" not in error.doc[error.pos :]
        raise InvalidRecord("cut_off" if cut_off else "damaged", line=error.lineno) from error
    except (ValueError, RecursionError) as error:
        raise InvalidRecord("not_a_record") from error


def load(path: str | os.PathLike[str]) -> Deal | Match:
    with Path(path).open("rb") as file:
        return loads(file.read(MAX_BYTES + 1))


def to_record(played: Deal | Match) -> Json:
    game = played.game
    implied = {name: option.default for name, option in game.OPTIONS.items() if option.added}
    options = {name: value for name, value in game.options.items() if value != implied.get(name)}
    head = {"format": FORMAT, "version": VERSION, "game": game.name, "options": options}
    if isinstance(played, Deal):
        return head | {"deal": {"dealer": played.dealer, **_write_deal(played, {})}}
    carried = played.sheet.next_setup()  # the sheet gives these to each deal after the first
    deals = [_write_deal(deal, carried if number else {}) for number, deal in enumerate(played.deals)]
    return head | {"match": {"first_dealer": played.first_dealer, "deals": deals}}


def joined(records: Sequence[Json]) -> Json:
    """The record of a match from those of its deals, without replaying them."""
    head = {name: value for name, value in records[0].items() if name != "deal"}
    carried = game_named(head["game"])(**head["options"]).sheet().next_setup()
    deals = [
        {
            name: value
            for name, value in one["deal"].items()
            if name not in ("dealer", *(carried if n else ()))
        }
        for n, one in enumerate(records)
    ]
    return head | {"match": {"first_dealer": records[0]["deal"]["dealer"], "deals": deals}}


def _write_deal(deal: Deal, carried: Json) -> Json:
    setup = {name: value for name, value in deal.setup.items() if name not in carried}
    return {"deck": " ".join(deal.deck), **setup, "steps": [_write_step(step) for step in deal.steps]}


def _write_step(step: Step) -> str:
    witnesses = "" if step.seen_by is None else " seen by " + " ".join(map(str, step.seen_by))
    return f"{step.seat} {step.move}{witnesses}"


def from_record(fields: Any) -> Deal | Match:
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise InvalidRecord("not_a_record")
    version = _field(fields, "version", int)
    if version > VERSION:
        raise InvalidRecord("newer", version=version, known=VERSION)
    if version < 1:
        raise InvalidRecord("bad_field", field="version")
    part = "rules"
    try:
        game = game_named(_field(fields, "game", str))(**_field(fields, "options", dict))
        part = "deal"
        if "match" not in fields:
            written = _field(fields, "deal", dict)
            deal = game.deal(dealer=_field(written, "dealer", int), **_inputs(written, game.SETUP))
            return _replay(deal, written, 1)
        written = _field(fields, "match", dict)
        match = game.match(dealer=_field(written, "first_dealer", int))
        for number, one in enumerate(_field(written, "deals", list), 1):
            if number == 1:
                match = game.match_from(game.deal(dealer=match.first_dealer, **_inputs(one, game.SETUP)))
            else:
                match.next_deal(**_inputs(one, game.SETUP))
            _replay(match.deals[-1], one, number)
    except InvalidRecord:
        raise
    except (ValueError, TypeError) as error:
        raise InvalidRecord("impossible", part=part, reason=str(error)) from error
    return match


def _field(fields: Any, name: str, kind: Any) -> Any:
    value = fields.get(name) if isinstance(fields, dict) else None
    if not isinstance(value, kind) or isinstance(value, bool):
        raise InvalidRecord("bad_field", field=name)
    return value


def _inputs(written: Any, setup: tuple[str, ...]) -> Json:
    deck = _field(written, "deck", str | list)
    return {"deck": deck} | {name: written[name] for name in setup if name in written}


def _replay(deal: Deal, written: Json, deal_number: int) -> Deal:
    for number, line in enumerate(_field(written, "steps", list), 1):
        place = {"deal": deal_number, "step": number, "text": reprlib.repr(line)}
        parts = _STEP.fullmatch(line) if isinstance(line, str) and len(line) < 100 else None
        if parts is None:
            raise InvalidRecord("bad_step", **place)
        seat, move, witnesses = parts.groups("")
        try:
            deal.apply(Step(int(seat), move, tuple(map(int, witnesses.split()))))
        except ValueError as error:
            raise InvalidRecord("illegal", **place, part="seat", reason=str(error)) from error
    return deal
