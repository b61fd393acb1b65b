"""dev.py's dealings with the system, against stand-ins for apt-get and sudo."""

import os
import shutil
import sys

import pytest

import environment
import system_packages
from project import SetupError

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux needs packages")

MISSING = {"libxcb-cursor.so.0": "libxcb-cursor0", "gcc": "gcc"}


@pytest.fixture
def system(tmp_path, monkeypatch):
    """Makes a PATH that holds only the programs named, each of which says how it was called."""
    folder = tmp_path / "bin"
    folder.mkdir()
    (folder / "env").symlink_to(shutil.which("env"))

    def make(*names, user=0, failing="never"):
        for name in names:
            then = 'exec "$@"' if name == "sudo" else f'case "$*" in *{failing}*) exit 100;; esac'
            (folder / name).write_text(f'#!/bin/sh\necho "ran {name} $*"\n{then}\n')
            (folder / name).chmod(0o755)
        monkeypatch.setenv("PATH", str(folder))
        monkeypatch.setattr(os, "geteuid", lambda: user)

    return make


def test_root_is_told_first_and_needs_no_sudo(system, capfd):
    system("apt-get", "dpkg", "sudo")
    system_packages.install(MISSING)
    printed = capfd.readouterr()
    notice, update, install = printed.err.splitlines()
    assert notice == "dev.py: installing system packages: gcc libxcb-cursor0"
    assert update.startswith("ran apt-get") and update.endswith("update")
    assert install.startswith("ran apt-get") and install.endswith("gcc libxcb-cursor0")
    assert printed.out == ""


def test_another_user_goes_through_sudo(system, capfd):
    system("apt-get", "dpkg", "sudo", user=1000)
    system_packages.install(MISSING)
    notice, *calls = capfd.readouterr().err.splitlines()
    assert "with sudo" in notice
    assert [call.split()[1] for call in calls] == ["sudo", "apt-get", "sudo", "apt-get"]


def test_without_sudo_the_command_is_named(system):
    system("apt-get", "dpkg", user=1000)
    with pytest.raises(SetupError, match="as root, run 'apt-get install gcc libxcb-cursor0'"):
        system_packages.install(MISSING)


def test_elsewhere_the_files_are_named(system):
    system("dnf")
    with pytest.raises(SetupError, match=r"lacks libxcb-cursor\.so\.0, gcc"):
        system_packages.install(MISSING)


def test_a_dead_source_does_not_stop_the_install(system, capfd):
    system("apt-get", "dpkg", failing="update")
    system_packages.install(MISSING)
    assert capfd.readouterr().err.endswith("gcc libxcb-cursor0\n")


def test_a_failed_install_says_what_to_run(system):
    system("apt-get", "dpkg", failing="install")
    with pytest.raises(SetupError, match="could not be installed: as root, run"):
        system_packages.install(MISSING)


def test_a_compiler_that_arrives_on_a_mac_or_on_windows_is_noticed(system, tmp_path, monkeypatch):
    system()
    vswhere = tmp_path / "Microsoft Visual Studio/Installer/vswhere.exe"
    vswhere.parent.mkdir(parents=True)
    monkeypatch.setenv("PROGRAMFILES(X86)", str(tmp_path))
    for platform, finder in (("darwin", tmp_path / "bin/xcode-select"), ("win32", vswhere)):
        with monkeypatch.context() as patch:
            patch.setattr(sys, "platform", platform)
            before = environment._build_state()
            finder.write_text("#!/bin/sh\n")
            finder.chmod(0o755)
            assert environment._build_state() == before
            finder.write_text("#!/bin/sh\necho somewhere\n")
            assert environment._build_state() != before


def test_the_compiler_is_one_of_the_packages(system):
    system("apt-get", "dpkg")
    assert system_packages.to_play()["gcc"] == "gcc"
    system("gcc")
    assert "gcc" not in system_packages.to_play()
