"""Check boxes and drop-down lists, drawn flat and with an edge that shows in every theme."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QGuiApplication, QIcon, QPainter, QPalette, QPen, QPixmap
from PySide6.QtWidgets import QProxyStyle, QStyle, QStyleOption, QStyleOptionComplex, QWidget

from accordion_qt.art.icons import Icon, paint_icon

_State, _Role = QStyle.StateFlag, QPalette.ColorRole
_ARROW_TURNS = {
    QStyle.StandardPixmap.SP_ArrowBack: 0,
    QStyle.StandardPixmap.SP_FileDialogToParent: 90,
    QStyle.StandardPixmap.SP_ArrowForward: 180,
}


class Style(QProxyStyle):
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
        arrow = QPixmap(64, 64)
        arrow.fill(Qt.GlobalColor.transparent)
        with QPainter(arrow) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(32, 32)
            painter.rotate(_ARROW_TURNS[name])
            ink = QGuiApplication.palette().color(_Role.Text)
            paint_icon(painter, Icon.LEFT, QRectF(-28, -28, 56, 56), ink, 0.14)
        return QIcon(arrow)

    def drawPrimitive(
        self,
        element: QStyle.PrimitiveElement,
        option: QStyleOption,
        painter: QPainter,
        widget: QWidget | None = None,
    ) -> None:
        if element is not QStyle.PrimitiveElement.PE_IndicatorCheckBox:
            super().drawPrimitive(element, option, painter, widget)
            return
        painter.save()
        box = _field(painter, option, 3)
        if option.state & _State.State_On:
            tick = box.adjusted(2.5, 2.5, -2.5, -2.5)
            paint_icon(painter, Icon.TICK, tick, option.palette.color(_Role.Text), 0.24)
        painter.restore()

    def drawComplexControl(
        self,
        control: QStyle.ComplexControl,
        option: QStyleOptionComplex,
        painter: QPainter,
        widget: QWidget | None = None,
    ) -> None:
        if control is not QStyle.ComplexControl.CC_ComboBox or widget is None:
            super().drawComplexControl(control, option, painter, widget)
            return
        painter.save()
        _field(painter, option, 5)
        arrow = self.subControlRect(control, option, QStyle.SubControl.SC_ComboBoxArrow, widget)
        box = QRectF(0, 0, 10, 10)
        box.moveCenter(QRectF(arrow).center())
        paint_icon(painter, Icon.DOWN, box, option.palette.color(_Role.Text), 0.17)
        painter.restore()


def _field(painter: QPainter, option: QStyleOption, radius: float) -> QRectF:
    has_focus = bool(option.state & _State.State_HasFocus)
    width = 2 if has_focus else 1
    box = QRectF(option.rect).adjusted(width / 2, width / 2, -width / 2, -width / 2)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(option.palette.color(_Role.Accent if has_focus else _Role.Mid), width))
    is_enabled = option.state & _State.State_Enabled
    painter.setBrush(option.palette.base() if is_enabled else Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(box, radius, radius)
    return box
