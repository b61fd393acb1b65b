"""The buttons and the scoreboard, in one row, or in a narrow window two.

As it narrows, buttons give up their words.
"""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QRect, QSize, QTimer
from PySide6.QtGui import QAction, QResizeEvent
from PySide6.QtWidgets import QWidget

from accordion_qt.scenes.shared.showing import Figure
from accordion_qt.ui.chrome.actions import Tool
from accordion_qt.ui.chrome.scoreboard import Scoreboard
from accordion_qt.ui.chrome.tool_button import ToolButton
from accordion_qt.ui.look import Look
from accordion_qt.ui.widgets.mirror import mirrored
from accordion_qt.words import translate

_MARGIN, _SPACING = 12, 4
# In line heights: with less than this beside the buttons, the scoreboard goes under them.
_LEAST_FOR_FIGURES = 25
_FRAME_MS = 16


class Toolbar(QWidget):
    def __init__(self, tools: Sequence[tuple[QAction, Tool]], look: Look) -> None:
        super().__init__()
        self._widths: dict[int | None, int] = {}
        self.setAccessibleName(translate("Window", "Toolbar"))
        self._buttons = {
            ToolButton(action, tool.icon, look, self): tool.rank for action, tool in tools
        }
        self.scoreboard = Scoreboard(look, self)
        self._soon = QTimer(self, singleShot=True, interval=_FRAME_MS)
        self._soon.timeout.connect(self._redraw)

    def show_figures(self, figures: list[Figure], is_gliding: bool) -> None:
        """A glide's first frame also makes and stores the move, so the figures take its second."""
        if figures != self.scoreboard.figures:
            self.scoreboard.set_figures(figures)
            if is_gliding:
                self._soon.start()
            else:
                self._redraw()

    def _redraw(self) -> None:
        self._arrange()
        self.scoreboard.update()

    def sizeHint(self) -> QSize:
        return QSize(0, self._buttons_row() + self.scoreboard.sizeHint().height() + 8)

    def minimumSizeHint(self) -> QSize:
        return QSize(self._buttons_width(keep=None), self.sizeHint().height())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.LayoutDirectionChange):
            self._widths.clear()
            self._arrange()

    def _buttons_width(self, keep: int | None) -> int:
        if keep not in self._widths:
            self._widths[keep] = 2 * _MARGIN + sum(
                button.size_with(keep is not None and rank >= keep).width() + _SPACING
                for button, rank in self._buttons.items()
            )
        return self._widths[keep]

    def _buttons_row(self) -> int:
        """Its height, if they have their own. No figure decides it, so the cards hold still."""
        line = self.fontMetrics().height()
        is_narrow = self.width() < self._buttons_width(None) + line * _LEAST_FOR_FIGURES
        return next(iter(self._buttons)).sizeHint().height() + 2 if is_narrow else 0

    def _arrange(self) -> None:
        own_row = self._buttons_row()
        room = self.width() - (0 if own_row else self.scoreboard.sizeHint().width())
        fitting = (
            keep for keep in sorted(self._buttons.values()) if self._buttons_width(keep) <= room
        )
        keep, left = next(fitting, None), _MARGIN
        spare = (room - self._buttons_width(keep)) // len(self._buttons) if own_row else 0
        for button, rank in self._buttons.items():
            button.shows_words = keep is not None and rank >= keep
            size = button.sizeHint() + QSize(spare, 0)
            self._put(
                button,
                left,
                ((own_row + 4 if own_row else self.height()) - size.height()) // 2,
                size,
            )
            left += size.width() + _SPACING
        left = _MARGIN // 2 if own_row else left
        self.scoreboard.is_spread = bool(own_row)
        size = QSize(self.width() - left - _MARGIN // 2, self.height() - own_row)
        self._put(self.scoreboard, left, own_row, size)
        self.updateGeometry()

    def _put(self, widget: QWidget, left: int, top: int, size: QSize) -> None:
        place = QRect(left, top, size.width(), size.height())
        widget.setGeometry(mirrored(self, place))
