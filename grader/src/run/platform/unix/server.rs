//! A long-lived process that forks a child for each run, and the thread that watches over them.

use std::io::{self, PipeReader, PipeWriter, Write};
use std::os::fd::OwnedFd;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags};
use rustix::process::{Pid, getsid};

use super::tree::{self, Seed, Tree};
use super::{Host, Role, Supervisor, TICK, poll};
use crate::run::platform::Launch;
use crate::types::{Ending, Limit};

/// Room for the server's own memory, which each child shares.
const SHARED_MB: u64 = 64;

/// Dropping it ends the server and all that it started.
pub struct Server {
    shared: Arc<Shared>,
    stop: PipeWriter,
    watcher: Option<JoinHandle<()>>,
}

struct Shared {
    tree: Tree,
    run: Mutex<Option<Run>>,
}

struct Run {
    pid: i32,
    began: Instant,
    memory: u64,
    breach: Option<Limit>,
}

/// The server's child for one run. Dropping it kills the child and all that it started.
pub struct Forked {
    shared: Arc<Shared>,
    pid: i32,
}

impl Server {
    pub(super) fn start(host: &Host, launch: &Launch, streams: [OwnedFd; 3]) -> io::Result<Self> {
        let seed = Seed { launch, role: Role::Server, streams, terminal: None, cpu_seconds: None };
        let shared = Arc::new(Shared { tree: Tree::start(host, seed)?, run: Mutex::default() });
        let (stopped, stop) = io::pipe()?;
        let watched = Arc::clone(&shared);
        let watcher = thread::Builder::new().spawn(move || {
            if watched.watch(&stopped).is_err() {
                tree::kill_group(watched.tree.leader);
            }
        })?;
        Ok(Self { shared, stop, watcher: Some(watcher) })
    }

    /// Whether a child may have changed how the streams that it shares with the server behave.
    pub fn is_tainted(&self) -> bool {
        self.shared.tree.supervisor.as_ref().is_some_and(Supervisor::saw_tampering)
    }

    /// Takes charge of the child that the server says it has forked.
    pub fn forked(&self, pid: u32, memory_mb: u64) -> io::Result<Forked> {
        let (shared, pid) = (Arc::clone(&self.shared), pid.cast_signed());
        let memory = memory_mb.saturating_add(SHARED_MB).saturating_mul(1 << 20);
        *shared.run() = Some(Run { pid, began: Instant::now(), memory, breach: None });
        if shared.children_have_groups() && shared.owns(pid) {
            shared.tree.keeper.update(|groups| groups.push(pid));
        }
        Ok(Forked { shared, pid })
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.stop.write(&[0]);
        let _ = self.watcher.take().map(JoinHandle::join);
        *self.shared.run() = None;
        self.shared.tree.end();
    }
}

impl Forked {
    /// How a child ended, by the status that its parent was given.
    pub fn ending(status: i64) -> Ending {
        let status = ExitStatus::from_raw(status as i32);
        match status.signal() {
            Some(libc::SIGXCPU | libc::SIGPROF) => Ending::Limit(Limit::Cpu),
            Some(signal) => super::program::fault(signal).into(),
            None => Ending::Exited(status.code().unwrap_or_default()),
        }
    }

    /// From now until it is dropped, it forks the children in the server's place, and is protected
    /// from them as the server is. It must have run none of a student's code.
    pub fn make_parent(&self) {
        let mut run = self.shared.run();
        *run = None;
        self.shared.tree.set_deputy(self.pid);
        self.shared.sweep();
        self.shared.tree.supervisor.iter().for_each(Supervisor::forget_tampering);
    }

    /// Until the result is dropped, it and its new children run on the calling thread's core.
    pub fn keep_near(&self) -> impl Sized + use<> {
        #[cfg(target_os = "linux")]
        return self
            .shared
            .owns(self.pid)
            .then(|| crate::run::platform::linux::Core::share_with(self.pid));
        #[cfg(not(target_os = "linux"))]
        None::<()>
    }

    /// The CPU time that it and all that it started have used, to about 10 ms.
    pub fn cpu(&self) -> Duration {
        self.shared.tree.members(self.pid).iter().map(|member| member.cpu).sum()
    }

    /// The limit for which it was killed, if it was.
    pub fn breach(&self) -> Option<Limit> {
        self.shared.run().as_ref()?.breach
    }
}

#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
impl Forked {
    /// Until it is dropped, it alone may fork, and it is protected as the server is. Gives its id.
    pub fn make_lender(&self) -> i32 {
        self.shared.tree.supervisor.iter().for_each(|supervisor| supervisor.set_lender(self.pid));
        self.pid
    }
}

impl Drop for Forked {
    fn drop(&mut self) {
        let mut run = self.shared.run();
        let is_parent = self.shared.tree.deputy() == self.pid;
        if is_parent {
            self.shared.tree.set_deputy(0);
        }
        if is_parent || run.take_if(|run| run.pid == self.pid).is_some() {
            self.shared.end_run(self.pid);
        }
        if self.shared.children_have_groups() {
            self.shared.tree.keeper.update(|groups| groups.retain(|&group| group != self.pid));
        }
    }
}

impl Shared {
    fn run(&self) -> MutexGuard<'_, Option<Run>> {
        self.run.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn children_have_groups(&self) -> bool {
        !self.tree.supervisor.as_ref().is_some_and(Supervisor::contains)
    }

    /// A number that has been reaped, or was never a child's, must not be signalled.
    fn owns(&self, pid: i32) -> bool {
        let session = Pid::from_raw(pid.max(0)).and_then(|pid| getsid(Some(pid)).ok());
        pid != self.tree.leader && session.is_some_and(|id| id.as_raw_pid() == self.tree.leader)
    }

    /// Called with the lock on `run`, which keeps the watcher from allowing a fork meanwhile.
    fn end_run(&self, pid: i32) {
        if self.owns(pid) && !self.tree.is_ours(pid) {
            tree::kill(pid);
        }
        self.sweep();
    }

    fn sweep(&self) {
        if !self.tree.is_single() {
            self.tree.sweep();
        }
        self.tree.supervisor.iter().for_each(Supervisor::forget_forks);
    }

    fn watch(&self, stopped: &PipeReader) -> io::Result<()> {
        let mut supervisor = self.tree.supervisor.as_ref();
        let mut measured = Instant::now();
        loop {
            let mut watched = vec![PollFd::new(stopped, PollFlags::IN)];
            watched.extend(supervisor.map(|supervisor| PollFd::new(supervisor, PollFlags::IN)));
            poll(&mut watched, TICK)?;
            if !watched[0].revents().is_empty() {
                return Ok(());
            }
            let mut run = self.run();
            match (supervisor, watched.get(1).map(PollFd::revents)) {
                (Some(supervisor), Some(events)) if events.contains(PollFlags::IN) => {
                    supervisor.answer(|_| Ok(()))?;
                }
                (_, Some(events)) if !events.is_empty() => supervisor = None,
                _ => {}
            }
            if let Some(run) = run.as_mut().filter(|run| run.began.max(measured).elapsed() >= TICK)
            {
                self.measure(run);
                measured = Instant::now();
            }
        }
    }

    fn measure(&self, run: &mut Run) {
        if run.breach.is_none() {
            run.breach = self.tree.breach(&self.tree.members(run.pid), run.memory);
            if run.breach.is_some() {
                self.end_run(run.pid);
            }
        }
    }
}
