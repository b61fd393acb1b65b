"""The colours of the table and of the window around it."""

from typing import NamedTuple

from PySide6.QtGui import QColor, QPalette


class Theme(NamedTuple):
    is_flat: bool
    felt: str
    felt_edge: str
    on_felt: str
    window: str
    base: str
    """Behind lists, fields and pages."""
    button: str
    button_hover: str
    line: str
    """Dividers, which carry no meaning."""
    outline: str
    """The edge of a field, and a timeline's moves."""
    text: str
    muted: str
    accent: str
    on_accent: str
    good: str
    bad: str
    source: str
    """The pile in hand."""
    target: str
    """Where it may go."""
    cursor: str
    """The keyboard's place on the table."""
    on_mark: str
    """Text on a tag in the colour of `source`, `target`, `good` or `bad`."""


DARK = Theme(
    is_flat=False,
    felt="#1f6551",
    felt_edge="#0f3a30",
    on_felt="#c9e6d9",
    window="#0c2421",
    base="#102e2a",
    button="#1a4039",
    button_hover="#235147",
    line="#26483f",
    outline="#6b968a",
    text="#f3f1e7",
    muted="#accabf",
    accent="#f4c95d",
    on_accent="#221a04",
    good="#7de3a0",
    bad="#ffa99c",
    source="#ffcd4f",
    target="#7fe3ff",
    cursor="#ff9d6b",
    on_mark="#08201c",
)
LIGHT = Theme(
    is_flat=False,
    felt="#cfe3d2",
    felt_edge="#a5c4ae",
    on_felt="#1d4034",
    window="#f7f4ea",
    base="#fffdf7",
    button="#e8e4d4",
    button_hover="#dcd7c2",
    line="#d9d4c0",
    outline="#76867c",
    text="#17271f",
    muted="#4a5c53",
    accent="#17614a",
    on_accent="#ffffff",
    good="#116333",
    bad="#a51d23",
    source="#8f4700",
    target="#0b52ad",
    cursor="#8a1a78",
    on_mark="#ffffff",
)
HIGH_CONTRAST = Theme(
    is_flat=True,
    felt="#000000",
    felt_edge="#000000",
    on_felt="#ffffff",
    window="#000000",
    base="#000000",
    button="#000000",
    button_hover="#333333",
    line="#ffffff",
    outline="#ffffff",
    text="#ffffff",
    muted="#ffffff",
    accent="#ffff00",
    on_accent="#000000",
    good="#4dff88",
    bad="#ff9e9e",
    source="#ffd500",
    target="#00e5ff",
    cursor="#ff66ff",
    on_mark="#000000",
)

THEMES = {"dark": DARK, "light": LIGHT, "high-contrast": HIGH_CONTRAST}


def palette_of(theme: Theme) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.button), QColor(theme.window))
    for colour, roles in (
        (theme.text, (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)),
        (theme.base, (role.Base, role.ToolTipBase)),
        (theme.window, (role.AlternateBase,)),
        (theme.muted, (role.PlaceholderText,)),
        (theme.accent, (role.Highlight, role.Accent, role.Link, role.LinkVisited)),
        (theme.on_accent, (role.HighlightedText,)),
        (theme.outline, (role.Mid,)),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(disabled_text(theme)))
    return palette


def disabled_text(theme: Theme) -> str:
    return "#9a9a9a" if theme.is_flat else theme.outline
