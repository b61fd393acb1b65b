"""Which steps of the set-up run, and when. The steps themselves are recorded, not taken."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import environment
import system_packages
from project import ROOT, SetupError

EVERYTHING = ["venv", "packages", "build"]


class Checkout:
    def __init__(self, folder, monkeypatch):
        self.root = folder
        self.missing = {}
        self.failing = None
        self._steps = []
        self.solver = folder / "accordion_qt/solver"
        self.solver.mkdir(parents=True)
        (self.solver / "kernel.py").write_text("first")
        (self.solver / "kernel.pxd").touch()
        (folder / "packaging").mkdir()
        for name in ("pyproject.toml", "packaging/kernel_hook.py"):
            shutil.copy(ROOT / name, folder / name)
        monkeypatch.setattr(environment, "ROOT", folder)
        monkeypatch.setattr(environment, "VENV", folder / ".venv")
        monkeypatch.setattr(environment, "_STAMP", folder / ".venv/stamp.json")
        monkeypatch.setattr(environment, "run", self._run)
        monkeypatch.setattr(system_packages, "install", self._install)

    def prepare(self, *extras, insist=True):
        self._steps = []
        environment.prepare(lambda: self.missing, extras, insist)
        return self._steps

    def _take(self, step):
        self._steps.append(step)
        if step == self.failing:
            raise SetupError(f"{step} failed")

    def _install(self, missing):
        self._take("system")
        self.missing = {}

    def _run(self, command, failure):
        if "venv" not in command:
            return self._take("build" if "--no-index" in command else "packages")
        for name in ("python", "pip"):
            Path(environment.tool(name)).parent.mkdir(parents=True, exist_ok=True)
            Path(environment.tool(name)).touch()
        return self._take("venv")


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    return Checkout(tmp_path / "checkout", monkeypatch)


def test_a_second_run_does_nothing(checkout):
    checkout.missing = {"gcc": "gcc"}
    assert checkout.prepare() == ["system", *EVERYTHING]
    assert checkout.prepare() == []


def test_each_command_adds_its_packages_once(checkout):
    checkout.prepare()
    assert checkout.prepare("test") == ["packages"]
    assert checkout.prepare("bundle") == ["packages"]
    assert checkout.prepare("test") == checkout.prepare() == []


def test_an_edited_kernel_is_rebuilt_without_the_network(checkout):
    checkout.prepare()
    (checkout.solver / "kernel.py").write_text("second")
    assert checkout.prepare() == ["build"]


@pytest.mark.parametrize("step", ["packages", "build"])
def test_a_step_that_failed_is_taken_again(checkout, step):
    checkout.failing = step
    with pytest.raises(SetupError):
        checkout.prepare()
    checkout.failing = None
    assert step in checkout.prepare()
    assert checkout.prepare() == []


def test_play_asks_for_a_password_only_once(checkout, capsys):
    checkout.missing, checkout.failing = {"libcups.so.2": "libcups2"}, "system"
    assert checkout.prepare(insist=False) == ["system", *EVERYTHING]
    assert "Going on without them" in capsys.readouterr().err
    assert checkout.prepare(insist=False) == []
    with pytest.raises(SetupError):
        checkout.prepare("test")


def test_an_environment_whose_python_is_gone_is_made_again(checkout):
    checkout.prepare()
    Path(environment.tool("python")).unlink()
    assert checkout.prepare() == EVERYTHING


def test_a_checkout_that_was_moved_gets_a_new_environment(checkout, monkeypatch):
    checkout.prepare()
    moved = shutil.copytree(checkout.root, checkout.root.with_name("moved"))
    monkeypatch.setattr(environment, "ROOT", moved)
    assert checkout.prepare() == EVERYTHING


@pytest.mark.parametrize(("argument", "status"), [("--help", 0), ("dance", 2)])
def test_it_starts_from_any_folder_with_nothing_installed(tmp_path, argument, status):
    command = [sys.executable, "-S", "-E", ROOT / "packaging/dev.py", argument]
    answer = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert answer.returncode == status
    assert "bundle" in answer.stdout + answer.stderr
