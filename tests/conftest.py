import gc
import os
import sys

import pytest
from hypothesis import HealthCheck, settings

os.environ["QT_QPA_PLATFORM"] = "offscreen"
if sys.platform == "win32":  # There the offscreen platform must be shown the fonts.
    from PySide6.QtGui import QFont

    QFont.insertSubstitutions("Sans Serif", ["Segoe UI", "DejaVu Sans"])
    os.environ["QT_QPA_FONTDIR"] = os.path.expandvars(r"%WINDIR%\Fonts")
# No test, nor any program that a test starts, may open this machine's audio device.
os.environ["ACCORDION_SILENT"] = "1"
# They all speak English, whatever this machine does.
for name in [name for name in os.environ if name.startswith(("LC_", "LANGUAGE"))]:
    del os.environ[name]
os.environ.update(LANG="C.UTF-8", ACCORDION_LANGUAGE="en")

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_itemcollected(item):
    if "desktop" in item.fixturenames:
        item.add_marker(pytest.mark.slow)


def pytest_collection_finish():
    gc.freeze()  # All that is imported by now stays, and no collection need search it again.


@pytest.fixture(scope="session", autouse=True)
def english(qapp):
    from PySide6.QtCore import QLocale

    from accordion_qt.words.catalogue import install_translations

    QLocale.setDefault(QLocale.c())
    install_translations(qapp)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test stores into a folder of its own, never the player's."""
    folder = tmp_path / "home"
    monkeypatch.setenv("ACCORDION_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def no_real_printers(tmp_path, monkeypatch):
    """Qt looks for printers when one is made. It must find none of this machine's."""
    monkeypatch.setenv("CUPS_SERVER", str(tmp_path / "no-cups.sock"))
    monkeypatch.setenv("DBUS_SYSTEM_BUS_ADDRESS", f"unix:path={tmp_path / 'no-bus.sock'}")


@pytest.fixture
def launch(qtbot, monkeypatch):
    """Opens the real window at 1366×768, on a game or as the player left it, and sits down."""
    from PySide6.QtCore import QCoreApplication, QEvent, Qt

    from accordion_qt.app import open_window
    from accordion_qt.play.options import UNCHOSEN
    from accordion_qt.play.solver_client import SolverClient
    from tests.support.late_solver import LateSolver
    from tests.support.player import Player

    windows = []

    def launch(game=None, rules=None, is_newcomer=False, has_own_worker=False):
        solver = SolverClient if has_own_worker else LateSolver
        monkeypatch.setattr("accordion_qt.app.SolverClient", solver)
        window = open_window(game, rules)
        windows.append(window)
        if not is_newcomer:
            window.services.options.lessons_offered = True
            if window.services.options.grade == UNCHOSEN:
                window.services.options.grade = ""
        if window.isMaximized():  # The offscreen screen is small.
            window.setWindowState(Qt.WindowState.WindowNoState)
        window.resize(1366, 768)
        window.activateWindow()
        qtbot.waitUntil(lambda: window.isActiveWindow() and not window.chores.left)
        QCoreApplication.processEvents()  # What the chores have posted.
        return Player(qtbot, window)

    yield launch
    for window in windows:
        window.quit_anyway()
        window.services.store.database.close()  # A late look at it has opened it again.
        window.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
