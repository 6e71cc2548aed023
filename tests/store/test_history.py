import sqlite3
from contextlib import ExitStack, closing
from dataclasses import replace
from datetime import UTC, datetime
from functools import cache
from shutil import rmtree

import pytest

from ginapp.engine.cards import PACK
from ginapp.engine.moves import Pass, Take
from ginapp.engine.record import Record, Sitter
from ginapp.store.faults import Fault, StoreFault
from ginapp.store.history import History
from tests.support.positions import random_game


@cache
def records(seed=0):
    """One game after each of its moves."""
    started, sitters = datetime(2025, 1, 2, tzinfo=UTC), (Sitter("Zoë"), Sitter(level="baseline"))
    return [Record(f"game {seed}", started, sitters, 0, 2**127, game) for game in random_game(seed)]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "history.sqlite"


@pytest.fixture
def open_history(path):
    with ExitStack() as stack:
        yield lambda at=path: stack.enter_context(closing(History(at)))


def tamper(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        database.execute(statement)


def fault_of(act, *arguments):
    with pytest.raises(StoreFault) as fault:
        act(*arguments)
    return fault.value.kind


@pytest.mark.parametrize("seed", range(4))
def test_a_game_can_be_read_by_another_window_as_soon_as_it_is_saved(open_history, seed):
    writer, reader = open_history(), open_history()
    for record in *records(seed)[:4], *records(seed)[4::60], records(seed)[-1]:
        writer.save(record)
        assert reader.load(record.id) == record
    assert (writer.fault, reader.unfinished()) == (None, [])


def test_unfinished_games_are_kept_until_resigned_the_last_played_first(open_history):
    history = open_history()
    for record in records(0)[0], records(1)[0], records(0)[1]:
        history.save(record)
    assert history.unfinished() == ["game 0", "game 1"]
    resigned = replace(record, game=record.game.resign(0))
    history.save(resigned)
    assert (history.unfinished(), history.load("game 0")) == (["game 1"], resigned)


def test_the_order_of_the_hand_is_kept(open_history):
    history, order = open_history(), list(PACK[::-5])
    history.save(records()[0])
    history.save_hand_order("game 0", 0, order)
    assert [open_history().hand_order("game 0", seat) for seat in (0, 1)] == [order, []]


def test_a_damaged_order_of_the_hand_is_forgotten(open_history, path):
    history = open_history()
    history.save(records()[0])
    tamper(path, "UPDATE seats SET hand_order = 'AS ??'")
    assert history.hand_order("game 0", 0) == []


def test_a_failed_save_is_made_up_by_the_next(open_history, path, monkeypatch):
    monkeypatch.setattr("ginapp.store.database._LOCK_WAIT", 0)
    history = open_history()
    history.save(records()[0])
    with closing(sqlite3.connect(path, isolation_level=None)) as blocker:
        blocker.execute("BEGIN IMMEDIATE")
        assert fault_of(history.save, records()[1]) is Fault.GAME_NOT_SAVED
    history.save(records()[-1])
    assert len(records()[-1].game.hands) > 1
    assert open_history().load("game 0") == records()[-1]


def test_a_second_window_cannot_overwrite_the_first_ones_moves(open_history):
    first, second = open_history(), open_history()
    start = next(each[0] for each in map(records, range(4)) if each[0].game.rules.opening_offer)
    passed, took = (replace(start, game=start.game.play(move)) for move in (Pass(), Take()))
    first.save(passed)
    assert fault_of(second.save, took) is Fault.GAME_MOVED_ON
    assert fault_of(second.save, start) is Fault.GAME_MOVED_ON
    assert second.load(start.id) == passed


def test_a_second_window_cannot_undo_a_resignation(open_history):
    start, moved = records()[:2]
    open_history().save(replace(start, game=start.game.resign(0)))
    assert fault_of(open_history().save, moved) is Fault.GAME_MOVED_ON


@pytest.mark.parametrize(
    "damage",
    [
        pytest.param(lambda content: b"no database" * 100, id="another kind of file"),
        pytest.param(lambda content: content[:5000], id="cut short"),
        pytest.param(lambda content: content.replace(b"classic", b"\xff" * 7), id="garbled text"),
    ],
)
def test_a_damaged_file_is_set_aside_and_a_new_one_begun(open_history, path, damage):
    with closing(History(path)) as history:
        history.save(replace(records()[0], id="classic"))
    rmtree(path.with_name("backups"))
    content = damage(path.read_bytes())
    path.write_bytes(content)
    history = open_history()
    assert history.fault.kind is Fault.HISTORY_DAMAGED
    assert history.fault.facts["path"].read_bytes() == content
    history.save(records(1)[0])
    assert open_history().unfinished() == ["game 1"]


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE hands SET moves = 'fold' WHERE game = 'game 0'",
        "UPDATE hands SET moves = 'settle' WHERE game = 'game 0'",
        "UPDATE hands SET seed = '-1' WHERE game = 'game 0'",
        "UPDATE hands SET dealer = 2 WHERE game = 'game 0'",
        "DELETE FROM hands WHERE game = 'game 0'",
        "DELETE FROM seats WHERE game = 'game 0' AND seat = 1",
        "UPDATE games SET rules = '{' WHERE id = 'game 0'",
        "UPDATE entries SET seat = 7 WHERE game = 'game 0'",
    ],
)
def test_a_damaged_game_is_reported_and_spoils_no_other(open_history, path, damage):
    history = open_history()
    history.save(records(0)[0])
    history.save(records(1)[5])
    tamper(path, damage)
    assert fault_of(history.load, "game 0") is Fault.GAME_DAMAGED
    assert history.load("game 1") == records(1)[5]


def test_a_newer_versions_file_is_left_alone_and_play_goes_on(open_history, path):
    tamper(path, "PRAGMA user_version = 99")
    content, history = path.read_bytes(), open_history()
    history.save(records()[0])
    assert (history.fault.kind, history.unfinished()) == (Fault.HISTORY_NEWER, ["game 0"])
    assert path.read_bytes() == content


def test_play_goes_on_where_no_file_can_be_made(open_history, path):
    path.touch()
    history = open_history(path / "history.sqlite")
    history.save(records()[0])
    assert (history.fault.kind, history.unfinished()) == (Fault.HISTORY_UNAVAILABLE, ["game 0"])
