import pytest
from PySide6.QtCore import QLocale, Qt

from accordion_qt.words.catalogue import has_font, install_translations


@pytest.fixture
def speak(qapp, monkeypatch):
    """Chooses a language as a player does, until the test ends."""
    installed, locale = [], QLocale()

    def choose(language, preferred="system"):
        if language == "zh_CN" and not has_font(language):
            pytest.skip("no Chinese font is installed")
        monkeypatch.setenv("ACCORDION_LANGUAGE", str(language))
        installed.extend(install_translations(qapp, preferred))
        qapp.processEvents()

    yield choose
    for translator in installed:
        qapp.removeTranslator(translator)
    QLocale.setDefault(locale)
    qapp.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
    qapp.processEvents()
