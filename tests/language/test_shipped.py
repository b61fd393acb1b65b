"""Each language that ships is whole, and fits. `tour_languages.py` visits every window in it."""

import shutil
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QCoreApplication, QTranslator
from PySide6.QtGui import QRawFont

import linguist
from accordion_qt.art import fonts
from accordion_qt.core.cards import CARDS_BY_NAME, Rank
from accordion_qt.core.variants import CLASSIC
from accordion_qt.formats.game_file import read_text
from accordion_qt.guide.printing import save_pdf, table_guide
from accordion_qt.guide.texts import rulebook_text
from accordion_qt.ui.dialogs.preferences import PreferencesDialog
from accordion_qt.words.cards import card_label, card_name, rank_label, spoken
from accordion_qt.words.catalogue import language_in_use
from project import languages
from system_packages import is_debian
from tests.language.checks import SMALLEST_TYPE, faults_of, missing_glyphs, type_size
from tests.support import tour

MEND = "run 'dev.py translations', and see docs/translating.md"
each_language = pytest.mark.parametrize("language", languages())


def catalogue(language):
    return linguist.TRANSLATIONS / f"accordion_{language}.ts"


def said_by(compiled, texts):
    """Its answer to each text of a `.ts` file. Its bytes depend on the version of Qt."""
    translator = QTranslator()
    assert translator.load(str(compiled))
    return [
        translator.translate(group[0].text, each.findtext("source"), each.findtext("comment"), n)
        for group in ElementTree.parse(texts).iter("context")
        for each in group.iter("message")
        for n in ((1, 2, 5) if each.get("numerus") else (-1,))
    ]


def test_five_languages_ship():
    assert {"de", "es", "fr", "ru", "zh_CN"} <= set(languages())


@each_language
def test_every_text_is_translated_and_compiled(language, tmp_path):
    fresh = tmp_path / catalogue(language).name
    shutil.copy(catalogue(language), fresh)
    linguist.update(fresh)
    assert linguist.untranslated(fresh) == [], MEND
    assert list(linguist.slips(fresh)) == []
    compiled = catalogue(language).with_suffix(".qm")
    assert said_by(compiled, fresh) == said_by(linguist.release(fresh), fresh), MEND


def test_the_english_plurals_are_compiled(tmp_path):
    compiled = linguist.TRANSLATIONS / "accordion_en.qm"
    linguist.update(texts := tmp_path / "accordion_en.ts")
    assert "%n piles." in said_by(compiled, texts)
    assert said_by(compiled, texts) == said_by(linguist.write_english(tmp_path), texts), MEND


@each_language
def test_every_letter_has_a_glyph(language, speak, qapp):
    speak(language)
    assert language_in_use() == language.replace("_", "-")
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") != "Cancel"
    if language == "zh_CN" and not is_debian() and missing_glyphs("中", qapp.font()):
        pytest.skip("this system has no Chinese font, and only on Debian is one installed for it")
    words = catalogue(language).read_text("utf-8")
    assert missing_glyphs(words, qapp.font()) | missing_glyphs(words, fonts.serif()) == set()
    on_cards = QRawFont.fromFont(fonts.serif())
    assert all(on_cards.supportsCharacter(ord(rank_label(rank)[0])) for rank in Rank)


def test_the_check_finds_a_missing_glyph(qapp):
    assert missing_glyphs("a\U00030000", qapp.font()) == {"\U00030000"}


@each_language
def test_cards_are_spoken_and_can_be_typed_back(language, speak):
    speak(language)
    pack = list(CARDS_BY_NAME.values())
    labels, names = (", ".join(map(words, pack)) for words in (card_label, card_name))
    assert not set("♣♦♥♠") & set(spoken(labels))
    for typed in (labels, names, spoken(labels)):
        assert list(read_text(typed, CLASSIC).game.cards) == pack


def test_a_card_in_the_rulebook_takes_the_case_of_its_sentence(speak):
    speak("de")
    assert rulebook_text("Der {JS} bedeckt den {JH:Herz-Buben}.") == (
        "Der Pik-Bube bedeckt den Herz-Buben."
    )


@each_language
def test_the_table_and_its_menus_fit_a_small_window(language, speak, launch):
    speak(language)
    player = launch(tour.first_game(), is_newcomer=True)
    player.resize(683, 700)
    assert list(faults_of(tour.settled(player.window))) == []
    tour.choose(player, "Pr&eferences…")
    assert list(faults_of(tour.settled(player.window.findChild(PreferencesDialog)))) == []


@each_language
def test_the_guide_stays_on_one_sheet_in_readable_type(language, speak, tmp_path):
    speak(language)
    guide = table_guide(CLASSIC)
    save_pdf(tmp_path / "guide.pdf", guide, guide.page_layout("letter"))
    front, back = PdfReader(tmp_path / "guide.pdf").pages
    assert min(type_size(front), type_size(back)) >= SMALLEST_TYPE
