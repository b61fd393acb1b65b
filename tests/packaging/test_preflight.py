"""When Qt cannot start, the app names the true cause and does not abort."""

import ctypes
import subprocess

import pytest

from accordion_qt import preflight
from tests.support.desktop import ACCORDION, PATIENCE, bare_environment, needs, running, x_desktop

pytestmark = [pytest.mark.slow, needs("Xvfb", "openbox", "xdotool")]


def complaint(**variables):
    answer = subprocess.run(
        ACCORDION,
        env=bare_environment(**variables),
        capture_output=True,
        text=True,
        timeout=PATIENCE,
    )
    assert answer.returncode == 1
    (line,) = answer.stderr.splitlines()
    return line


def test_no_display():
    assert "neither DISPLAY nor WAYLAND_DISPLAY is set" in complaint()


def test_an_x_display_that_does_not_answer():
    assert "open a window on: DISPLAY is 'nonsense'" in complaint(DISPLAY="nonsense")


def test_both_displays_are_named_when_both_fail(tmp_path):
    line = complaint(DISPLAY="nonsense", WAYLAND_DISPLAY="gone", XDG_RUNTIME_DIR=str(tmp_path))
    assert "DISPLAY is 'nonsense', WAYLAND_DISPLAY is 'gone'" in line


def test_a_platform_that_qt_lacks():
    assert "QT_QPA_PLATFORM is 'amiga'" in complaint(QT_QPA_PLATFORM="amiga")


def test_a_damaged_library_is_named(tmp_path):
    (tmp_path / "libxcb-icccm.so.4").write_text("not a library")
    line = complaint(DISPLAY="nonsense", LD_LIBRARY_PATH=str(tmp_path))
    assert "libxcb-icccm.so.4" in line and "cursor" not in line


def test_missing_libraries_are_named_with_their_packages(monkeypatch):
    def load(name):
        needs_util = ("libxcb-util.so.1", "libxcb-image.so.0")
        if name.endswith(needs_util):
            raise OSError("libxcb-util.so.1: cannot open shared object file")
        if name == "libxcb-xkb.so.1":
            raise OSError(f"{name}: cannot open shared object file")

    monkeypatch.setattr(ctypes, "CDLL", load)
    monkeypatch.setenv("DISPLAY", "nonsense")
    assert "'sudo apt-get install libxcb-util1 libxcb-xkb1'" in preflight._library_problem()


def test_x_serves_when_wayland_does_not(tmp_path):
    with x_desktop() as desktop:
        variables = desktop.environment(WAYLAND_DISPLAY="gone", XDG_RUNTIME_DIR=str(tmp_path))
        with running([*ACCORDION, "--deal", "617"], env=variables):
            desktop.window("617")


def test_a_damaged_library_that_all_of_qt_needs_is_named(tmp_path):
    (tmp_path / "libEGL.so.1").write_text("not a library")
    assert "libEGL.so.1" in complaint(LD_LIBRARY_PATH=str(tmp_path))
