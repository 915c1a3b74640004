"""Boards of up to 16×16."""

import numpy as np
import pytest

import tempter


def open_board(side):
    return tempter.mazes(np.ones((1, side, side), bool), (0, 0), (side - 1, side - 1))[0]


def test_arrays_and_mazes_give_the_recorded_answers(data):
    cases = tempter.read_cases(data / "wide/wide-shapes.in")
    answers, counts, lengths = (
        (data / f"wide/wide-shapes.{kind}").read_text().splitlines() for kind in ("ans", "counts", "lengths")
    )
    answers, counts = [line == "YES" for line in answers], list(map(int, counts))
    lengths = [[int(word) for word in line.split() if word != "-"] for line in lengths]
    assert tempter.has_path(*cases).tolist() == answers
    assert tempter.check_path(*cases, tempter.find_path(*cases)).tolist() == answers
    assert tempter.count_paths(*cases).tolist() == counts
    assert [np.flatnonzero(row).tolist() for row in tempter.lengths(*cases[:3])] == lengths
    for maze, steps, count, own in list(zip(tempter.mazes(*cases[:3]), cases.steps, counts, lengths, strict=True))[::7]:
        assert (maze.has_path(steps), maze.count_paths(steps), maze.lengths()) == (count > 0, count, own)
        assert maze.usage(steps).paths == maze.walk(steps).count_finishes() == count
        paths = [maze.find_path(steps), next(maze.paths(steps), None), maze.explain(steps).path]
        assert all(maze.check_path(steps, path) == (count > 0) for path in paths + maze.sample(steps, 2))


def test_a_count_past_64_bits_is_exact():
    assert sum(open_board(10).count_by_length().values()) == 41_044_208_702_632_496_804


def test_giving_up_raises_and_keeps_the_other_answers():
    maze = open_board(16)
    with pytest.raises(tempter.GaveUp, match="memory limit"):
        maze.count_paths(200, memory_limit=10**5)
    with pytest.raises(tempter.GaveUp, match="at index 1, .* work limit") as raised:
        tempter.count_paths(np.ones((3, 16, 16), bool), (0, 0), (15, 15), [30, 200, 31], work_limit=10**5)
    assert raised.value.results.tolist() == [155_117_520, None, 0]
    with pytest.raises(TypeError, match="time_limit"):
        maze.has_path(30, time_limit=1)


def test_a_side_above_16_is_refused_with_the_limit():
    for call in (
        lambda: tempter.Maze("S" + "." * 15 + "D"),
        lambda: open_board(17),
        lambda: tempter.generate(1, size=(17, 2)),
    ):
        with pytest.raises(ValueError, match="16"):
            call()


def test_wide_cases_are_generated_split_and_stressed():
    cases = tempter.generate(50, size=((9, 12), 10), seed=1, yes=1)
    assert cases.open.shape == (50, 12, 10) and tempter.has_path(*cases).all()
    assert sum(len(part.steps) for part in cases.split(0.5)) == 50
    with pytest.raises(tempter.Mistake) as raised:
        tempter.stress(lambda maze, steps: maze.shape[1] < 9 and maze.has_path(steps), size=(3, 10), seed=1)
    assert raised.value.maze.shape == (2, 9)
