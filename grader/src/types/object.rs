//! A Python value, with all that `==` looks at.

use std::fmt::{self, Display, Formatter};

use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_json::Value;

/// A value that equals a plainer one, as a `Counter` or a numpy scalar does, is kept as that.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Object {
    /// A float or a long integer, in digits, since JSON would round it.
    Number(String),
    Tuple(Vec<Object>),
    Set(Vec<Object>),
    Dict(Vec<(Object, Object)>),
    Instance(Instance),
    /// What cannot be looked into, such as a generator, with words for it.
    Unknown(String),
    #[serde(untagged)]
    None,
    #[serde(untagged)]
    Bool(bool),
    #[serde(untagged)]
    Int(i64),
    #[serde(untagged)]
    Text(String),
    #[serde(untagged)]
    List(Vec<Object>),
}

/// A value of any other class.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Instance {
    pub class: String,
    /// Its `repr`, if its class has one.
    pub shown: Option<String>,
    /// Its attributes if the class is the program's own, or an array's items.
    pub fields: Vec<(String, Object)>,
}

impl Object {
    /// Its digits, if it is a number. To Python, `True` is 1.
    pub fn digits(&self) -> Option<String> {
        match self {
            Self::Bool(truth) => Some(u8::from(*truth).to_string()),
            Self::Int(whole) => Some(whole.to_string()),
            Self::Number(digits) => Some(digits.clone()),
            _ => None,
        }
    }

    /// Its type, in a beginner's words.
    pub fn kind(&self) -> String {
        let kind = match self {
            Self::None => "None",
            Self::Bool(_) => "True or False",
            Self::Int(_) | Self::Number(_) => "a number",
            Self::Text(_) => "text",
            Self::List(_) => "a list",
            Self::Tuple(_) => "a tuple",
            Self::Set(_) => "a set",
            Self::Dict(_) => "a dictionary",
            Self::Instance(instance) => {
                return format!("an object of the class {}", instance.class);
            }
            Self::Unknown(_) => "another kind of value",
        };
        kind.to_owned()
    }

    /// Whether it, or anything in it, passes a test.
    pub fn has(&self, test: &impl Fn(&Self) -> bool) -> bool {
        test(self)
            || match self {
                Self::List(items) | Self::Tuple(items) | Self::Set(items) => {
                    items.iter().any(|item| item.has(test))
                }
                Self::Dict(pairs) => {
                    pairs.iter().any(|(key, item)| key.has(test) || item.has(test))
                }
                Self::Instance(instance) => instance.fields.iter().any(|(_, item)| item.has(test)),
                _ => false,
            }
    }
}

/// What JSON cannot hold comes as `{"repr": "..."}`.
impl From<&Value> for Object {
    fn from(value: &Value) -> Self {
        match value {
            Value::Null => Self::None,
            Value::Bool(truth) => Self::Bool(*truth),
            Value::Number(it) => {
                it.as_i64().map_or_else(|| Self::Number(it.to_string()), Self::Int)
            }
            Value::String(text) => Self::Text(text.clone()),
            Value::Array(items) => Self::List(items.iter().map(Self::from).collect()),
            Value::Object(entries) => match entries.get("repr") {
                Some(Value::String(repr)) if entries.len() == 1 => Self::Unknown(repr.clone()),
                _ => {
                    let pair =
                        |(key, item): (&String, _)| (Self::Text(key.clone()), Self::from(item));
                    Self::Dict(entries.iter().map(pair).collect())
                }
            },
        }
    }
}

/// As Python writes it.
impl Display for Object {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Self::None => f.write_str("None"),
            Self::Bool(truth) => f.write_str(if *truth { "True" } else { "False" }),
            Self::Int(whole) => write!(f, "{whole}"),
            Self::Number(words) | Self::Unknown(words) => f.write_str(words),
            Self::Text(text) => quote(f, text),
            Self::List(items) => write!(f, "[{}]", items.iter().format(", ")),
            Self::Tuple(items) if items.len() == 1 => write!(f, "({},)", items[0]),
            Self::Tuple(items) => write!(f, "({})", items.iter().format(", ")),
            Self::Set(items) if items.is_empty() => f.write_str("set()"),
            Self::Set(items) => write!(f, "{{{}}}", items.iter().format(", ")),
            Self::Dict(pairs) => {
                let pairs = pairs.iter().map(|(key, item)| format!("{key}: {item}"));
                write!(f, "{{{}}}", pairs.format(", "))
            }
            Self::Instance(Instance { shown: Some(shown), .. }) => f.write_str(shown),
            Self::Instance(Instance { class, fields, .. }) => {
                let fields = fields.iter().map(|(name, item)| format!(" {name}={item}"));
                write!(f, "<{class}{}>", fields.format(","))
            }
        }
    }
}

fn quote(f: &mut Formatter<'_>, text: &str) -> fmt::Result {
    let mark = if text.contains('\'') && !text.contains('"') { '"' } else { '\'' };
    write!(f, "{mark}")?;
    for c in text.chars() {
        match c {
            '\n' => f.write_str("\\n"),
            '\r' => f.write_str("\\r"),
            '\t' => f.write_str("\\t"),
            c if c == mark || c == '\\' => write!(f, "\\{c}"),
            c if c.is_control() || c == '\u{a0}' => write!(f, "\\x{:02x}", u32::from(c)),
            c => write!(f, "{c}"),
        }?;
    }
    write!(f, "{mark}")
}
