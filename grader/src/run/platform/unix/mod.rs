//! The side for every Unix. On Linux it is joined by a [`Jail`], which contains programs and
//! knows exactly when they wait.

mod account;
mod keeper;
mod link;
#[cfg(not(target_os = "linux"))]
mod no_jail;
mod program;
mod server;
mod spawn;
mod streams;
#[cfg_attr(target_os = "linux", path = "../linux/table.rs")]
mod table;
mod tree;

use std::ffi::OsStr;
use std::fs::{self, File, Permissions};
use std::io;
use std::os::fd::OwnedFd;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

#[cfg(target_os = "linux")]
use super::linux::{Jail, Kernel, Supervisor};
use super::{Input, Launch, Policy, Protection};
use crate::types::Limits;
pub use account::give_up_root;
use keeper::Keeper;
pub use link::Link;
#[cfg(not(target_os = "linux"))]
use no_jail::{Jail, Kernel, Supervisor};
pub use program::Program;
pub use server::{Forked, Server};
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
pub use table::member;
#[cfg(target_os = "linux")]
pub use table::members;

/// One of a new process's standard streams.
pub type Stream = OwnedFd;

/// Set to anything, this makes Linux do as macOS does, so that tests can exercise that path.
const PORTABLE: &str = "GRADER_PORTABLE";

/// How often a running tree is measured against its limits.
const TICK: Duration = Duration::from_millis(20);

#[derive(Clone, Debug)]
pub struct Support {
    kernel: Result<Kernel, &'static str>,
}

impl Support {
    pub fn probe() -> Self {
        let kernel = match std::env::var_os(PORTABLE) {
            Some(_) => Err("GRADER_PORTABLE is set"),
            None => Kernel::probe(),
        };
        Self { kernel }
    }

    pub fn lack(&self) -> Option<&'static str> {
        self.kernel.as_ref().map_or_else(|lack| Some(*lack), Kernel::lack)
    }
}

/// Whose code the first process of a tree runs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// Ours, and it is to be protected from its children.
    Server,
    Program,
}

/// One line of the system's table of processes.
#[derive(Clone, Copy, Debug, Default)]
pub struct Member {
    pub pid: i32,
    /// With that of the children it has waited for.
    pub cpu: Duration,
    /// Resident bytes.
    pub memory: u64,
    #[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only Linux contains"))]
    pub threads: usize,
    /// Has ended, but has not been waited for.
    pub zombie: bool,
}

/// What a sleeping process is seen to wait for, from least to most telling.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only Linux contains"))]
pub enum Blocked {
    /// A timer, a lock or a child.
    Elsewhere,
    /// The terminal, or else something that may yet happen.
    Perhaps,
    OnTerminal,
}

pub struct Host {
    scratch: PathBuf,
    jail: Option<Jail>,
    keeper: Arc<Keeper>,
}

impl Host {
    pub fn new(policy: &Policy, root: &Path, scratch: PathBuf) -> io::Result<Self> {
        let keeper = Arc::new(Keeper::start(root)?);
        let kernel = policy.support.kernel.as_ref().ok();
        let jail = kernel.map(|kernel| Jail::new(kernel, policy, &scratch));
        Ok(Self { scratch, jail, keeper })
    }

    pub fn folder(&self) -> &Path {
        self.jail.as_ref().and_then(Jail::own_folder).unwrap_or(&self.scratch)
    }

    pub fn folder_inside(&self) -> &Path {
        &self.scratch
    }

    pub fn serve(&self, launch: &Launch, streams: [OwnedFd; 3]) -> io::Result<Server> {
        Server::start(self, launch, streams)
    }

    pub fn start(&self, launch: &Launch, input: Input<'_>, limits: Limits) -> io::Result<Program> {
        Program::start(self, launch, input, limits)
    }

    pub fn guards(&self) -> Guards {
        self.jail.as_ref().map(Jail::guards).unwrap_or_default()
    }

    pub fn protections(&self) -> Vec<Protection> {
        let guards = self.guards();
        let watched = || Some("measured as it runs".to_owned());
        let stragglers = guards.calls.then_some("seccomp and process groups");
        let seccomp = guards.calls.then(|| "seccomp".to_owned());
        let and_namespaces = |by: Option<String>| match (by, guards.namespaces) {
            (Some(by), true) => Some(format!("{by} and namespaces")),
            (by, _) => by,
        };
        let landlock = guards.landlock.map(|version| format!("Landlock {version}"));
        let quota = guards.namespaces.then(|| "a file system of its own".to_owned());
        [
            ("reading your files", landlock.clone()),
            ("changing your files", and_namespaces(landlock)),
            ("using the network", and_namespaces(seccomp.clone())),
            ("signalling or tracing", seccomp.clone()),
            ("starting many processes", seccomp),
            ("hogging CPU or memory", watched()),
            ("filling the disk", quota.or_else(watched)),
            ("leaving processes behind", Some(stragglers.unwrap_or("process groups").to_owned())),
        ]
        .map(|(against, by)| Protection { against, by })
        .into()
    }
}

/// Which of its means a [`Jail`] uses.
#[derive(Clone, Copy, Default)]
pub struct Guards {
    /// The version of its interface.
    pub landlock: Option<u32>,
    /// System calls are filtered.
    pub calls: bool,
    pub namespaces: bool,
}

pub fn environment(scratch: &Path) -> [(&'static str, &OsStr); 5] {
    let locale = OsStr::new(if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" });
    [
        ("PATH", OsStr::new("/usr/local/bin:/usr/bin:/bin")),
        ("HOME", scratch.as_os_str()),
        ("TMPDIR", scratch.as_os_str()),
        ("LANG", locale),
        ("LC_ALL", locale),
    ]
}

/// Fails if the grader was itself started under a limit that leaves a run less than it is due.
pub fn check_inherited(limits: Limits) -> anyhow::Result<()> {
    use rustix::process::{Resource, getrlimit};
    let memory = limits.memory_mb.saturating_mul(1 << 20);
    for (resource, flag, due) in [
        (Resource::As, 'v', memory),
        (Resource::Data, 'd', memory),
        (Resource::Cpu, 't', limits.cpu_ms.div_ceil(1000)),
        (Resource::Fsize, 'f', limits.output_kb.saturating_mul(1024)),
    ] {
        anyhow::ensure!(
            getrlimit(resource).current.is_none_or(|allowed| allowed >= due),
            "`ulimit -{flag}` allows less than the rubric does; raise it, and grade again"
        );
    }
    Ok(())
}

/// Opens a folder to its owner, and to nobody else.
pub fn make_private(folder: &Path) -> io::Result<()> {
    fs::set_permissions(folder, Permissions::from_mode(0o700))
}

/// The path by which programs will know `path`.
pub fn real_path(path: &Path) -> io::Result<PathBuf> {
    path.canonicalize()
}

pub fn make_executable(file: &File) -> io::Result<()> {
    file.set_permissions(Permissions::from_mode(0o755))
}

/// Whether a file that starts like this is a script, or machine code in this system's format.
pub fn can_execute(bytes: &[u8]) -> bool {
    let formats: &[&[u8]] = match cfg!(target_os = "macos") {
        true => &[b"#!", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"],
        false => &[b"#!", b"\x7fELF"],
    };
    formats.iter().any(|start| bytes.starts_with(start))
}

/// Whether a file can have this path.
pub fn can_name(_path: &str) -> bool {
    true
}

/// Waits until one of `watched` is ready, or a signal comes, or the time is up.
fn poll(watched: &mut [rustix::event::PollFd<'_>], time: Duration) -> io::Result<()> {
    let time = time.try_into().map_err(io::Error::other)?;
    match rustix::event::poll(watched, Some(&time)) {
        Ok(_) | Err(rustix::io::Errno::INTR) => Ok(()),
        Err(error) => Err(error.into()),
    }
}
