//! From Brightspace and back.

use super::*;
use crate::support::line;

const EXPORT: &str = "export out --to brightspace --roster grades.csv --accept-proposals";
const ROSTER: &str = "\
OrgDefinedId,Username,Last Name,First Name,Double Points Grade <Numeric MaxPoints:18 Weight:5>,End-of-Line Indicator
#S1,#nia,Okafor,Nia,,#
#S2,#bo,Li,Bo,,#
#S3,#bo2,Li,Bo,,#
#S4,#cy,Ek,Cy,,#
";

#[test]
fn the_latest_attempt_goes_back_to_the_one_row_that_fits() {
    let course = course();
    let files = [
        // As text, the earlier attempt sorts last.
        ("701-48 - Nia Okafor - Mar 2, 2026 905 PM - double.py", BROKEN),
        ("701-48 - Nia Okafor - Mar 2, 2026 1005 PM - double - final.py", RIGHT),
        ("702-48 - Bo Li - 2 March 2026 905 PM/double.py", ALWAYS_SIX),
        ("704-48 - S4 Cyrus Ek - Mar 2, 2026 905 PM - double.py", ALWAYS_SIX),
        ("index.html", "<html>"),
    ];
    course.grade_download(&files, "");
    assert_eq!(course.scores("out"), "701=6 702=4 704=4");
    course.write("grades.csv", ROSTER);
    let said = course.run(&format!("{EXPORT} --scale --feedback f.zip"), 0);
    let (header, rows) = said.out.split_once('\n').unwrap();
    assert_eq!(header, ROSTER.lines().next().unwrap().replace("Last Name,First Name,", ""));
    assert_eq!(rows, "#S1,#nia,18,#\n#S4,#cy,14,#\n");
    has(&said.err, "for want of an id (1):\n  701 (Nia Okafor) is S1");
    has(&said.err, "fits more than one row (1):\n  702 (Bo Li)");
    assert_eq!(
        course.unzip("f.zip")["701-48 - Nia Okafor - feedback.html"],
        course.read("out/feedback/701.html")
    );

    course.write(
        "grades.csv",
        ROSTER.replace("Indicator", "Indicator,UserId").replace("bo2,Li,Bo,,#", "bo2,Li,Bo,,#,702"),
    );
    has(&course.ok(EXPORT), "#S1,#nia,9,#\n#S3,#bo2,7,#\n");
}

#[test]
fn attempts_that_cannot_be_ordered_or_that_add_up_are_for_a_person() {
    let course = course();
    let files = [
        ("701-48 - Nia Okafor - 02-03-2026 2105 - double.py", BROKEN),
        ("701-48 - Nia Okafor - 03-02-2026 2105 - double.py", RIGHT),
        ("702-48 - Bo Li - Mar 2, 2026 905 PM - double.py", RIGHT),
        ("702-48 - Bo Li - Mar 2, 2026 907 PM - report.pdf", "%PDF-"),
    ];
    course.grade_download(&files, "");
    for id in ["701", "702"] {
        assert_eq!(line(&course.student(id), "small")["status"], "pending");
    }
}
