//! Sets aside what IPython adds to Python: magics, shell escapes and calls for help.
//!
//! Each line gives one line, so that an error can name its place in the cell.

use crate::text::pattern;

/// Cell magics that only watch the Python below them.
const WATCHING: [&str; 4] = ["capture", "debug", "prun", "time"];

/// A code cell as plain Python.
pub struct Code {
    pub lines: Vec<String>,
    /// The file that it writes in place of running, with its text.
    pub written: Option<(String, String)>,
}

impl Code {
    pub fn of(cell: &str) -> Self {
        let lines = unindented(cell);
        let Some(first) = lines.iter().position(|line| !is_blank(line)) else {
            return Self { lines: statements(&lines), written: None };
        };
        let magic = pattern!(r"^%%(\w+)\s*(.*)").captures(lines[first]).map(|it| it.extract().1);
        let is_command = lines.iter().filter(|line| !is_blank(line)).count() == 1
            && pattern!(r"^(?:(?:cd|ls|mkdir)\s+[-\w./~\x22'].*|ls|pwd|whos?|clear|history)\s*$")
                .is_match(lines[first]);
        if !is_command && magic.is_none_or(|[name, _]| WATCHING.contains(&name)) {
            return Self { lines: statements(&lines), written: None };
        }
        let text = || lines[first + 1..].join("\n") + "\n";
        let written = match magic {
            Some(["writefile" | "file", name]) => plain_file(name).map(|it| (it.into(), text())),
            _ => None,
        };
        Self { lines: lines.iter().map(|line| aside(line)).collect(), written }
    }
}

fn is_blank(line: &str) -> bool {
    line.trim_start().starts_with('#') || line.trim().is_empty()
}

/// IPython lets a whole cell be indented, or be pasted with its prompts.
fn unindented(cell: &str) -> Vec<&str> {
    let first = cell.lines().find(|line| !is_blank(line)).unwrap_or_default();
    let margins = match first.starts_with(">>> ") {
        true => [">>> ", "... "],
        false => [indent(first); 2],
    };
    let lines = cell.lines();
    lines.map(|line| margins.iter().find_map(|it| line.strip_prefix(it)).unwrap_or(line)).collect()
}

fn indent(line: &str) -> &str {
    &line[..line.len() - line.trim_start_matches([' ', '\t']).len()]
}

/// A name in the notebook's own folder.
fn plain_file(words: &str) -> Option<&str> {
    let found = pattern!(r#"^["']?(?:\./)?(\w[\w. -]{0,99})["']?\s*$"#).captures(words)?;
    Some(found.get(1)?.as_str().trim_end())
}

/// Source checks take a comment that starts so for no prose.
fn aside(line: &str) -> String {
    format!("# %% set aside: {}", line.replace('\0', ""))
}

fn statements(lines: &[&str]) -> Vec<String> {
    let (mut open, mut is_in_magic) = (Open::default(), false);
    let plain = |line: &&str| {
        let replaced = match is_in_magic {
            true => Some(aside(line)),
            false => open.is_nothing().then(|| in_python(line)).flatten(),
        };
        is_in_magic = replaced.is_some() && line.ends_with('\\');
        let line = replaced.unwrap_or_else(|| (*line).to_owned());
        open.read(&line);
        line
    };
    lines.iter().map(plain).collect()
}

/// What stands for a statement that only IPython knows.
fn in_python(line: &str) -> Option<String> {
    let (indent, statement) = (indent(line), line.trim());
    let capture = |pattern: &regex::Regex| Some(pattern.captures(statement)?.get(1)?.as_str());
    let timed = pattern!(r"^([\w., ]+=\s*)?%time\s+(.*)").captures(statement);
    let command = pattern!(
        r"^[%!?]|^[\w*][\w*.\[\]-]*\?\??$|^(?:pip3?|conda) (?:install|uninstall|list|show|freeze)\b"
    );
    let python = if let Some(timed) = timed {
        format!("{}{}", timed.get(1).map_or("", |it| it.as_str()), &timed[2])
    } else if let Some(module) = capture(pattern!(r"^%run\s+(?:-i\s+)?(?:\./)?(\w+)\.py$")) {
        format!("from {module} import *")
    } else if statement.starts_with("%pylab") {
        "from pylab import *".to_owned()
    } else if let Some(names) = capture(pattern!(r"^([\w., ]+?)\s*=\s*[%!]")) {
        format!("{names} = []  {}", aside(statement))
    } else if !command.is_match(statement) {
        return None;
    } else if indent.is_empty() {
        aside(statement)
    } else {
        format!("pass  {}", aside(statement))
    };
    Some(format!("{indent}{python}"))
}

/// What a statement has left open at the end of a line. Within it, `%` and `!` are Python's.
#[derive(Default)]
struct Open {
    brackets: usize,
    quote: Option<&'static str>,
    is_continued: bool,
}

impl Open {
    fn is_nothing(&self) -> bool {
        self.brackets == 0 && self.quote.is_none() && !self.is_continued
    }

    fn read(&mut self, line: &str) {
        const QUOTES: [&str; 4] = ["\"\"\"", "'''", "\"", "'"];
        let mut rest = line.as_bytes();
        self.is_continued = false;
        while let Some(&byte) = rest.first() {
            let starts = |quote: &&str| rest.starts_with(quote.as_bytes());
            let mut length = 1;
            match (byte, self.quote) {
                (b'\\', _) => (self.is_continued, length) = (rest.len() == 1, 2),
                (_, Some(quote)) if starts(&quote) => (self.quote, length) = (None, quote.len()),
                (_, Some(_)) => {}
                (b'#', _) => break,
                (b'(' | b'[' | b'{', _) => self.brackets += 1,
                (b')' | b']' | b'}', _) => self.brackets = self.brackets.saturating_sub(1),
                _ => {
                    self.quote = QUOTES.into_iter().find(starts);
                    length = self.quote.map_or(1, str::len);
                }
            }
            rest = rest.get(length..).unwrap_or_default();
        }
        self.quote.take_if(|quote| quote.len() == 1 && !self.is_continued);
    }
}
