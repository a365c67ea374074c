use std::fs;

use super::course::{ALWAYS_SIX, Course, GRADE, RIGHT, has};
use crate::support::{line, lines_with};

#[test]
fn only_what_changed_is_run_and_its_move_is_explained() {
    let course = Course::graded();
    has(&course.ok(GRADE), "Graded 0 submissions and kept 3 unchanged.");
    course.hand_in("bo", RIGHT);
    let said = course.ok(GRADE);
    has(&said, "Graded 1 submission and kept 2 unchanged.");
    has(&said, "bo: 4 -> 6, as the submission changed (large 0 -> 2)");
    assert!(!course.ok(GRADE).contains("moved"));
}

#[test]
fn a_late_batch_keeps_earlier_students_and_a_fixed_rubric_reaches_them() {
    let course = Course::graded();
    course.ok("set out bo style 2");
    fs::remove_dir_all(course.path("class")).unwrap();
    course.hand_in("dee", ALWAYS_SIX);
    course.ok(GRADE);
    assert_eq!(course.scores("out"), "ann=6 bo=6 cy=0 dee=4");
    course.edit("double.toml", "100", "6");
    let said = course.ok(GRADE);
    has(&said, "ann: 6 -> 4, as the rubric changed (large 2 -> 0)");
    assert_eq!(course.scores("out"), "ann=4 bo=8 cy=0 dee=6");
}

#[test]
fn another_courses_roster_erases_no_name_and_no_late_mark() {
    let course = Course::new();
    course.write("moodle/Nia O_11_assignsubmission_file/double.py", RIGHT);
    let head = "Identifier,Full name,Status,Grade\n";
    let ours = format!("{head}Participant 11,Nia O,Submitted for grading - 2 days late,\n");
    for roster in [ours, format!("{head}Participant 99,Someone Else,Submitted,\n")] {
        course.write("roster.csv", roster);
        course.ok("grade double.toml moodle --out out --roster roster.csv");
        assert_eq!(course.student("11")["late"], true);
    }
    for roster in ["Student,ID\nBo Li,bo\n", "Student,ID\nSomeone Else,77\n"] {
        course.write("roster.csv", roster);
        course.ok(&format!("{GRADE} --roster roster.csv"));
        assert_eq!(course.student("bo")["name"], "Bo Li");
    }
}

#[test]
fn new_wording_runs_nothing_and_reaches_the_feedback() {
    let course = Course::graded();
    course.edit("double.toml", "Doubles fifty", "Doubles a larger number");
    has(&course.ok(GRADE), "Graded 0 submissions");
    has(&course.read("out/feedback/bo.html"), "Doubles a larger number");
}

#[test]
fn a_decision_on_a_changed_submission_is_kept_and_flagged_until_confirmed() {
    let course = Course::graded();
    course.ok("set out bo style 2 --as Nia");
    course.hand_in("bo", RIGHT);
    has(&course.ok(GRADE), "bo: style: 2 of 3 by Nia is stale: the submission has changed");
    assert_eq!(line(&course.student("bo"), "style")["stale"], true);
    assert_eq!(course.student("bo")["score"], 8);
    course.ok("set out bo style 2");
    assert!(!course.ok(GRADE).contains("stale"));
}

#[test]
fn decisions_outlast_lines_that_are_removed_or_repointed() {
    let course = Course::graded();
    let rubric = course.read("double.toml");
    course.ok("set out ann style 3");
    course.ok("set out ann paper 1");
    course.edit("double.toml", "\"paper\"", "\"poster\"");
    course.edit("double.toml", "points = 3", "points = 2");
    course.edit("double.toml", "points = 4", "points = 5");
    let said = course.ok(GRADE);
    has(&said, "the rubric no longer has this line");
    has(&said, "the line is now worth 2");
    has(&said, "paper removed with 1");
    assert_eq!(course.scores("out"), "ann=9 bo=5 cy=0");
    course.write("double.toml", rubric);
    assert!(!course.ok(GRADE).contains("stale"));
    assert_eq!(course.scores("out"), "ann=10 bo=4 cy=0");
}

#[test]
fn the_gradebook_follows_the_rubrics_id_and_not_its_path() {
    let course = Course::graded();
    fs::rename(course.path("double.toml"), course.path("moved.toml")).unwrap();
    has(&course.ok("grade moved.toml class --out out"), "Graded 0 submissions");
    course.edit("moved.toml", "id = \"double\"", "id = \"triple\"");
    let before = course.files("out");
    course.refuses("grade moved.toml class --out out", "gradebook of double, not of triple");
    assert_eq!(course.files("out"), before);
}

#[test]
fn the_graders_own_trouble_is_an_error_and_is_tried_again() {
    let course = Course::graded();
    let trouble = r#"json('{"status": "error", "reason": "The disk hiccuped."}')"#;
    let sql = format!(
        "UPDATE result SET has_error = 1,
         grading = json_set(grading, '$.verdicts[0].outcome', {trouble}) WHERE student = 'ann'"
    );
    course.database("out").execute(&sql, []).unwrap();
    course.refuses("merge out --out out", "error: ann: The disk hiccuped.");
    assert_eq!(lines_with(&course.student("ann"), "error"), ["small"]);
    let said = course.ok(GRADE);
    has(&said, "Graded 1 submission");
    has(&said, "ann: 2 -> 6, as an error was retried (small error -> 4)");
}

#[test]
fn a_wrong_interpreter_loses_nothing() {
    let course = Course::graded();
    course.ok("set out bo style 2");
    course.refuses(&format!("{GRADE} --python no-such-python"), "no-such-python");
    assert_eq!(course.scores("out"), "ann=6 bo=6 cy=0");
}

#[test]
fn deleted_files_are_written_again() {
    let course = Course::graded();
    course.copy("out", "before");
    fs::remove_dir_all(course.path("out/feedback")).unwrap();
    fs::remove_file(course.path("out/grades.csv")).unwrap();
    course.ok(GRADE);
    course.assert_same("out", "before");
}
