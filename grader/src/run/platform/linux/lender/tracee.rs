//! A process that this thread traces, and can have make system calls.

use std::{io, mem, ptr};

use libc::{c_int, c_long, c_void, user_regs_struct};
use rustix::io::{Errno, retry_on_intr};

use crate::run::platform::linux::checked;

/// The length of the instruction that makes a system call, in bytes.
const INSTRUCTION: u64 = 2;

/// What a wait reports for a stop on the way into a call, or out of it.
const AT_A_CALL: c_int = libc::SIGTRAP | 0x80;

/// The request for where a process has registered restartable sequences, and the flag that ends them.
const GET_RSEQ: c_int = 0x420f;
const RSEQ_UNREGISTER: u64 = 1;

/// Dropping it kills the process, and waits until it is dead.
pub struct Tracee {
    pub pid: i32,
    /// Its number may have passed to another process.
    is_gone: bool,
    /// How many page faults it had met at the last wait, if that is known.
    faults: Option<c_long>,
}

/// A system call, and the place from which it is made.
pub struct Call {
    pub args: [u64; 6],
    registers: user_regs_struct,
}

impl Call {
    /// Another call from the same place.
    pub fn with(&self, number: c_long, given: &[u64]) -> Self {
        let mut args = [0; 6];
        args[..given.len()].copy_from_slice(given);
        Self { args, registers: user_regs_struct { orig_rax: number as u64, ..self.registers } }
    }
}

impl Tracee {
    /// Stops a running process.
    pub fn seize(pid: i32) -> io::Result<Self> {
        let options = libc::PTRACE_O_TRACESYSGOOD | libc::PTRACE_O_EXITKILL;
        request(libc::PTRACE_SEIZE, pid, options as usize)?;
        let mut tracee = Self::born(pid);
        request(libc::PTRACE_INTERRUPT, pid, 0)?;
        tracee.wait()?;
        Ok(tracee)
    }

    /// The child of a tracee, which was traced from its start.
    pub fn born(pid: i32) -> Self {
        Self { pid, is_gone: false, faults: None }
    }

    /// Lets such a child run, until its first signal.
    pub fn start(&mut self) -> io::Result<()> {
        self.wait()?;
        request(libc::PTRACE_CONT, self.pid, 0)
    }

    pub fn is_running(&self) -> bool {
        let news = libc::WEXITED | libc::WSTOPPED | libc::WNOHANG | libc::WNOWAIT | libc::__WALL;
        // SAFETY: the structure is plain numbers, and the call writes only to it.
        unsafe {
            let mut found: libc::siginfo_t = mem::zeroed();
            libc::waitid(libc::P_PID, self.pid as u32, &mut found, news) == 0 && found.si_pid() == 0
        }
    }

    /// Runs it up to its next `clone`, which is not made. Fails if it forks otherwise, as musl does.
    pub fn run_until_clone(&mut self) -> io::Result<Call> {
        loop {
            let registers @ user_regs_struct { rdi, rsi, rdx, r10, r8, r9, .. } = self.step()?;
            match registers.orig_rax as c_long {
                libc::SYS_clone => {
                    self.set(&user_regs_struct { orig_rax: u64::MAX, ..registers })?;
                    self.step()?;
                    return Ok(Call { args: [rdi, rsi, rdx, r10, r8, r9], registers });
                }
                libc::SYS_fork | libc::SYS_vfork => return Err(io::ErrorKind::Unsupported.into()),
                _ => {}
            }
        }
    }

    /// Has it make the call, and run nothing else. Gives the result.
    pub fn make(&mut self, call: &Call) -> io::Result<u64> {
        self.run_from(call.registers.rip - INSTRUCTION, call)
    }

    /// The same, by way of the code at `rip`, which gets the call's arguments and ends in making it.
    pub fn run_from(&mut self, rip: u64, call: &Call) -> io::Result<u64> {
        if self.is_gone {
            return Err(io::ErrorKind::NotFound.into());
        }
        let Call { args: [rdi, rsi, rdx, r10, r8, r9], registers } = *call;
        let rax = registers.orig_rax;
        self.set(&user_regs_struct { rip, rax, rdi, rsi, rdx, r10, r8, r9, ..registers })?;
        self.step()?;
        match self.step()?.rax as i64 {
            error @ ..0 => Err(io::Error::from_raw_os_error(-error as i32)),
            result => Ok(result as u64),
        }
    }

    /// With restartable sequences, what its memory holds could have the kernel send it elsewhere.
    pub fn end_sequences(&mut self, place: &Call) -> io::Result<()> {
        let mut found = [0u64; 3];
        // SAFETY: the kernel writes no more than the size that it is given.
        checked(unsafe {
            libc::ptrace(GET_RSEQ as _, self.pid, size_of_val(&found), &raw mut found)
        })?;
        let [address @ (1..), halves, _] = found else { return Ok(()) };
        let (size, signature) = (halves & u64::from(u32::MAX), halves >> 32);
        let args = [address, size, RSEQ_UNREGISTER, signature];
        self.make(&place.with(libc::SYS_rseq, &args)).map(drop)
    }

    /// Kills it, and waits until it is dead.
    pub fn kill(&mut self) {
        while !self.is_gone {
            // SAFETY: the call takes numbers only.
            unsafe { libc::kill(self.pid, libc::SIGKILL) };
            let _ = self.wait();
        }
    }

    /// False only if it is dead, and neither it nor the kernel on its behalf met a page fault.
    pub fn may_have_faulted(&self) -> bool {
        !self.is_gone || self.faults != Some(0)
    }

    /// Runs it into its next call, or out of the present one.
    fn step(&mut self) -> io::Result<user_regs_struct> {
        request(libc::PTRACE_SYSCALL, self.pid, 0)?;
        if self.wait()? != AT_A_CALL {
            return Err(io::ErrorKind::Interrupted.into());
        }
        // SAFETY: the structure is plain numbers, and is the one that this request fills.
        unsafe {
            let mut registers: user_regs_struct = mem::zeroed();
            checked(libc::ptrace(libc::PTRACE_GETREGS, self.pid, 0usize, &raw mut registers))?;
            Ok(registers)
        }
    }

    fn set(&self, registers: &user_regs_struct) -> io::Result<()> {
        let registers = ptr::from_ref(registers);
        // SAFETY: the kernel only reads the structure, which is the one that this request takes.
        checked(unsafe { libc::ptrace(libc::PTRACE_SETREGS, self.pid, 0usize, registers) })
            .map(drop)
    }

    /// The signal of its next stop. Its end is an error.
    fn wait(&mut self) -> io::Result<c_int> {
        let mut status = 0;
        // SAFETY: the structure is plain numbers, and the call writes only to it and to `status`.
        let waited = retry_on_intr(|| unsafe {
            let mut usage: libc::rusage = mem::zeroed();
            checked(libc::wait4(self.pid, &mut status, libc::__WALL, &mut usage))
                .map(|_| usage.ru_minflt + usage.ru_majflt)
                .map_err(|error| Errno::from_io_error(&error).unwrap_or(Errno::CHILD))
        });
        self.faults = waited.ok();
        self.is_gone = waited.is_err() || !libc::WIFSTOPPED(status);
        if self.is_gone { Err(io::ErrorKind::NotFound.into()) } else { Ok(libc::WSTOPSIG(status)) }
    }
}

impl Drop for Tracee {
    fn drop(&mut self) {
        self.kill();
    }
}

/// For the requests that take a number, and no address.
fn request(request: impl Into<i64>, pid: i32, number: usize) -> io::Result<()> {
    // SAFETY: such a request reads and writes none of our memory.
    checked(unsafe { libc::ptrace(request.into() as _, pid, ptr::null::<c_void>(), number) })
        .map(drop)
}

#[cfg(test)]
mod tests {
    use std::io::Read;
    use std::process::{Command, Stdio};

    use super::*;

    #[test]
    fn a_fork_that_is_no_clone_is_refused_before_it_is_made() {
        let source = "import ctypes; print(flush=True); open(0).read(); print(ctypes.CDLL(None).syscall(57))";
        let mut command = Command::new("python3");
        command.args(["-c", source]).stdin(Stdio::piped()).stdout(Stdio::piped());
        #[expect(clippy::zombie_processes, reason = "the tracee waits for it")]
        let mut python = command.spawn().unwrap();
        let mut output = python.stdout.take().unwrap();
        output.read_exact(&mut [0]).unwrap();
        let mut tracee = Tracee::seize(python.id().cast_signed()).unwrap();
        python.stdin = None;
        assert_eq!(tracee.run_until_clone().err().unwrap().kind(), io::ErrorKind::Unsupported);
        drop(tracee);
        assert_eq!(io::read_to_string(output).unwrap(), "");
    }
}
