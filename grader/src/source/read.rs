//! Walks a file's syntax tree and collects its facts.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;
use tree_sitter::Node;

use super::facts::{Block, Comment, Facts, Function, Scope, Use, Used, Variable};
use super::grammar::Grammar;
use super::mentions::{self, Results};
use super::{mend, pattern};
use crate::text::imports;
use crate::types::Construct;

/// How many bytes of a dotted name are kept, from its end.
const LONGEST_PATH: usize = 200;

/// The kinds of node that hold text, in any of the grammars.
const STRINGS: [&str; 7] = [
    "string",
    "string_literal",
    "raw_string_literal",
    "template_string",
    "char_literal",
    "character_literal",
    "regex",
];

/// `text` has `\n` for line ends.
pub fn facts(file: &str, text: &str, grammar: &'static Grammar) -> Facts {
    let mended = grammar.is_python().then(|| mend::python(text));
    let parsed = mended.as_ref().map_or(text, |mended| &mended.text);
    let tree = grammar.parse(parsed);
    let lines = text.lines().map(str::to_owned).collect();
    let mut reader = Reader {
        grammar,
        root: tree.root_node().id(),
        text: parsed,
        code: parsed.as_bytes().to_vec(),
        strings: Vec::new(),
        results: Results::default(),
        facts: Facts { file: file.to_owned(), lines, ..Facts::default() },
    };
    reader.walk(tree.root_node());

    let mut facts = reader.facts;
    facts.code = String::from_utf8_lossy(&reader.code).lines().map(str::to_owned).collect();
    for string in reader.strings {
        reader.code[string].iter_mut().filter(|b| **b != b'\n').for_each(|b| *b = b'"');
    }
    facts.bare = String::from_utf8_lossy(&reader.code).lines().map(str::to_owned).collect();
    reader.results.drop_unused(&mut facts);
    facts.broken.extend(mended.iter().flat_map(|mended| &mended.rows));
    facts.broken.sort_unstable();
    facts.broken.dedup();
    facts
}

struct Reader<'a> {
    grammar: &'static Grammar,
    root: usize,
    text: &'a str,
    /// The text, with each comment blanked as it is met.
    code: Vec<u8>,
    /// The bytes of each string that is in no other.
    strings: Vec<Range<usize>>,
    results: Results,
    facts: Facts,
}

/// A node, with what it inherits from those around it.
#[derive(Clone, Copy)]
struct Place<'a> {
    node: Node<'a>,
    parent: Node<'a>,
    scope: Scope,
    class: Option<Node<'a>>,
    depth: usize,
    /// Under a main guard that is never true.
    dead: bool,
    /// Among the arguments of a call that only prints them.
    printed: bool,
}

impl<'a> Reader<'a> {
    /// Keeps its own stack, since a student's nesting has no limit.
    fn walk(&mut self, root: Node<'a>) {
        let top = Place {
            node: root,
            parent: root,
            scope: None,
            class: None,
            depth: 0,
            dead: false,
            printed: false,
        };
        let mut stack = vec![top];
        while let Some(place) = stack.pop() {
            let Some(inner) = self.visit(place) else { continue };
            let parent = place.node;
            stack.extend(children(parent).into_iter().rev().map(|node| Place {
                node,
                parent,
                ..inner
            }));
        }
    }

    /// Returns what the node's children inherit, unless it has been read whole.
    fn visit(&mut self, mut place: Place<'a>) -> Option<Place<'a>> {
        let Place { node, parent, .. } = place;
        let kind = node.kind();
        if kind.ends_with("comment") || self.is_docstring(node) {
            self.comment(node);
            return None;
        }
        if self.grammar.imports.contains(&kind) {
            self.facts.imports.extend(imports::read(self.text(node), row(node)));
            return None;
        }
        if node.is_error() {
            self.facts.broken.push(row(node));
        }
        let is_top = node != parent && parent.id() == self.root;
        if is_top && self.facts.first_statement.is_none() && !self.is_preamble(node) {
            self.facts.first_statement = Some(row(node));
        }
        let is_outer = self.strings.last().is_none_or(|last| last.end <= node.start_byte());
        if STRINGS.contains(&kind) && is_outer {
            self.strings.push(node.byte_range());
        }
        if matches!(kind, "block" | "compound_statement" | "statement_block") {
            self.facts.unreachable.extend(self.unreachable(node).map(row));
        }
        if let Some(used) = self.used(place).filter(|_| !place.dead) {
            if let Used::Call { path, .. } = &used {
                place.printed = mentions::prints(path);
            }
            self.results.note(&used, parent.kind(), self.facts.uses.len());
            self.record(used, place);
        }
        if let Some(field) = field_of(self.grammar.bindings, kind) {
            let counter = kind.starts_with("for_") || parent.kind() == "for_statement";
            for target in node.children_by_field_name(field, &mut node.walk()) {
                self.bind(target, place.scope, counter);
            }
        }
        if let Some(construct) = self.grammar.construct(kind) {
            self.construct(construct, &mut place);
        }
        if let Some(name) = self.function_name(place) {
            place.scope = Some(self.function(name, place));
            (place.class, place.depth) = (None, 0);
        }
        Some(place)
    }

    fn text(&self, node: Node<'_>) -> &'a str {
        self.text.get(node.byte_range()).unwrap_or_default()
    }

    fn record(&mut self, what: Used, place: Place<'_>) {
        self.facts.uses.push(Use { what, row: row(place.node), scope: place.scope });
    }

    /// A string that stands alone, or one that says who wrote the file and when.
    fn is_docstring(&self, node: Node<'_>) -> bool {
        static ABOUT: LazyLock<Regex> =
            LazyLock::new(|| pattern(r"^__(?:authors?|date|copyright|description|doc)__\s*="));
        let is_string = |only: Node<'_>| matches!(only.kind(), "string" | "concatenated_string");
        self.grammar.is_python()
            && node.kind() == "expression_statement"
            && node.named_child_count() == 1
            && (node.named_child(0).is_some_and(is_string) || ABOUT.is_match(self.text(node)))
    }

    /// The statement of a block that follows one which leaves it.
    fn unreachable(&self, block: Node<'a>) -> Option<Node<'a>> {
        let leaves = |statement: &Node<'_>| {
            let wrapped =
                statement.named_child(0).filter(|_| statement.kind() == "expression_statement");
            let construct = self.grammar.construct(wrapped.unwrap_or(*statement).kind());
            matches!(construct, Some(Construct::Return | Construct::Break | Construct::Continue))
        };
        let statements =
            children(block).into_iter().filter(|it| !it.is_extra() && !self.is_docstring(*it));
        let next = statements.skip_while(|statement| !leaves(statement)).nth(1)?;
        // A label is jumped to, and a declared function is there from the start.
        let is_entered = ["label", "case", "function", "empty", "preproc"]
            .iter()
            .any(|it| next.kind().contains(it));
        (!is_entered).then_some(next)
    }

    /// Statements that are at home above a header.
    fn is_preamble(&self, node: Node<'_>) -> bool {
        let text = self.text(node);
        text.starts_with("__")
            || text.starts_with("#")
            || text.contains("use strict") && node.kind() == "expression_statement"
            || text.contains("= require(") && !text.contains('\n')
    }

    fn comment(&mut self, node: Node<'_>) {
        let (start, written) = (node.start_byte(), self.text(node).trim_end());
        let column = node.start_position().column;
        let trailing = !self.code[start - column..start].iter().all(u8::is_ascii_whitespace);
        self.code[node.byte_range()].iter_mut().filter(|b| **b != b'\n').for_each(|b| *b = b' ');
        let rows = row(node)..=row(node) + written.matches('\n').count();
        let text = super::comments::unmarked(written);
        match self.facts.comments.last_mut() {
            Some(last)
                if !trailing
                    && !last.trailing
                    && last.column == column
                    && last.rows.end() + 1 == *rows.start() =>
            {
                last.rows = *last.rows.start()..=*rows.end();
                last.text.extend(["\n", &text]);
            }
            _ => self.facts.comments.push(Comment { rows, column, text, trailing }),
        }
    }

    fn used(&mut self, Place { node, parent, printed, .. }: Place<'a>) -> Option<Used> {
        let kind = node.kind();
        if let Some(field) = field_of(self.grammar.calls, kind) {
            let callee = node.child_by_field_name(field)?;
            let path = dotted(self.text.get(node.start_byte()..callee.end_byte())?);
            let arguments = node.child_by_field_name("arguments").map(children).unwrap_or_default();
            if let ("require" | "__import__" | "importlib.import_module", [module]) =
                (path.as_str(), arguments.as_slice())
            {
                self.facts.imports.extend(imports::by_name(self.text(*module), row(node)));
            }
            return Some(Used::Call { path, arguments: arguments.len() });
        }
        if let Some(operator) = ["operator", "operators"]
            .iter()
            .find_map(|field| node.child_by_field_name(field).map(|operator| self.text(operator)))
        {
            let assigns = kind.contains("assignment") && operator.len() > 1;
            let operator = operator.strip_suffix('=').filter(|_| assigns).unwrap_or(operator);
            return Some(Used::Operator(operator.to_owned()));
        }
        match kind {
            "print_statement" => Some(Used::Call { path: "print".into(), arguments: 1 }),
            "except_clause" if self.text(node)["except".len()..].trim_start().starts_with(':') => {
                Some(Used::BareExcept)
            }
            "identifier" | "field_identifier" | "property_identifier" => {
                let name = self.text(node).to_owned();
                let is = |field| parent.child_by_field_name(field) == Some(node);
                let applied = self.text.get(node.end_byte()..)?.starts_with('(');
                match parent.kind() {
                    // The grammar takes neither a macro's arguments nor broken code apart.
                    "token_tree" | "ERROR" if applied => {
                        Some(Used::Call { path: name, arguments: 0 })
                    }
                    _ if applied || is("name") || is("declarator") => None,
                    kind if is("condition") || mentions::only_reads(kind, printed) => {
                        Some(Used::Mention(name))
                    }
                    _ if is("attribute") => Some(Used::Name(dotted(self.text(parent)))),
                    _ => Some(Used::Name(name)),
                }
            }
            _ => None,
        }
    }

    fn construct(&mut self, construct: Construct, place: &mut Place<'a>) {
        let Place { node, parent, .. } = *place;
        self.record(Used::Construct(construct), *place);
        match construct {
            Construct::Class => place.class = Some(node),
            Construct::Return => {
                let value = node.named_child(0).filter(|value| !value.is_extra());
                if let (Some(function), Some(value)) = (place.scope, value) {
                    self.facts.functions[function].returns_value |= value.kind() != "none";
                }
            }
            Construct::If | Construct::While | Construct::For | Construct::Switch => {
                // `else if` goes on with the same choice, and a main guard is no choice at all.
                let chained = construct == Construct::If
                    && (parent.kind() == "else_clause" || parent.kind() == node.kind());
                let condition = node.child_by_field_name("condition").map_or("", |c| self.text(c));
                if condition.contains("_name_") && self.grammar.is_python() {
                    if is_broken_guard(condition) {
                        place.dead = true;
                        self.facts.false_guards.push(row(node));
                    }
                } else if !chained {
                    place.depth += 1;
                    let rows = row(node)..=last_row(node);
                    self.facts.blocks.push(Block { rows, depth: place.depth });
                }
            }
            _ => {}
        }
    }

    fn function_name(&self, Place { node, parent, .. }: Place<'a>) -> Option<Node<'a>> {
        if !self.grammar.functions.contains(&node.kind()) {
            return None;
        }
        let assigned = parent.kind() == "variable_declarator";
        let named = if assigned { parent } else { node };
        named.child_by_field_name("name").or_else(|| declarators(node).skip(1).last())
    }

    fn function(&mut self, name: Node<'a>, Place { node, parent, class, .. }: Place<'a>) -> usize {
        let index = self.facts.functions.len();
        let known = self.facts.variables.len();
        let list = declarators(node).find_map(|node| node.child_by_field_name("parameters"));
        for parameter in list.map(children).unwrap_or_default() {
            self.bind(parameter, Some(index), false);
        }
        let parameters = self.facts.variables[known..].iter().map(|variable| variable.name.clone());
        let statements = node.child_by_field_name("body").map(children).unwrap_or_default();
        let first = statements.into_iter().find(|s| !s.is_extra() && !self.is_docstring(*s));
        let whole = if parent.kind() == "decorated_definition" { parent } else { node };
        self.facts.functions.push(Function {
            name: imports::last_part(&dotted(self.text(name))).to_owned(),
            row: row(name),
            rows: row(whole)..=last_row(node),
            body: first.map_or(last_row(node) + 1, row),
            parameters: parameters.filter(|name| name != "self" && name != "cls").collect(),
            returns_value: false,
            class: class.and_then(|class| {
                Some((self.text(class.child_by_field_name("name")?).to_owned(), row(class)))
            }),
        });
        index
    }

    /// Records the variables that a pattern, a parameter or a declarator names.
    fn bind(&mut self, target: Node<'a>, scope: Scope, counter: bool) {
        let mut stack = vec![target];
        while let Some(node) = stack.pop() {
            let mut fields = ["name", "declarator", "pattern", "left"].into_iter();
            if node.kind() == "identifier" {
                let name = self.text(node).to_owned();
                self.facts.variables.push(Variable { name, row: row(node), scope, counter });
            } else if let Some(inner) = fields.find_map(|field| node.child_by_field_name(field)) {
                stack.push(inner);
            } else if ["pattern", "parameter", "declarator"].iter().any(|k| node.kind().contains(k))
            {
                // In `Some(value)`, only `value` is a variable.
                let variant = node.child_by_field_name("type");
                stack.extend(children(node).into_iter().rev().filter(|it| Some(*it) != variant));
            }
        }
    }
}

fn field_of(table: &[(&str, &'static str)], kind: &str) -> Option<&'static str> {
    table.iter().find(|(name, _)| *name == kind).map(|&(_, field)| field)
}

fn children(node: Node<'_>) -> Vec<Node<'_>> {
    node.named_children(&mut node.walk()).collect()
}

/// C wraps a function's name in a declarator for each star and for the parameters.
fn declarators(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    std::iter::successors(Some(node), |node| match node.kind() {
        "reference_declarator" => node.named_child(0),
        _ => node.child_by_field_name("declarator"),
    })
}

fn row(node: Node<'_>) -> usize {
    node.start_position().row
}

/// The row of a node's last token, leaving out the comments that the grammar hangs on its end.
fn last_row(mut node: Node<'_>) -> usize {
    while let Some(last) = node.children(&mut node.walk()).filter(|c| !c.is_extra()).last() {
        node = last;
    }
    node.end_position().row
}

/// The names that an expression ends in, joined by dots. A leading dot stands for an object that
/// has no name.
fn dotted(expression: &str) -> String {
    // Each link of a chain is read with those before it, which must not cost their square.
    let start = expression.ceil_char_boundary(expression.len().saturating_sub(LONGEST_PATH));
    let expression = &expression[start..];
    let is_part = |c: char| c.is_alphanumeric() || "_$.:->".contains(c);
    let generic = expression.strip_suffix('>').and_then(|open| open.rsplit_once('<'));
    let plain = generic.map_or(expression, |(path, _)| path.trim_end_matches(':'));
    let tail = plain.rsplit(|c| !is_part(c)).next().unwrap_or_default();
    tail.replace("::", ".").replace("->", ".")
}

/// Whether a condition that is meant for `__name__ == "__main__"` can never be true.
fn is_broken_guard(condition: &str) -> bool {
    let plain: String =
        condition.chars().filter(|c| !c.is_whitespace() && !"()".contains(*c)).collect();
    let plain = plain.replace('\'', "\"");
    let Some((left, right)) = plain.split_once("==") else { return false };
    let is_bare = |side: &str| {
        ["name", "main"].contains(&side.trim_matches(['_', '"']).to_lowercase().as_str())
    };
    let sides = [left, right];
    sides.into_iter().all(is_bare)
        && !(sides.contains(&"__name__") && sides.contains(&"\"__main__\""))
}
