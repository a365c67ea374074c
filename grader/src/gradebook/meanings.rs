//! What people said that a wording means, and the verdicts that follow from it.
//!
//! A meaning is said once for the whole class. It is applied whenever a result is read, so it
//! reaches late work and outlasts a regrade without any program being run for it.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::ledger::{CLASS, Entry, Step, Subject, Word, heads, is_disputed, standing_row};
use super::shard::stamp;
use super::{Doubt, Gradebook};
use crate::types::{Meaning, Outcome, Verdict, Wording};

/// A wording, with everyone who uses it.
pub struct Usage {
    pub program: String,
    pub text: String,
    pub situations: Vec<String>,
    pub uses: Vec<Use>,
    /// Who read it, and the situation that they chose, if any.
    pub reading: Option<(String, Option<String>)>,
    pub conflict: Option<Doubt>,
    /// Changes with the situations, and with what has been said.
    pub stamp: String,
}

/// One line of one student that turns on a wording.
pub struct Use {
    pub student: String,
    pub line: String,
    pub expected: String,
    /// It is the line's first wording, and so the one in its dialogue.
    pub is_first: bool,
}

/// A person's answer to what a wording means.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Answer {
    Situation(String),
    /// It means none of the situations.
    Other,
    Withdraw,
}

impl Gradebook {
    /// Every wording that a line turns on, the most used first.
    pub fn usages(&self) -> Result<Vec<Usage>> {
        self.read(|| {
            let mut usages = BTreeMap::<Subject, (Wording, Vec<Use>)>::new();
            for student in self.rows(WITH_WORDINGS, [], |row| row.get::<_, String>(0))? {
                let mut lines = BTreeSet::new();
                for (line, wording) in self.dossier(&student)?.wordings {
                    let is_first = lines.insert(line.clone());
                    let entry = usages.entry(Subject::of(&wording));
                    let (all, uses) = entry.or_insert_with(|| (wording.clone(), Vec::new()));
                    for situation in wording.situations {
                        if !all.situations.contains(&situation) {
                            all.situations.push(situation);
                        }
                    }
                    uses.push(Use {
                        student: student.clone(),
                        line,
                        expected: wording.expected,
                        is_first,
                    });
                }
            }
            let usages = usages.into_values().map(|(wording, uses)| self.usage(wording, uses));
            let mut usages = usages.collect::<Result<Vec<_>>>()?;
            usages.sort_by_key(|usage| std::cmp::Reverse(usage.students().len()));
            Ok(usages)
        })
    }

    fn usage(&self, wording: Wording, uses: Vec<Use>) -> Result<Usage> {
        let rows = self.rows_on(CLASS, &Subject::of(&wording))?;
        let entry = standing_row(&rows).and_then(|row| row.entry.as_ref());
        let readings: Option<Vec<_>> =
            uses.iter().map(|it| reading(entry?, &it.expected, &wording.situations)).collect();
        let said: Vec<_> = heads(&rows).iter().map(|row| &row.entry).collect();
        Ok(Usage {
            reading: readings.and_then(|mut readings| readings.pop()),
            conflict: Doubt::conflict(CLASS, &rows),
            stamp: stamp(&(&wording.situations, said)),
            program: wording.program,
            text: wording.text,
            situations: wording.situations,
            uses,
        })
    }

    /// Gives a wording its meaning, unless its [`Usage::stamp`] is no longer the one `shown`.
    /// Returns whether that changed anything.
    pub fn answer(
        &mut self,
        person: &str,
        (program, text): (&str, &str),
        answer: Answer,
        shown: &str,
    ) -> Result<bool> {
        self.write(|book| {
            let mut usages = book.usages()?.into_iter();
            let usage = usages.find(|usage| usage.program == program && usage.text == text);
            let Usage { program, text, situations: among, .. } =
                usage.filter(|usage| usage.stamp == shown).context(
                    "nothing was saved: these words were read or regraded meanwhile; look again",
                )?;
            let word = match answer {
                Answer::Situation(situation) => {
                    ensure!(among.contains(&situation), "{situation:?} is not one of {among:?}");
                    Some(Word::Means { situation: Some(situation), among })
                }
                Answer::Other => Some(Word::Means { situation: None, among }),
                Answer::Withdraw => None,
            };
            book.say(&Step::new(person)?, CLASS, Subject::Wording { program, text }, word)
        })
    }

    /// Every meaning that stands, whether or not anyone still uses the words.
    pub fn meanings(&self) -> Result<Vec<Meaning>> {
        let meanings = self.subjects(CLASS)?.into_iter().filter_map(|(subject, rows)| {
            let Subject::Wording { program, text } = subject else { return None };
            let Word::Means { situation, .. } = standing_row(&rows)?.word()?.clone() else {
                return None;
            };
            Some(Meaning { program, text, situation, is_disputed: is_disputed(&rows) })
        });
        Ok(meanings.collect())
    }

    /// Settles a verdict that waits for its wordings, as far as they have been read.
    pub(super) fn apply_meanings(&self, verdict: &mut Verdict) -> Result<()> {
        let mut notes = Vec::new();
        for wording in &verdict.wordings {
            let Wording { text, expected, situations, .. } = wording;
            let rows = self.rows_on(CLASS, &Subject::of(wording))?;
            let entry = standing_row(&rows).and_then(|row| row.entry.as_ref());
            let Some((by, situation)) = entry.and_then(|it| reading(it, expected, situations))
            else {
                continue;
            };
            let said = format!("As {by} read them, the program's words \"{text}\"");
            let reason = match situation {
                Some(situation) if situation == *expected => {
                    notes.push(format!("{said} mean \"{situation}\" as expected."));
                    continue;
                }
                Some(it) => format!("{said} mean \"{it}\" where \"{expected}\" was expected."),
                None => format!("{said} mean something else where \"{expected}\" was expected."),
            };
            verdict.outcome = Outcome::failed(reason);
            verdict.wordings.clear();
            return Ok(());
        }
        if !notes.is_empty() && notes.len() == verdict.wordings.len() {
            verdict.outcome = Outcome::Pass;
            verdict.wordings.clear();
            for note in notes {
                if !verdict.notes.contains(&note) {
                    verdict.notes.push(note);
                }
            }
        }
        Ok(())
    }

    /// Notes that a meaning may have put anyone's feedback out of date.
    pub(super) fn touch_users(&self) -> Result<()> {
        let sql =
            format!("UPDATE student SET revision = revision + 1 WHERE id IN ({WITH_WORDINGS})");
        self.execute(&sql, []).map(drop)
    }
}

/// Spares reading the results that have no wording. It may name a few students too many.
const WITH_WORDINGS: &str =
    r#"SELECT DISTINCT student FROM result WHERE instr(grading, '"wordings":') ORDER BY student"#;

/// Who read the words, and as what. That says nothing about a situation that they were not offered,
/// as when the rubric is reworded, nor about another question that has the same words for an answer.
fn reading(
    Entry { word, by }: &Entry,
    expected: &String,
    situations: &[String],
) -> Option<(String, Option<String>)> {
    match word {
        Word::Means { situation, among }
            if among.contains(expected) && situation.iter().all(|it| situations.contains(it)) =>
        {
            Some((by.clone(), situation.clone()))
        }
        _ => None,
    }
}

impl Usage {
    pub fn students(&self) -> Vec<&str> {
        let mut students: Vec<&str> = self.uses.iter().map(|it| it.student.as_str()).collect();
        students.dedup();
        students
    }
}
