"""Importing PySide without the work that only a programmer at a prompt needs.

It compiles its help on signatures from source at every start. It also puts in an `import` of its
own, for `from __feature__` and `import *`, which reads and keeps the source of every later module.
"""

import builtins
import sys
from importlib.util import find_spec, module_from_spec
from typing import Any

_HELP = "shibokensupport.signature"
# Not `mapping`: PySide reads that one's dictionary from C, and aborts if it is empty.
_PARTS = {"errorhandler", "layout", "parser", "enum_sig", "pyi_generator", "tool"}
_TRIED_WITH = (6, 12)


def import_pyside() -> None:
    """Another release of PySide may use those parts otherwise, so it loads them all."""
    plain_import = builtins.__import__

    def deferring(name: str, *rest: Any, **named: Any) -> Any:
        if name.startswith(_HELP) and rest[2:] and _is_tried():
            for part in _PARTS.intersection(rest[2] or ()):
                _defer(f"{name}.{part}")
        return plain_import(name, *rest, **named)

    builtins.__import__ = deferring
    try:
        import PySide6.QtGui  # noqa: F401
    finally:
        builtins.__import__ = plain_import


def _is_tried() -> bool:
    return bool(sys.modules["shiboken6"].__version_info__[:2] == _TRIED_WITH)


def _defer(name: str) -> None:
    """The module runs when something in it is first wanted, as for the words of a `TypeError`.

    `LazyLoader` would not do: it runs a module whose `__spec__` is read, and PySide reads each.
    """
    if name in sys.modules or not (spec := find_spec(name)) or not (loader := spec.loader):
        return
    module = sys.modules[name] = module_from_spec(spec)

    def run_and_get(attribute: str) -> Any:
        del vars(module)["__getattr__"]
        spec.name = name  # PySide has renamed it, and its loader knows only this name.
        loader.exec_module(module)
        return getattr(module, attribute)

    vars(module)["__getattr__"] = run_and_get
