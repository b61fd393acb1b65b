"""The serif that ships with the app, so that cards look the same everywhere."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

from PySide6.QtGui import QFont, QFontDatabase


@cache
def _family(style: str) -> str:
    spec = find_spec("font_source_serif_pro")
    if spec is not None and spec.origin is not None:
        file = Path(spec.origin).parent / "files" / f"SourceSerifPro-{style}.ttf"
        if families := QFontDatabase.applicationFontFamilies(
            QFontDatabase.addApplicationFont(str(file))
        ):
            return families[0]
    return "serif"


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
