"""Which language the player gets, and choosing another."""

import json
import os
import subprocess
import sys
from datetime import date

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QCoreApplication, QLocale, QProcess, Qt
from PySide6.QtTest import QTest

from accordion_qt.play.options import Options
from accordion_qt.play.places import open_settings
from accordion_qt.ui.dialogs.preferences import PreferencesDialog
from accordion_qt.words import catalogue, translate
from accordion_qt.words.figures import month_words
from tests.support import tour
from tests.support.desktop import ACCORDION


@pytest.mark.parametrize(
    ("code", "language"),
    [
        *((code, "zh-CN") for code in ("zh", "zh_CN", "zh_Hans", "zh-Hans-HK", "zh_SG")),
        *((code, None) for code in ("zh_TW", "zh_HK", "zh_Hant", "pl", "nonsense")),
        *(("de_AT", "de"), ("es_MX.UTF-8", "es"), ("fr-CA", "fr"), ("ru", "ru"), ("en_AU", "en")),
    ],
)
def test_a_code_finds_its_language_in_its_script(code, language):
    assert catalogue.language_for(code) == language


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux lists languages in a variable")
@pytest.mark.parametrize(
    ("listed", "language"),
    [("zh_SG", "zh-CN"), ("zh_TW:zh", "None"), ("zh_TW:pl:fr", "fr"), ("zh_TW:zh_CN", "zh-CN")],
)
def test_simplified_chinese_is_not_forced_on_taiwan(listed, language):
    ask = "from accordion_qt.words.catalogue import *; print(language_for(SYSTEM))"
    variables = os.environ | {"LANGUAGE": listed, "LANG": listed.partition(":")[0] + ".UTF-8"}
    answer = subprocess.run([sys.executable, "-c", ask], env=variables, capture_output=True)
    assert answer.stdout.decode().split() == [language]


def test_the_preference_brings_qts_own_words_and_its_months(speak):
    speak("", preferred="de")
    assert translate("Cards", "queen") == "Dame"
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "Abbrechen"
    assert month_words(date(2026, 3, 1)) == "März 2026"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has a variable for times")
def test_names_follow_the_language_and_formats_the_region():
    ask = "from accordion_qt.words.figures import *; day = date(2026, 3, 4); print("
    ask += "month_words(day), date_words(day, 'ddd'), week_start(day), time_words(54_000_000))"
    variables = os.environ | {"LANG": "en_US.UTF-8", "LC_TIME": "de_DE.UTF-8", "TZ": "UTC"}
    answer = subprocess.check_output([sys.executable, "-c", ask], env=variables, text=True)
    assert answer == "March 2026 Wed 2026-03-02 15:00\n"


def first_page_of_guide(folder, **variables):
    command = [*ACCORDION, "guide", "--pdf", folder / "guide.pdf"]
    variables = os.environ | {"ACCORDION_LANGUAGE": ""} | variables
    remark = subprocess.run(command, env=variables, check=True, capture_output=True).stderr
    return PdfReader(folder / "guide.pdf").pages[0].extract_text(), remark.decode()


def test_the_printed_guide_follows_the_preference(tmp_path):
    Options(open_settings()).language = "de"
    assert "Akkordeon" in first_page_of_guide(tmp_path)[0]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux's fonts can be hidden")
def test_with_no_chinese_font_the_game_is_in_english_and_says_why(tmp_path):
    fonts = tmp_path / "fonts.conf"
    folders = f"<dir>/usr/share/fonts/truetype/dejavu</dir><cachedir>{tmp_path}</cachedir>"
    fonts.write_text(f"<fontconfig>{folders}</fontconfig>")
    page, remark = first_page_of_guide(tmp_path, LANGUAGE="zh_CN", FONTCONFIG_FILE=str(fonts))
    assert "Accordion" in page and "No Chinese font" in remark


def test_the_variable_overrules_the_preference(speak):
    speak("en", preferred="de")
    assert translate("Cards", "queen") == "queen"


@pytest.mark.parametrize("stored", ["tlh", "", "other.qm"])
def test_a_stored_language_that_is_not_there_gives_the_systems(stored, speak, monkeypatch, capsys):
    monkeypatch.setattr(catalogue, "_system_locales", lambda: [QLocale("de_CH")])
    speak("", preferred=stored)
    assert (translate("Cards", "queen"), capsys.readouterr().err) == ("Dame", "")


def choice_in(player):
    player.act("Preferences")
    return player.window.findChild(PreferencesDialog).language


def test_a_new_language_is_offered_in_its_own_words(launch, monkeypatch):
    monkeypatch.delenv("ACCORDION_LANGUAGE")
    monkeypatch.setattr(catalogue, "_system_locales", list)
    started = []

    class NotStarted(QProcess):
        def startDetached(self):
            started.append(self.program())

    player = launch(tour.first_game())
    monkeypatch.setattr("accordion_qt.own_process.QProcess", NotStarted)
    choice = choice_in(player)
    names = [choice.itemText(row) for row in range(choice.count())]
    assert {"Deutsch", "English", "Español", "Français", "Русский"} < set(names)
    assert not choice.restart.isVisible()

    QTest.keyClick(choice, Qt.Key.Key_D)
    assert player.options.language == "de"
    assert choice.note.text() == "Von einem Sprachmodell übersetzt."
    assert choice.restart.isVisible() and choice.restart.text() == "Jetzt neu starten"
    QTest.mouseClick(choice.restart, Qt.MouseButton.LeftButton)
    assert (player.window.isVisible(), started) == (False, [sys.executable])


def test_with_no_chinese_font_preferences_shows_no_chinese(launch, monkeypatch):
    class WithoutChinese(catalogue.QFontMetrics):
        def inFontUcs4(self, code):
            return False

    monkeypatch.delenv("ACCORDION_LANGUAGE")
    monkeypatch.setattr(catalogue, "QFontMetrics", WithoutChinese)
    choice = choice_in(launch(tour.first_game()))
    QTest.keyClick(choice, Qt.Key.Key_End)
    assert choice.currentText() == "Chinese (needs a font)"
    assert (choice.note.text() + choice.restart.text()).isascii()


def test_preferences_says_when_the_variable_overrules_it(launch):
    choice = choice_in(launch(tour.first_game()))
    QTest.keyClick(choice, Qt.Key.Key_D)
    assert choice.note.text() == "ACCORDION_LANGUAGE overrules this choice."
    assert not choice.restart.isVisible()


def test_a_hint_is_the_same_in_every_language_and_on_every_build():
    def answer(**variables):
        command = [*ACCORDION, "hint", "--json", "--deal", "1"]
        return json.loads(subprocess.check_output(command, env=os.environ | variables))

    assert answer(ACCORDION_LANGUAGE="ru", LANGUAGE="ru", ACCORDION_KERNEL="plain") == answer()
