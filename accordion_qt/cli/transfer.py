"""`accordion history`, `backup` and `import`: the stored games, safe while a window is open."""

import json
import sys
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from accordion_qt.cli.errors import BadInput, CommandError, shown_name, tell
from accordion_qt.cli.parser import Parser
from accordion_qt.formats.history_csv import write_history
from accordion_qt.play.options import Options
from accordion_qt.play.places import data_folder, is_remote, open_settings
from accordion_qt.play.progress import former_progress, progress_beside
from accordion_qt.storage.claims import open_games
from accordion_qt.storage.connections import FAILURES, Trouble
from accordion_qt.storage.csv_export import entries
from accordion_qt.storage.database import Database
from accordion_qt.storage.history import Filter
from accordion_qt.storage.merge import Report
from accordion_qt.storage.transfer import Refused, checked_copy, take_in, write_backup
from accordion_qt.words.saving import recovery_words
from accordion_qt.words.transfer import merged_words, refused_words


def run(arguments: list[str]) -> int:
    name, *rest = arguments
    command = {"history": _history, "backup": _backup, "import": _import}[name]
    inherited = partial(former_progress, Options(open_settings()))
    folder = data_folder()
    with closing(Database(folder, is_remote(folder), inherited)) as database:
        command(Parser(prog=f"accordion {name}"), rest, database)
    return 0


def _history(parser: Parser, arguments: list[str], database: Database) -> None:
    parser.description = "Print every stored game as CSV."
    parser.parse_args(arguments)
    if not database.is_first_use:
        _check(database, database.attempt(lambda file: None))
    table = write_history(entries(database, Filter(), open_games(database.folder)))
    sys.stdout.buffer.write(table)


def _backup(parser: Parser, arguments: list[str], database: Database) -> None:
    parser.description = "Write all games and progress to one file, for accordion import."
    parser.add_argument("out", metavar="OUT", help="the file to write")
    name = parser.parse_args(arguments).out
    if not database.is_first_use:
        _check(database, database.attempt(lambda file: None))
    try:
        write_backup(database.path, Path(name), database.inherited)
    except FAILURES as error:
        cause = getattr(error, "strerror", None) or error
        raise CommandError(f"cannot write {shown_name(name)}: {cause}") from None


def _import(parser: Parser, arguments: list[str], database: Database) -> None:
    parser.description = "Merge in another computer's games and progress. FROM is never changed."
    parser.add_argument("source", metavar="FROM", help="a backup, a games.sqlite3, or its folder")
    parser.add_argument("--json", action="store_true", help="print the counts as JSON")
    parser.add_argument("--dry-run", action="store_true", help="only say what would be added")
    options = parser.parse_args(arguments)
    source = Path(options.source)
    with TemporaryDirectory() as scratch:
        inherited = partial(progress_beside, source, Path(scratch))
        try:
            copy = checked_copy(source, database.path, Path(scratch), inherited)
        except Refused as refused:
            raise BadInput(f"{shown_name(options.source)}: {refused_words(refused)}") from None
        _check(database, database.change())
        try:
            with _progress_bar() as report:
                merged = take_in(copy, database, options.dry_run, report)
        except FAILURES as error:
            raise CommandError(f"nothing was imported: {error}") from None
    counts = {"added": merged.added, "updated": merged.updated, "known": merged.known}
    print(json.dumps(counts) if options.json else merged_words(merged))


def _check(database: Database, is_open: bool) -> None:
    for recovery in database.recoveries:
        tell(recovery_words(recovery))
    if not is_open and database.trouble:
        raise CommandError(
            f"the history in {database.folder} cannot be used: {_WHY[database.trouble]}"
        )


_WHY = {
    Trouble.READ_ONLY: "it is read-only",
    Trouble.DISK_FULL: "the disk is full",
    Trouble.BUSY: "another program has locked it",
    Trouble.NEWER: "a newer Accordion wrote it",
    Trouble.DAMAGED: "it is damaged",
    Trouble.FAILING: "the disk fails",
}


@contextmanager
def _progress_bar() -> Iterator[Report]:
    from tqdm import tqdm

    tqdm.set_lock(threading.RLock())  # Its own lock would start a process on macOS.
    with tqdm(unit=" games", disable=None if sys.stderr else True, delay=0.5, leave=False) as bar:

        def report(done: int, total: int) -> None:
            bar.total = total
            bar.update(done - bar.n)

        yield report
