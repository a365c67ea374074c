//! Finds the draws of Java, and sends them through `GraderChance.java`.

use super::Survey;
use super::tokens::{Span, Tokens};

pub const LIBRARY: &[(&str, &str)] =
    &[("_grader/GraderChance.java", include_str!("GraderChance.java"))];

const CHANCE: &str = "_grader.GraderChance";

#[rustfmt::skip]
const CLOCKS: [&str; 8] = [
    "Calendar", "Date", "GregorianCalendar", "currentTimeMillis", "hashCode", "identityHashCode",
    "nanoTime", "now",
];

pub fn rewrite(parts: &mut [Tokens<'_>]) -> Survey {
    let has = |code: &Tokens<'_>, words: &[&str]| code.all().any(|at| code.reads(at, words));
    let has_own_random = parts.iter().any(|code| has(code, &["class", "Random"]));
    let mut survey = Survey::default();
    for code in parts {
        let imports_math =
            has(code, &["Math", ".", "*"]) || has(code, &["Math", ".", "random", ";"]);
        for at in code.all() {
            let (word, name) = (code.at(at), code.path(at)..at + 1);
            let (before, owner) = (code.before(name.start, 1), code.before(at, 2));
            let is_generator =
                word == "SecureRandom" || (word == "Random" && (!has_own_random || name.len() > 1));
            survey.has_clock |= CLOCKS.contains(&word);
            survey.may_draw |= word.contains("Random") || matches!(word, "randomUUID" | "shuffle");
            survey.computes_seed |=
                (is_generator || word == "setSeed") && code.has_computed_argument(at);
            survey.is_unclear |=
                word == "SplittableRandom" || (is_generator && before == "extends");
            match word {
                _ if is_generator && before == "new" && code.at(at + 1) == "(" => {
                    code.replace(name, CHANCE);
                }
                "ThreadLocalRandom" => code.replace(name, CHANCE),
                "getInstanceStrong" if owner == "SecureRandom" => {
                    code.replace(name, format!("{CHANCE}.{word}"));
                }
                "shuffle" if owner == "Collections" && code.before(at, 1) == "." => {
                    code.replace(name, format!("{CHANCE}.{word}"));
                }
                "random" if matches!(owner, "Math" | "StrictMath") && name.len() > 1 => {
                    rewrite_fraction(code, name);
                }
                "random" if imports_math && name.len() == 1 && code.reads(at + 1, &["(", ")"]) => {
                    rewrite_fraction(code, name);
                }
                "nextInt" => {
                    rewrite_remainder(code, name);
                    continue;
                }
                _ => continue,
            }
            survey.sites += usize::from(!matches!(before, "import" | "static"));
        }
    }
    survey
}

/// `Math.random`, which is told how many outcomes it has if the source shows that.
fn rewrite_fraction(code: &mut Tokens<'_>, name: Span) {
    let call = name.start..name.end + 2;
    match outcomes(code, call.clone()).filter(|_| code.reads(name.end, &["(", ")"])) {
        Some(factor) => code.replace(call, format!("{CHANCE}.random({})", code.text(factor))),
        None if code.before(name.end, 2) == "::" => code.replace(name, format!("{CHANCE}::random")),
        None => code.replace(name, format!("{CHANCE}.random")),
    }
}

/// The `n` of `(int) (Math.random() * n) + 1`, in any of its orders.
fn outcomes(code: &Tokens<'_>, call: Span) -> Option<Span> {
    let (factor, mut term) = if code.at(call.end) == "*" {
        let factor = code.operand(call.end + 1)?;
        (factor.clone(), call.start..factor.end)
    } else {
        let times = call.start.checked_sub(1).filter(|&at| at > 0 && code.at(at) == "*")?;
        let start = if code.at(times - 1) == ")" { code.open(times - 1)? } else { times - 1 };
        let is_call = start > 0 && code.is_name(start - 1);
        (!is_call).then_some((start..times, start..call.end))?
    };
    // Only whole numbers may be added before it is cut off. Rounding has half an outcome at each end.
    loop {
        let (open, close) = (code.open(term.start)?, code.close(term.end - 1)?);
        let rest = (open + 1..term.start).chain(term.end..close);
        let is_whole = |word: &str| {
            matches!(word, "+" | "-") || word.chars().all(|c| c.is_alphanumeric() || c == '_')
        };
        if code.at(open) != "(" || !rest.map(|at| code.at(at)).all(is_whole) {
            return None;
        }
        match (code.before(open, 2), code.before(open, 1)) {
            ("int" | "long" | "char", ")") | (_, "floor" | "ceil") => {
                return code.is_pure(factor.clone()).then_some(factor);
            }
            (_, "(" | "+") => term = open..close + 1,
            _ => return None,
        }
    }
}

/// `Math.abs(generator.nextInt()) % n`, which has as many outcomes as `nextInt(n)`.
fn rewrite_remainder(code: &mut Tokens<'_>, name: Span) {
    let call = name.start..name.end + 2;
    if name.len() > 1
        && code.reads(name.end, &["(", ")"])
        && [2, 1].map(|places| code.before(name.start, places)) == ["abs", "("]
        && let Some(modulus) = code.modulus(call.clone()).filter(|it| code.is_pure(it.clone()))
    {
        let (generator, modulus) = (code.text(name.start..name.end - 2), code.text(modulus));
        code.replace(call, format!("{CHANCE}.below({generator}, {modulus})"));
    }
}
