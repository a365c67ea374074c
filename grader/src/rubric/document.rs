//! A rubric as it is written. The doc comments here are what editors show from the schema.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt;
use std::marker::PhantomData;
use std::ops::{Deref, Range};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{self, IntoDeserializer, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::{Check, WordLists, suite, validator};
use crate::types::{self, Band, Kind, Languages, Limits, Points, Proposal, SourceCheck};

/// An assignment: its programs, and the lines that they are scored by.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Document {
    /// The version of this file's format: 1.
    #[allow(dead_code, reason = "checked before the rest is read; here for the schema")]
    format: u32,
    /// Names the assignment in gradebooks. Keep it when the file moves.
    pub id: At<String>,
    pub title: String,
    /// What the lines must add up to, without extra credit.
    pub total: At<Points>,
    /// The folder of the fixtures, relative to this file. The default is `fixtures`.
    pub fixtures: Option<String>,
    /// The record of survivors and planted faults, relative to this file. The default is
    /// `mutants.toml`.
    pub mutants: Option<String>,
    /// The oldest Python that will do, such as "3.12".
    #[schemars(with = "Option<String>")]
    pub python: Option<At<serde_json::Value>>,
    /// The Python packages that must be installed, such as "numpy>=1.26", or a .txt file of them.
    #[serde(default)]
    pub requirements: At<Many<String>>,
    /// Files, or folders of them, that students start from and change.
    #[serde(default)]
    pub starter: At<Many<String>>,
    /// Files, or folders of them, that students use as they are. Runs always get these copies.
    #[serde(default)]
    pub helpers: At<Many<String>>,
    /// Files, or folders of them, that hold the tests which lines name, and what those need.
    #[serde(default)]
    pub tests: At<Many<String>>,
    /// What one run may use.
    #[serde(default)]
    pub limits: Limits,
    /// Languages to add or change, by name.
    #[serde(default, rename = "language")]
    pub languages: Languages,
    /// Programs that rule on runs, by name.
    #[serde(default, rename = "validator")]
    pub validators: BTreeMap<String, validator::Written>,
    /// Word lists, by name: more words for the judge's own lists, and lists for scripts.
    #[serde(default)]
    pub words: WordLists,
    #[serde(rename = "program")]
    pub programs: Vec<WrittenProgram>,
    #[serde(default, rename = "line")]
    pub lines: Vec<WrittenLine>,
}

/// A program that students hand in.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
#[schemars(rename = "Program")]
pub struct WrittenProgram {
    /// Its fixtures are in `NAME.toml` in the fixtures folder.
    pub name: At<String>,
    /// The file to hand in: a name, `*.py` for one Python file, or `*` for one source file.
    pub file: String,
    /// Leaving it out draws no complaint.
    #[serde(default)]
    pub optional: bool,
    /// What snapshots are recorded from: a source file, an executable or a Cargo package.
    pub reference: Option<String>,
    /// A solution as a student would hand it in.
    pub model: Option<String>,
    /// A Starlark file with the functions that checks name.
    pub script: Option<At<String>>,
    /// Each set of choices that the handout's questions take, such as "rock|paper|scissors".
    /// Students may spell them their own way.
    #[serde(default)]
    pub choices: Many<String>,
    /// What the handout leaves no student free to change.
    #[serde(default)]
    pub fixed: Many<Freedom>,
    /// Two fixtures that a right program answers differently. The grader finds these by itself.
    pub twins: Option<[At<String>; 2]>,
}

/// Something that is a student's own choice, unless the handout fixes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Freedom {
    /// How the choices are typed.
    Spelling,
    /// The order of the questions, each on its own line.
    Order,
}

/// A row of the handout's table of points.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
#[schemars(rename = "Line")]
pub struct WrittenLine {
    pub id: At<String>,
    pub title: String,
    /// The heading that it stands under.
    pub section: Option<String>,
    #[serde(default)]
    pub kind: Kind,
    /// What it is worth, before any weight.
    pub points: At<Points>,
    /// Multiplies the points.
    pub weight: Option<At<Points>>,
    /// Its points come on top of the total.
    #[serde(default)]
    pub extra_credit: bool,
    /// Shown to a student who fails it.
    pub hint: Option<String>,
    /// The program it is about, or several. The default is every required program.
    #[serde(default)]
    pub program: At<Many<String>>,
    /// For a run line: all of these must hold.
    #[serde(default)]
    pub checks: Vec<At<Check>>,
    /// For a run line, in place of `checks`: one of your own tests, which must pass.
    pub test: Option<At<suite::Written>>,
    /// For a run line: earn the share of the cases that pass.
    #[serde(default)]
    pub partial_credit: bool,
    /// Written by `grader package`: how many hidden cases of this line students do not have.
    #[serde(default)]
    #[schemars(skip)]
    pub withheld: usize,
    /// For a source line: all of these must hold.
    #[serde(default)]
    pub source: Vec<SourceCheck>,
    /// For a judgement line: how to propose a score.
    pub propose: Option<Proposal>,
    /// For a judgement line: named ranges of its points, before the weight.
    #[serde(default)]
    pub bands: Vec<Band>,
}

impl WrittenLine {
    /// What the line says to people.
    pub fn outline(&self) -> types::Line {
        let weight = self.weight.as_deref().copied().unwrap_or(Points::from(1));
        types::Line {
            id: self.id.value.clone(),
            title: self.title.clone(),
            section: self.section.clone(),
            kind: self.kind,
            points: self.points.times(weight),
            extra_credit: self.extra_credit,
            hint: self.hint.clone(),
            weight,
            bands: self.bands.clone(),
        }
    }
}

/// A value that remembers where it was written, so that a mistake can be pointed at.
#[derive(Debug, Default)]
pub struct At<T> {
    pub value: T,
    pub span: Range<usize>,
}

impl<T> Deref for At<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for At<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let spanned = toml::Spanned::<T>::deserialize(deserializer)?;
        Ok(Self { span: spanned.span(), value: spanned.into_inner() })
    }
}

impl<T: JsonSchema> JsonSchema for At<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        T::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        generator.subschema_for::<T>()
    }
}

/// A list, whose brackets may be left out around a single item.
#[derive(Clone, Debug)]
pub struct Many<T>(pub Vec<T>);

impl<T> Default for Many<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Deref for Many<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.0
    }
}

// Written out, since `untagged` would replace the item's own error by "did not match any variant".
impl<'de, T: Deserialize<'de>> Deserialize<'de> for Many<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Items<T>(PhantomData<T>);

        impl<'de, T: Deserialize<'de>> Visitor<'de> for Items<T> {
            type Value = Vec<T>;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("one value or a list of them")
            }

            fn visit_str<E: de::Error>(self, text: &str) -> Result<Vec<T>, E> {
                Ok(vec![T::deserialize(text.into_deserializer())?])
            }

            fn visit_i64<E: de::Error>(self, number: i64) -> Result<Vec<T>, E> {
                Ok(vec![T::deserialize(number.into_deserializer())?])
            }

            fn visit_f64<E: de::Error>(self, number: f64) -> Result<Vec<T>, E> {
                Ok(vec![T::deserialize(number.into_deserializer())?])
            }

            fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Vec<T>, A::Error> {
                Vec::deserialize(de::value::SeqAccessDeserializer::new(items))
            }
        }

        deserializer.deserialize_any(Items(PhantomData)).map(Self)
    }
}

impl<T: JsonSchema> JsonSchema for Many<T> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        format!("Many{}", T::schema_name()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let item = generator.subschema_for::<T>();
        json_schema!({ "anyOf": [item, { "type": "array", "items": item }] })
    }
}

/// Text, which may be written as a bare number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text(pub String);

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match serde_json::Value::deserialize(deserializer)? {
            serde_json::Value::String(text) => Ok(Self(text)),
            serde_json::Value::Number(number) => Ok(Self(number.to_string())),
            _ => Err(de::Error::custom("expected text in quotes, or a number")),
        }
    }
}

impl JsonSchema for Text {
    fn schema_name() -> Cow<'static, str> {
        "Text".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "type": ["string", "number"] })
    }
}
