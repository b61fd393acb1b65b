"""The keys that move a pile, which depend on the rules."""

from accordion_qt.core.rules import Rules
from accordion_qt.words import translate


def distance_keys(rules: Rules) -> list[tuple[str, str]]:
    """Each key, and what it does."""
    return [
        (str(far), translate("Keys", "Move the pile %n place(s) left", None, far))
        if far > 0
        else (
            translate("Keys", "Ctrl+{digit}").format(digit=-far),
            translate("Keys", "Move the pile %n place(s) right", None, -far),
        )
        for far in rules.distances
    ]


def keys_summary(rules: Rules) -> str:
    near, far = min(map(abs, rules.distances)), max(map(abs, rules.distances))
    words = (
        translate(
            "Table",
            "Arrow keys choose a pile. {near} or {far} moves it left, and with Control right. "
            "M reads the possible moves.",
        )
        if rules.moves_right
        else translate(
            "Table",
            "Arrow keys choose a pile. {near} or {far} moves it. M reads the possible moves.",
        )
    )
    return words.format(near=near, far=far)
