"""Paths, as strings that know their maze."""

from typing import Literal, get_args

from . import _native

Symmetry = Literal[
    "identity", "turn_right", "turn_half", "turn_left", "flip_rows", "flip_columns", "transpose", "anti_transpose"
]
SYMMETRIES: tuple[Symmetry, ...] = get_args(Symmetry)


class Path(str):
    """A string of the moves U, D, L and R from the start of `maze`. The methods of a maze make these."""

    __slots__ = ("maze",)
    maze: _native.Maze

    def cells(self) -> list[tuple[int, int]]:
        """The cells that it visits, the start included."""
        return _native.path_cells(self.maze, self)

    def transformed(self, symmetry: Symmetry) -> "Path":
        """The same path in `maze.transformed(symmetry)`."""
        return _native.transformed_path(self.maze, self, symmetry)

    def __reduce__(self) -> tuple[object, ...]:
        return Path, (str(self),), (None, {"maze": self.maze})

    def _repr_svg_(self) -> str:
        return _native.path_svg(self.maze, self)
