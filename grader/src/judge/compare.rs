//! Compares a program's texts and values with the expected ones.

use std::time::Duration;

use serde_json::Value;
use similar::TextDiff;

use super::reading::Tolerance;
use crate::rubric::Comparison;
use crate::text::visible;

pub fn texts(got: &str, wanted: &str, how: Comparison, tokens: Tokens) -> bool {
    match how {
        Comparison::Exact => got == wanted,
        Comparison::Normalized => normalized(got) == normalized(wanted),
        Comparison::Tokens => tokens.agree(got, wanted),
    }
}

fn normalized(text: &str) -> Vec<String> {
    let text = visible(text).to_lowercase();
    let lines = text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
    lines.filter(|line| !line.is_empty()).collect()
}

/// How tokens are compared. These are the rules of a contest judge's default validator.
#[derive(Clone, Copy, Default)]
pub struct Tokens {
    pub case_sensitive: bool,
    pub space_sensitive: bool,
    pub tolerance: Tolerance,
}

impl Tokens {
    fn agree(self, got: &str, wanted: &str) -> bool {
        let (got, wanted) = (self.split(got), self.split(wanted));
        got.clone().count() == wanted.clone().count()
            && got.zip(wanted).all(|(got, wanted)| self.are_alike(got, wanted))
    }

    /// The words, with the runs of white space between them if those count.
    fn split(self, text: &str) -> impl Iterator<Item = &[u8]> + Clone {
        let is_space = |byte: &u8| b" \t\n\x0b\x0c\r".contains(byte);
        let runs = text.as_bytes().chunk_by(move |one, next| is_space(one) == is_space(next));
        runs.filter(move |run| self.space_sensitive || !is_space(&run[0]))
    }

    fn are_alike(self, got: &[u8], wanted: &[u8]) -> bool {
        // Rust also reads "inf" and "nan" as numbers.
        let number =
            |token| str::from_utf8(token).ok()?.parse().ok().filter(|n: &f64| n.is_finite());
        let is_near = |(got, wanted)| self.tolerance.allows(got, wanted);
        got == wanted
            || (!self.case_sensitive && got.eq_ignore_ascii_case(wanted))
            || number(got).zip(number(wanted)).is_some_and(is_near)
    }
}

/// Whether a returned value is the wanted one. 7 will do for 7.0, but 7.0 only does for 7 within a
/// tolerance, since a handout that asks for an integer means it.
pub fn values(got: &Value, wanted: &Value, tolerance: Tolerance) -> bool {
    match (got, wanted) {
        (Value::Number(got), Value::Number(wanted)) if tolerance.is_set() || wanted.is_f64() => {
            let pair = got.as_f64().zip(wanted.as_f64());
            pair.is_some_and(|(got, wanted)| got == wanted || tolerance.allows(got, wanted))
        }
        (Value::Array(got), Value::Array(wanted)) => {
            got.len() == wanted.len()
                && got.iter().zip(wanted).all(|(g, w)| values(g, w, tolerance))
        }
        (Value::Object(got), Value::Object(wanted)) => {
            let has =
                |(key, wanted)| got.get(key).is_some_and(|got| values(got, wanted, tolerance));
            got.len() == wanted.len() && wanted.iter().all(has)
        }
        _ => got == wanted,
    }
}

/// A unified diff. On a flood it settles for a coarse one.
pub fn diff(wanted: &str, got: &str) -> String {
    let diff = TextDiff::configure().timeout(Duration::from_secs(1)).diff_lines(wanted, got);
    diff.unified_diff().header("expected", "shown").to_string()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    const NONE: Tolerance = Tolerance { absolute: None, relative: None };
    const TENTH: Tolerance = Tolerance { absolute: Some(0.1), relative: None };

    #[test]
    fn each_comparison_forgives_what_it_says() {
        assert!(!texts("a \n", "a\n", Comparison::Exact, Tokens::default()));
        assert!(texts("A  b\n\nc", "a b\nc\n", Comparison::Normalized, Tokens::default()));
        assert!(!texts("a b c", "a b\nc", Comparison::Normalized, Tokens::default()));
        assert!(texts(
            "a 0.3",
            "A\n0.2",
            Comparison::Tokens,
            Tokens { tolerance: TENTH, ..Tokens::default() }
        ));
        assert!(!texts("1.0", "1", Comparison::Tokens, Tokens::default()));
    }

    #[test]
    fn tokens_follow_the_rules_of_contests() {
        let plain = Tokens::default();
        let near = Tokens { tolerance: TENTH, ..plain };
        let spaced = Tokens { space_sensitive: true, ..near };
        for (rules, got, wanted, agree) in [
            (plain, "\x0bYES\r\n", "yes", true),
            (plain, "É", "é", false),
            (plain, "a\u{a0}b", "a b", false),
            (plain, "a b", "a", false),
            (Tokens { case_sensitive: true, ..plain }, "YES", "yes", false),
            (near, "+1. .5 1E2", "1 0.45 100", true),
            (near, "nan", "1", false),
            (near, "infinity", "inf", false),
            (near, "NaN", "nan", true),
            (spaced, "1.05 A\n", "1 a\n", true),
            (spaced, "1 a", "1 a\n", false),
            (spaced, "1  a\n", "1 a\n", false),
            (spaced, " 1", "1 ", false),
        ] {
            assert_eq!(rules.agree(got, wanted), agree, "{got:?} for {wanted:?}");
        }
    }

    #[test]
    fn a_returned_value_keeps_its_type() {
        for got in [json!("7"), json!(7.0), json!([7])] {
            assert!(!values(&got, &json!(7), NONE), "{got}");
        }
        assert!(values(&json!([7, {"a": 1.05}]), &json!([7.0, {"a": 1}]), TENTH));
    }
}
