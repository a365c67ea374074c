//! A run on borrowed memory is as far apart from the others as a fork is.
#![cfg(all(target_os = "linux", target_arch = "x86_64"))]

use super::*;

const PRELUDE: &str = "
import ctypes, os, sys
libc = ctypes.CDLL(None, use_errno=True)
print(os.getppid())
";

fn lab(source: &str) -> Lab {
    Lab::of(&format!("{PRELUDE}{source}"))
}

/// How the run was made, and what it showed after this line was typed.
fn reply(lab: &mut Lab, line: &str) -> String {
    let transcript = lab.typing(&[line]);
    assert_eq!(transcript.ending, Ending::Exited(0), "{transcript:?}");
    let [parent, reply] = shown(&transcript)[..] else { panic!("{transcript:?}") };
    let status = std::fs::read_to_string(format!("/proc/{}/status", parent.trim())).unwrap();
    let kind = if status.contains("tracing stop") { "borrowed" } else { "forked" };
    format!("{kind}: {}", reply.trim())
}

#[test]
fn ordinary_runs_borrow() {
    let mut lab = lab("import random\nprint(input() * 2, random.randint(1, 6))");
    for _ in 0..20 {
        assert_eq!(reply(&mut lab, "a"), "borrowed: aa 1");
    }
}

#[test]
fn nothing_typed_is_left_in_memory() {
    let source = "
line = input()
libc.sbrk.restype = ctypes.c_void_p
heap, stack = libc.sbrk(0) - 4096, ctypes.c_void_p.in_dll(libc, '__libc_stack_end').value
places = [heap, stack - 65536, id(sys.copyright) + 64]
print([ctypes.string_at(at, 6) == b'hidden' for at in places])
for at in places: ctypes.memmove(at, line.encode(), 6)
";
    let mut lab = lab(source);
    for _ in 0..3 {
        assert_eq!(reply(&mut lab, "hidden"), "borrowed: [False, False, False]");
    }
}

#[test]
fn nor_on_a_page_that_only_the_kernel_wrote_to_after_many_runs() {
    let source = "
line = input()
at = ctypes.c_void_p.in_dll(libc, '__libc_stack_end').value - 65536
print(ctypes.string_at(at, 6) == b'hidden')
ends = os.pipe()
os.write(ends[1], line.encode())
libc.read(ends[0], ctypes.c_void_p(at), 6 * (line == 'hidden'))
";
    let mut lab = lab(source);
    for line in ["public", "public", "public", "hidden", "public", "hidden", "hidden"] {
        assert_eq!(reply(&mut lab, line), "borrowed: False");
    }
}

#[test]
fn no_open_run_has_the_lender_of_a_hidden_one() {
    let mut lab = lab("");
    let lenders =
        [false, true, true, false, false].map(|hidden| lab.output(Request { hidden, ..main() }));
    assert_eq!(
        lenders.windows(2).map(|two| two[0] == two[1]).collect::<Vec<_>>(),
        [true, true, false, true]
    );
}

#[test]
fn the_lender_has_no_restartable_sequences() {
    // While the C library has some, the kernel keeps the number of the core in them.
    let source = "
input()
libc.pthread_self.restype = ctypes.c_void_p
if hasattr(libc, '__rseq_offset'):
    area = libc.pthread_self() + ctypes.c_long.in_dll(libc, '__rseq_offset').value
    assert ctypes.c_int.from_address(area + 4).value < 0
";
    assert_eq!(reply(&mut lab(source), ""), "borrowed: ");
}

#[test]
fn what_else_a_process_has_is_its_own() {
    let source = "
import resource, signal
input()
state = os.getcwd(), os.umask(0), os.dup(0), signal.getsignal(signal.SIGINT) == signal.SIG_IGN
print(state, resource.getrlimit(resource.RLIMIT_NOFILE))
os.chdir('/usr'); signal.signal(signal.SIGINT, signal.SIG_IGN)
resource.setrlimit(resource.RLIMIT_NOFILE, (20, 20))
";
    let mut lab = lab(source);
    let first = reply(&mut lab, "");
    assert!(first.starts_with("borrowed"), "{first}");
    assert_eq!(reply(&mut lab, ""), first);
}

#[test]
fn any_other_run_is_made_again_as_a_fork_and_leaves_no_trace() {
    for deed in [
        "bytearray(20 << 20)",
        "libc.mprotect(ctypes.c_void_p(id(None) & ~4095), 4096, 3)",
        "libc.madvise(ctypes.c_void_p(id(None) & ~4095), 4096, 0)",
        "libc.prctl(41, 0, 0, 0, 0)",
        "os.waitpid(os.fork() or os._exit(0), 0)",
        "import threading; threading.Thread(target=int).start()",
        "import signal; signal.signal(signal.SIGUSR1, lambda *_: 0); signal.raise_signal(signal.SIGUSR1)",
        "import signal; signal.signal(signal.SIGCHLD, signal.SIG_DFL)",
        "import select; select.select([], [], [], 0.7)",
    ] {
        let source = format!(
            "line = input()\nopen('log', 'a').write(line)\nif line == 'do': {deed}\nprint(open('log').read())"
        );
        let mut lab = lab(&source);
        assert_eq!(reply(&mut lab, "do"), "forked: do", "{deed}");
        assert_eq!(lab.script.waits.len(), 1);
        let later: Vec<String> = (0..10).map(|_| reply(&mut lab, "no")).collect();
        assert_eq!([&later[0], &later[9]], ["forked: no", "borrowed: no"], "{deed}");
    }
}

#[test]
fn a_borrower_cannot_share_the_memory_or_harm_the_lender() {
    let source = "
input()
def refused(*call): return libc.syscall(*call) == -1 and os.strerror(ctypes.get_errno())
print(refused(56, 0x1202100, 0, 0, 0), refused(317, 1, 0, 0), refused(62, os.getppid(), 9), sep=': ')
";
    let refusals =
        "Resource temporarily unavailable: Function not implemented: Operation not permitted";
    assert_eq!(reply(&mut lab(source), ""), format!("borrowed: {refusals}"));
}

#[test]
fn nor_on_a_stack_that_has_grown() {
    let source = "
line = input()
deep = ctypes.c_void_p.in_dll(libc, '__libc_stack_end').value - (1 << 20)
print(ctypes.string_at(deep, 6) == b'hidden')
ctypes.memmove(deep, line.encode(), 6)
";
    let mut lab = lab(source);
    assert_eq!([0; 2].map(|_| reply(&mut lab, "hidden")), ["borrowed: False", "forked: False"]);
}
