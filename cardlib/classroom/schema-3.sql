-- From version 2 to version 3.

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
