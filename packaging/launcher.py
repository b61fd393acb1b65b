"""Where the bundled app starts, and so does each of its worker processes."""

import multiprocessing
import sys

if __name__ == "__main__":
    multiprocessing.freeze_support()

    from accordion_qt.cli.main import main

    sys.exit(main())
