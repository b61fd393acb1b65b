"""`accordion guide`: write the table-side guide as a PDF."""

import os
import re
import sys
from pathlib import Path

from accordion_qt import preflight
from accordion_qt.cli.errors import BadInput, CommandError, not_replaced, shown_name, tell
from accordion_qt.cli.parser import Parser
from accordion_qt.cli.source import add_rules_arguments, chosen_rules
from accordion_qt.core.rules import Rules

_CREATOR = re.compile(rb"/Creator \((\xfe\xff)?Accordion [^>]*/Producer \((\xfe\xff)?Qt ")
_LARGEST_PDF = 32 << 20


def run(arguments: list[str]) -> int:
    parser = Parser(
        prog="accordion guide", description="Write the two-page guide to playing with a real pack."
    )
    parser.add_argument("--pdf", metavar="OUT", required=True, help="the file to write")
    parser.add_argument(
        "--paper", type=str.lower, choices=("a4", "letter"), help="by default, the locale's"
    )
    parser.add_argument("--force", action="store_true", help="replace OUT, whatever it holds")
    add_rules_arguments(parser)
    options = parser.parse_args(arguments)
    rules = chosen_rules(options)
    if not options.pdf:
        raise BadInput("--pdf needs the name of a file")
    # No display is needed, so none is tried, whatever the desktop has asked of Qt.
    # Windows' own platform needs none either, and its offscreen one knows none of its fonts.
    os.environ["QT_QPA_PLATFORM"] = "windows" if sys.platform == "win32" else "offscreen"
    os.environ.pop("QT_QPA_PLATFORMTHEME", None)
    preflight.load_qt()
    try:
        if not (options.force or _can_be_replaced(Path(options.pdf))):
            raise not_replaced(options.pdf, "It is no PDF that Accordion wrote.")
        _write(Path(options.pdf), rules, options.paper)
    except OSError as error:
        name = shown_name(options.pdf)
        raise CommandError(f"cannot write {name}: {error.strerror or error}") from None
    return 0


def _can_be_replaced(path: Path) -> bool:
    """A PDF that a reader has added notes to ends twice."""
    if not path.is_file() or not path.stat().st_size:
        return True
    with path.open("rb") as file:
        data = file.read(_LARGEST_PDF)
    is_ours = data.startswith(b"%PDF") and _CREATOR.search(data.replace(b"\0", b""))
    return bool(is_ours) and data.count(b"%%EOF") == 1


def _write(path: Path, rules: Rules, paper: str | None) -> None:
    from PySide6.QtGui import QGuiApplication

    from accordion_qt.guide.printing import local_paper, save_pdf, table_guide
    from accordion_qt.play.options import Options
    from accordion_qt.play.places import open_settings
    from accordion_qt.words.catalogue import font_notice, install_translations

    if QGuiApplication.instance() is None:
        app, language = QGuiApplication(["accordion"]), Options(open_settings()).language
        install_translations(app, language)
        if notice := font_notice(language):
            tell(notice)
    guide = table_guide(rules)
    save_pdf(path, guide, guide.page_layout(paper or local_paper()))
