"""Setting the clock, and playing a date's deal."""

from datetime import datetime

from accordion_qt.core.variants import CLASSIC
from accordion_qt.play import clock
from accordion_qt.solver.search import solve
from tests.support.games import play, wander


def set_clock(monkeypatch, moment):
    """Such as `2026-03-10T23:59+01:00`; in UTC if it names no zone."""
    now = datetime.fromisoformat(moment if len(moment) > 16 else f"{moment}+00:00")
    monkeypatch.setattr(clock, "local_now", lambda: now)
    return now.date()


def win(table):
    moves = solve(CLASSIC, table.position).moves
    assert moves
    play(table, moves)


def move(table, count=1):
    play(table, wander(table.game, count).moves[table.game.cursor :])
