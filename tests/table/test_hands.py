"""Clicks that slip, one-tap play, the finish, and taking back more than a move."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPoint, Qt, QTimer

from accordion_qt.art.icons import Icon
from accordion_qt.core.cards import PACK
from accordion_qt.core.position import Position
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.scenes.game.finish import Finisher, forced_finish
from accordion_qt.ui.board.celebration import FINALE_MS
from accordion_qt.ui.board.glide import GLIDE_MS
from tests.support.player import CONTROL, card, line

Key = Qt.Key
BOTH = "5H 9C 2D 5D 7S"
"""Nothing but 5D can move, and it can go one left or three."""


def slip(player, top, by):
    start = player.rect(top).center()
    player.grab(start)
    player.move_to(start + by)
    player.let_go(start + by)


@pytest.mark.parametrize("by", [QPoint(10, 0), QPoint(-14, 9), QPoint(-40, 0), QPoint(0, 55)])
def test_clicks_that_slip_still_make_their_move(launch, deal, by):
    player = launch(deal)
    slip(player, "AD", by)
    assert (player.board.hand.held, player.table.game.cursor) == (card("AD"), 0)
    slip(player, "7D", by)
    assert player.tops.startswith("AD 5C")


def test_a_click_may_slip_over_the_edge_of_its_pile(launch, deal):
    player = launch(deal)
    edge = player.rect("AD").topLeft() + QPoint(30, 3)
    player.grab(edge)
    player.move_to(edge - QPoint(0, 12))
    player.let_go(edge - QPoint(0, 12))
    assert player.board.hand.held == card("AD")
    slip(player, "AD", QPoint(12, 0))
    assert player.board.hand.held is None


def test_a_pile_dragged_by_its_far_edge_moves_with_the_pointer_still_at_home(launch, deal):
    player = launch(deal)
    home = player.rect("AD")
    player.grab(home.topRight() + QPoint(-3, 40))
    player.move_to(home.topLeft() + QPoint(3, 40))
    player.let_go(home.topLeft() + QPoint(3, 40))
    assert player.tops.startswith("AD 5C")


class TestOneTap:
    @pytest.fixture
    def sit(self, launch):
        def sit(game):
            player = launch(game)
            player.options.one_tap = True
            return player

        return sit

    def test_a_tap_makes_the_only_move_even_if_it_slips(self, sit, deal):
        player = sit(deal)
        player.click("AD")
        slip(player, "5S", QPoint(12, 4))
        assert player.tops.startswith("AD 5C 5S 8C")

    def test_it_asks_when_there_are_two(self, sit):
        player = sit(line(BOTH))
        player.click("5D")
        assert player.tops == BOTH
        assert player.highlight("2D").tags and player.highlight("5H").tags
        player.click("5H")
        assert player.tops == "5D 9C 2D 7S"

    def test_a_stuck_pile_does_not_swallow_the_next_tap(self, sit):
        player = sit(line("5H 5D KS 2C"))
        player.click("KS")
        player.click("5D")
        assert player.tops == "5D KS 2C"

    def test_a_double_click_makes_one_move(self, sit, deal):
        player = sit(deal)
        player.double_click("AD")
        assert (player.table.game.cursor, player.board.hand.held) == (1, None)

    def test_a_pile_carried_off_and_back_stays(self, sit, deal):
        player = sit(deal)
        player.lift("AD", "8C")
        player.move_to("AD")
        player.let_go("AD")
        assert player.table.game.cursor == 0


class TestFinish:
    def test_it_is_offered_once_no_move_can_lose_and_is_no_help(self, launch):
        player = launch(line("9C 9H 5H 2H"))
        assert "Finish" not in player.offers
        player.drag("9H", "9C")
        player.press("Finish")
        player.wait_for("You won")
        assert not player.session.play.is_helped

    def test_undo_stops_it(self, launch):
        player = launch(line("2H 5H 9H KH"))
        player.key(Key.Key_F)
        (next_move,) = player.stage.scene.findChild(Finisher).findChildren(QTimer)
        assert next_move.isActive()
        player.key(Key.Key_Z, CONTROL)
        player.wait_until(lambda: not next_move.isActive())
        assert (player.tops, player.offers) == ("2H 5H 9H KH", ["Finish"])

    @given(st.lists(st.sampled_from(PACK[:20]), min_size=2, max_size=5, unique=True))
    def test_it_agrees_with_trying_every_line(self, cards):
        def all_win(position):
            after = [CLASSIC.play(position, move) for move in CLASSIC.merges(position)]
            return all(map(all_win, after)) if after else len(position.piles) == 1

        position = Position.of(tuple(cards))
        moves = forced_finish(CLASSIC, position)
        assert CLASSIC.is_won(CLASSIC.replay(position, moves)) == all_win(position) == bool(moves)


class TestTakingBack:
    def test_the_mouses_back_and_forward_buttons(self, launch, deal):
        player = launch(deal)
        player.drag("AD", "7D")
        player.click("5C", Qt.MouseButton.BackButton)
        assert player.table.game.cursor == 0
        over_the_panel = QPoint(400, player.board.height() + 40)
        player.click(over_the_panel, Qt.MouseButton.ForwardButton)
        assert player.table.game.cursor == 1

    def test_a_restart(self, launch, deal, win):
        player = launch(deal)
        player.play(win[:4])
        player.key(Key.Key_Z, CONTROL)
        player.press("Restart")
        player.press("Undo")
        assert player.table.game.cursor == 3
        for _ in range(5):
            player.key(Key.Key_Z, CONTROL)
        assert player.table.game.cursor == 0
        assert not player.action("Undo").isEnabled()

    def test_new_deals_one_by_one(self, launch, deal, win):
        player = launch(deal)
        player.play(win[:3])
        games, record = [], player.session.id
        for _ in range(2):
            games.append(player.table.game)
            player.key(Key.Key_F2)
        for game in reversed(games):
            player.key(Key.Key_Z, CONTROL)
            assert player.table.game == game
        assert player.session.id == record

    def test_but_not_once_the_new_deal_is_begun(self, launch, deal):
        player = launch(line(BOTH))
        player.start(deal)
        player.drag("AD", "7D")
        for _ in range(3):
            player.key(Key.Key_Z, CONTROL)
        assert player.table.game.cards == deal.cards

    def test_a_game_that_another_window_has_taken_stays_there(self, launch, deal):
        player = launch(deal)
        player.drag("AD", "7D")
        record = player.session.id
        player.start(line(BOTH))
        launch(line("5H 5D")).session.resume(record)
        player.press("Undo")
        assert player.tops == BOTH
        assert "another window" in player.services.store.notices[0]


class TestOtherDistances:
    RELAXED = VARIANTS["relaxed"]

    def test_control_sends_a_pile_right(self, launch):
        player = launch(line("5H 9C 2D 5D 7S", self.RELAXED))
        player.key(Key.Key_3, CONTROL)
        assert player.tops == "9C 2D 5H 7S"
        player.key(Key.Key_3, CONTROL)
        assert "No pile lies 3 places right of 5♥" in player.message

    def test_targets_are_tagged_with_their_direction(self, launch):
        player = launch(line("5H 5D 9C 2S 7D", self.RELAXED))
        player.key(Key.Key_Right)
        player.board.hand.pick(card("5D"))
        tags = [player.highlight(top).tags[0][1:3] for top in ("5H", "7D")]
        assert tags == [(Icon.LEFT, "1"), (Icon.RIGHT, "3")]
        player.click("7D")
        assert player.tops == "5H 9C 2S 5D"

    def test_two_moves_a_pile_where_the_rules_say_so(self, launch):
        player = launch(line("5H 9C 5D 7S KC", VARIANTS["skidoo"]))
        for key in (Key.Key_Right, Key.Key_Right, Key.Key_1, Key.Key_2):
            player.key(key)
        assert player.tops == "5D 9C 7S KC"


def test_animations_take_the_chosen_speed(launch):
    player = launch(line("5H 5D"))
    player.options.animation_speed = 50
    player.drag("5D", "5H")
    assert player.board.glide.duration() == 2 * GLIDE_MS
    assert player.board.celebration.duration() == 2 * FINALE_MS
