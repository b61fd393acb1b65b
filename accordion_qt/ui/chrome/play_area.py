"""The table and the message panel. A lesson's panel is large: beside the cards, or under them."""

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QBoxLayout, QVBoxLayout, QWidget

from accordion_qt.scenes.showing import Message
from accordion_qt.ui.chrome.message_panel import MessagePanel

_WIDE = 1.3
"""From this ratio of width to height, the cards lose less to a panel at their side."""


class PlayArea(QWidget):
    def __init__(self, board: QWidget, timeline: QWidget, panel: MessagePanel) -> None:
        super().__init__()
        self._panel, self._is_lesson = panel, False
        self._table = table = QVBoxLayout()
        table.addWidget(board, 1)
        table.addWidget(timeline)
        self._box = QBoxLayout(QBoxLayout.Direction.TopToBottom, self)
        self._box.setContentsMargins(0, 0, 0, 0)
        self._box.setSpacing(0)
        self._box.addLayout(table, 1)
        self._box.addWidget(panel)

    def put_under_board(self, widget: QWidget) -> None:
        self._table.addWidget(widget)

    def show_message(self, message: Message, lesson: str) -> None:
        self._panel.show_message(message, lesson)
        if self._is_lesson != bool(lesson):
            self._is_lesson = bool(lesson)
            self._share_out()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.FontChange):
            self._share_out()
        return super().event(event)

    def _share_out(self) -> None:
        """By the window and the font alone, so that no message moves the cards."""
        line, width, height = self.fontMetrics().height(), self.width(), self.height()
        is_beside, ways = self._is_lesson and width > _WIDE * height, QBoxLayout.Direction
        self._box.setDirection(ways.LeftToRight if is_beside else ways.TopToBottom)
        if is_beside:
            self._panel.setMinimumSize(min(round(width * 0.44), max(22 * line, width // 4)), 1)
        elif self._is_lesson:
            self._panel.setMinimumSize(1, min(round(height * 0.45), 16 * line))
        else:
            self._panel.setMinimumSize(1, self._panel.band_height(width))
        self._box.activate()
