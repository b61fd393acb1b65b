"""A step that begins at a dead end of a real deal: go back as par does, and win."""

from dataclasses import replace

from accordion_qt.core.game import Game
from accordion_qt.core.moves import Merge, plain_moves, write_moves
from accordion_qt.core.tree import Tree
from accordion_qt.core.variants import CLASSIC
from accordion_qt.method.choice import Choice
from accordion_qt.method.going_back import way_back
from accordion_qt.method.par import par
from accordion_qt.scenes.lesson.habits import HabitScene
from accordion_qt.scenes.lesson.step import LessonScene
from accordion_qt.scenes.shared.scene import Command, Possible
from accordion_qt.scenes.shared.showing import Marks, Message, Offer, Point, Tone
from accordion_qt.words import lesson as answers
from accordion_qt.words import sentences, translate
from accordion_qt.words.method import going_back_name, going_back_sentence
from accordion_qt.words.tries import tried_words, way_back_words


class ReturnScene(HabitScene):
    _has_returned = False

    def opening(self) -> Tree:
        game, tries = Game(CLASSIC, self.step.cards), []
        for each in par(game).tries[: self.step.tries]:
            game = game.following(plain_moves(each.route))
            # Par gives up on a finish that it has read. A player sees the dead end.
            game = game.following(game.moves + Choice(CLASSIC, game.position, each.sweepers).line())
            tries.append(each._replace(route=write_moves(game.moves)))
        self._lost = Tree.of(game, tries, self.step.sweepers)
        way = way_back(self._lost)
        assert way is not None
        self._way = way
        return self._lost

    def ask(self) -> Message:
        if self._has_returned:
            return super().ask()
        back = Offer(way_back_words(self._lost, self._way), self._go_back, is_main=True)
        return LessonScene.ask(self)._replace(offers=(back,))

    def prompt(self) -> Message:
        if tried := tried_words(self._earlier(self.table.game.cursor)):
            rule = translate(
                "Lesson",
                "Pass that move by, unless every other covers a sweeper. "
                "Apply the habits to the rest.",
            )
            return Message(translate("Lesson", "Now make another move"), sentences(tried, rule))
        headline = translate("Lesson", "Play on by the habits")
        return Message(headline, answers.encouragement(self.step, self.table.position.tops))

    def points(self) -> tuple[Point, ...]:
        if self._has_returned:
            return super().points()
        return (Point(going_back_name(), going_back_sentence(), is_current=True),)

    def step_marks(self) -> Marks:
        return super().step_marks()._replace(tried=self._earlier(self.table.game.cursor).tried)

    def tries(self) -> Tree:
        return self.table.tree

    def seek(self, cursor: int) -> None:
        super().seek(max(cursor, self._way.cursor))

    def commands(self) -> Possible:
        """The lesson is about one way back, so it goes no further."""
        commands = super().commands() | {Command.GO_BACK: self._go_back}
        if self.table.game.cursor <= self._way.cursor:
            del commands[Command.UNDO], commands[Command.GO_BACK]
        if not self._has_returned:
            commands.pop(Command.NUDGE, None)
            commands[Command.HINT] = self._go_back
        commands.pop(Command.RESTART, None)
        return commands

    def permits(self, merge: Merge) -> bool:
        choice = self.choice
        if not self._has_returned:
            self.say(self.describe()._replace(tone=Tone.WARNING))
            return False
        if merge in choice.tried and merge != choice.move and not choice.is_finish:
            self.slips += 1
            headline = translate("Lesson", "Try another move")
            self.tell(Message(headline, self.prompt().detail, Tone.WARNING))
            return False
        return super().permits(merge)

    def on_changed(self) -> None:
        tree, cursor = self.table.tree, self._way.cursor
        is_on_old_try = tree.game.cursor > cursor and self._lost.has(tree.place)
        self._has_returned = not is_on_old_try
        super().on_changed()

    def _go_back(self) -> None:
        self.table.seek(self._way.cursor)

    def _earlier(self, cursor: int) -> Tree:
        """Without the learner's own moves, which an undo would otherwise mark as tried."""
        return replace(self._lost, game=self.table.game.at(cursor))

    def _choice_at(self, cursor: int) -> Choice:
        return replace(super()._choice_at(cursor), tried=frozenset(self._earlier(cursor).tried))
