"""The choice of language, which takes a new start."""

import os

from PySide6.QtCore import QProcessEnvironment
from PySide6.QtWidgets import QComboBox, QLabel, QPushButton, QWidget

from accordion_qt.own_process import own_process
from accordion_qt.play.options import Options
from accordion_qt.play.places import data_folder
from accordion_qt.words import catalogue, translate
from accordion_qt.words.preferences import language_name


class LanguageChoice(QComboBox):
    """The dialog finds a place for its `note` and its `restart` button."""

    def __init__(self, options: Options, dialog: QWidget, main_window: QWidget) -> None:
        super().__init__()
        self._options, self._main_window = options, main_window
        self.setAccessibleName(translate("Preferences", "Language"))
        self.addItem(translate("Preferences", "Follow the system"), catalogue.SYSTEM)
        for language in catalogue.languages():
            self.addItem(language_name(language), language)
        self.setCurrentIndex(max(0, self.findData(options.language)))
        self.currentIndexChanged.connect(self._choose)
        self.note = QLabel(dialog, wordWrap=True)
        self.restart = QPushButton(dialog, autoDefault=False)
        self.restart.clicked.connect(self._start_again)
        self._explain()

    def _choose(self) -> None:
        self._options.language = self.currentData()
        self._explain()

    def _explain(self) -> None:
        """In the chosen language, as the player may not read the present one."""
        language = catalogue.language_for(self.currentData()) or catalogue.ENGLISH
        if not catalogue.has_font(language):
            language = catalogue.ENGLISH
        chosen = catalogue.catalogue_of(language)
        is_new = language != catalogue.language_in_use()
        is_forced = bool(os.environ.get(catalogue.LANGUAGE_VARIABLE))
        note = chosen.translate("Preferences", "Translated by a language model.") or ""
        if is_forced and is_new:
            note = translate("Preferences", "{variable} overrules this choice.")
            note = note.format(variable=catalogue.LANGUAGE_VARIABLE) if self.currentIndex() else ""
        self.note.setText(note)
        restart = chosen.translate("Preferences", "Restart to apply", "the app, for a new language")
        self.restart.setText(restart or "Restart to apply")
        self.restart.setVisible(is_new and not is_forced)

    def _start_again(self) -> None:
        """A start opens the game that was left."""
        if self._main_window.close():
            again = own_process(self)
            variables = QProcessEnvironment.systemEnvironment()
            if variables.value("ACCORDION_HOME"):  # It may be relative.
                variables.insert("ACCORDION_HOME", str(data_folder()))
            again.setProcessEnvironment(variables)
            again.startDetached()
