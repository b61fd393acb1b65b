"""Steps in which cards are pointed out, and none is moved."""

from accordion_qt.core.cards import Card, Line
from accordion_qt.core.moves import Merge
from accordion_qt.core.rules import Refusal
from accordion_qt.method.choice import Choice, choosing_cards, sweeper_order
from accordion_qt.method.habits import Habit
from accordion_qt.scenes.lesson.habits import habit_points
from accordion_qt.scenes.lesson.step import LessonScene
from accordion_qt.scenes.shared.evidence import outlines
from accordion_qt.scenes.shared.showing import Marks, Message, Note, Point, Sign, Tone
from accordion_qt.scenes.shared.stages import Hint
from accordion_qt.words import lesson as answers
from accordion_qt.words import translate
from accordion_qt.words.cards import card_label, rank_plural
from accordion_qt.words.method import (
    choosing_name,
    choosing_sentence,
    going_back_name,
    going_back_sentence,
)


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

    def _among(self, cards: Line) -> Hint:
        detail = translate("Lesson", "Pick one of the outlined cards.")
        message = Message(translate("Advice", "Where to look"), detail, Tone.HINT)
        return Hint(message, Marks(sweepers=self.step.sweepers, evidence=outlines(cards)))


class ChoosingScene(_PickingScene):
    def take(self, card: Card) -> bool:
        self.set_done(card.rank is self._settling()[0].rank)
        return self.is_done

    def ask(self) -> Message:
        if self.wrong:
            headline = translate("Lesson", "Not the {rank}")
            headline = headline.format(rank=rank_plural(self.wrong.rank))
            return Message(headline, self._why_not(self.wrong), Tone.WARNING)
        if self.is_hinted:
            headline = translate("Lesson", "Look at the {rank}")
            headline = headline.format(rank=rank_plural(self._settling()[0].rank))
            return super().ask()._replace(headline=headline, tone=Tone.HINT)
        return super().ask()

    def points(self) -> tuple[Point, ...]:
        return (Point(choosing_name(), choosing_sentence(), is_current=True),)

    def where_to_look(self) -> Hint:
        return self._among(self.table.position.tops[-4:])

    def step_marks(self) -> Marks:
        if self.is_done:
            return Marks(spotlight=self._settling(), sweepers=self._settling()[0].rank)
        notes = (Note(self.wrong, Sign.LOST),) if self.wrong else ()
        spotlight = self._settling() if self.shows_answer else self.step.spotlight
        return Marks(spotlight=spotlight, sweepers=self.step.sweepers, evidence=notes)

    def _settling(self) -> Line:
        return choosing_cards(self.table.rules, self.table.position)

    def _why_not(self, card: Card) -> str:
        return answers.choice_answer(card, self.table.position.tops)


class ChangingScene(ChoosingScene):
    def points(self) -> tuple[Point, ...]:
        return (Point(going_back_name(), going_back_sentence(), is_current=True),)

    def _settling(self) -> Line:
        rank = sweeper_order(self.table.rules, self.table.position)[1]
        return tuple(card for card in self.table.position.tops if card.rank is rank)[-1:]

    def _why_not(self, card: Card) -> str:
        if card.rank is self.step.sweepers:
            return translate("Lesson", "You have tried that rank.")
        return translate("Lesson", "A rank that you have not tried lies nearer the right end.")


class LookingScene(_PickingScene):
    _found: Line = ()

    def take(self, card: Card) -> bool:
        if card in self._missing():
            self._found += (card,)
            self.slips = 0
            self.start_afresh()
            self.set_done(not self._missing())
        return card in self._found

    def ask(self) -> Message:
        message = super().ask()
        if self.wrong:
            headline = translate("Lesson", "Not that pile")
            return Message(headline, self._why_not(self.wrong), Tone.WARNING)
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

    def where_to_look(self) -> Hint:
        tops = self.table.position.tops
        return self._among(tops[: tops.index(self._missing()[-1]) + 2][-3:])

    def step_marks(self) -> Marks:
        notes = [Note(card, Sign.KEPT) for card in self._found]
        if self.wrong:
            notes.append(Note(self.wrong, Sign.LOST))
        spotlight = self._missing()[-1:] if self.shows_answer else ()
        return Marks(spotlight=spotlight, sweepers=self.step.sweepers, evidence=tuple(notes))

    def _choice(self) -> Choice:
        return Choice(self.table.rules, self.table.position, self.step.sweepers)

    def _wanted(self) -> Line:
        return self._choice().looked_at

    def _missing(self) -> Line:
        return tuple(card for card in self._wanted() if card not in self._found)

    def _why_not(self, card: Card) -> str:
        return answers.look_answer(card, self._choice())


class StrandedScene(LookingScene):
    def points(self) -> tuple[Point, ...]:
        return ()

    def _wanted(self) -> Line:
        return self._choice().stranded

    def _why_not(self, card: Card) -> str:
        words = translate("Lesson", "{card} does not lie behind the last sweeper.")
        return words.format(card=card_label(card))
