"""Choose the language, and install its catalogues."""

import os
import sys
from itertools import takewhile
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QGuiApplication

from accordion_qt.paths import resource

LANGUAGE_VARIABLE = "ACCORDION_LANGUAGE"


def install_translations(app: QCoreApplication) -> list[QTranslator]:
    """Install the game's catalogue and Qt's own, and return those that were found.

    The language is the system's, unless ACCORDION_LANGUAGE names one or a `.qm` file. Qt's
    catalogue is left out when the game has none to match, so that English never stands between
    buttons in another language.
    """
    chosen = os.environ.get(LANGUAGE_VARIABLE, "")
    folder = resource("translations")
    if not chosen and not any(folder.glob("*.qm")):
        return []

    game = QTranslator(app)
    if chosen.endswith(".qm"):
        found = game.load(str(Path(chosen).absolute()))
    else:
        wanted = [QLocale(chosen)] if chosen else _preferred_to_english()
        found = any(game.load(locale, "accordion", "_", str(folder)) for locale in wanted)
    if not found:
        if chosen and QLocale(chosen).language() != QLocale.Language.English:
            print(f"accordion: {LANGUAGE_VARIABLE}: no translation {chosen!r}", file=sys.stderr)
        return []

    locale = QLocale(game.language())
    if chosen:
        QLocale.setDefault(locale)
    QGuiApplication.setLayoutDirection(locale.textDirection())
    qt = QTranslator(app)
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    translators = [qt, game] if qt.load(locale, "qtbase", "_", qt_folder) else [game]
    for translator in translators:
        app.installTranslator(translator)
    return translators


def _preferred_to_english() -> list[QLocale]:
    """English has no catalogue, so Qt would pass over it to the player's second language."""
    locales = map(QLocale, QLocale().uiLanguages())
    return list(takewhile(lambda locale: locale.language() != QLocale.Language.English, locales))
