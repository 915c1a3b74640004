"""Beside CP-SAT: solving puzzles and proving that their solution is unique, and making them.

TEMPTER_PUZZLES may name a file of your own, with an object on each line whose `puzzle` is in the stored form.
"""

import json
import os
from functools import partial
from pathlib import Path

import circuits
from timing import report, timed

import tempter

COUNT = 100


def compare(puzzles: list[tempter.Puzzle]) -> tuple[float, float, int]:
    """The mean seconds of each, and the puzzles on which CP-SAT ran out of time.

    On the others both must find as many solutions, and the same one if it is unique.
    """
    ours, theirs, unfinished = 0.0, 0.0, 0
    for puzzle in puzzles:
        seconds, solved = timed(puzzle.solve)
        answer = circuits.solve(puzzle.to_dict(), most=2)
        unfinished += answer.solutions == -1
        assert answer.solutions in (solved.solutions, -1), puzzle.to_json()
        assert answer.solutions != 1 or answer.path == solved.path, puzzle.to_json()
        assert solved.path is None or puzzle.check(solved.path), puzzle.to_json()
        ours, theirs = ours + seconds, theirs + answer.seconds
    return ours / len(puzzles), theirs / len(puzzles), unfinished


def race() -> None:
    if name := os.environ.get("TEMPTER_PUZZLES"):
        puzzles = [tempter.Puzzle(**json.loads(line)["puzzle"]) for line in Path(name).read_text().splitlines()]
        ours, theirs, unfinished = compare(puzzles)
        report(f"solve {len(puzzles)} puzzles of a file", ours, f"CP-SAT, stopped on {unfinished}", theirs)
    for kind in ("steps", "zip", "numbrix", "fill"):
        for level in ("easy", "medium", "hard"):
            making, made = timed(partial(tempter.make_puzzles, COUNT, kind=kind, size=(7, 7), level=level, seed=1))
            assert all(it.puzzle.solve() == (1, it.solution) for it in made)
            ours, theirs, unfinished = compare([it.puzzle for it in made])
            assert unfinished == 0
            report(f"solve {level} 7×7 `{kind}`", ours, "CP-SAT", theirs)
            if (kind, level) == ("zip", "hard"):
                report("make hard 7×7 `zip`", making / COUNT, "CP-SAT, solving it", theirs)
