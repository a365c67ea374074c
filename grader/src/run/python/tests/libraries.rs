//! Installed libraries: what they cost is not the student's, and what they draw is scripted.

use std::fs;

use tempfile::TempDir;

use super::*;

/// A lab whose Python has these modules installed.
fn with_libraries(modules: &[(&str, &str)]) -> (Lab, TempDir) {
    let site = TempDir::new().unwrap();
    for (name, source) in modules {
        fs::write(site.path().join(name), source).unwrap();
    }
    let mut interpreter = SETTINGS.interpreter().unwrap().clone();
    interpreter.path.push(site.path().to_owned());
    let worker = Worker::new(&SETTINGS.with_interpreter(interpreter));
    (Lab { worker, script: Script::default() }, site)
}

const SLOW: &str = "
import os
began = sum(os.times()[:2])
while sum(os.times()[:2]) < began + 0.5: pass
os.write(2, b'no fonts')
";

fn hurried() -> Request {
    Request { limits: Limits { cpu_ms: 200, ..Limits::default() }, ..main() }
}

#[test]
fn loading_is_outside_the_time_limit_however_it_is_asked_for() {
    let (mut lab, _site) = with_libraries(&[("slow.py", SLOW)]);
    for import in ["import slow", "__import__('slow')"] {
        assert_eq!(lab.load(format!("{import}\nprint(1)")).output(hurried()), "1\n");
        let endless = lab.load(format!("{import}\nwhile True: pass")).run(hurried(), &[]);
        assert_eq!(endless.ending, Ending::Limit(Limit::Cpu));
    }
}

#[test]
#[cfg(unix)]
fn a_library_is_loaded_once_and_outside_the_memory_limit() {
    let large =
        "import posix\nposix.write(2, b'no fonts')\nPID = posix.getpid()\nHELD = b'x' * (80 << 20)";
    let (mut lab, _site) = with_libraries(&[("large.py", large)]);
    let helper = "def pid():\n    from large import PID\n    return PID";
    lab.load_files(&[("main.py", "import helper\nprint(helper.pid())"), ("helper.py", helper)]);
    let small = Request { limits: Limits { memory_mb: 48, ..Limits::default() }, ..main() };
    assert_eq!(lab.output(small.clone()), lab.output(small));
}

#[test]
fn a_library_that_does_more_than_load_does_it_in_each_run() {
    let (mut lab, _site) = with_libraries(&[
        ("greets.py", "print('hello')\nget = str"),
        ("asks.py", "get = input().upper"),
        ("reads.py", "import os\nget = open(os.path.dirname(__file__) + '/text').read"),
        ("text", "all of it"),
        (
            "serves.py",
            "import queue, threading\nq = queue.Queue(1)\nget = q.get\ndef serve():\n while True: q.put(1)\nthreading.Thread(target=serve, daemon=True).start()",
        ),
    ]);
    for (library, text) in [
        ("greets", "hello\n\n\n"),
        ("asks", "A\nA\n"),
        ("reads", "all of it\n\n"),
        ("serves", "1\n1\n"),
    ] {
        lab.load(format!("from {library} import get\nprint(get())\nprint(get())"));
        for _ in 0..2 {
            assert_eq!(shown(&lab.typing(&["a"])).concat(), text);
        }
    }
}

#[test]
fn a_library_gets_the_students_file_and_its_time_is_theirs() {
    let (mut lab, _site) = with_libraries(&[("dice.py", "from random import MINE")]);
    let source = "import dice\nprint(dice.MINE)";
    assert_eq!(
        lab.load_files(&[("main.py", source), ("random.py", "MINE = 1")]).output(main()),
        "1\n"
    );
    lab.load_files(&[("main.py", source), ("random.py", "while True: pass")]);
    assert_eq!(lab.run(hurried(), &[]).ending, Ending::Limit(Limit::Cpu));
}

#[test]
fn a_broken_library_goes_to_a_person() {
    let (mut lab, _site) = with_libraries(&[("broken.py", "raise ImportError('no libGL')")]);
    let ending = lab.load("import broken").typing(&[]).ending;
    assert!(ending.needs_a_person() && ending.to_string().contains("broken"), "{ending}");
    assert_eq!(lab.load("try: import broken\nexcept ImportError: print(1)").output(main()), "1\n");
}

#[test]
fn argparse_shows_no_colours() {
    let help = Lab::of("import argparse\nargparse.ArgumentParser().print_help()").output(main());
    assert!(help.starts_with("usage: main.py") && !help.contains('\x1b'), "{help:?}");
}

#[test]
#[ignore = "needs a Python with numpy"]
fn numpy_draws_are_scripted() {
    let mut lab = Lab::new();
    for (die, outcomes) in [
        ("np.random.randint(1, 7)", Some(6)),
        ("np.random.randint(6, size=1)[0] + 1", Some(6)),
        ("np.random.choice(list('123456'))", Some(6)),
        ("np.random.choice(6, 1, replace=False)[0] + 1", Some(6)),
        ("np.random.default_rng().integers(1, 6, endpoint=True)", Some(6)),
        ("np.random.default_rng().choice([1, 2, 3, 4, 5, 6])", Some(6)),
        ("int(np.random.rand() * 6) + 1", None),
        ("int(np.random.default_rng().uniform(1, 7))", None),
    ] {
        let pinned = lab.load(format!("import numpy as np\nprint({die})")).typing(&[]);
        assert_eq!(shown(&pinned), ["1\n"], "{die}: {}", pinned.ending);
        let [draw] = &pinned.draws[..] else { panic!("{die}: {:?}", pinned.draws) };
        assert_eq!(draw.outcomes, outcomes, "{die}");
        let picks = vec![Pick { outcome: 6, of: Some(6), site: Some(draw.site.clone()) }];
        let randomness = Randomness { picks, seed: None };
        assert_eq!(lab.output(Request { randomness, ..main() }), "6\n", "{die}");
    }

    // What numpy gives for this seed, which it has promised not to change.
    lab.load("import numpy as np\nnp.random.seed(42)\nprint(np.random.randint(0, 100, 3))");
    assert_eq!(lab.output(main()), "[51 92 14]\n");
    lab.load("import numpy as np\nprint(np.random.normal(), np.random.default_rng().normal())");
    let seeded = Request { randomness: Randomness { picks: Vec::new(), seed: Some(1) }, ..main() };
    assert_eq!(lab.output(main()), lab.output(main()));
    assert_ne!(lab.output(main()), lab.output(seeded));
}
