"""Kills, damage, full disks, other versions and second copies."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory

import pytest

from ginapp.engine.record import Origin
from ginapp.store.db import schema
from ginapp.store.db.backups import Backups, uri_of
from ginapp.store.faults import Fault
from ginapp.store.gin.ledger import Ledger
from ginapp.store.history import History
from ginapp.store.notation.files import read_file
from ginapp.wording.problems import explain
from tests.support.docs import ROOT
from tests.support.histories import at, fault_of, short, tamper

KEPT = Path(__file__).parents[1] / "kept"
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs forks or users")


def keep(path, *records):
    with closing(History(path)) as history:
        for record in records:
            history.save(record)


def spoil_table(path, table):
    """Overwrite its first page, as a failing disk might."""
    with closing(sqlite3.connect(path)) as database:
        query = "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = ?"
        page, size = database.execute(query, (table,)).fetchone()
    with path.open("rb+") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)


def python(*arguments):
    command = [sys.executable, *map(str, arguments)]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.mark.slow
@posix_only
def test_100_hard_kills_lose_no_acknowledged_move(path):
    reports = list(map(json.loads, python("-m", "tests.support.kills", path, 100).splitlines()))
    assert len(reports) == 100
    for report in reports:
        assert report["stored"] >= report["acknowledged"]
        assert report["fault"] is None
    *finished, _ = reports[-1]["results"]
    assert finished == [short(seed).game.winner == 0 for seed in range(reports[-1]["stored"][0])]
    assert finished


DAMAGE = {
    "another kind of file": lambda content: b"no database" * 100,
    "cut short": lambda content: content[:5000],
    "garbled text": lambda content: content.replace(b"alternate", b"\xff" * 9),
    "garbled schema": lambda content: content.replace(b"CREATE TABLE hands", b"\xff" * 18),
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_without_a_backup_a_damaged_file_is_set_aside_and_a_new_one_begun(
    open_history, path, damage
):
    keep(path, at(short(0), 0, 0))
    shutil.rmtree(path.with_name("backups"))
    path.write_bytes(content := damage(path.read_bytes()))
    history = open_history()
    assert history.fault.kind is Fault.HISTORY_DAMAGED
    assert history.fault.facts["path"].read_bytes() == content
    history.save(short(1))
    assert open_history().ids() == [short(1).id]


@pytest.mark.parametrize("content", [b"", b"no database" * 100], ids=["emptied", "overwritten"])
def test_the_newest_good_backup_is_restored_and_its_time_is_told(open_history, path, content):
    for seed in range(3):
        keep(path, short(seed))
    newest, good, _ = Backups(path).newest_first()
    spoil_table(newest.path, "hands")
    path.write_bytes(content)
    history = open_history()
    assert history.fault.kind is Fault.HISTORY_RESTORED
    assert (history.fault.facts["made"], history.fault.facts["games"]) == (good.made, 2)
    assert history.fault.facts["path"].read_bytes() == content
    assert list(map(history.load, history.ids())) == [short(0), short(1)]


def test_a_file_that_has_gone_is_restored(open_history, path):
    keep(path, short(0))
    path.unlink()
    history = open_history()
    assert (history.fault.kind, history.ids()) == (Fault.HISTORY_MISSING, [short(0).id])


def test_damage_met_in_mid_game_loses_none_of_that_game(open_history, path):
    keep(path, short(0))
    keep(path, at(short(1), 0, 4))
    spoil_table(path, "hands")
    history, told = open_history(), []
    history.on_fault = told.append
    assert history.fault is None
    history.save(at(short(1), 0, 5))
    assert [fault.kind for fault in told] == [Fault.HISTORY_RESTORED]
    assert list(map(history.load, history.ids())) == [short(0), at(short(1), 0, 5)]


def test_damage_that_only_a_backup_meets_spoils_no_backup_and_is_repaired(open_history, path):
    keep(path, short(0))
    before = Backups(path).newest_first()
    spoil_table(path, "drills")
    history = open_history()
    history.database.back_up()
    history.database.wait_for_backup()
    assert Backups(path).newest_first() == before
    assert (history.ids(), history.fault.kind) == ([short(0).id], Fault.HISTORY_RESTORED)


def test_a_second_copy_follows_the_restored_file_and_leaves_it_alone(open_history, path):
    keep(path, short(0))
    spoil_table(path, "hands")
    first, second = open_history(), open_history()
    first.save(at(short(1), 0, 4))
    second.save(at(short(2), 0, 4))
    assert len(first.ids()) == 3
    assert len(list(path.parent.glob("*.damaged-*.sqlite"))) == 1


def test_backups_rotate_keeping_the_newest_and_one_for_each_earlier_day(path):
    keep(path, short(0))
    (first,) = Backups(path).newest_first()
    days = 1, 2, 3, 3, 4, 5, 5, 6, 6, 6
    for number, day in enumerate(days, 2):
        shutil.copy(
            first.path, first.path.with_name(f"history-{number}-2020010{day}T120000Z.sqlite")
        )
    Backups(path).make()
    assert [each.number for each in Backups(path).newest_first()] == [12, 11, 10, 8, 6, 5, 3]


def test_an_old_backup_that_cannot_be_deleted_yet_is_no_fault(open_history, path, monkeypatch):
    def unlink_unless_in_use(file, **options):
        if file == oldest.path:
            raise PermissionError
        unlink(file, **options)

    for seed in range(3):
        keep(path, short(seed))
    oldest, unlink, history = Backups(path).newest_first()[-1], Path.unlink, open_history()
    history.save(short(3))
    with monkeypatch.context() as patch:
        patch.setattr(Path, "unlink", unlink_unless_in_use)
        history.close()
    assert (history.fault, oldest.path.exists()) == (None, True)
    Backups(path).make()
    assert not oldest.path.exists()


def test_opening_and_moving_make_no_backup(history, path):
    history.save(at(short(0), 0, 4))
    assert not path.with_name("backups").exists()


def test_deleted_games_do_not_come_back_with_a_backup(open_history, path):
    keep(path, short(0))
    with closing(History(path)) as history:
        history.delete_all()
    path.write_bytes(b"no database")
    assert open_history().ids() == []


def test_a_backup_that_fails_is_reported(history, path):
    path.with_name("backups").touch()
    history.save(short(0))
    history.close()
    assert history.fault.kind is Fault.BACKUP_FAILED


def test_games_that_ended_on_a_full_disk_are_saved_once_there_is_room(open_history, history):
    def limit(pages):
        history.database._connection.execute(f"PRAGMA max_page_count = {pages}").fetchall()

    limit(1)  # SQLite makes that the file's present size
    games = [replace(short(0), id=f"{number:032x}") for number in range(12)]
    for game in games:
        history.save(game)
    assert (history.fault.kind, history.database.unsaved) == (Fault.GAME_NOT_SAVED, True)
    assert history.load(games[-1].id) == games[-1]
    limit(10_000)
    history.close()
    later = open_history()
    assert list(map(later.load, sorted(later.ids()))) == games


HINDRANCES = {
    "read-only folder": "os.getuid() or os.setuid(65534)",  # nothing is read-only to root
    "full disk": "resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))",
}


@posix_only
@pytest.mark.parametrize("hindrance", HINDRANCES)
def test_where_nothing_can_be_written_old_games_show_and_play_goes_on(hindrance):
    script = f"""
import os, pathlib, resource, sys
from tests.support.histories import History, short
{HINDRANCES[hindrance]}
history = History(pathlib.Path(sys.argv[1]))
history.save(short(1))
print(history.fault.kind.name, len(history.ids()))
history.close()
"""
    with TemporaryDirectory() as folder:  # unlike pytest's, another user can reach it
        path = Path(folder) / "history.sqlite"
        keep(path, short(0))
        content = path.read_bytes()
        path.chmod(0o644)
        path.parent.chmod(0o555 if hindrance == "read-only folder" else 0o755)
        assert python("-c", script, path).split() == ["HISTORY_UNAVAILABLE", "2"]
        assert path.read_bytes() == content


def test_play_goes_on_where_no_file_can_be_made(open_history, path):
    path.touch()
    history = open_history(path / "history.sqlite")
    history.save(short(0))
    assert (history.fault.kind, history.ids()) == (Fault.HISTORY_UNAVAILABLE, [short(0).id])


def test_copies_that_start_together_and_save_the_same_games_double_nothing(
    open_history, path, monkeypatch
):
    monkeypatch.setattr("ginapp.store.db.database._LOCK_WAIT", 60)
    games = [short(seed) for seed in range(3)]

    def copy(_):
        with closing(History(path)) as history:
            states = [state for game in games for state in (at(game, 0, 3), game)]
            return {fault_of(history.save, state) for state in states} | {history.fault}

    with ThreadPoolExecutor(4) as pool:
        assert set().union(*pool.map(copy, range(4))) <= {None, Fault.GAME_MOVED_ON}
    history = open_history()
    assert list(map(history.load, history.ids())) == games


def test_a_newer_versions_file_is_left_alone_and_play_goes_on(open_history, path):
    keep(path, short(0))
    tamper(path, "PRAGMA user_version = 99")
    content, history = path.read_bytes(), open_history()
    history.save(short(1))
    assert (history.fault.kind, history.ids()) == (Fault.HISTORY_NEWER, [short(1).id])
    assert path.read_bytes() == content


def tables(history):
    query = "SELECT name, sql FROM sqlite_master ORDER BY name"
    return history.database.read(lambda db: db.execute(query).fetchall())


@pytest.mark.parametrize("version", range(1, len(schema.STEPS) + 1))
def test_a_kept_file_of_each_version_opens_with_its_games(open_history, path, version):
    shutil.copy(KEPT / f"history-{version}.sqlite", path)
    history, game = open_history(), read_file(KEPT / "record-1.gin")
    assert (history.fault, history.profile.name) == (None, "Zoë")
    assert history.load(game.id) == replace(game, origin=Origin.PLAYED)
    assert [row.facts.won for row in Ledger(history, 1).rows] == [game.game.winner == 0, None]
    assert tables(history) == tables(open_history(path.parent / "new" / path.name))


def test_a_migration_is_backed_up_first_and_made_once(open_history, path, monkeypatch):
    shutil.copy(KEPT / "history-1.sqlite", path)
    monkeypatch.setattr(schema, "STEPS", [*schema.STEPS, "UPDATE profiles SET name = name || '!';"])
    assert [open_history().profile.name for _ in range(2)] == ["Zoë!", "Zoë!"]
    (backup,) = Backups(path).newest_first()
    with closing(sqlite3.connect(backup.path)) as before:
        assert schema.version_of(before) == 1


def test_a_migration_that_fails_changes_nothing(open_history, path, monkeypatch):
    shutil.copy(KEPT / "history-1.sqlite", path)
    # It works on an empty history, but this one has two games.
    step = "DELETE FROM hands; UPDATE games SET id = 'same';"
    with monkeypatch.context() as patch:
        patch.setattr(schema, "STEPS", [*schema.STEPS, step])
        assert open_history().fault.kind is Fault.HISTORY_UNAVAILABLE
    history = open_history()
    assert len(list(map(history.load, history.ids()))) == 2


def test_a_file_copied_without_its_log_is_restored_and_the_player_told(open_history, path):
    keep(path, short(0))
    without_the_log = path.read_bytes()
    keep(path, short(1), short(2))
    path.write_bytes(without_the_log)
    history = open_history()
    assert (history.fault.kind, len(history.ids())) == (Fault.HISTORY_BEHIND, 3)
    assert history.fault.facts["path"].read_bytes() == without_the_log
    assert "held less" in explain(history.fault)


def test_a_file_from_before_changes_were_counted_is_held_to_its_backup_too(open_history, path):
    path.with_name("backups").mkdir()
    shutil.copy(
        KEPT / "history-1.sqlite", path.with_name("backups") / "history-1-20260101T000000Z.sqlite"
    )
    shutil.copy(KEPT / "history-1.sqlite", path)
    tamper(path, "PRAGMA journal_mode = WAL; PRAGMA foreign_keys = ON; DELETE FROM games")
    history = open_history()
    assert (history.fault.kind, len(history.ids())) == (Fault.HISTORY_BEHIND, 2)


@pytest.mark.parametrize("size", [1, 50, 4096])
def test_a_file_cut_to_almost_nothing_is_restored(open_history, path, size):
    keep(path, short(0))
    path.write_bytes(path.read_bytes()[:size])
    history = open_history()
    assert (history.fault.kind, history.ids()) == (Fault.HISTORY_RESTORED, [short(0).id])


def test_a_deletion_explains_a_history_that_holds_less(open_history, path, monkeypatch):
    keep(path, short(0), short(1))
    with monkeypatch.context() as killed, closing(History(path)) as history:
        killed.setattr(Backups, "make", lambda _: None)
        history.delete(short(1).id)
    history = open_history()
    assert (history.fault, history.ids()) == (None, [short(0).id])


def test_a_finished_game_is_in_the_file_itself_at_once(history, path, open_history):
    history.save(short(0))
    (copy := path.parent / "copy" / path.name).parent.mkdir()
    shutil.copy(path, copy)
    assert open_history(copy).ids() == [short(0).id]


def test_an_older_backup_put_back_by_hand_stands_despite_an_old_log(open_history, path):
    keep(path, short(0))
    with closing(History(path)) as history:
        history.save(short(1))
        history.save(at(short(2), 0, 3))
        log = path.with_name("history.sqlite-wal").read_bytes()
    path.with_name("history.sqlite-wal").write_bytes(log)
    shutil.copy(Backups(path).newest_first()[-1].path, path)
    for _ in range(2):
        with closing(History(path)) as history:
            assert (history.fault, history.ids()) == (None, [short(0).id])


@posix_only
def test_a_history_that_was_read_only_once_is_written_again():
    script = """
import os, pathlib, sys
from tests.support.histories import History, short
import ginapp.store.gin.kind, encodings.idna
os.getuid() or os.setuid(65534)
path = pathlib.Path(sys.argv[1])
for mode in 0o644, 0o444, 0o644:
    path.exists() and path.chmod(mode)
    history = History(path)
    history.save(short(len(history.ids())))
    print(history.fault and history.fault.kind.name, len(history.ids()))
    history.close()
"""
    with TemporaryDirectory() as folder:
        Path(folder).chmod(0o777)
        said = python("-c", script, Path(folder, "history.sqlite")).splitlines()
    assert said == ["None 1", "HISTORY_UNAVAILABLE 2", "None 2"]


@pytest.mark.parametrize("backed_up", [True, False])
def test_damage_is_mended_in_place_where_an_open_file_cannot_be_renamed(
    open_history, path, monkeypatch, backed_up
):
    def in_use(*_):
        raise PermissionError

    keep(path, short(0))
    if not backed_up:
        shutil.rmtree(path.with_name("backups"))
    spoil_table(path, "hands")
    monkeypatch.setattr("ginapp.store.db.opening.set_aside", in_use)
    first, second = open_history(), open_history()
    first.save(at(short(1), 0, 4))
    second.save(at(short(2), 0, 4))
    assert first.fault.facts["path"].exists()
    assert [len(list(map(each.load, each.ids()))) for each in (first, second, open_history())] == [
        2 + backed_up
    ] * 3


def test_a_network_shares_host_goes_into_the_path():
    assert (
        uri_of(PureWindowsPath(r"\\nas\home\gin\a b.sqlite"))
        == "file:////nas/home/gin/a%20b.sqlite"
    )
    assert uri_of(PureWindowsPath(r"C:\gin\a.sqlite")) == "file:///C:/gin/a.sqlite"


def test_a_move_is_flushed_from_a_macs_drive_too(history):
    assert history.database.read(lambda db: db.execute("PRAGMA fullfsync").fetchone()) == (1,)
