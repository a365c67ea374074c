//! Reads what a prompt offers as answers. This only says what to try first: a run says what works.

use itertools::Itertools;

use crate::judge::reading::{self, fold, prompt};
use crate::judge::words::Vocabulary;
use crate::text::pattern;

/// How many of the last lines may hold a menu.
const MENU_LINES: usize = 12;

/// Something to type, and what the prompt says of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub key: String,
    pub label: String,
}

/// What to type for yes and for no, likeliest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct YesOrNo {
    pub yes: Vec<String>,
    pub no: Vec<String>,
    /// The prompt spells out both, in words that we know.
    pub is_stated: bool,
}

/// The offers of the prompt, of the line above it, or of a menu.
pub fn offers(shown: &str) -> Vec<Offer> {
    let last = prompt(shown);
    let above = shown.trim_end().rfind(last).map_or("", |at| reading::last_line(&shown[..at]));
    let mut found = in_line(last);
    if found.len() < 2 {
        let lists = [menu(shown), in_line(above)];
        found = lists.into_iter().find(|list| list.len() > 1).unwrap_or(found);
    }
    found
}

/// "y to go on or q to quit", "Yes = 1", "[A]gain", "Rock (r)" and "(da/net)".
fn in_line(line: &str) -> Vec<Offer> {
    let offer = |key: &str, label: &str| Offer { key: key.to_owned(), label: label.to_owned() };
    let mut found = Vec::new();
    for inner in pattern!(r"[(\[](\w)[)\]](\p{L}+)").captures_iter(line) {
        found.push(offer(&inner[1], &format!("{}{}", &inner[1], &inner[2])));
    }
    if found.len() < 2 {
        found = pattern!(r"[,;/|?(]\s+|[|?]|\.\s+|\s+or\s+|\s{2,}")
            .split(line)
            .filter_map(keyed)
            .collect();
    }
    if found.len() < 2 {
        let list = pattern!(
            r#"['"]?[\w-]+['"]?(?:\s*[/|]\s*['"]?[\w-]+['"]?)+|['"]?\w+['"]?(?:,\s*['"]?\w+['"]?)*,?\s+(?:or|ou|o|oder)\s+['"]?\w+['"]?|\(\w+, ?\w+\)"#
        );
        let items = list.find_iter(line).last().map_or("", |list| list.as_str());
        let items = pattern!(r"\s*[/|]\s*|,?\s+(?:or|ou|o|oder)\s+|,\s*").split(items);
        let items: Vec<_> = items.map(|item| item.trim_matches(['\'', '"', '(', ')'])).collect();
        if items.len() > 1 {
            return items.into_iter().map(|item| offer(item, item)).collect();
        }
    }
    found
}

/// The key that one part of a prompt names, before or after what it is for.
fn keyed(part: &str) -> Option<Offer> {
    let key_first = pattern!(
        r#"(?i)(?:^|[\s(\[<])['"]?(-?\w+)['"\])>]*(?:\s*key)?(?:\s+(?:for|to|if|para|pour)\s+|\s*=\s*)(\p{L}.*)"#
    );
    let marked_first = pattern!(r#"(?:^|\s)[(\[]?(\w)(?:[)\]]|\s*[-.:]\s)\s*(\p{L}.*)"#);
    let key_last = pattern!(
        r#"(?i)^(.*\p{L}.*?)(?:\s*[=-]\s*|\s*[(\[]|\s+(?:press|type|enter)\s+|\s+['"])['"]?(\w)['")\]]*[\s.:>]*$"#
    );
    // A longer word is a key only where the prompt tells the player to type it.
    let is_key = |key: &str| {
        let told = |verb| fold(part).contains(&format!("{verb} {}", fold(key)));
        (key.chars().count() <= 2 && key != "I" && !matches!(&*fold(key), "go" | "up" | "is"))
            || part.contains(&format!("{key}'"))
            || part.contains(&format!("{key}\""))
            || ["type", "enter", "press"].into_iter().any(told)
            || matches!(&*fold(key), "yes" | "enter" | "return")
    };
    let first = key_first.captures(part).filter(|found| is_key(&found[1]));
    let (key, label) = match first.or_else(|| marked_first.captures(part)) {
        Some(found) => (found[1].to_owned(), found[2].to_owned()),
        None => key_last.captures(part).map(|found| (found[2].to_owned(), found[1].to_owned()))?,
    };
    let is_enter = matches!(&*fold(&key), "enter" | "return");
    Some(Offer { key: if is_enter { String::new() } else { key }, label })
}

/// Lines such as "1) Play again" or "Rock - 1", just above the prompt.
fn menu(shown: &str) -> Vec<Offer> {
    let key_first = pattern!(r"^\W*(\w|[0-9]{2})\s*[-.):=\]]+\s*(\S.*)");
    let item = |line: &str| match key_first.captures(line) {
        Some(found) => Some(Offer { key: found[1].to_owned(), label: found[2].to_owned() }),
        None => keyed(line),
    };
    let lines = shown.lines().rev().filter(|line| line.contains(char::is_alphanumeric));
    let items: Vec<_> = lines.take(MENU_LINES).map(item).collect();
    let start = items.iter().take(3).position(Option::is_some).unwrap_or(items.len());
    let mut found: Vec<Offer> = items.into_iter().skip(start).map_while(|item| item).collect();
    found.reverse();
    found
}

/// A word as it stands, in small letters and in capitals.
pub fn cases(word: &str) -> Vec<String> {
    [word.to_owned(), word.to_lowercase(), word.to_uppercase()].into_iter().unique().collect()
}

impl YesOrNo {
    /// For the question that ends `shown`. Yes is whatever goes on, also after "Quit? (y/n)".
    pub fn of(shown: &str, words: &Vocabulary) -> Self {
        let offered = offers(shown);
        let is = |list, offer: &Offer| {
            let label = reading::words(&offer.label);
            label.first().is_some_and(|word| words.has(list, word)) && label.len() <= 2
        };
        let does = |list, offer: &Offer| words.mentions(list, &offer.label);
        let no = offered.iter().find(|it| is("no", it));
        let asks_to_quit = || {
            let question = reading::prompt(shown).split(['(', '[', '?']).next().unwrap_or_default();
            let question = reading::last_sentence(question);
            words.mentions("quit", question) && !words.mentions("continue", question)
        };
        let is_reversed = no.is_some_and(|no| no.key == no.label) && asks_to_quit();
        let no = no.or_else(|| offered.iter().find(|it| does("quit", it)));
        let others = || offered.iter().filter(|it| Some(*it) != no);
        let yes =
            others().find(|it| is("yes", it)).or_else(|| others().find(|it| does("continue", it)));
        if let (Some(yes), Some(no)) = (yes, no) {
            let (yes, no) = if is_reversed { (no, yes) } else { (yes, no) };
            return Self { yes: cases(&yes.key), no: cases(&no.key), is_stated: true };
        }
        // In words that we do not know, yes mostly comes first and no last.
        let keys = || offered.iter().map(|offer| offer.key.as_str());
        let tries = |named: Option<&Offer>, keys: Vec<&str>, usual: [&str; 5]| {
            let keys = keys.into_iter().filter(|_| offered.len() > 1);
            let all = named.map(|it| it.key.as_str()).into_iter().chain(keys).chain(usual);
            all.map(str::to_owned).unique().collect()
        };
        Self {
            yes: tries(yes, keys().collect(), ["yes", "y", "Yes", "Y", "YES"]),
            no: tries(no, keys().rev().collect(), ["no", "n", "No", "N", "NO"]),
            is_stated: false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::words::BUILT_IN;

    #[test]
    fn yes_and_no_are_first_tried_as_the_prompt_asks() {
        let wrong = [
            ("Again? (y/n): ", "y", "n"),
            ("Care for seconds? Type yes or no: ", "yes", "no"),
            ("Another round? [Y/N] ", "Y", "N"),
            ("[Y]es or [N]o? ", "Y", "N"),
            ("Play again? 1 for yes, 0 for no: ", "1", "0"),
            ("Play again? (1 = yes, 2 = no) ", "1", "2"),
            ("Play again? Yes = 1, No = 2: ", "1", "2"),
            ("Type y to hide the prize again, or n to quit: ", "y", "n"),
            ("Press Enter to play again or q to quit ", "", "q"),
            ("Type 'more' to play again, anything else to stop: ", "more", "no"),
            ("1) Play again\n2) Quit\nChoose: ", "1", "2"),
            ("Play again? (yes/no)\nYour answer: ", "yes", "no"),
            ("Do you want to quit? (y/n) ", "n", "y"),
            ("Would you like to play again? ", "yes", "no"),
            ("Сыграем ещё? (да/нет) ", "да", "нет"),
            ("[A]nother tale or [S]leep? ", "A", "S"),
            ("1) Onwards\n2) Retire\nChoice: ", "1", "2"),
            ("Enter yes to play again or no to quit: ", "yes", "no"),
            ("Enter Y to play again, N to exit: ", "Y", "N"),
            ("Enter 1 to play again or 2 to stop ", "1", "2"),
            ("Play again? Enter yes or no: ", "yes", "no"),
            ("Hit <Enter> for another game, x to leave ", "", "x"),
            ("Press 1 to play again: ", "1", "no"),
            ("Another go? Type q to quit: ", "yes", "q"),
        ]
        .into_iter()
        .map(|(shown, yes, no)| (shown, [yes, no], YesOrNo::of(shown, &BUILT_IN)))
        .filter(|(_, wanted, got)| *wanted != [&got.yes[0], &got.no[0]]);
        assert_eq!(wrong.collect::<Vec<_>>(), []);
    }

    #[test]
    fn a_choice_has_its_key_on_either_side() {
        for shown in [
            "a. Rock\nb. Paper\n> ",
            "Rock-a\nPaper-b\n: ",
            "Rock(a) or Paper(b)? ",
            "Type a for rock, b for paper: ",
        ] {
            let keys: Vec<_> = offers(shown).into_iter().map(|offer| offer.key).collect();
            assert_eq!(keys, ["a", "b"], "{shown}");
        }
    }
}
