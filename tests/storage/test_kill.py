"""The real process, killed at random moments, loses no move."""

import json
import os
import random
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from accordion_qt.storage.record import Record
from accordion_qt.storage.writing import SELECT
from tests.support.reading import read_game

ROOT = Path(__file__).parents[2]
ROUNDS = int(os.environ.get("ACCORDION_KILLS", 3))


def place(game):
    return game.deal, game.played


def play_until_killed(seed, seconds, log, *arguments):
    """What the player reported. A file, since it would wait between moves on a full pipe."""
    command = [sys.executable, "-m", "tests.storage.restless_player", str(seed), *arguments]
    with log.open("w") as out, subprocess.Popen(command, stdout=out, cwd=ROOT) as process:
        try:
            while "done" not in log.read_text():
                assert process.poll() is None
                time.sleep(0.005)
            time.sleep(seconds)
            assert process.poll() is None
        finally:
            process.kill()
    reports = map(json.loads, log.read_text().split("\n")[:-1])
    return [(what, place(read_game(text))) for what, text in reports]


def stored_games(home):
    assert not list(home.glob("damaged*"))
    with closing(sqlite3.connect(home / "games.sqlite3")) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        rows = database.execute(f"{SELECT} games").fetchall()
    return [place(Record.from_row(row).tree().game) for row in rows]


def assert_stored(reports, found):
    """Only the one action that the kill cut short may have happened or not."""
    left = {game[0]: game for what, game in reports if what == "done"}
    pending = reports[-1][1]
    assert all(
        game in found or (deal == pending[0] and pending in found) for deal, game in left.items()
    )


def test_every_move_outlives_a_kill(home, tmp_path):
    pick, reports = random.Random(4), []
    for seed in range(ROUNDS):
        reports += (run := play_until_killed(seed, pick.random() ** 2 * 0.5, tmp_path / "log"))
        if earlier := reports[: -len(run)]:
            last = next(game for what, game in reversed(earlier) if what == "done")
            assert run[0][1] in (last, earlier[-1][1])
            reports[len(earlier)] = "done", run[0][1]
    assert_stored(reports, stored_games(home))


def test_two_processes_at_once_lose_nothing_of_each_others(home, tmp_path):
    def play(deal):  # Each on its own, since two first launches may well choose the same.
        return play_until_killed(deal, 0.7, tmp_path / deal, "--deal", deal)

    with ThreadPoolExecutor() as pool:
        runs = list(pool.map(play, "12"))
    for reports in runs:
        assert_stored(reports, stored_games(home))
