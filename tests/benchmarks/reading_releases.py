"""Compare the reading of typed lines with that of earlier releases, over generated files.

python -m tests.benchmarks.reading_releases [--files N] CHECKOUT...

Each file is built round a known line, so a right reading is known. The exit status is 1 if a
release reads a file rightly and this code does not, or if words are passed over unquoted.
"""

import json
import random
import subprocess
import sys
from argparse import ArgumentParser
from collections import Counter

from accordion_qt.core.cards import PACK, write_line
from accordion_qt.formats.game_file import read_text
from accordion_qt.formats.input_faults import Unreadable
from accordion_qt.formats.saved_text import decode
from tests.reading.forms import ENCODINGS, ENGLISH, LAYOUTS, SPELLINGS

READER = """
import io, json, sys
sys.path.insert(0, ".")
try:
    from accordion_qt.storage.game_file import read_stream as read
except ImportError:
    from accordion_qt.formats.game_file import read_game, stream_text
    read = lambda stream: read_game(stream_text(stream))
for row in sys.stdin:
    try:
        print(json.dumps(" ".join(map(str, read(io.BytesIO(bytes.fromhex(row))).cards))))
    except Exception as error:
        assert type(error).__name__ == "Unreadable"
        print("null")
"""

TITLES = """\
Monday|Tuesday's deal|Deal 617|Deal #617|Same as before|AS DEALT|Cards as dealt|What a club night
Ah well|Ad hoc game|Plan B|Me vs you|Partie du 7 sept|Mein Spiel|Расклад|红心大战|card1,card2|sep=;
2026-12-25T09:30|25/12/2026|Game 2 of 3|My two clubs|Day 1 club night|Herz Dame Turnier|Dad|Casa
Donna di cuori, Re di picche|Harten Vrouw|QHH|NaN|Joker night|#TODO!|#FIXME?|3rd try, 9pm|My CD
Total: 3 cards|Note: as dealt|https://example.org/deal|Ace's game|The end|Target practice|Cards:
Accordion (Solitaire)|Hearts and minds|Kings|Subject: Re: this one|Sent from my phone|1,2,3,4\
""".replace("\n", "|").split("|")
LABELS = """\
Row {}|Group {}|Half {}|Part {} of the line|Dad|Mum {}|Reihe {}|[09:3{}] Ann|Pile {}|Week {}|{}|L{}
Cards|Line|As dealt|Ряд {}|第{}行|Position {}|Last night|Deal 617, row {}|Note #{}\
""".replace("\n", "|").split("|")
COMMENTS = ["# 7D", "#note", "# Target: KS", "#7D,8D", "####", "#not 5C 8H", "", " ", ",,,"]
GROUPS = ["({})", "[{}]", '"{}"', "'{}'", "{} //", "{} --", "{} and", "{}, then", "{} /", "{} |"]


def generate(pick):
    """The bytes of a file, its line, and the words that are no part of the line."""
    line = pick.sample(PACK, pick.choice([1, 2, 3, 4, 6, 13, 26, 51, 52]))
    words = list(map(pick.choice(pick.choice([ENGLISH, ENGLISH[:5], SPELLINGS])), line))
    width, between = pick.choice([1, 2, 4, 13, 52]), pick.choice([" ", ", ", ",", ";", "\t"])
    rows = [between.join(words[at : at + width]) for at in range(0, len(words), width)]
    extra = []
    match pick.randrange(7):
        case 0 | 1:
            rows = pick.choice(LAYOUTS)(words).split("\n")
        case 2:
            label = pick.choice(LABELS)
            extra.append(label.format(1))
            count = pick.choice([1, len(rows)])
            rows[:count] = [f"{label.format(n)}: {row}" for n, row in enumerate(rows[:count], 1)]
        case 3:
            rows = [pick.choice([" ", ", ", "\n"]).join(map(pick.choice(GROUPS).format, rows))]
        case 4:
            form = pick.choice(["{0}. {1}", "{0}) {1}", "{0},{1}", "{0}.0,{1}", "{1}\t{0}"])
            rows = [form.format(*each) for each in enumerate(words, pick.randrange(2))]
    for place, chance in ((0, 0.5), (0, 0.1), (None, 0.15)):
        if pick.random() < chance:
            extra.append(pick.choice(TITLES))
            rows.insert(len(rows) if place is None else place, extra[-1])
    if pick.random() < 0.2:
        rows.insert(pick.choice([0, len(rows)]), pick.choice(COMMENTS))
    case = pick.choice([str, str, str, str.lower, str.upper])
    text = case(pick.choice(["\n", "\r\n", "\r"]).join(rows))
    is_comment = case is str.lower
    extra = [case(each) for each in extra if not (is_comment and each.startswith("#"))]
    return text.encode(pick.choice(ENCODINGS)), line, extra


def read_by(checkout, files):
    rows = "".join(data.hex() + "\n" for data, _, _ in files)
    command = [sys.executable, "-B", "-c", READER]
    done = subprocess.check_output(command, cwd=checkout, input=rows, text=True)
    return list(map(json.loads, done.splitlines()))


def judged(data, line, extra, released):
    try:
        reading = read_text(decode(data))
    except Unreadable as error:
        return f"LOST: {error.fault.flaw.name}" if write_line(line) in released else "refused"
    if list(reading.game.cards) != line:
        if write_line(line) in released:
            return "LOST: another line"
        return "another line, with a remark" if reading.remarks else "MISREAD in silence"
    quoted = " ".join(quote for remark in reading.remarks for quote in remark.quotes)
    if len(line) < len(PACK) and not all(each.strip(";:[") in quoted for each in extra):
        return "UNQUOTED"
    return "right"


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("checkouts", nargs="+")
    parser.add_argument("--files", type=int, default=20_000)
    options = parser.parse_args()
    files = [generate(random.Random(seed)) for seed in range(options.files)]
    readings = [read_by(checkout, files) for checkout in options.checkouts]
    for checkout, lines in zip(options.checkouts, readings, strict=True):
        right = sum(read == write_line(file[1]) for read, file in zip(lines, files, strict=True))
        print(f"{checkout}: {right:,} right, {lines.count(None):,} refused, of {len(files):,}")
    counts, examples = Counter(), {}
    for file, *released in zip(files, *readings, strict=True):
        counts[verdict := judged(*file, released)] += 1
        examples.setdefault(verdict, []).append(decode(file[0]))
    for verdict, count in counts.most_common():
        print(f"{count:7,} {verdict}")
        for text in sorted(examples[verdict], key=len)[: 0 if verdict == "right" else 12]:
            print(f"{'':10}{text[:110]!r}")
    return any(verdict[0].isupper() for verdict in counts)


if __name__ == "__main__":
    sys.exit(main())
