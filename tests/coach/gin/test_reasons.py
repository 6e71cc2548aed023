from collections import Counter

import pytest

from ginapp.coach.gin.advice import advise
from ginapp.coach.gin.grades import Grade
from ginapp.coach.gin.reasons import Why, because
from ginapp.engine.gin.moves import move_name
from ginapp.engine.gin.table import Phase
from ginapp.engine.typed_cards import parse_card
from ginapp.wording.gin.coach import sentences
from ginapp.wording.gin.reasons import SENTENCES
from tests.coach.gin.decisions import on_turn, rare_positions, seeded_hand
from tests.coach.gin.truth import Truth

# The last few run long, and bring up reasons that few hands do.
SEEDS = (*range(55), 70, 78, 110, 136)


@pytest.fixture(scope="module")
def advised():
    hands = [hand for seed in SEEDS for hand in seeded_hand(seed)] + list(rare_positions())
    assert len(hands) > 2000
    return [(view, advise(view)) for view in map(on_turn, hands)]


def test_every_reason_is_true_of_its_position_and_every_kind_occurs(advised):
    told = Counter()
    for view, advice in advised:
        for option in advice.options:
            truth = Truth(view, advice, None if option is advice.best else option.move)
            for kind, facts in option.reasons:
                getattr(truth, kind.name.lower())(**facts)
                told[kind] += 1
    assert set(told) == set(Why) == set(SENTENCES)


def test_every_option_is_explained_in_one_to_three_whole_sentences(advised):
    for _, advice in advised:
        for option in advice.options:
            said = sentences(option.reasons)
            assert 1 <= len(said) == len(set(said)) <= 3
            for sentence in said:
                assert sentence.endswith(".")
                assert len(sentence) <= 140
                assert "  " not in sentence


def test_few_hints_fall_back_on_judgement(advised):
    hints = [{reason.kind for reason in advice.reasons} for _, advice in advised]
    assert sum(Why.JUDGEMENT in kinds for kinds in hints) < 0.06 * len(hints)


def test_a_close_call_is_called_close_and_a_clear_one_is_not(advised):
    for view, advice in advised:
        kinds = {reason.kind for reason in advice.reasons}
        assert advice.close == (Why.CLOSE in kinds)
        if view.table.phase is not Phase.LAY_OFF and not kinds & {Why.GIN, Why.BIG_GIN}:
            margin = min((option.cost for option in advice.options[1:]), default=1)
            assert advice.close if margin < 0.002 else not advice.close or margin < 0.003


def test_the_options_are_the_legal_moves_from_best_to_worst(advised):
    for view, advice in advised:
        names = [move_name(option.move) for option in advice.options]
        assert sorted(names) == sorted(map(move_name, view.legal_moves()))
        for option in advice.options:
            view.check(option.move)
        costs, grades = zip(
            *((option.cost, option.grade) for option in advice.options), strict=True
        )
        assert costs[0] == 0
        assert [*costs, 1] == sorted([*costs, 1])
        assert [grade is Grade.BEST for grade in grades] == [True] + [False] * len(grades[1:])
        assert list(grades) == sorted(grades)
        assert 0 <= advice.win_chance <= 1
        assert sum(advice.holds.values()) == pytest.approx(10, abs=1e-3)


def test_a_sentence_fits_its_cards_and_rounds_its_chances():
    king, *cards = map(parse_card, ["KD", "QD", "KC", "KS"])
    reasons = [
        because(Why.SAFE, card=king, gone=cards, mine=[]),
        because(Why.SAFE, card=king, gone=[], mine=cards),
        because(Why.SAFE, card=king, gone=cards[1:], mine=cards[:1]),
        because(Why.DEAD_DRAW, card=king, cards=cards[:1]),
        because(Why.DEAD_DRAW, card=king, cards=cards[1:]),
        because(Why.STOCK_WORSE, count=0, unseen=20),
        because(Why.UNDERCUT_RISK, deadwood=9, chance=0.337),
    ]
    assert sentences(reasons) == [
        "The K♦ is safe: with the Q♦, K♣ and K♠ gone, the opponent can't meld it.",
        "The K♦ is safe: you hold the Q♦, K♣ and K♠, so the opponent can't meld it.",
        "The K♦ is safe: with the K♣ and K♠ gone and the Q♦ in your hand, "
        "the opponent can't meld it.",
        "The K♦ is a dead draw: it needs the Q♦, which is gone.",
        "The K♦ is a dead draw: it needs the K♣ or K♠, and they are gone.",
        "No card from the stock would get you as low.",
        "Knocking with 9 deadwood risks an undercut (about 35%).",
    ]
