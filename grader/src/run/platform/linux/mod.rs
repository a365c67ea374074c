//! Contains a process tree on Linux, with no privilege.
//!
//! Landlock decides which files it may open, and a seccomp filter which system calls it may make.
//! The filter passes the calls that need judgement to a [`Supervisor`] in the grader. Those two
//! suffice; namespaces are a second wall where the system allows them.
#![allow(unsafe_code)]
#![cfg_attr(not(target_arch = "x86_64"), allow(dead_code, reason = "only x86-64 lends memory"))]

mod affinity;
mod blocked;
mod bpf;
mod calls;
mod files;
#[cfg(target_arch = "x86_64")]
mod lender;
mod namespaces;
mod supervisor;

use std::fs::File;
use std::io::{self, IoSlice, IoSliceMut};
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, OwnedFd};
use std::os::unix::net::UnixDatagram;
use std::path::{Path, PathBuf};

use rustix::fs::{MemfdFlags, Mode, fchmod, memfd_create};
use rustix::net::{
    self, RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, SendAncillaryBuffer,
    SendAncillaryMessage, SendFlags,
};

use super::unix::{Guards, Role};
use super::{Launch, Policy};
pub use affinity::Core;
use bpf::Filter;
use files::Files;
#[cfg(target_arch = "x86_64")]
pub use lender::Lender;
use namespaces::Namespaces;
pub use supervisor::Supervisor;

const SECOND_LISTENER: &str = "seccomp allows a process one listener, and this one has it already, \
    as under WSL2 with mirrored networking (set networkingMode=nat in .wslconfig)";

/// What the running kernel offers.
#[derive(Clone, Debug)]
pub struct Kernel {
    landlock: Option<u32>,
    filter_flags: libc::c_ulong,
}

impl Kernel {
    pub fn probe() -> Result<Self, &'static str> {
        if !Path::new("/proc/self/stat").exists() {
            return Err("/proc is not mounted");
        }
        let filter_flags = bpf::probe().map_err(|error| match error.raw_os_error() {
            Some(libc::EBUSY) => SECOND_LISTENER,
            _ => "seccomp's user notification is not available",
        })?;
        Ok(Self { landlock: files::version(), filter_flags })
    }

    pub fn lack(&self) -> Option<&'static str> {
        self.landlock.is_none().then_some("Landlock is not enabled in this kernel")
    }
}

/// What one sandbox sets up once for all the trees that it starts.
pub struct Jail {
    contain: bool,
    landlock: Option<u32>,
    files: Files,
    namespaces: Option<Namespaces>,
    scratch: PathBuf,
    server_filter: Filter,
    program_filter: Filter,
}

/// A process on its way into the jail.
pub struct Entry<'a> {
    jail: &'a Jail,
    role: Role,
    rules: Option<OwnedFd>,
    has_terminal: bool,
    /// Our end and its end of the line on which it hands over its filter.
    line: (UnixDatagram, UnixDatagram),
}

impl Jail {
    pub fn new(kernel: &Kernel, policy: &Policy, scratch: &Path) -> Self {
        let contain = policy.contain;
        let filter = |role| {
            let filter = match contain {
                true => calls::contained(role, kernel.landlock),
                false => calls::watched(role),
            };
            filter.assemble(kernel.filter_flags)
        };
        Self {
            contain,
            landlock: kernel.landlock.filter(|_| contain),
            files: Files::new(&policy.hidden),
            namespaces: contain.then(|| Namespaces::new(scratch).ok()).flatten(),
            scratch: scratch.to_owned(),
            server_filter: filter(Role::Server),
            program_filter: filter(Role::Program),
        }
    }

    /// The way into the scratch folder, if that is a file system of its own.
    pub fn own_folder(&self) -> Option<&Path> {
        self.namespaces.as_ref().map(Namespaces::folder)
    }

    pub fn guards(&self) -> Guards {
        let namespaces = self.namespaces.is_some();
        Guards { landlock: self.landlock, calls: self.contain, namespaces }
    }

    pub fn admit(
        &self,
        launch: &Launch,
        role: Role,
        terminal: Option<BorrowedFd<'_>>,
    ) -> io::Result<Entry<'_>> {
        let folder = self.own_folder().unwrap_or(&self.scratch);
        let rules =
            self.landlock.map(|_| self.files.rules(launch, folder, terminal)).transpose()?;
        let (has_terminal, line) = (terminal.is_some(), UnixDatagram::pair()?);
        Ok(Entry { jail: self, role, rules, has_terminal, line })
    }
}

impl Entry<'_> {
    /// Called by the new process, before its program starts. Does not allocate.
    pub fn enter(&self) -> io::Result<()> {
        let jail = self.jail;
        if self.has_terminal {
            // SAFETY: the request takes a number. It makes the terminal `/dev/tty` as well.
            checked(unsafe { libc::ioctl(libc::STDIN_FILENO, libc::TIOCSCTTY, 0) })?;
        }
        jail.namespaces.as_ref().map_or(Ok(()), Namespaces::enter)?;
        if jail.contain {
            give_up_privileges()?;
        }
        forbid_new_privileges()?;
        self.rules.as_ref().map_or(Ok(()), files::restrict)?;
        let filter = match self.role {
            Role::Server => &jail.server_filter,
            Role::Program => &jail.program_filter,
        };
        send(&self.line.1, filter.install()?.as_fd())
    }

    /// For when the process entered, and then failed to start its program.
    pub fn forget_attempt(&self) {
        receive(&self.line.0);
    }

    /// Takes over the filter of the process, once it has started.
    pub fn supervise(self, leader: i32) -> io::Result<Supervisor> {
        let listener =
            receive(&self.line.0).ok_or_else(|| io::Error::other("no filter arrived"))?;
        Supervisor::new(listener, leader, self.role, self.jail.contain)
    }
}

/// A file in memory: one end that reads, and one that appends.
pub fn memory_log() -> io::Result<(File, File)> {
    let ours = File::from(memfd_create("screen", MemfdFlags::CLOEXEC)?);
    let theirs =
        File::options().append(true).open(format!("/proc/self/fd/{}", ours.as_raw_fd()))?;
    // Landlock does not cover such a file, so only this keeps it from being opened through `/proc`.
    fchmod(&ours, Mode::empty())?;
    Ok((ours, theirs))
}

/// Drops every capability, so that root is as contained as anybody, and every file left open by
/// whoever started the grader.
fn give_up_privileges() -> io::Result<()> {
    const CAPABILITIES_VERSION_3: u32 = 0x2008_0522;
    let (header, sets) = ([CAPABILITIES_VERSION_3, 0], [0u32; 6]);
    // SAFETY: the arrays have the layout of capset(2), and `close_range` only sets a flag.
    unsafe {
        libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC);
        checked(libc::syscall(libc::SYS_capset, &header, &sets)).map(drop)
    }
}

/// Without this, root would get its capabilities back with the next program.
fn forbid_new_privileges() -> io::Result<()> {
    // SAFETY: the call takes numbers only.
    checked(unsafe {
        libc::syscall(libc::SYS_prctl, libc::PR_SET_NO_NEW_PRIVS, 1usize, 0usize, 0usize, 0usize)
    })
    .map(drop)
}

fn checked(result: impl Into<i64>) -> io::Result<i64> {
    match result.into() {
        ..0 => Err(io::Error::last_os_error()),
        value => Ok(value),
    }
}

fn send(line: &UnixDatagram, fd: BorrowedFd<'_>) -> io::Result<()> {
    let fds = [fd];
    let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(1))];
    let mut control = SendAncillaryBuffer::new(&mut space);
    control.push(SendAncillaryMessage::ScmRights(&fds));
    net::sendmsg(line, &[IoSlice::new(&[0])], &mut control, SendFlags::DONTWAIT)?;
    Ok(())
}

fn receive(line: &UnixDatagram) -> Option<OwnedFd> {
    let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(1))];
    let mut control = RecvAncillaryBuffer::new(&mut space);
    let flags = RecvFlags::DONTWAIT | RecvFlags::CMSG_CLOEXEC;
    net::recvmsg(line, &mut [IoSliceMut::new(&mut [0])], &mut control, flags).ok()?;
    match control.drain().next()? {
        RecvAncillaryMessage::ScmRights(mut fds) => fds.next(),
        _ => None,
    }
}
