//! A process that this thread traces, and can have make system calls.

use std::{io, mem, ptr};

use libc::{c_int, c_long, c_void, user_regs_struct};

use crate::run::platform::linux::checked;

/// The length of the instruction that makes a system call, in bytes.
const INSTRUCTION: u64 = 2;

/// What a wait reports for a stop on the way into a call, or out of it.
const AT_A_CALL: c_int = libc::SIGTRAP | 0x80;

/// Dropping it kills the process, and waits until it is dead.
pub struct Tracee {
    pub pid: i32,
    /// Its number may have passed to another process.
    is_gone: bool,
}

/// A system call, and the place from which it is made.
pub struct Call {
    pub args: [u64; 5],
    registers: user_regs_struct,
}

impl Call {
    pub fn stack(&self) -> u64 {
        self.registers.rsp
    }

    /// Another call from the same place.
    pub fn with(&self, number: c_long, given: &[u64]) -> Self {
        let mut args = [0; 5];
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
        Self { pid, is_gone: false }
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

    /// Runs it up to its next call of this number, which is not made.
    pub fn run_until(&mut self, number: c_long) -> io::Result<Call> {
        loop {
            let registers @ user_regs_struct { rdi, rsi, rdx, r10, r8, .. } = self.step()?;
            if registers.orig_rax == number as u64 {
                self.set(&user_regs_struct { orig_rax: u64::MAX, ..registers })?;
                self.step()?;
                return Ok(Call { args: [rdi, rsi, rdx, r10, r8], registers });
            }
        }
    }

    /// Has it make the call, and run nothing else. Gives the result.
    pub fn make(&mut self, call: &Call) -> io::Result<u64> {
        if self.is_gone {
            return Err(io::ErrorKind::NotFound.into());
        }
        let Call { args: [rdi, rsi, rdx, r10, r8], registers } = *call;
        let (rip, rax) = (registers.rip - INSTRUCTION, registers.orig_rax);
        self.set(&user_regs_struct { rip, rax, rdi, rsi, rdx, r10, r8, ..registers })?;
        self.step()?;
        match self.step()?.rax as i64 {
            error @ ..0 => Err(io::Error::from_raw_os_error(-error as i32)),
            result => Ok(result as u64),
        }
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
        // SAFETY: the call writes only to `status`.
        let mut wait = || checked(unsafe { libc::waitpid(self.pid, &mut status, libc::__WALL) });
        let waited = loop {
            match wait() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                waited => break waited,
            }
        };
        self.is_gone = waited.is_err() || !libc::WIFSTOPPED(status);
        if self.is_gone { Err(io::ErrorKind::NotFound.into()) } else { Ok(libc::WSTOPSIG(status)) }
    }
}

impl Drop for Tracee {
    fn drop(&mut self) {
        while !self.is_gone {
            // SAFETY: the call takes numbers only.
            unsafe { libc::kill(self.pid, libc::SIGKILL) };
            let _ = self.wait();
        }
    }
}

/// For the requests that take a number, and no address.
fn request(request: impl Into<i64>, pid: i32, number: usize) -> io::Result<()> {
    // SAFETY: such a request reads and writes none of our memory.
    checked(unsafe { libc::ptrace(request.into() as _, pid, ptr::null::<c_void>(), number) })
        .map(drop)
}
