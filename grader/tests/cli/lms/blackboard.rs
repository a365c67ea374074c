//! From Blackboard and back.

use super::*;
use crate::support::line;

const ROSTER: &str = "\u{feff}\
\"Last Name\"\t\"First Name\"\t\"Username\"\t\"Student ID\"\t\"Total [Total Pts: up to 9 Score] |1\"\t\"Double [Total Pts: 9 Score] |550123\"
\"Okafor\"\t\"Nia\"\t\"n_okafor\"\t\"007\"\t\"\"\t\"Needs Grading\"
\"Li\"\t\"Bo\"\t\"20012345\"\t\"008\"\t\"\"\t\"2.00\"
\"Ek\"\t\"Cy\"\t\"cy\"\t\"009\"\t\"\"\t\"5.00\"
";

fn receipt(who: &str, typed: &str, files: &str) -> String {
    format!(
        "Name: {who}\r\nAssignment: lab_3\r\n\r\nSubmission Field:\r\n{typed}\r\n\r\n\
         Comments:\r\nprint(6)\r\n\r\nFiles:\r\n{files}"
    )
}

#[test]
fn each_students_latest_attempt_is_graded_and_goes_back_to_their_row() {
    const NO_TEXT: &str = "There is no student submission text data for this assignment.";
    const MANGLED: &str = "lab_3_n_okafor_attempt_2026-03-10-09-00-00_d6f75.py";
    let listed = format!("\tOriginal filename: double.py\r\n\tFilename: {MANGLED}\r\n");
    let files = [
        ("lab_3_n_okafor_attempt_2026-03-02-21-05-33_double.py", BROKEN),
        (MANGLED, RIGHT),
        ("lab_3_n_okafor_attempt_2026-03-10-09-00-00_other.py", BROKEN),
        (
            "lab_3_n_okafor_attempt_2026-03-10-09-00-00.txt",
            &receipt("Nia Okafor (n_okafor)", NO_TEXT, &listed),
        ),
        // It reads as one of Canvas's names too.
        ("lab_3_20012345_attempt_2026-03-02-21-05-33_double.py", ALWAYS_SIX),
        ("lab_3_di_attempt_2026-03-02-21-05-33.txt", &receipt("Di Oh (di)", "print(6)", "")),
    ];
    let course = course();
    course.grade_download(&files, "");
    assert_eq!(course.scores("out"), "20012345=4 di=0 n_okafor=6");
    assert_eq!(course.student("n_okafor")["name"], "Nia Okafor");
    assert_eq!(line(&course.student("di"), "small")["status"], "pending");

    course.write("grades.xls", Vec::from_iter(ROSTER.encode_utf16().flat_map(u16::to_le_bytes)));
    let export =
        "export out --to blackboard --roster grades.xls --accept-proposals --only-finished";
    course.ok(&format!("{export} --out upload.csv"));
    let said = course.run(&format!("{export} --out upload.csv"), 0);
    let upload = r#""Last Name","First Name","Username","Double [Total Pts: 9 Score] |550123"
"Okafor","Nia","n_okafor","9"
"Li","Bo","20012345","7"
"#;
    assert_eq!(course.read("upload.csv"), upload);
    has(&said.err, "Replacing a grade (1):\n  20012345 (Li, Bo): 2.00 becomes 7");
    course.refuses(&format!("{export} --feedback f.zip"), "Blackboard takes no feedback files");
    course.write("grades.xls", ROSTER.replace("9 Score] |55", "9 Percentage] |55"));
    course.refuses(export, "is not in points");
}

#[test]
fn without_receipts_the_roster_tells_the_title_from_the_username() {
    let course = course();
    course.write("grades.xls", ROSTER);
    let files = [("Lab_3_n_okafor_Versuch_2026-03-02-21-05-33_double.py", RIGHT)];
    course.grade_download(&files, "--roster grades.xls");
    assert_eq!(course.scores("out"), "n_okafor=6");
}
