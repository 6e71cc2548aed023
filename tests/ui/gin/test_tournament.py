"""Tournaments through the real window."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from ginapp.controller.worker import Worker
from ginapp.engine.gin.rules import Rules
from ginapp.engine.gin.standings import champions
from ginapp.engine.gin.tournament import Decided, Format, Tournament
from ginapp.engine.problems import Problem
from ginapp.engine.record import Sitter
from ginapp.players.faults import BadWeights
from ginapp.players.gin.baseline import Baseline
from ginapp.store.gin.tournaments import Tournaments
from ginapp.ui.gin.tournament.champion import ChampionDialog
from ginapp.wording.gin.tournament import entrant_names
from tests.support.window import CONTROL, Key

TIN = Sitter(level="baseline")


def current(player):
    return Tournaments(player.window.history).current()


def offered(player):
    QTest.qWait(1)
    return [button.text() for button in player.buttons()]


def tab_to(player, name):
    for _ in range(40):
        focus = QApplication.focusWidget()
        if name in (focus.accessibleName(), getattr(focus, "text", str)()):
            return
        player.key(Key.Key_Tab)
    raise AssertionError(f"Tab never reaches {name}")


def choose(player, name):
    tab_to(player, name)
    player.key(Key.Key_Return)
    QTest.qWait(1)


def begin(player, format, *entrants):
    """In this order. A name stands for a new profile."""
    create = player.window.history.profiles.create
    field = tuple(Sitter(e, None, create(e).id) if isinstance(e, str) else e for e in entrants)
    Tournaments(player.window.history).begin(Tournament("t", format, Rules(target=25), field, 1))
    player.key(Key.Key_M, CONTROL)
    return field


def resign(player):
    player.wait_for_turn()
    player.menu("Resign")
    player.press("Resign")
    player.press("Back to the tournament")


def games_of(player, profile):
    player.window.history.profiles.switch(profile)
    return player.window.history.ids()


@pytest.mark.slow
def test_a_round_robin_is_set_up_and_played_out_by_keyboard_across_a_restart(open_window):
    player = open_window(target=25)
    choose(player, "Play")
    choose(player, "Tournament")
    for name in "Pip", "Dot", "Rosa":
        choose(player, f"Take out {name}")
    assert "It takes at least 3 players." in player.texts()
    choose(player, "Add Tin (Expert)")
    player.key(Key.Key_Return)
    choose(player, "Make the draw")
    player.wait_for(lambda: "Classic to 25 · 1 of 3 games played" in player.texts(), "Tin v Tin")
    player.key(Key.Key_Return)
    player.wait_for_turn()
    player.play_by_keys(player.choose_move())
    player.wait_for_turn()
    before = player.record
    player.window.close()

    player = open_window(seed=1)
    choose(player, "Play")
    choose(player, "Tournament")
    choose(player, "Continue the game")
    assert player.record == before
    winners = []
    for _ in range(2):
        player.play_game()
        winners.append(player.record.game.winner)
        player.key(Key.Key_Return)
        assert "Rematch" not in offered(player)
        choose(player, "Back to the tournament")
        if len(winners) == 1:
            choose(player, "Play next game")

    tournament = current(player)
    assert [f.result.winner for f in tournament.fixtures if tournament.needs_people(f)] == winners
    (champion,) = champions(tournament)
    assert f"{entrant_names(tournament.entrants)[champion]} is the champion" in player.texts()
    assert len(player.window.history.ids()) == 2
    choose(player, "All the results")
    assert "Classic to 25 · 3 of 3 games played" in player.texts()


def test_a_knockouts_games_go_to_those_seated_and_resigning_loses(player):
    name = "<b>Ann</b> & co"
    _, ann, bo = begin(player, Format.KNOCKOUT, TIN, name, "Bo")
    assert "<b>Ann</b> &… v Bo" in player.texts()
    player.press("Play next game")
    assert player.table.curtain.down
    player.wait_for_turn()
    semi_final, loser = player.record, player.tableau.view.seat
    resign(player)
    player.press("Play next game")
    final = player.record
    assert final.sitters == (TIN, semi_final.sitters[1 - loser])
    resign(player)
    assert "Tin is the champion" in player.texts()
    assert {result.how for result in current(player).results.values()} == {Decided.RESIGNED}
    assert games_of(player, "default") == []
    assert games_of(player, (ann, bo)[loser].profile) == [semi_final.id]
    assert games_of(player, (bo, ann)[loser].profile) == [semi_final.id, final.id]


def test_any_game_that_is_ready_can_come_next(player):
    ann, bo, _ = begin(player, Format.ROUND_ROBIN, "Ann", "Bo", TIN)
    tab_to(player, "The game to play next")
    player.key(Key.Key_End)
    choose(player, "Play next game")
    assert player.record.sitters == (ann, bo)


@pytest.mark.slow
def test_the_worker_process_plays_on_when_the_last_person_is_deleted(open_window):
    player = open_window(worker=Worker())
    begin(player, Format.KNOCKOUT, TIN, "Ann", TIN)
    player.press("Play next game")
    player.menu("Profiles")
    player.click([button for button in player.buttons() if button.text() == "Delete"][1])
    player.press("Delete")
    player.menu("New game")
    player.press("Tournament")
    assert "Final · the computers are playing it out…" in player.texts()
    player.wait_for(
        lambda: isinstance(player.window.central.dialog, ChampionDialog), "the champion"
    )
    assert [f.result.how for f in current(player).fixtures[1:]] == [
        Decided.WALKOVER,
        Decided.PLAYED,
    ]
    assert player.window.history.ids() == []


def test_abandoning_asks_first_and_leaves_its_game_an_ordinary_one(player):
    begin(player, Format.KNOCKOUT, TIN, "Ann", TIN)
    player.press("Play next game")
    player.wait_for_turn()
    player.key(Key.Key_M, CONTROL)
    player.press("Abandon")
    player.key(Key.Key_Return)
    assert "Continue the game" in offered(player)
    player.press("Abandon")
    player.press("Abandon")
    assert current(player) is None
    player.press("Cancel")
    player.menu("Resign")
    player.press("Resign")
    assert "Rematch" in offered(player)


@pytest.mark.slow
def test_the_plan_survives_a_new_profile_and_house_rules_and_stops_at_eight(player):
    player.menu("New game")
    player.press("Tournament")
    player.press("Knockout")
    player.press("New profile")
    QTest.keyClicks(player.window.central.dialog.field, "Bo")
    player.key(Key.Key_Return)
    player.press("House rules")
    player.key(Key.Key_Escape)
    for _ in range(4):
        choose(player, "Add Tin (Expert)")
    assert "All 8 seats are taken." in player.texts()
    player.press("Make the draw")
    tournament = current(player)
    assert tournament.format is Format.KNOCKOUT
    assert set(entrant_names(tournament.entrants)) == {
        *("Player", "Bo", "Pip", "Dot", "Rosa", "Tin", "Tin 2", "Tin 3")
    }


@pytest.mark.slow
def test_its_rules_are_its_own_and_its_games_say_what_they_are(player):
    player.menu("New game")
    player.press("Tournament")
    player.press("to 50")
    player.press("House rules")
    player.window.central.dialog.name.setText("Short")
    player.press("Save")
    player.press("Make the draw")
    settings = player.window.preferences.current
    assert (settings.preset, settings.rules.target) == ("classic", 100)
    assert current(player).rules == settings.house_rules["Short"] == Rules(target=50)
    player.key(Key.Key_Return)
    player.wait_for_turn()
    assert "Tournament · Short · game to 50" in player.texts()


def test_the_baseline_stands_in_for_levels_that_have_lost_their_network(player, monkeypatch):
    def player_for(level, seed):
        if level != "baseline":
            raise Problem(BadWeights.MISSING, path="weights")
        return Baseline(seed)

    monkeypatch.setattr("ginapp.controller.gin.computers._player_for", player_for)
    begin(player, Format.KNOCKOUT, *[Sitter(level="master")] * 3)
    player.wait_for(
        lambda: isinstance(player.window.central.dialog, ChampionDialog), "the champion"
    )
    (warning,) = player.window.central.notices.texts
    assert "network is missing" in warning


def test_the_next_tournament_starts_from_the_last_ones_rules(player):
    begin(player, Format.KNOCKOUT, "Al", "Bo", TIN)
    player.press("Abandon")
    player.press("Abandon")
    player.press("Make the draw")
    assert current(player).id != "t"
    assert current(player).rules == Rules(target=25)
