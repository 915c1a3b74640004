"""Times a dependent crate with Cargo's default release profile against the same code with our
benchmarks' profile, and the C batch call against the Rust one.

usage: python3 scripts/embed_race.py
"""

import os
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
OUR_PROFILE = {"CARGO_PROFILE_RELEASE_LTO": "true", "CARGO_PROFILE_RELEASE_CODEGEN_UNITS": "1"}


def build(name: str, profile: dict[str, str]) -> Path:
    target = ROOT / "target" / name
    command = ["cargo", "build", "--quiet", "--release", "--target-dir", str(target)]
    subprocess.run(command, cwd=ROOT / "benches/dependent", env=os.environ | profile, check=True)
    return target / "release/dependent"


def times(binary: Path, name: str) -> list[float]:
    return [float(word) for word in subprocess.check_output([binary, ROOT / "tests/data/corpus" / name]).split()]


if __name__ == "__main__":
    binaries = build("dependent-default", {}), build("dependent-ours", OUR_PROFILE)
    print("| time ratio | dependent, single | dependent, batch | C batch to Rust batch |\n|---|--:|--:|--:|")
    for name in ("judge", "contested-6x6", "hard-6x6", "contested-8x8", "hard-8x8"):
        rounds = [[times(binary, name) for binary in binaries] for _ in range(10)]
        default, ours = ([min(call) for call in zip(*runs)] for runs in zip(*rounds))
        print(f"| {name} | {default[0] / ours[0]:.2f} | {default[1] / ours[1]:.2f} | {ours[2] / ours[1]:.2f} |")
