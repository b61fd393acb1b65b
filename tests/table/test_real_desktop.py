"""The real program, on a real X server, played with a real pointer."""

import subprocess

from tests.support.desktop import ACCORDION, needs, running, wait_for, x_desktop


@needs("Xvfb", "xdotool", "openbox")
def test_a_deal_is_won_by_dragging_under_x(launch, deal, win, tmp_path):
    # A window of the same size in this process says where each pile lies.
    twin = launch(deal)
    with x_desktop("1600x1000") as desktop:
        environment = desktop.environment(ACCORDION_HOME=str(tmp_path / "real"))
        with running([*ACCORDION, "--deal", "617"], env=environment, stderr=subprocess.PIPE) as app:
            window = desktop.window("Deal 617 .* 52 piles")
            for move in win:
                start, end = (twin.point(card) for card in move)
                twin.table.play(move)
                steps = []
                for spot, button in ((start, "mousedown"), (end, "mouseup")):
                    steps += ["mousemove", "--window", window, spot.x(), spot.y(), button, 1]
                desktop.xdotool(*steps)
                left = f" {twin.table.position.piles_left} pile"
                wait_for(lambda left=left: left in desktop.xdotool("getwindowname", window), left)
            desktop.xdotool("key", "ctrl+z")
            desktop.window(" 2 piles")
            desktop.xdotool("key", "ctrl+q")
            assert app.wait(30) == 0
            assert b"Traceback" not in app.stderr.read()
