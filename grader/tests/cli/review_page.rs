//! The review page, worked in a real browser as an instructor would.

use serde_json::json;
use tempfile::TempDir;

use crate::browser::{Browser, ENTER, ESCAPE};
use crate::reviewing::Review;
use crate::sums::{Course, JOINS, RIGHT, UNCLOSED};
use crate::support::{grader, line, repository};

fn open(files: &[(&str, &str)], place: &str) -> (Course, Review, Browser) {
    let course = Course::graded(files);
    let review = Review::start(&course.path("out"), &["--as", "Ann"]);
    let browser = Browser::open(&format!("{}#/{place}", review.url));
    (course, review, browser)
}

#[test]
#[ignore = "needs Chromium"]
fn a_class_is_decided_from_the_keyboard() {
    let class =
        [("class/ada/add.py", RIGHT), ("class/bo/add.py", RIGHT), ("class/cy/add.py", JOINS)];
    let (course, _review, page) = open(&class, "class");
    page.wait_for("#left", "3 lines to decide");
    page.wait_for("a.rate", "66%");
    page.wait_for(".tile", "10 / 12median, with proposals");
    page.press(ENTER);
    page.wait_for("h1", "ada");
    page.wait_for(".bands", "Reads at a glance.");
    page.wait_for(".listing .string", "'First? '");
    let proposed = line(&course.published("ada", |_| true), "style")["proposed"].clone();

    page.press("a");
    page.wait_for("h1", "bo");
    page.press(&format!("1,5{ESCAPE}cName things.{ENTER}"));
    page.wait_for("h1", "cy");
    page.press("rfa");
    page.wait_for("#left", "All decided");
    course.published("ada", |entry| line(entry, "style")["points"] == proposed);
    course.published("bo", |entry| entry["score"] == 7.5);
    course.published("cy", |entry| {
        entry["score"] == 6 && line(entry, "style")["comment"] == "Name things."
    });

    page.press("u");
    page.wait_for("h1", "cy");
    course.published("cy", |entry| line(entry, "style")["status"] == "pending");
    page.press("y");
    page.wait_for("td", "Ann");
    page.press("s");
    page.wait_for("a.square.partial[title='style: partial'][href*='/bo/']", "");
    assert_eq!(page.errors(), [""; 0]);
}

#[test]
#[ignore = "needs Chromium"]
fn one_decision_serves_the_ticked_students_of_a_group() {
    let reworded = JOINS.replace("First?", "Number one:");
    let class = [
        ("class/ada/add.py", JOINS),
        ("class/bo/add.py", JOINS),
        ("class/cy/add.py", &reworded),
        ("class/di/add.py", UNCLOSED),
    ];
    let (course, _review, page) = open(&class, "faults/add.small");
    page.wait_for("#ticked", "For 3 of 3");
    assert_eq!((page.count("a.group"), page.count(".variant")), (2, 2));
    page.click("input[aria-label=bo]");
    page.fill("#points", "1");
    page.fill("#comment", "Text is joined, not added.");
    page.press(ENTER);
    page.wait_for("#toast", "for 2 students");
    for (id, score) in [("ada", 1), ("bo", 0), ("cy", 1), ("di", 0)] {
        course.published(id, |entry| entry["score"] == score);
    }
    page.press("p");
    page.wait_for("#ticked", "For 1 of 3");
    page.press("tt");
    page.wait_for("#ticked", "For 3 of 3");
    assert_eq!(page.count(".names input:checked"), 3);
    assert_eq!(page.errors(), [""; 0]);
}

#[test]
#[ignore = "needs Chromium"]
fn a_missing_bracket_costs_only_its_deduction() {
    let (course, review, page) = open(&[("class/ada/add.py", UNCLOSED)], "student/ada/add.small");
    page.wait_for(".listing .marked", "print(first + last");
    page.press("e");
    page.fill("#source", RIGHT);
    page.fill("#deduction", "99");
    page.fill("#reason", "A bracket was missing.");
    page.press(ENTER);
    page.wait_for(".problem", "0 to 12");
    page.fill("#deduction", "1");
    page.press(ENTER);
    page.wait_for("#score", "5 / 12");

    page.press("-");
    page.fill("#adjustment", "-0.5");
    page.fill("#reason", "Two days late.");
    page.press(ENTER);
    page.wait_for("#score", "4.5 / 12");
    page.wait_for(".amendment", "Corrected copy, -1 by Ann: A bracket was missing.");
    course.published("ada", |entry| entry["score"] == 4.5 && entry["corrected"] == true);
    let feedback = review.get("api/feedback?id=ada").body;
    assert!(
        feedback.contains("<ins>+print(first + last)</ins>") && feedback.contains("Two days late.")
    );
    assert_eq!(course.read("class/ada/add.py"), UNCLOSED);

    page.click(".amendment:has(details) button");
    page.wait_for(".listing .marked", "print(first + last");
    course.published("ada", |entry| entry["corrected"].is_null());
}

#[test]
#[ignore = "needs Chromium"]
fn students_text_stays_text_and_names_can_be_hidden() {
    let markup = "<img src=x onerror=document.title='run'>";
    let program =
        format!("# Author: A. Lovelace\n# lovelace: {markup}\n{JOINS}print(\"{markup}\")\n");
    let file = "class/lovelaceada_LATE_4413_90441_add.py";
    let (_course, review, page) = open(&[(file, &program)], "student/4413/add.small");
    page.wait_for(".screen", markup);
    page.wait_for(".listing", markup);
    page.wait_for(".badge", "late");
    assert_eq!(page.count("img"), 0);

    page.press("h");
    page.wait_for("h1", "Student 1");
    let seen = page.text("body") + page.eval("location.hash").as_str().unwrap();
    assert!(!seen.contains("Lovelace") && !seen.contains("4413"), "{seen}");
    assert_eq!(page.errors(), [""; 0]);

    page.visit(&format!("{}api/feedback?id=4413", review.url));
    page.wait_for(".screen", markup);
    assert_eq!(page.count("img"), 0);
}

#[test]
#[ignore = "needs Chromium"]
fn a_change_that_cannot_be_saved_says_so_and_stays_put() {
    let (_course, review, page) = open(&[("class/ada/add.py", RIGHT)], "student/ada/style");
    page.fill("#comment", "Keep this.");
    drop(review);
    page.press(ENTER);
    page.wait_for("#toast.failed", "The server has stopped");
    assert_eq!(page.eval("document.querySelector('#comment').value"), "Keep this.");
}

/// The text that stands out too little from what is behind it, by WCAG's measure for level AA.
const FAINT_TEXT: &str = include_str!("faint_text.js");

/// Leaves its screenshots in `target/tmp`.
#[test]
#[ignore = "needs Chromium"]
fn every_view_is_legible_in_light_and_dark() {
    let out = TempDir::new().unwrap();
    let mut grade = grader();
    grade.args(["grade", "a3"]).arg(repository("examples/class/a3")).arg("--out").arg(out.path());
    grade.assert().success();
    let mut annotate = grader();
    annotate.arg("annotate").arg(out.path()).args([
        "s05",
        "guessing_game.py:1",
        "--text",
        "Say more.",
    ]);
    annotate.args(["--deduct", "1"]).assert().success();
    let review = Review::start(out.path(), &[]);
    let page = Browser::open(&review.url);
    page.resize(1366, 650);
    let views = [
        ("class", ".histogram"),
        ("faults", ".variant"),
        ("students", ".table"),
        ("student/s05/game.guess-count", ".pin"),
        ("similar/1", ".matches"),
        ("annotations", ".annotations"),
        ("history", ".history"),
    ];
    for (place, part) in views {
        page.visit(&format!("{}#/{place}", review.url));
        page.wait_for(part, "");
        for scheme in ["light", "dark"] {
            page.prefer(scheme);
            let view = place.split('/').next().unwrap();
            page.screenshot(format!("{}/{view}-{scheme}.png", env!("CARGO_TARGET_TMPDIR")));
            assert_eq!(page.eval(&format!("({FAINT_TEXT})()")), json!([]), "{place}, {scheme}");
        }
    }
    assert_eq!(page.errors(), [""; 0]);
}
