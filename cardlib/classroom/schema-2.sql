-- From version 1 to version 2. A new file is made by each of these in turn.

ALTER TABLE seats ADD since INTEGER NOT NULL DEFAULT 0;  -- the table's first entry after the pupil sat down

CREATE TABLE lessons (
  name TEXT PRIMARY KEY,
  file TEXT,  -- a hash of the path that it was last given by; NULL if it comes from version 1
  source TEXT NOT NULL
);
INSERT INTO lessons
  SELECT lesson.key, NULL, lesson.value FROM settings, json_each(settings.value) AS lesson WHERE name = 'lessons';
DELETE FROM settings WHERE name = 'lessons';
