//! Lateness and partners.

use super::*;
use crate::similar::ORIGINAL;

const LATE: &str = "late out --due '2026-03-02 23:59' --zone America/Chicago";

fn handed_in(times: &[(&str, &str)]) -> Vec<(String, &'static str)> {
    times
        .iter()
        .map(|(id, at)| (format!("Lab_{id}_attempt_2026-03-{at}_double.py"), RIGHT))
        .collect()
}

#[test]
fn each_day_that_has_begun_costs_the_penalty_once_it_is_asked_for() {
    let course = course();
    let times = [
        ("a", "02-23-59-59"),
        ("b", "03-00-10-00"),
        ("c", "04-00-00-00"),
        ("007", "05-12-00-00"),
        ("e", "20-00-00-00"),
    ];
    course.grade_download(&handed_in(&times), "");
    assert_eq!(course.scores("out"), "007=6 a=6 b=6 c=6 e=6");
    course.ok(&format!("{LATE} --per-day 1"));
    assert_eq!(course.scores("out"), "007=3 a=6 b=5 c=4 e=0");
    course.ok("set out e style 1");
    assert_eq!(course.student("e")["score"], 0);
    course.ok("set out e style --clear");

    course.write("extensions.csv", "id,due,days\n7,,2\nE,2026-03-20,\nzed,,1\n");
    let said = course.ok(&format!("{LATE} --per-day 10% --grace 15m --extensions extensions.csv"));
    has(&said, "Late:\n  007: 1 day\n  c: 2 days\n");
    has(&said, "fit no submission yet:\n  zed");
    assert_eq!(course.scores("out"), "007=5.1 a=6 b=6 c=4.2 e=6");
    has(&course.read("out/feedback/c.html"), "2 days late, at 10% a day");
    course
        .refuses("set out c --adjust 0 --reason '2 days late, at 10% a day'", "give an extension");

    // The same files, handed in again later.
    course.grade_download(&handed_in(&[("a", "03-09-00-00"), ("b", "03-00-10-00")]), "");
    assert_eq!(course.scores("out"), "007=5.1 a=5.1 b=6 c=4.2 e=6");
    course.ok("late out --off");
    assert_eq!(course.scores("out"), "007=6 a=6 b=6 c=6 e=6");
}

#[test]
fn gradescopes_and_moodles_times_count_too() {
    // 23:05 and 15:05 in Chicago.
    let course = gradescope::graded();
    course.ok("late out --due '2026-03-02 23:00' --zone America/Chicago --per-day 1");
    assert_eq!(course.scores("out"), "0011=5 cy@example.edu=4");

    let course = super::course();
    let files = [("Bo_1_assignsubmission_file/double.py", RIGHT)];
    let sheet = "Identifier,Full name,Last modified (submission)\nParticipant 1,Bo,\"Tuesday, 3 March 2026, 9:05 AM\"\n";
    course.write("sheet.csv", sheet);
    course.grade_download(&files, "--roster sheet.csv");
    course.ok(&format!("{LATE} --per-day 1"));
    course.grade_download(&files, "");
    assert_eq!(course.scores("out"), "1=5");
}

#[test]
fn a_policy_that_would_be_misread_is_refused() {
    Course::graded().refuses(&format!("{LATE} --per-day 1"), "no submission's time is known");
    let course = course();
    course.grade_download(&handed_in(&[("a", "09-00-00-00")]), "");
    for (file, cause) in [
        ("id,due\na,3/4/2026\n", "line 2: \"3/4/2026\" is not a time with the year first"),
        ("id,due\na,2025-03-04\n", "before the class's deadline"),
        ("id,days\na,1\nA,2\n", "another extension"),
        ("id,days\na,1.5\n", "whole number"),
        ("a,2\n", "first row must name"),
    ] {
        course.write("extensions.csv", file);
        course.refuses(&format!("{LATE} --per-day 1 --extensions extensions.csv"), cause);
    }
    assert_eq!(course.scores("out"), "a=6");
}

#[test]
fn partners_get_one_grade_or_none() {
    const EXPORT: &str = "export out --to canvas --roster roster.csv --accept-proposals";
    let course = course();
    course.hand_in("cy", RIGHT);
    course.ok("grade double.toml class --out out");
    let rows = ["ann", "bo", "cy", "di"].map(|id| format!("-,{id}1,{id},A,\n")).concat();
    course.write("roster.csv", format!("Student,ID,SIS Login ID,Section,Double (5)\n{rows}"));
    let grades = |said: &Said| {
        Vec::from_iter(said.out.lines().skip(1).map(|row| row.splitn(3, ',').last().unwrap()))
            .join(" ")
    };

    course.write("partners.csv", "id,partner\nann,di\nDi2,\nbo,cy\ncy,bo\n");
    has(&course.ok("partners out partners.csv"), "ann, di (no submission)");
    let said = course.run(EXPORT, 0);
    assert_eq!(grades(&said), "ann,A,9 di,A,9");
    has(&said.err, "make them agree with `grader set` (2):");
    course.ok("set out bo large 2");
    assert_eq!(grades(&course.run(EXPORT, 0)), "ann,A,9 bo,A,9 cy,A,9 di,A,9");
    course.ok("set out bo --hold --reason ask");
    assert_eq!(grades(&course.run(EXPORT, 0)), "ann,A,9 di,A,9");

    course.write("partners.csv", "id,partner\nann,bo\nbo,cy\n");
    course.refuses("partners out partners.csv", "lines 2 and 3 give bo different partners");
}

#[test]
fn partners_are_no_pair() {
    let course = course();
    for id in ["ann", "bo", "cy"] {
        course.hand_in(id, ORIGINAL);
    }
    course.write("partners.csv", "id,partner\nann,bo\n");
    course.ok("grade double.toml class --out out");
    course.ok("partners out partners.csv");
    for (flags, count) in [("", 3), ("--partners partners.csv", 2), ("--gradebook out", 2)] {
        let said = course.ok(&format!("similar double.toml class --format json {flags}"));
        let said: serde_json::Value = serde_json::from_str(&said).unwrap();
        let pairs = said["pairs"].as_array().unwrap();
        assert_eq!(pairs.len(), count, "{flags}");
        assert_eq!(pairs.iter().any(|pair| pair["b"] == "bo"), count == 3);
    }
}

/// The literals are as format 2 stores them. Never regenerate them.
#[test]
fn stored_terms_and_origins_are_read() {
    const TERMS: &str = r#"{"partners": [["ann", "di"]], "late": {
        "due": "2026-03-02T23:59:00-06:00[America/Chicago]", "grace": "PT15M", "by": "prof",
        "per_day": {"points": 1}, "extensions": {"di": "2026-03-04T05:59:00Z"}}}"#;
    const ORIGINS: [&str; 5] = [
        r#"{"from": "canvas", "slug": "ann", "attachment": "9", "fetched": {
            "address": "https://canvas.example/courses/1/assignments/2", "at": "2026-03-05T12:00:00Z",
            "attempt": 1, "extension": null, "team": ["ann"], "is_one_grade": true, "deducts": false}}"#,
        r#"{"from": "moodle", "name": "Ann", "at": "2026-03-05T06:00:00"}"#,
        r#"{"from": "blackboard", "at": "2026-03-05T06:00:00"}"#,
        r#"{"from": "brightspace", "name": "Ann", "numbers": "1-2", "at": "2026-03-05T06:00:00"}"#,
        r#"{"from": "gradescope", "submitters": [{"name": "Ann", "ids": ["ann"]}], "at": "2026-03-05T12:00:00Z"}"#,
    ];
    let course = Course::graded();
    let database = course.database("out");
    database
        .execute("UPDATE setup SET json = json_set(json, '$.terms', json(?1))", [TERMS])
        .unwrap();
    for origin in ORIGINS {
        database.execute("UPDATE student SET origin = ?1 WHERE id = 'ann'", [origin]).unwrap();
        has(&course.ok("late out"), "Late:\n  ann: 2 days\n");
    }
}
