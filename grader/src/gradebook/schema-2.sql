-- What format 2 adds to format 1. Any change needs a new format number, and a way up to it.

-- The batch that each student first came in, and the folder that it was graded into.
CREATE TABLE arrival (student TEXT PRIMARY KEY, batch INTEGER NOT NULL, folder TEXT NOT NULL);
