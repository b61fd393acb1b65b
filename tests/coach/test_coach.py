from accordion_qt.scenes.requests import NextPuzzle
from accordion_qt.worker.questions import Chance, FewestPiles, Judge
from PySide6.QtCore import Qt

from accordion_qt.art.icons import Icon
from accordion_qt.core.game import Game
from accordion_qt.core.rules import Outcome
from accordion_qt.core.variants import CLASSIC
from accordion_qt.method.choice import choose_sweepers
from accordion_qt.words.cards import rank_label
from tests.support.data import rows
from tests.support.player import CONTROL, line


def tagged(player, icon):
    named = {(rank_label(top.rank), top.suit): top for top in player.table.position.tops}
    return {
        (top, named[tag.text, tag.suit])
        for top, marks in player.board.highlights.items()
        for tag in marks.tags
        if tag.icon is icon
    }


def test_the_coach_is_off_until_asked_and_then_the_game_is_aided(launch):
    player = launch(Game.numbered(617, CLASSIC))
    player.drag("AD", "7D")
    assert "won" not in player.message
    assert not player.session.is_aided
    player.press("Coach")
    player.wait_for("This deal can still be won")
    assert player.window.timeline.winnable == {0: True, 1: True}
    assert player.session.is_aided


def test_the_coach_gives_the_methods_chance_and_says_what_it_is(launch):
    game = Game.numbered(617, CLASSIC)
    player = launch(game)
    player.press("Coach")
    expected = Chance(CLASSIC, game.position, choose_sweepers(CLASSIC, game.position)).answer()
    player.wait_for(f"chance is {round(expected * 100)}% That is how often a model player wins")


def test_the_coach_follows_a_loss_and_its_undoing(launch, stalled, review):
    player = launch(stalled.following(stalled.moves[: review.lost_at - 1]))
    player.press("Coach")
    player.wait_for("can still be won")
    player.play([stalled.moves[review.lost_at - 1]])
    assert "can still be won" not in player.message
    fewest = FewestPiles(CLASSIC, player.table.position).answer()
    player.wait_for(f"can no longer be won The best you can reach is {fewest} piles")
    player.key(Qt.Key.Key_Z, CONTROL)
    assert "can still be won" in player.message


def test_switched_on_late_it_fills_in_the_whole_timeline(launch, stalled, review):
    player = launch(stalled)
    player.press("Coach")
    expected = {at: at < review.lost_at for at in range(stalled.cursor + 1)}
    player.wait_until(lambda: player.window.timeline.winnable == expected)
    assert player.window.timeline.step_words(review.lost_at).endswith("Lost.")


def test_the_fewer_kind_of_move_is_marked_as_keeping_or_losing(launch, stalled, review):
    player = launch(stalled.at(review.lost_at - 1))
    player.act("Mark each move as keeping or losing the win")
    player.wait_until(lambda: player.stage.scene.view().marks.keeps_win)
    keeping = set(review.keeping)
    losing = set(CLASSIC.merges(player.table.position)) - keeping
    fewer = (set(), losing) if len(keeping) > len(losing) else (keeping, set())
    assert (tagged(player, Icon.TICK), tagged(player, Icon.CROSS)) == fewer
    player.press("Coach")
    assert tagged(player, Icon.TICK) | tagged(player, Icon.CROSS) == set()


def test_one_click_goes_back_to_the_last_winnable_position(launch, stalled, review):
    player = launch(stalled)
    player.act("Back to the last winnable position")
    player.wait_for("From here the deal can be won")
    assert player.table.game == stalled.at(review.lost_at - 1)


def test_a_deal_that_was_never_winnable_blames_no_move(launch):
    player = launch(line(rows("published-deals.tsv")[0][0]))
    player.play(CLASSIC.merges(player.table.position)[:1])
    player.act("Review the game")
    player.wait_for("could never be won")
    player.press("Back to my game")
    player.act("Watch the solver finish")
    player.wait_for("cannot be won")
    assert not any("last winnable" in offer for offer in player.offers)


def test_watching_the_solver_is_not_the_players_win(launch):
    deal = Game.numbered(617, CLASSIC)
    game = deal.following(Judge(CLASSIC, deal.position).answer().moves[:46])
    player = launch(game)
    player.act("Watch the solver finish")
    player.wait_for("solver’s win, not yours")
    player.press("Pause")
    paused = player.table.game.cursor
    player.play([player.table.game.moves[paused]])
    assert player.table.game.cursor == paused, "the cards are not the player's to move"
    player.press("Step")
    assert player.table.game.cursor == paused + 1
    for button in ("Speed 1×", "Speed 2×", "Play"):
        player.press(button)
    player.wait_for("finished, at 1 pile")
    player.press("Back to my game")
    assert player.table.game == game
    assert not player.session.record.is_won


class TestPuzzles:
    def start(self, player):
        before = player.stage.scene
        player.stage.grant(NextPuzzle())
        player.wait_until(lambda: player.stage.scene is not before)
        return Judge(CLASSIC, player.table.position).answer().moves

    def test_clean_solutions_make_them_harder(self, launch):
        player = launch()
        game = player.table.game
        for level in (1, 2, 3):
            win = self.start(player)
            assert player.figures["Puzzle level"] == str(level)
            assert player.figures["Piles"] == str(5 + level)
            player.play(win)
            assert "Without a slip" in player.message
        player.key(Qt.Key.Key_C)
        player.press("Back to my game")
        assert player.table.game == game
        assert not player.session.is_aided

    def test_a_dead_end_says_so_and_keeps_the_level(self, launch):
        player = launch()
        win = self.start(player)
        player.play([next(m for m in CLASSIC.merges(player.table.position) if m != win[0])])
        assert "dead end" in player.message
        assert "stalls with" in player.message or "shares a suit" in player.message
        player.press("Take it back")
        player.play(win)
        assert player.table.game.outcome is Outcome.WON
        solved = player.stage.scene
        player.press("Next puzzle")
        player.wait_until(lambda: player.stage.scene is not solved)
        assert player.figures["Puzzle level"] == "1"
