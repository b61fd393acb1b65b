"""Printing and saving from the window."""

import sys

import pytest
from pypdf import PdfReader
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QPushButton

from accordion_qt.core.game import Game
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.ui.learn.print_preview import PrintPreview
from tests.support.player import CONTROL, LEFT

qts_own_dialog = pytest.mark.skipif(sys.platform != "linux", reason="the dialog is the system's")


@pytest.fixture
def player(launch, monkeypatch):
    monkeypatch.setenv("LC_ALL", "en_GB.UTF-8")
    return launch(Game.numbered(617, VARIANTS["third-left"]))


def fill_in(dialog, field, path):
    """Type this file's name into the dialog, or with None cancel it."""
    if path is None:
        dialog.reject()
    else:
        dialog.findChild(QLineEdit, field).setText(str(path))
        dialog.accept()


def print_to(player, path):
    QTimer.singleShot(0, lambda: fill_in(QApplication.activeModalWidget(), "filename", path))
    press(preview_of(player), "&Print…")


def preview_of(player):
    (preview,) = (each for each in player.window.findChildren(PrintPreview) if each.isVisible())
    return preview


def press(dialog, label):
    (button,) = (each for each in dialog.findChildren(QPushButton) if each.text() == label)
    QTest.mouseClick(button, LEFT)


def read(path):
    page, *_ = PdfReader(path).pages
    return round(page.mediabox.width), " ".join(page.extract_text().split())


def save(player, path):
    press(preview := preview_of(player), "&Save as PDF…")
    (asking,) = (each for each in preview.findChildren(QFileDialog) if each.isVisible())
    fill_in(asking, "fileNameEdit", path)


def test_the_guide_is_saved_for_the_rules_in_play(player, tmp_path):
    player.key(Qt.Key.Key_P, CONTROL)
    save(player, tmp_path / "my &lt;b&gt; guide")
    width, text = read(tmp_path / "my &lt;b&gt; guide.pdf")
    assert (width, "Third Left rules" in text) == (595, True)
    assert player.message == f"Saved as PDF {tmp_path / 'my &lt;b&gt; guide.pdf'}"


def test_during_a_replay_the_deal_on_show_is_printed(player, tmp_path):
    player.stage.watch(Game.numbered(4242, CLASSIC))
    player.act("Print this deal")
    save(player, tmp_path / "deal.pdf")
    assert "4242" in read(tmp_path / "deal.pdf")[1]


def test_the_paper_chosen_in_the_preview_is_used_and_remembered(player, tmp_path):
    player.key(Qt.Key.Key_P, CONTROL)
    preview = preview_of(player)
    assert (preview.preview.pageCount(), preview.paper.currentText()) == (2, "A4")
    QTest.keyClick(preview.paper, Qt.Key.Key_Down)
    save(player, tmp_path / "g.pdf")
    assert read(tmp_path / "g.pdf")[0] == 612
    player.act("Print this deal")
    assert preview_of(player).paper.currentText() == "US Letter"


def test_the_preview_zooms(player):
    player.key(Qt.Key.Key_P, CONTROL)
    preview = preview_of(player)
    whole = preview.preview.zoomFactor()
    press(preview, "&Zoom in")
    assert preview.preview.zoomFactor() > whole


@qts_own_dialog
def test_the_print_dialog_prints_the_opening_deal_on_the_paper_previewed(player, tmp_path):
    player.drag("AD", "7D")
    player.act("Print this deal")
    preview = preview_of(player)
    QTest.keyClick(preview.paper, Qt.Key.Key_Down)
    print_to(player, tmp_path / "d.pdf")
    width, text = read(tmp_path / "d.pdf")
    assert width == 792
    assert "deal 617" in text
    assert "7D AD 5C" in text


@qts_own_dialog
def test_cancelling_writes_nothing_and_keeps_the_preview(player, tmp_path):
    player.key(Qt.Key.Key_P, CONTROL)
    preview, before = preview_of(player), player.message
    for write in (print_to, save):
        write(player, None)
        assert (preview.isVisible(), player.message) == (True, before)


@qts_own_dialog
@pytest.mark.parametrize("write", [print_to, save])
def test_a_full_disk_is_reported(player, tmp_path, monkeypatch, write):
    def full(_):
        raise OSError(28, "No space left on device")

    folder = tmp_path / "out"
    folder.mkdir()
    player.key(Qt.Key.Key_P, CONTROL)
    preview = preview_of(player)
    monkeypatch.setattr("accordion_qt.files.os.fsync", full)
    write(player, folder / "g.pdf")
    monkeypatch.setattr("accordion_qt.files.os.fsync", lambda _: None)
    assert preview.status.text() == "g.pdf cannot be written: No space left on device."
    assert (preview.isVisible(), list(folder.iterdir())) == (True, [])
