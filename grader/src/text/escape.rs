//! Keeps students' text from acting on whatever displays it.

use std::fmt::Write;

/// Spells out every character that a terminal would obey instead of showing. Lines and tabs stay.
pub fn plain(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.replace("\r\n", "\n").chars() {
        let code = u32::from(character);
        let _ = match character {
            _ if !is_command(character) => safe.write_char(character),
            '\0'..='\u{ff}' => write!(safe, "\\x{code:02x}"),
            _ => write!(safe, "\\u{code:04x}"),
        };
    }
    safe
}

/// As [`plain`], for a name or a table's cell, where a line break could pass for a line of ours.
pub fn one_line(text: &str) -> String {
    plain(text).replace(['\n', '\t'], " ")
}

/// Escapes the controls that JSON allows raw in a string. The value stays the same.
pub fn safe_json(json: &str) -> String {
    let mut safe = String::with_capacity(json.len());
    for character in json.chars() {
        let _ = if is_command(character) {
            write!(safe, "\\u{:04x}", u32::from(character))
        } else {
            safe.write_char(character)
        };
    }
    safe
}

fn is_command(character: char) -> bool {
    match character {
        '\n' | '\t' => false,
        // Marks, embeddings, overrides and isolates reorder the text around them.
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
            true
        }
        // Line and paragraph separators, and the two characters that XML cannot hold.
        '\u{2028}' | '\u{2029}' | '\u{fffe}' | '\u{ffff}' => true,
        _ => character.is_control(),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn commands_are_spelt_out_and_other_text_is_kept() {
        assert_eq!(plain("\x1b]0;x\x07\u{9b}\u{202e}"), r"\x1b]0;x\x07\x9b\u202e");
        assert_eq!(plain("é\t🎲 שלום\r\n"), "é\t🎲 שלום\n");
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn safe_json_holds_no_command_and_the_same_text(text in "[\\x00-\\xff\u{2020}-\u{2070}🎲]*") {
            let json = safe_json(&serde_json::to_string(&text).unwrap());
            prop_assert!(!json.chars().any(is_command));
            prop_assert!(!plain(&text).chars().any(is_command));
            prop_assert_eq!(serde_json::from_str::<String>(&json).unwrap(), text);
        }
    }
}
