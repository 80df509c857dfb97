"""The formats of the database. The version is the number of steps applied; to change the format, add one."""

import sqlite3
from collections.abc import Callable
from typing import NamedTuple

from stammtisch.store import from_format_2


class Migration(NamedTuple):
    script: str
    convert: Callable[[sqlite3.Connection], None] = lambda connection: None  # runs in the same transaction


_FIRST = """
CREATE TABLE tables (
    id TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    phase TEXT NOT NULL,
    names TEXT NOT NULL,
    match_id TEXT,
    document TEXT NOT NULL
);
CREATE TABLE table_people (
    table_id TEXT NOT NULL,
    player TEXT NOT NULL,
    seated INTEGER NOT NULL,
    has_words INTEGER NOT NULL,
    updated REAL NOT NULL,
    PRIMARY KEY (table_id, player)
) WITHOUT ROWID;
CREATE INDEX tables_of_player ON table_people (player, seated, updated);
CREATE TABLE steps (
    table_id TEXT NOT NULL,
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    move TEXT NOT NULL,
    seen_by TEXT,
    PRIMARY KEY (table_id, number)
) WITHOUT ROWID;
CREATE TABLE matches (
    id TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    levels TEXT NOT NULL,
    from_position INTEGER NOT NULL,
    over INTEGER NOT NULL,
    winner INTEGER,
    resigned INTEGER,
    record TEXT NOT NULL
);
CREATE TABLE match_players (
    match_id TEXT NOT NULL,
    seat INTEGER NOT NULL,
    player TEXT NOT NULL,
    updated REAL NOT NULL,
    PRIMARY KEY (match_id, seat)
) WITHOUT ROWID;
CREATE INDEX matches_of_player ON match_players (player, updated);
CREATE TABLE slates (
    id TEXT PRIMARY KEY,
    owner TEXT NOT NULL,
    game TEXT NOT NULL,
    names TEXT NOT NULL,
    updated REAL NOT NULL,
    document TEXT NOT NULL
);
CREATE INDEX slates_of_owner ON slates (owner, updated);
"""

_SECOND = """
CREATE TABLE records (id TEXT PRIMARY KEY, game TEXT NOT NULL, record TEXT NOT NULL);
CREATE TABLE losses (
    match_id TEXT NOT NULL,
    seat INTEGER NOT NULL,
    deal INTEGER NOT NULL,
    decisions INTEGER NOT NULL,
    loss REAL NOT NULL,
    PRIMARY KEY (match_id, seat, deal)
) WITHOUT ROWID;
CREATE TABLE tallies (
    match_id TEXT NOT NULL,
    seat INTEGER NOT NULL,
    updated REAL NOT NULL,
    tally TEXT NOT NULL,
    PRIMARY KEY (match_id, seat)
) WITHOUT ROWID;
"""

# Whatever names a player has a foreign key, so that deleting the player reaches it.
_THIRD = """
ALTER TABLE matches RENAME TO old_matches;
ALTER TABLE losses RENAME TO old_losses;

CREATE TABLE players (id TEXT PRIMARY KEY, name TEXT, named REAL NOT NULL) WITHOUT ROWID;
CREATE TABLE devices (
    key TEXT PRIMARY KEY,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    agent TEXT NOT NULL,
    added REAL NOT NULL,
    seen REAL NOT NULL
) WITHOUT ROWID;
CREATE INDEX devices_of_player ON devices (player);
CREATE TABLE codes (
    key TEXT PRIMARY KEY,
    device TEXT NOT NULL REFERENCES devices ON DELETE CASCADE,
    kind TEXT NOT NULL,
    made REAL NOT NULL
) WITHOUT ROWID;
CREATE INDEX codes_of_device ON codes (device);
CREATE TABLE settings (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (player, name)
) WITHOUT ROWID;
CREATE TABLE lessons (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    lesson TEXT NOT NULL,
    PRIMARY KEY (player, lesson)
) WITHOUT ROWID;

CREATE TABLE rooms (
    id TEXT PRIMARY KEY,
    kind TEXT NOT NULL,
    game TEXT NOT NULL,
    touched REAL NOT NULL,
    summary TEXT NOT NULL,
    document TEXT NOT NULL
);
CREATE TABLE members (
    id TEXT PRIMARY KEY,
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    kind TEXT NOT NULL,
    joined REAL NOT NULL,
    standing TEXT NOT NULL,
    seat INTEGER,
    updated REAL NOT NULL
) WITHOUT ROWID;
CREATE INDEX members_of_room ON members (room);
CREATE INDEX rooms_of_player ON members (player, kind, updated);
CREATE TABLE chat (
    room TEXT NOT NULL,
    number INTEGER NOT NULL,
    member TEXT NOT NULL REFERENCES members ON DELETE CASCADE,
    seat INTEGER,
    text TEXT NOT NULL,
    PRIMARY KEY (room, number)
) WITHOUT ROWID;
CREATE INDEX chat_of_member ON chat (member);
CREATE TABLE entries (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    number INTEGER NOT NULL,
    entry TEXT NOT NULL,
    PRIMARY KEY (room, number)
) WITHOUT ROWID;

-- The ledger.
CREATE TABLE matches (
    id TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    source TEXT NOT NULL,
    room TEXT,
    seat INTEGER,
    ended REAL,
    winner INTEGER,
    resigned INTEGER
) WITHOUT ROWID;
CREATE INDEX matches_of_room ON matches (room);
CREATE TABLE deals (
    id INTEGER PRIMARY KEY,
    match_id TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    number INTEGER NOT NULL,
    ended REAL NOT NULL,
    result TEXT NOT NULL,
    record TEXT NOT NULL,
    UNIQUE (match_id, number)
);
CREATE TABLE stints (
    deal INTEGER NOT NULL REFERENCES deals ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    kind TEXT NOT NULL,
    member TEXT,
    player TEXT REFERENCES players ON DELETE SET NULL,
    level TEXT,
    version TEXT,
    steps TEXT NOT NULL,
    main INTEGER NOT NULL
);
CREATE INDEX stints_of_deal ON stints (deal);
CREATE INDEX stints_of_player ON stints (player) WHERE player IS NOT NULL;

-- What is kept beside it, so that reading it takes no longer as it grows.
CREATE TABLE parts (
    match_id TEXT NOT NULL REFERENCES matches,
    member TEXT NOT NULL,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    seat INTEGER NOT NULL,
    updated REAL NOT NULL,
    deals INTEGER NOT NULL,
    first_deal INTEGER,
    verdict TEXT,
    decisions INTEGER NOT NULL DEFAULT 0,
    loss REAL NOT NULL DEFAULT 0,
    PRIMARY KEY (match_id, member)
) WITHOUT ROWID;
CREATE INDEX parts_of_player ON parts (player, game, updated);
CREATE INDEX reviewed_parts_of_player ON parts (player, game, updated) WHERE decisions > 0;
CREATE TABLE totals (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    tally TEXT NOT NULL,
    PRIMARY KEY (player, game)
) WITHOUT ROWID;
CREATE TABLE reviews (
    deal INTEGER NOT NULL REFERENCES deals ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    version TEXT,
    decisions INTEGER NOT NULL,
    loss REAL NOT NULL,
    PRIMARY KEY (deal, seat)
) WITHOUT ROWID;
CREATE TABLE grades (
    deal INTEGER NOT NULL REFERENCES deals ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    hinted TEXT NOT NULL,
    version TEXT,
    tally TEXT,
    PRIMARY KEY (deal, seat)
) WITHOUT ROWID;
CREATE INDEX grades_of_player ON grades (player, game, deal);
CREATE INDEX ungraded ON grades (deal) WHERE tally IS NULL;
CREATE TABLE mistakes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    deal INTEGER NOT NULL REFERENCES deals ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    step INTEGER NOT NULL,
    solution TEXT NOT NULL,
    due REAL NOT NULL
);
CREATE INDEX mistakes_of_player ON mistakes (player, due);
CREATE INDEX mistakes_of_deal ON mistakes (deal);
CREATE TABLE days (
    day TEXT NOT NULL,
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (day, game, name)
) WITHOUT ROWID;
CREATE TABLE attempts (
    player TEXT NOT NULL REFERENCES players ON DELETE CASCADE,
    day TEXT NOT NULL,
    game TEXT NOT NULL,
    number INTEGER NOT NULL,
    room TEXT,
    match_id TEXT UNIQUE,
    points INTEGER,
    PRIMARY KEY (player, day, game, number)
) WITHOUT ROWID;
CREATE INDEX attempts_of_day ON attempts (day, game, player, number, points);
CREATE TABLE files (
    match_id TEXT PRIMARY KEY REFERENCES matches ON DELETE CASCADE,
    size INTEGER NOT NULL,
    viewed REAL NOT NULL
) WITHOUT ROWID;
"""

MIGRATIONS = (Migration(_FIRST), Migration(_SECOND), Migration(_THIRD, from_format_2.convert))
