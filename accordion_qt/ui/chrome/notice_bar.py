"""Trouble with saving, shown above the table until it is over or has been read."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QPushButton

from accordion_qt.play.store import Store
from accordion_qt.ui.widgets.announce import announce
from accordion_qt.words import translate


class NoticeBar(QFrame):
    def __init__(self, store: Store) -> None:
        super().__init__()
        self._store = store
        self.setObjectName("notice")
        self.label = QLabel()
        self.label.setTextFormat(Qt.TextFormat.PlainText)
        self.label.setWordWrap(True)
        self._dismiss = QPushButton(translate("Window", "Dismiss"))
        self._dismiss.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._dismiss.setAutoDefault(True)
        self._dismiss.clicked.connect(self._forget_notices)
        row = QHBoxLayout(self)
        row.setContentsMargins(16, 6, 12, 6)
        row.addWidget(self.label, 1)
        row.addWidget(self._dismiss)
        self.hide()
        store.updated.connect(self.refresh)

    def refresh(self) -> None:
        text = "\n".join(filter(None, [self._store.warning, *self._store.notices]))
        self._dismiss.setVisible(bool(self._store.notices))
        self.setVisible(bool(text))
        if text != self.label.text():
            self.label.setText(text)
            if text:
                announce(self, text)

    def _forget_notices(self) -> None:
        self._store.notices.clear()
        self.refresh()
