"""The window on X11 and on Wayland, and at fractional scales."""

import re

import pytest

from accordion_qt import APP_ID
from project import ROOT
from tests.support.desktop import ACCORDION, bare_environment, needs, running, wait_for, weston
from tests.support.screen_reader import needs_screen_reader

pytestmark = needs_screen_reader
DEAL = [*ACCORDION, "--deal", "617"]


def drag_the_ace_onto_the_seven(desktop, reader, scale, corner=(0, 0)):
    centres = reader.centre("Pile 2,"), reader.centre("Pile 1,")
    ace, seven = ((corner[0] + round(x * scale), corner[1] + round(y * scale)) for x, y in centres)
    with reader.hearing("ace of diamonds onto 7 of diamonds"):
        desktop.drag(ace, seven)


@pytest.mark.parametrize("scale", [1.25, 1.5])
def test_x11(desktop, reader, scale):
    variables = desktop.environment(AT_SPI_BUS_ADDRESS=reader.bus, QT_SCALE_FACTOR=str(scale))
    with running(DEAL, env=variables):
        window = desktop.window("Deal 617")
        reader.wait_for_window("Deal 617")
        properties = desktop.run("xprop", "-id", window)
        assert f'_KDE_NET_WM_DESKTOP_FILE(UTF8_STRING) = "{APP_ID}"' in properties
        assert '"accordion", "Accordion"' in properties
        assert (
            "StartupWMClass=Accordion" in (ROOT / "packaging/linux/accordion.desktop").read_text()
        )
        assert "Icon (" in properties

        left, top, width, height = reader.find("The line of piles")["box"]
        boxes = [pile["box"] for pile in reader.showing("list item")]
        assert len(boxes) == 52
        assert all(left <= x and x + w <= left + width <= 1367 / scale for x, _, w, _ in boxes)
        assert all(top <= y and y + h <= top + height <= 769 / scale for _, y, _, h in boxes)
        drag_the_ace_onto_the_seven(desktop, reader, scale)


@needs("weston")
@pytest.mark.parametrize("scale", [1, 1.25])
def test_wayland(desktop, reader, tmp_path, scale):
    protocol = tmp_path / "protocol.log"
    with (
        weston(desktop) as sockets,
        protocol.open("w") as log,
        running(
            DEAL,
            stderr=log,
            env=bare_environment(
                **sockets,
                WAYLAND_DEBUG="client",
                AT_SPI_BUS_ADDRESS=reader.bus,
                QT_SCALE_FACTOR=str(scale),
            ),
        ),
    ):
        wait_for(lambda: ".enter(" in protocol.read_text(), "the window")
        assert f'set_app_id("{APP_ID}")' in protocol.read_text()
        place = desktop.run("xwininfo", "-id", desktop.window("Weston"))
        corner = [int(number) for number in re.findall(r"Absolute .*: +(\d+)", place)]
        reader.wait_for_window("Deal 617")
        # Weston learns where the pointer is only as it comes in.
        desktop.xdotool("mousemove", 0, 0)
        drag_the_ace_onto_the_seven(desktop, reader, scale, corner)
        with reader.hearing("Undone"):
            desktop.xdotool("key", "ctrl+z")
