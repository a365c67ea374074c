//! A fork that copies no memory beforehand, and puts it back afterwards.
//!
//! Most of the cost of a short run is the pages that the kernel copies for it. So a process of ours,
//! the lender, is stopped for good in the middle of a fork. We repeat that call for each run, but have
//! the child borrow the lender's memory. All else about a borrower is its own, as after any fork.
//!
//! A borrower can change what the memory holds and nothing more, since a filter stops it at any call
//! that would map, unmap or protect some. Once it is dead, every page that it wrote is written back.

mod pages;
mod tracee;

use std::io;
use std::time::Duration;

use libc::{CLONE_PTRACE, CLONE_VM, CSIGNAL, SYS_clone, SYS_seccomp, SYS_wait4};

use self::pages::Pages;
use self::tracee::{Call, Tracee};
use super::calls;
use crate::run::platform::unix::member;
use crate::run::platform::{Forked, Server};

/// How far below the top of the lender's stack its filter is put, to be installed from there.
const SPARE_STACK: u64 = 4096;

/// Dropping it ends all of its processes. Only the thread that made it can lend.
pub struct Lender {
    borrower: Option<Tracee>,
    /// The last borrower, until what it did has been undone.
    debtor: Option<i32>,
    pages: Pages,
    /// A real fork, which keeps the memory as it was.
    twin: Option<Tracee>,
    parent: Tracee,
    fork: Call,
    process: Forked,
}

impl Lender {
    /// A borrower that is not contained has other ways to change memory.
    pub fn suits(server: &Server) -> bool {
        server.is_contained()
    }

    /// Makes a lender of a child that has run none of a student's code, and that `order` tells to fork.
    pub fn new(process: Forked, order: impl FnOnce() -> io::Result<()>) -> io::Result<Self> {
        let mut parent = Tracee::seize(process.make_lender())?;
        order()?;
        let mut fork = parent.run_until(SYS_clone)?;
        let writable = pages::writable(parent.pid)?;
        // Its children are born stopped, and send it no signal as they end.
        fork.args[0] = fork.args[0] & !(CSIGNAL as u64) | CLONE_PTRACE as u64;
        let twin = Tracee::born(parent.make(&fork)? as i32);
        fork.args[0] |= CLONE_VM as u64;
        let pages = Pages::new(writable, parent.pid, twin.pid)?;
        let (borrower, debtor, twin) = (None, None, Some(twin));
        let mut lender = Self { borrower, debtor, pages, twin, parent, fork, process };
        lender.install_filter()?;
        Ok(lender)
    }

    /// Starts a borrower, which carries on from the lender's fork. After a failure, none can be.
    pub fn lend(&mut self) -> io::Result<()> {
        self.undo()?;
        self.pages.check_size()?;
        let pid = self.parent.make(&self.fork)? as i32;
        self.debtor = Some(pid);
        self.borrower.insert(Tracee::born(pid)).start()
    }

    /// False once the borrower has ended, or has been stopped by the filter or by any other signal.
    pub fn is_in_use(&self) -> bool {
        self.borrower.as_ref().is_some_and(Tracee::is_running)
    }

    /// The CPU time that the borrower has used, to about 10 ms.
    pub fn cpu(&self) -> Duration {
        self.borrower.iter().filter_map(|it| member(it.pid)).map(|it| it.cpu).sum()
    }

    /// Kills the borrower, and waits until it is dead.
    pub fn recall(&mut self) {
        self.borrower = None;
    }

    /// Until the result is dropped, new borrowers run on the calling thread's core.
    pub fn keep_near(&self) -> impl Sized + use<> {
        self.process.keep_near()
    }

    fn install_filter(&mut self) -> io::Result<()> {
        let address = self.fork.stack() - SPARE_STACK;
        let filter = calls::borrowing(self.fork.args[0] as i32).assemble(0).laid_out_at(address);
        pages::write(self.parent.pid, [(address, &filter[..])])?;
        // Without the flag, the kernel would slow runs with a mitigation meant for browsers.
        let flags = libc::SECCOMP_FILTER_FLAG_SPEC_ALLOW;
        let args = [libc::SECCOMP_SET_MODE_FILTER.into(), flags, address];
        self.parent.make(&self.fork.with(SYS_seccomp, &args)).map(drop)
    }

    /// The lender must make no call before this, since the kernel acts on some of its memory then.
    fn undo(&mut self) -> io::Result<()> {
        self.recall();
        let Some(pid) = self.debtor else { return Ok(()) };
        self.pages.restore()?;
        self.debtor = None;
        self.reap(pid)
    }

    fn reap(&mut self, pid: i32) -> io::Result<()> {
        let args = [pid as u64, 0, libc::__WALL as u64];
        self.parent.make(&self.fork.with(SYS_wait4, &args)).map(drop)
    }
}

impl Drop for Lender {
    /// In a container with no init, children that outlived it would stay as zombies.
    fn drop(&mut self) {
        if let (Ok(()), Some(twin)) = (self.undo(), self.twin.take().map(|it| it.pid)) {
            let _ = self.reap(twin);
        }
    }
}
