"""Large puzzles with few clues, each taken from a hidden path. TEMPTER_SEED gives other ones."""

import os
import random
import time

import circuits
import clauses
from circuits import Cell
from timing import report

import tempter

COUNT = 10
# The kind, the side and the number of clues.
SHAPES = [("zip", *it) for it in [(10, 6), (12, 6), (12, 14), (14, 12)]]
SHAPES += [("numbrix", *it) for it in [(12, 12), (14, 20), (16, 25)]]
# The peers are slow, and meet only so many of each shape.
SHARED = 3


def hidden_path(side: int, draws: random.Random) -> list[Cell]:
    """A path over all cells. An end joins a neighbour, and the loop that this makes is opened, over and over."""
    path = [(row, column if row % 2 == 0 else side - 1 - column) for row in range(side) for column in range(side)]
    for _ in range(60 * len(path)):
        if draws.random() < 0.5:
            path.reverse()
        row, column = path[-1]
        neighbour = draws.choice([(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)])
        if 0 <= min(neighbour) and max(neighbour) < side:
            place = path.index(neighbour)
            path[place + 1 :] = path[:place:-1]
    return path


def made(kind: str, side: int, clues: int, draws: random.Random) -> tempter.Puzzle:
    path = hidden_path(side, draws)
    ends = {path[0]: "S", path[-1]: "D"} if kind == "zip" else {}
    maze = "/".join("".join(ends.get((row, column), ".") for column in range(side)) for row in range(side))
    steps = sorted(draws.sample([step for step, cell in enumerate(path) if cell not in ends], clues))
    if kind == "zip":
        return tempter.Puzzle(maze, in_order=[path[step] for step in steps])
    return tempter.Puzzle(maze, at={step: path[step] for step in steps})


def solved(puzzle: tempter.Puzzle) -> circuits.Answer:
    began = time.perf_counter()
    try:
        solutions, path = puzzle.solve()
    except tempter.GaveUp:
        return circuits.Answer(-1, [], time.perf_counter() - began)
    seconds = time.perf_counter() - began
    assert path is not None and puzzle.check(path), puzzle.to_json()
    return circuits.Answer(solutions, path, seconds)


def race() -> None:
    """The mean times, with those of puzzles that reach a limit."""
    draws, unanswered = random.Random(int(os.environ.get("TEMPTER_SEED", "1"))), 0
    for kind, side, clues in SHAPES:
        puzzles = [made(kind, side, clues, draws) for _ in range(COUNT)]
        name, peer = ("CP-SAT", circuits) if kind == "zip" else ("CaDiCaL", clauses)
        ours, theirs = [solved(it) for it in puzzles], [peer.solve(it.to_dict(), most=2) for it in puzzles[:SHARED]]
        unanswered += sum(answer.solutions == -1 or answer.seconds > 10 for answer in ours)
        for puzzle, own, other in zip(puzzles, ours, theirs, strict=False):
            assert -1 in (own.solutions, other.solutions) or own.solutions == other.solutions, puzzle.to_json()
            assert not other.path or puzzle.check(other.path), puzzle.to_json()
        means = [sum(answer.seconds for answer in answers[:SHARED]) / SHARED for answers in (ours, theirs)]
        stopped = sum(answer.solutions == -1 for answer in theirs)
        name += f", stopped on {stopped}" if stopped else ""
        report(f"{SHARED} of `{kind}`, {side}×{side}, {clues} clues", means[0], name, means[1])
    print(f"\nOf {COUNT} of each shape, {COUNT * len(SHAPES)} in all, {unanswered} had no answer after 10 s.")
