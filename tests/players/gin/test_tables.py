"""The tables in arrays, against the engine."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest

from ginapp.engine.cards import ALL_CARDS, PACK
from ginapp.engine.gin.hand import Hand
from ginapp.engine.gin.likely_past import view_of
from ginapp.engine.gin.moves import BigGin, Knock
from ginapp.engine.gin.position import Position
from ginapp.engine.gin.rules import PRESETS, Rules
from ginapp.players.gin.actions import FIRST_KNOCK, REFUSE, action_of, move_of
from ginapp.players.gin.critic import shipped_critic
from ginapp.players.gin.endings import going_gin
from ginapp.players.gin.hidden import deals_behind, has_gaps, likely_pasts
from ginapp.players.gin.inputs import encode, encode_all
from ginapp.players.gin.mask_arrays import BITS, PLACE, spread
from ginapp.players.gin.master import Master
from ginapp.players.gin.network import WORTH
from ginapp.players.gin.player import defend
from ginapp.players.gin.playing_out import favourites, play_on
from ginapp.players.gin.tables import Tables
from ginapp.players.gin.weights import shipped
from tests.support.master_hands import points_for
from tests.support.positions import last_offer

RULES = [*PRESETS.values(), Rules(eleven_card_deal=True), Rules(opening_offer=False)]


def tables_of(hand):
    tables = Tables.of([hand.view(hand.turn)])
    tables.rows["held"][0, 1] = hand.held[1 - hand.turn]
    tables.rows["stock"][0, : len(hand.stock)] = [PLACE[card] for card in reversed(hand.stock)]
    return tables


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(len(RULES)))
def test_a_table_plays_encodes_and_scores_as_the_engine_does(seed):
    hand = Hand.deal(RULES[seed], Random(seed).sample(PACK, len(PACK)), seed % 2, (10, 60))
    tables, network = tables_of(hand), shipped().network
    [points] = play_on(network, tables_of(hand)).points
    while not hand.over and not hand.table.showdown:
        view = hand.view(hand.turn)
        assert all(map(np.array_equal, encode(view), (each[0] for each in encode_all(tables))))
        action = REFUSE if tables.must_draw[0] else int(favourites(network, tables)[0])
        move = going_gin(view) or move_of(view, action)
        hand = hand.play(move)
        if action < FIRST_KNOCK:
            tables.play(np.array([0]), action_of(move))
    assert tables.void[0] == (not hand.table.showdown)
    while not hand.over:
        hand = hand.play(defend(hand.view(hand.turn)))
    assert points == points_for(0, hand)


@pytest.mark.slow
def test_a_batch_plays_as_master_does_wherever_there_is_no_knock_to_search(views):
    for view in views:
        knocks = any(isinstance(move, Knock | BigGin) for move in view.legal_moves())
        if len(view.legal_moves()) > 1 and not knocks and not view.table.closing:
            [action] = favourites(shipped().network, Tables.of([view]))
            assert view.table.discard_voids or move_of(view, action) == Master().move(view)


def test_a_last_discard_that_gives_gin_ends_a_play_out_only_under_its_rule():
    tables = tables_of(last_offer("7C 8C 9C TC JD QD KD 4C 4H KS", "4S"))
    without = replace(tables[np.array([0])], terms=replace(tables.terms, rules=Rules()))
    assert play_on(shipped().network, tables).points < -25
    assert play_on(shipped().network, without).points == 0


@pytest.mark.slow
def test_the_critic_knows_more_than_the_player_and_agrees_with_it_on_average(hands):
    chosen = [hand for hand in hands if not hand.table.closing and not tables_of(hand).must_draw[0]]
    critic = np.array([shipped_critic().verdicts(tables_of(hand))[0, WORTH] for hand in chosen])
    player = np.array([Master().worths([hand.view(hand.turn)])[0] for hand in chosen])
    assert np.corrcoef(critic, player)[0, 1] > 0.6
    assert critic.std() > player.std()


def test_a_past_with_gaps_is_filled_in_until_every_card_has_its_place(hands):
    filled, dice = 0, np.random.default_rng(0)
    for hand in hands[::2]:
        assert not has_gaps(hand.view(hand.turn))
        position = Position.of(hand.view(hand.turn))
        if len(position.discards) < 6 or hand.table.closing:
            continue
        stock, kept = hand.table.stock_size, position.discards[-3:]
        view = view_of(replace(position, discards=kept, they_threw=None, stock=stock, i_took=0))
        assert view.forgotten == len(position.discards) - 3
        theirs = np.full(4, hand.held[1 - hand.turn])
        for tables in likely_pasts(view, 4, dice), deals_behind(view, theirs, dice):
            rows = tables.rows
            hidden = 10 - np.bitwise_count(rows["known"][:, 1])
            assert (np.bitwise_count(tables.unseen) == stock + hidden).all()
            unthrown = kept[0].bit | hand.table.set_aside
            assert not (
                rows["buried"] & ~(rows["threw"][:, 0] | rows["threw"][:, 1] | unthrown)
            ).any()
            assert (abs(np.diff(np.bitwise_count(rows["threw"]).astype(int))) <= 2).all()
        parts = [*rows["held"].T, rows["buried"], BITS[rows["stock"][:, :stock]].sum(1)]
        assert (spread(parts).sum(0) <= 1).all()
        assert (sum(parts) | rows["face_up"] == ALL_CARDS).all()
        filled += 1
    assert filled > 10
