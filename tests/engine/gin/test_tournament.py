from itertools import combinations
from random import Random

import pytest

from ginapp.engine.gin.rules import PRESETS
from ginapp.engine.gin.standings import champions, standings
from ginapp.engine.gin.tournament import FIELD, Decided, Format, Gap, Result, Tournament
from ginapp.engine.record import Sitter
from tests.support.positions import random_game

each_field = pytest.mark.parametrize("count", FIELD)


def drawn(format, count, seed=0):
    entrants = [Sitter(str(number)) for number in range(count)]
    return Tournament.draw("t", format, PRESETS["classic"], entrants, seed)


def league(count, *games):
    """A game is its winner, its loser, and the loser's points against 100."""
    tournament = drawn(Format.ROUND_ROBIN, count)
    for winner, loser, points in games:
        (fixture,) = (f for f in tournament.fixtures if set(f.sides) == {winner, loser})
        scores = tuple(100 if side == winner else points for side in fixture.sides)
        result = Result(fixture.sides.index(winner), scores, Decided.PLAYED)
        tournament = tournament.with_result(fixture.number, result)
    return tournament


def places(tournament):
    return [(line.place, line.entrant) for line in standings(tournament)]


@each_field
def test_in_a_round_robin_all_meet_once_and_nobody_plays_twice_in_a_round(count):
    fixtures = drawn(Format.ROUND_ROBIN, count).fixtures
    assert sorted(tuple(sorted(f.sides)) for f in fixtures) == list(combinations(range(count), 2))
    turns = [(fixture.round, side) for fixture in fixtures for side in fixture.sides]
    assert len(set(turns)) == len(turns)


@each_field
def test_a_knockout_has_its_byes_first_and_leaves_one_unbeaten(count):
    tournament, dice = drawn(Format.KNOCKOUT, count), Random(count)
    byes = [fixture for fixture in tournament.fixtures if Gap.BYE in fixture.sides]
    assert [(f.round, len(f.entrants)) for f in byes] == [(0, 1)] * (2**tournament.rounds - count)
    while not tournament.over:
        assert champions(tournament) == []
        number = dice.choice(tournament.ready).number
        tournament = tournament.with_result(number, Result(dice.randrange(2)))
    lines = standings(tournament)
    assert len(tournament.results) == tournament.games == count - 1
    assert [line.lost for line in lines] == [0] + [1] * (count - 1)
    assert champions(tournament) == [lines[0].entrant]


def test_anyone_may_draw_the_bye():
    draws = [drawn(Format.KNOCKOUT, 3, seed) for seed in range(20)]
    assert {each.entrants[each.fixtures[0].winner].name for each in draws} == {"0", "1", "2"}


def test_a_game_that_both_have_left_gives_the_next_opponent_a_bye():
    tournament = drawn(Format.KNOCKOUT, 4).with_result(0, Result(None)).with_result(1, Result(0))
    assert champions(tournament) == [tournament.fixtures[1].sides[0]]


@pytest.mark.parametrize("count", [2, 9])
def test_a_field_is_three_to_eight(count):
    with pytest.raises(ValueError, match="entrants"):
        drawn(Format.KNOCKOUT, count)


def test_between_two_who_are_level_their_own_game_counts_before_points():
    tournament = league(4, (1, 0, 99), (0, 2, 0), (0, 3, 0), (1, 2, 99), (3, 1, 0), (2, 3, 99))
    assert places(tournament) == [(1, 1), (2, 0), (3, 2), (4, 3)]


def test_points_part_three_who_beat_each_other_in_a_ring():
    assert places(league(3, (0, 1, 90), (1, 2, 10), (2, 0, 50))) == [(1, 1), (2, 0), (3, 2)]


def test_those_whom_nothing_parts_share_the_title():
    assert champions(league(3, (0, 1, 50), (1, 2, 50), (2, 0, 50))) == [0, 1, 2]


def test_a_fixtures_first_result_stands():
    assert league(3, (0, 1, 5), (1, 0, 7)).results == league(3, (0, 1, 5)).results


@pytest.mark.parametrize(("rules", "conceded"), [("classic", 100), ("tedesco", 600)])
def test_resigning_concedes_the_target(rules, conceded):
    game = next(random_game(0, PRESETS[rules])).resign(0)
    assert Result.of(game) == (1, (0, conceded), Decided.RESIGNED)
