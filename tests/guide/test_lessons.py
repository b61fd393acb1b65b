"""Every lesson played with the mouse, wrong turns and all."""

import pytest
from accordion_qt.scenes.requests import Learn
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton, QScrollArea

from accordion_qt.core.cards import Rank
from accordion_qt.core.game import Game
from accordion_qt.core.moves import plain_move, plain_moves
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.course.lessons import lessons
from accordion_qt.method.choice import Choice
from accordion_qt.play.places import open_settings
from accordion_qt.scenes.showing import Sign
from accordion_qt.ui.learn.path_window import PathWindow
from tests.support.player import CONTROL, LEFT, PLAIN

GUIDED = Choice(CLASSIC, Game.numbered(1008, CLASSIC).position, Rank.KING).line()

# Each line is what the learner does, and words that the panel must then show.
# "A>B" is a drag, a card alone is a click, and anything else is a button.
SCRIPTS = {
    "neighbour": """
        4H>JH | only move left. Take J♥ to 4♥
        2S>JH | share neither suit nor rank
        JH, 4H | Well done
        Next step, 3S>8H | do not match
        8H>8C | Well done
        Next step, 9H>5D | One is a heart
        2S>QC | One is a spade
        7D>7S | true match
        Next step, 5H>QH | two places away
        5H>5S | 2 piles left
        5H>QH | Lesson finished
    """,
    "jump": """
        4C>2H | two places away
        4C>7C, Next step, 8C>8S | only one pile lies between
        3C>3H | three piles lie between
        3C>8C | which is no jump
        KS>KD | was three places from K♠ before your last move
        3C>3H | Well done
        Next step, QS>AS | lies just above
        5D>TD, Next step, 4S>4D | Three left of 4♠ is 2♥
        TH>2H | Three left of 10♥ is 6♦
        2C>KC | Lesson finished
    """,
    "close": """
        9C>9D | two places apart for now
        9C>4C | the nines met
        4H>9C | 4♣ is in that pile, but buried
        Undo | Watch the gap
        Redo | the nines met
        9C>9D | Three cards in one pile
        Next step, 6C>6S | Not yet
        8H>2H | count again
        6C>6S | Four places became three
        Next step, 5S>5D | dead end That closed the gap under the jump
        Undo 1 move | the order matters
        7D>7C, 5D>7D, 5S>5D, 8S>5S | Lesson finished
    """,
    "plan": """
        8S>8H | you will come back to it
        Undo 1 move, 6S>6D | this step is about the two moves
        8S>6S | this step is about the two moves
        Undo 2 moves, 8S>6S | Stalled at three piles
        6D>8H | same colour only
        Undo 1 move | Now compare
        8S>6S | the near move again
        Undo 1 move, 8S>8H, 6S>6D, 6S>8S | the other distance, and a win
        Next step, 8D>KD | dead end The jump buried K♦
        8D>4S | do not match
        Undo 1 move, 8D>7D, 8D>8H, 8D>KD | no way to one pile
        KS>8D | K♦ is buried
        Undo 1 move, KS>4S, KD>KS, 8D>KD | Lesson finished
    """,
    "choose": """
        9H>9S | the only card that could cover 8♠
        Undo 1 move, 9S>8S | Only sweepers are left
        9H>9C, 9H>9D, 9H>9S | They are your sweepers
        Next step, 9S | Not the nines None of the last four cards
        7S>7D | Not the sevens From the right end, you meet another rank three times first
        3S | All four threes
        Next step, AD | Not the aces
        4C | Lesson finished The fours. Five habits will find your moves. Be warned
    """,
    "gather": """
        AC>3C | Spare the sweepers: A♣ onto 3♣ would cover the sweeper 3♣
        AC>6C | All four threes
        Next step, 9C>9D | would cover the sweeper
        9C>8C, Next step, KH>KC | would cover the sweeper K♣
        KC>KD | Lesson finished No diamond
    """,
    "narrow": """
        9H>7H | dead end That closed the gap
        Undo 1 move, 4C>4D, 9H>7H, 9C>4C, 9C>9H | stranded at the right end
        Next step, AD | A♦ has no move
        3D, 3D | 1 more pile
        8H | two such piles lie further right
        8C | counts like any other pile
        Next step, 4S | 4♠ can move only onto a sweeper
        8H, 8S, Next step, QD>KD | Look at two: Q♦ onto K♦ is too far left
        2H>2S | Spare the sweepers
        TD>7D | Lesson finished
    """,
    "keep": """
        8H>2H | Keep piles free: 8♥ onto 2♥ would leave 3♥ with no move
        9S>7S, Next step, 4D>KD | would leave 3♠ with no move
        3S>JS, Next step, AC>TC | would leave 10♦ with no move
        7S>7D, Next step, 5S>JS | 2 moves to go
        Undo | Each time, find your two piles
        5S>JS, KS>5S, 8D>AD | Lesson finished
    """,
    "open": """
        9S>KS | Open a move: 9♠ onto K♠ would open
        9H>AH, Next step, 7D>7H, Next step, 2S>TS | Keep piles free
        2S>QS, Next step, 5D>8D, QH>3H, QH>4H | Lesson finished
    """,
    "rightmost": """
        KD>7D | That move could have waited
        Undo 1 move, 7S>6S, 7D>7S, 7D>7H, KD>7D | waited for you
        Next step, 2H>5H | Take the rightmost
        3H>2H, Next step, KS>KC | it matches by rank
        KS>9S, Next step, 4S>7S, 6C>3C, QC>6C, QC>QS, 5D>6D | Lesson finished
    """,
    "sweep": """
        TH>5H | after 10♥ onto 5♥, the best that you can reach
        7H>5H, TD>KD, TH>7H | Only sweepers are left
        TC>TS, TC>TD, TC>TH, Next step, 3C>9C | the best that
        3D>3H, 3D>JD, 3S>3D, 8C>9C, 3C>8C, 3S>3C, Next step, 7D>6D | the best that
        8S>2S, 8D>7D, 8C>KC, 8D>6D, 8H>8S, 8H>8C, 8H>8D, Next step
        QH>QS, QC>9C, JH>4H, QH>QC, QD>8D, QH>JH, QH>QD | Lesson finished
    """,
    "guided": f"""
        KD, Next step, {", ".join(map(str, GUIDED))} | Lesson finished Fifty-two cards
    """,
    "signpost": """
        2C | 2♣ does not lie behind the last sweeper
        7S, Next step, TC, 3D, 5S | 1 more pile
        4H | Lesson finished Four
    """,
    "back": """
        Go back to 12 piles | You tried 2♣ onto 2♦ here, and reached 4 piles
        2C>2D | Try another move You tried
        2D>QD, 4S>JS, 2C>KC, 3S>4S, 3H>8H, 3D>2D, 3H>3D, 3C>2C, 3S>3C, 3S>3H, 5S>3S | One other move
        Next step, Go back to 16 piles, 6C>4C, JH>3H, QC>8C, QC>6C, QC>5C, QD>QC, JS>JC | Play on
        JD>JH, 3D>QD, JS>6S, JD>3D, JD>9D, 7S>7D, JS>7S, JD>JS | Lesson finished
    """,
    "afresh": """
        8D | You have tried that rank
        QH | lies nearer the right end
        7D, Next step, 7C>7D, QH>QS, 7H>QH, 7H>AH, 8S>KS, 7C>KC, 7S>7C, 7H>2H, TS>8S, 7S>TS
        7H>7S | Lesson finished
    """,
}
TITLES = {lesson.name: lesson.title for lesson in lessons()}


def follow(player, script):
    for line in script.strip().splitlines():
        deeds, _, words = line.strip().partition(" | ")
        for deed in deeds.split(", "):
            if ">" in deed:
                player.drag(*deed.split(">"))
            elif len(deed) == 2:
                player.click(deed)
            else:
                player.press(deed)
        assert words in player.message, line


def open_list(player):
    player.press("Path")
    (dialog,) = (each for each in player.window.findChildren(PathWindow) if each.isVisible())
    return dialog, {button.accessibleName(): button for button in dialog.findChildren(QPushButton)}


def choose(player, name):
    dialog, buttons = open_list(player)
    button = buttons[name]
    dialog.tabs.widget(0).ensureWidgetVisible(button)
    QTest.mouseClick(
        dialog.windowHandle(), LEFT, PLAIN, button.mapTo(dialog, button.rect().center())
    )
    assert QApplication.activeModalWidget() is None
    player.window.activateWindow()
    player.wait_until(player.window.isActiveWindow)


def start(player, name):
    choose(player, f"Start: {TITLES[name]}")
    return player


@pytest.fixture
def player(launch):
    return launch(Game.numbered(617, CLASSIC))


@pytest.mark.parametrize("name", TITLES)
def test_a_lesson_is_completed_with_its_wrong_turns(player, name):
    follow(start(player, name), SCRIPTS[name])
    assert player.window.windowTitle().startswith(f"Lesson: {TITLES[name]}")
    assert f"Repeat: {TITLES[name]}" in open_list(player)[1]


def test_the_scripts_try_every_answer_that_a_lesson_has():
    for lesson in lessons():
        for step in lesson.steps:
            assert all(str(move) in SCRIPTS[lesson.name] for move in step.answers)


def test_a_newcomer_goes_from_the_offer_through_four_lessons_onto_the_ladder(launch):
    player = launch(Game.numbered(617, VARIANTS["gradual"]), is_newcomer=True)
    player.press("Start the lessons")
    for name in ("neighbour", "jump", "close"):
        follow(player, SCRIPTS[name])
        player.press("Next lesson")
    follow(player, SCRIPTS["plan"])
    assert player.offers == ["Next lesson", "Climb the ladder", "Back to my game"]
    player.press("Climb the ladder")
    player.wait_until(lambda: player.stage.is_at_own_game)
    assert (player.table.rules, len(player.table.position.piles)) == (CLASSIC, 12)
    assert player.table.game.deal != 617


def test_the_finish_and_the_menu_lead_to_practice(player):
    follow(start(player, "sweep"), SCRIPTS["sweep"])
    player.press("Puzzles")
    player.wait_for("Puzzle")
    player.press("Back to my game")
    player.act("A round of practice")
    player.wait_until(lambda: player.figures.get("Position") == "1/10")


def test_a_lesson_leaves_the_game_untouched(player):
    player.play(plain_moves("AD>7D 5S>3S"))
    player.press("Undo")
    before = player.table.game
    follow(start(player, "plan"), "8S>6S, Undo, Hint, 8S>8H, Back to my game")
    assert player.table.game == before
    assert not player.session.is_aided
    player.press("Redo")
    assert player.table.game.cursor == 2


def test_lessons_started_from_the_list_are_not_offered_again(launch):
    player = launch(Game.numbered(617, CLASSIC), is_newcomer=True)
    start(player, "jump").press("Back to my game")
    assert "Start the lessons" not in player.offers


def test_progress_outlasts_the_window(launch):
    player = start(launch(), "neighbour")
    follow(player, SCRIPTS["neighbour"])
    follow(player, "Next lesson, 4C>7C, Next step, KS>KD")
    player.window.close()

    player = launch()
    dialog, buttons = open_list(player)
    assert "Repeat: Match the neighbour" in buttons
    assert dialog.focusWidget() is buttons["Next: Jump three (step 3 of 4)"]
    QTest.keyClick(dialog.focusWidget(), Qt.Key.Key_Return)
    assert player.figures == {"Lesson": "2/15", "Step": "3/4", "Piles": "7"}
    assert player.rect("QS").left() == player.rect("AS").left()


@pytest.mark.parametrize(("stored", "step"), [("x", 1), (-1, 1), (99, 1), ([1], 1), (2, 1), (3, 4)])
def test_stored_progress_always_opens_on_a_step_that_lays_out_cards(launch, stored, step):
    open_settings().setValue("lessons/plan/step", stored)
    player = launch(Game.numbered(617, CLASSIC))
    (name,) = (name for name in open_list(player)[1] if "Plan" in name)
    player.window.findChild(PathWindow).close()
    choose(player, name)
    assert player.figures["Step"] == f"{step}/4"


def test_the_highlight_fades_with_success_and_returns_after_slips(player):
    def ring(name):
        return player.highlight(name).ring

    start(player, "neighbour")
    assert [arrow.strength for arrow in player.board.arrows] == [1]
    follow(player, "JH>4H, Next step")
    second = ring("8H").strength
    follow(player, "8H>8C, Next step")
    assert 0 < ring("9H").strength < second < 1
    follow(player, "9H>5D")
    assert (ring("9H").strength, player.board.arrows) == (1, [])
    follow(player, "2S>QC")
    assert player.stage.scene.view().marks.pointed == (plain_move("7S>2S"),)


def test_an_arrow_for_something_new_is_at_full_strength(player):
    follow(start(player, "jump"), "4C>7C, Next step, KS>KD, Next step")
    assert [arrow.strength for arrow in player.board.arrows] == [1]


def test_a_fresh_try_brings_the_prompt_back(player):
    follow(start(player, "neighbour"), "4H>JH | The other way\nJH | Match by suit")


@pytest.mark.parametrize("name", [name for name in TITLES if name != "guided"])
def test_hints_and_keys_alone_finish_a_lesson(player, name):
    start(player, name)
    for _ in range(80):
        if "Lesson finished" in player.message:
            return
        if player.offers[0].startswith(("Next step", "Undo", "Go back")):
            player.key(Qt.Key.Key_Return)
            continue
        player.key(Qt.Key.Key_H)
        player.key(Qt.Key.Key_H)
        marks, tops = player.stage.scene.view().marks, player.table.position.tops
        if marks.pointed:
            source, target = map(tops.index, marks.pointed[0])
            player.key(Qt.Key.Key_Home)
            while player.board.currentIndex().row() < source:
                player.key(Qt.Key.Key_Right)
            player.key(Qt.Key.Key_1 if source - target == 1 else Qt.Key.Key_3)
        else:
            player.key(Qt.Key.Key_Home)
            while tops[player.board.currentIndex().row()] not in marks.spotlight:
                player.key(Qt.Key.Key_Right)
            player.key(Qt.Key.Key_Return)
    pytest.fail(player.message)


def test_undo_reopens_a_finished_step(player):
    follow(start(player, "neighbour"), "JH>4H | Well done")
    player.key(Qt.Key.Key_Z, CONTROL)
    follow(player, "JH | Match by suit\n4H | Well done")


def test_enter_after_the_rules_goes_on_to_the_method(player):
    follow(start(player, "plan"), SCRIPTS["plan"])
    player.key(Qt.Key.Key_Return)
    assert player.figures["Lesson"] == "5/15"


def pinned(player):
    return {
        (str(n.card), n.sign, n.onto and str(n.onto)) for n in player.stage.scene.view().marks.evidence
    }


def test_a_move_that_breaks_a_habit_is_shown_and_not_played(player):
    follow(start(player, "keep"), "8H>2H")
    assert player.table.game.cursor == 0
    assert player.stage.scene.view().marks.rival == plain_move("8H>2H")
    assert pinned(player) == {("3H", Sign.LOST, "2H")}
    follow(player, "2C>TC")
    assert player.stage.scene.view().marks.pointed == (plain_move("9S>7S"),)
    follow(player, "9S>7S")
    assert pinned(player) == {("3H", Sign.KEPT, "2H")}


@pytest.mark.parametrize(
    ("name", "moves"), [("choose", ["9S>8S", "9H>9C"]), ("sweep", ["7H>5H", "TD>KD"])]
)
def test_a_hint_leaves_no_stale_words(player, name, moves):
    start(player, name)
    for deed in (*moves, "Undo", "Undo"):
        follow(player, f"Hint, Hint | Hint: \n{deed}")
        assert "Hint" not in player.message
        assert player.stage.scene.view().marks.pointed in ((), (player.stage.scene.step.arrow,))
    assert player.window.panel.message.headline == player.stage.scene.step.headline


def test_the_first_hint_in_a_lesson_keeps_the_move_back(player):
    follow(start(player, "keep"), "Hint | Keep piles free Which outlined pile")
    assert pinned(player) == {("8H", Sign.SEEN, None), ("9S", Sign.SEEN, None)}
    assert not player.stage.scene.view().marks.pointed
    follow(player, "Hint | Hint: 9♠ onto 7♠")


def test_the_rules_lessons_earn_a_milestone(player):
    follow(start(player, "plan"), SCRIPTS["plan"])
    assert "Milestones reached: Ready to play" in player.message
    assert list(player.services.progress.milestones) == ["rules"]


def guidance(player):
    marks = player.stage.scene.view().marks
    return "arrow" if marks.pointed else "outlines" if marks.evidence else "none"


def test_the_guided_deal_falls_silent_and_speaks_again_after_slips(player):
    follow(start(player, "guided"), "KS, Next step | K♦ onto 4♦")
    seen = []
    for move in GUIDED[:11]:
        seen.append(guidance(player))
        player.play([move])
    assert seen == ["arrow"] * 5 + ["outlines"] * 5 + ["none"]
    for move, then in zip(GUIDED[11:], ("outlines", "arrow"), strict=False):
        player.play([player.table.game.merges[0]])
        assert "Try another move" in player.message
        player.play([move])
        assert guidance(player) == then


def test_the_guided_deal_is_taken_up_where_it_was_left_and_can_be_undone_to_its_start(player):
    follow(start(player, "guided"), "KS, Next step")
    player.play(GUIDED[:17])
    player.press("Back to my game")
    choose(player, "Continue: A guided deal (step 3 of 5)")
    assert player.table.game.played == GUIDED[:16]
    follow(player, "Restart | K♦ onto 4♦")
    assert player.figures == {"Lesson": "12/15", "Step": "2/5", "Piles": "52"}


@pytest.mark.parametrize("name", ["choose", "gather", "sweep"])
def test_a_lesson_of_the_first_release_keeps_its_tick_and_its_step(launch, name):
    settings = open_settings()
    settings.setValue(f"lessons/{name}/finished", True)
    settings.setValue(f"lessons/{name}/step", 2)
    settings.sync()
    player, (lesson,) = launch(), (each for each in lessons() if each.name == name)
    assert [each for each in lessons() if player.services.progress.is_finished(each)] == [lesson]
    player.stage.grant(Learn(lesson))
    assert player.figures["Step"].startswith("3/")


@pytest.mark.parametrize("size", [(1366, 740), (683, 700)])
def test_every_step_is_read_without_scrolling_and_covers_no_card(player, size):
    player.resize(*size)
    window, places = player.window, set()
    for lesson in lessons():
        for number in range(len(lesson.steps)):
            player.services.progress.pass_step(lesson, (number - 1) % len(lesson.steps))
            player.stage.grant(Learn(lesson))
            player.qtbot.wait(1)
            page = window.panel.findChild(QScrollArea)
            assert page.verticalScrollBar().maximum() == 0, (lesson.name, number)
            assert not window.panel.geometry().intersects(player.board.geometry())
            if lesson.name != "back":  # Its branches take a little room under the timeline.
                places.add(player.board.geometry().getRect())
    assert len(places) == 1
    player.press("Back to my game")
    assert player.board.width() == window.width()


def test_one_tap_play_only_points_where_a_step_asks_for_piles(player):
    player.options.one_tap = True
    player.services.progress.pass_step(lessons()[6], 0)
    player.stage.grant(Learn(lessons()[6]))
    follow(player, "8C | 1 more pile\n8H | Not that pile\n3D | Well done")
    assert player.table.game.cursor == 0
