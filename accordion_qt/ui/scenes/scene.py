"""What every scene gives the window: a table, marks on it, and something to say."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QObject, Signal

from accordion_qt.core.cards import Card, Rank
from accordion_qt.core.moves import Merge, Move
from accordion_qt.core.rules import Refusal
from accordion_qt.play.table import Table
from accordion_qt.words import translate
from accordion_qt.words.cards import card_label
from accordion_qt.words.rules import refusal_words

if TYPE_CHECKING:
    from accordion_qt.ui.stage import Stage


class Tone(Enum):
    """Each has its own icon as well as its colour."""

    PLAIN = auto()
    HINT = auto()
    GOOD = auto()
    BAD = auto()
    WARNING = auto()
    UNSURE = auto()
    WON = auto()


class Offer(NamedTuple):
    """A button beside a message. Enter on the table presses the main one when no pile can move."""

    label: str
    act: Callable[[], object]
    is_main: bool = False


class Message(NamedTuple):
    headline: str
    detail: str = ""
    tone: Tone = Tone.PLAIN
    offers: tuple[Offer, ...] = ()


class Figure(NamedTuple):
    """One entry of the scoreboard."""

    value: str
    label: str
    is_accented: bool = False


class Marks(NamedTuple):
    pointed: tuple[Move, ...] = ()
    """Moves shown by an arrow, with source and target outlined."""
    spotlight: tuple[Card, ...] = ()
    strength: float = 1.0
    """How strongly `pointed` and `spotlight` show, from 0 to 1."""
    keeps_win: Mapping[Move, bool | None] = {}
    """A tick, a cross or (None) a question mark on each of these moves."""
    sweepers: Rank | None = None


class Scene(QObject):
    """Subclasses override `describe`, `figures`, `marks` and the `on_` methods."""

    updated = Signal()
    table_changed = Signal()
    table_replaced = Signal()
    celebrated = Signal()

    columns: int | None = None
    """Wrap the line after this many piles, whatever the window and the player's layout."""

    def __init__(self, stage: "Stage", table: Table) -> None:
        super().__init__(stage)
        self.stage = stage
        self._aside: Message | None = None
        self._pointed: tuple[Move, ...] = ()
        self._adopt(table)

    def set_table(self, table: Table) -> None:
        old = self.table
        old.model.settled.disconnect(self._forget_aside)
        old.changed.disconnect(self._changed)
        old.moved.disconnect(self.on_moved)
        old.refused.disconnect(self.on_refused)
        self._adopt(table)
        self.table_replaced.emit()
        if old.parent() is self:
            old.deleteLater()
        self.updated.emit()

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

    def figures(self) -> list[Figure]:
        position = self.table.position
        legal = len(self.table.game.legal_moves)
        return [
            Figure(str(len(position.piles)), translate("Scoreboard", "Piles"), is_accented=True),
            Figure(str(self.table.game.cursor), translate("Scoreboard", "Moves")),
            Figure(str(legal), translate("Scoreboard", "Legal")),
        ]

    def marks(self) -> Marks:
        return Marks(pointed=self._pointed)

    def winnable(self) -> Mapping[int, bool | None]:
        """For the timeline: whether a win is left after so many moves, where that is on show."""
        return {}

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
        """A pile was taken in hand, or put down."""

    def on_refused(self, refusal: Refusal) -> None:
        self._refuse(refusal_words(refusal, self.table.rules))

    def on_overshot(self, card: Card, distance: int) -> None:
        """A key sent a pile off the left end of the line."""
        words = translate("Scene", "No pile lies %n place(s) left of {card}.", None, distance)
        self._refuse(words.format(card=card_label(card)))

    def on_solver_failed(self) -> None:
        self.tell(
            Message(
                translate("Scene", "The solver is not answering"),
                translate("Scene", "Your game is safe, and you can play on without it."),
                Tone.WARNING,
            )
        )

    def enter(self) -> None:
        """The scene has come onto the table."""

    def leave(self) -> None:
        """The scene is leaving the table: stop timers and questions."""

    def back_offer(self) -> Offer:
        return Offer(translate("Scene", "Back to my game"), self.stage.return_to_game)

    def _refuse(self, reason: str) -> None:
        headline = translate("Scene", "That move is not allowed")
        self.tell(Message(headline, reason, Tone.WARNING))

    def _next_of(self, moves: Sequence[Move]) -> Move:
        shown = self._pointed[0] if self._pointed else None
        return moves[(moves.index(shown) + 1) % len(moves) if shown in moves else 0]

    def _adopt(self, table: Table) -> None:
        self.table = table
        self._forget_aside()
        if table.parent() is None:
            table.setParent(self)
        # Before `changed`, whose other listeners may already ask for the marks.
        table.model.settled.connect(self._forget_aside)
        table.changed.connect(self._changed)
        table.moved.connect(self.on_moved)
        table.refused.connect(self.on_refused)

    def _forget_aside(self) -> None:
        self._aside, self._pointed = None, ()

    def _changed(self) -> None:
        self.table_changed.emit()
        self.on_changed()
        self.updated.emit()
