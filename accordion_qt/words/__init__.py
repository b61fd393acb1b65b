"""The game's values put into words, through Qt's translation calls."""

import re
import sys


def translate(context: str, text: str, comment: str | None = None, n: int = -1) -> str:
    """`QCoreApplication.translate`, under the name that lupdate looks for.

    The command line installs no catalogue, and so gets the English source.
    """
    if qt := sys.modules.get("PySide6.QtCore"):
        text = str(qt.QCoreApplication.translate(context, text, comment, n))
    return text if n < 0 else text.replace("%n", str(n)).replace("(s)", "" if n == 1 else "s")


def sentences(*parts: str) -> str:
    """One after another, less the empty ones. Chinese puts no space after its stops."""
    return re.sub(r"(?<=[。！？]) ", "", " ".join(filter(None, parts)))


def stopped(headline: str) -> str:
    """As a sentence, with the language's own full stop."""
    return translate("Narrator", "{move}.").format(move=headline)
