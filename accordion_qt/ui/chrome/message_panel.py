"""What the scene has to say, and its offers. No message changes its size, or the cards'."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, QObject, QSize, Qt, Signal
from PySide6.QtGui import QIcon, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from accordion_qt.scenes.showing import Message
from accordion_qt.ui.chrome.help_sign import help_icon, name_with_help
from accordion_qt.ui.chrome.message_page import MessagePage
from accordion_qt.ui.look import Look
from accordion_qt.words import translate

_MARGIN, _SPACING = 16, 4
# In lines of text. In a narrower band than this, the offers go under the words.
_WIDE = 68


class MessagePanel(QWidget):
    focus_released = Signal()
    """The offer that had the keyboard is gone."""

    def __init__(self, look: Look) -> None:
        super().__init__()
        self.setAccessibleName(translate("Window", "Messages"))
        self.message, self._look = Message(""), look
        self._is_lesson = False
        self._buttons: list[QPushButton] = []
        self._rows: list[QHBoxLayout] = []
        self._taken: Callable[[], object] | None = None
        self._page, self._offers = MessagePage(look), QVBoxLayout()
        self._offers.setSpacing(_SPACING)
        self._box = QBoxLayout(QBoxLayout.Direction.LeftToRight, self)
        self._box.addWidget(self._page, 1)
        self._box.addLayout(self._offers)
        look.changed.connect(self._show_offers)

    @property
    def buttons(self) -> list[QPushButton]:
        return self._buttons[: len(self.message.offers)]

    def show_message(self, message: Message, lesson: str) -> None:
        before = _labels(self.message), self._is_lesson
        self.message, self._is_lesson = message, bool(lesson)
        if before != (_labels(message), self._is_lesson):
            self._show_offers()
        self._page.show_words(message, lesson)

    def take_main_offer(self) -> None:
        for offer in self.message.offers:
            if offer.is_main:
                offer.act()
                return

    def band_height(self, width: int) -> int:
        """For a headline and two lines, or in a narrow window for three and the offers."""
        line = self.fontMetrics().height()
        return round(line * 3.5) + 12 if width >= _WIDE * line else round(line * 5.5) + 28

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    minimumSizeHint = sizeHint

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The second half of a double-click must not press what the first half put there."""
        return event.type() is QEvent.Type.MouseButtonDblClick and any(
            button is watched and offer.act != self._taken
            for button, offer in zip(self._buttons, self.message.offers, strict=False)
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _take(self, number: int) -> None:
        self._taken = self.message.offers[number].act
        self._taken()

    def _show_offers(self) -> None:
        offers, theme = self.message.offers, self._look.theme
        line = self.fontMetrics().height()
        while len(self._buttons) < len(offers):
            self._add_button()
        focused = [(button, button.text()) for button in self._buttons if button.hasFocus()]
        for button, offer in zip(self._buttons, offers, strict=False):
            button.setText(offer.label.replace("&", "&&"))
            button.setDefault(offer.is_main)
            ink, helps = theme.on_accent if offer.is_main else theme.text, offer.gives_help
            button.setIcon(help_icon(self, ink) if helps else QIcon())
            button.setIconSize(QSize(line + 4, line))
            button.setAccessibleName(name_with_help(offer.label) if helps else "")
            button.setToolTip(button.accessibleName())
            button.show()
        if any(button not in self.buttons or button.text() != text for button, text in focused):
            self.focus_released.emit()
        for button in self._buttons[len(offers) :]:
            button.hide()
        self._arrange()

    def _add_button(self) -> None:
        button = QPushButton(self, autoDefault=True)
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        button.installEventFilter(self)
        button.clicked.connect(partial(self._take, len(self._buttons)))
        self._buttons.append(button)
        self._rows.append(row := QHBoxLayout())
        row.addStretch()
        self._offers.insertLayout(0, row)

    def _arrange(self) -> None:
        """Rows fill from the far corner. A lesson keeps that corner for its main button."""
        is_lesson, ways = self._is_lesson, QBoxLayout.Direction
        is_beside = self.width() >= _WIDE * self.fontMetrics().height() and not is_lesson
        self._box.setDirection(ways.LeftToRight if is_beside else ways.TopToBottom)
        self._box.setSpacing(_MARGIN if is_beside else _SPACING)
        self._box.setContentsMargins(_MARGIN, 0, _MARGIN, _SPACING if is_beside else 8)
        pairs = zip(self._buttons, self.message.offers, strict=False)
        at_end = [button for button, offer in pairs if offer.is_main or not is_lesson]
        at_start = [button for button in self.buttons if button not in at_end]
        room = self.width() * 0.52 if is_beside else self.width() - 2 * _MARGIN
        for row in self._rows:
            for button in self._buttons:
                row.removeWidget(button)
        rows, left = iter(self._rows), 0.0
        for button in reversed([*at_start, *at_end]):
            width = button.sizeHint().width()
            if width > left:
                row, left = next(rows), room
            left -= width + _SPACING
            row.insertWidget(1 if button in at_end else 0, button)  # After the stretch, or before.


def _labels(message: Message) -> object:
    return [(offer.label, offer.is_main, offer.gives_help) for offer in message.offers]
