"""Timing, and the rows of the table."""

import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


def timed(work: Callable[[], T], rounds: int = 1) -> tuple[float, T]:
    """The seconds of the fastest round, and the result of the last."""
    times = []
    for _ in range(rounds):
        began = time.perf_counter()
        result = work()
        times.append(time.perf_counter() - began)
    return min(times), result


def duration(seconds: float) -> str:
    scale, unit = next(pair for pair in [(1e9, "ns"), (1e6, "µs"), (1e3, "ms"), (1, "s")] if seconds * pair[0] < 999)
    return f"{seconds * scale:.3g} {unit}"


def report(work: str, ours: float, peer: str, theirs: float) -> None:
    ratio = float(f"{theirs / ours:.3g}")
    print(f"| {work} | {duration(ours)} | {peer} | {duration(theirs)} | {ratio:,g} |", flush=True)
