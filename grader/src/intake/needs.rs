//! Which other files a source file names: its helper modules, headers and data.
//!
//! This reads text, not syntax, so that it works on a file that does not parse. It errs toward
//! naming too much, since a name counts only when a file of that name was handed in.

use std::collections::BTreeSet;

use regex::Regex;

use super::names;
use crate::text::{decode, imports, pattern};

const DEEPEST_PACKAGE: usize = 8;

/// The paths, from the file's own folder, that source in this language may use.
pub fn needs(language: &str, bytes: &[u8]) -> BTreeSet<String> {
    let text = decode(bytes);
    let found = |pattern: &Regex| -> Vec<String> {
        pattern.captures_iter(&text).map(|found| relative(&found[1])).collect()
    };
    let with = |stems: Vec<String>, endings: &[&str]| -> Vec<String> {
        stems
            .iter()
            .flat_map(|stem| endings.iter().map(move |end| format!("{stem}{end}")))
            .collect()
    };
    let mut paths = found(pattern!(r#"["']([\w./\\ -]*[./][\w-]+)["']"#));
    let code = match language {
        "py" => {
            // A quoted `.py` is a usage message far more often than a file to open.
            paths.retain(|path| names::extension(path) != "py");
            with(modules(&text), &[".py", "/__init__.py"])
        }
        "java" => with(found(pattern!(r"\b(\p{Lu}\w*)")), &[".java"]),
        "rs" => with(found(pattern!(r"\bmod\s+(\w+)\s*;")), &[".rs", "/mod.rs"]),
        "js" | "mjs" | "cjs" => with(paths.clone(), &[".js"]),
        _ => {
            let headers = paths
                .iter()
                .filter_map(|path| path.strip_suffix(".h").or(path.strip_suffix(".hpp")));
            with(headers.map(str::to_owned).collect(), &[&format!(".{language}")])
        }
    };
    paths.into_iter().chain(code).collect()
}

fn relative(path: &str) -> String {
    let parts = path.split(['/', '\\']).filter(|part| !matches!(*part, "" | "." | ".."));
    parts.collect::<Vec<_>>().join("/")
}

/// Every module that Python's import statements could load, as `package/module`.
fn modules(text: &str) -> Vec<String> {
    let statement = pattern!(
        r"(?m)^(?:[^#\n]*[:;])?[ \t]*((?:from[ \t]+[\w.]+[ \t]+)?import\b[ \t]*(?:\([^)]*\)|[\w., \t*]+))"
    );
    let mut modules = Vec::new();
    for import in statement.captures_iter(text).flat_map(|found| imports::read(&found[1], 0)) {
        let parts: Vec<&str> =
            import.path.split('.').filter(|part| *part != "*").take(DEEPEST_PACKAGE).collect();
        modules.extend((1..=parts.len()).map(|depth| parts[..depth].join("/")));
    }
    modules
}

/// Whether Python has a module of this name.
pub fn is_standard(module: &str) -> bool {
    include_str!("python-modules.txt").split_whitespace().any(|name| name == module)
}

/// Whether the file at `path` is what a source file in `folder` means by `need`.
///
/// A renamed file never stands in for a module of Python's own: `random (1).py` hid nothing on
/// the student's machine, and must hide nothing here.
pub fn serves(path: &str, folder: &str, need: &str) -> bool {
    let Some(path) = path.strip_prefix(folder) else { return false };
    path == need
        || (names::folder(path).eq_ignore_ascii_case(names::folder(need))
            && names::mends_to(path, need)
            && !need.strip_suffix(".py").is_some_and(is_standard))
}
