import pytest


@pytest.fixture(autouse=True)
def no_real_printers(tmp_path, monkeypatch):
    """Qt looks for printers when one is made. It must find none of this machine's."""
    monkeypatch.setenv("CUPS_SERVER", str(tmp_path / "no-cups.sock"))
    monkeypatch.setenv("DBUS_SYSTEM_BUS_ADDRESS", f"unix:path={tmp_path / 'no-bus.sock'}")
