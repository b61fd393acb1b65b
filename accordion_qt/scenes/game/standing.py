"""How the player's own game stands, without the solver: its aim, and its four figures."""

from accordion_qt.method.answers import Grading
from accordion_qt.play import clock
from accordion_qt.play.options import Options
from accordion_qt.play.session import Session
from accordion_qt.scenes.game import sweepers
from accordion_qt.scenes.showing import Figure, Message
from accordion_qt.words import sentences, stopped, translate
from accordion_qt.words.cards import card_label
from accordion_qt.words.figures import duration_words
from accordion_qt.words.game import how_to_play
from accordion_qt.words.grades import grade_name
from accordion_qt.words.rules import rules_title
from accordion_qt.words.tries import to_beat_words, tried_words

_MOST_FIGURES = 4


def aim(session: Session) -> Message:
    game, play = session.table.game, session.play
    goal = game.rules.winning_piles
    if not play.is_own:
        headline = translate("Game", "A friend’s game, which is not counted")
    elif goal == 1:
        headline = translate("Game", "Fold the line into one pile")
    elif game.rules.may_play_on:
        headline = translate("Game", "Fold the line into %n pile(s) or fewer", None, goal)
    else:
        headline = translate("Game", "Fold the line into %n pile(s)", None, goal)
    friend = to_beat_words(play.to_beat, game) if play.to_beat and not game.moves else ""
    how, tree = how_to_play(game), session.table.tree
    if tree.sweepers and sweepers.can_choose(game):
        which, rules = sweepers.two_rules(tree.sweepers)
        how = sentences(stopped(which), rules)
    return Message(headline, tried_words(tree) or sentences(friend, how))


def figures(
    session: Session, piles: Figure, grading: Grading | None, options: Options
) -> list[Figure]:
    """The most needed first."""
    game, play = session.table.game, session.play
    shown = [_deal(session), piles]
    if game.rules.target:
        shown.append(Figure(card_label(game.rules.target), translate("Scoreboard", "On top")))
    if not options.lessons_offered:  # A newcomer's first screen has no term to puzzle over.
        return shown
    if options.clock:
        shown.append(Figure(duration_words(session.seconds), translate("Scoreboard", "Time")))
    if play.no_undo:
        shown.append(Figure(translate("Scoreboard", "Off"), translate("Game", "Undo")))
    elif game.moves and not play.step:
        spare = "–" if session.spare is None else str(session.spare)
        tip = translate("Scoreboard", "The moves that you played in tries that you gave up.")
        shown.append(Figure(spare, translate("Scoreboard", "Spare moves"), tip=tip))
    if grading:
        label, tip = translate("Scoreboard", "Grade"), ""
        if grading.par and grading.par.spare is not None:
            label = translate("Scoreboard", "Par {spare}").format(spare=grading.par.spare)
            tip = translate("Scoreboard", "Par is the spare moves that a model player needs here.")
        shown.append(Figure(grade_name(grading.grade), label, tip=tip))
    return shown[:_MOST_FIGURES]


def _deal(session: Session) -> Figure:
    game, play = session.table.game, session.play
    if play.step:
        return Figure(str(len(game.cards)), translate("Scoreboard", "Cards"))
    label = rules_title(game.rules)
    if play.day == clock.local_now().date():
        label = translate("Scoreboard", "Today’s deal")
    elif play.day:
        label = translate("Scoreboard", "Daily deal")
    return Figure(str(game.deal or translate("Scoreboard", "Typed")), label)
