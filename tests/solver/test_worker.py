"""The window's client, with a real worker process."""

import os
import signal
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

from accordion_qt.core.variants import CLASSIC
from accordion_qt.play.solver_client import SolverClient
from accordion_qt.solver.answers import Verdict
from accordion_qt.solver.search import solve
from tests.support.brute_force import ENDLESS, position_of
from tests.support.processes import PATIENCE_MS, is_running, worker_of
from tests.support.questions import dying, faulty, waiting

EASY = solve, (CLASSIC, position_of("5D 2H 5H"))
WIN = solve(*EASY[1])
KILL = getattr(signal, "SIGKILL", signal.SIGTERM)


@dataclass
class Asker:
    """Notes what comes back, by a name given to each question."""

    client: SolverClient
    qtbot: object
    heard: list

    def ask(self, name, question, urgent=False):
        return self.client.ask(
            *question,
            lambda answer: self.heard.append((name, answer)),
            lambda: self.heard.append((name, "failed")),
            urgent,
        )

    def wait_for(self, name):
        self.until(lambda: name in dict(self.heard))
        return dict(self.heard)[name]

    def until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE_MS)

    @property
    def names(self):
        return [name for name, _ in self.heard]


@pytest.fixture
def asker(qtbot):
    client = SolverClient()
    yield Asker(client, qtbot, [])
    client.stop()


@pytest.fixture
def started(asker):
    asker.client.start()
    return asker


def test_questions_wait_for_the_start_and_are_answered_in_turn(asker):
    asker.ask("first", EASY)
    asker.ask("second", (solve, (CLASSIC, position_of("5D 2H"))))
    assert worker_of(asker.client) is None
    asker.client.start()
    assert asker.wait_for("second").verdict is Verdict.LOST
    assert asker.heard[0] == ("first", WIN)
    assert (worker := worker_of(asker.client)) not in (None, os.getpid())
    if sys.platform != "win32":  # It is owed as much of a busy machine as the window.
        assert os.getpriority(os.PRIO_PROCESS, worker) == os.getpriority(os.PRIO_PROCESS, 0)


def test_a_withdrawn_search_stops_and_is_never_heard_of(started, tmp_path):
    number = started.ask("old", (waiting, (tmp_path / "begun", None)))
    started.until((tmp_path / "begun").exists)
    worker = worker_of(started.client)
    started.client.withdraw(number)
    started.ask("new", EASY)
    started.wait_for("new")
    assert started.names == ["new"]
    assert worker_of(started.client) == worker


def test_an_answer_already_on_its_way_is_dropped_once_withdrawn(started):
    numbers = []
    started.client.ask(*EASY, lambda _: started.client.withdraw(numbers[0]))
    numbers.append(started.ask("old", EASY))
    started.ask("new", EASY)
    started.wait_for("new")
    assert started.names == ["new"]


def test_an_urgent_question_interrupts_another_which_then_goes_on(started, tmp_path):
    started.ask("slow", (waiting, (tmp_path / "begun", tmp_path / "go")))
    started.until((tmp_path / "begun").exists)
    started.ask("hint", EASY, urgent=True)
    started.wait_for("hint")
    (tmp_path / "go").touch()
    started.wait_for("slow")
    assert started.names == ["hint", "slow"]


def test_a_real_search_gives_way_too(started):
    started.ask("warm", EASY)
    started.ask("huge", (solve, ENDLESS))
    started.wait_for("warm")
    started.ask("hint", EASY, urgent=True)
    started.wait_for("hint")
    assert started.names == ["warm", "hint"]


def test_a_killed_worker_is_replaced_and_its_question_answered(started, tmp_path):
    started.ask("slow", (waiting, (tmp_path / "begun", tmp_path / "go")))
    started.until((tmp_path / "begun").exists)
    first = worker_of(started.client)
    os.kill(first, KILL)
    started.until(lambda: worker_of(started.client) not in (None, first))
    (tmp_path / "go").touch()
    assert started.wait_for("slow") == "done"


def test_a_question_that_kills_every_worker_fails_alone(started):
    started.ask("deadly", (dying, ()))
    started.ask("innocent", EASY)
    assert started.wait_for("innocent") == WIN
    assert started.wait_for("deadly") == "failed"


def test_a_fault_in_a_search_fails_its_question_and_is_logged(started, caplog):
    started.ask("faulty", (faulty, ()))
    started.ask("next", EASY)
    started.wait_for("next")
    assert started.heard[0] == ("faulty", "failed")
    assert "ZeroDivisionError" in caplog.text


def test_a_worker_that_cannot_start_fails_the_question(asker, tmp_path):
    asker.client._process.setProgram(str(tmp_path / "missing"))
    asker.client.start()
    asker.ask("any", EASY)
    assert asker.wait_for("any") == "failed"


def test_stopping_ends_the_worker(started, tmp_path):
    started.ask("slow", (waiting, (tmp_path / "begun", None)))
    started.until((tmp_path / "begun").exists)
    worker = worker_of(started.client)
    started.client.stop()
    assert not is_running(worker)
    assert started.heard == []


APP = """
from PySide6.QtCore import QCoreApplication
from tests.solver.test_worker import *
app, client = QCoreApplication(), SolverClient()
client.start()
client.ask(*EASY, lambda _: print(worker_of(client), flush=True))
client.ask(solve, ENDLESS, print)
app.exec()
"""


def test_a_searching_worker_does_not_outlive_a_killed_app(qtbot, plain):
    command = [sys.executable, "-c", APP]
    with subprocess.Popen(command, cwd=Path(__file__).parents[2], stdout=subprocess.PIPE) as app:
        worker = int(app.stdout.readline())
        assert is_running(worker)
        app.kill()
    qtbot.waitUntil(lambda: not is_running(worker), timeout=PATIENCE_MS)


def test_a_frozen_app_starts_itself_as_the_worker(monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    client = SolverClient()
    assert client._process.program() == sys.executable
    assert client._process.arguments() == ["solve", "--worker"]
