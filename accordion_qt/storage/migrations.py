"""Every format that a release has written. Nothing else knows the old ones."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from accordion_qt.storage.facts import Fact, Kind

_DATE = "printf('%s-%s-%s', substr(deal, 1, 4), substr(deal, 5, 2), substr(deal, 7))"
# Format 1 knew a daily deal only by its number. An id begins with the time of dealing.
_ADOPT_DAILY_GAMES = (
    f"""UPDATE games
    SET daily = 1 + (date((id >> 20) / 1000, 'unixepoch', 'localtime') > {_DATE})
    WHERE length(deal) = 8 AND rules = 'classic' AND NOT daily
    AND date({_DATE}, '+0 days') = {_DATE}
    AND {_DATE} BETWEEN '1970-01-01' AND date(played / 1000, 'unixepoch', 'localtime', '+1 day')""",
    """INSERT OR IGNORE INTO facts
    SELECT 'day played', deal, ifnull(min(ended), 0), ifnull(100 - min(ended), 0)
    FROM (SELECT *, CASE WHEN result > 1 THEN piles END AS ended FROM games)
    WHERE daily AND result GROUP BY deal""",
    """INSERT OR IGNORE INTO facts
    SELECT 'day on time', deal, 0, 0 FROM games WHERE daily = 1 AND result""",
    """INSERT OR IGNORE INTO facts SELECT 'day won', deal, max(merit), max(merit)
    FROM (SELECT deal, 2 * (daily = 1) + (NOT aided) AS merit FROM games WHERE daily AND result = 3)
    GROUP BY deal""",
)

# Step N takes a database from format N - 1 to N. A released step never changes.
MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY,
            touched INTEGER NOT NULL,  -- highest for the game that was on a table last
            cleared INTEGER NOT NULL DEFAULT 0,  -- taken out of the statistics by a reset
            rules TEXT NOT NULL,
            rules_version TEXT NOT NULL,
            target TEXT NOT NULL,
            deal TEXT NOT NULL,  -- up to 20 digits, too many for an integer
            practice INTEGER NOT NULL,
            played INTEGER NOT NULL,
            result INTEGER NOT NULL CHECK (result BETWEEN 0 AND 3),
            piles INTEGER CHECK (piles BETWEEN 1 AND 52),
            aided INTEGER NOT NULL,
            seconds REAL NOT NULL,
            cursor INTEGER NOT NULL,
            best_piles INTEGER NOT NULL,
            cards TEXT NOT NULL,
            moves TEXT NOT NULL,
            best_moves TEXT NOT NULL,
            sweepers TEXT NOT NULL DEFAULT ''
        )""",
        "CREATE INDEX by_touch ON games (touched)",
        # Eight cards tell deals apart, at a sixth of the size of the whole line.
        "CREATE INDEX by_line ON games (substr(cards, 1, 23))",
        # All that the history and the statistics sort, filter or count by, so they read no rows.
        """CREATE INDEX by_date ON games (
            played, rules, target, deal, practice, cleared, result, piles, aided, seconds, cursor
        )""",
    ),
    # Progress, and the variants `relaxed` and `skidoo`.
    (
        "ALTER TABLE games ADD COLUMN step INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN daily INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE games ADD COLUMN habits TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE games ADD COLUMN reviewed INTEGER NOT NULL DEFAULT 0",
        """CREATE TABLE facts (
            kind TEXT NOT NULL,
            name TEXT NOT NULL,
            value INTEGER NOT NULL,
            weight INTEGER NOT NULL,
            UNIQUE (kind, name)
        )""",
        # With a second copy of each number, the integrity check finds one that has changed.
        "CREATE INDEX by_kind ON facts (kind, value, weight)",
        "INSERT INTO facts SELECT 'revision', '', 0, ifnull(max(touched), 0) FROM games",
        "DROP INDEX by_date",
        *_ADOPT_DAILY_GAMES,
        """CREATE INDEX by_date ON games (
            played, rules, target, deal, practice, cleared, result, piles, aided, seconds, cursor,
            step, daily
        )""",
        "CREATE INDEX by_step ON games (step, result, aided) WHERE step",
        # Each later step replaces this, which tells a newer format from a damaged number.
        "CREATE VIEW format AS SELECT 2",
    ),
    # The tree of tries, decisions and take-backs. SQLite drops no column before 3.35.
    (
        "DROP VIEW format",
        "ALTER TABLE games RENAME TO former",
        """CREATE TABLE games (
            id INTEGER PRIMARY KEY,
            touched INTEGER NOT NULL,
            cleared INTEGER NOT NULL DEFAULT 0,
            rules TEXT NOT NULL,
            rules_version TEXT NOT NULL,
            target TEXT NOT NULL,
            deal TEXT NOT NULL,
            practice INTEGER NOT NULL,
            played INTEGER NOT NULL,
            result INTEGER NOT NULL CHECK (result BETWEEN 0 AND 3),
            piles INTEGER CHECK (piles BETWEEN 1 AND 52),
            aided INTEGER NOT NULL,
            seconds REAL NOT NULL,
            cursor INTEGER NOT NULL,
            cards TEXT NOT NULL,
            moves TEXT NOT NULL,
            sweepers TEXT NOT NULL,
            step INTEGER NOT NULL,
            daily INTEGER NOT NULL,
            habits TEXT NOT NULL,
            reviewed INTEGER NOT NULL,
            takebacks INTEGER,
            tries INTEGER,
            bookmarks TEXT NOT NULL,
            no_undo INTEGER NOT NULL,
            to_beat TEXT NOT NULL
        )""",
        """INSERT INTO games SELECT
            id, touched, cleared, rules, rules_version, target, deal, practice, played, result,
            piles, aided, seconds, cursor, cards, moves, sweepers, step, daily, habits, reviewed,
            NULL, NULL, '', 0, ''
        FROM former""",
        # With `games.moves`, these are a game's tree. One that begins another is passed over.
        """CREATE TABLE lines (
            game INTEGER NOT NULL,
            guest INTEGER NOT NULL,
            moves TEXT NOT NULL,
            sweepers TEXT NOT NULL,
            begun INTEGER NOT NULL,
            PRIMARY KEY (game, guest, moves)
        ) WITHOUT ROWID""",
        """INSERT INTO lines SELECT id, 0, best_moves, sweepers, 0 FROM former
        WHERE best_moves != '' AND instr(moves, best_moves) != 1""",
        """CREATE TABLE decisions (
            game INTEGER NOT NULL,
            tops BLOB NOT NULL,  -- a byte for each card: its place in the pack
            habit TEXT NOT NULL,
            kept INTEGER NOT NULL,
            move TEXT NOT NULL,
            sweepers TEXT NOT NULL,
            made INTEGER NOT NULL,
            PRIMARY KEY (game, tops, habit)
        ) WITHOUT ROWID""",
        "DROP TABLE former",
        "CREATE INDEX by_touch ON games (touched)",
        "CREATE INDEX by_line ON games (substr(cards, 1, 23))",
        """CREATE INDEX by_date ON games (
            played, rules, target, deal, practice, cleared, result, piles, aided, seconds, cursor,
            step, daily, takebacks, tries, no_undo
        )""",
        "CREATE INDEX by_step ON games (step, result, aided) WHERE step",
        "CREATE INDEX by_slip ON decisions (made) WHERE NOT kept",
        "CREATE VIEW format AS SELECT 3",
    ),
    # A friend's game is a game of its own, help belongs to the deal, and spare moves are counted.
    # `decisions`, and the columns `habits` and `reviewed`, stay unread.
    (
        "DROP VIEW format",
        "DROP INDEX by_date",
        "DROP INDEX by_step",
        "ALTER TABLE games ADD COLUMN own INTEGER NOT NULL DEFAULT 1",
        "ALTER TABLE games ADD COLUMN spare INTEGER",
        "ALTER TABLE games ADD COLUMN sequence INTEGER NOT NULL DEFAULT 0",
        "UPDATE games SET sequence = played, own = (result != 0 OR moves = '')",
        """INSERT OR IGNORE INTO facts SELECT 'helped', rules || ' ' || target || ' ' || cards, 0, 0
        FROM games WHERE reviewed OR aided""",
        "DELETE FROM facts WHERE kind = 'revision'",
        # Puzzles that waited or were failed, and mistakes in which there was a win to find.
        """INSERT OR IGNORE INTO facts SELECT 'own puzzle', name, 0, weight FROM facts
        WHERE kind = 'puzzle left' AND value
        UNION ALL SELECT 'own puzzle', substr(name, instr(name, ' ') + 3), 0, weight FROM facts
        WHERE kind = 'mistake' AND name NOT LIKE 'choose %' AND name NOT LIKE 'signpost %'""",
        # A step took two wins, and now takes one.
        """INSERT OR IGNORE INTO facts
        SELECT 'step cleared', value, value, 0 FROM facts WHERE kind = 'ladder win'""",
        """INSERT OR IGNORE INTO games SELECT
            id + 1, touched - 1, 0, rules, rules_version, target, deal, practice OR step, played,
            0, NULL, 1, 0, 0, cards, max(lines.moves), '', 0, 0, '', 0, 0, 0, '', 0, '', 0, NULL,
            played
        FROM lines JOIN games ON id = game WHERE guest GROUP BY id""",
        """CREATE TABLE tries (
            game INTEGER NOT NULL,
            moves TEXT NOT NULL,
            sweepers TEXT NOT NULL,
            begun INTEGER NOT NULL,
            PRIMARY KEY (game, moves)
        ) WITHOUT ROWID""",
        "INSERT OR IGNORE INTO tries SELECT game + guest, moves, sweepers, begun FROM lines",
        """INSERT INTO tries SELECT id, moves, sweepers, 1 FROM games WHERE moves != '' AND NOT
        EXISTS (SELECT 1 FROM tries WHERE game = id AND instr(tries.moves, games.moves) = 1)""",
        "DROP TABLE lines",
        """CREATE TRIGGER erasing AFTER DELETE ON games BEGIN
            DELETE FROM tries WHERE game = old.id;
            DELETE FROM decisions WHERE game = old.id;
        END""",
        """CREATE INDEX by_sequence ON games (
            sequence, rules, target, deal, practice, cleared, result, piles, aided, seconds, cursor,
            step, daily, takebacks, tries, own, spare
        )""",
        "CREATE VIEW format AS SELECT 4",
    ),
)


def facts_of_format_1(folder: Path) -> Iterator[Fact]:
    """It kept the lessons and the puzzle level in the settings."""
    from configparser import Error, RawConfigParser  # Most launches migrate nothing.

    settings = RawConfigParser(strict=False)
    with suppress(Error):  # The lines that make sense are read all the same.
        settings.read(folder / "settings.ini", encoding="latin-1")
    for key, value in settings.items("lessons") if "lessons" in settings else ():
        lesson, _, field = key.partition("\\")
        if (field, value) == ("finished", "true"):
            yield Fact(Kind.LESSON_FINISHED, lesson)
        elif field == "step" and value.isdecimal():
            yield Fact(Kind.LESSON_STEP, lesson, int(value[:6]))
    if (level := settings.get("puzzles", "level", fallback="")).isdecimal():
        yield Fact(Kind.PUZZLE_LEVEL, "", int(level[:6]))
