"""Boards of up to 16×16: beside CP-SAT and Graphillion, on fresh cases, and against published counts."""

import csv
from functools import partial
from pathlib import Path

import circuits
import graphs
from timing import duration, report, timed

import tempter

DATA = Path(__file__).resolve().parents[2] / "tests/data/wide"
FIRST = 100
FRESH = 2000


def first_cases(name: str) -> list[tuple[tempter.Maze, int]]:
    cases = tempter.read_cases(DATA / f"{name}.in")
    return list(zip(tempter.mazes(*cases[:3]), cases.steps.tolist(), strict=True))[:FIRST]


def solving(name: str) -> None:
    cases, expected = first_cases(name), [word == "YES" for word in (DATA / f"{name}.ans").read_text().split()[:FIRST]]
    ours, answers = timed(lambda: [maze.has_path(steps) for maze, steps in cases], rounds=3)
    theirs = [circuits.solve({"maze": "/".join(str(maze).split()), "steps": steps}, most=1) for maze, steps in cases]
    assert answers == expected
    assert all(it.solutions in (-1, answer) for it, answer in zip(theirs, expected, strict=True))
    report(f"`has_path`, {name}", ours / FIRST, "CP-SAT", sum(it.seconds for it in theirs) / FIRST)


def counting(name: str) -> None:
    cases = graphs.with_edges(first_cases(name))
    graphs.compare(f"count, {name}", cases, graphs.count, "Graphillion", graphs.count_by_graphillion)


def race() -> None:
    for name in ("contested-10x10", "contested-12x12", "tight-10x10", "tight-12x12"):
        solving(name)
    counting("contested-10x10")


def fresh() -> None:
    cases, unknown = tempter.generate(FRESH, family="contested", size=(16, 16), seed=1), 0
    try:
        tempter.has_path(*cases, threads=1)
    except tempter.GaveUp as error:
        unknown = int(error.results.mask.sum())
    print(f"{unknown} of {FRESH} contested cases of 16×16 are unknown")


def count(maze: tempter.Maze, steps: str, work_limit: int | None, memory_limit: int | None) -> int | None:
    try:
        if steps == "all":
            return sum(maze.count_by_length(work_limit=work_limit, memory_limit=memory_limit).values())
        return maze.count_paths(int(steps), work_limit=work_limit, memory_limit=memory_limit)
    except tempter.GaveUp:
        return None


def published() -> None:
    """With the limits raised, every board whose shorter side is 12 or less must get its count."""
    with (DATA / "published.tsv").open() as table:
        for row in csv.DictReader(table, delimiter="\t"):
            maze = tempter.Maze(row["maze"])
            is_due = min(maze.shape) <= 12
            limits = (10**12, 8 * 10**9) if is_due else (None, None)
            seconds, paths = timed(partial(count, maze, row["steps"], *limits))
            assert paths == int(row["paths"]) or (paths is None and not is_due), row
            outcome = "unknown" if paths is None else "right"
            print(f"{row['source']}, {maze.shape}, T = {row['steps']}: {outcome} in {duration(seconds)}", flush=True)
