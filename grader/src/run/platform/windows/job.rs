//! A process and all that it starts: one job object, measured and ended together.
//!
//! Windows ends a job when its last handle closes, so nothing outlives even a grader that is killed.
#![allow(unsafe_code)]

use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle, RawHandle};
use std::path::Path;
use std::time::{Duration, Instant};
use std::{io, mem, ptr, thread};

use windows_sys::Win32::Foundation::WAIT_TIMEOUT;
use windows_sys::Win32::System::JobObjects::*;
use windows_sys::Win32::System::Threading::*;

use super::check;
use super::table::{self, Member};
use crate::run::platform::{SCRATCH_BYTES, TASKS, scratch};
use crate::types::Limit;

/// How long a killed process may take to go. One stuck in the kernel must not stall the class.
const PATIENCE: Duration = Duration::from_secs(5);

/// Dropping it ends every process in it.
pub struct Job {
    job: OwnedHandle,
    leader: OwnedHandle,
    leader_id: usize,
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for as many as a job may hold.
#[repr(C)]
struct Ids {
    assigned: u32,
    listed: u32,
    ids: [usize; TASKS],
}

impl Job {
    /// Takes charge of a process that has started nothing yet. The system refuses the job more than
    /// `memory` bytes, if that is given.
    pub fn of(leader: OwnedHandle, memory: Option<u64>) -> io::Result<Self> {
        // SAFETY: the call needs neither attributes nor a name, and its handle is a new one.
        let job = unsafe { owned(CreateJobObjectW(ptr::null(), ptr::null())) }?;
        // SAFETY: the handle is open.
        let leader_id = unsafe { GetProcessId(leader.as_raw_handle()) } as usize;
        let this = Self { job, leader, leader_id };
        this.restrict(memory)?;
        // A Python from the Store is in a job of its own, which may forbid another. It is then
        // measured and ended alone, which is better than not checking the student's work.
        // SAFETY: both handles are open.
        unsafe { AssignProcessToJobObject(this.job.as_raw_handle(), this.leader.as_raw_handle()) };
        Ok(this)
    }

    /// As [`Self::of`], for a process that another has started.
    pub fn adopt(pid: u32, memory: u64) -> io::Result<Self> {
        let rights = PROCESS_SET_QUOTA
            | PROCESS_TERMINATE
            | PROCESS_QUERY_LIMITED_INFORMATION
            | PROCESS_SYNCHRONIZE;
        // SAFETY: the call takes any number, and its handle is a new one.
        Self::of(unsafe { owned(OpenProcess(rights, 0, pid)) }?, Some(memory))
    }

    fn restrict(&self, memory: Option<u64>) -> io::Result<()> {
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        let basic = &mut limits.BasicLimitInformation;
        // A crash would otherwise wait for somebody to close its dialog box.
        basic.LimitFlags = JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
            | JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
            | JOB_OBJECT_LIMIT_ACTIVE_PROCESS;
        basic.ActiveProcessLimit = TASKS as u32;
        if let Some(memory) = memory {
            basic.LimitFlags |= JOB_OBJECT_LIMIT_JOB_MEMORY;
            limits.JobMemoryLimit = memory.try_into().unwrap_or(usize::MAX);
        }
        let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
        // SAFETY: the structure is that of the class, and has the stated size.
        check(unsafe {
            SetInformationJobObject(
                self.job.as_raw_handle(),
                class,
                (&raw const limits).cast(),
                size,
            )
        })
    }

    pub fn members(&self) -> Vec<Member> {
        // SAFETY: `Ids` is plain numbers, laid out as this class is.
        let list: Ids = unsafe { self.query(JobObjectBasicProcessIdList) };
        let ids = &list.ids[..TASKS.min(list.listed as usize)];
        table::members(|id| id == self.leader_id || ids.contains(&id))
    }

    /// The CPU time used so far, by these members and by those that have ended.
    pub fn cpu(&self, members: &[Member]) -> Duration {
        let account = self.account();
        let counted = table::duration(account.TotalUserTime + account.TotalKernelTime);
        counted.max(members.iter().map(|member| member.cpu).sum())
    }

    /// The leader's exit status, if it ends within this time.
    pub fn wait(&self, time: Duration) -> Option<u32> {
        let (leader, mut status) = (self.leader.as_raw_handle(), 0);
        // SAFETY: the handle is open, and the second call writes only to what it is lent.
        unsafe {
            if WaitForSingleObject(leader, time.as_millis() as u32) == WAIT_TIMEOUT {
                return None;
            }
            GetExitCodeProcess(leader, &mut status);
        }
        Some(status)
    }

    /// Kills whatever still runs, and waits until it is gone: its files cannot be removed before.
    pub fn end(&self) {
        // SAFETY: both handles are open.
        unsafe {
            TerminateJobObject(self.job.as_raw_handle(), 1);
            TerminateProcess(self.leader.as_raw_handle(), 1);
        }
        let began = Instant::now();
        self.wait(PATIENCE);
        while self.account().ActiveProcesses > 0 && began.elapsed() < PATIENCE {
            thread::sleep(Duration::from_millis(1));
        }
    }

    fn account(&self) -> JOBOBJECT_BASIC_ACCOUNTING_INFORMATION {
        // SAFETY: the structure is plain numbers, and is that of the class.
        unsafe { self.query(JobObjectBasicAccountingInformation) }
    }

    /// All zero if the system does not say.
    ///
    /// # Safety
    ///
    /// Any bytes must make a valid `T`.
    unsafe fn query<T>(&self, class: JOBOBJECTINFOCLASS) -> T {
        let (job, size) = (self.job.as_raw_handle(), size_of::<T>() as u32);
        // SAFETY: the call writes no more than the stated size.
        unsafe {
            let mut answer: T = mem::zeroed();
            QueryInformationJobObject(job, class, (&raw mut answer).cast(), size, ptr::null_mut());
            answer
        }
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.end();
    }
}

/// The limit on space, in memory or on disk, that these processes are past.
pub fn breach(members: &[Member], memory: u64, folder: &Path) -> Option<Limit> {
    if members.iter().map(|member| member.memory).sum::<u64>() > memory {
        return Some(Limit::Memory);
    }
    (!scratch::fits(folder, SCRATCH_BYTES)).then_some(Limit::Output)
}

/// # Safety
///
/// `handle` must be null, with the reason as the last error, or open and nobody else's.
unsafe fn owned(handle: RawHandle) -> io::Result<OwnedHandle> {
    check(i32::from(!handle.is_null()))?;
    // SAFETY: as the caller promises.
    Ok(unsafe { OwnedHandle::from_raw_handle(handle) })
}
