from PySide6.QtCore import Qt

from accordion_qt.core.game import Game
from accordion_qt.core.variants import CLASSIC
from accordion_qt.solver.deadline import Deadline
from accordion_qt.solver.search import fewest_piles, solve
from tests.support.data import rows
from tests.support.player import CONTROL, line

Key = Qt.Key


def test_the_coach_is_help_and_left_on_it_never_helps_with_a_new_deal_unasked(launch):
    player = launch(Game.numbered(617, CLASSIC))
    player.drag("AD", "7D")
    assert not player.session.play.is_helped
    player.key(Key.Key_C)
    player.wait_for("This deal can still be won")
    assert player.window.timeline.winnable == {0: True, 1: True}
    assert player.session.play.is_helped
    player.options.judge_moves = True
    player.start(Game.numbered(1, CLASSIC))
    player.window.close()

    player = launch()
    player.act("Play")
    player.drag("2D", "JD")
    player.hear_the_solver_out()
    assert player.options.coach
    assert not player.session.play.is_helped
    assert not player.action("Coach: can it still be won?").isChecked()
    assert player.message.startswith("Fold the line")
    assert not (player.window.timeline.winnable or player.stage.view.marks.keeps_win)
    player.key(Key.Key_C)
    player.wait_for("This deal can still be won")
    assert player.session.play.is_helped


def test_the_coach_follows_a_loss_and_its_undoing(launch, stalled, review):
    player = launch(stalled.following(stalled.moves[: review.lost_at - 1]))
    player.prefer("The Coach marks each move")
    player.key(Key.Key_C)
    player.wait_for(f"can still be won Moves that keep the win: {len(review.keeping)} of")
    marked = player.stage.view.marks.keeps_win
    assert marked == {move: move in review.keeping for move in player.table.game.merges}
    player.play([stalled.moves[review.lost_at - 1]])
    assert "can no longer be won" in player.message
    fewest = fewest_piles(CLASSIC, player.table.position, Deadline())
    player.wait_for(f"The best you can reach is {fewest} piles")
    assert player.offers == ["Back to where I could win"]
    player.key(Key.Key_Z, CONTROL)
    assert "can still be won" in player.message
    player.key(Key.Key_C)
    assert not player.stage.view.marks.keeps_win


def test_switched_on_late_it_fills_in_the_whole_timeline(launch, stalled, review):
    player = launch(stalled)
    player.key(Key.Key_C)
    expected = {at: at < review.lost_at for at in range(stalled.cursor + 1)}
    player.wait_until(lambda: player.window.timeline.winnable == expected)
    assert player.window.timeline.step_words(review.lost_at).endswith("Lost.")


def test_a_deal_that_was_never_winnable_blames_no_move(launch):
    player = launch(line(rows("published-deals.tsv")[0][0]))
    player.play(player.table.game.merges[:1])
    player.act("Back to where I could win")
    player.wait_for("could never be won")
    assert player.table.game.cursor == 1
    player.act("Watch the solver finish")
    player.wait_for("found no win from here")


def test_watching_the_solver_is_not_the_players_win(launch):
    deal = Game.numbered(617, CLASSIC)
    game = deal.following(solve(CLASSIC, deal.position).moves[:48])
    player = launch(game)
    player.act("Watch the solver finish")
    player.wait_for("The solver: ")
    player.press("Pause")
    player.play([player.table.game.moves[48]])
    assert player.table.game.cursor == 48, "the cards are not the player's to move"
    for button in ("Step", "Step", "Speed 1×", "Speed 2×"):
        player.press(button)
    player.wait_for("finished, at 1 pile")
    player.press("Back to my game")
    assert player.table.game == game
    assert not player.session.play.is_won
