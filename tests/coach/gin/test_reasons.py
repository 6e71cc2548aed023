import re
from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from ginapp.coach.gin.advice import advise
from ginapp.coach.gin.grades import Grade
from ginapp.coach.gin.pricing import appraise
from ginapp.coach.gin.reasons import Why, cards_named
from ginapp.controller.gin.entry import read_study
from ginapp.engine.gin.melds import best_arrangement
from ginapp.engine.gin.moves import BigGin, Knock, move_name
from ginapp.engine.gin.rules import ONE_HAND
from ginapp.engine.gin.table import Phase
from ginapp.engine.turns import Discard, Take
from ginapp.wording.gin.coach import sentences
from ginapp.wording.gin.reasons import SENTENCES
from ginapp.wording.gin.their_hand import READING
from tests.coach.gin.decisions import on_turn, with_suits_swapped
from tests.coach.gin.sums import partners
from tests.coach.gin.truth import Truth

pytestmark = pytest.mark.slow

# Told under a belief, or so seldom that whether these hands bring them up depends on the weights.
RARE = {
    *(Why.BELIEVED, Why.ONLY_MELDS, Why.ONLY_TO_KNOCK, Why.TAKE_SPARES_STOCK, Why.STOCK_BETTER),
    *(Why.OFTENER_GIN, Why.SCORES_MORE, Why.BOTH_SAFE, Why.GIVES_UP_MELD, Why.BETTER_KNOCK),
    *(Why.WAIT_FOR_MORE, Why.TAKE_THE_POINTS, Why.WORTH_GIN, Why.AS_GOOD_WAIT),
    *(Why.FEEDS_ANYWAY, Why.GIVEN_ANYWAY, Why.RISK_AVOIDABLE, Why.TAKE_FITS, Why.TAKE_REGROUPS),
    *(Why.WAIT_MAY_WIN, Why.LESSER_RISK),
}


def test_every_reason_is_true_of_its_position_and_every_kind_occurs(advised):
    told = Counter()
    for view, advice in advised:
        for option in advice.options:
            truth = Truth(view, advice, None if option is advice.best else option.move)
            for kind, facts in option.reasons:
                getattr(truth, kind.name.lower())(**facts)
                told[kind] += 1
    assert set(told) | set(READING) | RARE == set(Why) == set(SENTENCES)


def test_a_risk_is_not_called_worth_running_where_a_safer_discard_is_as_good():
    view = read_study(
        "hand 2C 3C 4C 5C JC QC KC 5S 6H 6S JH | discards KS | they hold TC 9H TH"
        " | score 149-3 | rules oklahoma | upcard 6S"
    ).state.view(0)
    advice = advise(view)
    Truth(view, advice, None).risk_avoidable(**dict(advice.reasons)[Why.RISK_AVOIDABLE])


def test_a_taken_card_that_fits_both_discards_is_named_for_both():
    view = read_study(
        "hand 9C AD 2D 3D 4D 5D 9D KD 2H 9S QS | discards 5C TH JH TC 6H 8S 6C TD KC KS 7C 7S 7D TS"
        " | they threw 5C TD 6H JH 7S 8S TS KS | they hold 4C QD AS | I took 9C | upcard AS"
    ).state.view(0)
    advice = advise(view)
    Truth(view, advice, None).lesser_risk(**dict(advice.reasons)[Why.LESSER_RISK])
    assert "K♦ could go with the Q♦ too, but they let the 10♦ go" in sentences(advice.reasons)[-1]


def test_a_game_of_one_hand_has_no_points_to_need(hands):
    views = [view for view in map(on_turn, hands[:900:6]) if view.discards()]
    for view in views:
        table = replace(view.table, rules=view.table.rules.with_target(ONE_HAND), scores=(0, 0))
        for option in advise(replace(view, table=table)).options:
            assert not re.search(r"need (only )?\d", " ".join(sentences(option.reasons)))


def test_every_option_is_explained_in_one_to_three_whole_sentences(advised):
    for _, advice in advised:
        for option in advice.options:
            said = sentences(option.reasons)
            assert 1 <= len(said) == len(set(said)) <= 3
            for sentence in said:
                assert sentence.endswith(".")
                assert len(sentence) <= 160
                assert "  " not in sentence


def test_hints_open_with_cards_and_leave_the_estimates_to_the_bars(advised):
    hints = [sentences(advice.reasons) for _, advice in advised]
    assert not any(re.search(r"%|\d\.\d|Master", " ".join(said)) for said in hints)
    assert sum(not re.search("[♣♦♥♠]|need", said[0]) for said in hints) < 0.05 * len(hints)
    vague = {Why.OFTENER_GIN, Why.SCORES_MORE, Why.WAIT_FOR_MORE, Why.TAKE_FITS, Why.NEARLY_LEVEL}
    assert sum(advice.reasons[0].kind in vague for _, advice in advised) < 0.02 * len(hints)


def test_a_hint_never_leaves_out_the_score_gin_only_an_undercut_or_a_card_that_they_took(advised):
    checked = Counter()
    for view, advice in advised:
        truth, said = Truth(view, advice, None), " ".join(sentences(advice.reasons))
        facts = {name: fact for each in advice.reasons for name, fact in each.facts.items()}
        best, playing = advice.best.move, not view.table.showdown
        knock = next((each for each in advice.options if isinstance(each.move, Knock)), None)
        thrown = isinstance(best, Discard) and not view.table.discard_voids
        rules = {
            "my score": (truth.i_need <= 25, "i_need" in facts),
            "their score": (truth.they_need <= 25, "they_need" in facts),
            "gin only": (
                playing and not view.table.knock_limit,
                "only gin may go out" in said.lower(),
            ),
            "undercut": (
                knock and knock.forecast.outcomes.undercut_by_them >= 0.2 and advice.options[1:],
                "undercut" in said,
            ),
            "taken": (
                thrown and truth.collected(best.card),
                thrown and truth.collected(best.card) & cards_named(advice.reasons),
            ),
        }
        for name, (applies, is_told) in rules.items():
            assert is_told or not applies, (name, said)
            checked[name] += bool(applies)
    assert min(checked.values()) > 15


def test_where_only_gin_may_go_out_no_discard_is_urged_for_its_deadwood(advised):
    urging = {Why.SHEDS, Why.SHEDS_LATE, Why.SHEDS_AT_SCORE, Why.WORTH_DEADWOOD, Why.HIGHEST}
    hints = [advice.reasons for view, advice in advised if not view.table.knock_limit]
    assert len(hints) > 100
    assert not urging & {each.kind for reasons in hints for each in reasons}


def test_no_hint_lists_the_same_outs_twice_for_one_card(advised):
    about_outs = Why.KEEP_OUTS, Why.WOULD_MELD, Why.WORTH_DEADWOOD
    for _, advice in advised:
        for option in advice.options:
            told = (facts for kind, facts in option.reasons if kind in about_outs)
            kept = [facts.get("card") or facts["other"] for facts in told if facts["cards"]]
            assert len(set(kept)) == len(kept)


def test_a_close_call_is_called_close_and_a_clear_one_is_not(advised):
    for view, advice in advised:
        level = [each for each in advice.reasons if re.match("LEVEL|AS_GOOD", each.kind.name)]
        assert advice.close or not level
        if view.table.phase is not Phase.LAY_OFF and not isinstance(
            advice.best.move, Knock | BigGin
        ):
            margin = min((option.error for option in advice.options[1:]), default=1)
            assert advice.close if margin < 0.002 else not advice.close or margin < 0.003


def test_no_reason_for_the_best_discard_is_as_true_of_the_one_it_argues_against(advised):
    checked = 0
    for view, advice in advised:
        for option in advice.options[1:]:
            kinds, truth = {each.kind for each in option.reasons}, Truth(view, advice, option.move)
            card = getattr(option.move, "card", None)
            if Why.LONER in kinds:
                assert any(two & truth.held for two in partners(card, truth.wrap))
            if Why.SAFE in kinds:
                assert truth.their_ways(card)
            if kinds & {Why.LONER, Why.TIED, Why.DEAD_DRAW, Why.THIN_DRAW}:
                live = truth.wanted(advice.best.move.card) & truth.unseen
                melds = truth.ways(card, truth.held)
                assert melds or len(truth.wanted(card) & truth.unseen) > len(live)
                checked += 1
    assert checked > 100


def test_a_hint_that_keeps_deadwood_speaks_of_a_loose_card_that_sheds_more(advised):
    checked = 0
    for view, advice in advised:
        best = advice.best.move
        if isinstance(best, Discard) and not advice.close and view.table.stock_size > 3:
            left, loose = view.discards(), best_arrangement(view.held, view.table.wrap).unmelded
            least = min((left[card] for card in left if card.bit & loose), default=0)
            if 0 < view.table.knock_limit < min(left.values()) and 0 < least < left[best.card]:
                of_them_all = Why.HIGHEST_IDLE in dict(advice.reasons)
                named = cards_named(advice.reasons) & left.keys()
                assert of_them_all or min(map(left.get, named)) < left[best.card]
                checked += 1
    assert checked > 50


def test_a_hint_names_any_meld_that_its_card_is_part_of(advised):
    checked = 0
    for view, advice in advised:
        best, truth = advice.best.move, Truth(view, advice, None)
        if isinstance(best, Discard) and truth.ways(best.card, truth.held):
            plain = not any(isinstance(each.move, Knock) for each in advice.options)
            loose = truth.left(best.card) == truth.count(truth.held) - truth.value([best.card])
            if plain and view.table.stock_size > 3 and not (loose and advice.reasons[2:]):
                assert any(
                    best.card in each.facts.values()
                    for each in advice.reasons
                    if "meld" in each.facts
                )
                checked += 1
    assert checked > 10


def test_of_two_knocks_with_the_same_melds_the_lower_ranks_higher(advised):
    checked = 0
    for view, advice in advised:
        knocks = [each for each in advice.options if isinstance(each.move, Knock)]
        truth = Truth(view, advice, None)
        for first, second in combinations(knocks, 2):
            if set(first.move.melds) == set(second.move.melds):
                assert truth.shown(first.move) <= truth.shown(second.move)
                checked += 1
    assert checked > 100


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


def test_a_hint_names_the_card_that_it_recommends(advised):
    for view, advice in advised:
        best = advice.best.move
        idle = view.table.discard_voids or view.table.closing
        if isinstance(best, Discard | Knock | Take) and not idle:
            card = view.table.discards[-1] if best == Take() else best.card
            assert card in cards_named(advice.reasons)


def test_the_outcomes_of_every_move_are_whole_and_possible(advised):
    for view, advice in advised:
        for move, _, _, _, (points, outcomes, taken), *_ in advice.options:
            assert sum(outcomes) == pytest.approx(1)
            assert min(outcomes) >= 0
            assert (taken is not None) == isinstance(move, Discard)
            assert 0 <= (taken or 0) <= 1
            if not view.table.knock_limit:
                assert outcomes.gin + outcomes.no_score + outcomes.their_gin == pytest.approx(1)
            if isinstance(move, Knock):
                gin = not view.shown_by(move).deadwood
                assert outcomes.gin == pytest.approx(float(gin))
                assert not outcomes.undercut + outcomes.their_knock + outcomes.their_gin
                assert points >= view.table.rules.gin_bonus or not gin
                assert gin or 0 < outcomes.undercut_by_them < 1
            if isinstance(move, Discard) and view.table.discard_voids:
                assert (points, outcomes.no_score, taken) == (0, 1, 0)


def test_no_price_is_shared_by_one_move_in_a_hundred(advised):
    costs = Counter(round(each.cost, 6) for _, advice in advised for each in advice.options[1:])
    assert max(costs.values()) < 0.01 * costs.total()


def test_swapping_suits_moves_no_price(advised):
    dice = Random(0)
    for view, advice in advised[::4]:
        if not view.table.showdown:
            twin, renamed = with_suits_swapped(view, dice)
            costs = {move_name(move): cost for move, cost in appraise(twin).costs.items()}
            for move, cost, *_ in advice.options:
                assert costs[renamed(move_name(move))] == pytest.approx(cost, abs=0.001)
