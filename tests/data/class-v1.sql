BEGIN TRANSACTION;
CREATE TABLE entries (
  at_table INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
  number INTEGER NOT NULL,
  kind TEXT NOT NULL,  -- move, call or next
  seat INTEGER,
  text TEXT NOT NULL,
  by_bot INTEGER NOT NULL,
  PRIMARY KEY (at_table, number)
) WITHOUT ROWID;
INSERT INTO "entries" VALUES(1,0,'move',1,'C4',0);
INSERT INTO "entries" VALUES(1,1,'move',2,'C6',0);
CREATE TABLE misses (
  pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
  rule TEXT NOT NULL,
  times INTEGER NOT NULL,
  PRIMARY KEY (pupil, rule)
);
INSERT INTO "misses" VALUES(1,'hearts.follow-suit',1);
CREATE TABLE polls (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  rule TEXT NOT NULL,
  seed INTEGER NOT NULL,
  revealed INTEGER NOT NULL DEFAULT 0
);
INSERT INTO "polls" VALUES(1,'hearts.follow-suit',630131722,1);
CREATE TABLE pupils (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  nickname TEXT NOT NULL,
  folded TEXT NOT NULL UNIQUE,
  token TEXT UNIQUE,  -- a hash of the cookie; NULL while the name may be claimed from another device
  seen REAL NOT NULL DEFAULT 0,
  place TEXT NOT NULL DEFAULT '{}'
);
INSERT INTO "pupils" VALUES(1,'はる','ハル',NULL,0.0,'{"course": "hearts", "part": "learn", "step": "aim", "order": 1}');
INSERT INTO "pupils" VALUES(2,'Ann','ann',NULL,0.0,'{"course": "hearts", "part": "learn", "step": "aim", "order": 1}');
CREATE TABLE results (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  tally TEXT NOT NULL,
  pupil INTEGER REFERENCES pupils ON DELETE CASCADE,
  source TEXT NOT NULL,  -- cards or table
  value REAL NOT NULL
);
INSERT INTO "results" VALUES(1,'hearts.lead',1,'cards',3.0);
CREATE TABLE saves (
  pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
  name TEXT NOT NULL,
  saved TEXT NOT NULL,
  PRIMARY KEY (pupil, name)
);
CREATE TABLE seats (
  at_table INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
  seat INTEGER NOT NULL,
  pupil INTEGER REFERENCES pupils ON DELETE SET NULL,
  PRIMARY KEY (at_table, seat)
);
INSERT INTO "seats" VALUES(1,0,1);
INSERT INTO "seats" VALUES(1,1,NULL);
INSERT INTO "seats" VALUES(1,2,NULL);
INSERT INTO "seats" VALUES(1,3,2);
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);
INSERT INTO "settings" VALUES('code','"933891"');
INSERT INTO "settings" VALUES('sheet','888');
INSERT INTO "settings" VALUES('lang','"en"');
INSERT INTO "settings" VALUES('most','40');
INSERT INTO "settings" VALUES('address','"http://127.0.0.1:1/"');
INSERT INTO "settings" VALUES('course','"hearts"');
INSERT INTO "settings" VALUES('activity','["tables", 3, "hearts", ""]');
INSERT INTO "settings" VALUES('key','"a sample"');
CREATE TABLE steps (
  pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
  course TEXT NOT NULL,
  step TEXT NOT NULL,
  PRIMARY KEY (pupil, course, step)
);
INSERT INTO "steps" VALUES(1,'hearts','aim');
CREATE TABLE tables (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  record TEXT NOT NULL,  -- the game before its first move
  pace TEXT NOT NULL,
  open INTEGER NOT NULL DEFAULT 1,
  hurried INTEGER NOT NULL DEFAULT 0,
  scores TEXT,
  winners TEXT
);
INSERT INTO "tables" VALUES(1,'{"format":"cardlib-record","version":1,"game":"hearts","players":4,"options":{"deals":1},"seed":"197453463912310702149048739990165302952","position":null,"shuffles":["C4 HJ S3 H5 S10 C6 HQ D10 C5 H6 D3 SQ C7 S7 H9 DQ S9 DA D6 HK DK H10 D9 H7 DJ H4 CQ D7 SK CJ D8 SA S5 D4 S4 H3 H2 C3 C2 D2 H8 C8 HA C9 SJ S8 S2 C10 S6 CA CK D5"],"moves":[]}','normal',1,0,NULL,NULL);
CREATE TABLE votes (
  poll INTEGER NOT NULL REFERENCES polls ON DELETE CASCADE,
  pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
  answer TEXT NOT NULL,
  missed TEXT,  -- the rule that a wrong answer missed
  PRIMARY KEY (poll, pupil)
);
INSERT INTO "votes" VALUES(1,1,'["S5"]',NULL);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('pupils',2);
INSERT INTO "sqlite_sequence" VALUES('polls',1);
INSERT INTO "sqlite_sequence" VALUES('results',1);
INSERT INTO "sqlite_sequence" VALUES('tables',1);
COMMIT;
PRAGMA application_id=1667330660;
PRAGMA user_version=1;
