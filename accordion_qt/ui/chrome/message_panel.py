"""What the scene has to say, and its offers. It keeps its height, so that the cards keep theirs."""

from collections.abc import Callable
from functools import partial
from string import ascii_lowercase

from PySide6.QtCore import QEvent, QObject, QRect, QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLabel, QPushButton, QSizePolicy, QWidget

from accordion_qt.art.fonts import scaled
from accordion_qt.scenes.shared.showing import Message, Teaching
from accordion_qt.ui.chrome.emblem import Emblem
from accordion_qt.ui.chrome.teaching_page import TeachingPage
from accordion_qt.ui.look import Look
from accordion_qt.ui.widgets.mirror import mirrored
from accordion_qt.words import translate
from accordion_qt.words.cards import spoken

_MARGIN, _SPACING, _PADDING = 16, 6, 5
# In alphabets: narrower than this, offers have a row of their own.
_WIDE = 6.3


class MessagePanel(QWidget):
    focus_released = Signal()
    """The button that had the keyboard is gone."""

    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
        self.message = Message("")
        self.setAccessibleName(translate("Window", "Messages"))
        self.take_room()
        self._headline, self._detail = self._label(), self._label()
        self._size_words()
        self._buttons: list[QPushButton] = []
        self._emblem = Emblem(look, self)
        self._teaching: Teaching | None = None
        self._page: TeachingPage | None = None
        self._height = 0
        self._taken: Callable[[], object] | None = None

    @property
    def buttons(self) -> list[QPushButton]:
        return self._buttons[: len(self.message.offers)]

    def show_message(self, message: Message, teaching: Teaching | None) -> None:
        before = _wording(self.message), self._teaching
        self.message, self._teaching = message, teaching
        if before == (_wording(message), teaching):
            return
        for part in (self._emblem, self._headline, self._detail):
            part.setVisible(teaching is None)
        for label, text in ((self._headline, message.headline), (self._detail, message.detail)):
            label.setText(text)
            label.setAccessibleName(spoken(text))
        while len(self._buttons) < len(message.offers):
            button = QPushButton(self)
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            button.setAutoDefault(True)
            button.installEventFilter(self)
            button.clicked.connect(partial(self._take, len(self._buttons)))
            self._buttons.append(button)
        for button, offer in zip(self._buttons, message.offers, strict=False):
            button.setText(offer.label.replace("&", "&&"))
            button.setDefault(offer.is_main)
            button.show()
        for button in self._buttons[len(message.offers) :]:
            if button.hasFocus():
                self.focus_released.emit()
            button.hide()
        self._show_page()
        self._arrange()

    def take_room(self, width: int = 0, height: int = 0) -> None:
        """For a lesson: a column or a band. With neither, a band as high as the message needs."""
        self._room = QSize(width, height)
        fixed, free = QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored
        self.setSizePolicy(*((fixed, free) if width else (free, fixed)))
        self.updateGeometry()

    def take_main_offer(self) -> None:
        for offer in self.message.offers:
            if offer.is_main:
                offer.act()
                return

    def sizeHint(self) -> QSize:
        return QSize(0, self._height) if self._room.isNull() else self._room

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The second half of a double-click must not press what the first half put there."""
        return event.type() is QEvent.Type.MouseButtonDblClick and any(
            button is watched and offer.act != self._taken
            for button, offer in zip(self._buttons, self.message.offers, strict=False)
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.FontChange:
            self._size_words()
            self._arrange()

    def _label(self) -> QLabel:
        label = QLabel(self)
        label.setTextFormat(Qt.TextFormat.PlainText)
        label.setWordWrap(True)
        return label

    def _size_words(self) -> None:
        self._headline.setFont(scaled(self.font(), 1.25, bold=True))
        self._detail.setFont(scaled(self.font(), 1.06))

    def _take(self, number: int) -> None:
        self._taken = self.message.offers[number].act
        self._taken()

    def _show_page(self) -> None:
        if self._teaching and self._page is None:
            self._page = TeachingPage(self._look, self)
        if self._page:
            self._page.setVisible(self._teaching is not None)
            if self._teaching:
                self._page.show_words(self.message, self._teaching)

    def _arrange(self) -> None:
        if self._teaching and self._page:
            self._arrange_page(self._page)
        else:
            self._arrange_band()

    def _arrange_page(self, page: QWidget) -> None:
        rows = self._button_rows(self.width() - 2 * _MARGIN)
        row = self.fontMetrics().height() + 14 + _SPACING
        top = self.height() - len(rows) * row - _SPACING
        page.setGeometry(0, 0, self.width(), top - _PADDING)
        for number, buttons in enumerate(rows):
            self._place(buttons, _MARGIN, top + number * row)

    def _place(self, buttons: list[QPushButton], x: int, y: int) -> None:
        for button in buttons:
            size = button.sizeHint()
            button.setGeometry(mirrored(self, QRect(x, y, size.width(), size.height())))
            x += size.width() + _SPACING

    def _arrange_band(self) -> None:
        self._emblem.show_tone(self.message.tone)
        line = self.fontMetrics().height()
        disc, row = self._emblem.width(), line + 14 + _PADDING
        left, right = _MARGIN + disc + line * 3 // 4, self.width() - _MARGIN
        rows = self._button_rows(right - _MARGIN)
        is_wide = self.width() >= self.fontMetrics().horizontalAdvance(ascii_lowercase) * _WIDE
        beside = is_wide and len(rows) == 1 and _width(rows[0]) < self.width() * 0.62
        width = max(1, right - left - (_width(rows[0]) + _MARGIN if beside else 0))
        head = self._headline.heightForWidth(width)
        detail = self._detail.heightForWidth(width) if self.message.detail else 0
        kept = self._headline.fontMetrics().height() + 2 * self._detail.fontMetrics().lineSpacing()
        kept += 2 * _PADDING + 2
        below = 0 if beside else len(rows) * row
        height = max(kept + (0 if is_wide else row), head + detail + 2 * _PADDING + below)

        words = height - below
        top = (words - head - detail) // 2 - 1
        self._emblem.setGeometry(
            mirrored(self, QRect(_MARGIN, (words - disc) // 2 - 1, disc, disc))
        )
        self._headline.setGeometry(mirrored(self, QRect(left, top, width, head)))
        self._detail.setGeometry(mirrored(self, QRect(left, top + head + 1, width, detail)))
        for number, buttons in enumerate(rows):
            middle = (height - buttons[0].sizeHint().height()) // 2 - 1
            self._place(
                buttons, right - _width(buttons), middle if beside else words + number * row - 2
            )
        if height != self._height:
            self._height = height
            self.updateGeometry()

    def _button_rows(self, room: int) -> list[list[QPushButton]]:
        rows: list[list[QPushButton]] = []
        for button in self.buttons:
            if rows and _width([*rows[-1], button]) <= room:
                rows[-1].append(button)
            else:
                rows.append([button])
        return rows


def _wording(message: Message) -> object:
    return message[:3], [(offer.label, offer.is_main) for offer in message.offers]


def _width(buttons: list[QPushButton]) -> int:
    return sum(button.sizeHint().width() + _SPACING for button in buttons) - _SPACING
