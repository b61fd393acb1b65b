"""The game's values put into words, through Qt's translation calls."""

from PySide6.QtCore import QCoreApplication


def translate(context: str, text: str, comment: str | None = None, n: int = -1) -> str:
    """`QCoreApplication.translate`, under the name that lupdate looks for.

    English needs no catalogue: with a count, `(s)` in an untranslated text becomes its plural.
    """
    words = QCoreApplication.translate(context, text, comment, n)
    return words if n < 0 else words.replace("(s)", "" if n == 1 else "s")
