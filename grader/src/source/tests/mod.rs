//! Checks and proposals, tried on small files in many styles.

mod broken;
mod comments;
mod features;
mod headers;
mod languages;
mod merits;
mod proposals;

use serde::de::DeserializeOwned;

use super::Sources;
use crate::types::{Arranged, Excerpt, File, Flaw, Found, Merit, Outcome, SourceCheck};

/// The first file is the program `p`.
fn sources(files: &[(&str, impl AsRef<[u8]>)]) -> Sources {
    let file = |bytes: &[u8]| File { bytes: bytes.into(), executable: false };
    Sources::read(&Arranged {
        files: files.iter().map(|(name, text)| (name.to_string(), file(text.as_ref()))).collect(),
        programs: [("p".into(), Found::File(files[0].0.into()))].into(),
        notes: Vec::new(),
    })
}

fn parse<T: DeserializeOwned>(toml: &str) -> T {
    toml::from_str(toml).unwrap_or_else(|error| panic!("{error}"))
}

fn judge(check: &str, files: &[(&str, impl AsRef<[u8]>)]) -> (Outcome, Vec<Excerpt>) {
    super::check(&[parse::<SourceCheck>(check)], &sources(files), &["p"])
}

fn status(check: &str, files: &[(&str, impl AsRef<[u8]>)]) -> &'static str {
    match judge(check, files).0 {
        Outcome::Pass => "pass",
        Outcome::Fail { .. } => "fail",
        Outcome::Pending { .. } => "pending",
        Outcome::Error { .. } => "error",
    }
}

/// Reports every program that gets another status, not only the first.
#[track_caller]
fn expect(wanted: &str, check: &str, file: &str, programs: &[impl AsRef<str>]) {
    let wrong = programs.iter().map(AsRef::as_ref).filter_map(|text| {
        let files = [(file, text)];
        (status(check, &files) != wanted)
            .then(|| format!("{text}\n=> {:?}", judge(check, &files).0))
    });
    let wrong: Vec<String> = wrong.collect();
    assert!(wrong.is_empty(), "wanted {wanted}:\n\n{}", wrong.join("\n\n"));
}

#[test]
fn a_line_is_measured_in_characters_that_can_be_seen() {
    let limit = "line-length = 10";
    expect(
        "pass",
        limit,
        "a.py",
        &[
            "# 34567890\n",
            "\u{feff}# 34567890\r\n# 34567890\r\n",
            "# 34567890   \n",
            "# éééééééé\n",
            "# e\u{301}4567890\n",
            "# 🎲🎲🎲🎲🎲🎲🎲🎲\n",
            "# 34567890\r# 34567890\r",
            "if x:\n\tx = 90\n",
        ],
    );
    expect("fail", limit, "a.py", &["x = 1\n# 345678901", "'''\n12345678901\n'''\n"]);
    expect("pending", limit, "a.py", &["if x:\n\tx = 901\n"]);
}

#[test]
fn a_coding_line_decides_how_bytes_are_read() {
    let file = b"#coding:gbk\n# \xc4\xe3\xba\xc3\xc4\xe3\xba\xc3\xc4\xe3\xba\xc3\xc4\xe3\xba\xc3\n";
    assert_eq!(status("line-length = 11", &[("a.py", file)]), "pass");
}

#[test]
fn what_cannot_be_read_is_for_a_person() {
    assert_eq!(status("line-length = 80", &[("a.exe", "MZ")]), "pending");
    assert_eq!(status("line-length = 80", &[("a", "\x7fELF")]), "pending");
    assert_eq!(status("line-length = 80", &[("a.py", "x = 1\n".repeat(50_000))]), "pending");
}

#[test]
fn every_example_in_the_reference_loads() {
    #[derive(serde::Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Example {
        #[serde(default)]
        source: Vec<SourceCheck>,
        propose: Option<crate::types::Proposal>,
    }

    let page = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/source-checks.md");
    let page = std::fs::read_to_string(page).unwrap();
    let blocks = page.split("```toml\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    let blocks: Vec<&str> = blocks.collect();
    for block in &blocks {
        let example: Example = parse(block);
        assert!(!example.source.is_empty() || example.propose.is_some(), "{block}");
        assert!(example.source.iter().all(|check| check.mistake().is_none()), "{block}");
    }

    let shown = blocks.concat();
    let names = [variants::<SourceCheck>(), variants::<Flaw>(), variants::<Merit>()];
    for name in names.concat() {
        assert!(shown.contains(&name), "no example of {name}");
    }
    for name in variants::<crate::types::Construct>() {
        assert!(page.contains(&format!("`{name}`")), "{name} is not listed");
    }
}

/// The names that an enum's variants have in TOML, which serde lists when it meets another.
fn variants<T: DeserializeOwned>() -> Vec<String> {
    let error = serde_json::from_str::<T>("\"?\"").err().unwrap().to_string();
    let names: Vec<String> = error.split('`').skip(3).step_by(2).map(str::to_owned).collect();
    assert!(names.len() > 3, "{error}");
    names
}
