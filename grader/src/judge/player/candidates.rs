//! What to try at a question that is not the handout's, likeliest first.

use itertools::Itertools;

use super::offers::{YesOrNo, cases, offers};
use super::{Answer, Player};
use crate::judge::reading;
use crate::judge::runs::Prompt;
use crate::text::{decode, pattern};
use crate::types::Files;

/// Enough of most things to play a whole game, a sum that changes nothing, and then ever less.
const COUNTS: [&str; 6] = ["10", "0", "5", "3", "1", "2"];
const MOST_WANTED: usize = 8;
const MOST_CONSTANTS: usize = 200;
const LONGEST_CONSTANT: usize = 20;

/// The short strings in a submission's source, which is where a program keeps the answers that it
/// takes, in any language.
pub fn constants(files: &Files, file: &str) -> Vec<String> {
    let Some(source) = files.get(file).filter(|file| !file.executable) else { return Vec::new() };
    let source = decode(&source.bytes);
    let quoted = pattern!(r#"['"]([\p{L}\p{N}][\p{L}\p{N}-]*|[-+*/])['"]"#).captures_iter(&source);
    let short =
        quoted.map(|found| found[1].to_owned()).filter(|it| it.chars().count() <= LONGEST_CONSTANT);
    short.unique().take(MOST_CONSTANTS).collect()
}

impl Player<'_> {
    /// Answers that may lead on. `wants` is what the program was seen to compare an answer with.
    pub(super) fn onward_answers(self, prompt: &Prompt, wants: &[String]) -> Vec<Answer> {
        let (words, line) = (self.words, reading::prompt(&prompt.shown));
        let usual = YesOrNo::of(&prompt.shown, words);
        let wanted =
            |list| wants.iter().filter(move |it| words.has(list, &reading::fold(it))).cloned();
        let mut texts: Vec<String> = Vec::new();
        if words.mentions("aside", line) {
            texts.extend(usual.no.iter().take(1).cloned().chain(wanted("no")));
        }
        texts.extend(usual.yes.iter().filter(|_| usual.is_stated).cloned().chain(wanted("yes")));
        let offered = offers(&prompt.shown);
        let offered = offered.iter().sorted_by_key(|it| !words.mentions("continue", &it.label));
        texts.extend(offered.take(MOST_WANTED).flat_map(|offer| cases(&offer.key)));
        // An answer that is looked for may be a way out, so a name goes before it.
        let mut answers: Vec<Answer> = texts.into_iter().map(Answer::Text).collect();
        answers.push(Answer::Name);
        let mentioned = reading::numbers(line).into_iter().rev().take(3).map(|it| it.to_string());
        let rest = wants.iter().take(MOST_WANTED).cloned().chain(COUNTS.map(str::to_owned));
        let rest = rest.chain(mentioned).chain(["", "y", "yes"].map(str::to_owned));
        // A key of a dictionary is looked up and not compared, but the prompt mostly names it.
        let constants = self.constants.iter().filter(|_| wants.is_empty());
        let is_named = |it: &&String| {
            prompt.shown.split(|c: char| !c.is_alphanumeric()).any(|word| word == *it)
        };
        let named = constants.clone().filter(is_named).take(2 * MOST_WANTED);
        let constants = named.chain(constants.take(MOST_WANTED));
        answers.extend(rest.chain(constants.cloned()).map(Answer::Text));
        answers.into_iter().unique().collect()
    }

    /// Answers that may end the program.
    pub(super) fn leaving_answers(self, prompt: &Prompt, wants: &[String]) -> Vec<String> {
        let usual = YesOrNo::of(&prompt.shown, self.words);
        let mentioned = reading::numbers(reading::prompt(&prompt.shown));
        let mentioned = mentioned.into_iter().rev().take(3).map(|it| it.to_string());
        let offered = offers(&prompt.shown).into_iter().rev().map(|offer| offer.key);
        let named = usual.no.into_iter().take(2).chain(offered.take(MOST_WANTED));
        let wanted = wants.iter().rev().take(MOST_WANTED).cloned();
        named.chain(wanted).chain(mentioned).chain(["0".to_owned()]).unique().collect()
    }
}
