"""The recorded corpus, read without the package."""

import pathlib
import re
import signal
from typing import NamedTuple

import numpy as np
import pytest

DATA = pathlib.Path(__file__).resolve().parents[3] / "tests/data"


class Corpus(NamedTuple):
    file: pathlib.Path
    drawings: list
    arrays: tuple
    answers: list
    counts: list
    lengths: list


@pytest.fixture(autouse=True)
def heeding_ctrl_c():
    """A job in the background begins by ignoring it."""
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, handler)


@pytest.fixture(scope="session")
def data():
    return DATA


@pytest.fixture(scope="session", params=sorted(DATA.glob("corpus/*.counts")), ids=lambda file: file.stem)
def corpus(request):
    file = request.param.with_suffix(".in")
    cases = re.findall(r"\d+ \d+ (\d+)\n([.XSD\n]+)", file.read_text())
    rows = [drawing.split() for _, drawing in cases]
    height, width = max(map(len, rows)), max(len(maze[0]) for maze in rows)
    cells = np.array([[list(row.ljust(width, "X")) for row in (maze + [""] * 8)[:height]] for maze in rows])
    start, door = (np.argwhere(cells == end)[:, 1:] for end in "SD")

    def lines(extension):
        return file.with_suffix(extension).read_text().splitlines()

    return Corpus(
        file,
        [drawing for _, drawing in cases],
        (cells != "X", start, door, np.array([int(steps) for steps, _ in cases])),
        [line == "YES" for line in lines(".ans")],
        [int(line) for line in lines(".counts")],
        [[int(word) for word in line.split() if word != "-"] for line in lines(".lengths")],
    )
