//! How much of one submission is read.
//!
//! Source, programs and everything else each have an allowance of their own, so that a folder of
//! photographs never crowds out the work beside it.

use std::io::Read;

use anyhow::{Result, ensure};

use super::kind::Kind;
use super::names;

/// Enough to know a file by its signature.
const HEAD: u64 = 1024;

pub struct Allowance {
    source: Share,
    /// Executables, which debug information makes large, and archives.
    bulky: Share,
    /// Notebooks, which their saved pictures make large. Only their cells are kept.
    notebooks: Share,
    other: Share,
}

impl Default for Allowance {
    fn default() -> Self {
        Self {
            source: Share::new("source files", 2_000, 16, 32),
            bulky: Share::new("executables and archives", 100, 128, 512),
            notebooks: Share::new("notebooks", 200, 128, 256),
            other: Share::new("other files", 1_000, 16, 32),
        }
    }
}

impl Allowance {
    /// Reads a file of the stated size, or says which limit it is past.
    pub fn read(&mut self, path: &str, size: u64, content: &mut dyn Read) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        content.take(HEAD).read_to_end(&mut bytes)?;
        let share = match Kind::by_content(&bytes) {
            Some(Kind::Executable | Kind::Zip | Kind::Tarball) if names::may_be_bulky(path) => {
                &mut self.bulky
            }
            _ if names::is_notebook(path) => &mut self.notebooks,
            _ if names::language(path).is_some() => &mut self.source,
            _ => &mut self.other,
        };
        share.spend(size)?;
        // A zip bomb may lie about its size.
        let rest = (size + 1).saturating_sub(bytes.len() as u64);
        bytes.reserve_exact(usize::try_from(rest)?);
        content.take(rest).read_to_end(&mut bytes)?;
        ensure!(bytes.len() as u64 <= size, "it holds more than its stated size");
        Ok(bytes)
    }

    /// Counts source that was taken out of another file.
    pub fn spend_on_source(&mut self, text: &str) -> Result<()> {
        self.source.spend(text.len() as u64)
    }
}

struct Share {
    what: &'static str,
    most_files: usize,
    megabytes_each: u64,
    megabytes_in_all: u64,
    files: usize,
    bytes: u64,
}

impl Share {
    fn new(
        what: &'static str,
        most_files: usize,
        megabytes_each: u64,
        megabytes_in_all: u64,
    ) -> Self {
        Self { what, most_files, megabytes_each, megabytes_in_all, files: 0, bytes: 0 }
    }

    fn spend(&mut self, size: u64) -> Result<()> {
        let Self { what, most_files, megabytes_each, megabytes_in_all, .. } = *self;
        ensure!(size <= megabytes_each << 20, "past the limit of {megabytes_each} MB for one file");
        ensure!(self.files < most_files, "past the limit of {most_files} {what}");
        ensure!(
            self.bytes + size <= megabytes_in_all << 20,
            "past the limit of {megabytes_in_all} MB for all {what}"
        );
        self.files += 1;
        self.bytes += size;
        Ok(())
    }
}
