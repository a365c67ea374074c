PRAGMA application_id = 1196573778;
PRAGMA user_version = 2;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE setup (json TEXT NOT NULL);
INSERT INTO setup VALUES('{"outline":{"id":"double","title":"Double","lines":[{"id":"small","title":"Doubles three","section":null,"kind":"run","points":4,"extra_credit":false,"hint":null,"weight":1,"bands":[]},{"id":"large","title":"Doubles fifty","section":null,"kind":"run","points":2,"extra_credit":false,"hint":null,"weight":1,"bands":[]},{"id":"style","title":"Has comments","section":null,"kind":"judgement","points":3,"extra_credit":false,"hint":null,"weight":1,"bands":[]},{"id":"paper","title":"The part on paper","section":null,"kind":"judgement","points":1,"extra_credit":false,"hint":null,"weight":1,"bands":[]}]},"rubric":"7c344a2235aa32bf680bec62384983e5b8f45945da8bfc9143200620db440d95","engine":"grader 0.1.0 (d508884fe2c3), Python 3.11.7; packages and tools d08798cfb989, contained on linux","recipe":{"assignment":"double.toml","python":null,"from":"/course","sandbox":true},"cut":null,"terms":{"late":{"due":"2026-03-02T23:59:00+00:00[UTC]","grace":"PT0S","per_day":{"points":1},"extensions":{},"by":"prof"},"partners":[["ann","bo"]]}}');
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
INSERT INTO student VALUES('ann',NULL,0,'{"from":"blackboard","at":"2026-03-04T12:00:00"}','b35bafa1307a6424c035968fd574d43485378962efca3d89428ce57f7bffe852','[]',NULL,'ann','ann',4,4,1);
CREATE TABLE file (
    digest TEXT NOT NULL,
    path TEXT NOT NULL,
    executable INTEGER NOT NULL,
    bytes BLOB NOT NULL,
    PRIMARY KEY (digest, path)
);
INSERT INTO file VALUES('b35bafa1307a6424c035968fd574d43485378962efca3d89428ce57f7bffe852','double.py',0,X'2320446f75626c65732061206e756d6265722e0a696d706f7274207379730a7072696e7428696e74287379732e617267765b315d29202a2032290a');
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
INSERT INTO result VALUES(1,'ann','b35bafa1307a6424c035968fd574d43485378962efca3d89428ce57f7bffe852','b35bafa1307a6424c035968fd574d43485378962efca3d89428ce57f7bffe852','7c344a2235aa32bf680bec62384983e5b8f45945da8bfc9143200620db440d95','grader 0.1.0 (d508884fe2c3), Python 3.11.7; packages and tools d08798cfb989, contained on linux',0,'{"verdicts":[{"line":"small","outcome":{"status":"pass"},"notes":[],"evidence":[{"run":{"command":"python3 double.py 3","setting":null,"turns":[{"shown":"6\n","typed":null}],"ending":{"exited":0},"expected":null,"diff":null,"hidden":false}}]},{"line":"large","outcome":{"status":"pass"},"notes":[],"evidence":[{"run":{"command":"python3 double.py 50","setting":null,"turns":[{"shown":"100\n","typed":null}],"ending":{"exited":0},"expected":null,"diff":null,"hidden":false}}]},{"line":"style","outcome":{"status":"pending","reason":"The rubric''s rules found nothing to take off.","proposed":3},"notes":[],"evidence":[]},{"line":"paper","outcome":{"status":"pending","reason":"A person grades this line.","proposed":null},"notes":[],"evidence":[]}],"notes":[],"runs":2}','[["double__three.snap","---\ndescription: \"python3 double.py 3\"\ninfo:\n  format: 1\n---\n| 6\n= {\"exited\":0}\n"],["double__fifty.snap","---\ndescription: \"python3 double.py 50\"\ninfo:\n  format: 1\n---\n| 100\n= {\"exited\":0}\n"]]');
CREATE TABLE baseline (student TEXT PRIMARY KEY, json TEXT NOT NULL);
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
CREATE TABLE arrival (student TEXT PRIMARY KEY, batch INTEGER NOT NULL, folder TEXT NOT NULL);
INSERT INTO arrival VALUES('ann',1,'/course/o2');
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('result',1);
CREATE INDEX change_by_student ON change (student, subject);
CREATE INDEX change_by_step ON change (step);
CREATE INDEX step_by_undoes ON step (undoes);
COMMIT;
