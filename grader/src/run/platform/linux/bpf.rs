//! Assembles and installs a seccomp filter. The crates for this cannot notify a supervisor.

use std::collections::BTreeMap;
use std::mem::offset_of;
use std::os::fd::{FromRawFd, OwnedFd};
use std::{io, thread};

use libc::{c_long, c_ulong, seccomp_data, sock_filter};

use super::{checked, forbid_new_privileges};

/// How `linux/audit.h` names this processor. Both are little-endian.
const ARCHITECTURE: Option<u32> = match () {
    () if cfg!(target_arch = "x86_64") => Some(0xc000_003e),
    () if cfg!(target_arch = "aarch64") => Some(0xc000_00b7),
    () => None,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Allow,
    Refuse(i32),
    /// Reports success and does nothing.
    Ignore,
    /// Leaves it to the supervisor.
    Ask,
    /// Does nothing, and sends a signal, at which a traced process stops.
    Stop,
}

/// What becomes of one system call.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Rule {
    Always(Action),
    /// Depends on the masked low 32 bits of an argument.
    Cases {
        argument: usize,
        mask: u32,
        cases: Vec<(u32, Action)>,
        otherwise: Action,
    },
}

pub struct Rules {
    pub by_call: BTreeMap<c_long, Rule>,
    pub otherwise: Action,
}

pub struct Filter {
    code: Vec<sock_filter>,
    flags: c_ulong,
}

impl Rules {
    pub fn assemble(&self, flags: c_ulong) -> Filter {
        // Neighbouring calls mostly share a rule, so the filter searches among ranges.
        let otherwise = Rule::Always(self.otherwise);
        let last = self.by_call.keys().last().map_or(0, |last| last + 1);
        let rule = |call| (call as u32, self.by_call.get(&call).unwrap_or(&otherwise));
        let mut ranges: Vec<_> = (0..=last).map(rule).collect();
        ranges.dedup_by_key(|(_, rule)| *rule);

        let mut code = vec![
            load(offset_of!(seccomp_data, arch)),
            jump(libc::BPF_JEQ, ARCHITECTURE.unwrap_or_default(), 1, 0),
            finish(self.otherwise),
            load(offset_of!(seccomp_data, nr)),
        ];
        code.extend(search(&ranges));
        Filter { code, flags }
    }
}

impl Filter {
    /// Binds the calling thread, and returns the supervisor's end. Does not allocate.
    pub fn install(&self) -> io::Result<OwnedFd> {
        let program =
            libc::sock_fprog { len: self.code.len() as u16, filter: self.code.as_ptr().cast_mut() };
        let operation = libc::SECCOMP_SET_MODE_FILTER;
        // SAFETY: the kernel only reads the program, and returns a descriptor that nobody owns.
        unsafe {
            let fd = checked(libc::syscall(libc::SYS_seccomp, operation, self.flags, &program))?;
            Ok(OwnedFd::from_raw_fd(fd as i32))
        }
    }

    /// The `sock_fprog` and its code, for another process to install from this address.
    pub fn laid_out_at(&self, address: u64) -> Vec<u8> {
        let head = [self.code.len() as u64, address + size_of::<libc::sock_fprog>() as u64];
        let word = |it: &sock_filter| {
            u64::from(it.code)
                | u64::from(it.jt) << 16
                | u64::from(it.jf) << 24
                | u64::from(it.k) << 32
        };
        head.into_iter().chain(self.code.iter().map(word)).flat_map(u64::to_le_bytes).collect()
    }
}

/// The best flags with which this kernel installs a supervised filter.
pub fn probe() -> io::Result<c_ulong> {
    ARCHITECTURE.ok_or(io::ErrorKind::Unsupported)?;
    // The second flag has no effect here. It shows Linux 5.7, which can let a call continue.
    // The third keeps the kernel from slowing the program with a mitigation meant for browsers.
    let basic = libc::SECCOMP_FILTER_FLAG_NEW_LISTENER
        | libc::SECCOMP_FILTER_FLAG_TSYNC_ESRCH
        | libc::SECCOMP_FILTER_FLAG_SPEC_ALLOW;
    let best = basic | libc::SECCOMP_FILTER_FLAG_WAIT_KILLABLE_RECV;
    let attempt =
        |flags| Filter { code: vec![finish(Action::Allow)], flags }.install().map(|_| flags);
    // A filter cannot be removed, but it ends with its thread.
    let trial =
        move || forbid_new_privileges().and_then(|()| attempt(best).or_else(|_| attempt(basic)));
    thread::Builder::new().spawn(trial)?.join().map_err(|_| io::ErrorKind::Other)?
}

/// A binary search among ranges, each given by its first call.
fn search(ranges: &[(u32, &Rule)]) -> Vec<sock_filter> {
    if let [(_, rule)] = ranges {
        return decide(rule);
    }
    let (low, high) = ranges.split_at(ranges.len() / 2);
    let below = search(low);
    let skip = match u8::try_from(below.len()) {
        Ok(length) => vec![jump(libc::BPF_JGE, high[0].0, length, 0)],
        Err(_) => {
            vec![jump(libc::BPF_JGE, high[0].0, 0, 1), jump(libc::BPF_JA, below.len() as u32, 0, 0)]
        }
    };
    [skip, below, search(high)].concat()
}

fn decide(rule: &Rule) -> Vec<sock_filter> {
    match rule {
        Rule::Always(action) => vec![finish(*action)],
        Rule::Cases { argument, mask, cases, otherwise } => {
            let mut code = vec![
                load(offset_of!(seccomp_data, args) + 8 * argument),
                statement(libc::BPF_ALU | libc::BPF_AND, *mask),
            ];
            for &(value, action) in cases {
                code.extend([jump(libc::BPF_JEQ, value, 0, 1), finish(action)]);
            }
            code.push(finish(*otherwise));
            code
        }
    }
}

fn finish(action: Action) -> sock_filter {
    let result = match action {
        Action::Allow => libc::SECCOMP_RET_ALLOW,
        Action::Refuse(errno) => libc::SECCOMP_RET_ERRNO | errno.cast_unsigned(),
        Action::Ignore => libc::SECCOMP_RET_ERRNO,
        Action::Ask => libc::SECCOMP_RET_USER_NOTIF,
        Action::Stop => libc::SECCOMP_RET_TRAP,
    };
    statement(libc::BPF_RET, result)
}

fn load(offset: usize) -> sock_filter {
    statement(libc::BPF_LD | libc::BPF_W | libc::BPF_ABS, offset as u32)
}

fn statement(code: u32, k: u32) -> sock_filter {
    sock_filter { code: code as u16, jt: 0, jf: 0, k }
}

fn jump(test: u32, k: u32, if_true: u8, if_false: u8) -> sock_filter {
    sock_filter { code: (libc::BPF_JMP | test) as u16, jt: if_true, jf: if_false, k }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_listener_is_explained() {
        let trial = || {
            let flags = probe().unwrap();
            forbid_new_privileges().unwrap();
            let _first = Filter { code: vec![finish(Action::Allow)], flags }.install().unwrap();
            super::super::Kernel::probe().unwrap_err()
        };
        assert!(thread::spawn(trial).join().unwrap().contains("WSL2"));
    }
}
