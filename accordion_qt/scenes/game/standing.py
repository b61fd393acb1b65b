"""How the player's own game stands, without the solver: its message and its figures."""

from accordion_qt.core.attempt import Score
from accordion_qt.core.rules import Outcome
from accordion_qt.course.ladder import LAST_STEP, WINS_TO_CLEAR
from accordion_qt.method.answers import Grading
from accordion_qt.play import clock
from accordion_qt.play.progress import Progress
from accordion_qt.play.session import Session
from accordion_qt.scenes.shared.showing import Figure, Message, Offer, Tone
from accordion_qt.words import sentences, translate
from accordion_qt.words.cards import card_label
from accordion_qt.words.figures import duration_words
from accordion_qt.words.game import how_to_play
from accordion_qt.words.grades import grade_name
from accordion_qt.words.rules import rules_title
from accordion_qt.words.tries import to_beat_words

_NEAR = 2
"""So many piles short of a win is close."""


def in_play(session: Session, held: str) -> Message:
    game = session.table.game
    if session.is_new_best:
        piles = game.position.piles_left
        headline = translate("Game", "%n pile(s): your best on this deal so far", None, piles)
        return Message(headline, held or how_to_play(game), Tone.GOOD)
    goal = game.rules.winning_piles
    if goal == 1:
        headline = translate("Game", "Fold the line into one pile")
    elif game.rules.may_play_on:
        headline = translate("Game", "Fold the line into %n pile(s) or fewer", None, goal)
    else:
        headline = translate("Game", "Fold the line into %n pile(s)", None, goal)
    if session.step:
        headline = translate(
            "Game", "Step {step}: fold %n card(s) into one pile", None, len(game.cards)
        )
        headline = headline.format(step=session.step)
    if not game.moves and (score := Score.stored(session.record.to_beat)):
        return Message(headline, held or sentences(to_beat_words(score, game), how_to_play(game)))
    return Message(headline, held or how_to_play(game))


def ended(session: Session, offers: tuple[Offer, ...], has_way_back: bool) -> Message:
    game = session.table.game
    if game.outcome is Outcome.TARGET_COVERED and game.rules.target:
        card = card_label(game.rules.target)
        return Message(
            translate("Game", "{card} is covered, which ends the deal").format(card=card),
            sentences(
                translate("Game", "Under {rules}, that card must end on top.").format(
                    rules=rules_title(game.rules)
                ),
                _review_note(session),
            ),
            Tone.BAD,
            offers,
        )
    piles, tree = game.position.piles_left, session.table.tree
    headline, tone = translate("Game", "No move is left, at %n pile(s)", None, piles), Tone.BAD
    if session.is_new_best:
        headline = translate(
            "Game", "No move is left, at %n pile(s): a new best on this deal", None, piles
        )
        tone = Tone.WON
    elif game.cursor and (short := piles - game.rules.winning_piles) <= _NEAR:
        headline = translate("Game", "No move is left, only %n pile(s) short of a win", None, short)
        tone = Tone.HINT
    if not has_way_back:
        return Message(headline, _review_note(session) if game.cursor else "", tone, offers)
    details = [translate("Game", "Most deals take more than one try.")]
    if tree.best and tree.piles(tree.best) < piles:
        details = [
            translate("Game", "Your nearest try reached %n pile(s).", None, tree.piles(tree.best))
        ]
    if not (session.is_aided or session.record.is_won):
        details.append(translate("Game", "Going back is no aid, but playing on after a review is."))
    return Message(headline, sentences(*details), tone, offers)


def _review_note(session: Session) -> str:
    if session.is_aided or session.record.is_won:
        return translate("Game", "The review shows why.")
    return translate(
        "Game", "The review shows why. If you then go back and play on, the game counts as aided."
    )


def figures(
    session: Session,
    progress: Progress,
    counts: list[Figure],
    grading: Grading | None,
    has_clock: bool,
) -> list[Figure]:
    game = session.table.game
    shown = [_deal(session), Figure(rules_title(game.rules), translate("Scoreboard", "Rules"))]
    if step := session.step:
        wins = min(progress.ladder_wins(step), WINS_TO_CLEAR)
        shown = [
            Figure(f"{step}/{LAST_STEP}", translate("Scoreboard", "Ladder step")),
            Figure(f"{wins}/{WINS_TO_CLEAR}", translate("Scoreboard", "Wins")),
        ]
    elif grading and session.day and grading.par and grading.par.won:
        shown[1] = Figure(str(len(grading.par.tries)), translate("Scoreboard", "Par, in tries"))
    elif grading:
        shown[1] = Figure(grade_name(grading.grade), rules_title(game.rules))
    if game.rules.target:
        shown.append(Figure(card_label(game.rules.target), translate("Scoreboard", "On top")))
    if game.rules.has_stock:
        shown.append(Figure(str(len(game.position.stock)), translate("Scoreboard", "Stock")))
    shown += counts
    if (tree := session.table.tree).current and tree.tries[1:]:
        number = tree.tries.index(tree.current) + 1
        shown.append(Figure(str(number), translate("Scoreboard", "Try")))
    if score := Score.stored(session.record.to_beat):
        if score.tries and score.piles <= game.rules.winning_piles:
            shown.append(Figure(str(score.tries), translate("Scoreboard", "Tries to beat")))
        else:
            shown.append(Figure(str(score.piles), translate("Scoreboard", "Piles to beat")))
    if session.record.no_undo:
        shown.append(Figure(translate("Scoreboard", "Off"), translate("Game", "Undo")))
    best = "–" if session.best in (None, len(game.cards)) else str(session.best)
    label = translate("Scoreboard", "New best") if session.is_new_best else None
    shown.append(
        Figure(best, label or translate("Scoreboard", "Fewest piles"), session.is_new_best)
    )
    if has_clock:
        shown.append(Figure(duration_words(session.seconds), translate("Scoreboard", "Time")))
    return shown


def _deal(session: Session) -> Figure:
    deal, label = session.table.game.deal, translate("Scoreboard", "Deal")
    if session.day == clock.local_now().date():
        label = translate("Scoreboard", "Today’s deal")
    elif session.day:
        label = translate("Scoreboard", "Daily deal")
    return Figure(str(deal) if deal else translate("Scoreboard", "Typed"), label)
