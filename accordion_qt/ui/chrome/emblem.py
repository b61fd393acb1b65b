"""The disc that gives a message's tone."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from accordion_qt.art.icons import Icon, paint_icon
from accordion_qt.art.painting import grown, set_inks
from accordion_qt.scenes.showing import Tone
from accordion_qt.ui.look import Look
from accordion_qt.ui.widgets.picture import paint_star


class Emblem(QWidget):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look, self._tone = look, Tone.PLAIN

    def show_tone(self, tone: Tone) -> None:
        self._tone = tone
        self.setFixedSize(*[round(self.fontMetrics().height() * 1.8)] * 2)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme = self._look.theme
        icon, colour = {
            Tone.PLAIN: (Icon.INFO, theme.muted),
            Tone.HINT: (Icon.HINT, theme.hint),
            Tone.GOOD: (Icon.TICK, theme.good),
            Tone.BAD: (Icon.CROSS, theme.bad),
            Tone.WARNING: (Icon.WARNING, theme.warning),
            Tone.UNSURE: (Icon.QUERY, theme.muted),
            Tone.WON: (Icon.STAR, theme.good),
        }[self._tone]
        disc = QRectF(self.rect())
        with QPainter(self) as painter:
            set_inks(painter, colour)
            painter.drawEllipse(disc)
            box = grown(disc, -self.width() * 0.24)
            if icon is Icon.STAR:  # A hollow one would mean help.
                paint_star(painter, box, theme.on_mark)
            paint_icon(painter, icon, box, QColor(theme.on_mark), 0.15)
