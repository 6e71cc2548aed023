import json
from pathlib import Path

import pytest

from ginapp.store import settings
from ginapp.store.faults import Fault, StoreFault
from ginapp.store.folders import Folders
from ginapp.store.settings import LayOffs, Settings, SettingsFile, Sorting, Speed

CHANGED = Settings(
    speed=Speed.OFF,
    sorting=Sorting.MINE,
    lay_offs=LayOffs.BY_HAND,
    opponent="baseline",
    preset="modern",
    side_panel=False,
    geometry=bytes(range(256)),
)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "settings.json"


def test_tests_never_see_the_real_folders(platform_folder):
    folders = Folders.at(None)
    assert folders.settings.is_relative_to(platform_folder)
    assert folders.history.is_relative_to(platform_folder)


def test_a_first_start_has_the_defaults_and_no_complaint(path):
    file = SettingsFile(path)
    assert (file.current, file.fault) == (Settings(), None)


def test_settings_round_trip_into_a_new_folder(tmp_path):
    path = tmp_path / "new" / "settings.json"
    SettingsFile(path).save(CHANGED)
    assert SettingsFile(path).current == CHANGED
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_edited_by_hand_is_read(path, encoding):
    path.write_bytes('{\r\n\t"speed": "slow", "note": "é"\r\n}\r\n'.encode(encoding))
    file = SettingsFile(path)
    assert (file.current, file.fault) == (Settings(speed=Speed.SLOW), None)


DAMAGED = {
    "empty": b"",
    "cut short": b'{"speed": "sl',
    "binary": b"\xff\x00\xfe\x80",
    "no object": b"[]",
    "nested": b"[" * 100_000,
    "speed": b'{"speed": "warp"}',
    "opponent": b'{"opponent": "nobody"}',
    "version": b'{"version": "two"}',
    "geometry": b'{"geometry": "!"}',
    "half a character": b'{"speed": "\\ud800"}',
}


@pytest.mark.parametrize("content", DAMAGED.values(), ids=DAMAGED)
def test_a_damaged_file_is_set_aside_and_the_defaults_apply(path, content):
    path.write_bytes(content)
    file = SettingsFile(path)
    assert (file.current, file.fault.kind) == (Settings(), Fault.SETTINGS_DAMAGED)
    file.save(CHANGED)
    assert file.fault.facts["path"].read_bytes() == content
    assert SettingsFile(path).current == CHANGED


def test_one_damaged_file_does_not_replace_another(path):
    kept = []
    for content in "first", "second":
        path.write_text(content)
        kept.append(SettingsFile(path).fault.facts["path"])
    assert [each.read_text() for each in kept] == ["first", "second"]


def test_a_newer_versions_file_is_never_overwritten(path):
    content = json.dumps({"version": 99, "speed": "warp"})
    path.write_text(content)
    file = SettingsFile(path)
    assert (file.current, file.fault.kind) == (Settings(), Fault.SETTINGS_NEWER)
    file.save(CHANGED)
    assert (file.current, path.read_text()) == (CHANGED, content)


def test_an_unreadable_file_is_reported(path):
    path.mkdir()  # permissions would not stop root
    file = SettingsFile(path)
    assert (file.current, file.fault.kind) == (Settings(), Fault.SETTINGS_UNREADABLE)


def test_settings_that_cannot_be_written_still_apply(tmp_path):
    (tmp_path / "file").touch()
    file = SettingsFile(tmp_path / "file" / "settings.json")
    with pytest.raises(StoreFault) as fault:
        file.save(CHANGED)
    assert (file.current, fault.value.kind) == (CHANGED, Fault.SETTINGS_NOT_SAVED)


def test_a_full_disk_leaves_the_old_file_whole(path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    SettingsFile(path).save(CHANGED)
    monkeypatch.setattr("os.fsync", full)
    with pytest.raises(StoreFault, match="No space"):
        SettingsFile(path).save(Settings())
    assert SettingsFile(path).current == CHANGED
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("version", range(1, settings.VERSION + 1))
def test_a_kept_file_of_each_version_is_read(path, version):
    path.write_bytes((Path(__file__).parent / "kept" / f"settings-{version}.json").read_bytes())
    file = SettingsFile(path)
    assert (file.fault, file.current.speed, file.current.opponent) == (None, Speed.SLOW, "club")


def test_an_older_file_takes_only_the_steps_that_it_lacks(path, monkeypatch):
    steps = [lambda fields: {}, lambda fields: {"speed": fields["pace"]}]
    monkeypatch.setattr(settings, "STEPS", steps)
    monkeypatch.setattr(settings, "VERSION", 3)
    path.write_text('{"version": 2, "pace": "fast"}')
    assert SettingsFile(path).current == Settings(version=3, speed=Speed.FAST)
