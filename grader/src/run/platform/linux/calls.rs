//! Which system calls a program may make.
//!
//! A call that is not listed fails as on a kernel that lacks it. That shuts out tracing, other
//! processes' memory, System V IPC, keyrings, io_uring, mounts, and whatever Linux adds next.

use libc::*;

use super::bpf::Action::{Allow, Ask, Ignore, Refuse, Stop};
use super::bpf::{Action, Rule, Rules};
use crate::run::platform::unix::Role;

/// Calls that concern only the caller, or files that Landlock has let it open.
#[rustfmt::skip]
const HARMLESS: &[c_long] = &[
    // Files.
    SYS_read, SYS_readv, SYS_pread64, SYS_preadv, SYS_preadv2, SYS_write, SYS_writev, SYS_pwrite64,
    SYS_pwritev, SYS_pwritev2, SYS_lseek, SYS_close, SYS_close_range, SYS_dup, SYS_dup3, SYS_pipe2,
    SYS_openat, SYS_fstat, SYS_newfstatat, SYS_statx, SYS_statfs, SYS_fstatfs, SYS_faccessat,
    SYS_faccessat2, SYS_readlinkat, SYS_getdents64, SYS_getcwd, SYS_chdir, SYS_fchdir, SYS_mkdirat,
    SYS_mknodat, SYS_unlinkat, SYS_renameat2, SYS_linkat, SYS_symlinkat, SYS_ftruncate, SYS_flock,
    SYS_umask, SYS_memfd_create,
    // Waiting, and the sockets that `socketpair` gives.
    SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, SYS_eventfd2,
    SYS_futex, SYS_sendto, SYS_recvfrom, SYS_sendmsg, SYS_recvmsg, SYS_shutdown, SYS_getsockname,
    SYS_getpeername, SYS_getsockopt, SYS_setsockopt,
    // Time.
    SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_nanosleep, SYS_clock_nanosleep,
    SYS_times, SYS_getitimer, SYS_setitimer, SYS_timer_create, SYS_timer_settime, SYS_timer_gettime,
    SYS_timer_getoverrun, SYS_timer_delete, SYS_timerfd_create, SYS_timerfd_settime,
    SYS_timerfd_gettime,
    // Its own signals.
    SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigpending, SYS_rt_sigsuspend,
    SYS_rt_sigtimedwait, SYS_sigaltstack, SYS_signalfd4, SYS_restart_syscall,
    // Its own process. With no capability, changing identity can gain it nothing.
    SYS_execve, SYS_execveat, SYS_exit, SYS_exit_group, SYS_wait4, SYS_waitid, SYS_getpid,
    SYS_getppid, SYS_gettid, SYS_getpgid, SYS_getsid, SYS_getuid, SYS_geteuid, SYS_getgid,
    SYS_getegid, SYS_getresuid, SYS_getresgid, SYS_getgroups, SYS_setuid, SYS_setgid,
    SYS_setresuid, SYS_setresgid, SYS_capget, SYS_set_tid_address, SYS_set_robust_list, SYS_rseq,
    SYS_getrusage, SYS_getpriority, SYS_sched_yield, SYS_sched_getaffinity, SYS_sched_getparam,
    SYS_sched_getscheduler, SYS_sched_get_priority_min, SYS_sched_get_priority_max, SYS_getcpu,
    SYS_uname, SYS_sysinfo, SYS_getrandom,
];

/// Those that concern how its memory is laid out. They are harmless too, unless it is borrowed.
#[rustfmt::skip]
const MEMORY: &[c_long] = &[
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_mincore,
    SYS_membarrier,
    #[cfg(target_arch = "x86_64")]
    SYS_arch_prctl,
];

/// Calls that ordinary programs make and can do without.
#[rustfmt::skip]
const IGNORED: &[c_long] = &[
    // Landlock does not cover these, and a filter cannot see which file they name.
    SYS_fchmod, SYS_fchmodat, SYS_fchown, SYS_fchownat, SYS_utimensat,
    // A tree stays one process group, so that one signal ends it.
    SYS_setsid, SYS_setpgid,
    // These would slow other runs.
    SYS_setpriority, SYS_sched_setaffinity, SYS_fsync, SYS_fdatasync,
];

pub const SIGNALS: &[c_long] = &[SYS_kill, SYS_tkill, SYS_tgkill];
pub const SLEEPS: &[c_long] = &[SYS_nanosleep, SYS_clock_nanosleep];
pub const TAMPERING: &[c_long] = &[SYS_setsockopt, SYS_shutdown, SYS_fcntl, SYS_ioctl];
pub const READS: &[c_long] = &[SYS_read, SYS_readv];

/// The calls that x86-64 has and newer processors do without.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
pub mod older {
    use libc::*;

    pub const HARMLESS: &[c_long] = &[
        SYS_open, SYS_creat, SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_getdents, SYS_mkdir,
        SYS_rmdir, SYS_mknod, SYS_unlink, SYS_rename, SYS_renameat, SYS_link, SYS_symlink, SYS_dup2,
        SYS_pipe, SYS_poll, SYS_select, SYS_epoll_create, SYS_epoll_wait, SYS_eventfd, SYS_time,
        SYS_alarm, SYS_pause, SYS_getpgrp, SYS_getrlimit, SYS_setrlimit,
    ];
    pub const IGNORED: &[c_long] =
        &[SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat];
    pub const FORKS: &[c_long] = &[SYS_fork, SYS_vfork];
    pub const OPENS: &[c_long] = &[SYS_open];
    pub const POLLS: &[c_long] = &[SYS_poll, SYS_select];
    pub const EPOLLS: &[c_long] = &[SYS_epoll_wait];
}

#[cfg(not(target_arch = "x86_64"))]
pub mod older {
    use libc::c_long;

    /// `renameat`, `getrlimit` and `setrlimit`, which the `libc` crate does not name everywhere.
    pub const HARMLESS: &[c_long] = &[38, 163, 164];
    pub const IGNORED: &[c_long] = &[];
    pub const FORKS: &[c_long] = &[];
    pub const OPENS: &[c_long] = &[];
    pub const POLLS: &[c_long] = &[];
    pub const EPOLLS: &[c_long] = &[];
}

/// Forbids nothing, and only tells the supervisor of forks, pauses and waits for input.
pub fn watched(role: Role) -> Rules {
    let mut rules = Rules { by_call: Default::default(), otherwise: Allow };
    rules.always(&[SYS_clone, SYS_clone3], Ask);
    rules.watch(role);
    rules
}

pub fn contained(role: Role, landlock: Option<u32>) -> Rules {
    let mut rules = Rules { by_call: Default::default(), otherwise: Refuse(ENOSYS) };
    rules.always(&[HARMLESS, MEMORY, older::HARMLESS].concat(), Allow);
    rules.always(&[IGNORED, older::IGNORED].concat(), Ignore);
    rules.always(SIGNALS, Ask);
    rules.always(&[SYS_socket], Refuse(EACCES));
    rules.always(&[SYS_fallocate], Refuse(EOPNOTSUPP));
    let attributes = [SYS_getxattr, SYS_lgetxattr, SYS_fgetxattr];
    rules.always(&attributes, Refuse(EOPNOTSUPP));
    rules.always(&[SYS_listxattr, SYS_llistxattr, SYS_flistxattr], Refuse(EOPNOTSUPP));
    rules.watch(role);

    let namespaces = CLONE_NEWNS | CLONE_NEWCGROUP | CLONE_NEWUTS | CLONE_NEWIPC | CLONE_NEWUSER;
    let escapes = namespaces | CLONE_NEWPID | CLONE_NEWNET | CLONE_PARENT;
    rules.when(SYS_clone, (0, escapes), &[0], Ask, Refuse(EPERM));
    rules.when(SYS_prlimit64, (0, !0), &[0], Allow, Refuse(EPERM));
    // A datagram socket can send to any address without connecting.
    rules.when(SYS_socketpair, (1, 0xf), &[SOCK_STREAM, SOCK_SEQPACKET], Allow, Refuse(EACCES));

    const F_SETOWN_EX: c_int = 15;
    let reaches_others = [F_SETOWN, F_SETOWN_EX, F_SETLEASE, F_NOTIFY, F_SETPIPE_SZ];
    rules.when(SYS_fcntl, (1, !0), &reaches_others, Refuse(EPERM), Allow);
    let own = [PR_SET_NAME, PR_GET_NAME, PR_SET_PDEATHSIG, PR_CAPBSET_READ, PR_SET_THP_DISABLE];
    rules.when(SYS_prctl, (0, !0), &own, Allow, Refuse(EINVAL));
    #[rustfmt::skip]
    let terminal = [
        TCGETS, TCSETS, TCSETSW, TCSETSF, TCGETS2, TCSETS2, TCSETSW2, TCSETSF2, TCFLSH, TCSBRK,
        TIOCGWINSZ, TIOCGPGRP, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX,
    ];
    rules.when(
        SYS_ioctl,
        (1, !0),
        &terminal.map(|request| request as c_int),
        Allow,
        Refuse(ENOTTY),
    );

    // These outlast a run when used on a stream that it shares with its server.
    if role == Role::Server {
        rules.always(&[SYS_setsockopt, SYS_shutdown], Ask);
        rules.except(SYS_fcntl, F_SETFL as u32, Ask);
        rules.except(SYS_ioctl, FIONBIO as u32, Ask);
        // Only a lender may.
        rules.always(&[SYS_seccomp], Ask);
    }

    // Before its third version, Landlock lets a program empty a file that it may not write to.
    if landlock >= Some(3) {
        rules.always(&[SYS_truncate], Allow);
    } else {
        let opens = older::OPENS.iter().map(|&call| (call, 1)).chain([(SYS_openat, 2)]);
        for (call, flags) in opens {
            let unwritten = [O_TRUNC | O_RDONLY, O_TRUNC | 3];
            rules.when(call, (flags, O_TRUNC | 3), &unwritten, Refuse(EACCES), Allow);
        }
    }
    rules
}

/// What a lender adds to [`contained`], for its borrowers. `own` are the flags with which it forks.
pub fn borrowing(own: c_int) -> Rules {
    let mut rules = Rules { by_call: Default::default(), otherwise: Allow };
    rules.always(&[MEMORY, older::FORKS, &[SYS_execve, SYS_execveat, SYS_prctl]].concat(), Stop);
    rules.when(SYS_clone, (0, !0), &[own], Allow, Stop);
    // The supervisor would write wherever this call points, even to what is read-only.
    rules.when(SYS_rt_sigaction, (0, !0), &[SIGCHLD], Stop, Allow);
    rules
}

impl Rules {
    fn always(&mut self, calls: &[c_long], action: Action) {
        self.by_call.extend(calls.iter().map(|&call| (call, Rule::Always(action))));
    }

    fn when(
        &mut self,
        call: c_long,
        (argument, mask): (usize, c_int),
        among: &[c_int],
        then: Action,
        otherwise: Action,
    ) {
        let cases = among.iter().map(|value| (value.cast_unsigned(), then)).collect();
        let mask = mask.cast_unsigned();
        self.by_call.insert(call, Rule::Cases { argument, mask, cases, otherwise });
    }

    /// Adds a case to a call's rule, before the others.
    fn except(&mut self, call: c_long, value: u32, action: Action) {
        if let Some(Rule::Cases { cases, .. }) = self.by_call.get_mut(&call) {
            cases.insert(0, (value, action));
        }
    }

    fn watch(&mut self, role: Role) {
        self.always(older::FORKS, Ask);
        self.when(SYS_rt_sigaction, (0, !0), &[SIGCHLD], Ask, Allow);
        // A server's children report their own waits, and skip their own pauses.
        if role == Role::Program {
            self.always(SLEEPS, Ask);
            for &call in READS {
                self.when(call, (0, !0), &[STDIN_FILENO], Ask, Allow);
            }
        }
    }
}
