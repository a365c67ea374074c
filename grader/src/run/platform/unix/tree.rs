//! A process and all that it starts: one session, measured and ended together.
#![allow(unsafe_code)]

use std::io::ErrorKind::ExecutableFileBusy;
use std::os::fd::{BorrowedFd, OwnedFd};
use std::os::unix::process::ExitStatusExt;
use std::path::PathBuf;
use std::process::ExitStatus;
use std::sync::atomic::AtomicI32;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};
use std::{io, mem, thread};

use rustix::fs::Mode;
use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions};

use super::spawn::spawn;
use super::{Host, Keeper, Member, Role, Supervisor, table};
use crate::run::platform::{Launch, OPEN_FILES, SCRATCH_BYTES, scratch};
use crate::types::Limit;

/// As much as macOS allows, and enough for the deep recursion that contest problems expect.
const STACK_BYTES: u64 = 60 << 20;

/// How long another process may take to get out of the way. One stuck in the kernel must not stall the class.
const PATIENCE: Duration = Duration::from_secs(5);

pub struct Tree {
    /// The first process. Also the id of the session and of the process group.
    pub leader: i32,
    /// A child of the leader that serves in its place, or 0.
    deputy: AtomicI32,
    pub supervisor: Option<Supervisor>,
    pub keeper: Arc<Keeper>,
    /// The scratch folder, unless its own file system limits it.
    unbounded: Option<PathBuf>,
    end: OnceLock<End>,
}

/// How the leader ended, and what it used with the children that it waited for.
#[derive(Clone, Copy)]
pub struct End {
    pub status: ExitStatus,
    pub cpu: Duration,
    pub peak_memory: u64,
}

/// What to start, and how.
pub struct Seed<'a> {
    pub launch: &'a Launch,
    pub role: Role,
    pub streams: [OwnedFd; 3],
    pub terminal: Option<BorrowedFd<'a>>,
    /// When the kernel is to kill each process, should the grader fail to.
    pub cpu_seconds: Option<u64>,
}

impl Tree {
    pub fn start(host: &Host, seed: Seed<'_>) -> io::Result<Self> {
        let command = seed.launch.command(&host.scratch);
        let jail = host.jail.as_ref();
        let entry =
            jail.map(|jail| jail.admit(seed.launch, seed.role, seed.terminal)).transpose()?;
        let set_up = || {
            process::setsid()?;
            host.keeper.announce();
            process::umask(Mode::WGRP | Mode::WOTH);
            limit(Resource::Core, 0)?;
            limit(Resource::Fsize, SCRATCH_BYTES)?;
            // Some systems refuse a new size for a stack that is in use.
            let _ = limit(Resource::Stack, STACK_BYTES);
            seed.cpu_seconds.map_or(Ok(()), |seconds| limit(Resource::Cpu, seconds))?;
            entry.as_ref().map_or(Ok(()), |entry| entry.enter())?;
            // Last, since entering the jail opens a file.
            limit(Resource::Nofile, OPEN_FILES)
        };
        let began = Instant::now();
        let leader = loop {
            // SAFETY: `set_up` makes system calls only.
            match unsafe { spawn(&command, &seed.streams, &set_up) } {
                // A file just written is busy for as long as another thread's child has it open.
                Err(error) if error.kind() == ExecutableFileBusy && began.elapsed() < PATIENCE => {
                    entry.iter().for_each(|entry| entry.forget_attempt());
                    thread::sleep(Duration::from_millis(1));
                }
                leader => break leader,
            }
        };
        host.keeper.update(|groups| groups.extend(&leader));
        let mut tree = Self {
            leader: leader?,
            deputy: AtomicI32::new(0),
            supervisor: None,
            keeper: Arc::clone(&host.keeper),
            unbounded: (host.folder() == host.scratch).then(|| host.scratch.clone()),
            end: OnceLock::new(),
        };
        tree.supervisor = entry.map(|entry| entry.supervise(tree.leader)).transpose()?;
        Ok(tree)
    }

    pub fn deputy(&self) -> i32 {
        self.deputy.load(SeqCst)
    }

    pub fn set_deputy(&self, pid: i32) {
        self.deputy.store(pid, SeqCst);
        self.supervisor.iter().for_each(|supervisor| supervisor.set_deputy(pid));
    }

    /// Whether this is the leader or its deputy.
    pub fn is_ours(&self, pid: i32) -> bool {
        pid == self.leader || pid == self.deputy()
    }

    /// Whether it is certain that no student's process has started another.
    pub fn is_single(&self) -> bool {
        self.supervisor.as_ref().is_some_and(Supervisor::saw_no_fork)
    }

    /// The process `first`, with all that it has started.
    pub fn members(&self, first: i32) -> Vec<Member> {
        if self.is_single() {
            return table::member(first).into_iter().collect();
        }
        let mut members = table::members(self.leader);
        members.retain(|member| member.pid == first || !self.is_ours(member.pid));
        members
    }

    /// The limit on space, in memory or on disk, that these processes are past.
    pub fn breach(&self, members: &[Member], memory: u64) -> Option<Limit> {
        if members.iter().map(|member| member.memory).sum::<u64>() > memory {
            return Some(Limit::Memory);
        }
        let room = SCRATCH_BYTES.checked_sub(table::unlinked_bytes(members));
        let fits = |room| self.unbounded.as_ref().is_none_or(|folder| scratch::fits(folder, room));
        (!room.is_some_and(fits)).then_some(Limit::Output)
    }

    /// Kills every process but the leader and its deputy, and waits until they are gone.
    pub fn sweep(&self) {
        let began = Instant::now();
        // One look can miss a process that is forked while the table is being read.
        let mut empty_looks = 0;
        while empty_looks < 2 && began.elapsed() < PATIENCE {
            let mut living = table::members(self.leader);
            living.retain(|member| !self.is_ours(member.pid) && !member.zombie);
            living.iter().for_each(|member| kill(member.pid));
            if living.is_empty() {
                empty_looks += 1;
            } else {
                empty_looks = 0;
                thread::sleep(Duration::from_micros(200));
            }
        }
    }

    pub fn has_exited(&self) -> bool {
        // The leader is left unreaped, so that its number still names this tree.
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        let waited =
            Pid::from_raw(self.leader).map(|pid| process::waitid(WaitId::Pid(pid), options));
        !matches!(waited, Some(Ok(None)))
    }

    /// Kills whatever still runs.
    pub fn end(&self) -> End {
        *self.end.get_or_init(|| {
            kill_group(self.leader);
            self.set_deputy(0);
            if !self.is_single() {
                self.sweep();
            }
            self.keeper.update(|groups| groups.retain(|&group| group != self.leader));
            reap(self.leader)
        })
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        self.end();
    }
}

/// Lowers a limit for good.
fn limit(resource: Resource, value: u64) -> io::Result<()> {
    let value = Some(value.min(process::getrlimit(resource).maximum.unwrap_or(u64::MAX)));
    Ok(process::setrlimit(resource, Rlimit { current: value, maximum: value })?)
}

pub fn kill(pid: i32) {
    let _ = Pid::from_raw(pid).map(|pid| process::kill_process(pid, Signal::KILL));
}

pub fn kill_group(group: i32) {
    let _ = Pid::from_raw(group).map(|group| process::kill_process_group(group, Signal::KILL));
}

fn reap(pid: i32) -> End {
    let mut status = 0;
    // SAFETY: `rusage` is plain numbers, and both calls write only to what they are lent.
    let (usage, own) = unsafe {
        let (mut usage, mut own): (libc::rusage, libc::rusage) = mem::zeroed();
        while libc::wait4(pid, &mut status, 0, &mut usage) < 0
            && io::Error::last_os_error().kind() == io::ErrorKind::Interrupted
        {}
        libc::getrusage(libc::RUSAGE_SELF, &mut own);
        (usage, own)
    };
    let time = |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    let unit = if cfg!(target_os = "macos") { 1 } else { 1024 };
    // A child starts with the grader's own peak, so a lower one says nothing of the program.
    let peak = if usage.ru_maxrss > own.ru_maxrss { usage.ru_maxrss as u64 } else { 0 };
    End {
        status: ExitStatus::from_raw(status),
        cpu: time(usage.ru_utime) + time(usage.ru_stime),
        peak_memory: peak * unit,
    }
}
