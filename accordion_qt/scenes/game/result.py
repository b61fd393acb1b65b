"""What is said and shown of a win in the player's own game."""

from functools import partial

from accordion_qt.course.ladder import LAST_STEP
from accordion_qt.course.milestones import Milestone
from accordion_qt.method.answers import Grading
from accordion_qt.play.awards import award_win
from accordion_qt.play.services import Services
from accordion_qt.scenes.next_stop import skip_to
from accordion_qt.scenes.scene import Scene
from accordion_qt.scenes.showing import Command, Commands, Message, Offer, Tone, Triumph
from accordion_qt.words import sentences, translate
from accordion_qt.words.cards import listed
from accordion_qt.words.milestones import milestone_words
from accordion_qt.words.tries import to_beat_words


def earn(services: Services) -> Triumph:
    """Record what the win has earned, and word it."""
    awards = award_win(services.session, services.progress)
    names = tuple(milestone_words(milestone)[0] for milestone in awards.milestones)
    if Milestone.FIRST_WIN in awards.milestones:
        return Triumph(translate("Win", "Your first full win"), "52", names)
    if awards.cleared_step == LAST_STEP:
        return Triumph(translate("Win", "You have climbed the ladder"), str(LAST_STEP), names)
    if step := awards.cleared_step:
        return Triumph(translate("Win", "Step {step} cleared").format(step=step), str(step), names)
    return Triumph(translate("Win", "A new milestone") if names else "", "", names)


def message(scene: Scene, earned: Triumph, grading: Grading | None, commands: Commands) -> Message:
    game, play = scene.table.game, scene.services.session.play
    details = []
    if not play.is_won:
        headline = translate("Game", "This game was won")
    elif game.position.piles_left == 1:
        headline = translate("Game", "You won: %n card(s) in one pile", None, len(game.cards))
    else:
        piles = game.position.piles_left
        headline = translate("Game", "You won, with %n pile(s) left", None, piles)
    if play.to_beat:
        details.append(to_beat_words(play.to_beat, game))
    if earned.milestones:
        names = listed(earned.milestones)
        details.append(translate("Win", "Milestones reached: {names}.").format(names=names))
    if game.legal_moves:
        details.append(translate("Game", "You may play on for fewer."))
    if play.step:
        offers = [Offer(translate("Path", "Continue"), scene.navigator.go_on, is_main=True)]
        if play.is_clean and scene.services.progress.open_step == play.step + 1 < LAST_STEP:
            label = translate("Path", "Skip ahead")
            offers.append(Offer(label, partial(skip_to, play.step + 2, scene.navigator)))
    else:
        offers = [Offer(translate("Game", "New deal"), scene.services.dealer.shuffle, is_main=True)]
    if game.cursor:
        replay = partial(scene.navigator.watch, game.at(0))
        offers += [
            Offer(translate("Game", "Review the game"), commands[Command.REVIEW]),
            Offer(translate("Game", "Watch it again"), replay),
        ]
    return Message(headline, sentences(*details), Tone.WON, tuple(offers))
