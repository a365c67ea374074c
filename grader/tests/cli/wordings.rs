//! Words that the grader cannot read are given their meaning once, for the whole class.

use serde_json::{Value, json};

use crate::browser::Browser;
use crate::gradebook::course::{Course, has};
use crate::reviewing::Review;
use crate::support::{line, lines_with};

const GRADE: &str = "grade lab class --out out";
const PASSED: &str = "You passed.";
const FAILED: &str = "You failed.";
/// The same in Hungarian.
const YES: &str = "sikeres vizsga";
const NO: &str = "megbuktál";

const LINES: &str = r#"
[[line]]
id = "high"
title = "A high mark passes"
points = 1
checks = [{ fixture = "*", situation = "You passed." }]

[[line]]
id = "low"
title = "A low mark fails"
points = 1
# The boundary is in the handout.
[[line.checks]]
fixture = "*"
situation = "You failed."
"#;

fn program(pass: &str, fail: &str) -> String {
    format!("mark = int(input('? '))\nprint('{pass}' if mark >= 50 else '{fail}')\n")
}

/// `ann` and `bo` answer in Hungarian, and `cy` in the same words the wrong way round.
fn graded() -> Course {
    let course = Course::new();
    std::fs::remove_dir_all(course.path("class")).unwrap();
    for (id, pass, fail) in [("ann", YES, NO), ("bo", YES, NO), ("cy", NO, YES)] {
        course.write(&format!("class/{id}/marks.py"), program(pass, fail));
    }
    course.write("marks.py", program(PASSED, FAILED));
    course.ok("new lab --solution marks.py");
    course.write("range", "0..100\n");
    let range = std::fs::File::open(course.path("range")).unwrap();
    let explored = course.command("record lab play --explore").stdin(range).output().unwrap();
    assert!(explored.status.success(), "{explored:?}");
    let rubric = course.read("lab/rubric.toml");
    let (head, _) = rubric.split_once("[[line]]").unwrap();
    let total = regex::Regex::new("(?m)^total = .*").unwrap();
    course.write("lab/rubric.toml", total.replace(head, "total = 2").into_owned() + LINES);
    course.ok(GRADE);
    course
}

/// The wording as the page is given it.
fn wording(review: &Review, start: &str) -> Value {
    let all = review.get("api/wordings").json();
    let is_it = |it: &&Value| it["text"].as_str().unwrap().starts_with(&start[..5]);
    all.as_array().unwrap().iter().find(is_it).unwrap_or_else(|| panic!("{all}")).clone()
}

fn answer(shown: &Value, answer: Value) -> Value {
    let Value::Object(shown) = shown else { panic!("{shown}") };
    json!({ "program": shown["program"], "text": shown["text"], "shown": shown["stamp"], "answer": answer })
}

/// Gives the words their meaning in a review of `dir`.
fn read(course: &Course, dir: &str, person: &str, words: &str, meaning: Value) {
    let review = Review::start(&course.path(dir), &["--as", person]);
    let saved = review.post("api/meaning", answer(&wording(&review, words), meaning));
    assert_eq!(saved.status, 200, "{}", saved.body);
}

#[test]
fn one_meaning_settles_everyone_now_and_later_and_a_decision_outranks_it() {
    let course = graded();
    course.ok("set out bo low 0.5");
    read(&course, "out", "Nia", YES, json!({ "situation": PASSED }));
    has(&course.ok(GRADE), "Start under Wordings in the review page, which settles 2 lines");
    assert_eq!(lines_with(&course.student("ann"), "pending"), ["low"]);
    let reason = line(&course.student("cy"), "low")["reason"].clone();
    has(reason.as_str().unwrap(), "\"sikeres vizsga\" mean \"You passed.\" where \"You failed.\"");
    has(&course.read("out/feedback/cy.html"), "As Nia read them");

    read(&course, "out", "Nia", NO, json!({ "situation": FAILED }));
    has(&course.ok(GRADE), "bo: low: 0.5 of 1 by prof is stale: the verdict has changed");
    assert_eq!(course.scores("out"), "ann=2 bo=1.5 cy=0");
    course.write("roster.csv", "Student,ID,Section,Lab (7)\nA,ann,A,\n");
    has(&course.ok("export out --to canvas --roster roster.csv"), ",2\n");

    course.write("class/di/marks.py", format!("# Late.\n{}", program(YES, NO)));
    course.edit("lab/rubric.toml", "points = 1\nchecks", "points = 2\nchecks");
    course.edit("lab/rubric.toml", "total = 2", "total = 3");
    has(&course.ok(GRADE), "Graded 4 submissions");
    assert_eq!(course.scores("out"), "ann=3 bo=2.5 cy=0 di=3");

    has(&course.ok("set out --undo --as Nia"), "Nia  (everyone)");
    assert_eq!(course.scores("out"), "ann=2 bo=2.5 cy=0 di=2");
    read(&course, "out", "Nia", NO, json!("other"));
    course.ok(GRADE);
    assert_eq!(lines_with(&course.student("ann"), "fail"), ["low"]);
}

#[test]
fn a_rubric_that_was_given_the_meanings_needs_nobody_next_term() {
    let course = graded();
    read(&course, "out", "Nia", YES, json!({ "situation": PASSED }));
    read(&course, "out", "Nia", NO, json!({ "situation": FAILED }));
    assert_eq!(course.ok("meanings out --write lab").matches("added to 1 check").count(), 2);
    has(&course.read("lab/rubric.toml"), "# The boundary is in the handout.");
    assert_eq!(course.ok("meanings out --write lab").matches("already there").count(), 2);
    assert!(!course.ok("grade lab class --out next").contains("For a person"));
    assert_eq!(course.scores("next"), "ann=2 bo=2 cy=0");
    course.refuses("meanings out --write a3", "cannot be changed");
}

#[test]
fn meanings_are_merged_and_may_conflict() {
    let course = graded();
    ["nia", "omar"].iter().for_each(|copy| course.copy("out", copy));
    read(&course, "nia", "Nia", YES, json!({ "situation": PASSED }));
    read(&course, "nia", "Nia", NO, json!({ "situation": FAILED }));
    read(&course, "omar", "Omar", NO, json!("other"));
    let said = course.run("merge nia omar --out out", 2).out;
    has(&said, "by Nia, in conflict with");
    assert_eq!(course.scores("out"), "ann=2 bo=2 cy=0");
    has(&course.ok("meanings out"), "means \"You failed.\" (in conflict)");

    let review = Review::start(&course.path("out"), &[]);
    let shown = wording(&review, NO);
    assert_eq!(shown["sides"].as_array().unwrap().len(), 2);
    has(
        &review.post("api/meaning", answer(&shown, json!({ "situation": "?" }))).body,
        "not one of",
    );
    assert_eq!(
        review.post("api/meaning", answer(&shown, json!({ "situation": FAILED }))).status,
        200
    );
    has(&review.post("api/meaning", answer(&shown, json!("other"))).body, "look again");
    course.ok("merge nia omar --out out");
}

/// Leaves its screenshot in `target/tmp`.
#[test]
#[ignore = "needs Chromium"]
fn one_key_says_what_the_words_mean() {
    let course = graded();
    let review = Review::start(&course.path("out"), &["--as", "Ann"]);
    let page = Browser::open(&review.url);
    page.wait_for("#left", "6 lines to decide");
    page.click("a[href='#/wordings']:not(nav a)");
    page.wait_for("#wording", "megbukt");
    page.wait_for("a.group", "3 students");
    page.wait_for(".screen", NO);
    page.screenshot(format!("{}/wordings.png", env!("CARGO_TARGET_TMPDIR")));
    let key = |situation| {
        let situations = wording(&review, NO)["situations"].clone();
        let at = situations.as_array().unwrap().iter().position(|it| it["situation"] == situation);
        (at.unwrap() + 1).to_string()
    };
    page.press(&key(FAILED));
    page.wait_for("#wording", YES);
    page.press(&key(PASSED));
    page.wait_for("#left", "All decided");
    page.press("uu");
    page.wait_for("#left", "6 lines to decide");
    page.wait_for("#wording", "megbukt");
    page.press("0");
    page.wait_for("a.group", "means none of the situations");
    assert_eq!(page.errors(), [""; 0]);
}
