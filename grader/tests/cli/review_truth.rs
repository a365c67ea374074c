//! One action in the review page decides one thing, and the page says how things really stand.

use std::thread::sleep;
use std::time::Duration;

use serde_json::{Value, json};

use crate::browser::{Browser, ENTER, ESCAPE};
use crate::gradebook::course::{ALWAYS_SIX, BROKEN, Course, GRADE, RIGHT, has};
use crate::reviewing::Review;

fn serve(course: &Course, dir: &str, flags: &str) -> Review {
    Review::start(&course.path(dir), &Vec::from_iter(flags.split_whitespace()))
}

fn open(course: &Course, place: &str) -> (Review, Browser) {
    let review = serve(course, "out", "--as Ann");
    let page = Browser::open(&format!("{}#/{place}", review.url));
    page.wait_for("#left", "");
    (review, page)
}

/// The changes in the gradebook, oldest first.
fn changes(review: &Review) -> Vec<String> {
    let history = review.get("api/history").json();
    let said = |it: &Value| [&it["student"], &it["what"]].map(|it| it.as_str().unwrap()).join(" ");
    history.as_array().unwrap().iter().rev().map(said).collect()
}

fn value(page: &Browser, selector: &str) -> Value {
    page.wait_for(selector, "");
    page.eval(&format!("document.querySelector('{selector}').value"))
}

fn students(review: &Review) -> String {
    let class = review.get("api/class").json();
    let ids = class["students"].as_array().unwrap().iter().map(|it| it["id"].as_str().unwrap());
    Vec::from_iter(ids).join(" ")
}

#[test]
fn a_late_batch_in_one_copy_moves_nobody_and_belongs_to_that_copy() {
    let course = Course::with(1);
    course.ok(GRADE);
    ["nia", "omar"].iter().for_each(|copy| course.copy("out", copy));
    ["abe", "al"].iter().for_each(|id| course.write(&format!("late/{id}/double.py"), RIGHT));
    course.ok("grade double.toml late --out nia");
    assert_eq!(students(&serve(&course, "nia", "--part 1/2")), "abe al ann bo");
    assert_eq!(students(&serve(&course, "omar", "--part 2/2")), "cy s000");
    course.ok("merge nia --out out");
    assert_eq!(students(&serve(&course, "out", "--part 1/2")), "abe ann bo");
    assert_eq!(students(&serve(&course, "out", "--part 2/2")), "al cy s000");
}

#[test]
fn undo_stays_within_the_share() {
    let course = Course::graded();
    for typed in ["ann style 1", "ann paper 1", "cy style 1"] {
        course.ok(&format!("set out {typed} --as Ann"));
    }
    let review = serve(&course, "out", "--as Ann --part 1/2 --line style");
    for count in [1, 0] {
        assert_eq!(review.post("api/undo", json!({})).json()["changed"], count);
    }
    assert_eq!(changes(&review)[3..], ["ann style: cleared (undo)"]);
}

#[test]
fn a_correction_keeps_the_files_encoding_and_line_ends() {
    let text = format!("# coding: latin-1\n# Größe, café, déjà vu\n{BROKEN}");
    let saved = |text: &str| Vec::from_iter(text.replace('\n', "\r\n").chars().map(|c| c as u8));
    let course = Course::new();
    course.write("class/cy/double.py", saved(&text));
    course.ok(GRADE);
    let review = serve(&course, "out", "");
    let correct = |text: &str| {
        let correction =
            json!({ "file": "double.py", "text": text, "deduction": 1, "reason": "x" });
        review.post("api/correct", json!({ "student": "cy", "correction": correction }))
    };
    has(&correct(&text).body, "nothing to correct");
    has(&correct(&format!("{text}# 李\n")).body, "lacks a character that you typed");
    let mended = text.replace("* 2", "* 2)");
    assert_eq!(correct(&mended).json()["students"][0]["score"], 5);
    let sql = "SELECT count(*) FROM file WHERE bytes = ?1";
    assert_eq!(course.database("out").query_row(sql, [saved(&mended)], |row| row.get(0)), Ok(1));
}

#[test]
#[ignore = "needs Chromium"]
fn a_page_left_open_overwrites_neither_a_regrade_nor_a_colleague() {
    let course = Course::graded();
    course.ok("set out bo style 1 --as Ben");
    let (review, page) = open(&course, "student/bo/large");
    course.edit("double.toml", "100", "6");
    course.ok(GRADE);
    page.press(&format!("1{ENTER}"));
    page.wait_for("#toast.failed", "now the grader gives 2 of 2");
    page.wait_for(".facts .badge", "pass");

    page.press("j");
    page.wait_for("#line", "Has comments");
    course.ok("set out bo style 2 --comment Better --as Ben");
    page.press("a");
    page.wait_for("#toast.failed", "Ben gave 2");
    assert_eq!(value(&page, "#comment"), "Better");
    assert_eq!(changes(&review).len(), 2);
}

#[test]
#[ignore = "needs Chromium"]
fn a_double_click_or_keys_typed_ahead_decide_nothing_unseen() {
    let course = Course::graded();
    course.ok("set out ann paper 1");
    let (review, page) = open(&course, "student/ann/style");
    page.click_twice("#save", 300);
    page.wait_for("h1", "bo");
    assert_eq!(changes(&review)[1..], ["ann style: 3 of 3"]);

    // The save waits for the gradebook, for as long as the test holds it.
    let lock = course.database("out");
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    page.press(&format!("2{ENTER}.75{ENTER}1"));
    drop(lock);
    page.wait_for("#toast", "typed ahead");
    page.wait_for("#line", "The part on paper");
    assert_eq!(value(&page, "#points"), ".75");
    page.press(ENTER);
    page.wait_for("h1", "cy");
    page.press(&format!(".5{ENTER}"));
    page.wait_for("#line", "The part on paper");
    let saved = ["bo style: 2 of 3", "bo paper: 0.75 of 1", "cy style: 0.5 of 3"];
    assert_eq!(changes(&review)[2..], saved);

    // After the last line comes a view with no comment box, where `u` would undo.
    let lock = course.database("out");
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    page.press(&format!("1{ENTER}cunclear"));
    drop(lock);
    page.wait_for("#left", "All decided");
    assert_eq!(changes(&review)[5..], ["cy paper: 1 of 1"]);
}

#[test]
#[ignore = "needs Chromium"]
fn a_whole_draft_outlasts_looking_elsewhere_and_a_reload() {
    let course = Course::new();
    course.hand_in("di", ALWAYS_SIX);
    course.ok(GRADE);
    let (review, page) = open(&course, "faults/large");
    page.click("input[aria-label=bo]");
    page.press(&format!("{ENTER}{ENTER}1.5{ESCAPE}cClose.{ESCAPE}"));
    page.click(".names a");
    page.wait_for("h1", "bo");
    page.press(&format!("1{ESCAPE}j"));
    page.wait_for("#line", "Has comments");
    page.press("k");
    page.wait_for("#line", "Doubles fifty");
    assert_eq!(value(&page, "#points"), "1");

    page.eval("history.go(-3)");
    page.wait_for("#ticked", "For 1 of 2");
    page.reload();
    page.wait_for("#ticked", "For 1 of 2");
    assert_eq!([value(&page, "#points"), value(&page, "#comment")], ["1.5", "Close."]);
    assert_eq!(changes(&review), [""; 0]);
    page.press("a");
    page.wait_for("#toast", "Saved");
    assert_eq!(changes(&review), ["di large: 1.5 of 2, \"Close.\""]);
}

#[test]
#[ignore = "needs Chromium"]
fn undo_shows_what_it_undid_and_a_line_worth_nothing_stays_failed() {
    let course = Course::new();
    course.edit("double.toml", "points = 2", "points = 0");
    course.edit("double.toml", "total = 10", "total = 8");
    course.ok(GRADE);
    course.ok("set out ann style 1 --as Ann");
    let (review, page) = open(&course, "student/bo/large");
    page.press(&format!("cLook again.{ENTER}"));
    page.wait_for("#toast", "Saved");
    page.visit(&format!("{}#/student/ann/style", review.url));
    page.wait_for("h1", "ann");
    page.press("a");
    page.wait_for("#toast", "nothing changed");
    page.press("u");
    page.wait_for("#toast", "Undone on large for bo");
    assert_eq!([page.text("h1"), page.text("#line")], ["bo", "Doubles fifty"]);
    page.press("U");
    page.wait_for(".facts", "faildecided by Ann");
    assert_eq!(page.errors(), [""; 0]);
}

#[test]
#[ignore = "needs Chromium"]
fn a_late_penalty_is_not_taken_for_a_corrections_deduction() {
    let course = Course::new();
    course.write("late/Lab_cy_attempt_2026-03-04-12-00-00_double.py", BROKEN);
    course.ok("grade double.toml late --out out");
    course.ok("set out cy --correct class/ann/double.py --deduct 1 --reason Bracket");
    course.ok("late out --due 2026-03-02 --zone UTC --per-day 1");
    let (_review, page) = open(&course, "student/cy/small");
    page.wait_for(".amendment", "Corrected copy, -1 by prof: Bracket");
    assert_eq!((page.count(".amendment"), page.count(".amendment button")), (2, 1));
    page.press("e");
    assert_eq!([value(&page, "#deduction"), value(&page, "#reason")], ["1", "Bracket"]);
}

/// Leaves its screenshots in `target/tmp`.
#[test]
#[ignore = "needs Chromium"]
fn every_doubt_is_counted_shown_and_settled_in_the_page() {
    let course = Course::graded();
    course.write("marks.csv", "id,points\nann,1\nbo,1\n");
    course.ok("set out --csv marks.csv --line style");
    course.ok("set out ann paper 1");
    course.ok("set out bo large 0.5");
    course.ok("set out cy --correct class/ann/double.py --deduct 1 --reason Bracket");
    course.copy("out", "nia");
    for (dir, points) in [("out", 2), ("nia", 3)] {
        course.ok(&format!("set {dir} bo style {points} --as {dir}"));
        course.ok(&format!("set {dir} bo --hold --reason {dir} --as {dir}"));
    }
    course.run("merge nia --out out", 2);
    let rubric = course.read("double.toml").replace("100", "6").replace("= 10", "= 9");
    course.write("double.toml", rubric.split_once("[[line]]\nid = \"paper\"").unwrap().0);
    course.hand_in("cy", &format!("{BROKEN}# Again.\n"));
    course.ok(GRADE);
    course.ok("set out cy style 1");

    let (_review, page) = open(&course, "class");
    let shoot = |name| page.screenshot(format!("{}/{name}.png", env!("CARGO_TARGET_TMPDIR")));
    let settle = |button, left| {
        // Or it would be half of a double click.
        sleep(Duration::from_millis(700));
        page.click(button);
        page.wait_for("#left", left);
    };
    page.wait_for("#left", "2 lines to decide, 3 to look at again");
    shoot("doubts");
    page.click(".doubted a[href$='bo/style']");
    page.wait_for(".side", "style: 3 of 3 by nia");
    shoot("conflict");
    page.click(".doubt .side:last-child button");
    page.wait_for("#left", "1 line to decide, 3");
    page.press("u");
    page.wait_for(".side", "style: 2 of 3 by out (counts for now)");
    page.press("U");
    page.wait_for("#score", "7.5 / 9");
    settle(".doubt .side button", "1 line to decide, 2");

    page.press("g");
    page.click("nav.lines a[href$=large]");
    page.wait_for("a.group", "1 stale");
    page.click("a.group[href$=passed]");
    page.click(".names > :has(.badge) a");
    page.wait_for(".doubt", "the grader now passes it");
    shoot("stale");
    page.click(".doubt button:last-child");
    page.wait_for("#score", "9 / 9");
    page.press("p");
    page.wait_for(".doubt", "no longer has this line");
    settle(".doubt button", "1 to look at again");
    page.press("nn");
    page.wait_for(".doubt", "correction: 1 off");
    settle(".doubt button", "1 line to decide");
    page.press(">");
    page.wait_for(".doubt", "a correction has changed the files");
    settle(".doubt button", "All decided");
    page.press("o");
    page.wait_for(".card", "Next comes");
    assert_eq!((page.count(".doubted"), page.errors().len()), (0, 0));
}

#[test]
#[ignore = "needs Chromium"]
fn hidden_names_stay_hidden_everywhere_and_in_a_new_tab() {
    let course = Course::new();
    let program = format!("# Wu, 王小明写的, for Zoe\nboWu = 1\n{ALWAYS_SIX}");
    course.write("class/bo/double.py", program);
    course.write("class/bo/wubo_notes.txt", "notes");
    course.write("roster.csv", "Student,ID\n\"Wu, Bo 王小明\",bo\nZoë Ek,ann\n");
    course.ok(&format!("{GRADE} --roster roster.csv"));
    course.ok("set out bo style 1 --comment 'Well done, Bo'");
    course.ok("set out bo --adjust -1 --reason 'Wu was late'");
    course.ok("set out bo --hold --reason 'Ask Zoë and 小明'");
    let (review, page) = open(&course, "student/bo/style");
    page.press("h");
    page.wait_for("h1", "Student 2");
    page.new_tab();
    for (place, part) in [("student/bo/style", ".listing"), ("history", "td"), ("students", "td")] {
        page.visit(&format!("{}#/{place}", review.url));
        page.wait_for(&format!("#view:has({part})"), "Student 2");
        let all = "[...document.querySelectorAll('[title], textarea')].map(e => e.title + e.value)";
        let seen = format!("{} {}", page.text("body"), page.eval(all));
        for name in ["Wu", "wubo", "Bo", "小明", "Zoë", "Feedback page"] {
            assert!(!seen.contains(name), "{name} in {seen}");
        }
    }
    page.visit(&format!("{}#/student/bo/style", review.url));
    page.wait_for(".listing", "");
    page.press(&format!("2{ENTER}"));
    page.wait_for("#toast", "Saved");
    assert_eq!(changes(&review)[3], "bo style: 2 of 3, \"Well done, Bo\"");
}
