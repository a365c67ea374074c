//! Cuts a class into shards for several machines, and checks that they add up to it again.

use std::fmt;
use std::str::FromStr;

use anyhow::{Result, bail, ensure};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::Gradebook;
use crate::intake::Class;

/// One of `count` parts of a class, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shard {
    index: u32,
    count: u32,
}

/// A shard of one particular class.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Cut {
    pub(super) shard: Shard,
    /// A hash of every id and file in the class.
    class: String,
}

impl Shard {
    /// Goes by the id alone, so that a late batch moves nobody to another shard.
    fn holds(self, id: &str) -> bool {
        hash(id) % u64::from(self.count) + 1 == u64::from(self.index)
    }

    /// Leaves only this shard's students in the class.
    ///
    /// It reads everyone's files first, so that a shard of an older download, which would miss a
    /// resubmission, is found out when the shards are merged.
    pub fn cut(self, class: &mut Class) -> Cut {
        let hashes = class.students.iter().map(|student| {
            let digest = class.read(student).map(|submission| submission.digest());
            hash(&format!("{} {}", student.id, digest.unwrap_or_default()))
        });
        let whole = hashes.fold(0, u64::wrapping_add);
        class.students.retain(|student| self.holds(&student.id));
        Cut { shard: self, class: format!("{whole:016x}") }
    }
}

/// The same on every machine and in every release.
pub(super) fn hash(text: &str) -> u64 {
    Sha256::digest(text).iter().take(8).fold(0, |hash, &byte| hash << 8 | u64::from(byte))
}

/// A short name for a value, which tells whether it has changed.
pub fn stamp(value: &impl Serialize) -> String {
    format!("{:016x}", hash(&serde_json::to_string(value).unwrap_or_default()))
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers = text.split_once('/').map(|(i, n)| (i.trim().parse(), n.trim().parse()));
        match numbers {
            Some((Ok(index), Ok(count))) if (1..=count).contains(&index) => {
                Ok(Self { index, count })
            }
            _ => Err("write I/N with I from 1 to N, such as 2/8"),
        }
    }
}

impl fmt::Display for Shard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.index, self.count)
    }
}

/// Checks that `books` are all the shards of one class, each once, graded alike and to the end.
pub(super) fn check_complete(books: &[Gradebook]) -> Result<()> {
    let mut shards: Vec<(&Cut, &Gradebook)> = Vec::new();
    for book in books {
        let dir = book.dir.display();
        let Some(cut) = &book.setup.cut else {
            bail!("{dir} holds a whole class; merge shards and copies in separate commands");
        };
        if let Some(what) = mismatch(&books[0], book) {
            let first = books[0].dir.display();
            bail!("{first} and {dir} are mismatched shards: {what}; grade them again alike");
        }
        if let Some((_, twin)) = shards.iter().find(|(other, _)| other.shard == cut.shard) {
            let twin = twin.dir.display();
            bail!("shard {} is given twice, as {twin} and {dir}; leave one out", cut.shard);
        }
        ensure!(
            book.is_graded()?,
            "shard {} in {dir} is unfinished; run its `grader grade` again",
            cut.shard
        );
        shards.push((cut, book));
    }
    let count = shards.first().map_or(0, |(cut, _)| cut.shard.count);
    let all = (1..=count).map(|index| Shard { index, count });
    let missing = all.filter(|&shard| shards.iter().all(|(cut, _)| cut.shard != shard));
    let named: Vec<String> = missing.take(10).map(|shard| shard.to_string()).collect();
    ensure!(
        named.is_empty(),
        "only {} of {count} shards are given; missing: {}",
        shards.len(),
        named.join(", ")
    );
    Ok(())
}

fn mismatch(a: &Gradebook, b: &Gradebook) -> Option<String> {
    let (a, b) = (&a.setup, &b.setup);
    let (cut_a, cut_b) = (a.cut.as_ref()?, b.cut.as_ref()?);
    if a.outline.id != b.outline.id {
        Some(format!("one is of {}, the other of {}", a.outline.id, b.outline.id))
    } else if cut_a.shard.count != cut_b.shard.count {
        Some(format!("one is shard {}, the other {}", cut_a.shard, cut_b.shard))
    } else if (&a.rubric, &a.outline) != (&b.rubric, &b.outline) {
        Some("they were graded by different versions of the rubric".into())
    } else if a.engine.split(';').next() != b.engine.split(';').next() {
        // The rest describes the machine, and shards are for several machines.
        Some(format!("one was graded with {}, the other with {}", a.engine, b.engine))
    } else if cut_a.class != cut_b.class {
        Some("they were cut from different sets of submissions".into())
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn the_hash_is_the_start_of_sha_256() {
        assert_eq!(hash("abc"), 0xba78_16bf_8f01_cfea);
    }

    #[test]
    fn a_shard_is_counted_from_one() {
        assert_eq!("8/8".parse(), Ok(Shard { index: 8, count: 8 }));
        for bad in ["0/8", "9/8", "1/0", "3", "-1/2", "1/2/3", ""] {
            assert!(bad.parse::<Shard>().is_err(), "{bad}");
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: prop::test_runner::RngSeed::Fixed(1),
            ..ProptestConfig::default()
        })]

        #[test]
        fn every_id_is_in_exactly_one_shard(id in ".*", count in 1..20u32) {
            let holders = (1..=count).filter(|&index| Shard { index, count }.holds(&id));
            prop_assert_eq!(holders.count(), 1);
        }
    }
}
