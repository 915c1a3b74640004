"""One maze: its questions, queries, walks and pictures."""

import collections
import copy
import itertools
import pickle
from xml.etree import ElementTree

import numpy as np
import pytest

import tempter
from tempter import Maze

SAMPLE = Maze("S.X.\n..X.\n...D")
NINE = Maze("S../.../..D")


def test_each_question_has_its_recorded_answer(corpus):
    for drawing, steps, answer, count, lengths in zip(corpus.drawings, corpus.arrays[3], *corpus[3:], strict=True):
        maze = Maze(drawing)
        assert (maze.has_path(steps), maze.count_paths(steps), maze.lengths()) == (answer, count, lengths)
        assert maze.check_path(steps, maze.find_path(steps)) == answer


def test_paths_are_strings_that_know_their_cells():
    assert list(SAMPLE.paths(5)) == ["DDRRR", "DRDRR", "RDDRR"]
    assert SAMPLE.count_by_length() == {5: 3, 7: 1}
    assert SAMPLE.find_path(7).cells()[:4] == [(0, 0), (0, 1), (1, 1), (1, 0)]
    assert SAMPLE.find_path(10**30) is None and not SAMPLE.has_path(2**32 + 5)


def test_samples_are_even_and_follow_their_seed():
    draws = collections.Counter(SAMPLE.sample(5, 9000, seed=1))
    assert len(draws) == 3 and all(abs(count - 3000) < 200 for count in draws.values())
    assert SAMPLE.sample(5, 50, seed=1) == SAMPLE.sample(5, 50, seed=1) != SAMPLE.sample(5, 50)
    assert SAMPLE.sample(6, 10) == []


def test_a_query_agrees_with_filtering():
    maze = Maze("S.../..../..../...D")
    query = maze.query(10, through=[(1, 1)], in_order=[(2, 1), (1, 2)], at={1: (1, 0)}, thin_walls=[((2, 2), (2, 3))])

    def fits(cells):
        is_ordered = [cell for cell in cells if cell in [(2, 1), (1, 2)]] == [(2, 1), (1, 2)]
        is_crossed = any({a, b} == {(2, 2), (2, 3)} for a, b in itertools.pairwise(cells))
        return (1, 1) in cells and is_ordered and cells[1] == (1, 0) and not is_crossed

    paths = [path for path in maze.paths(10) if fits(path.cells())]
    assert (
        list(query.paths())
        == paths
        == list(filter(query.check, maze.paths(10)))
        == sorted(set(query.sample(99, 1)), key=paths.index)
    )
    assert query.exists() and query.find() in paths and (query.count(), query.count_up_to(2)) == (len(paths), 2)
    assert NINE.cover(any_door=True).count() == 8


def test_a_search_gives_up_at_its_limit():
    with pytest.raises(tempter.GaveUp, match="5"):
        Maze("SD......" + "/........" * 7).cover(in_order=[(7, 0), (7, 7)], work_limit=5).find()


def test_a_walk_hints_refuses_and_undoes():
    walk = SAMPLE.walk(5)
    walk.play("R")
    with pytest.raises(ValueError, match="step 3 enters a wall"):
        walk.play("DR")
    assert (walk.path, walk.cell, walk.steps_left, walk.legal_moves()) == ("R", (0, 1), 4, ["D"])
    lost = copy.copy(walk)
    lost.play("DL")
    assert lost.is_lost() and lost.finish() is None and lost.undo() == "L" and lost.winning_moves() == ["D"]
    walk.play(walk.finish())
    assert walk.is_won() and walk.count_finishes() == 1


def test_editing_and_symmetry_give_new_mazes():
    edited = SAMPLE.without_wall((0, 2)).with_door(np.array([0, 2])).with_wall([2, 3]).with_start((2, 0))
    assert str(edited) == "..D.\n..X.\nS..X" and (edited.shape, edited.start, edited.door) == ((3, 4), (2, 0), (0, 2))
    assert tempter.mazes(edited.open[None], edited.start, edited.door) == [edited]
    assert Maze("S.X/..D").transformed("turn_right") == Maze(".S/../DX")
    images = {SAMPLE.transformed(symmetry) for symmetry in tempter.SYMMETRIES}
    assert len(images) == 8 and {image.canonical() for image in images} == {min(images)}
    for symmetry in tempter.SYMMETRIES:
        assert SAMPLE.find_path(7).transformed(symmetry) == SAMPLE.transformed(symmetry).find_path(7)


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_mazes_and_paths_pickle(protocol):
    maze, path = pickle.loads(pickle.dumps((SAMPLE, SAMPLE.find_path(7)), protocol))
    assert (maze, path, path.maze, eval(repr(maze))) == (SAMPLE, "RDLDRRR", SAMPLE, SAMPLE)


def test_an_explanation_names_its_rule():
    why = SAMPLE.explain(6)
    assert (why.answer, why.path, why.rule, why.marked) == (False, None, "parity", [(0, 0), (2, 3)])
    assert "odd" in why.reason and SAMPLE.explain(7).path == "RDLDRRR"


def test_each_thing_draws_itself():
    for thing, discs in [(SAMPLE, 2), (SAMPLE.find_path(5), 6), (SAMPLE.explain(7), 8), (SAMPLE.walk(5), 2)]:
        assert len(ElementTree.fromstring(thing._repr_svg_()).findall(".//{*}circle")) == discs


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: Maze("S.\n?D"), ValueError, "2:1"),
        (lambda: Maze(b"SD"), TypeError, "str"),
        (lambda: SAMPLE.has_path(-1), ValueError, "steps is -1"),
        (lambda: SAMPLE.has_path(5.0), TypeError, "steps"),
        (lambda: SAMPLE.sample(5, 1, seed=2**64), ValueError, "seed"),
        (lambda: SAMPLE.with_wall((0, 0)), ValueError, r"\(0, 0\)"),
        (lambda: SAMPLE.with_wall((-1, 0)), ValueError, "row of cell is -1"),
        (lambda: SAMPLE.transformed("spin"), ValueError, "turn_right"),
        (lambda: SAMPLE.query(5, through=[(0, 1), (256, 0)]), ValueError, r"through\[1\] is \(256, 0\)"),
        (lambda: SAMPLE.query(5, in_order=(0, 1)), TypeError, r"in_order\[0\]"),
        (lambda: SAMPLE.query(5, at={2: (3, 0)}), ValueError, r"at\[2\]"),
        (lambda: SAMPLE.query(5, at=[(2, (1, 1))]), TypeError, "at must map"),
        (lambda: SAMPLE.query(5, thin_walls=[((0, 0), (1, 1))]), ValueError, r"thin_walls\[0\]"),
    ],
)
def test_a_bad_argument_is_named(call, error, words):
    with pytest.raises(error, match=words):
        call()


def test_blanks_between_cells_do_not_end_a_row():
    for text in ["S . X\n. . D", " S . X \r\n . . D\r\n", "S . X / . . D", "S.X ..D"]:
        assert tempter.Maze(text) == tempter.Maze("S.X/..D")
    assert tempter.Maze("S\n.\nD").shape == (3, 1)
    with pytest.raises(ValueError, match="2:3: '\\?'"):
        tempter.Maze("S . X\n. ? D")
