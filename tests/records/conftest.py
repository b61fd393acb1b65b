import pytest
from PySide6.QtCore import QCoreApplication, QSettings, Qt


@pytest.fixture(autouse=True)
def own_file_dialogs(qapp, tmp_path):
    """Qt's own file dialog, with what it remembers kept out of the developer's settings."""
    QCoreApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    QSettings.setPath(QSettings.Format.NativeFormat, QSettings.Scope.UserScope, str(tmp_path))
