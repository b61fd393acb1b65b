"""Orca itself speaks each door, played by keys: `python3 packaging/dev.py orca`."""

import json
import subprocess
from contextlib import ExitStack

import pytest

from accordion_qt.core.cards import CARDS_BY_NAME, plain_line, write_line
from accordion_qt.core.deals import deal_line
from accordion_qt.core.game import Game
from accordion_qt.core.variants import CLASSIC
from accordion_qt.puzzles.collection import numbered
from accordion_qt.words.cards import card_name
from tests.support.desktop import ACCORDION, running
from tests.support.orca import orca


@pytest.fixture
def start(desktop, reader, tmp_path):
    variables = desktop.environment(AT_SPI_BUS_ADDRESS=reader.bus, LANGUAGE="en")
    variables["QT_LOGGING_RULES"] = "qt.accessibility.atspi=false"  # It would bury the transcript.
    with orca(desktop, reader, tmp_path) as listener, ExitStack() as programs:

        def start(*arguments, hearing):
            programs.close()
            with listener.hearing(" ".join(["accordion", *arguments]), hearing):
                programs.enter_context(running([*ACCORDION, *arguments], env=variables))
            return listener

        yield start
    everything = " ".join(listener.said)
    assert "not selected" not in everything
    assert not set("♣♦♥♠") & set(everything)


@pytest.fixture
def player(start):
    return start("--deal", "617", hearing="New to Accordion?")


@pytest.fixture
def regular(home):
    """A player who has been offered the lessons before."""
    home.mkdir()
    (home / "settings.ini").write_text("[options]\nlessons_offered=true\n")


def test_a_lesson(player):
    player.press("ctrl+l", hearing="Next: Match the neighbour push button")
    player.press("Return", hearing="A card may cover its left neighbour")
    player.press("space", hearing="Picked up jack of hearts")
    player.press("Left", hearing="Pile 1, 4 of hearts")
    player.press("space", hearing="That is the aim of every deal")
    player.press("Return", hearing="The same rank matches too")
    player.press("Right", 1, hearing="Colour is not a match")
    player.press("End", 1, hearing="5 of diamonds onto 5 of hearts. 2 piles")
    player.press(1, hearing="Lesson finished")


def test_partners_and_a_split(regular, start):
    player = start("--cards", "7D 7H 9S 9H 2S 3D 3H 5S", hearing="Fold the line into one pile")
    player.press("Right", "Right", hearing="Partners: 9 of hearts, 2 of spades, 5 of spades")
    player.press("Right", hearing="Partners: 7 of hearts, 9 of spades, 3 of hearts")
    heard = player.press(1, hearing="The line has split")
    assert heard.endswith("Group 2: 2 of spades, 5 of spades. F6 goes to Undo.")
    player.press("F6", hearing="Undo push button")
    player.press("Return", hearing="Undone: 9 of hearts onto 9 of spades")


def test_the_doors_and_a_puzzle(regular, start):
    player = start(hearing="Streak: 0")
    player.press("shift+Tab", hearing="Play: Today’s deal")
    player.press("ctrl+l", hearing="Page: Your path")
    player.press("Tab", "Tab", hearing="Start: Match the neighbour")
    player.press("shift+Tab", "Right", hearing="Milestones (0 of")
    player.press("Tab", hearing="One pile")
    player.press("ctrl+b", hearing="The line of piles")
    assert "Fold" not in player.press("ctrl+t", hearing="Page: Today")
    assert "Your rating" in player.press("ctrl+u", hearing="Page: Puzzles")
    player.press("Tab", hearing="Start solving")
    player.press("Tab", "Tab", "Tab", hearing="Spare the link: 0 of 12 solved")
    player.press("Return", hearing="Never cover the only card")
    player.press("e", hearing="7 of hearts, jack of spades")
    heard = play(player, numbered(1).cards, solution("--cards", write_line(numbered(1).cards)))
    assert "Solved. 0 spare moves" in heard
    player.press("Return", hearing="Puzzle 2")


def test_a_result(regular, start):
    cards = "7H JS QS 2H 3S JH"
    player = start("--cards", cards, hearing="Fold the line into one pile")
    assert "spare moves" in play(player, plain_line(cards), solution("--cards", cards))


def test_picking_up_refusals_and_hints(player):
    assert "Pile 2, ace of diamonds, 1 card" in player.press("Right", hearing="Partners: 15.")
    player.press("m", hearing="19 moves, from the right.")
    for _ in range(2):
        player.press("space", hearing="ace of diamonds can go onto 7 of diamonds")
        player.press("Escape", hearing="Put down")
    player.press(1, hearing="ace of diamonds onto 7 of diamonds. 51 piles")
    player.press("b", hearing="From the top: ace of diamonds, 7 of diamonds")
    player.press("Right", 1, hearing="share neither suit nor rank")
    player.press(1, hearing="share neither suit nor rank")
    player.press("ctrl+z", hearing="Undone: ace of diamonds onto 7 of diamonds")
    player.press("h", hearing="Hint: ")


def solution(*source):
    return json.loads(subprocess.check_output([*ACCORDION, "solve", "--json", *source]))["moves"]


def play(player, cards, merges):
    tops, cursor = write_line(cards).split(), 0
    for merge in merges:
        names = merge.split(">")
        source, target = map(tops.index, names)
        onward = ["Right"] * (source - cursor) + ["Left"] * (cursor - source)
        walk = min(onward, ["End"] + ["Left"] * (len(tops) - 1 - source), key=len)
        tops[target], cursor = tops.pop(source), target
        move = " onto ".join(card_name(CARDS_BY_NAME[name]) for name in names)
        heard = player.press(*walk, source - target, hearing=f"{move}. {len(tops)} pile")
    return heard


def test_a_whole_deal(player):
    assert "You won" in play(player, deal_line(617), solution("--deal", "617"))


def test_a_review(player):
    player.press("Right", 1, hearing="onto 7 of diamonds")
    player.press("r", hearing="F6 goes to")
    player.press("Tab", hearing="Moves that kept the win")
    player.press("Left", hearing="Move 1 was ace of diamonds onto 7 of diamonds")


def test_a_new_deal_and_taking_it_back(player):
    player.press("F2", hearing="· Classic")
    player.press("ctrl+z", hearing="Deal 617")


def test_the_calendar(player):
    player.press("ctrl+shift+d", hearing="Daily calendar dialog")
    player.press("Left", hearing="Not played")
    week = player.press("Up", hearing="Not played")
    assert week.count("Not played") == 1


def test_the_keys_help_gives_each_key_with_what_it_does(player):
    player.press("ctrl+k", hearing="Mouse and keys dialog")
    player.press("Down", hearing="Drag – Move a pile onto one that lights up")


def test_a_move_chosen_by_the_habits(player):
    player.press("s", hearing="Your sweepers are the")
    player.press("w", hearing="sweeper")
    player.press("End", hearing="Pile 52")
    player.press("p", hearing="Pile 51, king of clubs")
    player.press(
        "m", hearing="queen of hearts onto jack of hearts, 1 place to the left, covers a sweeper"
    )
    player.press("space", hearing="Picked up king of clubs")
    player.press("Left", hearing="king of spades, 1 card, stranded")
    player.press("space", hearing="king of clubs onto king of spades. 51 piles")
    player.press("a", hearing="51 piles")


def test_going_back_from_a_dead_end(player):
    game = Game.numbered(617, CLASSIC)
    while game.legal_moves:
        game = game.after(game.legal_moves[0])
    heard = play(player, game.cards, map(str, game.moves))
    assert "No move is left, at 16 piles" in heard
    assert "Enter presses Go back to" in heard
    player.press("Return", hearing="Make a move that you have not tried")
    player.press("m", hearing="tried")
    player.press("t", hearing="Try 1 reached 16 piles")
