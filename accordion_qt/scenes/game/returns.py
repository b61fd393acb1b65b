"""Going back in the player's own game: by the method's rule, to a bookmark, or to another try."""

from dataclasses import replace
from functools import partial

from accordion_qt.method.going_back import way_back
from accordion_qt.method.habits import method_fits
from accordion_qt.play.session import Session
from accordion_qt.scenes.shared.requests import ShowTries
from accordion_qt.scenes.shared.scene import Command, Possible, Scene
from accordion_qt.scenes.shared.showing import Message, Offer, Tone
from accordion_qt.words import translate
from accordion_qt.words.cards import rank_plural
from accordion_qt.words.tries import tried_words, way_back_words

_WAYS_BACK = (Command.UNDO, Command.REDO, Command.RESTART, Command.REWIND)


class Returns:
    def __init__(self, session: Session, scene: Scene) -> None:
        self._session, self._scene, self._table = session, scene, scene.table

    @property
    def are_barred(self) -> bool:
        return bool(self._session.record.no_undo)

    def commands(self, others: Possible) -> Possible:
        """With `others`, less those that a game with no Undo forbids."""
        tree = self._table.tree
        if self.are_barred:
            commands = {each: act for each, act in others.items() if each not in _WAYS_BACK}
        else:
            commands = others | {Command.BOOKMARK: self._switch_bookmark}
            if set(tree.bookmarks) - {tree.place}:
                commands[Command.RETURN] = self._return_to_bookmark
            if tree.game.cursor and method_fits(tree.game.rules) and not tree.game.is_folded_up:
                commands[Command.GO_BACK] = self._go_back
        if tree.tries or tree.guests:
            commands[Command.TRIES] = partial(self._scene.requested.emit, ShowTries())
        return commands

    def offer(self) -> Offer | None:
        """The rule's next step."""
        tree = self._table.tree
        way = None if self.are_barred else way_back(tree)
        return way and Offer(way_back_words(tree, way), self._go_back, is_main=True)

    def _go_back(self) -> None:
        if (way := way_back(self._table.tree)) is None:
            self._scene.tell(Message(translate("Tries", "The method has nothing left to try")))
            return
        self._table.seek(way.cursor)
        self._session.mark_sweepers(way.sweepers)
        if way.cursor:
            headline = translate("Tries", "Make a move that you have not tried")
            self._scene.tell(Message(headline, tried_words(self._table.tree), Tone.HINT))
        else:
            headline = translate("Sweepers", "Your sweepers are the {rank}")
            detail = translate("Tries", "Play by the habits from the start.")
            headline = headline.format(rank=rank_plural(way.sweepers))
            self._scene.tell(Message(headline, detail, Tone.HINT))

    def _switch_bookmark(self) -> None:
        tree = self._table.tree
        others = tuple(mark for mark in tree.bookmarks if mark != tree.place)
        if others == tree.bookmarks:
            self._session.amend(replace(tree, bookmarks=(*others, tree.place)))
            detail = translate("Tries", "Press J to return here, or K to remove it.")
            self._scene.tell(Message(translate("Tries", "Bookmark set"), detail))
        else:
            self._session.amend(replace(tree, bookmarks=others))
            self._scene.tell(Message(translate("Tries", "Bookmark removed")))

    def _return_to_bookmark(self) -> None:
        """The latest, and from there each earlier one in turn."""
        marks, place = self._table.tree.bookmarks, self._table.tree.place
        self._table.visit(marks[(marks.index(place) if place in marks else 0) - 1])
