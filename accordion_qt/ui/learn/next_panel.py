"""The next stop of the path, with the button that goes there."""

from PySide6.QtWidgets import (
    QHBoxLayout,
    QPushButton,
    QVBoxLayout,
)

from accordion_qt.scenes.navigator import Navigator
from accordion_qt.scenes.next_stop import next_stop
from accordion_qt.scenes.stop_words import stop_words
from accordion_qt.ui.look import Look
from accordion_qt.ui.widgets.dialog import stack
from accordion_qt.ui.widgets.labels import heading, muted
from accordion_qt.ui.widgets.panels import Panel
from accordion_qt.words import translate


def next_panel(navigator: Navigator, look: Look) -> tuple[Panel, QPushButton]:
    progress = navigator.services.progress
    words = stop_words(next_stop(progress), progress)
    title = heading(translate("Path", "Next: {title}").format(title=words.title), 1.6)
    onward = QPushButton(words.verb, autoDefault=True)
    onward.setAccessibleName(title.text())
    onward.setAccessibleDescription(words.summary)
    onward.setMinimumWidth(onward.fontMetrics().height() * 7)
    onward.clicked.connect(navigator.go_on)
    texts, panel = stack(QVBoxLayout(), title, muted(words.summary)), Panel(look)
    texts.setSpacing(0)
    row = stack(QHBoxLayout(panel), texts, onward, growing=texts)
    row.setContentsMargins(18, 8, 16, 11)
    return panel, onward
