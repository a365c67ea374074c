//! What a rubric can require of a program's source.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// Something that the source must show.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub enum SourceCheck {
    /// The file opens with a comment that gives these things.
    Header(Vec<HeaderItem>),
    /// No line has more columns than this.
    LineLength(usize),
    /// Every function has a comment or a docstring.
    FunctionComments(Exceptions),
    /// The program has all of these.
    Require(Features),
    /// The program has none of these.
    Forbid(Features),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Exceptions {
    /// Names that the rule leaves alone.
    pub except: Vec<String>,
}

impl SourceCheck {
    /// A mistake that the rubric's types let through.
    pub fn mistake(&self) -> Option<String> {
        match self {
            Self::Require(features) | Self::Forbid(features) if features.is_empty() => Some(
                "this check looks for nothing: give it `functions`, `calls`, `constructs`, \
                 `operators` or `imports`"
                    .into(),
            ),
            _ => None,
        }
    }
}

/// Something that a header gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum HeaderItem {
    Author,
    Date,
    Description,
}

/// Things to look for in a program, and where.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Features {
    /// Functions that the program defines.
    pub functions: Vec<String>,
    /// Functions that it calls, by bare name (`sqrt`) or with their module (`math.sqrt`).
    pub calls: Vec<String>,
    pub constructs: Vec<Construct>,
    /// Operators, as they are written: `%`, `**`, `in`.
    pub operators: Vec<String>,
    /// Modules or headers that it imports.
    pub imports: Vec<String>,
    /// Look for calls, constructs and operators only in these functions and the code that they
    /// call. `top-level` is the code that runs when the program starts.
    pub within: Vec<String>,
    /// Ignore case and underscores in the names of functions.
    pub loose_names: bool,
}

impl Features {
    fn is_empty(&self) -> bool {
        [&self.functions, &self.calls, &self.operators, &self.imports]
            .iter()
            .all(|it| it.is_empty())
            && self.constructs.is_empty()
    }
}

/// A piece of syntax that a rubric can require or forbid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Construct {
    While,
    For,
    /// `while`, `for` or a comprehension.
    Loop,
    /// A function that calls itself, directly or through others.
    Recursion,
    If,
    /// `switch` or `match`.
    Switch,
    /// The conditional expression.
    Ternary,
    Break,
    Continue,
    Goto,
    Return,
    Yield,
    Try,
    /// `raise` or `throw`.
    Raise,
    Assert,
    With,
    Global,
    /// A class or a struct.
    Class,
    Lambda,
    Comprehension,
    /// A list or array, written out.
    List,
    /// A dictionary or object, written out.
    Dictionary,
    /// A set, written out.
    Set,
    Slice,
    /// An f-string or a template string.
    Interpolation,
}
