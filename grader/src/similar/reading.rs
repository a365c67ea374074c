//! Splits a file's syntax tree into its shape and its words.

use std::collections::HashSet;

use tree_sitter::{Node, Tree};

use super::roles::{Role, role};
use super::shape::{Form, Key, Operator, Shape};
use crate::source::{Grammar, mend_python};

/// Far above what people write, and low enough to recurse through.
pub const DEEPEST: usize = 150;

pub struct Reading {
    pub shape: Shape,
    pub messages: Vec<Words>,
    /// Docstrings included.
    pub comments: Vec<Words>,
    /// The names that the author chose, each where it first stands.
    pub names: Vec<Words>,
    /// Where the parser first noticed an error, which may be a line after its cause.
    pub broken: Option<u32>,
    /// Code nested past [`DEEPEST`] was left out.
    pub too_deep: bool,
}

pub struct Words {
    pub text: String,
    pub line: u32,
}

impl Reading {
    pub fn new(grammar: &Grammar, text: &str) -> Self {
        let tree = grammar.parse(text);
        if !(grammar.is_python() && tree.root_node().has_error()) {
            return Self::of_tree(&tree, text);
        }
        let mended = mend_python(text);
        let reading = Self::of_tree(&grammar.parse(&mended.text), &mended.text);
        let mended_at = mended.rows.iter().min().copied().map(line_at);
        Self { broken: mended_at.or(reading.broken), ..reading }
    }

    fn of_tree(tree: &Tree, text: &str) -> Self {
        let mut reader = Reader { text, ..Reader::default() };
        let mut shape = reader.block(Some(tree.root_node()), 1);
        let Reader { messages, comments, mut names, mut defined, broken, too_deep, .. } = reader;
        tell_library_names(&mut shape, &mut defined);
        let mut chosen = HashSet::new();
        shape.each(&mut |node| {
            node.targets().iter().for_each(|part| part.each(&mut |one| chosen.extend(one.name())));
        });
        names.retain(|name| chosen.remove(&Key::of(name.text.as_str())));
        Self { shape, messages, comments, names, broken, too_deep }
    }
}

/// A function or member that the file uses and never defines is a library's.
fn tell_library_names(shape: &mut Shape, defined: &mut HashSet<Key>) {
    shape.each(&mut |node| {
        if node.form == Form::Assign && node.parts[0].form == Form::Member {
            defined.extend(node.parts[0].parts[1].name());
        }
    });
    shape.rewrite(&mut |node| {
        let used = match node.form {
            Form::Call => node.parts.first_mut(),
            Form::Member => node.parts.last_mut(),
            _ => None,
        };
        if let Some(used) = used
            && let Some(name) = used.name().filter(|name| !defined.contains(name))
        {
            used.form = Form::Library(name);
        }
    });
}

#[derive(Default)]
struct Reader<'a> {
    text: &'a str,
    depth: usize,
    messages: Vec<Words>,
    comments: Vec<Words>,
    names: Vec<Words>,
    defined: HashSet<Key>,
    broken: Option<u32>,
    too_deep: bool,
}

impl<'a> Reader<'a> {
    /// The shapes that a node stands for: mostly one, but none for a comment.
    fn read(&mut self, node: Node<'_>) -> Vec<Shape> {
        if self.depth == DEEPEST {
            self.too_deep = true;
            return Vec::new();
        }
        self.depth += 1;
        let shapes = self.read_by_role(node);
        self.depth -= 1;
        shapes
    }

    fn read_by_role(&mut self, node: Node<'_>) -> Vec<Shape> {
        let line = line_of(node);
        let holds_error = |child: &Node| child.is_named() && child.has_error();
        if node.has_error() && !children(node).iter().any(holds_error) {
            self.broken.get_or_insert(line);
        }
        let role = role(node.kind());
        let (form, parts) = match role {
            Role::Comment => return self.comment(node),
            Role::Wrapper if is_docstring(node) => return self.comment(node),
            Role::Wrapper => return self.parts(node),
            Role::Declaration => {
                let mut parts = self.parts(node);
                parts.retain(|part| part.form == Form::Assign);
                return parts;
            }
            Role::If => return vec![self.branch(node)],
            Role::Name => {
                self.names.push(Words { text: self.source(node).to_owned(), line });
                (Form::Name(Key::of(self.source(node))), Vec::new())
            }
            Role::Text => (Form::Text, self.message(node)),
            Role::Plain(form) => (form, self.parts(node)),
            Role::Update => match self.operator(node).strip_suffix('=') {
                Some("") | None => (Form::Assign, self.parts(node)),
                Some(operator) => (Form::Update(Operator::spelt(operator)), self.parts(node)),
            },
            Role::Step => {
                let mut parts = self.parts(node);
                parts.push(Shape::new(Form::Literal(Key::of("1")), Vec::new(), line));
                let operator = self.operator(node).get(1..).unwrap_or_default();
                (Form::Update(Operator::spelt(operator)), parts)
            }
            Role::Binary => (Form::Binary(Operator::spelt(self.operator(node))), self.parts(node)),
            Role::Unary => match self.operator(node) {
                "not" | "!" => (Form::Not, self.parts(node)),
                operator => (Form::Other(Key::of(operator)), self.parts(node)),
            },
            Role::Other if node.child_count() == 0 => {
                (Form::Literal(Key::of(self.source(node))), Vec::new())
            }
            Role::Other => (Form::Other(Key::of(node.kind())), self.parts(node)),
        };
        vec![checked(Shape::new(form, parts, line))]
    }

    fn parts(&mut self, node: Node<'_>) -> Vec<Shape> {
        let role = role(node.kind());
        let mut parts = Vec::new();
        let mut cursor = node.walk();
        let mut more = cursor.goto_first_child();
        while more {
            let child = cursor.node();
            match (cursor.field_name(), role) {
                _ if !child.is_named() => {}
                // Annotations are cheap to add and to remove.
                (Some("type" | "return_type"), _) if node.kind() != "cast_expression" => {}
                (Some("body"), Role::Plain(Form::While | Form::For)) => {
                    parts.push(self.block(Some(child), line_of(child)));
                }
                // Java's `object.name(..)` has no node for `object.name`.
                (Some("name"), Role::Plain(Form::Call)) => {
                    parts.extend(self.read(child));
                    if parts.len() == 2 {
                        parts = vec![Shape::new(Form::Member, parts, line_of(node))];
                    }
                }
                (Some("name"), _) if node.kind() == "keyword_argument" => {
                    let form = Form::Library(Key::of(self.source(child)));
                    parts.push(Shape::new(form, Vec::new(), line_of(child)));
                }
                (field, _) => {
                    let shapes = self.read(child);
                    if matches!(field, Some("name" | "declarator"))
                        && role != Role::Plain(Form::Member)
                    {
                        self.defined.extend(shapes.iter().filter_map(Shape::name));
                    }
                    parts.extend(shapes);
                }
            }
            more = cursor.goto_next_sibling();
        }
        parts
    }

    /// A body as one block, with braces or without.
    fn block(&mut self, node: Option<Node<'_>>, line: u32) -> Shape {
        let mut shapes = node.map(|node| self.read(node)).unwrap_or_default();
        match shapes.as_slice() {
            [only] if only.form == Form::Block => shapes.remove(0),
            _ => Shape::new(Form::Block, shapes, line),
        }
    }

    /// An `if`, with each `elif` as an `if` inside the `else` before it.
    fn branch(&mut self, node: Node<'_>) -> Shape {
        let line = line_of(node);
        let comments = children(node).into_iter().filter(|child| child.is_extra());
        comments.for_each(|comment| drop(self.read(comment)));
        let condition = node.child_by_field_name("condition").map(|part| self.read(part));
        let condition = condition.and_then(|mut shapes| shapes.pop());
        let condition = condition.unwrap_or(Shape::new(Form::Truth(true), Vec::new(), line));
        let then = self.block(node.child_by_field_name("consequence"), line);
        let otherwise = match node.kind() {
            "elif_clause" => {
                let mut later = std::iter::successors(node.next_sibling(), Node::next_sibling);
                later.find(|sibling| !sibling.is_extra())
            }
            _ => node.child_by_field_name("alternative"),
        };
        Shape::new(Form::If, vec![condition, then, self.block(otherwise, line)], line)
    }

    /// Keeps a string's words, and returns the values set into it.
    fn message(&mut self, node: Node<'_>) -> Vec<Shape> {
        let mut pieces = Vec::new();
        let mut values = Vec::new();
        for child in children(node) {
            match child.kind() {
                "interpolation" | "template_substitution" => values.extend(self.parts(child)),
                kind if kind.ends_with("_content") || kind.ends_with("_fragment") => {
                    pieces.push(self.source(child));
                }
                _ => {}
            }
        }
        self.messages.push(Words { text: pieces.join(" "), line: line_of(node) });
        values
    }

    fn comment(&mut self, node: Node<'_>) -> Vec<Shape> {
        let lines = self.source(node).lines().zip(line_of(node)..);
        // Editors write these between cells, and so does the grader.
        let lines = lines.filter(|(text, _)| !text.starts_with("# %%"));
        self.comments.extend(lines.map(|(text, line)| Words { text: text.to_owned(), line }));
        Vec::new()
    }

    fn operator(&self, node: Node<'_>) -> &'a str {
        let operator = children(node).into_iter().find(|child| !child.is_named());
        operator.map_or("", |operator| self.source(operator))
    }

    fn source(&self, node: Node<'_>) -> &'a str {
        self.text.get(node.byte_range()).unwrap_or_default()
    }
}

/// Demotes a shape that lacks the parts its form promises: broken code, or `a < b < c`.
fn checked(mut shape: Shape) -> Shape {
    let parts = shape.parts.len();
    let ends_in_block = shape.parts.last().is_some_and(|last| last.form == Form::Block);
    let whole = match shape.form {
        Form::Assign | Form::Update(_) | Form::Binary(_) | Form::Member => parts == 2,
        Form::While => parts == 2 && ends_in_block,
        Form::For | Form::Function => parts >= 2 && ends_in_block,
        Form::Not => parts == 1,
        Form::Call => parts >= 1,
        _ => true,
    };
    if !whole {
        shape.form = Form::Other(Key::of(shape.form));
    }
    shape
}

fn is_docstring(statement: Node<'_>) -> bool {
    statement.kind() == "expression_statement"
        && statement.child(0).is_some_and(|child| role(child.kind()) == Role::Text)
}

fn children(node: Node<'_>) -> Vec<Node<'_>> {
    node.children(&mut node.walk()).collect()
}

fn line_of(node: Node<'_>) -> u32 {
    line_at(node.start_position().row)
}

fn line_at(row: usize) -> u32 {
    u32::try_from(row + 1).unwrap_or(u32::MAX)
}
