//! Text as files hold it, as terminals show it, and as people read it.

pub mod cells;
mod decode;
mod escape;
pub mod imports;
mod literal;
mod prose;
mod terminal;

pub use decode::{decode, encode_like};
pub use escape::{one_line, plain, safe_json};
pub use literal::{literal, literals};
pub use prose::{count, cut, listed, sentence, stem};
pub use terminal::visible;

/// Compiles a pattern of our own on first use.
macro_rules! pattern {
    ($pattern:expr) => {{
        static PATTERN: std::sync::LazyLock<regex::Regex> =
            std::sync::LazyLock::new(|| regex::Regex::new($pattern).expect("a valid pattern"));
        &*PATTERN
    }};
}
pub(crate) use pattern;

/// Whether a name fits a pattern, in which `*` stands for any text.
pub fn fits(pattern: &str, name: &str) -> bool {
    match pattern.split_once('*') {
        None => pattern == name,
        Some((head, tail)) => name.strip_prefix(head).is_some_and(|rest| {
            (0..=rest.len()).filter_map(|start| rest.get(start..)).any(|end| fits(tail, end))
        }),
    }
}
