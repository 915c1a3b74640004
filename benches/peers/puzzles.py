"""Beside CP-SAT: puzzles that hide a path through every cell, with checkpoints and thin walls."""

import itertools
import random
from typing import NamedTuple

from ortools.sat.python import cp_model
from timing import report, timed

import tempter

Cell = tuple[int, int]
PUZZLES = 200


class Puzzle(NamedTuple):
    cells: list[Cell]
    # The start, the checkpoints and the door.
    stops: list[Cell]
    steps: list[tuple[Cell, Cell]]
    query: tempter.Query


def draw(side: int, dice: random.Random, walls: int) -> Puzzle:
    cells, hidden = list(itertools.product(range(side), range(side))), None
    while not hidden:
        (maze,) = tempter.mazes([[[True] * side] * side], *dice.sample(cells, 2))
        hidden = maze.cover().sample(1, seed=dice.getrandbits(64))
    trail = hidden[0].cells()
    checkpoints = sorted(dice.sample(trail[1:-1], dice.randint(side, 2 * side)), key=trail.index)
    edges = [(a, b) for a, b in itertools.combinations(trail, 2) if abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1]
    thin_walls = dice.sample(sorted(set(edges) - set(itertools.pairwise(trail))), walls)
    steps = [step for edge in sorted(edges) if edge not in thin_walls for step in (edge, edge[::-1])]
    stops = [maze.start, *checkpoints, maze.door]
    return Puzzle(cells, stops, sorted(steps), maze.cover(in_order=checkpoints, thin_walls=thin_walls))


def by_cp_sat(puzzle: Puzzle) -> float:
    """The solver's own time for a circuit, closed from the door to the start, with a leg number for each cell."""
    (cells, stops, steps, query), model = puzzle, cp_model.CpModel()
    legs = {cell: model.new_int_var(0, len(stops) - 1, "") for cell in cells}
    taken = {(a, b): model.new_bool_var("") for a, b in steps if a != stops[-1] and b != stops[0]}
    for leg, stop in enumerate(stops):
        model.add(legs[stop] == leg)
    for (a, b), is_taken in taken.items():
        model.add(legs[b] == legs[a] + (b in stops)).only_enforce_if(is_taken)
    arcs = [*taken.items(), ((stops[-1], stops[0]), model.new_constant(1))]
    model.add_circuit([(cells.index(a), cells.index(b), is_taken) for (a, b), is_taken in arcs])
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    solver.solve(model)

    after = {a: b for (a, b), is_taken in taken.items() if solver.value(is_taken)}
    at, moves = stops[0], ""
    while at in after:
        moves += {(-1, 0): "U", (1, 0): "D", (0, -1): "L", (0, 1): "R"}[after[at][0] - at[0], after[at][1] - at[1]]
        at = after[at]
    assert query.check(moves)
    return float(solver.wall_time)


def by_tempter(puzzle: Puzzle) -> float:
    seconds, path = timed(puzzle.query.find)
    assert puzzle.query.check(path)
    return seconds


def race() -> None:
    for side in (7, 8):
        dice = random.Random(side)
        puzzles = [draw(side, dice, walls=side * (index % 2)) for index in range(PUZZLES)]
        ours, theirs = (sum(map(solve, puzzles)) / PUZZLES for solve in (by_tempter, by_cp_sat))
        report(f"`find` on a checkpoint puzzle, {side}×{side}", ours, "CP-SAT", theirs)
