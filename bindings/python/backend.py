"""maturin's build backend, but with none of the builder's folders named in the wheel, and with a portable tag.

The compiler writes the path of each source file into panic messages, and only a flag can shorten those.
"""

import os
import pathlib

from maturin import (
    build_editable,
    build_sdist,
    build_wheel,
    get_requires_for_build_editable,
    get_requires_for_build_sdist,
    get_requires_for_build_wheel,
)

__all__ = [
    "build_editable",
    "build_sdist",
    "build_wheel",
    "get_requires_for_build_editable",
    "get_requires_for_build_sdist",
    "get_requires_for_build_wheel",
]


def _hide_folders() -> None:
    home = pathlib.Path.home()
    # Where several match, the last wins.
    names = {home: "home", os.environ.get("CARGO_HOME", home / ".cargo"): "cargo", pathlib.Path.cwd(): "tempter"}
    given = os.environ.get("CARGO_ENCODED_RUSTFLAGS")
    flags = given.split("\x1f") if given else os.environ.get("RUSTFLAGS", "").split()
    flags += [f"--remap-path-prefix={folder}={name}" for folder, name in names.items()]
    os.environ["CARGO_ENCODED_RUSTFLAGS"] = "\x1f".join(flags)


_hide_folders()
# Under pip, maturin would tag a Linux wheel for this machine alone. This gives the oldest manylinux that fits.
os.environ.setdefault("MATURIN_PEP517_ARGS", "--compatibility pypi")
