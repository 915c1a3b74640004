"""Measures, and writes every figure of docs/performance.md, docs/search.md and the README.

usage: python3 scripts/report.py [PART...]

The parts are `bench`, `profiles`, `embedding`, `graphs`, `wide`, `puzzles` and `sparse`; all, unless some are named. The last five
need what benches/peers/race.py does. `last-bench` takes the results of the last `cargo bench`.
"""

import json
import math
import os
import platform
import re
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
TARGET = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target"))
PAGE = ROOT / "docs/performance.md"
CHARTED_SET = "1000 of contested-6x6"

# The parts that a script prints as a table.
SCRIPTS = {"profiles": ["scripts/embed_race.py"]} | {
    part: ["benches/peers/race.py", part] for part in ("embedding", "graphs", "wide", "puzzles", "sparse")
}

# Each technique's file, and the group and method of the benchmark that adds it or leaves it out.
TECHNIQUES = {
    "parity": ("rules/glance.rs", "ablation", "+ parity"),
    "distance": ("rules/glance.rs", "ablation", "+ distance"),
    "free cells": ("rules/glance.rs", "ablation", "+ free cells"),
    "colour count": ("rules/theorems.rs", "ablation", "+ colour count"),
    "reach": ("rules/theorems.rs", "ablation", "+ reach"),
    "dead ends": ("rules/theorems.rs", "ablation", "+ dead ends"),
    "cut cells": ("rules/theorems.rs", "ablation", "+ cut cells"),
    "forced edges": ("rules/forced.rs", "ablation", "+ forced edges"),
    "the greedy path": ("rules/greedy.rs", "ablation", "+ greedy path"),
    "detours": ("rules/detour.rs", "ablation", "+ detours"),
    "the order of moves": ("search/dfs.rs", "ablation", "+ ordering"),
    "the sweep": ("sweep/dense/state.rs", "ablation", "+ sweep"),
    "a short search before it": ("search/dfs.rs", "stages", "search"),
    "shuffles": ("sweep/dense/shuffled.rs", "stages", "shuffles"),
    "lanes": ("batch/in_lanes.rs", "stages", "lanes"),
    "planes": ("planes/stage.rs", "stages", "planes"),
    "the circuit": ("sweep/circuit/gates.rs", "stages", "circuit"),
}


class Result(NamedTuple):
    group: str
    method: str
    set: str
    nanoseconds: float  # For one case, in the fastest sample.
    nodes: float | None


def results() -> list[Result]:
    """In the order in which they ran."""
    found = []
    for file in sorted(TARGET.glob("criterion/**/new/benchmark.json"), key=os.path.getmtime):
        about = json.loads(file.read_text())
        samples = json.loads(file.with_name("sample.json").read_text())
        fastest = min(time / iterations for time, iterations in zip(samples["times"], samples["iters"]))
        name = about["group_id"], about["function_id"], about["value_str"]
        counted = TARGET / "tmp/nodes" / " ".join(name)
        nodes = float(counted.read_text()) if counted.exists() else None
        found.append(Result(*name, fastest / about["throughput"]["Elements"], nodes))
    return found


def rounded(number: float) -> str:
    """Three significant digits."""
    return f"{float(f'{number:.3g}'):,.10g}"


def duration(nanoseconds: float) -> str:
    power = min(3, max(0, int(math.log10(float(f"{nanoseconds:.3g}")) // 3)))
    return f"{rounded(nanoseconds / 1000**power)} {('ns', 'µs', 'ms', 's')[power]}"


def describe(result: Result) -> str:
    return duration(result.nanoseconds) + (f" ({rounded(result.nodes)})" if result.nodes else "")


def table(group: list[Result]) -> str:
    methods, sets = (list(dict.fromkeys(names)) for names in zip(*((r.method, r.set) for r in group)))
    cells = {(result.method, result.set): describe(result) for result in group}
    rows = [["", *sets], ["---", *["--:"] * len(sets)]]
    rows += [[method, *(cells.get((method, name), "") for name in sets)] for method in methods]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def chart(bars: list[Result]) -> str:
    """Time for each step of the ablation, on a logarithmic axis."""
    left, decade, row, top = 130, 90, 24, 44
    least = math.floor(math.log10(min(bar.nanoseconds for bar in bars)))
    most = math.ceil(math.log10(max(bar.nanoseconds for bar in bars)))
    bottom, width = top + row * len(bars), left + decade * (most - least) + 150
    shapes = [f"<text x='12' y='24' font-weight='bold'>Time (and nodes) a case on {CHARTED_SET}</text>"]
    for power in range(least, most + 1):
        x = left + decade * (power - least)
        shapes.append(f"<path d='M{x} {top}V{bottom}' stroke='#d0d7de'/>")
        shapes.append(f"<text x='{x}' y='{bottom + 18}' text-anchor='middle'>{duration(10**power)}</text>")
    for index, bar in enumerate(bars):
        y, length = top + row * index, round(decade * (math.log10(bar.nanoseconds) - least))
        shapes.append(f"<text x='{left - 8}' y='{y + 16}' text-anchor='end'>{bar.method}</text>")
        shapes.append(f"<rect x='{left}' y='{y + 3}' width='{length}' height='{row - 6}' fill='#0550ae'/>")
        shapes.append(f"<text x='{left + length + 6}' y='{y + 16}'>{describe(bar)}</text>")
    size = f"width='{width}' height='{bottom + 30}'"
    opening = f"<svg xmlns='http://www.w3.org/2000/svg' {size} font-family='sans-serif' font-size='13'>"
    return "\n".join([opening, f"<rect {size} fill='white'/>", *shapes, "</svg>\n"])


def machine() -> str:
    cpuinfo = Path("/proc/cpuinfo")
    about = dict(re.findall(r"^(.*?)\s*: (.*)$", cpuinfo.read_text() if cpuinfo.exists() else "", re.M))
    cpu = about.get("model name", platform.processor())
    if "cpu family" in about:
        cpu += f" (family {about['cpu family']}, model {about['model']})"
    rustc = " ".join(subprocess.check_output(["rustc", "--version"], text=True).split()[:2])
    return f"{cpu}, {os.cpu_count()} cores, {platform.system()} on {platform.machine()}, {rustc}."


def worth(found: list[Result]) -> str:
    """For each technique, the most that it gains on any set."""
    rows = ["| technique | file | times quicker | on |", "|---|---|--:|---|"]
    for technique, (file, group, method) in TECHNIQUES.items():
        gains = []
        for name in dict.fromkeys(result.set for result in found if result.group == group):
            times = {result.method: result.nanoseconds for result in found if (result.group, result.set) == (group, name)}
            before = list(times.values())[list(times).index(method) - 1]
            gains.append((before / times[method] if group == "ablation" else times[method] / times["nothing"], name))
        gain, name = max(gains)
        rows.append(f"| {technique} | [{file}](../src/solver/{file}) | {float(f'{gain:.2g}'):g} | {re.sub('^[0-9]+ of ', '', name)} |")
    return "\n".join(rows)


def headline(found: list[Result]) -> str:
    times = {(r.method, r.set): duration(r.nanoseconds) for r in found if r.group in ("solve", "slowest")}
    best = [result.method for result in found if result.group == "solve" and result.method.startswith("batch")][-1]
    sets = {"random, within the judge's limits": "judge", "6×6, where parity and the cell count do not help": "contested-6x6"}
    rows = [f"| one case, on one thread with {best.split()[1].upper()} | tempter, in a batch | textbook search | petgraph |"]
    rows += ["|---|--:|--:|--:|"]
    for about, name in sets.items():
        rows.append(f"| {about} | {' | '.join(times[method, name] for method in (best, 'textbook', 'petgraph'))} |")
    answers, paths = ([times[method, f"hunted-{size}"] for size in ("6x6", "8x8")] for method in ("has_path", "find_path"))
    slowest = f"The slowest answers found take {answers[0]} at 6×6 and {answers[1]} at 8×8, and the slowest paths {' and '.join(paths)}."
    return "\n".join([*rows, "", f"No maze of up to 8×8 is slow. {slowest}"])


def of_benchmarks() -> dict[str, str]:
    found = results()
    groups = {name: [result for result in found if result.group == name] for name in {result.group for result in found}}
    if missing := {"solve", "slowest", "ablation", "stages", "command", "parse"} - set(groups):
        sys.exit(f"missing: results of the group `{min(missing)}` (cargo bench)")
    PAGE.with_name("ablation.svg").write_text(chart([bar for bar in groups["ablation"] if bar.set == CHARTED_SET]))
    tables = {name: table(group) for name, group in groups.items()}
    return tables | {"machine": machine(), "worth": worth(found), "headline": headline(found)}


def measure(part: str) -> dict[str, str]:
    """The text of each block that the part fills."""
    if part in SCRIPTS:
        printed = subprocess.check_output([sys.executable, *SCRIPTS[part]], cwd=ROOT, text=True)
        return {f"part {part}": f"{printed}\nOn {machine()}"}
    if part == "bench":
        shutil.rmtree(TARGET / "criterion", ignore_errors=True)
        subprocess.run(["cargo", "bench"], cwd=ROOT, check=True)
    return of_benchmarks()


def main() -> None:
    if set(sys.argv[1:]) - {"bench", "last-bench", *SCRIPTS}:
        sys.exit(__doc__)
    for part in sys.argv[1:] or ["bench", *SCRIPTS]:
        for name, text in measure(part).items():
            for page in (PAGE, ROOT / "docs/search.md", ROOT / "README.md"):
                block = re.compile(f"(?<=<!-- {name} -->\n).*?(?=<!-- end -->)", re.S)
                page.write_text(block.sub(lambda _: f"{text}\n", page.read_text(), count=1))


if __name__ == "__main__":
    main()
