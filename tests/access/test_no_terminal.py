"""Whoever starts the app from the desktop has no terminal, and must see each failure on screen."""

import re
import sys

from project import ROOT
from tests.support.desktop import ACCORDION, PATIENCE, running
from tests.support.screen_reader import needs_screen_reader

pytestmark = needs_screen_reader

FAULTY_START = """
import sys
from accordion_qt import app
from accordion_qt.cli.main import main
app.open_window = lambda *_: 1 / 0
sys.exit(main([]))
"""


def test_a_double_click_on_a_damaged_game(desktop, reader, tmp_path):
    file = tmp_path / "torn.accordion"
    file.write_text('{"format": 1, "cards": "7D A')
    entry = (ROOT / "packaging/linux/accordion.desktop").read_text()
    options = re.search(r"^Exec=accordion (.*)%f$", entry, re.MULTILINE)[1].split()
    variables = desktop.environment(AT_SPI_BUS_ADDRESS=reader.bus)
    with running([*ACCORDION, *options, file], env=variables):
        assert reader.find("torn.accordion cannot be opened", "label")


def test_an_error_before_the_window_opens(desktop, reader, home):
    variables = desktop.environment(AT_SPI_BUS_ADDRESS=reader.bus)
    with running([sys.executable, "-c", FAULTY_START], env=variables) as app:
        reader.wait_for_window("Unexpected error")
        reader.find("could not start")
        desktop.xdotool("key", "Escape")
        assert app.wait(PATIENCE) == 1
    assert "ZeroDivisionError" in (home / "errors.log").read_text()
