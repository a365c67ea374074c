//! Answers the system calls that a filter cannot decide alone: forks, signals, pauses and reads of
//! input.
//!
//! What is allowed rests on the call's own numbers, never on the caller's memory, which another of
//! its threads could change.

use std::fs::File;
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, OwnedFd};
use std::os::unix::fs::FileExt;
use std::path::Path;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicI32, AtomicU64, AtomicUsize};
use std::{io, mem};

use libc::c_long;
use rustix::process::{Pid, PidfdFlags, pidfd_open};

use super::{blocked, calls, checked};
use crate::run::platform::TASKS;
use crate::run::platform::unix::{Blocked, Member, Role, members};

/// Has the kernel switch straight between the caller and us (Linux 6.6).
const SYNC_WAKE_UP: u64 = 1;

/// The error and the flags of a reply that lets a call go on, and of one that only reports success.
const ALLOW: (i32, u32) = (0, libc::SECCOMP_USER_NOTIF_FLAG_CONTINUE as u32);
const IGNORE: (i32, u32) = (0, 0);

/// How much of a run's pauses is skipped. A program that waits for the clock to move would
/// otherwise spin until it ran out of CPU time.
const SKIPPED_MS: u64 = 120_000;
/// What even the shortest pause counts as, since skipping it has a cost.
const SHORTEST_PAUSE_MS: u64 = 20;

pub struct Supervisor {
    listener: OwnedFd,
    exit: OwnedFd,
    leader: i32,
    /// A child of a server that serves in its place, or 0.
    deputy: AtomicI32,
    /// A child of that one whose children borrow its memory, or 0.
    lender: AtomicI32,
    role: Role,
    contain: bool,
    /// A student's process has started another.
    forked: AtomicBool,
    /// No more processes and threads than this are alive. Counting them takes longer.
    tasks_at_most: AtomicUsize,
    tampered: AtomicBool,
    skipped_ms: AtomicU64,
}

impl Supervisor {
    pub fn new(listener: OwnedFd, leader: i32, role: Role, contain: bool) -> io::Result<Self> {
        // SAFETY: the request takes a number.
        unsafe {
            libc::ioctl(listener.as_raw_fd(), libc::SECCOMP_IOCTL_NOTIF_SET_FLAGS, SYNC_WAKE_UP)
        };
        let pid = Pid::from_raw(leader).ok_or(io::ErrorKind::InvalidInput)?;
        let exit = pidfd_open(pid, PidfdFlags::empty())?;
        Ok(Self {
            listener,
            exit,
            leader,
            deputy: AtomicI32::new(0),
            lender: AtomicI32::new(0),
            role,
            contain,
            forked: AtomicBool::new(false),
            tasks_at_most: AtomicUsize::new(1),
            tampered: AtomicBool::new(false),
            skipped_ms: AtomicU64::new(0),
        })
    }

    pub fn contains(&self) -> bool {
        self.contain
    }

    pub fn saw_no_fork(&self) -> bool {
        !self.forked.load(SeqCst)
    }

    /// Whether a server's child has changed the settings of a stream, which may be a shared one.
    pub fn saw_tampering(&self) -> bool {
        self.tampered.load(SeqCst)
    }

    pub fn forget_tampering(&self) {
        self.tampered.store(false, SeqCst);
    }

    pub fn set_deputy(&self, pid: i32) {
        self.deputy.store(pid, SeqCst);
    }

    pub fn set_lender(&self, pid: i32) {
        self.lender.store(pid, SeqCst);
    }

    /// For when only the leader and its deputy are left.
    pub fn forget_forks(&self) {
        self.set_lender(0);
        self.forked.store(false, SeqCst);
        self.tasks_at_most.store(1, SeqCst);
    }

    /// Becomes readable when the leader ends.
    pub fn exit(&self) -> BorrowedFd<'_> {
        self.exit.as_fd()
    }

    /// What these idle processes wait for, unless the system will not say.
    pub fn blocked(&self, members: &[Member], terminal: BorrowedFd<'_>) -> Option<Blocked> {
        blocked::on(members, terminal)
    }

    /// Answers the call that is waiting. Before a read of standard input goes ahead, `reading` is
    /// called, with a test of whether a given terminal is what is being read.
    pub fn answer(
        &self,
        reading: impl FnOnce(&dyn Fn(BorrowedFd<'_>) -> bool) -> io::Result<()>,
    ) -> io::Result<()> {
        // SAFETY: the structure is plain numbers, and the kernel wants it zeroed.
        let mut notice: libc::seccomp_notif = unsafe { mem::zeroed() };
        if !self.request(libc::SECCOMP_IOCTL_NOTIF_RECV, &mut notice)? {
            return Ok(());
        }
        let (caller, call) = (notice.pid.cast_signed(), c_long::from(notice.data.nr));
        let [first, second, third, ..] = notice.data.args;
        let allow_if = |allowed, errno: i32| if allowed { ALLOW } else { (-errno, 0) };
        let (error, flags) = if calls::READS.contains(&call) {
            reading(&|terminal| third > 0 && blocked::is_open_as(terminal, caller, 0))?;
            ALLOW
        } else if calls::SLEEPS.contains(&call) {
            if self.may_skip(&notice).unwrap_or(false) { IGNORE } else { ALLOW }
        } else if calls::SIGNALS.contains(&call) {
            allow_if(self.may_signal(caller, first as i32), libc::EPERM)
        } else if calls::TAMPERING.contains(&call) {
            self.tampered.fetch_or(caller != self.leader, SeqCst);
            ALLOW
        } else if call == libc::SYS_seccomp {
            allow_if(caller == self.lender.load(SeqCst), libc::ENOSYS)
        } else if call == libc::SYS_rt_sigaction {
            let _ = self.make_restarting(&notice, second);
            ALLOW
        } else {
            let is_thread = call == libc::SYS_clone && first & libc::CLONE_THREAD as u64 != 0;
            allow_if(self.may_fork(caller, is_thread), libc::EAGAIN)
        };
        let mut reply = libc::seccomp_notif_resp { id: notice.id, val: 0, error, flags };
        self.request(libc::SECCOMP_IOCTL_NOTIF_SEND, &mut reply).map(drop)
    }

    /// `false` if the caller has been killed or interrupted meanwhile.
    fn request<T>(&self, request: libc::Ioctl, data: &mut T) -> io::Result<bool> {
        // SAFETY: each caller passes the structure that its request takes.
        match checked(unsafe { libc::ioctl(self.listener.as_raw_fd(), request, &raw mut *data) }) {
            Ok(_) => Ok(true),
            Err(error) if matches!(error.raw_os_error(), Some(libc::ENOENT | libc::EINTR)) => {
                Ok(false)
            }
            Err(error) => Err(error),
        }
    }

    /// A signal can interrupt a call that waits for our answer, and no shell expects that of a
    /// fork: one command of a pipeline ends, and the next "cannot fork". So each handler for
    /// `SIGCHLD` is marked, in the caller's `struct sigaction`, as one after which calls restart.
    fn make_restarting(&self, notice: &libc::seccomp_notif, action: u64) -> io::Result<()> {
        let (mut flags, address) = ([0; 4], action.wrapping_add(size_of::<usize>() as u64));
        let memory = self.memory(notice)?;
        memory.read_exact_at(&mut flags, address)?;
        let flags = i32::from_ne_bytes(flags) | libc::SA_RESTART;
        memory.write_all_at(&flags.to_ne_bytes(), address)
    }

    /// Whether this is a pause for effect. Threads and processes may sleep to take turns.
    fn may_skip(&self, notice: &libc::seccomp_notif) -> io::Result<bool> {
        let address = match (c_long::from(notice.data.nr), notice.data.args) {
            (libc::SYS_nanosleep, [address, ..]) => address,
            (_, [_, flags, address, ..]) if flags as i32 & libc::TIMER_ABSTIME == 0 => address,
            _ => return Ok(false),
        };
        if self.skipped_ms.load(SeqCst) >= SKIPPED_MS || self.tasks(2) > 1 {
            return Ok(false);
        }
        let mut time = [[0; 8]; 2];
        self.memory(notice)?.read_exact_at(time.as_flattened_mut(), address)?;
        let [seconds, nanoseconds] = time.map(u64::from_ne_bytes);
        let ms = seconds.saturating_mul(1000).saturating_add(nanoseconds / 1_000_000);
        let ms = ms.clamp(SHORTEST_PAUSE_MS, SKIPPED_MS);
        Ok(self.skipped_ms.fetch_add(ms, SeqCst) + ms < SKIPPED_MS)
    }

    fn memory(&self, notice: &libc::seccomp_notif) -> io::Result<File> {
        let path = format!("/proc/{}/mem", notice.pid);
        let memory = File::options().read(true).write(true).open(path)?;
        // While the call still waits, the number cannot have passed to another process.
        match self.request(libc::SECCOMP_IOCTL_NOTIF_ID_VALID, &mut { notice.id })? {
            true => Ok(memory),
            false => Err(io::ErrorKind::NotFound.into()),
        }
    }

    /// How many processes and threads are alive. Exact only if it is `enough` or more.
    fn tasks(&self, enough: usize) -> usize {
        if self.tasks_at_most.load(SeqCst) >= enough {
            let counted = members(self.leader).iter().map(|member| member.threads).sum();
            self.tasks_at_most.store(counted, SeqCst);
        }
        self.tasks_at_most.load(SeqCst)
    }

    /// The processes that run our code, and no student's.
    fn servers(&self) -> impl Iterator<Item = i32> {
        let all = [self.leader, self.deputy.load(SeqCst), self.lender.load(SeqCst)].into_iter();
        all.filter(|&pid| pid != 0 && self.role == Role::Server)
    }

    /// The kernel's own limit on processes does not bind root, and counts the user's other ones.
    fn may_fork(&self, caller: i32, is_thread: bool) -> bool {
        if self.servers().any(|server| server == caller) {
            return true;
        }
        // A second process on borrowed memory could write to it after it has been put back.
        if self.lender.load(SeqCst) != 0 {
            return false;
        }
        self.forked.fetch_or(!is_thread, SeqCst);
        let tasks = self.tasks(TASKS);
        self.tasks_at_most.store(tasks + 1, SeqCst);
        tasks < TASKS
    }

    fn may_signal(&self, caller: i32, target: i32) -> bool {
        if target <= 0 {
            return self.role == Role::Program && (target == 0 || target == -self.leader);
        }
        let is_server = |thread: i32| {
            self.servers()
                .any(|server| Path::new(&format!("/proc/{server}/task/{thread}")).exists())
        };
        // SAFETY: `getsid` takes any number.
        let session = unsafe { libc::getsid(target) };
        session == self.leader && (!is_server(target) || is_server(caller))
    }
}

impl AsFd for Supervisor {
    /// Readable when a call waits for an answer.
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.listener.as_fd()
    }
}
