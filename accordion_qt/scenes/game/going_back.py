"""Going back with no help: to where deals are decided, or to a bookmark."""

from accordion_qt.core.partners import split
from accordion_qt.core.tree import Node, Tree
from accordion_qt.scenes.scene import Scene
from accordion_qt.scenes.showing import Command, Commands, Message, Tone
from accordion_qt.words import translate

_DECIDING_PILES, _SHORT_DEAL = 20, 24


def way_back(tree: Tree) -> Node:
    """To 20 piles, or halfway in a short deal. Once other moves have been tried there, further."""
    cards = tree.root.piles
    first, stride = (_DECIDING_PILES, 4) if cards > _SHORT_DEAL else ((cards + 1) // 2, 2)
    # However far play went on after a split, going back to a line that has split is no use.
    whole = [node for node in tree.node.ancestry() if not split(tree.deal.rules, node.position)]
    tried_at = [fork.piles for fork in tree.forks]
    for piles in range(first, cards, stride):
        if piles > tree.node.piles and not any(piles - stride < at <= piles for at in tried_at):
            return next((node for node in whole if node.piles >= piles), tree.root)
    return tree.root


def way_back_words(tree: Tree) -> str:
    if (node := way_back(tree)) is tree.root:
        return translate("Tries", "Go back to the start")
    return translate("Tries", "Go back to %n pile(s)", None, node.piles)


class GoingBack:
    def __init__(self, scene: Scene) -> None:
        self._scene, self._table, self._tree = scene, scene.table, scene.table.tree

    def commands(self) -> Commands:
        commands: Commands = {Command.BOOKMARK: self._switch_bookmark}
        if set(self._tree.bookmarks) - {self._tree.node}:
            commands[Command.TO_BOOKMARK] = self._to_bookmark
        if self._tree.node.depth and not self._tree.game.is_folded_up:
            commands[Command.GO_BACK] = self._go_back
        return commands

    def _go_back(self) -> None:
        self._table.visit(way_back(self._tree))
        headline = translate("Tries", "Make a move that you have not tried")
        detail = translate("Tries", "A pale arrow marks each one that you have.")
        self._scene.say(Message(headline, detail, Tone.HINT))

    def _switch_bookmark(self) -> None:
        marks, node = self._tree.bookmarks, self._tree.node
        if node in marks:
            marks.remove(node)
            message = Message(translate("Tries", "Bookmark removed"))
        else:
            marks.append(node)
            detail = translate("Tries", "Press J to return here, or K to remove it.")
            message = Message(translate("Tries", "Bookmark set"), detail)
        self._scene.services.session.amend()
        self._scene.say(message)

    def _to_bookmark(self) -> None:
        """The latest, and from there each earlier one in turn."""
        marks, node = self._tree.bookmarks, self._tree.node
        self._table.visit(marks[(marks.index(node) if node in marks else 0) - 1])
