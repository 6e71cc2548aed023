"""Statistics, the history, profiles and files, through the real window."""

from contextlib import closing

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QLabel, QScrollBar

from ginapp.coach.gin import COACH_VERSION
from ginapp.coach.gin.habits import Habit
from ginapp.store.gin.ledger import Ledger
from ginapp.store.gin.statistics import statistics
from ginapp.store.history import History
from ginapp.store.looks import Looks, TextSize
from ginapp.store.notation.files import read_file, write_into
from ginapp.ui.gin.hand_strip import HandStrip
from ginapp.ui.gin.study.activity import StudyActivity
from ginapp.ui.records.game_list import Listing
from ginapp.ui.widgets.chart import Chart
from tests.support.histories import fill, played, short
from tests.support.student import Student
from tests.support.window import CONTROL, Key


@pytest.fixture
def veteran(open_window, tmp_path):
    fill(tmp_path, 30, distinct=4)
    return open_window()


def rows(player):
    return Ledger(player.window.history, COACH_VERSION).rows


def visible(player, kind):
    QTest.qWait(1)
    return [each for each in player.window.central.dialog.findChildren(kind) if each.isVisible()]


def test_with_no_games_the_screen_says_what_will_come(player):
    player.choose("Records")
    assert "Your story starts with one game of gin" in player.texts()


def test_a_game_with_no_hand_scored_is_listed_but_makes_no_figures(player):
    player.new_game().key(Key.Key_T, CONTROL)
    assert any(text.startswith("Your story starts") for text in player.texts())
    player.press("My games")
    assert visible(player, Listing)[0].view.model().rowCount() == 1


def test_the_first_page_counts_what_i_have_done_and_keeps_other_measures_for_details(veteran):
    games = [row.facts for row in rows(veteran) if row.facts.category.value != "replayed"]
    otto = [game.won for game in games if game.opponent.level == "club"]
    veteran.choose("Records")
    texts = veteran.texts()
    figures = dict(zip(texts[1:], texts, strict=False))
    assert figures["Games won in all"] == f"{sum(game.won for game in games)} of {len(games)}"
    assert figures["Undercuts"] == str(sum(game.undercuts for game in games))
    assert figures["Points in your best hand"] == str(max(max((0, *g.points_won)) for g in games))
    assert figures[f"You won\xa0{sum(otto)}, lost\xa0{otto.count(False)}"] == "Otto"
    assert sum(text.startswith("Are the deals fair?") for text in texts) == 1
    assert "Today's deal earns stars instead: its hands aren't counted here." in texts
    assert len(visible(veteran, Chart)) == 1
    detailed = {"Rating", "Sound moves", "Cost of a move", "56.6"}
    assert not detailed & set(texts)
    veteran.press("Details")
    assert detailed <= set(veteran.texts())
    veteran.press("Back")
    assert veteran.texts() == texts


@pytest.mark.parametrize(("seed", "slipped"), [(0, False), (3, True)])
def test_after_one_short_game_it_is_too_early_to_tell_but_a_slip_shows_a_habit(
    open_window, tmp_path, seed, slipped
):
    with closing(History(tmp_path / "history.sqlite")) as history:
        history.save(short(seed))
    player = open_window()
    player.menu("Statistics")
    player.wait_for(lambda: rows(player)[0].marks, "the review")
    assert {
        "It is too early to tell which opponent you play like.",
        "You won\xa00, lost\xa01",
    } <= set(player.texts())
    player.press("What to work on")
    assert bool(rows(player)[0].marks.faults) is slipped
    assert ("This habit has cost you the most so far." in player.texts()) is slipped


def test_my_games_sort_by_any_column_and_stay_so_after_a_question(veteran):
    def column(number):
        model = visible(veteran, Listing)[0].view.model()
        return [model.index(n, number).data() for n in range(model.rowCount())]

    veteran.key(Key.Key_H, CONTROL)
    started, header = column(0), visible(veteran, Listing)[0].view.horizontalHeader()
    for number in 1, 3, 5:
        middle = QPoint(header.sectionViewportPosition(number) + 20, 5)
        QTest.mouseClick(header.viewport(), Qt.MouseButton.LeftButton, pos=middle)
        assert column(number) == sorted(column(number)) != column(number)[::-1]
    veteran.key(Key.Key_1)
    assert column(0) == started[::-1]
    veteran.key(Key.Key_5)
    veteran.key(Key.Key_5)
    scores = sorted((row.facts.score for row in rows(veteran)), reverse=True)
    assert column(4) == ["{} – {}".format(*each) for each in scores]
    veteran.press("Delete…")
    veteran.press("Delete")
    assert column(4) == ["{} – {}".format(*each) for each in scores[1:]]


@pytest.mark.slow
def test_a_worst_example_opens_the_review_at_that_move(veteran):
    veteran.choose("Records")
    veteran.press("What to work on")
    game, mark = statistics(Ledger(veteran.window.history, COACH_VERSION)).coaching.habits[0].worst
    assert visible(veteran, HandStrip)
    veteran.press("Show me why")
    central = veteran.window.central
    veteran.wait_for(lambda: isinstance(central.activity, StudyActivity), "the review")
    assert central.activity.analysis.record.id == game.id
    assert Student(veteran).place == (mark.hand, mark.move)


def test_the_figures_show_rates_with_their_samples_and_follow_the_filters(veteran):
    counted = [row.facts for row in rows(veteran) if row.facts.category.value == "counted"]
    veteran.choose("Records")
    veteran.press("Details")
    visible(veteran, QComboBox)[-1].setCurrentText("Without help")
    assert f"{sum(game.won for game in counted)} of {len(counted)}" in veteran.texts()
    opponents = visible(veteran, QComboBox)[0]
    opponents.setCurrentText("Otto (Expert)")
    otto = [game for game in counted if game.opponent.level == "club"]
    assert 0 < len(otto) < len(counted)
    assert veteran.texts().count(f"{sum(game.won for game in otto)} of {len(otto)}") == 3


@pytest.mark.slow
def test_the_costliest_habit_leads_to_its_practice_and_its_lesson(veteran):
    veteran.choose("Records")
    veteran.press("What to work on")
    assert "Feeding your opponent" in veteran.texts()
    veteran.press("Practise this")
    central = veteran.window.central
    veteran.wait_for(lambda: isinstance(central.activity, StudyActivity), "a drill")
    assert central.activity.session.exercise.source.habit is Habit.FEEDING
    veteran.key(Key.Key_T, CONTROL)
    veteran.press("What to work on")
    veteran.press("Take the lesson")
    assert "The idea" in veteran.texts()


@pytest.mark.slow
def test_any_game_in_the_history_opens_in_the_review(veteran):
    veteran.key(Key.Key_H, CONTROL)
    (games,) = visible(veteran, Listing)
    assert games.view.model().rowCount() == 30
    games.view.selectRow(2)
    veteran.press("Review")
    veteran.wait_for(lambda: any("Next time" in text for text in veteran.texts()), "the summary")
    veteran.press("Go through the moves")
    assert veteran.window.central.activity.analysis.record.id == rows(veteran)[-3].facts.id


def test_deleting_asks_first_and_clears_the_table(player):
    player.new_game().key(Key.Key_H, CONTROL)
    player.press("Delete…")
    player.press("Keep")
    assert len(rows(player)) == 1
    player.press("Delete…")
    player.press("Delete")
    assert (rows(player), player.record) == ([], None)


@pytest.mark.slow
def test_a_finished_game_is_reviewed_in_the_background(player):
    player.new_game().play_hand()
    player.menu("Resign")
    player.press("Resign")
    player.wait_for(lambda: rows(player)[0].marks, "the review")
    assert rows(player)[0].marks.decisions > 0


def test_profiles_keep_their_games_apart_and_their_names_plain(player):
    first = player.new_game().record
    player.key(Key.Key_P, CONTROL)
    player.press("New profile")
    player.key(Key.Key_Return)
    assert any("40" in text for text in player.texts())
    QTest.keyClicks(player.window.central.dialog.field, "<b>Zed")
    player.key(Key.Key_Return)
    player.press("Switch")
    assert player.record is None
    assert player.new_game().record.sitters[0].name == "<b>Zed"
    assert player.window.history.unfinished() == [player.record.id]
    player.key(Key.Key_T, CONTROL)
    named = [each for each in visible(player, QLabel) if "Zed" in each.text()]
    assert {each.textFormat() for each in named} == {Qt.TextFormat.PlainText}

    player.key(Key.Key_P, CONTROL)
    player.click([button for button in player.buttons() if button.text() == "Delete"][1])
    player.press("Delete")
    assert player.record == first


@pytest.mark.slow
def test_a_dropped_record_is_imported_once_and_a_bad_one_imports_nothing(player, tmp_path):
    good, bad = write_into(tmp_path / "in", played(1)), tmp_path / "bad.gin"
    bad.write_text("hello")
    notices = player.window.central.notices
    player.drop(good, bad)
    player.wait_for(lambda: notices.texts, "the refusal")
    assert "bad.gin" in notices.texts[0]
    assert rows(player) == []
    for news in ("imported: 1", "there: 1"):
        player.drop(good)
        player.wait_for(lambda news=news: news in player.window.central.toast.text(), news)
    assert [row.facts.category.value for row in rows(player)] == ["imported"]


@pytest.mark.slow
@pytest.mark.qt_log_ignore("does not support propagateSizeHints")  # offscreen, for any dialog
def test_export_writes_the_chosen_game_or_all(veteran, tmp_path):
    veteran.key(Key.Key_H, CONTROL)
    veteran.press("Export…")
    veteran.choose_file(tmp_path / "one.gin")
    assert read_file(tmp_path / "one.gin").id == rows(veteran)[-1].facts.id

    toast = veteran.window.central.toast
    veteran.menu("Export as CSV")
    veteran.choose_file(tmp_path / "games.csv")
    assert toast.text().endswith("Continental matches are left out.")

    veteran.menu("Export all")
    veteran.choose_file(tmp_path / "all")
    veteran.wait_for(lambda: "exported" in toast.text(), "the export")
    assert len(list((tmp_path / "all").glob("*.gin"))) == 30


def test_in_the_largest_text_a_page_has_one_scroll_bar_at_most(veteran):
    veteran.window.preferences.change(looks=Looks(text_size=TextSize.LARGEST))
    veteran.menu("Statistics")
    for page in "How am I doing", "Details", "What to work on":
        veteran.press(page)
        QTest.qWait(20)
        assert len(visible(veteran, QScrollBar)) <= 1, page
