"""Which build of a kernel runs: the compiled one if made from today's source, else the source."""

import os
import zlib
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, cast

if TYPE_CHECKING:
    from accordion_qt.solver.kernel import Search

_SEARCH = "accordion_qt.solver.kernel"


def is_compiled() -> bool:
    return load_kernel(_SEARCH).__name__ != _SEARCH


def load_kernel(name: str) -> ModuleType:
    is_plain = os.environ.get("ACCORDION_KERNEL") == "plain"
    return (None if is_plain else _compiled(name)) or import_module(name)


def search_class() -> "type[Search]":
    return cast("type[Search]", load_kernel(_SEARCH).Search)


@cache
def _compiled(name: str) -> ModuleType | None:
    package, _, stem = name.rpartition(".")
    try:
        compiled = import_module(f"{package}._compiled_{stem}")
    except ImportError:
        return None
    path = Path(compiled.__file__ or "").with_name(stem)
    try:
        source = path.with_suffix(".py").read_bytes() + path.with_suffix(".pxd").read_bytes()
    except OSError:
        return compiled  # A frozen app has no source that could have been edited.
    return compiled if zlib.crc32(source) == compiled.SOURCE_CHECKSUM else None
