"""What the table shows besides the cards, and what a screen reader is told of it."""

from itertools import product

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QAbstractButton

from accordion_qt.art.icons import Icon
from accordion_qt.core.cards import Rank
from accordion_qt.core.game import Game
from accordion_qt.core.variants import VARIANTS
from accordion_qt.scenes.showing import Marks
from accordion_qt.ui.board.highlights import Ink, Stroke
from accordion_qt.ui.tries.tries_view import TriesView
from tests.support.player import CONTROL, line

Key = Qt.Key
SPLITS = "7D 7H 9S 9H 2S 3D 3H 5S"
"""The 9♠ is the one link between the spades and the rest."""


@pytest.fixture
def heard(monkeypatch):
    said = []
    monkeypatch.setattr("accordion_qt.ui.chrome.narrator.announce", lambda _, s: said.append(s))
    return said


def wearing(player, is_worn):
    return {str(top) for top, marks in player.board.highlights.items() if is_worn(marks)}


def partners_shown(player):
    return wearing(player, lambda marks: marks.ring and marks.ring.stroke is Stroke.DASHED)


def show(player, **marks):
    player.board.show_view(player.stage.view._replace(marks=Marks(**marks)))


def every_kind(game):
    first, second, *_, last = game.merges
    tops = game.position.tops
    return {
        "pointed": (first,),
        "groups": (tops[::4], tops[1::4], tops[2::4], tops[3::4]),
        "spotlight": tops[7:9],
        "keeps_win": dict.fromkeys(game.merges[1::2], None) | {second: False, last: False},
        "sweepers": Rank.JACK,
        "tried": dict.fromkeys(game.merges[-5:], 12),
        "shows_movable": True,
    }


def kinds_shown(board):
    worn = board.highlights.values()
    rings, tags = {each.ring for each in worn}, [tag for each in worn for tag in each.tags]
    kinds = {
        "on top": any(each.must_end_on_top for each in worn),
        "pointed": any(arrow.ink is Ink.HINT for arrow in board.arrows),
        "groups": any(each.group is not None for each in worn),
        "spotlight": (Ink.HINT, Stroke.SOLID) in rings,
        "keeps_win": any(tag.icon is Icon.QUERY for tag in tags),
        "sweepers": any(each.is_sweeper for each in worn),
        "stranded": any(each.is_stranded for each in worn),
        "partners": (Ink.TARGET, Stroke.DASHED) in rings,
        "tried": any(arrow.ink is Ink.QUIET for arrow in board.arrows),
        "shows_movable": any(tag.ink is None for tag in tags),
        "moved last": any(each.moved_last for each in worn),
    }
    return [kind for kind, is_shown in kinds.items() if is_shown]


def test_at_most_four_kinds_show_and_partners_put_out_no_other(launch, deal, win):
    player = launch(deal.following(win[:1]))
    marks, seen = every_kind(player.table.game), []
    for is_pointing in (False, True):
        if is_pointing:
            show(player)
            player.move_to("9D")
            player.wait_until(lambda: partners_shown(player))
        seen.append([])
        for wanted in product((False, True), repeat=len(marks)):
            show(
                player, **{kind: marks[kind] for kind, on in zip(marks, wanted, strict=True) if on}
            )
            seen[-1].append(kinds_shown(player.board))
    assert max(map(len, seen[1])) == 4
    assert seen[0] == [[kind for kind in kinds if kind != "partners"] for kinds in seen[1]]
    assert seen[0][-1] == ["pointed", "groups", "spotlight", "keeps_win"]
    assert len({kind for kinds in seen[1] for kind in kinds}) == 10


@pytest.mark.parametrize(
    ("size", "deck"), [((640, 520), "emblems"), ((640, 520), "large"), ((1366, 768), "emblems")]
)
def test_no_mark_covers_an_index_or_a_pip(launch, deal, size, deck):
    player = launch(deal)
    player.options.reduced_motion = True
    player.resize(*size)
    player.qtbot.wait(10)  # For the toolbar's second row.
    player.options.deck, player.options.theme = deck, "light"  # Drawn at once at the size in use.
    show(player)

    def pixels():
        image = player.board.viewport().grab().toImage()
        return bytes(image.constBits())

    bare, row, ink = pixels(), 4 * player.board.viewport().width(), []
    for rect in map(player.rect, deal.cards):
        edge = round(rect.width() * 0.07)
        ys, xs = (
            range(a + edge, b - edge) for a, b in (rect.getCoords()[1::2], rect.getCoords()[::2])
        )
        ink += [at for y in ys for x in xs if bare[(at := y * row + 4 * x) + 1] < 70]
    assert len(ink) > 52 * 100

    def covered():
        """A sweeper's tint leaves the ink all but as it was."""
        now = pixels()
        assert now != bare
        return [
            divmod(at // 4, row // 4)
            for at in ink
            if max(abs(now[at + c] - bare[at + c]) for c in (1, 2)) > 30
        ]

    for kind, value in (every_kind(deal) | {"rival": deal.merges[3]}).items():
        show(player, **{kind: value})
        assert not covered(), kind
    show(player, pointed=deal.merges)
    assert not covered()
    show(player)
    player.key(Key.Key_Down)
    player.wait_until(lambda: partners_shown(player))
    assert not covered()
    player.start(Game.numbered(617, VARIANTS["revenge"].with_target(deal.cards[15])))
    assert not covered()


def test_partners_wait_for_the_pointer_to_rest_and_stay_while_it_travels(launch):
    player = launch(line(SPLITS))
    for top in ("7D", "7H", "9S"):
        player.move_to(top)
        assert not partners_shown(player)
    player.wait_until(lambda: partners_shown(player) == {"9H", "2S", "5S"})
    for top in ("9H", "2S", "3D"):
        player.move_to(top)
        assert partners_shown(player) == {"9H", "2S", "5S"}
    player.wait_until(lambda: partners_shown(player) == {"7D", "3H"})
    player.click("7H")
    assert not partners_shown(player)
    player.key(Key.Key_Escape)
    player.move_to("9S")
    player.wait_until(lambda: partners_shown(player))
    player.move_to(QPoint(3, 3))
    player.wait_until(lambda: not partners_shown(player))


def test_the_keyboard_calls_up_partners_and_they_are_spoken(launch, heard):
    player = launch(line(SPLITS))
    player.key(Key.Key_Right)
    player.wait_until(lambda: partners_shown(player) == {"7D", "9H", "3H"})
    assert heard[-1] == "Partners: 7♦, 9♥, 3♥."


def test_a_split_is_shown_and_spoken_until_it_is_undone(launch, heard):
    player = launch(line(SPLITS))
    player.drag("9H", "9S")
    assert wearing(player, lambda marks: marks.group == 1) == {"2S", "5S"}
    assert len(wearing(player, lambda marks: marks.group == 0)) == 5
    player.wait_until(lambda: "Group 1: 7♦, 7♥, 9♥, 3♦, 3♥. Group 2: 2♠, 5♠." in "".join(heard))
    assert player.table.model.index(3).data(Qt.ItemDataRole.AccessibleTextRole).endswith("group 2")
    player.settle()
    picture, piles = player.board.viewport().grab().toImage(), map(player.rect, ("7D", "3H", "2S"))
    trays = [picture.pixel(at.center().x(), at.top() - at.width() // 14) for at in piles]
    assert trays[0] == trays[1] != trays[2]
    player.key(Key.Key_Z, CONTROL)
    assert not wearing(player, lambda marks: marks.group is not None)


def test_stranded_cards_are_marked_and_spoken_only_with_sweepers(launch, deal, heard):
    player = launch(deal)
    assert not wearing(player, lambda marks: marks.is_stranded)
    player.key(Key.Key_S)
    assert wearing(player, lambda marks: marks.is_stranded) == {"KS", "KC", "4H"}
    player.wait_until(lambda: "".join(heard).endswith("Stranded: K♠, K♣, 4♥."))
    assert (
        player.table.model.index(51).data(Qt.ItemDataRole.AccessibleTextRole).endswith("stranded")
    )
    player.press("No sweepers")
    assert not wearing(player, lambda marks: marks.is_stranded)


def test_the_piles_that_can_move_are_marked_by_the_scene_or_the_preference(launch):
    player = launch(line("5H 9C 2D 5D 7S"))
    for by_scene, by_preference in product((False, True), repeat=2):
        player.options.mark_movable = by_preference
        show(player, shows_movable=by_scene)
        distances = [tag.text for tag in player.highlight("5D").tags]
        assert sorted(distances) == ["1", "3"] * (by_scene or by_preference)
        assert wearing(player, lambda marks: marks.tags) <= {"5D"}


def test_each_control_that_gives_help_says_so_and_no_other(launch):
    player = launch(line(SPLITS))
    player.drag("9H", "9S")
    buttons = player.window.centralWidget().findChildren(QAbstractButton)
    signed = {button.text() for button in buttons if "gives help" in button.accessibleName()}
    assert signed == {"Hint", "Back to where I could win"}
    offers = player.window.panel.buttons
    assert {button.text() for button in offers if not button.icon().isNull()} == signed - {"Hint"}
    assert not player.action("Review the game").icon().isNull()
    assert player.action("Undo").icon().isNull()


@pytest.mark.parametrize("is_helped", [False, True])
def test_the_list_of_tries_has_a_hollow_star_only_for_a_win_with_help(launch, is_helped):
    player = launch(line("5H 5D 9D"))
    if is_helped:
        player.hint()
    player.drag("9D", "5D")
    player.key(Key.Key_Z, CONTROL)
    player.drag("5D", "5H")
    player.drag("9D", "5D")
    player.act("Tries")
    view = player.window.findChild(TriesView)
    x = round(view.x_of(1) + 2 * view.fontMetrics().height())
    y = view.visualRect(view.currentIndex()).center().y() + 1
    middle = view.viewport().grab().toImage().pixelColor(x, y)
    assert (middle.name() != player.window.look.theme.good) is is_helped
