"""Puzzles, and what pickles."""

import copy
import io
import pickle

import numpy as np
import pytest

import tempter
from tempter import Maze, Puzzle


def again(thing):
    return pickle.loads(pickle.dumps(thing))


@pytest.mark.parametrize("kind", ["steps", "zip", "numbrix", "fill"])
def test_a_made_puzzle_is_stored_solved_and_finished_by_its_hints(kind):
    for puzzle, solution, level in tempter.make_puzzles(3, kind=kind, size=(6, 7), level="easy", seed=1):
        assert puzzle == Puzzle(**puzzle.to_dict()) == Puzzle.parse(puzzle.to_json()) == again(puzzle)
        assert (puzzle.solve(), puzzle.grade()) == ((1, solution), level) and puzzle.check(solution)
        assert len({puzzle.transformed(symmetry).canonical() for symmetry in tempter.SYMMETRIES}) == 1
        played = []
        while (hint := puzzle.hint(played)).cell:
            assert hint.level == "easy"
            played.append(hint.cell)
        assert played == solution and not puzzle.check(played[:-1])


def test_the_form_takes_numpy_and_refuses_what_is_faulty():
    puzzle = Puzzle(".../...", np.int64(3), through={(0, 0)}, at={np.int8(1): np.array([1, 0])})
    assert puzzle.to_dict() == {"maze": ".../...", "steps": 3, "through": [[0, 0]], "at": {"1": [1, 0]}}
    assert puzzle.solve().solutions == 2
    with pytest.raises(ValueError, match="off the board"):
        Puzzle("S.", through=[(3, 3)])
    for faulty in ({"in_order": {(0, 0)}}, {"walls": []}, {"at": [(0, 0)]}):
        with pytest.raises(TypeError):
            Puzzle("S.", **faulty)
    with pytest.raises(tempter.GaveUp):
        Puzzle("/".join(["." * 12] * 12)).solve(work_limit=1)


def test_a_faulty_file_keeps_the_puzzles_before_the_fault():
    assert tempter.read_puzzles(io.StringIO("1 2 .\n. . ."), kind="numbrix") == [Puzzle("S../...", at={1: (0, 1)})]
    with pytest.raises(tempter.ReadError, match="<file>:2:") as raised:
        tempter.read_puzzles(io.StringIO('{"maze": "S."}\n{"mace": "S."}'))
    assert raised.value.puzzles == [Puzzle("S.")]


def test_a_query_a_walk_and_an_explanation_pickle():
    maze = Maze("S.../..../...D")
    query = maze.query(
        7, through=[(1, 1)], in_order=[(1, 0), (1, 2)], at={1: (1, 0)}, thin_walls=[((1, 1), (1, 2))], any_door=True
    )
    assert list(again(query).paths()) == list(query.paths()) != []
    assert Puzzle.from_query(again(query)) == Puzzle.from_query(query)
    assert not again(maze.query(5, at={9: (1, 1)})).exists()
    walk = query.walk()
    walk.play("DR")
    for other in (again(walk), copy.deepcopy(walk)):
        assert (other.path, other.count_finishes(), other.undo()) == ("DR", walk.count_finishes(), "R")
    assert again(maze.explain(6)).reason == maze.explain(6).reason


def test_usage_counts_the_paths_on_each_cell_and_edge():
    usage = Maze("S../..D").usage(3)
    assert (usage.paths, usage.cells.tolist(), usage.cells.dtype) == (3, [[3, 2, 1], [1, 2, 3]], np.int64)
    assert (usage.right.tolist(), usage.down.tolist()) == ([[2, 1, 0], [1, 2, 0]], [[1, 1, 1], [0, 0, 0]])
    only = Maze("S../..D").query(3, through=[(0, 2)]).usage()
    assert len(only.forced_cells()) == 4 and len(only.forced_edges()) == 3


def test_a_blank_grid_takes_a_size_and_warns_if_it_may_be_cut():
    cut = "1,3,\n,,\n,,2\n"
    whole = Puzzle.parse(cut, size=(4, 3))
    assert (whole.kind, whole.size, whole.solve().solutions) == ("zip", (4, 3), 2)
    assert tempter.read_puzzles(io.StringIO(cut), size=(4, 3)) == [whole]
    with pytest.warns(UserWarning, match="spreadsheet"):
        assert Puzzle.parse(cut).solve().solutions == 0
    for text, size in ((cut + ",,\n", None), (cut, (0, 3))):
        with pytest.raises(ValueError, match="size"):
            Puzzle.parse(text, size=size)


def test_a_path_that_leaves_the_board_is_no_solution():
    puzzle = Puzzle("S.")
    assert not any(puzzle.check([(0, 0), cell]) for cell in [(0, -1), (1, 0), (0, 2**70)])
    with pytest.raises(TypeError):
        puzzle.check([(0, 0), (0, 1.5)])


def test_a_hint_has_its_steps_and_a_result_its_reason():
    hint = tempter.Puzzle.parse("1 . 2\n. . .\n3 . 4").hint([(0, 0)])
    assert (hint.steps[-1].shows, sorted(hint.steps[-1].line)) == ("line", [(0, 0), (0, 1)])
    assert all(step.text in hint.reason for step in hint.steps) and len(hint) == 4
    assert [step.rule for step in tempter.Puzzle.parse("1 . 6 .\n. . . .\n. . . .").solve().refutation] == [
        "wrongColour"
    ]
    several = tempter.Puzzle("S../.../..D")
    solved = several.solve()
    assert solved.other_path != solved.path and several.check(solved.other_path)


def test_a_search_that_gives_up_keeps_its_path():
    puzzle, paths = tempter.Puzzle("/".join(["." * 12] * 12)), []
    for limit in range(4, 4000, 4):
        try:
            puzzle.solve(work_limit=limit)
            break
        except tempter.GaveUp as error:
            paths.append(error.path)
    assert paths[0] is None and puzzle.check(paths[-1])
