"""The read of the other hand, and advice under a belief about it."""

from collections import Counter

import pytest

from ginapp.coach.gin.advice import advise, assess
from ginapp.coach.gin.deductions import Deductions, Out
from ginapp.coach.gin.hidden_cards import likely_hands
from ginapp.coach.gin.reasons import Why, because
from ginapp.coach.gin.their_hand import read_their_hand
from ginapp.engine.cards import Rank, Suit, cards_in, mask_of
from ginapp.engine.gin.moves import parse_move
from ginapp.engine.turns import Discard
from ginapp.engine.typed_cards import parse_card, parse_cards
from ginapp.players.gin.requests import MoveRequest, PositionRequest
from ginapp.wording.gin.coach import sentences
from tests.coach.gin.decisions import seeded_hand
from tests.coach.gin.read_truth import CERTAIN, is_true, melds_in
from tests.support.brute_force import is_meld


@pytest.mark.slow
def test_every_certain_deduction_is_true_of_the_real_hand(hands, advised):
    checked = Counter()
    for hand, (view, advice) in zip(hands, advised, strict=True):
        read, theirs, wrap = advice.read, hand.held[1 - view.seat], view.table.wrap
        assert not read.sure & ~theirs
        assert (
            read.cards.bit_count()
            == (read.sure | sum(m.cards for m in read.melds)).bit_count()
            <= 10
        )
        assert len(sentences(read.reasons)) <= 3
        for meld in read.melds:
            assert is_meld(cards_in(meld.cards), wrap)
            assert meld.chance < 1 or not meld.cards & ~theirs
        for card, use in read.uses.items():
            real = {
                mask_of(m) ^ card.bit
                for m in melds_in([card, *cards_in(theirs)], wrap)
                if card in m
            }
            assert real <= set(use.ways)
            for meld, owner in ((use.fits_theirs, theirs), (use.fits_mine, view.held ^ card.bit)):
                assert not meld or (is_meld([card, *cards_in(meld)], wrap) and not meld & ~owner)
            checked.update(ways=len(real), lay_offs=bool(use.fits_theirs))
        for card, place in read.outs.items():
            assert place is not Out.THEIRS or card.bit & theirs
            assert (place is Out.DEAD) == (card in view.table.discards)
            checked[place] += 1
        for reason in read.reasons:
            assert not mask_of(reason.facts.get("blockers", [])) & theirs
            if reason.kind in CERTAIN:
                assert is_true(reason, hand)
                checked[reason.kind] += 1
    assert set(+checked) == {"ways", "lay_offs", *Out, *CERTAIN}


def view_of(**keys):
    return PositionRequest(**keys).view()


JACKS = {
    "hand": "2C 3C 4C 6H 6S 6D 8D 9D TD KH 5S",
    "discards": "TS QS KC 9C 8C KS",
    "they_hold": "JS",
    "i_took": "6D",
}


def test_a_card_taken_between_two_that_are_gone_shows_a_set():
    view = view_of(**JACKS)
    read = advise(view).read
    assert sentences(read.reasons)[0] == (
        "They took the J♠ and can't have the 10♠ or Q♠, so they probably have jacks."
    )
    assert [card.rank for card in cards_in(read.melds[0].cards)] == [Rank.JACK] * 3
    assert 0.8 <= read.melds[0].chance < 1
    assert read.outs[parse_card("7D")] is Out.LIVE
    assert read_their_hand(view) == read


def test_the_read_stands_during_their_turn_and_shows_no_card_that_they_cant_hold():
    for hand in list(seeded_hand(3))[::5]:
        view = hand.view(1 - hand.turn)
        read = read_their_hand(view)
        assert not read.cards & (view.held | mask_of(view.table.discards))
        assert read.sure == view.table.known[hand.turn] or view.table.showdown


@pytest.mark.slow
def test_advice_follows_a_belief():
    view = view_of(hand="2C 3C 4C 6H 6S 6D AD AS 3H KH QS", discards="9C TC 7C 8C 2D 5D")
    for believed, thrown, kept in (("KC KD", "QS", "KH"), ("QC QD", "KH", "QS")):
        they_have = parse_cards(believed)
        advice = advise(view, they_have)
        feeding = next(
            each for each in advice.options if each.move == parse_move(f"discard {kept}")
        )
        assert advice.best.move == parse_move(f"discard {thrown}")
        assert feeding.forecast.taken > 0.6
        assert feeding.reasons[0].kind is Why.BELIEVED
        assert {advice.holds[card] for card in cards_in(they_have)} == {1}
        assert advice.read.sure == they_have
    assert assess(view, feeding.move, they_have).made == feeding
    assert all(hand & they_have == they_have for hand in likely_hands(view, 300, 0, they_have))


def test_a_whole_hand_may_be_believed():
    view, theirs = view_of(**JACKS), parse_cards("JS JC JH AH 2H 3H 4D 4H 4S AC")
    advice = advise(view, theirs)
    assert advice.read.cards == theirs
    assert [each.chance for each in advice.read.melds] == [1, 1, 1]
    assert isinstance(advice.best.move, Discard)  # any knock would be undercut
    assert "A♥ 2♥ 3♥" in " ".join(sentences(advice.read.reasons))


def test_a_sentence_fits_its_cards_and_its_count():
    king, *cards = map(parse_card, ["KD", "QD", "KC", "KS"])
    risks = {"safer": king, "riskier": parse_card("7H")}
    reasons = [
        because(Why.SAFE, gone=cards, mine=[], **risks),
        because(Why.SAFE, gone=[], mine=cards, **risks),
        because(Why.DEAD_DRAW, card=king, cards=cards[:1]),
        because(Why.DEAD_DRAW, card=king, cards=cards[1:]),
        *(because(Why.STOCK_WORSE, count=count) for count in range(3)),
        because(Why.HAVE_RUN, cards=cards[1:2], suit=Suit.CLUBS),
    ]
    assert sentences(reasons) == [
        "With the Q♦, K♣ and K♠ gone, they can't meld the K♦, but might the 7♥.",
        "You hold the Q♦, K♣ and K♠, so they can't meld the K♦, but might the 7♥.",
        "The K♦ is a dead draw: it needs the Q♦, which is gone.",
        "The K♦ is a dead draw: it needs the K♣ or K♠, which are gone.",
        "No card from the stock would get you as low.",
        "Only one unseen card would get you as low.",
        "Only 2 unseen cards would get you as low.",
        "They took the K♣, and probably have a run in clubs.",
    ]


@pytest.mark.parametrize(
    ("moves", "meld", "telling"),
    [
        ("draw, discard 7S, draw 2D, discard 8S, take, discard KC", "8S 9S TS", None),
        ("draw, discard KC, draw 2D, discard 8S, take, discard 7S", "8S 9S TS", "7S"),
        ("draw, discard JS, draw 2D, discard 8S, take, discard KC", "8S 9S TS", "JS"),
        ("draw, discard 7D, draw 2D, discard 2D, draw, discard KC", "4D 5D 6D", None),
        ("draw, discard 8D, draw 2D, discard 2D, draw, discard KC", "5D 6D 7D", "8D"),
    ],
)
def test_a_card_let_go_tells_against_a_meld_only_if_it_fitted_what_they_had_then(
    moves, meld, telling
):
    dealt, story = "8S 5D AC 2C 3C AH 2H 3H QH KH", ["pass", "pass", *moves.split(", ")]
    view = MoveRequest(dealer=True, dealt=dealt, upcard="QC", moves=story).view()
    assert Deductions(view, {}).ruled_out_by(parse_cards(meld)) == (telling and parse_card(telling))
