"""`graph.pyx`, compiled when it is first imported. It needs Cython and a C compiler."""

from importlib import import_module

from project import BUILD

import_module("pyximport").install(build_dir=BUILD / "puzzle_making")
graph = import_module("puzzle_making.graph")
