from datetime import date

import pytest
from pypdf import PdfReader
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QComboBox

from accordion_qt.core.variants import CLASSIC
from accordion_qt.guide.copied_text import with_true_characters
from accordion_qt.guide.printing import save_pdf, table_guide
from accordion_qt.ui.chrome.tool_button import ToolButton
from accordion_qt.words.figures import month_words
from tests.support import tour


def test_the_toolbar_leaves_out_the_letters_that_pick_menu_entries(speak, launch):
    speak("zh_CN")
    player = launch(tour.first_game())
    words = {button.text() for button in player.window.findChildren(ToolButton)}
    assert {"撤销", "提示"} <= words


def test_chinese_is_offered_by_its_own_name_where_it_has_a_font(launch):
    if not QFontDatabase.families(QFontDatabase.WritingSystem.SimplifiedChinese):
        pytest.skip("no Chinese font is installed")
    names = [
        box.itemText(row)
        for _, dialog in tour.dialogs(launch(tour.first_game()))
        for box in dialog.findChildren(QComboBox)
        for row in range(box.count())
    ]
    assert "简体中文" in names


def test_a_month_is_headed_in_figures(speak):
    speak("zh_CN")
    assert month_words(date(2026, 12, 25)) == "2026年12月"


@pytest.mark.slow
def test_no_space_follows_a_stop_anywhere_at_the_table(speak, launch):
    speak("zh_CN")
    player = launch(tour.first_game())
    details = [player.window.panel.message.detail for _ in tour.scenes(player)]
    assert any(detail.count("。") > 1 for detail in details)
    assert not [detail for detail in details if "。 " in detail]


def test_a_pdf_copies_out_as_characters_and_not_as_their_radicals(speak, tmp_path, monkeypatch):
    speak("zh_CN")
    # As in Noto's font, where the radical "hand" is drawn with the glyph of 手.
    monkeypatch.setattr("accordion_qt.guide.copied_text._twins", lambda: {0x2F3F: 0x624B})
    guide, path = table_guide(CLASSIC), tmp_path / "guide.pdf"
    save_pdf(path, guide, guide.page_layout("a4"))
    path.write_bytes(with_true_characters(path.read_bytes().replace(b"<624B>", b"<2F3F>")))
    assert "手风琴" in PdfReader(path).pages[0].extract_text()
