"""One deal on the table: its tree of tries, and the undo stack that runs along one of them."""

from PySide6.QtCore import QObject, QSignalBlocker, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from accordion_qt.core.game import Game
from accordion_qt.core.moves import Move
from accordion_qt.core.position import Position
from accordion_qt.core.tree import Node, Tree
from accordion_qt.play.pile_model import PileModel


class MoveCommand(QUndoCommand):
    """Sets the node that is on the table, and nothing else: `push` and `redo` both run it."""

    def __init__(self, tree: Tree, before: Node, after: Node) -> None:
        super().__init__(str(after.move))
        self._tree, self._before, self._after = tree, before, after

    def redo(self) -> None:
        self._tree.node = self._after

    def undo(self) -> None:
        self._tree.node = self._before


class Table(QObject):
    changed = Signal()
    """Once for each move, undo, redo or jump. Autosave, the coach and lessons all listen here."""
    moved = Signal(object)
    """After `changed`, when a `Move` was made rather than redone."""
    refused = Signal(object)
    """A `Refusal`."""

    def __init__(self, tree: Tree, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.tree, self.rules = tree, tree.deal.rules
        self.is_locked = False
        """Shown to be watched: gestures move nothing."""
        self.has_moved = False
        """The last change was a move, and not an undo, a redo or a jump."""
        self.model = PileModel(self.rules, self.position, self)
        self.model.dropped.connect(self.play)
        self.undo_stack = QUndoStack(self)
        self._stacked = [tree.root]
        self._restarted_from = 0
        self._stack_up(tree.node)
        self.undo_stack.indexChanged.connect(self._follow_stack)

    @property
    def game(self) -> Game:
        return self.tree.game

    @property
    def position(self) -> Position:
        return self.tree.node.position

    @property
    def can_undo(self) -> bool:
        return bool(self.tree.node.depth or self._restarted_from)

    def play(self, move: Move) -> bool:
        """Make a move, or say why not."""
        if refusal := self.rules.why_not(self.position, move):
            self.refused.emit(refusal)
            return False
        self._stack_up(self.tree.grow(self.tree.node, move, self.tree.sweepers))
        self._publish(has_moved=True)
        self.moved.emit(move)
        return True

    def undo(self) -> None:
        """The last move, or the restart that has just been made."""
        self.seek(self._restarted_from or self.tree.node.depth - 1)

    def redo(self) -> None:
        self.undo_stack.redo()

    def seek(self, depth: int) -> None:
        """To the position after so many moves of the try on the table."""
        self.undo_stack.setIndex(depth)

    def restart(self) -> None:
        """Back to the opening, with every move there to redo."""
        self._restarted_from = self.tree.node.depth
        self.seek(0)

    def visit(self, node: Node) -> None:
        """To any position of any try."""
        self._stack_up(node)
        self._publish(has_moved=False)

    def _stack_up(self, node: Node) -> None:
        """Lay the stack along a try through the node, and move it there."""
        tree, stack = self.tree, self.undo_stack
        if node not in tree.end.ancestry():
            tree.end = tree.latest_through(node)
        path = tree.end.path
        with QSignalBlocker(stack):
            shared = sum(old is new for old, new in zip(self._stacked, path, strict=False))
            stack.setIndex(shared - 1)
            for before, after in zip(path[shared - 1 :], path[shared:], strict=False):
                stack.push(MoveCommand(tree, before, after))
            stack.setIndex(node.depth)
        self._stacked = path

    def _follow_stack(self) -> None:
        self._publish(has_moved=False)

    def _publish(self, has_moved: bool) -> None:
        self.has_moved = has_moved
        if self.tree.node.depth:
            self._restarted_from = 0
        self.model.show(self.position)
        self.changed.emit()
