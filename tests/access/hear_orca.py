"""Orca itself speaks a lesson and a game played by keys: `python3 packaging/dev.py orca`."""

import json
import subprocess

import pytest

from accordion_qt.core.cards import CARDS_BY_NAME, write_line
from accordion_qt.core.deals import deal_line
from accordion_qt.core.game import Game
from accordion_qt.core.variants import CLASSIC
from accordion_qt.words.cards import card_name
from tests.support.desktop import ACCORDION, running, wait_for
from tests.support.orca import orca


@pytest.fixture
def player(desktop, reader, tmp_path):
    variables = desktop.environment(AT_SPI_BUS_ADDRESS=reader.bus, LANGUAGE="en")
    with (
        orca(desktop, reader, tmp_path) as listener,
        running([*ACCORDION, "--deal", "617"], env=variables),
    ):
        desktop.window("Deal 617")
        wait_for(lambda: "New to Accordion?" in " ".join(listener.said), "the welcome")
        listener.wait_for_quiet()
        yield listener
    everything = " ".join(listener.said)
    assert "not selected" not in everything
    assert not set("♣♦♥♠") & set(everything)


def test_a_lesson(player):
    player.press("ctrl+l", hearing="Next: Match the neighbour push button")
    player.press("Return", hearing="A card may cover its left neighbour")
    player.press("space", hearing="Picked up jack of hearts")
    player.press("Left", hearing="Pile 2, 4 of hearts")
    player.press("space", hearing="Two hearts became one pile")
    player.press("Return", hearing="Put one eight on the other")
    player.press("End", "Left", 1, hearing="Suit or rank: one of the two is enough")
    player.press("Return", hearing="Find two neighbours that do")
    player.press("Home", "Right", 1, hearing="a nine is not a five")
    player.press("End", 1, hearing="That is a true match")
    player.press("Return", hearing="Fold these three cards into one pile")
    player.press("End", 1, hearing="5 of hearts onto 5 of spades. 2 piles")
    player.press(1, hearing="One pile: a win")


def test_picking_up_refusals_and_hints(player):
    player.press("Right", hearing="Pile 2, ace of diamonds, 1 card")
    player.press("m", hearing="19 moves, from the right.")
    for _ in range(2):
        player.press("space", hearing="ace of diamonds can go onto 7 of diamonds")
        player.press("Escape", hearing="Put down")
    player.press(1, hearing="ace of diamonds onto 7 of diamonds. 51 piles")
    player.press("b", hearing="From the top: ace of diamonds, 7 of diamonds")
    player.press("Right", 1, hearing="share neither suit nor rank")
    player.press(1, hearing="share neither suit nor rank")
    player.press("ctrl+z", hearing="Undone: ace of diamonds onto 7 of diamonds")
    player.press("h", hearing="marks this game as aided")
    player.press("h", hearing="Hint: ")


def play(player, merges):
    tops, cursor = write_line(deal_line(617)).split(), 0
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
    solved = subprocess.check_output([*ACCORDION, "solve", "--json", "--deal", "617"])
    assert "You won" in play(player, json.loads(solved)["moves"])


def test_a_review(player):
    player.press("Right", 1, hearing="onto 7 of diamonds")
    player.press("r", hearing="marks this game as aided")
    player.press("r", hearing="F6 goes to")
    player.press("Tab", hearing="Graph of the chance after each move")
    player.press("Left", hearing="Chance ")


def test_a_new_deal_and_taking_it_back(player):
    player.press("F2", hearing="· Classic")
    player.press("ctrl+z", hearing="Deal 617")


def test_the_path(player):
    player.press("ctrl+l", hearing="Next: Match the neighbour push button")
    player.press("Tab", "Tab", hearing="Start: Match the neighbour")
    assert "One pile" in player.press("alt+m", hearing="Milestones (0 of")


def test_the_calendar(player):
    player.press("ctrl+shift+d", hearing="Daily deals dialog")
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
    player.press("m", hearing="queen of hearts onto jack of hearts, 1 place left, covers a sweeper")
    player.press("space", hearing="Picked up king of clubs")
    assert "with no move" not in player.press("Left", hearing="This opens")
    player.press("space", hearing="king of clubs onto king of spades. 51 piles")
    player.press("a", hearing="51 piles")


def test_going_back_from_a_dead_end(player):
    game = Game.numbered(617, CLASSIC)
    while game.legal_moves:
        game = game.after(game.legal_moves[0])
    heard = play(player, map(str, game.moves))
    assert "No move is left, at 16 piles" in heard
    assert "Enter presses Go back to" in heard
    assert "You tried" in player.press("Return", hearing="Make a move that you have not tried")
    player.press("m", hearing="tried")
    player.press("t", hearing="Try 1 reached 16 piles")
