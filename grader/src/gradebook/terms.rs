//! The late policy and the partners.
//!
//! They are said in the ledger, so that they merge and have a history. The setup keeps a copy of
//! what stands, since every scorecard needs it.

use anyhow::Result;

use super::Gradebook;
use super::ledger::{CLASS, Entry, Row, Step, Subject, Word, standing_row};
use super::shard::stamp;
use super::store::Json;
use crate::types::{LatePolicy, Terms};

impl Gradebook {
    pub fn terms(&self) -> &Terms {
        &self.setup.terms
    }

    pub fn set_late_policy(&mut self, person: &str, policy: Option<LatePolicy>) -> Result<()> {
        self.set_term(person, Subject::LatePolicy, policy.map(Word::Late))
    }

    pub fn set_partners(&mut self, person: &str, teams: Vec<Vec<String>>) -> Result<()> {
        self.set_term(person, Subject::Partners, partners(teams))
    }

    fn set_term(&mut self, person: &str, subject: Subject, word: Option<Word>) -> Result<()> {
        self.write(|book| {
            book.say(&Step::new(person)?, CLASS, subject, word)?;
            book.refresh_terms()
        })
    }

    /// Copies what stands in the ledger to the setup.
    pub(super) fn refresh_terms(&mut self) -> Result<()> {
        let mut terms = Terms::default();
        for rows in self.subjects(CLASS)?.values() {
            match standing_row(rows).and_then(Row::word) {
                Some(Word::Late(policy)) => terms.late = Some(policy.clone()),
                Some(Word::Partners(teams)) => terms.partners.clone_from(teams),
                _ => {}
            }
        }
        self.setup.terms = terms;
        self.execute("UPDATE setup SET json = ?1", [Json(&self.setup)]).map(drop)
    }

    /// The terms of a gradebook of format 2, which has them only in its setup. Their steps are named
    /// after what they say, so that copies which are upgraded apart still share them.
    pub(super) fn unrecorded_terms(&self) -> Result<Vec<Row>> {
        if self.format != 2 {
            return Ok(Vec::new());
        }
        let Terms { late, partners: teams } = self.terms().clone();
        let late = late.map(|policy| (Subject::LatePolicy, policy.by.clone(), Word::Late(policy)));
        let teams = partners(teams).map(|word| (Subject::Partners, "instructor".to_owned(), word));
        let row = |(subject, by, word): (Subject, String, Word)| {
            let step = Step { name: stamp(&word), ..Step::new(&by)? };
            let (student, entry) = (CLASS.to_owned(), Some(Entry { word, by }));
            Ok(Row { step, student, subject, entry, set_aside: false })
        };
        late.into_iter().chain(teams).map(row).collect()
    }
}

fn partners(teams: Vec<Vec<String>>) -> Option<Word> {
    (!teams.is_empty()).then_some(Word::Partners(teams))
}
