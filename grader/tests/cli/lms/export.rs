//! What `export` does for any LMS: refusing, accepting, holding and writing.

use super::*;

const ROSTER: &str = "Student,ID,SIS Login ID,Section,Double (5)\nAnn,1,ann,A,\nBo,2,BO@example.edu,A,\nCy,3,cy,A,7\n";
const HEADER: &str = "Student,ID,SIS Login ID,Section,Double (5)\n";
const EXPORT: &str = "export out --to canvas --roster roster.csv";

/// Three students in folders named by their logins, each with a proposal open and a part on paper.
fn graded() -> Course {
    let course = Course::graded();
    course.write("roster.csv", ROSTER);
    course
}

#[test]
fn open_lines_refuse_the_export_and_nothing_is_accepted_or_written() {
    let course = graded();
    let said = course.run(&format!("{EXPORT} --out upload.csv"), 2);
    has(&said.err, "ann: style, paper pending");
    has(&said.err, "--accept-proposals");

    let before = course.read("out/results.json");
    let said = course.run(&format!("{EXPORT} --accept-proposals"), 2);
    has(&said.err, "ann: paper pending");
    assert_eq!((said.out, course.read("out/results.json")), (String::new(), before));
    assert!(!course.path("upload.csv").exists());
}

#[test]
fn only_finished_leaves_the_rest_out_and_their_proposals_open() {
    let course = graded();
    course.ok("set out ann paper 0.5");
    course.ok("set out bo paper 1");
    let said = course.run(&format!("{EXPORT} --accept-proposals --only-finished"), 0);
    assert_eq!(said.out, format!("{HEADER}Ann,1,ann,A,9.5\nBo,2,BO@example.edu,A,8\n"));
    has(&said.err, "unfinished (1):\n  cy: style, paper pending");
    assert_eq!(course.scores("out"), "ann=9.5 bo=8 cy=0");
}

#[test]
fn a_held_student_is_left_out_listed_and_blocks_nobody() {
    let course = graded();
    course.ok("set out ann paper 1");
    course.ok("set out bo paper 1");
    course.ok("set out cy --hold --reason 'ask about the code'");
    let said = course.run(&format!("{EXPORT} --accept-proposals"), 0);
    assert_eq!(said.out, format!("{HEADER}Ann,1,ann,A,10\nBo,2,BO@example.edu,A,8\n"));
    has(&said.err, "held (1):\n  cy: ask about the code");
    assert!(!said.err.contains("no submission"));
}

#[test]
fn a_decision_about_older_work_is_pointed_out() {
    let course = graded();
    course.ok("set out bo paper 1");
    course.hand_in("bo", RIGHT);
    course.ok("grade double.toml class --out out");
    let said = course.run(&format!("{EXPORT} --accept-proposals --only-finished"), 0);
    has(&said.err, "worth another look (1):\n  bo: ");
}

#[test]
fn an_id_that_fits_two_rows_gets_neither() {
    let course = graded();
    course.ok("set out ann paper 1");
    course.write("roster.csv", format!("{ROSTER}Ann Two,4,ann@example.edu,A,\n"));
    let said = course.run(&format!("{EXPORT} --accept-proposals --only-finished"), 0);
    assert_eq!(said.out, HEADER);
    has(&said.err, "fits more than one row (1):\n  ann");
}

#[test]
fn the_wrong_file_is_refused_with_a_next_step() {
    let course = graded();
    let cases = [
        ("Student,ID,Section,Double (5)\nZed,9,A,\n", "Name each student's folder"),
        ("Identifier,Grade\nParticipant 1,\n", "use --to moodle"),
        ("name,points\nAnn,3\n", "neither the ID column"),
        ("Student,ID,Section\nAnn,1,A\n", "Publish the assignment"),
        ("Student,ID,Double (5)\nAnn,1,\nBo,1,\n", "lines 2 and 3 both have the id 1"),
    ];
    for (roster, advice) in cases {
        course.write("roster.csv", roster);
        has(&course.run(EXPORT, 2).err, advice);
    }
    course.write("roster.csv", zip(&[("xl/workbook.xml", "")]));
    has(&course.run(EXPORT, 2).err, "roster.csv: it is an Excel workbook; save it as CSV");
}

#[test]
fn the_roster_is_never_overwritten() {
    let course = graded();
    has(
        &course.run(&format!("{EXPORT} --only-finished --out ./roster.csv"), 2).err,
        "never overwritten",
    );
    assert_eq!(course.read("roster.csv"), ROSTER);
}

#[test]
fn a_stray_quotation_mark_puts_nobodys_marks_in_anothers_feedback() {
    let course = graded();
    let set = "set out --csv marks.csv --line style";
    for end in ["Use \"with\" here", "Indent by 4\"", "\"Good, on the whole\""] {
        course.write(
            "marks.csv",
            format!("id,points,comment\nann,1,\"Say more\nbo,2,x\ncy,3,{end}\n"),
        );
        course.refuses(set, "quotation mark");
    }
    assert_eq!(course.scores("out"), "ann=6 bo=4 cy=0");
    course.write("marks.csv", "id,points,comment\nann,1,\"Say \"\"more\"\",\nbo, too, said so\"\n");
    course.ok(set);
    assert_eq!(course.scores("out"), "ann=7 bo=4 cy=0");
}
