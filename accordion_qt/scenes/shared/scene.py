"""The contract of a scene: a table, what to show of it, its commands, and its requests.

A scene knows neither the stage, nor the window, nor another scene.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QMetaObject, QObject, Signal, SignalInstance

from accordion_qt.core.cards import Card
from accordion_qt.core.moves import TURN_UP, Merge, Move
from accordion_qt.core.rules import Fault, Refusal
from accordion_qt.core.tree import Tree
from accordion_qt.play.table import Table
from accordion_qt.scenes.shared.requests import Leave, Request
from accordion_qt.scenes.shared.showing import (
    Figure,
    Graph,
    Marks,
    Message,
    Offer,
    Teaching,
    Tone,
    Triumph,
)
from accordion_qt.words import translate
from accordion_qt.words.cards import card_label
from accordion_qt.words.rules import refusal_words


class Command(Enum):
    """A menu's entry is live while the scene on the stage lists its command."""

    LEAVE = auto()
    RESTART = auto()
    UNDO = auto()
    REDO = auto()
    HINT = auto()
    NUDGE = auto()
    TURN_UP = auto()
    FINISH = auto()
    GO_BACK = auto()
    BOOKMARK = auto()
    RETURN = auto()
    TRIES = auto()
    COACH = auto()
    JUDGE_MOVES = auto()
    REVIEW = auto()
    REWIND = auto()
    WATCH_SOLVER = auto()
    GRADE = auto()
    CHOOSE_SWEEPERS = auto()


Possible = dict[Command, Callable[[], object]]


class Scene(QObject):
    """Subclasses override `describe`, `figures`, `marks`, `commands` and the `on_` methods."""

    updated = Signal()
    celebrated = Signal()
    requested = Signal(object)
    """A `Request`."""

    columns: int | None = None
    """Wrap the line after this many piles, whatever the window and the player's layout."""
    has_four_colours = False
    """Of the deck that it is shown with."""

    def __init__(self, table: Table) -> None:
        super().__init__()
        self.table = table
        self.held: Card | None = None
        self._aside: Message | None = None
        self._pointed: tuple[Move, ...] = ()
        self._connections: list[QMetaObject.Connection] = []
        if table.parent() is None:
            table.setParent(self)
        # Before `changed`, whose other listeners may already ask for the marks.
        self.listen(table.model.settled, self._forget_aside)
        self.listen(table.changed, self._changed)
        self.listen(table.moved, self.on_moved)
        self.listen(table.refused, self._refused)

    def listen(self, signal: SignalInstance, slot: Callable[..., object]) -> None:
        """Until the scene leaves the stage."""
        self._connections.append(signal.connect(slot))

    @property
    def message(self) -> Message:
        return self._aside or self.describe()

    @property
    def is_aside(self) -> bool:
        return self._aside is not None

    def say(self, message: Message | None, pointing: tuple[Move, ...] = ()) -> None:
        """Show a message in place of `describe`'s, until the table changes."""
        self._aside, self._pointed = message, pointing
        self.updated.emit()

    def tell(self, message: Message, pointing: tuple[Move, ...] = ()) -> None:
        """As `say`, but a message with no offers of its own leaves the scene's in place."""
        self.say(message._replace(offers=message.offers or self.describe().offers), pointing)

    def describe(self) -> Message:
        raise NotImplementedError

    def title(self) -> str:
        return translate("Scene", "Practice")

    def teaching(self) -> Teaching | None:
        """With this, the message gets a large panel next to the cards."""
        return None

    def figures(self) -> list[Figure]:
        position = self.table.position
        legal = len(self.table.game.legal_moves)
        return [
            Figure(str(len(position.piles)), translate("Scoreboard", "Piles"), is_accented=True),
            Figure(str(self.table.game.cursor), translate("Scoreboard", "Moves made")),
            Figure(str(legal), translate("Scoreboard", "Moves open")),
        ]

    def marks(self) -> Marks:
        return Marks(pointed=self._pointed)

    def winnable(self) -> Mapping[int, bool | None]:
        """For the timeline: whether a win is left after so many moves, where that is on show."""
        return {}

    def triumph(self) -> Triumph | None:
        return None

    def graph(self) -> Graph | None:
        return None

    def tries(self) -> Tree | None:
        """For the timeline to show its branches and bookmarks."""
        return None

    def visit(self, route: str) -> None:
        """The player has chosen another try."""
        self.table.visit(route)

    def seek(self, cursor: int) -> None:
        """The player has clicked the timeline, or the graph."""
        self.table.seek(cursor)

    def commands(self) -> Possible:
        """What can be done just now."""
        table, game = self.table, self.table.game
        commands: Possible = {Command.LEAVE: partial(self.requested.emit, Leave())}
        if game.cursor:
            commands[Command.RESTART] = table.restart
        if table.can_undo:
            commands[Command.UNDO] = table.undo
        if game.cursor < len(game.moves):
            commands[Command.REDO] = table.redo
        if game.legal_moves and not table.is_locked:
            commands[Command.HINT] = self.hint
        if game.position.stock and not table.is_locked:
            commands[Command.TURN_UP] = partial(table.play, TURN_UP)
        return commands

    def hint(self) -> None:
        """The player has asked for a hint."""

    def permits(self, merge: Merge) -> bool:
        """Asked before the player's legal move is made. A scene that says no must say why."""
        return True

    def on_changed(self) -> None:
        """The position changed, by any means. `updated` follows."""

    def on_moved(self, move: Move) -> None:
        """After `on_changed`, when a move was made rather than undone or redone."""

    def on_picked(self, card: Card | None) -> None:
        """A pile was taken in hand, or put down. A fresh try gets the usual message back."""
        self.held = card
        if card is not None and not self._pointed:
            self._aside = None
        self.updated.emit()

    def on_refused(self, refusal: Refusal) -> None:
        self._refuse(refusal_words(refusal, self.table.rules))

    def on_overshot(self, card: Card, distance: int) -> None:
        """A key sent a pile off an end of the line."""
        if distance > 0:
            words = translate("Scene", "No pile lies %n place(s) left of {card}.", None, distance)
        else:
            words = translate("Scene", "No pile lies %n place(s) right of {card}.", None, -distance)
        self._refuse(words.format(card=card_label(card)))

    def enter(self) -> None:
        """The scene has come onto the stage."""

    def leave(self) -> None:
        """For good: a scene is never shown twice."""
        while self._connections:
            QObject.disconnect(self._connections.pop())

    def offer(self, label: str, request: Request, is_main: bool = False) -> Offer:
        return Offer(label, partial(self.requested.emit, request), is_main)

    def back_offer(self, is_main: bool = False) -> Offer:
        return self.offer(translate("Scene", "Back to my game"), Leave(), is_main)

    def _refused(self, refusal: Refusal) -> None:
        if refusal.fault is Fault.COLOUR_ONLY and self.has_four_colours:
            refusal = replace(refusal, fault=Fault.NO_MATCH)
        self.on_refused(refusal)

    def _refuse(self, reason: str) -> None:
        headline = translate("Scene", "That move is not allowed")
        self.tell(Message(headline, reason, Tone.WARNING))

    def _next_of(self, moves: Sequence[Move]) -> Move:
        shown = self._pointed[0] if self._pointed else None
        return moves[(moves.index(shown) + 1) % len(moves) if shown in moves else 0]

    def _forget_aside(self) -> None:
        self._aside, self._pointed, self.held = None, (), None

    def _changed(self) -> None:
        self.on_changed()
        self.updated.emit()
