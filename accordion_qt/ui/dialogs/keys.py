"""The gestures, and every key. Shortcuts are read from the actions, so they cannot differ."""

from collections.abc import Iterable
from html import escape

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QTextBrowser, QWidget

from accordion_qt.core.rules import Rules
from accordion_qt.ui.widgets.dialog import Dialog, stack
from accordion_qt.ui.widgets.labels import WITH_CARET, heading
from accordion_qt.words import translate
from accordion_qt.words.keys import control_key, distance_keys
from accordion_qt.words.menu_entry import unmarked

Rows = list[tuple[str, str]]


class KeysDialog(Dialog):
    def __init__(self, actions: Iterable[QAction], rules: Rules, window: QWidget) -> None:
        super().__init__(window, translate("Keys", "Mouse and keys"))
        self.page = QTextBrowser()
        self.page.setAccessibleName(self.windowTitle())
        self.page.setTextInteractionFlags(WITH_CARET)
        self.page.document().setDocumentMargin(12)
        sections = {
            translate("Keys", "Mouse and touch"): _gestures(),
            translate("Keys", "Keys on the table"): _table_keys(rules),
            translate("Keys", "Shortcuts"): _shortcuts(actions),
        }
        self.page.setHtml("".join(_section(title, rows) for title, rows in sections.items()))
        stack(self.column, heading(self.windowTitle()), self.page, self.closing())
        self.resize(min(self.fontMetrics().height() * 42, window.width()), window.height() - 70)


def _gestures() -> Rows:
    zoom = translate("Keys", "{key}+wheel").format(key=control_key())
    return [
        (translate("Keys", "Drag"), translate("Keys", "Move a pile onto one that lights up")),
        (
            translate("Keys", "Click, then click"),
            translate("Keys", "Pick up a pile, then put it on its target"),
        ),
        (
            translate("Keys", "Double-click"),
            translate("Keys", "Make a pile’s only move, or show its moves"),
        ),
        (
            translate("Keys", "Right-click, or touch and hold"),
            translate("Keys", "Look at buried cards"),
        ),
        (
            translate("Keys", "Wheel, or drag the felt or the map"),
            translate("Keys", "Scroll the single line"),
        ),
        (zoom, translate("Keys", "Zoom the single line")),
        (translate("Keys", "Back and forward buttons"), translate("Keys", "Undo and redo")),
        (
            translate("Keys", "Click, drag or scroll the timeline"),
            translate("Keys", "Go to any move"),
        ),
    ]


def _table_keys(rules: Rules) -> Rows:
    return [
        (
            translate("Keys", "Arrows, Home, End, Page Up, Page Down"),
            translate("Keys", "Go to a pile"),
        ),
        (
            translate("Keys", "Enter or Space"),
            translate("Keys", "Pick up a pile, or put it on this one"),
        ),
        *distance_keys(rules),
        (translate("Keys", "Esc"), translate("Keys", "Put the pile down, or clear a hint")),
    ]


def _shortcuts(actions: Iterable[QAction]) -> Rows:
    native = QKeySequence.SequenceFormat.NativeText
    return [
        (action.shortcut().toString(native), unmarked(action.text()))
        for action in actions
        if not action.shortcut().isEmpty()
    ]


def _section(title: str, rows: Rows) -> str:
    """Not as a table: a screen reader would read only one of its columns."""
    cells = "".join(
        f'<p style="margin: 4px 0"><b>{escape(keys)}</b> – {escape(effect)}</p>'
        for keys, effect in rows
    )
    return f"<h3>{escape(title)}</h3>{cells}"
