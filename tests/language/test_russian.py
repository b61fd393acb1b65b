import pytest

from accordion_qt.core.cards import CARDS_BY_NAME
from accordion_qt.core.moves import Merge
from accordion_qt.words import translate
from accordion_qt.words.cards import card_label, card_list, move_label, move_list, spoken


@pytest.fixture(autouse=True)
def _in_russian(speak):
    speak("ru")


def cards(names):
    return [CARDS_BY_NAME[name] for name in names.split()]


@pytest.mark.parametrize(
    ("move", "heard"),
    [
        ("KH QH", "король червей на даму червей"),
        ("QS JS", "дама пик на валета пик"),
        ("5H 7H", "пятёрка червей на семёрку червей"),
        ("AD TD", "туз бубен на десятку бубен"),
    ],
)
def test_a_move_goes_onto_a_card_in_the_accusative(move, heard):
    assert spoken(move_label(Merge(*cards(move)))) == heard


def test_each_move_of_a_list_starts_in_the_nominative():
    moves = move_list([Merge(*cards("KH QH")), Merge(*cards("JS AS"))])
    assert spoken(moves) == "король червей на даму червей, валет пик на туза пик"


def test_a_hint_inflects_both_of_its_targets():
    card, first, second = map(card_label, cards("QC KC 2C"))
    hint = translate("Hint", "{card} can go onto {first} or {second}.")
    assert spoken(hint.format(card=card, first=first, second=second)) == (
        "дама треф может пойти на короля треф или на двойку треф."
    )


@pytest.mark.parametrize(
    ("context", "text", "heard"),
    [
        ("Advice", "After {move}, no other pile matches {cards}.", "к даме пик, королю бубен."),
        (
            "Game",
            "No other card shares a suit or a rank with {cards}.",
            "с дамой пик, королём бубен.",
        ),
    ],
)
def test_a_list_of_cards_keeps_its_case_to_the_end(context, text, heard):
    words = translate(context, text).format(move="", cards=card_list(cards("QS KD")))
    assert heard in spoken(words)


def test_a_neighbour_is_named_in_the_instrumental():
    source, target = map(card_label, cards("KH QS"))
    words = translate("Rules", "{target} is next to {source}.")
    assert spoken(words.format(source=source, target=target)) == (
        "дама пик лежит рядом с королём червей."
    )
