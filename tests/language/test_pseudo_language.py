"""The whole app in a longer language with no plain letters: nothing is missed or clipped."""

import re

import pytest
from pypdf import PdfReader
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QLabel, QMenu, QTextEdit, QWidget

from accordion_qt.core.variants import VARIANTS
from accordion_qt.guide.printing import deal_sheet, save_pdf, table_guide
from accordion_qt.ui.dialogs.about import AboutDialog
from accordion_qt.words.catalogue import languages
from accordion_qt.words.preferences import language_name
from tests.language.pseudo import write_catalogue
from tests.support import tour
from tests.support.accessible import accessible_words
from tests.support.drawn_text import clipped, drawn_text

KEY_NAMES = re.compile(r"\b(Ctrl|Shift|Alt|Meta|Esc|Enter|Return|Tab|Home|End|Ins|Del|Space)\b")


@pytest.fixture(scope="module")
def long_language(tmp_path_factory):
    return write_catalogue(tmp_path_factory.mktemp("pseudo"))


def english_in(texts):
    # Preferences offers each language in its own words, or in English where it has no font.
    texts = {text.removeprefix("Chinese (") for text in texts}
    texts -= {"Restart to apply", *map(language_name, languages())}
    return {text for text in texts if re.search("[A-Za-z][a-z]", KEY_NAMES.sub("", text))}


def words_of(window):
    """Drawn, or to be had by scrolling, pointing, opening a list or using a screen reader."""
    # A licence binds only in its own words, and names its makers.
    legal = (window.components, window.terms) if isinstance(window, AboutDialog) else ()
    yield window.windowTitle()
    yield from (
        each.text
        for each in drawn_text(window)
        if each.widget is window
        or not any(part is each.widget or part.isAncestorOf(each.widget) for part in legal)
    )
    yield from accessible_words(window, leaving_out=legal)
    for widget in window.findChildren(QWidget):
        yield widget.toolTip()
        if isinstance(widget, QTextEdit):
            yield from widget.toPlainText().splitlines()
        elif isinstance(widget, QComboBox) and widget not in legal:
            yield from map(widget.itemText, range(widget.count()))
        elif isinstance(widget, QMenu):
            yield from (action.text() for action in widget.actions())


@pytest.mark.slow
def test_nothing_is_missed_or_clipped(speak, long_language, launch):
    speak(long_language)
    player = launch(tour.first_game())
    player.resize(800, 600)
    faults = []
    for place, window in tour.everywhere(player):
        faults += [f"{place}: {text!r} is not translated" for text in english_in(words_of(window))]
        faults += [f"{place}: {fault}" for fault in clipped(window)]
        if window.minimumWidth() > 1024 or window.minimumHeight() > 700:
            faults.append(f"{place} cannot be smaller than {window.minimumSize().toTuple()}")
    assert not faults, "\n".join(faults)


def test_the_checks_find_a_missed_word_and_a_clipped_one(qtbot):
    window = QWidget()
    qtbot.addWidget(window)
    QLabel("Not translated, and too long", window).resize(60, 20)
    window.show()
    assert english_in(words_of(window)) == {"Not translated, and too long"}
    assert len(clipped(window)) == 1


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_what_is_printed_is_translated_and_stays_on_its_sides(
    speak, long_language, tmp_path, paper
):
    speak(long_language)
    guides = [table_guide(VARIANTS[name]) for name in ("classic", "idle-year")]
    for printable in (*guides, deal_sheet(tour.first_game())):
        save_pdf(tmp_path / "page.pdf", printable, printable.page_layout(paper))
        pages = PdfReader(tmp_path / "page.pdf").pages
        assert len(pages) == len(printable.sides)
        words = " ".join(page.extract_text() for page in pages).split()
        assert len(words) > 20
        assert english_in(words) == set()


@pytest.mark.slow
def test_the_line_reads_left_to_right_in_a_right_to_left_language(speak, tmp_path, launch):
    speak(write_catalogue(tmp_path, "ar"))
    player = launch(tour.first_game())
    assert player.window.isRightToLeft()
    for player.options.single_line in (False, True):
        places = [player.rect(name).x() for name in player.tops.split()[:6]]
        assert places == sorted(set(places))
    player.key(Qt.Key.Key_Home)
    player.key(Qt.Key.Key_Right)
    player.key(Qt.Key.Key_1)
    assert player.tops.startswith("AD 5C")
    player.drag("5S", "3S")
    assert "3S" not in player.tops
    faults = [f"{at}: {fault}" for at, each in tour.dialogs(player) for fault in clipped(each)]
    assert not faults, "\n".join(faults)
