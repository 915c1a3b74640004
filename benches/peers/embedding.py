"""What Python adds: arrays beside the command, and single calls beside Rust's."""

import subprocess
import tempfile
from functools import partial
from pathlib import Path

from timing import report, timed

import tempter

ROOT = Path(__file__).resolve().parents[2]
CASES = 1_000_000


def cargo_run(*arguments: str | Path) -> bytes:
    return subprocess.check_output(["cargo", "run", "--quiet", "--release", *arguments], cwd=ROOT)


def arrays() -> None:
    with tempfile.TemporaryDirectory() as folder:
        given, printed = Path(folder, "cases.in"), Path(folder, "cases.out")
        given.write_bytes(cargo_run(*f"-- gen --family contested --size 6x6 --seed 1 --count {CASES}".split()))
        cases = tempter.read_cases(given)

        def command() -> None:
            with printed.open("wb") as output:
                subprocess.run([ROOT / "target/release/tempter", "--threads", "1", given], stdout=output, check=True)

        rounds = [(timed(command)[0], *timed(partial(tempter.has_path, *cases, threads=1))) for _ in range(9)]
        assert rounds[0][2].tolist() == [word == "YES" for word in printed.read_text().split()]
    theirs, ours = min(times[0] for times in rounds), min(times[1] for times in rounds)
    report("`has_path` on arrays, contested 6×6", ours / CASES, "the command", theirs / CASES)


def single_calls() -> None:
    corpus = ROOT / "tests/data/corpus/contested-6x6"
    cases = tempter.read_cases(corpus.with_suffix(".in"))
    mazes, steps = tempter.mazes(*cases[:3]), cases.steps.tolist()
    expected = [word == "YES" for word in corpus.with_suffix(".ans").read_text().split()]
    pairs = list(zip(mazes, steps, strict=True))

    def in_turn() -> list[float]:
        rust = cargo_run("--manifest-path", "benches/dependent/Cargo.toml", corpus).split()
        asking, answers = timed(lambda: [maze.has_path(count) for maze, count in pairs], 30)
        finding, paths = timed(lambda: [maze.find_path(count) for maze, count in pairs], 30)
        assert answers == [path is not None for path in paths] == expected
        return [asking / len(pairs), float(rust[0]) / 1e9, finding / len(pairs), float(rust[3]) / 1e9]

    best = [min(times) for times in zip(*(in_turn() for _ in range(9)), strict=True)]
    report("`Maze.has_path`, contested 6×6", best[0], "the call in Rust", best[1])
    report("`Maze.find_path`, contested 6×6", best[2], "the call in Rust", best[3])


def race() -> None:
    arrays()
    single_calls()
