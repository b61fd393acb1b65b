"""`accordion hint`: the window's hint, with its reason and the method's chance."""

import argparse
import json
from functools import partial

from accordion_qt.cli.batch import add_batch_arguments, answer_all
from accordion_qt.cli.jobs import add_search_arguments
from accordion_qt.cli.parser import Parser
from accordion_qt.cli.source import add_source_arguments
from accordion_qt.cli.verdicts import Answer
from accordion_qt.core.cards import RANK_LETTERS, SUIT_LETTERS, Rank
from accordion_qt.core.game import Game
from accordion_qt.formats.card_names import RANK_WORDS, SHORT_RANKS
from accordion_qt.method.advice import advise_seeing_all
from accordion_qt.method.answers import Term
from accordion_qt.method.choice import sweepers_in
from accordion_qt.method.model_player import chance, model_sweepers
from accordion_qt.solver.deadline import Deadline
from accordion_qt.words.advice import advice_words
from accordion_qt.words.cards import SUIT_SYMBOLS


def run(arguments: list[str]) -> int:
    parser = Parser(
        prog="accordion hint",
        description="Give the window's hint, and its reason. It is the method's move whenever that "
        "keeps the win. Unlike the window, it looks at face-down cards.",
    )
    add_source_arguments(parser)
    add_sweepers_argument(parser)
    add_batch_arguments(parser)
    add_search_arguments(parser)
    options = parser.parse_args(arguments)
    answer = partial(_hint, options.sweepers, options.time_limit, options.json)
    return answer_all(answer, options)


def add_sweepers_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--sweepers",
        metavar="RANK",
        type=_rank,
        help=f"one of {RANK_LETTERS} (default: the method chooses from the opening line)",
    )


def _hint(
    named: Rank | None, time_limit: float, as_json: bool, game: Game, /, **origin: int | str
) -> Answer:
    rules, position = game.rules, game.position
    played_with = model_sweepers(rules, game.cards) if named is None else named
    sweepers = sweepers_in(game, named)
    advice = advise_seeing_all(rules, position, sweepers, (), Deadline(time_limit))
    reason = advice_words(advice, set(Term))
    if not as_json:
        labels = [f"{name} {number}" for name, number in origin.items()]
        parts = [advice.verdict.value, str(advice.move or "no move"), reason]
        letters = str.maketrans(SUIT_SYMBOLS, SUIT_LETTERS)  # Not every terminal has the symbols.
        return Answer(advice.verdict, ": ".join(labels + parts).translate(letters))
    fields: dict[str, object] = {
        "move": advice.move and str(advice.move),
        "method_move": advice.method_move and str(advice.method_move),
        "habit": advice.habit and advice.habit.value,
        "reason": reason,
        "sweepers": None if sweepers is None else RANK_LETTERS[sweepers],
        "verdict": advice.verdict.value,
        "chance": chance(rules, position, played_with),
    }
    return Answer(advice.verdict, json.dumps(fields | origin))


def _rank(text: str) -> Rank:
    plurals = {word + ("es" if word == "six" else "s"): rank for word, rank in RANK_WORDS.items()}
    rank = (SHORT_RANKS | RANK_WORDS | plurals).get(text.strip().lower())
    if rank is None:
        raise argparse.ArgumentTypeError(f"{text[:40]!r} is not a rank: use one of {RANK_LETTERS}")
    return rank
