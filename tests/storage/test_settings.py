"""The options live in the data folder."""

import random
import shutil
import sys
from contextlib import closing

import pytest
from PySide6.QtCore import QSettings

from accordion_qt.app import build_services
from accordion_qt.play import places
from accordion_qt.play.options import Options
from tests.support.faults import HARM, no_room, read_only

CHOSEN = ("dark", True, 150)


def chosen(settings):
    options = Options(settings)
    return options.theme, options.clock, options.text_size


def reopened(home, monkeypatch):
    """Under another name, since Qt remembers each file that it has read."""
    monkeypatch.setenv("ACCORDION_HOME", str(home.rename(home.with_name(home.name + "2"))))
    return places.open_settings()


@pytest.fixture
def file(home):
    options = Options(places.open_settings())
    options.theme, options.clock, options.text_size = CHOSEN
    return home / "settings.ini"


@pytest.mark.parametrize("harm", HARM)
def test_a_damaged_file_gives_values_of_the_right_kind_and_can_be_set_again(
    home, file, monkeypatch, harm
):
    HARM[harm](file, random.Random(harm))
    settings = reopened(home, monkeypatch)
    assert list(map(type, chosen(settings))) == [str, bool, int]
    options = Options(settings)
    options.theme, options.clock, options.text_size = CHOSEN
    assert chosen(reopened(places.data_folder(), monkeypatch)) == CHOSEN


def test_an_edit_by_hand_stands_and_a_senseless_one_gives_the_default(home, file, monkeypatch):
    file.write_text(file.read_text().replace("150", "15").replace("true", "maybe"))
    assert chosen(reopened(home, monkeypatch)) == ("dark", False, 15)


@pytest.mark.parametrize(
    ("fault", "cause"), [(lambda _: no_room(), "may be full"), (read_only, "read-only")]
)
def test_an_option_that_cannot_be_saved_is_told_and_saved_later(
    qtbot, file, short_pauses, fault, cause
):
    services = build_services(None)
    with closing(services.session):
        with fault(file):
            services.options.theme = "light"
            assert cause in services.store.warning
            assert "theme=dark" in file.read_text()
        qtbot.waitUntil(lambda: not services.store.warning)
        assert "theme=light" in file.read_text()


@pytest.mark.skipif(sys.platform != "linux", reason="only here can the native settings be moved")
def test_the_platforms_settings_are_taken_over_once_and_left(home, tmp_path, monkeypatch):
    QSettings.setPath(QSettings.Format.NativeFormat, QSettings.Scope.UserScope, str(tmp_path))
    monkeypatch.delenv("ACCORDION_HOME")
    monkeypatch.setenv("XDG_DATA_HOME", str(home))
    former = Options(native := QSettings("accordion", "accordion"))
    former.theme, former.clock, former.text_size = CHOSEN
    assert chosen(places.open_settings()) == CHOSEN
    Options(places.open_settings()).theme = "light"
    assert chosen(native) == CHOSEN
    monkeypatch.setenv("XDG_DATA_HOME", str(shutil.copytree(home, tmp_path / "new machine")))
    assert chosen(places.open_settings()) == ("light", True, 150)
