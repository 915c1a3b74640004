"""Answers judge input with one batch call into the C library.

usage: python3 solve.py PATH/TO/libtempter.so < cases.in
"""

import ctypes
import sys
from collections.abc import Iterator


class Case(ctypes.Structure):
    """TempterCase, from include/tempter.h."""

    _fields_ = [
        ("open", ctypes.c_uint64),
        ("start", ctypes.c_uint8),
        ("door", ctypes.c_uint8),
        ("steps", ctypes.c_uint32),
    ]


class Tempter:
    def __init__(self, path: str) -> None:
        pointer, size = ctypes.POINTER, ctypes.c_size_t
        self._c = ctypes.CDLL(path)
        self._c.tempter_parse.argtypes = [ctypes.c_char_p, size, ctypes.c_uint32, pointer(Case), ctypes.c_void_p]
        self._c.tempter_has_paths.argtypes = [pointer(Case), size, pointer(ctypes.c_int8)]
        self._c.tempter_error_text.restype = ctypes.c_char_p

    def parse(self, maze: str, steps: int) -> Case:
        text, case = maze.encode(), Case()
        # ctypes would wrap a number that does not fit. No path has 0 steps, or 64.
        self._check(self._c.tempter_parse(text, len(text), max(0, min(steps, 64)), case, None))
        return case

    def has_paths(self, cases: list[Case]) -> list[bool]:
        answers = (ctypes.c_int8 * len(cases))()
        self._check(self._c.tempter_has_paths((Case * len(cases))(*cases), len(cases), answers))
        return [answer == 1 for answer in answers]

    def _check(self, result: int) -> None:
        if result < 0:
            raise ValueError(self._c.tempter_error_text(result).decode())


def read(text: str) -> Iterator[tuple[str, int]]:
    words = iter(text.split())
    while rows := int(next(words, "0")):
        _columns, steps = next(words), int(next(words))
        yield "\n".join(next(words) for _ in range(rows)), steps


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    tempter = Tempter(sys.argv[1])
    for yes in tempter.has_paths([tempter.parse(maze, steps) for maze, steps in read(sys.stdin.read())]):
        print("YES" if yes else "NO")
