import os
import sys

import pytest
from accordion_qt.worker.questions import Judge

from accordion_qt.core.variants import CLASSIC
from accordion_qt.play.solver_client import SolverClient
from tests.support.brute_force import position_of
from tests.support.processes import PATIENCE_MS, worker_of


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no niceness")
def test_the_worker_is_owed_as_much_of_a_busy_machine_as_the_window(qtbot):
    client, answers = SolverClient(), []
    client.start()
    client.ask(Judge(CLASSIC, position_of("5D 5H")), answers.append)
    qtbot.waitUntil(lambda: bool(answers), timeout=PATIENCE_MS)
    niceness = os.getpriority(os.PRIO_PROCESS, worker_of(client))
    client.stop()
    assert niceness == os.getpriority(os.PRIO_PROCESS, 0)
