"""The `.accordion` game file. It is loaded by replaying it through the rules."""

import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import BinaryIO

from accordion_qt.core.cards import Card, Line, write_line
from accordion_qt.core.deals import read_deal_number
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
from accordion_qt.formats.shared_line import SharedLine, read_shared
from accordion_qt.formats.typed_line import (
    SOLVITAIRE_KEY,
    bare_line,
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


def read_text(
    text: str, rules: Rules = CLASSIC, find_puzzle: Callable[[int], Game | None] = lambda _: None
) -> Reading:
    """A game file, a shared line, or a typed line under `rules`. Raises `Unreadable`.

    A game file brings its own rules, and takes only a target that it lacks from `rules`.
    `find_puzzle` gives the opening of the puzzle with a number, if there is one.
    """
    if cards := bare_line(text):
        return _typed(cards, rules)
    if found := find_object(text):
        if SOLVITAIRE_KEY not in found.fields or "format" in found.fields:
            return _replay(found, rules.target)
    elif shared := read_shared(text):
        return _shared(shared, find_puzzle)
    elif table := only_deal(text):
        return read_cells(table[0], rules, around=table[1])
    scanned = scan_solvitaire(found) if found else scan_rows(without_notes(text))
    return _typed(scanned.line(), rules, scanned.remarks)


def _shared(shared: SharedLine, find_puzzle: Callable[[int], Game | None]) -> Reading:
    what, score = shared
    if isinstance(what, Game):
        return Reading(Tree(what), to_beat=score)
    if game := find_puzzle(what):
        return Reading(Tree(game), to_beat=score, puzzle=what)
    raise Unreadable(Problem.UNKNOWN_PUZZLE, number=what)


def read_cells(cells: dict[str, str], rules: Rules, around: str = "") -> Reading:
    """The game in a table's row. Like a game file, it may bring its rules and its target."""
    name = cells.get("rules") or rules.name
    version = cells.get("rules_version", "").lower().removeprefix("v")
    fields: dict[str, object] = {
        "rules": name,
        "rules_version": version or VARIANTS.get(name.lower(), rules).version,
        "target": cells.get("target") or None,
        "cards": cells.get("cards", ""),
    }
    return _opening(JsonObject(fields, around), rules.target)


def _typed(cards: Line, rules: Rules, remarks: tuple[Remark, ...] = ()) -> Reading:
    game = Game.typed(cards, rules)
    if rules.target not in (None, *game.cards):
        raise Unreadable(Problem.TARGET_ABSENT, card=rules.target)
    if game.cards != cards:
        remarks += (Remark(RemarkKind.CUT, number=rules.deal_size),)
    return Reading(Tree(game), remarks)


def _opening(found: JsonObject, spare_target: Card | None) -> Reading:
    rules, value = _rules(found, spare_target), found.value("cards")
    if isinstance(value, str) and not found.around.strip() and (cards := bare_line(value)):
        return _typed(cards, rules)
    if not (scanned := scan_value(found, "cards")).entries:
        raise bad_value("cards", value)
    return _typed(scanned.line(), rules, scanned.remarks)


def _replay(found: JsonObject, spare_target: Card | None) -> Reading:
    if (version := found.whole_number("format")) > FORMAT:
        raise Unreadable(Problem.NEWER_FORMAT, excerpt(str(version)))
    if version < 1:
        raise bad_value("format", version)
    opening = _opening(found, spare_target)
    deal, number = opening.game, read_deal_number(str(found.fields.get("deal")))
    # The cards are what counts: a number that deals other cards is dropped.
    if number and (numbered := Game.numbered(number, deal.rules)).cards == deal.cards:
        deal = numbered
    moves = read_route(deal, "moves", found.value("moves"))
    cursor = len(moves) if found.fields.get("cursor") is None else found.whole_number("cursor")
    if not 0 <= cursor <= len(moves):
        raise Unreadable(Problem.BAD_CURSOR, excerpt(str(cursor)), number=len(moves))
    game = replace(deal, moves=moves, cursor=cursor)
    return Reading(read_tries(game, found.fields), opening.remarks)


def _rules(found: JsonObject, spare_target: Card | None) -> Rules:
    if (rules := VARIANTS.get(found.text("rules").lower())) is None:
        raise Unreadable(Problem.UNKNOWN_RULES, excerpt(found.text("rules")))
    if (version := found.text("rules_version")) != rules.version:
        raise Unreadable(Problem.UNKNOWN_VERSION, excerpt(version), rules=rules)
    if not rules.needs_target:
        return rules
    if (target := found.fields.get("target")) is None:
        return rules.with_target(spare_target)
    try:
        return rules.with_target(read_card(found.text("target")))
    except Unreadable:
        raise bad_value("target", target) from None
