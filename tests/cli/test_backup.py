"""Moving to a new computer."""

import json
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from zipfile import ZipFile

import pytest

from ginapp.cli.main import main
from ginapp.store.archive import replaced_backups
from ginapp.store.folders import Folders
from ginapp.store.history import History
from ginapp.store.notation.files import write_into
from ginapp.store.settings import Settings
from ginapp.store.settings_file import SettingsFile
from tests.support.docs import ROOT
from tests.support.histories import short, tamper

KEPT = ROOT / "tests" / "store" / "kept"


@pytest.fixture
def ginapp(capsys):
    def run(folder, *words):
        status = main(["--data-dir", str(folder), *map(str, words)])
        out, err = capsys.readouterr()
        return status, out + err

    return run


@pytest.fixture
def old(tmp_path):
    (folder := tmp_path / "old").mkdir()
    shutil.copy(KEPT / "evening-1.sqlite", folder / "history.sqlite")
    shutil.copy(KEPT / "settings-1.json", folder / "settings.json")
    return folder


@pytest.fixture
def backup(ginapp, old, tmp_path):
    assert ginapp(old, "backup", tmp_path / "all.ginbackup")[0] == 0
    return tmp_path / "all.ginbackup"


def everything(folder):
    with closing(sqlite3.connect(folder / "history.sqlite")) as db:
        return [line for line in db.iterdump() if "changes" not in line]


def test_a_backup_restored_into_an_empty_folder_is_the_same_in_every_way(
    ginapp, old, backup, tmp_path
):
    new = tmp_path / "new"
    assert ginapp(new, "restore", backup)[0] == 0
    assert everything(new) == everything(old)
    status, statistics = ginapp(new, "stats", "--json")
    assert (status, statistics) == ginapp(old, "stats", "--json")
    assert json.loads(statistics)["rating"]["sample"] > 0
    before, after = (SettingsFile(each / "settings.json").current for each in (old, new))
    assert after == replace(before, geometry=b"") != Settings()


def test_restoring_keeps_what_it_replaces_and_takes_an_automatic_backup(ginapp, old, tmp_path):
    ginapp(old, "stats")  # which brings it up to date
    before = everything(old)
    assert ginapp(old, "restore", KEPT / "history-1.sqlite")[0] == 0
    assert json.loads(ginapp(old, "stats", "--json")[1])["profile"] == "Zoë"
    (replaced,) = replaced_backups(Folders.at(old))
    ginapp(old, "restore", replaced)
    assert everything(old) == before


def repacked(path, name, change):
    with ZipFile(path) as file:
        parts = {each: file.read(each) for each in file.namelist()}
    parts[name] = change(parts[name])
    with ZipFile(path, "w", 8) as file:
        for each, content in parts.items():
            if content is not None:
                file.writestr(each, content)


def flipped(content):
    return content[:9000] + bytes([content[9000] ^ 1]) + content[9001:]


SPOILT = {
    "cut short": (lambda path: path.write_bytes(path.read_bytes()[:-300]), "damaged"),
    "one bit": (lambda path: path.write_bytes(flipped(path.read_bytes())), "damaged"),
    "empty": (lambda path: path.write_bytes(b""), "damaged"),
    "absent": (lambda path: path.unlink(), "can't be used"),
    "no history": (lambda path: repacked(path, "history.sqlite", lambda _: None), "damaged"),
    "bad page": (
        lambda path: repacked(path, "history.sqlite", lambda c: c[:8192] + bytes(4096) + c[12288:]),
        "damaged",
    ),
    "another program's": (
        lambda path: (path.unlink(), tamper(path, "CREATE TABLE t (x); PRAGMA user_version = 2")),
        "damaged",
    ),
    "oversized": (
        lambda path: repacked(path, "settings.json", lambda c: c + b" " * 2_000_000),
        "too large",
    ),
    "newer history": (
        lambda path: repacked(path, "history.sqlite", lambda c: c[:63] + b"c" + c[64:]),
        "newer version",
    ),
    "newer settings": (
        lambda path: repacked(path, "settings.json", lambda _: b'{"version": 99}'),
        "newer version",
    ),
}


@pytest.mark.parametrize(("spoil", "cause"), SPOILT.values(), ids=SPOILT)
def test_a_bad_backup_is_refused_with_nothing_changed(ginapp, old, backup, spoil, cause):
    def files():
        return {each.name: each.is_file() and each.read_bytes() for each in old.iterdir()}

    before = files()
    spoil(backup)
    status, said = ginapp(old, "restore", backup)
    assert (status, said.count("\n"), files()) == (2, 1, before)
    assert cause in said


def test_wildcards_are_expanded_where_the_shell_leaves_them(ginapp, tmp_path):
    for seed in 0, 1:
        write_into(tmp_path / "recs", short(seed))
    assert ginapp(tmp_path, "import", tmp_path / "recs" / "*.gin") == (
        0,
        "Games imported: 2. Already there: 0.\n",
    )


def test_a_pipe_takes_any_name_whatever_its_encoding(tmp_path):
    with closing(History(tmp_path / "history.sqlite")) as history:
        history.profiles.rename("default", "小明")
    command = [sys.executable, "-m", "ginapp", "--data-dir", tmp_path]
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    for words in ["stats"], ["export", tmp_path / "小明"]:
        assert "小明".encode() in subprocess.check_output([*command, *words], env=environment)
