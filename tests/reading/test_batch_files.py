"""The files that `--each-line` reads, and how every reader takes a file that was saved again."""

import csv
import errno
import io
import json
import os
import random
import sys

import pytest

from accordion_qt.cli.main import main
from accordion_qt.core.cards import CARDS_BY_NAME, PACK, plain_line, write_line
from accordion_qt.core.game import Game
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.formats.game_file import write_game
from tests.reading.forms import ENCODINGS

REVENGE = Game(VARIANTS["revenge"].with_target(CARDS_BY_NAME["9C"]), plain_line("5D 5C 9C"))
EXPORT = """\
played,deal,rules,rules_version,target,result,piles,moves,seconds,aided,practice,counted,cards
2026-03-14 21:05:09,,classic,v1.0.0,,won,1,2,9,no,yes,no,5D 5C 9C
2026-03-15 08:00:00,#617,revenge,v1.0.0,AH,lost,2,0,4,no,no,yes,AH 2H
"""


@pytest.fixture
def run(capsys, tmp_path):
    def run(data, command, *options):
        (tmp_path / "file").write_bytes(data.encode() if isinstance(data, str) else data)
        status = main([*command.split(), str(tmp_path / "file"), *options])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def each_line(run):
    def each_line(data, *options):
        status, out, err = run(data, "solve --json --jobs 1 --each-line", *options)
        return status, [json.loads(row)["cards"] for row in out.splitlines()], err

    return each_line


@pytest.mark.parametrize(
    "text",
    [
        "1,5D 5C 9C\n2,AH 2H",
        '617;"5D,5C,9C"\n31\tAH 2H',
        "1,5D,5C,9C\n\n2,AH,2H",
        "My deals\n0 5♦ 5♣ 9♣\n1 ace of hearts, two of hearts",
        "name,cards,note\neasy,5D 5C 9C,as dealt\n# later\nhard,AH 2H",
        "id,cards\n1,5D,5C,9C\nid,cards\nAH,2H",
        "Cards, left to right\n5D,5C,9C\nAH,2H",
        EXPORT,
    ],
)
def test_numbered_rows_and_tables(each_line, text):
    assert each_line(text)[:2] == (0, ["5D 5C 9C", "AH 2H"])


@pytest.mark.parametrize(
    "text",
    ["7,5C,9C", "7 5C 9C", "1,5C,9C", "id,cards\n1,", "id,cards\n1,#N/A", "#N/A,5C", "Target: KS"],
)
def test_a_row_that_would_be_misread_is_a_bad_line(each_line, text):
    status, cards, err = each_line(text + "\nAH 2H")
    assert (status, cards) == (2, ["AH 2H"])
    assert "1 bad line" in err


def test_a_row_of_the_export_is_solved_under_its_own_rules(run):
    assert "2: winnable: 5C>5D 9C>5C\nline 3: lost" in run(EXPORT, "solve --jobs 1 --each-line")[1]


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        (REVENGE, "--rules classic", "played under revenge, not classic"),
        (REVENGE, "--rules revenge --target 5C", "target is 9C, not 5C"),
        (Game(CLASSIC, REVENGE.cards), "--rules revenge --target 9C", "under classic, not revenge"),
    ],
)
def test_options_that_conflict_with_a_rows_game_are_refused(run, each_line, game, options, cause):
    row = write_game(game).replace("\n", "")
    for status, out, err in (each_line(row, *options.split()), run(row, "solve", *options.split())):
        assert (status, len(out)) == (2, 0)
        assert cause in err


def test_a_line_that_the_rules_cut_is_told_once(run, each_line):
    text, short = write_line(PACK) + "\n", write_line(PACK[:18])
    status, out, err = run(text, "show", "--rules", "short")
    assert (status, out, err.count("the first 18 cards")) == (0, short + "\n", 1)
    status, cards, err = each_line(text * 2, "--rules", "short")
    assert (status, cards, err.count("the first 18 cards")) == (0, [short] * 2, 1)


@pytest.mark.skipif(sys.platform == "win32", reason="needs devices that never end")
def test_an_endless_row_is_given_up(capsys):
    assert main(["solve", "--jobs", "1", "--each-line", "/dev/zero"]) == 2
    assert "64 MiB" in capsys.readouterr().err.splitlines()[-1]


@pytest.mark.parametrize("start", [b"", b"7D\n"])
def test_random_bytes_are_given_up_even_where_some_spell_a_card(capsys, tmp_path, start):
    (path := tmp_path / "noise").write_bytes(start + random.Random(1).randbytes(200_000))
    assert main(["solve", "--jobs", "1", "--each-line", str(path)]) == 2
    assert "read no further" in capsys.readouterr().err.splitlines()[-1]


def test_a_pipe_that_windows_calls_invalid_ends_the_command_quietly(monkeypatch, capsys):
    class Closed(io.TextIOWrapper):
        def write(self, text):
            raise OSError(errno.EINVAL, "Invalid argument")

    with Closed(io.FileIO(os.devnull, "w")) as pipe, monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", pipe)
        patch.setattr(sys, "platform", "win32")
        assert main(["deal", "1"]) == 1
    assert capsys.readouterr().err == ""


def with_separator(text, separator):
    saved = io.StringIO()
    csv.writer(saved, delimiter=separator, lineterminator="\n").writerows(
        csv.reader(text.splitlines())
    )
    return saved.getvalue()


BATCH = "solve --json --jobs 1 --each-line"
FILES = {
    "a line": ("show", "Monday's deal\n5♦,5♣\n9♣,Pik Ass  # four\n"),
    "a column": ("show", "Position,Card\n1,5D\n2,13C\n3,1C\n"),
    "one exported game": ("solve --json", "\n".join(EXPORT.splitlines()[::2])),
    "a game file": ("solve --json", write_game(REVENGE.after(REVENGE.merges[0]))),
    "Solvitaire's": ("show", '{"accordion":\n[["AC"], ["10C"]]}\n'),
    "a batch": (BATCH, "Deals\n5D,5C,9C\n\nA♥,2♥\n"),
    "a numbered batch": (BATCH, "1,5D 5C 9C\n2,AH 2H\n"),
    "the export": (BATCH, EXPORT),
}


@pytest.mark.parametrize("kind", FILES)
def test_every_reader_gives_the_same_however_the_file_was_saved(run, kind):
    command, text = FILES[kind]
    status, expected, _ = run(text, command)
    assert (status, bool(expected)) == (0, True)
    texts = [text.upper(), text.lower(), *(text.replace("\n", end) for end in ("\r\n", "\r"))]
    if "{" not in text:
        texts += [with_separator(text, separator) for separator in ";\t|"]
    for index, changed in enumerate([text, *texts]):
        for encoding in [ENCODINGS[index % 4]] if index else [*ENCODINGS, "utf-16-le", "utf-16-be"]:
            assert run(changed.encode(encoding), command)[:2] == (0, expected), (changed, encoding)
