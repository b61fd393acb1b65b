"""The `.accordion` game file. It is loaded by replaying it through the rules."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, BinaryIO

from accordion_qt.core.cards import Card, Line, write_line
from accordion_qt.core.deals import deal_line, read_deal_number
from accordion_qt.core.game import Game
from accordion_qt.core.rules import Rules
from accordion_qt.core.score import Score
from accordion_qt.core.tree import Tree
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.files import write_atomically
from accordion_qt.formats import MOST_BYTES
from accordion_qt.formats.deal_table import only_deal, without_notes
from accordion_qt.formats.game_tries import read_route, read_tries, written_tries
from accordion_qt.formats.input_faults import Problem, Remark, RemarkKind, Unreadable, excerpt
from accordion_qt.formats.saved_text import JsonObject, bad_value, decode, find_object
from accordion_qt.formats.shared_line import read_shared
from accordion_qt.formats.typed_line import (
    SOLVITAIRE_KEY,
    bare_line,
    passed_over,
    read_card,
    scan_rows,
    scan_solvitaire,
    scan_value,
)

FORMAT = 1
SUFFIX = ".accordion"


@dataclass(frozen=True)
class Reading:
    tree: Tree
    remarks: tuple[Remark, ...] = ()
    to_beat: Score | None = None
    """The sender's result, from a shared line."""
    puzzle: int | None = None
    """The puzzle that a shared line names."""

    @property
    def game(self) -> Game:
        return self.tree.game

    def __iter__(self) -> Iterator[Any]:
        return iter((self.tree, self.remarks))


def write_game(played: Game | Tree) -> str:
    tree = played if isinstance(played, Tree) else Tree(played)
    game = tree.game
    fields: dict[str, object] = {
        "format": FORMAT,
        "rules": game.rules.name,
        "rules_version": game.rules.version,
        "target": game.rules.target and str(game.rules.target),
        "deal": game.deal and str(game.deal),
        "cards": write_line(game.cards),
        "moves": [str(move) for move in game.moves],
        "cursor": game.cursor,
    }
    rows = {key: json.dumps(value) for key, value in fields.items() if value is not None}
    rows |= written_tries(tree)
    return "{\n" + ",\n".join(f'  "{key}": {row}' for key, row in rows.items()) + "\n}\n"


def save_game(path: Path, played: Game | Tree) -> None:
    write_atomically(path, write_game(played).encode())


def load_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return stream_text(file)
    except (OSError, ValueError) as error:
        reason = error.strerror if isinstance(error, OSError) else None
        raise Unreadable(Problem.CANNOT_OPEN, reason or str(error)) from None


def stream_text(stream: BinaryIO) -> str:
    return decode(stream.read(MOST_BYTES + 1))


def read_game(text: str, rules: Rules = CLASSIC) -> Game:
    return read_text(text, rules).game


def read_text(text: str, rules: Rules = CLASSIC) -> Reading:
    """The game in a game file's text, or a typed line under `rules`. Raises `Unreadable`.

    A game file brings its own rules, and takes only a target that it lacks from `rules`.
    """
    if cards := bare_line(text):
        return _typed(cards, rules)
    if '"format"' not in text and (shared := read_shared(text)):
        game, score = shared
        return Reading(Tree(game), to_beat=score)
    found = find_object(text)
    if found and (SOLVITAIRE_KEY not in found.fields or "format" in found.fields):
        return _replay(found, rules.target)
    if not found and (table := only_deal(text)):
        row = read_cells(table[0], rules)
        return replace(row, remarks=passed_over(table[1], row.game.cards) + row.remarks)
    scanned = scan_solvitaire(found) if found else scan_rows(*without_notes(text))
    return _typed(scanned.line(), rules, scanned.remarks)


def read_cells(cells: dict[str, str], rules: Rules) -> Reading:
    """The game in a table's row. Like a game file, it may bring its rules and its target."""
    fields: dict[str, object] = {name: cell for name, cell in cells.items() if cell}
    name = cells.get("rules") or rules.name
    version = cells.get("rules_version", "").lower().removeprefix("v")
    known = VARIANTS.get(name.lower(), rules)
    fields |= {"rules": name, "rules_version": version or known.version}
    rules = _rules(fields, rules.target)
    cards, remarks = _cards(JsonObject({"cards": cells.get("cards", "")}, ""))
    return _typed(cards, rules, remarks)


def _cards(found: JsonObject) -> tuple[Line, tuple[Remark, ...]]:
    value = found.fields.get("cards")
    if isinstance(value, str) and not found.around.strip() and (cards := bare_line(value)):
        return cards, ()
    scanned = scan_value(found, "cards")
    if not scanned.entries:
        raise bad_value("cards", value)
    return scanned.line(), scanned.remarks


def _typed(cards: Line, rules: Rules, remarks: tuple[Remark, ...] = ()) -> Reading:
    return Reading(Tree(check_target(Game.typed(cards, rules))), remarks + _cut(cards, rules))


def _cut(cards: Line, rules: Rules) -> tuple[Remark, ...]:
    return (Remark(RemarkKind.CUT, number=rules.deal_size),) if len(cards) > rules.deal_size else ()


def check_target(game: Game) -> Game:
    if game.rules.target is not None and game.rules.target not in game.cards:
        raise Unreadable(Problem.TARGET_ABSENT, card=game.rules.target)
    return game


def _replay(found: JsonObject, spare_target: Card | None) -> Reading:
    fields = found.fields
    _check_format(_required(fields, "format"))
    rules = _rules(fields, spare_target)
    written, remarks = _cards(found)
    cards = written[: rules.deal_size]
    deal = check_target(Game(rules, cards, deal=_deal(fields.get("deal"), cards, rules)))
    moves = read_route(deal, "moves", _required(fields, "moves"))
    value = fields.get("cursor")
    cursor = len(moves) if value is None else _whole_number("cursor", value)
    if not 0 <= cursor <= len(moves):
        raise Unreadable(Problem.BAD_CURSOR, excerpt(str(cursor)), number=len(moves))
    game = replace(deal, moves=moves, cursor=cursor)
    return Reading(read_tries(game, fields), remarks + _cut(written, rules))


def _required(fields: dict[str, object], key: str) -> object:
    if key not in fields:
        raise Unreadable(Problem.MISSING_KEY, key=key)
    return fields[key]


def _text(key: str, value: object) -> str:
    if not isinstance(value, str):
        raise bad_value(key, value)
    return value.strip()


def _whole_number(key: str, value: object) -> int:
    """Other programs save 2 again as 2.0 or as "2"."""
    if found := re.fullmatch(r"(-?[0-9]{1,99})(\.0+)?", str(value).strip()):
        return int(found[1])
    raise bad_value(key, value)


def _check_format(value: object) -> None:
    number = _whole_number("format", value)
    if number > FORMAT:
        raise Unreadable(Problem.NEWER_FORMAT, excerpt(str(number)))
    if number < 1:
        raise bad_value("format", value)


def _rules(fields: dict[str, object], spare_target: Card | None) -> Rules:
    name = _text("rules", _required(fields, "rules"))
    rules = VARIANTS.get(name.lower())
    if rules is None:
        raise Unreadable(Problem.UNKNOWN_RULES, excerpt(name))
    version = _text("rules_version", _required(fields, "rules_version"))
    if version != rules.version:
        raise Unreadable(Problem.UNKNOWN_VERSION, excerpt(version), rules=rules)
    if not rules.needs_target:
        return rules
    if (target := fields.get("target")) is None:
        return rules.with_target(spare_target)
    try:
        return rules.with_target(read_card(_text("target", target)))
    except Unreadable:
        raise bad_value("target", target) from None


def _deal(value: object, cards: Line, rules: Rules) -> int | None:
    """The cards are what counts: a number that deals other cards is dropped."""
    number = read_deal_number(str(value))
    return number if number and deal_line(number)[: rules.deal_size] == cards else None
