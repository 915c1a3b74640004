"""The SAT model of a Numbrix on an open board, for CaDiCaL 1.9.5."""

import itertools
import time
from typing import Any

from circuits import Answer, Cell
from pysat.card import CardEnc, EncType
from pysat.formula import IDPool
from pysat.solvers import Cadical195

# It cannot be stopped by a clock. So many conflicts take it a few tens of seconds.
MOST_CONFLICTS = 200_000


def solve(form: dict[str, Any], most: int) -> Answer:
    """Looks for up to `most` solutions, with a variable for each cell and step that the clues' distances allow."""
    rows = form["maze"].split("/")
    cells = list(itertools.product(range(len(rows)), range(len(rows[0]))))
    clues = [(int(step), cell) for step, cell in form["at"].items()]

    def fits(cell: Cell, step: int) -> bool:
        spare = (abs(step - at) - abs(cell[0] - row) - abs(cell[1] - column) for at, (row, column) in clues)
        return all(steps >= 0 and steps % 2 == 0 for steps in spare)

    pool, solver, steps = IDPool(), Cadical195(), range(len(cells))
    is_on = {(cell, step): pool.id((cell, step)) for cell in cells for step in steps if fits(cell, step)}
    groups = [[(cell, step) for step in steps] for cell in cells] + [[(cell, step) for cell in cells] for step in steps]
    for group in groups:
        literals = [is_on[pair] for pair in group if pair in is_on]
        solver.append_formula(CardEnc.equals(literals, vpool=pool, encoding=EncType.seqcounter).clauses)
    for ((row, column), step), literal in is_on.items():
        around = [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
        for other in (step - 1, step + 1):
            if other in steps:
                solver.add_clause([-literal, *(is_on[cell, other] for cell in around if (cell, other) in is_on)])

    answer = Answer(0, [], 0.0)
    while answer.solutions < most:
        solver.conf_budget(MOST_CONFLICTS)
        began = time.perf_counter()
        is_solved = solver.solve_limited()
        answer = answer._replace(seconds=answer.seconds + time.perf_counter() - began)
        if not is_solved:
            return answer._replace(solutions=-1) if is_solved is None else answer
        true = set(solver.get_model())
        chosen = sorted((step, cell) for (cell, step), literal in is_on.items() if literal in true)
        answer = Answer(answer.solutions + 1, [cell for _, cell in chosen], answer.seconds)
        solver.add_clause([-is_on[cell, step] for step, cell in chosen])
    return answer
