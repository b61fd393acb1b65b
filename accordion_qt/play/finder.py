"""Which stored game a deal, a file or a date stands for, taken for this window alone."""

from contextlib import suppress
from datetime import date
from random import Random

from PySide6.QtCore import QLockFile

from accordion_qt.core.deals import random_deal_number
from accordion_qt.core.game import Game
from accordion_qt.core.moves import write_moves
from accordion_qt.core.play import Play
from accordion_qt.core.score import Score
from accordion_qt.core.tree import Tree
from accordion_qt.core.variants import CLASSIC
from accordion_qt.course.daily import daily_game
from accordion_qt.course.ladder import LAST_STEP, kind_deals
from accordion_qt.play.store import Store
from accordion_qt.storage import games
from accordion_qt.storage.locks import OpenElsewhere, take_lock
from accordion_qt.storage.record import Record, SpoiltRecord, day_of
from accordion_qt.words.saving import last_game_spoilt_words

Taken = tuple[Record, Tree]


class GameFinder:
    """It holds the lock of the game that it gave last. Qt frees a lock that is dropped."""

    def __init__(self, store: Store) -> None:
        self._store, self._database = store, store.database
        self._locks: dict[int, QLockFile] = {}

    def last_left(self) -> Taken:
        """Or else a new classic deal, which at the first launch is a Gentle one."""
        if last := games.last_left(self._database):
            try:
                return self.stored(last.id)
            except SpoiltRecord:
                self._store.add_notice(last_game_spoilt_words())
            except OpenElsewhere:
                pass
            game = Game.numbered(random_deal_number(), CLASSIC)
        else:
            game = next(kind_deals(LAST_STEP, Random()))
        return self.dealt(Tree(game), Play())

    def stored(self, game_id: int) -> Taken:
        """Raises `OpenElsewhere` or `SpoiltRecord`."""
        lock = self._locks.get(game_id) or take_lock(self._database.folder, game_id)
        # Read only now: until it let go, another window could still have been playing it.
        try:
            record, tree = games.whole(self._database, game_id)
        except SpoiltRecord:
            self._database.check()  # If a backup holds the game whole, this brings it back.
            record, tree = games.whole(self._database, game_id)
        self._locks = {game_id: lock}
        return self._dated(record), tree

    def dealt(self, tree: Tree, play: Play) -> Taken:
        """A new game, unless the deal has one that was only looked at."""
        record, own = Record.of(tree.deal), self._own(tree.deal)
        looked_at = [each for each in own if not each.is_listed and each.deal == record.deal]
        record, _ = self._first_of(looked_at) or self._new(record, tree)
        # A deal stays with the step of the ladder that it was once given.
        step = play.step or max((each.play.step for each in own), default=0)
        record = record._replace(
            play=play._replace(step=step), practice=record.practice and not step
        )
        return self._dated(record), tree

    def opened(self, tree: Tree, to_beat: Score | None) -> Taken:
        """The game that holds all these tries, as it stands. If none does, they are a friend's."""
        if not tree.tries:
            return self.dealt(tree, Play(to_beat=to_beat))
        texts = [write_moves(end.moves) for end in tree.tries]
        stored = sorted(games.on_deal(self._database, tree.deal), key=lambda g: not g.play.is_own)
        holding = [each for each in stored if games.holds(self._database, each, texts)]
        is_help = not any(each.play.is_own for each in holding)  # Another window may have it.
        record = Record.of(tree.deal).with_play(is_own=False, is_helped=is_help)
        return self._first_of(holding) or self._new(record, tree)

    def of_day(self, day: date) -> Taken:
        """The player's latest game on that date's deal, or else a new one."""
        game = daily_game(day)
        daily = [each for each in self._own(game) if each.play.day]
        return self._first_of(daily) or self.dealt(Tree(game), Play())

    def let_go(self) -> None:
        self._locks = {}

    def _own(self, deal: Game) -> list[Record]:
        return [each for each in games.on_deal(self._database, deal) if each.play.is_own]

    def _first_of(self, records: list[Record]) -> Taken | None:
        for record in records:
            with suppress(OpenElsewhere, SpoiltRecord):
                return self.stored(record.id)
        return None

    def _new(self, record: Record, tree: Tree) -> Taken:
        self._locks = {record.id: take_lock(self._database.folder, record.id)}
        return record, tree

    def _dated(self, record: Record) -> Record:
        """A date's deal is that day's, however it was dealt. Its first move fixes if it is late."""
        if record.is_listed or record.rules != CLASSIC.name or not (day := day_of(record.deal)):
            return record
        calendar = self._store.calendar()
        is_daily = calendar.can_be_played(day) and not record.play.step
        return record.with_play(
            day=day if is_daily else None, is_late=is_daily and calendar.is_late(day)
        )
