import pytest

from ginapp.engine.gin.rules import read_rules
from ginapp.engine.gin.score_sheet import ScoreSheet
from ginapp.engine.gin.showdown import Ending

A, B = 0, 1


def sheet_of(rules, *hands):
    sheet = ScoreSheet(read_rules(rules))
    for winner, points in hands:
        sheet = sheet.add(winner, points, Ending.VOID if winner is None else Ending.KNOCK)
    return sheet


def totals(sheet, column=0):
    return sheet.tally(A, column).total, sheet.tally(B, column).total


def test_the_first_to_reach_the_target_wins():
    assert sheet_of("classic", (A, 99), (B, 99), (None, 0)).winner is None
    assert sheet_of("classic", (A, 99), (B, 99), (B, 1)).winner == B
    assert sheet_of({"target": 50}, (A, 50)).winner == A


def test_end_bonuses_never_change_who_won():
    sheet = sheet_of({"box_bonus": 25, "game_bonus": 10}, (B, 30), (B, 30), (B, 30), (A, 100))
    assert totals(sheet) == (100 + 10 + 25, 90 + 3 * 25)
    assert sheet.winner == A


def test_boxes_do_not_count_towards_the_target():
    assert sheet_of("modern", (A, 40), (A, 40)).winner is None


@pytest.mark.parametrize(("shutout", "extra"), [("none", 0), ("bonus", 100), ("double", 110)])
def test_a_shutout_is_reckoned_before_the_other_bonuses(shutout, extra):
    sheet = sheet_of({"preset": "modern", "shutout": shutout}, (A, 60), (None, 0), (A, 50))
    assert totals(sheet) == (110 + extra + 100 + 2 * 25, 0)


def test_a_hand_won_for_no_points_earns_a_box_and_saves_the_shutout():
    assert totals(sheet_of("modern", (B, 0), (A, 100))) == (100 + 100 + 25, 25)


def test_the_worked_hollywood_sheet():
    sheet = sheet_of("hollywood", (A, 14), (B, 9), (A, 31), (A, 7), (B, 26), (B, 12), (A, 20))
    assert [sheet.points(column) for column in range(3)] == [(72, 47), (58, 38), (27, 12)]


def test_a_hollywood_win_whose_games_are_closed_goes_into_the_first_open_one():
    sheet = sheet_of("hollywood", (A, 100), (B, 9))
    assert [sheet.points(column) for column in range(3)] == [(100, 0), (0, 9), (0, 0)]
    assert sheet.scores == (0, 9)


def test_all_three_hollywood_games_are_played_out_and_two_take_the_series():
    hands = (A, 100), (A, 100), (B, 100)
    assert sheet_of("hollywood", *hands[:2]).winner is None
    sheet = sheet_of("hollywood", *hands)
    assert (sheet.column_winner(2), sheet.winner) == (B, A)


def test_hollywood_boxes_and_shutouts_count_by_column():
    rules = {"hollywood": True, "box_bonus": 20, "shutout": "bonus"}
    sheet = sheet_of(rules, (B, 5), (A, 10), (A, 10), (A, 100))
    assert [totals(sheet, column) for column in range(3)] == [(180, 25), (250, 0), (220, 0)]
