"""The lessons and the puzzles, through the real window."""

from ginapp.coach.gin.advice import advise
from ginapp.coach.gin.habits import Habit
from ginapp.coach.gin.puzzles import THEMES, lesson_positions
from ginapp.coach.gin.tracker import Place
from ginapp.controller.gin.course import Course
from ginapp.engine.cards import mask_of
from ginapp.engine.turns import Draw
from ginapp.ui.gin.coach.advice_view import ReasonLabel
from ginapp.ui.gin.coach.course_dialog import CourseDialog
from ginapp.ui.gin.coach.pack_grid import PackGrid
from ginapp.wording.gin.course import LESSONS
from tests.support.window import Key


def choose(player, name):
    player.menu("Learn")
    player.texts()
    player.click(next(each for each in player.buttons() if each.accessibleName() == name))


def play(player, move):
    player.wait_for(player.tableau.to_play, "a position")
    player.wait_for_turn()
    player.play_by_mouse(move)
    player.wait_for(lambda: not player.tableau.in_play, "the verdict")


def shown(player, kind):
    player.texts()
    return [each for each in player.window.findChildren(kind) if each.isVisible()]


def test_a_lesson_plays_through_and_leads_to_the_next(player):
    """The last five have discards, knocks and lay-offs between them."""
    choose(player, LESSONS[THEMES[5]].title)
    for habit in THEMES[5:]:
        assert {LESSONS[habit].title, LESSONS[habit].idea} <= set(player.texts())
        for puzzle in lesson_positions(habit):
            player.key(Key.Key_Return)
            play(player, puzzle.move(puzzle.best))
        player.key(Key.Key_Return)
        assert "You solved 3 of 3" in player.texts()
        player.key(Key.Key_Return)
    assert isinstance(player.window.central.dialog, CourseDialog)
    assert "5 of 10 finished" in player.texts()
    assert not Course(player.window.history).attainment().answers


def test_a_worked_position_takes_only_its_move_and_a_miss_is_counted(player):
    player.menu("Learn")
    player.press("Start")
    worked, *others = lesson_positions(Habit.LEAVING)
    player.press("Show me")
    player.play_by_keys(Draw())
    assert player.line.startswith("Not now. Take the")
    play(player, worked.move(worked.best))
    for number, puzzle in enumerate(others):
        player.press("Next")
        play(player, puzzle.move(puzzle.best if number else puzzle.tempting))
        assert player.line == ("✓ Right" if number else "✗ There was a better move")
    player.press("Next")
    player.key(Key.Key_Escape)
    assert {"✓ Done, 2 of 3 right", "1 of 10 finished"} <= set(player.texts())


def test_a_puzzle_shows_the_evidence_and_no_answer_and_the_evidence_stays(player):
    choose(player, "Puzzles: Don't feed your opponent")
    view = player.tableau.view
    assert player.window.central.activity.puzzle.habit is Habit.FEEDING
    assert set(player.tags.values()) <= {"new", "took"}
    assert not player.tableau.marks
    assert not shown(player, ReasonLabel)
    assert not any(button.text() == "Analyse" for button in player.buttons())
    (grid,) = shown(player, PackGrid)
    unseen = mask_of(card for card, place in grid.places.items() if place is Place.UNSEEN)
    assert unseen == view.unseen
    play(player, advise(view).options[-1].move)
    assert shown(player, ReasonLabel)
    assert [each.places for each in shown(player, PackGrid)] == [grid.places]
    assert all(trail.isVisible() for trail in player.table.trails)
    assert player.table.trails[0].rows["took"]


def test_the_puzzle_rating_follows_the_answers_and_is_each_profiles_own(player):
    history, ratings = player.window.history, []
    player.menu("Learn")
    player.press("Solve")
    for pick in (0, -1, 0):
        play(player, advise(player.tableau.view).options[pick].move)
        ratings.append(Course(history).attainment().rating.value)
        assert any(text.startswith(f"Puzzle rating {ratings[-1]:.0f} (") for text in player.texts())
        player.press("Next puzzle")
    assert ratings[0] > ratings[1] < ratings[2]
    puzzle = player.window.central.activity.puzzle
    assert [Course(history).answer(puzzle, solved) for solved in (False, True)] == [True, False]
    player.press("Stop")
    assert "2 of 4 solved" in player.texts()
    history.profiles.switch(history.profiles.create("Ann").id)
    assert not Course(history).attainment().answers
