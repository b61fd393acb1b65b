"""An SVG file as Qt may be given it: of a sane size, and naming nothing outside itself."""

import gzip
import re
import zlib
from pathlib import Path

from PySide6.QtCore import QBuffer, QByteArray, QXmlStreamReader, QXmlStreamWriter

MOST_MB = 20
"""Unpacked. The largest of KPatience's has 11."""
# A PNG or a JPEG, by its first bytes: a nested SVG could name files of its own.
_WITHIN = re.compile(r"#|data:image/\w+;base64,\s*(iVBORw0KGgo|/9j/)")
_NUMBER = re.compile(r"[-+]?\d*\.?\d+(?:e[-+]?\d+)?")


class TooBig(Exception):
    pass


def read_svg(path: Path) -> QByteArray:
    """Empty if it is not XML."""
    most = MOST_MB * 1_000_000
    try:
        with gzip.open(path) as packed:
            data = packed.read(most + 1)
    except (gzip.BadGzipFile, EOFError, zlib.error):
        with path.open("rb") as plain:
            data = plain.read(most + 1)
    if len(data) > most:
        raise TooBig
    return _rewritten(data)


def _rewritten(data: bytes) -> QByteArray:
    """Only elements and text are copied, since an instruction could name a style sheet."""
    source = QBuffer()
    source.setData(data)
    source.open(QBuffer.OpenModeFlag.ReadOnly)
    reader, writer = QXmlStreamReader(source), QXmlStreamWriter(out := QByteArray())
    reader.setNamespaceProcessing(False)
    symbols: dict[str, list[float]] = {}
    while not reader.atEnd():
        reader.readNext()
        name = reader.qualifiedName()
        if reader.isStartElement():
            given = reader.attributes()
            pairs = (given.at(number) for number in range(given.size()))
            values = {each.qualifiedName(): each.value() for each in pairs}
            if name == "symbol":
                symbols[f"#{values.get('id')}"] = _numbers(values.get("viewBox", ""))
                writer.writeStartElement("defs")
                name = "g"
            elif box := symbols.get(values.get("xlink:href") or values.get("href", "")):
                _fit(values, box)
            writer.writeStartElement(name)
            for key, value in values.items():
                if not key.endswith("href") or _WITHIN.match(value):
                    writer.writeAttribute(key, value)
        elif reader.isEndElement():
            for _ in range(2 if name == "symbol" else 1):
                writer.writeEndElement()
        elif reader.isCharacters():
            writer.writeCharacters(reader.text())
    return QByteArray() if reader.hasError() else out


def _fit(use: dict[str, str], box: list[float]) -> None:
    """Qt ignores the size that a symbol is used at, so it becomes a transform."""
    size = _numbers(f"{use.get('width')} {use.get('height')}")
    if len(box) == 4 and all(box[2:]) and len(size) == 2:
        use["transform"] = (
            f"{use.get('transform', '')} translate({use.pop('x', 0)} {use.pop('y', 0)}) "
            f"scale({size[0] / box[2]} {size[1] / box[3]}) translate({-box[0]} {-box[1]})"
        )


def _numbers(text: str) -> list[float]:
    return list(map(float, _NUMBER.findall(text)))
