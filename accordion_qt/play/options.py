"""The player's options. A stored key keeps its meaning in every release."""

from typing import Generic, TypeVar

from PySide6.QtCore import QObject, QSettings, Signal

T = TypeVar("T", bool, str)


class _Option(Generic[T]):
    """Kept under its own name. A stored value that makes no sense gives the default."""

    def __init__(self, default: T) -> None:
        self._default: T = default

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, options: "Options", owner: type) -> T:
        if self._name not in options.known:
            stored = options.settings.value(f"options/{self._name}")
            if isinstance(self._default, bool):
                stored = {"true": True, "false": False}.get(str(stored).lower())
            options.known[self._name] = stored
        value = options.known[self._name]
        return value if isinstance(value, type(self._default)) else self._default

    def __set__(self, options: "Options", value: T) -> None:
        if value != self.__get__(options, Options):
            options.known[self._name] = value
            options.settings.setValue(f"options/{self._name}", value)
            options.changed.emit()


class Options(QObject):
    changed = Signal()

    theme = _Option("system")
    four_colours = _Option(False)
    single_line = _Option(False)
    reduced_motion = _Option(False)
    mark_new_matches = _Option(True)
    mark_movable = _Option(False)
    warn_of_sweepers = _Option(True)
    coach = _Option(False)
    judge_moves = _Option(False)
    clock = _Option(False)
    lessons_offered = _Option(False)
    grade = _Option("")
    any_deal = _Option(False)

    def __init__(self, settings: QSettings, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.settings = settings
        self.known: dict[str, object] = {}
        """What this window has read or set, so that another window's choices do not leak in."""
