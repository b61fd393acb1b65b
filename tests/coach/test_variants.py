import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from accordion_qt.core.cards import PACK, write_line
from accordion_qt.core.game import Game
from accordion_qt.core.moves import TURN_UP
from accordion_qt.core.rules import Outcome
from accordion_qt.core.variants import VARIANTS
from accordion_qt.method.answers import Grade
from accordion_qt.method.grades import grade_deal
from accordion_qt.solver.answers import Verdict
from accordion_qt.solver.deadline import Deadline
from accordion_qt.solver.search import solve
from accordion_qt.ui.dialogs.new_deal import NewDealDialog
from accordion_qt.words.rules import rules_summary, rules_title
from tests.support.games import play
from tests.support.player import CONTROL, card, line


def open_dialog(player, rules="Classic"):
    player.key(Qt.Key.Key_N, CONTROL)
    dialog = player.window.findChild(NewDealDialog)
    QTest.keyClicks(dialog.rules, rules[:3])
    assert dialog.rules.currentText() == rules
    return dialog


def deal(player, dialog):
    before = player.table
    QTest.keyClick(dialog, Qt.Key.Key_Return)
    player.wait_until(lambda: player.table is not before)
    player.window.activateWindow()
    player.wait_until(player.window.isActiveWindow)
    return player.table.game


@pytest.fixture(autouse=True)
def same_shuffles(monkeypatch):
    monkeypatch.setattr("accordion_qt.play.dealer.random_deal_number", lambda: 617)
    monkeypatch.setattr("accordion_qt.play.dealer.random.getrandbits", lambda bits: 1)


@pytest.mark.parametrize("name", VARIANTS)
def test_each_variant_is_picked_in_the_dialog_and_won_in_the_window(launch, name):
    player, title = launch(), rules_title(VARIANTS[name])
    dialog = open_dialog(player, title)
    assert dialog.rules.accessibleDescription() == rules_summary(VARIANTS[name])
    game = deal(player, dialog)
    assert game.rules.name == name
    assert title in player.window.toolbar.scoreboard.accessibleName()
    solution = solve(game.rules, game.position)
    assert solution.verdict is Verdict.WINNABLE
    play(player.table, solution.moves[:-3])
    player.play(solution.moves[-3:])
    assert player.session.play.is_won


def test_new_deal_can_ask_for_a_grade(launch):
    player = launch()
    dialog = open_dialog(player)
    QTest.keyClicks(dialog.grade, "m")
    assert grade_deal(deal(player, dialog), Deadline()).grade is Grade.MEDIUM
    player.wait_until(lambda: "Medium" in player.figures.values())


def test_the_stock_is_clicked_or_keyed_and_undone(launch):
    player = launch(Game.numbered(617, VARIANTS["gradual"]))
    spot = player.rect("stock")
    player.click("stock")
    player.key(Qt.Key.Key_D)
    player.double_click("stock")
    assert (player.tops, player.rect("stock")) == ("7D AD 5C 3S 5S", spot)
    player.key(Qt.Key.Key_Z, CONTROL)
    assert player.table.model.index(4).data(Qt.ItemDataRole.AccessibleTextRole) == "Stock, 48 cards"


def test_a_forbidden_deal_or_move_names_its_rule(launch):
    player = launch(Game.numbered(617, VARIANTS["idle-year"]))
    player.click("stock")
    player.click("stock")
    assert "Idle Year: no card is turned up while a move exists, and A♦ can move" in player.message
    player.start(line("5H 9C 2D 5D", VARIANTS["third-left"]))
    player.drag("5D", "2D")
    assert "Third Left: 5♦ matches both ways, so it must go three left, to 5♥" in player.message


def test_face_down_cards_are_hidden_from_the_hint_but_not_from_the_coach(launch):
    player = launch(Game.numbered(617, VARIANTS["gradual"]))
    player.key(Qt.Key.Key_C)
    player.wait_for("The solver has looked at the face-down cards")
    assert player.hint() == TURN_UP
    assert "win" not in player.message


def test_no_sweepers_are_offered_while_cards_are_face_down(launch):
    player = launch(Game.numbered(617, VARIANTS["gradual"]))
    player.click("stock")
    assert not player.action("Choose sweepers").isEnabled()
    assert player.offers == []


def test_a_whole_pack_pasted_into_a_short_game_loses_no_card(launch):
    player = launch(Game.numbered(617, VARIANTS["short"]))
    QGuiApplication.clipboard().setText(write_line(PACK))
    player.key(Qt.Key.Key_V, CONTROL)
    assert (player.table.game.cards, player.table.rules.name) == (PACK, "classic")


def test_five_piles_is_a_win_that_may_be_played_on(launch):
    player = launch(line("AH 2H 3H 4H 5H 6H", VARIANTS["five-piles"]))
    player.drag("2H", "AH")
    assert "You won, with 5 piles left" in player.message
    player.play([player.hint()])
    assert "You won, with 4 piles left" in player.message


class TestRevenge:
    def test_its_card_is_shown_and_covering_it_is_played_and_ends_the_deal(self, launch):
        player = launch(Game.numbered(617, VARIANTS["revenge"].with_target(card("3S"))))
        assert player.figures["On top"] == "3♠"
        player.drag("5S", "3S")
        assert "3♠ is covered, and it had to end on top" in player.message
        player.drag("AD", "7D")
        assert "the deal ended when 3♠ was covered" in player.message
        player.press("Back to where I could win")
        player.wait_until(lambda: player.table.game.outcome is Outcome.PLAYING)

    def test_a_numbered_deal_gets_a_card_that_can_win(self, launch):
        player = launch(Game.numbered(617, VARIANTS["revenge"]))
        player.wait_until(lambda: "On top" in player.figures)
        game = player.table.game
        assert game.deal == 617
        assert solve(game.rules, game.position).verdict is Verdict.WINNABLE

    def test_the_player_may_name_the_card_but_not_a_hopeless_one(self, launch):
        player = launch()
        dialog = open_dialog(player, "Revenge")
        dialog.target.setCurrentText("ace of diamonds")
        QTest.keyClicks(dialog.number, "617")
        QTest.keyClick(dialog, Qt.Key.Key_Return)
        assert "first two cards" in dialog.problem.text()
        dialog.number.clear()
        assert deal(player, dialog).rules.target == card("AD")


def test_any_deal_can_be_asked_for(launch):
    player = launch()
    dialog = open_dialog(player, "Idle Year")
    QTest.keyClick(dialog.only_won, Qt.Key.Key_Space)
    game = deal(player, dialog)
    assert solve(game.rules, game.position).verdict is Verdict.LOST
