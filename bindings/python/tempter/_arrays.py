"""The questions about arrays of mazes.

The arrays are cut into shares, which are converted and solved one at a time on each thread. That bounds the extra
memory, and lets Ctrl-C in between two shares.
"""

from __future__ import annotations

import operator
import os
from collections.abc import Callable, Iterable, Mapping
from collections.abc import Set as AbstractSet
from typing import TYPE_CHECKING, Any, SupportsIndex, TypeVar

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._limits import Limits
from ._native import Batch, Crew, GaveUp, Maze, WideBatch
from ._threads import for_each

if TYPE_CHECKING:
    from typing_extensions import Unpack

SHARE = 16384
SHARE_OF_SWEEPS = 1024
SHARE_OF_WIDE = 32

B = TypeVar("B", Batch, WideBatch)


def has_path(
    open: ArrayLike,
    start: ArrayLike,
    door: ArrayLike,
    steps: ArrayLike,
    threads: int | None = None,
    **limits: Unpack[Limits],
) -> NDArray[np.bool_]:
    """For each of N mazes, whether it has a path of exactly its number of steps.

    open: [N, H, W], true or 1 for each cell that is not a wall. H and W are at most 16.
    start, door: [N, 2] integers, each a row and a column; or one cell for all.
    steps: [N] integers; or one for all.
    threads: all cores by default.
    work_limit, memory_limit: as for a `Maze`; the memory is for all threads together. If a maze with a side above 8
    passes one, the others are answered, and then GaveUp is raised. Its `results` has them, in a masked array.
    """
    cases = _Arrays(open, start, door, steps, threads, limits)
    if cases.is_wide:
        return cases.fill_wide(np.bool_, WideBatch.has_path)
    return cases.fill(np.bool_, lambda share: cases.batch(Batch, share).has_path(), SHARE)


def find_path(
    open: ArrayLike,
    start: ArrayLike,
    door: ArrayLike,
    steps: ArrayLike,
    threads: int | None = None,
    **limits: Unpack[Limits],
) -> NDArray[np.object_]:
    """For each maze, a path as a plain string, or None. The arguments are those of `has_path`."""
    cases = _Arrays(open, start, door, steps, threads, limits)
    if cases.is_wide:
        return cases.fill_wide(object, WideBatch.find_path)
    return cases.fill(object, lambda share: cases.batch(Batch, share).find_path(), SHARE)


def lengths(
    open: ArrayLike, start: ArrayLike, door: ArrayLike, threads: int | None = None, **limits: Unpack[Limits]
) -> NDArray[np.bool_]:
    """[N, 64], true at [i, k] if maze i has a path of k steps; or [N, 256] if H or W is above 8.

    The arguments are those of `has_path`.
    """
    cases = _Arrays(open, start, door, 0, threads, limits)
    if cases.is_wide:
        return cases.fill_wide((np.bool_, 256), WideBatch.lengths)

    def ask(share: slice) -> NDArray[np.uint8]:
        return np.unpackbits(cases.batch(Batch, share).lengths(), bitorder="little").reshape(-1, 64)

    return cases.fill((np.bool_, 64), ask, SHARE)


def count_paths(
    open: ArrayLike,
    start: ArrayLike,
    door: ArrayLike,
    steps: ArrayLike,
    threads: int | None = None,
    **limits: Unpack[Limits],
) -> NDArray[np.int64]:
    """For each maze, its number of paths. If H or W is above 8, they are Python's integers, in an array of objects.

    The arguments are those of `has_path`.
    """
    cases = _Arrays(open, start, door, steps, threads, limits)
    if cases.is_wide:
        return cases.fill_wide(object, WideBatch.count_paths)
    return cases.fill(np.int64, lambda share: cases.batch(Batch, share).count_paths())


def check_path(
    open: ArrayLike,
    start: ArrayLike,
    door: ArrayLike,
    steps: ArrayLike,
    paths: Iterable[str | None],
    threads: int | None = None,
) -> NDArray[np.bool_]:
    """For each maze, whether its string of `paths` is a path. None, NaN and any other text are not."""
    if isinstance(paths, str | Mapping | AbstractSet):
        raise TypeError(f"paths must have a string for each maze, in order, not be a {type(paths).__name__}")
    cases, given = _Arrays(open, start, door, steps, threads, {}), list(paths)
    if len(given) != len(cases.open):
        raise ValueError(f"paths has {len(given)} items for {len(cases.open)} mazes")
    return cases.fill(np.bool_, lambda share: cases.batch(WideBatch, share).check_path(given[share]))


def mazes(open: ArrayLike, start: ArrayLike, door: ArrayLike) -> list[Maze]:
    """Each maze as a `Maze` of H rows and W columns. The arguments are those of `has_path`."""
    cases = _Arrays(open, start, door, 0, 1, {})
    return list(cases.fill(object, lambda share: cases.batch(WideBatch, share).mazes()))


def kinds(open: ArrayLike, start: ArrayLike, door: ArrayLike, seed: SupportsIndex) -> NDArray[np.uint64]:
    """For each maze, a random number that its turned, mirrored and moved copies share."""
    cases = _Arrays(open, start, door, 0, None, {})
    return cases.fill(np.uint64, lambda share: cases.batch(WideBatch, share).kinds(seed), SHARE)


class _Arrays:
    """Arguments whose types and shapes have been checked."""

    def __init__(
        self, open: ArrayLike, start: ArrayLike, door: ArrayLike, steps: ArrayLike, threads: int | None, limits: Limits
    ) -> None:
        self.open = _array("open", open, kinds="biu")
        if self.open.ndim != 3 or not all(1 <= side <= 16 for side in self.open.shape[1:]):
            raise ValueError(f"open has the shape {self.open.shape}, not (N, H, W) with H and W from 1 to 16")
        self.is_wide = max(self.open.shape[1:]) > 8
        self.start = self._for_each_maze("start", start, (2,))
        self.door = self._for_each_maze("door", door, (2,))
        self.steps = self._for_each_maze("steps", steps, ())
        self.threads = _threads(threads)
        self.crew = Crew(min(self.threads, len(self.open) // SHARE_OF_WIDE + 1), **limits)

    def _for_each_maze(self, name: str, value: ArrayLike, one: tuple[int, ...]) -> NDArray[Any]:
        array, shape = _array(name, value, kinds="iu"), (len(self.open), *one)
        if array.size == len(self.open) == 0:
            return np.empty(shape, np.int64)
        if array.shape not in (one, shape):
            raise ValueError(f"{name} has the shape {array.shape}, not {shape} or {one}")
        return np.broadcast_to(array, shape)

    def batch(self, kind: type[B], share: slice) -> B:
        cells = self.open[share]
        if cells.dtype != bool and (cells.min() < 0 or cells.max() > 1):
            index, row, column = np.argwhere((cells < 0) | (cells > 1))[0]
            raise ValueError(f"open[{share.start + index}, {row}, {column}] is {cells[index, row, column]}, not 0 or 1")
        bits = np.packbits(cells.astype(bool, copy=False), bitorder="little")
        start, door, steps = (_int64(array[share]) for array in (self.start, self.door, self.steps))
        return kind(bits, cells.shape[1:], start, door, steps, share.start)

    def fill(self, dtype: Any, ask: Callable[[slice], object], size: int = SHARE_OF_SWEEPS) -> NDArray[Any]:
        """An array of what `ask` gives for each share. Of several errors, the one at the lowest index is raised."""
        results = np.empty(len(self.open), dtype)

        def answer(first: int) -> None:
            share = slice(first, first + size)
            results[share] = ask(share)

        for_each(range(0, len(results), size), answer, self.threads, self.crew.cancel)
        return results

    def fill_wide(
        self, dtype: Any, ask: Callable[[WideBatch, Crew], tuple[object, list[tuple[int, str]]]]
    ) -> NDArray[Any]:
        unknown: list[tuple[int, str]] = []

        def answer(share: slice) -> object:
            results, some = ask(self.batch(WideBatch, share), self.crew)
            unknown.extend(some)
            return results

        results = self.fill(dtype, answer, SHARE_OF_WIDE)
        if not unknown:
            return results
        index, why = min(unknown)
        error = GaveUp(f"no answer for {len(unknown)} of the mazes; at index {index}, {why}")
        error.results = np.ma.masked_array(results)
        error.results[[index for index, _ in unknown]] = np.ma.masked
        raise error


def _threads(given: int | None) -> int:
    try:
        threads = (os.cpu_count() or 1) if given is None else operator.index(given)
    except TypeError:
        raise TypeError(f"threads must be an integer, not {type(given).__name__}") from None
    if threads < 1:
        raise ValueError(f"threads is {threads}, not 1 or more")
    return threads


def _array(name: str, value: ArrayLike, kinds: str) -> NDArray[Any]:
    if np.ma.is_masked(value):
        raise ValueError(f"{name} has masked items; fill them, or leave those mazes out")
    try:
        array = np.asarray(value)
    except ValueError as error:
        raise ValueError(f"{name}: {error}") from None
    if array.size and array.dtype.kind not in kinds:
        raise TypeError(
            f"{name} must hold {'booleans or ' if 'b' in kinds else ''}integers of up to 64 bits, not {array.dtype}"
        )
    return array


def _int64(array: NDArray[Any]) -> NDArray[np.int64]:
    if not np.can_cast(array.dtype, np.int64):
        array = np.minimum(array, np.uint64(2**63 - 1))
    return np.require(array, np.int64, ["C_CONTIGUOUS", "ALIGNED"])
