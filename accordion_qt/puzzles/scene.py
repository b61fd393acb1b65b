"""Solving a puzzle, and watching its answer after giving up."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QGuiApplication

from accordion_qt.core.moves import Move
from accordion_qt.core.score import Score
from accordion_qt.formats.shared_line import write_shared_puzzle
from accordion_qt.method.answers import Harm, Pitfall
from accordion_qt.method.reasons import failure
from accordion_qt.puzzles.collection import RATED
from accordion_qt.puzzles.own import help_its_deal
from accordion_qt.puzzles.questions import Answer, answer
from accordion_qt.puzzles.rating import marks_for
from accordion_qt.puzzles.results import Results
from accordion_qt.puzzles.words import chapters, puzzle_title
from accordion_qt.scenes.challenge import Challenge, ChallengeScene
from accordion_qt.scenes.navigator import Navigator, Page
from accordion_qt.scenes.showing import Figure, Message, Offer, Tone, Triumph, View
from accordion_qt.scenes.watch import WatchScene
from accordion_qt.storage.facts import Kind, PuzzleState
from accordion_qt.storage.record import Record
from accordion_qt.words import sentences, stopped, translate
from accordion_qt.words.advice import pitfall_words
from accordion_qt.words.cards import card_label, listed, move_label
from accordion_qt.words.milestones import milestone_words
from accordion_qt.words.result import against_friend

_STEP = 200
"""How much easier or harder a puzzle is, when the player asks for one."""
_LONGEST_ROW = 12
"""Jumps are easier to read where the line does not wrap."""


class PuzzleScene(ChallengeScene):
    given_up = Signal(object)
    """The `AnswerScene` to show in its place."""

    def __init__(self, name: str, navigator: Navigator, to_beat: Score | None = None) -> None:
        self._results = results = Results(navigator.services.store)
        self.puzzle = puzzle = results.chosen(name)
        self.puzzle_number, self._to_beat = puzzle.number, to_beat
        state = results.state(puzzle)
        self._is_first, self._is_helped = state < PuzzleState.GIVEN_UP, state == PuzzleState.HELPED
        self._is_rated = puzzle.number in RATED and state < PuzzleState.HELPED
        self._rating = self._rating_before = results.rating
        self._card: Triumph | None = None
        challenge = Challenge(results.tree(puzzle), puzzle_title(puzzle), Message(""), self._solve)
        columns = len(puzzle.cards) if len(puzzle.cards) <= _LONGEST_ROW else None
        challenge = challenge._replace(helped=self._help, figures=self._figures, columns=columns)
        super().__init__(challenge._replace(door=Page.PUZZLES), navigator)
        help_its_deal(puzzle.name, self.services)

    def describe(self) -> View:
        self.challenge = self.challenge._replace(prompt=self._prompt())
        view, pin = super().describe(), translate("Puzzle", "Pin")
        if self._results.is_pinned(self.puzzle.name):
            pin = translate("Puzzle", "Unpin")
        offers = (Offer(pin, self._toggle_pin), *view.message.offers)
        return view._replace(message=view.message._replace(offers=offers), triumph=self._card)

    def on_moved(self, move: Move) -> None:
        if self.table.tree.moves_made == 1:
            self._note(PuzzleState.BEGUN)
        super().on_moved(move)
        if self._is_first and not self.table.is_locked:
            self._results.note_move(self.puzzle, self.table.tree.node)

    @property
    def _spare(self) -> int:
        return self.table.tree.moves_made - self.table.tree.end.depth

    def _prompt(self) -> Message:
        puzzle, piles = self.puzzle, len(self.puzzle.cards)
        headline = translate("Puzzle", "Fold the line into one pile")
        if puzzle.target:
            headline = translate("Puzzle", "Fold the line into one pile, with {card} on top")
            headline = headline.format(card=card_label(puzzle.target))
        offers = [Offer(translate("Puzzle", "Give up"), self._give_up, gives_help=True)]
        if puzzle.chapter:
            title, idea = chapters()[puzzle.chapter]
            detail = sentences(stopped(title), idea)
        elif self._is_rated:
            detail = translate("Puzzle", "Take back up to %n move(s) for full marks.", None, piles)
        else:
            detail = translate("Puzzle", "This one does not change your rating.")
        if self._to_beat and (spare := self._to_beat.spare) is not None:
            told = translate("Puzzle", "Your friend solved it with %n spare move(s).", None, spare)
            detail = sentences(told, detail)
        elif self._is_rated and not self.table.tree.tries:
            offers[:0] = (
                Offer(translate("Puzzle", "Easier"), partial(self._exchange, -_STEP)),
                Offer(translate("Puzzle", "Harder"), partial(self._exchange, _STEP)),
            )
        return Message(headline, detail, offers=tuple(offers))

    def _figures(self) -> Iterator[Figure]:
        if self.puzzle.number:
            yield Figure(f"{self._rating.points:.0f}", translate("Scoreboard", "Your rating"))
            yield Figure(str(self.puzzle.rating), translate("Scoreboard", "Difficulty"))
        yield Figure(str(self._spare), translate("Scoreboard", "Spare moves"))

    def _exchange(self, step: int) -> None:
        self.navigator.solve_puzzle(self._results.near(self.puzzle.rating + step))

    def _toggle_pin(self) -> None:
        self._results.toggle_pin(self.puzzle.name)
        self.updated.emit()

    def _note(self, state: PuzzleState, marks: int | None = None) -> None:
        self._results.note(self.puzzle, state, marks if self._is_rated else None)
        if self._is_rated and marks is not None:
            self._is_rated, self._rating = False, self._rating.after(self.puzzle.rating, marks)

    def _help(self) -> None:
        self._is_helped = True
        self._note(PuzzleState.HELPED, 0)
        self.updated.emit()

    def _give_up(self) -> None:
        def show(found: Answer) -> None:
            self._note(PuzzleState.GIVEN_UP, 0)
            ending = Message(translate("Puzzle", "That is the answer"), self._change())
            ending = ending._replace(offers=(self._next_offer(),))
            self.given_up.emit(AnswerScene(found, self.challenge.title, ending, self.navigator))

        tree = self.table.tree
        self.services.analysis.ask(show, answer, tree.game_to(tree.best or tree.root))

    def _solve(self) -> Message:
        puzzle, spare, known = self.puzzle, self._spare, self.services.store.known
        state = PuzzleState.SOLVED if self._is_first else PuzzleState.SOLVED_LATER
        title, marks = translate("Puzzle", "Solved"), marks_for(len(puzzle.cards), spare)
        # A hint on these cards at another table, or a printed win, is help too.
        was_shown = puzzle.number and Record.of(puzzle.game).deal_name in known(Kind.HELPED)
        if is_helped := bool(self._is_helped or was_shown):
            state, marks = PuzzleState.SOLVED_WITH_HELP, 0
            title = translate("Puzzle", "Solved with help")
        figures = [Figure(str(spare), translate("Result", "spare move(s)", None, spare), True)]
        if self._is_rated:
            figures.append(Figure(str(marks), translate("Puzzle", "marks out of 100")))
        self._note(state, marks)
        earned = self.services.progress.reach(self._results.milestones(puzzle))
        names = listed(milestone_words(each)[0] for each in earned)
        score, friend = Score(1, spare=spare, is_helped=is_helped), self._to_beat
        honours = (
            against_friend(score, friend, 1) if friend and self._is_first else "",
            self._change(),
            names and translate("Result", "Milestones: {names}").format(names=names),
        )
        self._card = Triumph(title, "", tuple(figures), tuple(filter(None, honours)))
        offers = [self._next_offer()]
        if puzzle.number and self._is_first:
            line = write_shared_puzzle(puzzle.number, score)
            offers.insert(0, Offer(translate("Game", "Copy result"), partial(self._copy, line)))
        return Message(puzzle_title(puzzle), "", Tone.WON, tuple(offers))

    def _change(self) -> str:
        before, after = round(self._rating_before.points), round(self._rating.points)
        words = translate("Puzzle", "Your rating goes from {before} to {after}")
        return "" if before == after else words.format(before=before, after=after)

    def _next_offer(self) -> Offer:
        go_on = partial(self.navigator.solve_puzzle, self._results.following(self.puzzle))
        return Offer(translate("Puzzle", "Next puzzle"), go_on, is_main=True)

    def _copy(self, line: str) -> None:
        QGuiApplication.clipboard().setText(line)
        self.say(Message(translate("Game", "Result copied"), line, Tone.GOOD))


class AnswerScene(WatchScene):
    """It pauses at the turn that mattered."""

    door = Page.PUZZLES

    def __init__(self, found: Answer, title: str, ending: Message, navigator: Navigator) -> None:
        self._answer, self._title, self._ending = found, title, ending
        self.pause_at = found.turn if found.rival else None
        super().__init__(found.game, (), navigator)

    def describe(self) -> View:
        view, game, (_, turn, rival) = super().describe(), self.table.game, self._answer
        if not view.marks.pointed:
            return View(self._title, self._ending, [self.piles_figure()], commands=view.commands)
        headline, detail, marks = translate("Puzzle", "The answer: {move}"), "", view.marks
        if rival and game.cursor == turn:
            pitfall = failure(game.rules, game.position, rival) or Pitfall(rival, Harm.LOSES)
            headline = translate("Puzzle", "The turn that mattered: {move}")
            detail = pitfall_words(pitfall, ())
            marks = marks._replace(rival=rival, spotlight=pitfall.cards)
        move = move_label(marks.pointed[0])
        offers = (*view.message.offers[:2], self._ending.offers[0]._replace(is_main=False))
        message = Message(headline.format(move=move), detail, Tone.HINT, offers)
        return View(self._title, message, [self.piles_figure()], marks, view.commands)
