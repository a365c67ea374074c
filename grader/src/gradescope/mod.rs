//! The zip that Gradescope takes as an autograder.

use std::collections::BTreeSet;
use std::io::{Seek, Write};

use anyhow::{Result, ensure};
use regex::bytes::Regex;
use zip::CompressionMethod::{Deflated, Stored};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::rubric::{Package, Rubric};
use crate::types::Release;

/// The package's name in the zip, which `run_autograder` knows too.
pub const ASSIGNMENT: &str = "assignment.grader";
/// That of Ubuntu 22.04, Gradescope's default image.
const GLIBC: u32 = 35;
/// The tools that are too old in that image for what students write today: each with the oldest
/// version that will do, and the package to install otherwise. Its Node.js is version 12.
const OUTDATED: [(&str, &str); 1] = [("node", "20 nodejs=22")];

/// `binary` is a grader for Linux. `python` is the oldest that is to run the programs.
pub fn write_zip(
    package: &Package,
    rubric: &Rubric,
    python: Option<Release>,
    binary: &[u8],
    out: impl Write + Seek,
) -> Result<()> {
    let setup = include_str!("setup.sh").replace("@NEEDS@", &needs(rubric, python)?);
    let assignment = package.to_json()?;
    let mut zip = ZipWriter::new(out);
    for (name, bytes, mode, method) in [
        ("setup.sh", setup.as_bytes(), 0o755, Deflated),
        ("run_autograder", include_bytes!("run_autograder"), 0o755, Deflated),
        ("install_recent.py", include_bytes!("install_recent.py"), 0o644, Deflated),
        (ASSIGNMENT, assignment.as_bytes(), 0o600, Deflated),
        // Compressing it would take longer than uploading it.
        ("grader", binary, 0o755, Stored),
    ] {
        let options = SimpleFileOptions::default().unix_permissions(mode);
        zip.start_file(name, options.compression_method(method))?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.flush()?)
}

/// Whether the file is a program for Linux on x86-64, which Gradescope's machines are.
pub fn can_run(binary: &[u8]) -> bool {
    binary.starts_with(b"\x7fELF\x02") && binary.get(18..20) == Some(&[62, 0])
}

/// The version of the C library that a binary needs, if the default image is too old for it.
pub fn lacking_glibc(binary: &[u8]) -> Option<String> {
    let versions = Regex::new(r"(?-u)\x00GLIBC_2\.(\d+)").ok()?;
    let minors =
        versions.captures_iter(binary).filter_map(|it| str::from_utf8(&it[1]).ok()?.parse().ok());
    minors.max().filter(|&minor: &u32| minor > GLIBC).map(|minor| format!("2.{minor}"))
}

/// A line of `setup.sh` for each tool and package that a program or a validator may be run with.
fn needs(rubric: &Rubric, python: Option<Release>) -> Result<String> {
    let fixtures = rubric.programs.iter().flat_map(|program| &program.fixtures);
    let validators = fixtures.flat_map(|it| &it.request.validation).flat_map(|it| &it.validators);
    let programs = rubric.programs.iter().map(|program| &program.file);
    let files: BTreeSet<&String> = programs.chain(validators.map(|it| &it.file)).collect();
    let mut lines = vec!["need python3 python3".to_owned()];
    if files.iter().any(|file| *file == "*" || file.ends_with(".py")) {
        lines.extend(python.map(|it| format!("need_recent python3 {it} python={it}")));
    }
    lines.extend(rubric.needs.requirements.iter().map(|it| format!("requirements+=('{it}')")));
    for framework in rubric.frameworks() {
        lines.extend(framework.requirement.iter().map(|it| format!("requirements+=('{it}')")));
        lines.extend(framework.console.iter().map(|it| format!("packages+=('{}')", it.package)));
    }
    for (name, language) in rubric.languages.all() {
        if !files.iter().any(|file| *file == "*" || language.owns(file)) {
            continue;
        }
        for tool in language.tools() {
            if let Some((_, recent)) = OUTDATED.iter().find(|(outdated, _)| *outdated == tool) {
                lines.push(format!("need_recent {tool} {recent}"));
                continue;
            }
            let packages = language.packages.iter().flatten().map(String::as_str);
            let words: Vec<&str> = [tool].into_iter().chain(packages).collect();
            let is_plain = |c: char| c.is_ascii_alphanumeric() || "+-./=_".contains(c);
            ensure!(
                words.iter().all(|word| word.chars().all(is_plain)),
                "in language `{name}`, setup.sh cannot name `{}`; use plain names",
                words.join(" ")
            );
            lines.push(format!("need {}", words.join(" ")));
        }
    }
    lines.dedup();
    Ok(lines.join("\n"))
}
