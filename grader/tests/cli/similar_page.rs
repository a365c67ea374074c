//! The review page's view of submissions that are alike, in a real browser.

use predicates::str::contains;

use crate::browser::{Browser, ENTER};
use crate::reviewing::Review;
use crate::similar::{DISGUISED, ORIGINAL};
use crate::sums::{Course, JOINS, RIGHT};
use crate::support::folder;

/// A class of two unrelated programs and these.
fn graded(files: &[(&str, &str)]) -> Course {
    Course::graded(&[&[("class/di/add.py", RIGHT), ("class/ed/add.py", JOINS)], files].concat())
}

/// Where the chosen passage of one side begins in the window, and its text.
fn chosen(page: &Browser, side: &str) -> (f64, String) {
    let rows = format!("[...document.querySelectorAll('.side-{side} .chosen')]");
    let top = page.eval(&format!("{rows}[0].getBoundingClientRect().top"));
    let text = page.eval(&format!("{rows}.map(row => row.textContent).join()"));
    (top.as_f64().unwrap(), text.as_str().unwrap().to_owned())
}

#[test]
fn a_large_group_lists_everyone_but_not_every_pair() {
    let paths = Vec::from_iter((0..6).map(|n| format!("class/r{n}/a.py")));
    let course = graded(&Vec::from_iter(paths.iter().map(|path| (path.as_str(), ORIGINAL))));
    let similar = Review::start(&course.path("out"), &[]).get("api/similar").json();
    let listed = similar["pairs"].as_array().unwrap().iter().filter(|p| p["stands_out"] == true);
    assert_eq!(similar["standing_out"], 15);
    assert_eq!(listed.count(), 9);
    assert!((0..6).all(|n| similar["authors"][format!("r{n}")].is_object()), "{similar}");
}

#[test]
#[ignore = "needs Chromium"]
fn a_pair_is_read_side_by_side_seen_and_held() {
    let course = graded(&[
        ("class/ann/hunt.py", ORIGINAL),
        ("class/bo/x.py", DISGUISED),
        ("class/cy/hunt.py", ORIGINAL),
    ]);
    let review = Review::start(&course.path("out"), &[]);
    let scores = || {
        let class = review.get("api/class").json();
        Vec::from_iter(class["students"].as_array().unwrap().iter().map(|s| s["score"].clone()))
    };
    let before = scores();
    let page = Browser::open(&review.url);
    page.wait_for("#left", "");
    page.press("i");
    page.wait_for("h1", "3 pairs stand out among 5 submissions");
    page.wait_for(".section", "A group of 3");

    page.press("n");
    page.wait_for("h1", "ann and cy");
    page.wait_for(".finding", "Where shall we dig");
    page.press("n");
    page.wait_for("h1", "ann and bo");
    page.click(".side-a .match[data-line='14']");
    let ((top_a, text_a), (top_b, text_b)) = (chosen(&page, "a"), chosen(&page, "b"));
    assert!(text_a.contains("gap * gap == 1") && text_b.contains("1 == d*d"), "{text_b}");
    assert!((top_a - top_b).abs() < 2.0, "{top_a} is not level with {top_b}");
    assert_eq!(page.count(".ribbons path.chosen"), 1);

    page.press("v");
    page.wait_for("a.pair[aria-current=true]", "seen");
    page.click(".side-b .hold");
    page.fill("#reason", "Ask about the diary.");
    page.press(ENTER);
    page.wait_for(".side-b .badge", "held");
    assert_eq!(scores(), before);
    assert_eq!(page.errors(), [""; 0]);

    let roster = "Student,ID,SIS Login ID,Section,Sums (7)\nA,1,ann,A,\nB,2,bo,A,\n";
    std::fs::write(course.path("roster.csv"), roster).unwrap();
    let command = "export out --to canvas --roster roster.csv --accept-proposals --only-finished";
    let export = || course.run(&Vec::from_iter(command.split(' '))).success();
    let held = export().stderr(contains("Ask about the diary.")).stdout(contains(",ann,"));
    assert!(!String::from_utf8_lossy(&held.get_output().stdout).contains(",bo,"));

    // The marks are in the gradebook, and so outlast the server.
    let review = Review::start(&course.path("out"), &[]);
    page.visit(&format!("{}#/similar/2", review.url));
    page.wait_for("#seen[aria-pressed=true]", "Seen");
    page.click(".side-b .hold");
    page.wait_for(".side-b .hold", "Hold back");
    export().stdout(contains(",bo,"));
}

#[test]
#[ignore = "needs Chromium"]
fn a_closer_copy_is_unseen_again_and_a_link_keeps_to_its_pair() {
    let course = graded(&[("class/bo/hunt.py", ORIGINAL), ("class/cy/x.py", DISGUISED)]);
    let review = Review::start(&course.path("out"), &[]);
    let page = Browser::open(&format!("{}#/similar/1", review.url));
    page.wait_for("h1", "bo and cy");
    page.press("v");
    page.wait_for("#seen[aria-pressed=true]", "");

    std::fs::create_dir(course.path("class/ann")).unwrap();
    std::fs::write(course.path("class/ann/hunt.py"), ORIGINAL).unwrap();
    std::fs::write(course.path("class/cy/x.py"), format!("{ORIGINAL}print()\n")).unwrap();
    course.run(&["grade", "sums/rubric.toml", "class", "--out", "out"]).success();
    page.reload();
    page.wait_for("#seen[aria-pressed=false]", "");
    assert_eq!(page.text("h1"), "bo and cy");
    assert!(page.text("a.pair").contains("ann"));
}

#[test]
#[ignore = "needs Chromium"]
fn outside_work_stays_text_and_names_can_be_hidden() {
    let markup = "<img src=x onerror=document.title='run'>";
    let signed = format!("# Lovelace wrote {markup}\n{ORIGINAL}");
    let (course, web) =
        (graded(&[("class/lovelace/a.py", &signed)]), folder(&[("found.py", &signed)]));
    let against = web.path().join("found.py");
    let review = Review::start(&course.path("out"), &["--against", against.to_str().unwrap()]);
    let page = Browser::open(&format!("{}#/similar/1", review.url));
    page.wait_for(".side-b .badge", "from outside the class");
    page.wait_for(".finding", markup);
    page.wait_for(".side-b .listing", markup);
    assert_eq!((page.count("img"), page.count(".hold")), (0, 1));

    page.press("v");
    page.wait_for("#seen", "Seen");
    page.press("h");
    page.wait_for("h1", "Student 3 and Outside work");
    assert!(!page.text("#view").to_lowercase().contains("lovelace"));
    assert_eq!(page.errors(), [""; 0]);
}
