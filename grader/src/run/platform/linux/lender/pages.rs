//! Finds the pages of a stopped process that have been written to, and what they held before. A twin,
//! which was forked from it and never runs, tells both.

use std::fs::{self, File};
use std::io;
use std::ops::Range;
use std::os::unix::fs::FileExt;

use itertools::Itertools;

pub const PAGE: u64 = 4096;

/// With more that can be written to, looking through them would take longer than a fork.
pub const MOST_PAGES: u64 = (64 << 20) / PAGE;

/// In an entry of `/proc/PID/pagemap`: no other process has this page, or it has been swapped out.
/// The twin has every page that has not been written to, so any that has bears one of these marks.
const MARKS: u64 = 1 << 56 | 1 << 62;

pub struct Pages {
    regions: Vec<Region>,
    marks: File,
    twin: File,
    sizes: File,
    size: Vec<u8>,
}

struct Region {
    start: u64,
    /// For each of its pages, whether it has ever been marked.
    known: Vec<bool>,
}

impl Pages {
    pub fn new(writable: Vec<Range<u64>>, pid: i32, twin: i32) -> io::Result<Self> {
        let region = |Range { start, end }| Region {
            start,
            known: vec![false; ((end - start) / PAGE) as usize],
        };
        let open = |pid, name| File::open(format!("/proc/{pid}/{name}"));
        let sizes = open(pid, "statm")?;
        Ok(Self {
            regions: writable.into_iter().map(region).collect(),
            marks: open(pid, "pagemap")?,
            twin: open(twin, "mem")?,
            size: size(&sizes)?,
            sizes,
        })
    }

    /// The addresses of those that were first written to since the last look. Fails if the process
    /// has more memory than it had, since a stack grows with no call to stop it at.
    pub fn newly_written(&mut self) -> io::Result<Vec<u64>> {
        if size(&self.sizes)? != self.size {
            return Err(io::ErrorKind::OutOfMemory.into());
        }
        let mut written = Vec::new();
        for Region { start, known } in &mut self.regions {
            let mut entries = vec![[0; 8]; known.len()];
            self.marks.read_exact_at(entries.as_flattened_mut(), *start / PAGE * 8)?;
            let addresses = (*start..).step_by(PAGE as usize);
            for ((is_known, entry), address) in known.iter_mut().zip(entries).zip(addresses) {
                if !*is_known && u64::from_ne_bytes(entry) & MARKS != 0 {
                    *is_known = true;
                    written.push(address);
                }
            }
        }
        Ok(written)
    }

    /// What these pages held, in a row.
    pub fn originals(&self, addresses: &[u64]) -> io::Result<Vec<u8>> {
        let mut originals = vec![0; addresses.len() * PAGE as usize];
        for (page, &address) in originals.chunks_mut(PAGE as usize).zip(addresses) {
            self.twin.read_exact_at(page, address)?;
        }
        Ok(originals)
    }
}

/// The addresses that are private and writable, unless they are too many.
pub fn writable(pid: i32) -> io::Result<Vec<Range<u64>>> {
    let range = |line: &str| {
        let (range, rest) = line.split_once(' ')?;
        let (start, end) = range.split_once('-')?;
        let [start, end] = [start, end].map(|address| u64::from_str_radix(address, 16).ok());
        matches!(rest.as_bytes(), [_, b'w', _, b'p', ..]).then_some(start?..end?)
    };
    let join = |one: Range<u64>, next: Range<u64>| {
        if one.end == next.start { Ok(one.start..next.end) } else { Err((one, next)) }
    };
    let maps = fs::read_to_string(format!("/proc/{pid}/maps"))?;
    let ranges = maps.lines().filter_map(range).coalesce(join).collect_vec();
    let bytes: u64 = ranges.iter().map(|range| range.end - range.start).sum();
    if bytes <= MOST_PAGES * PAGE { Ok(ranges) } else { Err(io::ErrorKind::OutOfMemory.into()) }
}

/// The first figure of `/proc/PID/statm`.
fn size(sizes: &File) -> io::Result<Vec<u8>> {
    let mut figures = [0; 24];
    let length = sizes.read_at(&mut figures, 0)?;
    Ok(figures[..length].iter().copied().take_while(u8::is_ascii_digit).collect())
}
