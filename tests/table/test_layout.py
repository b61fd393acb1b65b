from itertools import combinations, groupby, pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from accordion_qt.core.cards import PACK
from accordion_qt.core.game import Game
from accordion_qt.core.position import Position
from accordion_qt.core.variants import VARIANTS
from accordion_qt.scenes.showing import Message, Offer
from accordion_qt.ui.board.flow import Layout, lay_out
from accordion_qt.ui.board.mark_painter import REVENGE_RED
from tests.support.drawn_text import clipped
from tests.support.player import CONTROL

areas = st.builds(QSize, st.integers(640, 3840), st.integers(300, 2100))
ratios = st.sampled_from([1, 1.25, 1.5, 2])


@given(areas, ratios, st.integers(1, 52), st.integers(0, 51))
def test_piles_fit_in_reading_order_and_never_overlap(area, ratio, piles, stock):
    position = Position.of(PACK[:piles], PACK[piles : piles + stock])
    flow = lay_out(Layout(area, ratio, 52), position)
    rects = [flow.rect(place) for place in range(piles)] + [flow.stock] * bool(position.stock)
    assert all(QRectF(0, 0, area.width(), area.height()).contains(rect) for rect in rects)
    assert not any(one.intersects(other) for one, other in combinations(rects, 2))
    assert all((a.y(), a.x()) < (b.y(), b.x()) for a, b in pairwise(rects))
    assert all(rect.x() * ratio == pytest.approx(round(rect.x() * ratio)) for rect in rects)


@given(areas, ratios, st.integers(1, 52), st.booleans())
def test_rows_are_even_and_their_columns_line_up_at_every_count(area, ratio, size, has_stock):
    for piles in range(1, size + 1):
        position = Position.of(PACK[:piles], PACK[piles:size] if has_stock else ())
        flow = lay_out(Layout(area, ratio, size), position)
        rects = map(flow.rect, range(piles))
        rows = [[rect.x() for rect in row] for _, row in groupby(rects, QRectF.y)]
        assert all(row == rows[0] for row in rows[:-1]) and rows[-1] == rows[0][: len(rows[-1])]
        assert len(rows[0]) - len(rows[-1]) < len(rows)  # With one column fewer they would not fit.


@given(areas, st.integers(1, 52))
def test_cards_grow_by_a_few_clear_steps(area, size):
    flows = [lay_out(Layout(area, 1, size), Position.of(PACK[:n])) for n in range(size, 0, -1)]
    widths = [flow.card_width for flow in flows]
    assert widths == sorted(widths)
    steps = sorted({flow.card_width for flow in flows if flow.rows > 1})
    assert len(steps) <= 6
    assert all(wider >= 1.15 * width - 1.15 for width, wider in pairwise(steps))


def test_sixteen_piles_are_far_larger_and_the_cursor_keeps_its_pile(launch, deal, win):
    player = launch(deal)
    small = player.board.grid.card_width
    for move in win[:36]:
        player.table.play(move)
        assert player.table.model.top(player.board.currentIndex().row()) == move.source
    assert player.board.grid.card_width > 1.35 * small
    assert player.board.grid.rows == 2 and player.board.grid.columns <= 9


@pytest.mark.parametrize("size", [(1366, 768), (683, 700)])
def test_the_stock_is_near_large_cards_and_stays_under_the_pointer(launch, size):
    player = launch(Game.numbered(617, VARIANTS["gradual"]))
    player.resize(*size)
    spot = player.rect("stock").center()
    assert player.rect("7D").width() > size[0] / 10
    for turned in range(2, 36):
        player.click(spot)
        tops, stock = player.table.position.tops, player.rect("stock")
        assert len(tops) == turned
        assert 0 < stock.top() - player.rect(tops[-1]).bottom() < stock.width() / 2


def test_up_and_down_go_by_rows_and_reach_the_stock(launch):
    player = launch(Game.numbered(617, VARIANTS["gradual"]))
    for _ in range(26):
        player.key(Qt.Key.Key_D)
    rows = []
    for key in (Qt.Key.Key_Left, Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_Down):
        player.key(key)
        rows.append(player.board.currentIndex().row())
    assert rows == [26, 17, 26, 27]


def test_the_window_fits_half_a_small_screen_with_every_figure_whole(launch):
    player = launch(Game.numbered(290786316, VARIANTS["revenge"].with_target(PACK[0])))
    player.options.clock = True
    player.resize(683, 700)
    assert player.window.size() == QSize(683, 700)
    assert not clipped(player.window)


def test_the_card_that_must_end_on_top_stands_out(launch, deal):
    player = launch(Game.numbered(617, VARIANTS["revenge"].with_target(deal.cards[2])))
    image = player.board.viewport().grab(player.rect("5C")).toImage()
    pixels = [image.pixelColor(x, y) for x in range(image.width()) for y in range(image.height())]
    assert sum(pixel.name() == REVENGE_RED for pixel in pixels) > len(pixels) / 10
    assert [tag.text for tag in player.highlight("5C").tags] == ["On top"]


@pytest.mark.parametrize(("size", "least"), [((1366, 768), 86), ((800, 600), 50), ((683, 700), 48)])
def test_all_52_piles_are_large_and_need_no_scrolling(launch, deal, size, least):
    player = launch(deal)
    player.resize(*size)
    assert player.window.size() == QSize(*size)
    for top in deal.cards:
        assert player.rect(top).width() >= least
        assert player.board.viewport().rect().contains(player.rect(top))


@pytest.mark.parametrize("size", [(1366, 768), (683, 700), (640, 520)])
def test_no_message_moves_the_cards_nor_a_lessons_main_button(launch, deal, size):
    player = launch(deal)
    player.resize(*size)
    panel, main = player.window.panel, Offer("Next", print, is_main=True)
    other = Offer("Something else to press", print)
    for teaching in ("", "A lesson"):
        tables, corners = set(), set()
        for count, offers in enumerate([(main,), (other, main), (main, *[other] * 3)]):
            message = Message("A headline", "Many words. " * 30 * count, offers=offers)
            panel.parent().show_message(message, teaching)
            player.qtbot.wait(1)
            tables.add(player.board.geometry().getRect())
            corners.add(panel.buttons[offers.index(main)].geometry().getRect())
        assert len(tables) == 1
    assert len(corners) == 1


def test_a_new_theme_keeps_the_sizes_of_the_type(launch, deal):
    player = launch(deal, is_newcomer=True)
    before = [label.font() for label in player.window.findChildren(QLabel)]
    player.options.theme = "light"
    assert [label.font() for label in player.window.findChildren(QLabel)] == before
    assert any(font.bold() for font in before)


class TestSingleLine:
    @pytest.fixture
    def player(self, launch, deal):
        player = launch(deal)
        player.options.single_line = True
        return player

    def wait_to_see(self, player, top):
        player.wait_until(lambda: player.board.viewport().rect().contains(player.rect(top)))

    def test_it_is_one_row(self, player, deal):
        assert len({player.rect(top).top() for top in deal.cards}) == 1

    def test_the_wheel_scrolls_it(self, player):
        spot, plain = QPointF(300, 300), Qt.KeyboardModifier.NoModifier
        turn = (QPoint(), QPoint(0, -120), Qt.MouseButton.NoButton, plain)
        wheel = QWheelEvent(spot, spot, *turn, Qt.ScrollPhase.NoScrollPhase, False)
        QApplication.sendEvent(player.board.viewport(), wheel)
        player.wait_until(lambda: player.board.horizontalOffset() == 2 * player.board.grid.step_x)

    def test_it_zooms_about_its_middle(self, player):
        player.board.horizontalScrollBar().setValue(2000)
        middle = QPoint(683, player.board.viewport().height() // 2)
        row, width = player.board.indexAt(middle).row(), player.board.grid.card_width
        player.key(Qt.Key.Key_Minus, CONTROL)
        assert player.board.grid.card_width < width
        assert player.board.indexAt(middle).row() == row > 0
        for _ in range(9):
            player.key(Qt.Key.Key_Plus, CONTROL)
        assert player.board.grid.card_width > width
        assert player.options.piles_in_view == 4

    def test_its_map_shows_the_sweepers_and_goes_where_it_is_clicked(self, player, deal):
        player.table.tree.sweepers = deal.cards[0].rank
        player.session.amend()
        line_map = player.board.map
        image = line_map.grab().toImage()
        papers = [line_map.tile(place).topLeft().toPoint() + QPoint(3, 33) for place in range(52)]
        gold = [
            top
            for top, paper in zip(deal.cards, map(image.pixelColor, papers), strict=True)
            if paper.red() > paper.blue() + 60
        ]
        assert sorted(map(str, gold)) == ["7C", "7D", "7H", "7S"]
        QTest.mouseClick(
            line_map, Qt.MouseButton.LeftButton, pos=line_map.tile(40).center().toPoint()
        )
        assert player.rect(deal.cards[40]).left() < 683 < player.rect(deal.cards[40]).right()

    def test_it_follows_the_cursor(self, player):
        player.key(Qt.Key.Key_End)
        self.wait_to_see(player, "4H")

    def test_it_follows_a_hint(self, player):
        player.key(Qt.Key.Key_H)
        player.wait_for("Hint")
        for top in player.stage.scene.view().marks.pointed[0]:
            self.wait_to_see(player, top)

    def test_it_follows_a_drag(self, player):
        player.lift("AD", QPoint(player.board.width() - 4, 300))
        self.wait_to_see(player, "8H")
        player.move_to(QPoint(4, 300))
        self.wait_to_see(player, "7D")
        player.move_to("7D")
        player.let_go("7D")
        assert player.tops.startswith("AD 5C")


@pytest.mark.parametrize("size", [(640, 520), (683, 728), (683, 768)])
def test_the_rows_numbers_stay_clear_of_a_narrow_windows_edge(launch, deal, size):
    player = launch(deal)
    player.resize(*size)
    player.settle()
    image = player.board.viewport().grab().toImage()
    edge = [image.pixelColor(x, y).lightness() for x in range(3) for y in range(image.height())]
    assert max(edge) - min(edge) < 25
