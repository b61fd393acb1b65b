"""One position of a round of practice. A wrong answer is shown on the cards, and tried again."""

from dataclasses import replace
from functools import partial

from accordion_qt.core.cards import Card
from accordion_qt.core.game import Game
from accordion_qt.core.moves import Merge, Move
from accordion_qt.core.rules import Refusal
from accordion_qt.core.variants import CLASSIC
from accordion_qt.course.practice import Mistake, Round
from accordion_qt.method.choice import choosing_cards
from accordion_qt.method.drills import Drill
from accordion_qt.method.going_back import Signpost, signpost
from accordion_qt.method.habits import CHOOSE, HABITS, SIGNPOST, Habit
from accordion_qt.play.practice import Practice
from accordion_qt.play.table import Table
from accordion_qt.scenes.shared.evidence import notes_against, outlines
from accordion_qt.scenes.shared.requests import NextPuzzle, Practise
from accordion_qt.scenes.shared.scene import Command, Possible, Scene
from accordion_qt.scenes.shared.showing import Figure, Marks, Message, Note, Offer, Sign, Tone
from accordion_qt.scenes.shared.stages import Hint, nudge, reveal
from accordion_qt.words import lesson as answers
from accordion_qt.words import sentences, translate
from accordion_qt.words.habits_at_work import why, why_not
from accordion_qt.words.method import choosing_sentence, habit_name, habit_sentence, topic_name
from accordion_qt.words.tries import signpost_words


class DrillScene(Scene):
    """Subclasses say what is asked, and judge the answers."""

    def __init__(self, drill: Drill, played: Round, practice: Practice) -> None:
        super().__init__(Table(Game(CLASSIC, drill.cards)))
        self.drill, self.choice = drill, drill.choice
        self._round, self._practice = played, practice
        self._mistake = played.following if isinstance(played.following, Mistake) else None
        self._is_judged = False
        self._hints = 0
        self._shown: Hint | None = None
        """A hint, or the answer to a wrong try."""
        self._praise: str | None = None

    def question(self) -> Message:
        raise NotImplementedError

    def stage(self, is_whole: bool) -> Hint:
        raise NotImplementedError

    def describe(self) -> Message:
        if self._praise is not None:
            return self._after(self._praise)
        message = self.question()
        if self._shown:
            message = self._shown.message._replace(offers=message.offers)
        elif self._mistake:
            again = translate("Practice", "You once got this wrong, with other cards.")
            message = message._replace(detail=sentences(again, message.detail))
        return message._replace(offers=(*message.offers, self.back_offer()))

    def title(self) -> str:
        return translate("Practice", "Practice: {topic}").format(topic=topic_name(self.drill.topic))

    def figures(self) -> list[Figure]:
        positions, _, results = self._round
        place = f"{len(results) + (not self._is_judged)}/{len(positions)}"
        return [
            Figure(place, translate("Practice", "Position")),
            Figure(str(sum(results)), translate("Practice", "Right at once")),
            super().figures()[0],
        ]

    def marks(self) -> Marks:
        return self._shown.marks if self._shown else Marks(sweepers=self.drill.sweepers)

    def commands(self) -> Possible:
        commands = {Command.LEAVE: super().commands()[Command.LEAVE]}
        if self._praise is None:
            commands |= {Command.HINT: self.hint, Command.NUDGE: partial(self._give, False)}
        return commands

    def seek(self, cursor: int) -> None:
        self.updated.emit()

    def hint(self) -> None:
        self._give(bool(self._hints))

    def permits(self, merge: Merge) -> bool:
        return False

    def refuse(self, detail: str, marks: Marks) -> None:
        self._judge(False)
        self._shown = Hint(Message(translate("Review", "Try again"), detail, Tone.WARNING), marks)
        self.say(None)

    def accept(self, praise: str, marks: Marks) -> None:
        self._judge(True)
        self._praise, self._shown = praise, Hint(Message(""), marks)
        self.table.is_locked = True  # So Enter goes on.
        self.say(None)

    def _give(self, is_whole: bool) -> None:
        self._judge(False)
        self._hints += 1
        self._shown = self.stage(is_whole)
        self.say(None)

    def _judge(self, is_right: bool) -> None:
        """Only the first answer counts."""
        if not self._is_judged:
            self._is_judged = True
            self._round = self._round._replace(results=(*self._round.results, is_right))
            self._practice.answer(self.drill, self._mistake, is_right)

    def _after(self, praise: str) -> Message:
        played = self._round
        if played.following:
            onward = self.offer(
                translate("Practice", "Next position"), Practise(round=played), True
            )
            offers = (onward, self.back_offer())
            return Message(translate("Practice", "That is right"), praise, Tone.GOOD, offers)
        headline = translate("Practice", "Round finished: {right} of {count} right at once")
        headline = headline.format(right=sum(played.results), count=len(played.results))
        detail = translate("Practice", "Not one slip.")
        if played.weakest:
            detail = translate(
                "Practice", "The hardest was “{topic}”. What you missed comes back tomorrow."
            ).format(topic=topic_name(played.weakest))
        return Message(
            headline,
            sentences(praise, detail),
            Tone.WON,
            (
                self.offer(translate("Practice", "Another round"), Practise(played.topic)),
                self.offer(translate("Lesson", "Puzzles"), NextPuzzle()),
                self.back_offer(is_main=True),
            ),
        )


class _MoveDrill(DrillScene):
    def enter(self) -> None:
        """Hints and answers speak of no later habit than the one that is drilled."""
        if (habit := Habit(self.drill.topic)) in HABITS:
            self.choice = replace(self.choice, habits=HABITS[: HABITS.index(habit) + 1])

    def question(self) -> Message:
        habit = Habit(self.drill.topic)
        headline = translate("Practice", "{habit}: make the best move")
        return Message(headline.format(habit=habit_name(habit)), habit_sentence(habit))

    def stage(self, is_whole: bool) -> Hint:
        assert self.choice.move is not None
        return (reveal if is_whole else nudge)(self.choice, self.choice.move)

    def permits(self, merge: Merge) -> bool:
        choice, habit = self.choice, self.choice.broken_by(merge)
        if merge in self.drill.accepted():
            return True
        assert habit is not None
        marks = Marks(
            sweepers=choice.sweepers, rival=merge, evidence=notes_against(choice, merge, habit)
        )
        self.refuse(why_not(choice, merge, habit), marks)
        return False

    def on_moved(self, move: Move) -> None:
        praise = translate("Practice", "The habits choose another move, but this one will do.")
        if move == self.choice.move:
            praise = why(self.choice)
        self.accept(praise, Marks(sweepers=self.drill.sweepers))


class _ChoosingDrill(DrillScene):
    def question(self) -> Message:
        return Message(
            translate("Practice", "Pick a card of the sweepers’ rank"), choosing_sentence()
        )

    def marks(self) -> Marks:
        return self._shown.marks if self._shown else Marks()

    def stage(self, is_whole: bool) -> Hint:
        cards = choosing_cards(CLASSIC, self.choice.position) if is_whole else self.drill.cards[-4:]
        detail = translate("Lesson", "Pick one of the outlined cards.")
        message = Message(translate("Advice", "Where to look"), detail, Tone.HINT)
        return Hint(message, Marks(evidence=outlines(cards)))

    def on_refused(self, refusal: Refusal) -> None:
        """A drag is a pick of the card that it began on."""

    def on_picked(self, card: Card | None) -> None:
        if card is None:
            return
        self.table.load(self.table.game)  # Puts the card down again.
        if card.rank is self.drill.sweepers:
            settling = choosing_cards(CLASSIC, self.choice.position)
            self.accept("", Marks(sweepers=card.rank, evidence=outlines(settling)))
        else:
            wrong = Marks(evidence=(Note(card, Sign.LOST),))
            self.refuse(answers.choice_answer(card, self.drill.cards), wrong)


class _SignpostDrill(DrillScene):
    def enter(self) -> None:
        self.table.is_locked = True

    def question(self) -> Message:
        labels = {
            Signpost.GOOD: translate("Practice", "It is good"),
            Signpost.DOUBTFUL: translate("Practice", "It is doubtful"),
            Signpost.BAD: translate("Practice", "It is bad"),
        }
        return Message(
            translate("Practice", "What does the signpost say?"),
            translate(
                "Practice", "Count the stranded cards. One or none is good. Three or more is bad."
            ),
            offers=tuple(Offer(label, partial(self._take, each)) for each, label in labels.items()),
        )

    def stage(self, is_whole: bool) -> Hint:
        if is_whole:
            return Hint(Message(*signpost_words(self.choice), Tone.HINT), self._stranded())
        last = [card for card in self.drill.cards if self.choice.is_sweeper(card)][-1:]
        detail = translate("Practice", "Count the cards to the right of the outlined sweeper.")
        message = Message(translate("Advice", "Where to look"), detail, Tone.HINT)
        return Hint(message, Marks(sweepers=self.drill.sweepers, evidence=outlines(last)))

    def _stranded(self) -> Marks:
        return Marks(sweepers=self.drill.sweepers, evidence=outlines(self.choice.stranded))

    def _take(self, answer: Signpost) -> None:
        if answer is signpost(self.choice):
            self.accept(signpost_words(self.choice)[1], self._stranded())
        else:
            self.refuse(self.question().detail, self._stranded())


def drill_scene(drill: Drill, played: Round, practice: Practice) -> DrillScene:
    kind = {CHOOSE: _ChoosingDrill, SIGNPOST: _SignpostDrill}.get(drill.topic, _MoveDrill)
    return kind(drill, played, practice)
