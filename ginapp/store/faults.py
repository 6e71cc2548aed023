"""What can go wrong with stored data. None of it stops play."""

from enum import Enum, auto

from ginapp.engine.problems import Problem


class StoreFault(Problem):
    pass


class Fault(Enum):
    NOT_A_FOLDER = auto()
    SETTINGS_DAMAGED = auto()
    SETTINGS_UNREADABLE = auto()
    SETTINGS_NEWER = auto()
    SETTINGS_NOT_SAVED = auto()
    HISTORY_DAMAGED = auto()
    HISTORY_RESTORED = auto()
    HISTORY_MISSING = auto()
    HISTORY_UNREADABLE = auto()
    HISTORY_NEWER = auto()
    HISTORY_UNAVAILABLE = auto()
    BACKUP_FAILED = auto()
    CHANGE_NOT_SAVED = auto()
    GAME_NOT_SAVED = auto()
    GAME_MOVED_ON = auto()
    GAME_DAMAGED = auto()
    GAME_GONE = auto()


class BadProfile(Enum):
    NAME_LENGTH = auto()
    NAME_TAKEN = auto()
    GONE = auto()
    LAST = auto()
