from ginapp.engine.gin.moves import move_name
from ginapp.players.gin.baseline import Baseline
from tests.support.positions import play, stacked

MINE, THEIRS = "7C 8C 9C JD QD KD 4C 4D 5H KH", "5C 6C 2H 3H 9H QH 2S 6S 8S KS"


def choice(hand, seed=0):
    return move_name(Baseline(seed).move(hand.view(hand.table.turn)))


def test_it_takes_only_a_card_that_melds():
    assert choice(stacked(MINE, THEIRS, "4S")) == "take"
    assert choice(stacked(MINE, THEIRS, "AS")) == "pass"
    assert choice(play(stacked(MINE, THEIRS, "4S"), "take", "discard KD")) == "draw"


def test_it_draws_after_two_passes_even_if_the_upcard_melds():
    assert choice(play(stacked(MINE, THEIRS, "4S"), "pass", "pass")) == "draw"


def test_it_knocks_as_soon_as_it_may():
    assert choice(play(stacked(MINE, THEIRS, "4S"), "take")) == "knock KH"
    assert choice(play(stacked(MINE, THEIRS, "4S", rules="straight"), "take")) == "discard KH"


def test_its_seed_picks_among_the_discards_that_leave_least():
    hand = play(stacked(MINE, THEIRS, "TS"), "pass", "take")
    choices = [choice(hand, seed) for seed in range(20)]
    assert set(choices) == {"discard QH", "discard KS"}  # not the ten just taken
    assert choices == [choice(hand, seed) for seed in range(20)]
