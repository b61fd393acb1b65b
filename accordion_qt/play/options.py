"""All that the settings file holds. A stored key keeps its meaning in every release."""

from typing import Generic, Self, TypeVar, overload

from PySide6.QtCore import QByteArray, QObject, QSettings, Signal

T = TypeVar("T", bool, int, str, QByteArray)

UNCHOSEN = "unchosen"


class Option(Generic[T]):
    """`options.clock` is the value, and `Options.clock` the option, to give to a menu."""

    def __init__(self, default: T, key: str = "") -> None:
        self.default: T = default
        self.key = key

    def __set_name__(self, owner: type, name: str) -> None:
        self.key = self.key or f"options/{name}"

    @overload
    def __get__(self, options: None, owner: type) -> Self: ...
    @overload
    def __get__(self, options: "Options", owner: type) -> T: ...
    def __get__(self, options: "Options | None", owner: type) -> Self | T:
        return self if options is None else options.get(self)

    def __set__(self, options: "Options", value: T) -> None:
        options.set(self, value)


class Options(QObject):
    changed = Signal()
    saving_failed = Signal()

    language = Option("system")
    theme = Option("system")
    felt = Option("green")
    deck = Option("emblems")
    back = Option("bellows")
    four_colours = Option(False)
    sound = Option(True)
    volume = Option(70)
    one_tap = Option(False)
    single_line = Option(False)
    piles_in_view = Option(8)
    """The zoom of the single line."""
    reduced_motion = Option(False)
    animation_speed = Option(100)
    """In per cent. Reduced motion overrules it."""
    mark_movable = Option(False)
    warn_of_sweepers = Option(True)
    show_splits = Option(True)
    coach = Option(False)
    judge_moves = Option(False)
    clock = Option(False)
    lessons_offered = Option(False)
    told_of_silence = Option(False)
    no_undo = Option(False)
    grade = Option(UNCHOSEN)
    """Empty for any deal."""
    any_deal = Option(False)
    draft = Option("", "entry/draft")
    folder = Option("", "files/folder")
    paper = Option("", "printing/paper")
    text_size = Option(100, "rulebook/text_size")

    def __init__(self, settings: QSettings) -> None:
        super().__init__()
        self._settings = settings
        self._known: dict[str, object] = {}
        """What this window has read or set, so that another window's choices do not leak in."""

    def get(self, option: Option[T]) -> T:
        """A stored value that makes no sense gives the default."""
        if option.key not in self._known:
            self._known[option.key] = _typed(self._settings.value(option.key), option.default)
        value = self._known[option.key]
        return value if isinstance(value, type(option.default)) else option.default

    def set(self, option: Option[T], value: T) -> None:
        if value != self.get(option):
            self._known[option.key] = value
            self._settings.setValue(option.key, value)
            if not self.save():  # Left to itself Qt writes later, and a kill could come first.
                self.saving_failed.emit()
            self.changed.emit()

    @property
    def is_writable(self) -> bool:
        return self._settings.isWritable()

    def save(self) -> bool:
        # A QSettings keeps its first error for good. A new one on the file shares what is unsaved.
        writer = QSettings(self._settings.fileName(), self._settings.format())
        writer.sync()
        return writer.status() != QSettings.Status.AccessError

    def duration(self, usual_ms: int) -> int:
        """How long an animation takes at the player's speed. 0 is no animation at all."""
        speed = min(max(self.animation_speed, 50), 200)
        return 0 if self.reduced_motion else usual_ms * 100 // speed


def _typed(stored: object, like: object) -> object:
    """A settings file holds switches and numbers as text."""
    text = str(stored).lower()
    match like:
        case bool():
            return {"true": True, "false": False}.get(text)
        case int():
            return int(text) if text.isdecimal() and len(text) < 7 else None
    return stored
