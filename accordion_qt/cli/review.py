"""`accordion review`: at which move was a game lost, and which moves cost most?"""

import json
from argparse import Namespace
from functools import partial

from accordion_qt.cli.hint import add_sweepers_argument
from accordion_qt.cli.jobs import add_search_arguments, in_order
from accordion_qt.cli.parser import Parser
from accordion_qt.cli.progress import counted
from accordion_qt.cli.source import add_source_arguments, read_source
from accordion_qt.cli.verdicts import require_target
from accordion_qt.core.game import Game
from accordion_qt.core.position import Position
from accordion_qt.core.rules import Rules
from accordion_qt.method.answers import GameReview
from accordion_qt.method.moments import Study, study
from accordion_qt.method.review import review
from accordion_qt.solver.answers import Verdict
from accordion_qt.solver.deadline import Deadline
from accordion_qt.solver.search import solve
from accordion_qt.words.method import habit_name, habit_sentence

# Nearly every game is reviewed in less time than it takes to start more processes.
_SECONDS_ALONE = 1.0


def run(arguments: list[str]) -> int:
    parser = Parser(
        prog="accordion review",
        description="Say at which move a saved game was lost, what would have kept the win, "
        "and which habits were costly to break.",
    )
    add_source_arguments(parser)
    add_sweepers_argument(parser)
    add_search_arguments(parser)
    options = parser.parse_args(arguments)
    saved = read_source(options)
    require_target(saved.rules)

    game = saved.following(saved.played)
    seconds = min(_SECONDS_ALONE, options.time_limit)
    found = review(game, partial(Deadline, seconds), partial(_judge_hard, game.rules, options))
    studied = study(game, found, options.sweepers)
    if options.json:
        print(json.dumps(_fields(game, found, studied)))
        return 0
    print(_story(game, found))
    for at, move, better, habit in studied.moments:
        if habit:
            print(f"Move {at}: {move} broke the habit '{habit_name(habit)}'. {better} was better.")
    if habit := studied.work_on:
        print(f"The habit to work on: {habit_name(habit)}. {habit_sentence(habit)}")
    if game.rules.has_stock:
        print("The review looks at the face-down cards.")
    if undone := len(saved.moves) - saved.cursor:
        print(f"It leaves out {counted(undone, 'move')} that can be redone.")
    return 0


def _judge_hard(rules: Rules, options: Namespace, positions: list[Position]) -> list[Verdict]:
    judge = partial(_verdict, rules, options.time_limit)
    return list(in_order(judge, [positions], min(options.jobs, len(positions))))


def _verdict(rules: Rules, time_limit: float, position: Position) -> Verdict:
    return solve(rules, position, Deadline(time_limit)).verdict


def _fields(game: Game, found: GameReview, studied: Study) -> dict[str, object]:
    return {
        "lost_at": found.lost_at,
        "move": str(game.moves[found.lost_at - 1]) if found.lost_at else None,
        "keeping": list(map(str, found.keeping)),
        "verdict": found.verdicts[-1].value,
        "verdicts": [verdict.value for verdict in found.verdicts],
        "chances": studied.chances,
        "moments": [
            {
                "at": moment.at,
                "move": str(moment.move),
                "better": str(moment.better),
                "habit": moment.habit and moment.habit.value,
            }
            for moment in studied.moments
        ],
        "work_on": studied.work_on and studied.work_on.value,
    }


def _story(game: Game, found: GameReview) -> str:
    verdicts, played = found.verdicts, counted(len(game.moves), "move")
    if found.lost_at:
        story = f"Lost at move {found.lost_at} of {len(game.moves)}: "
        story += f"{game.moves[found.lost_at - 1]}."
        if not found.keeping:
            return f"{story}\nTo find a move that kept the win, try a longer --time-limit."
        return f"{story}\nThe win would have been kept by {' or '.join(map(str, found.keeping))}."
    if game.rules.is_won(game.position):
        return f"The game was won, in {played}."
    if verdicts[-1] is Verdict.WINNABLE:
        return f"Not lost: after {played}, the game can still be won."
    if verdicts[0] is Verdict.LOST:
        return "No move lost the game: it could not be won from the start."
    known = []
    if Verdict.WINNABLE in verdicts:
        known.append(f"It could be won {_when(verdicts.index(Verdict.UNKNOWN) - 1)}.")
    if Verdict.LOST in verdicts:
        known.append(f"It was lost {_when(verdicts.index(Verdict.LOST))}.")
    return " ".join(["Unknown: time ran out.", *known, "Try a longer --time-limit."])


def _when(moves: int) -> str:
    return f"after move {moves}" if moves else "at the start"
