"""What reading costs: a batch beside numbered deals, and the worst inputs at and past each limit.

python -m tests.benchmarks.reading [batch] [limits]

Each of `limits` must be refused within 1 s and 200 MB, or is marked MISSED.
"""

import os
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from accordion_qt.core.cards import write_line
from accordion_qt.core.deals import deal_line

MIB = 1 << 20
# The start of a file, what is then repeated, and its size. The limit is 1 MiB.
WORST = {
    "combining marks": ("7D a", "\u0301\u0316", MIB),
    "words of combining marks": ("", "abc" + "\u0301\u0316" * 198 + " ", MIB),
    "rows of such words": ("", ("abc" + "\u0301\u0316" * 198 + " ") * 25 + "\n", MIB),
    "blank rows": ("", "\n", MIB),
    "comments": ("", "#\n", MIB),
    "comments like cells": ("", "#a,b,c,d,e,f,g,h,i,j,k,l,m\n", MIB),
    "labels like comments": ("", "Deal #1: #\n", MIB),
    "titles": ("", "some long words " * 260 + "\n", MIB),
    "titles like cards": ("", "spadez hartz queem " * 260 + "title\n", MIB),
    "fillers": ("", "and\n", MIB),
    "unseen words": ("", "\ufe0f " * 700 + "\n", MIB),
    "cards": ("", "7D ", MIB),
    "cards run together": ("", "7D", MIB),
    "brackets": ("", "{}", MIB),
    "nested brackets": ("", "[", MIB),
    "brackets in JSON": ('x {"a": [', '{},"",', MIB),
    "rows in JSON": ('{"a":', "\n", MIB),
    "phrases": ("", "same as before " * 260 + "\n", MIB),
    "a table": ("id,cards\n", "1,7D AD\n", MIB),
    "a table of titles": ("cards\n", "some long words " * 700 + "\n", MIB),
    "prose": ("", "It was as late as a club night gets, and the cards lay where they fell. ", MIB),
    "rows of prose": (
        "",
        "It was as late as a club night gets: the cards lay there. " * 9 + "\n",
        MIB,
    ),
    "prose about Accordion": ("", "Accordion [is] a game (of cards),\n", MIB),
    "shared lines": ("Accordion #2 (classic)", "Accordion #1 (classic) 52→1\n", MIB),
    "a spoilt shared line": ("Accordion #1 (", " ", MIB),
    "colons": ("", "a:", 9000),
    "30 MB": ("", "7D AD ", 30 * MIB),
}
# Each would be read, were it one byte, row, word or bracket shorter.
JUST_PAST = {
    "1 MiB": "7D".ljust(MIB + 1),
    "200 rows": "title\n" * 200 + "7D",
    "10,000 comments": "# note\n" * 10_000 + "7D",
    "5,000 words": "title " * 5000 + "\n7D",
    "64 brackets": "[" * 65 + "7D" + "]" * 65,
}
MOST_SECONDS, MOST_MEGABYTES = 1, 200


def cost(*arguments):
    """The CPU seconds, the peak megabytes, the first error and the status of one command."""
    with tempfile.TemporaryFile("w+") as errors:
        command = [sys.executable, "-m", "accordion_qt", *map(str, arguments)]
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=errors)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        errors.seek(0)
        words = errors.readline().rpartition("file: ")[2].strip()
    megabytes = usage.ru_maxrss / (MIB if sys.platform == "darwin" else 1024)
    return usage.ru_utime + usage.ru_stime, megabytes, words, process.returncode


def batch(file, count=5000):
    file.write_text("".join(f"{write_line(deal_line(n))}\n" for n in range(1, count + 1)))
    options = ("solve", "--json", "--jobs", 1)
    pairs = [
        (cost(*options, "--each-line", file)[0], cost(*options, "--deals", f"1-{count}")[0])
        for _ in range(3)
    ]
    lines, deals = (count / statistics.median(seconds) for seconds in zip(*pairs, strict=True))
    print(f"--each-line: {lines:,.0f} a second; --deals: {deals:,.0f}; {deals / lines:.2f}×")


def limits(file):
    def show(name, *arguments):
        seconds, megabytes, words, status = cost(*arguments)
        is_met = status == 2 and seconds <= MOST_SECONDS and megabytes <= MOST_MEGABYTES
        mark = "" if is_met else "MISSED"
        print(f"{name:28} {seconds:5.2f} s {megabytes:4.0f} MB {mark:6} {words[:60]!a}")

    def write(start, piece, size):
        with file.open("wb") as written:  # in parts, as a child's peak counts its parent's
            written.write(start.encode())
            part = piece.encode() * max(1, 1000 // len(piece))
            written.writelines([part] * ((size - len(start.encode())) // len(part)))

    for name, text in JUST_PAST.items():
        file.write_text(text)
        show(f"just past {name}", "show", file)
    for name, contents in WORST.items():
        write(*contents)
        show(name, "show", file)
    write("", "7D AD ", 20 * MIB)
    for jobs in (1, 2):
        show(f"a 20 MB row, --jobs {jobs}", "solve", "--jobs", jobs, "--each-line", file)
    for device in ("/dev/zero", "/dev/urandom"):
        show(device, "solve", "--each-line", device)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        for part in (batch, limits):
            if part.__name__ in sys.argv or len(sys.argv) == 1:
                part(Path(folder) / "file")
