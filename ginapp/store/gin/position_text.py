"""A position as one line of text: `hand 2S 2H ... | discards QS TD KH | they hold TC`."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from typing import Any

from ginapp.engine.cards import Mask, cards_in, write_cards
from ginapp.engine.gin.position import Position
from ginapp.engine.problems import InvalidInput
from ginapp.engine.typed_cards import parse_card, parse_cards, parse_pile
from ginapp.store.gin.dialect import rules_from_words, rules_words

LONGEST_TEXT = 5000


class BadText(Enum):
    EMPTY = auto()
    TOO_LONG = auto()
    SAID_TWICE = auto()
    PART = auto()
    VALUE = auto()


# By field: the label that is written, then those that are also read.
_LABELS = {
    "hand": ("hand", "my hand", "your hand", "i hold"),
    "discards": ("discards", "discard pile", "pile", "top discard", "discard"),
    "they_threw": ("they threw", "they discarded", "opponent threw"),
    "they_hold": ("they hold", "they took", "opponent took", "opponent holds"),
    "i_took": ("I took", "you took"),
    "just_took": ("just took", "i just took", "you just took"),
    "stock": ("stock",),
    "upcard": ("upcard",),
    "dealer": ("dealer",),
    "scores": ("score", "scores"),
    "rules": ("rules",),
    "moves": ("moves",),
}
_FIELDS = {label.lower(): name for name, labels in _LABELS.items() for label in labels}
_ANY_LABEL = "|".join(each.replace(" ", "[ _]") for each in sorted(_FIELDS, key=len, reverse=True))
_LABEL = re.compile(rf"(?<!knock_limit )\b({_ANY_LABEL})\b")
_AROUND = " |;:,.=`\"'“”‘’"
_NOTHING = ("", "none", "nothing", "-")
_DEALERS = {"me": True, "i": True, "you": True, "them": False, "they": False, "opponent": False}


def _cards(mask: Mask | None) -> str:
    return write_cards(cards_in(mask or 0)) or "none"


def write_position(position: Position, moves: str = "") -> str:
    """Write a position as one line of text, followed by any `moves`. Default fields are omitted."""
    parts = {
        "hand": _cards(position.hand),
        "discards": write_cards(position.discards),
        "they_threw": _cards(position.they_threw),
        "they_hold": _cards(position.they_hold),
        "i_took": _cards(position.i_took),
        "just_took": position.just_took,
        "stock": position.stock,
        "upcard": position.upcard,
        "dealer": "me" if position.dealer else "them",
        "scores": "{}-{}".format(*position.scores),
        "rules": rules_words(position.rules),
    }
    blank = Position()
    said = [
        f"{_LABELS[name][0]} {words}"
        for name, words in parts.items()
        if name == "hand" or getattr(position, name) != getattr(blank, name)
    ]
    if moves:
        said.append(f"moves {moves}")
    return " | ".join(said)


def _numbers(text: str, count: int, example: str) -> list[int]:
    numbers = r"(?:\W+| to )".join([r"(\d{1,4})"] * count)
    if not (found := re.fullmatch(rf"[\[( ]*{numbers}[\]) ]*", text)):
        raise InvalidInput(BadText.VALUE, text=text, example=example)
    return [int(number) for number in found.groups()]


def _dealer(text: str) -> bool:
    if text not in _DEALERS:
        raise InvalidInput(BadText.VALUE, text=text, example="dealer me")
    return _DEALERS[text]


_READERS: dict[str, Callable[[str], Any]] = {
    "hand": parse_cards,
    "discards": parse_pile,
    "they_threw": parse_cards,
    "they_hold": parse_cards,
    "i_took": parse_cards,
    "just_took": lambda text: parse_card(text) if text else None,
    "stock": lambda text: _numbers(text, 1, "stock 20")[0] if text else None,
    "upcard": lambda text: parse_card(text) if text else None,
    "dealer": lambda text: _dealer(text) if text else None,
    "scores": lambda text: tuple(_numbers(text, 2, "score 40-62")),
    "rules": rules_from_words,
    "moves": str,
}


def _parts(text: str) -> list[str]:
    """Split a position's text at its labels, as [text before them, label, value, label, ...]."""
    if len(text) > LONGEST_TEXT:
        raise InvalidInput(BadText.TOO_LONG, limit=LONGEST_TEXT)
    text = unicodedata.normalize("NFKC", text).lower().replace("\u200b", "").replace("\ufeff", "")
    # The moves come last, and have words of their own that would pass for labels.
    head, *moves = re.split(r"\b(moves)\b", " ".join(text.split()), maxsplit=1)
    return [each.strip(_AROUND) for each in (*_LABEL.split(head), *moves)]


def labels_in(text: str) -> set[str]:
    """Return the fields of a position that the text names."""
    return {_FIELDS[label.replace("_", " ")] for label in _parts(text)[1::2]}


def read_position(text: str, base: Position | None = None) -> tuple[Position, str]:
    """Parse a position, and return it with the text of any moves after it.

    Fields that the text omits come from `base`. Cards before any label are the hand. The position
    is not checked.
    """
    lead, *rest = _parts(text)
    if not lead and not rest:
        raise InvalidInput(BadText.EMPTY)
    pairs = list(zip(rest[::2], rest[1::2], strict=True))
    fields: dict[str, Any] = {}
    for label, words in [("hand", lead)] * bool(lead) + pairs:
        name = _FIELDS[label.replace("_", " ")]
        if name in fields:
            raise InvalidInput(BadText.SAID_TWICE, name=_LABELS[name][0])
        try:
            fields[name] = _READERS[name]("" if words in _NOTHING else words)
        except InvalidInput as cause:
            raise InvalidInput(BadText.PART, name=_LABELS[name][0], cause=cause) from cause
    moves = fields.pop("moves", "")
    return replace(base or Position(), **fields), moves
