//! A Python model solution as a tree, and the edits that make other versions of it.

use std::ops::Range;

use similar::TextDiff;
use tree_sitter::{Node, Tree};

use crate::source::PYTHON;

pub struct Model {
    /// The name of the program that it solves.
    pub program: String,
    /// The name that it is handed in under.
    pub file: String,
    pub text: String,
    tree: Tree,
}

/// Puts text in the place of some bytes.
#[derive(Clone, Debug)]
pub struct Edit {
    pub bytes: Range<usize>,
    pub text: String,
}

impl Edit {
    pub fn replace(node: Node<'_>, text: impl Into<String>) -> Self {
        Self { bytes: node.byte_range(), text: text.into() }
    }

    pub fn insert(at: usize, text: impl Into<String>) -> Self {
        Self { bytes: at..at, text: text.into() }
    }
}

impl Model {
    pub fn new(program: &str, file: &str, text: &str) -> Self {
        let text = format!("{}\n", text.trim_end());
        Self { program: program.to_owned(), file: file.to_owned(), tree: PYTHON.parse(&text), text }
    }

    /// A unified diff from the model to a version of it.
    pub fn diff(&self, version: &str) -> String {
        let diff = TextDiff::from_lines(self.text.as_str(), version);
        let (old, new) = (format!("model/{}", self.file), format!("version/{}", self.file));
        diff.unified_diff().context_radius(1).header(&old, &new).to_string()
    }

    pub fn of(&self, node: Node<'_>) -> &str {
        &self.text[node.byte_range()]
    }

    /// The text with these edits, which must not overlap.
    pub fn edited(&self, mut edits: Vec<Edit>) -> String {
        edits.sort_by_key(|edit| (edit.bytes.start, edit.bytes.end));
        let mut text = self.text.clone();
        for edit in edits.into_iter().rev() {
            text.replace_range(edit.bytes, &edit.text);
        }
        text
    }

    /// The nodes that do something when the program runs, in order: no docstring, annotation or
    /// import, and not the condition of the main guard.
    pub fn nodes(&self) -> Vec<Node<'_>> {
        let guard = self.main_guard().and_then(|guard| guard.child_by_field_name("condition"));
        let mut nodes = Vec::new();
        let mut stack = vec![self.tree.root_node()];
        while let Some(node) = stack.pop() {
            if !is_inert(node) && Some(node) != guard {
                nodes.push(node);
                stack.extend(children(node).into_iter().rev());
            }
        }
        nodes
    }

    /// Each call's callee and arguments.
    pub fn calls(&self) -> impl Iterator<Item = (Node<'_>, Vec<Node<'_>>)> {
        self.nodes().into_iter().filter(|node| node.kind() == "call").filter_map(|call| {
            let arguments = call.child_by_field_name("arguments")?;
            Some((call.child_by_field_name("function")?, children(arguments)))
        })
    }

    /// `if __name__ == "__main__":`, when the file ends with it.
    pub fn main_guard(&self) -> Option<Node<'_>> {
        let last =
            children(self.tree.root_node()).pop().filter(|it| it.kind() == "if_statement")?;
        self.of(last.child_by_field_name("condition")?).contains("__name__").then_some(last)
    }

    /// Adds top-level code after the opening docstring and imports.
    pub fn prelude(&self, code: &str) -> Edit {
        let first = children(self.tree.root_node()).into_iter().find(|node| !is_inert(*node));
        Edit::insert(first.map_or(self.text.len(), |node| node.start_byte()), format!("{code}\n"))
    }

    /// Adds a statement that runs first when the program is started.
    pub fn at_start(&self, statement: &str) -> Edit {
        match self.guarded() {
            Some((block, indent)) => {
                Edit::insert(block.start_byte(), format!("{statement}\n{indent}"))
            }
            None => self.prelude(statement),
        }
    }

    /// Adds a statement that runs last, unless the program exits on the way.
    pub fn at_end(&self, statement: &str) -> Edit {
        let indent = self.guarded().map_or("", |(_, indent)| indent);
        Edit::insert(self.text.len(), format!("{indent}{statement}\n"))
    }

    /// The first statement under the main guard and its indentation, if it has a line of its own.
    fn guarded(&self) -> Option<(Node<'_>, &str)> {
        let first = *children(self.main_guard()?.child_by_field_name("consequence")?).first()?;
        let indent =
            &self.text[first.start_byte() - first.start_position().column..first.start_byte()];
        indent.trim().is_empty().then_some((first, indent))
    }
}

pub fn children(node: Node<'_>) -> Vec<Node<'_>> {
    node.named_children(&mut node.walk()).filter(|child| child.kind() != "comment").collect()
}

fn is_inert(node: Node<'_>) -> bool {
    match node.kind() {
        "expression_statement" => children(node).iter().all(|only| only.kind() == "string"),
        kind => kind == "type" || kind.contains("import"),
    }
}
