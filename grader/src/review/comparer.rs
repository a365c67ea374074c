//! Compares the class when the page first asks, and again only when its work has changed.

use std::sync::{Arc, Mutex, PoisonError};

use anyhow::Result;

use crate::grade::Pool;
use crate::gradebook::Gradebook;
use crate::similar::{Background, Comparison, Profile};
use crate::types::Expected;

/// How many submissions are in memory at once, with whatever else was handed in beside the source.
const BATCH: usize = 32;

pub struct Comparer {
    background: Background,
    expected: Vec<Expected>,
    /// With the gradebook's stamp at the time.
    latest: Mutex<Option<(String, Arc<Comparison>)>>,
}

impl Comparer {
    pub fn new(background: Background, expected: Vec<Expected>) -> Self {
        Self { background, expected, latest: Mutex::default() }
    }

    pub fn compare(&self, book: &Gradebook) -> Result<Arc<Comparison>> {
        let mut latest = self.latest.lock().unwrap_or_else(PoisonError::into_inner);
        let stamp = book.work_stamp()?;
        if let Some((_, comparison)) = latest.take().filter(|(then, _)| *then == stamp) {
            return Ok(Arc::clone(&latest.insert((stamp, comparison)).1));
        }
        let comparison = Comparison::new(self.profiles(book)?, &self.background);
        Ok(Arc::clone(&latest.insert((stamp, comparison.into())).1))
    }

    fn profiles(&self, book: &Gradebook) -> Result<Vec<Profile>> {
        let (pool, mut profiles) = (Pool::new(None)?, Vec::new());
        for ids in book.students()?.chunks(BATCH) {
            let batch = ids.iter().map(|id| book.submission(id)).collect::<Result<Vec<_>>>()?;
            profiles.extend(pool.map(&batch, |one| Ok(Profile::new(one, &self.expected)))?);
        }
        for profile in &mut profiles {
            profile.team = book.terms().team(&profile.id, &book.origin(&profile.id)?);
            profile.add_faults(&book.scorecard(&profile.id)?);
        }
        Ok(profiles)
    }
}
