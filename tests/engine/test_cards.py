import pytest

from ginapp.engine.cards import ALL_CARDS, PACK, cards_in, mask_of, parse_card, parse_cards
from ginapp.engine.gin.moves import parse_move, write_move
from ginapp.engine.problems import Invalid, InvalidInput


def test_every_card_has_its_own_name_and_bit():
    assert tuple(parse_card(str(card)) for card in PACK) == PACK
    assert mask_of(PACK) == ALL_CARDS
    assert tuple(cards_in(ALL_CARDS)) == PACK
    assert len(set(PACK)) == 52


def test_twin_cards_are_told_apart():
    assert PACK[0]._replace(pack=1) != PACK[0]


@pytest.mark.parametrize("text", ["TD QS", "10d, q♠", "Q♠\ufe0f,10♢", " qs\ttd, "])
def test_cards_are_read_as_people_type_them(text):
    assert str(cards_in(parse_cards(text))) == "[TD, QS]"


@pytest.mark.parametrize("text", ["", "1S", "11S", "AX", "SA", "JK", "ASS"])
def test_what_is_no_card_is_refused(text):
    with pytest.raises(InvalidInput) as refusal:
        parse_card(text)
    assert refusal.value.kind is Invalid.CARD


@pytest.mark.parametrize(
    "text",
    [
        *("pass", "take", "draw", "settle", "discard TD", "lay_off 6C 3"),
        "knock 9H / 3C 4C 5C / QD KD AD 2D",
        "big_gin / AC 2C 3C 4C / 7D 8D 9D TD / QC QH QS",
    ],
)
def test_a_written_move_round_trips(text):
    assert write_move(parse_move(text)) == text


@pytest.mark.parametrize(
    "text", ["", "fold", "discard", "discard AS 2S", "take / AS 2S 3S", "lay_off AS 0"]
)
def test_what_is_no_move_is_refused(text):
    with pytest.raises(InvalidInput) as refusal:
        parse_move(text)
    assert refusal.value.kind is Invalid.MOVE
