//! What goes back to Canvas.

use super::*;

const EXPORT: &str = "export out --to canvas --roster roster.csv --accept-proposals";
const ROSTER: &str = "\
Student,ID,SIS User ID,SIS Login ID,Section,Notes,Quiz 1 (5500),DOUBLE (5501),Current Score
,,,,,,,Manual Posting,
    Points Possible,,,,,,5.00,9.00,(read only)
\"Núñez, José\",11,0012,jn,A,,4.00,,80.00
\"Li, Bo\",12,0011,bl,A,,,3.50,
\"Ek, Cy\",13,0013,ce,A,,,EX,
\"Oh, Di\",14,0014,do,A,,,8.00,
\"=\"\"=cmd, Ed\"\"\",15,0015,ec,A,,,,
\"Na, Fy\",16,0016,fn,A,,,N/A,
\"Student, Test\",99,,9c1e,A,,,,
";
const UPLOAD: &str = "\
Student,ID,SIS User ID,SIS Login ID,Section,DOUBLE (5501)
\"Núñez, José\",11,0012,jn,A,9
\"Li, Bo\",12,0011,bl,A,7
\"'=cmd, Ed\",15,0015,ec,A,9
";

fn graded() -> Course {
    let course = course();
    let files = [
        ("núñezjosé_LATE_11_501_linked_double.py", RIGHT),
        ("libo_12_502_double.py", ALWAYS_SIX),
        ("ekcy_13_503_double.py", RIGHT),
        ("team_7_15_505_double.py", RIGHT),
        ("nafy_16_506_double.py", RIGHT),
        ("dropped_17_507_double.py", RIGHT),
    ];
    course.grade_download(&files, "");
    course.write("roster.csv", ROSTER);
    course
}

#[test]
fn the_upload_holds_only_new_grades_and_everyone_else_is_listed() {
    let said = graded().run(EXPORT, 0);
    assert_eq!(said.out, UPLOAD);
    has(&said.err, "no submission, so left as they are (1):\n  14 (Oh, Di)");
    has(&said.err, "not on the roster (1):\n  17 (dropped), with 9 points");
    has(&said.err, "excused (1):\n  13 (Ek, Cy)");
    has(&said.err, "(N/A) (1):\n  16 (Na, Fy)");
    has(&said.err, "12 (Li, Bo): 3.50 becomes 7");
    has(&said.err, "any score above 0 becomes \"complete\"");
}

#[test]
fn a_roster_from_a_european_spreadsheet_gives_the_same_upload() {
    let course = graded();
    let european = ROSTER.replace(", ", "~").replace(',', ";").replace('~', ", ").replace('.', ",");
    let european = format!("{european};;;\n\n").replace('\n', "\r\n");
    let utf16 =
        Vec::from_iter(format!("\u{feff}{european}").encode_utf16().flat_map(u16::to_le_bytes));
    for bytes in [encoding_rs::WINDOWS_1252.encode(&european).0.into_owned(), utf16] {
        course.write("roster.csv", bytes);
        let said = course.run(&format!("{EXPORT} --out upload.csv"), 0);
        assert_eq!((said.out.as_str(), course.read("upload.csv").as_str()), ("", UPLOAD));
        assert!(!said.err.contains("Check the total"), "{}", said.err);
    }
}

#[test]
fn the_column_is_picked_by_name_or_else_the_candidates_are_listed() {
    let course = graded();
    let heading =
        |flags: &str| course.ok(&format!("{EXPORT} {flags}")).lines().next().unwrap().to_owned();
    for column in ["5500", "'quiz 1'", "'Quiz 1 (5500)'"] {
        assert!(heading(&format!("--column {column}")).ends_with("Section,Quiz 1 (5500)"));
    }
    has(
        &course.run(&format!("{EXPORT} --column Quiz2"), 2).err,
        "\n  Quiz 1 (5500)\n  DOUBLE (5501)\n",
    );

    course.edit("roster.csv", "DOUBLE", "Final Grade: double");
    assert!(heading("").ends_with("Section,Final-Grade: double (5501)"));
    course.edit("roster.csv", "Quiz 1", "Double quiz");
    has(&course.run(EXPORT, 2).err, "more than one column fits");
}

#[test]
fn another_total_is_pointed_out_and_scaled_on_request() {
    let course = graded();
    course.edit("roster.csv", "9.00", "100.00");
    has(&course.run(EXPORT, 0).err, "the rubric is out of 9 and the assignment out of 100");
    has(&course.ok(&format!("{EXPORT} --scale")), "jn,A,100\n\"Li, Bo\",12,0011,bl,A,77.78\n");
}

#[test]
fn feedback_is_named_so_that_canvas_finds_each_attachment() {
    let course = graded();
    course.ok("set out 12 --hold --reason 'ask first'");
    course.ok("export out --to canvas --accept-proposals --feedback feedback.zip");
    let pages = course.unzip("feedback.zip");
    let names = [
        "dropped_17_507_feedback.html",
        "ekcy_13_503_feedback.html",
        "nafy_16_506_feedback.html",
        "núñezjosé_11_501_feedback.html",
        "team7_15_505_feedback.html",
    ];
    assert_eq!(Vec::from_iter(pages.keys()), names);
    assert_eq!(pages[names[3]], course.read("out/feedback/11.html"));
}

#[test]
fn anonymous_work_gets_feedback_but_fits_no_row() {
    let course = course();
    course.grade_download(&[("anon_k7Qx2_501_double.py", RIGHT), ("anon_Zz9_text.html", "")], "");
    course.write("roster.csv", ROSTER);
    has(&course.run(EXPORT, 2).err, "Anonymous submissions carry no user id");

    for line in ["small", "large", "style"] {
        course.ok(&format!("set out Zz9 {line} 0"));
    }
    let said = course.run("export out --to canvas --accept-proposals --feedback feedback.zip", 0);
    assert_eq!(
        Vec::from_iter(course.unzip("feedback.zip").keys()),
        ["anon_k7Qx2_501_feedback.html"]
    );
    has(&said.err, "only for a file uploaded there (1):\n  Zz9");
}

#[test]
fn a_hand_in_that_a_folder_settles_keeps_its_late_mark_its_row_and_its_feedback() {
    let course = graded();
    course.write("settled/11/double.py", ALWAYS_SIX);
    course.ok("grade double.toml settled --out out");
    assert_eq!(course.student("11")["late"], true);
    has(&course.ok(&format!("{EXPORT} --feedback f.zip")), "11,0012,jn,A,7\n");
    assert!(course.unzip("f.zip").contains_key("núñezjosé_11_501_feedback.html"));
}

#[test]
fn an_export_replaces_an_earlier_export_and_nothing_else() {
    let course = graded();
    for _ in 0..2 {
        course.ok(&format!("{EXPORT} --out upload.csv --feedback f.zip"));
    }
    course.write("last-week.csv", ROSTER);
    course.edit("upload.csv", "bl,A,7", "bl,A,ask him");
    let before = course.files("");
    for (flags, cause) in [
        ("--out last-week.csv", "did not write"),
        ("--out upload.csv", "did not write"),
        ("--out double.toml", "did not write"),
        ("--feedback download.zip", "did not write"),
        ("--out out/gradebook.sqlite", "part of a gradebook"),
        ("--out out/grades.csv", "part of a gradebook"),
        ("--out new --feedback ./new", "two outputs"),
    ] {
        course.refuses(&format!("{EXPORT} {flags}"), cause);
    }
    assert!(course.files("") == before);
}
