"""Paths of exactly T steps through small mazes, that enter no cell twice.

`Maze` answers for one maze, and the functions for arrays of them. `Puzzle` is a path puzzle.
Cells are (row, column), from 0 at the top left. Paths are strings of U, D, L and R.
"""

from ._arrays import check_path, count_paths, find_path, has_path, lengths, mazes
from ._cases import Cases, ReadError, generate, read_cases
from ._native import VERSION, Explanation, GaveUp, Maze, Query, Usage, Walk
from ._path import SYMMETRIES, Path, Symmetry
from ._puzzle import Hint, Made, Puzzle, Solved, Step, make_puzzles, read_puzzles
from ._stress import Mistake, stress

__version__ = VERSION

__all__ = [
    "SYMMETRIES",
    "Cases",
    "Explanation",
    "GaveUp",
    "Hint",
    "Made",
    "Maze",
    "Mistake",
    "Path",
    "Puzzle",
    "Query",
    "ReadError",
    "Solved",
    "Step",
    "Symmetry",
    "Usage",
    "Walk",
    "check_path",
    "count_paths",
    "find_path",
    "generate",
    "has_path",
    "lengths",
    "make_puzzles",
    "mazes",
    "read_cases",
    "read_puzzles",
    "stress",
]
