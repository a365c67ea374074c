//! Comments on the code, through regrades, resubmissions, undo and merges.

use serde_json::json;

use super::course::{ALWAYS_SIX, Course, GRADE, RIGHT, has};
use super::formats::restored;
use crate::reviewing::Review;

/// Makes an annotation, and returns its id.
fn write(course: &Course, place: &str, text: &str, terms: &str) -> String {
    let said = course.ok(&format!("annotate {place} --text '{text}' {terms}"));
    said.lines().find(|line| line.contains(text)).unwrap()[..6].to_owned()
}

#[test]
fn one_change_reaches_everyone_and_is_in_the_history_and_under_undo() {
    let course = Course::graded();
    let id = write(&course, "out ann double.py:2-3", "Use a function.", "--deduct 1 --line small");
    course.ok(&format!("annotate out ann double.py:1 --id {id}"));
    course.ok(&format!("annotate out bo double.py:2 --id {id}"));
    course.ok(&format!("annotate out cy double.py:2 --id {id}"));
    assert_eq!(course.scores("out"), "ann=5 bo=3 cy=0");

    let listed = course.ok(&format!("annotate out --id {id} --deduct 1.5 --text 'Use main().'"));
    assert_eq!(listed, format!("{id}  3 students  \"Use main().\", 1.5 off for small\n"));
    assert_eq!(course.scores("out"), "ann=4.5 bo=2.5 cy=0");
    has(&course.read("out/feedback/bo.html"), "Use main().");
    has(&course.ok("set out bo --history"), &format!("(everyone)  annotation {id}: \"Use main()"));
    let bo = course.student("bo");
    assert_eq!((&bo["lines"][0]["points"], &bo["lines"][0]["status"]), (&json!(4), &json!("pass")));
    assert_eq!(bo["adjustments"][0]["cause"], "annotation");
    let pinned = json!([{ "id": id, "file": "double.py", "first": 2, "last": 2, "by": "prof",
        "text": "Use main().", "deduction": 1.5, "line": "small", "taken": 1.5, "stale": false }]);
    assert_eq!(bo["annotations"], pinned);
    has(&course.read("out/grades.csv"), "bo,,2.5,10,2,no,-1.5,4,0");

    course.ok("set out --undo");
    assert_eq!(course.scores("out"), "ann=5 bo=3 cy=0");
    course.ok(&format!("annotate out --id {id} --remove"));
    assert_eq!(course.scores("out"), "ann=6 bo=4 cy=0");
    assert!(!course.read("out/feedback/cy.html").contains("Use a function."));
    course.ok("set out --undo");
    has(&course.read("out/feedback/cy.html"), "Use a function.");
    course.ok(&format!("annotate out bo double.py:2 --id {id} --remove"));
    assert_eq!(course.scores("out"), "ann=5 bo=4 cy=0");
}

#[test]
fn a_deduction_takes_no_more_than_its_line_gives_and_exports_as_shown() {
    let course = Course::graded();
    write(&course, "out ann double.py:1", "Say why.", "--deduct 2 --line style");
    write(&course, "out ann double.py:2", "Say how.", "--deduct 2 --line style");
    write(&course, "out ann double.py:3", "No sketch.", "--deduct 1 --line paper");
    write(&course, "out bo double.py:2", "Hard-coded.", "--deduct 10");
    assert_eq!(course.scores("out"), "ann=6 bo=0 cy=0");
    course.write("marks.csv", "id,points\nann,0.5\nbo,1\ncy,0\n");
    course.ok("set out --csv marks.csv --line paper");
    course.ok("set out cy style 0");
    course.write("roster.csv", "Student,ID,Section,Double (7)\nA,ann,A,\nB,bo,A,\nC,cy,A,\n");
    let review = Review::start(&course.path("out"), &[]);
    let ann = review.get("api/class").json()["students"][0].take();
    assert_eq!((&ann["score"], &ann["likely"]), (&json!(6), &json!(6)));
    let upload = course.ok("export out --to canvas --roster roster.csv --accept-proposals");
    has(&upload, "ann,A,6");
    has(&upload, "bo,A,0");
    course.ok("set out ann style 1");
    assert_eq!(course.student("ann")["score"], 6);
    has(&course.ok("annotate out ann"), "\"Say how.\", 0 of 2 off");

    course.edit("double.toml", "id = \"paper\"", "id = \"sketch\"");
    has(&course.ok(GRADE), "the rubric no longer has paper, so it takes nothing off");
    assert_eq!(course.student("ann")["score"], 6);
}

#[test]
fn the_feedback_shows_the_code_with_the_comments_in_place_and_all_text_stays_text() {
    let course = Course::new();
    let filler: String = (1..=12).map(|n| format!("n{n} = {n}\n")).collect();
    course.hand_in("bo", &format!("# <b>\x1b[2J\n{filler}{ALWAYS_SIX}"));
    course.ok(GRADE);
    write(&course, "out bo double.py:14-15", "Not <i>any</i> number.", "--deduct 1 --line small");
    course.ok("annotate out bo double.py:1 --text 'Two\nlines\x07'");
    let text = course.ok("feedback out bo");
    let (start, end) = (text.find("Comments on").unwrap(), text.find("\nChecks").unwrap());
    insta::assert_snapshot!(text[start..end], @r#"
    Comments on double.py
      >   1 | # <b>\x1b[2J
            * Line 1:
            * Two
            * lines\x07
          2 | n1 = 1
          3 | n2 = 2
          4 | n3 = 3
          5 | n4 = 4
        ...
         10 | n9 = 9
         11 | n10 = 10
         12 | n11 = 11
         13 | n12 = 12
      >  14 | # Doubles three.
      >  15 | print(6)
            * Lines 14 to 15, 1 point off for "Doubles three":
            * Not <i>any</i> number.
    "#);
    has(&text, "an adjustment of -1: comments on the code, for \"Doubles three\"");
    let page = course.read("out/feedback/bo.html");
    has(&page, "class=\"pinned\">print(6)</pre>\n<p class=\"remark prose\"><strong>Lines 14 to 15");
    has(&page, "Not &lt;i&gt;any");
    assert!(!page.contains("<b>") && !page.contains(['\x1b', '\x07']));
}

#[test]
fn an_annotation_follows_its_lines_and_is_kept_but_silent_once_they_change() {
    let course = Course::graded();
    let id = write(&course, "out bo double.py:2", "Hard-coded.", "--deduct 1");
    write(&course, "out bo double.py:1", "A good header.", "");
    write(&course, "out cy double.py:3", "A bracket is missing.", "--deduct 0.5");
    let said = course.ok("set out cy --correct class/ann/double.py --deduct 0 --reason Bracket");
    assert!(!said.contains("stale"), "{said}");

    course.hand_in("bo", &format!("import os\n{ALWAYS_SIX}"));
    let said = course.ok(GRADE);
    has(&said, "is stale: the submission has changed, though not in these lines (\"Hard-coded.\"");
    assert_eq!(said.matches("is stale").count(), 1);
    assert_eq!(course.scores("out"), "ann=6 bo=3 cy=5.5");
    let said = course.ok(&format!("annotate out bo double.py:3 --id {id}"));
    assert!(said.matches("Hard-coded.").count() == 1 && !said.contains("stale"), "{said}");

    course.hand_in("bo", RIGHT);
    has(&course.ok(GRADE), "the lines that it was on have changed, so it is not shown or counted");
    assert_eq!(course.scores("out"), "ann=6 bo=6 cy=5.5");
    assert!(!course.read("out/feedback/bo.html").contains("Hard-coded."));
    let said = course.ok(&format!("annotate out bo double.py:2 --id {id} --remove"));
    assert!(!said.contains("Hard-coded."), "{said}");
    course.ok("set out --undo");
    course.hand_in("bo", ALWAYS_SIX);
    course.ok(GRADE);
    assert_eq!(course.scores("out"), "ann=6 bo=3 cy=5.5");
}

#[test]
fn two_reviewers_share_an_annotation_and_a_merge_loses_nothing_of_either() {
    let course = Course::graded();
    ["nia", "omar"].iter().for_each(|copy| course.copy("out", copy));
    let id = write(&course, "nia ann double.py:3", "Name it.", "--deduct 1 --as Nia");
    assert_eq!(write(&course, "omar bo double.py:2", "Name it.", "--deduct 1 --as Omar"), id);
    course.ok("merge nia omar --out out");
    assert_eq!(course.scores("out"), "ann=5 bo=3 cy=0");
    course.ok(&format!("annotate nia --id {id} --deduct 2 --as Nia"));
    course.ok("merge nia --out out");
    assert_eq!(course.scores("out"), "ann=4 bo=2 cy=0");
    course.ok(&format!("annotate omar --id {id} --deduct 3 --as Omar"));
    let conflict =
        format!("(everyone): kept annotation {id}: \"Name it.\", 2 off the total by Nia");
    has(&course.run("merge omar --out out", 2).out, &conflict);
    course.ok("set out ann paper 0");
    course.write("roster.csv", "Student,ID,Section,Double (7)\nA,ann,A,\n");
    course.copy("out", "sent");
    let export = "export sent --to canvas --roster roster.csv --only-finished --accept-proposals";
    has(&course.run(export, 0).err, &conflict);
    course.ok(&format!("annotate out --id {id} --deduct 0.5"));
    course.ok("merge nia omar --out out");
    assert_eq!(course.scores("out"), "ann=5.5 bo=3.5 cy=0");

    // Nia deletes it, and cannot know of its latest use.
    course.ok("merge out --out nia");
    course.ok(&format!("annotate nia --id {id} --remove --as Nia"));
    course.ok(&format!("annotate out bo double.py:1 --id {id}"));
    has(&course.ok("merge nia --out out"), "the annotation was deleted, but counts here");
    assert_eq!(course.scores("out"), "ann=6 bo=3.5 cy=0");
    assert!(!course.ok(&format!("annotate out bo double.py:1 --id {id}")).contains("stale"));
}

#[test]
fn a_slip_is_refused_with_its_cause() {
    let course = Course::graded();
    let id = write(&course, "out bo double.py:2", "Name it.", "");
    for (typed, cause) in [
        ("bo double.py:3 --text x", "name lines from 1 to 2"),
        ("bo double.py:0 --text x", "name lines from 1 to 2"),
        ("bo double.py --text x", "such as fib.py:4"),
        ("bo triple.py:1 --text x", "only [\"double.py\"]"),
        ("bo double.py:1 --text ' '", "needs words"),
        ("bo double.py:1 --text x --deduct -1", "takes off 0 to 10 points"),
        ("bo double.py:1 --text x --deduct 4 --line style", "takes off 0 to 3 points"),
        ("bo double.py:1 --text x --line styl", "did you mean style?"),
        ("bo double.py:1 --text 'Name it.' --deduct 1", "has these words already"),
        ("bo double.py:1 --id abc", "there is no annotation \"abc\""),
        (&format!("bo double.py:1 --id {id} --remove"), "has no annotation"),
        (&format!("bo double.py:1 --id {id} --deduct 1"), "is for everyone"),
        (&format!("bo --id {id} --remove"), "name a student and FILE:LINES"),
        (&format!("--id {id} --text {}", "x".repeat(2001)), "2000 characters at most"),
    ] {
        course.refuses(&format!("annotate out {typed}"), cause);
    }
    assert_eq!(course.ok("set out --history").lines().count(), 2);
}

#[test]
fn the_page_may_pin_only_what_it_showed_and_within_its_share() {
    let course = Course::graded();
    let id = write(&course, "out cy double.py:1", "Name it.", "--deduct 1");
    let review = Review::start(&course.path("out"), &["--part", "1/2"]);
    let shown = review.get("api/annotations").json()[0]["stamp"].take();
    let pin = |student: &str| {
        let stamp = &review.get(&format!("api/student?id={student}")).json()["standing"]["stamp"];
        let passage = json!({ "file": "double.py", "first": 1, "last": 1 });
        let edit = json!({ "edit": "pin", "student": student, "passage": passage, "id": id,
            "student_shown": stamp, "annotation_shown": shown });
        review.post("api/annotate", edit)
    };
    has(&pin("cy").body, "not in your share");
    assert_eq!(pin("ann").json()["students"][0]["score"], 5);
    course.ok(&format!("annotate out --id {id} --deduct 3"));
    has(&pin("bo").body, "the annotation has changed since it was shown");
}

#[test]
fn the_page_settles_a_conflict_and_keeps_or_clears_what_is_stale() {
    let course = restored(include_str!("format-3.sql"));
    let review = Review::start(&course.path("out"), &[]);
    let disputed = review.get("api/annotations").json()[1].take();
    let (id, shown) = (&disputed["id"], &disputed["stamp"]);
    let settle = json!({ "edit": "settle", "id": id, "side": 1, "annotation_shown": shown });
    assert_eq!(review.post("api/annotate", settle).json()["changed"], 1);
    let class = review.get("api/class").json();
    assert_eq!(class["doubts"], json!([]));
    has(&course.ok("annotate out ann"), "A clear header.");

    let subject = &class["students"][1]["doubts"][0]["subject"];
    let bo = |edit| {
        let mut saved = review.post("api/edit", json!({ "students": ["bo"], "edit": edit })).json();
        ["score", "doubts"].map(|field| saved["students"][0][field].take())
    };
    let keep = json!({ "edit": "confirm", "subject": subject, "side": 0 });
    assert_eq!(bo(keep), [json!(2.5), json!([])]);
    assert_eq!(bo(json!({ "edit": "unpin", "pin": subject["pin"] })), [json!(4), json!([])]);
}
