"""Most windows of the tests never ask the solver, and starting its worker is half their cost."""

from accordion_qt.method.grades import grade_deal
from accordion_qt.play.solver_client import SolverClient


class LateSolver(SolverClient):
    """The real client and worker, started by the first question."""

    may_start = was_asked = False

    def start(self):
        self.may_start = True
        if self.was_asked:
            super().start()

    def stop(self):
        self.may_start = False
        super().stop()

    def ask(self, function, *arguments, **options):
        self.was_asked |= function is not grade_deal  # the scoreboard's
        if self.may_start and self.was_asked:
            super().start()
        return super().ask(function, *arguments, **options)
