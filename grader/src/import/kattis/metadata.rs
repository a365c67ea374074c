//! `problem.yaml`.

use anyhow::Result;
use serde_json::Value;

use super::yaml::{self, Yaml};
use crate::types::{Files, Limits};

pub const FILE: &str = "problem.yaml";

/// Both versions' keys, since packages from the years of the draft mix them.
#[rustfmt::skip]
const KEYS: &[&str] = &[
    "allow_file_writing", "author", "constants", "credits", "embargo_until", "grading", "keywords",
    "languages", "license", "limits", "name", "problem_format_version", "rights_owner", "scoring",
    "source", "source_url", "type", "uuid", "validation", "validator_flags", "version",
];
#[rustfmt::skip]
const LIMITS: &[&str] = &[
    "code", "compilation_memory", "compilation_time", "memory", "output", "time_limit",
    "time_multiplier", "time_multipliers", "time_resolution", "time_safety_margin",
    "validation_memory", "validation_output", "validation_time",
];
const CREDITS: [&str; 6] = ["author", "credits", "source", "source_url", "rights_owner", "license"];

pub struct Metadata {
    pub is_legacy: bool,
    pub name: Option<String>,
    pub credits: Vec<String>,
    pub is_scored: bool,
    pub is_interactive: bool,
    /// Whether it asks for a validator of its own. `None` leaves that to the package's folders.
    pub is_custom: Option<bool>,
    /// They go before each group's own.
    pub validator_flags: Vec<String>,
    /// Names that stand for values in the package's other files.
    pub constants: Vec<String>,
    pub limits: Limits,
    /// Where no time limit is stated, it is this many times what the accepted examples take.
    pub time_multiplier: Option<f64>,
}

impl Metadata {
    pub fn read(files: &Files) -> Result<Self> {
        let yaml = Yaml::read(files, FILE, KEYS)?;
        let is_legacy = match yaml.get("problem_format_version") {
            None => true,
            Some(version) => match &*version.text() {
                "legacy" | "legacy-icpc" => true,
                "2023-07" | "2023-07-draft" | "2025-09" => false,
                _ => return Err(version.unsupported()),
            },
        };
        yaml.only("languages", "all")?;
        for key in ["grading", "scoring"] {
            yaml.table(key, &["objective", "show_test_data_groups"])?.only("objective", "max")?;
        }
        let kinds = among(&yaml, "type", &["pass-fail", "scoring", "interactive"])?;
        let modes = among(&yaml, "validation", &["default", "custom", "interactive"])?;
        let says = |word: &str| kinds.iter().chain(&modes).any(|said| said == word);
        let is_custom = says("custom") || says("interactive");
        let credit = |key: &str| Some(format!("{key}: {}", yaml.get(key)?.text()));
        let constants = yaml.get("constants").and_then(|constants| constants.value.as_object());
        let (limits, time_multiplier) = limits(&yaml.table("limits", LIMITS)?, is_legacy)?;
        Ok(Self {
            is_legacy,
            name: yaml.get("name").and_then(|name| in_english(&name.value)),
            credits: CREDITS.into_iter().filter_map(credit).collect(),
            is_scored: says("scoring"),
            is_interactive: says("interactive"),
            is_custom: (is_legacy || is_custom || says("default")).then_some(is_custom),
            validator_flags: yaml.words("validator_flags")?,
            constants: constants.into_iter().flatten().map(|(name, _)| name.clone()).collect(),
            limits,
            time_multiplier,
        })
    }

    /// Refuses a text that would need the constants put in.
    pub fn forbid_constants(&self, path: &str, text: &str) -> Result<()> {
        let is_used = |name: &&String| {
            ["}}", "."].iter().any(|end| text.contains(&["{{", name, end].concat()))
        };
        match self.constants.iter().find(is_used) {
            Some(name) => anyhow::bail!(
                "{path} uses `{name}`, and `constants` are not supported; write the value in its place"
            ),
            None => Ok(()),
        }
    }
}

/// A key's words, each of which must be supported.
fn among(yaml: &Yaml, key: &str, supported: &[&str]) -> Result<Vec<String>> {
    let Some(setting) = yaml.get(key) else { return Ok(Vec::new()) };
    let words = setting.words()?;
    match words.iter().find(|word| !supported.contains(&word.as_str())) {
        Some(word) => Err(setting.unsupported_word(word)),
        None => Ok(words),
    }
}

/// A name may be given in several languages.
fn in_english(name: &Value) -> Option<String> {
    match name {
        Value::Object(names) => names.get("en").or(names.values().next()).map(yaml::text),
        name => Some(yaml::text(name)),
    }
}

fn limits(yaml: &Yaml, is_legacy: bool) -> Result<(Limits, Option<f64>)> {
    let seconds = yaml.positive("time_limit")?;
    let limits = Limits {
        cpu_ms: seconds
            .map_or(Limits::default().cpu_ms, |seconds| (seconds * 1000.0).ceil() as u64),
        memory_mb: yaml.positive("memory")?.unwrap_or(2048.0).ceil() as u64,
        output_kb: (yaml.positive("output")?.unwrap_or(8.0) * 1024.0).ceil() as u64,
    };
    let multipliers = yaml.table("time_multipliers", &["ac_to_time_limit", "time_limit_to_tle"])?;
    let stated = yaml.positive("time_multiplier")?.or(multipliers.positive("ac_to_time_limit")?);
    let multiplier = stated.unwrap_or(if is_legacy { 5.0 } else { 2.0 });
    Ok((limits, seconds.is_none().then_some(multiplier)))
}
