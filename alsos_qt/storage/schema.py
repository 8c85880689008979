"""The database's tables. A release that changes them adds to STEPS.

A released step never changes by a letter: a database whose tables read otherwise counts as damaged.
"""

import sqlite3

# `matches` and `deals` are the truth. `results` and `calls` are derived from finished deals, and
# are narrow so that the history and the statistics can scan them quickly.
_FIRST = """
CREATE TABLE matches (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    revision INTEGER NOT NULL DEFAULT 0,
    updated REAL NOT NULL,
    outcome TEXT NOT NULL,
    preset TEXT NOT NULL,
    players INTEGER NOT NULL,
    options TEXT NOT NULL,
    target INTEGER NOT NULL,
    bonus INTEGER NOT NULL,
    length INTEGER NOT NULL,
    names TEXT NOT NULL,
    levels TEXT NOT NULL,
    level TEXT NOT NULL,
    aided INTEGER NOT NULL,
    played INTEGER NOT NULL,
    scores TEXT NOT NULL,
    payoff INTEGER NOT NULL
);
CREATE INDEX unfinished_matches ON matches (updated) WHERE outcome = 'unfinished';
CREATE TABLE deals (
    id INTEGER PRIMARY KEY,
    match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    place INTEGER NOT NULL,
    number INTEGER,
    dealer INTEGER NOT NULL,
    pack TEXT NOT NULL,
    actions TEXT NOT NULL,
    aided INTEGER NOT NULL,
    UNIQUE (match, place)
);
CREATE TABLE results (
    id INTEGER PRIMARY KEY,
    deal INTEGER NOT NULL UNIQUE REFERENCES deals ON DELETE CASCADE,
    match INTEGER NOT NULL,
    finished INTEGER NOT NULL,
    number INTEGER,
    preset TEXT NOT NULL,
    players INTEGER NOT NULL,
    level TEXT NOT NULL,
    aided INTEGER NOT NULL,
    contract TEXT NOT NULL,
    role TEXT NOT NULL,
    score INTEGER NOT NULL,
    scores TEXT NOT NULL,
    payoff INTEGER NOT NULL
);
CREATE TABLE calls (
    word TEXT NOT NULL,
    figure TEXT NOT NULL,
    result INTEGER NOT NULL REFERENCES results ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    won INTEGER NOT NULL,
    stake INTEGER NOT NULL,
    PRIMARY KEY (word, figure, result, seat)
) WITHOUT ROWID;
CREATE INDEX calls_of_result ON calls (result);
CREATE TABLE losses (
    result INTEGER NOT NULL REFERENCES results ON DELETE CASCADE,
    phase TEXT NOT NULL,
    loss REAL NOT NULL,
    PRIMARY KEY (result, phase)
) WITHOUT ROWID;
"""

# A finished deal that is undone keeps its row and its result at the `place` -1 - place.
# `exposures` is described in exposure.py, and the last three tables in progress.py.
_SECOND = """
ALTER TABLE matches ADD COLUMN untouched INTEGER NOT NULL DEFAULT 0;
CREATE TABLE exposures (
    pack TEXT PRIMARY KEY,
    match TEXT,
    reached INTEGER NOT NULL
) WITHOUT ROWID;
INSERT INTO exposures
SELECT
    pack,
    CASE WHEN count(*) = 1 AND deals.aided = 0 THEN key END,
    ifnull(max(length(actions) - length(replace(actions, ',', '')) + (actions != '')), 0)
FROM deals LEFT JOIN matches ON matches.id = deals.match GROUP BY pack;
CREATE TABLE lessons (
    name TEXT PRIMARY KEY,
    finished INTEGER NOT NULL,
    step INTEGER NOT NULL
) WITHOUT ROWID;
CREATE TABLE drills (
    topic TEXT PRIMARY KEY,
    asked INTEGER NOT NULL,
    correct INTEGER NOT NULL,
    owed INTEGER NOT NULL
) WITHOUT ROWID;
CREATE TABLE imports (digest TEXT PRIMARY KEY) WITHOUT ROWID;
"""

STEPS = (_FIRST, _SECOND)
VERSION = len(STEPS)


def upgrade(connection: sqlite3.Connection, to: int = VERSION) -> None:
    """Each step is one transaction, so a kill leaves the version before it or after it."""
    (found,) = connection.execute("PRAGMA user_version").fetchone()
    for version, step in enumerate(STEPS[found:to], found + 1):
        connection.executescript(f"BEGIN; {step}; PRAGMA user_version = {version}; COMMIT;")
