//! Tells from its words what kind of question a program is asking, and what it takes for an answer.

use crate::judge::reading;
use crate::text::pattern;

const YES_WORDS: &str = "yes|yeah|yep|yup|yea|y|oui|o|si|s|sim|ja|j|da|tak|evet|true|sure|ok";
const NO_WORDS: &str = "no|nope|nah|n|non|nao|nein|nee|nej|net|nie|hayir|false";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Question {
    /// "Press Enter".
    Pause,
    Name,
    /// A difficulty or a level.
    Level,
    YesOrNo,
    /// Presumably one that the handout asks.
    Other,
}

/// What to type for yes and for no. The first of each is what the prompt itself offers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Answers {
    pub yes: Vec<String>,
    pub no: Vec<String>,
}

impl Question {
    /// The kind of question that `shown` ends with.
    pub fn of(shown: &str) -> Self {
        let prompt = reading::fold(prompt(shown));
        let sentence = last_sentence(&prompt);
        let pause = pattern!(
            r"\b(press|hit|tap|push|puls|presion|aprieta|appu|druck|premi)[a-z]* ([a-z]+ ){0,2}[\[(<'\x22]*(enter|return|key|intro|entree|eingabe|invio|tecla|touche|taste)|\benter[\])>'\x22]* (to|para|pour|um|when) "
        );
        let wants_text = pattern!(r"\b(and|then) (press|hit)|\b(or|type) ");
        let name = pattern!(
            r"\b(your|player|enter|first|user)\b.*name\b|name (for|of|please)\b|^[^a-z]*(nick|user)?name[^a-z]*$|call you\b|\bwho('s| is| are| am) |\b(nombre|nom|prenom|nome|llamas|appelles)\b|heißt"
        );
        let opens_yes_or_no = pattern!(
            r"^[^a-z]*([a-z]+, )?(do (you|u)|would (you|u)|are (you|u)|will you|shall we|should (i|we)|want|wanna|ready|care (to|for)|up for|fancy|need|(play|go) again|another (game|round)|one more (game|round)|rematch)\b"
        );
        let asks_for_value =
            pattern!(r"\b(what|which|how|enter|pick|choose|type|guess)\b|\bletter\b");
        let asks_again = is_about_another_game(sentence);
        if offered(shown).is_some() {
            Self::YesOrNo
        } else if pause.is_match(&prompt) && !wants_text.is_match(&prompt) {
            Self::Pause
        } else if name.is_match(sentence) {
            Self::Name
        } else if pattern!(r"\b(difficulty|dificultad|difficulte|easy\b.*\bhard)\b|(choose|pick|select|which|what)\b.*\blevel\b").is_match(sentence) || has_level_menu(shown) {
            Self::Level
        } else if opens_yes_or_no.is_match(sentence) && (asks_again || !asks_for_value.is_match(sentence)) {
            Self::YesOrNo
        } else {
            Self::Other
        }
    }
}

/// The line that holds the question. A bare `>` has it on the line before.
pub fn prompt(shown: &str) -> &str {
    let mut lines = shown.lines().rev().map(str::trim).filter(|line| !line.is_empty());
    lines
        .clone()
        .take(2)
        .find(|line| line.contains(char::is_alphanumeric))
        .or(lines.next())
        .unwrap_or_default()
}

fn last_sentence(prompt: &str) -> &str {
    let sentences = reading::sentences(prompt).into_iter();
    sentences.rev().find(|sentence| sentence.contains(char::is_alphabetic)).unwrap_or_default()
}

/// The last few lines, where a menu would stand.
fn tail(shown: &str) -> String {
    let lines: Vec<&str> = shown.lines().filter(|line| !line.trim().is_empty()).collect();
    lines[lines.len().saturating_sub(6)..].join("\n")
}

fn has_level_menu(shown: &str) -> bool {
    let menu =
        pattern!(r"(?m)^[^a-z]*([a-z][).\]] *)?easy\b(.*\n){1,3}[^a-z]*([a-z][).\]] *)?hard\b");
    menu.is_match(&reading::fold(&tail(shown)))
}

pub fn is_about_another_game(prompt: &str) -> bool {
    let again = pattern!(
        r"(play|go|start|try)[a-z]* (again|over)|(another|new|one more) (game|round|go)|re(play|match|start|jou)|otra (vez|partida)|nochmal"
    );
    again.is_match(&reading::fold(prompt))
}

/// Whether yes means carrying on with what is under way.
pub fn is_about_going_on(prompt: &str) -> bool {
    let on =
        pattern!(r"\b(ready|continue|keep (going|guessing)|guess again|another (guess|letter))\b");
    on.is_match(&reading::fold(prompt))
}

/// The yes that stands by what was just typed, if that is what the question is after.
pub fn confirmation(shown: &str) -> Option<String> {
    let confirms = pattern!(r"\b((are )?(you|u) sure|confirm|final answer|lock (it )?in|really)\b");
    let yes = || offered(shown).map_or("yes".to_owned(), |(yes, _)| yes);
    confirms.is_match(&reading::fold(prompt(shown))).then(yes)
}

/// Whether yes means leaving, or some other thing that the handout's dialogue does not do.
pub fn is_about_leaving(prompt: &str) -> bool {
    let leave = pattern!(
        r"(to|wanna) (quit|exit|stop|leave|give up)[^,(]*\?|^[^a-z]*(quit|exit|stop|give up)\b|\b(hint|clue)\b|are you (done|finished)"
    );
    leave.is_match(&reading::fold(prompt))
}

/// The answers to try on a question of yes or no: those it offers, or else the usual ones.
pub fn answers(shown: &str) -> Answers {
    let spellings = |word: &str| {
        let mut all = vec![word.to_owned(), word.to_lowercase(), word.to_uppercase()];
        all.dedup();
        all
    };
    let usual = |words: [&str; 5]| words.map(String::from).to_vec();
    match offered(shown) {
        Some((yes, no)) if is_about_leaving(prompt(shown)) => {
            Answers { yes: spellings(&no), no: spellings(&yes) }
        }
        Some((yes, no)) => Answers { yes: spellings(&yes), no: spellings(&no) },
        None => {
            let mut yes = usual(["yes", "y", "Yes", "Y", "YES"]);
            let mut no = usual(["no", "n", "No", "N", "NO"]);
            // "Press 1 to play again" and "Type q to quit" name only one of the two.
            match keys(prompt(shown)) {
                (Some(key), _) if !yes.contains(&key) => {
                    no.insert(0, if key == "1" { "0" } else { "no" }.to_owned());
                    yes.insert(0, key);
                }
                (None, Some(key)) if !no.contains(&key) => no = vec![key; yes.len()],
                _ => {}
            }
            // Options in words that we do not know: yes is mostly the first, and no the last.
            if let [first, .., last] = &options(shown)[..] {
                yes.splice(..0, [first.clone(), last.clone()]);
                no.splice(..0, [last.clone(), first.clone()]);
            }
            Answers { yes, no }
        }
    }
}

/// The answers to try on a choice of level: the first that it offers.
pub fn levels(shown: &str) -> Vec<String> {
    let tail = tail(shown);
    let keyed = pattern!(
        r"(?i)\b([0-9a-z])[\])]?( *[-.):=] *| for | )easy|\(([a-z])\)asy|easy \(([0-9a-z])\)"
    );
    let key =
        keyed.captures(&tail).and_then(|found| found.get(1).or(found.get(3)).or(found.get(4)));
    let word = pattern!(r"(?i)\b(easy|facile?)\b").find(&tail);
    let offered = key.into_iter().chain(word).map(|found| found.as_str());
    offered.chain(["1", "easy", "e"]).map(String::from).collect()
}

/// The words for yes and no that the question spells out.
fn offered(shown: &str) -> Option<(String, String)> {
    let prompt = prompt(shown);
    // "Play again? (y/n)" may be printed above a prompt such as "Your answer:".
    let above = shown.trim_end().strip_suffix(prompt).map_or("", reading::last_line);
    let is_bare =
        pattern!(r"(?i)^[^a-z]*((your|enter|enter your) )?(answer|choice|response|option)[^a-z]*$")
            .is_match(prompt);
    pair(prompt)
        .or_else(|| is_bare.then(|| pair(above)).flatten())
        .or_else(|| keyed(&menu(shown).join("\n")))
}

/// What a question offers, whatever it means: "(da/net)", "[A]gain or [S]leep", or a menu.
fn options(shown: &str) -> Vec<String> {
    let prompt = prompt(shown);
    let slashed = pattern!(r"[(\[]([^ /()0-9]+) ?/ ?([^ /()0-9]+)[)\]]").captures(prompt);
    let marked = pattern!(r#"[(\[]([^ ])[)\]]|(?:^| )['"]([^ '"]+)['"]"#).captures_iter(prompt);
    let groups = |found: regex::Captures<'_>| -> Vec<String> {
        found.iter().skip(1).flatten().map(|group| group.as_str().to_owned()).collect()
    };
    let items = menu(shown);
    let keys = items.iter().rev().filter_map(|item| item.matches(char::is_alphanumeric).next());
    let ways = [
        slashed.map(groups).unwrap_or_default(),
        marked.flat_map(groups).collect(),
        keys.map(String::from).collect(),
    ];
    ways.into_iter().find(|options| options.len() > 1).unwrap_or_default()
}

/// "(y/n)", "yes or no", "[Y]es / [N]o".
fn pair(line: &str) -> Option<(String, String)> {
    let initials = pattern!(r"[(\[]([Yy])[)\]](?i:es).*[(\[]([Nn])[)\]][oO]");
    let slashed = pattern!(&format!(
        r#"(?i)\b({YES_WORDS}|sí)\b['"\])]* *(?:/|\||,|or|ou|o|oder) *['"\[(]*\b({NO_WORDS}|não)\b"#
    ));
    let keyed = keyed(line);
    let found = initials.captures(line).or_else(|| slashed.captures(line));
    keyed.or_else(|| found.map(|found| (found[1].to_owned(), found[2].to_owned())))
}

/// "1 for yes, 2 for no", "type y to go on or q to quit", "Enter to play again, q to stop".
fn keyed(text: &str) -> Option<(String, String)> {
    let other = pattern!(r"(?i)\bany(?:thing)? (?:else|other|key)");
    match keys(text) {
        (Some(yes), Some(no)) if yes != no => Some((yes, no)),
        (Some(yes), None) if other.is_match(text) => Some((yes, "no".to_owned())),
        (None, Some(no)) if other.is_match(text) && !no.is_empty() => Some(("yes".to_owned(), no)),
        _ => None,
    }
}

/// The key that the text names for yes, and the one for no.
fn keys(text: &str) -> (Option<String>, Option<String>) {
    // In "Enter y to play", Enter is no key.
    const KEY: &str = concat!(
        r#"(?:(?:['"]([^ '"]+)['"]|\b([0-9a-z]|yes|no)\b)[\])>]?"#,
        r"(?: *[-.):=>]+ *| (?:for|to|if|para|pour|if you want to) | )",
        r"|\b(enter|return)[\])>]? *(?:key )?(?:to |for |= *))\(?"
    );
    let yes = pattern!(&format!(
        r"(?i){KEY}(?:yes|oui|s[ií]\b|play|again|another|continue|go\b|start|keep|new|replay|restart|try|(?:[a-z]+ ){{1,4}}again)"
    ));
    let no = pattern!(&format!(r"(?i){KEY}(?:no\b|non\b|quit|exit|stop|end\b|leave|finish)"));
    let key_of = |pattern: &regex::Regex| {
        let keys =
            pattern.captures_iter(text).filter_map(|found| found.iter().skip(1).flatten().next());
        // "I quit" and "a new game" are prose.
        let key =
            keys.map(|key| key.as_str()).filter(|key| !matches!(*key, "I" | "a" | "s")).last()?;
        let is_enter = matches!(key.to_lowercase().as_str(), "enter" | "return");
        Some(if is_enter { String::new() } else { key.to_owned() })
    };
    (key_of(yes), key_of(no))
}

/// A menu of lines such as "1) Play again" and "2) Quit", just above the prompt, last first.
fn menu(shown: &str) -> Vec<String> {
    let tail = tail(shown);
    let item = pattern!(r"^[^0-9A-Za-z]*[0-9A-Za-z] *[-.):=\]] *[^ ]");
    let lines = tail.lines().rev().filter(|line| line.contains(char::is_alphanumeric));
    let mut lines = lines.peekable();
    lines.next_if(|prompt| !item.is_match(prompt));
    lines.take_while(|line| item.is_match(line)).map(String::from).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_question_is_told_by_its_words() {
        for (shown, kind) in [
            ("Press ENTER to begin...", Question::Pause),
            ("Pulsa Enter para salir", Question::Pause),
            ("Type a letter and press Enter: ", Question::Other),
            ("Hi! What's your name? ", Question::Name),
            ("Name for player 2: ", Question::Name),
            ("Name a letter: ", Question::Other),
            ("Choose a difficulty (easy/hard): ", Question::Level),
            ("1. Easy\n2. Hard\nYour pick: ", Question::Level),
            ("Are you ready?\n> ", Question::YesOrNo),
            ("Ready? Enter your guess: ", Question::Other),
            ("Which letter would you like to try?\n", Question::Other),
            ("Too low, try again: ", Question::Other),
            ("Guess a number (1-10) or q to quit: ", Question::Other),
            ("Rejouer ? (o/n) ", Question::YesOrNo),
        ] {
            assert_eq!(Question::of(shown), kind, "{shown}");
        }
    }

    #[test]
    fn yes_and_no_are_typed_as_the_prompt_asks() {
        for (shown, yes, no) in [
            ("Again? (y/n): ", "y", "n"),
            ("Care for seconds? Type yes or no: ", "yes", "no"),
            ("Another round? [Y/N] ", "Y", "N"),
            ("[Y]es or [N]o? ", "Y", "N"),
            ("Play again? 1 for yes, 0 for no: ", "1", "0"),
            ("Play again? (1 = yes, 2 = no) ", "1", "2"),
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
            ("Press 1 to play again: ", "1", "0"),
            ("Another go? Type q to quit: ", "yes", "q"),
        ] {
            let answers = answers(shown);
            assert_eq!((answers.yes[0].as_str(), answers.no[0].as_str()), (yes, no), "{shown}");
        }
    }
}
