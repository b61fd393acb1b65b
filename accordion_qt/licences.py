"""All that the packaged app carries, and the terms it comes under. Packaging reads this too."""

from typing import NamedTuple

from accordion_qt.paths import resource


class Component(NamedTuple):
    name: str
    licence: str
    """As an SPDX expression, where one will do."""
    files: tuple[str, ...]

    def terms(self) -> str:
        texts = (resource("licences", f"{name}.txt").read_text("utf-8") for name in self.files)
        return "\n\n".join(texts)


COMPONENTS = (
    Component("Accordion", "MIT", ("Accordion",)),
    Component("Qt, PySide6", "LGPL-3.0-only", ("Qt", "LGPL-3.0", "GPL-3.0")),
    Component("Source Serif Pro", "OFL-1.1", ("Source-Serif-Pro",)),
    Component("Parts of Qt", "MIT, BSD and others", ("Qt-parts", "Apache-2.0")),
    Component("miniaudio", "MIT", ("miniaudio",)),
    Component("cffi", "MIT-0", ("cffi",)),
    Component("resvg", "MIT, BSD and others", ("resvg", "Apache-2.0")),
    Component("tqdm", "MPL-2.0 AND MIT", ("tqdm", "MPL-2.0")),
    Component("colorama", "BSD-3-Clause", ("colorama",)),
    Component("libffi", "MIT", ("libffi",)),
    Component("Python", "PSF-2.0", ("Python",)),
    Component("ICU", "Unicode-DFS-2016", ("ICU",)),
    Component("xcb-util", "MIT", ("xcb-util",)),
    Component("PyInstaller", "Apache-2.0", ("PyInstaller", "Apache-2.0")),
)
