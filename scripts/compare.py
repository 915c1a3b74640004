"""Compares the speed of the working tree with that of a commit, by paired runs.

Two processes take turns every few milliseconds, so that both meet the same noise. One pair of processes is one sample,
since each has its own luck with addresses. A change is reported only if a sign test over the pairs holds for all rows
together, and the change is of 2% or more.
"""

import argparse
import io
import math
import os
import random
import re
import shutil
import statistics
import subprocess
import sys
import tarfile
import tempfile
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
FOLDER = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")).resolve() / "compare"
TIMER = "benches/paired"
WORKS = {
    "has_paths": ["judge", "contested-6x6", "tight-6x6", "contested-8x8", "tight-8x8"],
    "has_path": ["judge", "contested-6x6", "contested-8x8"],
    "find_paths": ["contested-6x6"],
    "find_path": ["contested-6x6"],
    "lengths_each": ["contested-6x6"],
}
PAIRS, TURNS = 40, 4
FALSE_ALARMS, LEAST_CHANGE = 0.01, 1.02

Files = dict[str, bytes]


class Sample(NamedTuple):
    """Nanoseconds for a case."""

    before: float
    now: float


def git(*arguments: str) -> bytes:
    return subprocess.check_output(["git", *arguments], cwd=ROOT)


def working_tree() -> Files:
    names = os.fsdecode(git("ls-files", "-z", "--cached", "--others", "--exclude-standard")).split("\0")
    return {name: (ROOT / name).read_bytes() for name in names if (ROOT / name).is_file()}


def committed(commit: str) -> Files:
    with tarfile.open(fileobj=io.BytesIO(git("archive", commit))) as archive:
        return {member.name: file.read() for member in archive if (file := archive.extractfile(member))}


def build(files: Files, program: Path) -> None:
    """Every version is built in one place, so that the same source gives the same program."""
    source = FOLDER / "source"
    for path in source.rglob("*.rs"):
        if path.relative_to(source).as_posix() not in files:
            path.unlink()
    for name, content in files.items():
        path = source / name
        if not path.is_file() or path.read_bytes() != content:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
    subprocess.run(["cargo", "build", "--release", "--target-dir", FOLDER], cwd=source / TIMER, check=True)
    shutil.copy(FOLDER / "release" / f"paired{program.suffix}", program)


def programs(commit: str) -> list[Path]:
    """That of the commit is kept for the next time."""
    files, suffix = working_tree(), ".exe" if os.name == "nt" else ""
    before, now = FOLDER / f"{commit}{suffix}", FOLDER / f"now{suffix}"
    if not before.exists():
        build(committed(commit) | {name: files[name] for name in files if name.startswith(TIMER)}, before)
    build(files, now)
    return [before, now]


def run_once(timer: subprocess.Popen[bytes]) -> float:
    assert timer.stdin and timer.stdout
    timer.stdin.write(b"\n")
    return float(timer.stdout.readline() or sys.exit(1))


def sample(pair: list[Path], question: str, name: str, first: int) -> Sample:
    """The quickest turn of each, since noise only ever adds time. One more turn warms them up."""
    with ExitStack() as stack:
        # Where a program's data and code happen to lie is worth up to 10%, so both move for each sample.
        arguments = [question, str(ROOT / "tests/data/corpus" / name), str(random.randrange(4096))]
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(dir=FOLDER)))
        timers = []
        for side, program in enumerate(pair):
            copy = shutil.copy(program, folder / f"{side}{program.suffix}")
            timer = subprocess.Popen([copy, *arguments], stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0)
            timers.append(stack.enter_context(timer))
        times: list[list[float]] = [[], []]
        for side in [first, 1 - first] * (TURNS + 1):
            times[side].append(run_once(timers[side]))
        return Sample(min(times[0]), min(times[1]))


def interval(ratios: list[float], doubt: float) -> tuple[float, float]:
    """The true median lies between these two, but for a chance of `doubt`, whatever the noise is like."""
    count = len(ratios)
    tails = (2 * sum(math.comb(count, below) for below in range(outside + 1)) / 2**count for outside in range(count))
    outside = sum(tail <= doubt for tail in tails) - 1
    return sorted(ratios)[outside], sorted(ratios)[-1 - outside]


def row(samples: list[Sample], doubt: float) -> str:
    ratios = [now / before for before, now in samples]
    ratio, (low, high) = statistics.median(ratios), interval(ratios, doubt)
    verdict = (
        "SLOWER" if low > 1 and ratio >= LEAST_CHANGE else "FASTER" if high < 1 and ratio <= 1 / LEAST_CHANGE else ""
    )
    before, now = (statistics.median(times) for times in zip(*samples, strict=True))
    return f"{before:10.1f}{now:10.1f}{ratio - 1:+9.1%}   {low - 1:+6.1%} to {high - 1:+6.1%}  {verdict}".rstrip()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit", nargs="?", default="HEAD")
    parser.add_argument("--only", default="", metavar="PATTERN", help="run the rows whose name matches")
    arguments = parser.parse_args()
    works = [(question, name) for question, names in WORKS.items() for name in names]
    works = [work for work in works if re.search(arguments.only, " ".join(work))]
    if not works:
        parser.error(f"no row matches `{arguments.only}`")
    try:
        pair = programs(git("rev-parse", "--verify", f"{arguments.commit}^{{commit}}").decode().strip())
    except subprocess.CalledProcessError as failure:
        sys.exit(failure.returncode)
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, [max(os.sched_getaffinity(0))])
    print(f"{'ns a case':28}{'before':>10}{'now':>10}{'change':>9}   interval")
    for question, name in works:
        samples = [sample(pair, question, name, number % 2) for number in range(PAIRS)]
        print(f"{question + ' ' + name:28}{row(samples, FALSE_ALARMS / len(works))}", flush=True)


if __name__ == "__main__":
    main()
