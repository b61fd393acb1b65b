"""What the lessons and diagrams say is true."""

import re
import tomllib
from itertools import permutations

import pytest

from accordion_qt.core.cards import PACK, Rank
from accordion_qt.core.lookahead import ways_on
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.course.lessons import lessons
from accordion_qt.guide.rulebook import diagrams, pages
from accordion_qt.guide.texts import cards_named, data_texts, lesson_text
from accordion_qt.paths import resource
from accordion_qt.words import guide as guide_words
from tests.guide.claims import can_win, check, moves, winning

DIAGRAMS = tomllib.loads(resource("rulebook", "diagrams.toml").read_text("utf-8"))
STEPS = [
    pytest.param(step, table, id=f"{lesson.name}-{number}")
    for lesson, file in zip(lessons(), sorted(resource("lessons").glob("*.toml")), strict=True)
    for number, (step, table) in enumerate(
        zip(lesson.steps, tomllib.loads(file.read_text("utf-8"))["step"], strict=True), 1
    )
]
MARKS = re.compile(
    r"arrow(?! keys)|outline|mark|tint|gold|broom|\b(tag|ring|cross|flag|timeline)", re.I
)


@pytest.mark.parametrize(("step", "table"), STEPS)
def test_a_step_can_be_won_and_makes_only_true_claims(step, table):
    opening = step.game.positions[0]
    check(table["claims"], opening, step.sweepers)
    assert can_win(opening.tops)
    assert can_win(step.game.position.tops) != bool(step.game.moves)
    assert step.arrow in (None, *winning(opening.tops))
    assert len(list(ways_on(CLASSIC, opening))) < 700, "too many to search between two frames"


@pytest.mark.parametrize(("step", "table"), STEPS)
def test_a_step_is_short_and_speaks_of_cards_and_never_of_marks(step, table):
    for text in (step.headline, step.prompt, step.praise):
        assert set(cards_named(text)) <= set(step.game.position.tops)
        assert not MARKS.search(text)
        assert len(lesson_text(text)) <= 170
    assert len(step.headline) <= 40


def test_four_sweepers_match_every_card_and_never_stall_alone():
    for rank in Rank:
        four = [card for card in PACK if card.rank is rank]
        assert all(any(card.matches(sweeper) for sweeper in four) for card in PACK)
        for length in (2, 3, 4):
            assert all(moves(line) for line in permutations(four, length))


@pytest.mark.parametrize("name", DIAGRAMS)
def test_a_diagram_makes_only_true_claims(name):
    diagram = diagrams()[name]
    rules = diagram.game.rules
    check(DIAGRAMS[name]["claims"], diagram.game.position, diagram.sweepers, rules=rules)
    captions = [block.text for page in pages() for block in page.blocks if block.diagram == name]
    assert captions
    for caption in captions:
        assert set(cards_named(caption)) <= set(diagram.game.cards)
        refused = [rules.why_not(diagram.game.position, arrow) for arrow in diagram.arrows]
        assert any(refused) == caption.startswith("Not allowed")


@pytest.mark.parametrize("rules", VARIANTS.values(), ids=VARIANTS)
def test_the_printed_moves_are_legal_under_every_variant(rules):
    for name in guide_words.captions(rules):
        diagram = diagrams()[name]
        legal = rules.merges(diagram.game.position)
        assert set(diagram.arrows) <= set(legal)
        assert rules.distances != CLASSIC.distances or legal == list(diagram.arrows)


def test_the_catalogue_is_offered_every_text_in_the_files():
    worded = {"title", "summary", "headline", "prompt", "praise", "heading", "rule", "text"}

    def texts(table):
        for key, value in table.items():
            if key in worded:
                yield value
            elif isinstance(value, list):
                for each in value:
                    yield from texts(each)

    files = [*resource("lessons").glob("*.toml"), resource("rulebook", "pages.toml")]
    in_files = {text for file in files for text in texts(tomllib.loads(file.read_text("utf-8")))}
    assert {text for _, text in data_texts()} == in_files
