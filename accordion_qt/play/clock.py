"""Time played."""

from time import monotonic


class Clock:
    def __init__(self, seconds: float = 0) -> None:
        self._banked = seconds
        self._since: float | None = None

    @property
    def seconds(self) -> float:
        return self._banked + (0 if self._since is None else monotonic() - self._since)

    def set_running(self, running: bool) -> None:
        self._banked = self.seconds
        self._since = monotonic() if running else None
