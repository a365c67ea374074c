//! No command destroys a file that the grader did not write.

use crate::gradebook::course::{Course, GRADE, RIGHT};

const ROSTER: &str = "Student,ID,SIS Login ID,Section,Double (5)\nAnn,1,ann,A,\n";

#[track_caller]
fn refuses_and_changes_nothing(course: &Course, typed: &str, cause: &str) {
    let before = course.files("");
    course.refuses(typed, cause);
    assert!(course.files("") == before, "{typed} changed something");
}

#[test]
fn a_new_gradebook_takes_no_name_that_is_in_use() {
    let course = Course::graded();
    for (dir, file) in [("a", "grades.csv"), ("b", "results.json"), ("c", "feedback/ann/notes")] {
        course.write(&format!("{dir}/{file}"), "mine");
        for typed in ["grade double.toml class", "merge out"] {
            refuses_and_changes_nothing(&course, &format!("{typed} --out {dir}"), "did not write");
        }
    }
    course.write("d/notes.txt", "mine");
    course.ok("grade double.toml class --out d");
    assert_eq!(course.read("d/notes.txt"), "mine");
}

#[test]
fn a_file_put_into_a_gradebooks_folder_outlives_a_regrade() {
    let course = Course::graded();
    course.write("out/feedback/bo/notes.txt", "mine");
    course.hand_in("bo", RIGHT);
    course.ok(GRADE);
    assert_eq!(course.read("out/feedback/bo/notes.txt"), "mine");

    for (n, name) in
        ["out/grades.csv", "out/results.json", "out/feedback/bo.html"].iter().enumerate()
    {
        course.write(name, ROSTER);
        course.refuses(&format!("set out bo style {n}"), "did not write");
        assert_eq!(course.read(name), ROSTER);
        std::fs::remove_file(course.path(name)).unwrap();
    }
    course.ok(GRADE);
    assert_eq!(course.scores("out"), "ann=6 bo=8 cy=0");
}

#[test]
fn no_output_lands_on_an_input_a_gradebook_or_a_strangers_file() {
    let course = Course::graded();
    course.write("mine.html", "<html>mine</html>");
    course.write("new/grades.csv", ROSTER);
    for (typed, cause) in [
        ("grade double.toml class --out new --roster new/grades.csv", "is an input"),
        ("grade double.toml class --out class", "is an input"),
        ("grade double.toml class --out out/feedback/more", "part of a gradebook"),
        ("check double.toml class/ann --html mine.html", "did not write"),
        ("check double.toml class/ann --html out/feedback/bo.html", "part of a gradebook"),
        ("package double.toml --for students --out none/../double.toml", "is an input"),
        ("package double.toml --for students --out fixtures/double.toml", "did not write"),
        ("package double.toml --for students --out out/gradebook.sqlite-journal", "part of a"),
        ("gradescope double.toml class/ann class/bo/double.py", "did not write"),
        ("import pairs class --out out/feedback/lab", "part of a gradebook"),
    ] {
        refuses_and_changes_nothing(&course, typed, cause);
    }
}
