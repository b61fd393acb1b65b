"""How soon the bundled app is on screen, beside the same app in the virtual environment.

python3 packaging/dev.py bundle && .venv/bin/python -m tests.benchmarks.bundle_start
"""

import mmap
import statistics
import sys
import tempfile
import time
from pathlib import Path

from tests.support.desktop import PATIENCE, running, wait_for, x_desktop

RUNS = 15
WIDTH, HEIGHT = 1366, 768
PROGRAMS = {
    "environment": Path(sys.executable).with_name("accordion"),
    "bundle": Path(__file__).resolve().parents[2] / "dist/accordion/accordion",
}


def is_lit(screen):
    """Whether the middle of the screen has been painted. The pixels end Xvfb's file."""
    middle = len(screen) - (HEIGHT // 2 * WIDTH + WIDTH // 2) * 4
    return any(screen[middle : middle + 3])


def seconds_to_paint(program, variables, screen):
    wait_for(lambda: not is_lit(screen), "the last window to go")
    start = time.perf_counter()
    with running([program], env=variables):
        while not is_lit(screen):
            assert time.perf_counter() < start + PATIENCE, f"{program} painted nothing"
            time.sleep(0.001)
        return time.perf_counter() - start


def main():
    times = {name: [] for name in PROGRAMS}
    with (
        tempfile.TemporaryDirectory() as folder,
        x_desktop(f"{WIDTH}x{HEIGHT}", managed=False, options=("-fbdir", folder)) as desktop,
        Path(folder, "Xvfb_screen0").open("rb") as file,
        mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as screen,
    ):
        for _ in range(1 + RUNS):
            for name, program in PROGRAMS.items():
                variables = desktop.environment(ACCORDION_HOME=f"{folder}/{name}")
                variables.pop("PYTHONDONTWRITEBYTECODE", None)
                times[name].append(seconds_to_paint(program, variables, screen))
    # The first run of each only warms the caches.
    medians = {name: statistics.median(each[1:]) for name, each in times.items()}
    for name, median in medians.items():
        print(f"{name}: {median * 1000:.0f} ms to first paint (median of {RUNS})")
    print(f"ratio: {medians['bundle'] / medians['environment']:.2f} (at most 1.2)")


if __name__ == "__main__":
    main()
