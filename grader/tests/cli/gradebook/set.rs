use super::course::{ALWAYS_SIX, Course, GRADE, RIGHT, has};
use crate::support::line;

#[test]
fn a_decision_reaches_every_file_and_can_be_cleared() {
    let course = Course::graded();
    let said = course.ok("set out bo large 1.5 --comment 'Nearly there'");
    assert_eq!(said, "bo: large: 1.5 of 2, \"Nearly there\". Score: 4 -> 5.5 of 10.\n");
    let bo = course.student("bo");
    assert_eq!(line(&bo, "large")["decided"], true);
    assert_eq!(line(&bo, "large")["status"], "fail");
    has(&course.read("out/grades.csv"), "\nbo,,5.5,10,");
    has(&course.read("out/feedback/bo.html"), "Nearly there");
    course.ok("set out bo style --accept");
    assert_eq!(line(&course.student("bo"), "style")["status"], "pass");
    course.ok("set out bo large --clear");
    assert_eq!(course.scores("out"), "ann=6 bo=7 cy=0");
}

#[test]
fn an_error_is_named_and_changes_nothing() {
    let course = Course::graded();
    for (typed, cause) in [
        ("out bob style 1", "no student \"bob\""),
        ("out bo styel 1", "did you mean style?"),
        ("out bo style 3.5", "0 to 3 points"),
        ("out bo style -1", "0 to 3 points"),
        ("out bo style many", "not a number"),
        ("out bo style", "required"),
        ("out bo paper --accept", "nothing is proposed"),
        ("out bo style --accept --comment Good", "POINTS"),
        ("out bo style 1 --reason Good", "--reason"),
        ("out bo style --adjust 1 --reason Good", "--adjust"),
        ("out bo --adjust 1", "--reason"),
        ("out bo --adjust 1 --reason ' '", "needs a reason"),
        ("out bo --clear", "LINE"),
        ("class bo style 1", "class holds no gradebook"),
    ] {
        course.refuses(&format!("set {typed}"), cause);
    }
    assert_eq!(course.ok("set out --history"), "");
}

#[test]
fn an_adjustment_is_known_by_its_reason() {
    let course = Course::graded();
    course.ok("set out ann --adjust -2 --reason 'Two days late'");
    has(&course.ok("set out ann --adjust -2 --reason 'Two days late'"), "nothing to change");
    course.ok("set out ann --adjust 0.5 --reason 'Found a typo in the handout'");
    assert_eq!(course.student("ann")["score"], 4.5);
    has(&course.read("out/feedback/ann.html"), "Two days late");
    course.ok("set out ann --adjust 0 --reason 'Two days late'");
    assert_eq!(course.student("ann")["score"], 6.5);
}

#[test]
fn a_hold_changes_no_score_and_stays_out_of_the_feedback() {
    let course = Course::graded();
    course.copy("out", "before");
    has(&course.ok("set out ann --hold --reason 'Ask about it'"), "hold: \"Ask about it\"");
    assert_eq!(course.read("out/feedback/ann.html"), course.read("before/feedback/ann.html"));
    assert_eq!(course.scores("out"), "ann=6 bo=4 cy=0");
    has(&course.ok("set out ann --release"), "hold: cleared");
}

#[test]
fn each_person_undoes_their_own_steps_and_history_keeps_them_all() {
    let course = Course::graded();
    course.ok("set out ann style 1 --as Nia");
    course.ok("set out bo style 1 --as Nia");
    course.ok("set out bo style 2 --as Nia");
    course.ok("set out ann style 3");
    for scores in ["ann=9 bo=5 cy=0", "ann=9 bo=4 cy=0", "ann=9 bo=4 cy=0"] {
        course.ok("set out --undo --as Nia");
        assert_eq!(course.scores("out"), scores);
    }
    course.ok("set out --undo");
    assert_eq!(course.scores("out"), "ann=7 bo=4 cy=0");
    let history = course.ok("set out ann --history");
    let undated: Vec<_> = history.lines().map(|line| line.split_once("  ").unwrap().1).collect();
    let expected =
        ["prof  ann  style: 1 of 3 (undo)", "prof  ann  style: 3 of 3", "Nia  ann  style: 1 of 3"];
    assert_eq!(undated, expected);
}

#[test]
fn a_corrected_copy_is_graded_for_a_deduction_and_the_original_is_kept() {
    let course = Course::graded();
    course.write("mended/double.py", RIGHT);
    course.ok("set out cy --correct mended/double.py --deduct 1 --reason 'A missing bracket'");
    assert_eq!(course.scores("out"), "ann=6 bo=4 cy=5");
    has(&course.read("out/feedback/cy.html"), "+print(int(sys.argv[1]) * 2)");
    course.ok("set out cy --uncorrect");
    assert_eq!(course.student("cy")["score"], 0);

    course.edit("double.toml", "100", "6");
    course.refuses("set out bo --correct mended/double.py --deduct 1 --reason x", "has changed");
    course.ok(GRADE);
    course.ok("set out --undo");
    assert_eq!(course.student("cy")["score"], 3, "the copy follows the rubric");

    course.hand_in("cy", ALWAYS_SIX);
    has(&course.ok(GRADE), "the submission has changed, so it does not count");
    assert_eq!(course.student("cy")["score"], 6);
}

#[test]
fn a_correction_must_change_one_of_the_students_files() {
    let course = Course::graded();
    course.write("other.py", RIGHT);
    let correct = |file| format!("set out cy --correct {file} --deduct 1 --reason x");
    course.refuses(&correct("other.py"), "[\"double.py\"]");
    course.refuses(&correct("class/cy/double.py"), "nothing to correct");
    course.refuses("set out cy --correct class/ann/double.py --deduct -1 --reason x", "0 to 10");
}

#[test]
fn a_sheet_fills_a_line_however_it_was_saved() {
    let course = Course::graded();
    let utf16 = "\u{feff}ID\tStyle\r\nann\t2.5\r\nbo\t1\r\n".encode_utf16();
    let sheets = [
        b"id,points\nann,2.5\nbo,1\ncy,\n".to_vec(),
        b"Name;Student ID;Points;Comment\r\nZo\xeb;ANN;2,5;\r\n;;;\r\nBo;bo;1,00;Caf\xe9\r\n"
            .to_vec(),
        utf16.flat_map(u16::to_le_bytes).collect(),
    ];
    for sheet in sheets {
        course.write("marks.csv", sheet);
        has(&course.ok("set out --csv marks.csv --line style"), "no points in the file: cy.");
        assert_eq!(course.scores("out"), "ann=8.5 bo=5 cy=0");
        course.ok("set out --undo");
        assert_eq!(course.scores("out"), "ann=6 bo=4 cy=0");
    }
}

#[test]
fn one_wrong_row_sets_nothing() {
    let course = Course::graded();
    for (rows, cause) in [
        ("zed,1", "line 3: out has no student \"zed\""),
        ("bo,4", "line 3: style takes 0 to 3"),
        ("bo,EX", "line 3: \"EX\" is not a number"),
        ("bo,\"1,000\"", "can be read two ways"),
        ("ann,1", "line 3: an earlier row"),
    ] {
        course.write("marks.csv", format!("id,points\nann,2\n{rows}\n"));
        course.refuses("set out --csv marks.csv --line style", cause);
    }
    course.write("marks.csv", "ann,2\nbo,1\n");
    course.refuses("set out --csv marks.csv --line style", "must name a column");
    assert_eq!(course.ok("set out --history"), "");
}
