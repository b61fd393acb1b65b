"""What the bundle keeps and drops, on the platforms where no bundle is built here too."""

import ast

import pytest

import contents
from project import ROOT

KEPT = {
    "linux": [
        "PySide6/Qt/plugins/platforms/libqxcb.so",
        "PySide6/Qt/plugins/platforms/libqwayland.so",
        "PySide6/Qt/plugins/printsupport/libcupsprintersupport.so",
        "PySide6/Qt/lib/libQt6DBus.so.6",
        "PySide6/Qt/lib/libQt6Svg.so.6",
        "libxcb-cursor.so.0",
        "libpython3.11.so.1.0",
    ],
    "win32": [
        r"PySide6\plugins\platforms\qwindows.dll",
        r"PySide6\plugins\platforms\qoffscreen.dll",
        r"PySide6\plugins\styles\qmodernwindowsstyle.dll",
        r"PySide6\Qt6PrintSupport.dll",
        r"PySide6\QtWidgets.pyd",
        "sqlite3.dll",
    ],
    "darwin": [
        "PySide6/Qt/plugins/platforms/libqcocoa.dylib",
        "PySide6/Qt/lib/QtDBus.framework/Versions/A/QtDBus",
        "QtGui",
    ],
}
DROPPED = {
    "linux": ["PySide6/Qt/lib/libQt6Quick.so.6", "libfontconfig.so.1", "libstdc++.so.6"],
    "win32": [r"PySide6\opengl32sw.dll", r"PySide6\plugins\imageformats\qtiff.dll"],
    "darwin": ["PySide6/Qt/lib/QtNetwork.framework/Versions/A/QtNetwork", "QtNetwork"],
}


@pytest.mark.parametrize("system", KEPT)
def test_pruning(system):
    places = KEPT[system] + DROPPED[system]
    kept = [p for p in places if contents.is_wanted(p, f"/usr/lib/{p}", "BINARY", system)]
    assert kept == KEPT[system]


def test_the_app_imports_nothing_that_is_pruned():
    imported = set()
    for file in (ROOT / "accordion_qt").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                imported.update(alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                imported.update(f"{node.module}.{alias.name}" for alias in node.names)
    pruned = tuple(f"{name}." for name in contents.UNUSED_MODULES)
    assert {name for name in imported if f"{name}.".startswith(pruned)} == set()
