"""`accordion show`, and with it the SOURCE that every command takes."""

import subprocess
import sys

import pytest

from accordion_qt.cli.main import main
from accordion_qt.core.cards import write_line
from accordion_qt.core.game import Game
from accordion_qt.core.variants import CLASSIC
from accordion_qt.formats.game_file import save_game
from tests.support.games import wander

GAME = wander(Game.numbered(617, CLASSIC), 6).at(4)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    save_game(tmp_path / "game.accordion", GAME)
    (tmp_path / "line.txt").write_text("# Monday\n10♦, ace of spades", encoding="utf-16")
    monkeypatch.setattr("sys.stdin", None)
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("arguments", "line"),
    [
        (["--deal", "617"], write_line(GAME.cards)),
        (["--deal", "#617", "--rules", "short"], write_line(GAME.cards[:18])),
        (["--deal", "617", "--rules", "gradual"], "7D"),
        (["--cards", "10d, A♠"], "TD AS"),
        (["line.txt"], "TD AS"),
        (["game.accordion"], write_line(GAME.position.tops)),
    ],
)
def test_it_prints_the_top_cards(capsys, arguments, line):
    assert main(["show", *arguments]) == 0
    assert capsys.readouterr() == (line + "\n", "")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "name the cards"),
        (["--deal", "1", "line.txt"], "not --deal and a file"),
        (["--deal", "0"], "not a deal number"),
        (["--cards", "7D 7X"], "--cards: “7X” (word 2)"),
        (["missing.txt"], "missing.txt: The file cannot be read"),
        (["."], "cannot be read"),
        (["-"], "standard input is closed"),
        (["game.accordion", "--rules", "short"], "played under classic, not short"),
        (["--deal", "1", "--target", "AS"], "classic has no target"),
        (
            ["--cards", "7D 7S", "--rules", "revenge", "--target", "AS"],
            "AS must end on top, but it is not",
        ),
    ],
)
def test_bad_input_gets_one_line_and_status_2(capsys, arguments, cause):
    assert main(["show", *arguments]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


def test_it_reads_standard_input_and_loads_no_qt():
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "accordion_qt", "show", "-"],
        input="7♦\r\n10♣".encode("utf-16"),
        capture_output=True,
        check=True,
    )
    assert done.stdout.split() == [b"7D", b"TC"]
    assert b"game_file" in done.stderr
    assert b"PySide6" not in done.stderr
