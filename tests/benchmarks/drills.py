"""Drills against a checker that shares no code with them, and how soon they are made.

python -m tests.benchmarks.drills
"""

from accordion_qt.method.habits import TOPICS
from accordion_qt.worker.questions import MakeDrill
from tests.benchmarks.solver_method import spread, timed
from tests.path.test_practice import check_drill

if __name__ == "__main__":
    for topic in TOPICS:
        times = []
        for seed in range(1000, 2000):
            check_drill(timed(MakeDrill(topic, seed), times))
        print(f"{topic}: all right; {spread(times)}", flush=True)
