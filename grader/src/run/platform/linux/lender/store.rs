//! Memory of the lender's that no borrower can write to, and from which it puts its pages back.
//!
//! The lender does the copying, since the kernel takes five times as long to write to another process.

use std::fs::File;
use std::io;
use std::os::unix::fs::FileExt;

use libc::{MAP_ANONYMOUS, MAP_PRIVATE, PROT_EXEC, PROT_READ, SYS_getpid, SYS_mmap};

use super::pages::{MOST_PAGES, PAGE};
use super::tracee::{Call, Tracee};

/// Copies `rdx` pages, which lie in a row from `rsi`, each to the next address of the list at `r8`.
/// It uses no stack and reads only the store, so nothing that a borrower wrote can lead it astray.
#[rustfmt::skip]
const COPY: [u8; 21] = [
    0x49, 0x8b, 0x38,             // next: mov rdi, [r8]
    0x49, 0x83, 0xc0, 0x08,       //       add r8, 8
    0xb9, 0x00, 0x10, 0x00, 0x00, //       mov ecx, 4096
    0xf3, 0xa4,                   //       rep movsb
    0x48, 0xff, 0xca,             //       dec rdx
    0x75, 0xed,                   //       jnz next
    0x0f, 0x05,                   //       syscall
];

/// Where each part lies. [`COPY`] comes first.
const FILTER: u64 = 64;
const ADDRESSES: u64 = PAGE;
const ORIGINALS: u64 = ADDRESSES + 8 * MOST_PAGES;
const SIZE: u64 = ORIGINALS + PAGE * MOST_PAGES;

pub struct Store {
    start: u64,
    /// How many pages it keeps.
    count: u64,
    /// Through this, a tracer may write even to what is read-only.
    memory: File,
}

impl Store {
    /// `place` is any call that the lender has made.
    pub fn new(lender: &mut Tracee, place: &Call) -> io::Result<Self> {
        let (rights, kind) = ((PROT_READ | PROT_EXEC) as u64, (MAP_PRIVATE | MAP_ANONYMOUS) as u64);
        let start = lender.make(&place.with(SYS_mmap, &[0, SIZE, rights, kind, u64::MAX]))?;
        let memory = File::options().write(true).open(format!("/proc/{}/mem", lender.pid))?;
        memory.write_all_at(&COPY, start)?;
        Ok(Self { start, count: 0, memory })
    }

    /// Gives the address at which it has put a filter.
    pub fn keep_filter(&self, laid_out_at: impl FnOnce(u64) -> Vec<u8>) -> io::Result<u64> {
        let address = self.start + FILTER;
        self.memory.write_all_at(&laid_out_at(address), address).map(|()| address)
    }

    /// Adds the pages that belong at these addresses.
    pub fn keep(&mut self, addresses: &[u64], originals: &[u8]) -> io::Result<()> {
        let list: Vec<u8> = addresses.iter().flat_map(|address| address.to_ne_bytes()).collect();
        self.memory.write_all_at(&list, self.start + ADDRESSES + 8 * self.count)?;
        self.memory.write_all_at(originals, self.start + ORIGINALS + PAGE * self.count)?;
        self.count += addresses.len() as u64;
        Ok(())
    }

    /// Has the lender put back every page that is kept here.
    pub fn restore(&self, lender: &mut Tracee, place: &Call) -> io::Result<()> {
        // Every run writes to some page, so a kernel that tells of none cannot be relied on.
        if self.count == 0 {
            return Err(io::ErrorKind::Unsupported.into());
        }
        let args = [0, self.start + ORIGINALS, self.count, 0, self.start + ADDRESSES];
        lender.run_from(self.start, &place.with(SYS_getpid, &args)).map(drop)
    }
}
