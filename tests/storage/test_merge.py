"""Whatever was done in two homes, an import takes nothing away, and counts what it added."""

import shutil
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from accordion_qt.core.cards import plain_line
from accordion_qt.core.game import Game
from accordion_qt.core.play import Result
from accordion_qt.core.tree import Tree
from accordion_qt.core.variants import CLASSIC
from accordion_qt.course.lessons import lessons
from accordion_qt.play.progress import Progress
from accordion_qt.play.session import Session
from accordion_qt.play.store import Store
from accordion_qt.solver.search import solve
from accordion_qt.storage import games
from accordion_qt.storage.connections import FILE_NAME
from accordion_qt.storage.facts import Kind
from accordion_qt.storage.history import Filter, Order, game_ids, reset
from accordion_qt.storage.transfer import checked_copy, take_in, write_backup
from tests.support.games import easy_win, opening, play, wander

DEAL, WIN = Game.numbered(617, CLASSIC), easy_win()
SHORT = Game.typed(plain_line("AS 2S 2H 3S 3H AH 2D"), CLASSIC)
DEEDS = (
    *("move", "move", "back", "win", "deal", "resume", "hint", "mark", "friend"),
    *("lesson", "afresh", "reset", "erase", "backup", "import", "import", "restore"),
)


def sit(home, game=None):
    return closing(Session(Store(home), game and Tree(game)))


def do(session, deed, number=0):
    database, table, progress = session.store.database, session.table, Progress(session.store)
    if deed == "move":
        play(table, wander(table.game, 1 + number % 4, number).moves[table.game.cursor :])
    elif deed == "back":
        table.seek(number % (table.game.cursor + 1))
    elif deed == "win" and table.game.is_same_deal(SHORT):
        play(table, solve(CLASSIC, table.position).moves or ())
    elif deed == "deal":
        session.start(SHORT if number % 2 else DEAL)
    elif deed == "resume":
        ids = game_ids(database, Filter(), Order.DATE, False)
        session.resume(ids[number % len(ids)])
    elif deed == "hint":
        session.mark_helped()
    elif deed == "mark":
        table.tree.bookmarks = [table.tree.node]
        session.amend()
    elif deed == "friend":
        session.open(Tree(wander(DEAL, 9, number)))
    elif deed == "lesson":
        lesson = lessons()[number % 2]
        progress.pass_step(lesson, len(lesson.steps) - 1 if number % 3 else 0)
    elif deed == "afresh":
        progress.start_afresh(lessons())
    elif deed in ("reset", "erase"):
        assert reset(database, Filter(), deed == "erase")


def take(source, home, is_trial=False, **options):
    with TemporaryDirectory() as folder:
        return take_in(checked_copy(source, Path(folder)), home / FILE_NAME, is_trial, **options)


def contents(session):
    """Each listed game with its tree, and the other things that a player could miss."""
    session.refresh()
    database, store = session.store.database, session.store
    ids = game_ids(database, Filter(on_table=0), Order.DATE, False)
    kept = {
        ("tick", name) for name, value in store.known(Kind.LESSON_FINISHED).items() if not value
    }
    kept |= {("step", n, at) for n, to in store.known(Kind.LESSON_STEP).items() for at in range(to)}
    kept |= {("help", name) for name in store.known(Kind.HELPED)}
    kept |= {("counts", *row) for row in database.read("SELECT id FROM games WHERE NOT cleared")}
    return {game_id: games.whole(database, game_id) for game_id in ids}, kept


def essence(game):
    record, tree = game
    return record._replace(seconds=0), {end.moves for end in tree.tries}


def import_checked(source, session):
    session.save()
    (before, had), home = contents(session), session.store.database.folder
    trial, merged = take(source, home, is_trial=True), take(source, home)
    after, has = contents(session)
    assert (trial, has >= had, merged.added) == (merged, True, len(after) - len(before))
    assert merged.updated == sum(essence(after[key]) != essence(before[key]) for key in before)
    for key, (old, old_tree) in before.items():
        new, tree = after[key]
        assert all(tree.find(end.moves) for end in old_tree.tries)
        assert set(new.marks) >= set(old.marks)
        assert (new.play.piles or 99) <= (old.play.piles or 99)
        if old.play.is_won:
            assert new.play.is_won and new.play.is_helped <= old.play.is_helped
    assert not take(source, home).is_news
    return merged


def test_an_import_only_adds(tmp_path_factory):
    seen = Counter()

    @settings(max_examples=8, phases=[Phase.generate])  # Shrinking takes minutes.
    @given(st.integers())
    def check(seed):
        dice, folder = Random(seed), tmp_path_factory.mktemp("homes")
        with sit(folder / "0", SHORT) as one, sit(folder / "1", DEAL) as two:
            for side, session in enumerate((one, two)):
                session.save()
                session.store.database.wait_for_commit()
                write_backup(session.store.database.path, folder / f"backup {side}")
            for _ in range(40):
                session, deed = (one, two)[side := dice.randrange(2)], dice.choice(DEEDS)
                if deed == "backup":
                    write_backup(session.store.database.path, folder / f"backup {side}")
                elif deed in ("import", "restore"):
                    source = folder / (f"backup {side}" if deed == "restore" else f"{1 - side}")
                    seen.update(import_checked(source, session)._asdict())
                else:
                    do(session, deed, dice.randrange(20))
                session.store.database.wait_for_commit()
                if deed in ("import", "restore", "erase"):  # None of it passes for a loss.
                    session.store.database.check()
                    assert session.store.database.recoveries == []

    check()
    assert min(seen.values()) > 3


def forked(folder, game=DEAL, moves=0):
    with sit(folder / "one", game) as session:
        play(session.table, wander(game, moves).moves)
    return folder / "one", shutil.copytree(folder / "one", folder / "two")


def test_a_game_played_on_both_is_one_game_with_both_tries(tmp_path):
    homes, ends = forked(tmp_path, moves=3), []
    for seed, home in enumerate(homes):
        with sit(home) as session:
            do(session, "move", 3 + 4 * seed)
            ends.append(session.table.game.moves)
    assert take(homes[1], homes[0])[:3] == (0, 1, 0)
    with sit(homes[0]) as session:
        assert [end.moves for end in session.table.tree.tries] == ends
        assert (session.table.game.moves, session.play.tries) == (ends[1], 2)


def test_a_win_outlasts_later_play_elsewhere(tmp_path):
    one, two = forked(tmp_path, opening(WIN))
    with sit(one) as session:
        play(session.table, WIN.moves)
    with sit(two) as session:
        do(session, "hint")
        do(session, "move", 3)
    take(one, two)
    with sit(two) as session:
        assert (session.play.result, session.play.is_helped) == (Result.WON, False)


def test_a_merge_that_is_stopped_changes_nothing(tmp_path):
    def stop(done, total):
        if done == total:
            raise InterruptedError

    one, two = forked(tmp_path)
    with sit(two, SHORT) as session:
        do(session, "move")
    before = (one / FILE_NAME).read_bytes()
    with pytest.raises(InterruptedError):
        take(two, one, report=stop)
    assert (one / FILE_NAME).read_bytes() == before
