//! Weighs how much a file's comments explain. Names, labels and old code explain nothing.

use std::sync::LazyLock;

use regex::Regex;

use super::facts::{Comment, Facts};
use super::{header, pattern};

/// A line with fewer words is a label, such as `# main loop`.
const FEWEST_WORDS: usize = 3;

/// A header with fewer is a title, such as `Lab 3: Tip Calculator`.
const FEWEST_HEADER_WORDS: usize = 4;

/// In scripts without spaces, a word has about this many characters.
const CHARACTERS_A_WORD: usize = 2;

/// Comments that explain something: the header as a whole, or one other comment.
pub struct Explanation<'a> {
    /// The first, if there are several.
    pub comment: &'a Comment,
    pub words: usize,
    pub is_header: bool,
}

/// In the order of the file.
pub fn of(facts: &Facts) -> Vec<Explanation<'_>> {
    let (header, description) = header::description(facts);
    let words = description.into_iter().filter(|line| !is_code(line));
    let words = words.map(|line| words_in(&header::unlabelled(line))).sum();
    let opening = header.first().filter(|_| words >= FEWEST_HEADER_WORDS);
    let opening = opening.map(|&comment| Explanation { comment, words, is_header: true });

    let others = facts.comments.iter().filter(|comment| !is_among(comment, &header));
    let others =
        others.map(|comment| Explanation { comment, words: weigh(comment), is_header: false });
    opening.into_iter().chain(others.filter(|it| it.words > 0)).collect()
}

/// Whether the file's comments, if it has any, are only names, course details and old code.
pub fn is_absent(facts: &Facts) -> bool {
    let (header, description) = header::description(facts);
    let mut others = facts.comments.iter().filter(|it| !is_among(it, &header));
    description.is_empty() && !others.any(|it| it.explains() && !is_commented_out(it))
}

fn is_among(comment: &Comment, comments: &[&Comment]) -> bool {
    comments.iter().any(|it| it.rows == comment.rows)
}

/// How many of a comment's words explain something.
pub fn weigh(comment: &Comment) -> usize {
    if is_commented_out(comment) {
        return 0;
    }
    let lines = comment.prose().filter(|line| !is_code(line));
    let words = lines.map(|line| words_in(&header::unlabelled(line))).sum();
    if words < FEWEST_WORDS { 0 } else { words }
}

/// The rows of the code that stands in comments. An example among sentences is not among them.
pub fn commented_out(facts: &Facts) -> Vec<usize> {
    let comments = facts.comments.iter().filter(|comment| is_commented_out(comment));
    let rows = comments.flat_map(|comment| comment.rows.clone().zip(comment.text.lines()));
    rows.filter(|(_, line)| is_code(line)).map(|(row, _)| row).collect()
}

fn is_commented_out(comment: &Comment) -> bool {
    let lines = || comment.text.lines().filter(|line| !line.is_empty());
    // Beside code, a formula is likelier to explain that code than to have been replaced by it.
    !comment.trailing && lines().filter(|line| is_code(line)).count() * 2 >= lines().count()
}

fn is_code(line: &str) -> bool {
    static CODE: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r#"(?x) ^(?:
                (?:if|elif|while) \s [^\#]* (?:[=!<>]=|[<>(\[]) [^\#]* : | for \s \w+ \s in \s \S+ :
              | (?:else|try|while\s+True|except(?:\s\w+)?) \s* : | def \s \w+ \s* \( .* \) :
              | break;? | continue;? | pass | import \s [\w.]+ | from \s [\w.]+ \s import \s \S+
              | [\w.\[\]]+ \s* [-+*/]?= \s* (?: [\w.]+\(.* | [-0-9"'\[{] \S* | True | False | None
                                              | \w+ \s* [-+*/] \s* [0-9]+ )
              | (?:print|input) \s* \( .* \) | [\w.]{2,} \( (?: [^\s()]+ (?:,\s\S+)* | .*["'].* ) \)
              | \w+ \. \w+ \( \) | return \s \w+ [(\[] .*
              | [^\s].* (?:[(=]|<<|>>) .* [;{] | \} (?:\s*else\s*\{)?
            ) \s* (?:(?:\#|//).*)? $"#,
        )
    });
    CODE.is_match(line)
}

fn words_in(line: &str) -> usize {
    let is_unspaced = |c: &char| *c >= '\u{2e80}' && c.is_alphabetic();
    let weight = |word: &str| match word.chars().filter(is_unspaced).count() {
        0 => usize::from(word.contains(char::is_alphabetic)),
        characters => characters.div_ceil(CHARACTERS_A_WORD),
    };
    line.split_whitespace().map(weight).sum()
}
