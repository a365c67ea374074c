//! What each language does beyond a right answer: crashes, several files, and a rubric's changes.

use super::*;

fn place(crash: &Crash) -> (&str, usize) {
    let frame = crash.frames.last().unwrap_or_else(|| panic!("no frame in {crash:?}"));
    (&frame.file, frame.line)
}

fn hungry(lab: &mut Lab) -> Ending {
    let limits = Limits { memory_mb: 64, cpu_ms: 20_000, ..Limits::default() };
    lab.run(Request { args: vec!["eat".into()], limits, ..Request::default() }, &[]).ending
}

#[test]
fn a_compiler_error_names_the_line() {
    let transcript = Lab::of("sum.c", "int main(void) {\n  return nothing;\n}\n").play(&[]);
    let crash = crash(&transcript);
    assert_eq!((&*crash.kind, place(crash)), ("compile error", ("sum.c", 2)));
    assert!(crash.message.lines().next().unwrap().contains("nothing"), "{crash:?}");
    assert_eq!(crash.frames[0].code, "return nothing;");
    assert_eq!(super::crash(&Lab::of("empty.c", "").play(&[])).kind, "compile error");
}

#[test]
fn a_header_or_crate_that_is_not_installed_is_named() {
    for (file, source, name) in [
        ("sum.c", "#include <conio.h>\nint main(void) {}", "conio.h"),
        ("sum.rs", "use rand::Rng;\nfn main() {}", "rand"),
    ] {
        assert_eq!(Lab::of(file, source).play(&[]).ending, Ending::NoModule(name.into()));
    }
    let unimported = Lab::of("sum.rs", "fn main() { io::stdin(); }").play(&[]);
    assert_eq!(crash(&unimported).kind, "compile error");
}

#[test]
#[ignore = "needs a JDK"]
fn a_java_package_that_is_not_installed_is_named_and_a_typo_is_not() {
    let ending = Lab::of("A.java", "import acm.program.*;\nclass A {}").play(&[]).ending;
    assert_eq!(ending, Ending::NoModule("acm.program".into()));
    let typo = Lab::of("A.java", "class A { void f() { system.out.println(); } }").play(&[]);
    assert_eq!(crash(&typo).kind, "compile error");
}

#[test]
fn a_kill_from_elsewhere_is_not_held_against_the_program() {
    let source = format!("#include <signal.h>\n{}", c("raise(SIGTERM);"));
    let error = Lab::of("main.c", &source).attempt(Request::default(), &[]).unwrap_err();
    assert!(error.to_string().contains("killed"), "{error}");
}

#[test]
fn helpers_are_linked_and_other_files_do_no_harm() {
    let (main, two) = (c(r#"int two(void); printf("%d", two());"#), "int two(void) { return 2; }");
    let linked = [("-main.c", &*main), ("two.c", two), ("other.c", &c(""))];
    assert_eq!(shown(&Lab::with("", &linked).play(&[])), ["2"]);
    let including = format!("#include \"two.c\"\n{main}");
    let included = [("main.c", &*including), ("two.c", two), ("notes.c", "to do")];
    assert_eq!(shown(&Lab::with("", &included).play(&[])), ["2"]);
}

#[test]
fn source_compiles_however_it_was_saved() {
    let source = format!("\u{feff}{}", c(r#"puts("é");"#).replace('\n', "\r\n"));
    let utf16: Vec<u8> = source.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(shown(&Lab::with("", &[("MAIN.C", utf16)]).play(&[])), ["é\n"]);
}

#[test]
fn a_rubric_changes_one_key_or_adds_a_language() {
    let flag = r#"c.build = ["cc", "-DANSWER=42", "-o", "{program}", "{file}"]"#;
    let source = c(r#"printf("%d", ANSWER);"#);
    assert_eq!(shown(&Lab::with(flag, &[("main.c", source)]).play(&[])), ["42"]);
    let shell = r#"shell = { extensions = ["sh"], run = ["sh", "{file}"] }"#;
    assert_eq!(shown(&Lab::with(shell, &[("main.sh", "echo hi")]).play(&[])), ["hi\n"]);
}

#[test]
fn a_missing_or_broken_toolchain_is_the_graders_trouble() {
    let trouble = |languages| {
        let mut lab = Lab::with(languages, &[("main.c", c(""))]);
        lab.attempt(Request::default(), &[]).unwrap_err().to_string()
    };
    assert!(trouble(r#"c.build = ["no-such-cc", "{file}"]"#).contains("Install GCC or Clang"));
    assert!(
        trouble(r#"c.build = ["cc", "{file}", "-lnone"]"#).contains("even on an empty program")
    );
}

#[test]
fn mistakes_in_a_language_are_refused() {
    let mistakes = [
        (r#"go.run = ["go"]"#, "needs `extensions` and `run`"),
        (r#"c.run = []"#, "starts with the program"),
        (r#"c.run = ["{progam}"]"#, "unknown placeholder {progam}"),
        (r#"c.extensions = [".c"]"#, "without a dot"),
        (r#"c.extensions = ["py"]"#, "--python"),
        (r#"c.crash = "(""#, "unclosed group"),
        (r#"c.compile = ["cc"]"#, "unknown field"),
    ];
    for (mistake, message) in mistakes {
        let error = toml::from_str::<Languages>(mistake).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn a_rust_panic_is_a_crash_and_not_output() {
    let source = "mod two;\nfn main() {\n print!(\"{}\", two::two());\n panic!(\"oh\");\n}";
    let mut lab = Lab::with("", &[("my sum.rs", source), ("two.rs", "pub fn two() -> u8 { 2 }")]);
    let transcript = lab.batch("");
    let crash = crash(&transcript);
    assert_eq!((&*crash.kind, &*crash.message, place(crash)), ("panic", "oh", ("my sum.rs", 4)));
    assert_eq!(shown(&transcript), ["2"]);
    assert!(!shown(&lab.play(&[]))[0].contains("panic"));
}

#[test]
#[ignore = "needs a C++ compiler"]
fn a_cpp_exception_is_a_crash() {
    let source = "#include <stdexcept>\nint main() { throw std::logic_error(\"oh\"); }";
    let transcript = Lab::of("main.cpp", source).play(&[]);
    assert_eq!(crash(&transcript).to_string(), "std::logic_error: oh");
}

#[test]
#[ignore = "needs a JDK"]
fn java_runs_whatever_its_file_is_called() {
    let source = r#"package week.one;
class Other {}
public class Sum {
    public static void main(String[] args) {
        var kept = new java.util.ArrayList<int[]>();
        while (args.length > 0 && args[0].equals("eat")) kept.add(new int[100000]);
        System.out.println("é");
        System.out.println(1 / Zero.VALUE);
    }
}"#;
    let zero = "package week.one; class Zero { static int VALUE; }";
    let mut lab = Lab::with("", &[("answer.java", source), ("Zero.java", zero)]);
    let transcript = lab.play(&[]);
    assert_eq!(shown(&transcript), ["é\n"]);
    assert_eq!(
        crash(&transcript).to_string(),
        "ArithmeticException in answer.java, line 8: / by zero"
    );
    assert_eq!(hungry(&mut lab), Ending::Limit(Limit::Memory));
}

#[test]
#[ignore = "needs Node.js"]
fn javascript_reads_in_every_usual_way() {
    let source = "const kept = [];
while (process.argv[2] == 'eat') kept.push({});
console.log(require('fs').readFileSync('/dev/stdin', 'utf8'));
null.x;";
    let mut lab = Lab::of("main.js", source);
    let transcript = lab.batch("given");
    assert_eq!(shown(&transcript), ["given\n"]);
    assert_eq!(
        (&*crash(&transcript).kind, place(crash(&transcript))),
        ("TypeError", ("main.js", 4))
    );
    assert_eq!(hungry(&mut lab), Ending::Limit(Limit::Memory));

    let pausing = "import { createInterface } from 'node:readline/promises';
const lines = createInterface({ input: process.stdin, output: process.stdout });
await new Promise(done => setTimeout(done, 300));
console.log(await lines.question('One? '), await lines.question('Two? '));
lines.close();";
    assert_eq!(shown(&Lab::of("main.mjs", pausing).play(&["a", "b"])), ["One? ", "Two? ", "a b\n"]);
}
