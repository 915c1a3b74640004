"""Turns the last `cargo bench` into the tables and the chart of docs/performance.md.

usage: cargo bench && python3 scripts/report.py
"""

import json
import math
import os
import platform
import re
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
TARGET = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target"))
PAGE = ROOT / "docs/performance.md"
CHARTED_SET = "1000 of contested-6x6"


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


def main() -> None:
    found = results()

    def fill(block: re.Match[str]) -> str:
        name = block[1]
        group = [result for result in found if result.group == name]
        if name != "machine" and not group:
            sys.exit(f"missing: results of the group `{name}` (cargo bench)")
        return f"<!-- {name} -->\n{table(group) if group else machine()}\n<!-- end -->"

    PAGE.write_text(re.sub(r"<!-- (\w+) -->\n.*?<!-- end -->", fill, PAGE.read_text(), flags=re.S))
    bars = [result for result in found if (result.group, result.set) == ("ablation", CHARTED_SET)]
    PAGE.with_name("ablation.svg").write_text(chart(bars))


if __name__ == "__main__":
    main()
