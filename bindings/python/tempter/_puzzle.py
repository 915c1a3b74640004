"""Path puzzles of up to 16×16: solving, grading, hints, reading and making."""

from __future__ import annotations

import json
import operator
import warnings
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, SupportsIndex

from . import _native
from ._cases import File, ReadError, contents
from ._limits import Limits
from ._native import Maze, Query
from ._path import Symmetry

if TYPE_CHECKING:
    from typing_extensions import Unpack

Kind = Literal["steps", "zip", "numbrix", "fill"]
Level = Literal["easy", "medium", "hard"]
Pair = tuple[int, int]
Cell = Sequence[SupportsIndex]


@dataclass(frozen=True)
class Step:
    """One step of an argument: by `rule`, what is seen at `cell` `shows` something. docs/puzzles.md has the fields."""

    cell: Pair
    rule: str
    shows: str
    line: tuple[Pair, Pair] | None
    number: int | None
    marked: tuple[Pair, ...]
    count: int | None
    candidates: tuple[tuple[int, ...], tuple[int, ...]] | None
    depth: int
    text: str


def _steps(text: str) -> tuple[Step, ...]:
    def frozen(value: Any) -> Any:
        return tuple(map(frozen, value)) if isinstance(value, list) else value

    return tuple(Step(**{name: frozen(value) for name, value in step.items()}) for step in json.loads(text))


class _Solved(NamedTuple):
    solutions: int
    path: list[Pair] | None


class Solved(_Solved):
    """`solutions` is 0, 1, or 2 for several. `path` has the cells of one. It unpacks as those two.

    `other_path` is a second solution. `refutation` is the argument that there is none, where that needs no trial.
    """

    other_path: list[Pair] | None = None
    refutation: tuple[Step, ...] = ()


class _Hint(NamedTuple):
    cell: Pair | None
    keep: int
    level: Level | None
    reason: str


class Hint(_Hint):
    """Keep so many of the cells played, and then enter `cell` if there is one. `reason` says why.

    `level` is that of the deduction; or None if the move took search, or there is none to make. It unpacks as those
    four. `steps` is the argument for the move.
    """

    steps: tuple[Step, ...] = ()


class Puzzle:
    """A board and any constraints of `Maze.query`. It never changes: it hashes, compares and pickles.

    With no S in `maze` the start is free, and with no D the end. With no `steps` the path covers every open cell.
    `Puzzle(**form)` takes the stored form, and `to_dict` gives it.
    """

    __slots__ = ("_form", "_may_be_cut")

    def __init__(
        self,
        maze: str | Maze,
        steps: SupportsIndex | None = None,
        *,
        through: Iterable[Cell] = (),
        in_order: Iterable[Cell] = (),
        at: Mapping[Any, Cell] | None = None,
        thin_walls: Iterable[Sequence[Cell]] = (),
    ) -> None:
        if isinstance(in_order, set | frozenset):
            raise TypeError("in_order must be a list, since a set has no order")
        if not isinstance(at, Mapping | None):
            raise TypeError("at must map numbers of steps to cells")
        form = {
            "maze": str(maze) if isinstance(maze, Maze) else maze,
            "through": through,
            "in_order": in_order,
            "at": {str(step): cell for step, cell in (at or {}).items()},
            "thin_walls": thin_walls,
        }
        self._form = _native.Form(json.dumps(form if steps is None else {**form, "steps": steps}, default=_plain))
        self._may_be_cut = False

    @classmethod
    def _of(cls, form: _native.Form, may_be_cut: bool = False) -> Puzzle:
        puzzle = cls.__new__(cls)
        puzzle._form, puzzle._may_be_cut = form, may_be_cut
        return puzzle

    @classmethod
    def parse(cls, text: str, kind: Literal["zip", "numbrix"] | None = None, *, size: Pair | None = None) -> Puzzle:
        """The one puzzle of some text, in any form that `read_puzzles` reads."""
        forms, fault = _native.read_puzzles(text.encode(errors="replace"), kind, size)
        if fault is not None or len(forms) != 1:
            raise ValueError(fault or f"the text has {len(forms)} puzzles; read_puzzles gives them all")
        return cls._of(*forms[0])

    @classmethod
    def from_query(cls, query: Query) -> Puzzle:
        """The puzzle whose solutions are the paths of `query`."""
        return cls._of(_native.Form.of_query(query))

    @property
    def kind(self) -> Kind:
        """What its clues make it: numbrix with fixed steps, zip with an order, and else fill or steps."""
        return self._form.kind()

    @property
    def size(self) -> Pair:
        """Its rows and columns."""
        return self._form.size()

    def to_json(self) -> str:
        """The stored form, on one line."""
        return self._form.text()

    def to_dict(self) -> dict[str, Any]:
        """The stored form, as `json` reads and writes it."""
        return dict(json.loads(self.to_json()))

    def solve(self, **limits: Unpack[Limits]) -> Solved:
        """A solution, and whether it is the only one.

        At its `work_limit` or `memory_limit` it raises GaveUp, whose `path` is any solution that was found by then.
        """
        solutions, path, other_path, refutation = self._form.solve(**limits)
        solved = Solved(solutions, path)
        if other_path:
            solved.other_path = other_path
        if refutation:
            solved.refutation = _steps(refutation)
        if self._may_be_cut and solved.solutions == 0:
            cure = f"if the grid's size is not {self.size}, give size="
            warnings.warn(f"a spreadsheet may have cut off empty last rows or columns; {cure}", stacklevel=2)
        return solved

    def grade(self) -> Level | None:
        """The deepest deduction that it needs; or None if it needs search, or has no solution or several."""
        return self._form.grade()

    def hint(self, played: Iterable[Cell] = (), **limits: Unpack[Limits]) -> Hint:
        """What to do after a path over the cells `played`, which may be wrong."""
        cell, keep, level, reason, steps = self._form.hint(list(played), **limits)
        hint = Hint(cell, keep, level, reason)
        hint.steps = _steps(steps)
        return hint

    def check(self, path: Iterable[Cell]) -> bool:
        """Whether these cells are a solution."""
        return self._form.check(list(path))

    def draw(self, path: Iterable[Cell] = (), *, svg: bool = False) -> str:
        """The puzzle with a path over it, as text or as SVG."""
        return self._form.picture(svg, list(path))

    def transformed(self, symmetry: Symmetry) -> Puzzle:
        """The puzzle turned or mirrored by one of `SYMMETRIES`."""
        return self._of(self._form.transformed(symmetry))

    def canonical(self) -> Puzzle:
        """The one puzzle that stands for all eight of its images."""
        return self._of(self._form.canonical())

    def __eq__(self, other: object) -> bool:
        return self.to_json() == other.to_json() if isinstance(other, Puzzle) else NotImplemented

    def __hash__(self) -> int:
        return hash(self.to_json())

    def __reduce__(self) -> tuple[object, ...]:
        return Puzzle.parse, (self.to_json(),)

    def __str__(self) -> str:
        return self.draw()

    def __repr__(self) -> str:
        return f"Puzzle({', '.join(f'{name}={value!r}' for name, value in self.to_dict().items())})"

    def _repr_svg_(self) -> str:
        return self.draw(svg=True)


def _plain(value: Any) -> object:
    """An array, an iterator or an integer of numpy, as JSON has it."""
    if isinstance(value, Iterable) and not isinstance(value, Mapping | bytes):
        return list(value)
    return operator.index(value)


class Made(NamedTuple):
    """A puzzle, the cells of its one solution, and its grade."""

    puzzle: Puzzle
    solution: list[Pair]
    level: Level


def read_puzzles(
    file: File, kind: Literal["zip", "numbrix"] | None = None, *, size: Pair | None = None
) -> list[Puzzle]:
    """Reads what `tempter puzzle solve` does, from a file's name or an open file.

    kind: what the numbers of a grid are, where both fit.
    size: the rows and columns of each grid, which one needs if its empty cells are blank.
    """
    name, text = contents(file)
    forms, fault = _native.read_puzzles(text, kind, size)
    puzzles = [Puzzle._of(*form) for form in forms]
    if fault is None:
        return puzzles
    error = ReadError(f"{name}:{fault}")
    error.puzzles = puzzles
    raise error


def make_puzzles(
    count: SupportsIndex,
    *,
    kind: Kind = "zip",
    size: tuple[int, int] = (7, 7),
    level: Level = "medium",
    seed: SupportsIndex | None = None,
) -> list[Made]:
    """Puzzles with one solution each: the same as `tempter puzzle make` gives for these options, in every release.

    size: rows and columns, each from 5 to 10.
    """
    made = _native.make_puzzles(count, kind, size, level, seed)
    return [Made(Puzzle._of(form), solution, level) for form, solution in made]
