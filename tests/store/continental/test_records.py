"""A match through the controller, the history and `.gin` text."""

import json
from dataclasses import replace

import pytest

from ginapp.cli.main import main
from ginapp.coach.gin import COACH_VERSION
from ginapp.controller.continental.match import ContinentalMatch, new_record
from ginapp.controller.events import Change
from ginapp.controller.match import shuffled
from ginapp.engine.continental.deals import Deal
from ginapp.engine.games import GameName
from ginapp.engine.problems import Illegal, IllegalMove, InvalidInput
from ginapp.engine.record import Aid, Origin, Sitter
from ginapp.engine.seeds import seeds_from
from ginapp.engine.turns import Draw
from ginapp.engine.typed_cards import read_card
from ginapp.players.continental.levels import move_of
from ginapp.store.continental.kind import KIND
from ginapp.store.continental.statistics import continental_figures, matches_in
from ginapp.store.folders import Folders
from ginapp.store.gin.ledger import Ledger
from ginapp.store.gin.reviews import lacking
from ginapp.store.history import History
from ginapp.store.notation.files import parse_text, write_file, write_text
from ginapp.wording.problems import explain

SITTERS = Sitter("Ann"), Sitter(level="club"), Sitter(level="beginner")


def match_of(sitters=SITTERS, length=2, save=None, practice=False):
    seeds = seeds_from(5)
    return ContinentalMatch(
        replace(new_record(length, sitters, seeds), practice=practice), shuffled(seeds), save
    )


def let_computer_move(match):
    view = match.on_turn
    if level := view and match.record.sitters[view.seat].level:
        match.play(view.seat, match.computer_job(level)())
    return bool(level)


def play_out(match):
    while not match.record.game.over:
        if view := match.on_turn:
            match.play(view.seat, move_of("club", view))
        else:
            match.next_hand()
    return match.record


@pytest.fixture(scope="module")
def finished():
    return play_out(match_of())


@pytest.fixture
def history(tmp_path):
    opened = History(Folders.at(tmp_path).history)
    yield opened
    opened.close()


def test_a_watcher_sees_no_hidden_card_and_no_code_until_the_hand_ends():
    match, events = match_of(length=1), []
    match.watch(0, lambda event: events.append((event, match.record.game.hand)))
    match.begin()
    play_out(match)
    assert (events[0][0].change, events[0][0].cut.dealer) == (
        Change.DEALT,
        events[0][1].deal.dealer,
    )
    for (_, snapshot, _), hand in events:
        assert snapshot.view == hand.view(0)
        assert bool(snapshot.open_hands) == bool(snapshot.deal_code) == hand.over


def test_undo_is_for_one_person_against_computers_and_takes_the_replies_back():
    match = match_of()
    while let_computer_move(match):
        assert not match.can_undo(0)
    match.play(0, Draw())
    drawn = match.record.game
    match.play(0, move_of("club", match.on_turn))
    assert let_computer_move(match)
    assert match.can_undo(0)
    later = match.record.game
    match.undo(0)
    assert (match.record.game, match.record.aids) == (drawn, {Aid.UNDO})
    match.redo()
    assert match.record.game == later
    match.record = replace(
        match.record, sitters=(Sitter(), Sitter("Bo"), *match.record.sitters[2:])
    )
    assert not match.can_undo(0)
    with pytest.raises(IllegalMove) as caught:
        match.undo(0)
    assert caught.value.kind is Illegal.COMPUTER_GAMES_ONLY


def test_every_move_is_saved_and_gin_is_not_disturbed(history):
    def save(record):
        history.save(record)
        if len(record.game.hand.moves) % 10 == 1:
            assert history.load(record.id) == record
            assert history.unfinished(KIND.name) == [record.id] * (not record.game.over)
            assert history.unfinished(GameName.GIN) == []

    record = play_out(match_of(save=save))
    assert history.load(record.id) == record
    ledger = Ledger(history, COACH_VERSION)
    assert (ledger.rows, ledger.damaged) == ([], [])
    assert history.database.read(lambda db: lacking(db, history.profile.id, COACH_VERSION)) == []
    order = [read_card(name) for name in ("JK'", "7H", "7H'")]
    history.save_hand_order(record.id, 0, order)
    assert history.hand_order(record.id, 0) == order


def test_a_match_shows_for_each_profile_seated(history, finished):
    me, bob = history.profile, history.profiles.create("Bob")
    sitters = Sitter(me.name, None, me.id), SITTERS[1], Sitter(bob.name, None, bob.id)
    history.save(replace(finished, sitters=sitters))
    sheet = finished.game.sheet
    for profile, seat in ((me, 0), (bob, 2)):
        history.profiles.switch(profile.id)
        figures = continental_figures(matches_in(history).found)
        assert history.load(finished.id).owner == seat
        assert figures.won == figures.won_by_seats[3] == (sheet.winner == seat, 1)
        assert figures.points.total == figures.best_match == sheet.totals[seat]
        assert figures.hands_won.times + figures.left_away.of == sheet.scored


def test_a_lead_shared_after_a_resignation_is_no_loss(history):
    for seat in (1, 0):
        match = match_of((SITTERS[0], Sitter("Bob"), SITTERS[1]))
        match.resign(seat)
        history.save(replace(match.record, id=f"{seat:032}"))
    found = matches_in(history).found
    assert {(each.resigned, each.shared) for each in found} == {(False, True), (True, False)}
    figures = continental_figures(found)
    assert (figures.won, figures.unfinished) == ((0, 1), 0)


def test_garbled_facts_are_derived_again_and_a_damaged_match_is_counted(history, finished):
    history.save(finished)
    before = matches_in(history)
    history.database.write(lambda db: db.execute("UPDATE entries SET facts = x'00'"))
    assert matches_in(history) == before
    history.database.write(lambda db: db.execute("UPDATE hands SET moves = 'out'"))
    history.database.write(lambda db: db.execute("UPDATE entries SET facts = NULL"))
    assert matches_in(history) == ([], 1)


def test_the_text_round_trips(finished):
    resigned = match_of(SITTERS + SITTERS[1:])
    resigned.resign(3)
    for record in (finished, resigned.record):
        assert parse_text(write_text(record), "x") == replace(record, origin=Origin.IMPORTED)


def test_a_hand_in_play_is_left_out_of_the_text():
    record = match_of().record
    assert record.game.hand.deal.code not in write_text(record)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("hands 2", "hands 0", "line 5: A match is 1 to 20 hands, not 0"),
        ("hands 2", "classic", 'write it like "hands 5"'),
        ("computer club", "computer master", "choose from beginner, club, expert"),
        ("Seat C: computer beginner\n", "", "That deal is for 3 players, not 2"),
        ("Owner: A", "Owner: D", '"Owner:" can\'t be "D"'),
        ("Cards A: ", "Cards A: JK ", "but the deal and the moves give"),
        (", discard ", ", out ", "You can't go out yet"),
        (" scores ", " scores 9", "but the deal and the moves give"),
    ],
)
def test_a_bad_record_names_its_line_and_cause(finished, old, new, said):
    with pytest.raises(InvalidInput) as caught:
        parse_text(write_text(finished).replace(old, new, 1), "x")
    assert said in explain(caught.value)


def test_the_commands_import_count_and_export_it(finished, tmp_path, capsys):
    file, data = tmp_path / "a.gin", ["--data-dir", str(tmp_path / "data")]
    write_file(file, finished)
    assert main(["import", str(file), str(file), *data]) == 0
    assert main(["export", str(tmp_path / "out"), *data]) == 0
    assert [path.read_text() for path in (tmp_path / "out").iterdir()] == [file.read_text()]
    capsys.readouterr()
    assert main(["stats", "--json", *data]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["games"], report["continental"]["games"]) == (0, 1)
    assert main(["review", str(file), *data]) == 2
    assert "is not a game of Gin Rummy" in capsys.readouterr().err


def test_a_deal_from_its_code_is_marked_as_replayed():
    record = new_record(1, SITTERS, seeds_from(1), Deal(7, 2, 3))
    assert (record.origin, record.game.hand.turn) == (Origin.REPLAYED, 0)
