"""`accordion solve` and `accordion review`."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from accordion_qt.core.cards import CARDS_BY_NAME, PACK, plain_line, write_line
from accordion_qt.core.deals import LAST_DEAL
from accordion_qt.core.game import Game
from accordion_qt.core.moves import plain_moves
from accordion_qt.core.rules import Outcome
from accordion_qt.core.variants import VARIANTS
from tests.support.brute_force import HUGE_LOSS
from tests.support.processes import PATIENCE_MS, is_running

SOLVE = [sys.executable, "-m", "accordion_qt", "solve"]
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs /proc or a pty")


def test_a_win_and_a_loss_in_words(run):
    assert run("solve", "--cards", "5d 2h 5h") == (0, ["winnable: 5H>2H 5H>5D"], "")
    assert run("solve", "--cards", "5d") == (0, ["winnable: already won"], "")
    assert run("solve", "--cards", "5d 2h 9h") == (0, ["lost: the best line leaves 2 piles"], "")


def test_a_loss_and_an_unknown_in_json(run):
    lost = {"cards": "5D 2H 9H", "verdict": "lost", "moves": [], "fewest_piles": 2}
    assert run("solve", "--cards", "5d 2h 9h", "--json") == (0, [lost], "")
    cards = write_line(HUGE_LOSS)
    unknown = {"cards": cards, "verdict": "unknown", "moves": []}
    assert run("solve", "--cards", cards, "--json", "--time-limit", 0.01) == (0, [unknown], "")


@pytest.mark.parametrize("name", VARIANTS)
def test_the_moves_printed_win_the_cards_printed(run, compiled, name):
    rules, target = VARIANTS[name], []
    if rules.needs_target:
        rules, target = rules.with_target(CARDS_BY_NAME["AS"]), ["--target", "ace of spades"]
    last = 400 if rules.must_move else 6
    arguments = ("--deals", f"1-{last}", "--rules", name, *target, "--json", "--jobs", 1)
    status, answers, _ = run("solve", *arguments)
    assert (status, [answer["deal"] for answer in answers]) == (0, [*map(str, range(1, last + 1))])
    wins = [answer for answer in answers if answer["verdict"] == "winnable"]
    assert wins
    for answer in wins:
        game = Game(rules, plain_line(answer["cards"]))
        assert game.following(plain_moves(" ".join(answer["moves"]))).outcome is Outcome.WON


def test_a_game_file_is_solved_at_its_cursor_under_its_own_rules(run, saved):
    rules = VARIANTS["revenge"].with_target(CARDS_BY_NAME["5H"])
    path = saved("5D 2H 9H 5H", "9H>2H 5H>9H", 1, rules)
    assert run("solve", path)[1] == ["winnable: 5H>9H 5H>5D"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "name the cards"),
        ("--deal 1 --rules revenge", "add --target"),
        ("--deals 1-2 --rules revenge", "add --target"),
        ("--deals 1-2 --target AS", "no target"),
        ("--deals 9-1", "runs backwards"),
        ("--deals 1-", "not a range"),
        ("--deals 0-5", "not a deal number"),
        ("--deals 1-2 --deal 3", "leave out --deal"),
        ("--deals 1-2 --each-line x", "not allowed with"),
        ("--deal 1 --jobs 0", "from 1 up"),
        ("--deal 1 --time-limit nan", "above 0"),
        ("--deal 1 --time-limit soon", "above 0"),
        ("--each-line missing.txt --jobs 1", "missing.txt: cannot be read"),
        ("--each-line missing.txt --jobs 2", "missing.txt: cannot be read"),
        (f"--each-line {os.devnull} --jobs 1", "no cards found"),
    ],
)
def test_bad_arguments_get_one_line_that_names_the_cause(run, arguments, cause):
    status, out, err = run("solve", *arguments.split())
    assert (status, out, err.count("\n")) == (2, [], 1)
    assert cause in err


@pytest.mark.parametrize(
    ("encoding", "end"), [("utf-8", "\n"), ("utf-16", "\r\n"), ("utf-8", "\r")]
)
def test_a_bad_line_is_reported_by_number_and_the_rest_goes_on(run, tmp_path, encoding, end):
    rows = ["My positions", "5♦ 2♥ 5♥", "", "# next", "5D 5D", "not cards", "as, 2d"]
    (tmp_path / "rows").write_bytes(end.join(rows).encode(encoding))
    status, out, err = run("solve", "--each-line", tmp_path / "rows", "--jobs", 1)
    assert status == 2
    assert out == ["line 2: winnable: 5H>2H 5H>5D", "line 7: lost: the best line leaves 2 piles"]
    title, repeated, prose, summary = err.splitlines()
    assert "line 1: “My positions” is passed over" in title
    assert "line 5: 5D is repeated" in repeated
    assert "line 6: “not”" in prose
    assert summary.endswith("1 winnable, 1 lost, 0 unknown, 2 bad lines")


def test_rows_that_are_huge_or_not_text_spoil_only_themselves(run, tmp_path):
    (tmp_path / "rows").write_bytes(b"5D 5H\n" + b"x" * 3_000_000 + b"\n\x01\x02\xff\n2C 2D\n")
    status, out, err = run("solve", "--each-line", tmp_path / "rows", "--jobs", 1)
    assert (status, out) == (2, ["line 1: winnable: 5H>5D", "line 4: winnable: 2D>2C"])
    assert "line 2: This is too large" in err
    assert "line 3: This is not text" in err


def test_the_summary_of_par_counts_what_was_won_and_given_up(run, tmp_path):
    (tmp_path / "rows").write_text("5D 5H\n5D 2H\n")
    summary = run("par", "--each-line", tmp_path / "rows", "--jobs", 1)[2]
    assert summary.endswith(": 1 won, 1 given up\n")


def test_a_pack_wrapped_over_rows_is_remarked_on(run, tmp_path):
    (tmp_path / "rows").write_text("\n".join(write_line(PACK[n::4]) for n in range(4)))
    err = run("solve", "--each-line", tmp_path / "rows", "--jobs", 1)[2]
    assert "rows 1 to 4 make one pack" in err


def test_any_number_of_jobs_prints_the_same(run, compiled):
    alone = run("solve", "--deals", "1-300", "--jobs", 1)
    shared = subprocess.run([*SOLVE, "--deals", "1-300"], capture_output=True, text=True)
    assert (shared.returncode, shared.stdout.splitlines()) == alone[:2]
    assert shared.stderr.count("\n") == 1  # the summary, and no bar


@pytest.mark.parametrize("jobs", ["1", "2"])
def test_each_answer_comes_before_the_next_line_is_sent(jobs):
    with subprocess.Popen([*SOLVE, "--each-line", "-", "--jobs", jobs], **PIPES) as solver:
        for number in (1, 2):
            solver.stdin.write(b"5D 5H\n")
            solver.stdin.flush()
            assert solver.stdout.readline().strip() == b"line %d: winnable: 5H>5D" % number
        assert b"2 winnable" in solver.communicate()[1]
    assert solver.returncode == 0


def test_a_reader_that_has_had_enough_ends_an_endless_batch_quietly():
    with subprocess.Popen([*SOLVE, "--deals", f"1-{LAST_DEAL}"], **PIPES) as solver:
        assert solver.stdout.readline().startswith(b"deal 1: winnable")
        solver.stdout.close()
        assert solver.stderr.read() == b""


@linux_only
@pytest.mark.parametrize("ending", ["SIGINT", "SIGKILL"])
def test_no_job_outlives_the_command(plain, tmp_path, ending):
    if len(os.sched_getaffinity(0)) == 1:
        pytest.skip("there is only one core")
    (tmp_path / "rows").write_text("5D 5H\n" + f"{write_line(HUGE_LOSS)}\n" * 4)
    command = [*SOLVE, "--each-line", tmp_path / "rows", "--time-limit", "600", "--jobs", "2"]

    def hear_interrupts():  # even when the tests run in the background
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen(command, preexec_fn=hear_interrupts, **PIPES) as solver:
        solver.stdout.readline()
        threads = Path(f"/proc/{solver.pid}/task").iterdir()
        jobs = [job for thread in threads for job in (thread / "children").read_text().split()]
        solver.send_signal(getattr(signal, ending))
        err = solver.communicate(timeout=PATIENCE_MS / 1000)[1]
    assert len(jobs) >= 2
    assert ending == "SIGKILL" or err == b"accordion: interrupted\n"
    end = time.monotonic() + PATIENCE_MS / 1000
    while any(map(is_running, jobs)):
        assert time.monotonic() < end
        time.sleep(0.01)


@linux_only
def test_a_terminal_gets_a_progress_bar_which_is_then_erased():
    import termios

    terminal, its_end = os.openpty()
    termios.tcsetwinsize(its_end, (24, 80))
    command = [*SOLVE, "--deals", "1-3", "--jobs", "1"]
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=its_end)
    shown = os.read(terminal, 1 << 16).decode()
    os.close(terminal)
    os.close(its_end)
    assert len(done.stdout.splitlines()) == 3
    assert "  0%|" in shown
    assert "| 0/3 " in shown
    assert "  \r3 positions in" in shown


def test_review_names_the_losing_move_and_the_way_round_it(run, saved):
    path = saved("2C 2D 3D 4D", "4D>3D 4D>2D")
    story = ["Lost at move 2 of 2: 4D>2D.", "The win would have been kept by 2D>2C."]
    status, lines, err = run("review", path)
    assert (status, lines[:2], err) == (0, story, "")
    assert lines[2] == "Move 2: 4D>2D broke the habit 'Read out the finish'. 2D>2C was better."
    assert lines[3].startswith("The habit to work on: Read out the finish.")
    assert run("review", path, "--json")[1] == [
        {
            "lost_at": 2,
            "move": "4D>2D",
            "keeping": ["2D>2C"],
            "verdict": "lost",
            "verdicts": ["winnable", "winnable", "lost"],
            "chances": [1, 1, 0],
            "moments": [{"at": 2, "move": "4D>2D", "better": "2D>2C", "habit": "finish"}],
            "work_on": "finish",
        }
    ]


@pytest.mark.parametrize(
    ("game", "words"),
    [
        (("5D 2H 5H", "5H>2H 5H>5D"), "The game was won, in 2 moves."),
        (("5D 2H 5H", "5H>2H"), "Not lost: after 1 move, the game can still be won."),
        (("5D 2H 9H", "9H>2H"), "it could not be won from the start."),
        (("5D 2H 5H", "5H>2H", 0), "It leaves out 1 move that can be redone."),
        (("5D 2H 5H", "deal", 1, VARIANTS["gradual"]), "looks at the face-down cards"),
        ((write_line(HUGE_LOSS),), "Unknown: time ran out."),
    ],
)
def test_review_blames_no_move_when_none_lost_the_game(plain, run, saved, game, words):
    path, limit = saved(*game), ("--time-limit", 0.05)
    assert words in " ".join(run("review", path, *limit)[1])
    assert run("review", path, "--json", *limit)[1][0]["lost_at"] is None
