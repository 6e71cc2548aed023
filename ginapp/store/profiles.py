"""The people who play on this computer."""

import os
import sqlite3
from typing import NamedTuple

from ginapp.store.db import rows
from ginapp.store.db.database import Database
from ginapp.store.faults import BadProfile, StoreFault

LONGEST_NAME = 40


class Profile(NamedTuple):
    id: str
    name: str  # empty for the default profile, until it is renamed


def tidy_name(name: str) -> str:
    """Put a name on one line, with single spaces and nothing that can't be shown."""
    joiners = "\u200c\u200d"  # some scripts and emoji need them
    return " ".join("".join(c if c.isprintable() or c in joiners else " " for c in name).split())


def _all(db: sqlite3.Connection, order: str = "rowid") -> list[Profile]:
    found = db.execute(f"SELECT id, name FROM profiles ORDER BY {order}")
    return [Profile(profile_id, str(name)) for profile_id, name in found]


def _last_chosen(db: sqlite3.Connection) -> Profile:
    return _all(db, "chosen DESC, rowid")[0]


def _find(db: sqlite3.Connection, profile_id: str) -> Profile:
    if found := [profile for profile in _all(db) if profile.id == profile_id]:
        return found[0]
    raise StoreFault(BadProfile.GONE)


def _checked(db: sqlite3.Connection, profile_id: str, typed: str) -> Profile:
    name = tidy_name(typed)
    if not 0 < len(name) <= LONGEST_NAME:
        raise StoreFault(BadProfile.NAME_LENGTH, limit=LONGEST_NAME)
    if any(each.name.casefold() == name.casefold() and each.id != profile_id for each in _all(db)):
        raise StoreFault(BadProfile.NAME_TAKEN, name=name)
    return Profile(profile_id, name)


class Profiles:
    """The player profiles stored in the history, and which one is in use (`current`).

    Each running copy of the program has its own `current`. It starts as the profile last chosen.
    """

    def __init__(self, database: Database) -> None:
        self._database = database
        self.read_current()

    def read_current(self) -> None:
        self.current = self._database.read(_last_chosen)

    def all(self) -> list[Profile]:
        """Return every profile, the oldest first."""
        return self._database.read(_all)

    def create(self, name: str) -> Profile:
        new_id = os.urandom(8).hex()

        def add(db: sqlite3.Connection) -> Profile:
            profile = _checked(db, new_id, name)
            db.execute("INSERT INTO profiles (id, name) VALUES (?, ?)", profile)
            return profile

        return self._database.keep(add)

    def rename(self, profile_id: str, name: str) -> Profile:
        def change(db: sqlite3.Connection) -> Profile:
            profile = _checked(db, _find(db, profile_id).id, name)
            db.execute("UPDATE profiles SET name = ? WHERE id = ?", (profile.name, profile_id))
            db.execute("UPDATE seats SET name = ? WHERE profile = ?", (profile.name, profile_id))
            return profile

        profile = self._database.keep(change)
        if profile_id == self.current.id:
            self.current = profile
        return profile

    def portraits(self) -> dict[Profile, str]:
        """Return the name of each profile's portrait, which is empty where it has none."""
        query = "SELECT id, name, portrait FROM profiles"
        found = self._database.read(lambda db: db.execute(query).fetchall())
        return {Profile(profile_id, str(name)): str(face) for profile_id, name, face in found}

    def set_portrait(self, profile_id: str, portrait: str) -> None:
        change = "UPDATE profiles SET portrait = ? WHERE id = ?"
        self._database.keep(lambda db: db.execute(change, (portrait, profile_id)))

    def switch(self, profile_id: str) -> None:
        """Make a profile the current one, even if the choice can't be saved for the next start."""
        self.current = self._database.read(lambda db: _find(db, profile_id))
        choose = "UPDATE profiles SET chosen = (SELECT max(chosen) + 1 FROM profiles) WHERE id = ?"
        self._database.cache(lambda db: db.execute(choose, (profile_id,)))

    def delete(self, profile_id: str) -> None:
        """Delete a profile and all its data, except games shared with another profile."""

        def remove(db: sqlite3.Connection) -> Profile:
            db.execute("DELETE FROM profiles WHERE id = ?", (profile_id,))
            if not _all(db):
                raise StoreFault(BadProfile.LAST)
            rows.drop_unowned(db)
            return _last_chosen(db)

        successor = self._database.keep(remove)
        if profile_id == self.current.id:
            self.current = successor
        self._database.back_up()


def make_sure_of(db: sqlite3.Connection, profile: Profile) -> None:
    """Add a profile if it is missing, as after a restore or a deletion in another window."""
    db.execute("INSERT OR IGNORE INTO profiles (id, name) VALUES (?, ?)", profile)
