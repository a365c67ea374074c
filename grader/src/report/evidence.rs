//! Evidence made ready to show: the same on the terminal, the feedback page and the review page.

use serde::Serialize;

use super::advice::advice;
use super::picture::PicturesView;
use super::screen::FEW_TURNS;
use crate::text::{literal, one_line, plain};
use crate::types::{Dialogue, Ending, Evidence, Excerpt, Turn};

/// All its text is [`plain`].
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum EvidenceView {
    Run(Run),
    Source(Source),
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Run {
    pub command: String,
    /// What was run at Python's prompt.
    pub statements: Vec<String>,
    pub setting: Option<String>,
    pub turns: Vec<Turn>,
    /// The turns that a brief report must keep.
    #[serde(skip)]
    pub telling: Vec<usize>,
    pub expected: Option<String>,
    pub diff: Option<String>,
    /// A sentence, unless the program simply ended.
    pub ending: Option<String>,
    /// Whether it crashed, hit a limit or lacked a module.
    pub broke: bool,
    /// Whether its source could not even be read or compiled.
    pub refused: bool,
    pub lacks_function: bool,
    /// Where it crashed, innermost last.
    pub frames: Vec<Source>,
    /// The lines of the error's message after the first, such as a compiler's.
    pub details: Option<String>,
    pub advice: Option<&'static str>,
    pub hidden: bool,
    pub pictures: Option<Box<PicturesView>>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Source {
    pub file: String,
    pub line: usize,
    pub code: String,
    pub remark: String,
}

/// Enough to see how the program got there, and no page of a runaway recursion.
const FRAMES: usize = 3;

impl EvidenceView {
    pub fn new(evidence: &Evidence) -> Self {
        match evidence {
            Evidence::Run(dialogue) => Self::Run(Run::new(dialogue)),
            Evidence::Source(Excerpt { file, line, code, remark }) => {
                Self::Source(Source::new(file, *line, code, remark))
            }
        }
    }
}

impl Run {
    fn new(dialogue: &Dialogue) -> Self {
        let ending = &dialogue.ending;
        let (mut frames, message) = match ending {
            Ending::Crashed(crash) => (crash.frames.clone(), crash.message.as_str()),
            _ => (Vec::new(), ""),
        };
        frames.dedup();
        let innermost = &frames[frames.len().saturating_sub(FRAMES)..];
        let turn = |turn: &Turn| Turn {
            shown: plain(&as_on_screen(&turn.shown)),
            typed: turn.typed.as_deref().map(plain),
        };
        Self {
            command: one_line(&dialogue.command),
            statements: dialogue.statements.iter().map(|line| one_line(line)).collect(),
            setting: dialogue.setting.as_deref().map(plain),
            turns: dialogue.turns.iter().map(turn).collect(),
            telling: dialogue.telling.clone(),
            expected: dialogue.expected.as_deref().filter(|_| !ending.is_refusal()).map(plain),
            diff: dialogue.diff.as_deref().map(plain),
            ending: sentence(dialogue).as_deref().map(one_line),
            broke: matches!(ending, Ending::Crashed(_) | Ending::Limit(_))
                || ending.needs_a_person(),
            refused: ending.is_refusal(),
            lacks_function: ending.lacks_a_definition(),
            frames: innermost
                .iter()
                .map(|at| {
                    Source::new(&at.file, at.line, &at.code, at.cell.as_deref().unwrap_or(""))
                })
                .collect(),
            details: message.trim_end().split_once('\n').map(|(_, rest)| plain(rest)),
            advice: advice(ending),
            hidden: dialogue.hidden,
            pictures: dialogue.pictures.as_deref().map(PicturesView::new).map(Box::new),
        }
    }

    /// Whether it takes more than its command and a few answers to bring it about again.
    pub fn is_arranged(&self) -> bool {
        self.setting.is_some() || !self.statements.is_empty() || self.turns.len() > FEW_TURNS
    }

    /// Whether the line's reason already says how the program ended.
    pub fn ending_is_in(&self, reason: Option<&str>) -> bool {
        let ending = self
            .ending
            .as_deref()
            .map(|it| it.trim_start_matches("The program").trim_end_matches('.'));
        ending.zip(reason).is_some_and(|(ending, reason)| reason.contains(ending))
    }
}

impl Source {
    fn new(file: &str, line: usize, code: &str, remark: &str) -> Self {
        Self { file: one_line(file), line, code: plain(code.trim_end()), remark: plain(remark) }
    }
}

fn sentence(dialogue: &Dialogue) -> Option<String> {
    match &dialogue.ending {
        Ending::Exited(0) => None,
        Ending::Returned(value) if literal(value) == "None" => None,
        Ending::Returned(value) if !dialogue.statements.is_empty() => {
            Some(format!("The function returned {}.", literal(value)))
        }
        // That is no fault in itself, and must not read as one.
        Ending::Waiting => Some("The grader stopped it at that question.".to_owned()),
        ending => Some(ending.sentence()),
    }
}

/// Obeys carriage returns and backspaces, with which programs redraw a line, and drops bells.
fn as_on_screen(shown: &str) -> String {
    let redraw = |line: &str| {
        let mut cells: Vec<char> = Vec::new();
        let mut cursor = 0_usize;
        for character in line.chars() {
            match character {
                '\r' => cursor = 0,
                '\u{8}' => cursor = cursor.saturating_sub(1),
                '\u{7}' => {}
                _ => {
                    match cells.get_mut(cursor) {
                        Some(cell) => *cell = character,
                        None => cells.push(character),
                    }
                    cursor += 1;
                }
            }
        }
        String::from_iter(cells)
    };
    shown.split('\n').map(redraw).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_redrawn_line_shows_its_last_state() {
        assert_eq!(as_on_screen("Rolling |\rRolling /\u{8}4\u{7}\r\nDone"), "Rolling 4\nDone");
    }
}
