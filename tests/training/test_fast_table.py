"""The fast table and its inputs, move for move against the real engine. Needs no PyTorch."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

pytest.importorskip("numba", reason="Numba has no wheel for an Intel Mac")

from ginapp.engine.cards import ALL_CARDS, PACK, mask_of
from ginapp.engine.gin.melds import best_arrangement
from ginapp.engine.gin.moves import Knock
from ginapp.engine.gin.rules import PRESETS
from ginapp.engine.gin.showdown import best_defence
from ginapp.engine.gin.table import Phase
from ginapp.engine.turns import Discard, Draw
from ginapp.engine.typed_cards import parse_card, parse_cards
from ginapp.players.gin.actions import action_of
from ginapp.players.gin.baseline import Baseline
from ginapp.players.gin.endings import going_gin
from ginapp.players.gin.inputs import encode, points_needed, spread
from ginapp.players.gin.outlook import outlook
from ginapp.players.gin.player import defend
from ginapp.players.gin.weights import shipped
from ginapp.training import melds, table
from ginapp.training.observe import THEIR_HAND
from ginapp.training.outlook import outlooks
from ginapp.training.room import BASELINE, Room, equity_tables, look, play_all
from ginapp.training.rulebook import mixed_rules
from tests.support.positions import random_move
from tests.training.deals import same_deal

DENSE = [card for card in PACK if card.rank <= 4 or card.rank >= 12]  # melds overlap a lot


@pytest.fixture(scope="module")
def equity():
    return equity_tables(shipped().hand_scores)


def check_sight(hand, fast):
    view = hand.view(hand.table.turn)
    (planes,), (facts,), (legal,) = look(fast)
    expected = encode(view)
    assert (planes[:-1] == expected.planes).all()
    assert facts[:-1].tolist() == expected.facts.tolist()
    assert ((planes[THEIR_HAND] > 0) == spread([hand.held[1 - view.seat]])).all()
    assert set(np.flatnonzero(legal)) == set(map(action_of, plain_moves(view)))


def plain_moves(view):
    """All but big gin and declining gin."""
    left = view.discards()
    return [
        move
        for move in view.legal_moves()
        if not left or isinstance(move, Knock) or (isinstance(move, Discard) and left[move.card])
    ]


def test_hands_under_mixed_rules_go_as_the_engine_plays_them(equity):
    dice, endings = Random(0), set()
    for seed, rules in enumerate(dice.sample(mixed_rules(), 120)):
        hand, fast = same_deal(rules, seed)
        while not hand.over:
            view = hand.view(hand.table.turn)
            if view.table.phase is Phase.LAY_OFF:
                hand = hand.play(defend(view))
            elif view.legal_moves() == [Draw()]:
                hand = hand.play(Draw())  # the fast table has made this forced move already
            else:
                check_sight(hand, fast)
                mover, move = view, random_move(view, dice)
                if move not in plain_moves(view) or seed % 2:
                    move = Baseline(seed).move(view)
                [result] = play_all(fast, np.array([action_of(move)]), equity)
                goes_gin = isinstance(move, Knock) and not view.discards()[move.card]
                hand = hand.play(going_gin(view) if goes_gin else move)
                assert (result["onward"] == 0) == (hand.over or hand.table.showdown is not None)
        points = hand.outcome.score.for_knocker
        standing = shipped().standing(rules, *points_needed(mover))
        assert result["points"] == points
        gain = standing.after(points) - standing.after(0)
        assert result["reward"] == pytest.approx(gain / standing.stake, abs=1e-4)
        endings.add(hand.outcome.score.ending.value)
    assert endings >= {"knock", "undercut", "gin", "void"}


@pytest.mark.parametrize(
    ("rules", "mine", "theirs", "points"),
    [
        ("classic", "AC 2C 3C 4C 5D 6D 7D 9C 9D 9S", "AH 2H 3H 4H 5H 6H JS QS KS AD", 26),
        ("modern", "AC 2C 3C 4C 5D 6D 7D 9C 9D 9S", "AH 2H 3H 4H 5H 6H JS QS KS AD", 32),
        ("classic", "AC 2C 3C AS 5D 6D 7D 9C 9D 9S", "AH 2H 3H 4H 5H 6H JS QS KS AD", 0),
        ("challenge", "AC 2C 3C AS 5D 6D 7D 9C 9D 9S", "AH 2H 3H 4H 5H 6H JS QS KS AD", -25),
    ],
)
def test_big_gin_and_ties(rules, mine, theirs, points, equity):
    _, fast = same_deal(PRESETS[rules], 1)
    fast["held"], fast["phase"] = [parse_cards(mine + " 8D"), parse_cards(theirs)], table.DISCARDING
    action = action_of(Knock(parse_card("8D"), ()))
    assert play_all(fast, np.array([action]), equity)["points"] == points


@pytest.mark.parametrize("wrap", [False, True])
def test_deadwood_lay_offs_and_outlooks_of_tangled_hands(wrap):
    dice = Random(wrap)
    for pool in [DENSE, DENSE, PACK] * 100:
        cards = dice.sample(pool, 20)
        knocker, defender = mask_of(cards[:10]), mask_of(cards[10:])
        shown = best_arrangement(knocker, wrap)
        assert melds.solve(knocker, wrap)[0] == shown.deadwood
        best = best_defence(defender, shown.melds, wrap)
        assert melds.defend(defender, knocker, wrap) == best.kept.deadwood
        unseen = ALL_CARDS ^ knocker ^ cards[10].bit
        fast = outlooks(np.array([knocker]), spread([unseen]), wrap)
        assert [part[0].tolist() for part in fast] == [
            part.tolist() for part in outlook(knocker, unseen, wrap)
        ]


def test_the_fast_baseline_is_the_baseline():
    for seed in range(10):
        hand, fast = same_deal(replace(PRESETS["classic"], opening_offer=False), seed)
        while not (hand.over or hand.table.showdown):
            view, action = hand.view(hand.table.turn), table.baseline_action(fast[0])
            moves = (Baseline(other_seed).move(view) for other_seed in range(200))
            hand = hand.play(next(move for move in moves if action_of(move) == action))
            table.play(fast[0], action)
        assert hand.table.showdown or hand.table.stock_size == 2


def test_a_room_deals_on_and_finishes_games(equity):
    room, winners = Room(4096, mixed_rules(), equity, seed=0), []  # enough to use threads
    for _ in range(200):
        winners += room.step(np.full(4096, BASELINE)).winners.tolist()
    assert 0.45 < winners.count(0) / (winners.count(0) + winners.count(1)) < 0.55
    assert (room.tables["needs"] > 0).all()
    assert (np.sort(room.tables["pack"]) == [card.bit.bit_length() - 1 for card in PACK]).all()
