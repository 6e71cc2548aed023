"""What a player stored with a release opens whole. The files in `kept/` are never rewritten."""

import json
import shutil
from dataclasses import replace
from datetime import date, timedelta
from functools import partial
from pathlib import Path

import pytest

from ginapp.coach.gin.drills import Drill
from ginapp.controller.gin.findings import Findings
from ginapp.controller.gin.friend.meeting import Meeting
from ginapp.controller.gin.library import Library
from ginapp.controller.gin.sources import study_of
from ginapp.engine.cards import cards_in, mask_of, write_cards
from ginapp.engine.gin.standings import champions
from ginapp.engine.gin.tree import deciding
from ginapp.engine.record import Sitter
from ginapp.engine.typed_cards import parse_cards
from ginapp.store.friends import Friends
from ginapp.store.gin import course
from ginapp.store.gin.daily import DailyLog
from ginapp.store.gin.ledger import Ledger
from ginapp.store.gin.rating import LEVEL_RATINGS
from ginapp.store.gin.statistics import statistics
from ginapp.store.gin.tournaments import Tournaments
from ginapp.store.notation.files import read_file
from ginapp.store.settings_file import SettingsFile
from ginapp.wording.gin.friends import waits_for
from tests.support.friends import Pair
from tests.support.histories import short
from tests.support.student import lines_of, place_of

KEPT = Path(__file__).parent / "kept"


def test_an_evening_of_every_kind_of_play_opens_whole(open_history, path):
    shutil.copy(KEPT / "evening-1.sqlite", path)
    history, match = open_history(), read_file(KEPT / "continental-1.gin")
    assert len([history.load(each) for each in history.ids()]) == 9
    assert [row.facts.score for row in Ledger(history, 1).rows] == [
        *((0, 51), (13, 52), (0, 56), (14, 53)),
        *((0, 75), (161, 56), (27, 230), (0, 0)),
    ]
    assert history.load(match.id).game == match.game
    assert match.game.sheet.totals == (0, 0, 0, 5)

    (unfinished,) = map(history.load, history.unfinished())
    assert [sitter.name for sitter in unfinished.sitters] == ["", "Margaret"]
    tournament = Tournaments(history).current()
    assert [tournament.entrants[each].level for each in champions(tournament)] == ["casual"]
    study = Findings(history, clock=lambda: match.started + timedelta(days=100))
    assert study.drill_counts().due == 37
    assert study.next_drill().view().my_turn
    assert history.fault is None


def test_a_bookmark_opens_with_its_note_and_its_lines(open_history, path):
    shutil.copy(KEPT / "history-4.sqlite", path)
    library = Library(open_history())
    study = library.open(*library.box.all())
    assert (study.note, study.start.scores) == ("Knock or wait?", (40, 62))
    assert [len(path) for path in (study.cursor.path, *study.tree.lines())] == [1, 2, 3]


def test_every_kind_of_bookmark_and_drill_opens_with_its_lines_and_its_note(open_history, path):
    """The release that made the file also wrote down what each bookmark held."""
    shutil.copy(KEPT / "bookmarks-5.sqlite", path)
    history, held = open_history(), json.loads((KEPT / "bookmarks-5.json").read_bytes())
    library = Library(history)
    for stored, then in zip(reversed(library.box.all()), held, strict=True):
        study = library.open(stored)
        ends = [study.tree.at(line).state.outcome for line in study.tree.lines()]
        knock = study.state.table.showdown
        laid_off = [each.card for each in knock.lay_offs] if knock and knock.knocker else []
        assert then == {
            "note": study.note,
            "lines": lines_of(study),
            "at": place_of(study),
            "hand": write_cards(cards_in(study.state.view(0).held | mask_of(laid_off))),
            "points": [outcome.score.points for outcome in ends if outcome],
        }
        library.save(study)
        assert stored.kept
        assert library.open(*library.box.all(stored.key)) == study
    texts = history.database.read(lambda db: db.execute("SELECT position FROM drills").fetchall())
    drills = [Drill.read(text) for (text,) in texts]
    assert len(drills) == 10
    assert [deciding(study_of(each).state) for each in drills] == [each.view() for each in drills]


def test_a_games_lines_and_notes_and_the_study_left_last_open(open_history, path):
    shutil.copy(KEPT / "history-7.sqlite", path)
    library = Library(open_history())
    game, position = map(library.open, library.box.all())
    assert (game.note, game.fork, len(game.tree.lines())) == ("Try this", (), 2)
    assert (position.note, place_of(position)) == ("Knock or wait?", "discard 7D")


def test_the_places_of_help_and_the_tournaments_won_open(open_history, path):
    shutil.copy(KEPT / "history-8.sqlite", path)
    history = open_history()
    (record,) = map(history.load, history.unfinished())
    assert record.had_help((len(record.game.hands) - 1, len(record.game.hand.moves)))
    assert not record.had_help((len(record.game.hands), 0))
    assert Tournaments(history).won() == 1


def test_a_daily_deals_goals_stars_and_other_try_open(open_history, path):
    shutil.copy(KEPT / "history-10.sqlite", path)
    log, day = DailyLog(open_history()), date(2027, 1, 1)
    assert log.deal(day).goals == ((("melds", 3), ("win", 0), ("score", 30)),)
    assert log.attempts()[day].stars == log.deal(day).reached(log.hands(day))
    assert [len(game.hand.moves) for game in log.other_try(day)] == [4]


@pytest.fixture
def annas(open_history, path):
    shutil.copy(KEPT / "history-5.sqlite", path)
    history = open_history()
    (anna,) = (each for each, face in history.profiles.portraits().items() if face == "fox")
    history.profiles.switch(anna.id)
    return history


def test_daily_deals_and_the_course_open_as_they_were_left(annas):
    log, me = DailyLog(annas), annas.profile.id
    played, begun = log.attempts().values()
    assert (played.day, played.on_the_day) == (date(2026, 3, 14), True)
    assert (played.stars, played.graded) == ((True, True, True, True, False), True)
    assert [game.hand.over for game in log.hands(played.day)] == [True] * 3
    assert [len(game.hand.moves) for game in log.hands(begun.day)] == [5]
    assert annas.database.read(lambda db: course.lessons(db, me)) == {"feeding": 3}
    answers = annas.database.read(lambda db: course.answers(db, me))
    assert round(course.puzzle_rating(answers).value) == 1248


def test_games_with_a_friend_elsewhere_open_ended_or_not(annas):
    (ended,) = (annas.load(each).game for each in annas.ids())
    assert (ended.rules.eleven_card_deal, ended.sheet.scores) == (True, (9, 0))
    friends = Friends(annas)
    (friend,) = friends.all()
    game = Meeting(friends, friend, Sitter("Anna"), annas.save).game.record.game
    assert (friend.name, game.sheet.scores, len(game.hand.moves)) == ("Ben", (4, 0), 7)
    assert game.hand.held[0] == parse_cards("AC AD 2D 5D 6D 7D 9D KD 8S 9S TS")


def test_two_friends_carry_on_from_a_game_that_has_had_a_void_hand(open_history, tmp_path):
    def meeting(seat):
        friends, me = Friends(histories[seat]), histories[seat].profile
        (friend,) = friends.all()
        assert waits_for(friend.standing, friend.name) == "Unfinished"
        return Meeting(friends, friend, Sitter(me.name, None, me.id), histories[seat].save)

    copies = (
        shutil.copy(KEPT / f"friends-5-{side}.sqlite", tmp_path) for side in ("host", "guest")
    )
    histories, pair = [open_history(Path(each)) for each in copies], Pair()
    pair.sides, pair.games_wanted = [meeting(0), meeting(1)], 0
    for seat, side in enumerate(pair.sides):
        side.send = partial(pair._send, seat)
        game = side.game.record.game
        assert (game.sheet.scores, len(game.hand.table.history), game.foul) == ((13, 0), 6, None)
    assert sorted(side.friend.standing.my_turn for side in pair.sides) == [False, True]
    pair.reconnect()
    pair.run(lambda: len(pair.sides[0].game.record.game.hands) == 3)
    with pair.sides[1].acting() as game:
        game.end_now()
    pair.run()
    games = [[history.load(each).game for each in history.ids()] for history in histories]
    assert games[0] == games[1]
    assert [game.over for game in games[0]] == [True, True]
    for history, side in zip(histories, pair.sides, strict=True):
        opponents = [row.facts.opponent for row in Ledger(history, 0).rows]
        assert opponents == [Sitter(side.friend.name, friend=side.friend.id)] * 2


def test_every_setting_keeps_its_value(tmp_path):
    path = Path(shutil.copy(KEPT / "settings-1.json", tmp_path))
    kept, file = json.loads(path.read_bytes()), SettingsFile(path)
    path.unlink()
    file.save(file.current)
    saved = json.loads(path.read_bytes())
    del kept["version"]
    del kept["continental_practice"]  # every game allows what practice games did
    kept["rating"] = not kept.pop("practice")
    for name, rules in kept.pop("house_rules").items():
        assert saved["house_rules"][name].items() >= rules.items()
    assert {name: saved[name] for name in kept} == kept


def test_measuring_the_levels_again_moves_no_past_rating(open_history, path, monkeypatch):
    def rating():
        return statistics(Ledger(history, 1)).rating

    shutil.copy(KEPT / "evening-1.sqlite", path)
    for level in LEVEL_RATINGS:
        monkeypatch.setitem(LEVEL_RATINGS, level, 2000)
    history = open_history()
    assert (round(rating().value), rating().games) == (988, 6)
    history.save(replace(short(0), started=rating().time + timedelta(1)))
    with_one_more = rating()
    monkeypatch.undo()
    assert (rating(), with_one_more.games) == (with_one_more, 7)
