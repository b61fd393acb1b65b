"""What lasts as long as the window. `app.py` builds these, and a scene gets the few it uses."""

from typing import NamedTuple

from accordion_qt.play.analysis import Analysis
from accordion_qt.play.dealer import Dealer
from accordion_qt.play.options import Options
from accordion_qt.play.progress import Progress
from accordion_qt.play.session import Session
from accordion_qt.play.solver_client import SolverClient
from accordion_qt.play.store import Store


class Services(NamedTuple):
    options: Options
    store: Store
    session: Session
    progress: Progress
    solver: SolverClient
    analysis: Analysis
    dealer: Dealer
