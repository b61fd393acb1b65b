"""The serif that ships with the app, so that cards look the same everywhere."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

from PySide6.QtGui import QFont, QFontDatabase

SERIF = "Source Serif Pro"


def font_file(style: str) -> str:
    spec = find_spec("font_source_serif_pro")  # Importing it would be slow.
    assert spec and spec.origin
    return str(Path(spec.origin).parent / "files" / f"SourceSerifPro-{style}.ttf")


@cache
def _family(style: str) -> str:
    QFontDatabase.addApplicationFont(font_file(style))
    return SERIF


def serif(bold: bool = True) -> QFont:
    """The caller sets the size."""
    font = QFont(_family("Bold" if bold else "Regular"))
    font.setBold(bold)
    return font


def scaled(font: QFont, factor: float, bold: bool = False) -> QFont:
    """Sized from the player's own font, so that a large system font is honoured."""
    result = QFont(font)
    if font.pointSizeF() > 0:
        result.setPointSizeF(font.pointSizeF() * factor)
    else:
        result.setPixelSize(round(font.pixelSize() * factor))
    result.setBold(bold)
    return result


def heading(font: QFont, factor: float) -> QFont:
    """The serif, at a multiple of this font's size."""
    result = scaled(font, factor, bold=True)
    result.setFamily(_family("Bold"))
    return result
