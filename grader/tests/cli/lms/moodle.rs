//! What goes back to Moodle.

use super::*;

const EXPORT: &str = "export out --to moodle --roster sheet.csv --accept-proposals";
const SHEET: &str = "\u{feff}\
Identifier,Full name,Group,Grade,Maximum Grade,Grade can be changed,Online text,Last modified (grade),Feedback comments
Participant 11,Nia Okafor,,,9.00,Yes,=cmd,-,\"Two\nlines\"
Participant 12,Bo Li,,2.00,9.00,Yes,,\"Monday, 2 March 2026, 9:05 PM\",
Participant 13,Cy Ek,,5.00,9.00,No,,-,
Participant 14,Di Oh,,8.00,9.00,Yes,,-,
Participant 15,Ed Wu,Team 7,,9.00,Yes,,-,
Participant 16,Fy Na,Team 7,,9.00,Yes,,-,
";

fn graded() -> Course {
    let course = course();
    let files = [
        ("Nia Okafor_11_assignsubmission_file/double.py", RIGHT),
        ("Bo Li_12_assignsubmission_file_/double.py", ALWAYS_SIX),
        ("Cy Ek_13_assignsubmission_file/double.py", RIGHT),
        // The group's id is also Di's.
        ("Team 7_14_assignsubmission_file/double.py", ALWAYS_SIX),
    ];
    course.grade_download(&files, "");
    course.write("sheet.csv", SHEET);
    course
}

#[test]
fn the_worksheet_keeps_its_dates_and_loses_its_comments_and_a_group_shares_its_grade() {
    let course = graded();
    let said = course.run(&format!("{EXPORT} --feedback feedback.zip"), 0);
    let upload = "\
Identifier,Full name,Group,Grade,Maximum Grade,Grade can be changed,Last modified (grade)
Participant 11,Nia Okafor,,9,9.00,Yes,-
Participant 12,Bo Li,,7,9.00,Yes,\"Monday, 2 March 2026, 9:05 PM\"
Participant 15,Ed Wu,Team 7,7,9.00,Yes,-
Participant 16,Fy Na,Team 7,7,9.00,Yes,-
";
    assert_eq!(said.out, upload);
    has(&said.err, "locked in Moodle (1):\n  13 (Cy Ek)");
    has(&said.err, "left as they are (1):\n  14 (Di Oh)");
    has(&said.err, "upload the worksheet first");

    let pages = course.unzip("feedback.zip");
    let folders = ["Bo Li_12", "Cy Ek_13", "Nia Okafor_11", "Team 7_14"];
    let paths = folders.map(|folder| format!("{folder}_assignsubmission_file_/feedback.html"));
    assert_eq!(Vec::from_iter(pages.keys().cloned()), paths);
    assert_eq!(pages[&paths[3]], course.read("out/feedback/14.html"));
}

#[test]
fn a_translated_worksheet_is_known_by_its_shape() {
    let course = graded();
    let kept = "ID;Vollständiger Name;Matrikelnummer;E-Mail-Adresse;Bewertung;Bestwertung;Zuletzt geändert (Bewertung)";
    let sheet = format!(
        "{kept};Feedback als Kommentar\nTeilnehmer/in11;Nia Okafor;12;n@example.edu;9,00;9,00;-;\n\
         Teilnehmer/in12;Bo Li;11;b@example.edu;9,00;9,00;-;Gut\n"
    );
    course.write("sheet.csv", encoding_rs::WINDOWS_1252.encode(&sheet).0);
    let upload = format!(
        "{}\nTeilnehmer/in11,Nia Okafor,12,n@example.edu,9,\"9,00\",-\n\
         Teilnehmer/in12,Bo Li,11,b@example.edu,7,\"9,00\",-\n",
        kept.replace(';', ",")
    );
    assert_eq!(course.ok(EXPORT), upload);
}

#[test]
fn no_grade_goes_out_that_moodle_would_skip() {
    let course = graded();
    course.ok("set out 11 --adjust 2 --reason bonus");
    course.ok("set out 12 --adjust=-20 --reason late");
    let said = course.run(EXPORT, 0);
    has(&said.out, "Nia Okafor,,9,");
    has(&said.out, "Bo Li,,0,");
    has(&said.err, "11 (Nia Okafor): 11 becomes 9");

    course.edit("sheet.csv", "9.00", "4.50");
    has(&course.run(EXPORT, 2).err, "Add --scale");
    has(&course.ok(&format!("{EXPORT} --scale")), "Team 7,3.5,4.50");
    course.edit("sheet.csv", "Maximum Grade", "Scale");
    has(&course.run(EXPORT, 2).err, "graded on a scale");
}

#[test]
fn another_assignments_worksheet_is_refused() {
    let course = graded();
    course
        .write("sheet.csv", SHEET.replace("Participant 1", "Participant 9").replace("Team 7", ""));
    has(&course.run(EXPORT, 2).err, "A worksheet fits one assignment only");
    has(
        &course.run("export out --to moodle --accept-proposals --feedback f.zip", 2).err,
        "needs --roster",
    );
}

#[test]
fn a_groups_grade_never_goes_to_the_participant_with_its_number() {
    let files = [
        ("Bits amp; Bytes_13_assignsubmission_file/double.py", RIGHT),
        ("C++_14_assignsubmission_file/double.py", ALWAYS_SIX),
        ("Renamed since_15_assignsubmission_file/double.py", RIGHT),
    ];
    let rows = "P. 13,Bo,b@example.edu,,C++,,9,-\n\
                P. 14,Ann,a@example.edu,Submitted - 2 hours late,Bits & Bytes,,9,-\n\
                P. 15,Cy,c@example.edu,,C#,,9,-\n\
                P. 16,Di,d@example.edu,,Bits & Bytes,,9,-\n";
    for (header, is_late) in [
        (
            "Identifier,Full name,Email address,Status,Group,Grade,Maximum Grade,Last modified (grade)",
            true,
        ),
        (
            "Tunniste,Koko nimi,Sähköposti,Tila,Ryhmä,Arvosana,Enimmäisarvosana,Muokattu (arvosana)",
            false,
        ),
    ] {
        let course = course();
        course.write("sheet.csv", format!("{header}\n{rows}"));
        course.grade_download(&files, "--roster sheet.csv");
        assert_eq!(course.student("13")["late"] == true, is_late);
        let said = course.run(&format!("{EXPORT} --feedback f.zip"), 0);
        let grade = |row: &str| [1, 5].map(|at| row.split(',').nth(at).unwrap()).join("=");
        assert_eq!(Vec::from_iter(said.out.lines().skip(1).map(grade)), ["Bo=7", "Ann=9", "Di=9"]);
        has(&said.err, "not on the roster (1):\n  15 (Renamed since)");
        let paths = ["Bits amp; Bytes_13", "C++_14"];
        let paths = paths.map(|it| format!("{it}_assignsubmission_file_/feedback.html"));
        assert_eq!(Vec::from_iter(course.unzip("f.zip").into_keys()), paths);
    }
}

#[test]
fn blind_marking_and_an_older_releases_copies_go_by_participant() {
    for (folder, sheet) in [
        ("Participant", "Identifier,Grade,Last modified (grade)\nParticipant 15,,-\n"),
        ("Team 7-Ed Wu", SHEET),
    ] {
        let course = course();
        course.grade_download(
            &[(format!("{folder}_15_assignsubmission_file_/double.py"), RIGHT)],
            "",
        );
        course.write("sheet.csv", sheet);
        let upload = course.ok(EXPORT);
        assert!(upload.lines().count() == 2 && upload.contains("Participant 15,"), "{upload}");
    }
}
