//! A package's YAML files, read key by key so that each complaint names its file and key.

use anyhow::{Error, Result, anyhow, bail};
use serde_json::{Map, Value};

use crate::text::decode;
use crate::types::{Files, Points};

/// Far more than any of them needs.
const LARGEST: usize = 1 << 20;

#[derive(Clone, Default)]
pub struct Yaml(Vec<Setting>);

#[derive(Clone)]
pub struct Setting {
    file: String,
    key: String,
    pub value: Value,
}

impl Yaml {
    /// A file that is absent or empty has no settings.
    pub fn read(files: &Files, path: &str, known: &[&str]) -> Result<Self> {
        let Some(file) = files.get(path) else { return Ok(Self::default()) };
        if file.bytes.len() > LARGEST {
            bail!("{path} is past the limit of {} MiB", LARGEST >> 20);
        }
        let options = serde_saphyr::options! { strict_booleans: true };
        let value = serde_saphyr::from_str_with_options(&decode(&file.bytes), options);
        match value.map_err(|error| anyhow!("{path} is not valid YAML: {error}"))? {
            Value::Null => Ok(Self::default()),
            Value::Object(map) => Self::of(path, map, known),
            _ => bail!("{path} must hold lines of the form `key: value`"),
        }
    }

    fn of(file: &str, map: Map<String, Value>, known: &[&str]) -> Result<Self> {
        let given = map.into_iter().filter(|(_, value)| !value.is_null());
        let all = given.map(|(key, value)| Setting { file: file.to_owned(), key, value });
        let all: Vec<Setting> = all.collect();
        match all.iter().find(|setting| !known.contains(&setting.key.as_str())) {
            Some(Setting { key, .. }) => {
                bail!("{file}: the key `{key}` is not supported; these are: {}", known.join(", "))
            }
            None => Ok(Self(all)),
        }
    }

    pub fn get(&self, key: &str) -> Option<&Setting> {
        self.0.iter().find(|setting| setting.key == key)
    }

    /// With the settings of a `parent` for the keys that it lacks.
    pub fn over(&self, parent: &Self) -> Self {
        Self(self.0.iter().chain(&parent.0).cloned().collect())
    }

    pub fn table(&self, key: &str, known: &[&str]) -> Result<Self> {
        match self.get(key) {
            None => Ok(Self::default()),
            Some(Setting { file, value: Value::Object(map), .. }) => {
                Self::of(file, map.clone(), known)
            }
            Some(setting) => Err(setting.must_be("a table of keys")),
        }
    }

    /// The words of a string, or the items of a list.
    pub fn words(&self, key: &str) -> Result<Vec<String>> {
        self.get(key).map_or(Ok(Vec::new()), Setting::words)
    }

    pub fn positive(&self, key: &str) -> Result<Option<f64>> {
        let Some(setting) = self.get(key) else { return Ok(None) };
        let number = setting.text().parse().ok().filter(|n: &f64| *n > 0.0 && *n <= 1e6);
        number.map(Some).ok_or_else(|| setting.must_be("a number above 0, and a million at most"))
    }

    pub fn points(&self, key: &str) -> Result<Option<Points>> {
        let Some(setting) = self.get(key) else { return Ok(None) };
        let points = setting.text().parse().ok().filter(|points| *points >= Points::ZERO);
        points.map(Some).ok_or_else(|| setting.unsupported())
    }

    /// Refuses a key that has any but its usual value.
    pub fn only(&self, key: &str, usual: &str) -> Result<()> {
        let unusual = self.get(key).filter(|setting| setting.text() != usual);
        unusual.map_or(Ok(()), |setting| Err(setting.unsupported()))
    }
}

impl Setting {
    pub fn text(&self) -> String {
        text(&self.value)
    }

    pub fn words(&self) -> Result<Vec<String>> {
        match &self.value {
            Value::Object(_) => Err(self.must_be("a string or a list")),
            Value::Array(items) => Ok(items.iter().map(text).collect()),
            _ => Ok(self.text().split_whitespace().map(str::to_owned).collect()),
        }
    }

    pub fn unsupported(&self) -> Error {
        anyhow!("{}: `{}: {}` is not supported", self.file, self.key, self.text())
    }

    pub fn unsupported_word(&self, word: &str) -> Error {
        anyhow!("{}: `{word}` in `{}` is not supported", self.file, self.key)
    }

    pub fn must_be(&self, what: &str) -> Error {
        anyhow!("{}: `{}` must be {what}, not {}", self.file, self.key, self.text())
    }
}

pub fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}
