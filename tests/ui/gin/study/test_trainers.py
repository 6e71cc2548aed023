"""The trainers and today's practice, through the real window."""

from itertools import combinations
from random import Random

import pytest

from ginapp.coach.gin.advice import advise
from ginapp.coach.gin.tracker import Place
from ginapp.coach.gin.trainers.levels import Answered, Mark, Trainer
from ginapp.controller.gin.course import Course
from ginapp.controller.gin.findings import Findings
from ginapp.engine.cards import PACK, Card, cards_in, mask_of
from ginapp.store.looks import Looks, TextSize
from ginapp.store.settings import Speed
from ginapp.ui.gin.coach.course_dialog import CourseDialog
from ginapp.ui.gin.study.pack_grid import paint_pack
from ginapp.ui.table import decals
from ginapp.ui.table.geometry import Spot
from ginapp.ui.table.tags import tag_box
from ginapp.ui.widgets.theme import Type
from tests.support.clipping import clipped
from tests.support.student import Student
from tests.support.trainees import Trainee, best_answer
from tests.support.window import CONTROL, Key


def on_show(player):
    """Every card that lies face up, or that the pack places."""
    picture = player.table.cards.picture
    assert len(picture.places) == len(PACK)
    assert not any(each.guess for each in picture.places)
    cards = mask_of(each.face for each in picture.places if isinstance(each.face, Card))
    for pack in (each.facts[0] for each in picture.decals if each.paint is paint_pack):
        cards |= mask_of(c for c, t in zip(PACK, pack, strict=True) if t.place is not Place.UNSEEN)
    return cards


@pytest.mark.parametrize("by_keys", [False, True])
@pytest.mark.parametrize(
    "trainer",
    [pytest.param(t, marks=[pytest.mark.slow] * (t is Trainer.KNOCKING)) for t in Trainer],
)
def test_a_task_shows_no_hidden_card_and_is_answered_by_mouse_or_keys(player, trainer, by_keys):
    trainee = Trainee(player).start(trainer)
    task = trainee.training.task
    hidden = task.drill.view().unseen
    while trainee.watching:
        assert not on_show(player) & hidden
        player.key(Key.Key_Right)
    asked = mask_of(task.choices) * (trainer is Trainer.MEMORY)
    assert not on_show(player) & hidden & ~asked
    player.key(Key.Key_Return)
    assert trainee.training.mark is None
    trainee.give(best_answer(task), by_keys)
    assert (player.line, "Level 2 of 10" in player.texts()) == ("✓ Right", True)
    assert bool(on_show(player) & hidden) is (trainer is not Trainer.MEMORY)


@pytest.mark.slow
@pytest.mark.parametrize("trainer", [Trainer.MEMORY, Trainer.READING])
def test_covered_discards_show_only_their_top_card_and_cant_be_watched_again(player, trainer):
    Course(player.window.history).train(trainer, Answered("k", Mark.RIGHT, 8))
    trainee = Trainee(player).start(trainer)
    while trainee.watching:
        assert not on_show(player) & mask_of(player.tableau.view.table.discards[:-1])
        player.key(Key.Key_Right)
    player.key(Key.Key_W)
    assert not trainee.watching


def test_a_hand_unfolds_by_itself_and_waits_under_a_dialog(player):
    trainee = Trainee(player).start(Trainer.MEMORY)
    player.press("Watch")
    player.wait_for(lambda: len(player.tableau.view.table.history) == 2, "the second move")
    player.menu("Rules")
    player.wait_for(lambda: player.table.prompt.actions[0].text == "Watch", "the pause")
    assert (len(player.tableau.view.table.history), trainee.watching) == (2, True)


def test_every_hand_of_a_round_waits_to_be_watched(player):
    trainee = Trainee(player).start(Trainer.MEMORY)
    for _ in range(2):
        assert player.table.prompt.actions[0].text == "Watch"
        while trainee.watching:
            player.key(Key.Key_Right)
        trainee.give(best_answer(trainee.training.task))
        player.key(Key.Key_Return)
        trainee.wait()


def test_tags_keep_clear_of_the_counts_the_top_edge_and_each_other(open_window):
    player = open_window(size=(1024, 700))
    trainee = Trainee(player).start(Trainer.SAFETY)
    trainee.give(best_answer(trainee.training.task))
    cards = cards_in(player.tableau.view.held)[-4:] + cards_in(trainee.training.theirs)[:3]
    player.tableau.mark(dict.fromkeys(cards, "tempting"))
    player.table.refresh(animate=False)
    picture = player.table.cards.picture
    tags = [tag_box(each) for each in picture.places if each.tag]
    counts = [each.rect for each in picture.decals if each.paint is decals.count]
    assert (len(tags) >= 7, len(counts)) == (True, 2)
    assert not any(a.intersects(b) for a, b in combinations([*tags, *counts], 2))
    assert min(each.top() for each in tags) >= 0
    gin_spot = player.table.places.box(Spot.KNOCK)
    assert gin_spot.width() >= decals.text_width("no deadwood", Type.SMALL)


@pytest.mark.slow
def test_a_round_ends_with_its_level_and_a_task_can_be_studied(player):
    trainee = Trainee(player).start(Trainer.SAFETY)
    for number in range(4):
        answer = best_answer(trainee.training.task)
        trainee.give(answer if number else answer._replace(cards=answer.cards[::-1]))
        if not number:
            assert player.line == "✗ Not this time"
            player.press("Study it")
            assert Student(player).ranked()
        player.key(Key.Key_Return)
        trainee.wait()
    assert {"Level 2½ of 10", "▲ up from 1\n3 of 4 right"} <= set(player.texts())
    player.press("Another round")
    trainee.wait()
    assert "1 of 4" in player.texts()
    player.key(Key.Key_Escape)
    assert isinstance(player.window.central.dialog, CourseDialog)
    assert "Level 2½ of 10" in player.texts()


@pytest.mark.slow
def test_todays_practice_is_drills_then_a_trainer_then_puzzles(player):
    history, trainee, met = player.window.history, Trainee(player), []
    Findings(history).add([Course(history).attainment().puzzle(None, Random(0)).drill])
    player.key(Key.Key_L, CONTROL)
    while not player.window.central.dialog:
        trainee.wait()
        met.append(Student(player).session.exercise.source.part.source)
        if trainee.training:
            player.press("Skip to the question")
            trainee.give(best_answer(trainee.training.task))
        else:
            player.wait_for_turn()
            player.play_by_mouse(advise(player.tableau.view).best.move)
            player.wait_for(lambda: Student(player).session.exercise.solved, "the verdict")
        player.key(Key.Key_Return)
        trainee.wait()
    assert [each.asked for each in dict.fromkeys(met)] == [1, 3, 7]
    assert {"That is today's practice", "Level 4 of 10", "put right, of 1"} <= set(player.texts())
    player.press("Done")
    assert player.window.central.activity is None


def test_a_task_that_comes_after_the_player_has_left_is_dropped(player):
    player.menu("Learn")
    player.executor.hold()
    Trainee(player).choose(Trainer.MEMORY)
    player.press("Close")
    player.executor.release()
    player.texts()
    assert player.window.central.activity is None


@pytest.mark.slow
@pytest.mark.parametrize("trainer", Trainer)
def test_a_task_and_its_reasons_show_whole_in_the_largest_text(open_window, trainer):
    player = open_window(size=(1024, 700), looks=Looks(text_size=TextSize.LARGEST))
    trainee = Trainee(player).start(trainer)
    while trainee.watching:
        player.key(Key.Key_Right)
    assert clipped(player.window) == []
    trainee.give(best_answer(trainee.training.task), by_keys=True)
    assert clipped(player.window) == []


def test_a_task_may_arrive_while_a_game_is_being_animated(open_window):
    player = open_window().new_game()
    player.window.preferences.change(speed=Speed.NORMAL)
    table, drawn = player.table, []
    player.window.motion.run(table, 60_000, lambda _: drawn.append(table.refresh()))
    player.window.navigator.launcher()._coach.train(Trainer.MEMORY)
    Trainee(player).wait()
    assert drawn
    assert Trainee(player).watching


def test_a_step_shows_one_move_and_their_moves_are_listed_with_the_question(player):
    trainee = Trainee(player).start(Trainer.READING)
    player.key(Key.Key_Right)
    assert len(player.tableau.view.table.history) == 1
    assert [action.text for action in player.table.prompt.actions] == ["Watch", "Step"]
    assert "They threw, from first to last" not in player.texts()
    player.key(Key.Key_N)
    assert not trainee.watching
    assert "They threw, from first to last" in player.texts()


def test_todays_practice_goes_on_where_it_was_left(player):
    trainee = Trainee(player)
    player.key(Key.Key_L, CONTROL)
    trainee.wait()
    player.key(Key.Key_N)
    trainee.give(best_answer(trainee.training.task))
    player.key(Key.Key_Return)
    trainee.wait()
    task = trainee.training.task
    player.key(Key.Key_Escape)
    assert player.window.central.activity is None
    player.key(Key.Key_L, CONTROL)
    assert trainee.training.task is task
    assert "Today's practice: 2 of 11" in player.texts()
