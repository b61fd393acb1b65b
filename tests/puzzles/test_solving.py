"""Puzzles as a player meets them, in the real window."""

import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from accordion_qt.cli.main import main
from accordion_qt.core.cards import write_line
from accordion_qt.core.game import Game
from accordion_qt.core.moves import plain_moves
from accordion_qt.core.variants import CLASSIC
from accordion_qt.course.daily import Standing
from accordion_qt.puzzles import collection
from accordion_qt.puzzles.collection import RATED, numbered, of_the_day
from accordion_qt.puzzles.results import Results
from accordion_qt.solver.search import solve
from accordion_qt.storage.facts import Fact, Kind, PuzzleState
from accordion_qt.ui.puzzle_page import ChapterTile
from tests.support.days import move, set_clock
from tests.support.player import CONTROL, LEFT, line

ENTER = Qt.Key.Key_Return


@pytest.fixture
def player(launch):
    player = launch()
    player.options.reduced_motion = True
    return player


def again(player, launch):
    player.window.close()
    return launch()


def win(player):
    player.play(solve(player.table.rules, player.table.position).moves)


def wander(player, count):
    """Try so many moves that lose, and come back to the opening."""
    table, rules = player.table, player.table.rules
    nodes = [table.tree.root]
    for node in nodes:
        for each in rules.legal_moves(node.position):
            if (
                table.tree.moves_made < count
                and not solve(rules, rules.play(node.position, each)).moves
            ):
                table.visit(node)
                table.play(each)
                nodes.append(table.tree.node)
    assert table.tree.moves_made == count
    table.seek(0)


def card(player):
    """The result card, as one text."""
    title, _, figures, honours = player.stage.view.triumph
    return "; ".join([title, *(f"{each.value} {each.label}" for each in figures), *honours])


def results(player):
    return Results(player.services.store)


def listed(player):
    player.press("Puzzles")
    page = player.window.page
    page.tabs.setCurrentIndex(1)
    return [page.list.item(row).text() for row in range(page.list.count())]


def open_listed(player, row):
    listed(player)
    player.window.page.list.setFocus()
    player.window.page.list.setCurrentRow(row)
    player.key(ENTER)


def give_up(player):
    player.press("Give up")
    player.wait_until(lambda: "Give up" not in player.offers)


def test_enter_leads_from_the_door_through_a_solution_to_a_harder_puzzle(player, qtbot):
    player.press("Puzzles")
    player.key(ENTER)
    first = player.stage.scene.puzzle
    assert first.number in RATED and first.rating == 900
    with qtbot.waitSignal(player.stage.celebrated):
        win(player)
    assert card(player).endswith("100 marks out of 100; Your rating goes from 900 to 1075")
    player.press("Copy result")
    assert QGuiApplication.clipboard().text() == f"Accordion puzzle #{first.number} →1 +0"
    player.key(ENTER)
    assert player.figures["Your rating"] == player.figures["Difficulty"] == "1075"
    assert not player.session.table.tree.tries


def test_easier_and_harder_are_free_until_a_move_is_made(player):
    player.stage.solve_puzzle()
    for label, difficulty in (("Harder", "1100"), ("Harder", "1300"), ("Easier", "1100")):
        player.press(label)
        assert (player.figures["Difficulty"], player.figures["Your rating"]) == (difficulty, "900")
    wander(player, 1)
    assert "Easier" not in player.offers


def test_a_puzzle_waits_across_a_restart_with_its_tries_and_many_earn_less(player, launch):
    number = next(n for n in RATED if len(numbered(n).cards) == 9 and numbered(n).rating > 1200)
    player.stage.solve_puzzle(str(number))
    wander(player, 18)
    tops = player.table.tree.end.position.tops
    player = again(player, launch)
    player.press("Puzzles")
    player.press("Go on solving")
    assert (player.stage.scene.puzzle.number, player.table.position.tops) == (number, tops)
    player.table.seek(0)
    assert player.stage.view.marks.tried
    win(player)
    assert card(player).startswith("Solved; 18 spare moves; 50 marks out of 100")


def test_a_hint_costs_the_marks_at_once_and_does_not_wash_off(player, launch):
    player.stage.solve_puzzle()
    player.hint()
    assert player.figures["Your rating"] == "725"
    player = again(player, launch)
    player.stage.solve_puzzle()
    win(player)
    assert card(player) == "Solved with help; 0 spare moves"
    assert player.figures["Your rating"] == "725"
    assert listed(player) == [
        f"Puzzle {results(player).to_come_back_to()[0].number} · Solved with help"
    ]


def test_a_hint_on_the_same_cards_at_another_table_is_help(player):
    player.start(numbered(2000).game)
    player.hint()
    player.stage.solve_puzzle("2000")
    win(player)
    assert card(player).startswith("Solved with help; 0 spare moves; 0 marks out of 100")


def test_giving_up_plays_the_answer_and_waits_at_the_move_that_lost(player, monkeypatch):
    monkeypatch.setattr("accordion_qt.scenes.watch._STEP_MS", 1)
    player.stage.solve_puzzle("1")
    player.play(plain_moves("2H>7H JH>JS"))
    give_up(player)
    player.wait_for("The turn that mattered: 3♠ onto Q♠")
    player.qtbot.wait(20)
    assert (player.table.game.cursor, str(player.stage.view.marks.rival)) == (1, "JH>JS")
    player.key(ENTER)
    player.wait_for("That is the answer")
    assert player.table.game.is_folded_up
    player.key(ENTER)
    assert player.stage.scene.puzzle.number == 2


def test_a_failed_puzzle_leaves_the_list_when_solved_and_changes_the_rating_once(player):
    player.stage.solve_puzzle()
    name = player.stage.scene.puzzle.name
    give_up(player)
    assert player.stage.view.marks.rival
    assert listed(player) == [f"Puzzle {name} · Given up"]
    open_listed(player, 0)
    assert "does not change your rating" in player.message
    win(player)
    assert (player.figures["Your rating"], listed(player)) == ("725", [])


def test_a_pin_keeps_a_puzzle_in_the_list_until_it_is_taken_off(player):
    player.stage.solve_puzzle("5")
    win(player)
    player.press("Pin")
    assert listed(player) == ["Puzzle 5 · Solved · Pinned"]
    open_listed(player, 0)
    player.press("Unpin")
    assert listed(player) == []


def test_a_long_list_leaves_none_out(player):
    failed = PuzzleState.GIVEN_UP
    player.services.store.note(Fact(Kind.PUZZLE, str(n), failed, failed) for n in RATED[:300])
    assert listed(player) == [f"Puzzle {number} · Given up" for number in RATED[:300]]


def test_the_button_of_todays_puzzle_says_how_it_stands(player):
    def press_todays():
        player.press("Puzzles")
        player.key(Qt.Key.Key_Tab)
        label = QApplication.focusWidget().text()
        player.key(ENTER)
        return label

    assert press_todays() == "Start solving"
    wander(player, 1)
    assert press_todays() == "Go on solving"
    give_up(player)
    assert press_todays() == "Try it again"


def test_a_chapter_goes_on_at_its_first_unsolved_puzzle_and_changes_no_rating(player):
    def second_chapter():
        player.press("Puzzles")
        return player.window.page.findChildren(ChapterTile)[1]

    for number in (13, 14):
        QTest.mouseClick(second_chapter(), LEFT)
        assert player.stage.scene.puzzle.number == number
        assert "Bring it within reach" in player.message
        win(player)
    assert second_chapter().accessibleName() == "Bring it within reach: 2 of 12 solved"
    assert results(player).rating.points == 900


def test_a_chapter_can_be_read_with_the_keyboard_on_it_and_enter_opens_it(player):
    player.press("Puzzles")
    for _ in range(4):
        player.key(Qt.Key.Key_Tab)
    tile = QApplication.focusWidget()
    paper = tile.grab().toImage().pixelColor(tile.width() - 12, tile.height() - 12)
    assert paper.name() == player.window.look.theme.button_hover
    player.key(ENTER)
    assert player.stage.scene.puzzle.number == 1


def test_the_last_puzzle_of_the_book_earns_its_milestone(player):
    solved = PuzzleState.SOLVED
    player.services.store.note(Fact(Kind.PUZZLE, str(n), solved, solved) for n in range(2, 109))
    player.stage.solve_puzzle("1")
    win(player)
    assert "Cover to cover" in card(player)


def test_the_daily_puzzle_or_the_deal_keeps_the_streak_and_a_past_day_does_not(player, monkeypatch):
    monday = set_clock(monkeypatch, "2027-03-08T10:00")
    player.press("Puzzles")
    player.key(Qt.Key.Key_Tab)
    player.key(ENTER)
    assert player.tops == write_line(of_the_day(monday).cards)
    win(player)
    player.session.play_day(set_clock(monkeypatch, "2027-03-09T10:00"))
    move(player.table)
    calendar = player.services.progress.calendar
    assert calendar().streak == 2 and calendar().day(monday).standing is not Standing.MISSED

    wednesday = set_clock(monkeypatch, "2027-03-10T10:00")
    set_clock(monkeypatch, "2027-03-11T10:00")
    player.press("Puzzles")
    player.press("Other days…")
    (dialog,) = (each for each in player.window.children() if hasattr(each, "days"))
    QTest.keyClick(dialog.days, Qt.Key.Key_Left)
    QTest.keyClick(dialog.days, ENTER)
    assert player.stage.scene.puzzle == of_the_day(wednesday)
    player.window.activateWindow()
    QApplication.processEvents()  # A change of the active window ends a drag.
    win(player)
    assert (calendar().streak, calendar().day(wednesday).puzzle) == (0, PuzzleState.SOLVED)
    assert results(player).rating.points == 900


def test_a_pasted_line_opens_the_puzzle_and_todays_is_todays(player, monkeypatch):
    today = set_clock(monkeypatch, "2032-03-14T10:00")
    for number, day in ((90, None), (of_the_day(today).number, today)):
        QGuiApplication.clipboard().setText(f"Try this! Accordion puzzle #{number} →1 +3")
        player.key(Qt.Key.Key_V, CONTROL)
        assert player.stage.scene.puzzle == numbered(number)._replace(day=day)


@pytest.mark.parametrize(("spare", "verdict"), [(2, "You beat"), (4, "friend did better")])
def test_a_friends_result_is_there_to_beat_the_first_time(player, spare, verdict):
    QGuiApplication.clipboard().setText("Accordion puzzle #2000 →1 +3")
    player.key(Qt.Key.Key_V, CONTROL)
    assert "Your friend solved it with 3 spare moves." in player.message
    wander(player, spare)
    win(player)
    assert verdict in card(player)
    player.key(Qt.Key.Key_V, CONTROL)
    win(player)
    assert "friend" not in card(player)


def test_copying_an_unsolved_puzzle_gives_a_line_that_opens_it(player):
    player.stage.solve_puzzle("90")
    player.key(Qt.Key.Key_C, CONTROL)
    player.press("Puzzles")
    player.key(Qt.Key.Key_V, CONTROL)
    assert player.stage.scene.puzzle.number == 90 and "friend" not in player.message


@pytest.mark.parametrize("is_won_first", [False, True])
def test_where_a_game_was_lost_is_a_puzzle_and_help_until_its_deal_is_won(player, is_won_first):
    player.start(line("7H JS QS 2H 3S JH"))
    player.wake_solver()
    player.play(plain_moves("2H>7H JH>JS"))
    player.wait_until(results(player).to_come_back_to)
    player.table.seek(0)
    if is_won_first:
        win(player)
    assert "Help on its deal" in listed(player)[0]
    assert not player.session.play.is_helped
    open_listed(player, 0)
    assert player.tops == "2H JS QS 3S JH"
    win(player)
    assert (listed(player), results(player).rating.points) == ([], 900)
    player.session.play_again()
    assert player.session.play.is_helped != is_won_first


def test_a_full_deal_gives_the_last_position_that_could_be_won(player):
    deal = Game.numbered(617, CLASSIC)
    won = deal.following(solve(CLASSIC, deal.position).moves)
    player.start(deal)
    player.wake_solver()
    for each in won.moves[:36]:
        player.table.play(each)
    while merges := player.table.game.merges:
        player.table.play(merges[-1])
    player.wait_until(results(player).to_come_back_to)
    positions = player.table.game.positions[36:]
    *_, last = (each for each in positions if solve(CLASSIC, each).moves)
    assert [puzzle.cards for puzzle in results(player).to_come_back_to()] == [last.tops]


def test_what_release_1_2_had_waiting_is_listed_and_its_level_is_the_first_rating(launch, home):
    shutil.copytree(Path(__file__).parents[1] / "storage/format-3/home", home)
    found = results(launch())
    waiting = {write_line(puzzle.cards) for puzzle in found.to_come_back_to()}
    assert waiting == {"5D 5C 9C 9H", "AS 2S 2H 3S 3H", "KS 2S 2H KH"}
    assert found.rating.points == 1020


def test_an_import_joins_results_and_the_first_of_each_stands(launch, tmp_path, monkeypatch):
    first, backup = launch(), str(tmp_path / "backup")
    first.stage.solve_puzzle("2000")
    give_up(first)
    first.stage.solve_puzzle("2001")
    win(first)
    steps = results(first).history()
    first.window.close()
    assert main(["backup", backup]) == 0

    monkeypatch.setenv("ACCORDION_HOME", str(tmp_path / "other"))
    second = launch()
    for name in ("2000", "2002"):
        second.stage.solve_puzzle(name)
        win(second)
    for _ in range(2):
        assert main(["import", backup]) == 0
        second.session.refresh()
        *joined, _ = results(second).history()
        assert joined == steps


def test_damaged_facts_are_passed_over(player):
    name = results(player).chosen("").name
    player.services.store.note(
        [
            *(
                Fact(Kind.PUZZLE_PIN, bad, 1)
                for bad in ("0", "7001", "5H 5H", "XX", "", "²", "9" * 5000)
            ),
            *(Fact(Kind.PUZZLE_TRY, f"{name}:{bad}") for bad in ("AS>AS", "nonsense")),
            *(Fact(Kind.PUZZLE_RESULT, str(bad), bad) for bad in (-5, 900_500, 1 << 60)),
            Fact(Kind.PUZZLE, "99999", 1),
            Fact(Kind.PUZZLE, "7", "solved"),
            Fact(Kind.PUZZLE, name, 1),
        ]
    )
    assert listed(player) == []
    player.press("Go on solving")
    assert (player.figures["Your rating"], player.table.tree.tries) == ("900", [])


def test_neither_the_launch_nor_the_rating_reads_the_collection(launch):
    collection._rows.cache_clear()
    assert results(launch()).rating.points == 900
    assert collection._rows.cache_info().currsize == 0


def test_the_statistics_plot_the_rating(player):
    player.stage.solve_puzzle()
    win(player)
    player.act("Statistics")
    (dialog,) = (each for each in player.window.children() if hasattr(each, "rating"))
    assert dialog.rating.accessibleDescription().endswith(": 1075.")
