"""The buttons and the scoreboard, in one row, or in a narrow window two.

As it narrows, buttons give up their words.
"""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QWidget

from accordion_qt.art.theme import disabled_text
from accordion_qt.scenes.showing import Figure
from accordion_qt.ui.chrome.actions import Tool
from accordion_qt.ui.chrome.scoreboard import Scoreboard
from accordion_qt.ui.chrome.tool_button import ToolButton
from accordion_qt.ui.look import Look
from accordion_qt.words import translate

_MARGIN, _SPACING, _GAP = 12, 5, 18
_ABOVE, _BELOW = 1, 4
# In lines of text: the room that is kept for the scoreboard, beside the buttons or else under them.
_FIGURES = 24
_FRAME_MS = 16
_STYLE_SHEET = """
QToolButton {{
    background: {button}; color: {text}; border: 2px solid {edge}; border-radius: 8px;
    padding: 0 5px;
}}
QToolButton:hover, QToolButton:pressed {{ background: {button_hover}; }}
QToolButton:checked {{ background: {accent}; color: {on_accent}; border-color: {accent}; }}
QToolButton:disabled {{ background: {window}; color: {disabled}; }}
QToolButton:focus {{ border-color: {focus}; text-decoration: underline; }}
"""


class Toolbar(QWidget):
    def __init__(self, tools: Sequence[tuple[QAction, Tool, bool]], look: Look) -> None:
        """Each tool comes with its action, and whether that gives help."""
        super().__init__()
        self._look = look
        self._buttons = {ToolButton(made, tool.icon, helps): tool for made, tool, helps in tools}
        self.scoreboard = Scoreboard()
        self._soon = QTimer(self, singleShot=True, interval=_FRAME_MS)
        self._soon.timeout.connect(self._redraw)
        self.setAccessibleName(translate("Window", "Toolbar"))
        self._row = row = QHBoxLayout()
        row.setContentsMargins(0, 3, 0, 0)
        row.setSpacing(_SPACING)
        for button, tool in self._buttons.items():
            if tool.starts_group:
                row.addSpacing(_GAP)
            row.addWidget(button)
        self._box = QBoxLayout(QBoxLayout.Direction.LeftToRight, self)
        self._box.setContentsMargins(_MARGIN, _ABOVE, _MARGIN, _BELOW)
        self._box.setSpacing(0)
        self._box.addLayout(row, 1)
        self._box.addWidget(self.scoreboard)
        self._dress()
        look.changed.connect(self._dress)

    def show_figures(self, figures: list[Figure], is_gliding: bool) -> None:
        """A glide's first frame also makes and stores the move, so the figures take its second."""
        if figures != self.scoreboard.figures:
            self.scoreboard.set_figures(figures)
            if is_gliding:
                self._soon.start()
            else:
                self._redraw()

    def minimumSizeHint(self) -> QSize:
        return QSize(self._widths[None], self.sizeHint().height())

    def event(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.Resize:
            self._arrange()
        elif event.type() in (QEvent.Type.FontChange, QEvent.Type.DevicePixelRatioChange):
            self._dress()
        return super().event(event)

    def _dress(self) -> None:
        theme = self._look.theme
        edge = theme.outline if theme.is_flat else theme.button
        focus = theme.cursor if theme.is_flat else theme.text
        colours = theme._asdict() | {"edge": edge, "focus": focus, "disabled": disabled_text(theme)}
        if self.styleSheet() != (sheet := _STYLE_SHEET.format(**colours)):
            self.setStyleSheet(sheet)
        for button in self._buttons:
            button.draw_icon(theme)
        ranks = {None, *(tool.rank for tool in self._buttons.values())}
        self._widths = {rank: self._width_with_words(rank) for rank in ranks}
        self._redraw()

    def _redraw(self) -> None:
        self.scoreboard.redraw(self._look.theme.accent)
        self.scoreboard.setVisible(bool(self.scoreboard.figures))
        self._arrange()

    def _width_with_words(self, rank: int | None) -> int:
        """Of all the buttons, when those of this rank and above have their words."""
        return 2 * _MARGIN + sum(
            button.width_with(rank is not None and tool.rank >= rank)
            + _SPACING
            + _GAP * tool.starts_group
            for button, tool in self._buttons.items()
        )

    def _arrange(self) -> None:
        """By the room kept for the figures, and not by those on show, so that all holds still."""
        kept = self.fontMetrics().height() * _FIGURES
        is_narrow = self.width() < self._widths[None] + kept
        ways, styles = QBoxLayout.Direction, Qt.ToolButtonStyle
        self._box.setDirection(ways.TopToBottom if is_narrow else ways.LeftToRight)
        # A page has no figures, and the buttons must not rise for that.
        self.setMinimumHeight(0 if is_narrow else self.scoreboard.minimumHeight() + _ABOVE + _BELOW)
        side = Qt.AlignmentFlag.AlignHCenter if is_narrow else Qt.AlignmentFlag.AlignLeading
        self._box.setAlignment(self._row, side)
        self.scoreboard.start_in(0 if is_narrow else kept)
        room = self.width() - (0 if is_narrow else max(kept, self.scoreboard.sizeHint().width()))
        for button, tool in self._buttons.items():
            has_room = self._widths[tool.rank] <= room
            button.setToolButtonStyle(
                styles.ToolButtonTextBesideIcon if has_room else styles.ToolButtonIconOnly
            )
