"""Where the player's things are stored: the platform's folder, or `$ACCORDION_HOME`."""

import os
from pathlib import Path

from PySide6.QtCore import QSettings, QStandardPaths, QStorageInfo

_NAME = "accordion"
_NETWORK_SYSTEMS = (
    *("nfs", "cifs", "smb", "afp", "webdav", "davfs", "sshfs", "gvfsd", "rclone"),
    *("9p", "vboxsf", "vmhgfs", "afs", "ceph", "glusterfs", "lustre"),
)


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


def is_remote(folder: Path) -> bool:
    """Whether a folder, which need not exist yet, is on a network drive."""
    volume = QStorageInfo(str(next(filter(os.path.exists, (folder, *folder.parents)), folder)))
    device = volume.device().toStdString() or folder.drive
    return is_network_volume(volume.fileSystemType().toStdString(), device)


def is_network_volume(system: str, device: str) -> bool:
    """Windows calls a share NTFS, and gives its server in the device; a disk is `\\\\?\\…`."""
    is_share = device.startswith("\\\\") and not device.startswith("\\\\?\\Volume")
    return is_share or system.lower().removeprefix("fuse.").startswith(_NETWORK_SYSTEMS)


def _home() -> Path | None:
    home = os.environ.get("ACCORDION_HOME")
    return Path(home).expanduser().absolute() if home else None
