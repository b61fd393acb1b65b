"""One deal on the table: its tree of tries, and the undo stack that is the path to its place."""

from PySide6.QtCore import QObject, QSignalBlocker, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from accordion_qt.core.game import Game
from accordion_qt.core.moves import Move, Origin
from accordion_qt.core.position import Position
from accordion_qt.core.tree import Tree
from accordion_qt.play.pile_model import PileModel


class _Place:
    """What the commands swap. It is no QObject, so that they hold no reference to the table."""

    def __init__(self, position: Position) -> None:
        self.position = position


class MoveCommand(QUndoCommand):
    """Swaps one position for another, and nothing else: `push` and `redo` both run it."""

    def __init__(self, place: _Place, move: Move, before: Position, after: Position) -> None:
        super().__init__(str(move))
        self._place, self._before, self._after = place, before, after

    def redo(self) -> None:
        self._place.position = self._after

    def undo(self) -> None:
        self._place.position = self._before


class Table(QObject):
    changed = Signal()
    """Once for each move, undo, redo or jump. Autosave, the coach and lessons all listen here."""
    moved = Signal(object)
    """After `changed`, when a `Move` was made rather than redone."""
    refused = Signal(object)
    """A `Refusal`."""

    def __init__(self, start: Game | Tree, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.tree = start if isinstance(start, Tree) else Tree.of(start)
        self.rules = self.game.rules
        self.is_locked = False
        """Shown to be watched: gestures move nothing."""
        self.origin: Origin | None = None
        """Who made the last change, if it was a move."""
        self.model = PileModel(self.rules, self.position, self)
        self.model.dropped.connect(self.play)
        self.undo_stack = QUndoStack(self)
        self._place = _Place(self.position)
        self._stacked: tuple[Move, ...] = ()
        self._hinted: set[Position] = set()
        self._restarted_from = 0
        self._stack_up()
        self.undo_stack.indexChanged.connect(self._follow_stack)

    @property
    def game(self) -> Game:
        return self.tree.game

    @property
    def position(self) -> Position:
        return self.game.position

    def play(self, move: Move, origin: Origin = Origin.PLAYER) -> bool:
        """Make a move, or say why not."""
        if refusal := self.rules.why_not(self.position, move):
            self.refused.emit(refusal)
            return False
        if origin is Origin.PLAYER and self.position in self._hinted:
            origin = Origin.HINT
        self.show(self.tree.after(move), origin)
        self.moved.emit(move)
        return True

    def note_hint(self) -> None:
        """Whatever is played from this position is no longer the player's own idea."""
        self._hinted.add(self.position)

    @property
    def can_undo(self) -> bool:
        return bool(self.game.cursor or self._restarted_from)

    def undo(self) -> None:
        """The last move, or the restart that has just been made."""
        self.seek(self._restarted_from or self.game.cursor - 1)

    def redo(self) -> None:
        self.undo_stack.redo()

    def seek(self, cursor: int) -> None:
        self.undo_stack.setIndex(cursor)

    def restart(self) -> None:
        """Back to the opening, with every move there to redo."""
        self._restarted_from = self.game.cursor
        self.seek(0)

    def visit(self, route: str) -> None:
        self.show(self.tree.visiting(route))

    def load(self, game: Game) -> None:
        """Take other moves on the same deal, exactly as they are."""
        self.show(Tree.of(game))

    def show(self, tree: Tree, origin: Origin | None = None) -> None:
        self.tree, self._restarted_from = tree, 0
        self._stack_up()
        self._publish(origin)

    def _stack_up(self) -> None:
        game, stack = self.game, self.undo_stack
        with QSignalBlocker(stack):
            if not self._stacked or game.moves[: len(self._stacked)] != self._stacked:
                stack.clear()
                self._place.position = game.positions[0]
            stack.setIndex(stack.count())
            for at in range(stack.count(), len(game.moves)):
                stack.push(MoveCommand(self._place, game.moves[at], *game.positions[at : at + 2]))
            stack.setIndex(game.cursor)
        self._stacked = game.moves

    def _follow_stack(self, cursor: int) -> None:
        if cursor:
            self._restarted_from = 0
        self.tree = self.tree.at(cursor)
        self._publish(None)

    def _publish(self, origin: Origin | None) -> None:
        self.origin = origin
        self.model.show(self._place.position)
        self.changed.emit()
