"""Check boxes and drop-down lists, drawn flat and to show in every theme."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QGuiApplication,
    QIcon,
    QPainter,
    QPainterStateGuard,
    QPalette,
    QPixmap,
)
from PySide6.QtWidgets import (
    QProxyStyle,
    QStyle,
    QStyleOption,
    QStyleOptionComplex,
    QWidget,
    qDrawPlainRect,
)

from accordion_qt.art.icons import Icon, paint_icon
from accordion_qt.art.painting import grown, paint_rounded, placed

_State = QStyle.StateFlag
_Role = QPalette.ColorRole
_ARROW_TURNS = {
    QStyle.StandardPixmap.SP_ArrowBack: 0,
    QStyle.StandardPixmap.SP_FileDialogToParent: 90,
    QStyle.StandardPixmap.SP_ArrowForward: 180,
}


class FlatStyle(QProxyStyle):
    """Built on Fusion, the one style that takes a palette on every platform."""

    def __init__(self) -> None:
        super().__init__("fusion")

    def standardIcon(
        self,
        name: QStyle.StandardPixmap,
        option: QStyleOption | None = None,
        widget: QWidget | None = None,
    ) -> QIcon:
        """Fusion's arrows are black, and vanish from the file dialog on a dark theme."""
        if name not in _ARROW_TURNS:
            return super().standardIcon(name, option, widget)
        return arrow_icon(_ARROW_TURNS[name])

    def drawPrimitive(
        self,
        element: QStyle.PrimitiveElement,
        option: QStyleOption,
        painter: QPainter,
        widget: QWidget | None = None,
    ) -> None:
        if element is not QStyle.PrimitiveElement.PE_IndicatorCheckBox:
            super().drawPrimitive(element, option, painter, widget)
            if element is QStyle.PrimitiveElement.PE_PanelMenu:  # Fusion's edge is lost on dark.
                qDrawPlainRect(painter, option.rect, option.palette.color(_Role.Mid))
            return
        with QPainterStateGuard(painter):
            tick = grown(_paint_field(painter, option, 3, _Role.Base), -2.5)
            if option.state & _State.State_On:
                paint_icon(painter, Icon.TICK, tick, option.palette.color(_Role.Text), 0.24)

    def drawComplexControl(
        self,
        control: QStyle.ComplexControl,
        option: QStyleOptionComplex,
        painter: QPainter,
        widget: QWidget | None = None,
    ) -> None:
        if control is QStyle.ComplexControl.CC_ComboBox and widget:
            arrow = self.subControlRect(control, option, QStyle.SubControl.SC_ComboBoxArrow, widget)
            _paint_drop_down(painter, option, QRectF(arrow))
        else:
            super().drawComplexControl(control, option, painter, widget)

    def sizeFromContents(
        self,
        kind: QStyle.ContentsType,
        option: QStyleOption,
        size: QSize,
        widget: QWidget | None = None,
    ) -> QSize:
        size = super().sizeFromContents(kind, option, size, widget)  # type: ignore[arg-type]
        return size + QSize(4, 5) if kind is QStyle.ContentsType.CT_ComboBox else size


def arrow_icon(degrees: int) -> QIcon:
    """It points left, until it is turned clockwise."""
    arrow = QPixmap(64, 64)
    arrow.fill(Qt.GlobalColor.transparent)
    with QPainter(arrow) as painter, placed(painter, 32, 32, turn=degrees):
        ink = QGuiApplication.palette().color(_Role.Text)
        paint_icon(painter, Icon.LEFT, QRectF(-28, -28, 56, 56), ink, 0.14)
    return QIcon(arrow)


def _paint_drop_down(painter: QPainter, option: QStyleOption, arrow: QRectF) -> None:
    """Raised like a button, with its arrow on a patch of the accent."""
    palette, is_enabled = option.palette, option.state & _State.State_Enabled
    patch = QRectF(0, 0, 16, 16)
    patch.moveCenter(arrow.center() + QPointF(2 if arrow.x() < 5 else -2, 0))
    with QPainterStateGuard(painter):
        _paint_field(painter, option, 6, _Role.Button)
        if is_enabled:
            paint_rounded(painter, patch, 4, palette.accent())
        ink = palette.color(_Role.HighlightedText if is_enabled else _Role.Text)
        paint_icon(painter, Icon.DOWN, grown(patch, -3.5), ink, 0.2)


def _paint_field(painter: QPainter, option: QStyleOption, radius: float, fill: _Role) -> QRectF:
    edge, width = (_Role.Accent, 2) if option.state & _State.State_HasFocus else (_Role.Mid, 1)
    box = grown(QRectF(option.rect), -width / 2)
    inside = option.palette.brush(fill) if option.state & _State.State_Enabled else None
    paint_rounded(painter, box, radius, inside, option.palette.color(edge), width)
    return box
