//! Rewords a model's prompts and messages without changing what they mean.

use std::sync::LazyLock;

use regex::{Captures, Regex};
use tree_sitter::Node;

use super::model::{Edit, Model, children};

/// Words of any beginner's dialogue, each with another way to say it.
const SYNONYMS: [(&str, &str); 16] = [
    ("again", "once more"),
    ("choose", "pick"),
    ("enter", "type"),
    ("estimate", "approximation"),
    ("find", "work out"),
    ("game", "contest"),
    ("guess", "attempt"),
    ("invalid", "unusable"),
    ("must", "has to"),
    ("number", "value"),
    ("please", "kindly"),
    ("result", "outcome"),
    ("score", "tally"),
    ("secret", "hidden"),
    ("total", "sum"),
    ("turn", "move"),
];

/// The phrases that a rubric quotes or lists.
#[derive(Default)]
pub struct Quotes(Vec<Phrase>);

struct Phrase {
    words: Vec<String>,
    /// It ends in `*`, so its last word may go on.
    is_open: bool,
}

impl Quotes {
    pub fn add(&mut self, phrase: &str) {
        let phrase = Phrase { words: words(phrase), is_open: phrase.ends_with('*') };
        // A lone letter is an answer or a value, and no wording.
        if phrase.words.iter().any(|word| word.chars().count() > 1) {
            self.0.push(phrase);
        }
    }

    fn touch(&self, text: &str) -> bool {
        let text = words(text);
        self.0.iter().any(|phrase| phrase.touches(&text))
    }
}

impl Phrase {
    /// Whether the text holds the phrase, or is a piece from which it may be put together.
    fn touches(&self, text: &[String]) -> bool {
        let last = self.words.len() - 1;
        let fits = |from: usize, text: &[String]| {
            let pairs = self.words.iter().enumerate().skip(from).zip(text);
            let overlap = pairs.len();
            let same = |((at, quoted), word): ((usize, &String), &String)| {
                word == quoted || self.is_open && at == last && word.starts_with(quoted.as_str())
            };
            pairs.into_iter().all(same).then_some(overlap)
        };
        let least = self.words.len().min(text.len()).min(2);
        let within = (0..text.len()).filter_map(|start| fits(0, &text[start..]));
        let running_in = (1..=last).filter_map(|from| fits(from, text));
        within.chain(running_in).any(|overlap| overlap >= least)
    }
}

fn words(text: &str) -> Vec<String> {
    let text = text.replace("\\n", " ").replace("\\t", " ");
    let words = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect()
}

/// A string that is shown and that the rubric leaves to the student.
pub struct Message<'a> {
    model: &'a Model,
    /// Its text, which an f-string has in several pieces.
    pieces: Vec<Node<'a>>,
    /// Where its text begins, if it is the first thing on its line.
    opening: Option<usize>,
    pub is_prompt: bool,
}

pub fn messages<'a>(model: &'a Model, quotes: &Quotes) -> Vec<Message<'a>> {
    let message = |string: Node<'a>| {
        let parts = children(string);
        let pieces: Vec<Node<'_>> =
            parts.iter().copied().filter(|it| it.kind() == "string_content").collect();
        let text = pieces.iter().map(|piece| model.of(*piece)).collect::<Vec<_>>().join(" ");
        let (is_prompt, opens) = role(model, string, &text)?;
        let opening =
            parts.first().filter(|_| opens && !text.starts_with('\\')).map(Node::end_byte);
        let is_prose = words(&text).iter().any(|word| word.len() > 2);
        (is_prose && !quotes.touch(&text)).then_some(Message { model, pieces, opening, is_prompt })
    };
    model.nodes().into_iter().filter(|node| node.kind() == "string").filter_map(message).collect()
}

/// If a string is sure to be shown: whether it is a prompt, and whether it opens its line.
fn role(model: &Model, string: Node<'_>, text: &str) -> Option<(bool, bool)> {
    let joins = ["binary_operator", "concatenated_string"];
    let whole = std::iter::successors(Some(string), |node| {
        node.parent().filter(|it| joins.contains(&it.kind()))
    })
    .last()?;
    let list = whole.parent().filter(|parent| parent.kind() == "argument_list")?;
    let callee = list.parent()?.child_by_field_name("function")?;
    let arguments = children(list);
    let opens = arguments.first()?.start_byte() == string.start_byte();
    match model.of(callee) {
        "input" => Some((true, opens)),
        "print" if arguments.iter().any(|it| model.of(*it).starts_with("file")) => None,
        "print" => Some((false, opens)),
        // A question that is handed to a function of the program's own.
        name => {
            let is_own = model.text.contains(&format!("def {name}("));
            (is_own && words(text).len() > 1 && text.trim_end().ends_with('?'))
                .then_some((true, opens))
        }
    }
}

impl Message<'_> {
    /// Other words where there are any, and a few more of them.
    pub fn reworded(&self, quotes: &Quotes) -> Vec<Edit> {
        let mut edits = self.each_word(|word| {
            let other = SYNONYMS
                .iter()
                .find(|(it, other)| it.eq_ignore_ascii_case(word) && !quotes.touch(other));
            other.map_or(word, |(_, other)| other).to_owned()
        });
        let openers =
            if self.is_prompt { ["Tell me: ", "Now: "] } else { ["For the record: ", "Note: "] };
        let opener = openers.into_iter().find(|opener| !quotes.touch(opener));
        edits.extend(self.opening.zip(opener).map(|(at, opener)| Edit::insert(at, opener)));
        edits
    }

    pub fn in_capitals(&self) -> Vec<Edit> {
        self.each_word(str::to_uppercase)
    }

    /// Leaves alone escapes, placeholders, single letters and the answers on offer, as in `(yes/no)`.
    fn each_word(&self, change: impl Fn(&str) -> String) -> Vec<Edit> {
        static WORD: LazyLock<Regex> = LazyLock::new(|| {
            let kept = r#"\\[NxuU]\S*|\\\d+\[[\d;]*\w|\\.|%\S*|\{[^}]*\}|\([^)]*\)|\[[^\]]*\]|\w+(?:/\w+)+|'\w+'|"\w+""#;
            Regex::new(&format!("{kept}|([A-Za-z]{{2,}})")).expect("a valid pattern")
        });
        let edit = |piece: &Node<'_>| {
            let text = WORD.replace_all(self.model.of(*piece), |found: &Captures<'_>| {
                found.get(1).map_or(found[0].to_owned(), |word| change(word.as_str()))
            });
            Edit::replace(*piece, text)
        };
        self.pieces.iter().map(edit).collect()
    }
}
