"""The `.accordion` file: round trips, re-savings, refusals and safe writing."""

import io
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from accordion_qt.cli.wording import fault_text
from accordion_qt.core.deals import LAST_DEAL
from accordion_qt.core.game import Game
from accordion_qt.core.variants import CLASSIC, VARIANTS
from accordion_qt.formats.game_file import save_game, stream_text, write_game
from accordion_qt.formats.input_faults import Problem, Unreadable
from accordion_qt.words.input import fault_words
from tests.support.faults import no_room, read_only
from tests.support.games import easy_win, wander
from tests.support.reading import load_game, read_game

GAME = wander(Game.numbered(617, CLASSIC), 6).at(4)
FIELDS = json.loads(write_game(GAME))


@st.composite
def games(draw):
    rules = draw(st.sampled_from(list(VARIANTS.values())))
    game = Game.numbered(draw(st.integers(1, LAST_DEAL)), rules)
    if draw(st.booleans()):
        game = Game.typed(game.cards[: draw(st.integers(1, 52))], rules)
    if rules.needs_target:
        game = Game(rules.with_target(game.cards[-1]), game.cards, deal=game.deal)
    game = wander(game, draw(st.integers(0, 20)), draw(st.integers(0, 9)))
    return game.at(draw(st.integers(0, len(game.moves))))


@given(games())
def test_any_game_round_trips(game):
    assert read_game(write_game(game)) == game


@pytest.mark.parametrize("name", VARIANTS)
def test_a_save_round_trips_in_each_variant(tmp_path, name):
    game = easy_win(VARIANTS[name]).at(7)
    save_game(tmp_path / "game.accordion", game)
    assert load_game(tmp_path / "game.accordion") == game
    assert [file.name for file in tmp_path.iterdir()] == ["game.accordion"]


RESAVINGS = {
    "one line": json.dumps(FIELDS, separators=(",", ":")),
    "sorted, with tabs": json.dumps(FIELDS, indent="\t", sort_keys=True),
    "Windows line ends": write_game(GAME).replace("\n", "\r\n"),
    "a title": "My best game, café\n\n" + write_game(GAME),
    "a code fence": f"```json\n{write_game(GAME)}```",
    "wrapped by mail": write_game(GAME).replace(" QD ", "\nQD "),
    "unknown keys": json.dumps({"title": "AS {", "notes": [{"a": 1}], **FIELDS}),
    "numbers retyped": json.dumps(FIELDS | {"deal": 617, "cursor": 4.0, "format": "1"}),
    "cards as a list": json.dumps(FIELDS | {"cards": FIELDS["cards"].split()}),
    "lower case": write_game(GAME).lower(),
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("kind", RESAVINGS)
def test_an_ordinary_resaving_gives_the_same_game(kind, encoding):
    assert read_game(stream_text(io.BytesIO(RESAVINGS[kind].encode(encoding)))) == GAME


def test_the_cursor_and_the_deal_may_be_left_out():
    fields = {key: value for key, value in FIELDS.items() if key not in ("cursor", "deal")}
    assert read_game(json.dumps(fields)) == Game(CLASSIC, GAME.cards, GAME.moves, 6)


def test_there_is_no_game_of_no_cards():
    with pytest.raises(ValueError, match="card"):
        Game(CLASSIC, ())


def test_the_cards_count_and_not_the_number():
    game = read_game(json.dumps(FIELDS | {"deal": "618"}))
    assert (game.cards, game.deal) == (GAME.cards, None)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 2}, "format 2. It needs a newer"),
        ({"rules": "fancy"}, "no rules named “fancy”"),
        ({"rules_version": "1.1.0"}, "no version “1.1.0”"),
        ({"moves": ["AD>7D", "AD>5C"]}, "Move 2 (AD>5C) is illegal"),
        ({"moves": ["AD>7D", "soon"]}, "Move 2, “soon”, is not written as a move"),
        ({"moves": ["deal"]}, "Move 1 (Turn up a card) is illegal"),
        ({"cursor": 7}, "The cursor is 7, but must be from 0 to 6"),
        ({"cursor": True}, "The key “cursor” cannot hold true"),
        ({"cards": " ", "moves": []}, "The key “cards” cannot hold"),
        ({"cards": "7D AD 7D"}, "7D is repeated"),
        ({"rules": "revenge"}, "The key “target” is missing"),
        (
            {"rules": "revenge", "target": "KS", "cards": "AS 2S"},
            "KS must end on top, but it is not in the line",
        ),
    ],
)
def test_a_fault_is_named_with_its_place(change, message):
    with pytest.raises(Unreadable) as caught:
        read_game(json.dumps(FIELDS | change))
    assert message in fault_text(caught.value)


class Endless(io.RawIOBase):
    def readinto(self, buffer):
        buffer[:] = b" " * len(buffer)
        return len(buffer)


@pytest.mark.parametrize(
    ("stream", "problem"),
    [
        (Endless, Problem.TOO_BIG),
        (lambda: io.BytesIO(b"[" * 500_000), Problem.TOO_DEEP),
        (lambda: io.BytesIO(b'{"a":' * 100_000), Problem.TOO_DEEP),
        (lambda: io.BytesIO(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"), Problem.NOT_TEXT),
        (lambda: io.BytesIO(write_game(GAME).replace('"', "”").encode()), Problem.BROKEN_JSON),
        (lambda: io.BytesIO(write_game(GAME)[:-20].encode()), Problem.BROKEN_JSON),
        (lambda: io.BytesIO(write_game(GAME).encode() * 2), Problem.SEVERAL_GAMES),
    ],
)
def test_what_is_no_game_is_refused(stream, problem):
    with pytest.raises(Unreadable) as caught:
        read_game(stream_text(stream()))
    assert caught.value.problem is problem


values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=9),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)
altered = st.dictionaries(st.sampled_from([*FIELDS, "target"]), values, max_size=2).map(
    lambda change: json.dumps(FIELDS | change).encode()
)
spliced = st.builds(
    lambda start, gap, junk: (
        (data := write_game(GAME).encode())[:start] + junk + data[start + gap :]
    ),
    st.integers(0, 350),
    st.integers(0, 9),
    st.binary(max_size=4),
)


@given(st.binary() | altered | spliced)
def test_any_bytes_give_a_game_or_one_line_of_explanation(data):
    try:
        game = read_game(stream_text(io.BytesIO(data)))
    except Unreadable as error:
        assert fault_text(error).isprintable()
        assert fault_words(error).isprintable()
    else:
        assert read_game(write_game(game)) == game


def test_each_problem_has_words_of_its_own():
    for words in (fault_text, fault_words):
        assert len({words(Unreadable(problem)) for problem in Problem}) == len(Problem)


@pytest.mark.parametrize("fault", [lambda _: no_room(100), read_only])
def test_a_failed_save_leaves_the_older_file(tmp_path, fault):
    path = tmp_path / "game.accordion"
    save_game(path, GAME)
    with fault(path), pytest.raises(OSError):
        save_game(path, easy_win())
    assert load_game(path) == GAME
    assert list(tmp_path.iterdir()) == [path]
