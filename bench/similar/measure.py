"""Measures how well and how fast `grader similar` ranks planted copies, beside two other tools.

    pip install -r bench/similar/requirements.txt
    cargo build --release && python bench/similar/measure.py

It prints the tables of docs/similar.md. The same seeds make the same classes on every run.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from statistics import mean

import classes
from classes import LEVELS, Class, Files, Pair

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
ASSIGNMENTS = ["a3", "dice", "guess-number"]
# The ranking was developed on the first two, and the last was kept out of sight.
POOLS = [
    "examples/class",
    "grader/tests/corpus/batches/first",
    "grader/tests/corpus/batches/second",
]
TOOLS = ["grader", "copydetect", "compare50"]
COPIES_IN_A_CLASS = 4
STANDS_OUT = 0.5


@dataclass
class Run:
    scores: dict[Pair, float]
    seconds: float
    cpu_seconds: float
    megabytes: float


@dataclass
class Ranking:
    """One tool's scores for one class."""

    made: Class
    scores: dict[Pair, float]

    def independent(self) -> list[float]:
        count = len(self.made.students)
        listed = [score for pair, score in self.scores.items() if pair not in self.made.copies]
        return listed + [0] * (count * (count - 1) // 2 - len(self.made.copies) - len(listed))

    def planted(self, level: str | None = None) -> list[float]:
        pairs = [pair for pair, made_at in self.made.copies.items() if level in (None, made_at)]
        return sorted((self.scores.get(pair, 0) for pair in pairs), reverse=True)

    def precisions(self, level: str | None = None) -> list[float]:
        """The precision at each planted pair. A tie with an independent pair counts against it."""
        independent = self.independent()
        return [
            found / (found + sum(other >= score for other in independent))
            for found, score in enumerate(self.planted(level), 1)
        ]


def run(tool: str, grader: Path, assignment: str, folder: Path) -> Run:
    command = [sys.executable, str(HERE / "rival.py"), tool, str(folder)]
    if tool == "grader":
        command = [str(grader.resolve()), "similar", assignment, str(folder), "--format", "json"]
    with tempfile.TemporaryFile() as output:
        began = time.perf_counter()
        process = subprocess.Popen(command, stdout=output, env=os.environ | {"PYTHONHASHSEED": "0"})
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - began
        if status:
            sys.exit(f"{tool} failed on {folder}")
        output.seek(0)
        pairs = json.load(output)["pairs"]
    scores = {frozenset((pair["a"], pair["b"])): pair["score"] for pair in pairs}
    kilobytes = usage.ru_maxrss / (1000 if sys.platform == "darwin" else 1)
    return Run(scores, seconds, usage.ru_utime + usage.ru_stime, kilobytes / 1000)


def run_all(made: Class, assignment: str, args: argparse.Namespace) -> dict[str, Run]:
    with tempfile.TemporaryDirectory() as folder:
        made.write(Path(folder))
        return {tool: run(tool, args.grader, assignment, Path(folder)) for tool in args.tools}


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def heading(title: str, *columns: str) -> None:
    print(f"\n{title}\n")
    row(*columns)
    row(*["---"] * len(columns))


def measure_ranking(title: str, pools: dict[str, list[Files]], args: argparse.Namespace) -> None:
    rankings: dict[str, list[Ranking]] = defaultdict(list)
    cpu_seconds: dict[str, list[float]] = defaultdict(list)
    levels = list(LEVELS)
    for assignment, originals in pools.items():
        for seed in range(args.rounds):
            turn = range(seed * COPIES_IN_A_CLASS, (seed + 1) * COPIES_IN_A_CLASS)
            rng = random.Random(f"{assignment} {seed}")
            made = classes.with_copies(originals, [levels[n % len(levels)] for n in turn], rng)
            for tool, result in run_all(made, assignment, args).items():
                rankings[tool].append(Ranking(made, result.scores))
                cpu_seconds[tool].append(result.cpu_seconds)

    sizes = ", ".join(f"{len(originals)} {name}" for name, originals in pools.items())
    heading(f"{title} ({sizes}): average precision (copies ranked first)", "disguise", *args.tools)
    for level in [*levels, None]:
        row(level or "all", *(summary(rankings[tool], level) for tool in args.tools))
    row("CPU seconds a class", *(f"{mean(cpu_seconds[tool]):.2f}" for tool in args.tools))
    if "grader" in args.tools:
        planted = [score for ranking in rankings["grader"] for score in ranking.planted()]
        others = [score for ranking in rankings["grader"] for score in ranking.independent()]
        print(
            f"\nStanding out in grader: {standing_out(planted)} copies and {standing_out(others)} "
            f"independent pairs, of which the highest scored {max(others):.2f}."
        )


def summary(rankings: list[Ranking], level: str | None) -> str:
    each = [precisions for ranking in rankings if (precisions := ranking.precisions(level))]
    if not each:
        return "-"
    every = [precision for precisions in each for precision in precisions]
    return f"{mean(map(mean, each)):.3f} ({every.count(1)}/{len(every)})"


def standing_out(scores: list[float]) -> str:
    return f"{sum(score >= STANDS_OUT for score in scores)} of {len(scores)}"


def measure_time(originals: list[Files], args: argparse.Namespace) -> None:
    made = classes.crowd(originals, args.crowd, random.Random("crowd"))
    heading(f"{args.crowd} submissions of a3", "tool", "seconds", "CPU seconds", "MB")
    for tool, result in run_all(made, "a3", args).items():
        row(tool, f"{result.seconds:.1f}", f"{result.cpu_seconds:.1f}", f"{result.megabytes:.0f}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Measures `grader similar` on planted copies.")
    parser.add_argument("--grader", type=Path, default=ROOT / "target/release/grader")
    parser.add_argument("--tools", nargs="+", choices=TOOLS, default=TOOLS)
    parser.add_argument("--rounds", type=int, default=15, help="classes for each assignment")
    parser.add_argument("--crowd", type=int, default=1000, help="size of the timed class, or 0")
    parser.add_argument("--pools", nargs="+", default=POOLS, help="folders in the repository")
    args = parser.parse_args()
    for pool in args.pools if args.rounds else []:
        originals = {name: classes.read(ROOT / pool / name) for name in ASSIGNMENTS}
        measure_ranking(pool, originals, args)
    if args.crowd:
        measure_time(classes.read(ROOT / "examples/class/a3"), args)


if __name__ == "__main__":
    main()
