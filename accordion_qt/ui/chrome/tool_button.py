"""A toolbar button with a drawn icon."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QActionEvent, QIcon
from PySide6.QtWidgets import QToolButton

from accordion_qt.art.icons import Icon, icon_pixmap
from accordion_qt.art.theme import Theme, disabled_text
from accordion_qt.ui.chrome.help_sign import HELP_SIGN, name_with_help


class ToolButton(QToolButton):
    def __init__(self, action: QAction, icon: Icon, gives_help: bool) -> None:
        super().__init__()
        self._icons, self._drawn = (icon, HELP_SIGN) if gives_help else (icon,), QIcon()
        self.setDefaultAction(action)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(name_with_help(self.text()) if gives_help else self.text())

    def width_with(self, words: bool) -> int:
        metrics = self.fontMetrics()
        text = metrics.horizontalAdvance(self.text()) + metrics.height() // 2 if words else 0
        return self.iconSize().width() + 18 + text

    def sizeHint(self) -> QSize:
        words = self.toolButtonStyle() is not Qt.ToolButtonStyle.ToolButtonIconOnly
        return QSize(self.width_with(words), self.fontMetrics().height() * 2 + 2)

    def actionEvent(self, event: QActionEvent) -> None:
        super().actionEvent(event)
        self.setIcon(self._drawn)  # Qt has just put in the action's, which is for the menu.

    def draw_icon(self, theme: Theme) -> None:
        self._drawn, side = QIcon(), self.fontMetrics().height()
        for colour, mode, state in (
            (theme.text, QIcon.Mode.Normal, QIcon.State.Off),
            (theme.on_accent, QIcon.Mode.Normal, QIcon.State.On),
            (disabled_text(theme), QIcon.Mode.Disabled, QIcon.State.Off),
        ):
            pixmap = icon_pixmap(self._icons, colour, side, self.devicePixelRatioF())
            self._drawn.addPixmap(pixmap, mode, state)
        self.setIconSize(pixmap.deviceIndependentSize().toSize())
        self.setIcon(self._drawn)
