//! The file that stands for the program's screen.
//!
//! Unlike a pipe, a file takes each `print` without waking the grader, and never fills.

use std::fs::File;
use std::io::{self, Read, Seek};

use crate::run::platform;

pub struct Screen {
    file: File,
}

impl Screen {
    /// Also gives the end that programs write to.
    pub fn new() -> io::Result<(Self, File)> {
        let (file, theirs) = platform::shared_log()?;
        Ok((Self { file }, theirs))
    }

    /// Adds what has been shown since the last reading, until `shown` holds `most` bytes. Says
    /// whether there is more than that.
    pub fn read(&mut self, shown: &mut Vec<u8>, most: u64) -> io::Result<bool> {
        let length = self.file.metadata()?.len();
        let wanted = length.min(most).saturating_sub(shown.len() as u64);
        shown.reserve(wanted as usize);
        (&self.file).take(wanted).read_to_end(shown)?;
        Ok(length > most)
    }

    pub fn clear(&mut self) -> io::Result<()> {
        self.file.set_len(0)?;
        self.file.rewind()
    }
}
