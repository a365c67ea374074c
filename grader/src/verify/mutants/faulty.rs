//! Makes versions of a model solution with one small fault each.

use std::collections::BTreeSet;

use tree_sitter::Node;

use super::model::{Edit, Model, children};

/// The mutations that each operator is prone to: off by one, the opposite, or a near relative.
const OPERATORS: [(&str, &[&str]); 19] = [
    ("<", &["<=", ">"]),
    ("<=", &["<", ">"]),
    (">", &[">=", "<"]),
    (">=", &[">", "<"]),
    ("==", &["!="]),
    ("!=", &["=="]),
    ("in", &["not in"]),
    ("not in", &["in"]),
    ("is", &["is not"]),
    ("is not", &["is"]),
    ("and", &["or"]),
    ("or", &["and"]),
    ("+", &["-"]),
    ("-", &["+"]),
    ("*", &["+"]),
    ("/", &["*", "//"]),
    ("//", &["/"]),
    ("%", &["//"]),
    ("**", &["*"]),
];

/// Names a mutant by the code that it changes, so that the name outlasts edits elsewhere.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Change {
    /// The lines as they were, without their indentation.
    pub from: String,
    pub to: String,
    /// Which of the places that read `from` it is, counted from 1.
    pub occurrence: usize,
}

/// Each faulty version's change and text, in the order of the source.
pub fn versions(model: &Model) -> Vec<(Change, String)> {
    let mut seen = BTreeSet::from([model.text.clone()]);
    let edits = model.nodes().into_iter().flat_map(|node| faults(model, node));
    let versions = edits.map(|edit| (change(model, &edit), model.edited(vec![edit])));
    versions.filter(|(_, text)| seen.insert(text.clone())).collect()
}

fn faults(model: &Model, node: Node<'_>) -> Vec<Edit> {
    let text = model.of(node);
    let into = |texts: &[&str]| texts.iter().map(|text| Edit::replace(node, *text)).collect();
    match node.kind() {
        "comparison_operator" | "binary_operator" | "boolean_operator" | "augmented_assignment" => {
            operators(model, node)
        }
        "not_operator" | "unary_operator" => {
            children(node).iter().map(|operand| Edit::replace(node, model.of(*operand))).collect()
        }
        "true" => into(&["False"]),
        "false" => into(&["True"]),
        "integer" => text.replace('_', "").parse::<i64>().map_or(Vec::new(), |number| {
            let near = [i128::from(number) + 1, i128::from(number) - 1];
            near.map(|number| Edit::replace(node, number.to_string())).into()
        }),
        "float" => into(&[&format!("({text} + 1)")]),
        "string" => Vec::from_iter(constant(model, node)),
        "if_statement" | "elif_clause" | "while_statement" => {
            let condition = node.child_by_field_name("condition");
            let plain =
                condition.filter(|it| ["identifier", "call", "attribute"].contains(&it.kind()));
            Vec::from_iter(plain.map(|it| Edit::replace(it, format!("not {}", model.of(it)))))
        }
        "break_statement" => into(&["pass", "continue"]),
        "expression_statement" | "return_statement" | "continue_statement" | "raise_statement" => {
            into(&["pass"])
        }
        _ => Vec::new(),
    }
}

fn operators(model: &Model, node: Node<'_>) -> Vec<Edit> {
    let assigns = if node.kind() == "augmented_assignment" { "=" } else { "" };
    let mut edits = Vec::new();
    for sign in node.children(&mut node.walk()).filter(|child| !child.is_named()) {
        let written = model.of(sign).strip_suffix(assigns);
        let others =
            OPERATORS.iter().filter(|(it, _)| Some(*it) == written).flat_map(|(_, others)| *others);
        edits.extend(others.map(|other| Edit::replace(sign, format!("{other}{assigns}"))));
    }
    edits
}

/// Changes a string that the program works with. A message is the student's own to word.
fn constant(model: &Model, string: Node<'_>) -> Option<Edit> {
    let holders =
        ["comparison_operator", "assignment", "return_statement", "tuple", "list", "set", "pair"];
    string.parent().filter(|parent| holders.contains(&parent.kind()))?;
    match children(string)[..] {
        [start, _] => Some(Edit::insert(start.end_byte(), "x")),
        [_, content, _] if content.kind() == "string_content" => {
            let text = model.of(content);
            let mut shorter = text.chars();
            shorter.next_back();
            (!text.contains([' ', '\\'])).then(|| Edit::replace(content, shorter.as_str()))
        }
        _ => None,
    }
}

fn change(model: &Model, edit: &Edit) -> Change {
    let text = &model.text;
    let start = text[..edit.bytes.start].rfind('\n').map_or(0, |end| end + 1);
    let end = edit.bytes.end + text[edit.bytes.end..].find('\n').unwrap_or(0);
    let flush = |lines: &str| lines.lines().map(str::trim).collect::<Vec<_>>().join("\n");
    let from = flush(&text[start..end]);
    let to =
        flush(&[&text[start..edit.bytes.start], &edit.text, &text[edit.bytes.end..end]].concat());
    let before: Vec<&str> = text[..end].lines().map(str::trim).collect();
    let lines: Vec<&str> = from.split('\n').collect();
    let occurrence = before.windows(lines.len()).filter(|window| *window == lines).count();
    Change { from, to, occurrence }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn changes(text: &str) -> Vec<String> {
        versions(&Model::new("", "", text)).into_iter().map(|(change, _)| change.to).collect()
    }

    #[test]
    fn operators_bounds_constants_and_statements_are_changed() {
        assert_eq!(
            changes("while a < 3: pass"),
            ["while a <= 3: pass", "while a > 3: pass", "while a < 4: pass", "while a < 2: pass"]
        );
        assert_eq!(changes("a //= b"), ["pass", "a /= b"]);
        assert_eq!(
            changes("if not a or b not in 'yn': pass"),
            [
                "if not a and b not in 'yn': pass",
                "if a or b not in 'yn': pass",
                "if not a or b in 'yn': pass",
                "if not a or b not in 'y': pass",
            ]
        );
    }

    #[test]
    fn what_cannot_matter_is_left_alone() {
        let text = "'''Doc.'''\nimport os\ndef f(a: Literal[1]) -> 2:\n    '''Doc.'''\n    # 1 + 1\n\
                    if __name__ == '__main__':\n    print('Hello there')\n";
        assert_eq!(changes(text), ["pass"]);
    }

    #[test]
    fn lines_that_read_the_same_are_told_apart() {
        let found = versions(&Model::new("", "", "f()\nif a == b:\n    f()\n"));
        let removed = found.iter().filter(|(change, _)| change.from == "f()");
        assert_eq!(removed.map(|(change, _)| change.occurrence).collect::<Vec<_>>(), [1, 2]);
    }
}
