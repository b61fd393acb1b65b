"""`accordion history`, `backup` and `import`: the stored games, safe while a window is open."""

import json
import sys
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from accordion_qt.cli.errors import BadInput, CommandError, not_replaced, shown_name, tell
from accordion_qt.cli.parser import Parser
from accordion_qt.formats.history_csv import write_history
from accordion_qt.play.places import data_folder, open_settings
from accordion_qt.storage.connections import ERRORS, DiskProblem
from accordion_qt.storage.database import Database
from accordion_qt.storage.history import Filter, entries
from accordion_qt.storage.merge import Report
from accordion_qt.storage.transfer import (
    NotImportable,
    checked_copy,
    lost_by_replacing,
    take_in,
    write_backup,
)
from accordion_qt.words.saving import recovery_words
from accordion_qt.words.transfer import lack_words, loss_words, merged_words, refused_words


def run(arguments: list[str]) -> int:
    name, *rest = arguments
    command = {"history": _history, "backup": _backup, "import": _import}[name]
    open_settings()  # It brings over those of release 1.0.0, for the history's migration.
    with closing(Database(data_folder())) as database:
        command(Parser(prog=f"accordion {name}"), rest, database)
    return 0


def _history(parser: Parser, arguments: list[str], database: Database) -> None:
    parser.description = "Print every stored game as CSV."
    parser.parse_args(arguments)
    database.check()
    table = write_history(entries(database, Filter()))
    _report(database)
    sys.stdout.buffer.write(table)


def _backup(parser: Parser, arguments: list[str], database: Database) -> None:
    parser.description = "Write all games and progress to one file, for accordion import."
    parser.add_argument("out", metavar="OUT", help="the file to write")
    parser.add_argument("--force", action="store_true", help="replace OUT, whatever it holds")
    options = parser.parse_args(arguments)
    _open(database)
    try:
        if not options.force and (loss := lost_by_replacing(Path(options.out), database.path)):
            raise not_replaced(options.out, loss_words(loss))
        write_backup(database.path, Path(options.out))
    except ERRORS as error:
        cause = getattr(error, "strerror", None) or error
        raise CommandError(f"cannot write {shown_name(options.out)}: {cause}") from None


def _import(parser: Parser, arguments: list[str], database: Database) -> None:
    parser.description = "Merge in another computer's games and progress. FROM is never changed."
    parser.add_argument("source", metavar="FROM", help="a backup, a games.sqlite3, or its folder")
    parser.add_argument("--json", action="store_true", help="print the counts as JSON")
    parser.add_argument("--dry-run", action="store_true", help="only say what would be added")
    options = parser.parse_args(arguments)
    with TemporaryDirectory() as scratch:
        try:
            copy = checked_copy(Path(options.source), Path(scratch))
        except NotImportable as refused:
            raise BadInput(f"{shown_name(options.source)}: {refused_words(refused)}") from None
        _open(database)
        try:
            with _progress_bar() as report:
                merged = take_in(copy, database.path, options.dry_run, report)
        except ERRORS as error:
            raise CommandError(f"nothing was imported: {error}") from None
    if lack := lack_words(Path(options.source)):
        tell(f"{shown_name(options.source)}: {lack}")
    counts = {"added": merged.added, "updated": merged.updated, "known": merged.known}
    print(json.dumps(counts) if options.json else merged_words(merged))


def _open(database: Database) -> None:
    """Create the history if there is none, and recover it if it is damaged anywhere."""
    if database.is_first_use:
        database.change()
    database.check()
    _report(database)


def _report(database: Database) -> None:
    for recovery in database.recoveries:
        tell(recovery_words(recovery))
    if problem := database.problem:
        what = "is damaged, and cannot be mended" if database.is_damaged else "cannot be used"
        raise CommandError(f"the history in {database.folder} {what}: {_WHY[problem]}")


_WHY = {
    DiskProblem.READ_ONLY: "it is read-only",
    DiskProblem.FULL: "the disk is full",
    DiskProblem.LOCKED: "another program has locked it",
    DiskProblem.NEWER_FORMAT: "a newer Accordion wrote it",
    DiskProblem.DAMAGED: "it is damaged",
    DiskProblem.OTHER: "the disk fails",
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
