use super::*;

#[test]
fn every_way_of_reading_is_a_wait() {
    let mut lab = Lab::new();
    for reading in [
        "input()",
        "sys.stdin.readline().strip()",
        "next(sys.stdin).strip()",
        "next(iter(sys.__stdin__)).strip()",
        "sys.stdin.read(3).strip()",
        "sys.stdin.buffer.readline().decode().strip()",
        "sys.stdin.buffer.read(4).decode().strip()",
        "open(0).readline().strip()",
        "open('/dev/stdin', 'rb').readline().decode().strip()",
        "os.fdopen(sys.stdin.fileno()).readline().strip()",
        "os.read(0, 100).decode().strip()",
        "io.TextIOWrapper(sys.stdin.buffer, encoding='utf-8').readline().strip()",
        "__import__('getpass').getpass('')",
        #[cfg(unix)]
        "[__import__('tty').setcbreak(0), __import__('termios').tcflush(0, 0), input()][2]",
        "next(__import__('fileinput').input()).strip()",
    ] {
        lab.load(format!("import io, os, sys\nprint('Name? ', end='')\nprint('Hi', {reading})"));
        let transcript = lab.typing(&["Jé"]);
        assert_eq!(shown(&transcript), ["Name? ", "Hi Jé\n"], "{reading}: {}", transcript.ending);
        assert_eq!(transcript.turns[0].typed.as_deref(), Some("Jé"));
    }
}

#[test]
fn a_stop_is_not_an_exception_or_an_end_of_file() {
    let source = "while True:\n try: input('> ')\n except: print('oops')\n finally: print('next')";
    let transcript = Lab::of(source).typing(&["a"]);
    assert_eq!(shown(&transcript), ["> ", "next\n> "]);
    assert_eq!(transcript.ending, Ending::Waiting);
}

#[test]
fn a_pause_is_told_from_a_question() {
    let source = "
import getpass, sys
def ask(): return input()
def turn():
    input(); a = input(); ask(); b = ask(); sys.stdin.readline(); print(input())
    getpass.getpass(); int(input())
for _ in range(40): turn()
";
    let mut lab = Lab::of(source);
    lab.typing(&["1"; 320]);
    let discarded: Vec<bool> = lab.script.waits.iter().map(|wait| wait.1).collect();
    assert_eq!(discarded, [true, false, true, false, true, false, true, false].repeat(40));
}

#[test]
fn batch_input_ends_and_only_standard_output_is_kept() {
    let mut lab = Lab::new();
    let batch = || Request { batch: Some("1\n2\n3".into()), ..main() };
    for numbers in
        ["sys.stdin", "open(0).read().split()", "os.read(0, os.fstat(0).st_size).split()"]
    {
        lab.load(format!("import os, sys\nprint('x', file=sys.stderr)\nprint(sum(map(int, {numbers})), sys.stdin.isatty())"));
        assert_eq!(lab.output(batch()), "6 False\n");
    }
    assert_eq!(crash(&lab.load("while True: input()").run(batch(), &[])).kind, "EOFError");
    assert!(lab.script.waits.is_empty());
}

#[test]
fn both_streams_show_in_order_flushed_or_not() {
    let source = r"
import io, os, sys
print('a'); print('b', file=sys.stderr); os.write(1, b'c\r\n\xff\n')
with open('/dev/stdout', 'w') as out: out.write('d\n')
sys.stdout = io.TextIOWrapper(sys.stdout.buffer, encoding='utf-8')
print('é', end=''); sys.stdin.readline(); print('f', end='')
";
    assert_eq!(shown(&Lab::of(source).typing(&[""])), ["a\nb\nc\n\u{fffd}\nd\né", "f"]);
}

#[test]
fn a_wait_is_known_by_its_place_whatever_it_says_and_however_deep_the_recursion() {
    let mut lab = Lab::of(
        "def ask(n):\n return input(n)\ndef play(n):\n ask(n)\n ask(n)\n play(n + 1)\nplay(0)",
    );
    lab.typing(&["a"; 4]);
    let places = &lab.script.places;
    assert_ne!(places[0], places[1]);
    assert_eq!(places[..3], places[2..]);
}

#[test]
fn a_traced_run_logs_what_an_answer_is_compared_with() {
    let mut lab = Lab::of("input()\nprint(input().strip().lower() in ['oui', 'non'])");
    let transcript = lab.run(Request { traced: true, ..main() }, &["", "Non "]);
    assert_eq!(transcript.compared, [(2, "oui".to_owned()), (2, "non".to_owned())]);
    assert_eq!(transcript.turns[2].shown, "True\n");
    assert_eq!(lab.typing(&["", "non"]).compared, []);
}
