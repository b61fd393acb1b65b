"""What was pasted or dropped. Its size is checked while it is still bytes, which costs least."""

from pathlib import Path

from PySide6.QtCore import QMimeData

from accordion_qt.formats import MOST_BYTES
from accordion_qt.formats.input_faults import Problem, Unreadable

# Where it is offered, the second is measured without being decoded.
_KINDS = ("text/uri-list", "text/plain;charset=utf-8", "text/plain")


def pasted_file(data: QMimeData) -> Path | None:
    if data.data("text/uri-list").size() > MOST_BYTES:
        return None
    return next((Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()), None)


def pasted_text(data: QMimeData) -> str:
    """Raises `Unreadable`."""
    if any(data.data(kind).size() > MOST_BYTES for kind in _KINDS):
        raise Unreadable(Problem.TOO_BIG)
    return data.text()
