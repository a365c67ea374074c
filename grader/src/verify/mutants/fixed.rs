//! Reads from a rubric what it leaves no student free to change.

use super::model::Model;
use super::wording::Quotes;
use crate::rubric::{Check, Fixture, Method, Program, Rubric};

/// What a rubric fixes, so that changing it would be a fault.
#[derive(Default)]
pub struct Fixed {
    pub quotes: Quotes,
    /// All that is shown.
    pub output: bool,
    /// Every line that is read: it comes from a file, and no person is there to press Enter.
    pub input: bool,
    /// Which draws are made, and in what order.
    pub draws: bool,
    /// What the language's own generator gives for a seed.
    pub generator: bool,
}

/// The functions of a script whose strings speak to the student, and are not looked for.
const VERDICTS: [&str; 3] = ["wrong", "unsure", "note"];

impl Fixed {
    pub fn by(rubric: &Rubric, program: &Program) -> Self {
        let rules = rubric.rules.iter().filter(|rule| rule.programs.contains(&program.name));
        let checks = rules.filter_map(|rule| match &rule.method {
            Method::Run { checks, .. } => Some(checks),
            _ => None,
        });
        let checks: Vec<&Check> = checks.flatten().collect();
        // A script can learn how a program draws. Data takes the fixture's randomness as it comes.
        let as_data = checks.iter().filter(|check| check.has_expectation());
        let patterns = as_data.flat_map(|check| check.fixture.iter());
        let played: Vec<&Fixture> =
            patterns.flat_map(|pattern| program.matching(pattern)).collect();
        Self {
            quotes: quotes(rubric, program, &checks),
            output: checks.iter().any(|check| check.output.is_some()),
            input: program.fixtures.iter().any(|fixture| fixture.request.batch.is_some()),
            draws: played.iter().any(|fixture| !fixture.request.randomness.picks.is_empty()),
            generator: played.iter().any(|fixture| fixture.request.randomness.seed.is_some()),
        }
    }
}

fn quotes(rubric: &Rubric, program: &Program, checks: &[&Check]) -> Quotes {
    let mut quotes = Quotes::default();
    let said = checks.iter().flat_map(|check| check.says.iter().chain(check.never_says.iter()));
    said.chain(rubric.words.values().flatten()).for_each(|phrase| quotes.add(phrase));
    for pattern in checks.iter().filter_map(|check| check.matches.as_ref()) {
        // What follows a backslash is a class of characters, and no part of a word.
        let plain = pattern.0.as_str().split('\\').enumerate();
        let plain = plain.filter_map(|(index, piece)| piece.get(usize::from(index > 0)..));
        plain
            .flat_map(|piece| piece.split(|c: char| !c.is_alphabetic()))
            .for_each(|word| quotes.add(word));
    }
    if let Some(script) = &program.script {
        // Starlark is a subset of Python's syntax.
        let script = Model::new("", "", &script.source);
        let verdicts = script.calls().filter(|(callee, _)| VERDICTS.contains(&script.of(*callee)));
        let spoken: Vec<_> =
            verdicts.flat_map(|(_, arguments)| arguments).map(|it| it.byte_range()).collect();
        let strings = script.nodes().into_iter().filter(|node| node.kind() == "string_content");
        let sought =
            strings.filter(|node| !spoken.iter().any(|bytes| bytes.contains(&node.start_byte())));
        sought.for_each(|node| quotes.add(script.of(node)));
    }
    quotes
}
