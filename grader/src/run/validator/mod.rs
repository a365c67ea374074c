//! Validators: an instructor's programs that rule on a run, called as contest judges call them.
//!
//! Each has a sandbox of its own, so what it knows never comes near the student's program.

mod relay;

use anyhow::Result;

pub(super) use self::relay::relay;
use super::native::{Native, Running};
use super::platform::{Input, Step, Stop};
use crate::types::{Ending, Limits, Request, Ruling, Validation, Validator};

const ACCEPTS: i32 = 42;
const REJECTS: i32 = 43;
const LIMITS: Limits = Limits { cpu_ms: 60_000, memory_mb: 2048, output_kb: 64 << 10 };

const INPUT: &str = ".case/input";
const ANSWER: &str = ".case/answer";
const FEEDBACK: &str = ".case/feedback/";
const FOR_STUDENT: &str = "teammessage.txt";
const FOR_STAFF: &str = "judgemessage.txt";
/// Files by which a validator asks for more than a yes or a no.
const UNSUPPORTED: [&str; 3] = ["score.txt", "score_multiplier.txt", "nextpass.in"];

/// How much of the end of a message is kept. Some validators log every turn before they rule.
const MOST_SAID: usize = 1000;

impl Validator {
    /// The validator's own run, for a run of the student's program.
    pub(super) fn request(&self, student: &Request, validation: &Validation) -> Request {
        let input = student.batch.clone().unwrap_or_default();
        let files = [
            (INPUT.to_owned(), input),
            (ANSWER.to_owned(), validation.answer.clone()),
            // The folder must exist.
            (format!("{FEEDBACK}.keep"), String::new()),
        ];
        let paths = [INPUT, ANSWER, FEEDBACK].map(str::to_owned);
        let feedback = [FOR_STUDENT, FOR_STAFF].into_iter().chain(UNSUPPORTED);
        Request {
            file: self.file.clone(),
            args: paths.into_iter().chain(validation.args.iter().cloned()).collect(),
            files: files.into(),
            collect: feedback.map(|name| format!("{FEEDBACK}{name}")).collect(),
            limits: LIMITS,
            ..Request::default()
        }
    }
}

/// Has a validator read the whole output of a program that has ended.
pub(super) fn read(native: &mut Native, request: &Request, output: &str) -> Result<Ruling> {
    match native.start(request, Input::Batch(output.as_bytes()))? {
        Ok(mut validator) => {
            let last = validator.step()?;
            ruling(validator, last)
        }
        Err(ending) => Ok(Ruling::failed(ending.to_string())),
    }
}

/// What a validator has ruled, once `last` has ended it.
fn ruling(validator: Running<'_>, last: Step) -> Result<Ruling> {
    let (stop, errors) = (last.stop.clone(), String::from_utf8_lossy(&last.errors).into_owned());
    let end = validator.finish(Vec::new(), last)?;
    let written = |name: &str| end.files.get(&format!("{FEEDBACK}{name}"));
    let accepts = match (stop, UNSUPPORTED.iter().find(|name| written(name).is_some())) {
        (_, Some(name)) => Err(format!("wrote {name}, which is not supported")),
        (Stop::Exited(ACCEPTS), _) => Ok(true),
        (Stop::Exited(REJECTS), _) => Ok(false),
        _ => Err(match &end.ending {
            Ending::Exited(status) => {
                format!("ended with status {status}, and not {ACCEPTS} or {REJECTS}")
            }
            // Its message may quote a hidden input.
            Ending::Crashed(crash) => format!("stopped with {}", crash.kind),
            ending => ending.to_string(),
        }),
    };
    let said = |name| written(name).map_or("", String::as_str);
    let for_staff = if accepts.is_ok() { said(FOR_STAFF) } else { &errors };
    Ok(Ruling { for_student: end_of(said(FOR_STUDENT)), for_staff: end_of(for_staff), accepts })
}

impl Ruling {
    fn failed(how: String) -> Self {
        Self { accepts: Err(how), for_student: String::new(), for_staff: String::new() }
    }
}

fn end_of(message: &str) -> String {
    let message = message.trim();
    message[message.ceil_char_boundary(message.len().saturating_sub(MOST_SAID))..].to_owned()
}
