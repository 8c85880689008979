"""The database's tables, as the migrations that build them. A change of tables adds a migration.

A released one never changes by a letter: a database whose tables read otherwise counts as damaged.
For that reason a table is rebuilt, where `ALTER TABLE` would let SQLite reword its definition.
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
# `exposures` is described in repositories/seen_packs.py, and the last three tables in learning.py.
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

# Results are by seat. Until now the one person sat in seat 0, and `matches` held their outcome.
#
# `people` has a row for each seat of a match that holds a person; the others hold computers, at
# `matches.levels`. Its `outcome` is NULL unless the match's `state` is 'ended'. `results` has a row
# for each finished deal and person, to which `calls` and `losses` belong. The `seat` of a call is
# that of the bet's announcer.
_THIRD = """
CREATE TABLE people (
    match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    outcome TEXT,
    payoff INTEGER NOT NULL,
    PRIMARY KEY (match, seat)
) WITHOUT ROWID;
INSERT INTO people
SELECT id, 0, CASE WHEN outcome IN ('won', 'tied', 'lost') THEN outcome END, payoff FROM matches;

CREATE TABLE old AS SELECT * FROM matches ORDER BY id;
DROP TABLE matches;
CREATE TABLE matches (
    id INTEGER PRIMARY KEY,
    key TEXT NOT NULL UNIQUE,
    revision INTEGER NOT NULL DEFAULT 0,
    updated REAL NOT NULL,
    state TEXT NOT NULL,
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
    untouched INTEGER NOT NULL DEFAULT 0
);
INSERT INTO matches
SELECT
    id, key, revision, updated,
    CASE WHEN outcome IN ('won', 'tied', 'lost') THEN 'ended' ELSE outcome END,
    preset, players, options, target, bonus, length, names, levels, level, aided, played, scores,
    untouched
FROM old;
DROP TABLE old;
CREATE INDEX unfinished_matches ON matches (updated) WHERE state = 'unfinished';

CREATE TABLE old AS SELECT * FROM results ORDER BY id;
DROP TABLE results;
CREATE TABLE results (
    id INTEGER PRIMARY KEY,
    deal INTEGER NOT NULL REFERENCES deals ON DELETE CASCADE,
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
    payoff INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    UNIQUE (deal, seat)
);
INSERT INTO results SELECT *, 0 FROM old;
DROP TABLE old;
"""

# Described in repositories/mistakes.py. `made` and `due` are days, as in 2027-01-31.
_FOURTH = """
CREATE TABLE mistakes (
    id INTEGER PRIMARY KEY,
    position TEXT NOT NULL UNIQUE,
    chosen TEXT NOT NULL,
    idea TEXT NOT NULL,
    stage TEXT NOT NULL,
    loss REAL NOT NULL,
    made TEXT NOT NULL,
    asked INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    due TEXT
);
"""

# All that is personal has a `profile`, and what there was belongs to the first. Profile 0 is a
# guest's. So that a match of guests alone can be continued, its first seat has the negative of the
# profile in which it was played. A person who has abandoned a match that others may still continue
# has the `outcome` 'abandoned'. `profiles` is described in repositories/profiles.py,
# and `gradings` in gradings.py.
#
# A key's columns come first in a table WITHOUT ROWID, or the check of SQLite 3.40 calls it damaged.
_FIFTH = """
CREATE TABLE profiles (
    number INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    face TEXT NOT NULL,
    deleted INTEGER NOT NULL
);

CREATE TABLE old AS SELECT * FROM people;
DROP TABLE people;
CREATE TABLE people (
    match INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    outcome TEXT,
    payoff INTEGER NOT NULL,
    profile INTEGER NOT NULL,
    PRIMARY KEY (match, seat)
) WITHOUT ROWID;
INSERT OR IGNORE INTO people SELECT *, 1 FROM old;
DROP TABLE old;

CREATE TABLE old AS SELECT * FROM results ORDER BY id;
DROP TABLE results;
CREATE TABLE results (
    id INTEGER PRIMARY KEY,
    deal INTEGER NOT NULL REFERENCES deals ON DELETE CASCADE,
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
    payoff INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    profile INTEGER NOT NULL,
    UNIQUE (deal, seat)
);
INSERT OR IGNORE INTO results SELECT *, 1 FROM old;
DROP TABLE old;

CREATE TABLE old AS SELECT * FROM exposures;
DROP TABLE exposures;
CREATE TABLE exposures (
    profile INTEGER NOT NULL,
    pack TEXT NOT NULL,
    match TEXT,
    reached INTEGER NOT NULL,
    PRIMARY KEY (profile, pack)
) WITHOUT ROWID;
INSERT OR IGNORE INTO exposures SELECT 1, * FROM old;
DROP TABLE old;

CREATE TABLE old AS SELECT * FROM lessons;
DROP TABLE lessons;
CREATE TABLE lessons (
    profile INTEGER NOT NULL,
    name TEXT NOT NULL,
    finished INTEGER NOT NULL,
    step INTEGER NOT NULL,
    PRIMARY KEY (profile, name)
) WITHOUT ROWID;
INSERT OR IGNORE INTO lessons SELECT 1, * FROM old;
DROP TABLE old;

CREATE TABLE old AS SELECT * FROM drills;
DROP TABLE drills;
CREATE TABLE drills (
    profile INTEGER NOT NULL,
    topic TEXT NOT NULL,
    asked INTEGER NOT NULL,
    correct INTEGER NOT NULL,
    owed INTEGER NOT NULL,
    PRIMARY KEY (profile, topic)
) WITHOUT ROWID;
INSERT OR IGNORE INTO drills SELECT 1, * FROM old;
DROP TABLE old;

CREATE TABLE old AS SELECT * FROM imports;
DROP TABLE imports;
CREATE TABLE imports (
    profile INTEGER NOT NULL,
    digest TEXT NOT NULL,
    PRIMARY KEY (profile, digest)
) WITHOUT ROWID;
INSERT OR IGNORE INTO imports SELECT 1, * FROM old;
DROP TABLE old;

CREATE TABLE old AS SELECT * FROM mistakes ORDER BY id;
DROP TABLE mistakes;
CREATE TABLE mistakes (
    id INTEGER PRIMARY KEY,
    position TEXT NOT NULL,
    chosen TEXT NOT NULL,
    idea TEXT NOT NULL,
    stage TEXT NOT NULL,
    loss REAL NOT NULL,
    made TEXT NOT NULL,
    asked INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    due TEXT,
    profile INTEGER NOT NULL,
    UNIQUE (profile, position)
);
INSERT OR IGNORE INTO mistakes SELECT *, 1 FROM old;
DROP TABLE old;

CREATE TABLE gradings (
    result INTEGER PRIMARY KEY REFERENCES results ON DELETE CASCADE,
    lapses TEXT
);

CREATE TABLE duplicates (
    profile INTEGER NOT NULL,
    code TEXT NOT NULL,
    started INTEGER NOT NULL,
    moves TEXT NOT NULL,
    margins TEXT NOT NULL,
    helped INTEGER NOT NULL,
    PRIMARY KEY (profile, code)
);
CREATE TABLE duplicate_fields (
    profile INTEGER NOT NULL,
    code TEXT NOT NULL,
    place INTEGER NOT NULL,
    moves TEXT NOT NULL,
    margins TEXT NOT NULL,
    PRIMARY KEY (profile, code, place)
);

ALTER TABLE matches ADD COLUMN open_handed INTEGER NOT NULL DEFAULT 0;
"""

MIGRATIONS = (_FIRST, _SECOND, _THIRD, _FOURTH, _FIFTH)
VERSION = len(MIGRATIONS)


def upgrade(db: sqlite3.Connection, to: int = VERSION) -> None:
    """Brings a database, or an empty file, to a version. After an error, close the connection.

    Each migration is one transaction, so a kill leaves the version before it or after it.
    """
    (found,) = db.execute("PRAGMA user_version").fetchone()
    for version, migration in enumerate(MIGRATIONS[found:to], found + 1):
        (enforced,) = db.execute("PRAGMA foreign_keys").fetchone()
        db.executescript(
            "PRAGMA foreign_keys = OFF;"  # or dropping a table would delete all that refers to it
            f"BEGIN; {migration}; PRAGMA user_version = {version}; COMMIT;"
            f"PRAGMA foreign_keys = {enforced};"
        )
