//! Games in C and Java, whose draws the grader chooses.

use super::Workspace;
use crate::support::{check, grader, line, lines_with, repository};

/// A guessing game in C, which gets its `secret` in this way.
fn game(drawing: &str) -> String {
    format!(
        r#"#include <stdio.h>
        #include <stdlib.h>
        #include <time.h>
        int main(void) {{
            int secret, guess;
            {drawing};
            do {{
                printf("Your guess: ");
                scanf("%d", &guess);
                puts(guess > secret ? "Too high" : guess < secret ? "Too low" : "You got it!");
            }} while (guess != secret);
        }}"#
    )
}

#[cfg(unix)]
#[test]
fn the_guide_explores_a_game_in_c() {
    super::guide::follow("Random games in Java and C");
}

#[test]
fn a_game_in_c_is_judged_by_what_it_can_draw() {
    let course = Workspace::with(&[("game.c", &game("srand(time(0)); secret = rand() % 5 + 1"))]);
    course.run("new lab --solution game.c").success();
    course.typing("1..5\n", "record lab play --explore").success();
    let graded = |drawing: &str| {
        course.write("work/game.c", &game(drawing));
        check(course.path("lab"), course.path("work"))
    };
    for right in ["5 - rand() % 5", "1 + 5.0 * rand() / (RAND_MAX + 1.0)"] {
        let result = graded(&format!("srand(time(0)); secret = {right}"));
        assert_eq!(result["score"], result["max"], "{result:#}");
    }
    for (wrong, reason) in [
        ("srand(time(0)); secret = rand() % 5", "never gets"),
        ("srand(time(0)); secret = rand() % 6 + 1", "6 outcomes, and the handout 5"),
        ("secret = rand() % 5 + 1", "the same random numbers"),
        ("secret = 3", "picks nothing"),
    ] {
        let result = graded(wrong);
        assert_eq!(lines_with(&result, "fail"), ["play.draws"], "{result:#}");
        let said = line(&result, "play.draws")["reason"].as_str().unwrap();
        assert!(said.contains(reason), "{wrong}: {said}");
    }
    let result = graded("secret = time(0) % 5 + 1");
    assert!(lines_with(&result, "fail").is_empty(), "{result:#}");
    assert_eq!(line(&result, "play.draws")["status"], "pending");
}

#[test]
fn one_outcome_too_many_is_found_in_a_long_range() {
    let course = Workspace::with(&[("game.c", &game("srand(time(0)); secret = rand() % 100 + 1"))]);
    course.run("new lab --solution game.c").success();
    course.typing("1..100\n", "record lab play --explore").success();
    for (drawing, faults) in [
        ("secret = rand() % 101", &["play.draws"][..]),
        ("secret = 0.5 + 100.0 * rand() / RAND_MAX", &["play.draws"]),
        ("do secret = rand() % 101; while (secret == 0)", &[]),
        ("secret = rand() % 1000 / 10 + 1", &[]),
    ] {
        course.write("work/game.c", &game(&format!("srand(time(0)); {drawing}")));
        let result = check(course.path("lab"), course.path("work"));
        assert_eq!(lines_with(&result, "fail"), faults, "{drawing}: {result:#}");
    }
}

#[test]
#[ignore = "needs a JDK"]
fn the_game_in_java_passes_another_way_of_drawing_and_fails_a_wrong_range() {
    let example = repository("examples/assignments/high-low");
    grader().env("INSTA_UPDATE", "no").arg("verify").arg(&example).assert().success();
    let right = check(&example, example.join("class/right"));
    assert_eq!(right["score"], right["max"], "{right:#}");
    assert_eq!(lines_with(&check(&example, example.join("class/wrong")), "fail"), ["play.draws"]);
}
