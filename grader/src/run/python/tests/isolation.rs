//! No run can tell what ran before it.

use super::*;

fn repeats(lab: &mut Lab, request: &Request, lines: &[&str], times: usize) -> Transcript {
    let first = lab.run(request.clone(), lines);
    for _ in 1..times {
        assert_eq!(lab.run(request.clone(), lines), first);
    }
    first
}

#[test]
fn what_one_run_changes_the_next_does_not_see() {
    let mut lab = Lab::new();
    for (seen, change) in [
        ("math.pi", "math.pi += 1"),
        ("hasattr(math, 'last')", "math.last = input()"),
        ("fractions.Fraction(1, 2)", "fractions.Fraction.__str__ = lambda _: 'half'"),
        ("'decimal' in sys.modules", "__import__('decimal')"),
        ("math.pi", "m = math; m.pi += 1"),
        ("math.pi", "setattr(math, 'pi', 3)"),
        ("math.pi", "vars(math)['pi'] = 3"),
        ("math.pi", "math.__dict__['pi'] = 3"),
        ("math.pi", "exec('math.pi = 3')"),
        ("random.randint(1, 6)", "random.randint = max"),
        ("random.randint(1, 6)", "random.Random.randrange = max"),
        ("random.random(), random.gauss(0, 1), random.Random().random()", "random.seed(1)"),
        ("[random.randrange(99) for _ in range(30)], os.urandom(2)", "pass"),
        ("time.time(), time.monotonic()", "time.sleep(5)"),
        ("sys.argv, len(sys.path)", "sys.argv.append('x'); sys.path.append('x')"),
        ("len('ab')", "import builtins; builtins.len = str"),
        ("len('ab')", "__builtins__.len = str"),
        ("os.environ.get('X')", "os.environ['X'] = '1'"),
        ("os.path.exists('new')", "open('new', 'w')"),
        ("os.path.exists('new')", "os.system('echo > new')"),
        ("os.path.exists('new')", "from os import *; mkdir('new')"),
        ("'é'", "sys.stdout.reconfigure(encoding='latin-1')"),
        ("1", "sys.stdout.close()"),
        ("1", "sys.stdout = None"),
        ("1", "sys.stdout.write = len"),
        ("sys.stdin.read(1)", "exit()"),
        ("helper.seen", "helper.seen.append(1)"),
        ("statistics.seen", "statistics.seen.append(1)"),
        ("__import__('decimal').Decimal(1) / 3", "__import__('decimal').getcontext().prec = 2"),
    ] {
        let used = |name: &&str| seen.contains(name) || change.contains(name);
        let modules = ["fractions", "math", "os", "random", "sys", "time", "helper", "statistics"];
        let imports: String =
            modules.into_iter().filter(used).map(|name| format!("import {name}\n")).collect();
        let source = format!("{imports}print({seen})\n{change}");
        lab.load_files(&[
            ("main.py", &*source),
            ("helper.py", "seen = []"),
            ("statistics.py", "seen = []"),
        ]);
        for seed in [None, Some(5)] {
            let request = Request { randomness: Randomness { picks: Vec::new(), seed }, ..main() };
            assert_eq!(
                repeats(&mut lab, &request, &["typed"], 3).ending,
                Ending::Exited(0),
                "{source}"
            );
        }
    }
}

#[test]
fn a_stopped_run_runs_none_of_its_handlers() {
    let source = "
def down(n): return n and down(n - 1)
def ask():
    try: yield input(down(990))
    except: print('caught')
    finally: print('finally')
for answer in ask(): print(answer)
";
    let mut lab = Lab::of(source);
    assert_eq!(shown(&repeats(&mut lab, &main(), &[], 2)), ["0"]);
    assert_eq!(shown(&repeats(&mut lab, &main(), &["a"], 2)), ["0", "a\nfinally\n"]);
}

#[test]
fn the_programs_of_one_submission_can_take_turns() {
    let mut lab = Lab::new();
    lab.load_files(&[("main.py", "import given\nprint(given.N)"), ("other.py", "print('other')")]);
    for number in ["1", "2", "1"] {
        let files = [("given.py".into(), format!("N = {number}"))].into();
        assert_eq!(lab.output(Request { files, ..main() }), format!("{number}\n"));
        assert_eq!(lab.output(Request { file: "other.py".into(), ..main() }), "other\n");
    }
}

#[test]
fn files_that_a_run_has_swapped_are_put_back() {
    let source = "
import os
print(open('a').read())
os.rename('a', 'c'); os.rename('b', 'a'); os.rename('c', 'b')
";
    let mut lab = Lab::new();
    lab.load_files(&[("main.py", source), ("a", "1"), ("b", "2")]);
    assert_eq!(shown(&repeats(&mut lab, &main(), &[], 2)), ["1\n"]);
}

#[test]
fn each_run_has_its_own_limits_and_input() {
    let mut lab = Lab::of("import sys\nn = int(input())\nprint(sum(range(n)), file=sys.stderr)");
    let tight = Request { limits: Limits { cpu_ms: 100, ..Limits::default() }, ..main() };
    assert_eq!(repeats(&mut lab, &tight, &["200000"], 10).ending, Ending::Exited(0));
    assert_eq!(lab.run(tight, &["10000000000"]).ending, Ending::Limit(Limit::Cpu));
    for _ in 0..2 {
        assert_eq!(shown(&lab.typing(&["3"])), ["", "3\n"]);
        let batch = Request { batch: Some("3\nleft over\n".into()), ..main() };
        assert_eq!(shown(&repeats(&mut lab, &batch, &[], 2)), [""]);
    }
}

#[test]
fn each_run_is_a_process_of_its_own() {
    let mut lab = Lab::of("import os\nprint(__import__(os.name).getpid())");
    assert_ne!(lab.output(main()), lab.output(main()));
}

#[test]
#[cfg(unix)]
fn a_run_whose_interpreter_has_died_is_made_by_a_new_one() {
    use rustix::process::{Pid, Signal, kill_process_group};

    let mut lab = Lab::of("import os; print(os.getsid(0))");
    let interpreter = lab.output(main());
    let group = Pid::from_raw(interpreter.trim().parse().unwrap()).unwrap();
    kill_process_group(group, Signal::KILL).unwrap();
    assert_ne!(lab.output(main()), interpreter);
}
