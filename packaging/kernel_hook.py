"""Hatchling's build hook: compile the solver's kernel, or go on without it.

Run as a script, it compiles the kernel in place, as an editable install does.
"""

import shutil
import sys
import tempfile
import zlib
from contextlib import chdir
from importlib import import_module
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

SOLVER = Path("accordion_qt", "solver")
# Under the source's own name, an old build would hide every later edit to kernel.py.
MODULE = "_compiled_kernel"


def compile_kernel(root: Path, scratch: Path) -> Path:
    """Build the extension module in a scratch folder. Raises whatever the tools raise."""
    source = (root / SOLVER / "kernel.py").read_bytes()
    types = (root / SOLVER / "kernel.pxd").read_bytes()
    stamp = f"\nSOURCE_CHECKSUM = {zlib.crc32(source + types)}\n".encode()
    (scratch / f"{MODULE}.py").write_bytes(source + stamp)
    (scratch / f"{MODULE}.pxd").write_bytes(types)

    # Imported by name, as these tools come with few types or none.
    setuptools, cython = import_module("setuptools"), import_module("Cython.Build")
    flags = [] if sys.platform == "win32" else ["-O3", "-g0"]
    with chdir(scratch):
        extension = setuptools.Extension(MODULE, [f"{MODULE}.py"], extra_compile_args=flags)
        project = setuptools.Distribution({"ext_modules": cython.cythonize(extension, quiet=True)})
        project.run_command("build_ext")
        built: str = project.get_command_obj("build_ext").get_ext_fullpath(MODULE)
    return scratch / built


def put_in_place(built: Path, root: Path) -> None:
    """By renaming, since writing over a library would crash any program that has it loaded."""
    arriving = root / SOLVER / f".{built.name}"
    shutil.copy(built, arriving)
    arriving.replace(root / SOLVER / built.name)


class KernelHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = tempfile.TemporaryDirectory()
        root = Path(self.root)
        try:
            built = compile_kernel(root, Path(self._scratch.name))
        except Exception as error:
            self.app.display_warning(f"The solver will run as plain Python, more slowly: {error}")
            return
        if version == "editable":
            put_in_place(built, root)
        else:
            build_data["force_include"][str(built)] = (SOLVER / built.name).as_posix()
            build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()


if __name__ == "__main__":
    checkout = Path(__file__).resolve().parent.parent
    with tempfile.TemporaryDirectory() as folder:
        put_in_place(compile_kernel(checkout, Path(folder)), checkout)
