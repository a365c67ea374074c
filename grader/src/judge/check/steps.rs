//! The checks on what a function returns, and on what each statement of a fixture comes to.

use anyhow::anyhow;
use itertools::{EitherOrBoth, Itertools};

use super::Checker;
use crate::judge::compare;
use crate::judge::equality::{Likeness, likeness};
use crate::judge::finding::{Finding, Judged};
use crate::judge::printed::{self, Printed};
use crate::judge::reading::{self, Tolerance};
use crate::judge::symptom::Symptom;
use crate::rubric::Expect;
use crate::rubric::snapshot::Snapshot;
use crate::text::{cut, sentence};
use crate::types::{Ending, Gave, Object, Step};

/// A value is quoted up to this many characters in a sentence.
const LONGEST: usize = 300;

impl Checker<'_> {
    pub(super) fn returned(&self) -> Judged {
        let (step, ending) = (self.play.transcript.steps.last(), &self.play.transcript.ending);
        let (wanted, object) = match &self.check.returns {
            None => return Ok(()),
            Some(Expect::Given(value)) => (value, None),
            Some(Expect::AsReference) => match self.snapshot()? {
                Snapshot { ending: Ending::Returned(value), steps, .. } => {
                    (value, steps.last().and_then(Step::value))
                }
                other => {
                    let name = &self.fixture.name;
                    return Err(anyhow!("on {name}, the reference {}", other.ending).into());
                }
            },
        };
        let written = Object::from(wanted);
        let expected = format!("that it returns {}", brief(object.unwrap_or(&written)));
        let Ending::Returned(value) = ending else {
            return self.wrong(format!("The function {ending}."), expected);
        };
        let got = step.and_then(Step::value);
        // A rubric, an older snapshot and another language have only JSON, which has no tuples.
        let likeness = match got.zip(object) {
            Some((got, wanted)) => likeness(got, wanted, self.tolerance()),
            None => compare::values(value, wanted, self.tolerance()).into(),
        };
        let got = got.cloned().unwrap_or_else(|| value.into());
        let wanted = object.unwrap_or(&written);
        let reason =
            || format!("The function returned {}", unlike(&got, wanted, &self.play.text()));
        self.weigh(likeness, reason, expected).map_err(|it| it.showing(symptom(&got, wanted)))
    }

    /// What the function leaves in the lists and dictionaries that it was given.
    pub(super) fn arguments(&self) -> Judged {
        let Some(call) = self.fixture.request.call.as_ref() else { return Ok(()) };
        let Some(wanted) = self.check.arguments.and(self.fixture.snapshot.as_ref()) else {
            return Ok(());
        };
        let Some(got) = self.play.transcript.steps.last().filter(|_| self.play.ended()) else {
            return self.wrong(self.play.transcript.ending.sentence(), "that the function ends");
        };
        for (place, given) in call.args.iter().enumerate() {
            let given = Object::from(given);
            let after = |step: &Step| step.changed.iter().find(|it| it.0 == place).cloned();
            let [got, wanted] = [Some(got), wanted.steps.last()].map(|step| Some(after(step?)?.1));
            let (likeness, reason) = match (&got, &wanted) {
                (None, None) => continue,
                (None, Some(_)) => (Likeness::Different, "as it was, and should change it".into()),
                (Some(got), None) => (Likeness::Different, format!("as {}", brief(got))),
                (Some(got), Some(wanted)) => {
                    (likeness(got, wanted, self.tolerance()), format!("as {}", brief(got)))
                }
            };
            let expected = format!("that it leaves {}", brief(wanted.as_ref().unwrap_or(&given)));
            let reason = || format!("The function leaves {} {reason}.", brief(&given));
            self.weigh(likeness, reason, expected)?;
        }
        Ok(())
    }

    pub(super) fn statements(&self) -> Judged {
        if self.check.statements.is_none() {
            return Ok(());
        }
        let (got, wanted) = (&self.play.transcript.steps, &self.snapshot()?.steps);
        let mut doubt = Ok(());
        for (index, pair) in got.iter().zip_longest(wanted).enumerate() {
            let judged = match pair {
                EitherOrBoth::Both(got, wanted) => self.step(got, wanted),
                EitherOrBoth::Left(got) => {
                    self.wrong(format!("{} shows too many values.", quoted(&got.code)), "fewer")
                }
                EitherOrBoth::Right(wanted) => {
                    let expected = format!("that {} comes to an end", quoted(&wanted.code));
                    return self.wrong(self.play.transcript.ending.sentence(), expected);
                }
            };
            match judged.map_err(|finding| finding.at_step(index)) {
                Err(unsure @ Finding::Unsure(_)) => doubt = doubt.and(Err(unsure)),
                judged => judged?,
            }
        }
        doubt
    }

    fn step(&self, got: &Step, wanted: &Step) -> Judged {
        let code = quoted(&got.code);
        let expected = match &wanted.gave {
            Gave::Nothing | Gave::Value(Object::None) if !wanted.printed.is_empty() => {
                wanted.printed.trim_end().to_owned()
            }
            Gave::Nothing => "no error".to_owned(),
            Gave::Value(value) => brief(value),
            Gave::Raised { crash, .. } => format!("the error {}", crash.kind),
        };
        let reason = match (&got.gave, &wanted.gave) {
            // A Python older than their author's may refuse the statements themselves.
            _ if got.own_crash().is_some_and(|it| Ending::Crashed(it.clone()).is_refusal()) => {
                let (name, line) = (&self.fixture.name, got.line);
                return Err(anyhow!("this Python cannot read line {line} of fixture {name}").into());
            }
            (Gave::Raised { crash, bases, within }, Gave::Raised { crash: theirs, .. })
                if (crash.kind == theirs.kind || bases.contains(&theirs.kind))
                    && (*within || wanted.own_crash().is_some()) =>
            {
                return Ok(());
            }
            (Gave::Raised { crash, .. }, _) => format!("{code} stopped with {crash}"),
            (_, Gave::Raised { .. }) => format!("{code} raises no error."),
            // A loop has a step for each value that it shows.
            _ if got.line != wanted.line => {
                let first = if got.line < wanted.line { got } else { wanted };
                format!("{} shows another number of values.", quoted(&first.code))
            }
            (_, Gave::Value(value)) => {
                let own = got.value().unwrap_or(&Object::None);
                let reason = || format!("{code} gives {}", unlike(own, value, &got.printed));
                self.weigh(likeness(own, value, self.tolerance()), reason, expected)
                    .map_err(|it| it.showing(symptom(own, value)))?;
                return self.printed(got, wanted);
            }
            (_, Gave::Nothing) => return self.printed(got, wanted),
        };
        self.wrong(sentence(reason), expected)
    }

    fn printed(&self, got: &Step, wanted: &Step) -> Judged {
        let code = quoted(&got.code);
        let expected = wanted.printed.trim_end().to_owned();
        let reason = match printed::weigh(&got.printed, wanted) {
            Printed::Same => return Ok(()),
            Printed::Reworded if !got.printed.contains(" object at 0x") => {
                let reason = format!(
                    "{code} prints \"{}\", and the grader cannot tell whether that means \"{}\".",
                    cut(got.printed.trim(), LONGEST),
                    cut(wanted.printed.trim(), LONGEST)
                );
                return Err(Finding::unsure(Some(self.play), reason));
            }
            Printed::Nothing if matches!(got.value(), Some(value) if *value != Object::None) => {
                format!("{code} returns its answer, and should print it.")
            }
            Printed::Nothing => format!("{code} prints nothing."),
            _ if got.printed.contains(" object at 0x") => {
                format!(
                    "{code} prints Python's own text for an object, since the class has no __str__."
                )
            }
            _ => format!("{code} prints something else."),
        };
        self.wrong(reason, expected)
    }

    fn weigh(&self, likeness: Likeness, reason: impl Fn() -> String, expected: String) -> Judged {
        match likeness {
            Likeness::Same => Ok(()),
            Likeness::Different => self.wrong(reason(), expected),
            Likeness::Unknown => {
                let doubt = "Only a person can tell whether the two are alike.";
                Err(Finding::unsure(Some(self.play), format!("{} {doubt}", reason())))
            }
        }
    }
}

fn symptom(got: &Object, wanted: &Object) -> Option<Symptom> {
    let number = |value: &Object| match value {
        Object::Bool(_) => None,
        other => other.digits().map(|digits| reading::Number::new(&digits)),
    };
    Symptom::of_numbers(&[number(got)?], &number(wanted)?)
}

/// Ends a sentence with both values, and adds what sets them apart if that is easy to miss.
fn unlike(got: &Object, wanted: &Object, printed: &str) -> String {
    let bare = |value: &Object| match value {
        Object::Text(text) => text.clone(),
        other => other.to_string(),
    };
    let is_printed = match wanted.digits().filter(|_| !matches!(wanted, Object::Bool(_))) {
        Some(digits) => {
            reading::shows(printed, &reading::Number::new(&digits), Tolerance::default())
        }
        None => !printed.trim().is_empty() && printed.contains(&bare(wanted)),
    };
    let squeezed = |text: &str| text.to_lowercase().split_whitespace().collect::<String>();
    let why = match (got, wanted) {
        (Object::None, _) if is_printed => {
            " It prints its answer and returns nothing: use `return` to hand the answer back."
                .into()
        }
        (Object::None, _) => " None is what a function gives when it reaches no `return`.".into(),
        (Object::Text(got), Object::Text(wanted)) if squeezed(got) == squeezed(wanted) => {
            " Only capitals or spaces differ.".into()
        }
        (Object::List(got), Object::List(wanted)) | (Object::Tuple(got), Object::Tuple(wanted))
            if got != wanted && got.iter().counts() == wanted.iter().counts() =>
        {
            " The items are right, and their order is not.".into()
        }
        (_, Object::None | Object::Unknown(_)) => String::new(),
        _ if got.kind() != wanted.kind() => {
            format!(" That is {}, where {} is wanted.", got.kind(), wanted.kind())
        }
        _ => String::new(),
    };
    format!("{}, not {}.{why}", brief(got), brief(wanted))
}

fn quoted(code: &str) -> String {
    match code.split_once('\n') {
        Some((first, _)) => format!("`{first} ...`"),
        None => format!("`{code}`"),
    }
}

fn brief(value: &Object) -> String {
    cut(&value.to_string(), LONGEST)
}
