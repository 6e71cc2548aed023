"""Playing on from one side of the table, and the tree of lines."""

import pytest

from ginapp.controller.gin.board import Board
from ginapp.engine.gin.lines import Lines
from ginapp.engine.gin.table import SEATS
from ginapp.engine.gin.what_if import steps_of
from ginapp.engine.problems import Problem
from ginapp.players.gin.baseline import Baseline
from ginapp.store.gin.position_text import write_steps
from ginapp.wording.gin.board import ending_words
from ginapp.wording.problems import explain
from tests.support.positions import random_game

START = "hand 7C 8C 9C JD QD KD 4C 4D 5H KH | discards 2S 4S | they hold AS"
THEIRS = "AS AH AD 6H 7H 8H TS JS QS 9D"


def typed(*texts):
    board = Board.read(START).playing()
    for text in texts:
        board = board.typed(text)
    return board


def test_a_whole_hand_replays_from_either_side_to_the_same_views_and_result():
    hands = [hand for seed in range(8) for hand in list(random_game(seed))[-1].hands]
    for hand in hands:
        for seat in SEATS:
            lines = Lines.of(hand.view(seat), steps_of(hand, seat))
            for length, state in enumerate(hand.positions()[: len(hand.table.history) + 1]):
                mine, true = lines.moments[lines.at[:length]].view, state.view(seat)
                assert (mine.unseen, mine.legal_moves()) == (true.unseen, true.legal_moves())
            if not hand.outcome.missed:
                assert lines.moment.outcome.score == hand.outcome.score
                won = {None: None, seat: 0}.get(hand.outcome.winner, 1)
                assert lines.moment.outcome.winner == won
    assert len({hand.outcome.score.ending for hand in hands}) >= 3


def test_a_card_alone_means_what_it_must_and_a_showdown_is_scored():
    board = typed("QH, QH, 3S", "draw 4H, knock KH", THEIRS)
    assert write_steps(board.lines.at[:-1]) == (
        "draw QH, discard QH, draw, discard 3S, draw 4H, knock KH"
    )
    assert ending_words(board.lines.moment) == "You win 4 points"


def test_the_coach_is_not_told_a_card_that_they_are_said_to_draw():
    named, unnamed = (typed("take, throw KH", draw, "3S") for draw in ("draw 9S", "draw"))
    assert named.view == unnamed.view
    assert Baseline().move(named.view) == Baseline().move(unnamed.view)
    with pytest.raises(Problem, match="NOT_IN_THE_STOCK"):
        named.typed("draw 9S")


@pytest.mark.parametrize(
    ("texts", "cause"),
    [
        (["draw 7C"], "The 7♣ can't be in the stock"),
        (["draw"], "Your own draw needs its card"),
        (["take 2S"], "is not a move that can stand here"),
        (["take", "4S"], "You can't discard the card you just took"),
        (["take", "knock"], "Your knock needs the card"),
        (["take", "knock 7C"], "the knock limit is 10"),
        (["take", "KH", "knock"], "Draw a card first"),
        (["take", "KH", "5H"], "The opponent can't be holding the 5♥"),
        (["take", "KH", "draw, big gin"], "These rules have no big gin"),
        (["take", "knock KH", "draw"], "name the opponent's cards"),
        (["take", "knock KH", "KH"], "The opponent can't be holding the K♥"),
        (["take", "knock KH", THEIRS.replace("AS", "AC")], "must still have the A♠"),
        (["take", "KH", "draw, knock", THEIRS.replace("AH", "KS")], "the knock limit is 10"),
        (["take", "KH", "take, knock", THEIRS], "must still have the K♥"),
        (["take", "knock KH", THEIRS, "draw"], "The hand is over"),
        ([f"show {THEIRS}"], "only after a knock"),
    ],
)
def test_a_step_that_cant_be_says_why(texts, cause):
    board = typed(*texts[:-1])
    with pytest.raises(Problem) as refused:
        board.typed(texts[-1])
    assert cause in explain(refused.value)


def test_lines_branch_and_each_is_kept_until_it_is_cut():
    first = typed("take, throw KH, draw, throw 3S").lines
    both = Board.on(first.go_to(first.at[:1])).typed("5H").lines
    assert list(map(write_steps, both.ends())) == [
        "take, discard KH, draw, discard 3S",
        "take, discard 5H",
    ]
    assert both.sideways(1).forward().forward().at == first.at
    assert both.back().forward().at == first.at[:2]
    assert list(both.cut().ends()) == [first.at]


def test_a_move_typed_while_setting_up_starts_the_play():
    eleven = Board.read(START).typed("4H")
    assert write_steps(eleven.typed("discard KH, QS").lines.at) == "discard KH, draw, discard QS"
    assert write_steps(Board.read(START).typed("take").lines.at) == "take"
    assert str(eleven.typed("discard QS").position.discards) == "(QS,)"


def test_setting_up_keeps_the_lines_unless_it_changes_the_position():
    board = typed("take, throw KH, draw, throw 3S")
    assert board.setting_up().playing().lines == board.lines
    changed = board.typed("score 10-20").playing()
    assert (changed.lines.at, changed.view.held) == ((), board.view.held)
    assert changed.view.table.scores == (10, 20)
