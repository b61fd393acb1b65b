"""The printed pages, and `accordion guide`."""

import os
import subprocess
import sys
from itertools import cycle

import pytest
from pypdf import PdfReader
from PySide6.QtCore import QMarginsF, QTranslator
from PySide6.QtGui import QPageLayout, QPageSize

from accordion_qt.art.theme import DARK, palette_of
from accordion_qt.cli.main import main
from accordion_qt.core.cards import plain_line, write_line
from accordion_qt.core.game import Game
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.guide.printing import deal_sheet, local_paper, save_pdf, table_guide
from accordion_qt.method.habits import Habit, method_fits
from accordion_qt.words import guide as guide_words
from accordion_qt.words.method import habit_sentence, order_sentence

SIZES = {"a4": (595, 842), "letter": (612, 792)}
SAYS = {
    "classic": ("One pile wins.", "none is forced", "lay every card face up"),
    "five-piles": ("5 piles or fewer is a win", "6 piles is close"),
    "third-left": ("must go three left",),
    "gradual": ("Whenever you like, turn up", "once every card is turned up"),
    "idle-year": ("Whenever no pile can move", "must go one left"),
    "revenge": ("Name your card", "Cover that card"),
    "short": ("lay 18 cards face up",),
    "relaxed": ("to its left or its right", "Three right", "Either of two matching piles"),
    "skidoo": ("into 2 piles.", "Two left", "Neighbours never merge", "3 piles is close"),
}
pytestmark = pytest.mark.usefixtures("qapp")


def only_page(path):
    (page,) = PdfReader(path, strict=True).pages
    return page


def sides(path):
    front, back = PdfReader(path, strict=True).pages
    return front, back


def words(page):
    return " ".join(page.extract_text().split())


def size(page):
    return round(page.mediabox.width), round(page.mediabox.height)


def guide(*arguments):
    return main(["guide", *map(str, arguments)])


def command(*arguments, before="", **environment):
    code = f"{before}\nfrom accordion_qt.cli.main import main\nraise SystemExit(main())"
    return subprocess.run(
        [sys.executable, "-B", "-c", code, "guide", *map(str, arguments)],
        env=os.environ | environment,
        capture_output=True,
        text=True,
    )


@pytest.mark.parametrize(("name", "paper"), list(zip(VARIANTS, cycle(SIZES))))
def test_the_guide_has_the_rules_chosen_and_on_its_back_the_method(name, paper, tmp_path):
    assert guide("--pdf", tmp_path / "g.pdf", "--paper", paper, "--rules", name) == 0
    (page, back), rules = sides(tmp_path / "g.pdf"), VARIANTS[name]
    assert size(page) == size(back) == SIZES[paper]
    text = words(page)
    for part in (guide_words.essentials, guide_words.steps, guide_words.mistakes):
        for entry in part(rules):
            assert f"{entry.heading} {entry.text}" in text
    assert in_order(text, "The aim", "The pack", "Deal", "Match", "Compress", "Plan", "Finish")
    for phrase in (*SAYS[name], "Across a row break", "Common mistakes", "version 1.0.0"):
        assert phrase in text
    assert ("none is forced" in text) == (rules.precedence is None)
    is_free = rules.precedence is None and rules.distances == (1, 3)
    assert ("Neither move has to come" in text) == is_free
    assert ("othing moves right" in text) != rules.moves_right
    assert ("play on" in text) == (name == "five-piles")
    front, back = text, words(back)
    ideas = "Partners and links", "Choose your sweepers", "Rule 1", "Rule 2", "you are stuck"
    assert in_order(back, *ideas, order_sentence(), *map(habit_sentence, Habit))
    assert ("does not fit" in back) != method_fits(rules)
    assert ("turn this sheet over" in front) == method_fits(rules)


def test_the_method_stays_legible_in_a_language_a_third_longer(qapp, tmp_path):
    class Longer(QTranslator):
        def isEmpty(self):
            return False

        def translate(self, context, text, *_):
            return text + " lala" * (len(text) // 15) if context != "Cards" else text

    qapp.installTranslator(longer := Longer())
    try:
        guide("--pdf", tmp_path / "g.pdf", "--paper", "letter")
    finally:
        qapp.removeTranslator(longer)
    lines = []

    def note(text, outer, inner, font, size):
        if "lala" in text:
            lines.append((abs(size * outer[0]), outer[5] + inner[5] * outer[3]))

    sides(tmp_path / "g.pdf")[1].extract_text(visitor_text=note)
    assert len(lines) > 20
    assert min(size for size, _ in lines) > 7.9
    assert all(42 < y < 792 - 42 for _, y in lines)


def in_order(text, *phrases):
    places = [text.index(phrase) for phrase in phrases]
    return places == sorted(places)


def test_a_named_target_is_printed(tmp_path):
    assert guide("--pdf", tmp_path / "g.pdf", "--rules", "revenge", "--target", "qh") == 0
    assert "with the queen of hearts on top" in words(sides(tmp_path / "g.pdf")[0])


def test_it_is_vectors_in_black_and_white_under_a_dark_theme(qapp, tmp_path):
    usual = qapp.palette()
    qapp.setPalette(palette_of(DARK))
    try:
        guide("--pdf", tmp_path / "g.pdf")
    finally:
        qapp.setPalette(usual)
    pages = sides(tmp_path / "g.pdf")
    assert not any(page.images for page in pages)
    operations = [each for page in pages for each in page.get_contents().operations]
    inks = {tuple(map(float, ink)) for ink, name in operations if name in (b"scn", b"SCN")}
    assert inks == {(0, 0, 0), (1, 1, 1)}


def test_a_much_longer_translation_stays_clear_of_the_box_below(qapp, tmp_path):
    class Wordy(QTranslator):
        def isEmpty(self):
            return False

        def translate(self, context, text, *_):
            return f"{text} {'la ' * (len(text) // 5)}end" if context == "Guide" else text

    wordy = Wordy()
    qapp.installTranslator(wordy)
    try:
        guide("--pdf", tmp_path / "g.pdf", "--paper", "letter", "--rules", "revenge")
    finally:
        qapp.removeTranslator(wordy)
    lines = []

    def note(text, outer, inner, *_):
        if text.strip():
            lines.append((" ".join(text.split()), outer[5] + inner[5] * outer[3]))

    sides(tmp_path / "g.pdf")[0].extract_text(visitor_text=note)
    box = next(y for text, y in lines if "Common mistakes" in text)
    figures = next(number for number, (text, _) in enumerate(lines) if "One left" in text)
    assert figures > 20
    assert all(box + 10 < y < 792 - 42 for _, y in lines[:figures])


@pytest.mark.parametrize("paper", SIZES)
@pytest.mark.parametrize(
    ("game", "says"),
    [
        (Game.numbered(617, CLASSIC), "deal 617"),
        (Game.numbered(10**20 - 1, VARIANTS["gradual"]), "face down in this order"),
        (Game(CLASSIC, plain_line("7D")), "your own line"),
    ],
)
def test_a_deal_is_one_sheet(game, says, paper, tmp_path):
    sheet = deal_sheet(game)
    save_pdf(tmp_path / "d.pdf", sheet, sheet.page_layout(paper))
    page = only_page(tmp_path / "d.pdf")
    assert size(page) == SIZES[paper][::-1]
    assert says in words(page)
    assert write_line(game.cards) in words(page)


def test_other_paper_turned_sideways_gets_the_whole_page(tmp_path):
    a5 = QPageSize(QPageSize.PageSizeId.A5)
    layout = QPageLayout(a5, QPageLayout.Orientation.Landscape, QMarginsF())
    save_pdf(tmp_path / "g.pdf", table_guide(CLASSIC), layout)
    page = sides(tmp_path / "g.pdf")[0]
    assert size(page) == (595, 420)
    assert "version1.0.0" in words(page).replace(" ", "")


@pytest.mark.parametrize(
    ("locale", "paper"), [("en_US.UTF-8", "letter"), ("fr_CA", "letter"), ("en_GB.UTF-8", "a4")]
)
def test_the_paper_follows_lc_paper(locale, paper, monkeypatch):
    monkeypatch.delenv("LC_ALL", raising=False)
    monkeypatch.setenv("LC_PAPER", locale)
    assert local_paper() == paper


@pytest.mark.skipif(sys.platform != "linux", reason="sets the locale and the display by variables")
@pytest.mark.parametrize(("locale", "paper"), [("en_US.UTF-8", "letter")])
def test_the_command_needs_no_display_and_follows_the_locale(locale, paper, tmp_path, monkeypatch):
    for name in [
        name for name in os.environ if name.startswith(("LC_", "LANG")) or "DISPLAY" in name
    ]:
        monkeypatch.delenv(name)
    done = command("--pdf", tmp_path / "g.pdf", LANG=locale, QT_QPA_PLATFORM="xcb")
    assert (done.returncode, done.stdout) == (0, "")
    assert size(sides(tmp_path / "g.pdf")[0]) == SIZES[paper]


@pytest.mark.parametrize("name", ["missing/g.pdf", "."])
def test_an_unwritable_path_is_reported(name, tmp_path, capsys):
    assert guide("--pdf", tmp_path / name) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith(f"accordion: cannot write {tmp_path / name}: ")
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on a file's size")
def test_a_write_cut_short_is_reported_and_leaves_the_older_file(tmp_path):
    old = tmp_path / "g.pdf"
    old.write_bytes(b"the older guide")
    limit = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (20000, 20000))"
    done = command("--pdf", old, "--force", before=limit)
    assert done.returncode == 1
    assert f"cannot write {old}: File too large" in done.stderr
    assert old.read_bytes() == b"the older guide"
    assert list(tmp_path.iterdir()) == [old]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((), "--pdf"),
        (("--pdf", ""), "name of a file"),
        (("--pdf", "g.pdf", "--paper", "a3"), "a3"),
        (("--pdf", "g.pdf", "--rules", "poker"), "poker"),
        (("--pdf", "g.pdf", "--target", "QH"), "no target"),
    ],
)
def test_bad_arguments_are_named(arguments, cause, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert guide(*arguments) == 2
    assert cause in capsys.readouterr().err
    assert not list(tmp_path.iterdir())
