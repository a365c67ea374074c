"""Gives the Linux and the Windows build the same work, and requires the same answers.

Usage: python3 .ci/try_windows.py GRADER GRADER.EXE, with Wine set up as in .ci/windows
"""

from __future__ import annotations

import difflib
import json
import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

ROOT = Path(__file__).resolve().parent.parent
CLASSES = {"class": ROOT / "examples/class", "accidents": ROOT / "grader/tests/corpus/accidents"}
ASSIGNMENTS = ("a3", "dice", "guess-number")

# A space and an accent, in the path of every file that the grader reads or writes.
FOLDER = "classe d'été"

# The prompt has no line end and is never flushed, so on a plain pipe it would not show.
C_PROGRAM = r"""
#include <stdio.h>
int main(int argc, char **argv) {
    int number;
    if (argc > 1) printf("<%s>\n", argv[1]);
    while (printf("Number? "), scanf("%d", &number) == 1) {
        while (number == 1) continue;
        while (number == 2) puts("again");
        if (number == 3) return *(volatile int *)0;
        printf("Twice that is %d\n", 2 * number);
    }
}
"""

C_FIXTURES = r"""
format = 1
dialogue = { args = ['a "b" \'], input = ["21", "50"] }
batch = { stdin = "21\n50\n" }
loop = { input = ["1"] }
flood = { input = ["2"] }
crash = { input = ["3"] }
"""

C_RUBRIC = r"""
format = 1
id = "twice"
title = "Twice"
total = 5
fixtures = "fixtures"
limits = { cpu-ms = 1000, output-kb = 16 }
program = [{ name = "twice", file = "twice.c" }]
line = [
  { id = "dialogue", title = "Talks", points = 1, checks = [
    { fixture = "dialogue", turn = "first", says = "Number" },
    { fixture = "dialogue", turn = "last", shows = 100 },
  ] },
  { id = "batch", title = "Reads to the end", points = 1, checks = [{ fixture = "batch", shows = [42, 100] }] },
  { id = "flood", title = "Floods", points = 1, checks = [{ fixture = "flood", ends = true }] },
  { id = "crash", title = "Crashes", points = 1, checks = [{ fixture = "crash", ends = true }] },
  { id = "loop", title = "Loops", points = 1, checks = [{ fixture = "loop", ends = true }] },
]
"""


class System:
    """One build, with a folder of its own that holds the classes."""

    def __init__(self, command: list[str], compiler: str, home: Path) -> None:
        self.command, self.compiler, self.home = command, compiler, home
        for group, folder in CLASSES.items():
            shutil.copytree(folder, home / group)

    def run(self, *args: str) -> str:
        # Under Wine, Python may refuse a standard stream that is no pipe.
        command = [*self.command, *args]
        ran = subprocess.run(command, cwd=self.home, input=b"", capture_output=True, check=False)
        if ran.returncode not in (0, 1) or not ran.stdout:
            sys.exit(
                f"error: {command} gave {ran.returncode}: {(ran.stdout + ran.stderr).decode()}"
            )
        return ran.stdout.decode()

    def grade(self, group: str, assignment: str) -> str:
        out = f"notes/{group}-{assignment}"
        self.run("grade", assignment, f"{group}/{assignment}", "--out", out, "--no-sandbox")
        return (self.home / out / "results.json").read_text()

    def check(self, assignment: str) -> str:
        """As a student would: a zip, no assignment named, and Windows line ends."""
        work = self.home / f"work-{assignment}"
        shutil.copytree(CLASSES["class"] / assignment / "s02", work)
        for file in work.glob("*.py"):
            file.write_bytes(b"\r\n".join(file.read_bytes().splitlines()))
        archive = shutil.make_archive(str(work), "zip", work)
        return self.run("check", Path(archive).name, "--format", "json")

    def play(self, option: str) -> str:
        """Checks a compiled program."""
        folder = self.home / "twice"
        if not folder.exists():
            for part in ("fixtures", "work"):
                (folder / part).mkdir(parents=True)
            (folder / "rubric.toml").write_text(C_RUBRIC)
            (folder / "fixtures" / "twice.toml").write_text(C_FIXTURES)
            command = [self.compiler, "-x", "c", "-", "-o", str(folder / "work" / "twice")]
            subprocess.run(command, input=C_PROGRAM.encode(), check=True)
        report = self.run("check", "twice/rubric.toml", "twice/work", option)
        return report.replace("twice.exe", "twice")

    def export(self, out: str) -> str:
        students = json.loads((self.home / out / "results.json").read_text())["submissions"]
        rows = [f'"Zoë, {one["id"]}",{n},{one["id"]},A,' for n, one in enumerate(students, 1)]
        header = ["Student,ID,SIS User ID,Section,a3 (77)", "Points Possible,,,,54.00"]
        (self.home / "roster.csv").write_text("\r\n".join([*header, *rows, ""]))
        options = ("--to", "canvas", "--roster", "roster.csv", "--accept-proposals")
        return self.run("export", out, *options)

    def review(self, out: str) -> str:
        """What the page is told of the class."""
        command = [*self.command, "review", out, "--no-open", "--as", "Ann"]
        pipe = subprocess.PIPE
        with subprocess.Popen(
            command, cwd=self.home, stdin=pipe, stdout=pipe, stderr=pipe
        ) as server:
            try:
                assert server.stdout
                address = server.stdout.readline().decode().strip()
                with build_opener(ProxyHandler({})).open(
                    address + "api/class", timeout=60
                ) as reply:
                    lines = json.dumps(json.load(reply)["students"], indent=1).splitlines()
            finally:
                server.kill()
        # These are digests of text in which Python's name differs.
        return "\n".join(
            line for line in lines if not re.match(r' *"(fault|evidence|stamp)"', line)
        )


def main() -> None:
    native, foreign = (str(Path(path).resolve()) for path in sys.argv[1:])
    steps = [
        *(("grade", group, name) for group in CLASSES for name in ASSIGNMENTS),
        *(("check", name) for name in ASSIGNMENTS),
        ("play", "--format=json"),
        ("play", "--line=dialogue"),
        ("review", "notes/class-a3"),
        ("export", "notes/class-a3"),
    ]
    differing = 0
    with tempfile.TemporaryDirectory() as folder:
        linux = System([native], "cc", Path(folder, "linux", FOLDER))
        windows = System(
            ["wine", foreign], "x86_64-w64-mingw32-gcc", Path(folder, "windows", FOLDER)
        )
        for action, *args in steps:
            # A reason may quote a command, and only Windows calls its Python so.
            wanted = getattr(linux, action)(*args).replace("python3 ", "python ").splitlines()
            began = time.monotonic()
            found = getattr(windows, action)(*args).splitlines()
            verdict = "the same" if found == wanted else "DIFFERS"
            print(
                f"{action} {' '.join(args)}: {verdict}, in {time.monotonic() - began:.1f} s",
                flush=True,
            )
            for line in difflib.unified_diff(wanted, found, "Linux", "Windows", lineterm=""):
                print(line)
            differing += found != wanted
    print(f"{len(steps) - differing} passed, {differing} failed")
    sys.exit(1 if differing else 0)


if __name__ == "__main__":
    main()
