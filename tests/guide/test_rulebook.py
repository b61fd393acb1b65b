"""The rulebook's window."""

import pytest
from PySide6.QtCore import QPoint, Qt, QTranslator
from PySide6.QtGui import QAccessible, QTextCursor, QTextDocument
from PySide6.QtTest import QTest

from accordion_qt.core.game import Game
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.course.lessons import lessons
from accordion_qt.guide.page_document import page_words
from accordion_qt.guide.rulebook import diagrams, pages
from accordion_qt.method.habits import Habit
from accordion_qt.ui.learn.print_preview import PrintPreview
from accordion_qt.ui.learn.rulebook_window import RulebookWindow
from accordion_qt.words.method import habit_sentence
from tests.support.player import CONTROL, LEFT, PLAIN

TITLES = [
    "In one minute",
    "Rules",
    "Strategy",
    "Common mistakes",
    "With a real pack",
    "Variants",
    "Questions",
]


@pytest.fixture
def player(launch):
    return launch(Game.numbered(617, CLASSIC))


def open_book(player):
    player.key(Qt.Key.Key_F1)
    (book,) = player.window.findChildren(RulebookWindow)
    player.wait_until(book.isActiveWindow)
    return book


@pytest.fixture
def book(player):
    return open_book(player)


def key(book, which, modifier=PLAIN):
    QTest.keyClick(book.windowHandle(), which, modifier)


def turn_to(book, title):
    spot = book.contents.visualItemRect(book.contents.item(TITLES.index(title))).center()
    QTest.mouseClick(book.contents.viewport(), LEFT, PLAIN, spot)


def fragments(book):
    block = book.page.document().begin()
    while block.isValid():
        yield from [part.fragment() for part in block]
        block = block.next()


def click_link(book, address):
    link = next(part for part in fragments(book) if part.charFormat().anchorHref() == address)
    caret = QTextCursor(book.page.document())
    caret.setPosition(link.position() + 2)
    book.page.setTextCursor(caret)
    QTest.mouseClick(book.page.viewport(), LEFT, PLAIN, book.page.cursorRect().center())


def pictures(book):
    names = [p.charFormat().toImageFormat().name() for p in fragments(book) if p.text() == "\ufffc"]
    kind = QTextDocument.ResourceType.ImageResource
    return [book.page.document().resource(kind, name) for name in names]


def marked(book):
    return [each.cursor.selectedText().lower() for each in book.page.extraSelections()]


def test_every_page_is_there_for_a_screen_reader(book):
    assert [book.contents.item(row).text() for row in range(book.contents.count())] == TITLES
    for title, page in zip(TITLES, pages(), strict=True):
        turn_to(book, title)
        reader = QAccessible.queryAccessibleInterface(book.page)
        assert reader.text(QAccessible.Text.Name) == title
        text = reader.textInterface().text(0, reader.textInterface().characterCount())
        assert all(block.heading in text for block in page.blocks)
        assert "{" not in text
        assert len(pictures(book)) == sum(bool(block.diagram) for block in page.blocks)
    turn_to(book, "Rules")
    assert "version 1.0.0" in book.page.toPlainText()
    assert "the jack of hearts covers its neighbour" in book.page.toPlainText()


def test_it_stays_open_beside_the_game_and_opens_only_once(player, book):
    player.window.activateWindow()
    player.wait_until(player.window.isActiveWindow)
    player.drag("AD", "7D")
    assert (player.table.game.cursor, book.isVisible()) == (1, True)
    assert open_book(player) is book
    key(book, Qt.Key.Key_Escape)
    assert not book.isVisible()


def test_every_diagram_can_be_tried_and_the_game_waits(player, book):
    own = player.table.game
    for title, page in zip(TITLES, pages(), strict=True):
        turn_to(book, title)
        for name in (block.diagram for block in page.blocks if block.diagram):
            click_link(book, f"try:{name}")
            assert player.table.position == diagrams()[name].game.position
            assert player.stage.scene.columns == diagrams()[name].columns
            assert title in player.window.windowTitle()
    player.press("Back to my game")
    assert player.table.game == own


def test_page_down_pages_the_text_and_turns_no_chapter(book):
    book.resize(book.width(), 300)
    bar = book.page.verticalScrollBar()
    key(book, Qt.Key.Key_PageDown)
    assert book.contents.currentRow() == 0
    assert 100 < bar.value() <= book.page.height()
    key(book, Qt.Key.Key_PageUp)
    assert bar.value() == 0


def test_a_link_is_followed_by_keyboard(player, book):
    key(book, Qt.Key.Key_Tab)
    assert book.page.hasFocus()
    key(book, Qt.Key.Key_Tab)
    key(book, Qt.Key.Key_Return)
    assert player.tops == "9C 4H JH 2S"


def test_tab_goes_through_the_page_and_out_again(book):
    for _ in range(5):
        key(book, Qt.Key.Key_Tab)
    assert book.smaller.hasFocus()


@pytest.mark.parametrize("name", VARIANTS)
def test_the_variants_page_starts_each_one(player, book, name):
    player.options.any_deal = True
    turn_to(book, "Variants")
    click_link(book, f"deal:{name}")
    player.wait_until(lambda: player.table.game.deal != 617)
    assert player.table.rules.name == name


@pytest.mark.parametrize(("link", "title"), [("print:guide", "guide"), ("print:deal", "617")])
def test_the_real_pack_page_leads_to_printing(book, link, title):
    turn_to(book, "With a real pack")
    click_link(book, link)
    assert title in book.findChild(PrintPreview).windowTitle()


def test_search_marks_its_hits_and_walks_through_the_pages(book):
    key(book, Qt.Key.Key_F, CONTROL)
    QTest.keyClicks(book.search, "JOKERS")
    assert book.found.text().startswith("1 of 2")
    assert (book.contents.currentItem().text(), marked(book)) == ("Rules (1)", ["jokers"])
    key(book, Qt.Key.Key_Return)
    assert book.contents.currentItem().text() == "With a real pack (1)"
    key(book, Qt.Key.Key_Return)
    assert book.found.text().startswith("1 of 2")
    key(book, Qt.Key.Key_Escape)
    assert (book.isVisible(), marked(book), book.contents.item(1).text()) == (True, [], "Rules")


def test_search_scrolls_to_its_hit(book):
    QTest.keyClicks(book.search, "reach piles")
    assert book.page.verticalScrollBar().value() > 0
    assert book.page.viewport().rect().contains(book.page.cursorRect())


@pytest.mark.parametrize("words", ["zebra", "<b>", "(["])
def test_search_says_when_nothing_is_found(book, words):
    QTest.keyClicks(book.search, words)
    key(book, Qt.Key.Key_Return)
    assert (book.found.text(), marked(book)) == ("Nothing found", [])


def test_text_size_is_adjustable_and_remembered(launch):
    def size(book):
        return book.page.document().defaultFont().pointSizeF()

    player = launch()
    book = open_book(player)
    usual = size(book)
    QTest.mouseClick(book.smaller, LEFT)
    assert size(book) < usual
    key(book, Qt.Key.Key_0, CONTROL)
    assert size(book) == usual
    for _ in range(12):
        key(book, Qt.Key.Key_Plus, CONTROL)
    assert size(book) == pytest.approx(usual * 2.5)
    player.window.close()
    assert size(open_book(launch())) == pytest.approx(usual * 2.5)


def test_diagrams_shrink_to_a_narrow_window(player, book):
    turn_to(book, "Strategy")
    book.resize(520, 500)
    room = book.page.viewport().width
    player.wait_until(lambda: room() < 400 and all(p.width() < room() for p in pictures(book)))
    assert book.page.horizontalScrollBar().maximum() == 0


def test_the_first_page_fits_from_the_moment_it_is_shown(player):
    player.options.text_size = 250
    book = RulebookWindow(player.options, player.window.look, player.window)
    book.resize(520, 500)
    book.show()
    assert all(picture.width() < book.page.viewport().width() for picture in pictures(book))


def test_it_follows_the_theme_and_keeps_the_readers_place(player, book):
    turn_to(book, "Rules")
    bar = book.page.verticalScrollBar()
    bar.setValue(400)
    for name in ("light", "high-contrast", "dark"):
        player.options.theme = name
        theme = player.window.look.theme
        assert pictures(book)[0].pixelColor(QPoint(6, 40)).name() == theme.felt
        assert book.page.palette().text().color().name() == theme.text
        assert abs(bar.value() - 400) < 10


def test_a_translation_is_text_and_never_markup(qapp):
    class Odd(QTranslator):
        def isEmpty(self):
            return False

        def translate(self, context, text, *_):
            return f"<i>{text} {{oops" if context == "Rulebook texts" else text

    odd = Odd()
    qapp.installTranslator(odd)
    try:
        assert "<i>One left: the jack of hearts" in page_words(pages()[0]).toPlainText()
    finally:
        qapp.removeTranslator(odd)


def test_strategy_gives_the_method_and_leads_to_each_lesson(player, book):
    turn_to(book, "Strategy")
    assert all(habit_sentence(habit) in book.page.toPlainText() for habit in Habit)
    for lesson in (lesson for lesson in lessons() if lesson.before > 1):
        click_link(book, f"learn:{lesson.name}")
        assert player.stage.view.lesson == lesson.title


def test_page_down_reads_on_from_where_the_book_opens(book):
    book.resize(700, 400)
    bar, places = book.page.verticalScrollBar(), []
    while book.contents.currentRow() == 0:
        places.append(bar.value())
        key(book, Qt.Key.Key_PageDown)
    assert len(set(places)) == len(places) > 1
    assert book.contents.currentRow() == 1
