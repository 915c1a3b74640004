"""Beside the graph libraries: answers, counts and samples."""

import itertools
import random
from collections.abc import Callable, Iterable, Sequence
from typing import Any, Literal, NamedTuple

import networkx
from graphillion import GraphSet
from timing import report, timed

import tempter

Cell = tuple[int, int]
Edge = tuple[Cell, Cell]
SAMPLES = 10_000


class Case(NamedTuple):
    maze: tempter.Maze
    steps: int
    edges: list[Edge]
    through: Sequence[Cell] = ()
    thin_walls: Sequence[Edge] = ()


def with_edges(questions: Iterable[tuple[tempter.Maze, int]]) -> list[Case]:
    """The cases in which both ends have an edge, since the peers know no other cell."""
    cases = []
    for maze, steps in questions:
        cells = [(row, column) for row, marks in enumerate(maze.open) for column, mark in enumerate(marks) if mark]
        edges = [((r, c), to) for r, c in cells for to in ((r, c + 1), (r + 1, c)) if to in cells]
        if {maze.start, maze.door} <= set(itertools.chain(*edges)):
            cases.append(Case(maze, steps, edges))
    return cases


def contested(count: int, side: int, yes: Literal[1] | None = None) -> list[Case]:
    arrays = tempter.generate(2 * count, family="contested", size=(side, side), seed=1, yes=yes)
    return with_edges(zip(tempter.mazes(*arrays[:3]), arrays.steps.tolist(), strict=True))[:count]


def constrained(case: Case, dice: random.Random) -> Case:
    """With four cells of one of its paths to pass, and up to eight thin walls beside that path."""
    cells = case.maze.sample(case.steps, 1, seed=1)[0].cells()
    unused = [edge for edge in case.edges if set(edge) not in map(set, itertools.pairwise(cells))]
    return case._replace(through=dice.choices(cells, k=4), thin_walls=dice.sample(unused, min(8, len(unused))))


def graph_set(case: Case) -> Any:
    def vertex(cell: Cell) -> int:
        """Graphillion would take a pair for an edge."""
        return 16 * cell[0] + cell[1]

    # In reading order the frontier stays narrow. The default order can use up all memory on 8×8.
    GraphSet.set_universe([(vertex(a), vertex(b)) for a, b in case.edges], traversal="as-is")
    paths = GraphSet.paths(vertex(case.maze.start), vertex(case.maze.door))
    for a, b in case.thin_walls:
        paths = paths.excluding((vertex(a), vertex(b)))
    for cell in set(case.through) - {case.maze.start, case.maze.door}:
        paths = paths.including(vertex(cell))
    return paths.graph_size(case.steps)


def by_networkx(case: Case) -> bool:
    paths = networkx.all_simple_paths(networkx.Graph(case.edges), case.maze.start, case.maze.door, case.steps)
    return any(len(path) == case.steps + 1 for path in paths)


def compare(
    work: str, cases: list[Case], ours: Callable[[Case], object], peer: str, theirs: Callable[[Case], object]
) -> None:
    our_time, our_results = timed(lambda: list(map(ours, cases)), rounds=3)
    their_time, their_results = timed(lambda: list(map(theirs, cases)))
    assert our_results == their_results, work
    report(work, our_time / len(cases), peer, their_time / len(cases))


def has_path(case: Case) -> bool:
    return case.maze.has_path(case.steps)


def count(case: Case) -> int:
    return case.maze.query(case.steps, through=case.through, thin_walls=case.thin_walls).count()


def count_by_graphillion(case: Case) -> int:
    return int(graph_set(case).len())


def samples(case: Case) -> tuple[int, bool]:
    paths = case.maze.sample(case.steps, SAMPLES, seed=1)
    return len(paths), case.maze.check_path(case.steps, paths[-1])


def samples_by_graphillion(case: Case) -> tuple[int, bool]:
    paths = list(itertools.islice(graph_set(case).rand_iter(), SAMPLES))
    return len(paths), len(paths[-1]) == case.steps


def race() -> None:
    compare("`Maze.has_path`, contested 6×6", contested(300, 6), has_path, "networkx", by_networkx)
    compare(
        "`Maze.has_path`, contested 6×6", contested(300, 6), has_path, "Graphillion", lambda case: bool(graph_set(case))
    )
    dice = random.Random(1)
    for side in (6, 8):
        size, cases = f"{side}×{side}", contested(200, side, yes=1)
        compare(f"count, {size}", cases, count, "Graphillion", count_by_graphillion)
        cases = [constrained(case, dice) for case in cases]
        compare(f"count with `through` and thin walls, {size}", cases, count, "Graphillion", count_by_graphillion)
    # `rand_iter` gives no path twice, so it needs a case that has enough.
    rich = [case for case in contested(200, 8) if count(case) > 10 * SAMPLES][:10]
    compare(f"{SAMPLES:,} samples, 8×8", rich, samples, "Graphillion", samples_by_graphillion)
