"""The tour's progress follows from the games, and a head start is marked wherever it is kept."""

from dataclasses import replace

import pytest

from ginapp.coach.gin import COACH_VERSION
from ginapp.controller.gin.match import branch
from ginapp.engine.gin.rules import PRESETS
from ginapp.engine.gin.score_sheet import ScoreSheet
from ginapp.engine.gin.showdown import Ending
from ginapp.engine.problems import InvalidInput
from ginapp.engine.record import Aid
from ginapp.players.gin.levels import LEVELS
from ginapp.players.roster import ROSTER
from ginapp.store.exchange import Arrival, add_games
from ginapp.store.gin.achievements import Achievement
from ginapp.store.gin.ledger import Ledger
from ginapp.store.gin.tour import FINAL, MATCHES, PLACES, TourMatch, match_of
from ginapp.store.notation.files import parse_text, write_text
from ginapp.store.settings import Settings
from ginapp.store.stats.category import Category
from tests.store.gin.test_career import save, won
from tests.support.histories import at, listed
from tests.support.tour import tour_game

PIP, ROSA, LULU = MATCHES[:3]
BRUNO = TourMatch("studio", "casual/blocker")


def test_six_places_have_their_own_felt_and_rules_and_every_character_is_met():
    places = PLACES.values()
    assert len({each.cloth for each in places}) == len({each.rules for each in places}) == 6
    assert {len(each.opponents) for each in places} == {2}
    assert {match.opponent for match in MATCHES} == set(ROSTER)
    assert FINAL.opponent == "master"


def test_a_head_start_counts_in_every_column_but_is_no_hand_won():
    sheet = ScoreSheet(PRESETS["hollywood"], head_start=(80, 0)).add(0, 20, Ending.KNOCK)
    assert [sheet.points(column) for column in sheet.columns] == [(100, 0), (80, 0), (80, 0)]
    assert sheet.open_columns == [1, 2]
    assert (sheet.boxes(0), sheet.after(0).scores) == (1, (80, 0))


def test_each_loss_offers_a_larger_head_start_until_the_match_is_won(history):
    offers = [save(history, tour_game(PIP, False)).tour.head_start(PIP) for _ in range(5)]
    assert offers == [10, 20, 30, 40, 40]
    tour = save(history, tour_game(PIP, True, 40)).tour
    assert (tour.next_match, tour.head_start(PIP), tour.head_start(ROSA)) == (ROSA, 0, 0)
    assert [tour.is_open(match) for match in (PIP, ROSA, LULU)] == [True, True, False]
    history.delete(tour.attempts[PIP].first_win)
    assert save(history).tour.next_match == PIP


def test_a_win_with_a_head_start_moves_no_rating_and_wins_no_trophy(history):
    career = save(history, tour_game(PIP, True, 30))
    ledger = Ledger(history, COACH_VERSION)
    assert (ledger.rows[0].facts.category, ledger.results()) == (Category.HEAD_START, [])
    assert not career.trophies
    assert Achievement.FIRST_WIN not in career.earned
    assert not career.tour.attempts[PIP].won_level
    career = save(history, tour_game(PIP, True))
    assert career.trophies == ["beginner"]
    assert career.tour.attempts[PIP].won_level
    assert len(Ledger(history, COACH_VERSION).results()) == 1


def test_neither_a_hint_nor_a_removal_rates_a_head_start(history):
    record = at(tour_game(BRUNO, True, 80), 1, 2)
    history.save(record)
    history.save(replace(record, aids=frozenset([Aid.HINT])))
    history.save(other := replace(record, id="1" * 32))
    history.delete(other.id)
    assert Ledger(history, COACH_VERSION).results() == []


@pytest.mark.parametrize("match", [PIP, BRUNO])
def test_a_head_start_and_its_place_survive_the_history_and_a_record(history, match):
    record = tour_game(match, True, 20)
    text = write_text(record)
    assert text.startswith("Gin record 3\n")
    assert f"\nHead start: A 20, B 0\nTour: {match.place}\n" in text
    read = parse_text(text, "text")
    assert (read.game, write_text(read)) == (record.game, text)
    assert listed(record).game.sheet == record.game.sheet
    add_games(history, [Arrival.of(read)])
    assert write_text(history.load(record.id)) == text
    assert save(history).tour.attempts[match].won
    assert at(read, 0, 0).game.hand.table.scores == at(read, 0, 0).game.sheet.scores == (20, 0)


@pytest.mark.parametrize(
    ("line", "wrong"),
    [("A 20, B 0", "A 50, B 0"), ("A 20, B 0", "twenty"), ("Tour: kitchen", "Tour: moon")],
)
def test_an_impossible_head_start_or_place_is_refused_at_its_line(line, wrong):
    text = write_text(tour_game(PIP, True, 20)).replace(line, wrong, 1)
    with pytest.raises(InvalidInput) as refusal:
        parse_text(text, "text")
    assert wrong in text.splitlines()[refusal.value.facts["line"] - 1]


def test_trophies_from_before_the_tour_carry_over_but_not_to_the_championship(history):
    tour = save(history, *(won(against=level) for level in LEVELS)).tour
    assert (tour.matches_won, tour.next_match) == (5, LULU)
    assert not tour.attempts[FINAL].won
    later = save(history, tour_game(LULU, False), won(against=LULU.opponent))
    assert later.rivals[LULU.opponent].trophy
    assert later.tour.next_match == LULU


def test_only_a_places_own_opponents_and_rules_make_a_match():
    record = tour_game(PIP, True)
    assert match_of(record) == PIP
    assert match_of(replace(record, place="roadhouse")) is None
    assert match_of(replace(won(against=PIP.opponent), place="kitchen")) is None
    assert match_of(branch(record, record.game)) is None


def test_each_match_is_harder_than_the_last_and_the_first_is_a_new_players_opponent():
    ratings = [ROSTER[match.opponent].rating for match in MATCHES]
    assert ratings == sorted(set(ratings))
    assert MATCHES[0].opponent == Settings().opponent
