"""The files in format-1 were written by release 1.0.0. They never change, and must always open."""

import shutil
from pathlib import Path

import pytest

from accordion_qt.core.cards import Rank, write_line
from accordion_qt.core.variants import VARIANTS
from accordion_qt.storage import games
from accordion_qt.storage.history import Filter, Order, game_ids
from accordion_qt.storage.statistics import gather
from tests.support.reading import load_game

FOLDER = Path(__file__).parent / "format-1"


@pytest.mark.parametrize(
    ("name", "deal", "target", "cursor", "moves", "last_tops"),
    [
        ("classic", 617, "None", 3, 5, "6C JH QH JD KS KC 4H"),
        ("revenge", 10**20 - 1, "TS", 4, 4, "JD 6S 2D 6C KH TS"),
        ("gradual", 617, "None", 7, 7, "AD 8C 3S 5S"),
    ],
)
def test_a_game_file_opens(name, deal, target, cursor, moves, last_tops):
    game = load_game(FOLDER / f"{name}.accordion")
    assert (game.rules.name, game.deal, str(game.rules.target)) == (name, deal, target)
    assert (game.cursor, len(game.moves)) == (cursor, moves)
    assert write_line(game.position.tops).endswith(last_tops)


def test_the_database_opens(begin, home):
    home.mkdir()
    shutil.copy(FOLDER / "games.sqlite3", home)
    session = begin()
    assert (session.store.warning, session.store.notices) == ("", [])
    assert session.table.game == load_game(FOLDER / "classic.accordion")
    assert session.table.tree.sweepers is Rank.JACK
    session.table.visit(session.table.tree.best)
    assert session.table.position.piles_left == session.best == 40

    database = session.store.database
    ids = game_ids(database, Filter(), Order.DATE, False)
    deals = [games.whole(database, each)[1].deal.deal for each in ids]
    assert deals == [1, 2, 10**20 - 1, *[None] * 8, 617]
    found = {name: gather(database, Filter(name))[:3] for name in VARIANTS}
    assert found.pop("classic") == (2, 1, 0)  # The third is on the table.
    assert found.pop("gradual") == (1, 1, 1)
    for name in ("five-piles", "third-left", "idle-year", "revenge", "short"):
        assert found[name] == (1, 1, 0)
