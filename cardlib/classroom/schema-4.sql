-- From version 3 to version 4.

ALTER TABLE polls ADD COLUMN options TEXT NOT NULL DEFAULT '{}';  -- the class's rules when it was put, as JSON
