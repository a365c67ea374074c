#!/usr/bin/env python3
"""Scores the grader and check50 against the labels of sample classes, for docs/judging.md.

Run it with the Python that has check50 3.5 installed.
"""

from __future__ import annotations

import argparse
import json
import os
import subprocess
import tempfile
from collections import Counter
from pathlib import Path

import peer

REPOSITORY = Path(__file__).resolve().parent.parent
ASSIGNMENTS = ("a3", "dice", "guess-number")

# By submission, and then by line.
Statuses = dict[str, dict[str, str]]


def by_grader(grader: Path, assignment: str, submissions: Path) -> Statuses:
    """The run and source lines alone."""
    with tempfile.TemporaryDirectory() as out:
        command = [str(grader), "grade", assignment, str(submissions), "--out", out]
        subprocess.run(command, check=True, capture_output=True)
        results = json.loads(Path(out, "results.json").read_bytes())
    return {
        each["id"]: {it["id"]: it["status"] for it in each["lines"] if it["kind"] != "judgement"}
        for each in results["submissions"]
    }


def by_check50(assignment: str, submissions: Path, like: Statuses) -> Statuses:
    passed = peer.passed(assignment, [submissions / name for name in like], os.cpu_count() or 1)
    return {
        name: {line: "pass" if line in own else "fail" for line in like[name]}
        for name, own in zip(like, passed)
    }


def score(statuses: Statuses, submissions: Path) -> Counter[str]:
    """Counts the verdicts that agree, and those that do not by their status."""
    labels = json.loads((submissions / "labels.json").read_bytes())
    return Counter(
        "agree" if status == ("fail" if line in labels[name]["fail"] else "pass") else status
        for name, lines in statuses.items()
        for line, status in lines.items()
        if line not in labels[name]["either"]
    )


def report(name: str, tool: str, counts: Counter[str]) -> None:
    agree, total = counts["agree"], sum(counts.values())
    misses = " | ".join(str(counts[status]) for status in ("fail", "pass", "pending"))
    print(f"| {name} | {tool} | {agree} of {total} ({agree / total:.1%}) | {misses} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", type=Path, nargs="+", help="such as examples/class")
    parser.add_argument("--grader", type=Path, default=REPOSITORY / "target/release/grader")
    options = parser.parse_args()
    print("| Set | Tool | Verdicts that agree | False fails | False passes | Pending |")
    print("| --- | --- | ---: | ---: | ---: | ---: |")
    for folder in options.sets:
        ours: Counter[str] = Counter()
        theirs: Counter[str] = Counter()
        for assignment in ASSIGNMENTS:
            submissions = folder / assignment
            statuses = by_grader(options.grader, assignment, submissions)
            ours += score(statuses, submissions)
            theirs += score(by_check50(assignment, submissions, statuses), submissions)
        report(folder.name, "`grader`", ours)
        report(folder.name, "check50", theirs)


if __name__ == "__main__":
    main()
