"""The theme and the deck in use, and the palette and style sheet that dress every window."""

from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QApplication

from accordion_qt.art.decks import Back, Deck, Face, Pictures, choose_deck
from accordion_qt.art.theme import THEMES, Felt, Theme, disabled_text, palette_of, with_felt
from accordion_qt.play.options import Options
from accordion_qt.play.places import data_folder

if TYPE_CHECKING:
    from accordion_qt.art.own_deck import DeckDrawing

E = TypeVar("E", bound=StrEnum)
_LEAST_POINTS = 10
_STYLE_SHEET = """
QMenuBar {{ background: {window}; color: {text}; padding: 1px 6px 0; }}
QMenuBar::item {{ padding: 3px 10px; border-radius: 5px; }}
QMenuBar::item:selected {{ background: {accent}; color: {on_accent}; }}
QToolTip {{ background: {base}; color: {text}; border: 1px solid {outline}; padding: 4px; }}
QLabel[muted="true"] {{ color: {muted}; }}
QPushButton {{
    background: {button}; color: {text}; padding: 5px 14px;
    border: 2px solid {button_edge}; border-radius: 8px; outline: none;
}}
QPushButton:hover, QPushButton:pressed {{ background: {button_hover}; }}
QPushButton:default, QPushButton:checked {{
    background: {accent}; color: {on_accent}; border-color: {accent};
}}
QPushButton:focus {{ border: 3px solid {focus}; padding: 4px 13px; text-decoration: underline; }}
QPushButton:disabled {{ background: {window}; color: {disabled}; border-color: {line}; }}
QLineEdit, QPlainTextEdit {{
    background: {base}; color: {text}; border: 1px solid {outline}; border-radius: 5px;
    padding: 4px; placeholder-text-color: {muted};
}}
QLineEdit:focus, QPlainTextEdit:focus {{ border: 2px solid {accent}; padding: 3px; }}
QLineEdit:disabled {{ background: {window}; color: {disabled}; border-color: {line}; }}
QComboBox {{ combobox-popup: 0; }}
QComboBox QListView {{ background: {button}; border: 2px solid {accent}; outline: none; }}
QComboBox QListView::item {{ padding: 4px; color: {text}; }}
QComboBox QListView::item:selected {{ background: {accent}; color: {on_accent}; }}
QSlider::groove {{ background: {outline}; height: 4px; border-radius: 2px; }}
QSlider::sub-page:enabled {{ background: {accent}; border-radius: 2px; }}
QSlider::handle {{ background: {accent}; width: 14px; margin: -5px 0; border-radius: 7px; }}
QSlider::handle:focus {{ background: {window}; border: 3px solid {text}; width: 8px; }}
QSlider::handle:disabled {{ background: {outline}; }}
QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
QTextBrowser, QGraphicsView {{ border: 2px solid {line}; border-radius: 5px; }}
QTextBrowser:focus, QGraphicsView:focus {{ border-color: {accent}; }}
#contents {{ background: {window}; border: none; outline: none; }}
#contents::item {{ padding: 5px 6px; border: 2px solid transparent; border-radius: 7px; }}
#contents::item:hover {{ background: {button}; }}
#contents::item:selected {{ background: {accent}; color: {on_accent}; }}
#contents::item:focus {{ border-color: {text}; }}
QFrame#notice {{ background: {warning}; }}
QFrame#notice QLabel {{ color: {on_mark}; }}
QScrollBar {{ background: {window}; border: none; }}
QScrollBar:horizontal {{ height: 14px; }}
QScrollBar:vertical {{ width: 14px; }}
QScrollBar::handle {{ background: {outline}; border-radius: 4px; margin: 3px; }}
QScrollBar::handle:horizontal {{ min-width: 36px; }}
QScrollBar::handle:vertical {{ min-height: 36px; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
"""


class Look(QObject):
    changed = Signal()
    deck_settled = Signal(str)
    """Why the deck that was asked for is refused. Empty when it is taken."""
    stored_deck_refused = Signal(str)

    def __init__(self, options: Options) -> None:
        super().__init__()
        self._options = options
        self._own: Pictures | None = None
        self._drawing: DeckDrawing | None = None
        self.theme, self.deck = self._chosen()
        _apply_theme(self.theme)
        options.changed.connect(self._follow)
        hints = QGuiApplication.styleHints()
        hints.colorSchemeChanged.connect(self._follow)
        hints.accessibility().contrastPreferenceChanged.connect(self._follow)
        self.take_deck(options.deck)
        if self._drawing:
            self._drawing.refused.connect(self.stored_deck_refused)

    def take_deck(self, deck: str) -> None:
        """One of the game's own, or the path of a file. The last stays until this one is drawn."""
        self.stop_drawing()
        if not Path(deck).is_absolute():
            self._use(deck, None)
            return
        from accordion_qt.art.own_deck import DeckDrawing, cached_pictures  # Few starts need it.

        cache = data_folder() / "deck.cache"
        if pictures := cached_pictures(Path(deck), cache):
            self._use(deck, pictures)
        else:
            self._drawing = DeckDrawing(Path(deck), cache)
            self._drawing.drawn.connect(partial(self._use, deck))
            self._drawing.refused.connect(self.deck_settled)

    def stop_drawing(self) -> None:
        if self._drawing:
            self._drawing.stop()

    def _use(self, deck: str, pictures: Pictures | None) -> None:
        self._own, self._options.deck = pictures, deck
        self._follow()
        self.deck_settled.emit("")

    def dress_fields(self) -> None:
        """Only dialogs need this, so it waits until after the first paint."""
        from accordion_qt.ui.style import FlatStyle

        app = QApplication.instance()
        if isinstance(app, QApplication) and not app.findChild(FlatStyle):
            app.setStyle(FlatStyle())

    def _chosen(self) -> tuple[Theme, Deck]:
        hints, options = QGuiApplication.styleHints(), self._options
        theme = THEMES.get(options.theme) or system_theme(
            hints.colorScheme(), hints.accessibility().contrastPreference()
        )
        face, back = _stored_choice(Face, options.deck), _stored_choice(Back, options.back)
        deck = choose_deck(options.four_colours, theme.is_flat, face, back)._replace(own=self._own)
        return with_felt(theme, _stored_choice(Felt, options.felt)), deck

    def _follow(self) -> None:
        if (chosen := self._chosen()) != (self.theme, self.deck):
            self.theme, self.deck = chosen
            _apply_theme(self.theme)
            self.changed.emit()


def system_theme(scheme: Qt.ColorScheme, contrast: Qt.ContrastPreference) -> Theme:
    if contrast is Qt.ContrastPreference.HighContrast:
        return THEMES["high-contrast"]
    return THEMES["light" if scheme is Qt.ColorScheme.Light else "dark"]


def _stored_choice(kinds: type[E], stored: str) -> E:
    """The first stands for a value that this release does not know."""
    return next((kind for kind in kinds if kind == stored), next(iter(kinds)))


def _apply_theme(theme: Theme) -> None:
    app = QApplication.instance()
    sheet = _STYLE_SHEET.format(
        **theme._asdict(),
        focus=theme.cursor if theme.is_flat else theme.text,
        disabled=disabled_text(theme),
        button_edge=theme.outline if theme.is_flat else theme.button,
    )
    if isinstance(app, QApplication) and app.styleSheet() != sheet:
        font = app.font()
        if 0 < font.pointSizeF() < _LEAST_POINTS:
            font.setPointSizeF(_LEAST_POINTS)
            app.setFont(font)
        app.setPalette(palette_of(theme))
        app.setStyleSheet(sheet)
