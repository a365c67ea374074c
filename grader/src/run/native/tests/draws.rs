//! The scripted draws of C, C++ and Java.

use super::*;

/// A run in which the draws take these outcomes, each of so many.
fn picking(lab: &mut Lab, outcomes: &[(u64, u64)]) -> Transcript {
    let pick = |&(outcome, of): &(u64, u64)| Pick { outcome, of: Some(of), site: None };
    let randomness = Randomness { picks: outcomes.iter().map(pick).collect(), seed: None };
    lab.run(Request { randomness, ..Request::default() }, &[])
}

fn seeded(lab: &mut Lab, seed: u64) -> String {
    let randomness = Randomness { picks: Vec::new(), seed: Some(seed) };
    shown(&lab.run(Request { randomness, ..Request::default() }, &[])).concat()
}

/// The program must show a throw of a die for each of its draws, with 0 for those that are fractions.
fn assert_throws(lab: &mut Lab, outcomes: &[u64]) {
    for face in [1, 6] {
        let run = picking(lab, &vec![(face, 6); outcomes.len()]);
        assert_eq!(shown(&run), [face.to_string().repeat(outcomes.len())], "{run:?}");
        let seen: Vec<u64> = run.draws.iter().map(|draw| draw.outcomes.unwrap_or(0)).collect();
        assert_eq!((&seen[..], &run.seeds[..]), (outcomes, &[][..]));
    }
    assert_eq!(seeded(lab, 1), seeded(lab, 1));
    assert_ne!(seeded(lab, 1), seeded(lab, 2));
}

#[test]
fn c_draws_in_any_ordinary_way() {
    let main = r#"#include "die.h"
        #define BETWEEN(a, b) ((a) + rand() % ((b) - (a) + 1))
        #define SHOW(x) printf("%d", (int)(x))
        int sides(void) { static int calls; return ++calls == 1 ? 6 : 1; }
        int main(void) {
            char faces[] = "123456";
            unsigned seed = time(NULL);
            srand(seed);
            rand(); /* rand() */
            SHOW(rand() % 6 + 1);
            SHOW(BETWEEN(1, 6));
            SHOW(1 + (abs((int)random())) % sides());
            SHOW(faces[rand() % strlen(faces)] - '0');
            int x = rand();
            x = x % 6 + 1;
            SHOW(x);
            SHOW(die());
            SHOW(6.0 * rand() / (RAND_MAX + 1.0) + 1);
            SHOW(rand() / (RAND_MAX / 6 + 1) + 1);
            SHOW(drand48() * 6 + 1);
        }"#;
    let header = "#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n#include <time.h>\nint die(void);";
    let helper = "#include \"die.h\"\nint die(void) { return rand() % 6 + 1; }";
    let mut lab = Lab::with("", &[("src/a.c", main), ("src/die.h", header), ("src/die.c", helper)]);
    assert_throws(&mut lab, &[6, 6, 6, 6, 6, 6, 0, 0, 0]);
}

#[test]
fn a_draw_keeps_its_place_in_the_dialogue_and_out_of_the_output() {
    let strict = r#"c.build = ["cc", "-std=c89", "-pedantic", "-Wall", "-Wextra", "-Werror", "-o", "{program}", "{file}"]"#;
    let body = r#"(void)argc; (void)argv; srand(time(0)); puts("Go"); getchar(); puts("Now"); printf("%d", rand() % 9); return 0;"#;
    let mut lab = Lab::with(strict, &[("a.c", c(body))]);
    let run = lab.play(&[""]);
    assert_eq!(shown(&run), ["Go\n", "Now\n0"]);
    assert_eq!(run.draws[0].at, Moment { turn: 1, offset: 4 });
    let run = lab.batch("\n");
    assert_eq!((shown(&run), run.draws.len()), (vec!["Go\nNow\n0"], 1));
}

#[test]
fn a_program_that_fixes_its_seed_gets_the_librarys_own_numbers() {
    let body = r#"for (int i = 0; i < 9; i++) { int x = rand(); printf("%d", x % 10); }"#;
    let hidden = format!("int (*draw)(void) = rand; {}", body.replace("rand()", "draw()"));
    for (start, seed) in [("srand(42);", "42"), ("", "1")] {
        let run = Lab::of("a.c", &c(&format!("{start} {body}"))).play(&[]);
        let plain = Lab::of("a.c", &c(&format!("{start} {hidden}"))).play(&[]);
        assert_eq!((shown(&run), run.draws.len()), (shown(&plain), 9));
        assert_eq!(run.seeds, [seed]);
    }
}

#[test]
fn a_draw_that_cannot_be_made_out_is_not_steered() {
    for body in [
        "return time(0) % 6;",
        "return rand() & 7;",
        "srand(atoi(argv[2])); return rand() % 6;",
        "return atoi(argv[2]) * 7 % 6;",
        "return 3 * rand() % 6;",
        r#"int n, x = rand(); scanf("%d", &n); return x % n;"#,
    ] {
        assert_eq!(Lab::of("a.c", &c(body)).flags(), [false; 3], "{body}");
    }
}

#[test]
#[ignore = "needs a C++ compiler"]
fn cpp_draws_in_any_ordinary_way() {
    let source = r#"#include <algorithm>
        #include <iostream>
        #include <random>
        using namespace std;
        int main() {
            random_device device;
            std::mt19937 engine{device()};
            srand(static_cast<unsigned>(time(nullptr)));
            std::uniform_int_distribution<> die(1, 6);
            cout << die(engine);
            cout << uniform_int_distribution(1, 6)(device);
            cout << engine() % 6 + 1;
            cout << std::rand() % static_cast<int>(6.0) + 1;
            cout << int(uniform_real_distribution<double>(1, 7)(engine));
            cout << (bernoulli_distribution(0.5)(engine) ? 1 : 6);
        }"#;
    assert_throws(&mut Lab::of("a.cpp", source), &[6, 6, 6, 6, 0, 0]);
}

#[test]
#[ignore = "needs a JDK"]
fn java_draws_in_any_ordinary_way() {
    let source = r#"import java.security.SecureRandom;
        import java.util.*;
        import java.util.concurrent.ThreadLocalRandom;
        public class Dice {
            public static void main(String[] args) {
                Random random = new Random(System.nanoTime());
                SecureRandom secure = new SecureRandom();
                if (args.length > 0) {
                    List<Integer> cards = new ArrayList<>(Arrays.asList(1, 2, 3));
                    Collections.shuffle(cards);
                    System.out.print(cards + " " + new Random(42).nextInt(100));
                    random.nextGaussian();
                    return;
                }
                int low = 1, high = 6;
                System.out.print(random.nextInt(6) + 1);
                System.out.print(new java.util.Random().ints(1, 1, 7).sum());
                System.out.print(secure.nextInt(high) + low);
                System.out.print(ThreadLocalRandom.current().nextInt(1, 7));
                System.out.print(Math.abs(random.nextInt()) % 6 + 1);
                System.out.print((int) (Math.random() * (high - low + 1)) + low);
                System.out.print((int) Math.floor(1 + (6 * Math.random())));
                System.out.print(Math.round(Math.random() * 5) + 1);
                System.out.print((int) (random.nextDouble() * 6) + 1);
            }
        }"#;
    let mut lab = Lab::of("Dice.java", source);
    assert_throws(&mut lab, &[6, 6, 6, 6, 6, 6, 6, 0, 0]);

    let mut request = Request { args: vec!["more".to_owned()], ..Request::default() };
    let run = lab.run(request.clone(), &[]);
    assert_eq!((shown(&run), &run.ending), (vec!["[1, 2, 3] 30"], &Ending::Exited(0)));
    request.randomness.picks.push(Pick { outcome: 3, of: Some(3), site: None });
    let run = lab.run(request, &[]);
    assert_eq!((shown(&run), run.ending.needs_a_person()), (vec!["[3, 1, 2] 30"], true));
}
