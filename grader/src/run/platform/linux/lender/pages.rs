//! Puts back the memory of a stopped process, from a twin that was forked from it and never runs.

use std::fs::{self, File};
use std::io;
use std::ops::Range;
use std::os::unix::fs::FileExt;

use itertools::Itertools;
use libc::iovec;

use crate::run::platform::linux::checked;

const PAGE: u64 = 4096;

/// More pages than an ordinary program's runs write to.
const USUAL_PAGES: usize = 1024;

/// With more that can be written to, looking through it would take longer than a fork.
const MOST_BYTES: u64 = 64 << 20;

/// In an entry of `/proc/PID/pagemap`: no other process has this page, or it has been swapped out.
/// The twin has every page that has not been written to, so any that has bears one of these marks.
const MARKS: u64 = 1 << 56 | 1 << 62;

pub struct Pages {
    pid: i32,
    regions: Vec<Region>,
    /// What each page held that was ever marked. The kernel may later merge one with its like.
    originals: Vec<[u8; PAGE as usize]>,
    marks: File,
    twin: File,
    sizes: File,
    size: Vec<u8>,
}

struct Region {
    start: u64,
    /// For each of its pages, the place among the originals.
    places: Vec<Option<usize>>,
}

impl Pages {
    pub fn new(writable: Vec<Range<u64>>, pid: i32, twin: i32) -> io::Result<Self> {
        let region = |Range { start, end }| Region {
            start,
            places: vec![None; ((end - start) / PAGE) as usize],
        };
        let open = |pid, name| File::open(format!("/proc/{pid}/{name}"));
        let sizes = open(pid, "statm")?;
        Ok(Self {
            pid,
            regions: writable.into_iter().map(region).collect(),
            originals: Vec::with_capacity(USUAL_PAGES),
            marks: open(pid, "pagemap")?,
            twin: open(twin, "mem")?,
            size: size(&sizes)?,
            sizes,
        })
    }

    pub fn restore(&mut self) -> io::Result<()> {
        let mut written = Vec::with_capacity(self.originals.len());
        for Region { start, places } in &mut self.regions {
            let mut entries = vec![[0; 8]; places.len()];
            self.marks.read_exact_at(entries.as_flattened_mut(), *start / PAGE * 8)?;
            let addresses = (*start..).step_by(PAGE as usize);
            for ((place, entry), address) in places.iter_mut().zip(entries).zip(addresses) {
                if place.is_none() && u64::from_ne_bytes(entry) & MARKS != 0 {
                    let mut page = [0; PAGE as usize];
                    self.twin.read_exact_at(&mut page, address)?;
                    *place = Some(self.originals.len());
                    self.originals.push(page);
                }
                written.extend(place.map(|place| (address, place)));
            }
        }
        // Every run writes to some page, so a kernel that marks none cannot be relied on.
        if written.is_empty() {
            return Err(io::ErrorKind::Unsupported.into());
        }
        write(
            self.pid,
            written.into_iter().map(|(address, place)| (address, &self.originals[place][..])),
        )
    }

    /// Fails if the process has more memory than it had. A stack grows with no call to stop it at.
    pub fn check_size(&self) -> io::Result<()> {
        let is_same = size(&self.sizes)? == self.size;
        if is_same { Ok(()) } else { Err(io::ErrorKind::OutOfMemory.into()) }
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
    if bytes <= MOST_BYTES { Ok(ranges) } else { Err(io::ErrorKind::OutOfMemory.into()) }
}

/// The first figure of `/proc/PID/statm`.
fn size(sizes: &File) -> io::Result<Vec<u8>> {
    let mut figures = [0; 24];
    let length = sizes.read_at(&mut figures, 0)?;
    Ok(figures[..length].iter().copied().take_while(u8::is_ascii_digit).collect())
}

/// Writes each piece at its address.
pub fn write<'a>(pid: i32, pieces: impl IntoIterator<Item = (u64, &'a [u8])>) -> io::Result<()> {
    let piece = |address: u64, length| iovec { iov_base: address as _, iov_len: length };
    // The kernel looks up each of the places apart, so neighbours are given as one.
    let join = |one: iovec, next: iovec| match one.iov_base.addr() + one.iov_len {
        end if end == next.iov_base.addr() => {
            Ok(iovec { iov_len: one.iov_len + next.iov_len, ..one })
        }
        _ => Err((one, next)),
    };
    for chunk in pieces.into_iter().collect_vec().chunks(libc::UIO_MAXIOV as usize) {
        let ours =
            chunk.iter().map(|(_, bytes)| piece(bytes.as_ptr() as u64, bytes.len())).collect_vec();
        let theirs = chunk.iter().map(|(address, bytes)| piece(*address, bytes.len()));
        let theirs = theirs.coalesce(join).collect_vec();
        // SAFETY: the kernel only reads the two lists and our pieces, which outlive the call.
        let written = unsafe {
            libc::process_vm_writev(
                pid,
                ours.as_ptr(),
                ours.len() as _,
                theirs.as_ptr(),
                theirs.len() as _,
                0,
            )
        };
        if checked(written as i64)? as usize != ours.iter().map(|it| it.iov_len).sum::<usize>() {
            return Err(io::ErrorKind::WriteZero.into());
        }
    }
    Ok(())
}
