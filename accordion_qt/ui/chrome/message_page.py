"""A message's words. In a lesson they are larger, under its title."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QScrollArea, QSizePolicy, QWidget

from accordion_qt.art import fonts
from accordion_qt.scenes.showing import Message
from accordion_qt.ui.chrome.emblem import Emblem
from accordion_qt.ui.look import Look
from accordion_qt.ui.widgets.labels import muted, paragraph, restyle
from accordion_qt.words.cards import spoken


class MessagePage(QScrollArea):
    """Its type shrinks a little for a long message. It scrolls only as a last resort."""

    def __init__(self, look: Look) -> None:
        super().__init__(widgetResizable=True)
        self._message = Message("")
        self._lesson = ""
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._emblem = Emblem(look)
        self._labels = muted(""), paragraph(""), paragraph("")
        self._grid = QGridLayout(sheet := QWidget())
        self._grid.setHorizontalSpacing(12)
        self._grid.setColumnStretch(1, 1)
        self._grid.setRowStretch(0, 1)
        self._grid.setRowStretch(4, 1)
        self._arrange()
        self.setWidget(sheet)

    def show_words(self, message: Message, lesson: str) -> None:
        before, was_lesson = self._message[:3], self._lesson
        self._message, self._lesson = message, lesson
        if bool(lesson) != bool(was_lesson):
            self._arrange()
        if (before, was_lesson) != (message[:3], lesson):
            self.setAccessibleName(lesson or spoken(message.headline))
            self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() is QEvent.Type.FontChange and self.widget():
            self._fit()
        super().changeEvent(event)

    def _arrange(self) -> None:
        """A band has the emblem beside all its words, and a lesson beside its headline."""
        is_lesson, (title, headline, detail) = bool(self._lesson), self._labels
        self._grid.setContentsMargins(0, 6 if is_lesson else 0, 0, 0)
        self._grid.addWidget(title, 1, 0, 1, 2)
        self._grid.addWidget(self._emblem, 2, 0, 1 if is_lesson else 2, 1)
        self._grid.addWidget(headline, 2, 1)
        self._grid.addWidget(detail, 3, 0 if is_lesson else 1, 1, 2 if is_lesson else 1)

    def _fit(self) -> None:
        message, lesson, font = self._message, self._lesson, self.font()
        is_upright = self.height() > self.width()
        title = lesson if is_upright else ""
        texts = title, message.headline, message.detail
        for label, text in zip(self._labels, texts, strict=True):
            label.setText(text)
            label.setAccessibleName(spoken(text))
            label.setVisible(bool(text))
        self._emblem.show_tone(message.tone)
        self._grid.setVerticalSpacing((12 if is_upright else 5) if lesson else 1)
        _, headline, detail = self._labels
        for scale in (1.18, 1.06, 1) if lesson else (1.06, 1, 0.92):
            large = fonts.heading(font, 1.45 * scale) if lesson else None
            restyle(headline, large or fonts.scaled(font, 1.18 * scale, bold=True))
            restyle(detail, fonts.scaled(font, scale))
            if fits := self._grid.totalHeightForWidth(self.width()) <= self.height():
                break
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus if fits else Qt.FocusPolicy.TabFocus)
        self.ensureVisible(0, 0)
