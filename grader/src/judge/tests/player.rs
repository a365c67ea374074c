use super::{assignment, statuses};
use crate::rubric::Rubric;

fn doubling() -> Rubric {
    let line = "[[line]]\nid = 'double'\nchecks = [{ fixture = '*', values = 'Twice that is {}' }]";
    assignment(line, "a.input = [21]\nb.input = [8]", "", |it| {
        let number = it.number("Number: ")?;
        it.print(format!("Twice that is {}", 2 * number));
        Ok(())
    })
}

#[test]
fn extra_questions_are_answered_and_cost_nothing() {
    let statuses = statuses(&doubling(), |it| {
        let name = it.input("What is your name? ")?;
        if it.input("Ready? (y/n) ")? == "y" {
            let number = it.number("Go on: ")?;
            it.print(format!("{name}, it makes {}", number + number));
        }
        it.input("Press Enter to leave").map(drop)
    });
    assert_eq!(statuses, "pass");
}

#[test]
fn a_wrong_answer_behind_an_extra_question_fails() {
    let statuses = statuses(&doubling(), |it| {
        it.input("What is your name? ")?;
        let number = it.number("Go on: ")?;
        it.print(format!("It makes {}", number * number));
        Ok(())
    });
    assert_eq!(statuses, "fail");
}
