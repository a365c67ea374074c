//! The checks of a run line, as data.

use std::borrow::Cow;

use regex::Regex;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::de::{self, DeserializeOwned};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::document::{Many, Text};
use super::pictures::{DrawingAspect, PlotAspect};
use super::template::Template;

/// What must hold of a program's run on each of some fixtures.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Check {
    /// The fixtures to play, by name; `*` stands for any text.
    #[serde(default)]
    pub fixture: Many<String>,
    /// The turns in each of which `says`, `never-says`, `matches`, `shows` and `values` must hold:
    /// "first", "last", or N for the reply to the Nth typed line. The default is the whole dialogue.
    #[serde(default)]
    pub turn: Many<Place>,
    /// Phrases that are shown, whatever their case and punctuation. A small mistake passes.
    #[serde(default)]
    pub says: Many<String>,
    /// Phrases that are not shown.
    #[serde(default)]
    pub never_says: Many<String>,
    /// A regular expression that is found in what is shown.
    pub matches: Option<Pattern>,
    /// Numbers that are shown, in any order.
    pub shows: Option<Expect<Many<Text>>>,
    /// Lines that the reference shows or writes, with `{}` for numbers that must be there,
    /// `{words}` for words that must, and `{*}` for anything. The wording around them is free.
    #[serde(default)]
    #[schemars(with = "Many<String>")]
    pub values: Many<Template>,
    /// Whether `values` in another order than the reference's fail. If unset, a person decides.
    pub in_order: Option<bool>,
    /// A line that the reference shows in some cases. In those the program must say the same, in
    /// any words. The other keys then apply to just those replies.
    #[serde(default, deserialize_with = "Template::any_line")]
    #[schemars(with = "Option<String>")]
    pub situation: Option<Template>,
    /// More ways of saying the `situation`.
    #[serde(default)]
    pub phrases: Many<String>,
    /// The program can draw all that the reference draws in these fixtures, and nothing else.
    /// Either "as-reference", or the lines in which the reference shows what it drew.
    #[schemars(with = "Option<Expect<Many<String>>>")]
    pub draws: Option<Expect<Many<Template>>>,
    /// What the program shows changes with its random draws, whatever it draws from.
    pub random: Option<bool>,
    /// The part that changes so has this many characters.
    pub random_length: Option<usize>,
    /// The program asks for every line of the fixture's input.
    pub asks_again: Option<bool>,
    /// Fixtures to tell this one from: where the reference words its answer differently, so must
    /// the program, in any words.
    #[serde(default)]
    pub contrast: Many<String>,
    /// How many of the handout's questions are asked.
    pub asks: Option<Expect<usize>>,
    /// Whether the program ends by itself, without a crash, or is still waiting for input.
    pub ends: Option<bool>,
    /// Whether the program crashes or runs past a limit.
    pub crashes: Option<bool>,
    /// The status that the program ends with.
    pub exit_status: Option<i32>,
    /// Whether the fixture's validator accepts the run, which must also end with status 0.
    pub accepted: Option<bool>,
    /// What the called function returns.
    pub returns: Option<Expect<Value>>,
    /// The called function leaves its arguments as the reference does.
    pub arguments: Option<AsReference>,
    /// Each statement of the fixture's `code` gives, prints and raises what it does for the reference.
    pub statements: Option<AsReference>,
    /// Compares all that is shown with the snapshot.
    pub output: Option<Comparison>,
    /// Compares the files that the fixture collects with the snapshot's.
    pub writes: Option<Comparison>,
    /// The reference's picture passes, and none fails. Any other is shown to a person.
    #[serde(default)]
    pub picture: bool,
    /// What the handout dictates of a turtle drawing. All else about it is free.
    #[serde(default)]
    pub drawing: Many<DrawingAspect>,
    /// What the handout dictates of a matplotlib figure. All else about it is free.
    #[serde(default)]
    pub plot: Many<PlotAspect>,
    /// For "tokens": capital and small letters differ.
    #[serde(default)]
    pub case_sensitive: bool,
    /// For "tokens": the white space between them must be the same too.
    #[serde(default)]
    pub space_sensitive: bool,
    /// How far a number may be from the expected one.
    pub tolerance: Option<f64>,
    /// The same, as a share of the expected number.
    pub relative_tolerance: Option<f64>,
    /// Fixtures of which at least one must be answered differently. Values that the program asks
    /// for in place of its arguments are typed the same in both, so this tells if it reads them.
    #[serde(default)]
    pub differs_from: Many<String>,
    /// Shown to a student whose program has the fault that this check looks for.
    pub hint: Option<String>,
    /// A function of the program's script. It is given the run of each fixture, if any is named.
    pub script: Option<String>,
}

impl Check {
    /// Whether it says anything about a run, other than through a script.
    pub fn has_expectation(&self) -> bool {
        self.draws.is_some() || self.expects_of_each()
    }

    /// Whether it has anything to judge in each fixture by itself.
    pub fn is_for_each_fixture(&self) -> bool {
        self.script.is_some() || self.expects_of_each()
    }

    /// The lines in which the reference shows what it drew.
    pub fn drawn(&self) -> &[Template] {
        if let Some(Expect::Given(lines)) = &self.draws { lines } else { &[] }
    }

    fn expects_of_each(&self) -> bool {
        let lists = [&self.says, &self.never_says, &self.differs_from];
        let flags = [self.ends, self.crashes, self.accepted, self.asks_again, self.random];
        lists.iter().any(|list| !list.is_empty())
            || flags.iter().any(Option::is_some)
            || self.matches.is_some()
            || self.shows.is_some()
            || self.asks.is_some()
            || self.random_length.is_some()
            || self.exit_status.is_some()
            || self.returns.is_some()
            || self.compares()
    }

    pub fn needs_snapshot(&self) -> bool {
        self.draws.is_some() || self.compares()
    }

    fn compares(&self) -> bool {
        self.output.is_some()
            || self.situation.is_some()
            || !self.values.is_empty()
            || !self.contrast.is_empty()
            || self.writes.is_some()
            || self.is_on_pictures()
            || self.arguments.or(self.statements).is_some()
            || matches!(self.shows, Some(Expect::AsReference))
            || matches!(self.asks, Some(Expect::AsReference))
            || matches!(self.returns, Some(Expect::AsReference))
    }
}

/// How closely a text must follow the snapshot's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Comparison {
    /// Character for character.
    Exact,
    /// Line for line, whatever the case, the colour, the spacing and blank lines.
    Normalized,
    /// Word for word as in contests, whatever the case of A to Z and the white space; numbers within any tolerance.
    Tokens,
}

/// What only the reference's snapshot can say.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum AsReference {
    AsReference,
}

/// A value given in the rubric, or the one in the reference's snapshot.
#[derive(Debug)]
pub enum Expect<T> {
    AsReference,
    Given(T),
}

const AS_REFERENCE: &str = "as-reference";

impl<'de, T: DeserializeOwned> Deserialize<'de> for Expect<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let value = toml::Value::deserialize(deserializer)?;
        if value.as_str() == Some(AS_REFERENCE) {
            return Ok(Self::AsReference);
        }
        T::deserialize(value).map(Self::Given).map_err(|error| {
            de::Error::custom(format!("{}, or \"{AS_REFERENCE}\"", error.message()))
        })
    }
}

impl<T: JsonSchema> JsonSchema for Expect<T> {
    fn schema_name() -> Cow<'static, str> {
        format!("Expect{}", T::schema_name()).into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        json_schema!({ "anyOf": [{ "const": AS_REFERENCE }, generator.subschema_for::<T>()] })
    }
}

/// A turn of the dialogue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// What is shown after this many typed lines.
    After(usize),
    Last,
}

impl<'de> Deserialize<'de> for Place {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        match Text::deserialize(deserializer)?.0.as_str() {
            "first" => Ok(Self::After(0)),
            "last" => Ok(Self::Last),
            number => number.parse().map(Self::After).map_err(|_| {
                de::Error::custom("expected \"first\", \"last\" or the number of a typed line")
            }),
        }
    }
}

impl JsonSchema for Place {
    fn schema_name() -> Cow<'static, str> {
        "Turn".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        json_schema!({ "anyOf": [{ "enum": ["first", "last"] }, { "type": "integer", "minimum": 0 }] })
    }
}

#[derive(Debug, JsonSchema)]
pub struct Pattern(#[schemars(with = "String")] pub Regex);

impl<'de> Deserialize<'de> for Pattern {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Regex::new(&String::deserialize(deserializer)?).map(Self).map_err(de::Error::custom)
    }
}
