"""What a reader gets on copying text out of a PDF."""

import re
from functools import cache

from PySide6.QtGui import QTextLayout

_GLYPH_NAMES = re.compile(rb"beginbfrange.*?endbfrange", re.DOTALL)
_LISTED_RADICAL = re.compile(rb"<(2[EF][0-9A-F]{2})>(?=[ <>0-9A-F]*\])")
_RADICALS, _IDEOGRAPHS = range(0x2E80, 0x2FE0), range(0x4E00, 0xA000)


def with_true_characters(pdf: bytes) -> bytes:
    """Qt names a glyph by the lowest code that draws it, which for 一 or 长 may be a radical's.

    The right code is as long, so nothing in the file moves.
    """

    def ideograph(radical: re.Match[bytes]) -> bytes:
        code = int(radical[1], 16)
        return b"<%04X>" % _twins().get(code, code)

    return _GLYPH_NAMES.sub(lambda names: _LISTED_RADICAL.sub(ideograph, names[0]), pdf)


@cache
def _twins() -> dict[int, int]:
    """For each radical, the ideograph that the system's Chinese font draws with the same glyph."""
    layout = QTextLayout("风")
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    font = layout.glyphRuns()[0].rawFont()

    def glyphs(codes: range) -> list[tuple[int, int]]:
        return list(zip(font.glyphIndexesForString("".join(map(chr, codes))), codes, strict=True))

    ideographs = dict(glyphs(_IDEOGRAPHS))
    return {code: ideographs.get(glyph, code) for glyph, code in glyphs(_RADICALS) if glyph}
