"""The keys that move a pile, which depend on the rules."""

from PySide6.QtGui import QKeySequence

from accordion_qt.core.rules import Rules
from accordion_qt.words import translate


def key_name(keys: str) -> str:
    """As this system names them: what Qt calls Ctrl is ⌘ on a Mac."""
    return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)


def control_key() -> str:
    return key_name("Ctrl+1").rstrip("+1")


def distance_keys(rules: Rules) -> list[tuple[str, str]]:
    """Each key, and what it does."""
    return [
        (str(far), translate("Keys", "Move the pile %n place(s) left", None, far))
        if far > 0
        else (
            key_name(f"Ctrl+{-far}"),
            translate("Keys", "Move the pile %n place(s) right", None, -far),
        )
        for far in rules.distances
    ]


def keys_summary(rules: Rules) -> str:
    near, far = min(map(abs, rules.distances)), max(map(abs, rules.distances))
    words = (
        translate(
            "Table",
            "Arrow keys choose a pile. {near} or {far} moves it left, and with {key} right. "
            "M reads the possible moves.",
        )
        if rules.moves_right
        else translate(
            "Table",
            "Arrow keys choose a pile. {near} or {far} moves it. M reads the possible moves.",
        )
    )
    return words.format(near=near, far=far, key=control_key())
