"""The player's own game, as opposed to a lesson or a review, and what is remembered of it."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from accordion_qt.core.cards import RANK_LETTERS, Rank
from accordion_qt.core.deals import random_deal_number
from accordion_qt.core.game import Game
from accordion_qt.core.moves import Move
from accordion_qt.core.rules import Outcome
from accordion_qt.core.variants import CLASSIC
from accordion_qt.play import clock
from accordion_qt.play.places import is_remote
from accordion_qt.play.table import Table
from accordion_qt.storage import lookups
from accordion_qt.storage.claims import Claim
from accordion_qt.storage.daily import Calendar, daily_game
from accordion_qt.storage.database import Database
from accordion_qt.storage.facts import Fact
from accordion_qt.storage.progress import earned_by
from accordion_qt.storage.record import Record, Result, SpoiltRecord, day_of, new_id, score
from accordion_qt.storage.schema import Inherited
from accordion_qt.words.saving import (
    cannot_take_back_words,
    last_game_spoilt_words,
    rescue_words,
    spoilt_words,
    trouble_words,
)

_RETRY_MS = 1000


class OpenElsewhere(Exception):
    """The game is on the table of another window."""


class Session(QObject):
    dealt = Signal()
    """Just before `replaced`, for what cannot wait until the new game is stored and shown."""
    replaced = Signal()
    """`table` is another game."""
    updated = Signal()
    """`best`, `is_new_best`, `warning` or `notices` changed."""
    advanced = Signal()
    """The player's progress may have changed."""

    table: Table
    record: Record
    _others: list[Record]
    """The other games on this deal."""

    def __init__(
        self, folder: Path, game: Game | None = None, inherited: Inherited = tuple
    ) -> None:
        """Opens `game`, or else the game that was left, or else a new classic deal."""
        super().__init__()
        self.database = Database(folder, is_remote(folder), inherited)
        self.warning = ""
        """Shown for as long as it is set: saving is not working."""
        self.notices: list[str] = []
        """Shown until the player dismisses them, which empties the list."""
        self._is_active = False
        self._is_closed = False
        self._has_stored = False
        self._is_new_line = False
        self._left: list[int] = []
        """The last game played before this one, then any untouched deals that came between."""
        self._retry = QTimer(self, interval=_RETRY_MS)
        self._retry.timeout.connect(self._attend)
        if game is not None or not self._open_last():
            self._open(game or Game.numbered(random_deal_number(), CLASSIC))
        self._report()

    @property
    def is_aided(self) -> bool:
        return bool(self.record.aided)

    @property
    def step(self) -> int | None:
        """Of the ladder, if the game belongs to one."""
        return self.record.step or None

    @property
    def day(self) -> date | None:
        """Whose daily deal the game is."""
        return self.record.day

    @property
    def best(self) -> int | None:
        """The fewest piles ever reached on this deal under these rules."""
        return _fewest([self.record, *self._others])

    @property
    def is_new_best(self) -> bool:
        """The position on the table beats the best that the deal had before this line of play."""
        return self._to_beat is not None and self.best == score(self.table.game) < self._to_beat

    @property
    def sweepers(self) -> Rank | None:
        return next((rank for rank in Rank if RANK_LETTERS[rank] == self.record.sweepers), None)

    @property
    def unsaved_games(self) -> int:
        """How many games have moves that are only in memory."""
        return sum(bool(record.moves) for record in self.database.unsaved.values())

    @property
    def has_unsaved_play(self) -> bool:
        """Whether quitting now would lose moves or progress."""
        return bool(self.unsaved_games or self.database.unsaved_facts)

    @property
    def seconds(self) -> float:
        """Time played. The window asks once a second, and only while the clock is shown."""
        return self._clock.seconds

    def calendar(self) -> Calendar:
        return Calendar(self.database, clock.local_now())

    def start(self, game: Game, step: int = 0) -> None:
        """Put another game on the table. The one in progress stays in the history.

        A deal stays with the `step` of the ladder that it was once given.
        """
        old = self._leave()
        self._open(game, step)
        self._announce(old)

    def resume(self, game_id: int) -> None:
        """Take up a stored game. Raises `OpenElsewhere` or `SpoiltRecord`, and changes nothing."""
        if game_id != self.record.id:
            claimed = self._claim_stored(game_id)
            old = self._leave()
            self._adopt(*claimed)
            self._announce(old)

    @property
    def can_take_back(self) -> bool:
        """Until a move is made in the game that replaced it, the one before can be had back."""
        return bool(self._left) and not self.table.game.moves

    def take_back(self) -> None:
        *earlier, game_id = self._left
        self._left = earlier
        try:
            claimed = self._claim_stored(game_id)
        except (OpenElsewhere, SpoiltRecord):
            self.notices.append(cannot_take_back_words())
            self.updated.emit()
            return
        old = self._leave()
        self._left = earlier
        self._adopt(*claimed)
        self._announce(old)

    def play_day(self, day: date) -> None:
        """The latest game on that date's deal if there is one to be had, or else a new one."""
        game = daily_game(day)
        for record in lookups.same_deal(self.database, Record.of(game)):
            if record.daily:
                with suppress(OpenElsewhere, SpoiltRecord):
                    self.resume(record.id)
                    return
        self.start(game)

    def note(self, facts: Iterable[Fact]) -> None:
        if not self._is_closed:
            self.database.note(facts)
            self._report()
            self.advanced.emit()

    def can_restore_best(self) -> bool:
        return self._best_record().best_piles < score(self.table.game)

    def restore_best(self) -> None:
        """Bring back the best line on this deal, through `table.load`."""
        if not self.can_restore_best():
            return
        holder = self._best_record()
        try:
            best = self.table.game.following(holder.best_game().moves)
        except SpoiltRecord:
            self.notices.append(spoilt_words())
            self.updated.emit()
            return
        if self.table.game.moves[: best.cursor] == best.moves:
            best = self.table.game.at(best.cursor)
        elif holder.id != self.record.id and not self.record.is_won:
            self.record = self.record._replace(aided=True)
        # Noted beforehand, so that these moves are not taken for new ones.
        self.record, self._line = self.record.showing(best), best.moves
        self._to_beat = self.best
        self.table.load(best)

    def mark_aided(self) -> None:
        """Help that comes after a win takes nothing from it."""
        if not self.record.aided and not self.record.is_won:
            self.record = self.record._replace(aided=True)
            if self._has_stored:
                self._store()

    def mark_reviewed(self) -> None:
        """The game stands as it was played, and becomes aided only if its table changes again."""
        if not self.record.reviewed and not self.record.is_won:
            self.record = self.record._replace(reviewed=True)
            self._store()

    def mark_sweepers(self, rank: Rank | None) -> None:
        self._note(self.record._replace(sweepers="" if rank is None else RANK_LETTERS[rank]))

    def set_active(self, active: bool) -> None:
        """Whether the game is on the table of an active window."""
        was_active, self._is_active = self._is_active, active
        self._wind_clock()
        if was_active and not active and self._has_stored:
            self._store()
        elif active and not was_active:
            self.advanced.emit()  # in another window, or with the date

    def after_first_paint(self) -> None:
        """For slow housekeeping."""
        if not self._is_closed:
            self._store()
            self.database.back_up()
            self._report()

    def refresh(self) -> None:
        """After someone else has read or changed `database`."""
        others, self._others = self._others, lookups.same_deal(self.database, self.record)
        self._store()
        if self._others != others:
            self.updated.emit()

    def close(self) -> None:
        if not self._is_closed:
            self._store()
            self._is_closed = True
            self._retry.stop()
            self._claim.release()
            self.database.close()

    def _open_last(self) -> bool:
        if (last := lookups.last_left(self.database)) is None:
            return False
        try:
            self._adopt(*self._claim_stored(last.id))
        except OpenElsewhere:
            return False
        except SpoiltRecord:
            self.notices.append(last_game_spoilt_words())
            return False
        return True

    def _open(self, game: Game, step: int = 0) -> None:
        """A game that the history already holds is taken up, so that it is not counted twice."""
        fresh = Record.of(game)._replace(step=step)
        for stored in lookups.same_deal(self.database, fresh):
            if _is_saved_from(fresh, stored):
                with suppress(OpenElsewhere, SpoiltRecord):
                    record, left, claim = self._claim_stored(stored.id)
                    if left.moves[: len(game.moves)] == game.moves:
                        # What was played after the file was saved stays there to redo.
                        game = game.following(left.moves).at(game.cursor)
                    record = record.showing(game)._replace(step=step or record.step)
                    self._adopt(record, game, claim)
                    return
        claim = Claim(self.database.folder, fresh.id)
        claim.take()
        self._adopt(fresh, game, claim)

    def _claim_stored(self, game_id: int) -> tuple[Record, Game, Claim]:
        claim = Claim(self.database.folder, game_id)
        if not claim.take():
            raise OpenElsewhere
        try:
            # Read only now: until it let go, another window could still have been playing it.
            with suppress(SpoiltRecord):
                return *self._stored(game_id), claim
            self.database.catch_up()  # a backup may hold it whole
            return *self._stored(game_id), claim
        except SpoiltRecord:
            claim.release()
            raise

    def _stored(self, game_id: int) -> tuple[Record, Game]:
        if (record := lookups.find(self.database, game_id)) is None:
            raise SpoiltRecord
        return record, record.game()

    def _placed(self, record: Record) -> Record:
        """On the ladder or in the calendar, if that is where its deal belongs."""
        if step := record.step or max((other.step for other in self._others), default=0):
            return record._replace(step=step, practice=False)
        if record.rules == CLASSIC.name and (day := day_of(record.deal)):
            return record._replace(daily=self.calendar().timing(day))
        return record

    def _adopt(self, record: Record, game: Game, claim: Claim) -> None:
        self._claim = claim
        self._left = [game_id for game_id in self._left if game_id != record.id]
        self._line = game.moves
        self._others = lookups.same_deal(self.database, record)
        self.record = self._placed(record) if record.result == Result.UNPLAYED else record
        self._facts: set[Fact] = set()
        is_on_best_line = _continues(record.moves, record.best_moves)
        self._to_beat = _fewest(self._others) if is_on_best_line else self.best
        self._clock = clock.Clock(record.seconds)
        self.table = Table(game, self)
        self.table.changed.connect(self._on_changed)
        self.table.moved.connect(self._on_moved)
        self._wind_clock()

    def _leave(self) -> Table:
        # A deal that is replaced before it was ever on screen is not history.
        if self._has_stored:
            self._store()
            self._left = [*([] if self.table.game.moves else self._left), self.record.id]
        self._claim.release()
        self.table.changed.disconnect(self._on_changed)
        self.table.moved.disconnect(self._on_moved)
        return self.table

    def _announce(self, old: Table) -> None:
        self.dealt.emit()
        self._store()
        self.replaced.emit()
        old.deleteLater()

    def _on_changed(self) -> None:
        game = self.table.game
        self._is_new_line = game.moves != self._line
        if game.moves[: len(self._line)] != self._line:
            self._to_beat = self.best
        self._line = game.moves
        if self.record.reviewed and not self.record.is_won:
            self.record = self.record._replace(aided=True)
        # A move that was there to redo is the player's own too, when it is made by hand.
        is_earned = self._is_new_line or self.table.is_moving
        self._note(self.record.earning(game) if is_earned else self.record.showing(game))

    def _on_moved(self, move: Move) -> None:
        if self._is_new_line and not self.table.rules.has_stock:
            self._count_habits(move)

    def _count_habits(self, move: Move) -> None:
        """They go with whatever is stored next, which spares each move a second commit."""
        from accordion_qt.method.choice import choose_sweepers
        from accordion_qt.method.habit_counts import count_habits
        from accordion_qt.storage.habits import Keeping, tallied

        game, sweepers = self.table.game, self.sweepers
        if sweepers is None:
            sweepers = choose_sweepers(game.rules, game.positions[0])
        # One move at a time, so that a move which is taken back has still been made.
        alone = Game(game.rules, game.positions[game.cursor - 1].tops, (move,), 1)
        counts = count_habits(alone, sweepers).items()
        tally = {habit.value: Keeping(each.kept, each.at_stake) for habit, each in counts}
        self.record = self.record._replace(habits=tallied(self.record.habits, tally))

    def _note(self, record: Record) -> None:
        self.record = record
        self._wind_clock()
        self._store()
        self.updated.emit()

    def _wind_clock(self) -> None:
        is_in_play = not self.record.is_won and self.table.game.outcome is Outcome.PLAYING
        self._clock.set_running(self._is_active and is_in_play)

    def _store(self) -> None:
        if self._is_closed:
            return
        self._has_stored = True
        if not self._claim.take():
            # Both windows opened this game while no lock could be made. Each keeps its own.
            self.database.unsaved.pop(self.record.id, None)
            self.record = self.record._replace(id=new_id())
            self._claim = Claim(self.database.folder, self.record.id)
            self._claim.take()
        self.record = self.record._replace(seconds=round(self.seconds, 1))
        facts = set(earned_by(self.record)) - self._facts
        zone = self.calendar().zone_facts() if facts and self.record.daily else []
        self._facts |= facts
        self.database.store(self.record, [*facts, *zone])
        self._report()
        if facts:
            self.advanced.emit()

    def _attend(self) -> None:
        if self.database.wants_a_write():
            self._store()
        self._report()

    def _report(self) -> None:
        database = self.database
        if not database.needs_attention:
            self._retry.stop()
        elif not self._retry.isActive():
            self._retry.start()
        if database.trouble is None and not database.rescues and not self.warning:
            return
        warning = trouble_words(database.trouble, database.folder) if database.trouble else ""
        if warning != self.warning or database.rescues:
            self.warning = warning
            self.notices += map(rescue_words, database.rescues)
            database.rescues.clear()
            self.updated.emit()

    def _best_record(self) -> Record:
        return min([self.record, *self._others], key=lambda record: record.best_piles)


def _fewest(records: list[Record]) -> int | None:
    return min((record.piles for record in records if record.piles), default=None)


def _continues(moves: str, beginning: str) -> bool:
    return not beginning or f"{moves} ".startswith(f"{beginning} ")


def _is_saved_from(fresh: Record, stored: Record) -> bool:
    """Whether the two are one game: both untouched, or the first an earlier state of the other."""
    if not fresh.moves:
        return stored.result == Result.UNPLAYED and not stored.moves and stored.deal == fresh.deal
    return _continues(stored.moves, fresh.moves) or _continues(stored.best_moves, fresh.moves)
