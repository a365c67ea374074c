//! Values as Python writes them.

use serde_json::Value;

pub fn literals(values: &[Value]) -> String {
    values.iter().map(literal).collect::<Vec<_>>().join(", ")
}

/// The value as Python's source has it.
pub fn literal(value: &Value) -> String {
    match value {
        Value::Null => "None".to_owned(),
        Value::Bool(true) => "True".to_owned(),
        Value::Bool(false) => "False".to_owned(),
        Value::Array(items) => format!("[{}]", literals(items)),
        Value::Object(entries) => {
            if let (1, Some(Value::String(repr))) = (entries.len(), entries.get("repr")) {
                return repr.clone();
            }
            let entry = |(key, value): (&String, _)| {
                format!("{}: {}", Value::from(key.as_str()), literal(value))
            };
            format!("{{{}}}", entries.iter().map(entry).collect::<Vec<_>>().join(", "))
        }
        Value::Number(_) | Value::String(_) => value.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn values_are_written_as_python_has_them() {
        let value = json!(["a b", true, null, { "k": 1.5 }, { "repr": "{1}" }]);
        assert_eq!(literal(&value), r#"["a b", True, None, {"k": 1.5}, {1}]"#);
    }
}
