"""Arrays of mazes, read, generated and solved."""

import io
import re

import numpy as np
import pytest

import tempter

CASES = tempter.generate(20_000, seed=1)
ANSWERS = tempter.has_path(*CASES)


@pytest.mark.parametrize("threads", [1, 3, None])
def test_each_question_has_its_recorded_answers(corpus, threads):
    arrays = corpus.arrays
    assert tempter.has_path(*arrays, threads).tolist() == corpus.answers
    assert tempter.count_paths(*arrays, threads).tolist() == corpus.counts
    assert [np.flatnonzero(row).tolist() for row in tempter.lengths(*arrays[:3], threads)] == corpus.lengths
    paths = tempter.find_path(*arrays, threads)
    assert [path is not None for path in paths] == corpus.answers
    assert tempter.check_path(*arrays, paths, threads).tolist() == corpus.answers


def test_a_file_is_read_as_arrays(corpus):
    assert all(map(np.array_equal, tempter.read_cases(corpus.file), corpus.arrays))


@pytest.mark.parametrize("dtype", ["i1", "u1", "i2", ">u2", "i4", "u4", ">i8", "u8"])
def test_any_integer_type_and_any_strides_will_do(dtype):
    arrays = [np.asfortranarray(array.astype(dtype))[::-2] for array in CASES]
    assert np.array_equal(tempter.has_path(*arrays), ANSWERS[::-2])


def test_a_transposed_view_and_odd_booleans_are_the_same_mazes():
    cells = (CASES.open.view(np.uint8) * 2).view(bool).transpose(0, 2, 1)
    assert np.array_equal(tempter.has_path(cells, CASES.start[:, ::-1], CASES.door[:, ::-1], CASES.steps), ANSWERS)


def test_one_value_serves_all_mazes_and_no_number_wraps_around():
    steps = np.array([2, 2**32 + 2, 2**64 - 1], np.uint64)
    assert tempter.has_path([[[1, 1], [1, 1]]] * 3, (0, 0), (1, 1), steps).tolist() == [True, False, False]
    assert tempter.lengths(*tempter.read_cases(io.StringIO(""))[:3]).shape == (0, 64)


def test_only_a_legal_path_passes_the_check():
    paths = ["RD", "DR", "RR", "R", "RDL", "I think RD", "\ud800", "R" * 99, None]
    assert tempter.check_path(np.ones((9, 2, 2), bool), (0, 0), (1, 1), 2, paths).tolist() == [True] * 2 + [False] * 7
    with pytest.raises(TypeError, match=r"paths\[1\]"):
        tempter.check_path(np.ones((2, 2, 2), bool), (0, 0), (1, 1), 2, ["RD", 7])


@pytest.mark.parametrize(
    ("field", "value", "words"),
    [
        ("start", (256, 0), "start[9000] is (256, 0)"),
        ("door", (0, -1), "door[9000] is (0, -1)"),
        ("door", (0, 6), "off the 6×6 board"),
        ("door", CASES.start[9000], "index 9000: the start and the door must be different"),
        ("open", 0, "index 9000: the start and the door must be open"),
        ("open", -1, "open[9000, 0, 0] is -1"),
        ("steps", -3, "steps[9000] is -3"),
    ],
)
def test_the_first_bad_value_is_named_with_its_index(field, value, words):
    array = getattr(CASES, field).astype(np.int64)
    array[[9000, 19_000]] = value
    with pytest.raises(ValueError, match=re.escape(words)):
        tempter.has_path(*CASES._replace(**{field: array}))


@pytest.mark.parametrize(
    ("field", "value", "error"),
    [
        ("open", CASES.open[0], ValueError),
        ("open", np.ones((20_000, 17, 2), bool), ValueError),
        ("open", CASES.open.astype(float), TypeError),
        ("start", CASES.start[1:], ValueError),
        ("steps", CASES.steps + 0.5, TypeError),
    ],
)
def test_a_bad_shape_or_type_is_named(field, value, error):
    with pytest.raises(error, match=field):
        tempter.has_path(*CASES._replace(**{field: value}))


@pytest.mark.filterwarnings("ignore:.*run of dots")
def test_files_are_read_as_people_save_them(data):
    files = list(data.glob("inputs/accept/*"))
    assert files and all(tempter.has_path(*tempter.read_cases(file)).tolist() == [True, False, True] for file in files)
    for file in data.glob("inputs/refuse/*"):
        with pytest.raises(tempter.ReadError, match=rf"\.in:{file.suffixes[0].removeprefix('.line')}:") as caught:
            tempter.read_cases(file)
        assert tempter.has_path(*caught.value.cases).tolist() == [True]


def test_a_hidden_case_is_read_or_is_an_error(data):
    for file in data.glob("inputs/hidden/*"):
        try:
            assert len(tempter.read_cases(file).steps) == int(file.suffixes[0][1:])
        except tempter.ReadError as error:
            assert re.search(r"\.in:\d+:\d+: ", str(error))
    with pytest.raises(tempter.ReadError, match="<file>:4:1: a case comes after") as caught:
        tempter.read_cases(io.BytesIO(b"1 2 1\nSD\n0 0 0\n1 2 1\nSD\n"))
    assert caught.value.cases.steps.tolist() == [1]


def test_an_index_past_the_four_arrays_is_refused():
    for key in (slice(800), slice(800, None), slice(-200, None), slice(None, None, 10), 7):
        with pytest.raises(IndexError, match=r"split\(0.8\)"):
            CASES[key]
    assert len(CASES[:3]) == 3 and CASES[-1] is CASES.steps and len(CASES[:4]) == 4


def test_a_split_keeps_a_maze_and_its_copies_on_one_side():
    def shapes(cases):
        for maze in tempter.mazes(*cases[:3]):
            grid = np.array([list(row) for row in str(maze).split()])
            rows, columns = np.nonzero(grid != "X")
            grid = grid[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
            yield tempter.Maze("/".join(map("".join, grid))).canonical()

    first, rest = CASES.split(0.8)
    assert len(first.steps) + len(rest.steps) == 20_000 and abs(len(first.steps) - 16_000) < 400
    assert set(shapes(first)).isdisjoint(shapes(rest))
    assert tempter.has_path(*first).sum() + tempter.has_path(*rest).sum() == ANSWERS.sum()
    distinct = tempter.generate(1000, seed=1, distinct=True)
    assert [len(distinct.split(share)[0].steps) for share in (0, 0.8, 1)] == [0, 800, 1000]
    assert [np.array_equal(distinct.split(0.5, seed)[0].open, distinct.split(0.5)[0].open) for seed in (0, 1)] == [1, 0]
    with pytest.raises(ValueError, match="share is 80"):
        CASES.split(80)


def test_a_mask_is_not_ignored():
    with pytest.raises(ValueError, match="steps has masked items"):
        tempter.has_path(*CASES[:3], np.ma.masked_less(CASES.steps, 5))


def test_the_generator_takes_the_options_of_the_command():
    cases = tempter.generate(500, family="contested", seed=2, size=(8, (2, 3)), walls=0, yes=1)
    assert cases.open.shape == (500, 8, 3) and set(cases.open.sum(axis=(1, 2))) == {16, 24}
    assert tempter.has_path(*cases).all()
    for options in [{"family": "easy"}, {"size": (6, 300)}, {"yes": 2}, {"size": (2, 2), "distinct": True}]:
        with pytest.raises(ValueError):
            tempter.generate(50, **options)


def test_distinct_mazes_differ_even_when_turned():
    def different(cases):
        return len({maze.canonical() for maze in tempter.mazes(*cases[:3])})

    assert different(CASES) < different(tempter.generate(20_000, seed=1, distinct=True)) == 20_000


def test_answers_are_graded_as_tables_keep_them():
    paths = [path or float("nan") for path in tempter.find_path(*CASES)]
    assert (tempter.check_path(*CASES, paths) == tempter.has_path(*CASES)).all()
    with pytest.raises(TypeError, match="not be a dict"):
        tempter.check_path(*CASES, dict.fromkeys(map(str, range(len(paths)))))


def test_arguments_come_in_any_container():
    plain = tempter.generate(9, seed=1, size=(3, 4), walls=(0.25, 0.5))
    other = tempter.generate(np.int64(9), seed=1, size=np.array([3, 4]), walls=[np.float32(0.25), 0.5])
    assert all(map(np.array_equal, plain, other))
    assert tempter.has_path(np.zeros((0, 3, 3), bool), [], [], []).shape == (0,)
    with pytest.raises(TypeError, match="threads must be an integer"):
        tempter.lengths(*CASES)
