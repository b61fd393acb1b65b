"""A toolbar button with a drawn icon."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QAction, QColor, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QToolButton

from accordion_qt.art.icons import Icon, paint_icon
from accordion_qt.art.theme import Theme, disabled_text


class ToolButton(QToolButton):
    def __init__(self, action: QAction, icon: Icon) -> None:
        super().__init__()
        self._icon = icon
        action.setIconVisibleInMenu(False)
        self.setDefaultAction(action)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def width_with(self, words: bool) -> int:
        metrics = self.fontMetrics()
        text = metrics.horizontalAdvance(self.text()) + metrics.height() // 2 if words else 0
        return metrics.height() + 22 + text

    def sizeHint(self) -> QSize:
        words = self.toolButtonStyle() is not Qt.ToolButtonStyle.ToolButtonIconOnly
        return QSize(self.width_with(words), self.fontMetrics().height() * 2 + 2)

    def draw_icon(self, theme: Theme) -> None:
        side, ratio, icon = self.fontMetrics().height(), self.devicePixelRatioF(), QIcon()
        for colour, mode, state in (
            (theme.text, QIcon.Mode.Normal, QIcon.State.Off),
            (theme.on_accent, QIcon.Mode.Normal, QIcon.State.On),
            (disabled_text(theme), QIcon.Mode.Disabled, QIcon.State.Off),
        ):
            pixmap = QPixmap(QSize(side + 4, side + 2) * ratio)
            pixmap.setDevicePixelRatio(ratio)
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                paint_icon(painter, self._icon, QRectF(2, 1, side, side), QColor(colour))
            icon.addPixmap(pixmap, mode, state)
        self.setIconSize(QSize(side + 4, side + 2))
        self.defaultAction().setIcon(icon)
