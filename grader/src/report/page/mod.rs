//! The feedback page: one HTML file that needs no script and fetches nothing.

use std::fs::File;
use std::sync::LazyLock;

use anyhow::{Result, anyhow};
use minijinja::{Environment, Value, context};

use super::feedback::Feedback;
use crate::output;
use crate::types::{Outline, Scorecard};

/// Colours, type and the look of evidence, which the review page shares.
pub const THEME: &str = include_str!("theme.css");

/// The name's ending makes the template escape every value.
const NAME: &str = "feedback.html";

static TEMPLATES: LazyLock<Result<Environment<'static>, minijinja::Error>> = LazyLock::new(|| {
    let mut templates = Environment::new();
    templates.add_template(NAME, include_str!("feedback.html"))?;
    templates.add_template("annotated.html", include_str!("annotated.html"))?;
    Ok(templates)
});

pub fn feedback_page(outline: &Outline, card: &Scorecard) -> Result<String> {
    let templates = TEMPLATES.as_ref().map_err(|error| anyhow!("{error}"))?;
    let feedback = template_value(serde_json::to_value(Feedback::new(outline, card))?);
    let styles = [THEME, include_str!("feedback.css"), include_str!("annotated.css")];
    let style = Value::from_safe_string(styles.concat());
    Ok(templates.get_template(NAME)?.render(context! { feedback, style })?)
}

/// Every release's pages open their style with these words.
pub fn is_feedback_page(file: &File) -> bool {
    output::head(file).contains("/* Colours, type and the look of evidence")
}

fn template_value(json: serde_json::Value) -> Value {
    use serde_json::Value as Json;
    match json {
        Json::Null => Value::from(()),
        Json::Bool(flag) => Value::from(flag),
        Json::Number(number) => Value::from(number.to_string()),
        Json::String(text) => Value::from(text),
        Json::Array(items) => Value::from(Vec::from_iter(items.into_iter().map(template_value))),
        Json::Object(fields) => {
            let fields = fields.into_iter().map(|(key, value)| (key, template_value(value)));
            Value::from(std::collections::BTreeMap::from_iter(fields))
        }
    }
}
