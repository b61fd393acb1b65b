import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from accordion_qt.core.game import Game
from accordion_qt.core.variants import VARIANTS
from accordion_qt.ui.board.highlights import Ink
from tests.support.player import CONTROL, card, line

BOTH = "5H 9C 2D 5D 7S"
"""Nothing but 5D can move, and it can go one left or three."""


def lit(player, ink):
    worn = player.board.highlights.items()
    return {str(top) for top, marks in worn if marks.ring and marks.ring.ink is ink}


def test_a_deal_is_won_by_dragging(launch, deal, win):
    player = launch(deal)
    player.play(win)
    assert "You won: 52 cards in one pile" in player.message
    assert player.figures["Piles"] == "1"
    assert player.board.celebration.state().name == "Running"


def test_a_deal_is_won_by_clicking(launch, deal, win):
    player = launch(deal)
    for source, target in win:
        player.click(source)
        player.click(target)
    assert "You won" in player.message


def test_a_lifted_pile_lights_its_targets_across_a_row_break(launch, deal):
    player = launch(deal)
    assert player.rect("AS").top() > player.rect("AC").bottom()
    player.lift("AS", "KH")
    assert lit(player, Ink.TARGET) == {"AC"}
    assert [tag.text for tag in player.highlight("AC").tags] == ["3"]
    player.let_go("AC")
    assert str(player.table.game.last_move) == "AS>AC"


def test_the_pile_follows_the_pointer(launch):
    player = launch(line(BOTH))
    spot = player.rect("5D").center() + QPoint(0, 200)
    player.lift("5D", spot)
    pixel = player.board.viewport().grab().toImage().pixelColor(spot)
    assert pixel.red() > 150 > pixel.green()


def test_a_drop_goes_by_overlap_not_by_the_pointer(launch):
    player = launch(line(BOTH))
    start, target = player.rect("5D"), player.rect("5H")
    player.grab(start.bottomRight() - QPoint(6, 6))
    beyond = target.bottomRight() + QPoint(target.width() // 2, 30)
    assert not player.board.indexAt(beyond).isValid()
    player.move_to(beyond)
    player.let_go(beyond)
    assert player.tops == "5D 9C 2D 7S"


@pytest.mark.parametrize(
    ("source", "target", "reason"),
    [
        ("7S", "9C", "same colour only"),
        ("5D", "9C", "two places away"),
        ("2D", "5D", "to the right"),
        ("7S", "5H", "4 places away"),
        ("9C", "5H", "neither suit nor rank"),
    ],
)
@pytest.mark.parametrize("by_clicks", [False, True])
def test_an_illegal_move_says_why(launch, source, target, reason, by_clicks):
    player = launch(line(BOTH))
    if by_clicks:
        player.click(source)
        player.click(target)
    else:
        player.drag(source, target)
        assert player.board.glide.sprites()[-1].pile == (card(source),), "it flies back"
    assert reason in player.message
    assert (player.tops, player.board.hand.held) == (BOTH, None)


def test_a_drop_on_the_felt_says_nothing(launch):
    player = launch(line(BOTH))
    before = player.message
    player.drag("5D", QPoint(player.rect("5D").center().x(), player.board.height() - 3))
    assert (player.tops, player.message) == (BOTH, before)


@pytest.mark.parametrize("how", ["escape", "focus", "right button"])
def test_a_drag_can_be_cancelled(launch, how):
    player = launch(line(BOTH))
    player.lift("5D", "2D")
    if how == "escape":
        player.key(Qt.Key.Key_Escape)
    elif how == "focus":
        player.window.timeline.setFocus()
    else:
        player.click("2D", Qt.MouseButton.RightButton)
    player.move_to("5H")
    player.let_go("5H")
    assert (player.tops, player.board.hand.held) == (BOTH, None)


def test_double_click_makes_the_only_move(launch):
    player = launch(line("5H 5D 5S 9C"))
    player.double_click("5D")
    assert player.tops == "5D 5S 9C"


def test_double_click_shows_both_moves(launch):
    player = launch(line(BOTH))
    player.double_click("5D")
    assert (player.tops, lit(player, Ink.TARGET)) == (BOTH, {"5H", "2D"})


def test_double_clicking_a_target_makes_one_move_only(launch, deal):
    player = launch(deal)
    player.click("5S")
    player.double_click("3S")
    assert len(player.table.game.moves) == 1


def test_clicking_a_far_pile_is_a_change_of_mind(launch, deal):
    player = launch(deal)
    player.click("AD")
    player.click("TH")
    assert player.board.hand.held == card("TH")
    player.click(QPoint(5, 5))
    assert player.board.hand.held is None


def test_a_glide_never_blocks_the_next_move(launch, deal):
    player = launch(deal)
    player.drag("AD", "7D")
    assert player.board.glide.is_running
    player.drag("5S", "3S")
    assert player.tops.startswith("AD 5C 5S 8C")
    assert [str(top) for top, m in player.board.highlights.items() if m.moved_last] == ["5S"]


@pytest.mark.parametrize("key", [Qt.Key.Key_Z, Qt.Key.Key_Y, Qt.Key.Key_R])
def test_undo_redo_or_restart_ends_a_drag(launch, deal, key):
    player = launch(deal)
    player.drag("AD", "7D")
    player.drag("5S", "3S")
    player.key(Qt.Key.Key_Z, CONTROL)
    player.lift("5S", "3S")
    spot = player.rect("3S").center()
    player.key(key, CONTROL)
    expected = player.table.game
    player.let_go(spot)
    assert expected.cursor != 1
    assert (player.table.game, player.board.hand.held) == (expected, None)
    player.settle()
    assert [sprite.pile for sprite in player.board.glide.sprites()] == list(expected.position.piles)


def test_a_drag_outlasts_a_resize(launch, deal):
    player = launch(deal)
    player.lift("AD", "5C")
    player.resize(800, 600)
    player.move_to("7D")
    player.let_go("7D")
    assert player.tops.startswith("AD 5C")


def test_reduced_motion_stills_the_glide_and_the_confetti(launch):
    player = launch(line("5H 5D"))
    player.prefer("Animation", "Reduced motion")
    player.drag("5D", "5H")
    assert "You won" in player.message
    assert not player.board.glide.is_running
    assert player.board.celebration.state().name == "Stopped"


def test_buried_cards_can_be_looked_at(launch):
    player = launch(line("5H 5D 9D KS"))
    player.drag("9D", "5D")
    player.drag("KS", "9D")
    player.click("9D", Qt.MouseButton.RightButton)
    assert player.board.peek.isVisible()
    assert player.board.peek.pile == (card("5D"), card("9D"))
    player.key(Qt.Key.Key_Escape)
    assert player.board.peek is None


def test_the_timeline_is_clicked_and_scrubbed(launch, deal, win):
    player = launch(deal)
    player.play(win[:12])
    timeline, left = player.window.timeline, Qt.MouseButton.LeftButton
    QTest.mousePress(timeline, left, pos=timeline.step_rect(3).center().toPoint())
    assert player.table.game.cursor == 3
    QTest.mouseMove(timeline, timeline.step_rect(9).center().toPoint())
    assert player.figures["Piles"] == "43"
    QTest.mouseMove(timeline, timeline.step_rect(40).center().toPoint())
    QTest.mouseRelease(timeline, left)
    assert player.table.game.played == win[:12]


class TestTouch:
    @pytest.fixture
    def touch(self, qapp):
        device = QTest.createTouchDevice()

        def touch(player, step, where):
            handle = player.window.windowHandle()
            getattr(QTest.touchEvent(handle, device, False), step)(
                0, player.point(where), handle
            ).commit()

        return touch

    def test_a_finger_drags_and_taps(self, launch, touch):
        player = launch(line("5H 5D 9D"))
        for step, where in (("press", "5D"), ("move", "5H"), ("release", "5H")):
            touch(player, step, where)
        assert player.tops == "5D 9D"
        for step, where in (("press", "9D"), ("release", "9D"), ("press", "5D"), ("release", "5D")):
            touch(player, step, where)
        assert player.tops == "9D"

    def test_holding_a_finger_shows_buried_cards(self, launch, touch):
        player = launch(line("5H 5D 9D"))
        touch(player, "press", "5D")
        player.wait_until(lambda: player.board.peek)
        touch(player, "release", "5D")
        assert player.board.hand.held is None

    def test_a_swipe_scrolls_the_single_line(self, launch, touch, deal):
        player = launch(deal)
        player.options.single_line = True
        for step, x in (("press", 900), ("move", 700), ("move", 400), ("release", 400)):
            touch(player, step, QPoint(x, 30))
        assert player.board.horizontalOffset() == 500


@pytest.mark.parametrize("key", [Qt.Key.Key_Z, Qt.Key.Key_Y])
def test_a_drag_ends_when_undo_scrolls_its_pile_off_the_table(launch, key):
    player = launch(Game.numbered(617, VARIANTS["gradual"]))
    player.options.single_line = player.options.reduced_motion = True
    for _ in range(20):
        player.key(Qt.Key.Key_D)
    player.table.play(player.table.game.merges[-1])
    covered = player.table.game.last_move.target
    player.key(Qt.Key.Key_Z, CONTROL)
    tops = player.table.position.tops
    player.board.reveal(len(tops), len(tops))
    player.lift(tops[-1] if key == Qt.Key.Key_Z else covered, tops[-2])
    player.key(key, CONTROL)
    assert (player.board.hand.held, player.board.pointer.is_dragging) == (None, False)
