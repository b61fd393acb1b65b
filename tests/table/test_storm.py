"""Random input, against a model of the rules that shares no code with the game."""

import random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication

from accordion_qt.core.game import Game
from accordion_qt.core.moves import Merge
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.play.options import Options
from tests.support import plain_rules
from tests.support.plain_rules import piles_of
from tests.support.player import CONTROL

Key = Qt.Key


class Expected:
    def __init__(self, piles):
        self.lines, self.cursor = [piles], 0

    @property
    def piles(self):
        return self.lines[self.cursor]

    def attempt(self, source, target):
        if target >= 0 and plain_rules.is_legal(self.piles, source, target):
            after = plain_rules.merged(self.piles, source, target)
            self.cursor += 1
            if self.lines[self.cursor : self.cursor + 1] != [after]:
                self.lines[self.cursor :] = [after]

    def step(self, by):
        self.cursor = max(0, min(self.cursor + by, len(self.lines) - 1))


def assert_shown(player):
    QApplication.processEvents()  # Whatever has changed is painted.
    position = player.table.position
    assert player.table.model.position == position
    assert player.figures["Piles"] == str(len(position.piles))
    assert player.window.timeline.value() == player.table.game.cursor


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.slow
def test_whole_gestures_do_just_what_the_rules_say(launch, seed):
    dice, player = random.Random(seed), launch(Game.numbered(seed + 1, CLASSIC))
    expected, furthest = Expected(piles_of(player.table.position)), 0
    for _ in range(160):
        tops, legal = [pile[-1] for pile in expected.piles], plain_rules.legal(expected.piles)
        source, target = dice.randrange(len(tops)), dice.randrange(len(tops))
        if legal and dice.random() < 0.6:
            source, target = dice.choice(legal)
        gesture = dice.choice(["drag", "clicks", "double", "key"] * 4 + ["undo", "redo", "upset"])
        if gesture == "drag":
            player.drag(tops[source], tops[target])
            expected.attempt(source, target)
        elif gesture == "clicks":
            player.click(tops[source])
            player.click(tops[target])
            expected.attempt(source, target)
        elif gesture == "double":
            player.double_click(tops[source])
            if len(own := [move for move in legal if move[0] == source]) == 1:
                expected.attempt(*own[0])
        elif gesture == "key":
            distance = dice.choice([1, 3])
            player.click(tops[source])
            player.key(Key.Key_1 if distance == 1 else Key.Key_3)
            expected.attempt(source, source - distance)
        else:
            player.lift(tops[source], tops[target])
            if gesture == "upset":
                player.resize(dice.randint(760, 1500), dice.randint(520, 900))
            else:
                player.key(Key.Key_Z if gesture == "undo" else Key.Key_Y, CONTROL)
                expected.step(-1 if gesture == "undo" else 1)
            player.key(Key.Key_Escape)
            player.let_go(QPoint(9, 9))
        player.key(Key.Key_Escape)
        assert piles_of(player.table.position) == expected.piles, gesture
        assert_shown(player)
        furthest = max(furthest, expected.cursor)
    assert furthest > 20


@pytest.mark.parametrize("name", ["classic", "gradual"])
def test_raw_events_in_any_order_make_only_legal_moves(launch, name):
    dice, player = random.Random(name), launch(Game.numbered(7, VARIANTS[name]))
    keys = [Key.Key_1, Key.Key_3] * 3 + [Key.Key_Left, Key.Key_Right, Key.Key_Down, Key.Key_Space]
    keys += [Key.Key_Escape, Key.Key_H, Key.Key_D, Key.Key_B, Key.Key_M, Key.Key_C, Key.Key_S]
    switches = [Options.single_line, Options.reduced_motion, Options.mark_movable]
    changes = 0

    def anywhere():
        area = player.board.viewport()
        return QPoint(dice.randrange(area.width()), dice.randrange(area.height()))

    def switch(option):
        player.options.set(option, not player.options.get(option))

    events = {
        lambda: player.grab(anywhere()): 5,
        lambda: player.move_to(anywhere()): 5,
        lambda: player.let_go(anywhere()): 5,
        lambda: player.double_click(anywhere()): 5,
        lambda: player.click(anywhere(), Qt.MouseButton.RightButton): 1,
        lambda: player.key(dice.choice(keys)): 14,
        lambda: player.key(dice.choice([Key.Key_Z, Key.Key_Y]), CONTROL): 2,
        lambda: player.key(Key.Key_R, CONTROL): 0.1,
        lambda: switch(dice.choice(switches)): 0.5,
        lambda: player.resize(dice.randint(760, 1400), dice.randint(520, 800)): 0.5,
    }
    for event in dice.choices(list(events), list(events.values()), k=450):
        if not player.stage.is_at_own_game:
            player.stage.show_game()
        before = player.table.game
        event()
        game = player.table.game
        changes += game.cursor != before.cursor
        if game.moves != before.moves and game.position.stock == before.position.stock:
            piles = piles_of(before.position)
            allowed = [plain_rules.merged(piles, *move) for move in plain_rules.legal(piles)]
            assert piles_of(game.position) in allowed
        assert_shown(player)
    assert changes > 8


@pytest.mark.parametrize("name", ["idle-year", "revenge"])
def test_commands_and_scenes_in_any_order_keep_the_window_in_step(launch, name):
    random.seed(name)  # for the shuffles
    dice, player = random.Random(name), launch(rules=VARIANTS[name])
    commands = [
        *("Hint", "Undo", "Redo", "Restart", "Choose sweepers", "Go back", "Play"),
        *("Review the game", "Watch the solver finish", "Back to where I could win"),
        *("Another deal, at once", "Coach: can it still be won?"),
    ]
    for _ in range(150):
        step, moves = dice.random(), player.table.game.legal_moves
        if step < 0.55 and moves:
            # By place, since an answer from the solver may change the table under the hand.
            move = dice.choice(moves)
            names = move if isinstance(move, Merge) else ("stock", "stock")
            start, end = (player.rect(name).center() for name in names)
            player.grab(start)
            player.move_to(end)
            player.let_go(end)
        elif step < 0.7 and player.offers:
            player.press(dice.choice(player.offers))
        elif step < 0.72:
            player.stage.go_on()
        elif step < 0.76:
            player.options.theme = dice.choice(["light", "dark"])
        else:
            player.action(dice.choice(commands)).trigger()
        player.qtbot.wait(dice.choice([0, 0, 1, 15]))
        if player.stage.page:
            player.act("Play")
        assert player.board.table is player.table
        assert player.window.panel.message[:3] == player.stage.view.message[:3]
        assert_shown(player)
