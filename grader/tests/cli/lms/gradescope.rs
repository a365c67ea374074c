//! From Gradescope's export to an LMS.

use super::*;

const METADATA: &str = "---
submission_111:
  :submitters:
  - :name: Bo Li
    :sid: 0012
    :email: bo@example.edu
  - :name: Nia Okafor
    :sid: '0011'
    :email: nia@example.edu
  :created_at: &1 2026-03-02 21:05:33.120000000 -08:00
  :score: 0.0
  :results:
    output: !binary |-
      /w==
  :history:
  - :created_at: *1
submission_112:
  :submitters:
  - :name: Cy Ek
    :sid:
    :email: cy@example.edu
  :created_at: 2026-03-02 21:05:33.000000000 Z
";

pub fn graded() -> Course {
    let course = course();
    let files = [
        ("assignment_77_export/submission_111/double.py", RIGHT),
        ("assignment_77_export/submission_112/double.py", ALWAYS_SIX),
        ("assignment_77_export/submission_113/double.py", RIGHT),
        ("assignment_77_export/submission_metadata.yml", METADATA),
    ];
    has(&course.grade_download(&files, "").err, "submission_113: submission_metadata.yml does not");
    course
}

#[test]
fn a_group_is_graded_once_and_each_member_gets_the_grade() {
    let course = graded();
    assert_eq!(course.scores("out"), "0011=6 cy@example.edu=4");
    assert_eq!(course.student("0011")["name"], "Nia Okafor and Bo Li");
    let header = "Student,ID,SIS User ID,SIS Login ID,Section,Double (5)\n";
    let rows = "Nia,1,0011,n,A,\nBo,2,0012,b,A,\nCy,3,0013,CY@example.edu,A,\nDi,0011,0014,d,A,\n";
    course.write("roster.csv", format!("{header}{rows}"));
    assert_eq!(
        course.ok("export out --to canvas --roster roster.csv --accept-proposals"),
        format!("{header}Nia,1,0011,n,A,9\nBo,2,0012,b,A,9\nCy,3,0013,CY@example.edu,A,7\n")
    );
}
