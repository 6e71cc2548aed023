"""The rules of one hand, as positions. Seat 0 plays first."""

import pytest

from ginapp.engine.cards import PACK, mask_of
from ginapp.engine.gin.hand import Hand
from ginapp.engine.gin.moves import Pass, move_name
from ginapp.engine.gin.rules import Rules
from ginapp.engine.gin.showdown import Ending
from ginapp.engine.gin.table import Phase
from ginapp.engine.problems import Illegal, IllegalMove
from ginapp.engine.turns import Discard, Draw, Take
from ginapp.engine.typed_cards import parse_card, parse_cards
from tests.support.positions import play, stacked

READY = "7C 8C 9C JD QD KD 4C 4D 5H KH"  # the 4S lets it knock with 5
MELDS = "7C 8C 9C / JD QD KD / 4C 4D 4S"
KNOCK = f"knock KH / {MELDS}"
LOOSE = "5C 6C 2H 3H 9H QH 2S 6S 8S KS"  # 61 deadwood, of which the clubs lay off
FIVE = "6H 7H 8H 9H TS JS QS KS 2S 3H"  # 5 deadwood
FULL = "7C 8C 9C TC JD QD KD 4C 4D 4H"  # gin as dealt


def refusal(hand, move):
    with pytest.raises(IllegalMove) as refused:
        play(hand, move)
    return refused.value.kind


def result(hand):
    return hand.outcome.winner, hand.outcome.score.ending, hand.outcome.score.points


def offered(hand):
    return [move_name(move) for move in hand.view(hand.table.turn).legal_moves()]


def test_the_worked_hand_ends_in_an_undercut_for_11():
    hand = stacked(
        "AS 4S 6S 7S JS KS AD 5C 9C QC", "3H 4H 5H 6D 7D JC JD 9H KH KD", "QS", "8D 2D 2C 8S JH"
    )
    hand = play(hand, "take", "discard QC", "draw", "discard KH")
    hand = play(hand, "draw", "discard 9C", "draw", "discard KD")
    hand = play(hand, "draw", "discard 5C", "draw", "knock 2C / 3H 4H 5H / 6D 7D 8D / JC JD JH")
    hand = play(hand, "settle")
    assert (hand.outcome.score.knocker_deadwood, hand.outcome.score.defender_deadwood) == (9, 8)
    assert result(hand) == (0, Ending.UNDERCUT, 11)


@pytest.mark.parametrize("dealer", [0, 1])
def test_cards_go_one_at_a_time_to_the_non_dealer_first_and_the_21st_is_turned(dealer):
    hand = Hand.deal(Rules(), PACK, dealer)
    assert hand.held[1 - dealer] == mask_of(PACK[0:20:2])
    assert hand.held[dealer] == mask_of(PACK[1:20:2])
    assert (hand.table.discards, hand.stock) == ((PACK[20],), PACK[21:])
    assert hand.table.turn == 1 - dealer


def test_the_upcard_is_offered_to_each_and_then_the_non_dealer_must_draw():
    hand = stacked(READY, LOOSE, "4S")
    assert (hand.table.turn, offered(hand)) == (0, ["pass", "take"])
    hand = play(hand, "pass")
    assert (hand.table.turn, offered(hand)) == (1, ["pass", "take"])
    hand = play(hand, "pass")
    assert (hand.table.turn, offered(hand)) == (0, ["draw"])
    assert offered(play(hand, "draw", "discard KH")) == ["draw", "take"]


def test_the_dealer_may_take_what_the_non_dealer_passed():
    hand = play(stacked(READY, LOOSE, "4S"), "pass", "take", "discard KS")
    assert hand.held[1] & parse_cards("4S KS") == parse_cards("4S")
    assert (hand.table.turn, offered(hand)) == (0, ["draw", "take"])


def test_without_the_opening_offer_the_first_turn_is_a_normal_one():
    hand = stacked(READY, LOOSE, "4S", rules={"opening_offer": False})
    assert offered(hand) == ["draw", "take"]
    assert refusal(hand, "pass") is Illegal.NO_OFFER


@pytest.mark.parametrize(
    ("before", "move", "kind"),
    [
        ([], "draw", Illegal.TAKE_OR_PASS),
        ([], "discard KH", Illegal.TAKE_OR_PASS),
        (["pass", "pass"], "take", Illegal.UPCARD_REFUSED),
        (["pass", "pass"], "pass", Illegal.NO_OFFER),
        (["pass", "pass"], "discard KH", Illegal.DRAW_FIRST),
        (["pass", "pass"], KNOCK, Illegal.DRAW_FIRST),
        (["take"], "draw", Illegal.ALREADY_DREW),
        (["take"], "discard 4S", Illegal.JUST_TAKEN),
        (["take"], "knock 4S / 7C 8C 9C", Illegal.KNOCK_WITH_TAKEN),
        (["take"], "discard AS", Illegal.NOT_HELD),
        (["take"], "knock KH / 7C 8C 9C TC", Illegal.NOT_HELD),
        (["take"], f"knock 9C / {MELDS}", Illegal.NOT_HELD),
        (["take"], "knock KH / 7C 8C 9C / JD QD KD", Illegal.OVER_LIMIT),
        (["take"], "knock KH / 7C 8C 9C / 4C 4D 5H", Illegal.NOT_A_MELD),
        (["take"], "knock KH / 7C 8C 9C / 7C 8C 9C", Illegal.MELDED_TWICE),
        (["take"], f"big_gin / {MELDS}", Illegal.BIG_GIN_OFF),
        (["take"], "settle", Illegal.NO_KNOCK),
        (["take", KNOCK], "draw", Illegal.LAY_OFF_ONLY),
        (["take", KNOCK], "lay_off 5C 1", Illegal.DOES_NOT_FIT),
        (["take", KNOCK], "lay_off 6C 2", Illegal.DOES_NOT_FIT),
        (["take", KNOCK, "settle"], "draw", Illegal.HAND_OVER),
    ],
)
def test_an_illegal_move_names_its_rule(before, move, kind):
    assert refusal(play(stacked(READY, LOOSE, "4S"), *before), move) is kind


def test_only_the_seat_on_turn_may_move():
    view = stacked(READY, LOOSE, "4S").view(1)
    assert view.legal_moves() == []
    with pytest.raises(IllegalMove) as refused:
        view.check(Pass())
    assert refused.value.kind is Illegal.NOT_YOUR_TURN


def test_a_drawn_card_may_go_at_once_and_a_taken_one_next_turn():
    hand = play(stacked(READY, LOOSE, "4S", "AS"), "take", "discard KH", "draw", "discard AS")
    assert play(hand, "draw", "discard 4S").table.discards[-1] == parse_card("4S")


def test_lay_offs_chain_along_a_run():
    hand = play(stacked(READY, LOOSE, "4S"), "take", KNOCK)
    assert offered(hand) == ["lay_off 6C 1", "settle"]
    hand = play(hand, "lay_off 6C 1", "lay_off 5C 1", "settle")
    assert result(hand) == (0, Ending.KNOCK, 50 - 5)
    assert hand.outcome.missed == 0


def test_lay_offs_by_hand_stand_and_the_points_missed_are_told():
    hand = play(stacked(READY, LOOSE, "4S"), "take", KNOCK, "lay_off 6C 1", "settle")
    assert result(hand) == (0, Ending.KNOCK, 55 - 5)
    assert hand.outcome.missed == 5


def test_a_missed_undercut_counts_the_whole_swing():
    hand = play(stacked(READY, "6H 7H 8H 9H TS JS QS KS 2S 6C", "4S"), "take", KNOCK, "settle")
    assert result(hand) == (0, Ending.KNOCK, 3)
    assert hand.outcome.missed == 3 + 13


def test_nothing_is_laid_off_on_deadwood_and_the_knocker_lays_off_nothing():
    # The 5H would extend the defender's hearts, and make a set of its fives.
    hand = play(stacked(READY, "6H 7H 8H 9H TS JS QS KS 5D 5S", "4S"), "take", KNOCK)
    assert offered(hand) == ["settle"]
    assert result(play(hand, "settle")) == (0, Ending.KNOCK, 10 - 5)


@pytest.mark.parametrize(
    ("rules", "due"),
    [
        ({}, (None, Ending.TIE, 0)),
        ({"tie_undercuts": True}, (1, Ending.UNDERCUT, 10)),
        ({"tie_undercuts": True, "undercut_bonus": 0}, (1, Ending.UNDERCUT, 0)),
        ("challenge", (1, Ending.UNDERCUT, 25)),
    ],
)
def test_equal_deadwood(rules, due):
    assert result(play(stacked(READY, FIVE, "4S", rules=rules), "take", KNOCK, "settle")) == due


def test_gin_ends_the_hand_with_no_lay_offs():
    hand = play(stacked(FULL, LOOSE, "4S"), "take", f"knock 4H / TC {MELDS}")
    assert result(hand) == (0, Ending.GIN, 25 + 61)


def test_even_gin_is_never_compulsory():
    hand = play(stacked(FULL, LOOSE, "4S"), "take", "discard 4H")
    assert (hand.table.phase, hand.outcome) == (Phase.DRAW, None)


def test_the_knocker_may_show_any_arrangement_within_the_limit():
    hand = play(stacked(FULL, LOOSE, "4S"), "take", f"knock TC / {MELDS}")
    assert hand.table.showdown.shown.deadwood == 4
    assert "lay_off 6C 1" in offered(hand)


def test_big_gin_pays_its_own_bonus_where_it_is_on():
    hand = play(stacked(FULL, LOOSE, "4S", rules="modern"), "take")
    assert "big_gin" in offered(hand)
    assert "big_gin" not in offered(play(stacked(FULL, LOOSE, "4S"), "take"))
    assert refusal(hand, f"big_gin / TC {MELDS}") is Illegal.NOT_BIG_GIN
    assert result(play(hand, f"big_gin / TC {MELDS} 4H")) == (0, Ending.BIG_GIN, 31 + 61)


@pytest.mark.parametrize(("limit", "may"), [(10, True), (5, True), (4, False), (0, False)])
def test_a_knock_needs_deadwood_at_or_under_the_limit(limit, may):
    hand = play(stacked(READY, LOOSE, "4S", rules={"knock_limit": limit}), "take")
    assert ("knock KH" in offered(hand)) == may


@pytest.mark.parametrize(
    ("upcard", "options", "limit"),
    [
        ("7D", {}, 7),
        ("QS", {}, 10),
        ("AD", {}, 0),
        ("AD", {"ace_upcard": "one"}, 1),
        ("AD", {"ace_upcard": "one", "round_the_corner": True}, 1),
    ],
)
def test_in_oklahoma_the_first_upcard_sets_the_limit_for_the_whole_hand(upcard, options, limit):
    hand = stacked(READY, LOOSE, upcard, rules={"preset": "oklahoma", **options})
    assert play(hand, "take", "discard 5H").table.knock_limit == limit


@pytest.mark.parametrize(("upcard", "points"), [("AS", 172), ("AD", 86)])
def test_a_spade_upcard_doubles_the_hand_with_its_bonus(upcard, points):
    hand = stacked(FULL, LOOSE, upcard, "4S", rules={"spades_double": True})
    hand = play(hand, "pass", "pass", "draw", f"knock 4H / TC {MELDS}")
    assert result(hand) == (0, Ending.GIN, points)


def test_round_the_corner_an_ace_lays_off_above_a_king_or_counts_15():
    defender = "6H 7H 8H 9H TS JS QS KS AD 2D"
    hand = play(stacked(READY, defender, "4S", rules="tedesco"), "take", KNOCK)
    assert result(play(hand, "settle")) == (0, Ending.KNOCK, 17 - 5)
    hand = play(hand, "lay_off AD 2", "lay_off 2D 2", "settle")
    assert result(hand) == (1, Ending.UNDERCUT, 15)


def down_to_the_last_two():
    hand = play(stacked(FULL, LOOSE, "AS"), "pass", "pass", "draw")
    while len(hand.stock) > 2:
        hand = hand.play(Discard(hand.view(hand.table.turn).newest)).play(Draw())
    return hand, hand.view(hand.table.turn).newest


def test_a_discard_with_two_cards_in_the_stock_voids_the_hand():
    hand, drawn = down_to_the_last_two()
    assert result(hand.play(Discard(drawn))) == (None, Ending.VOID, 0)


def test_the_last_draw_may_still_knock():
    hand, drawn = down_to_the_last_two()
    assert result(hand.play(hand.view(0).knock_with(drawn))) == (0, Ending.GIN, 25 + 61)


def test_stalling_is_void_at_the_hundredth_discard():
    hand = stacked(READY, LOOSE, "4S")
    for _ in range(100):
        hand = hand.play(Take())
        hand = hand.play(hand.view(hand.table.turn).legal_moves()[0])
    assert result(hand) == (None, Ending.VOID, 0)
    assert len(hand.stock) == 31
