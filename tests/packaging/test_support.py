"""About, the report of an unexpected error, and files sent by the desktop."""

import json
import re
import sys
import threading
from pathlib import Path

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication, QLabel

from accordion_qt import __version__
from accordion_qt.core.game import Game
from accordion_qt.core.variants import CLASSIC
from accordion_qt.licences import COMPONENTS
from accordion_qt.paths import resource
from accordion_qt.ui.crash.error_dialog import ErrorDialog
from accordion_qt.ui.crash.error_log import LARGEST_LOG, write_log
from accordion_qt.ui.crash.handler import install_crash_handler
from accordion_qt.ui.dialogs.about import AboutDialog
from accordion_qt.ui.file_open import launch_words, watch_file_open
from project import ROOT


def words_on(dialog):
    return "\n".join(label.text() for label in dialog.findChildren(QLabel))


def test_about_gives_the_versions_and_every_licence(qtbot):
    about = AboutDialog()
    qtbot.addWidget(about)
    about.show()
    assert f"Accordion {__version__}" in words_on(about)
    assert f"rules {CLASSIC.version}" in words_on(about)
    read = []
    for _ in COMPONENTS:
        read.append(about.terms.toPlainText())
        qtbot.keyClick(about.components, Qt.Key.Key_Down)
    assert read[0] == (ROOT / "LICENSE").read_text("utf-8")
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in read[1]
    assert "SIL OPEN FONT LICENSE" in read[2]
    assert len(set(read)) == len(COMPONENTS)


def test_no_licence_is_left_out_of_about():
    shown = {name for component in COMPONENTS for name in component.files}
    assert shown == {file.stem for file in resource("licences").iterdir()}


@pytest.fixture
def fail(qtbot, monkeypatch):
    """Raises inside the event loop, as a faulty slot does, and returns the dialogs then open."""
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(threading, "excepthook", threading.excepthook)

    def dialogs():
        qtbot.wait(20)
        windows = QApplication.topLevelWidgets()
        return [each for each in windows if isinstance(each, ErrorDialog) and each.isVisible()]

    def fail_with(log_folder, *faults):
        install_crash_handler(log_folder)
        for fault in faults:
            QTimer.singleShot(0, fault)
            qtbot.wait(1)
        return dialogs()

    yield fail_with
    for dialog in dialogs():
        dialog.close()
    assert dialogs() == []


def divide():
    return 1 / 0


def look_up():
    return {}["<b>gone</b>"]


def test_an_error_is_logged_shown_and_copied(fail, qtbot, home):
    (dialog,) = fail(home, divide)
    assert str(home / "errors.log") in words_on(dialog)
    qtbot.mouseClick(dialog.copy, Qt.MouseButton.LeftButton)
    copied = QApplication.clipboard().text()
    assert "ZeroDivisionError" in copied and "in divide" in copied and __version__ in copied
    assert copied in (home / "errors.log").read_text("utf-8")


def test_an_error_names_no_folder_of_the_install_and_no_user(fail, home, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, "/home/Mira Lund")
    monkeypatch.setenv("LOGNAME", "mlund")

    def open_lost_files():
        try:
            json.loads("/media/mlund/deal")
        except ValueError as error:
            resource(error.doc, str(Path.home())[1:], "gone").read_text()

    (dialog,) = fail(home, open_lost_files, lambda: Game.numbered(None, None))
    for text in (dialog.details.toPlainText(), (home / "errors.log").read_text("utf-8")):
        files = [Path(file) for file in re.findall('File "(.*?)"', text)]
        assert {Path("json/decoder.py"), Path("accordion_qt/core/game.py")} <= set(files)
        assert not any(file.is_absolute() for file in files)
        assert "gone" in text and "lund" not in text.lower()


def test_play_goes_on_after_an_error_and_nothing_is_lost(fail, launch, home, qtbot):
    player = launch(Game.numbered(617, CLASSIC))
    player.drag("AD", "7D")
    (dialog,) = fail(home, divide)
    qtbot.keyClick(dialog, Qt.Key.Key_Escape)
    player.drag("5S", "3S")
    player.window.close()
    assert launch().tops.startswith("AD 5C 5S 8C")


def test_a_storm_of_errors_opens_one_dialog_and_tells_each_once(fail, home):
    (dialog,) = fail(home, divide, look_up, divide, look_up, divide)
    details = dialog.details.toPlainText()
    assert details.count("ZeroDivisionError") == details.count("KeyError: '<b>gone</b>'") == 1


def test_an_error_in_another_thread_is_shown_too(fail, home):
    def in_a_thread():
        thread = threading.Thread(target=divide)
        thread.start()
        thread.join()

    (dialog,) = fail(home, in_a_thread)
    assert "ZeroDivisionError" in dialog.details.toPlainText()


def test_a_log_that_cannot_be_written_is_owned_up_to(fail, tmp_path):
    (tmp_path / "file").touch()
    (dialog,) = fail(tmp_path / "file", divide)
    assert "could not be written" in words_on(dialog)


def test_the_log_does_not_grow_for_ever(home):
    for _ in range(10):
        write_log(home, "x" * (LARGEST_LOG // 2))
    assert sum(file.stat().st_size for file in home.iterdir()) < 3 * LARGEST_LOG


def test_qt_is_told_the_words_that_macos_would_send_again_as_files(monkeypatch):
    monkeypatch.setattr("sys.orig_argv", ["python", "/bin/accordion", "-style", "game.accordion"])
    monkeypatch.setattr("sys.argv", ["/bin/accordion", "-style", "game.accordion"])
    assert {"/bin/accordion", "game.accordion"} <= set(launch_words())
    assert "-style" not in launch_words()


def test_a_file_sent_by_the_desktop_is_opened(qapp, tmp_path):
    opened = []
    watcher = watch_file_open(qapp, opened.append)
    qapp.sendEvent(qapp, QFileOpenEvent(str(tmp_path / "é.accordion")))
    qapp.removeEventFilter(watcher)
    assert opened == [tmp_path / "é.accordion"]
