//! A class, in the shapes that `grade` is given.

use super::*;
use crate::support::line;

const CANVAS: &[(&str, &str)] = &[
    ("okafornia_4411_90210_double.py", RIGHT),
    ("nu\u{301}ñezjosé_LATE_4412_90377_double-1.py", ALWAYS_SIX),
    ("team_7_4413_90441_double.py", RIGHT),
    ("7_4414_90442_Double-3f2b8c1e-7a44-4d0e-9b1a-52c6e0d7f913.py", RIGHT),
    ("7_4414_90443_._double.py", BROKEN),
    ("lindqvistbo_4415_text.html", "<html>print(6)</html>"),
    ("LATE_anon_k7Qx2_90500_double.py", RIGHT),
    ("syllabus.pdf", ""),
];
const CANVAS_SCORES: &str = "4411=6 4412=4 4413=6 4414=6 4415=0 k7Qx2=6";

#[test]
fn canvas_names_give_ids_lateness_and_files() {
    let course = course();
    let said = course.grade_download(CANVAS, "");
    assert_eq!(course.scores("out"), CANVAS_SCORES);
    has(&said.err, "syllabus.pdf: its name has no Canvas user id");
    let late = course.results("out").into_iter().filter(|student| student["late"] == true);
    assert_eq!(Vec::from_iter(late.map(|student| student["id"].clone())), ["4412", "k7Qx2"]);
    assert_eq!(course.student("4412")["name"], "núñezjosé");
    has(&course.student("4413")["notes"].to_string(), "can be read more than one way");
}

#[test]
fn a_download_reads_alike_unpacked_wrapped_or_zipped_again() {
    let course = course();
    for (name, text) in CANVAS {
        course.write(&format!("unpacked/submissions/{name}"), text);
    }
    let wrapped =
        Vec::from_iter(CANVAS.iter().map(|(name, text)| (format!("submissions/{name}"), text)));
    course.write("wrapped.zip", zip(&wrapped));
    course.write("twice.zip", zip(&[("submissions.zip", zip(CANVAS))]));
    for (n, class) in
        ["unpacked/submissions", "unpacked", "wrapped.zip", "twice.zip"].iter().enumerate()
    {
        course.ok(&format!("grade double.toml {class} --out out{n}"));
        assert_eq!(course.scores(&format!("out{n}")), CANVAS_SCORES, "{class}");
    }
}

#[test]
fn a_name_that_reads_two_ways_is_settled_by_the_file_or_the_roster() {
    let files = [("bo_11_500_2026_03_work.py", RIGHT), ("team_7_12_501_double.py", RIGHT)];
    let guessed = course();
    guessed.grade_download(&files, "");
    assert_eq!(guessed.scores("out"), "12=6 2026=6");

    let settled = course();
    settled.write("roster.csv", "Student,ID,Section\n\"Bo, Li\",11,A\n\"Ek, Ann\",12,A\n");
    settled.grade_download(&files, "--roster roster.csv");
    assert_eq!(settled.scores("out"), "11=6 12=6");
    assert_eq!(settled.student("11")["name"], "Bo, Li");
    assert!(!settled.read("out/results.json").contains("more than one way"));
}

#[test]
fn moodle_folders_and_flat_names_give_participant_ids() {
    let course = course();
    course.write(
        "sheet.csv",
        "Identifier,Full name,Status\nParticipant 12,Bo Li,Submitted for grading - 2 hours late\n\
         Participant 13,Cy Ek,Draft (not submitted)\n",
    );
    let said = course.grade_download(
        &[
            ("Nia Okafor_11_assignsubmission_file/src/double.py", RIGHT.into()),
            ("Nia Okafor_11_assignsubmission_onlinetext/onlinetext.html", Vec::new()),
            ("Bo Li_12_assignsubmission_file_/double.py", ALWAYS_SIX.into()),
            ("Cy Ek_13_assignsubmission_file_my_double.py", RIGHT.into()),
            ("Participant_14_assignsubmission_file/lab.zip", zip(&[("double.py", RIGHT)])),
            ("Only Junk_15_assignsubmission_file/.DS_Store", Vec::new()),
            ("Default group_assignsubmission_file/double.py", RIGHT.into()),
            ("notes/todo.txt", Vec::new()),
        ],
        "--roster sheet.csv",
    );
    assert_eq!(course.scores("out"), "11=6 12=4 13=6 14=6 15=0 Default group=6");
    has(&said.err, "notes: its name has no Moodle participant id");
    assert_eq!(course.student("11")["name"], "Nia Okafor");
    assert_eq!(course.student("12")["late"], true);
    has(&course.student("13")["notes"].to_string(), "draft");
}

#[test]
fn a_plain_class_may_be_zipped_and_hold_zips() {
    let course = course();
    let files = [
        ("class/ann/double.py", RIGHT.into()),
        ("class/bo.zip", zip(&[("double.py", ALWAYS_SIX)])),
        ("class/labels.json", Vec::new()),
    ];
    has(&course.grade_download(&files, "").err, "labels.json: it is in no student's folder");
    assert_eq!(course.scores("out"), "ann=6 bo=4");
}

#[test]
fn one_students_archive_past_the_limits_costs_no_other_student_anything() {
    let nested = (0..4).fold(zip(&[("double.py", RIGHT)]), |inner, _| zip(&[("more.zip", inner)]));
    let huge = vec![b' '; 17 << 20];
    let course = course();
    let said = course.grade_download(
        &[
            ("ann_1_101_double.py", RIGHT.into()),
            ("ann_1_102_film.mov", huge.clone()),
            ("bo_2_103_lab.zip", nested),
            ("cy_3_104_lab.zip", zip(&[("double.py", huge)])),
            ("di_4_105_lab.zip", b"PK\x03\x04cut short".to_vec()),
            ("ed_5_106_lab.zip", zip(&[("double.py", RIGHT), ("../../escaped.py", "")])),
            ("../fy_6_107_double.py", RIGHT.into()),
        ],
        "",
    );
    assert_eq!(course.scores("out"), "1=6 2=0 3=0 4=0 5=6");
    for (id, why) in [("2", "3 archives inside one another"), ("3", "16 MB"), ("4", "damaged")] {
        let student = course.student(id);
        assert_eq!(line(&student, "small")["status"], "pending");
        has(&line(&student, "small").to_string(), why);
    }
    has(&course.student("1")["notes"].to_string(), "Left out film.mov");
    has(&course.student("5")["notes"].to_string(), "escaped.py: its path leads out");
    has(&said.err, "../fy_6_107_double.py: its path leads out");
    assert!(!course.files("").keys().any(|path| path.contains("escaped")));
}

#[test]
fn two_uploads_of_one_name_are_both_kept_for_a_person() {
    let course = course();
    course.grade_download(&[("ann_1_101_double.py", BROKEN), ("ann_1_102_double.py", RIGHT)], "");
    assert_eq!(line(&course.student("1"), "small")["status"], "pending");
}

#[test]
fn what_is_no_class_is_refused_with_a_next_step() {
    let course = course();
    course.write("cut.zip", &zip(CANVAS)[..200]);
    for (class, advice) in [
        ("class/ann", "use `grader check`"),
        ("class/ann/double.py", "use `grader check`"),
        ("cut.zip", "download it again"),
    ] {
        has(&course.run(&format!("grade double.toml {class} --out out"), 2).err, advice);
    }
}

#[test]
fn a_download_of_two_systems_or_of_none_is_refused() {
    let course = course();
    for (names, cause) in [
        (&["ann_1_101_double.py", "Bo Li_12_assignsubmission_file/double.py"][..], "two systems"),
        (
            &["a_bo_attempt_2026-03-02-21-05-33.txt", "b_bo_attempt_2026-03-02-21-05-33.txt"],
            "more than one",
        ),
        (&["ann 2026-03-02 2105.py", "ann 2026-03-03 0900.py"], "fits no system"),
        (&["submission_12345678/double.py", "submission_12345679/double.py"], "fits no system"),
        (&["x/a_double.py", "x/b_double.py", "x/c_double.py", "x/d_double.py"], "fits no system"),
    ] {
        course.write("download.zip", zip(&Vec::from_iter(names.iter().map(|name| (name, RIGHT)))));
        course.refuses("grade double.toml download.zip --out out", cause);
    }
    assert!(!course.path("out").exists());
}

#[test]
fn what_a_student_calls_a_file_does_not_change_the_system() {
    let course = course();
    let odd = "cy_3_103_Cy_7_assignsubmission_file_double.py";
    course.grade_download(
        &["ann_1_101_double.py", "bo_2_102_double.py", odd].map(|it| (it, RIGHT)),
        "",
    );
    assert_eq!(course.scores("out"), "1=6 2=6 3=6");
}

#[test]
fn text_and_links_are_for_a_person() {
    let canvas = ["ann_1_text.html", "bo_LATE_2_link.html"];
    let moodle = [
        "Ann_1_assignsubmission_onlinetext/onlinetext.html",
        "Bo_2_assignsubmission_onlinetext_Text.html",
    ];
    for names in [canvas, moodle] {
        let course = course();
        course.grade_download(&names.map(|name| (name, "<html>print(6)</html>")), "");
        for id in ["1", "2"] {
            assert_eq!(line(&course.student(id), "small")["status"], "pending");
        }
    }
}
