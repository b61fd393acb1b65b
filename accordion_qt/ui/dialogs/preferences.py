"""Every choice of look, sound and handling. All but the language take effect at once."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QGridLayout, QSlider, QWidget

from accordion_qt.play.options import Option, Options
from accordion_qt.ui.dialogs.deck_choice import DeckChoice
from accordion_qt.ui.dialogs.language import LanguageChoice
from accordion_qt.ui.dialogs.sample_table import SampleTable
from accordion_qt.ui.look import Look
from accordion_qt.ui.widgets.dialog import (
    Dialog,
    choice,
    row_of,
    scrolling,
    size_within_screen,
    stack,
)
from accordion_qt.ui.widgets.labels import heading
from accordion_qt.words import preferences as words
from accordion_qt.words import translate

T = TypeVar("T", int, str)


class PreferencesDialog(Dialog):
    def __init__(self, options: Options, look: Look, parent: QWidget) -> None:
        super().__init__(parent, translate("Preferences", "Preferences"))
        self._options, self._look = options, look
        self.sample = SampleTable(options, look)
        self.deck = DeckChoice(options, look)
        self.language = LanguageChoice(options, self, parent)

        page = QWidget()
        grid = QGridLayout(page)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(28)
        grid.setVerticalSpacing(10)
        grid.addLayout(self._look_form(), 0, 0, 2, 1)
        grid.addLayout(self._sound_form(), 0, 1)
        languages = self._form(translate("Preferences", "Language"))
        languages.addRow(self.language)
        grid.addLayout(languages, 1, 1)
        grid.addLayout(self._play_form(), 2, 0, 1, 2)
        for column in (0, 1):
            grid.setColumnStretch(column, 1)
        grid.setRowStretch(3, 1)
        scroll, note = scrolling(page), self.language.note
        scroll.setMinimumWidth(page.minimumSizeHint().width() + 14)
        foot = row_of(note, self.language.restart, self.closing(), wide=note)
        stack(self.column, self.sample, self.deck.note, scroll, foot, growing=scroll)
        self.setTabOrder(self.language, self.language.restart)
        spare = page.sizeHint().height() - scroll.sizeHint().height()
        size_within_screen(self, QSize(660, self.sizeHint().height() + spare))

        look.changed.connect(self._follow)
        options.changed.connect(self._follow)
        self._follow()

    def _look_form(self) -> QFormLayout:
        form = self._form(translate("Preferences", "Look"))
        self.felt = self._choice(Options.felt, words.felts())
        self.back = self._choice(Options.back, words.backs())
        self.inks = self._switch(translate("Preferences", "Fo&ur colours"), Options.four_colours)
        form.addRow(translate("Preferences", "&Theme"), self._choice(Options.theme, words.themes()))
        form.addRow(translate("Preferences", "&Felt"), self.felt)
        form.addRow(translate("Preferences", "&Deck"), self.deck)
        form.addRow("", self.deck.opener)
        form.addRow(translate("Preferences", "&Back"), self.back)
        form.addRow(self.inks)
        return form

    def _sound_form(self) -> QFormLayout:
        options = self._options
        self.volume = QSlider(Qt.Orientation.Horizontal)
        self.volume.setRange(1, 10)
        self.volume.setPageStep(2)
        self.volume.setValue(round(options.volume / 10))
        self.volume.valueChanged.connect(lambda tenths: options.set(Options.volume, tenths * 10))
        sound = self._switch(translate("Preferences", "Play &sounds"), Options.sound)
        speed = 0 if options.reduced_motion else options.animation_speed
        speeds = _drop_down(words.speeds(), speed, self._set_speed)
        form = self._form(translate("Preferences", "Sound and motion"))
        form.addRow(sound)
        form.addRow(translate("Preferences", "&Volume"), self.volume)
        form.addRow(translate("Preferences", "&Animation"), speeds)
        return form

    def _play_form(self) -> QFormLayout:
        form = self._form(translate("Preferences", "Play"))
        form.setVerticalSpacing(2)
        for text, option in (
            (translate("Preferences", "&One tap makes a pile’s only move"), Options.one_tap),
            (translate("Preferences", "Mark every pile that can &move"), Options.mark_movable),
            (translate("Preferences", "Show the cloc&k"), Options.clock),
            (translate("Preferences", "Sa&y when the line splits"), Options.show_splits),
            (translate("Preferences", "Say when a s&weeper is covered"), Options.warn_of_sweepers),
            (translate("Preferences", "The &Coach marks each move"), Options.judge_moves),
            (translate("Preferences", "One scrolling &line"), Options.single_line),
        ):
            form.addRow(self._switch(text, option))
        return form

    def _form(self, title: str) -> QFormLayout:
        form = QFormLayout(verticalSpacing=7, horizontalSpacing=12)
        form.addRow(heading(title, 1.35))
        return form

    def _switch(self, text: str, option: Option[bool]) -> QCheckBox:
        box = QCheckBox(text)
        box.setChecked(self._options.get(option))
        box.toggled.connect(partial(self._options.set, option))
        return box

    def _choice(self, option: Option[str], names: dict[str, str]) -> QComboBox:
        stored = self._options.get(option)
        return _drop_down(names, stored, partial(self._options.set, option))

    def _set_speed(self, percent: int) -> None:
        self._options.reduced_motion = not percent
        if percent:
            self._options.animation_speed = percent
        self.sample.deal()

    def _follow(self) -> None:
        self.felt.setEnabled(not self._look.theme.is_flat)
        for part in (self.back, self.inks):
            part.setEnabled(not self._look.deck.own)
        self.volume.setEnabled(self._options.sound)


def _drop_down(names: dict[T, str], chosen: T, choose: Callable[[T], None]) -> QComboBox:
    box = choice("", ((name, value) for value, name in names.items()), chosen)
    box.currentIndexChanged.connect(lambda: choose(box.currentData()))
    return box
