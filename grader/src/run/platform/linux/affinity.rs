//! Keeps a thread and a process that take turns on one core.
//!
//! Left alone, the kernel wakes each on whichever core is idle, with cold caches. That made a short
//! run a quarter dearer.

use std::collections::BTreeSet;
use std::mem;
use std::sync::{Mutex, PoisonError};

use libc::{CPU_ISSET, CPU_SET, CPU_SETSIZE, cpu_set_t};

/// The cores that other jobs are holding.
static TAKEN: Mutex<BTreeSet<usize>> = Mutex::new(BTreeSet::new());

/// Dropping it, on the thread that made it, lets that thread move again.
pub struct Core {
    number: usize,
    allowed: cpu_set_t,
}

impl Core {
    /// Binds the calling thread and `pid` to a core that no other job has, the present one if it
    /// can. If none is free, `pid` may run wherever the thread may.
    pub fn share_with(pid: i32) -> Option<Self> {
        // SAFETY: a set of cores is plain numbers, and each number is below the set's size.
        unsafe {
            let (mut allowed, mut only): (cpu_set_t, cpu_set_t) = mem::zeroed();
            if libc::sched_getaffinity(0, size_of::<cpu_set_t>(), &mut allowed) != 0 {
                return None;
            }
            let all = 0..CPU_SETSIZE as usize;
            let present = usize::try_from(libc::sched_getcpu()).ok().filter(|it| all.contains(it));
            let mut taken = TAKEN.lock().unwrap_or_else(PoisonError::into_inner);
            let mut cores = present.into_iter().chain(all);
            let free = cores.find(|&core| CPU_ISSET(core, &allowed) && taken.insert(core));
            drop(taken);
            let Some(number) = free else {
                bind(pid, &allowed);
                return None;
            };
            CPU_SET(number, &mut only);
            bind(pid, &only);
            bind(0, &only);
            Some(Self { number, allowed })
        }
    }
}

impl Drop for Core {
    fn drop(&mut self) {
        bind(0, &self.allowed);
        TAKEN.lock().unwrap_or_else(PoisonError::into_inner).remove(&self.number);
    }
}

/// A failure costs only time. 0 stands for the calling thread.
fn bind(pid: i32, cores: &cpu_set_t) {
    // SAFETY: the kernel reads only the set, whose size it is given.
    unsafe { libc::sched_setaffinity(pid, size_of::<cpu_set_t>(), cores) };
}
