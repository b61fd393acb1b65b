"""What a review says. Each function that gives two texts gives a headline and its detail."""

from collections.abc import Sequence

from accordion_qt.core.game import Game
from accordion_qt.core.moves import Merge, Move
from accordion_qt.core.rules import Outcome
from accordion_qt.method.answers import GameReview, Moment, Turn
from accordion_qt.method.choice import method_fits
from accordion_qt.method.habits import Habit
from accordion_qt.solver.answers import Verdict
from accordion_qt.words import sentences, translate
from accordion_qt.words.cards import listed, move_label, rank_label
from accordion_qt.words.chances import percent
from accordion_qt.words.habits_at_work import broken_habit_words
from accordion_qt.words.method import habit_name, habit_sentence


def overview(game: Game, review: GameReview) -> tuple[str, str]:
    if method_fits(game.rules):
        return _story(game, review), translate(
            "Review",
            "The curve is your chance by the habits, with a slip now and then. "
            "The bars show how many of the moves kept the win.",
        )
    detail = translate("Review", "The graph shows for how long the deal could still be won.")
    if game.rules.has_stock:
        detail = sentences(
            detail, translate("Review", "The review has looked at the face-down cards.")
        )
    return _story(game, review), detail


def moment_headline(moment: Moment, moments: Sequence[Moment]) -> str:
    words = translate("Review", "Turning point {number} of {count}: move {at}")
    return words.format(number=moments.index(moment) + 1, count=len(moments), at=moment.at)


def invitation(moment: Moment) -> str:
    words = translate("Review", "You played {move}. There was a better move. Find it, and make it.")
    return words.format(move=move_label(moment.move))


def turn_words(turn: Turn) -> str:
    if turn.unknown:
        words = translate("Review", "Moves that kept the win: at least {keeping} of {moves}.")
    else:
        words = translate("Review", "Moves that kept the win: {keeping} of {moves}.")
    return words.format(keeping=turn.keeping, moves=turn.moves)


def by_rank(review: GameReview) -> tuple[str, str]:
    shares = (
        f"{rank_label(rank)}\N{NO-BREAK SPACE}({percent(chance)})"
        for rank, chance in review.by_rank
    )
    return translate("Review", "The chance with each rank as sweepers"), listed(shares)


def step_headline(game: Game, cursor: int) -> str:
    words = translate("Review", "Move {at} was {move}")
    return words.format(at=cursor + 1, move=move_label(game.moves[cursor]))


def step_words(game: Game, broken: Habit | None, turn: Turn | None = None) -> str:
    free = translate("Review", "Try any move that you like: your game is untouched.")
    if turn:
        free = sentences(turn_words(turn), free)
    if not method_fits(game.rules):
        return free
    kept = _breaks(broken) if broken else translate("Review", "It keeps the habits.")
    return sentences(kept, free)


def no_better(move: Move, moment: Moment, broken: Habit | None) -> tuple[str, str]:
    if moment.loses:
        headline = translate("Review", "{move} does not keep the win either")
    else:
        headline = translate("Review", "{move} is not much better")
    detail = translate("Review", "Go back, and try another.")
    if broken:
        detail = sentences(_breaks(broken), habit_sentence(broken))
    return headline.format(move=move_label(move)), detail


def retried(move: Move, moment: Moment | None, game: Game) -> tuple[str, str]:
    if moment is None:
        headline = translate("Review", "Trying {move}")
    elif moment.loses:
        headline = translate("Review", "Good: {move} keeps the win")
    else:
        headline = translate("Review", "Good: {move} leaves a better chance")
    if game.outcome is Outcome.PLAYING:
        detail = translate("Review", "Play on here if you like: your game is untouched.")
    elif game.outcome is Outcome.WON:
        detail = translate("Review", "That wins. Your game is untouched.")
    else:
        detail = translate("Review", "That is a dead end. Your game is untouched.")
    if moment and moment.evidence and move == moment.better and game.cursor == moment.at:
        assert isinstance(move, Merge)
        detail = sentences(broken_habit_words(moment.evidence, move), detail)
    return headline.format(move=move_label(move)), detail


def summary(game: Game, review: GameReview) -> tuple[str, str]:
    if (habit := review.work_on) and review.verdicts[0] is not Verdict.LOST:
        headline = translate("Review", "The habit to work on: {habit}")
        return headline.format(habit=habit_name(habit)), habit_sentence(habit)
    headline, detail = overview(game, review)
    if review.lost_at and not method_fits(game.rules):
        headline = translate("Review", "This deal can be won")
        detail = translate("Review", "Try it again, and make another move at move {at}.")
        detail = detail.format(at=review.lost_at)
    elif method_fits(game.rules) and review.verdicts[0] is not Verdict.LOST:
        if review.lost_at:
            detail = translate(
                "Review",
                "No broken habit is to blame. Most deals take more than one try.",
            )
        else:
            detail = translate("Review", "No broken habit cost you anything. Play on like this.")
    return headline, detail


def _breaks(habit: Habit) -> str:
    return translate("Review", "It breaks the habit “{habit}”.").format(habit=habit_name(habit))


def _story(game: Game, review: GameReview) -> str:
    if game.outcome is Outcome.WON:
        return translate("Review", "You won in %n move(s)", None, game.cursor)
    if review.lost_at:
        words = translate("Review", "Move {at} lost the deal: {move}")
        return words.format(at=review.lost_at, move=move_label(game.moves[review.lost_at - 1]))
    if review.verdicts[0] is Verdict.LOST:
        return translate("Review", "This deal could never be won")
    if review.verdicts[-1] is Verdict.WINNABLE:
        return translate("Review", "Nothing is lost: this deal can be won")
    return translate("Review", "The solver could not find the losing move in time")
