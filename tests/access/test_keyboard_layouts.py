"""Real layouts on a real X server. Keys are pressed by their place, as fingers press them."""

from tests.support.desktop import ACCORDION, needs, running, wait_for

pytestmark = needs("Xvfb", "openbox", "xdotool", "setxkbmap")

ONE, THREE, CONTROL, SHIFT, D = 10, 12, 37, 50, 40
Z = {"fr": 25, "cz": 29, "ru": 52, "in": 52}


def test_piles_move_and_shortcuts_work(desktop):
    def press(*keys, piles):
        desktop.xdotool("key", *keys)
        title = f" {piles} pile"
        wait_for(lambda: title in desktop.xdotool("getwindowname", window), f"{title} in {layout}")

    command = [*ACCORDION, "--rules", "gradual", "--deal", "617"]
    with running(command, env=desktop.environment(LANGUAGE="en")):
        window = desktop.window("Deal 617")
        for layout, z in Z.items():
            desktop.run("setxkbmap", layout)
            undo = f"{CONTROL}+{z}"
            press(D, piles=2)
            press(ONE, piles=1)
            press(undo, piles=2)
            press(f"{SHIFT}+{ONE}", piles=1)
            press(undo, *[D] * 4, piles=6)
            press(THREE, piles=5)
            press(*[undo] * 6, piles=1)
