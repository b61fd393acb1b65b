"""The game that is stored, as opposed to a lesson or a review."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date

from PySide6.QtCore import QObject, QTimer, Signal

from accordion_qt.core.game import Game
from accordion_qt.core.moves import write_moves
from accordion_qt.core.play import OtherGames, Play, Result
from accordion_qt.core.rules import Outcome
from accordion_qt.core.score import Score
from accordion_qt.core.tree import Tree
from accordion_qt.course.earnings import earned_by
from accordion_qt.play.clock import Clock
from accordion_qt.play.finder import GameFinder
from accordion_qt.play.store import Store
from accordion_qt.play.table import Table
from accordion_qt.storage import games
from accordion_qt.storage.facts import Fact, Kind
from accordion_qt.storage.locks import OpenElsewhere
from accordion_qt.storage.record import Record, SpoiltRecord, now, rank_letter
from accordion_qt.storage.writing import Save
from accordion_qt.words.saving import cannot_take_back_words


class Session(QObject):
    dealt = Signal()
    """Just before `replaced`, for what cannot wait until the new game is stored and shown."""
    replaced = Signal()
    """`table` is another game."""
    updated = Signal()
    """`play`, `best` or what is noted on the tree changed."""

    table: Table
    _record: Record
    _others: OtherGames
    _are_tries_stored: bool

    def __init__(
        self, store: Store, tree: Tree | None = None, to_beat: Score | None = None
    ) -> None:
        """Opens the tree, or else the game that was left."""
        super().__init__()
        self.store, self._finder = store, GameFinder(store)
        self._is_active = self._was_shown = False
        self._left: list[int] = []
        """The last game played before this one, then any untouched deals that came between."""
        self._adopt(*(self._finder.opened(tree, to_beat) if tree else self._finder.last_left()))
        store.recovered.connect(self._save_whole)
        store.report()

    @property
    def id(self) -> int:
        return self._record.id

    @property
    def play(self) -> Play:
        return self._record.play.helped() if self._others.is_helped else self._record.play

    @property
    def is_unfinished(self) -> bool:
        """Begun, and not won. A dead end finishes only a game with no Undo."""
        play = self.play
        return play.result is Result.UNFINISHED or (play.result is Result.LOST and not play.no_undo)

    @property
    def best(self) -> int | None:
        """The fewest piles that the player has ever reached on this deal under these rules."""
        piles = self.play.piles if self.play.is_own else None
        return min(filter(None, (piles, self._others.piles)), default=None)

    @property
    def is_new_best(self) -> bool:
        """The position on the table beats every earlier try and game on this deal."""
        tree = self.table.tree
        earlier = min(filter(None, (tree.fewest_before, self._others.piles)), default=0)
        return self.play.is_own and self.best == tree.game.score < earlier

    @property
    def seconds(self) -> float:
        return self._clock.seconds

    @property
    def spare(self) -> int | None:
        """Until the win, what they would be if this try led to it."""
        tree = self.table.tree
        so_far = self._others.spare_moves(tree, tree.end.depth)
        return self.play.spare if self.play.is_won else so_far

    @property
    def can_take_back(self) -> bool:
        """Until a move is made in the game that replaced it, the one before can be had back."""
        return bool(self._left) and not self.table.tree.tries

    def start(
        self, game: Game, step: int = 0, no_undo: bool = False, to_beat: Score | None = None
    ) -> None:
        """Put a deal on the table. The game in progress stays in the history."""
        play = Play(no_undo=no_undo, step=step, to_beat=to_beat)
        self._change_to(lambda: self._finder.dealt(Tree(game.following(())), play))

    def play_again(self) -> None:
        """A new game on this deal. It inherits the help and the count of tries."""
        self.start(self.table.game, no_undo=self.play.no_undo, to_beat=self.play.to_beat)

    def open(self, tree: Tree, to_beat: Score | None = None) -> None:
        """What a file or a paste holds. It never rewinds the player's game, nor joins it."""
        play, own = self.play, self.table.tree
        is_in_play = (
            play.is_own and tree.deal.is_same_deal(own.deal) and (to_beat or not play.is_won)
        )
        if is_in_play and not tree.tries:
            own.sweepers = own.sweepers if tree.sweepers is None else tree.sweepers
            record = self._record.with_play(to_beat=to_beat or play.to_beat)
            self._show(record._replace(seconds=self.seconds), own)
        else:
            self._change_to(lambda: self._finder.opened(tree, to_beat))

    def resume(self, game_id: int) -> None:
        """Take up a stored game. Raises `OpenElsewhere` or `SpoiltRecord`, and changes nothing."""
        self._change_to(lambda: self._finder.stored(game_id))

    def play_day(self, day: date) -> None:
        self._change_to(lambda: self._finder.of_day(day))

    def take_back(self) -> None:
        earlier = self._left[:-1]
        try:
            self.resume(self._left[-1])
        except (IndexError, OpenElsewhere, SpoiltRecord):
            self.store.add_notice(cannot_take_back_words())
        self._left = earlier
        self.updated.emit()

    def mark_helped(self, deal: Game | None = None) -> None:
        """On this deal, or else on the one on the table. A win that is already earned stays."""
        if deal and not deal.is_same_deal(self.table.game):
            self.store.note([Fact(Kind.HELPED, Record.of(deal).deal_name)])
        elif not (self._others.is_helped and self._record.play == self.play):
            self._others = self._others._replace(is_helped=True)
            self._record = self._record._replace(play=self.play)
            self.amend()

    def amend(self) -> None:
        """After a change to what is noted on the table's tree: a bookmark, or the sweepers."""
        self.save()
        self.updated.emit()

    def set_active(self, active: bool) -> None:
        """Whether the game is on the table of an active window."""
        was_active, self._is_active = self._is_active, active
        self._run_clock()
        if self._was_shown and was_active and not active:
            self.save()
        elif self._was_shown and active and not was_active:
            QTimer.singleShot(0, self, self.refresh)

    def after_first_paint(self) -> None:
        self.save()
        self.store.wants_backup = True
        self.store.advanced.emit()

    def refresh(self) -> None:
        """Follow what an import, a reset, another window or a new day has changed."""
        if self.store.is_closed:
            return
        self.store.advanced.emit()
        if games.find(self.store.database, self.id) not in (None, self._record):
            with suppress(SpoiltRecord):
                self._show(*self._finder.stored(self.id))
        others = games.other_games(self.store.database, self.table.game, self._record)
        if others != self._others:
            self._others = others
            self.updated.emit()

    def save(self) -> None:
        tree, marks = self.table.tree, set(self._record.marks)
        record = self._record.showing(tree)._replace(seconds=round(self.seconds, 1))
        ends = () if self._are_tries_stored else tree.tries
        tries = [(write_moves(end.moves), rank_letter(end.sweepers)) for end in ends]
        facts = set(earned_by(record, self._others.is_helped)) - self._noted
        self._noted |= facts
        if facts and record.play.day:
            calendar = self.store.calendar()
            facts |= {*calendar.skipped(), self.store.replacing(Kind.ZONE, "", calendar.east)}
        self._was_shown = self._are_tries_stored = True
        stored = self.store.keep(Save(record, tries, marks.difference(record.marks), list(facts)))
        self._record = (stored or record).with_marks(record.marks)

    def close(self) -> None:
        if not self.store.is_closed:
            self.save()
            self.store.close()
            self._finder.let_go()

    def _change_to(self, find: Callable[[], tuple[Record, Tree]]) -> None:
        if self._was_shown:  # A deal that was never on screen is not history.
            self.save()
            self.store.database.wait_for_commit()  # before another window can take it
        record, tree = find()
        if self._was_shown and record.id != self.id:
            self._left = [*([] if self.table.tree.tries else self._left), self.id]
            self.store.wants_backup = True
        if record != self._record or not self.table.tree.tries:
            self._show(record, tree)

    def _show(self, record: Record, tree: Tree) -> None:
        old = self.table
        old.changed.disconnect(self._on_changed)
        self._adopt(record, tree)
        self.dealt.emit()
        self.save()
        self.replaced.emit()
        old.deleteLater()

    def _adopt(self, record: Record, tree: Tree) -> None:
        self._record, self._are_tries_stored = record, bool(record.moves)
        self._left = [game_id for game_id in self._left if game_id != record.id]
        self._others = games.other_games(self.store.database, tree.deal, record)
        self._noted: set[Fact] = set()
        self._clock, self.table = Clock(record.seconds), Table(tree, self)
        self.table.changed.connect(self._on_changed)
        self._run_clock()

    def _on_changed(self) -> None:
        record, table = self._record, self.table
        if table.has_moved:
            if table.game.outcome is Outcome.WON:  # Help may have come by an import or a window.
                self._others = games.other_games(self.store.database, table.game, record)
            played = record.played if record.play.is_won else now()
            play = self.play.after_move(table.tree, self._others)
            self._record = record._replace(play=play, played=played)
        else:
            self._record = record._replace(play=record.play.after_looking(table.game))
        self._run_clock()
        self.amend()

    def _save_whole(self) -> None:
        self._are_tries_stored, self._noted = False, set()
        self.save()

    def _run_clock(self) -> None:
        is_in_play = not self.play.is_won and self.table.game.outcome is Outcome.PLAYING
        self._clock.set_running(self._is_active and is_in_play)
