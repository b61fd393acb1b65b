"""The review. That of a loss opens on the move that lost, and that of a win on what was good.

It has a table of its own, so trying other moves costs the player's game nothing.
"""

from functools import partial

from accordion_qt.core.game import Game
from accordion_qt.core.moves import Merge
from accordion_qt.core.rules import Outcome
from accordion_qt.core.tree import Tree, Try
from accordion_qt.method.answers import GameReview
from accordion_qt.method.reasons import losing_pitfall
from accordion_qt.play.table import Table
from accordion_qt.scenes.dead_end import dead_end
from accordion_qt.scenes.hints import Hints
from accordion_qt.scenes.navigator import Navigator
from accordion_qt.scenes.next_stop import terms_met
from accordion_qt.scenes.scene import Scene
from accordion_qt.scenes.showing import Command, Figure, Graph, Marks, Message, Offer, Tone, View
from accordion_qt.solver.answers import Verdict
from accordion_qt.solver.search import solve
from accordion_qt.words import review as words
from accordion_qt.words import translate
from accordion_qt.words.advice import pitfall_words
from accordion_qt.words.cards import move_label


class ReviewScene(Scene):
    def __init__(self, game: Game, review: GameReview, navigator: Navigator) -> None:
        sweepers = navigator.services.session.table.tree.sweepers
        opening = game.at(review.lost_at - 1) if review.lost_at else game
        super().__init__(Table(Tree(opening, sweepers=sweepers)), navigator)
        self._game, self._review, self._hints = game, review, Hints(self, sees_stock=True)
        self._path = self.table.tree.end.path

    def describe(self) -> View:
        tree, game, commands = self.table.tree, self.table.game, self.table_commands()
        at = next(node for node in tree.node.ancestry() if node in self._path).depth
        end = dead_end(game, self.services.options.show_splits)
        marks = Marks(sweepers=tree.sweepers, groups=end.groups if end else ())
        if at < game.cursor:
            message = self._trying(at)
        elif at + 1 == self._review.lost_at:
            message, move = self._losing_move(), self._game.moves[at]
            marks = marks._replace(rival=move if isinstance(move, Merge) else None)
        elif at < self._game.cursor:
            turn = self._review.turns.get(at)
            message = Message(*words.move_words(self._game, at, turn), offers=self._tour(at))
            marks = marks._replace(pointed=self._game.moves[at : at + 1])
        else:
            tone = Tone.GOOD if game.outcome is Outcome.WON else Tone.PLAIN
            message = Message(*words.story(self._game, self._review), tone, self._tour(-1))
        if game.legal_moves:
            commands[Command.HINT] = self._hints.ask
        figures = [Figure(str(game.cursor), translate("Scoreboard", "Moves made"))]
        return View(
            translate("Review", "Review"),
            message,
            [*figures, self.piles_figure()],
            marks,
            commands,
            graph=Graph(self._game.at(at), self._review),
        )

    def seek(self, depth: int) -> None:
        self.table.visit(self._path[depth])

    def _losing_move(self) -> Message:
        show = Offer(translate("Advice", "Show the move"), self._hints.ask)
        again = Offer(translate("Review", "Try this deal again"), self.services.session.play_again)
        headline, _ = words.story(self._game, self._review)
        detail = translate("Review", "Another move here keeps the win. Find it, and make it.")
        return Message(headline, detail, Tone.HINT, (show, again, self.back_offer()))

    def _trying(self, fork: int) -> Message:
        """The solver judges each move that the player tries in place of the game's."""
        game = self.table.game
        move, before = game.moves[game.cursor - 1], game.positions[game.cursor - 1]
        solution = self.services.analysis.prepare(solve, game.rules, game.position)
        again = Offer(translate("Review", "Try again"), partial(self.seek, fork))
        headline, detail, tone = translate("Review", "Trying {move}"), "", Tone.UNSURE
        offers = [again, self.back_offer()]
        if solution and solution.verdict is Verdict.WINNABLE:
            headline, tone = translate("Review", "Good: {move} keeps the win"), Tone.GOOD
            play = self.services.session.play
            if not (play.no_undo or play.is_won or game.outcome is Outcome.WON):
                offers[0] = Offer(translate("Review", "Play on from here"), self._play_on, True)
        elif solution and solution.verdict is Verdict.LOST:
            headline, tone = translate("Review", "No win is left after {move}"), Tone.WARNING
            offers[0] = again._replace(is_main=True)
            if isinstance(move, Merge):
                pitfall = losing_pitfall(game.rules, before, move)
                detail = pitfall_words(pitfall, terms_met(self.services.progress))
        return Message(headline.format(move=move_label(move)), detail, tone, tuple(offers))

    def _play_on(self) -> None:
        """In the player's own game, which the review has made one with help."""
        own, tried = self.services.session.table, self.table.game
        self.navigator.show_game()
        own.visit(own.tree.add(Try(tried.played[:-1], own.tree.sweepers)))
        own.play(tried.played[-1])

    def _tour(self, at: int) -> tuple[Offer, ...]:
        """To the next turn worth a look: the move that lost, or an only move that was found."""
        if lost_at := self._review.lost_at:
            label, stops = translate("Graph", "The move that lost"), [lost_at - 1]
        else:
            label = translate("Review", "Next find") if at >= 0 else translate("Review", "Show me")
            stops = [each for each in words.finds(self._review) if each > at]
        if not stops:
            return (self.back_offer(is_main=True),)
        return Offer(label, partial(self.seek, stops[0]), is_main=True), self.back_offer()
