//! Rewrites Python that does not parse into Python that does, row for row.
//!
//! Left to itself, the parser's recovery lets one open bracket or quote swallow the functions that
//! follow. Here each broken statement gives way to a sound one with the same keyword, calls and
//! comment, so that the syntax error hides nothing else.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use super::facts::indent;
use super::{PYTHON, pattern};

/// No beginner's statement is longer, and the limit keeps a file of open brackets quick to read.
const LONGEST_STATEMENT: usize = 200;

pub struct Mended {
    pub text: String,
    /// The first row of each statement that was replaced or moved.
    pub rows: Vec<usize>,
}

pub fn python(text: &str) -> Mended {
    let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
    let mut rows = Vec::new();
    if PYTHON.parse(text).root_node().has_error() {
        for line in &mut lines {
            *line = line.replace(['\u{a0}', '\0'], " ").replace(['“', '”'], "\"");
        }
        rows.extend(close_long_string(&mut lines));
        rows.extend(replace_broken(&mut lines));
    }
    // The parser takes any indentation, and quietly ends a function at a line that is a space short.
    rows.extend(align(&mut lines));
    Mended { text: lines.join("\n") + "\n", rows }
}

fn replace_broken(lines: &mut [String]) -> Vec<usize> {
    let mut rows = Vec::new();
    let mut row = 0;
    while row < lines.len() {
        row += sound_length(&lines[row..]).unwrap_or_else(|| {
            rows.push(row);
            lines[row] = salvage(&lines[row]);
            1
        });
    }
    rows
}

/// Moves a statement that stands between two depths to the deeper one, and a function's body that
/// is not indented at all into its function.
fn align(lines: &mut [String]) -> Vec<usize> {
    let mut rows = Vec::new();
    let mut scanner = Scanner::default();
    let mut depths = vec![0];
    let mut continued = false;
    let mut opened: Option<String> = None;
    // The depth of a function whose body is flat, and the call that would come after it.
    let mut flat: Option<(usize, String)> = None;
    for (row, line) in lines.iter_mut().enumerate() {
        let is_inside = continued || scanner.brackets > 0 || scanner.quote.is_some();
        let code = scanner.scan(line).0.trim().to_owned();
        continued = code.ends_with('\\');
        if is_inside || code.is_empty() {
            continue;
        }
        let written: usize = indent(line).chars().map(|c| if c == '\t' { 8 } else { 1 }).sum();
        let outer = depths.last().copied().unwrap_or(0);
        if let Some(call) = opened.take().filter(|_| written <= outer) {
            flat = Some((outer, call));
        }
        flat.take_if(|(_, call)| {
            keyword(&code) == "def" || code == *call || code.contains("__name__")
        });
        let wanted = flat.as_ref().map_or(written, |(depth, _)| written.max(depth + 4));
        let depth = depths.iter().copied().find(|depth| *depth >= wanted).unwrap_or(wanted);
        depths.retain(|outer| *outer < depth);
        depths.push(depth);
        if depth != written {
            rows.push(row);
            *line = " ".repeat(depth) + line.trim_start();
        }
        let name = code.strip_prefix("def ").filter(|_| code.ends_with(':'));
        opened = name.map(|name| format!("{}()", keyword(name.trim_start())));
    }
    rows
}

/// Follows strings and brackets from line to line.
#[derive(Default)]
struct Scanner {
    quote: Option<&'static str>,
    brackets: usize,
}

impl Scanner {
    /// Returns the line's code, with nothing left of its strings, and its comment.
    fn scan<'a>(&mut self, line: &'a str) -> (String, &'a str) {
        let mut code = String::new();
        let mut rest = line;
        while let Some(next) = rest.chars().next() {
            let mut step = next.len_utf8();
            match (self.quote, next) {
                (Some(_), '\\') => step += rest[1..].chars().next().map_or(0, char::len_utf8),
                (Some(quote), _) if rest.starts_with(quote) => {
                    (self.quote, step) = (None, quote.len())
                }
                (Some(_), _) => {}
                (None, '#') => break,
                (None, '"' | '\'') => {
                    self.quote =
                        ["\"\"\"", "'''", "\"", "'"].into_iter().find(|q| rest.starts_with(q));
                    step = self.quote.map_or(1, str::len);
                    code.push('0');
                }
                (None, _) => {
                    self.brackets += usize::from("([{".contains(next));
                    self.brackets = self.brackets.saturating_sub(usize::from(")]}".contains(next)));
                    code.push(next);
                }
            }
            rest = &rest[step..];
        }
        if !self.in_long_string() && !line.ends_with('\\') {
            self.quote = None;
        }
        (code, rest)
    }

    fn in_long_string(&self) -> bool {
        self.quote.is_some_and(|quote| quote.len() == 3)
    }
}

/// The rows of each string in triple quotes that spans lines, and whether the last is left open.
fn long_strings(lines: &[String]) -> (Vec<(Range<usize>, &'static str)>, bool) {
    let mut scanner = Scanner::default();
    let mut strings: Vec<(Range<usize>, &'static str)> = Vec::new();
    for (row, line) in lines.iter().enumerate() {
        let was_open = scanner.in_long_string();
        scanner.scan(line);
        match (was_open, strings.last_mut(), scanner.quote) {
            (true, Some((rows, _)), _) => rows.end = row + 1,
            (false, _, Some(quote)) if quote.len() == 3 => strings.push((row..row + 1, quote)),
            _ => {}
        }
    }
    (strings, scanner.in_long_string())
}

/// An open docstring turns the rest of the file inside out. It is the first string that runs on
/// into code, and it is closed before that code.
fn close_long_string(lines: &mut [String]) -> Option<usize> {
    static CODE: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"^\s*(?:def \w+\s*\(|import [\w.]+(?: as \w+)?\s*$|from [\w.]+ import |(?:while|if|for) .*:\s*$|\w+ = \S|[\w.]+\(.*\)\s*$)",
        )
    });
    let (strings, open) = long_strings(lines);
    let last = strings.last().filter(|_| open)?;
    let runs_on = |(rows, quote): &(Range<usize>, &'static str)| {
        let code = rows.clone().skip(1).find(|&row| CODE.is_match(&lines[row]))?;
        Some((rows.start..code, *quote))
    };
    let (rows, quote) = strings.iter().find_map(runs_on).unwrap_or(last.clone());
    let end = rows.clone().rfind(|&row| !lines[row].trim().is_empty())?;
    lines[end].extend([" ", quote]);
    Some(rows.start)
}

/// How many lines the first statement has, if it parses.
fn sound_length(lines: &[String]) -> Option<usize> {
    let mut scanner = Scanner::default();
    let mut code = String::new();
    for (row, line) in lines.iter().enumerate() {
        code += &scanner.scan(line).0;
        if scanner.in_long_string() {
            continue;
        }
        if scanner.brackets == 0 && !line.ends_with('\\') {
            let statement = lines[..=row].join("\n");
            return parses(statement.trim_start(), code.trim()).then_some(row + 1);
        }
        if row > LONGEST_STATEMENT {
            break;
        }
    }
    None
}

/// Whether a statement parses once it has the neighbours that its keyword calls for.
fn parses(statement: &str, code: &str) -> bool {
    let (before, after) = match keyword(code) {
        _ if code.is_empty() => return true,
        _ if code.starts_with('@') => ("", "\ndef f(): pass"),
        "elif" | "else" => ("if 0: pass\n", ""),
        "except" | "finally" => ("try: pass\n", ""),
        "try" => ("", "\nfinally: pass"),
        "match" | "case" if code.ends_with(':') => return true,
        _ => ("", ""),
    };
    let body = if code.ends_with(':') { "\n pass" } else { "" };
    !PYTHON.parse(&format!("{before}{statement}{body}{after}\n")).root_node().has_error()
}

fn keyword(code: &str) -> &str {
    code.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap_or_default()
}

/// A sound line with as much as can be told of a broken one.
fn salvage(line: &str) -> String {
    static CALL: LazyLock<Regex> = LazyLock::new(|| pattern(r"([A-Za-z_][\w.]*\w|[A-Za-z])\s*\("));
    static DEFINITION: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"(?i)^(?:async\s+)?(def|class)\s+([A-Za-z_][\w ]*)(?:\(([\w, ]*))?")
    });
    const KEYWORDS: [&str; 10] =
        ["if", "elif", "else", "while", "for", "in", "and", "or", "not", "return"];

    let (code, comment) = Scanner::default().scan(line);
    let code = code.trim();
    let names = CALL.captures_iter(code).map(|call| call[1].to_owned());
    let calls: Vec<String> =
        names.filter(|name| !KEYWORDS.contains(&name.as_str())).map(|name| name + "()").collect();
    let calls = format!("[{}]", calls.join(", "));
    let sound = match (DEFINITION.captures(code), keyword(code).to_lowercase().as_str()) {
        (Some(parts), _) => {
            let parameters = parts.get(3).map_or("", |list| list.as_str()).split(',');
            let parameters: Vec<&str> =
                parameters.filter_map(|p| p.split_whitespace().next()).collect();
            let name = parts[2].trim().replace(' ', "_");
            format!("{} {name}({}):", parts[1].to_lowercase(), parameters.join(", "))
        }
        (_, keyword @ ("if" | "elif" | "while")) => format!("{keyword} {calls}:"),
        (_, "else") if code.contains("if") => format!("elif {calls}:"),
        (_, keyword @ ("else" | "try" | "except" | "finally")) => format!("{keyword}:"),
        (_, "for") => format!("for _ in {calls}:"),
        (_, "return") => format!("return {calls}"),
        // A comment in another language's marks is still meant as one.
        _ if code.starts_with("//") || code.starts_with("/*") => {
            return format!("{}#{}", indent(line), line.trim());
        }
        _ => format!("_ = {calls}"),
    };
    format!("{}{sound} {comment}", indent(line))
}
