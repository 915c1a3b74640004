"""Cases from a file or from the generator, as arrays."""

import operator
import os
import pathlib
import warnings
from typing import IO, Any, Literal, NamedTuple, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._arrays import kinds

Family = Literal["judge", "contested", "edge", "hard", "mixed"]
Side = int | tuple[int, int]
File = str | os.PathLike[str] | IO[bytes] | IO[str]


class Cases(NamedTuple):
    """N cases, as `has_path(*cases)` takes them. A smaller maze has walls added below it and to its right."""

    open: NDArray[np.bool_]
    start: NDArray[np.int64]
    door: NDArray[np.int64]
    steps: NDArray[np.int64]

    def __getitem__(self, key: SupportsIndex | slice) -> Any:
        """One of the four arrays, or some of them. An index past those can only be meant for the cases."""
        ends, stride = ((key.start, key.stop), key.step) if isinstance(key, slice) else ((key,), None)
        if stride not in (None, 1) or any(end is not None and abs(operator.index(end)) > len(self) for end in ends):
            raise IndexError(
                "Cases is a tuple of four arrays, and an index picks among those; to part the cases, use "
                "cases.split(0.8), or index each array"
            )
        return tuple(self)[key]

    def split(self, share: float, seed: SupportsIndex = 0) -> tuple["Cases", "Cases"]:
        """About this `share` of the cases, and the rest, each in their order. `seed` picks which.

        A maze is on one side only, with all its copies: with other steps, turned, mirrored or moved.
        """
        if not 0 <= share <= 1:
            raise ValueError(f"share is {share}, not from 0 to 1")
        _, groups, sizes = np.unique(kinds(*self[:3], seed), return_inverse=True, return_counts=True)
        # A group goes to the side that its middle falls on.
        is_first = (np.cumsum(sizes) - sizes / 2 < share * len(groups))[groups]
        ends = (np.broadcast_to(end, (len(groups), 2)) for end in self[1:3])
        arrays: tuple[Any, ...] = (np.asarray(self.open), *ends, np.broadcast_to(self.steps, len(groups)))
        return Cases(*(array[is_first] for array in arrays)), Cases(*(array[~is_first] for array in arrays))


class ReadError(ValueError):
    """A fault in a file. `cases` has the cases before it, or `puzzles` the puzzles."""

    cases: Cases
    puzzles: list[Any]


def contents(file: File) -> tuple[str, bytes]:
    """The name of a file, and its bytes."""
    if isinstance(file, str | os.PathLike):
        return os.fspath(file), pathlib.Path(file).read_bytes()
    if not hasattr(file, "read"):
        raise TypeError(f"file must be a name or an open file, not {type(file).__name__}")
    read = file.read()
    return getattr(file, "name", "<file>"), read.encode(errors="replace") if isinstance(read, str) else read


def read_cases(file: File) -> Cases:
    """Reads judge input as the command does, from a file's name or an open file."""
    name, text = contents(file)
    records, ellipsis, fault = _native.read(text)
    if ellipsis is not None:
        warnings.warn(f"{name}:{ellipsis}: read `…` as a run of dots", stacklevel=2)
    cases = _unpacked(records, least=(1, 1))
    if fault is None:
        return cases
    error = ReadError(f"{name}:{fault}")
    error.cases = cases
    raise error


def generate(
    count: SupportsIndex,
    *,
    family: Family = "mixed",
    seed: SupportsIndex | None = None,
    size: tuple[Side, Side] | None = None,
    walls: float | tuple[float, float] | None = None,
    yes: float | None = None,
    distinct: bool = False,
) -> Cases:
    """Random cases: the same as `tempter gen` gives for these options, in every release.

    count: at most 100 million.
    size: rows and columns, each a number or (least, most); 2 to 6 by default, and 6 for "hard".
    walls: the share of walls, or (least, most).
    yes: the share of cases that have a path; half by default for "mixed".
    distinct: no maze comes twice, even with other steps, turned, mirrored or moved.
    """
    sides = size_ranges(size)
    records = _native.generate(count, (family, seed, sides, wall_range(walls), yes), distinct)
    return _unpacked(records, least=(6, 6) if sides is None else (sides[0][1], sides[1][1]))


def size_ranges(size: tuple[Side, Side] | None) -> tuple[tuple[int, int], tuple[int, int]] | None:
    if size is not None and (not isinstance(size, tuple | list | np.ndarray) or len(size) != 2):
        raise TypeError(f"size must be (rows, columns), not {size!r}")
    return None if size is None else (_sides(size[0]), _sides(size[1]))


def _sides(side: Side) -> tuple[int, int]:
    least, most = map(operator.index, side if isinstance(side, tuple | list | np.ndarray) else (side, side))
    if not 1 <= least <= most <= 16:
        raise ValueError(f"a side of size is {side}, not from 1 to 16 and upwards")
    return least, most


def wall_range(walls: float | tuple[float, float] | None) -> tuple[float, float] | None:
    if walls is None:
        return None
    given = np.asarray(walls)
    if given.shape not in ((), (2,)) or given.dtype.kind not in "iuf":
        raise TypeError(f"walls must be a share or (least, most), not {walls!r}")
    least, most = np.broadcast_to(given, 2)
    return float(least), float(most)


def _unpacked(records: NDArray[np.uint16], least: tuple[int, int]) -> Cases:
    table = records.reshape(-1, 22)
    start, door, rows, columns, low, high = table[:, 16:].astype(np.int64).T
    height, width = rows.max(initial=least[0]), columns.max(initial=least[1])
    masks = table[:, :height, np.newaxis].astype("<u2").view(np.uint8)
    boards = np.unpackbits(masks, axis=2, count=width, bitorder="little").view(np.bool_)
    start, door = (np.stack(np.divmod(cells, 16), axis=1) for cells in (start, door))
    return Cases(boards, start, door, high << 16 | low)
