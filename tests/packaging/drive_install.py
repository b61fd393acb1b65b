"""`pip install` gives a working command outside the checkout. Run by `dev.py drive`."""

import os
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from project import ROOT
from tests.support.desktop import needs

RESOURCES = "from accordion_qt.paths import resource; print(resource())"
WHEEL = "import importlib.metadata as m; print(m.distribution('accordion-qt').read_text('WHEEL'))"


def output(*command, **options):
    answer = subprocess.run(command, capture_output=True, text=True, **options)
    assert answer.returncode == 0, answer.stdout + answer.stderr
    return answer.stdout.strip()


@pytest.fixture
def install(tmp_path):
    """Installs into a new environment that borrows this one's dependencies, but not the app."""
    folder = tmp_path / "environment"
    venv.create(folder, symlinks=sys.platform != "win32")
    places = sysconfig.get_paths("venv", {"base": folder, "platbase": folder})
    Path(places["purelib"], "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    scripts = Path(places["scripts"])

    def run(program, *arguments):
        return output(scripts / program, *arguments, cwd=tmp_path)

    def install_from(source):
        options = ["--no-index", "--no-deps", "--no-build-isolation", "--ignore-installed"]
        run("python", "-m", "pip", "install", *options, source)
        assert Path(run("python", "-c", RESOURCES)).is_relative_to(folder.resolve())
        return run

    return install_from


def files_under(folder):
    return {file.relative_to(folder) for file in Path(folder).rglob("*.*")}


@pytest.mark.skipif(sys.platform == "win32", reason="CC does not hide Windows' compiler")
def test_a_wheel_built_without_a_compiler(install, tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    output(*build, cwd=ROOT, env=os.environ | {"CC": "false"})
    run = install(next(tmp_path.glob("accordion_qt-*-py3-none-any.whl")))
    assert "not compiled" in run("accordion", "--version")
    assert '"winnable"' in run("accordion", "solve", "--json", "--cards", "5D 9D 2D")
    assert files_under(run("python", "-c", RESOURCES)) == files_under(ROOT / "resources")
    run("accordion", "guide", "--pdf", "guide.pdf")
    assert (tmp_path / "guide.pdf").read_bytes().startswith(b"%PDF")


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="this copy is not a clone")
def test_a_git_url(install, tmp_path, monkeypatch):
    if sys.platform != "win32":  # Optimising takes most of a minute, and shows nothing here.
        hasty = tmp_path / "cc"
        hasty.write_text('#!/bin/sh\nexec cc "$@" -O0\n')
        hasty.chmod(0o755)
        monkeypatch.setenv("CC", str(hasty))
    run = install(f"git+{ROOT.as_uri()}")
    assert "kernel: compiled" in run("accordion", "--version")
    assert run("accordion", "deal", "617").startswith("7D AD 5C")
    assert "Tag: cp311-abi3-" in run("python", "-c", WHEEL)


@needs("/usr/bin/python3")
def test_the_systems_own_python_reads_every_card():
    """It is the one that players have, and Debian 12's has faults that later 3.11s mend."""
    if output("/usr/bin/python3", "-c", "import sys; print(sys.version_info < (3, 11))") == "True":
        pytest.skip("the system's Python is too old for Accordion")
    show = ["/usr/bin/python3", "-B", "-m", "accordion_qt", "show", "-"]
    assert output(*show, input="Grandma's deal\n5H 5D 7C", cwd=ROOT) == "5H 5D 7C"
