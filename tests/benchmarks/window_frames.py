"""Frame times at 1920×1080, and how soon the coach answers, in the real window under Xvfb.
Frames are timed with the default deck, and with sound playing into a private null sink.

.venv/bin/python -m tests.benchmarks.window_frames [ANOTHER CHECKOUT]

Another checkout, such as the last release, is timed in turn with this one, twice over.
A frame is the input event or animation step, the painting, and the flush to the X server.
"""

import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PySide6.QtCore import QEventLoop, QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from accordion_qt.app import open_window
from accordion_qt.core.game import Game
from accordion_qt.core.rules import Outcome
from accordion_qt.core.variants import CLASSIC
from accordion_qt.solver.search import solve
from accordion_qt.ui.board.glide import GLIDE_MS
from tests.support.data import rows
from tests.support.desktop import x_desktop
from tests.support.null_sink import null_sink
from tests.support.player import Player, line

GAMES, GLIDES = 20, 40


def report(name, seconds, limit):
    cuts = statistics.quantiles(seconds, n=20)
    print(
        f"  {name}: median {cuts[9] * 1000:.1f} ms, 95% {cuts[18] * 1000:.1f} ms, "
        f"worst {max(seconds) * 1000:.0f} ms ({limit}; {len(seconds)} samples)"
    )


def timed(action, *arguments):
    start = time.perf_counter()
    action(*arguments)
    QApplication.sendPostedEvents()
    return time.perf_counter() - start


def wait_until(is_so):
    while not is_so():
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)


def drag_frames(player):
    """To and fro over both targets of a pile, and over the piles that are none."""
    start = player.rect("AH").center()
    player.lift("AH", start)
    frames = []
    for _ in range(4):
        for x in (*range(0, 600, 8), *range(600, 0, -8)):
            frames.append(timed(player.move_to, start - QPoint(x, x // 20)))
            QTest.qWait(4)
    player.key(Qt.Key.Key_Escape)
    player.let_go(start)
    return frames


def partner_frames(player):
    """The frame in which the partners of one pile give way to another's."""
    frames = []
    for top in player.table.position.tops[::2]:
        player.move_to(top)
        frames.append(timed(player.board._show_partners))
    return frames


def glide_frames(player):
    """The first pile is covered, so every other pile moves. The first frame includes the move."""
    frames, work, move = [], [], CLASSIC.merges(player.table.position)[0]
    for _ in range(GLIDES):
        QTest.qWait(GLIDE_MS + 50)
        player.lift(*move)
        QTest.qWait(10)
        began = time.thread_time()
        frames.append(timed(player.let_go, move.target))
        work.append(time.thread_time() - began)
        for moment in range(16, GLIDE_MS + 16, 16):
            time.sleep(0.004)
            frames.append(timed(player.board.glide.setCurrentTime, moment))
        player.table.undo()
    return frames, work


def frames(player, is_busy):
    player.start(line("AD AS 2H 3H AH " + _rest_of_pack("AD AS 2H 3H AH")))
    QTest.qWait(500)
    tickets = []
    if is_busy:
        hard = CLASSIC, line(rows("published-deals.tsv")[1][0]).position
        tickets = [player.services.solver.ask(solve, hard, lambda _: None) for _ in range(50)]
    label = ", solver busy" if is_busy else ""
    report("drag" + label, drag_frames(player), "under 8 at scale 1")
    if hasattr(player.board, "_show_partners"):  # Release 1.2.0 has none.
        report("partners" + label, partner_frames(player), "under 16 at scale 1")
    glides, work = glide_frames(player)
    report("longest glide" + label, glides, "under 16 at scale 1")
    report("its first frame" + label, glides[:: len(glides) // GLIDES], "under 16 at scale 1")
    report("that frame's CPU time" + label, work, "steadier on a busy machine")
    for ticket in tickets:
        player.services.solver.withdraw(ticket)


def _rest_of_pack(start):
    cards = map(str, Game.numbered(617, CLASSIC).cards)
    return " ".join(card for card in cards if card not in start)


def coach(player):
    """Whole games by the hint. Each question follows a move at once, with no time to prepare."""
    hints, gradings = [], []

    def ask_for_hint():
        player.key(Qt.Key.Key_H)
        wait_until(lambda: player.stage.view.marks.pointed)

    def play_and_wait_for_marks(move):
        player.table.play(move)
        wait_until(
            lambda: (
                player.stage.view.marks.keeps_win
                or player.stage.scene.table.game.outcome is Outcome.WON
            )
        )

    for number in range(1, GAMES + 1):
        player.options.coach = False
        player.start(Game.numbered(number, CLASSIC))
        while player.table.game.outcome is Outcome.PLAYING:
            hints.append(timed(ask_for_hint))
            player.table.play(player.stage.view.marks.pointed[0])
        moves = player.table.game.moves
        player.options.coach = player.options.judge_moves = True
        player.start(Game.numbered(number, CLASSIC))
        gradings += [timed(play_and_wait_for_marks, move) for move in moves]
    report("hint, key to paint", hints, "within 50")
    report("every legal move graded, move to paint", gradings, "within 250")


def measure(scale, is_compared):
    app = QApplication([])
    window = open_window()
    window.showFullScreen()
    wait_until(lambda: window.isActiveWindow())
    QTest.qWait(1000)
    print(f"{window.width()}×{window.height()} at scale {window.devicePixelRatio():g}")
    player = Player(None, window)
    player.options.lessons_offered = True
    frames(player, is_busy=False)
    if scale == 1 and not is_compared:
        frames(player, is_busy=True)
        coach(player)
    window.close()
    app.quit()


def main(others):
    checkouts = [Path(__file__).parents[2], *map(Path, others)]
    for scale in (1, 2):
        with x_desktop(f"{1920 * scale}x{1080 * scale}") as x, null_sink() as sink:
            for checkout in checkouts * (2 if others else 1):
                print(checkout, flush=True)
                with tempfile.TemporaryDirectory() as home:
                    variables = x.environment(ACCORDION_HOME=home, PYTHONPATH=str(checkout), **sink)
                    variables["QT_SCALE_FACTOR"] = str(scale)
                    command = [sys.executable, "-P", __file__, "--scale", str(scale), *others]
                    subprocess.run(command, env=variables, check=True)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--scale"]:
        measure(int(sys.argv[2]), is_compared=bool(sys.argv[3:]))
    else:
        main(sys.argv[1:])
