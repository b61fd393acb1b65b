"""The player's own game, as opposed to a lesson or a review."""

import random
from contextlib import suppress
from datetime import date
from types import SimpleNamespace
from typing import Any

from PySide6.QtCore import QObject, Signal

from accordion_qt.core.attempt import Attempt, Result
from accordion_qt.core.cards import Rank
from accordion_qt.core.deals import random_deal_number
from accordion_qt.core.game import Game
from accordion_qt.core.rules import Outcome
from accordion_qt.core.score import Score
from accordion_qt.core.tree import Tree
from accordion_qt.core.variants import CLASSIC
from accordion_qt.course.daily import daily_game
from accordion_qt.course.earnings import earned_by
from accordion_qt.course.first_deals import FIRST_DEALS
from accordion_qt.play.clock import Clock
from accordion_qt.play.store import OpenElsewhere, Store
from accordion_qt.play.table import Table
from accordion_qt.storage import lookups
from accordion_qt.storage.claims import Claim
from accordion_qt.storage.facts import Fact
from accordion_qt.storage.record import Decision, Record, SpoiltRecord, day_of, new_id
from accordion_qt.words.saving import cannot_take_back_words, last_game_spoilt_words


class Session(QObject):
    dealt = Signal()
    """Just before `replaced`, for what cannot wait until the new game is stored and shown."""
    replaced = Signal()
    """`table` is another game."""
    updated = Signal()
    """`best`, `is_new_best` or the sweepers changed."""

    table: Table
    record: Record
    attempt: Attempt
    _claim: Claim
    _others: list[Record]
    """The other games on this deal."""

    def __init__(self, store: Store, start: Game | Tree | None = None) -> None:
        """Opens `start`, or else the game that was left, or else a new classic deal."""
        super().__init__()
        self.store = store
        self._is_active = self._has_stored = False
        self._left: list[int] = []
        """The last game played before this one, then any untouched deals that came between."""
        if start is not None or not self._open_last():
            is_first = start is None and lookups.last_left(store.database) is None
            number = random.choice(FIRST_DEALS) if is_first else random_deal_number()
            self._open(start or Game.numbered(number, CLASSIC))
        store.retrying.connect(self.save)
        store.report()

    @property
    def play(self) -> Any:
        attempt, tree = self.attempt, self.table.tree
        return SimpleNamespace(
            **attempt._asdict(),
            is_won=attempt.is_won,
            is_clean=attempt.is_clean,
            is_helped=bool(attempt.aided),
            spare=tree.moves_made - tree.end.depth,
            no_undo=bool(self.record.no_undo),
            day=self.day,
            is_own=True,
            to_beat=Score.stored(self.record.to_beat),
        )

    @property
    def is_aided(self) -> bool:
        return bool(self.attempt.aided)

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
        return min(
            filter(None, (each.piles for each in [self.record, *self._others])), default=None
        )

    @property
    def is_new_best(self) -> bool:
        """The position on the table beats every earlier try and game on this deal."""
        tree = self.table.tree
        if not tree.tries or self.best != tree.game.score:
            return False
        earlier = filter(None, (tree.fewest_before, *(other.piles for other in self._others)))
        return tree.game.score < min(earlier, default=0)

    @property
    def sweepers(self) -> Rank | None:
        return self.table.tree.sweepers

    @property
    def seconds(self) -> float:
        """Time played. The window asks once a second, and only while the clock is shown."""
        return self._clock.seconds

    def start(
        self, start: Game | Tree, step: int = 0, no_undo: bool = False, to_beat: Score | None = None
    ) -> None:
        """Put another game on the table. The one in progress stays in the history.

        A deal stays with the `step` of the ladder that it was once given.
        """
        old = self._leave()
        self._open(start, step)
        if self.attempt.result == Result.UNPLAYED:
            self.record = self.record._replace(no_undo=no_undo, to_beat=str(to_beat or ""))
        self._announce(old)

    def open(self, tree: Tree) -> None:
        self.start(tree)

    def play_again(self) -> None:
        self.start(self.table.tree.deal, no_undo=bool(self.record.no_undo))

    def reload(self) -> None:
        """After an import, which may have added to this game. Call `save` before the import."""
        with suppress(SpoiltRecord):
            record, tree = self.store.stored(self.record.id)
            old = self.table
            old.changed.disconnect(self._on_changed)
            self._adopt(record, tree, self._claim)
            self.replaced.emit()
            old.deleteLater()

    def resume(self, game_id: int) -> None:
        """Take up a stored game. Raises `OpenElsewhere` or `SpoiltRecord`, and changes nothing."""
        if game_id != self.record.id:
            claimed = self.store.claim(game_id)
            old = self._leave()
            self._adopt(*claimed)
            self._announce(old)

    @property
    def can_take_back(self) -> bool:
        """Until a move is made in the game that replaced it, the one before can be had back."""
        return bool(self._left) and not self.table.game.moves

    def take_back(self) -> None:
        *earlier, game_id = self._left
        try:
            self.resume(game_id)
        except (OpenElsewhere, SpoiltRecord):
            self.store.tell(cannot_take_back_words())
        self._left = earlier
        self.updated.emit()

    def play_day(self, day: date) -> None:
        """The latest game on that date's deal if there is one to be had, or else a new one."""
        game = daily_game(day)
        for record in lookups.same_deal(self.store.database, Record.of(game)):
            if record.daily:
                with suppress(OpenElsewhere, SpoiltRecord):
                    self.resume(record.id)
                    return
        self.start(game)

    def mark_helped(self, deal: Game | None = None) -> None:
        self._count(self.attempt.helped())

    def amend(self) -> None:
        self.save()
        self.updated.emit()

    def set_active(self, active: bool) -> None:
        """Whether the game is on the table of an active window."""
        was_active, self._is_active = self._is_active, active
        self._wind_clock()
        if was_active and not active and self._has_stored:
            self.save()
        elif active and not was_active:
            self.store.advanced.emit()  # in another window, or with the date

    def after_first_paint(self) -> None:
        """For slow housekeeping."""
        self.save()
        self.store.back_up()

    def refresh(self) -> None:
        """After someone else has read or changed the database."""
        others, self._others = self._others, lookups.same_deal(self.store.database, self.record)
        self.save()
        if self._others != others:
            self.updated.emit()

    def save(self, decisions: tuple[Decision, ...] = ()) -> None:
        if self.store.is_closed:
            return
        self._has_stored, database = True, self.store.database
        if not self._claim.take():
            # Both windows opened this game while no lock could be made. Each keeps its own.
            database.unsaved.pop(self.record.id, None)
            self.record = self.record._replace(id=new_id())
            self._claim = Claim(database.folder, self.record.id)
            self._claim.take()
        self.record = self.record.showing(self.table.tree, self.attempt, self.seconds)
        facts = set(earned_by(self.record)) - self._facts
        zone = self.store.zone_facts() if facts and self.record.daily else []
        self._facts |= facts
        self.store.keep(self.record, self.table.tree, [*facts, *zone], decisions)

    def close(self) -> None:
        if not self.store.is_closed:
            self.save()
            self._claim.release()
            self.store.close()

    def _open_last(self) -> bool:
        if (last := lookups.last_left(self.store.database)) is None:
            return False
        try:
            self._adopt(*self.store.claim(last.id))
        except OpenElsewhere:
            return False
        except SpoiltRecord:
            self.store.tell(last_game_spoilt_words())
            return False
        return True

    def _open(self, start: Game | Tree, step: int = 0) -> None:
        """A game that the history already holds is taken up, so that it is not counted twice."""
        tree = start if isinstance(start, Tree) else Tree(start)
        fresh = Record.of(tree.game)._replace(step=step)
        for stored in lookups.same_deal(self.store.database, fresh):
            with suppress(OpenElsewhere, SpoiltRecord):
                if self._is_saved_from(fresh, stored):
                    record, own, claim = self.store.claim(stored.id)
                    self._adopt(record._replace(step=step or record.step), own, claim)
                    return
        claim = Claim(self.store.database.folder, fresh.id)
        claim.take()
        self._adopt(fresh, tree, claim)

    def _is_saved_from(self, fresh: Record, stored: Record) -> bool:
        """Whether the two are one game: both untouched, or the first part of the other's tree."""
        if fresh.moves:
            return lookups.tree_of(self.store.database, stored).find(fresh.game().moves) is not None
        return stored.result == Result.UNPLAYED and not stored.moves and stored.deal == fresh.deal

    def _placed(self, record: Record) -> Record:
        """On the ladder or in the calendar, if that is where its deal belongs."""
        if step := record.step or max((other.step for other in self._others), default=0):
            return record._replace(step=step, practice=False)
        if record.rules == CLASSIC.name and (day := day_of(record.deal)):
            return record._replace(daily=self.store.calendar().timing(day))
        return record

    def _adopt(self, record: Record, tree: Tree, claim: Claim) -> None:
        self._claim = claim
        self._left = [game_id for game_id in self._left if game_id != record.id]
        self._others = lookups.same_deal(self.store.database, record)
        self.record = self._placed(record) if record.result == Result.UNPLAYED else record
        played = (other for other in self._others if other.result != Result.UNPLAYED)
        is_new = record.result == Result.UNPLAYED
        earlier = max(
            (each.tries or 1 for each in played if is_new or each.id < record.id), default=0
        )
        self.attempt = self.record.attempt._replace(earlier_tries=earlier, left_off=tree.node)
        self._facts: set[Fact] = set()
        self._clock = Clock(record.seconds)
        self.table = Table(tree, self)
        self.table.changed.connect(self._on_changed)
        self._wind_clock()

    def _leave(self) -> Table:
        # A deal that is replaced before it was ever on screen is not history.
        if self._has_stored:
            self.save()
            self._left = [*([] if self.table.game.moves else self._left), self.record.id]
        self._claim.release()
        self.table.changed.disconnect(self._on_changed)
        return self.table

    def _announce(self, old: Table) -> None:
        self.dealt.emit()
        self.save()
        self.replaced.emit()
        old.deleteLater()

    def _on_changed(self) -> None:
        tree = self.table.tree
        if not self.table.has_moved:
            self.attempt = self.attempt.after_looking(tree)
        else:
            self.record, self.attempt = self.record.played_on(), self.attempt.after_move(tree)
        self._wind_clock()
        self.save()
        self.updated.emit()

    def _count(self, attempt: Attempt) -> None:
        is_changed, self.attempt = attempt != self.attempt, attempt
        if is_changed and self._has_stored:
            self.save()

    def _wind_clock(self) -> None:
        is_in_play = not self.attempt.is_won and self.table.game.outcome is Outcome.PLAYING
        self._clock.set_running(self._is_active and is_in_play)
