#!/usr/bin/env python3
"""Times `grader grade` beside check50 on the example classes, and prints the tables of docs/speed.md.

Run it with the Python that has check50 3.5 installed. Both tools run the programs with that Python.
"""

from __future__ import annotations

import argparse
import json
import os
import platform
import shutil
import sqlite3
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from contextlib import closing
from pathlib import Path

import peer

BENCH = Path(__file__).resolve().parent
REPOSITORY = BENCH.parent
ASSIGNMENTS = ("a3", "dice", "guess-number")

# A submission that fails only this line is right, and has left out the extra credit.
EXTRA_CREDIT = {"binary.digits"}

ROUNDS = 1000

# Each right submission is timed in a class of this many copies, this many times.
COPIES = 5
TRIES = 3

# One draw, one wait and two lines of output. It also tells the rubric how often to run it.
GAME = """\
import random, sys
if sys.argv[1] == "rounds":
    sys.exit(print({rounds}))
secret = random.randint(1, 10)
print("You win!" if int(input("Your guess: ")) == secret else "You lose.")
"""

BARE_FORKS = """\
import os, sys
for _ in range(int(sys.argv[1])):
    os.waitpid(os.fork() or os._exit(0), 0)
"""


class Bench:
    def __init__(self, grader: Path, jobs: int, repeats: int, scratch: Path) -> None:
        self.grader, self.jobs, self.repeats, self.scratch = grader, jobs, repeats, scratch

    def folder(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self.scratch))

    def copy(self, submissions: Iterable[Path]) -> Path:
        """A class of these submissions."""
        folder = self.folder()
        for submission in submissions:
            shutil.copytree(submission, folder / submission.name)
        return folder

    def median(self, work: Callable[[], object]) -> float:
        return statistics.median(measure(work) for _ in range(self.repeats))

    def grade(
        self, assignment: str | Path, submissions: Path, jobs: int
    ) -> tuple[float, list[int]]:
        """One timing, from nothing. Also gives each submission's number of runs."""
        out = self.folder()
        options = ["--out", str(out), "--jobs", str(jobs), "--python", sys.executable]
        cost = measure(lambda: run([self.grader, "grade", assignment, submissions, *options]))
        with closing(sqlite3.connect(out / "gradebook.sqlite")) as gradebook:
            gradings = gradebook.execute("SELECT grading FROM result").fetchall()
        return cost, [json.loads(grading)["runs"] for (grading,) in gradings]

    def timings(self, assignment: str | Path, submissions: Path) -> list[tuple[float, list[int]]]:
        return [self.grade(assignment, submissions, self.jobs) for _ in range(self.repeats)]

    def one_more(self, assignment: str, submission: Path) -> float:
        """What one more copy of a submission adds to a class, with one job."""
        few, many = self.folder(), self.folder()
        for number, folder in enumerate([few, *[many] * COPIES]):
            shutil.copytree(submission, folder / f"student{number}")
        first, second = (self.grade(assignment, folder, 1)[0] for folder in (few, many))
        return (second - first) / (COPIES - 1)

    def check50(self, assignment: str, submissions: Path) -> float:
        """Timed once, since it takes minutes."""
        return measure(lambda: peer.passed(assignment, sorted(submissions.iterdir()), self.jobs))

    def game(self, game: str, rounds: int) -> float:
        student = self.folder() / "student"
        student.mkdir()
        (student / "game.py").write_text(game.format(rounds=rounds), encoding="utf-8")
        timings = self.timings(BENCH / "one-run" / "rubric.toml", student.parent)
        cost, (runs,) = statistics.median_low(timings)
        if runs < rounds:
            sys.exit(f"the game was run {runs} times, not {rounds}")
        return cost

    def one_run(self, game: str) -> float:
        return per_round(lambda rounds: self.game(game, rounds))

    def bare_fork(self) -> float:
        command = [sys.executable, "-S", "-c", BARE_FORKS]
        return per_round(lambda rounds: self.median(lambda: run([*command, str(rounds)])))


def run(command: list[str | Path]) -> None:
    done = subprocess.run(command, cwd=REPOSITORY, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        sys.exit(f"{command[0]} failed:\n{done.stderr}")


def measure(work: Callable[[], object]) -> float:
    """Wall time, in seconds."""
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def per_round(cost: Callable[[int], float]) -> float:
    """What one more round costs, with start-up taken out."""
    return (cost(1 + ROUNDS) - cost(1)) / ROUNDS


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    row("---", *["---:"] * (len(cells) - 1))


def right_ones(folder: Path) -> list[Path]:
    labels = json.loads((folder / "labels.json").read_text(encoding="utf-8"))
    return [folder / name for name, label in labels.items() if set(label["fail"]) <= EXTRA_CREDIT]


def all_right(assignment: str) -> list[Path]:
    """The example class's, those of the last batch, and one written as a professional would."""
    classes = ("examples/class", "grader/tests/corpus/batches/sixth")
    right = [one for folder in classes for one in right_ones(REPOSITORY / folder / assignment)]
    return [*right, BENCH / "tidy" / assignment]


def compare_classes(bench: Bench, assignments: Iterable[str], with_check50: bool) -> None:
    heading("Class", "Submissions", "Runs each (median)", "`grader`", "check50", "Ratio")
    for assignment in assignments:
        example = REPOSITORY / "examples/class" / assignment
        whole = sorted(path for path in example.iterdir() if path.is_dir())
        for part, names in (("right", all_right(assignment)), ("example class", whole)):
            submissions = bench.copy(names)
            # The machine's speed drifts, so the grader is timed on both sides of check50.
            timings = bench.timings(assignment, submissions)
            theirs = bench.check50(assignment, submissions) if with_check50 else None
            ours, runs = statistics.median_high(timings + bench.timings(assignment, submissions))
            cells = [f"`{assignment}`, {part}", len(names), round(statistics.median(runs))]
            cells.append(f"{ours:.2f} s")
            if theirs:
                row(*cells, f"{theirs:.1f} s", f"{theirs / ours:.0f}")
            else:
                row(*cells, "", "")


def compare_submissions(bench: Bench, assignments: Iterable[str]) -> None:
    heading("Right submissions", "Median", "The tidy one", "Slowest", "Slowest / median")
    for assignment in assignments:
        # In rounds, so that a slow moment of the machine's falls on no one submission twice.
        right = all_right(assignment)
        rounds = [[bench.one_more(assignment, one) for one in right] for _ in range(TRIES)]
        costs = [statistics.median(timings) for timings in zip(*rounds)]
        median = statistics.median(costs)
        times = (f"{cost * 1000:.0f} ms" for cost in (median, costs[-1], max(costs)))
        row(f"`{assignment}`", *times, f"{max(costs) / median:.1f}")


def compare_runs(bench: Bench) -> None:
    heading("One run", "Wall time")
    row("A small game", f"{bench.one_run(GAME) * 1000:.2f} ms")
    row("A bare fork and wait", f"{bench.bare_fork() * 1000:.2f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--grader", type=Path, help="the binary (default: a new release build)")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="for both tools")
    parser.add_argument("--repeats", type=int, default=5, help="timings to take the median of")
    parser.add_argument("--only", choices=ASSIGNMENTS, help="time this assignment alone")
    parser.add_argument("--no-check50", action="store_true", help="time the grader alone")
    options = parser.parse_args()
    if not options.no_check50 and not peer.PROGRAM.exists():
        parser.error(f"{sys.executable} has no check50; see docs/speed.md, or pass --no-check50")
    if options.grader is None:
        run(["cargo", "build", "--release", "--locked", "--package", "grader"])
        target = REPOSITORY / os.environ.get("CARGO_TARGET_DIR", "target")
        options.grader = target / "release" / "grader"

    print(f"Python {platform.python_version()}, {os.cpu_count()} cores, {options.jobs} jobs")
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(options.grader.resolve(), options.jobs, options.repeats, Path(scratch))
        assignments = [options.only] if options.only else ASSIGNMENTS
        compare_classes(bench, assignments, not options.no_check50)
        compare_submissions(bench, assignments)
        if not options.only:
            compare_runs(bench)


if __name__ == "__main__":
    main()
