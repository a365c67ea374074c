use super::{assignment, statuses};
use crate::rubric::Rubric;

const SCRIPT: &str = "
def faces(run):
    found = outcomes(run, lambda run: numbers(run.text)[0]).found
    if sorted(found) != [1, 2, 3, 4, 5, 6]:
        wrong(run, 'Other faces come up.')
";

fn die() -> Rubric {
    let line = "[[line]]\nid = 'faces'\nchecks = [{ fixture = 'roll', script = 'faces' }]";
    assignment(line, "[roll]", SCRIPT, |_| Ok(()))
}

#[test]
fn every_outcome_is_found_beside_a_draw_that_decorates() {
    let statuses = statuses(&die(), |it| {
        let cheer = ["Wow", "Look"][it.draw(2) as usize - 1];
        let face = 3 * (it.draw(2) - 1) + it.draw(3);
        it.print(format!("{cheer}, a {face}"));
        Ok(())
    });
    assert_eq!(statuses, "pass");
}

#[test]
fn an_outcome_that_never_comes_up_is_missed() {
    let statuses = statuses(&die(), |it| {
        let face = it.draw(5);
        it.print(face.to_string());
        Ok(())
    });
    assert_eq!(statuses, "fail");
}
