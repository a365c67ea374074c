//! A decision remembers what it was made against.

use super::course::{BROKEN, Course, GRADE, RIGHT, has};
use crate::support::line;

const EXPORT: &str = "export out --to canvas --roster roster.csv --accept-proposals";

/// Everyone can be exported.
fn finished() -> Course {
    let course = Course::graded();
    course.write("marks.csv", "id,points\nann,1\nbo,1\ncy,1\n");
    course.ok("set out --csv marks.csv --line paper");
    course.write("roster.csv", "Student,ID,Section,Double (7)\nA,ann,A,\nB,bo,A,\nC,cy,A,\n");
    course
}

#[test]
fn a_changed_verdict_makes_a_decision_stale_for_grade_and_export() {
    let course = finished();
    course.ok("set out bo large 0.5 --comment Nearly");
    course.edit("double.toml", "100", "6");
    let said = "large: 0.5 of 2, \"Nearly\" by prof is stale: the verdict has changed; \
                the grader now passes it, with 2 of 2";
    let graded = course.ok(GRADE);
    has(&graded, said);
    assert_eq!(graded.matches("is stale").count(), 1, "{graded}");
    has(&course.run(EXPORT, 0).err, said);
    assert_eq!(line(&course.student("bo"), "large")["stale"], true);
    course.ok("set out bo large 0.5 --comment Nearly");
    assert!(!course.run(EXPORT, 0).err.contains("stale"));
}

#[test]
fn a_line_that_now_fails_for_another_reason_or_is_scored_otherwise_is_stale() {
    let course = Course::graded();
    course.ok("set out bo large 0.5");
    course.ok("set out bo paper 1");
    course.edit("double.toml", "100", "101");
    course.edit("double.toml", "total = 10", "total = 9");
    course.edit("double.toml", "points = 1\n", "points = 1\nextra-credit = true\n");
    let said = course.ok(GRADE);
    has(&said, "the rubric now gives another reason; the grader now gives 0 of 2");
    has(&said, "paper: 1 of 1 by prof is stale: the line is scored in another way");
}

#[test]
fn a_correction_makes_earlier_decisions_stale_until_it_is_taken_back() {
    let course = finished();
    course.ok("set out cy small 1");
    let said = course.ok("set out cy --correct class/ann/double.py --deduct 1 --reason Bracket");
    has(&said, "a correction has changed the files; the grader now passes it, with 4 of 4");
    has(&course.run(EXPORT, 0).err, "small: 1 of 4 by prof is stale");
    course.ok("set out cy style --clear");
    assert!(!course.ok("set out cy --uncorrect").contains("stale"));
}

#[test]
fn a_correction_is_made_again_in_a_resubmission_unless_that_place_has_changed() {
    let course = Course::graded();
    course.ok("set out cy --correct class/ann/double.py --deduct 1 --reason Bracket");
    course.refuses("set out cy --reapply", "already counts");
    course.hand_in("cy", &format!("# By cy.\r\n{}", BROKEN.replace('\n', "\r\n")));
    course.ok(GRADE);
    assert_eq!(course.student("cy")["score"], 0);
    has(&course.ok("set out cy --reapply"), "1 off, \"Bracket\". Score: 0 -> 5");
    course.hand_in("cy", &BROKEN.replace("* 2", "* 3"));
    course.ok(GRADE);
    course.refuses("set out cy --reapply", "has changed where it was corrected");
}

#[test]
fn other_line_ends_are_no_correction() {
    let course = Course::new();
    course.hand_in("ann", &RIGHT.replace('\n', "\r\n"));
    course.ok(GRADE);
    course.write("unix/double.py", RIGHT);
    for file in ["class/ann/double.py", "unix/double.py"] {
        let typed = format!("set out ann --correct {file} --deduct 1 --reason x");
        course.refuses(&typed, "nothing to correct");
    }
}

#[test]
fn a_comment_on_a_failed_line_worth_nothing_leaves_it_failed() {
    let course = Course::new();
    course.edit("double.toml", "points = 2", "points = 0");
    course.edit("double.toml", "total = 10", "total = 8");
    course.ok(GRADE);
    for (flags, status) in [
        ("--comment Look", "fail"),
        ("--comment Fine --status pass", "pass"),
        ("--status fail", "fail"),
        ("", "pass"),
    ] {
        course.ok(&format!("set out bo large 0 {flags}"));
        assert_eq!(line(&course.student("bo"), "large")["status"], status, "{flags}");
    }
    course.refuses("set out bo small 1 --status pass", "its points say whether it passes");
}
