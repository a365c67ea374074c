PRAGMA application_id = 1196573778;
PRAGMA user_version = 2;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE setup (json TEXT NOT NULL);
INSERT INTO setup VALUES('{"outline":{"id":"double","title":"Double","lines":[{"id":"small","title":"Doubles three","section":null,"kind":"run","points":4,"extra_credit":false,"hint":null,"weight":1,"bands":[]},{"id":"large","title":"Doubles fifty","section":null,"kind":"run","points":2,"extra_credit":false,"hint":null,"weight":1,"bands":[]},{"id":"style","title":"Has comments","section":null,"kind":"judgement","points":3,"extra_credit":false,"hint":null,"weight":1,"bands":[]},{"id":"paper","title":"The part on paper","section":null,"kind":"judgement","points":1,"extra_credit":false,"hint":null,"weight":1,"bands":[]}]},"rubric":"7c344a2235aa32bf680bec62384983e5b8f45945da8bfc9143200620db440d95","engine":"grader 0.1.0, Python 3.11.7","recipe":{"assignment":"double.toml","python":null,"from":"/course","sandbox":true},"cut":null}');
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
INSERT INTO student VALUES('ann',NULL,0,'{"from":"folder"}','b35bafa1307a6424c035968fd574d43485378962efca3d89428ce57f7bffe852','[]',NULL,'ann','ann',7,7,2);
INSERT INTO student VALUES('bo',NULL,0,'{"from":"folder"}','627c0c38b9a17e47f3a9a827acdddb0c511e1a8d796127ec50029d29c61109c4','[]',NULL,'bo','bo',5,5,1);
INSERT INTO student VALUES('cy',NULL,0,'{"from":"folder"}','0d4d7f83f741af36e21e21c69059c6e7f3c2b567ae5ef19592ca25b192fe436e','[]',NULL,'cy','cy',7,7,4);
CREATE TABLE file (
    digest TEXT NOT NULL,
    path TEXT NOT NULL,
    executable INTEGER NOT NULL,
    bytes BLOB NOT NULL,
    PRIMARY KEY (digest, path)
);
INSERT INTO file VALUES('b35bafa1307a6424c035968fd574d43485378962efca3d89428ce57f7bffe852','double.py',0,X'2320446f75626c65732061206e756d6265722e0a696d706f7274207379730a7072696e7428696e74287379732e617267765b315d29202a2032290a');
INSERT INTO file VALUES('627c0c38b9a17e47f3a9a827acdddb0c511e1a8d796127ec50029d29c61109c4','double.py',0,X'2320446f75626c65732074687265652e0a7072696e742836290a');
INSERT INTO file VALUES('0d4d7f83f741af36e21e21c69059c6e7f3c2b567ae5ef19592ca25b192fe436e','double.py',0,X'2320446f75626c65732061206e756d6265722e0a696d706f7274207379730a7072696e7428696e74287379732e617267765b315d29202a20320a');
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
INSERT INTO result VALUES(1,'bo','627c0c38b9a17e47f3a9a827acdddb0c511e1a8d796127ec50029d29c61109c4','627c0c38b9a17e47f3a9a827acdddb0c511e1a8d796127ec50029d29c61109c4','7c344a2235aa32bf680bec62384983e5b8f45945da8bfc9143200620db440d95','grader 0.1.0, Python 3.11.7',0,'{"verdicts":[{"line":"small","outcome":{"status":"pass"},"notes":[],"evidence":[{"run":{"command":"python3 double.py 3","setting":null,"turns":[{"shown":"6\n","typed":null}],"ending":{"exited":0},"expected":null,"diff":null,"hidden":false}}]},{"line":"large","outcome":{"status":"pending","reason":"Its words are not known.","proposed":null},"notes":[],"evidence":[{"run":{"command":"python3 double.py 50","setting":null,"turns":[{"shown":"6\n","typed":null}],"ending":{"exited":0},"expected":"the number 100","diff":null,"hidden":false}}],"wordings":[{"program":"double","text":"hat","expected":"Large","situations":["Small","Large"]}]},{"line":"style","outcome":{"status":"pending","reason":"The rubric''s rules found nothing to take off.","proposed":3},"notes":[],"evidence":[]},{"line":"paper","outcome":{"status":"pending","reason":"A person grades this line.","proposed":null},"notes":[],"evidence":[]}],"notes":[],"runs":2}','[["double__three.snap","---\ndescription: \"python3 double.py 3\"\ninfo:\n  format: 1\n---\n| 6\n= {\"exited\":0}\n"],["double__fifty.snap","---\ndescription: \"python3 double.py 50\"\ninfo:\n  format: 1\n---\n| 6\n= {\"exited\":0}\n"]]');
INSERT INTO result VALUES(2,'ann','b35bafa1307a6424c035968fd574d43485378962efca3d89428ce57f7bffe852','b35bafa1307a6424c035968fd574d43485378962efca3d89428ce57f7bffe852','7c344a2235aa32bf680bec62384983e5b8f45945da8bfc9143200620db440d95','grader 0.1.0, Python 3.11.7',0,'{"verdicts":[{"line":"small","outcome":{"status":"pass"},"notes":[],"evidence":[{"run":{"command":"python3 double.py 3","setting":null,"turns":[{"shown":"6\n","typed":null}],"ending":{"exited":0},"expected":null,"diff":null,"hidden":false}}]},{"line":"large","outcome":{"status":"pass"},"notes":[],"evidence":[{"run":{"command":"python3 double.py 50","setting":null,"turns":[{"shown":"100\n","typed":null}],"ending":{"exited":0},"expected":null,"diff":null,"hidden":false}}]},{"line":"style","outcome":{"status":"pending","reason":"The rubric''s rules found nothing to take off.","proposed":3},"notes":[],"evidence":[]},{"line":"paper","outcome":{"status":"pending","reason":"A person grades this line.","proposed":null},"notes":[],"evidence":[]}],"notes":[],"runs":2}','[["double__three.snap","---\ndescription: \"python3 double.py 3\"\ninfo:\n  format: 1\n---\n| 6\n= {\"exited\":0}\n"],["double__fifty.snap","---\ndescription: \"python3 double.py 50\"\ninfo:\n  format: 1\n---\n| 100\n= {\"exited\":0}\n"]]');
INSERT INTO result VALUES(3,'cy','e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855','e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855','7c344a2235aa32bf680bec62384983e5b8f45945da8bfc9143200620db440d95','grader 0.1.0, Python 3.11.7',0,'{"verdicts":[{"line":"small","outcome":{"status":"fail","reason":"double.py was not handed in.","fault":"seen","earned":0},"notes":[],"evidence":[]},{"line":"large","outcome":{"status":"fail","reason":"double.py was not handed in.","fault":{"blocked-by":"small"},"earned":0},"notes":[],"evidence":[]},{"line":"style","outcome":{"status":"pending","reason":"double.py was not handed in.","proposed":0},"notes":[],"evidence":[]},{"line":"paper","outcome":{"status":"pending","reason":"A person grades this line.","proposed":null},"notes":[],"evidence":[]}],"notes":[],"runs":0}','[]');
INSERT INTO result VALUES(4,'cy','0d4d7f83f741af36e21e21c69059c6e7f3c2b567ae5ef19592ca25b192fe436e','0d4d7f83f741af36e21e21c69059c6e7f3c2b567ae5ef19592ca25b192fe436e','7c344a2235aa32bf680bec62384983e5b8f45945da8bfc9143200620db440d95','grader 0.1.0, Python 3.11.7',0,'{"verdicts":[{"line":"small","outcome":{"status":"fail","reason":"The program stopped with SyntaxError in double.py, line 3: ''('' was never closed.","fault":"seen","earned":0},"notes":[],"evidence":[{"run":{"command":"python3 double.py 3","setting":null,"turns":[{"shown":"","typed":null}],"ending":{"crashed":{"kind":"SyntaxError","message":"''('' was never closed","frames":[{"file":"double.py","line":3,"code":"print(int(sys.argv[1]) * 2"}]}},"expected":"the number 6","diff":null,"hidden":false}}]},{"line":"large","outcome":{"status":"fail","reason":"The program stopped with SyntaxError in double.py, line 3: ''('' was never closed.","fault":{"blocked-by":"small"},"earned":0},"notes":[],"evidence":[{"run":{"command":"python3 double.py 50","setting":null,"turns":[{"shown":"","typed":null}],"ending":{"crashed":{"kind":"SyntaxError","message":"''('' was never closed","frames":[{"file":"double.py","line":3,"code":"print(int(sys.argv[1]) * 2"}]}},"expected":"the number 100","diff":null,"hidden":false}}]},{"line":"style","outcome":{"status":"pending","reason":"The rubric''s rules found nothing to take off.","proposed":3},"notes":[],"evidence":[]},{"line":"paper","outcome":{"status":"pending","reason":"A person grades this line.","proposed":null},"notes":[],"evidence":[]}],"notes":[],"runs":2}','[["double__three.snap","---\ndescription: \"python3 double.py 3\"\ninfo:\n  format: 1\n---\n= {\"crashed\":{\"kind\":\"SyntaxError\",\"message\":\"''('' was never closed\",\"frames\":[{\"file\":\"double.py\",\"line\":3,\"code\":\"print(int(sys.argv[1]) * 2\"}]}}\n"],["double__fifty.snap","---\ndescription: \"python3 double.py 50\"\ninfo:\n  format: 1\n---\n= {\"crashed\":{\"kind\":\"SyntaxError\",\"message\":\"''('' was never closed\",\"frames\":[{\"file\":\"double.py\",\"line\":3,\"code\":\"print(int(sys.argv[1]) * 2\"}]}}\n"]]');
INSERT INTO result VALUES(5,'cy','0d4d7f83f741af36e21e21c69059c6e7f3c2b567ae5ef19592ca25b192fe436e','b35bafa1307a6424c035968fd574d43485378962efca3d89428ce57f7bffe852','7c344a2235aa32bf680bec62384983e5b8f45945da8bfc9143200620db440d95','grader 0.1.0, Python 3.11.7',0,'{"verdicts":[{"line":"small","outcome":{"status":"pass"},"notes":[],"evidence":[{"run":{"command":"python3 double.py 3","setting":null,"turns":[{"shown":"6\n","typed":null}],"ending":{"exited":0},"expected":null,"diff":null,"hidden":false}}]},{"line":"large","outcome":{"status":"pass"},"notes":[],"evidence":[{"run":{"command":"python3 double.py 50","setting":null,"turns":[{"shown":"100\n","typed":null}],"ending":{"exited":0},"expected":null,"diff":null,"hidden":false}}]},{"line":"style","outcome":{"status":"pending","reason":"The rubric''s rules found nothing to take off.","proposed":3},"notes":[],"evidence":[]},{"line":"paper","outcome":{"status":"pending","reason":"A person grades this line.","proposed":null},"notes":[],"evidence":[]}],"notes":[],"runs":2}','[["double__three.snap","---\ndescription: \"python3 double.py 3\"\ninfo:\n  format: 1\n---\n| 6\n= {\"exited\":0}\n"],["double__fifty.snap","---\ndescription: \"python3 double.py 50\"\ninfo:\n  format: 1\n---\n| 100\n= {\"exited\":0}\n"]]');
CREATE TABLE baseline (student TEXT PRIMARY KEY, json TEXT NOT NULL);
CREATE TABLE step (
    name TEXT PRIMARY KEY,
    person TEXT NOT NULL,
    at TEXT NOT NULL,
    undoes TEXT
);
INSERT INTO step VALUES('df20101b5ec7b5d3','prof','2026-12-25T17:09:31Z',NULL);
INSERT INTO step VALUES('a97cdb6b1872228b','prof','2026-12-25T17:09:31Z',NULL);
INSERT INTO step VALUES('632076b34fba0a81','prof','2026-12-25T17:09:31Z',NULL);
INSERT INTO step VALUES('79cb4ec259ac6bc1','prof','2026-12-25T17:09:31Z','632076b34fba0a81');
INSERT INTO step VALUES('62463b3f925a3df0','prof','2026-12-25T17:09:31Z','79cb4ec259ac6bc1');
INSERT INTO step VALUES('567e32546bde244c','prof','2026-12-25T17:09:31Z',NULL);
INSERT INTO step VALUES('4b4e91f1a8343597','Nia','2026-12-25T17:09:31Z',NULL);
INSERT INTO step VALUES('56c0a5bf8bfc8e3c','Omar','2026-12-25T17:09:31Z',NULL);
INSERT INTO step VALUES('a88100d396d54a50','Nia','2026-12-25T17:09:32Z',NULL);
INSERT INTO step VALUES('52ebeea326083dc4','Nia','2026-12-25T17:09:32Z',NULL);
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
INSERT INTO change VALUES(1,'df20101b5ec7b5d3','cy','{"line":"paper"}','{"word":{"decided":{"points":1,"comment":null,"out_of":1,"digest":"0d4d7f83f741af36e21e21c69059c6e7f3c2b567ae5ef19592ca25b192fe436e","basis":{"files":"0d4d7f83f741af36e21e21c69059c6e7f3c2b567ae5ef19592ca25b192fe436e","terms":"fa73cc0c3d49e9b3","gist":{"pending":null},"rubric":"7c344a2235aa32bf680bec62384983e5b8f45945da8bfc9143200620db440d95","reason":"af1af900a965f69c"},"fails":false}},"by":"prof"}',0);
INSERT INTO change VALUES(2,'a97cdb6b1872228b','cy','"correction"','{"word":{"corrected":{"original":"0d4d7f83f741af36e21e21c69059c6e7f3c2b567ae5ef19592ca25b192fe436e","copy":"b35bafa1307a6424c035968fd574d43485378962efca3d89428ce57f7bffe852","diff":"--- double.py\n+++ double.py (corrected)\n@@ -1,3 +1,3 @@\n # Doubles a number.\n import sys\n-print(int(sys.argv[1]) * 2\n+print(int(sys.argv[1]) * 2)\n","deduction":1,"reason":"A missing bracket"}},"by":"prof"}',0);
INSERT INTO change VALUES(3,'632076b34fba0a81','ann','{"adjustment":"Late"}','{"word":{"adjusted":{"points":-0.5}},"by":"prof"}',0);
INSERT INTO change VALUES(4,'79cb4ec259ac6bc1','ann','{"adjustment":"Late"}',NULL,0);
INSERT INTO change VALUES(5,'62463b3f925a3df0','ann','{"adjustment":"Late"}','{"word":{"adjusted":{"points":-0.5}},"by":"prof"}',0);
INSERT INTO change VALUES(6,'567e32546bde244c','ann','"hold"','{"word":{"held":{"reason":"Ask about it"}},"by":"prof"}',0);
INSERT INTO change VALUES(7,'4b4e91f1a8343597','bo','{"line":"style"}','{"word":{"decided":{"points":2,"comment":"Say more","out_of":3,"digest":"627c0c38b9a17e47f3a9a827acdddb0c511e1a8d796127ec50029d29c61109c4","basis":{"files":"627c0c38b9a17e47f3a9a827acdddb0c511e1a8d796127ec50029d29c61109c4","terms":"fa73cc0c3d49e9b3","gist":{"pending":3},"rubric":"7c344a2235aa32bf680bec62384983e5b8f45945da8bfc9143200620db440d95","reason":"49185b96ab7d8ef2"},"fails":false}},"by":"Nia"}',0);
INSERT INTO change VALUES(8,'56c0a5bf8bfc8e3c','bo','{"line":"style"}','{"word":{"decided":{"points":1,"comment":null,"out_of":3,"digest":"627c0c38b9a17e47f3a9a827acdddb0c511e1a8d796127ec50029d29c61109c4","basis":{"files":"627c0c38b9a17e47f3a9a827acdddb0c511e1a8d796127ec50029d29c61109c4","terms":"fa73cc0c3d49e9b3","gist":{"pending":3},"rubric":"7c344a2235aa32bf680bec62384983e5b8f45945da8bfc9143200620db440d95","reason":"49185b96ab7d8ef2"},"fails":false}},"by":"Omar"}',1);
INSERT INTO change VALUES(9,'a88100d396d54a50','ann','{"pair":"cy"}','{"word":{"compared":{"digests":["b35bafa1307a6424c035968fd574d43485378962efca3d89428ce57f7bffe852","0d4d7f83f741af36e21e21c69059c6e7f3c2b567ae5ef19592ca25b192fe436e"]}},"by":"Nia"}',0);
INSERT INTO change VALUES(10,'52ebeea326083dc4','','{"wording":{"program":"double","text":"hat"}}','{"word":{"means":{"situation":"Large","among":["Small","Large"]}},"by":"Nia"}',0);
CREATE TABLE arrival (student TEXT PRIMARY KEY, batch INTEGER NOT NULL, folder TEXT NOT NULL);
INSERT INTO arrival VALUES('ann',1,'/course/out');
INSERT INTO arrival VALUES('bo',1,'/course/out');
INSERT INTO arrival VALUES('cy',1,'/course/out');
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES('result',10);
CREATE INDEX change_by_student ON change (student, subject);
CREATE INDEX change_by_step ON change (step);
CREATE INDEX step_by_undoes ON step (undoes);
COMMIT;
