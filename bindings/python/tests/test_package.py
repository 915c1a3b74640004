"""The package as a whole: its stubs, its manual, and long calls."""

import _thread
import doctest
import signal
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
    things = [getattr(tempter, name) for name in tempter.__all__ if name not in ("SYMMETRIES", "Symmetry")]
    for kind in (tempter.Maze, tempter.Query, tempter.Walk, tempter.Explanation):
        things += [member for name, member in vars(kind).items() if not name.startswith("_")]
    assert [thing for thing in things if not thing.__doc__] == []


def test_the_manual_is_true(data):
    manual = (data / "../../docs/python.md").read_text(encoding="utf-8").replace("```", "")
    results = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(manual, {}, "manual", None, 0))
    assert results.attempted and not results.failed


def many_counts(threads):
    return tempter.count_paths(np.broadcast_to(True, (10**7, 8, 8)), (0, 0), (7, 7), 40, threads)


@pytest.fixture
def ctrl_c():
    """Sends Ctrl-C after a delay, even to a job in the background, which begins by ignoring it."""
    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield lambda delay: threading.Timer(delay, _thread.interrupt_main).start()
    signal.signal(signal.SIGINT, handler)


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
def test_ctrl_c_stops_a_long_call(endless, ctrl_c):
    # The timer's thread runs only if the call has released the GIL.
    ctrl_c(0.2)
    with pytest.raises(KeyboardInterrupt):
        endless()


def test_ctrl_c_at_any_moment_leaves_no_thread_behind(ctrl_c):
    mazes, before = np.broadcast_to(True, (10**8, 2, 2)), set(threading.enumerate())
    for attempt in range(300):
        with pytest.raises(KeyboardInterrupt):
            ctrl_c(0.003 + attempt / 30_000)
            while True:
                tempter.has_path(mazes, (0, 0), (1, 1), 2, threads=3)
    for thread in filter(threading.Thread.is_alive, set(threading.enumerate()) - before):
        thread.join(10)
        assert not thread.is_alive()
