//! A view of the machine with no network, no shared IPC and nothing writable, except for a small
//! file system in memory at the scratch folder.

use std::ffi::{CStr, CString};
use std::fs::File;
use std::os::fd::AsRawFd;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{io, ptr};

use rustix::fs::{Mode, OFlags};
use rustix::process::{chdir, fchdir, getegid, geteuid};

use super::checked;
use crate::run::platform::{SCRATCH_BYTES, SCRATCH_ENTRIES};

/// The user namespace comes first, since it gives the right to enter the others.
const KINDS: [(&str, libc::c_int); 4] = [
    ("user", libc::CLONE_NEWUSER),
    ("mnt", libc::CLONE_NEWNS),
    ("net", libc::CLONE_NEWNET),
    ("ipc", libc::CLONE_NEWIPC),
];

/// Shows the scratch folder too, so that what a run leaves there is cleared with the rest.
const SHARED: &CStr = c"/dev/shm";

pub struct Namespaces {
    handles: Vec<File>,
    scratch: File,
    folder: PathBuf,
}

impl Namespaces {
    /// A short-lived process makes them, and they last as long as our handles.
    pub fn new(scratch: &Path) -> io::Result<Self> {
        let target = CString::new(scratch.as_os_str().as_bytes())?;
        let options =
            CString::new(format!("size={SCRATCH_BYTES},nr_inodes={SCRATCH_ENTRIES},mode=700"))?;
        let user = format!("{0} {0} 1", geteuid().as_raw());
        let group = format!("{0} {0} 1", getegid().as_raw());
        let mut command = Command::new("/bin/sh");
        command.env_clear().stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        // SAFETY: the closure makes system calls only, and neither allocates nor locks.
        unsafe { command.pre_exec(move || unshare(&user, &group, &target, &options)) };

        let mut maker = command.spawn()?;
        let open = |name: &str| File::open(format!("/proc/{}/{name}", maker.id()));
        let handles: io::Result<_> =
            KINDS.iter().map(|(kind, _)| open(&format!("ns/{kind}"))).collect();
        let scratch = open("cwd");
        maker.kill()?;
        maker.wait()?;
        let scratch = scratch?;
        let folder = format!("/proc/self/fd/{}/.", scratch.as_raw_fd()).into();
        Ok(Self { handles: handles?, scratch, folder })
    }

    /// The scratch folder, as the grader reaches it from outside.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Moves the calling process in. Does not allocate.
    pub fn enter(&self) -> io::Result<()> {
        for handle in &self.handles {
            // SAFETY: the call takes numbers only.
            checked(unsafe { libc::setns(handle.as_raw_fd(), 0) })?;
        }
        Ok(fchdir(&self.scratch)?)
    }
}

fn unshare(user: &str, group: &str, scratch: &CStr, options: &CStr) -> io::Result<()> {
    // SAFETY: the call takes numbers only.
    checked(unsafe { libc::unshare(KINDS.iter().map(|(_, flag)| flag).sum()) })?;
    write(c"/proc/self/setgroups", "deny")?;
    write(c"/proc/self/uid_map", user)?;
    write(c"/proc/self/gid_map", group)?;

    // The fields of `struct mount_attr`: to set, to clear, propagation, user namespace.
    let read_only: [u64; 4] = [libc::MOUNT_ATTR_RDONLY, 0, libc::MS_PRIVATE as _, 0];
    let (root, tmpfs) = (c"/".as_ptr(), c"tmpfs".as_ptr());
    let flags = libc::MS_NOSUID | libc::MS_NODEV;
    // SAFETY: the strings end in zero, and the attributes have the stated size.
    unsafe {
        let (attributes, size) = (ptr::from_ref(&read_only), size_of_val(&read_only));
        let call = libc::SYS_mount_setattr;
        checked(libc::syscall(call, libc::AT_FDCWD, root, libc::AT_RECURSIVE, attributes, size))?;
        checked(libc::mount(tmpfs, scratch.as_ptr(), tmpfs, flags, options.as_ptr().cast()))?;
        // Semaphores, and so process pools, are files there. Without it they only go to a person.
        if !scratch.to_bytes().starts_with(SHARED.to_bytes()) {
            libc::mount(scratch.as_ptr(), SHARED.as_ptr(), ptr::null(), libc::MS_BIND, ptr::null());
        }
    }
    Ok(chdir(scratch)?)
}

fn write(path: &CStr, text: &str) -> io::Result<()> {
    let file = rustix::fs::open(path, OFlags::WRONLY | OFlags::CLOEXEC, Mode::empty())?;
    rustix::io::write(file, text.as_bytes())?;
    Ok(())
}
