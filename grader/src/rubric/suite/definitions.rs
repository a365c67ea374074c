//! Finds what a file of tests defines, and takes definitions out of it.

use std::ops::Range;

use tree_sitter::{Language, Node, Parser};

use crate::text::pattern;

/// No real file nests its classes deeper, and the walk recurses.
const DEEPEST: usize = 16;

/// A function, class, variable or import, at the top of a file or in a class.
pub struct Definition {
    /// Only an import has several.
    pub names: Vec<String>,
    /// The class that it is a member of.
    pub class: Option<String>,
    pub role: Role,
    /// With its decorators, and the comments above it and beside it.
    pub range: Range<usize>,
    /// For a member of a Python class, which cannot be empty: where the body starts, and how many
    /// statements it has.
    body: Option<(usize, usize)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Test,
    /// It may be a test, or a helper such as `test_data`.
    NamedLikeTest,
    /// Its framework uses it unasked, as with `setUp`.
    Hook,
    Import,
    Other,
}

pub fn is_source(file: &str) -> bool {
    grammar(file).is_some()
}

fn grammar(file: &str) -> Option<Language> {
    match file.rsplit_once('.')?.1 {
        "py" => Some(tree_sitter_python::LANGUAGE.into()),
        "java" => Some(tree_sitter_java::LANGUAGE.into()),
        _ => None,
    }
}

/// In the order of the text. A class comes before its members.
pub fn of(file: &str, text: &str) -> Vec<Definition> {
    let (mut parser, mut found) = (Parser::new(), Vec::new());
    let is_known = grammar(file).is_some_and(|grammar| parser.set_language(&grammar).is_ok());
    if let Some(tree) = is_known.then(|| parser.parse(text, None)).flatten() {
        gather(tree.root_node(), None, text, DEEPEST, &mut found);
    }
    found
}

fn gather(body: Node, class: Option<&str>, text: &str, depth: usize, found: &mut Vec<Definition>) {
    let statements = children(body).into_iter().filter(|node| !node.kind().ends_with("comment"));
    let statements: Vec<Node> = statements.collect();
    let is_python_class = class.is_some() && body.kind() == "block";
    for &whole in &statements {
        let node = whole.child_by_field_name("definition").unwrap_or(whole);
        let names: Vec<&str> = names(node).iter().map(|name| &text[name.byte_range()]).collect();
        let Some(&name) = names.first() else { continue };
        let inner = node.child_by_field_name("body");
        let heading =
            &text[whole.start_byte()..inner.map_or(whole.end_byte(), |it| it.start_byte())];
        found.push(Definition {
            names: names.iter().map(|&name| name.to_owned()).collect(),
            class: class.map(str::to_owned),
            role: role(node.kind(), name, heading),
            range: with_comments(text, whole.byte_range()),
            body: is_python_class.then_some((body.start_byte(), statements.len())),
        });
        if let Some(inner) = inner.filter(|_| node.kind().starts_with("class_") && depth > 0) {
            gather(inner, Some(name), text, depth - 1, found);
        }
    }
}

fn children(node: Node) -> Vec<Node> {
    node.named_children(&mut node.walk()).collect()
}

fn names(node: Node) -> Vec<Node> {
    let mut cursor = node.walk();
    match node.kind() {
        "expression_statement" => children(node).into_iter().flat_map(names).collect(),
        "assignment" => node
            .child_by_field_name("left")
            .filter(|it| it.kind() == "identifier")
            .into_iter()
            .collect(),
        "field_declaration" => {
            node.children_by_field_name("declarator", &mut cursor).flat_map(names).collect()
        }
        "import_statement" | "import_from_statement" => node
            .children_by_field_name("name", &mut cursor)
            .filter_map(|name| name.child_by_field_name("alias").or(name.named_child(0)))
            .collect(),
        "function_definition"
        | "class_definition"
        | "method_declaration"
        | "class_declaration"
        | "variable_declarator" => node.child_by_field_name("name").into_iter().collect(),
        _ => Vec::new(),
    }
}

fn role(kind: &str, name: &str, heading: &str) -> Role {
    let hook = pattern!(r"^(?:(?i:set_?up|tear_?down)|async[A-Z]|pytest|load_tests|__)");
    let is_function = matches!(kind, "function_definition" | "method_declaration");
    if kind.starts_with("import_") {
        Role::Import
    } else if hook.is_match(name) || pattern!(r"\bautouse\b|@Before|@After").is_match(heading) {
        Role::Hook
    } else if is_function && pattern!(r"@[\w.]*(?:Test|visibility|hide_errors)").is_match(heading) {
        Role::Test
    } else if kind == "function_definition" && name.starts_with("test") {
        Role::NamedLikeTest
    } else {
        Role::Other
    }
}

/// Widens a range to whole lines, where it has them to itself, and over the comments above.
fn with_comments(text: &str, range: Range<usize>) -> Range<usize> {
    let is_comment = |line: &str| ["#", "//", "/*", "*"].iter().any(|it| line.starts_with(it));
    let mut above = text[..range.start].rsplit('\n');
    let indent = above.next().unwrap_or_default();
    let rest = text[range.end..].split_inclusive('\n').next().unwrap_or_default();
    let has_lines = indent.trim().is_empty() && (rest.trim().is_empty() || is_comment(rest.trim()));
    if !has_lines {
        return range;
    }
    let comments = above.take_while(|line| is_comment(line.trim())).map(|line| line.len() + 1);
    range.start - indent.len() - comments.sum::<usize>()..range.end + rest.len()
}

/// The text without these definitions, which are in its order, and then what was taken out.
pub fn without(text: &str, cut: &[&Definition]) -> (String, String) {
    let (mut kept, mut taken, mut at) = (String::new(), String::new(), 0);
    for Definition { range, body, .. } in cut {
        // A member goes with its class.
        let Some(before) = text.get(at..range.start) else { continue };
        kept += before;
        let piece = &text[range.clone()];
        let members = cut.iter().filter(|other| other.body == *body);
        let is_last = members.clone().next_back().is_some_and(|last| last.range == *range);
        if is_last && body.is_some_and(|(_, statements)| members.count() == statements) {
            kept += &piece[..piece.len() - piece.trim_start().len()];
            kept += "pass\n";
        } else if piece.ends_with('\n') && text[range.end..].starts_with('\n') {
            // The gap below it is enough.
            while kept.ends_with("\n\n") {
                kept.pop();
            }
        }
        taken += piece;
        taken.push('\n');
        at = range.end;
    }
    (kept + &text[at..], taken)
}
