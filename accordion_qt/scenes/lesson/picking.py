"""Steps in which cards are pointed out, and none is moved."""

from accordion_qt.core.cards import Card, Line
from accordion_qt.core.moves import Merge
from accordion_qt.core.rules import Refusal
from accordion_qt.method.choice import Choice, choosing_cards
from accordion_qt.method.habits import Habit
from accordion_qt.scenes.lesson.habits import habit_points
from accordion_qt.scenes.lesson.step import LessonScene
from accordion_qt.scenes.shared.showing import Marks, Message, Note, Point, Sign, Tone
from accordion_qt.words import lesson as answers
from accordion_qt.words import translate
from accordion_qt.words.cards import card_label, rank_plural
from accordion_qt.words.method import choosing_name, choosing_sentence


class _PickingScene(LessonScene):
    wrong: Card | None = None
    """The last pick, if it was a wrong one."""

    def take(self, card: Card) -> bool:
        """Whether the pick is a right one."""
        raise NotImplementedError

    def hint(self) -> None:
        self.wrong = None
        super().hint()

    def permits(self, merge: Merge) -> bool:
        return False

    def on_refused(self, refusal: Refusal) -> None:
        """A drag is a pick of the card that it began on."""

    def on_picked(self, card: Card | None) -> None:
        if card is None:
            return
        # Puts the card down again, so that the next click is another pick and not a move.
        self.table.load(self.table.game)
        wrong = None if self.take(card) else card
        self.slips += wrong not in (None, self.wrong)  # A double-click is one try.
        self.wrong = wrong
        self.say(None)


class ChoosingScene(_PickingScene):
    def take(self, card: Card) -> bool:
        self.set_done(card.rank is self._pair()[0].rank)
        return self.is_done

    def ask(self) -> Message:
        if self.wrong:
            headline = translate("Lesson", "Not the {rank}")
            headline = headline.format(rank=rank_plural(self.wrong.rank))
            return Message(headline, answers.choice_answer(self._met(self.wrong)), Tone.WARNING)
        if self.is_hinted:
            headline = translate("Lesson", "Look at the {rank}")
            headline = headline.format(rank=rank_plural(self._pair()[0].rank))
            return super().ask()._replace(headline=headline, tone=Tone.HINT)
        return super().ask()

    def points(self) -> tuple[Point, ...]:
        return (Point(choosing_name(), choosing_sentence(), is_current=True),)

    def marks(self) -> Marks:
        if self.is_done:
            return Marks(spotlight=self._pair(), sweepers=self._pair()[0].rank)
        met = self._met(self.wrong) if self.wrong else ()
        spotlight = self._pair() if self.shows_answer else self.step.spotlight
        return Marks(spotlight=spotlight, evidence=tuple(Note(card, Sign.LOST) for card in met))

    def _pair(self) -> Line:
        return choosing_cards(self.table.rules, self.table.position)

    def _met(self, card: Card) -> Line:
        return tuple(top for top in reversed(self.table.position.tops) if top.rank is card.rank)[:2]


class LookingScene(_PickingScene):
    _found: Line = ()

    def take(self, card: Card) -> bool:
        if card in self._missing():
            self._found += (card,)
            self.is_hinted, self.slips = False, 0
            self.set_done(not self._missing())
        return card in self._found

    def ask(self) -> Message:
        message = super().ask()
        if self.wrong:
            headline = translate("Lesson", "Not that pile")
            return Message(headline, answers.look_answer(self.wrong, self._choice()), Tone.WARNING)
        if self._found:
            detail = translate(
                "Lesson", "Good. %n more pile(s) to find.", None, len(self._missing())
            )
            message = message._replace(detail=detail)
        if self.is_hinted:
            headline = translate("Lesson", "Look at {card}")
            headline = headline.format(card=card_label(self._missing()[-1]))
            return message._replace(headline=headline, tone=Tone.HINT)
        return message

    def points(self) -> tuple[Point, ...]:
        return habit_points(self.lesson.habits, Habit.NARROW)

    def marks(self) -> Marks:
        notes = [Note(card, Sign.KEPT) for card in self._found]
        if self.wrong:
            notes.append(Note(self.wrong, Sign.LOST))
        spotlight = self._missing()[-1:] if self.shows_answer else ()
        return Marks(spotlight=spotlight, sweepers=self.step.sweepers, evidence=tuple(notes))

    def _choice(self) -> Choice:
        return Choice(self.table.rules, self.table.position, self.step.sweepers)

    def _missing(self) -> Line:
        three = dict.fromkeys(move.source for move in self._choice().left_by[Habit.NARROW])
        return tuple(card for card in three if card not in self._found)
