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
    let course = Workspace::with(&[("game.c", &game("srand(time(0)); secret = rand() % 100 + 1"))]);
    course.run("new lab --solution game.c").success();
    course.typing("1..100\n", "record lab play --explore").success();
    for (drawing, status, reason) in [
        ("secret = 100 - rand() % 100", "pass", ""),
        ("secret = 1 + 100.0 * rand() / (RAND_MAX + 1.0)", "pass", ""),
        ("do secret = rand() % 101; while (secret == 0)", "pass", ""),
        ("secret = rand() % 100", "fail", "never gets"),
        ("secret = rand() % 101", "fail", "101 outcomes"),
        ("secret = 0.5 + 100.0 * rand() / RAND_MAX", "fail", "does not allow"),
        ("srand(7); secret = rand() % 100 + 1", "fail", "seed"),
        ("secret = rand() % 1000 / 10 + 1", "pending", "too many outcomes"),
        ("secret = time(0) % 100 + 1", "pending", "steer"),
    ] {
        let seeding = if drawing.contains("srand") { "" } else { "srand(time(0));" };
        course.write("work/game.c", &game(&format!("{seeding} {drawing}")));
        let result = check(course.path("lab"), course.path("work"));
        let draws = line(&result, "play.draws");
        assert_eq!(draws["status"], status, "{drawing}: {result:#}");
        assert!(draws["reason"].as_str().unwrap_or("").contains(reason), "{drawing}: {draws}");
        assert_eq!(lines_with(&result, "fail").len(), usize::from(status == "fail"), "{result:#}");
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
