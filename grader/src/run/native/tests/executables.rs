//! Waits, limits and flags, with C programs and shell scripts.

use std::fs;
use std::process::Command;

use serde_json::json;

use super::*;

fn script(body: &str) -> Lab {
    Lab::of("main", &format!("#!/bin/sh\n{body}\n"))
}

/// The program as machine code, with no source beside it.
fn compiled(body: &str) -> Lab {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("main.c"), c(body)).unwrap();
    let mut cc = Command::new("cc");
    assert!(
        cc.args(["-w", "-o", "main", "main.c"]).current_dir(&folder).status().unwrap().success()
    );
    Lab::with("", &[("main", fs::read(folder.path().join("main")).unwrap())])
}

#[test]
fn turns_are_cut_at_waits_and_a_stop_sends_no_end_of_file() {
    let mut lab = script(r#"while printf 'Name? '; read name; do echo "Hi $name" >&2; done"#);
    for _ in 0..100 {
        let transcript = lab.play(&["Ada", "", "Zoë"]);
        assert_eq!(
            shown(&transcript),
            ["Name? ", "Hi Ada\nName? ", "Hi \nName? ", "Hi Zoë\nName? "]
        );
        assert_eq!(transcript.ending, Ending::Waiting);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn neither_a_pause_nor_another_input_is_a_wait() {
    let mut lab = script("echo one; sleep 0.2; echo two | cat; read x < main; printf '? '; read x");
    assert_eq!(shown(&lab.play(&["x"])), ["one\ntwo\n? ", ""]);
}

#[test]
fn pipelines_never_fail_for_being_watched() {
    let mut lab = script("for i in $(seq 300); do echo x | cat | cat; done | wc -l");
    assert_eq!(shown(&lab.play(&[]))[0].trim(), "300");
}

#[test]
#[cfg(target_os = "linux")]
fn a_terminal_opened_by_name_is_waited_on() {
    let mut lab = script("printf '? '; head -n 1 /dev/stdin; head -n 1 /dev/tty");
    assert_eq!(shown(&lab.play(&["one", "two"])), ["? ", "one\n", "two\n"]);
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow: waits out the limit on stalling"]
fn pauses_are_skipped_but_a_hang_has_stalled() {
    let mut lab = compiled(r#"sleep(50); puts("up"); if (argc == 1) pause();"#);
    let limits = Limits { cpu_ms: 100, ..Limits::default() };
    let transcript = lab.run(Request { limits, ..Request::default() }, &[]);
    assert_eq!(shown(&transcript), ["up\n"]);
    assert_eq!(transcript.ending, Ending::Limit(Limit::Stalled));
}

#[test]
fn a_long_line_arrives_whole() {
    let mut lab = script(r#"read line; echo "${#line}""#);
    assert_eq!(shown(&lab.play(&[&"x".repeat(10_000)])), ["", "10000\n"]);
}

#[test]
fn batch_input_ends_and_only_standard_output_is_kept() {
    let input = "0123456789\n".repeat(50_000);
    let transcript = script("echo note >&2; cat; exit 3").batch(&input);
    assert_eq!((shown(&transcript), &transcript.ending), (vec![&*input], &Ending::Exited(3)));
    assert_eq!(shown(&script("echo unread").batch(&input)), ["unread\n"]);
}

#[test]
fn each_run_gets_a_fresh_copy_and_its_data_files() {
    let mut lab = script("cat data; echo more >> out; rm data");
    let files = [("data".to_owned(), "given\n".to_owned())].into();
    let request = Request { files, collect: vec!["out".to_owned()], ..Request::default() };
    for _ in 0..2 {
        let transcript = lab.run(request.clone(), &[]);
        assert_eq!((shown(&transcript), &*transcript.files["out"]), (vec!["given\n"], "more\n"));
    }
}

#[test]
fn limits_end_a_run() {
    let mut lab = Lab::of(
        "main.c",
        &c(r#"switch (argv[1][0]) {
            case 'c': for (volatile int i;;) i++;
            case 'f': if (fork()) pause(); for (volatile int i;;) i++;
            case 'm': for (;;) *(volatile char *) malloc(4000) = 1;
            case 'o': for (;;) puts("again");
            case 's': return *(volatile int *) 0; }"#),
    );
    let mut ending = |fault: &str, cpu_ms| {
        let limits = Limits { cpu_ms, memory_mb: 64, output_kb: 16 };
        lab.run(Request { args: vec![fault.to_owned()], limits, ..Request::default() }, &[]).ending
    };
    assert_eq!(ending("cpu", 100), Ending::Limit(Limit::Cpu));
    assert_eq!(ending("fork", 100), Ending::Limit(Limit::Cpu));
    assert_eq!(ending("memory", 5000), Ending::Limit(Limit::Memory));
    assert_eq!(ending("output", 5000), Ending::Limit(Limit::Output));
    assert!(matches!(ending("segv", 5000), Ending::Crashed(crash) if crash.kind == "SIGSEGV"));
}

#[test]
fn flags_follow_the_programs_own_arguments() {
    let mut lab = script(
        r#"[ "$1" = --help ] && { echo 'usage: main [--seed=N] [--draws LIST] --call F'; exit; }
        echo "$@"; printf 'Go? returned {"a": [1]}\n'"#,
    );
    assert_eq!(lab.flags(), [true; 3]);
    let pick = |outcome| Pick { outcome, of: None, site: None };
    let call =
        Call { function: "f".into(), args: vec![json!("a b"), json!(-1)], ..Call::default() };
    let randomness = Randomness { picks: vec![pick(4), pick(2)], seed: None };
    let request =
        Request { args: vec!["7".into()], randomness, call: Some(call), ..Request::default() };
    let transcript = lab.run(request, &[]);
    assert_eq!(shown(&transcript), ["7 --seed 0 --draws 4,2 --call f a b -1\nGo? "]);
    assert_eq!(transcript.ending, Ending::Returned(json!({ "a": [1] })));
}

#[test]
fn a_flag_that_no_help_lists_is_found() {
    assert_eq!(script("case $1 in\n --seed) echo $2;; esac").flags(), [true, false, false]);
    let spelt_out = r#"char *f = argv[argc > 2 ? argc - 2 : 0];
        puts(argc == 4 && f[2] == 's' && f[3] == 'e' && f[4] == 'e' ? "seeded" : "usage");"#;
    assert_eq!(compiled(spelt_out).flags(), [true, false, false]);
}

#[test]
fn a_program_that_takes_no_flag_is_given_none() {
    let bodies = [
        r#"if (argc != 2) { printf("bad argument %s\n", argv[argc - 1]); return 2; }"#,
        r#"for (int i = strlen(argv[1]); i--;) putchar(argv[1][i]);"#,
        r#"struct timespec now; clock_gettime(0, &now); printf("%ld", now.tv_nsec / 1000 % 6);"#,
        r#"printf("? "); fflush(stdout); getchar();"#,
    ];
    for body in bodies {
        assert_eq!(compiled(body).flags(), [false; 3], "{body}");
    }
    assert_eq!(script("# TODO: --seed\necho $#").flags(), [false; 3]);
}

#[test]
fn a_program_for_another_system_is_not_the_students_fault() {
    let error = Lab::of("main.exe", "MZ\0\0").attempt(Request::default(), &[]).unwrap_err();
    assert!(error.to_string().contains("ask for its source"), "{error}");
}
