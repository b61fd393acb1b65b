"""Which kernel runs: the compiled one when it was built from today's source, else the source."""

import os
import zlib
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from accordion_qt.solver.kernel import Search


def is_compiled() -> bool:
    return os.environ.get("ACCORDION_KERNEL") != "plain" and _compiled_search() is not None


def search_class() -> "type[Search]":
    if is_compiled() and (compiled := _compiled_search()):
        return compiled
    from accordion_qt.solver.kernel import Search

    return Search


@cache
def _compiled_search() -> "type[Search] | None":
    try:
        from accordion_qt.solver import _compiled_kernel  # type: ignore[attr-defined]
    except ImportError:
        return None
    compiled: type[Search] = _compiled_kernel.Search
    folder = Path(__file__).parent
    try:
        source = (folder / "kernel.py").read_bytes() + (folder / "kernel.pxd").read_bytes()
    except OSError:
        return compiled  # A frozen app has no source that could have been edited.
    return compiled if zlib.crc32(source) == _compiled_kernel.SOURCE_CHECKSUM else None
