"""The real program on a real X server, played by keys and followed only over AT-SPI."""

import json
import subprocess
from contextlib import contextmanager

from accordion_qt.core.cards import write_line
from accordion_qt.core.deals import deal_line
from tests.support.desktop import ACCORDION, running, wait_for
from tests.support.screen_reader import needs_screen_reader

pytestmark = needs_screen_reader

CONTROLS = ("push button", "check box", "combo box", "text", "list", "table", "tree", "slider")


@contextmanager
def playing(desktop, reader):
    variables = desktop.environment(AT_SPI_BUS_ADDRESS=reader.bus)
    with running([*ACCORDION, "--deal", "617"], env=variables):
        reader.wait_for_window("Deal 617")
        yield


def move(desktop, place, distance):
    desktop.xdotool("key", "--delay", 1, "Home", *["Right"] * place, distance)


def test_a_whole_deal(desktop, reader):
    solved = subprocess.check_output([*ACCORDION, "solve", "--json", "--deal", "617"])
    tops = write_line(deal_line(617)).split()
    with playing(desktop, reader):
        piles = [pile["name"] for pile in reader.showing("list item")]
        assert len(piles) == 52 and piles[0] == "Pile 1, 7 of diamonds, 1 card"
        with reader.hearing("Pile 2, ace of diamonds, 1 card", "focus"):
            desktop.xdotool("key", "Right")
        with reader.hearing("Partners: 15."):
            desktop.xdotool("key", "Right", "Left")
        with reader.hearing("19 moves, from the right."):
            desktop.xdotool("key", "m")
        with reader.hearing("share neither suit nor rank"):
            move(desktop, 2, 1)
        for merge in json.loads(solved)["moves"]:
            source, target = map(tops.index, merge.split(">"))
            tops[target] = tops.pop(source)
            with reader.hearing(f". {len(tops)} pile"):
                move(desktop, source, source - target)
        assert "You won" in reader.heard("announcement")[-1]
        reader.find("52 cards", "list item")
    assert not set("♣♦♥♠") & set("".join(reader.heard("announcement")))


def test_a_lesson(desktop, reader):
    with playing(desktop, reader):
        with reader.hearing("Match the neighbour", "focus"):
            desktop.xdotool("key", "ctrl+l")
        for prompt, places in (("The same suit", [1]), ("The same rank", [2, 1])):
            with reader.hearing(prompt):
                desktop.xdotool("key", "Return")
            for place in places:
                with reader.hearing(" onto "):
                    move(desktop, place, 1)
        assert "either is enough" in reader.heard("announcement")[-1]


def test_the_rulebook_can_be_read(desktop, reader):
    with playing(desktop, reader):
        desktop.xdotool("key", "F1")
        wait_for(lambda: any("52 cards" in node["text"] for node in reader.showing()), "its text")
        assert "Accordion rulebook" in [node["name"] for node in reader.showing("frame")]


def test_each_dialog_speaks_on_opening_and_names_its_controls(desktop, reader):
    with playing(desktop, reader):
        for keys in ("ctrl+n", "ctrl+e", "ctrl+shift+h", "ctrl+i", "F1", "ctrl+k", "ctrl+p"):
            before = len(reader.heard("focus"))
            desktop.xdotool("key", keys)
            assert all(wait_for(lambda n=before: reader.heard("focus")[n:], f"{keys} to open"))
            nodes = wait_for(reader.showing, "the tree")
            controls = [n for n in nodes if n["role"] in CONTROLS and "focusable" in n["states"]]
            assert [node["role"] for node in controls if not node["name"]] == [], keys
            with reader.hearing("The line of piles", "focus"):
                desktop.xdotool("key", "Escape")
