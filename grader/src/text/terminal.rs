//! What a person at a terminal would see of a program's output.

use super::pattern;

/// The text without colour codes or other controls.
///
/// What a program wipes, by clearing the screen or going back to the start of the line, was there
/// to be read until then, so it stays, on a line of its own.
pub fn visible(shown: &str) -> String {
    if !shown.contains(|c: char| c.is_control() && c != '\n') {
        return shown.to_owned();
    }
    let wipes = pattern!(r"\r\n?|\x1b\[[0-9;]*[HJ]|\x1bc|\x0c");
    let escapes = pattern!(r"\x1b(\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b]*(\x07|\x1b\\)|[ -/]*[0-~])");
    let mut text = String::new();
    for c in escapes.replace_all(&wipes.replace_all(shown, "\n"), "").chars() {
        match c {
            '\x08' if !text.ends_with('\n') => drop(text.pop()),
            '\n' | '\t' => text.push(c),
            c if c.is_control() => {}
            c => text.push(c),
        }
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colour_goes_and_wiped_text_stays() {
        assert_eq!(visible("too \x1b[1;31mlow\x1b[0m\r\n"), "too low\n");
        assert_eq!(visible("3\r4\x1b[2Jab\x08c\x07"), "3\n4\nac");
    }
}
