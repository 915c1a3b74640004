"""Times the Python package beside other tools, on one thread, and checks every answer.

usage: pip install . graphillion==2.1 networkx ortools python-sat && python3 benches/peers/race.py [PART...]
"""

import os
import sys

os.environ["OMP_NUM_THREADS"] = "1"

import embedding
import graphs
import puzzles
import sparse
import wide

PARTS = {
    "embedding": embedding.race,
    "graphs": graphs.race,
    "wide": wide.race,
    "puzzles": puzzles.race,
    "sparse": sparse.race,
    "fresh": wide.fresh,
    "published": wide.published,
}

print("| work | tempter | peer | its time | ratio |\n|---|--:|---|--:|--:|")
for name in sys.argv[1:] or PARTS:
    PARTS[name]()
