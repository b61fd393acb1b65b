"""The names of the choices in Preferences, by the value that is stored. The default is first."""

from PySide6.QtCore import QLocale

from accordion_qt.words import translate
from accordion_qt.words.catalogue import has_font


def language_name(language: str) -> str:
    """In itself, if that can be shown."""
    if not has_font(language):
        in_english = QLocale.languageToString(QLocale(language).language())
        return translate("Preferences", "{language} (needs a font)").format(language=in_english)
    plain = {"en": "English", "es": "español"}  # Qt would say "American English".
    name = plain.get(language) or QLocale(language).nativeLanguageName()
    return name[:1].upper() + name[1:]


def themes() -> dict[str, str]:
    return {
        "system": translate("Preferences", "Follow the system"),
        "dark": translate("Preferences", "Dark"),
        "light": translate("Preferences", "Light"),
        "high-contrast": translate("Preferences", "High contrast"),
    }


def felts() -> dict[str, str]:
    return {
        "green": translate("Preferences", "Green", "a felt"),
        "blue": translate("Preferences", "Blue", "a felt"),
        "wine": translate("Preferences", "Wine", "the colour of a felt"),
        "slate": translate("Preferences", "Slate", "the colour of a felt"),
    }


def decks() -> dict[str, str]:
    return {
        "emblems": translate("Preferences", "Emblems", "a deck with crowns"),
        "large": translate("Preferences", "Large print", "a deck"),
    }


def backs() -> dict[str, str]:
    return {
        "bellows": translate("Preferences", "Bellows", "a card back, pleated like an accordion"),
        "lattice": translate("Preferences", "Lattice", "a card back"),
        "scallops": translate("Preferences", "Scallops", "a card back, like fish scales"),
        "sunburst": translate("Preferences", "Sunburst", "a card back"),
    }


def speeds() -> dict[int, str]:
    """In per cent. 0 stands for reduced motion."""
    return {
        100: translate("Preferences", "Normal", "an animation speed"),
        50: translate("Preferences", "Slow", "an animation speed"),
        200: translate("Preferences", "Fast", "an animation speed"),
        0: translate("Preferences", "Reduced motion"),
    }
