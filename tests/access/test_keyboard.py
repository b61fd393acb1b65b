"""Every dialog by keyboard alone, with a focus that shows and a name that can be spoken."""

import re
from collections import Counter

import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QHeaderView,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QRadioButton,
    QSlider,
    QTextEdit,
)

from tests.support import tour
from tests.support.accessible import spoken_name
from tests.support.drawn_text import label_of, visible_widgets

CONTROLS = (
    QAbstractButton
    | QAbstractItemView
    | QAbstractSpinBox
    | QComboBox
    | QLineEdit
    | QPlainTextEdit
    | QSlider
    | QTextEdit
)
# More than a blinking caret, which is too little to find.
LEAST_PIXELS = 40


def controls(window):
    """Not the parts of other controls, nor a radio button that the arrow keys lead to."""
    return {
        each
        for each in visible_widgets(window)
        if isinstance(each, CONTROLS)
        and each.isEnabled()
        and not isinstance(each.parent(), CONTROLS)
        and not isinstance(each, QHeaderView)
        and not (isinstance(each, QRadioButton) and not each.isChecked())
    }


def picture(widget):
    window = widget.window()
    place = QRect(widget.mapTo(window, widget.rect().topLeft()), widget.size())
    image = window.grab(place).toImage()  # It must outlive the view of its bits.
    return memoryview(bytes(image.constBits())).cast("I")


def tab_round(window):
    """Each control that Tab stops at, and how many pixels change when the focus leaves it."""
    stops = {}
    QTest.keyClick(window.windowHandle(), Qt.Key.Key_Tab)
    while (widget := QApplication.focusWidget()) not in stops:
        focused = picture(widget)
        for _ in range(100):  # A page stops at each of its links.
            QTest.keyClick(window.windowHandle(), Qt.Key.Key_Tab)
            if not widget.hasFocus():
                break
        stops[widget] = sum(a != b for a, b in zip(focused, picture(widget), strict=True))
    return stops


def keyboard_faults(window):
    stops = tab_round(window)
    yield from (f"Tab never reaches {label_of(each)}" for each in controls(window) - set(stops))
    for widget, pixels in stops.items():
        if pixels < LEAST_PIXELS and len(stops) > 1:
            yield f"{label_of(widget)} does not show the focus"
        if not spoken_name(widget):
            yield f"{label_of(widget)} has no name"


def test_every_dialog(launch):
    player = launch(tour.first_game())
    faults = []
    for place, dialog in tour.dialogs(player):
        faults += [f"{place}: {fault}" for fault in keyboard_faults(dialog)]
        if not dialog.windowTitle():
            faults.append(f"{place} has no title")
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
        QTest.keyClick(dialog.windowHandle(), Qt.Key.Key_Escape)
        if dialog.isVisible():
            faults.append(f"{place}: Esc does not close it")
        dialog.show()  # The tour goes on to its other pages.
    assert not faults, "\n".join(faults)


@pytest.mark.parametrize("theme", ["dark", "high-contrast"])
def test_the_main_window_when_it_has_offers_to_make(launch, theme):
    player = launch(tour.first_game())
    player.options.reduced_motion, player.options.theme = True, theme
    tour.play_to_a_stall(player)
    assert len(player.offers) > 1
    assert list(keyboard_faults(tour.settled(player.window))) == []


def test_no_letter_picks_two_entries_of_a_menu(launch):
    bar = launch(tour.first_game()).window.menuBar()
    for menu in (bar, *bar.findChildren(QMenu)):
        texts = "\n".join(action.text().lower() for action in menu.actions())
        letters = Counter(re.findall(r"&(\w)", texts))
        assert [letter for letter, count in letters.items() if count > 1] == [], texts
