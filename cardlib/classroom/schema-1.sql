-- The class file, version 1. docs/develop/formats.md describes it.

CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);  -- values are JSON

CREATE TABLE pupils (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  nickname TEXT NOT NULL,
  folded TEXT NOT NULL UNIQUE,
  token TEXT UNIQUE,  -- a hash of the cookie; NULL while the name may be claimed from another device
  seen REAL NOT NULL DEFAULT 0,  -- a time; after a restart the tables wait for those seen last
  place TEXT NOT NULL DEFAULT '{}'
);
CREATE TABLE steps (
  pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
  course TEXT NOT NULL,
  step TEXT NOT NULL,
  PRIMARY KEY (pupil, course, step)
);
CREATE TABLE misses (
  pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
  rule TEXT NOT NULL,
  times INTEGER NOT NULL,
  PRIMARY KEY (pupil, rule)
);
CREATE TABLE saves (
  pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
  name TEXT NOT NULL,
  saved TEXT NOT NULL,
  PRIMARY KEY (pupil, name)
);

CREATE TABLE polls (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  rule TEXT NOT NULL,
  seed INTEGER NOT NULL,
  revealed INTEGER NOT NULL DEFAULT 0
);
CREATE TABLE votes (
  poll INTEGER NOT NULL REFERENCES polls ON DELETE CASCADE,
  pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
  answer TEXT NOT NULL,
  missed TEXT,  -- the rule that a wrong answer missed
  PRIMARY KEY (poll, pupil)
);

CREATE TABLE tables (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  record TEXT NOT NULL,  -- the game before its first move
  pace TEXT NOT NULL,
  open INTEGER NOT NULL DEFAULT 1,
  hurried INTEGER NOT NULL DEFAULT 0,  -- not read
  scores TEXT,
  winners TEXT
);
CREATE TABLE seats (
  at_table INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
  seat INTEGER NOT NULL,
  pupil INTEGER REFERENCES pupils ON DELETE SET NULL,
  PRIMARY KEY (at_table, seat)
);
CREATE TABLE entries (
  at_table INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
  number INTEGER NOT NULL,
  kind TEXT NOT NULL,  -- move, call or next
  seat INTEGER,
  text TEXT NOT NULL,
  by_bot INTEGER NOT NULL,
  PRIMARY KEY (at_table, number)
) WITHOUT ROWID;

CREATE TABLE results (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  tally TEXT NOT NULL,
  pupil INTEGER REFERENCES pupils ON DELETE CASCADE,
  source TEXT NOT NULL,  -- cards or table
  value REAL NOT NULL
);
