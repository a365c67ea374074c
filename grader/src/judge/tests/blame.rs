use super::scripted::crash;
use super::{assignment, outcomes};
use crate::types::{Fault, Outcome};

#[test]
fn one_crash_is_charged_to_the_first_line_that_meets_it() {
    let lines = "[[line]]\nid = 'hello'\nchecks = [{ fixture = 'run', says = 'hello' }]\n\
                 [[line]]\nid = 'bye'\nchecks = [{ fixture = 'run', says = 'goodbye' }]";
    let rubric = assignment(lines, "[run]", "", |_| Ok(()));
    let faults = outcomes(&rubric, |_| Err(crash("NameError"))).into_iter().map(|it| match it {
        Outcome::Fail { fault, .. } => fault,
        other => panic!("{other:?}"),
    });
    assert_eq!(faults.collect::<Vec<_>>(), [Fault::Seen, Fault::BlockedBy("hello".to_owned())]);
}
