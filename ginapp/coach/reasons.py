"""A reason is a kind plus its facts. `ginapp.wording.coach` turns it into a sentence."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple


class Why(Enum):
    FORCED = auto()
    CLOSE = auto()
    JUDGEMENT = auto()


class Reason(NamedTuple):
    kind: Why
    facts: Mapping[str, object]


def because(kind: Why, **facts: object) -> Reason:
    return Reason(kind, facts)
