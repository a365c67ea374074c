//! A fork that copies no memory beforehand, and puts it back afterwards.
//!
//! Most of the cost of a short run is the pages that the kernel copies for it. So a process of ours,
//! the lender, is stopped for good in the middle of a fork. We repeat that call for each run, but have
//! the child borrow the lender's memory. All else about a borrower is its own, as after any fork.
//!
//! A borrower can change what the memory holds and nothing more, since a filter stops it at any call
//! that would map, unmap or protect some. Once it is dead, every page that it wrote is written back.

mod pages;
mod store;
mod tracee;

use std::io;
use std::time::Duration;

use libc::{CLONE_PTRACE, CLONE_VM, CSIGNAL, SYS_prctl, SYS_seccomp, SYS_wait4};

use self::pages::Pages;
use self::store::Store;
use self::tracee::{Call, Tracee};
use super::calls;
use crate::run::platform::unix::member;
use crate::run::platform::{Forked, Sandbox};

/// Dropping it ends all of its processes. Only the thread that made it can lend.
pub struct Lender {
    /// The last one, until what it did has been undone.
    borrower: Option<Tracee>,
    pages: Pages,
    store: Store,
    /// A real fork, which keeps the memory as it was.
    twin: Tracee,
    parent: Tracee,
    fork: Call,
    process: Forked,
}

impl Lender {
    /// A borrower that is not contained has other ways to change memory.
    pub fn suits(sandbox: &Sandbox) -> bool {
        sandbox.host.guards().landlock.is_some()
    }

    /// Makes a lender of a child that has run none of a student's code, and that `order` tells to fork.
    pub fn new(process: Forked, order: impl FnOnce() -> io::Result<()>) -> io::Result<Self> {
        let mut parent = Tracee::seize(process.make_lender())?;
        order()?;
        let mut fork = parent.run_until_clone()?;
        let writable = pages::writable(parent.pid)?;
        parent.end_sequences(&fork)?;
        // The kernel would otherwise join pages into huge ones, which are written to with no fault.
        parent.make(&fork.with(SYS_prctl, &[libc::PR_SET_THP_DISABLE as u64, 1]))?;
        let store = Store::new(&mut parent, &fork)?;
        // Its children are born stopped, and send it no signal as they end.
        fork.args[0] = fork.args[0] & !(CSIGNAL as u64) | CLONE_PTRACE as u64;
        let mut twin = Tracee::born(parent.make(&fork)? as i32);
        fork.args[0] |= CLONE_VM as u64;
        let pages = Pages::new(writable, parent.pid, twin.pid)
            .inspect_err(|_| drop(reap(&mut parent, &fork, &mut twin)))?;
        let mut lender = Self { borrower: None, pages, store, twin, parent, fork, process };
        lender.install_filter()?;
        Ok(lender)
    }

    /// Starts a borrower, which carries on from the lender's fork. After a failure, none can be.
    pub fn lend(&mut self) -> io::Result<()> {
        self.undo()?;
        let pid = self.parent.make(&self.fork)? as i32;
        self.borrower.insert(Tracee::born(pid)).start()
    }

    /// False once the borrower has ended, or has been stopped by the filter or by any other signal.
    pub fn is_in_use(&self) -> bool {
        self.borrower.as_ref().is_some_and(Tracee::is_running)
    }

    /// Whether it has been killed for a limit, such as that on the scratch folder.
    pub fn has_breached(&self) -> bool {
        self.process.breach().is_some()
    }

    /// The CPU time that the borrower has used, to about 10 ms.
    pub fn cpu(&self) -> Duration {
        self.borrower.iter().filter_map(|it| member(it.pid)).map(|it| it.cpu).sum()
    }

    /// Kills the borrower, and waits until it is dead.
    pub fn recall(&mut self) {
        self.borrower.iter_mut().for_each(Tracee::kill);
    }

    /// Until the result is dropped, new borrowers run on the calling thread's core.
    pub fn keep_near(&self) -> impl Sized + use<> {
        self.process.keep_near()
    }

    fn install_filter(&mut self) -> io::Result<()> {
        let filter = calls::borrowing(self.fork.args[0] as i32).assemble(0);
        let address = self.store.keep_filter(|address| filter.laid_out_at(address))?;
        // Without the flag, the kernel would slow runs with a mitigation meant for browsers.
        let flags = libc::SECCOMP_FILTER_FLAG_SPEC_ALLOW;
        let args = [libc::SECCOMP_SET_MODE_FILTER.into(), flags, address];
        self.parent.make(&self.fork.with(SYS_seccomp, &args)).map(drop)
    }

    fn undo(&mut self) -> io::Result<()> {
        let Some(borrower) = &mut self.borrower else { return Ok(()) };
        reap(&mut self.parent, &self.fork, borrower)?;
        // The first write to any page is a fault, since the twin shares the page until then.
        if borrower.may_have_faulted() {
            let written = self.pages.newly_written()?;
            self.store.keep(&written, &self.pages.originals(&written)?)?;
        }
        self.store.restore(&mut self.parent, &self.fork)?;
        self.borrower = None;
        Ok(())
    }
}

impl Drop for Lender {
    /// In a container with no init, children that outlived it would stay as zombies.
    fn drop(&mut self) {
        for child in self.borrower.iter_mut().chain([&mut self.twin]) {
            let _ = reap(&mut self.parent, &self.fork, child);
        }
    }
}

fn reap(parent: &mut Tracee, place: &Call, child: &mut Tracee) -> io::Result<()> {
    child.kill();
    parent.make(&place.with(SYS_wait4, &[child.pid as u64, 0, libc::__WALL as u64])).map(drop)
}
