import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAction
from PySide6.QtTest import QTest

from accordion_qt.core.variants import VARIANTS
from accordion_qt.ui.dialogs.keys import KeysDialog
from tests.support.player import CONTROL, PLAIN, card, line

Key = Qt.Key


def walk_to(player, top):
    steps = player.table.position.tops.index(card(top)) - player.board.currentIndex().row()
    for _ in range(abs(steps)):
        player.key(Key.Key_Right if steps > 0 else Key.Key_Left)


def mark_sweepers(player, top):
    player.table.tree.sweepers = card(top).rank
    player.session.amend()


def test_a_deal_is_won_by_keys(launch, deal, win):
    player = launch(deal)
    for move in win[:30]:
        player.table.play(move)
    for number, (source, target) in enumerate(win[30:]):
        tops = player.table.position.tops
        walk_to(player, source)
        if number % 2:
            player.key(Key.Key_1 if tops.index(source) - tops.index(target) == 1 else Key.Key_3)
        else:
            player.key(Key.Key_Space)
            walk_to(player, target)
            player.key(Key.Key_Return)
    assert "You won" in player.message
    player.key(Key.Key_Return)
    assert player.figures["Piles"] == "52"
    assert player.table.game.cards != deal.cards


def test_arrows_move_a_visible_cursor(launch, deal):
    player = launch(deal)
    assert not any(marks.has_cursor for marks in player.board.highlights.values())
    for key, top in (
        (Key.Key_Down, "8H"),
        (Key.Key_Left, "6D"),
        (Key.Key_Up, "6D"),
        (Key.Key_End, "4H"),
        (Key.Key_Right, "4H"),
        (Key.Key_Home, "7D"),
        (Key.Key_K, "7D"),
    ):
        player.key(key)
        assert player.highlight(top).has_cursor, key


@pytest.mark.parametrize(("rules", "key"), [("classic", Key.Key_2), ("skidoo", Key.Key_1)])
def test_a_digit_that_the_rules_do_not_allow_is_refused_aloud(launch, rules, key):
    player = launch(line("5H 5D 5C 5S", VARIANTS[rules]))
    player.key(Key.Key_End)
    player.key(key)
    assert player.tops == "5H 5D 5C 5S"
    assert "That move is not allowed" in player.message


def test_a_digit_moves_the_card_that_was_just_turned_up(launch):
    player = launch(line("5H 5D KS", VARIANTS["gradual"]))
    player.key(Key.Key_D)
    player.key(Key.Key_1)
    assert player.tops == "5D"


def test_the_cursors_pile_is_the_selected_one_and_says_what_it_is(launch):
    player = launch(line("5H 5S KS", VARIANTS["revenge"].with_target(card("KS"))))
    mark_sweepers(player, "KS")
    player.key(Key.Key_End)
    table = QAccessible.queryAccessibleInterface(player.board)
    piles = [table.child(row) for row in range(3)]
    assert [bool(pile.state().selected) for pile in piles] == [False, False, True]
    assert piles[2].text(QAccessible.Text.Name).endswith("1 card, sweeper, must end on top")


def test_a_key_that_leaves_the_line_says_so(launch):
    player = launch(line("5H 5D"))
    player.key(Key.Key_Right)
    player.key(Key.Key_3)
    assert "No pile lies 3 places left of 5♦" in player.message


def test_escape_puts_the_pile_down_then_clears_the_hint(launch):
    player = launch(line("5H 5D"))
    player.key(Key.Key_H)
    player.wait_for("Hint")
    player.key(Key.Key_Space)
    assert player.board.hand.held == card("5D")
    player.key(Key.Key_Escape)
    assert (player.board.hand.held, len(player.board.arrows)) == (None, 1)
    player.key(Key.Key_Escape)
    assert player.board.arrows == []


def test_an_offer_is_reached_by_keyboard_and_gives_the_focus_back(launch):
    player = launch(line("5H 5D KS", VARIANTS["relaxed"]))
    player.drag("5D", "5H")
    player.key(Key.Key_F6)
    assert player.window.focusWidget().text() == player.offers[0] == "Go back to the start"
    player.key(Key.Key_Tab)
    assert player.window.focusWidget().text() == player.offers[1]
    player.key(Key.Key_Backtab)
    player.key(Key.Key_Return)
    assert player.tops == "5H 5D KS"
    assert player.board.hasFocus()


def test_every_key_is_bound_once_and_listed_in_help(launch):
    player = launch()
    actions = player.window.menus.findChildren(QAction)
    keys = [key.toString() for action in actions for key in action.shortcuts()]
    assert len(keys) == len(set(keys))
    player.key(Key.Key_K, CONTROL)
    dialog = player.window.findChild(KeysDialog)
    rows = [row.partition(" – ")[0] for row in dialog.page.toPlainText().splitlines()]
    for action in actions:
        if not action.shortcut().isEmpty():
            assert action.shortcut().toString(action.shortcut().SequenceFormat.NativeText) in rows
    QTest.keyClick(dialog, Key.Key_Escape)


def test_each_pile_has_an_accessible_name(launch):
    player = launch(line("5H 5D KD"))
    player.drag("5D", "5H")
    table = QAccessible.queryAccessibleInterface(player.board)
    names = [table.child(row).text(QAccessible.Text.Name) for row in range(table.childCount())]
    assert names == ["Pile 1, 5 of diamonds, 2 cards", "Pile 2, king of diamonds, 1 card"]


def test_moves_endings_and_the_legal_moves_are_announced(launch, monkeypatch):
    player, heard = launch(line("5H 5D 5S KC")), []
    player.options.show_splits = False
    monkeypatch.setattr("accordion_qt.ui.chrome.narrator.announce", lambda _, s: heard.append(s))

    def last_heard():
        player.qtbot.wait(5)
        return heard[-1]

    player.key(Key.Key_Right)
    for _ in range(2):
        player.key(Key.Key_Space)
        assert last_heard() == "Picked up 5♦. 5♦ can go onto 5♥."
        player.key(Key.Key_Escape)
        assert last_heard() == "Put down."
    player.key(Key.Key_M)
    assert last_heard() == (
        "2 moves, from the right. 5♠ onto 5♦, 1 place to the left. 5♦ onto 5♥, 1 place to the left."
    )
    player.drag("5D", "5H")
    assert last_heard().startswith("5♦ onto 5♥. 3 piles.")
    player.drag("5S", "5D")
    assert last_heard().startswith("5♠ onto 5♦. 2 piles. No move is left")
    player.key(Key.Key_Z, CONTROL)
    assert last_heard().startswith("Undone: 5♠ onto 5♦. 3 piles.")
    assert last_heard().endswith("You tried 5♠ onto 5♦ here, and reached 2 piles.")
    player.key(Key.Key_Home)
    player.key(Key.Key_B)
    assert last_heard() == "From the top: 5♦, 5♥"


def test_the_standing_advice_is_not_read_out_at_every_move(launch, monkeypatch, deal, win):
    player, heard = launch(deal), []
    monkeypatch.setattr("accordion_qt.ui.chrome.narrator.announce", lambda _, s: heard.append(s))
    for move in win[:5]:
        player.table.play(move)
        player.qtbot.wait(5)
    player.wait_until(lambda: "47 piles" in heard[-1])
    assert heard[-1].endswith(". 47 piles.")


def test_the_method_can_be_followed_by_ear(launch, monkeypatch):
    player, heard = launch(line("7H 4D 9C 9H 4C KS")), []
    player.options.show_splits = False
    monkeypatch.setattr("accordion_qt.ui.chrome.narrator.announce", lambda _, s: heard.append(s))
    mark_sweepers(player, "9C")

    def after(key, modifier=PLAIN):
        player.key(key, modifier)
        player.qtbot.wait(5)
        return str(player.table.model.top(player.board.currentIndex().row()))

    assert [after(Key.Key_P) for _ in range(3)] == ["4C", "9H", "4C"]
    assert after(Key.Key_P, Qt.KeyboardModifier.ShiftModifier) == "9H"
    assert [after(Key.Key_W) for _ in range(2)] == ["9C", "9H"]
    after(Key.Key_M)
    assert "9♥ onto 9♣, 1 place to the left, covers a sweeper." in heard[-1]
    after(Key.Key_E)
    after(Key.Key_A)
    assert heard[-1] == heard[-2]
    assert heard[-1].endswith("7♥, 4♦, 9♣, 9♥, 4♣, K♠")
