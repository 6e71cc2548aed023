from random import Random

import pytest

from ginapp.engine.cards import cards_in
from ginapp.engine.gin.moves import BigGin, Knock, move_name
from ginapp.engine.gin.table import other
from ginapp.engine.turns import Discard
from ginapp.engine.typed_cards import parse_card, parse_cards
from ginapp.players.gin.endings import Endings, showings
from ginapp.players.gin.guesses import guess_hands
from ginapp.players.gin.master import Master
from tests.support.positions import play, stacked

THEIRS = "2H 4H 6H 8H TH QH 3S 5S 7S KS"


@pytest.fixture(scope="module")
def judged(views):
    return list(zip(views, Master().judge_all(views), strict=True))


def after_drawing(mine, card, rules):
    return play(stacked(mine, THEIRS, "KH", card, rules), "pass", "pass", "draw").view(0)


def test_every_legal_move_is_priced_and_masters_own_comes_first(judged):
    for view, judgement in judged:
        own, *others = judgement.options
        assert sorted(move_name(each.move) for each in judgement.options) == sorted(
            map(move_name, view.legal_moves())
        )
        assert (own.move, own.price) == (Master().move(view), 0)
        assert [each.price for each in others] == sorted(each.price for each in others)
        assert sum(each.liking for each in judgement.options) == pytest.approx(1)
        assert 0 <= judgement.win_chance <= 1
        for option in judgement.options:
            view.check(option.move)
            assert 0 <= option.cost <= 1


def test_a_batch_changes_no_judgement(judged):
    assert Master().judge_all([]) == []
    for view, judgement in judged[::9]:
        assert Master().judge_all([view])[0] == judgement


def test_the_read_of_the_other_hand_adds_up_to_ten_possible_cards(judged):
    for view, judgement in judged:
        known = view.table.known[other(view.seat)]
        assert set(judgement.holds) == set(cards_in(known | view.unseen))
        assert all(judgement.holds[card] == 1 for card in cards_in(known))
        assert sum(judgement.holds.values()) == pytest.approx(10)


def test_guessed_hands_are_possible(judged):
    for view, judgement in judged[::5]:
        known = view.table.known[other(view.seat)]
        for guess in guess_hands(view, judgement.holds, 4, Random(0)):
            assert guess.bit_count() == 10
            assert guess & ~view.unseen == known


@pytest.mark.parametrize(
    ("rules", "kind"),
    [("modern", BigGin), ("classic", Knock), ({"big_gin_bonus": 5}, Knock)],
)
def test_big_gin_is_declared_where_it_pays(rules, kind):
    view = after_drawing("AC 2C 3C 4C 5D 6D 7D 9C 9D 9S", "8D", rules)
    assert isinstance(Master().move(view), kind)


def test_declining_gin_and_declining_big_gin_cost_something():
    view = after_drawing("AC 2C 3C 4C 5D 6D 7D 9C 9D 9S", "8D", "modern")
    costs = {
        move_name(option.move): option.cost for option in Master().judge_all([view])[0].options
    }
    assert costs["big_gin"] == 0 < costs["knock AC"] < costs["discard 9S"]
    assert costs["discard AC"] > 0


def test_a_knock_may_show_more_deadwood_to_deny_lay_offs():
    view = after_drawing("AC 2C 3C 4C AD AH 9C 9D 9S 9H", "KD", "classic")
    ways = showings(view, parse_card("KD"))
    standing = Master().weights.standing(view.table.rules, 100, 100)
    assert [way.deadwood for way in ways] == [0]  # gin allows no lay-off, so it is shown one way

    view = after_drawing("AC 2C 3C 4C AD 6D 7D 8D 9D TD", "KD", "classic")
    ways = showings(view, parse_card("KD"))
    endings = Endings(view, standing, [parse_cards("5C 6C KS KC QS QC 8H 9S 2H 3D")])
    best = max(ways, key=endings.showing)
    assert (ways[0].deadwood, best.unmelded) == (1, parse_cards("4C AD"))


def test_it_keeps_its_melds_and_takes_a_card_that_makes_one():
    hand = stacked("7C 8C 9C JD QD KD 4C 4D 2D KC", THEIRS, "4S")
    assert move_name(Master().move(hand.view(0))) == "take"
    move = Master().move(play(hand, "take").view(0))
    assert isinstance(move, Discard | Knock)
    assert move.card == parse_card("KC")
