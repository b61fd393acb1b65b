"""A page of the rulebook as a text document, with its diagrams drawn in."""

from html import escape
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, QUrl
from PySide6.QtGui import QFont, QFontMetricsF, QImage, QPainter, QTextDocument

from accordion_qt.art import fonts
from accordion_qt.art.decks import Deck
from accordion_qt.art.diagram import CARD, Diagram, Inks
from accordion_qt.art.painting import paint_rounded
from accordion_qt.art.theme import Theme
from accordion_qt.core.rules import Rules
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.guide.rulebook import Block, RulesPage, diagrams
from accordion_qt.guide.texts import rulebook_text
from accordion_qt.method.habits import Habit
from accordion_qt.words import translate
from accordion_qt.words.method import habit_sentence, numbered_name, order_name, order_sentence
from accordion_qt.words.rules import rules_summary, rules_title

TRY, DEAL, LEARN, PRINT = "try", "deal", "learn", "print"
"""The schemes of a page's links, each followed by a name."""

_CARD_IN_LINES = 3.7
_PAD = 22
"""Round a diagram, in its own units."""


class PageStyle(NamedTuple):
    """Everything that a page's looks depend on."""

    theme: Theme
    deck: Deck
    font: QFont
    width: int
    ratio: float


def page_document(page: RulesPage, style: PageStyle) -> QTextDocument:
    document = QTextDocument()
    document.setDefaultFont(style.font)
    document.setDefaultStyleSheet(_style_sheet(style))
    for block in page.blocks:
        if block.diagram:
            picture = _picture(diagrams()[block.diagram], style)
            document.addResource(
                QTextDocument.ResourceType.ImageResource, QUrl(f"diagram:{block.diagram}"), picture
            )
    document.setHtml(_html(page))
    return document


def page_words(page: RulesPage) -> QTextDocument:
    """The same text with no pictures, to search."""
    document = QTextDocument()
    document.setHtml(_html(page))
    return document


def _style_sheet(style: PageStyle) -> str:
    theme, line = style.theme, QFontMetricsF(style.font).height()
    title, heading = fonts.heading(style.font, 2.3), fonts.heading(style.font, 1.4)
    return f"""
        p {{ line-height: 122%; margin-top: 0; margin-bottom: {line * 0.55:.0f}px }}
        .title {{ {_font_style(title)}; line-height: 100% }}
        .heading {{ {_font_style(heading)}; color: {theme.accent}; line-height: 100%;
                    margin-top: {line * 1.1:.0f}px; margin-bottom: {line * 0.2:.0f}px }}
        .picture {{ line-height: 100%; margin-top: {line * 0.8:.0f}px;
                    margin-bottom: {line * 0.3:.0f}px }}
        .caption {{ color: {theme.muted} }}
        .variant {{ margin-top: {line * 0.8:.0f}px; margin-bottom: 0 }}
        a {{ color: {theme.accent}; font-weight: bold }}
    """


def _font_style(font: QFont) -> str:
    size = f"{font.pointSizeF():.1f}pt" if font.pointSizeF() > 0 else f"{font.pixelSize()}px"
    return f"font-family: '{font.family()}'; font-size: {size}; font-weight: bold"


def _html(page: RulesPage) -> str:
    title = f'<p class="title">{escape(rulebook_text(page.title))}</p>'
    return title + _blocks_html(page, CLASSIC)


def _blocks_html(page: RulesPage, rules: Rules) -> str:
    """A diagram of other rules than the classic ones is shown under that variant."""
    return "".join(
        _block_html(block, page)
        for block in page.blocks
        if rules == (diagrams()[block.diagram].game.rules if block.diagram else CLASSIC)
    )


def _block_html(block: Block, page: RulesPage) -> str:
    text = escape(rulebook_text(block.text))
    if block.diagram:
        link = _link(f"{TRY}:{block.diagram}", translate("Rulebook", "Try it"))
        picture = f'<p class="picture"><img src="diagram:{block.diagram}"></p>'
        return f'{picture}<p class="caption">{text} {link}</p>'
    if block.special == "order":
        return f'<p class="heading">{escape(order_name())}</p><p>{escape(order_sentence())}</p>'
    if block.special == "variants":
        return _variants_html(page)
    if block.special == "print":
        guide = _link(f"{PRINT}:guide", translate("Rulebook", "Print the guide"))
        deal = _link(f"{PRINT}:{DEAL}", translate("Rulebook", "Print this deal"))
        return f"<p>{guide}</p><p>{deal}</p>"
    heading, rule = rulebook_text(block.heading), rulebook_text(block.rule)
    if block.habit:
        heading, rule = numbered_name(Habit(block.habit)), habit_sentence(Habit(block.habit))
    if block.lesson:
        text += " " + _link(f"{LEARN}:{block.lesson}", translate("Rulebook", "Take the lesson"))
    parts = [
        heading and f'<p class="heading">{escape(heading)}</p>',
        rule and f"<p><b>{escape(rule)}</b></p>",
    ]
    return f"{''.join(parts)}<p>{text}</p>"


def _variants_html(page: RulesPage) -> str:
    parts = []
    for rules in VARIANTS.values():
        title = rules_title(rules)
        start = translate("Rulebook", "Play {rules}").format(rules=title)
        link = _link(f"{DEAL}:{rules.name}", start)
        parts.append(f'<p class="variant"><b>{escape(title)}</b></p>')
        parts.append(f"<p>{escape(rules_summary(rules))} {link}</p>")
        if rules != CLASSIC:
            parts.append(_blocks_html(page, rules))
    return "".join(parts)


def _link(address: str, label: str) -> str:
    return f'<a href="{address}">{escape(label).replace(" ", "&nbsp;")}</a>'


def _picture(diagram: Diagram, style: PageStyle) -> QImage:
    """On a patch of felt, as large as the text asks for and the page allows."""
    theme, natural = style.theme, diagram.size() + QSizeF(2 * _PAD, 1.2 * _PAD)
    line = QFontMetricsF(style.font).height()
    unit = min(line * _CARD_IN_LINES / CARD, style.width / natural.width())
    size = natural * unit
    picture = QImage((size * style.ratio).toSize(), QImage.Format.Format_ARGB32_Premultiplied)
    picture.setDevicePixelRatio(style.ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        patch = QRectF(QPointF(), size).adjusted(0.5, 0.5, -1, -1)
        paint_rounded(painter, patch, 9, theme.felt, theme.line)
        inks = Inks(style.deck, theme.hint, theme.on_mark, theme.bad, theme.gold)
        diagram.paint(painter, QPointF(_PAD, 0.6 * _PAD) * unit, CARD * unit, inks)
    return picture
