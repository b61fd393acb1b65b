"""Hatchling's build hook: compile the kernels, or go on without them.

Run as a script, it compiles them in place, as an editable install does.
"""

import shutil
import sys
import sysconfig
import tempfile
import zlib
from contextlib import chdir
from importlib import import_module
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Built against the stable ABI of Python 3.11, one library serves it and every later one.
STABLE_ABI = ("Py_LIMITED_API", "0x030B0000")
WHEEL_TAG = "cp311-abi3"


def kernels(root: Path) -> dict[str, Path]:
    """Each module that has C types beside it, by the name that it is compiled under.

    Under the source's own name, an old build would hide every later edit to the source.
    """
    types = sorted((root / "accordion_qt").glob("*/*.pxd"))
    return {f"_compiled_{file.stem}": file.with_suffix(".py") for file in types}


def translate_to_c(module: str, source: Path, scratch: Path) -> Path:
    code, types = source.read_bytes(), source.with_suffix(".pxd").read_bytes()
    stamp = f"\nSOURCE_CHECKSUM = {zlib.crc32(code + types)}\n".encode()
    (scratch / f"{module}.py").write_bytes(code + stamp)
    (scratch / f"{module}.pxd").write_bytes(types)
    with chdir(scratch):
        # Imported by name, as the build's tools come with few types or none.
        import_module("Cython.Build").cythonize(f"{module}.py", quiet=True)
    return scratch / f"{module}.c"


def compile_kernels(root: Path, scratch: Path) -> dict[Path, Path]:
    """Each library, built in a scratch folder, with its package's. Raises what the tools raise."""
    setuptools = import_module("setuptools")
    extensions = [
        setuptools.Extension(
            module,
            [translate_to_c(module, source, scratch).name],
            extra_compile_args=[] if sys.platform == "win32" else ["-O3", "-g0"],
            define_macros=[STABLE_ABI],
            py_limited_api=True,
        )
        for module, source in kernels(root).items()
    ]
    with chdir(scratch):
        project = setuptools.Distribution({"ext_modules": extensions})
        project.get_command_obj("build_ext").parallel = True
        project.run_command("build_ext")
        built = project.get_command_obj("build_ext").get_outputs()
    sources = kernels(root)
    return {scratch / each: sources[Path(each).name.partition(".")[0]].parent for each in built}


def put_in_place(built: Path, folder: Path) -> None:
    """By renaming, since writing over a library would crash any program that has it loaded."""
    arriving = folder / f".{built.name}"
    shutil.copy(built, arriving)
    # Python would prefer a library built for its own version.
    for older in folder.glob(f"{built.name.partition('.')[0]}.cp*"):
        older.unlink()
    arriving.replace(folder / built.name)


class KernelHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = tempfile.TemporaryDirectory()
        root = Path(self.root)
        try:
            libraries = compile_kernels(root, Path(self._scratch.name))
        except Exception as error:
            self.app.display_warning(f"The solver will run as plain Python, more slowly: {error}")
            return
        for built, folder in libraries.items():
            if version == "editable":
                put_in_place(built, folder)
            else:
                place = folder.relative_to(root) / built.name
                build_data["force_include"][str(built)] = place.as_posix()
                system = sysconfig.get_platform().replace("-", "_").replace(".", "_")
                build_data.update(pure_python=False, tag=f"{WHEEL_TAG}-{system}")

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()


if __name__ == "__main__":
    checkout = Path(__file__).resolve().parent.parent
    with tempfile.TemporaryDirectory() as scratch:
        for library, package in compile_kernels(checkout, Path(scratch)).items():
            put_in_place(library, package)
