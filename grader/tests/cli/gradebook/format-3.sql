PRAGMA application_id = 1196573778;
PRAGMA user_version = 3;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE setup (json TEXT NOT NULL);
INSERT INTO setup VALUES('{"outline":{"id":"double","title":"Double","lines":[{"id":"small","title":"Doubles three","section":null,"kind":"run","points":4,"extra_credit":false,"hint":null,"weight":1,"bands":[]},{"id":"large","title":"Doubles fifty","section":null,"kind":"run","points":2,"extra_credit":false,"hint":null,"weight":1,"bands":[]},{"id":"style","title":"Has comments","section":null,"kind":"judgement","points":3,"extra_credit":false,"hint":null,"weight":1,"bands":[]},{"id":"paper","title":"The part on paper","section":null,"kind":"judgement","points":1,"extra_credit":false,"hint":null,"weight":1,"bands":[]}]},"rubric":"7c344a2235aa32bf680bec62384983e5b8f45945da8bfc9143200620db440d95","engine":"grader 0.1.0 (88cef05b2429), Python 3.11.7; packages and tools d08798cfb989, contained on linux","recipe":{"assignment":"double.toml","python":null,"from":"/course","sandbox":true},"cut":null,"terms":{"late":{"due":"2026-03-02T23:59:00+00:00[UTC]","grace":"PT0S","per_day":{"points":1},"extensions":{},"by":"prof"},"partners":[["ann","cy"]]}}');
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
INSERT INTO student VALUES('ann',NULL,0,'{"from":"blackboard","at":"2026-03-04T12:00:00"}','b35bafa1307a6424c035968fd574d43485378962efca3d89428ce57f7bffe852','[]',NULL,'ann','ann',9,9,1);
INSERT INTO student VALUES('bo',NULL,0,'{"from":"blackboard","at":"2026-03-01T12:00:00"}','d407d114b97920fe1a0da893a94b385d90afcd779b098548f545fa7b0963a413','[]',NULL,'bo','bo',8,8,5);
CREATE TABLE file (
    digest TEXT NOT NULL,
    path TEXT NOT NULL,
    executable INTEGER NOT NULL,
    bytes BLOB NOT NULL,
    PRIMARY KEY (digest, path)
);
INSERT INTO file VALUES('b35bafa1307a6424c035968fd574d43485378962efca3d89428ce57f7bffe852','double.py',0,X'2320446f75626c65732061206e756d6265722e0a696d706f7274207379730a7072696e7428696e74287379732e617267765b315d29202a2032290a');
INSERT INTO file VALUES('627c0c38b9a17e47f3a9a827acdddb0c511e1a8d796127ec50029d29c61109c4','double.py',0,X'2320446f75626c65732074687265652e0a7072696e742836290a');
INSERT INTO file VALUES('d407d114b97920fe1a0da893a94b385d90afcd779b098548f545fa7b0963a413','double.py',0,X'696d706f7274206f730a2320446f75626c65732074687265652e0a7072696e742836290a');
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
INSERT INTO result VALUES(1,'ann','b35bafa1307a6424c035968fd574d43485378962efca3d89428ce57f7bffe852','b35bafa1307a6424c035968fd574d43485378962efca3d89428ce57f7bffe852','7c344a2235aa32bf680bec62384983e5b8f45945da8bfc9143200620db440d95','grader 0.1.0 (88cef05b2429), Python 3.11.7; packages and tools d08798cfb989, contained on linux',0,'{"verdicts":[{"line":"small","outcome":{"status":"pass"},"notes":[],"evidence":[{"run":{"command":"python3 double.py 3","setting":null,"turns":[{"shown":"6\n","typed":null}],"ending":{"exited":0},"expected":null,"diff":null,"hidden":false}}]},{"line":"large","outcome":{"status":"pass"},"notes":[],"evidence":[{"run":{"command":"python3 double.py 50","setting":null,"turns":[{"shown":"100\n","typed":null}],"ending":{"exited":0},"expected":null,"diff":null,"hidden":false}}]},{"line":"style","outcome":{"status":"pending","reason":"The rubric''s rules found nothing to take off.","proposed":3},"notes":[],"evidence":[]},{"line":"paper","outcome":{"status":"pending","reason":"A person grades this line.","proposed":null},"notes":[],"evidence":[]}],"notes":[],"runs":2}','[["double__three.snap","---\ndescription: \"python3 double.py 3\"\ninfo:\n  format: 1\n---\n| 6\n= {\"exited\":0}\n"],["double__fifty.snap","---\ndescription: \"python3 double.py 50\"\ninfo:\n  format: 1\n---\n| 100\n= {\"exited\":0}\n"]]');
INSERT INTO result VALUES(2,'bo','627c0c38b9a17e47f3a9a827acdddb0c511e1a8d796127ec50029d29c61109c4','627c0c38b9a17e47f3a9a827acdddb0c511e1a8d796127ec50029d29c61109c4','7c344a2235aa32bf680bec62384983e5b8f45945da8bfc9143200620db440d95','grader 0.1.0 (88cef05b2429), Python 3.11.7; packages and tools d08798cfb989, contained on linux',0,'{"verdicts":[{"line":"small","outcome":{"status":"pass"},"notes":[],"evidence":[{"run":{"command":"python3 double.py 3","setting":null,"turns":[{"shown":"6\n","typed":null}],"ending":{"exited":0},"expected":null,"diff":null,"hidden":false}}]},{"line":"large","outcome":{"status":"fail","reason":"It does not show the number 100.","fault":"seen","earned":0},"notes":[],"evidence":[{"run":{"command":"python3 double.py 50","setting":null,"turns":[{"shown":"6\n","typed":null}],"ending":{"exited":0},"expected":"the number 100","diff":null,"hidden":false}}]},{"line":"style","outcome":{"status":"pending","reason":"The rubric''s rules found nothing to take off.","proposed":3},"notes":[],"evidence":[]},{"line":"paper","outcome":{"status":"pending","reason":"A person grades this line.","proposed":null},"notes":[],"evidence":[]}],"notes":[],"runs":2}','[["double__three.snap","---\ndescription: \"python3 double.py 3\"\ninfo:\n  format: 1\n---\n| 6\n= {\"exited\":0}\n"],["double__fifty.snap","---\ndescription: \"python3 double.py 50\"\ninfo:\n  format: 1\n---\n| 6\n= {\"exited\":0}\n"]]');
INSERT INTO result VALUES(5,'bo','d407d114b97920fe1a0da893a94b385d90afcd779b098548f545fa7b0963a413','d407d114b97920fe1a0da893a94b385d90afcd779b098548f545fa7b0963a413','7c344a2235aa32bf680bec62384983e5b8f45945da8bfc9143200620db440d95','grader 0.1.0 (88cef05b2429), Python 3.11.7; packages and tools d08798cfb989, contained on linux',0,'{"verdicts":[{"line":"small","outcome":{"status":"pass"},"notes":[],"evidence":[{"run":{"command":"python3 double.py 3","setting":null,"turns":[{"shown":"6\n","typed":null}],"ending":{"exited":0},"expected":null,"diff":null,"hidden":false}}]},{"line":"large","outcome":{"status":"fail","reason":"It does not show the number 100.","fault":"seen","earned":0},"notes":[],"evidence":[{"run":{"command":"python3 double.py 50","setting":null,"turns":[{"shown":"6\n","typed":null}],"ending":{"exited":0},"expected":"the number 100","diff":null,"hidden":false}}]},{"line":"style","outcome":{"status":"pending","reason":"The rubric''s rules found nothing to take off.","proposed":3},"notes":[],"evidence":[]},{"line":"paper","outcome":{"status":"pending","reason":"A person grades this line.","proposed":null},"notes":[],"evidence":[]}],"notes":[],"runs":2}','[["double__three.snap","---\ndescription: \"python3 double.py 3\"\ninfo:\n  format: 1\n---\n| 6\n= {\"exited\":0}\n"],["double__fifty.snap","---\ndescription: \"python3 double.py 50\"\ninfo:\n  format: 1\n---\n| 6\n= {\"exited\":0}\n"]]');
CREATE TABLE baseline (student TEXT PRIMARY KEY, json TEXT NOT NULL);
CREATE TABLE step (
    name TEXT PRIMARY KEY,
    person TEXT NOT NULL,
    at TEXT NOT NULL,
    undoes TEXT
);
INSERT INTO step VALUES('a5c06dc6355f49ae','prof','2026-12-30T03:11:40Z',NULL);
INSERT INTO step VALUES('b5cee646d62acb35','prof','2026-12-30T03:11:40Z',NULL);
INSERT INTO step VALUES('0ab88f07a51abf8e','prof','2026-12-30T03:11:40Z',NULL);
INSERT INTO step VALUES('461f7d02a8efc9dd','prof','2026-12-30T03:11:40Z',NULL);
INSERT INTO step VALUES('8cf6c225edbc819d','prof','2026-12-30T03:11:40Z',NULL);
INSERT INTO step VALUES('966efbd1ce0cda2c','prof','2026-12-30T03:11:40Z',NULL);
INSERT INTO step VALUES('22a39d214926a429','prof','2026-12-30T03:11:40Z',NULL);
INSERT INTO step VALUES('3ffec8761390ea07','Nia','2026-12-30T03:11:40Z',NULL);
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
INSERT INTO change VALUES(1,'a5c06dc6355f49ae','','"late-policy"','{"word":{"late":{"due":"2026-03-02T23:59:00+00:00[UTC]","grace":"PT0S","per_day":{"points":1},"extensions":{},"by":"prof"}},"by":"prof"}',0);
INSERT INTO change VALUES(2,'b5cee646d62acb35','','"partners"','{"word":{"partners":[["ann","cy"]]},"by":"prof"}',0);
INSERT INTO change VALUES(3,'0ab88f07a51abf8e','','{"annotation":"30d3c0"}','{"word":{"annotated":{"text":"Use a function.","deduction":1,"line":"small","key":1}},"by":"prof"}',0);
INSERT INTO change VALUES(4,'0ab88f07a51abf8e','bo','{"pin":{"annotation":"30d3c0","passage":{"file":"double.py","first":2,"last":2},"files":"627c0c38b9a17e47f3a9a827acdddb0c511e1a8d796127ec50029d29c61109c4"}}','{"word":{"pinned":{"digest":"627c0c38b9a17e47f3a9a827acdddb0c511e1a8d796127ec50029d29c61109c4"}},"by":"prof"}',0);
INSERT INTO change VALUES(5,'461f7d02a8efc9dd','ann','{"pin":{"annotation":"30d3c0","passage":{"file":"double.py","first":2,"last":3},"files":"b35bafa1307a6424c035968fd574d43485378962efca3d89428ce57f7bffe852"}}','{"word":{"pinned":{"digest":"b35bafa1307a6424c035968fd574d43485378962efca3d89428ce57f7bffe852"}},"by":"prof"}',0);
INSERT INTO change VALUES(6,'8cf6c225edbc819d','','{"annotation":"30d3c0"}','{"word":{"annotated":{"text":"Use a function.","deduction":1.5,"line":"small","key":1}},"by":"prof"}',0);
INSERT INTO change VALUES(7,'966efbd1ce0cda2c','','{"annotation":"901928"}','{"word":{"annotated":{"text":"Good.","deduction":0,"line":null,"key":2}},"by":"prof"}',0);
INSERT INTO change VALUES(8,'966efbd1ce0cda2c','ann','{"pin":{"annotation":"901928","passage":{"file":"double.py","first":1,"last":1},"files":"b35bafa1307a6424c035968fd574d43485378962efca3d89428ce57f7bffe852"}}','{"word":{"pinned":{"digest":"b35bafa1307a6424c035968fd574d43485378962efca3d89428ce57f7bffe852"}},"by":"prof"}',0);
INSERT INTO change VALUES(9,'22a39d214926a429','','{"annotation":"901928"}','{"word":{"annotated":{"text":"A good header.","deduction":0,"line":null,"key":2}},"by":"prof"}',0);
INSERT INTO change VALUES(10,'3ffec8761390ea07','','{"annotation":"901928"}','{"word":{"annotated":{"text":"A clear header.","deduction":0,"line":null,"key":2}},"by":"Nia"}',1);
CREATE TABLE arrival (student TEXT PRIMARY KEY, batch INTEGER NOT NULL, folder TEXT NOT NULL);
INSERT INTO arrival VALUES('ann',1,'/course/out');
INSERT INTO arrival VALUES('bo',1,'/course/out');
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('result',5);
CREATE INDEX change_by_student ON change (student, subject);
CREATE INDEX change_by_step ON change (step);
CREATE INDEX step_by_undoes ON step (undoes);
COMMIT;
