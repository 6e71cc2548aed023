from datetime import date, datetime

import pytest
from PySide6.QtWidgets import QApplication

from ginapp.engine.gin.daily import PLAYER, deal_for
from ginapp.store.gin.daily import DailyLog
from ginapp.ui.gin.daily.comparison import DailyComparison
from ginapp.ui.gin.daily.result import DailyResult
from ginapp.ui.gin.study.activity import StudyActivity
from ginapp.ui.launch.home import HomeScreen
from ginapp.ui.table.bubble import Bubble
from ginapp.wording.gin.daily import date_words, goal_words
from tests.support.daily import hands_of
from tests.support.student import Student
from tests.support.window import CONTROL, Key

NOW = datetime(2027, 1, 1, 20).astimezone()
TODAY = NOW.date()


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    monkeypatch.setattr("ginapp.ui.gin.daily.flow.now", lambda: NOW)


def compare(player):
    player.press("Compare with The Owl")
    player.wait_for(lambda: isinstance(player.window.central.dialog, DailyComparison), "Master")


@pytest.mark.slow
def test_it_is_played_across_a_restart_and_compared_on_request(open_window):
    first = open_window()
    first.press("Deal me in")
    first.wait_for_turn()
    assert all(goal in first.texts() for goal in goal_words(deal_for(TODAY)))
    first.play_by_keys(first.choose_move())
    first.wait_for_turn()
    view = first.tableau.view
    assert not any(each.text() in ("Hint", "Undo") for each in first.buttons())
    first.window.close()

    player = open_window()
    player.press("Carry on")
    player.wait_for_turn()
    assert player.tableau.view == view
    player.play_hand(player.play_by_keys)
    player.press("See how you did")
    assert "Deal of the day" in player.texts()
    assert DailyLog(player.window.history).hands(TODAY) == hands_of(TODAY)
    assert player.window.history.ids() == []

    compare(player)
    player.press("Review")
    central = player.window.central
    player.wait_for(lambda: isinstance(central.activity, StudyActivity), "the review")
    player.key(Key.Key_Escape)
    player.press("Watch The Owl")
    player.wait_for_turn()
    player.key(Key.Key_Escape)
    player.press("Back")
    player.press("Calendar")
    player.key(Key.Key_Escape)
    assert isinstance(central.dialog, DailyResult)
    assert central.activity is None
    player.press("Home")
    assert isinstance(central.dialog, HomeScreen)
    player.wait_for(lambda: "1 day in a row" in player.texts(), "the streak")


def test_another_try_cheers_each_goal_but_the_first_is_the_one_shared(player):
    log = DailyLog(player.window.history)
    log.save(TODAY, hands_of(TODAY), NOW)
    first, cheers = log.attempts(), set()
    player.menu("Today's deal")
    player.press("Copy for friends")
    shared = QApplication.clipboard().text()
    assert "☆" in shared
    player.press("Try again")
    masters = hands_of(TODAY, "master")[0].hand
    turns = zip(masters.positions(), masters.moves, strict=False)
    moves = [move for hand, move in turns if hand.turn == PLAYER and not hand.table.showdown]
    for number, move in enumerate(moves):
        player.wait_for_turn()
        if number == 2:
            player.menu("Today's deal")
            player.press("Carry on with your other try")
            player.wait_for_turn()
        player.play_by_keys(move)
        player.wait_for_turn()
        cheers.update(*(each.text.splitlines() for each in player.window.findChildren(Bubble)))
    assert cheers >= {f"★ {goal}" for goal in goal_words(deal_for(TODAY))}
    player.press("See how you did")
    assert "Every star!" in player.texts()
    QApplication.clipboard().clear()
    player.press("Copy for friends")
    assert QApplication.clipboard().text() == shared
    assert (log.attempts(), log.hands(TODAY), log.other_try(TODAY)) == (
        first,
        hands_of(TODAY),
        None,
    )


@pytest.mark.slow
def test_a_note_on_its_hand_is_there_after_a_restart(open_window):
    player = open_window()
    DailyLog(player.window.history).save(TODAY, hands_of(TODAY), NOW)
    player.menu("Today's deal")
    compare(player)
    player.press("Review")
    Student(player).write_note("Too soon")
    left = Student(player).study
    player.window.close()
    again = Student(open_window())
    again.player.key(Key.Key_B, CONTROL)
    assert (again.study.trees, again.study.note) == (left.trees, "Too soon")


@pytest.mark.slow
def test_a_day_of_three_hands_is_finished_from_the_calendar_but_no_day_to_come(player):
    day, log = date(2026, 12, 30), DailyLog(player.window.history)
    log.save(day, hands_of(day)[:2], NOW)
    player.menu("Calendar")
    days = {each.accessibleName(): each.isEnabled() for each in player.buttons()}
    assert days["Friday 1 January: Not played"]
    assert not days["Saturday 2 January: Not played"]
    player.choose("The month before")
    player.choose("Wednesday 30 December")
    player.wait_for_turn()
    player.press("Next hand")
    player.wait_for_turn()
    player.play_hand(player.play_by_keys)
    player.press("See how you did")
    assert "Win the last hand" in player.texts()
    assert log.hands(day) == hands_of(day)
    assert log.attempts()[day].stars == tuple(g.hand.outcome.winner == 0 for g in hands_of(day))


def test_a_lost_hand_is_marked_as_missed_and_an_unplayed_one_is_not(player):
    days = (date(2026, 12, n) for n in range(30, 0, -1))
    day = next(day for day in days if hands_of(day)[0].hand.outcome.winner != PLAYER)
    assert deal_for(day).missed(hands_of(day)[:1]) == (True, False, False)
    DailyLog(player.window.history).save(day, hands_of(day)[:1], NOW)
    player.menu("Calendar")
    player.choose("The month before")
    player.choose(date_words(day))
    player.wait_for_turn()
    player.press("Next hand")
    player.wait_for_turn()
    texts = player.texts()
    assert texts.count("Missed") == 1
    assert texts[texts.index("Missed") - 1] == "Win the first hand"
