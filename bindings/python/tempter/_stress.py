"""Tests a function against the truth."""

import secrets
from collections.abc import Callable
from typing import SupportsIndex

import numpy as np

from . import _native
from ._cases import Family, Side, size_ranges, wall_range
from ._native import Maze


class Mistake(AssertionError):
    """The smallest case that a function gets wrong. Its message draws the case."""

    maze: Maze
    steps: int
    cause: str | None
    """The name of the mistake, such as `at-most`, if it is a known one."""


def stress(
    function: Callable[[Maze, int], object],
    count: SupportsIndex | None = None,
    *,
    family: Family = "mixed",
    seed: SupportsIndex | None = None,
    size: tuple[Side, Side] | None = None,
    walls: float | tuple[float, float] | None = None,
    yes: float | None = None,
    distinct: bool = False,
) -> None:
    """Calls `function(maze, steps)` on the ready test set and on `count` random cases, or on a few seconds' worth.

    It raises `Mistake` for a wrong answer, an exception, or a result that is not true, false, 1 or 0. Speed is not
    judged, and the heaviest cases go unasked if the function is slow. The options are those of `generate`.
    """
    __tracebackhide__ = True
    if not callable(function):
        raise TypeError(f"function must be callable, not {function!r}")
    raised: Exception | None = None

    def answer(maze: Maze, steps: int) -> bool | str:
        nonlocal raised
        try:
            given = function(maze, steps)
        except Exception as error:  # noqa: BLE001
            raised = error
            return repr(error)
        is_answer = isinstance(given, int | np.bool_ | np.integer) and given in (0, 1)
        return bool(given) if is_answer else f"the result {given!r:.80}, which is neither True nor False"

    seed = secrets.randbits(32) if seed is None else seed
    found = _native.stress(answer, count, (family, seed, size_ranges(size), wall_range(walls), yes), distinct)
    if found is not None:
        mistake = Mistake(f"{found[0]}\nseed={seed}")
        _, mistake.cause, mistake.maze, mistake.steps = found
        raise mistake from (raised if raised is not None and repr(raised) in found[0] else None)
