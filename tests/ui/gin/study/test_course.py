"""The lessons and the puzzles, through the real window."""

from datetime import UTC, datetime, timedelta

import pytest

from ginapp.coach.gin.advice import advise, assess
from ginapp.coach.gin.course import COURSE, lesson_after, lesson_positions
from ginapp.coach.gin.habits import Habit
from ginapp.coach.gin.puzzles import Answer, bank
from ginapp.coach.gin.tracker import Place
from ginapp.controller.gin.course import Course
from ginapp.controller.gin.findings import Findings
from ginapp.engine.cards import PACK, mask_of
from ginapp.engine.gin.moves import Knock
from ginapp.engine.turns import Draw
from ginapp.ui.gin.coach.advice_view import ReasonLabel
from ginapp.ui.gin.coach.course_dialog import CourseDialog
from ginapp.ui.gin.study.pack_grid import paint_pack
from ginapp.wording.gin.coach import sentences
from ginapp.wording.gin.course import LESSONS
from tests.support.clipping import clipped
from tests.support.student import Student
from tests.support.window import Key


@pytest.fixture(autouse=True)
def set_puzzles(monkeypatch):
    """The puzzles that the window may set: by default, those of one move."""
    puzzles = [each for each in bank() if not each.then]
    monkeypatch.setattr("ginapp.coach.gin.puzzles.bank", lambda: puzzles)
    return puzzles


def choose(player, name):
    player.menu("Learn")
    player.press("All lessons")
    player.texts()
    player.click(next(each for each in player.buttons() if each.accessibleName() == name))


def play(player, move):
    player.wait_for(player.tableau.to_play, "a position")
    player.wait_for_turn()
    player.play_by_mouse(move)
    player.wait_for(lambda: Student(player).session.exercise.tries, "the verdict")


def miss(player, move):
    play(player, move)
    assert player.line.startswith("✗")
    assert not shown(player, ReasonLabel)
    player.press("Show the answer")


def shown(player, kind):
    player.texts()
    return [each for each in player.window.findChildren(kind) if each.isVisible()]


@pytest.mark.parametrize(
    "units", [list(COURSE)[7:9], list(COURSE)[-2:]], ids=["knocks and lay-offs", "the last"]
)
@pytest.mark.slow
def test_a_lesson_plays_through_and_leads_to_the_next(player, units):
    choose(player, LESSONS[units[0]].title)
    for unit in units:
        assert {LESSONS[unit].title, LESSONS[unit].idea} <= set(player.texts())
        for puzzle in lesson_positions(unit):
            player.key(Key.Key_Return)
            play(player, puzzle.move(puzzle.best))
            assert LESSONS[unit].title in player.texts()
        player.key(Key.Key_Return)
        assert "You solved 3 of 3" in player.texts()
        player.key(Key.Key_Return)
    if lesson_after(units[-1]):
        player.key(Key.Key_Escape)
    player.press("Back")
    assert isinstance(player.window.central.dialog, CourseDialog)
    assert f"{len(units)} of 17 finished" in player.texts()
    assert not Course(player.window.history).attainment().answers


@pytest.mark.slow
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
        if not number:
            play(player, puzzle.move(puzzle.tempting))
            assert player.line.startswith("✗")
            player.play_by_mouse(puzzle.move(puzzle.best))
            player.wait_for(lambda: player.line == "✓ Right", "the second try")
        else:
            play(player, puzzle.move(puzzle.best))
        assert player.line == "✓ Right"
        assert not any("Click the card" in text for text in player.texts())
    player.press("Next")
    player.key(Key.Key_Escape)
    assert "1 of 17 finished" in player.texts()
    player.press("All lessons")
    assert "✓ Done, 2 of 3 right" in player.texts()


def test_learn_offers_one_thing_first_and_a_dozen_at_most(player):
    player.menu("Learn")
    player.texts()
    dialog = player.window.central.dialog
    assert dialog.first_focus.text() == "Practise"
    assert len([each for each in player.buttons() if dialog.isAncestorOf(each)]) <= 12


@pytest.mark.slow
def test_a_puzzle_shows_the_evidence_and_no_answer_and_the_evidence_stays(player):
    choose(player, "Puzzles: Don't feed your opponent")
    view, student = player.tableau.view, Student(player)
    assert student.session.exercise.source.puzzle.habit is Habit.FEEDING
    for key in Key.Key_A, Key.Key_M, Key.Key_W, Key.Key_Return, Key.Key_Up:
        player.key(key)
    assert set(player.tags.values()) <= {"new", "took"}
    assert (player.tableau.view, student.session.exercise.tries) == (view, [])
    assert not player.tableau.marks
    assert not shown(player, ReasonLabel)

    def unseen():
        (pack,) = (each for each in player.table.cards.picture.decals if each.paint is paint_pack)
        places = zip(PACK, pack.facts[0], strict=True)
        return mask_of(card for card, tracked in places if tracked.place is Place.UNSEEN)

    assert unseen() == view.unseen
    assert any(row.startswith("Opponent took") for row in student.rows)
    miss(player, advise(view).options[-1].move)
    assert student.ranked()
    assert shown(player, ReasonLabel)
    assert (player.tableau.view, unseen()) == (view, view.unseen)


@pytest.mark.slow
def test_an_open_question_has_no_default_move(player):
    student = Student(player)
    for habit in Habit.LEAVING, Habit.EARLY_KNOCK:
        choose(player, LESSONS[habit].title)
        player.key(Key.Key_Return)
        player.wait_for_turn()
        player.key(Key.Key_Return)  # makes the worked example's move
        player.wait_for(lambda: student.session.exercise.tries, "the verdict")
        player.press("Next")
        player.wait_for_turn()
        player.key(Key.Key_Return)
        assert not any(action.primary for action in player.table.prompt.actions)
        assert (student.session.exercise.tries, player.tableau.draft) == ([], None)
    assert any(isinstance(move, Knock) for move in player.tableau.view.legal_moves())


@pytest.mark.slow
def test_an_answered_puzzle_is_a_study_to_step_play_on_and_write_in(player):
    choose(player, "Puzzles: Don't feed your opponent")
    student, view = Student(player), player.tableau.view
    play(player, advise(view).best.move)
    player.press("Play it")
    player.press("Let them play")
    player.wait_for(
        lambda: len(student.study.cursor.path) > len(student.study.main_line) + 2, "their turn"
    )
    student.write_note("Next time")
    player.key(Key.Key_Return)
    player.press("Back to the main line")
    assert (player.tableau.view, player.line) == (view, "✓ Right")
    player.key(Key.Key_Left)
    assert player.tableau.view != view
    player.press("Next puzzle")
    assert student.session.asking
    player.menu("Kept positions")
    assert "Next time" in player.texts()


@pytest.mark.parametrize("missed", [None, 0, 1])
@pytest.mark.slow
def test_a_puzzle_of_two_moves_is_rated_once_and_only_the_missed_move_returns(
    player, set_puzzles, missed
):
    set_puzzles[:] = [puzzle := next(each for each in bank() if len(each.steps) == 2)]
    history = player.window.history
    player.menu("Learn")
    player.press("Solve")
    for number, step in enumerate(puzzle.steps):
        assert player.tableau.view == step.view
        assert any(f"Move {number + 1} of 2" in text for text in player.texts())
        if number == missed:
            miss(player, step.move(step.tempting))
        else:
            play(player, step.move(step.best))
        answers = [(each.key, each.solved) for each in Course(history).attainment().answers]
        assert answers == [(puzzle.key, missed is None)] * (number == 1 or missed == 0)
        player.press("Next puzzle" if number else "Next move")
    assert any(f"{int(missed is None)} of 1 right" in text for text in player.texts())
    due = Findings(history, lambda: datetime.now(UTC) + timedelta(30)).next_drill()
    assert due == (None if missed is None else puzzle.steps[missed].drill)


@pytest.mark.slow
def test_a_solved_puzzle_says_why_the_tempting_move_fails(player, set_puzzles):
    set_puzzles[:] = [
        puzzle := next(
            p for p in set_puzzles if p.answer is Answer.SHED and not (p.lesson or p.easy)
        )
    ]
    player.menu("Learn")
    player.press("Solve")
    play(player, puzzle.move(puzzle.best))
    why = sentences(assess(puzzle.view, puzzle.move(puzzle.tempting)).made.reasons[:1])
    player.wait_for(lambda: set(why) <= {each.text() for each in shown(player, ReasonLabel)}, "why")
    assert any("The tempting move: Throw the" in text for text in player.texts())


@pytest.mark.slow
def test_the_puzzle_rating_follows_the_answers_and_is_each_profiles_own(player):
    history, ratings = player.window.history, []
    player.menu("Learn")
    player.press("Solve")
    for pick in (0, -1, 0):
        (miss if pick else play)(player, advise(player.tableau.view).options[pick].move)
        ratings.append(Course(history).attainment().rating.value)
        assert any(
            text.startswith(f"Your puzzle rating: {ratings[-1]:.0f} (") for text in player.texts()
        )
        player.press("Next puzzle")
    assert ratings[0] > ratings[1] < ratings[2]
    puzzle = Student(player).session.exercise.source.puzzle
    assert [Course(history).answer(puzzle, solved) for solved in (False, True)] == [True, False]
    player.press("Stop")
    assert "2 of 4 solved" in player.texts()
    history.profiles.switch(history.profiles.create("Ann").id)
    assert not Course(history).attainment().answers


def test_a_puzzle_under_oklahoma_says_so_with_its_limit(player, set_puzzles):
    hard = (each for each in bank() if not (each.easy or each.lesson))
    set_puzzles[:] = [next(each for each in hard if each.view.table.knock_limit == 2)]
    player.menu("Learn")
    player.press("Solve")
    assert "Oklahoma rules: in this hand a knock needs 2 or less." in player.texts()


@pytest.mark.slow
def test_no_explanation_is_squeezed_into_the_room_of_the_one_before(open_window):
    player = open_window(size=(1366, 768))
    player.menu("Learn")
    player.press("Solve")
    for _ in range(10):
        puzzle = Student(player).session.exercise.source.puzzle
        play(player, puzzle.move(puzzle.best))
        Student(player).ranked()
        assert clipped(player.window) == []
        player.press("Next puzzle")
