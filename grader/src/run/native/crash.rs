//! Reads what a compiler or a runtime said, and finds the student's own lines in it.

use std::sync::LazyLock;

use regex::Regex;

use super::build::Source;
use crate::run::platform::{Sandbox, Stop};
use crate::types::{Crash, Ending, Frame, Limit};

/// More of a compiler's complaint than this only follows from its first errors.
const COMPLAINT_LINES: usize = 40;
/// Runaway recursion has thousands.
const FRAMES: usize = 20;

/// `fib.c:12` or `"fib.py", line 12`, as compilers and runtimes name a place.
static PLACE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"([^/\\():"\n]+\.[\w+]+)(?::|", line )([0-9]+)"#).expect("a valid pattern")
});

/// Output as text, with plain line ends and without the scratch folder's random name.
pub fn text(bytes: &[u8], sandbox: &Sandbox) -> String {
    let mut text = String::from_utf8_lossy(bytes).into_owned();
    if text.contains('\r') {
        text = text.replace("\r\n", "\n");
    }
    match sandbox.folder_inside().to_str() {
        Some(folder) if text.contains(folder) => text.replace(folder, "/submission"),
        _ => text,
    }
}

pub fn of_compiler(said: &str, stop: &Stop, source: &Source<'_>) -> Crash {
    let message = match (stop, reported(said, source)) {
        (Stop::Limit(limit), _) if *limit != Limit::Output => {
            format!("the compiler {}", Ending::Limit(*limit))
        }
        (_, Some((_, crash))) => format!("{}: {}", crash.kind, crash.message),
        _ => {
            // Lines such as "In function 'main':" only lead up to the first error.
            let lines = said.lines().skip_while(|line| line.ends_with([':', ',']));
            lines.take(COMPLAINT_LINES).collect::<Vec<_>>().join("\n")
        }
    };
    let frames = frames(&message, source).chain(frames(said, source)).take(1).collect();
    Crash { kind: Crash::COMPILE_ERROR.to_owned(), message, frames }
}

/// How a run that failed ended, if its runtime said so in `said`. The report is taken out.
pub fn of_runtime(said: &mut String, source: &Source<'_>) -> Option<Ending> {
    let out_of_memory = source.language.out_of_memory.as_ref();
    let out_of_memory = out_of_memory.is_some_and(|pattern| pattern.0.is_match(said));
    let no_module = source.language.no_module.as_ref().and_then(|pattern| pattern.capture(said));
    let no_module = no_module.map(|name| Ending::NoModule(name.to_owned()));
    let crash = reported(said, source).map(|(start, crash)| {
        said.truncate(start);
        Ending::Crashed(crash)
    });
    if out_of_memory { Some(Ending::Limit(Limit::Memory)) } else { no_module.or(crash) }
}

/// A runtime's report, and where it starts.
fn reported(said: &str, source: &Source<'_>) -> Option<(usize, Crash)> {
    let found = source.language.crash.as_ref()?.0.captures(said)?;
    let group = |name| found.name(name).map(|group| group.as_str().trim().to_owned());
    let start = found.get(0)?.start();
    let mut frames: Vec<_> = frames(&said[start..], source).take(FRAMES).collect();
    frames.dedup();
    if source.language.innermost_last != Some(true) {
        frames.reverse();
    }
    let kind = group("kind").unwrap_or_else(|| "an error".to_owned());
    Some((start, Crash { kind, message: group("message").unwrap_or_default(), frames }))
}

fn frames<'a>(said: &'a str, source: &'a Source<'_>) -> impl Iterator<Item = Frame> + 'a {
    let renamed = source.name_for_compiler();
    PLACE.captures_iter(said).filter_map(move |place| {
        let is_named = |file: &str| {
            let before = file.rsplit('/').next().and_then(|name| place[1].strip_suffix(name));
            before.is_some_and(|before| before.is_empty() || before.ends_with(' '))
        };
        let (file, content) = match is_named(&renamed) {
            true => source.files.get_key_value(source.file)?,
            false => source.files.iter().find(|(file, _)| is_named(file))?,
        };
        let line: usize = place[2].parse().ok()?;
        let text = crate::text::decode(&content.bytes);
        let code = text.lines().nth(line.checked_sub(1)?).unwrap_or_default().trim().to_owned();
        Some(Frame { file: file.clone(), line, code, cell: None })
    })
}
