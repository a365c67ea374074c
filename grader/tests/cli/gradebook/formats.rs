use std::fs;

use super::course::{Course, GRADE, has};

/// `format-1.sql` is a dump of a real gradebook with every kind of decision. Never regenerate it.
#[test]
fn a_gradebook_of_format_1_can_be_read_and_graded_again() {
    let course = restored(include_str!("format-1.sql"));
    has(&course.ok("set out bo --history"), "Nia  bo  style: 2 of 3, \"Say more\"");
    has(&course.ok("set out ann --release"), "hold: cleared");
    assert_eq!(course.scores("out"), "ann=5.5 bo=6 cy=5");
    has(&course.read("out/feedback/cy.html"), "A missing bracket");
    assert!(!course.ok(GRADE).contains("stale"));
    assert_eq!(course.scores("out"), "ann=5.5 bo=6 cy=5");
}

/// `format-2.sql` adds a meaning, a seen pair, a conflict, a redo and a late batch. Never regenerate it.
#[test]
fn a_gradebook_of_format_2_can_be_read() {
    let course = restored(include_str!("format-2.sql"));
    let said = course.run("merge out --out out", 2).out;
    has(&said, "\"Say more\" by Nia, in conflict with style: 1 of 3 by Omar");
    has(&said, "cy: paper: 1 of 1 by prof is stale: a correction has changed the files");
    assert_eq!(said.matches("is stale").count(), 1);
    assert_eq!(course.scores("out"), "ann=5.5 bo=8 cy=6");
    assert_eq!(course.ok("meanings out"), "double: \"hat\" means \"Large\"\n");
    let history = course.ok("set out ann --history");
    for part in ["Nia  ann  pair with cy: seen", "cleared (undo)", "-0.5 (redo)"] {
        has(&history, part);
    }
}

/// `format-2-terms.sql` has a late policy and partners, outside its ledger. Never regenerate it.
#[test]
fn the_terms_of_format_2_outlast_an_upgrade_and_merge() {
    let course = restored(include_str!("format-2-terms.sql"));
    ["old", "upgraded"].iter().for_each(|copy| course.copy("out", copy));
    course.ok("set upgraded ann paper 1");
    course.ok("merge old --out fresh");
    course.ok("merge old upgraded --out out");
    assert_eq!([course.scores("fresh"), course.scores("out")], ["ann=4", "ann=5"]);
    for dir in ["fresh", "out"] {
        has(&course.ok(&format!("partners {dir}")), "ann, bo");
        assert_eq!(course.ok(&format!("set {dir} --history")).matches("late policy").count(), 1);
    }
    course.ok("late out --off");
    course.ok("merge old --out out");
    assert_eq!(course.scores("out"), "ann=7");
}

/// `format-3.sql` has terms, and annotations that are changed, stale and in conflict. Never
/// regenerate it.
#[test]
fn a_gradebook_of_format_3_can_be_read() {
    let course = restored(include_str!("format-3.sql"));
    let said = course.run("merge out --out out", 2).out;
    has(&said, "\"A good header.\" by prof, in conflict with annotation");
    has(&said, "is stale: the submission has changed, though not in these lines");
    assert_eq!(course.scores("out"), "ann=2.5 bo=2.5");
    has(&course.ok("feedback out bo"), ">   3 | print(6)\n        * Line 3, 1.5 points off");
    has(&course.ok("partners out"), "ann, cy");
}

pub fn restored(dump: &str) -> Course {
    let course = Course::new();
    fs::create_dir(course.path("out")).unwrap();
    course.database("out").execute_batch(dump).unwrap();
    course
}

#[test]
fn an_upgraded_decision_notices_later_changes_and_a_merged_copy_is_left_as_it_is() {
    let course = restored(include_str!("format-1.sql"));
    course.copy("out", "old");
    let (old, history) = (course.files("old"), course.ok("set old --history"));
    course.ok("merge old --out fresh");
    course.ok("merge old --out out");
    assert!(course.files("old") == old);
    for dir in ["out", "fresh"] {
        assert_eq!(course.ok(&format!("set {dir} --history")).len(), history.len());
        assert_eq!(course.scores(dir), "ann=5.5 bo=6 cy=5");
        let typed = format!("set {dir} bo --correct class/ann/double.py --deduct 1 --reason x");
        has(&course.ok(&typed), "by Nia is stale: a correction has changed the files");
    }
}

#[test]
fn an_upgrade_finds_a_decision_that_a_later_correction_had_left_behind() {
    let course = restored(include_str!("format-1.sql"));
    let sql = "INSERT INTO change SELECT 0, '4a10ca9df8ec9c2d', student, subject, entry, 0
               FROM change WHERE id = 5; DELETE FROM change WHERE id > 4";
    course.database("out").execute_batch(sql).unwrap();
    has(&course.ok(GRADE), "cy: paper: 1 of 1 by instructor is stale: a correction has changed");
    assert!(!course.ok("set out cy --uncorrect").contains("stale"));
}

#[test]
fn an_emptied_gradebook_is_damage_and_the_files_beside_it_are_kept() {
    let course = Course::graded();
    course.ok("set out bo style 2 --comment Kept");
    course.copy("out", "copy");
    course.write("out/gradebook.sqlite", "");
    let before = course.files("out");
    for typed in [GRADE, "set out bo style 1", "merge copy --out out"] {
        course.refuses(typed, "is empty or lost, though a class was graded there");
    }
    assert!(course.files("out") == before);
    course.write("begun/gradebook.sqlite", "");
    course.ok("grade double.toml class --out begun");
}

#[test]
fn a_newer_or_foreign_file_is_refused_and_left_alone() {
    let course = Course::graded();
    course.database("out").pragma_update(None, "user_version", 4).unwrap();
    let refused = |cause| {
        let before = course.files("out");
        for typed in [GRADE, "set out bo style 1", "merge out --out merged"] {
            course.refuses(typed, cause);
        }
        assert!(course.files("out") == before);
    };
    refused("is of format 4, and this grader reads up to format 3");
    course.database("out").pragma_update(None, "application_id", 7).unwrap();
    refused("is not a gradebook");
    course.write("out/gradebook.sqlite", "id,score\n".repeat(100));
    refused("restore a copy");
}
