//! Starts process trees in a scratch folder, holds them to limits, and ends them.
//!
//! All code that differs between systems is below this module. Each system supplies:
//!
//! - `Support`: what it can enforce, found out once;
//! - `Host`: whatever one [`Sandbox`] sets up once, which starts the next two;
//! - [`Server`]: a long-lived process of ours, which gives a child ([`Forked`]) for each run,
//!   and the [`Link`] to it;
//! - [`Program`]: one run of a student's executable.
//!
//! Linux also has a [`Lender`], which gives a server's children more cheaply.

mod budget;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(not(all(target_os = "linux", target_arch = "x86_64")))]
mod no_lender;
mod scratch;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::ffi::OsString;
use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fmt, fs, io};

use anyhow::{Context, Result, bail};
use tempfile::TempDir;

use crate::types::{Crash, Ending, Limit, Limits};
#[cfg(unix)]
use unix as system;
#[cfg(windows)]
use windows as system;

#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
pub use linux::Lender;
#[cfg(not(all(target_os = "linux", target_arch = "x86_64")))]
pub use no_lender::Lender;
pub use system::{
    Forked, Link, Program, Server, Stream, can_execute, can_name, check_inherited, make_executable,
};

/// Whether a [`Forked`] can fork children of its own.
pub const CAN_FORK: bool = cfg!(unix);

/// The most that a scratch folder may hold, in bytes.
pub const SCRATCH_BYTES: u64 = 128 << 20;
/// The most files and folders that it may hold.
pub const SCRATCH_ENTRIES: u64 = 10_000;
/// The most processes and threads that a run may have at once. A JVM needs about 20.
#[cfg(any(target_os = "linux", windows))]
pub const TASKS: usize = 128;
/// The most files that a process may have open.
#[cfg(unix)]
pub const OPEN_FILES: u64 = 256;

/// A disk that cannot take this many more bytes counts as full.
const ROOM: usize = 32 << 10;

const COLUMNS: u16 = 80;
const LINES: u16 = 24;

/// How firmly programs are to be kept from the rest of the machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Containment {
    Required,
    WhereAvailable,
    /// Limits still apply.
    Off,
}

/// What every sandbox of one command enforces.
#[derive(Clone, Debug)]
#[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only Linux contains"))]
pub struct Policy {
    support: system::Support,
    contain: bool,
    hidden: Vec<PathBuf>,
}

impl Policy {
    pub fn new(containment: Containment) -> Result<Self> {
        let support = system::Support::probe();
        if let (Containment::Required, Some(lack)) = (containment, support.lack()) {
            bail!(
                "students' programs cannot be contained here: {lack}\n\
                 Grade on Linux 5.13 or later, or pass --no-sandbox to let them run with all \
                 the rights of your account."
            );
        }
        let mut policy =
            Self { support, contain: containment != Containment::Off, hidden: Vec::new() };
        for private in env::home_dir().into_iter().chain(env::current_dir().ok()) {
            policy.hide(&private);
        }
        Ok(policy)
    }

    /// Keeps `path` unreadable even where it lies in a folder that programs may read.
    pub fn hide(&mut self, path: &Path) {
        self.hidden.extend(std::path::absolute(path));
    }

    /// Where programs cannot be contained, keeps them at least from running as root. Says why, if
    /// it did so.
    pub fn give_up_root_unless_contained(&self) -> Result<Option<&'static str>> {
        if self.lack().is_some() && system::give_up_root().context("cannot give up root")? {
            return Ok(self.lack());
        }
        Ok(None)
    }

    /// Why this system cannot contain programs, if it cannot.
    pub fn lack(&self) -> Option<&'static str> {
        self.support.lack()
    }
}

impl fmt::Display for Policy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let state =
            if self.contain && self.lack().is_none() { "contained" } else { "not contained" };
        write!(f, "{state} on {}", env::consts::OS)
    }
}

/// What to start. Nothing of the grader's own environment is passed on.
#[derive(Clone, Debug, Default)]
pub struct Launch {
    /// A relative path starts from the scratch folder.
    pub program: PathBuf,
    pub args: Vec<OsString>,
    /// Added to the fixed variables, or replacing them.
    pub env: Vec<(String, String)>,
    /// What it may read besides the scratch folder, the system's libraries and `program`.
    #[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only Linux contains"))]
    pub readable: Vec<PathBuf>,
}

impl Launch {
    /// The command, in surroundings that are the same for every run.
    fn command(&self, scratch: &Path) -> Command {
        let mut command = Command::new(&self.program);
        command.args(&self.args).current_dir(scratch).env_clear();
        command.envs(system::environment(scratch));
        command.env("COLUMNS", COLUMNS.to_string()).env("LINES", LINES.to_string());
        // Numerical libraries would otherwise start a thread for each core.
        command.envs([("TERM", "xterm"), ("TZ", "UTC"), ("OMP_NUM_THREADS", "1")]);
        command.envs(self.env.iter().map(|(name, value)| (name, value)));
        command
    }
}

/// Where a [`Program`] reads from.
#[derive(Clone, Copy)]
pub enum Input<'a> {
    /// A terminal, which also takes both its output streams.
    Terminal,
    /// These bytes and then end-of-file. Its two output streams are kept apart.
    Batch(&'a [u8]),
    /// As `Batch`, but the pipe stays open: [`Program::send`] answers each wait, until
    /// [`Program::end_input`].
    Pipe,
}

/// What a [`Program`] did up to a wait for input, or up to its end.
#[derive(Debug)]
pub struct Step {
    /// Without the echo of what was typed.
    pub shown: Vec<u8>,
    /// Standard error, where there is no terminal.
    pub errors: Vec<u8>,
    pub stop: Stop,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stop {
    Waiting,
    Exited(i32),
    /// A fatal signal or exception: its name, and what it usually means.
    Fault(String, &'static str),
    Limit(Limit),
}

impl From<Stop> for Ending {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::Waiting => Self::Waiting,
            Stop::Exited(status) => Self::Exited(status),
            Stop::Limit(limit) => Self::Limit(limit),
            Stop::Fault(kind, meaning) => {
                Self::Crashed(Crash { kind, message: meaning.to_owned(), frames: Vec::new() })
            }
        }
    }
}

/// One guard, for `grader doctor`.
pub struct Protection {
    pub against: &'static str,
    /// What enforces it. `None` if nothing does.
    pub by: Option<String>,
}

/// A place for one worker's runs, one after another.
pub struct Sandbox {
    host: system::Host,
    /// Last, so that it is removed once nothing runs in it.
    root: TempDir,
}

impl Sandbox {
    pub fn new(policy: &Policy) -> Result<Self> {
        let advice = || no_scratch("make");
        let root = tempfile::Builder::new().prefix("grader-").tempdir().with_context(advice)?;
        system::make_private(root.path()).with_context(advice)?;
        let path = system::real_path(root.path()).with_context(advice)?;
        let scratch = path.join("scratch");
        fs::create_dir(&scratch).with_context(advice)?;
        let host = system::Host::new(policy, &path, scratch).context("cannot set up a sandbox")?;
        Ok(Self { host, root })
    }

    /// The grader's way into the scratch folder. Programs know it as [`Self::folder_inside`].
    pub fn folder(&self) -> &Path {
        self.host.folder()
    }

    /// The scratch folder's path as programs see it.
    pub fn folder_inside(&self) -> &Path {
        self.host.folder_inside()
    }

    /// Empties the scratch folder.
    pub fn clear(&self) -> io::Result<()> {
        scratch::empty(self.folder())
    }

    /// Fails if the disk under the scratch folder is full, in which case the last run may have
    /// gone wrong in any way. A folder with a file system of its own does not depend on that disk.
    pub fn check_room(&self) -> Result<()> {
        if self.folder() != self.folder_inside() {
            return Ok(());
        }
        let trial = tempfile::tempfile_in(&self.root).and_then(|mut it| it.write_all(&[1; ROOM]));
        trial.with_context(|| no_scratch("write to"))
    }

    /// Starts a server, with `errors` as its standard error.
    pub fn serve(&self, launch: &Launch, errors: Stream) -> Result<(Server, Link)> {
        let (link, [input, output]) = Link::open()?;
        let server = self.host.serve(launch, [input, output, errors]);
        Ok((server.with_context(|| cannot_start(launch))?, link))
    }

    /// Starts one run of a program.
    pub fn start(&self, launch: &Launch, input: Input<'_>, limits: Limits) -> Result<Program> {
        self.host.start(launch, input, limits).with_context(|| cannot_start(launch))
    }

    pub fn protections(&self) -> Vec<Protection> {
        self.host.protections()
    }
}

fn cannot_start(launch: &Launch) -> String {
    format!("cannot start {}", launch.program.display())
}

fn no_scratch(verb: &str) -> String {
    let (folder, name) = (env::temp_dir(), if cfg!(windows) { "TMP" } else { "TMPDIR" });
    format!("cannot {verb} a scratch folder in {}; set {name} to another", folder.display())
}

/// An empty file without a name: our end, and one that appends. On Linux it needs no disk.
pub fn shared_log() -> io::Result<(File, File)> {
    #[cfg(target_os = "linux")]
    if let Ok(ends) = linux::memory_log() {
        return Ok(ends);
    }
    let temporary = tempfile::Builder::new().prefix("grader-screen-").append(true).tempfile()?;
    Ok((temporary.reopen()?, temporary.into_file()))
}
