"""The trainers' tasks, their marks and levels, and today's practice, without the window."""

import json
import pickle
import re
from contextlib import closing
from itertools import pairwise
from random import Random
from types import SimpleNamespace

import pytest

from ginapp.cli.main import main
from ginapp.coach.gin.deductions import Out
from ginapp.coach.gin.puzzles import OPPOSITES, bank
from ginapp.coach.gin.trainers import finding
from ginapp.coach.gin.trainers.finding import find_task, fresh_task
from ginapp.coach.gin.trainers.knocking import ODDS, Knocking
from ginapp.coach.gin.trainers.levels import TOP_LEVEL, Answered, Mark, Trained, Trainer
from ginapp.coach.gin.trainers.reading import Sign, likely_ways
from ginapp.coach.gin.trainers.ready import ready_positions
from ginapp.coach.gin.trainers.task import Answer
from ginapp.controller.gin.course import Course
from ginapp.controller.gin.exercise import Exercise
from ginapp.controller.gin.practice import plan_for
from ginapp.controller.gin.training import Training
from ginapp.engine.cards import PACK, cards_in, mask_of
from ginapp.engine.gin.hand import Hand
from ginapp.engine.gin.moves import Pass
from ginapp.engine.gin.one_sided import OneSided
from ginapp.engine.gin.rules import PRESETS
from ginapp.engine.turns import Take
from ginapp.store.history import History
from ginapp.wording.cards import card_name
from ginapp.wording.gin.coach import chance_words
from ginapp.wording.gin.trainer_answers import explained, their_moves
from tests.support.histories import played
from tests.support.trainees import best_answer, reading, remembering

EVERY = [
    pytest.param(each, marks=[pytest.mark.slow] * (each is Trainer.KNOCKING)) for each in Trainer
]


class AtOnce:
    def run(self, job, done, failed):
        done(pickle.loads(pickle.dumps(job))())


@pytest.fixture
def history(tmp_path):
    with closing(History(tmp_path / "history.sqlite")) as opened:
        yield opened


def start(history, trainer, seed=0):
    return Training(history, trainer, AtOnce(), seed, pytest.fail)


def answer(training, choose):
    exercise = Exercise(training, training.next(None))
    training.answer = choose(training.task)
    exercise.take(exercise.question.judge(training.answer))
    return training.mark


@pytest.mark.parametrize(
    ("trainer", "player"),
    [
        pytest.param(Trainer.MEMORY, remembering, marks=pytest.mark.slow),
        pytest.param(Trainer.READING, reading, marks=pytest.mark.slow),
    ],
)
def test_perfect_partial_and_no_attention_get_levels_in_that_order(history, trainer, player):
    levels = []
    for share in 1, 0.75, 0:
        history.profiles.switch(history.profiles.create(f"Notices {share}").id)
        training, dice = start(history, trainer), Random(1)
        for _ in range(16):
            answer(training, lambda task, s=share, dice=dice: player(task, s, dice))
        levels.append(Course(history).trained()[trainer].level)
    assert levels[0] > levels[1] > levels[2] == 1


@pytest.mark.parametrize("trainer", EVERY)
def test_the_other_hand_is_turned_over_only_by_the_answer(history, trainer):
    training = start(history, trainer)
    question = training.next(None)
    assert training.theirs is None
    for _, node in question.study.tree.walk():
        assert isinstance(node.state, OneSided)
        assert not node.state.named
    training.answer = best_answer(training.task)
    Exercise(training, question).take(question.judge(training.answer))
    view = training.task.drill.view()
    assert (training.mark, training.theirs.bit_count()) == (Mark.RIGHT, 10)
    assert training.theirs & ~view.unseen == view.table.known[1]
    assert explained(training.task, training.answer, training.theirs)[1]


@pytest.mark.parametrize("trainer", EVERY)
def test_a_task_and_its_marks_are_the_same_whatever_the_hidden_cards(trainer):
    """So it can hold none of them, and luck has no part in a mark."""
    task, seat, deal = fresh_task(trainer, 1, 3, awaited=True)
    history, rules, tasks = task.drill.view().table.history, task.drill.rules, []
    hand = Hand.deal(rules, deal.pack, deal.dealer)
    for seen in history:
        hand = hand.play(seen.move)
    hidden = cards_in(hand.view(seat).unseen)
    for other in hidden, hidden[::-1]:
        swap = dict(zip(hidden, other, strict=True))
        hand = Hand.deal(rules, [swap.get(card, card) for card in deal.pack], deal.dealer)
        for seen in history:
            hand = hand.play(seen.move)
        found = find_task(trainer, 1, 3, [(hand, seat)], awaited=True)
        tasks.append((found.origin, found.task, hand.held[1 - seat]))
    assert tasks[0][:2] == tasks[1][:2]
    assert (tasks[0][0], tasks[0][2] == tasks[1][2]) == (0, False)


def test_memory_asks_of_longer_hands_as_the_level_rises_and_of_outs_too():
    tasks = [[find_task(Trainer.MEMORY, level, s).task for s in range(2)] for level in (2, 6, 10)]
    lengths = [each[0].drill.view().table.discards_made for each in tasks]
    assert all(a + 4 < b for a, b in pairwise(lengths))
    for task in tasks[-1]:
        view, asked = task.drill.view(), mask_of(task.choices)
        assert task.wanted == asked & (view.unseen if task.about_outs else ~view.unseen)
        assert not asked & (view.held | view.table.discards[-1].bit)
        right = best_answer(task).cards
        assert [task.judge(Answer(right[n:])) for n in (0, 1)] == [Mark.RIGHT, Mark.CLOSE]
    assert {task.about_outs for task in tasks[-1]} == {False, True}


def test_one_swap_of_safe_discards_is_close_and_more_are_wrong():
    task = find_task(Trainer.SAFETY, 1, 0, awaited=True).task
    a, b, c = best_answer(task).cards
    orders = (a, b, c), (b, a, c), (b, c, a)
    assert [task.judge(Answer(each)) for each in orders] == [Mark.RIGHT, Mark.CLOSE, Mark.WRONG]


@pytest.mark.parametrize("seed", [2, 3, 5])
def test_counting_the_ways_alone_never_orders_the_safe_discards_and_the_answer_says_why(seed):
    task = find_task(Trainer.SAFETY, 1, seed).task
    safer, riskier = next((a, b) for a, b in pairwise(task.order) if len(a.ways) >= len(b.ways))
    _, why = explained(task, best_answer(task), None)[0].split(". ", 1)
    assert all(card_name(each.card) in why for each in (safer, riskier))
    assert all(each.ways for each in task.order)
    assert any(way.taken for way in task.order[-1].ways) == (seed != 5)


@pytest.mark.parametrize("seed", range(4))
def test_a_read_names_every_card_that_fits_as_well_and_one_that_the_takes_pin_down(seed):
    task = find_task(Trainer.READING, 1, seed).task
    lines = [line for each in explained(task, best_answer(task), None)[1] for line in each.lines]
    equals = [c for c in task.choices if task.as_good(c) and task.clue(c).sign is Sign.FITS]
    assert all(any(line.startswith(f"The {card_name(c)} ") for line in lines) for c in equals)
    assert any("only likely meld" in each or "every likely" in each for each in lines) or any(
        task.clue(card).sign is Sign.JOINS for card in task.best
    )


@pytest.mark.parametrize("seed", range(4))
def test_a_read_is_explained_card_by_card_with_no_percentage(seed):
    task = find_task(Trainer.READING, 1 + 3 * seed, seed).task
    worse = [card for card in task.choices if not task.as_good(card)]
    assert len(task.taken) > 1
    assert min(task.clue(c).strength for c in task.best) > max(task.clue(c).strength for c in worse)
    for card in worse:
        picks = Answer((*task.best[:-1], card))
        verdict, (likeliest, *others) = explained(task, picks, None)
        less, *takes = (each for each in others if each.title != "About as likely")
        assert task.judge(picks) is not Mark.RIGHT
        assert (len(likeliest.lines), len(takes)) == (len(task.best), len(task.taken))
        assert less.lines[0].startswith(f"The {card_name(card)} ")
        greyed = [tile for take in takes for tile in take.tiles if tile.faint]
        assert not any({*tile.cards} <= {*task.best, *tile.lit} for tile in greyed)
        assert "%" not in repr([verdict, likeliest, less, takes])


@pytest.mark.parametrize("seed", range(4))
def test_both_answers_to_a_knock_look_right(seed):
    task = find_task(Trainer.KNOCKING, 1, seed).task
    live = sum(out in (Out.LIVE, Out.PROBABLY_THEIRS) for out in task.gin_cards.values())
    assert (live >= 3 or task.undercut > 0.1) if task.should_knock else live < 4
    assert task.undercut < max(ODDS) or task.should_knock
    _, (why, risk, waiting) = explained(task, best_answer(task), None)
    ends = task.wait.forecast.outcomes
    assert "tips it" in why.lines[0]
    assert any(chance_words(each) in why.lines[0] for each in (ends.loss, ends.no_score))
    assert f"counts {task.their_count}, and you count {task.my_count}" in risk.lines[1]
    assert task.their_count >= task.my_count or task.undercut > 0.4
    for line in risk.lines[2], waiting.lines[-1]:
        assert sum(map(int, re.findall(r"(\d+)%", line))) == pytest.approx(100, abs=2)
    assert bool(task.which_card) == (task.knock.move.card != task.wait.move.card)
    assert all(card_name(c) in risk.lines[0] for c in cards_in(task.drill.view().table.known[1]))
    view = task.drill.view()
    assert task.should_knock == (view.table.stock_size >= 18) == (task.undercut < 0.14)
    took, threw = ([tile.cards[0] for tile in each.tiles] for each in their_moves(view)[:2])
    assert {c for c in PACK if card_name(c) in risk.lines[0]} <= {*took, *threw}


@pytest.mark.parametrize(
    ("undercut", "near"),
    [(0.02, [0.02, 0.1]), (0.2, [0.1, 0.2, 0.35]), (0.45, [0.35, 0.5]), (0.9, [0.35, 0.5])],
)
def test_a_guess_at_an_undercut_may_be_a_step_out(undercut, near):
    task = SimpleNamespace(undercut=undercut)
    assert [guess for guess in ODDS if Knocking.near(task, guess)] == near


def test_a_read_says_where_each_take_really_went_even_against_the_odds():
    tasks = (find_task(Trainer.READING, 1, seed).task for seed in range(20))
    task, uses, way = next(
        (task, uses, way)
        for task in tasks
        for uses in task.taken
        for way in uses.ways
        if way.let_go and way not in likely_ways(uses.ways) and not way.pair & mask_of(task.best)
    )

    def last_line(theirs):
        findings = explained(task, best_answer(task), theirs)[1]
        return next(each for each in findings if card_name(uses.card) in each.title).lines[-1]

    odd = last_line(way.pair | uses.card.bit)
    assert "against the odds" in odd
    assert all(card_name(card) in odd for card in (way.let_go, *cards_in(way.pair)))
    assert "odds" not in last_line(likely_ways(uses.ways)[0].pair | uses.card.bit)
    assert "in no meld" in last_line(uses.card.bit)


def test_their_moves_show_the_throws_that_i_took():
    view = next(each.view for each in bank() if each.moves.count("take") > 3)
    history = view.table.history
    mine = [s.face_up for s in history[1:] if s.seat == view.seat and s.move == Take()]
    tiles = their_moves(view)[1].tiles
    noted = [tile.cards[0] for tile in tiles if tile.note == "you took"]
    passed = [s.face_up for s in history if s.seat != view.seat and s.move == Pass()]
    assert [tile.cards[0] for each in their_moves(view)[2:] for tile in each.tiles] == passed
    assert noted == [card for card in mine if card != history[0].face_up] != []


@pytest.mark.parametrize("trainer", [Trainer.READING, Trainer.KNOCKING])
def test_a_slow_trainers_first_task_needs_no_search_even_when_all_were_met(trainer, monkeypatch):
    monkeypatch.setattr(finding, "fresh_task", lambda *_: None)
    met = {each.drill.key for each in ready_positions()}
    assert find_task(trainer, 1, 0, met=met) is None
    assert find_task(trainer, 1, 0, met=met, awaited=True).task.drill.key in met


def test_no_two_puzzles_of_one_theme_come_in_a_row(history):
    course, dice, habits = Course(history), Random(0), []
    for _ in range(25):
        course.answer(puzzle := course.attainment().puzzle(None, dice), True)
        habits.append(puzzle.habit)
    assert not any(b in (a, OPPOSITES.get(a)) for a, b in pairwise(habits))


@pytest.mark.slow
def test_a_knock_is_marked_on_the_decision_and_then_on_the_guess(history):
    training = start(history, Trainer.KNOCKING)

    def far_off(task):
        return best_answer(task)._replace(undercut=max(ODDS, key=lambda o: abs(o - task.undercut)))

    assert answer(training, far_off) is Mark.CLOSE
    verdict, findings = explained(training.task, training.answer, None)
    assert verdict.startswith("You chose the better move, but misjudged the risk")
    assert findings[1].lines[-1].endswith(("too high.", "too low."))
    assert Course(history).trained()[Trainer.KNOCKING].calibration.miss > 0.2
    other = best_answer(training.task)._replace(knock=not training.task.should_knock)
    assert training.task.judge(other) is Mark.WRONG


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["classic", "oklahoma"])
def test_tasks_come_from_my_own_games_too_and_none_twice(history, rules):
    history.save(record := played(3, PRESETS[rules]))
    training, own = start(history, Trainer.SAFETY), []
    real = {each.held[1 - record.owner] for hand in record.game.hands for each in hand.positions()}
    for _ in range(12):
        answer(training, best_answer)
        if training.game:
            assert training.theirs in real
            own.append(training.task.drill.key)
    assert 0 < len(own) == len(set(own)) < 12


def test_the_level_climbs_fast_until_the_first_slip_and_keeps_to_its_range():
    trained, levels = Trained(), []
    for mark in Mark.RIGHT, Mark.RIGHT, Mark.CLOSE, Mark.RIGHT, *[Mark.WRONG] * 6:
        trained = Trained([*trained.answers, Answered("", mark, trained.level_after(mark))])
        levels.append(trained.level)
    assert levels == [2, 3, 3, 3.5, 3, 2.5, 2, 1.5, 1, 1]
    assert Trained([Answered("", Mark.RIGHT, TOP_LEVEL)]).level_after(Mark.RIGHT) == TOP_LEVEL


def test_the_figures_are_in_the_statistics_and_choose_todays_trainer(history, tmp_path, capsys):
    course = Course(history)
    for trainer, level in (Trainer.READING, 3), (Trainer.MEMORY, 1), (Trainer.KNOCKING, 2.5):
        course.train(trainer, Answered("k", Mark.RIGHT, level))
    assert plan_for(history) == (0, Trainer.SAFETY)
    course.answer(course.attainment().puzzle(None, Random(0)), True)
    rating = course.attainment().rating.value
    history.close()
    assert main(["--data-dir", str(tmp_path), "stats", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["training"] == {
        "reading": {"value": 3, "sample": 1},
        "memory": {"value": 1, "sample": 1},
        "safety": {"value": None, "sample": 0},
        "knocking": {"value": 2.5, "sample": 1},
        "puzzles": {"value": rating, "sample": 1},
    }
