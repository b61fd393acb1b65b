"""Where the bundled app starts, and so does each of its worker processes.

It stands in for those of PyInstaller's start-up hooks that `contents.py` leaves out.
"""

import os
import re
import sys

_TRACKER = r"from multiprocessing\.resource_tracker import main;\s*main\((\d+)\)"


def start() -> int:
    # `solve --jobs` runs this program again as if it were Python, in these two ways.
    if sys.argv[1:2] == ["--multiprocessing-fork"]:
        from multiprocessing.spawn import freeze_support

        freeze_support()
    if sys.argv[-2:-1] == ["-c"] and (tracker := re.fullmatch(_TRACKER, sys.argv[-1])):
        from multiprocessing import resource_tracker

        resource_tracker.main(int(tracker[1]))
        return 0
    if sys.platform == "linux":
        # A desktop may name the plugins of its own Qt, which do not fit this one.
        os.environ.pop("QT_PLUGIN_PATH", None)

    from accordion_qt.cli.main import main

    return main()


if __name__ == "__main__":
    sys.exit(start())
