"""Orca 45 speaks Qt's announcements, and would say "notification" before the stand-in."""

import os
import sys

import pytest

from accordion_qt.ui.widgets import notification


@pytest.mark.skipif(sys.platform != "linux", reason="Orca runs only on Linux")
@pytest.mark.parametrize(("version", "is_needed"), [("43.1", True), ("46.beta", False)])
def test_only_an_older_orca_gets_notifications(version, is_needed, tmp_path, monkeypatch, qtbot):
    (tmp_path / "orca").write_text(f"#!/bin/sh\necho {version}\n")
    (tmp_path / "orca").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    notification._orca_version.cache_clear()
    qtbot.waitUntil(lambda: bool(notification._orca_version()), timeout=30_000)
    assert notification.is_needed() is is_needed
    notification._orca_version.cache_clear()
