-- Format 1, which each later format adds to. It is released, and never changes.

-- One row: what the class is graded by.
CREATE TABLE setup (json TEXT NOT NULL);

CREATE TABLE student (
    id TEXT PRIMARY KEY,
    name TEXT,
    late INTEGER NOT NULL,
    origin TEXT NOT NULL,
    -- Of the files last handed in.
    digest TEXT NOT NULL,
    notes TEXT NOT NULL,
    -- Why the latest hand-in could not be read.
    trouble TEXT,
    -- The name under feedback/, and that name as a file system that ignores case sees it.
    stem TEXT NOT NULL,
    folded_stem TEXT NOT NULL UNIQUE,
    -- Counts the changes to this student's standing.
    revision INTEGER NOT NULL DEFAULT 1,
    -- What feedback/ shows.
    published_revision INTEGER,
    published_result INTEGER
);

-- Every version ever handed in or corrected, under the digest of its whole submission.
CREATE TABLE file (
    digest TEXT NOT NULL,
    path TEXT NOT NULL,
    executable INTEGER NOT NULL,
    bytes BLOB NOT NULL,
    PRIMARY KEY (digest, path)
);

CREATE TABLE result (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    student TEXT NOT NULL,
    -- The digests of the hand-in and of the files that were run, which differ for a corrected copy.
    original TEXT NOT NULL,
    digest TEXT NOT NULL,
    rubric TEXT NOT NULL,
    engine TEXT NOT NULL,
    has_error INTEGER NOT NULL,
    grading TEXT NOT NULL,
    transcripts TEXT NOT NULL,
    UNIQUE (student, original, digest)
);

-- Where each student stood before a regrade, until its moves have been reported.
CREATE TABLE baseline (student TEXT PRIMARY KEY, json TEXT NOT NULL);

-- The ledger. A step is what one person did at once; its random name tells it apart in a merge.
CREATE TABLE step (
    name TEXT PRIMARY KEY,
    person TEXT NOT NULL,
    at TEXT NOT NULL,
    undoes TEXT
);

CREATE TABLE change (
    id INTEGER PRIMARY KEY,
    step TEXT NOT NULL,
    student TEXT NOT NULL,
    subject TEXT NOT NULL,
    -- NULL takes back what was said before.
    entry TEXT,
    -- It came from another copy, in conflict with this one, and does not count.
    set_aside INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX change_by_student ON change (student, subject);
CREATE INDEX change_by_step ON change (step);
CREATE INDEX step_by_undoes ON step (undoes);
