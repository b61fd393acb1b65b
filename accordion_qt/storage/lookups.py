"""Finding one stored game."""

from accordion_qt.core.game import Game
from accordion_qt.core.tree import Tree
from accordion_qt.storage.database import Database
from accordion_qt.storage.record import Record, Result
from accordion_qt.storage.rows import read_tree
from accordion_qt.storage.schema import COLUMNS


def find(database: Database, game_id: int) -> Record | None:
    return next(iter(_select(database, "WHERE id = ?", game_id)), None)


def last_left(database: Database) -> Record | None:
    return next(iter(_select(database, "ORDER BY touched DESC LIMIT 1")), None)


def same_deal(database: Database, record: Record) -> list[Record]:
    """The other games with these cards, these rules and this target, the latest first."""
    # Without the +, SQLite folds the second test into the first, and then passes over its index.
    return _select(
        database,
        """WHERE substr(cards, 1, 23) = substr(?, 1, 23) AND +cards = ?
        AND rules = ? AND rules_version = ? AND target = ? AND id != ? ORDER BY touched DESC""",
        record.cards,
        record.cards,
        record.rules,
        record.rules_version,
        record.target,
        record.id,
    )


def daily_games(database: Database, deal: Game) -> list[Record]:
    """Those with a move, in the order in which they were dealt."""
    games = same_deal(database, Record.of(deal))
    return sorted(game for game in games if game.daily and game.result != Result.UNPLAYED)


def tree_of(database: Database, record: Record) -> Tree:
    """Raises `SpoiltRecord`."""
    rows = database.read(
        "SELECT guest, moves, sweepers, begun FROM lines WHERE game = ?", [record.id]
    )
    tree = read_tree(record, rows)
    if any(row[:2] == (0, record.moves) for row in rows):
        database.know(record.id, tree)
    return tree


def best_game(database: Database, record: Record) -> Game:
    """At the end of the try that came nearest. Raises `SpoiltRecord`."""
    tree = tree_of(database, record)
    return tree.game_to(tree.best or tree.root)


def _select(database: Database, clauses: str, *values: object) -> list[Record]:
    rows = database.read(f"SELECT {COLUMNS} FROM games {clauses}", values)
    return [record for record in map(Record._make, rows) if record.is_sound]
