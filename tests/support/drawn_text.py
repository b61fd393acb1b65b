"""The words that a window really draws, and those that it cuts short."""

from typing import NamedTuple

from PySide6.QtCore import QPoint, QRectF
from PySide6.QtGui import QFontMetricsF, QPaintDevice, QPaintEngine, QPainter, QRegion
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QHeaderView,
    QLabel,
    QLineEdit,
    QPlainTextEdit,
    QWidget,
)

SLACK = 2


class Drawn(NamedTuple):
    widget: QWidget
    text: str
    ink: QRectF
    clip: QRectF


class _Recorder(QPaintEngine):
    def __init__(self, widget):
        super().__init__(QPaintEngine.PaintEngineFeature.AllFeatures)
        self.widget = widget
        self.drawn = []

    def drawTextItem(self, baseline, item):
        painter = self.painter()
        ink = QFontMetricsF(item.font()).tightBoundingRect(item.text()).translated(baseline)
        # An accent that rises above the font's own line is the font's affair.
        ink.setTop(max(ink.top(), baseline.y() - item.ascent()))
        ink.setLeft(baseline.x())
        ink.setWidth(item.width())
        clip = QRectF(self.widget.rect())
        # An editor draws a line again for each marked word in it, clipped to that word.
        if painter.hasClipping() and not isinstance(self.widget.parent(), QPlainTextEdit):
            clip &= painter.transform().mapRect(painter.clipBoundingRect())
        if item.text().strip():
            ink = painter.transform().mapRect(ink)
            self.drawn.append(Drawn(self.widget, item.text(), ink, clip))

    def type(self):
        return QPaintEngine.Type.User

    def begin(self, *_):
        return True

    end = begin

    def updateState(self, *_):
        pass

    drawPath = drawPixmap = drawImage = drawPolygon = drawTiledPixmap = updateState


class _Canvas(QPaintDevice):
    def __init__(self, widget):
        super().__init__()
        self.recorder = _Recorder(widget)

    def paintEngine(self):
        return self.recorder

    def metric(self, metric):
        return self.recorder.widget.metric(metric)


def visible_widgets(window):
    inside = (each for each in window.findChildren(QWidget) if each.window() is window)
    return [window, *(each for each in inside if each.isVisible())]


def drawn_text(window):
    drawn = []
    for widget in visible_widgets(window):
        canvas = _Canvas(widget)
        with QPainter(canvas) as painter:
            QWidget.render(widget, painter, QPoint(), QRegion(), QWidget.RenderFlag(0))
        drawn += canvas.recorder.drawn
    return drawn


def label_of(widget):
    words = widget.text() if isinstance(widget, QLabel | QAbstractButton) else ""
    return f"{type(widget).__name__} {words[:50] or widget.accessibleName()!r}"


def clipped(window):
    """One line for each widget whose words cannot all be seen, even by scrolling."""
    faults = {}
    for widget, text, ink, clip in drawn_text(window):
        if text.strip().endswith("…") and not _has_an_ellipsis(widget):
            faults[widget] = f"shortens {text!r}"
        elif not _fits(ink, clip, widget):
            faults[widget] = f"cuts off {text!r}"
    for widget in visible_widgets(window)[1:]:
        parent = widget.parentWidget()
        if isinstance(widget, QLabel) and widget.heightForWidth(widget.width()) > widget.height():
            faults[widget] = "is too low for its lines"
        elif not _fits(QRectF(widget.geometry()), QRectF(parent.rect()), parent):
            faults[widget] = f"sticks out of {label_of(parent)}"
    return [f"{label_of(widget)} {fault}" for widget, fault in faults.items()]


def _has_an_ellipsis(widget):
    texts = [action.text() for action in widget.actions()]
    if isinstance(widget, QLabel | QAbstractButton):
        texts.append(widget.text())
    return "…" in "".join(texts)


def _fits(box, room, widget):
    across = room.left() - SLACK <= box.left() and box.right() <= room.right() + SLACK
    down = room.top() - SLACK <= box.top() and box.bottom() <= room.bottom() + SLACK
    area = widget.parentWidget()
    if isinstance(area, QAbstractScrollArea) and area.viewport() is widget:
        if isinstance(area, QHeaderView):
            area = area.parentWidget()  # It scrolls with its table.
        across |= area.horizontalScrollBar().maximum() > 0
        down |= area.verticalScrollBar().maximum() > 0
    return down and (across or isinstance(widget, QLineEdit))
