"""What the lessons and diagrams say is true."""

import re
import tomllib
from itertools import pairwise, permutations

import pytest

from accordion_qt.core.cards import PACK, Rank
from accordion_qt.core.position import Position
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.course.goals import Referee
from accordion_qt.course.lesson import Goal, Sequel
from accordion_qt.course.lessons import lessons
from accordion_qt.guide.rulebook import diagrams, pages
from accordion_qt.guide.texts import data_texts, lesson_text
from accordion_qt.method.choice import Choice
from accordion_qt.method.habits import FINISH_PILES, HABITS, Habit, method_fits
from accordion_qt.paths import resource
from accordion_qt.solver.answers import Verdict
from accordion_qt.solver.deadline import Deadline
from accordion_qt.solver.search import Solver
from accordion_qt.words import guide as guide_words
from tests.guide.claims import (
    ByEye,
    after,
    can_win,
    check,
    good_moves,
    meets,
    method_lines,
    moves,
)

DIAGRAMS = tomllib.loads(resource("rulebook", "diagrams.toml").read_text("utf-8"))


def each_step():
    for lesson, file in zip(lessons(), sorted(resource("lessons").glob("*.toml")), strict=True):
        tables = tomllib.loads(file.read_text("utf-8"))["step"]
        for number, (step, table) in enumerate(zip(lesson.steps, tables, strict=True)):
            before = lesson.steps[number - 1]
            if step.goal is Goal.GUIDED:
                continue
            if step.cards:
                position = Position.of(step.cards)
            elif before.goal is Goal.UNDO:
                position = Position.of(lesson.steps[lesson.opening_step(number)].cards)
            else:
                # A step that goes on can speak of its cards only if there is one way to get there.
                (move,) = good_moves(before)(position.tops)
                position = CLASSIC.play(position, move)
            yield pytest.param(step, position, table, id=f"{lesson.name}-{number + 1}")


STEPS = list(each_step())
SEARCHED = (Goal.MATCH, Goal.SUIT, Goal.RANK, Goal.JUMP, Goal.ARROW, Goal.WIN)
MOVING = [each for each in STEPS if each.values[0].goal in SEARCHED]
OF_HABITS = [
    pytest.param(lesson, step, id=f"{lesson.name}-{number}")
    for lesson in lessons()
    for number, step in enumerate(lesson.steps, 1)
    if step.goal is Goal.HABITS and lesson.habit
]


def named_cards(text):
    return set(re.findall(r"\{(\w\w)\}", text))


def names(position):
    return {str(card) for pile in position.piles for card in pile}


@pytest.mark.parametrize(("step", "position", "table"), STEPS)
def test_a_step_makes_only_true_claims(step, position, table):
    check(table["claims"], position, step.sweepers, step, step.columns)
    if step.goal in (Goal.LOOK, Goal.HABITS, Goal.STRANDED) and len(step.cards) > FINISH_PILES:
        assert "deal" in table["claims"]
    assert set(step.spotlight) <= set(position.tops)
    for text in (step.prompt, step.praise, step.note, *step.answers.values()):
        assert named_cards(text) <= names(position)
        assert len(lesson_text(text)) <= 230
    assert len(step.headline) <= 40


@pytest.mark.parametrize(("step", "position", "table"), MOVING)
def test_the_referee_agrees_with_plain_search_wherever_the_learner_can_go(step, position, table):
    judge, good = Referee(step, CLASSIC), good_moves(step)
    assert good(position.tops)
    assert step.arrow is None or step.arrow in good(position.tops)
    seen, waiting = set(), [position.tops]
    while waiting:
        tops = waiting.pop()
        best = judge.best_move(Position.of(tops))
        assert best in good(tops) if good(tops) else best is None
        onward = {after(tops, move) for move in moves(tops) if not meets(step, tops, move)}
        waiting += onward - seen
        seen |= onward
    assert len(seen) < 3000, "too many to search between two frames"


@pytest.mark.parametrize(("step", "position", "table"), MOVING)
def test_an_answer_is_for_a_wrong_try_and_a_dead_end_is_truly_one(step, position, table):
    tops = position.tops
    for move in step.answers:
        assert {move.source, move.target} <= set(tops)
        if move in moves(tops):
            assert not meets(step, tops, move)
            assert step.goal is Goal.JUMP or move not in good_moves(step)(tops)


@pytest.mark.parametrize(("lesson", "step"), OF_HABITS)
def test_a_habit_decides_in_its_lesson_and_every_accepted_move_keeps_the_win(lesson, step):
    is_finish = lesson.habit is Habit.FINISH
    assert len(step.cards) <= FINISH_PILES if is_finish else FINISH_PILES < len(step.cards) <= 30
    assert sum(card.rank is step.sweepers for card in step.cards) == 4
    first = Choice(CLASSIC, Position.of(step.cards), step.sweepers, lesson.habits)
    assert lesson.habit in map(first.broken_by, first.merges)
    waiting = {step.cards}
    while waiting:
        tops = waiting.pop()
        choice = Choice(CLASSIC, Position.of(tops), step.sweepers, lesson.habits)
        accepted = {move for move in choice.merges if choice.broken_by(move) is None}
        assert accepted
        if is_finish:
            assert accepted == {move for move in moves(tops) if can_win(after(tops, move))}
        else:
            assert accepted == set(ByEye(tops, step.sweepers).left(lesson.habit.value))
        onward = {after(tops, move) for move in accepted}
        if len(tops) - 1 > step.until:
            waiting |= onward
        else:
            for end in map(Position.of, onward):
                assert Solver(CLASSIC, Deadline()).solve(end).verdict is Verdict.WINNABLE


def test_the_guided_deal_is_won_by_the_habits_and_their_shortcuts_hold():
    choosing, *stretches = lessons()[11].steps
    lines, sweepers = method_lines(1008)
    assert lines[0] == choosing.cards == stretches[0].cards
    assert {step.sweepers for step in stretches} == {sweepers}
    assert (len(lines[-1]), stretches[-2].until) == (1, FINISH_PILES)
    for tops, following in pairwise(lines[: -FINISH_PILES + 1]):
        eye = ByEye(tops, sweepers)
        (move,) = eye.left("rightmost")
        assert after(tops, move) == following
        tries = sorted(eye.left("narrow"), key=eye.rightmost_first)
        assert min(tries, key=lambda m: (bool(eye.sticks(m)), not eye.opens(m))) == move
        for each in moves(tops):
            assert all(tops.index(card) > tops.index(each.target) for card in eye.sticks(each))


def test_four_sweepers_match_every_card_and_never_stall_alone():
    for rank in Rank:
        four = [card for card in PACK if card.rank is rank]
        assert all(any(card.matches(sweeper) for sweeper in four) for card in PACK)
        for length in (2, 3, 4):
            assert all(moves(line) for line in permutations(four, length))


def test_the_lessons_hang_together():
    assert lessons()[3].sequel is Sequel.DEAL
    assert len({lesson.name for lesson in lessons()}) == len(lessons()) == 15
    assert [lesson.habit for lesson in lessons() if lesson.habit] == [*HABITS, Habit.FINISH]
    for lesson in lessons():
        assert lesson.steps[0].cards
        runs_on = [not step.cards for step in lesson.steps[1:]] + [False]
        assert [not step.praise for step in lesson.steps] == runs_on


@pytest.mark.parametrize("name", DIAGRAMS)
def test_a_diagram_makes_only_true_claims(name):
    diagram = diagrams()[name]
    rules = diagram.game.rules
    check(DIAGRAMS[name]["claims"], diagram.game.position, diagram.sweepers, rules=rules)
    captions = [block.text for page in pages() for block in page.blocks if block.diagram == name]
    assert captions
    for caption in captions:
        assert named_cards(caption) <= names(diagram.game.position)
        refused = [rules.why_not(diagram.game.position, arrow) for arrow in diagram.arrows]
        assert any(refused) == caption.startswith("Not allowed")


@pytest.mark.parametrize("rules", VARIANTS.values(), ids=VARIANTS)
def test_the_printed_moves_are_legal_under_every_variant(rules):
    for name in guide_words.captions(rules):
        diagram = diagrams()[name]
        legal = rules.merges(diagram.game.position)
        assert set(diagram.arrows) <= set(legal)
        assert rules.distances != CLASSIC.distances or legal == list(diagram.arrows)


@pytest.mark.parametrize("rules", [*filter(method_fits, VARIANTS.values())], ids=lambda r: r.name)
def test_the_printed_method_shows_only_legal_moves_wherever_it_fits(rules):
    for habit in Habit:
        diagram = diagrams()[habit.value]
        assert set(diagram.arrows) - {diagram.worse} <= set(rules.merges(diagram.game.position))


def test_the_catalogue_is_offered_every_text_in_the_files():
    worded = {"title", "summary", "headline", "prompt", "praise", "note", "heading", "text"}

    def texts(table):
        for key, value in table.items():
            if key in worded:
                yield value
            elif key == "answers":
                yield from value.values()
            elif isinstance(value, list):
                for each in value:
                    yield from texts(each)

    files = [*resource("lessons").glob("*.toml"), resource("rulebook", "pages.toml")]
    in_files = {text for file in files for text in texts(tomllib.loads(file.read_text("utf-8")))}
    assert {text for _, text in data_texts()} == in_files
