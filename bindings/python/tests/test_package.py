"""The package as a whole: its stubs, its manual, and long calls."""

import _thread
import doctest
import subprocess
import sys
import threading

import numpy as np
import pytest

import tempter

OPEN = tempter.Maze("S......./" + "......../" * 6 + ".......D")


def test_the_stubs_match_the_module(tmp_path):
    subprocess.run([sys.executable, "-m", "mypy.stubtest", "tempter._native"], cwd=tmp_path, check=True)


def test_everything_public_has_a_docstring():
    things = [getattr(tempter, name) for name in tempter.__all__ if name != "SYMMETRIES"]
    for kind in (tempter.Maze, tempter.Query, tempter.Walk, tempter.Explanation):
        things += [member for name, member in vars(kind).items() if not name.startswith("_")]
    assert [thing for thing in things if not thing.__doc__] == []


def test_the_manual_is_true(data):
    manual = (data / "../../docs/python.md").read_text(encoding="utf-8").replace("```", "")
    results = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(manual, {}, "manual", None, 0))
    assert results.attempted and not results.failed


def many_counts(threads):
    return tempter.count_paths(np.broadcast_to(True, (10**7, 8, 8)), (0, 0), (7, 7), 40, threads)


@pytest.mark.parametrize(
    "endless",
    [
        lambda: many_counts(1),
        lambda: many_counts(2),
        lambda: list(OPEN.paths(40)),
        lambda: OPEN.sample(40, 10**30),
        lambda: OPEN.query(40, in_order=[(3, 3), (4, 4)], work_limit=10**30).count(),
        lambda: tempter.generate(10**9, family="hard"),
    ],
)
def test_ctrl_c_stops_a_long_call(endless):
    # The timer's thread runs only if the call has released the GIL.
    threading.Timer(0.2, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        endless()
