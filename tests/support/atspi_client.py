"""A screen reader's ears and eyes. The system's Python runs this, since pyatspi is not on PyPI.

For each line on standard input it prints the app's tree, and all that it has heard, as JSON.
"""

import json
import sys

import pyatspi
from gi.repository import GLib

heard = []


def hear(event):
    if event.type.startswith("object:announcement"):
        heard.append(["announcement", event.any_data])
    elif event.detail1:
        heard.append(["focus", event.source.name])


def describe(node):
    node.clear_cache()
    states = [pyatspi.stateToString(state) for state in node.getState().getStates()]
    showing = "showing" in states
    return {
        "role": node.getRoleName(),
        "name": node.name,
        "description": node.description,
        "states": states,
        "box": list(node.queryComponent().getExtents(pyatspi.DESKTOP_COORDS)) if showing else None,
        "children": [describe(child) for child in node if child] if showing else [],
    }


def answer(*_):
    if not sys.stdin.readline():
        pyatspi.Registry.stop()
        return False
    try:
        windows = [describe(window) for app in pyatspi.Registry.getDesktop(0) for window in app]
    except (GLib.Error, AttributeError, TypeError, LookupError, NotImplementedError):
        windows = []  # Something went away while it was being read. The test asks again.
    print(json.dumps({"windows": windows, "heard": heard}), flush=True)
    return True


pyatspi.Registry.registerEventListener(hear, "object:announcement", "object:state-changed:focused")
GLib.io_add_watch(sys.stdin, GLib.PRIORITY_DEFAULT, GLib.IO_IN | GLib.IO_HUP, answer)
pyatspi.Registry.start()
