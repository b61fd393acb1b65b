"""A few cards on the felt, as the preferences would have them."""

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QVariantAnimation
from PySide6.QtGui import QBrush, QPainter

from accordion_qt.art.card_painter import ASPECT
from accordion_qt.art.felt import felt
from accordion_qt.art.theme import Theme
from accordion_qt.core.cards import plain_line
from accordion_qt.play.options import Options
from accordion_qt.ui.look import Look
from accordion_qt.ui.widgets.picture import Picture, Tips, paint_panel
from accordion_qt.words import translate

_CARDS = (None, *plain_line("KS QH JC TD 7S AH"))
_WIDTH, _PITCH, _DEAL_MS = 76, 85, 340


class SampleTable(Picture):
    def __init__(self, options: Options, look: Look) -> None:
        super().__init__(look, translate("Preferences", "Preview"))
        self._options = options
        self.setFixedHeight(round(_WIDTH * ASPECT) + 32)
        self.spread = QVariantAnimation(self, startValue=0.0, endValue=1.0)
        self.spread.setEasingCurve(QEasingCurve.Type.OutCubic)
        self.spread.valueChanged.connect(lambda: self.update())
        look.changed.connect(self.update)

    def deal(self) -> None:
        """Draws the cards out, at the chosen speed."""
        self.spread.stop()
        if duration := self._options.duration(_DEAL_MS):
            self.spread.setDuration(duration)
            self.spread.start()
        self.update()

    def draw(self, painter: QPainter, theme: Theme) -> Tips:
        is_moving = self.spread.state() is QVariantAnimation.State.Running
        gaps = len(_CARDS) - 1
        pitch = min(_PITCH, (self.width() - _WIDTH - 24) // gaps)
        left = (self.width() - pitch * gaps - _WIDTH) // 2
        pitch *= self.spread.currentValue() if is_moving else 1
        cloth = QBrush(felt(self.size(), self.devicePixelRatioF(), theme))
        paint_panel(painter, QRectF(self.rect()), theme, cloth)
        for place, card in enumerate(_CARDS):
            self.draw_card(painter, card, QPointF(left + place * pitch, 16), _WIDTH)
        return []
