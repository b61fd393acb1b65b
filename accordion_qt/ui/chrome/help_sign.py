"""The one sign on every control that gives help: the hollow star of a win with help."""

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QWidget

from accordion_qt.art.icons import Icon, icon_pixmap
from accordion_qt.words import translate

HELP_SIGN = Icon.STAR


def help_icon(widget: QWidget, colour: str) -> QIcon:
    """A menu shows an icon in place of its tick, so the sign of a switch that is on is a tick."""
    icon, size = QIcon(), (widget.fontMetrics().height(), widget.devicePixelRatioF())
    for shape, state in ((HELP_SIGN, QIcon.State.Off), (Icon.TICK, QIcon.State.On)):
        icon.addPixmap(icon_pixmap([shape], colour, *size), state=state)
    return icon


def name_with_help(name: str) -> str:
    return translate("Window", "{button} (gives help)").format(button=name)
