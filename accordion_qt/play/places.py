"""Where the player's things are stored: the platform's folders, or `$ACCORDION_HOME`."""

import os
from pathlib import Path

from PySide6.QtCore import QSettings, QStandardPaths

_NAME = "accordion"


def data_folder() -> Path:
    location = QStandardPaths.StandardLocation.GenericDataLocation
    return _home() or Path(QStandardPaths.writableLocation(location)) / _NAME


def open_settings() -> QSettings:
    if home := _home():
        return QSettings(str(home / "settings.ini"), QSettings.Format.IniFormat)
    return QSettings(_NAME, _NAME)


def _home() -> Path | None:
    home = os.environ.get("ACCORDION_HOME")
    return Path(home).expanduser().absolute() if home else None
