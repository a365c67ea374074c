//! Pictures on the feedback page and the review page.

use super::{Workspace, graded, lab};
use crate::browser::Browser;
use crate::reviewing::Review;

const LINE: &str = "import turtle\nturtle.forward(int(input('Length: ')))\n";

/// Two draw one corner in different ways, and the third writes markup.
const CLASS: [&str; 3] = [
    "from turtle import *\ninput('Size? ').strip(); fd(50); lt(60); fd(50)",
    "from turtle import *\ninput('n: ').strip(); pu(); fd(50); pd(); lt(60); fd(20); fd(30); bk(50); home()",
    "from turtle import *\ninput('n: ').strip(); write('</text><script>alert(1)</script>\\0\"&')",
];

fn images_on_page(workspace: &Workspace) -> usize {
    workspace.read("out/feedback/s00.html").matches("<img src=\"data:image").count()
}

#[test]
fn a_student_sees_both_pictures_unless_the_fixture_is_hidden() {
    let workspace = lab(LINE);
    graded(&workspace, &CLASS[..1]);
    assert_eq!(images_on_page(&workspace), 2);

    workspace.typing("77\n", "record lab first --replace --hidden").success();
    graded(&workspace, &CLASS[..1]);
    assert_eq!(images_on_page(&workspace), 0);
    assert!(!workspace.read("out/feedback/s00.html").contains("shape"));
    assert!(!workspace.path("out/feedback/s00/p__first.snap").exists());
}

#[test]
fn equal_pictures_are_one_fault() {
    let workspace = lab(LINE);
    graded(&workspace, &CLASS);
    let class = Review::start(&workspace.path("out"), &[]).get("api/class").json();
    let faults = [0, 1, 2].map(|at| class["students"][at]["cells"][0]["fault"].clone());
    assert!(faults[0] == faults[1] && faults[1] != faults[2], "{class:#}");
}

#[test]
#[ignore = "needs Chromium"]
fn both_pages_show_the_pictures_as_images_whatever_is_written_in_them() {
    let workspace = lab(LINE);
    graded(&workspace, &CLASS);
    let review = Review::start(&workspace.path("out"), &["--as", "Ann"]);
    let page = Browser::open(&format!("{}#/faults", review.url));
    let both_load = "[...document.querySelectorAll('.pictures img')] \
                     .filter(it => it.complete && it.naturalWidth > 0).length >= 2";
    page.wait_for("a.group", "2 students");
    page.wait_until(both_load);
    page.press("n");
    page.wait_for("section.pane", "s02");
    page.wait_until(both_load);

    page.visit(&format!("file://{}", workspace.path("out/feedback/s02.html").display()));
    page.wait_until(both_load);
    assert_eq!(page.count("script, svg"), 0);
    assert_eq!(page.errors(), [""; 0]);
}
