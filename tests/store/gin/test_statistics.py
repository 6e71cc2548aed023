import csv
from dataclasses import replace
from datetime import timedelta
from math import comb
from random import Random

import pytest

from ginapp.coach.gin.grades import Grade, threshold
from ginapp.engine.cards import PACK, mask_of
from ginapp.engine.gin.melds import least_deadwood
from ginapp.engine.gin.rules import PRESETS
from ginapp.engine.record import Aid, Origin, Sitter
from ginapp.store.gin import reviews
from ginapp.store.gin.csv_export import write_csv
from ginapp.store.gin.facts import facts_of
from ginapp.store.gin.fairness import CHANCE_MEAN, HANDS_BY_DEADWOOD, Deals, Verdict
from ginapp.store.gin.ledger import Filter, Ledger
from ginapp.store.gin.rating import LEVEL_RATINGS, Rating
from ginapp.store.gin.reviews import HabitMark, Loss, Marks
from ginapp.store.gin.statistics import Games, Hands, statistics
from ginapp.store.stats.category import Category
from ginapp.store.stats.measures import Mean, Rate
from tests.support.histories import START, at, fill, played, short, tamper
from tests.support.measures import interval, rarity

CLUB, MASTER = Sitter(level="club"), Sitter(level="master")


@pytest.fixture
def known(history):
    """Worked out from the records' text:

    game  hand  what happened                                      dealt: mine  theirs
    0     1     they knock and score 34                                   66    39
    4     1     I knock with 10 on my 3rd turn and score 34               26    53
    22    1     I gin on my 4th turn and score 75, from seat B            49    59
    29    1     I knock with 10 on my 5th turn, and am undercut: 14       24    72
          2     they knock and score 18                                   71    65
    30    1     still in play
    """
    from_b = replace(short(22), owner=1, sitters=(MASTER, Sitter()))
    for record in short(29), short(0), from_b, short(4), at(short(30), 0, 4):
        history.save(record)
    return history


def figures(history, **wanted):
    return statistics(Ledger(history, 1), Filter(**wanted))


def test_figures_equal_those_worked_out_on_a_small_history(known):
    all_of = figures(known)
    assert all_of.games == Games(
        won=Rate(2, 4),
        unfinished=1,
        resigned=0,
        streak=-1,
        longest_winning_streak=2,
        longest_losing_streak=1,
    )
    assert all_of.hands == Hands(
        won=Rate(2, 5),
        lost=Rate(3, 5),
        points_for=Mean(109, 5),
        points_against=Mean(66, 5),
        gins=Rate(1, 5),
        knocks=Rate(2, 5),
        undercuts=Rate(0, 2),
        was_undercut=Rate(1, 2),
        knock_deadwood=Mean(20, 2),
        knock_turn=Mean(8, 2),
        gin_turn=Mean(4, 1),
    )
    records = {name: best[:2] for name, best in vars(all_of.records).items()}
    values = {"biggest_hand": 75, "widest_win": 75, "quickest_gin": 4, "most_gins": 1}
    assert records == {name: (value, short(22).id) for name, value in values.items()}
    assert all_of.by_opponent == {Sitter(level="club/knocker"): Rate(1, 3), MASTER: Rate(1, 1)}
    mine, theirs = all_of.fairness.mine, all_of.fairness.theirs
    assert (mine[:2], theirs[:2]) == ((5, 236 / 5), (5, 288 / 5))


def test_the_other_seat_sees_the_undercut_as_its_own():
    facts = facts_of(replace(short(29), owner=1))
    assert (facts.won, facts.score, facts.undercuts, facts.defences) == (True, (32, 0), 1, 1)


def test_a_final_score_has_its_bonuses_and_all_its_columns():
    modern = played(22, replace(PRESETS["modern"], target=25, big_gin_bonus=None))
    assert facts_of(modern).score == (0, 2 * 75 + 100 + 25)
    hollywood = played(22, replace(PRESETS["hollywood"], target=25))
    entries = hollywood.game.sheet.entries
    assert sum(facts_of(hollywood).score) == sum(e.points * len(e.columns) for e in entries)


def test_filters_choose_by_opponent_rules_and_period(known):
    known.save(other_rules := played(1, replace(PRESETS["family"], target=25)))
    ledger = Ledger(known, 1)

    def seeds(**wanted):
        return [int(row.facts.id, 16) for row in ledger.games(Filter(**wanted))]

    assert ledger.opponents == [Sitter(level="club/knocker"), MASTER]
    assert ledger.rules == [short(0).game.rules, other_rules.game.rules]
    assert seeds() == [30, 29, 22, 4, 1, 0]
    assert (seeds(opponent=MASTER), seeds(rules=other_rules.game.rules)) == ([22], [1])
    assert seeds(since=short(4).started, until=short(29).started) == [22, 4]
    assert [each.games for each in figures(known, since=short(22).started).rating_series] == [4, 5]


def test_only_counted_games_against_a_level_move_the_rating(known):
    before = figures(known)
    changes = [
        {"aids": frozenset({Aid.HINT})},
        {"origin": Origin.REPLAYED},
        {"origin": Origin.IMPORTED},
        {"sitters": (Sitter(), Sitter("Ann"))},
    ]
    for number, change in enumerate(changes):
        known.save(replace(short(4), id=f"copy {number}", **change))
    known.save(short(4))
    after = figures(known, category=Category.COUNTED)
    assert (after.rating, after.rating.games) == (before.rating, 4)
    assert after.games.won == Rate(3, 5)
    assert [games.won.times for games in after.by_category.values()] == [3, 1, 1, 1, 0, 0]
    assert figures(known, category=Category.REPLAYED).fairness.mine.hands == 0


def test_leaving_is_no_loss_but_resigning_is(history):
    history.save(left := at(short(0), 0, 3))
    assert (figures(history).games.won, figures(history).rating) == (Rate(0, 0), Rating())
    history.save(replace(left, game=left.game.resign(0)))
    after = figures(history)
    assert (after.games.won, after.games.resigned) == (Rate(0, 1), 1)
    assert after.rating.value < Rating().value


def test_an_undone_win_is_no_longer_counted(history):
    history.save(won := replace(short(4), practice=True))
    history.save(at(won, 0, 2))
    assert (figures(history).games.won, figures(history).hands.won) == (Rate(0, 0), Rate(0, 0))


def test_accuracy_luck_and_losses_add_up_from_this_coachs_reviews(known):
    early, late = Loss("discard", False, 10, 1, 0.02), Loss("knock", True, 2, 2, 0.03)
    fed, left = (
        HabitMark("feeding", 2, 0.25, 0.1, 0, 3, "draw"),
        HabitMark("leaving", 1, 0.3, 0.3, 0, 1, "take"),
    )
    worse = HabitMark("feeding", 2, 0.25, 0.2, 0, 7, "draw")
    marks = {
        0: (1, Marks(10, 1, -0.25, -0.25, (early,), 0.125, (0.5, 0.1), (0, 0.1), (fed,))),
        4: (
            1,
            Marks(30, 9, 0.75, -0.25, (late, early), 0.125, (-0.25, 0), (-0.25, 0), (left, worse)),
        ),
        22: (0, Marks(50, 50, 9, 9, (late,))),
    }
    for seed, each in marks.items():
        values = short(seed).id, known.profile.id, *each
        known.database.write(lambda db, values=values: reviews.put(db, *values))
    coaching = figures(known).coaching
    assert (coaching.reviewed, coaching.accuracy) == (Rate(2, 4), Rate(30, 40))
    assert coaching.luck == Mean(0.5, 2)
    assert (coaching.deal_luck, coaching.draw_luck) == (Mean(0.25, 2), Mean(-0.25, 2))
    assert (coaching.error_rate.value, coaching.error_rate.decisions) == (0.25 / 40, 40)
    [(habit, times, cost, worst), _] = coaching.habits
    assert (habit, times, cost) == ("feeding", 4, 0.25)
    assert worst.mark.move == 7
    assert coaching.losses == [Loss("discard", False, 20, 2, 0.04), late]


def test_an_older_review_names_no_habit_from_moves_that_were_no_slips(known):
    slip = threshold(Grade.INACCURACY)
    habits = (
        HabitMark("high_cards", 2, 0.07, 0.99 * slip, 0, 5, "draw"),
        HabitMark("feeding", 1, 0.01, slip, 0, 3, "draw"),
    )
    values = short(0).id, known.profile.id, 1, Marks(10, 1, 0, 0, (), habits=habits)
    known.database.write(lambda db: reviews.put(db, *values))
    assert [each.habit for each in figures(known).coaching.habits] == ["feeding"]


@pytest.mark.parametrize("cached", ["NULL", "x'c1'", "'text'"])
def test_lost_facts_are_derived_again_from_the_moves(known, path, cached):
    before = Ledger(known, 1).rows
    tamper(path, f"UPDATE entries SET facts = {cached}")
    assert Ledger(known, 1).rows == before
    tamper(path, "UPDATE hands SET moves = 'fold'")
    assert Ledger(known, 1).rows == before  # so they were cached again
    tamper(path, "UPDATE entries SET facts = NULL")
    assert (figures(known).damaged, figures(known).games.won) == (5, Rate(0, 0))


def test_the_benchmarks_history_has_the_facts_that_its_moves_give(open_history, path):
    fill(path.parent, 12, distinct=2)
    history = open_history()
    rows = Ledger(history, 1).rows
    assert len(rows) == 12
    assert [row.facts for row in rows] == [facts_of(history.load(row.facts.id)) for row in rows]


def test_one_even_game_moves_a_new_rating_as_glickos_formula_says():
    after = Rating(LEVEL_RATINGS["club"], 250).after(LEVEL_RATINGS["club"], True, START)
    assert after.value - LEVEL_RATINGS["club"] == pytest.approx(118.5, abs=0.1)
    assert after.deviation == pytest.approx(202.9, abs=0.1)
    soon, late = (
        after.after(LEVEL_RATINGS["club"], True, START + timedelta(days)) for days in (0, 300)
    )
    assert late.deviation > soon.deviation


@pytest.mark.parametrize("level", ["beginner", "club", "master"])
def test_the_rating_finds_a_players_strength_within_its_margin(level):
    dice, truth, within = Random(0), Rating(LEVEL_RATINGS[level]), 0
    for _ in range(40):
        rating = Rating()
        for _ in range(100):
            opponent = LEVEL_RATINGS[rating.suited_level]
            rating = rating.after(opponent, dice.random() < truth.chance_against(opponent), START)
        within += abs(rating.value - truth.value) < rating.margin < 110
    assert (truth.suited_level, within >= 36) == (level, True)


def test_the_table_of_chance_agrees_with_dealt_hands():
    dice = Random(0)
    dealt = [least_deadwood(mask_of(dice.sample(PACK, 10))) for _ in range(20_000)]
    assert sum(HANDS_BY_DEADWOOD) == comb(52, 10)
    assert Deals(len(dealt), sum(dealt) / len(dealt)).verdict is Verdict.ORDINARY
    low = sum(HANDS_BY_DEADWOOD[:40]) / comb(52, 10)
    assert sum(each < 40 for each in dealt) / len(dealt) == pytest.approx(low, abs=0.007)


@pytest.mark.parametrize(
    ("hands", "off", "verdict"),
    [(5, 30, "TOO_FEW"), (100, 3, "ORDINARY"), (1000, 3, "WORSE"), (1000, -3, "BETTER")],
)
def test_the_verdict_on_the_deals_weighs_the_sample(hands, off, verdict):
    deals = Deals(hands, CHANCE_MEAN + off)
    assert deals.verdict is Verdict[verdict]
    assert (rarity(deals) > 0.01) == (verdict == "ORDINARY")


def test_a_rate_has_wilsons_interval():
    assert interval(Rate(8, 10)) == pytest.approx((0.490, 0.943), abs=0.001)


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", 'Zoë, "the Fox"'])
def test_a_name_stays_text_in_a_spreadsheet(history, tmp_path, name):
    history.save(replace(short(0), sitters=(Sitter(), Sitter(name))))
    write_csv(tmp_path / "games.csv", Ledger(history, 1).rows)
    with (tmp_path / "games.csv").open(encoding="utf-8-sig", newline="") as file:
        (row,) = csv.DictReader(file)
    assert row["opponent"] == (name if name[0] == "Z" else f"'{name}")
    assert (row["result"], row["their_score"], row["accuracy"]) == ("lost", "34", "")
