"""Games into and out of the current profile's history."""

import sqlite3
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import NamedTuple, Self

from ginapp.engine.logged import G
from ginapp.engine.problems import InvalidInput, Problem
from ginapp.engine.record import Annotation, Origin, Recorded
from ginapp.engine.turns import Seat
from ginapp.store.db import rows
from ginapp.store.faults import BadRecord, Fault, StoreFault
from ginapp.store.history import History
from ginapp.store.notation.files import SUFFIX, make_folder, parse_excerpt, write_into
from ginapp.store.notation.lines import Excerpt, excerpts, read_text
from ginapp.store.profiles import Profile, make_sure_of


class Arrival(NamedTuple):
    """An imported game, ready to be stored.

    It is small when pickled, so that a worker process can parse the file and send it back.
    """

    heading: rows.Heading
    log: rows.Log
    owner: Seat
    facts: bytes
    annotations: tuple[Annotation, ...] = ()

    @classmethod
    def of(cls, record: Recorded[G]) -> Self:
        kind = rows.kind_for(record.game.name)
        heading, log = kind.heading(record), kind.log(record.game)
        return cls(heading, log, record.owner, kind.facts(record), record.annotations)


class Imported(NamedTuple):
    added: list[str]  # ids; an unfinished game that came again with more hands is among them
    skipped: list[str]  # already there, though any new notes on them are kept


class Exported(NamedTuple):
    files: list[Path]
    unreadable: list[StoreFault]  # one for each damaged game


def files_among(paths: Iterable[Path], warn: Callable[[Problem], None]) -> list[Path]:
    """Replace each folder among the paths by the `.gin` files in it that aren't hidden."""
    files = []
    for path in paths:
        try:
            within = [each for each in path.iterdir() if not each.name.startswith(".")]
        except OSError:  # no folder; reading it will tell the rest
            files.append(path)
            continue
        if not (records := sorted(each for each in within if each.suffix.lower() == SUFFIX)):
            warn(InvalidInput(BadRecord.NONE_IN_FOLDER, path=path))
        files += records
    return files


def read_files(paths: Iterable[Path]) -> list[Arrival]:
    return [Arrival.of(parse_excerpt(e)) for path in paths for e in excerpts(read_text(path), path)]


def read_a_little(sources: Sequence[Path | Excerpt]) -> tuple[list[Arrival], list[Excerpt]]:
    """Parse the first game of each source, and return those games and the unparsed rest."""
    arrivals, rest = [], []
    for each in sources:
        first, *others = excerpts(read_text(each), each) if isinstance(each, Path) else [each]
        arrivals.append(Arrival.of(parse_excerpt(first)))
        rest += others
    return arrivals, rest


def _takes_further(new: rows.Log, old: rows.Stored) -> bool:
    # The last hand may be one that was dealt only to stand in for a hand left out.
    played = old.log._replace(hands=[hand for hand in old.log.hands if hand[2]])
    further = new.finished or any(hand[2] for hand in new.hands[len(played.hands) :])
    open_ended = old.origin == Origin.IMPORTED.value and not old.log.finished
    return open_ended and further and new.continues(played)


def _admit(db: sqlite3.Connection, profile: str, arrival: Arrival) -> bool:
    heading, log, owner, facts, annotations = arrival
    old, imported = rows.stored(db, heading.id), heading.origin == Origin.IMPORTED.value
    if old is None:
        rows.add(db, heading, log, rows.Stamp.new())
    elif further := _takes_further(log, old) and rows.rules_of(db, heading.id) == heading.rules:
        rows.rewrite(db, heading.id, old.log, log, rows.Stamp.new())
    entered = db.execute(
        "INSERT OR IGNORE INTO entries VALUES (?, ?, ?, ?, ?)",
        (heading.id, profile, owner, imported, None if old else facts),
    )
    known = rows.annotations_of(db, heading.id, profile)
    said = {each._replace(key="") for each in known}
    if more := [each for each in annotations if each._replace(key="") not in said]:
        rows.annotate(db, heading.id, profile, [*known, *more])
    return old is None or further or entered.rowcount > 0


def add_games(history: History, arrivals: list[Arrival], to: Profile | None = None) -> Imported:
    """Store imported games in one transaction, under the profile `to` or else the current one."""
    profile = to or history.profile

    def add(db: sqlite3.Connection) -> Imported:
        make_sure_of(db, profile)
        done = Imported([], [])
        for arrival in arrivals:
            is_new = _admit(db, profile.id, arrival)
            (done.added if is_new else done.skipped).append(arrival.heading.id)
        return done

    done = history.database.write(add)
    history.note_changed(done.added)
    if done.added:
        history.database.back_up()
    return done


def export_games(history: History, folder: Path, ids: Iterable[str] | None = None) -> Exported:
    """Write the games with these ids, or all games, to a file each. Skip any that are damaged."""
    make_folder(folder)
    done = Exported([], [])
    for game_id in history.ids() if ids is None else ids:
        try:
            done.files.append(write_into(folder, history.load(game_id)))
        except StoreFault as fault:
            if fault.kind not in (Fault.GAME_DAMAGED, Fault.GAME_GONE):
                raise
            done.unreadable.append(fault)
    return done
