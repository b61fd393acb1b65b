"""Finding stored games."""

from bisect import bisect_left
from itertools import accumulate

from accordion_qt.core.game import Game
from accordion_qt.core.play import OtherGames, Result
from accordion_qt.core.tree import Tree
from accordion_qt.storage.database import Database
from accordion_qt.storage.facts import Kind
from accordion_qt.storage.record import Record, SpoiltRecord
from accordion_qt.storage.writing import SELECT


def find(database: Database, game_id: int) -> Record | None:
    return next(iter(_select(database, "WHERE id = ?", game_id)), None)


def last_left(database: Database) -> Record | None:
    return next(iter(_select(database, "ORDER BY touched DESC LIMIT 1")), None)


def on_deal(database: Database, deal: Game) -> list[Record]:
    """The games with these cards, these rules and this target, the one left last first."""
    like = Record.of(deal)
    # Without the +, SQLite folds the second test into the first, and then passes over its index.
    clauses = """WHERE substr(cards, 1, 23) = substr(?, 1, 23) AND +cards = ?
        AND rules = ? AND rules_version = ? AND target = ? ORDER BY touched DESC"""
    values = like.cards, like.cards, like.rules, like.rules_version, like.target
    return _select(database, clauses, *values)


def daily_games(database: Database, deal: Game) -> list[Record]:
    """The player's own that have a move, in the order in which they were dealt."""
    games = (game for game in on_deal(database, deal) if game.play.day and game.play.is_own)
    played = (game for game in games if game.play.result is not Result.UNPLAYED)
    return sorted(played, key=lambda game: game.id)


def other_games(database: Database, deal: Game, record: Record) -> OtherGames:
    own = [game for game in on_deal(database, deal) if game.play.is_own and game.id != record.id]
    tries = moves = 0
    for game in own:
        texts = [str(text) for text, _ in tries_of(database, game)]
        tries += len(texts)
        moves += len({start for text in texts for start in accumulate(text.split())})
    query = "SELECT 1 FROM facts WHERE kind = ? AND name = ?"
    is_noted = bool(database.read(query, [Kind.HELPED, record.deal_name]))
    piles = min(filter(None, (game.play.piles for game in own)), default=None)
    return OtherGames(tries, moves, piles, is_noted or any(game.play.is_helped for game in own))


def tries_of(database: Database, record: Record) -> list[tuple[str, str]]:
    query = "SELECT moves, sweepers FROM tries WHERE game = ? ORDER BY begun"
    return database.read(query, [record.id])


def holds(database: Database, record: Record, tries: list[str]) -> bool:
    """Whether each of these is the start of one of the game's own."""
    own = [*sorted(str(text) for text, _ in tries_of(database, record)), ""]
    return all(own[bisect_left(own, text, hi=len(own) - 1)].startswith(text) for text in tries)


def whole(database: Database, game_id: int) -> tuple[Record, Tree]:
    """Raises `SpoiltRecord`."""
    if (record := find(database, game_id)) is None:
        raise SpoiltRecord
    return record, record.tree(tries_of(database, record))


def _select(database: Database, clauses: str, *values: object) -> list[Record]:
    rows = database.read(f"{SELECT} games {clauses}", values)
    return list(filter(None, map(Record.from_row, rows)))
