"""What is said and shown of a win in the player's own game."""

from accordion_qt.core.attempt import Score
from accordion_qt.core.deals import LADDER_CARDS
from accordion_qt.course.ladder import LAST_STEP, WINS_TO_CLEAR
from accordion_qt.course.milestones import Milestone
from accordion_qt.method.answers import Grading
from accordion_qt.play.honours import honour_win
from accordion_qt.play.progress import Progress
from accordion_qt.play.session import Session
from accordion_qt.scenes.shared.showing import Triumph
from accordion_qt.words import sentences, translate
from accordion_qt.words.cards import listed
from accordion_qt.words.milestones import milestone_words
from accordion_qt.words.tries import par_words, score_words, to_beat_words


def triumph(session: Session, progress: Progress) -> Triumph:
    """Record what the win has earned, and word it."""
    honours = honour_win(session, progress)
    names = tuple(milestone_words(milestone)[0] for milestone in honours.milestones)
    if Milestone.UNAIDED in honours.milestones:
        return Triumph(translate("Win", "Your first unaided win"), "52", names)
    if Milestone.FIRST_WIN in honours.milestones:
        return Triumph(translate("Win", "Your first full win"), "52", names)
    if honours.cleared_step == LAST_STEP:
        return Triumph(translate("Win", "You have climbed the ladder"), str(LAST_STEP), names)
    if step := honours.cleared_step:
        return Triumph(translate("Win", "Step {step} cleared").format(step=step), str(step), names)
    return Triumph(translate("Win", "A new milestone") if names else "", "", names)


def win_words(
    session: Session, progress: Progress, shown: Triumph, grading: Grading | None
) -> tuple[str, str]:
    game = session.table.game
    piles = game.position.piles_left
    if not session.attempt.is_won:
        headline = translate("Game", "This game was won")
    elif piles == 1:
        headline = translate("Game", "You won: %n card(s) in one pile", None, len(game.cards))
    else:
        headline = translate("Game", "You won, with %n pile(s) left", None, piles)
    details = []
    if shown.medal and not shown.milestones:
        details.append(translate("Win", "{title}!").format(title=shown.title))
    if not session.attempt.is_won:
        details.append(translate("Game", "You did not play this win here, so it is not counted."))
    elif session.step:
        details.append(_ladder_words(session.step, session.is_aided, progress))
    elif game.is_practice:
        details.append(translate("Game", "A short line is practice, and is not counted."))
    elif session.is_aided:
        details.append(translate("Game", "It counts as a win, marked as aided."))
    else:
        details.append(translate("Game", "And with no hints and no Coach."))
    if session.attempt.is_won and not game.is_practice and not session.step:
        details.append(score_words(session.attempt))
        if grading and grading.par:
            details.append(par_words(grading.par))
    if score := Score.stored(session.record.to_beat):
        details.append(to_beat_words(score, game))
    if shown.milestones:
        names = listed(shown.milestones)
        details.append(translate("Win", "Milestones reached: {names}.").format(names=names))
    if session.is_new_best:
        details.append(translate("Game", "That is a new best on this deal!"))
    if game.legal_moves:
        details.append(translate("Game", "You may play on for fewer."))
    return headline, sentences(*details)


def _ladder_words(step: int, is_aided: bool, progress: Progress) -> str:
    if progress.is_cleared(step) and step == LAST_STEP:
        return translate("Win", "Gentle deals like these are also in New deal.")
    if progress.is_cleared(step):
        return translate("Win", "The next step has %n card(s).", None, LADDER_CARDS[step + 1])
    if is_aided:
        return translate("Win", "Well played. Only unaided wins clear a step, so try one alone.")
    missing = WINS_TO_CLEAR - progress.ladder_wins(step)
    return translate("Win", "Win %n more deal(s) unaided to clear this step.", None, missing)
