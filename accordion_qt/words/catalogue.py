"""Choose the language, and install its catalogues."""

import os
import sys
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QFont, QFontMetrics, QGuiApplication

from accordion_qt.paths import resource
from accordion_qt.words import translate

LANGUAGE_VARIABLE = "ACCORDION_LANGUAGE"
SYSTEM, ENGLISH = "system", "en"
_CHINESE_FONTS = ["Microsoft YaHei UI", "PingFang SC", "Noto Sans CJK SC", "WenQuanYi Micro Hei"]


def languages() -> list[str]:
    """Those that the game has, as tags such as zh-CN."""
    files = resource("translations").glob("accordion_*.qm")
    return sorted(file.stem.removeprefix("accordion_").replace("_", "-") for file in files)


def language_for(choice: str) -> str | None:
    """The game's language for a code, or for the system, if it has one in that script."""
    known = {tag: QLocale(tag) for tag in languages()}
    for wanted in _system_locales() if choice == SYSTEM else [QLocale(choice)]:
        alike = [
            tag
            for tag, locale in known.items()
            if (locale.language(), locale.script()) == (wanted.language(), wanted.script())
        ]
        if alike:
            return min(alike, key=lambda tag: known[tag].territory() != wanted.territory())
    return None


def has_font(language: str) -> bool:
    """Only Chinese is asked about: the question is slow, and every system has the other scripts."""
    is_chinese = QLocale(language).language() is QLocale.Language.Chinese
    return not is_chinese or QFontMetrics(QFont()).inFontUcs4(ord("牌"))


def font_notice(preferred: str) -> str:
    """Why the game is in English after all, if it is."""
    if language_in_use() != ENGLISH or has_font(language_for(_choice(preferred)) or ENGLISH):
        return ""
    return "No Chinese font is installed, so the game is in English. Noto Sans CJK is a good one."


def language_in_use() -> str:
    return translate("Preferences", "en", "the tag of your language, such as de or zh-CN")


def catalogue_of(language: str, owner: QCoreApplication | None = None) -> QTranslator:
    catalogue = QTranslator(owner)
    catalogue.load(str(resource("translations", f"accordion_{language.replace('-', '_')}.qm")))
    return catalogue


def install_translations(app: QCoreApplication, preferred: str = SYSTEM) -> list[QTranslator]:
    """Install the game's catalogue and Qt's own, over the English plurals, and return them all.

    ACCORDION_LANGUAGE, a code or a `.qm` file, overrules the preference. Qt's catalogue is left
    out when the game has none to match, so that English never stands between buttons in another
    language.
    """
    forced = os.environ.get(LANGUAGE_VARIABLE, "")
    choice = _choice(preferred)
    translators = [catalogue_of(ENGLISH, app)]
    if choice.endswith(".qm"):
        game = QTranslator(app)
        language = game.language() if game.load(str(Path(choice).absolute())) else None
    else:
        language = language_for(choice)
        game = catalogue_of(language, app) if language else translators[0]
    if language is None and forced:
        print(f"accordion: {LANGUAGE_VARIABLE}: no translation {forced!r}", file=sys.stderr)

    if language is not None and language != ENGLISH and has_font(language):
        locale = QLocale(language)
        qt = QTranslator(app)
        qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        translators += [qt, game] if qt.load(locale, "qtbase", "_", qt_folder) else [game]
        QGuiApplication.setLayoutDirection(locale.textDirection())
        if locale.script() is QLocale.Script.SimplifiedHanScript:
            # On a system in another language, Qt would fall back on a Japanese font's shapes.
            for family in (QFont().family(), "Source Serif Pro"):
                QFont.insertSubstitutions(family, _CHINESE_FONTS)
    for translator in translators:
        app.installTranslator(translator)
    return translators


def _choice(preferred: str) -> str:
    return os.environ.get(LANGUAGE_VARIABLE) or (preferred if preferred in languages() else SYSTEM)


def _system_locales() -> Iterator[QLocale]:
    """In the player's order. A bare zh after zh_TW is the same language, not the other script."""
    # Qt would spell that zh out as zh-CN, so on Linux the list is taken as the player wrote it.
    listed = os.environ.get("LANGUAGE") if sys.platform == "linux" else None
    seen = set()
    for tag in listed.replace("_", "-").split(":") if listed else QLocale.system().uiLanguages():
        if tag not in seen:
            yield QLocale(tag)
        seen.add(tag.partition("-")[0])
