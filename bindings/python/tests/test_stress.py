"""A function is tested in one call."""

import signal

import pytest

import tempter


def test_a_right_function_passes_and_gets_the_options():
    shapes = []

    def right(maze, steps):
        shapes.append(maze.shape)
        return int(maze.has_path(steps))

    tempter.stress(right, 5000, seed=1, family="contested", size=(7, (5, 7)), walls=0.1, yes=0.5, distinct=True)
    assert set(shapes) == {(7, 5), (7, 6), (7, 7)}
    assert len(shapes) > 5000


@pytest.mark.parametrize("most", [6, 34])
def test_a_wrong_answer_is_shrunk_and_drawn(most):
    with pytest.raises(AssertionError, match=r"(?s)S - 1|1 - S|D.*seed=3") as caught:
        tempter.stress(lambda maze, steps: steps <= most and maze.has_path(steps), seed=3)
    assert caught.value.steps == most + 1
    assert caught.value.maze.open.all()


def test_an_exception_and_a_missing_result_are_mistakes():
    with pytest.raises(tempter.Mistake, match="ZeroDivisionError") as caught:
        tempter.stress(lambda maze, steps: 1 / (steps - 3) and maze.has_path(steps), seed=1)
    assert (caught.value.steps, type(caught.value.__cause__)) == (3, ZeroDivisionError)
    for result in (None, "NO"):
        with pytest.raises(tempter.Mistake, match="neither True nor False"):
            tempter.stress(lambda maze, steps, result=result: maze.has_path(steps) or result)


def test_ctrl_c_ends_the_test():
    with pytest.raises(KeyboardInterrupt):
        tempter.stress(lambda maze, steps: signal.raise_signal(signal.SIGINT))


def test_no_path_is_lost_to_an_exception_on_its_way_to_the_caller(monkeypatch):
    maze = tempter.Maze("S../.../..D")
    paths = maze.paths(4)
    with monkeypatch.context() as patch:
        patch.setattr(tempter.Path, "__init__", lambda *_: signal.raise_signal(signal.SIGINT))
        with pytest.raises(KeyboardInterrupt):
            next(paths)
    assert list(paths) == list(maze.paths(4))


def test_a_known_mistake_is_named():
    with pytest.raises(AssertionError, match="shortest path") as caught:
        tempter.stress(lambda maze, steps: min(maze.lengths(), default=0) == steps, seed=1)
    assert caught.value.cause == "shortest-only"
