-- From version 1 to version 2. A new file is made by schema-1.sql and then this.

ALTER TABLE seats ADD since INTEGER NOT NULL DEFAULT 0;  -- the table's first entry after the pupil sat down

CREATE TABLE lessons (
  name TEXT PRIMARY KEY,
  file TEXT,  -- a hash of the path that it was last given by; NULL if it comes from version 1
  source TEXT NOT NULL
);
INSERT INTO lessons
  SELECT lesson.key, NULL, lesson.value FROM settings, json_each(settings.value) AS lesson WHERE name = 'lessons';
DELETE FROM settings WHERE name = 'lessons';

CREATE TABLE slips (  -- each pupil's latest miss of each rule
  pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
  rule TEXT NOT NULL,
  running INTEGER NOT NULL,  -- how many misses there have been since they last got past it
  made REAL NOT NULL,  -- a time
  source TEXT NOT NULL,  -- practice, game, or a step as "course/step"
  at_table INTEGER REFERENCES tables ON DELETE CASCADE,  -- with `deal`, if it was at a shared table
  deal INTEGER,
  position TEXT NOT NULL,  -- JSON, which may hold every hand
  PRIMARY KEY (pupil, rule)
);
CREATE TABLE shown (  -- the one slip that is on the projector
  pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
  rule TEXT NOT NULL,
  position TEXT NOT NULL,
  revealed INTEGER NOT NULL DEFAULT 0
);
