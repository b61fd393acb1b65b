"""Where the player's things are stored: the platform's folder, or `$ACCORDION_HOME`."""

import os
from pathlib import Path

from PySide6.QtCore import QSettings, QStandardPaths

_NAME = "accordion"


def data_folder() -> Path:
    location = QStandardPaths.StandardLocation.GenericDataLocation
    return _home() or Path(QStandardPaths.writableLocation(location)) / _NAME


def open_settings() -> QSettings:
    settings = QSettings(str(data_folder() / "settings.ini"), QSettings.Format.IniFormat)
    if not _home() and not settings.allKeys():
        # Release 1.0.0 kept them where the platform does. They stay there, for it to use.
        former = QSettings(_NAME, _NAME)
        former.setFallbacksEnabled(False)
        for key in former.allKeys():
            settings.setValue(key, former.value(key))
        settings.sync()
    return settings


def _home() -> Path | None:
    home = os.environ.get("ACCORDION_HOME")
    return Path(home).expanduser().absolute() if home else None
