//! Statements as an instructor types or pastes them, and what the solution made of them.

use anyhow::{Result, bail, ensure};
use itertools::Itertools;

use crate::types::{Ending, Gave, Object, Step};

/// The statements alone: without prompts, the answers of a pasted session, or a common margin.
pub fn typed(text: &str) -> Result<String> {
    let mut lines = text.lines().map(str::trim_end).collect_vec();
    if lines.iter().any(|line| line.trim_start().starts_with(">>>")) {
        let entered = |line: &'_ str| {
            let line = line.trim_start();
            let rest = line.strip_prefix(">>>").or_else(|| line.strip_prefix("..."))?;
            Some(rest.strip_prefix(' ').unwrap_or(rest).len())
        };
        lines = lines.into_iter().filter_map(|it| Some(&it[it.len() - entered(it)?..])).collect();
    }
    let margin = |line: &&str| line.len() - line.trim_start_matches([' ', '\t']).len();
    let common = lines.iter().filter(|line| !line.is_empty()).map(margin).min().unwrap_or(0);
    let code = lines.iter().map(|line| line.get(common..).unwrap_or_default()).join("\n");
    let code = code.trim_matches('\n');
    ensure!(!code.is_empty(), "there are no statements; type them, or pipe them in");
    Ok(format!("{code}\n"))
}

/// A statement that fails by itself is a slip, which no student could be held to.
pub fn require_sound(steps: &[Step]) -> Result<()> {
    for step in steps.iter().filter(|step| !step.code.is_empty()) {
        let Some(crash) = step.own_crash() else { continue };
        let (line, code) = (step.line, &step.code);
        if Ending::Crashed(crash.clone()).is_refusal() {
            bail!("line {line}, `{code}`, is not Python; correct it, and record again");
        } else if crash.kind == "NameError" {
            bail!("line {line}, `{code}`: {}; correct the name, or import it", crash.message);
        }
    }
    Ok(())
}

/// The statements and their answers, as Python's prompt shows them.
pub fn session(steps: &[Step]) -> String {
    let mut session = String::new();
    for same in steps.chunk_by(|one, next| (one.line, &one.code) == (next.line, &next.code)) {
        session += &format!(">>> {}\n", same[0].code.replace('\n', "\n... "));
        for Step { printed, gave, .. } in same {
            session += printed;
            match gave {
                Gave::Nothing => {}
                Gave::Value(Object::None) if !printed.is_empty() => {}
                Gave::Value(value) => session += &format!("{value}\n"),
                Gave::Raised { crash, .. } => {
                    session += &format!("{}: {}\n", crash.kind, crash.message);
                }
            }
        }
    }
    session
}

/// What the instructor should know of the values that students will be held to.
pub fn cautions(steps: &[Step]) -> Vec<String> {
    let caution = |step: &Step| {
        let is_opaque = |value: &Object| match value {
            Object::Instance(instance) => instance.shown.is_none(),
            other => matches!(other, Object::Unknown(_)),
        };
        let what = match &step.gave {
            Gave::Value(value) if value.has(&is_opaque) => {
                "gives an object that right programs may build in other ways, so some will be left \
                 to you. Ask for its attributes, or put `str()` or `list()` round it"
            }
            Gave::Raised { within: false, .. } => {
                "fails outside the solution's own code. If that is a slip, record again with --replace"
            }
            _ => return None,
        };
        Some(format!("Line {} {what}.", step.line))
    };
    steps.iter().filter(|step| !step.code.is_empty()).filter_map(caution).dedup().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pasted_session_reads_as_its_statements() {
        let code = "for n in xs:\n    f(n)\n\nf(0)\n";
        for text in [
            code,
            "\n  for n in xs:  \r\n      f(n)\r\n\r\n  f(0)",
            "  >>> for n in xs:\n  ...     f(n)\n  ...\n  1\n  >>> f(0)\n  Traceback\n",
        ] {
            assert_eq!(typed(text).unwrap(), code, "{text:?}");
        }
        assert!(typed(" \n>>>\n").is_err());
    }
}
