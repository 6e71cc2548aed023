"""Errors as a kind plus its facts. `ginapp.wording` turns them into sentences."""

from enum import Enum, auto


class Problem(Exception):
    """An error that the player or a caller should be told about.

    Each layer has its own enum of kinds.
    """

    def __init__(self, kind: Enum, **facts: object) -> None:
        super().__init__(kind)
        self.kind = kind
        self.facts = facts

    def __str__(self) -> str:
        return f"{self.kind.name} {self.facts}"


class InvalidInput(Problem):
    """An error for input that describes no valid card, move, rule or position."""


class IllegalMove(Problem):
    """A well-formed move that the rules forbid now."""


class Invalid(Enum):
    CARD = auto()
    NO_SUIT = auto()
    CARD_TWICE = auto()
    CARD_COUNT = auto()
    MOVE = auto()
    PRESET = auto()
    OPTION = auto()
    OPTION_VALUE = auto()
    DEAL_CODE = auto()
    DEAL_CODE_CHECK = auto()


class Illegal(Enum):
    NOT_YOUR_TURN = auto()
    HAND_OVER = auto()
    HAND_NOT_OVER = auto()
    GAME_OVER = auto()
    TAKE_OR_PASS = auto()
    NO_OFFER = auto()
    UPCARD_REFUSED = auto()
    DRAW_FIRST = auto()
    ALREADY_DREW = auto()
    NOT_HELD = auto()
    JUST_TAKEN = auto()
    KNOCK_WITH_TAKEN = auto()
    OVER_LIMIT = auto()
    NOT_A_MELD = auto()
    MELDED_TWICE = auto()
    BIG_GIN_OFF = auto()
    NOT_BIG_GIN = auto()
    NO_KNOCK = auto()
    LAY_OFF_ONLY = auto()
    DOES_NOT_FIT = auto()
    COMPUTER_GAMES_ONLY = auto()
