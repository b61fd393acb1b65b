"""What is said and shown of a win in the player's own game."""

from collections.abc import Iterator
from functools import partial

from PySide6.QtGui import QGuiApplication

from accordion_qt.core.deals import LADDER_CARDS
from accordion_qt.course.ladder import LAST_STEP
from accordion_qt.course.milestones import Milestone
from accordion_qt.method.answers import Grading
from accordion_qt.play.awards import Awards
from accordion_qt.play.session import Session
from accordion_qt.scenes.next_stop import skip_to
from accordion_qt.scenes.scene import Scene
from accordion_qt.scenes.showing import Figure, Message, Offer, Tone, Triumph
from accordion_qt.words import translate
from accordion_qt.words.cards import listed
from accordion_qt.words.figures import duration_words
from accordion_qt.words.milestones import milestone_words
from accordion_qt.words.result import against_friend, against_par, manner


def card(session: Session, awards: Awards, grading: Grading | None) -> Triumph:
    """On the ladder a win is a win, so it is not scored."""
    play, game = session.play, session.table.game
    if not (play.is_won and play.score):
        return Triumph()
    title, medal = translate("Result", "You won"), ""
    if Milestone.FIRST_WIN in awards.milestones:
        title, medal = translate("Win", "Your first full win"), "52"
    elif awards.cleared_step:
        medal = str(len(game.cards))
        title = translate("Win", "Your first win with %n card(s)", None, len(game.cards))
    elif play.spare == 0 and not play.is_helped:
        title = translate("Result", "A perfect game")
    figures = []
    if play.spare is not None and not play.step:
        label = translate("Result", "spare move(s)", None, play.spare)
        figures.append(Figure(str(play.spare), label, is_accented=True))
        if grading and grading.par and grading.par.spare is not None:
            figures.append(Figure(*against_par(play.spare, grading.par.spare)))
    figures.append(Figure(duration_words(session.seconds), translate("Result", "time")))
    tries = translate("Result", "try {number}").format(number=play.tries) if play.tries else ""
    figures.append(Figure(manner(play.score, play.is_clean), tries))
    honours = []
    if awards.is_fastest:
        honours.append(translate("Result", "Your fastest win yet"))
    if session.is_new_best and game.rules.may_play_on:
        honours.append(translate("Result", "A new best on this deal"))
    if play.to_beat:
        honours.append(against_friend(play.score, play.to_beat, game.rules.winning_piles))
    if awards.milestones:
        names = listed(milestone_words(milestone)[0] for milestone in awards.milestones)
        honours.append(translate("Result", "Milestones: {names}").format(names=names))
    return Triumph(title, medal, tuple(figures), tuple(honours))


def message(scene: Scene, offers: tuple[Offer, ...]) -> Message:
    """With the way on, and these other offers."""
    game, play, services = scene.table.game, scene.services.session.play, scene.services
    if not (play.is_won and play.is_own):
        headline = translate("Game", "This game was won")
    elif (piles := game.position.piles_left) == 1:
        headline = translate("Game", "You won: %n card(s) in one pile", None, len(game.cards))
    else:
        headline = translate("Game", "You won, with %n pile(s) left", None, piles)
    detail = translate("Game", "You may play on for fewer.") if game.legal_moves else ""
    if play.step:
        return Message(headline, detail, Tone.WON, (*offers, *_along_the_path(scene)))
    onward = [Offer(translate("Game", "New deal"), services.dealer.shuffle, is_main=True)]
    if play.score:
        onward.append(Offer(translate("Game", "Copy result"), partial(_copy, scene)))
    return Message(headline, detail, Tone.WON, (*onward, *offers))


def _along_the_path(scene: Scene) -> Iterator[Offer]:
    """Continue is last, where the lessons have their Next, so that a steady hand skips nothing."""
    play = scene.services.session.play
    if play.is_clean and scene.services.progress.open_step == play.step + 1 < LAST_STEP:
        label = translate("Path", "Skip to %n card(s)", None, LADDER_CARDS[play.step + 2])
        yield Offer(label, partial(skip_to, play.step + 2, scene.navigator))
    yield Offer(translate("Path", "Continue"), scene.navigator.go_on, is_main=True)


def _copy(scene: Scene) -> None:
    from accordion_qt.words.sharing import shared_words  # It loads the readers of lines.

    play = scene.services.session.play
    if play.day:
        line = scene.services.progress.copy_result(play.day)
    else:
        QGuiApplication.clipboard().setText(line := shared_words(scene.table.game, play))
    scene.say(Message(translate("Game", "Result copied"), line, Tone.GOOD))
