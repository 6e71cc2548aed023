"""The history's tables, and the steps that bring an older file up to date."""

import sqlite3

_FIRST = """
CREATE TABLE profiles (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    chosen INTEGER NOT NULL DEFAULT 0
);
INSERT INTO profiles VALUES ('default', '', 1);
CREATE TABLE games (
    id TEXT PRIMARY KEY,
    kind TEXT NOT NULL DEFAULT 'gin',
    started TEXT NOT NULL,
    rules TEXT NOT NULL,
    cut_seed TEXT,
    origin TEXT NOT NULL,
    practice INTEGER NOT NULL,
    aids TEXT NOT NULL,
    resigned INTEGER,
    finished INTEGER NOT NULL,
    updated TEXT NOT NULL,
    revision INTEGER NOT NULL
);
CREATE INDEX games_by_state ON games (finished, updated);
CREATE TABLE seats (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    name TEXT NOT NULL,
    level TEXT,
    profile TEXT,
    hand_order TEXT NOT NULL DEFAULT '',
    PRIMARY KEY (game, seat)
) WITHOUT ROWID;
CREATE TABLE hands (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    seed TEXT NOT NULL,
    dealer INTEGER NOT NULL,
    moves TEXT NOT NULL,
    PRIMARY KEY (game, number)
);
CREATE TABLE entries (
    game TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    profile TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    imported INTEGER NOT NULL,
    facts BLOB,
    PRIMARY KEY (game, profile)
);
CREATE TABLE reviews (
    game TEXT NOT NULL,
    profile TEXT NOT NULL,
    coach INTEGER NOT NULL,
    marks BLOB NOT NULL,
    figures BLOB NOT NULL,
    PRIMARY KEY (game, profile),
    FOREIGN KEY (game, profile) REFERENCES entries ON DELETE CASCADE
);
CREATE TABLE drills (
    profile TEXT NOT NULL REFERENCES profiles ON DELETE CASCADE,
    key TEXT NOT NULL,
    game TEXT,
    topic TEXT NOT NULL,
    late INTEGER NOT NULL,
    due REAL,
    streak INTEGER NOT NULL,
    misses INTEGER NOT NULL,
    position TEXT NOT NULL,
    PRIMARY KEY (profile, key),
    FOREIGN KEY (game, profile) REFERENCES entries ON DELETE CASCADE
);
CREATE INDEX drills_by_game ON drills (game, profile);
CREATE INDEX drills_by_date ON drills (profile, due, topic, late);
CREATE TABLE tournaments (
    id TEXT PRIMARY KEY,
    format TEXT NOT NULL,
    rules TEXT NOT NULL,
    entrants TEXT NOT NULL,
    seed TEXT NOT NULL
);
CREATE TABLE fixtures (
    tournament TEXT NOT NULL REFERENCES tournaments ON DELETE CASCADE,
    number INTEGER NOT NULL,
    game TEXT,
    result TEXT,
    PRIMARY KEY (tournament, number)
) WITHOUT ROWID;
"""

STEPS = [_FIRST]
"""Step `n` takes a file from version `n` to the next. A released step never changes."""


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def migrate(connection: sqlite3.Connection) -> None:
    """All the missing steps or none. Foreign keys must be off, so that a step may remake tables."""
    if steps := "".join(STEPS[version_of(connection) :]):
        with connection:
            connection.executescript(f"BEGIN IMMEDIATE; {steps} PRAGMA user_version = {len(STEPS)}")
