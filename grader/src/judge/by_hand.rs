//! Says how a person would repeat a run.

use itertools::Itertools;
use serde_json::Value;

use crate::run::Abilities;
use crate::text::{literal, literals};
use crate::types::{Call, Request, Transcript};

#[derive(Clone)]
pub struct ByHand {
    pub command: String,
    /// The call or the statements that are run at the prompt which the command leaves.
    pub statements: Vec<String>,
}

impl ByHand {
    pub fn new(request: &Request, transcript: &Transcript, abilities: &Abilities) -> Self {
        let alone = |command| Self { command, statements: Vec::new() };
        let plain = command(&abilities.command, &request.args);
        let call = request.call.as_ref().filter(|_| !transcript.ending.is_refusal());
        let Some(Call { function, args, code, .. }) = call else { return alone(plain) };
        let Some(shell) = &abilities.shell else {
            let word = |arg: &Value| arg.as_str().map_or_else(|| arg.to_string(), str::to_owned);
            let words: Vec<_> = args.iter().map(word).collect();
            return alone(command(&format!("{plain} --call {function}"), &words));
        };
        let statements = match code {
            Some(code) => code.lines().map(str::to_owned).collect(),
            None => vec![format!("{function}({})", literals(args))],
        };
        Self { command: command(shell, &request.args), statements }
    }
}

/// Each stubbed function that gave something, with all that it gave.
pub fn stubs_used<'a>(
    request: &'a Request,
    transcript: &'a Transcript,
) -> impl Iterator<Item = (&'a str, String)> {
    request.call.iter().flat_map(|call| &call.stubs).filter_map(|(name, values)| {
        let calls = transcript.calls.iter().filter(|call| call.function == *name).count();
        let used = &values[..calls.min(values.len())];
        (!used.is_empty()).then(|| (name.as_str(), used.iter().map(literal).join(", then ")))
    })
}

pub fn command(start: &str, args: &[String]) -> String {
    args.iter().fold(start.to_owned(), |line, arg| format!("{line} {}", quoted(arg)))
}

/// Double quotes are the only ones that every system's shell knows, so they are used where safe.
fn quoted(arg: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || "-_.,/=+:".contains(c);
    if !arg.is_empty() && arg.chars().all(is_plain) {
        arg.to_owned()
    } else if !arg.contains(['"', '$', '`', '\\', '!']) {
        format!("\"{arg}\"")
    } else {
        format!("'{}'", arg.replace('\'', r"'\''"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn arguments_are_quoted_only_as_far_as_they_must_be() {
        let args = ["-3.5", "", "it's", "$x's"].map(str::to_owned);
        assert_eq!(command("./a", &args), r#"./a -3.5 "" "it's" '$x'\''s'"#);
    }
}
