use super::course::{Course, GRADE, has};
use crate::support::line;

#[test]
fn a_class_gets_a_summary_results_grades_and_feedback() {
    let course = Course::new();
    let before = course.files("class");
    let summary = course.ok(GRADE);
    has(&summary, "Graded 3 submissions.");
    has(&summary, "median 4");
    assert_eq!(course.scores("out"), "ann=6 bo=4 cy=0");
    assert_eq!(line(&course.student("ann"), "style")["proposed"], 3);
    has(&course.read("out/grades.csv"), "\nbo,,4,10,");
    has(&course.read("out/feedback/bo.html"), "Doubles fifty");
    let snapshot =
        insta::Snapshot::from_file(&course.path("out/feedback/ann/double__fifty.snap")).unwrap();
    has(&snapshot.as_text().unwrap().to_string(), "100");
    assert_eq!(course.files("class"), before);
}

#[test]
fn no_submission_stops_the_class() {
    let course = Course::new();
    course.hand_in("empty", "");
    course.hand_in("floods", "while True: print('x' * 1000)");
    course.hand_in("loops", "while True: pass");
    course.hand_in("dies", "import os\nos.abort()");
    course.write("class/binary/double.py", [0, 159, 146, 150, 255]);
    std::fs::create_dir(course.path("class/nothing")).unwrap();
    course.write("class/stray.txt", "");
    has(&course.run(GRADE, 0).err, "not graded: stray.txt");
    let scores = "ann=6 binary=0 bo=4 cy=0 dies=0 empty=0 floods=0 loops=0 nothing=0";
    assert_eq!(course.scores("out"), scores);
}

#[test]
#[cfg(target_os = "linux")]
fn an_id_is_neither_a_path_nor_a_terminal_command() {
    let course = Course::new();
    let ids = ["ANN", "ann.html", "NUL", "a\\b", "\x1b[2Jx\ny", &"é".repeat(127)];
    ids.iter().for_each(|id| course.hand_in(id, super::course::RIGHT));
    course.ok(GRADE);
    ids.iter().for_each(|id| course.hand_in(id, ""));
    let said = course.run(GRADE, 0);
    has(&said.out, r"\x1b[2Jx y: 6 -> 0");
    assert!(!said.err.contains('\x1b'));
    let names = course.files("out/feedback").into_keys().filter(|name| name.ends_with(".html"));
    let names: std::collections::BTreeSet<_> = names.map(|name| name.to_lowercase()).collect();
    assert_eq!(names.len(), 3 + ids.len(), "{names:?}");
    assert!(!names.iter().any(|name| name.contains(['\x1b', '\n', '/'])), "{names:?}");
}

#[test]
fn results_among_the_submissions_are_no_student() {
    let course = Course::new();
    for out in ["class/out", "class/more/first", "class/more/second", "class/out"] {
        course.ok(&format!("grade double.toml class --out {out}"));
        assert_eq!(course.scores(out), "ann=6 bo=4 cy=0");
    }
    let before = course.files("class");
    course.refuses("grade double.toml class --out class", "choose another folder");
    course.refuses("grade double.toml class --out class/ann", "student's folder");
    course.refuses("grade double.toml class --out class/ann/out", "student's folder");
    assert_eq!(course.files("class"), before);
}

#[test]
fn an_error_in_the_command_makes_no_folder() {
    let course = Course::new();
    course.refuses("grade double.toml clas --out out", "clas");
    course.refuses("grade duble.toml class --out out", "duble.toml");
    course.refuses(&format!("{GRADE} --jobs 0"), "--jobs");
    course.refuses(&format!("{GRADE} --shard 0/2"), "from 1 to N");
    course.refuses("grade double.toml class --out double.toml", "cannot write in the folder");
    assert!(!course.path("out").exists());
}
