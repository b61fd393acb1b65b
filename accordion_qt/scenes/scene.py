"""A scene is what a table is for just now. It knows neither the window nor another scene."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QMetaObject, QObject, Signal, SignalInstance

from accordion_qt.core.cards import Card, Line
from accordion_qt.core.moves import TURN_UP, Merge, Move
from accordion_qt.core.rules import Fault, Refusal
from accordion_qt.play.table import Table
from accordion_qt.scenes.navigator import Navigator, Page
from accordion_qt.scenes.showing import Command, Commands, Figure, Message, Offer, Tone, View
from accordion_qt.words import translate
from accordion_qt.words.cards import card_label
from accordion_qt.words.game import held_words
from accordion_qt.words.rules import refusal_words


class Aside(NamedTuple):
    """Said in place of the scene's own message until the table changes, with its marks."""

    message: Message
    pointed: tuple[Move, ...] = ()
    rival: Merge | None = None
    spotlight: Line = ()


class Scene(QObject):
    """Subclasses derive their view in `describe`, so that undo and redo need no care."""

    updated = Signal()
    celebrated = Signal()

    columns: int | None = None
    """Wrap the line after this many piles, whatever the window and the player's layout."""
    door: Page | None = None
    """The page that it is reached by, if it is no part of playing a deal."""
    puzzle_number = 0

    def __init__(self, table: Table, navigator: Navigator) -> None:
        super().__init__()
        self.table, self.navigator, self.services = table, navigator, navigator.services
        self.aside: Aside | None = None
        self._held: Card | None = None
        self._connections: list[QMetaObject.Connection] = []
        if table.parent() is None:
            table.setParent(self)
        # Before `changed`, whose other listeners may already ask for the view.
        self.listen(table.model.settled, self._forget_aside)
        self.listen(table.moved, self.on_moved)
        self.listen(table.refused, self._word_refusal)

    def describe(self) -> View:
        raise NotImplementedError

    def view(self) -> View:
        view = self.describe()
        if self.aside:
            message, pointed, rival, spotlight = self.aside
            # A remark leaves the scene's buttons in place, and its marks unless it has its own.
            view = view._replace(
                message=message._replace(offers=message.offers or view.message.offers)
            )
            if pointed or rival or spotlight:
                marks = view.marks._replace(pointed=pointed, rival=rival, spotlight=spotlight)
                view = view._replace(marks=marks)
        elif self._held and not view.lesson and self._is_stuck(self._held):
            detail = held_words(self.table.game, self._held)
            view = view._replace(message=view.message._replace(detail=detail))
        return view

    def say(self, remark: Aside | Message | None) -> None:
        self.aside = Aside(remark) if isinstance(remark, Message) else remark
        self.updated.emit()

    def listen(self, signal: SignalInstance, slot: Callable[..., object]) -> None:
        """Until the scene leaves the stage."""
        self._connections.append(signal.connect(slot))

    def leave(self) -> None:
        """For good: a scene is never shown twice."""
        while self._connections:
            QObject.disconnect(self._connections.pop())

    def seek(self, depth: int) -> None:
        """The player has clicked the timeline, or the graph."""
        self.table.seek(depth)

    def on_moved(self, move: Move) -> None:
        """A move was made, rather than undone or redone."""

    def on_picked(self, card: Card | None) -> None:
        """A pile was taken in hand, or put down. Taking one clears any remark but a hint."""
        self._held = card
        self.say(self.aside if card is None or (self.aside and self.aside.pointed) else None)

    def on_refused(self, refusal: Refusal) -> None:
        self._refuse(refusal_words(refusal, self.table.rules))

    def on_overshot(self, card: Card, distance: int) -> None:
        """A key sent a pile off an end of the line."""
        if distance > 0:
            words = translate("Scene", "No pile lies %n place(s) left of {card}.", None, distance)
        else:
            words = translate("Scene", "No pile lies %n place(s) right of {card}.", None, -distance)
        self._refuse(words.format(card=card_label(card)))

    def table_commands(self) -> Commands:
        """Those that any table has."""
        table, game = self.table, self.table.game
        commands: Commands = {}
        if game.cursor:
            commands[Command.RESTART] = table.restart
        if table.can_undo:
            commands[Command.UNDO] = table.undo
        if game.cursor < len(game.moves):
            commands[Command.REDO] = table.redo
        if game.position.stock and not table.is_locked:
            commands[Command.TURN_UP] = partial(table.play, TURN_UP)
        return commands

    def piles_figure(self) -> Figure:
        piles = str(len(self.table.position.piles))
        return Figure(piles, translate("Scoreboard", "Piles"), is_accented=True)

    def back_offer(self, is_main: bool = False) -> Offer:
        return Offer(translate("Scene", "Back to my game"), self.navigator.show_game, is_main)

    def _is_stuck(self, card: Card) -> bool:
        """While other piles can move. One that can has its targets marked, and needs no words."""
        game = self.table.game
        return bool(game.legal_moves) and all(card != move.source for move in game.merges)

    def _word_refusal(self, refusal: Refusal) -> None:
        """With four colours, no two suits look alike."""
        if refusal.fault is Fault.COLOUR_ONLY and self.services.options.four_colours:
            refusal = replace(refusal, fault=Fault.NO_MATCH)
        self.on_refused(refusal)

    def _refuse(self, reason: str) -> None:
        self.say(Message(translate("Scene", "That move is not allowed"), reason, Tone.WARNING))

    def _forget_aside(self) -> None:
        self.aside = self._held = None
