"""Times the Python package beside other tools, on one thread, and checks every answer.

usage: pip install . graphillion==2.1 networkx ortools && python3 benches/peers/race.py [WORD]
"""

import os
import sys

os.environ["OMP_NUM_THREADS"] = "1"

import embedding
import graphs
import puzzles

print("| work | tempter | peer | its time | ratio |\n|---|--:|---|--:|--:|")
for module in (embedding, graphs, puzzles):
    if module.__name__.startswith(sys.argv[1] if sys.argv[1:] else ""):
        module.race()
