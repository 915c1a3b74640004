"""Times `tempter count` beside Graphillion on one thread, and checks both against the corpus.

usage: python3 scripts/count_race.py target/release/tempter
"""

import os
import re
import subprocess
import sys
import time
from pathlib import Path

os.environ["OMP_NUM_THREADS"] = "1"
try:
    from graphillion import GraphSet
except ImportError:
    sys.exit("missing: Graphillion (pip install graphillion==2.1)")

CORPUS = Path(__file__).resolve().parent.parent / "tests/data/corpus"
CASES = 1000


def count(case: str) -> int:
    _rows, _columns, steps, *rows = case.split()
    cells = {(r, c): symbol for r, row in enumerate(rows) for c, symbol in enumerate(row) if symbol != "X"}
    edges = [((r, c), to) for r, c in cells for to in ((r, c + 1), (r + 1, c)) if to in cells]
    ends = [cell for cell, symbol in cells.items() if symbol != "."]
    if not all(any(end in edge for edge in edges) for end in ends):
        return 0
    # In reading order the frontier stays narrow. The default order can use up all memory on 8×8.
    GraphSet.set_universe(edges, traversal="as-is")
    return GraphSet.paths(*ends).graph_size(int(steps)).len()


def race(binary: str, name: str) -> None:
    cases = re.findall(r"\d+ \d+ \d+\n[.XSD\n]+", (CORPUS / f"{name}.in").read_text())[:CASES]
    expected = (CORPUS / f"{name}.counts").read_text().split()[:CASES]
    began = time.perf_counter()
    theirs = [str(count(case)) for case in cases]
    between = time.perf_counter()
    ours = subprocess.check_output([binary, "count", "--threads", "1"], input="".join(cases), text=True).split()
    their_time, our_time = between - began, time.perf_counter() - between
    if not ours == theirs == expected:
        sys.exit(f"wrong counts on {name}")
    print(
        f"{name}: Graphillion {their_time / len(cases) * 1e6:.0f} µs a case, "
        f"tempter {our_time / len(cases) * 1e6:.1f} µs, {their_time / our_time:.0f}×"
    )


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    for corpus_set in ("contested-6x6", "contested-8x8"):
        race(sys.argv[1], corpus_set)
