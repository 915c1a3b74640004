"""The package as a whole: its stubs, its manual, and long calls."""

import _thread
import doctest
import importlib.metadata
import pathlib
import subprocess
import sys
import threading

import numpy as np
import pytest

import tempter

OPEN = tempter.Maze("S......./" + "......../" * 6 + ".......D")
WIDE = tempter.Maze("S" + "." * 15 + "/" + ("." * 16 + "/") * 14 + "." * 15 + "D")


def test_the_stubs_match_the_module(tmp_path):
    subprocess.run([sys.executable, "-m", "mypy.stubtest", "tempter._native"], cwd=tmp_path, check=True)


def test_everything_public_has_a_docstring():
    things = [getattr(tempter, name) for name in tempter.__all__ if name not in ("SYMMETRIES", "Symmetry")]
    for kind in (tempter.Maze, tempter.Query, tempter.Walk, tempter.Explanation, tempter.Usage, tempter.Puzzle):
        things += [member for name, member in vars(kind).items() if not name.startswith("_")]
    assert [thing for thing in things if not getattr(thing, "__func__", thing).__doc__] == []


def test_the_manual_is_true(data):
    manual = (data / "../../docs/python.md").read_text(encoding="utf-8").replace("```", "")
    results = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(manual, {}, "manual", None, 0))
    assert results.attempted and not results.failed


def many_counts(threads):
    return tempter.count_paths(np.broadcast_to(True, (10**7, 8, 8)), (0, 0), (7, 7), 40, threads)


@pytest.fixture
def ctrl_c():
    """Sends Ctrl-C after a delay."""
    return lambda delay: threading.Timer(delay, _thread.interrupt_main).start()


@pytest.mark.parametrize(
    "endless",
    [
        lambda: many_counts(1),
        lambda: many_counts(2),
        lambda: list(OPEN.paths(40)),
        lambda: OPEN.sample(40, 10**8),
        lambda: OPEN.query(40, at={20: (3, 3)}, work_limit=10**30).count(),
        lambda: WIDE.count_paths(254, work_limit=10**30),
        lambda: tempter.count_paths(np.broadcast_to(True, (64, 16, 16)), (0, 0), (15, 15), 254, 2, work_limit=10**30),
        lambda: tempter.make_puzzles(10**6, size=(10, 10)),
        lambda: tempter.generate(10**8, family="hard"),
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


def test_a_count_past_the_limit_is_refused_at_once():
    for call in (lambda: tempter.generate(10**12), lambda: OPEN.sample(14, 10**12), lambda: OPEN.sample(1, 10**12)):
        with pytest.raises(ValueError, match="the limit is 100000000"):
            call()


def test_a_listing_that_gave_up_never_looks_finished():
    paths = OPEN.query(40, at={8: (3, 3)}, work_limit=1).paths()
    for _ in range(3):
        with pytest.raises(tempter.GaveUp):
            next(paths)


def test_a_listing_that_was_interrupted_never_looks_finished(ctrl_c):
    maze = OPEN.with_start((5, 7)).with_door((6, 7))
    paths = maze.query(51, in_order=[(4, 6), (3, 6), (7, 5), (6, 5)], at={26: (0, 0)}, work_limit=10**30).paths()
    ctrl_c(0.2)
    with pytest.raises(KeyboardInterrupt):
        list(paths)
    try:
        assert next(paths, None) is not None
    except tempter.GaveUp as error:
        assert "stopped" in str(error)


def test_threads_may_share_a_listing_or_a_walk():
    paths, walk, found, errors = OPEN.paths(14), OPEN.walk(40), [], []

    def work():
        try:
            for path in paths:
                found.append(path)
                walk.is_lost(), walk.undo()
        except RuntimeError as error:
            errors.append(error)

    threads = [threading.Thread(target=work) for _ in range(4)]
    for step in (threading.Thread.start, threading.Thread.join):
        list(map(step, threads))
    assert not errors and sorted(found) == sorted(OPEN.paths(14))


def test_an_order_is_not_taken_from_a_set():
    cells = [(3, 3), (4, 4)]
    for unordered in (set(cells), frozenset(cells)):
        with pytest.raises(TypeError, match="no order"):
            OPEN.query(14, in_order=unordered)
    assert OPEN.query(14, in_order=dict.fromkeys(cells).keys(), through=set(cells)).exists()


def test_the_wheel_names_no_folder_of_its_builder(data):
    folders = [bytes(folder) + b"/" for folder in (data.parents[1], pathlib.Path.home())]
    for file in importlib.metadata.files("tempter"):
        if file.name != "direct_url.json" and file.suffix != ".pyc":
            assert not any(folder in file.read_binary() for folder in folders), file
