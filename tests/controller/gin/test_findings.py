from contextlib import closing
from dataclasses import replace
from datetime import timedelta

import msgspec
import pytest

from ginapp.coach.gin.advice import Choice
from ginapp.coach.gin.drills import Drill
from ginapp.coach.gin.grades import Grade, Topic
from ginapp.coach.gin.habits import Habit
from ginapp.coach.gin.review import Decision, HandReview
from ginapp.coach.gin.schedule import INTERVALS
from ginapp.coach.gin.summary import summarize
from ginapp.controller.gin import findings as study_module
from ginapp.controller.gin.findings import Findings, marks_of
from ginapp.engine.record import Origin, Sitter
from ginapp.players.gin.forecast import Forecast, Outcomes
from ginapp.store.gin.ledger import Ledger
from ginapp.store.gin.reviews import Marks
from ginapp.store.gin.skill import Graded
from ginapp.store.history import History
from tests.support.histories import START, at, listed, short, tamper

GAME = replace(short(1), practice=True)
# Two of seat 0's moves in its only hand.
MISTAKES = {4: (Topic.DRAW, 0.03), 17: (Topic.DISCARD, 0.05)}


def position(index):
    state = GAME.game.hand.positions()[index]
    return state.view(state.table.turn)


def reviews(seat=0, habit=None):
    decisions = []
    for index, (topic, cost) in MISTAKES.items():
        made = Choice(
            GAME.game.hand.moves[index], cost, Grade.MISTAKE, (), Forecast(0, Outcomes()), cost
        )
        decisions.append(Decision(0, index, seat, topic, index > 4, made, made, habit))
    return [HandReview(0, seat, tuple(decisions), (0.5, 1.0))]


class Clock:
    now = START

    def __call__(self):
        return self.now


@pytest.fixture
def history(tmp_path):
    with closing(History(tmp_path / "history.sqlite")) as history:
        yield history


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def study(history, clock):
    return Findings(history, clock)


@pytest.fixture
def kept(history, study):
    history.save(GAME)
    study.keep(GAME, reviews())
    mine = (summary := summarize(reviews())).figures.mine
    return marks_of(summary, Graded(mine.error, mine.decisions, mine.capped))


def cached_marks(history):
    query = "SELECT marks FROM reviews WHERE game = ? AND coach = ?"
    values = GAME.id, study_module.COACH_VERSION
    row = history.database.read(lambda db: db.execute(query, values).fetchone())
    return row and msgspec.msgpack.decode(row[0], type=Marks)


def test_finished_games_wait_for_a_review_by_this_coach(history, study, kept, monkeypatch):
    for record in short(0), short(2), at(short(3), 0, 2):
        history.save(record)
    assert (study.unreviewed(), cached_marks(history)) == ([short(2).id, short(0).id], kept)
    monkeypatch.setattr("ginapp.controller.gin.findings.COACH_VERSION", 99)
    assert len(study.unreviewed()) == 2
    monkeypatch.setattr("ginapp.store.gin.reviews.SAME_SCALE_SINCE", 99)
    assert (len(study.unreviewed()), cached_marks(history)) == (3, None)


def test_the_last_releases_reviews_still_count(history, study, kept):
    history.database.write(lambda db: db.execute("UPDATE reviews SET coach = 5"))
    assert study.unreviewed() == []
    assert [row.marks for row in Ledger(history, study_module.COACH_VERSION).rows] == [kept]


def test_an_undo_drops_the_figures_and_refuses_stale_ones(history, study, kept):
    shorter = at(GAME, 0, 2)
    history.save(replace(shorter, game=shorter.game.resign(0)))
    study.keep(GAME, reviews())
    assert (study.unreviewed(), cached_marks(history)) == ([GAME.id], None)


def test_reviews_from_another_seat_are_refused(study):
    with pytest.raises(ValueError, match="owner's seat"):
        study.keep(GAME, reviews(seat=1))


def test_mistakes_are_filed_once_and_keep_their_progress_through_a_rebuild(study, kept):
    study.answer(study.next_drill(), True)
    study.rebuild()
    assert study.unreviewed() == [GAME.id]
    study.keep(GAME, reviews())
    assert study.drill_counts() == (1, 1, 0, START + INTERVALS[1])


def test_drills_come_the_dearest_first(study, kept):
    draw, discard = (Drill.of(position(index), MISTAKES[index][0]) for index in MISTAKES)
    assert study.next_drill() == discard
    study.answer(discard, True)
    assert study.next_drill() == draw
    assert study.next_drill(Habit.LEAVING) is None


def test_a_later_review_names_a_drills_habit_and_keeps_its_progress(study, kept, tmp_path):
    study.answer(Drill.of(position(4), Topic.DRAW), True)
    study.keep(GAME, reviews(habit=Habit.LEAVING))
    assert study.drill_counts()[:2] == (1, 1)
    assert study.next_drill(Habit.FEEDING) is None
    tamper(tmp_path / "history.sqlite", "UPDATE drills SET position = '{' WHERE topic = 'draw'")
    assert study.next_drill(Habit.LEAVING).topic is Topic.DISCARD


def test_a_drill_comes_back_until_it_is_learnt(study, clock):
    study.add([drill := Drill.of(position(4), Topic.DRAW)])
    for right, wait in zip([False, *[True] * len(INTERVALS)], INTERVALS, strict=False):
        study.answer(drill, right)
        clock.now += wait - timedelta(seconds=1)
        assert study.next_drill() is None
        clock.now += timedelta(seconds=1)
        assert study.next_drill() == drill
    assert study.answer(drill, True).learnt
    assert study.drill_counts() == (0, 0, 1, None)


def test_a_puzzle_is_kept_only_if_missed_and_goes_with_the_history(history, study):
    drill = Drill.of(position(4), Topic.DRAW)
    assert study.answer(drill, True) is None
    assert (study.answer(drill, False).misses, study.drill_counts().waiting) == (1, 1)
    history.delete_all()
    assert study.drill_counts().waiting == 0


def test_drills_go_to_whoever_played_and_are_deleted_with_the_game(history, study):
    first = history.profile
    history.save(GAME)
    history.profiles.switch(history.profiles.create("Ann").id)
    study.keep(GAME, reviews())
    assert study.drill_counts().due == 0
    history.profiles.switch(first.id)
    assert study.drill_counts().due == 2
    history.delete(GAME.id)
    assert study.drill_counts().due == 0


@pytest.mark.parametrize(
    ("change", "due"),
    [({"origin": Origin.IMPORTED}, 2), ({"sitters": (Sitter(level="club"),) * 2}, 0)],
)
def test_my_imported_games_make_drills_and_a_computers_do_not(history, study, change, due):
    history.save(record := replace(GAME, **change))
    study.keep(record, reviews())
    assert (study.unreviewed(), study.drill_counts().due) == ([], due)


def test_the_mistakes_of_a_real_game_make_drills(history, study):
    history.save(record := listed(GAME))
    study.keep(record, reviews())
    assert study.drill_counts().due == 2
    assert study.next_drill() == Drill.of(position(17), Topic.DISCARD)


def test_a_damaged_drill_does_not_block_the_rest(study, kept, tmp_path):
    tamper(tmp_path / "history.sqlite", "UPDATE drills SET position = '{' WHERE topic = 'discard'")
    assert study.next_drill().topic is Topic.DRAW
