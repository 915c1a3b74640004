"""The CP-SAT models of a case and of a puzzle. Each is a circuit that a dummy node closes, on one thread."""

import itertools
from typing import Any, NamedTuple

from ortools.sat.python import cp_model

Cell = tuple[int, int]
MOST_SECONDS = 30


class Answer(NamedTuple):
    # It is -1 if the solver ran out of time, which then counts as its time.
    solutions: int
    path: list[Cell]
    # The solver's own time, without the building of the model.
    seconds: float


def solve(form: dict[str, Any], most: int) -> Answer:
    """Looks for up to `most` solutions of a puzzle in the stored form, each time forbidding the last."""
    rows = enumerate(form["maze"].split("/"))
    symbols = {(r, c): symbol for r, row in rows for c, symbol in enumerate(row) if symbol != "X"}
    cells, model = {cell: node for node, cell in enumerate(symbols, 1)}, cp_model.CpModel()
    starts, doors = ([cell for cell in cells if symbols[cell] == end] or list(cells) for end in "SD")
    barred = {frozenset(map(tuple, wall)) for wall in form.get("thin_walls", [])}
    pairs = (((r, c), to) for r, c in cells for to in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)))
    taken = {
        (a, b): model.new_bool_var("")
        for a, b in pairs
        if b in cells and frozenset((a, b)) not in barred and [a] != doors and [b] != starts
    }
    first, last = ({cell: model.new_bool_var("") for cell in ends} for ends in (starts, doors))
    arcs = [(cells[a], cells[b], is_taken) for (a, b), is_taken in taken.items()]
    arcs += [(0, cells[cell], it) for cell, it in first.items()] + [(cells[cell], 0, it) for cell, it in last.items()]

    steps = form.get("steps", len(cells) - 1)
    order = [tuple(cell) for cell in form.get("in_order", [])]
    fixed = {int(step): tuple(cell) for step, cell in form.get("at", {}).items()}
    if steps != len(cells) - 1:
        needed = {*map(tuple, form.get("through", [])), *order, *fixed.values()}
        skipped = {cell: model.new_bool_var("") for cell in cells if cell not in needed}
        arcs += [(cells[cell], cells[cell], is_skipped) for cell, is_skipped in skipped.items()]
        model.add(sum(skipped.values()) == len(cells) - 1 - steps)
    model.add_circuit(arcs)
    if order and not fixed:
        # The number of checkpoints so far. CP-SAT is quicker with that than with the number of steps.
        leg = {cell: model.new_int_var(0, len(order), "") for cell in cells}
        for cell, is_first in first.items():
            model.add(leg[cell] == (cell in order)).only_enforce_if(is_first)
        for (a, b), is_taken in taken.items():
            model.add(leg[b] == leg[a] + (b in order)).only_enforce_if(is_taken)
        for number, cell in enumerate(order, 1):
            model.add(leg[cell] == number)
    elif fixed:
        when = {cell: model.new_int_var(0, steps, "") for cell in cells}
        for cell, is_first in first.items():
            model.add(when[cell] == 0).only_enforce_if(is_first)
        for (a, b), is_taken in taken.items():
            model.add(when[b] == when[a] + 1).only_enforce_if(is_taken)
        for a, b in itertools.pairwise(order):
            model.add(when[a] < when[b])
        for step, cell in fixed.items():
            model.add(when[cell] == step)

    solver, answer = cp_model.CpSolver(), Answer(0, [], 0.0)
    solver.parameters.num_workers = 1
    solver.parameters.max_time_in_seconds = MOST_SECONDS
    while answer.solutions < most:
        status = solver.solve(model)
        answer = answer._replace(seconds=answer.seconds + solver.wall_time)
        if status == cp_model.UNKNOWN:
            return answer._replace(solutions=-1)
        if status == cp_model.INFEASIBLE:
            break
        after = {a: b for (a, b), is_taken in taken.items() if solver.value(is_taken)}
        path = [next(cell for cell, is_first in first.items() if solver.value(is_first))]
        while path[-1] in after:
            path.append(after[path[-1]])
        answer = Answer(answer.solutions + 1, path, answer.seconds)
        model.add_bool_or([~taken[step] for step in itertools.pairwise(path)])
    return answer
