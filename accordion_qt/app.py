"""Build the parts, connect them, and run the window."""

import gc
import signal
import sys
from functools import partial
from importlib import import_module
from pathlib import Path

from PySide6.QtWidgets import QApplication

from accordion_qt import APP_ID, __version__
from accordion_qt.art.app_icon import app_icon
from accordion_qt.core.game import Game
from accordion_qt.core.rules import Rules
from accordion_qt.core.score import Score
from accordion_qt.core.tree import Tree
from accordion_qt.play.analysis import Analysis
from accordion_qt.play.dealer import Dealer
from accordion_qt.play.options import Options
from accordion_qt.play.places import data_folder, open_settings
from accordion_qt.play.progress import Progress
from accordion_qt.play.services import Services
from accordion_qt.play.session import Session
from accordion_qt.play.solver_client import SolverClient
from accordion_qt.play.store import Store
from accordion_qt.preflight import opening_display
from accordion_qt.scenes.navigator import Page
from accordion_qt.ui.crash.handler import install_crash_handler, report_failure_to_start
from accordion_qt.ui.look import Look
from accordion_qt.ui.stage import Stage
from accordion_qt.ui.window import Window
from accordion_qt.words.catalogue import font_notice, install_translations


def open_window(
    start: Game | Tree | None = None, rules: Rules | None = None, to_beat: Score | None = None
) -> Window:
    """On this game, or a new deal under these rules, or else an unfinished game, or Today."""
    game = start.game if isinstance(start, Tree) else start
    lacks_target = game is not None and game.rules.needs_target and game.rules.target is None
    services = build_services(None if lacks_target else start, to_beat)
    look, stage = Look(services.options), Stage(services)
    look.stored_deck_refused.connect(services.store.add_notice)
    window = Window(services, look, stage)
    for part in (*services, look, stage):
        part.setParent(window)
    window.chores.left += (
        services.session.after_first_paint,
        partial(import_module, "accordion_qt.ui.style"),  # Half of the next chore's time.
        look.dress_fields,
        services.solver.start,
        partial(_add_sound, window),
        partial(_collect_puzzles, services),
    )
    window.closed.connect(look.stop_drawing)
    window.closed.connect(services.solver.stop)
    window.closed.connect(services.session.close)
    if game is not None and lacks_target:
        services.dealer.start(game, to_beat=to_beat)
    elif game is None and rules is not None:
        services.dealer.shuffle(rules)
    elif game is None and services.options.lessons_offered and not services.session.is_unfinished:
        stage.show_page(Page.TODAY)
    window.show()
    window.windowHandle().installEventFilter(window.chores)
    return window


def build_services(game: Game | Tree | None, to_beat: Score | None = None) -> Services:
    options = Options(open_settings())
    store = Store(data_folder())
    session = Session(store, Tree(game) if isinstance(game, Game) else game, to_beat)
    options.saving_failed.connect(partial(store.retry_saving, options))
    solver = SolverClient()
    progress, analysis = Progress(store), Analysis(solver)
    dealer = Dealer(session, progress, options, analysis)
    return Services(options, store, session, progress, solver, analysis, dealer)


def run(
    game: Game | Tree | None,
    rules: Rules | None,
    file: Path | None = None,
    puzzle: int | None = None,
    to_beat: Score | None = None,
) -> int:
    """A `file` is opened by the window, which says so if it cannot."""
    # Every move is already stored, so Ctrl+C in a terminal may simply end the process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    arguments = ["accordion", "-style", "fusion"]
    if sys.platform == "darwin":
        from accordion_qt.ui.file_open import launch_words

        arguments += launch_words()
    with opening_display():
        app = QApplication(arguments)
    app.setApplicationName("Accordion")
    app.setApplicationVersion(__version__)
    app.setDesktopFileName(APP_ID)
    app.setWindowIcon(app_icon())
    install_crash_handler(data_folder())
    try:
        install_translations(app, Options(open_settings()).language)
        window = open_window(game, rules, to_beat)
    except Exception as error:
        report_failure_to_start(error, data_folder())
        raise
    if notice := font_notice(window.services.options.language):
        window.services.store.add_notice(notice)
    if file is not None:
        window.controls.sharing.open_file(file)
    if puzzle is not None:
        window.stage.solve_puzzle(str(puzzle), to_beat)
    window.chores.left.append(_collect_garbage_again)
    if sys.platform == "darwin":
        from accordion_qt.ui.file_open import watch_file_open
        from accordion_qt.ui.macos import suit_macos

        suit_macos(app, window)
        watch_file_open(app, lambda path: window.controls.sharing.open_file(path))
    return app.exec()


def _add_sound(window: Window) -> None:
    from accordion_qt.ui.chrome.sounds import Sounds  # After the first paint.

    sounds = Sounds(window.services, window.stage, window.board.hand)
    window.closed.connect(sounds.speaker.close)


def _collect_puzzles(services: Services) -> None:
    from accordion_qt.puzzles.own import collect_lost_positions  # After the first paint.

    collect_lost_positions(services)


def _collect_garbage_again() -> None:
    gc.freeze()  # What start-up made is here to stay, and need never be searched during a frame.
    gc.enable()
