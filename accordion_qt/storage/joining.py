"""What becomes of one game that was played on in two histories."""

from typing import NamedTuple

from accordion_qt.core.tree import Tree, Try
from accordion_qt.storage.record import Record


class Held(NamedTuple):
    """A game as a history holds it."""

    touched: int
    cleared: bool
    record: Record
    tree: Tree

    @property
    def play(self) -> tuple[object, ...]:
        """All that does not change by looking at it."""
        return self.cleared, self.record._replace(seconds=0), self.tree


def joined(one: Held, other: Held) -> Held:
    """The table is the later one's, or the winner's. The tries and bookmarks are those of both."""
    behind, ahead = sorted((one, other), key=_standing)
    lesser, record, tree = behind.record, ahead.record, ahead.tree
    for end in behind.tree.tries:
        tree.add(Try(end.moves, end.sweepers))
    attempt = record.attempt._replace(
        piles=min(filter(None, (record.piles, lesser.piles)), default=None)
    )
    seconds = record.seconds
    if not record.is_won:  # A win stays as it was won.
        seconds = max(seconds, lesser.seconds)
        attempt = attempt._replace(
            aided=record.aided or lesser.aided, reviewed=record.reviewed or lesser.reviewed
        )
        if record.takebacks is not None:
            tries = record.tries or 0
            if tree.tries != ahead.tree.tries:
                tries = len(tree.tries)
            takebacks = max(record.takebacks, lesser.takebacks or 0)
            if tries != record.tries:
                takebacks = max(takebacks, tries - 1)
            attempt = attempt._replace(takebacks=takebacks, tries=tries)
    return ahead._replace(record=record.showing(tree, attempt, seconds), tree=tree)


def _standing(game: Held) -> tuple[object, ...]:
    """Of two wins the unaided one stands, and then the first. No two different games tie."""
    record = game.record
    merit = (1, not record.aided, -record.played) if record.is_won else (0, 0, record.played)
    table = record.cursor, record.moves, record.sweepers, record.daily, record.seconds
    return merit, game.cleared, game.touched, table, len(game.tree.tries), repr(game)
