//! The side for Windows. A job object holds each tree of processes, and nothing contains them.

mod job;
mod link;
mod program;
mod server;
mod spawn;
mod streams;
mod table;

use std::ffi::OsString;
use std::fs::File;
use std::os::windows::io::OwnedHandle;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, io};

use super::{Input, Launch, Policy, Protection};
use crate::types::Limits;
pub use link::Link;
pub use program::Program;
pub use server::{Forked, Server};

/// One of a new process's standard streams.
pub type Stream = OwnedHandle;

/// How often a running tree is measured against its limits.
const TICK: Duration = Duration::from_millis(20);

#[derive(Clone, Debug)]
pub struct Support;

impl Support {
    pub fn probe() -> Self {
        Self
    }

    pub fn lack(&self) -> Option<&'static str> {
        Some("only Linux has the means")
    }
}

pub struct Host {
    scratch: PathBuf,
}

impl Host {
    pub fn new(_: &Policy, _root: &Path, scratch: PathBuf) -> io::Result<Self> {
        Ok(Self { scratch })
    }

    pub fn folder(&self) -> &Path {
        &self.scratch
    }

    pub fn folder_inside(&self) -> &Path {
        &self.scratch
    }

    pub fn serve(&self, launch: &Launch, streams: [Stream; 3]) -> io::Result<Server> {
        Server::start(self, launch, streams)
    }

    pub fn start(&self, launch: &Launch, input: Input<'_>, limits: Limits) -> io::Result<Program> {
        Program::start(self, launch, input, limits)
    }

    pub fn protections(&self) -> Vec<Protection> {
        [
            ("reading your files", None),
            ("changing your files", None),
            ("using the network", None),
            ("signalling or tracing", None),
            ("starting many processes", Some("a job object")),
            ("hogging CPU or memory", Some("measured as it runs")),
            ("filling the disk", Some("measured as it runs")),
            ("leaving processes behind", Some("a job object")),
        ]
        .map(|(against, by)| Protection { against, by: by.map(str::to_owned) })
        .into()
    }
}

pub fn environment(scratch: &Path) -> [(&'static str, OsString); 7] {
    // Without this one, a program can load neither sockets nor the system's random numbers.
    let root = env::var_os("SystemRoot").unwrap_or_else(|| r"C:\Windows".into());
    let system = Path::new(&root).join("System32");
    [
        ("SystemRoot", root),
        ("ComSpec", system.join("cmd.exe").into()),
        ("PATH", system.into()),
        ("PATHEXT", ".COM;.EXE;.BAT;.CMD".into()),
        ("USERPROFILE", scratch.into()),
        ("TEMP", scratch.into()),
        ("TMP", scratch.into()),
    ]
}

/// There is no root here, and no account to change to.
pub fn give_up_root() -> io::Result<bool> {
    Ok(false)
}

/// The folder for temporary files is private already, and passes that on.
pub fn make_private(_folder: &Path) -> io::Result<()> {
    Ok(())
}

/// The path by which programs will know `path`. Few of them can work in a canonical one.
pub fn real_path(path: &Path) -> io::Result<PathBuf> {
    std::path::absolute(path)
}

pub fn make_executable(_: &File) -> io::Result<()> {
    Ok(())
}

/// Whether a file that starts like this is machine code in this system's format.
pub fn can_execute(bytes: &[u8]) -> bool {
    bytes.starts_with(b"MZ")
}

/// Whether a file can have this path, whose parts are joined by `/`.
pub fn can_name(path: &str) -> bool {
    let is_device = |part: &str| {
        let stem = part.split('.').next().unwrap_or(part).trim_end().to_ascii_uppercase();
        matches!(
            stem.as_bytes(),
            b"CON"
                | b"PRN"
                | b"AUX"
                | b"NUL"
                | [b'C', b'O', b'M', b'1'..=b'9']
                | [b'L', b'P', b'T', b'1'..=b'9']
        )
    };
    !path.contains(|c: char| c < ' ' || r#"<>:"|?*\"#.contains(c))
        && !path.split('/').any(is_device)
}

/// Turns the result of a system call that returns zero on failure into ours.
fn check(result: i32) -> io::Result<()> {
    if result == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_windows_refuses_are_known() {
        assert!(["a b/é.py", "console.py", "com10", ".build/0/main"].into_iter().all(can_name));
        assert!(!["why?.txt", "Icon\r", "a:b", "aux.py", "Com1/x"].into_iter().any(can_name));
    }
}

/// A process inherits no limits here.
pub fn check_inherited(_: Limits) -> anyhow::Result<()> {
    Ok(())
}
