//! The flags by which an executable lets the grader steer it, and how to learn which it takes.
//!
//! The program's own arguments come first, then `--seed N`, `--draws 4,2,3`, and last
//! `--call FUNCTION ARG...`, after which it prints a last line `returned JSON`.

use anyhow::Result;
use regex::bytes::Regex;
use serde_json::Value;

use crate::run::Abilities;
use crate::types::{Ending, Request, Transcript};

/// Each flag, with two scrambled forms that no program knows.
const FLAGS: [[&str; 3]; 3] = [
    ["--seed", "--sede", "--esed"],
    ["--draws", "--drasw", "--rdaws"],
    ["--call", "--clal", "--acll"],
];

/// How often a flag must make the same difference. A program that tosses a coin does so by chance
/// once in 30,000 submissions.
const TRIALS: usize = 8;

/// Runs the program with these arguments, up to its first wait for input.
type Run<'a> = dyn FnMut(&[&str]) -> Result<Transcript> + 'a;

/// Whether the program in `bytes` takes `--seed`, `--draws` and `--call`. When in doubt it does not,
/// since an argument too many makes a right program print its usage.
pub fn probe(bytes: &[u8], run: &mut Run<'_>) -> Result<[bool; 3]> {
    let help = run(&["--help"])?;
    let words = || help.turns[0].shown.split(|c: char| !c.is_alphanumeric() && c != '-');
    let listed = FLAGS.map(|[flag, ..]| words().any(|word| word == flag));
    if listed.contains(&true) {
        return Ok(listed);
    }
    // In machine code, a flag's name may not have survived as text.
    let worth_trying = bytes.contains(&0) && !matches!(help.ending, Ending::Limit(_));
    let mut taken = [false; 3];
    for (taken, forms) in taken.iter_mut().zip(FLAGS) {
        *taken = is_quoted(forms[0], bytes) || (worth_trying && is_noticed(forms, run)?);
    }
    Ok(taken)
}

/// Whether the flag stands in the file as a string, a shell's `case`, or an option for `getopt`.
fn is_quoted(flag: &str, bytes: &[u8]) -> bool {
    let name = flag.trim_start_matches('-');
    let pattern = format!(
        r#"(?-u)["'`]{flag}["'`]|[\s|]{flag}\)|\x00{flag}\x00|"{name}"\s*,\s*required_arg"#
    );
    Regex::new(&pattern).is_ok_and(|pattern| pattern.is_match(bytes))
}

/// Whether it always treats the flag in one way, and nonsense in another.
fn is_noticed([flag, decoys @ ..]: [&str; 3], run: &mut Run<'_>) -> Result<bool> {
    // The second try is for a program that must have an argument of its own.
    'tries: for own in [&[][..], &["1"]] {
        let mut reply = |word: &str| -> Result<_> {
            let transcript = run(&[own, &[word, "1"]].concat())?;
            Ok((transcript.turns[0].shown.replace(word, ""), transcript.ending))
        };
        let (to_flag, to_decoy) = (reply(flag)?, reply(decoys[0])?);
        if matches!(to_flag.1, Ending::Limit(_)) || matches!(to_decoy.1, Ending::Limit(_)) {
            break;
        }
        for decoy in decoys.iter().cycle().skip(1).take(TRIALS - 1) {
            if to_flag == to_decoy || reply(flag)? != to_flag || reply(decoy)? != to_decoy {
                continue 'tries;
            }
        }
        return Ok(true);
    }
    Ok(false)
}

/// The arguments that put a request to a program with these abilities.
pub fn arguments(request: &Request, abilities: &Abilities) -> Vec<String> {
    let mut words = request.args.clone();
    let takes_flags = !abilities.logs_draws;
    if takes_flags && abilities.seed {
        words.extend(["--seed".to_owned(), request.randomness.seed.unwrap_or(0).to_string()]);
    }
    if takes_flags && abilities.picks && !request.randomness.picks.is_empty() {
        let outcomes: Vec<_> =
            request.randomness.picks.iter().map(|pick| pick.outcome.to_string()).collect();
        words.extend(["--draws".to_owned(), outcomes.join(",")]);
    }
    if let Some(call) = &request.call {
        words.extend(["--call".to_owned(), call.function.clone()]);
        let word = |arg: &Value| arg.as_str().map_or_else(|| arg.to_string(), str::to_owned);
        words.extend(call.args.iter().map(word));
    }
    words
}

/// Takes the last line, `returned JSON`, out of what a called function showed.
pub fn take_returned(shown: &mut String) -> Option<Value> {
    let lines = shown.trim_end();
    let start = lines.rfind('\n').map_or(0, |end| end + 1);
    // After a prompt, a program may not have begun a new line.
    let (start, value) = lines[start..].match_indices("returned ").find_map(|(at, word)| {
        let value = serde_json::from_str(&lines[start + at + word.len()..]).ok()?;
        Some((start + at, value))
    })?;
    shown.truncate(start);
    Some(value)
}
