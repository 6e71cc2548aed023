"""Finds every card that can be reached from a value, however it is held."""

from dataclasses import fields, is_dataclass
from enum import Enum

from ginapp.engine.cards import ALL_CARDS, Card
from ginapp.engine.cut import Cut
from ginapp.engine.gin.moves import Knock
from ginapp.engine.gin.rules import Rules
from ginapp.engine.gin.score_sheet import ScoreSheet
from ginapp.engine.gin.showdown import Score

# Any other integer is taken for a set of cards, so a new field can't leak unnoticed.
_COUNTS = {
    *("seat", "dealer", "turn", "knocker", "winner", "resigned", "scores", "hand_number"),
    *("stock_size", "discards_made", "deadwood", "meld", "missed"),
}


def cards_within(value):
    match value:
        case Card():
            return value.bit
        case (
            None | str() | Enum() | Rules() | ScoreSheet() | Score() | Cut()
        ):  # a cut has its own pack
            return 0
        case int():
            assert not value & ~ALL_CARDS, "neither a count nor cards: a seed?"
            return value
    if is_dataclass(value) or hasattr(value, "_fields"):
        names = [field.name for field in fields(value)] if is_dataclass(value) else value._fields
        value = [getattr(value, name) for name in names if name not in _COUNTS]
    found = 0
    for part in value:
        found |= cards_within(part)
    return found


def hidden_from(hand, seat):
    """The stock, and the other seat's cards that have never lain face up."""
    face_up = {hand.table.upcard} | {seen.face_up for seen in hand.table.history}
    hidden = sum(card.bit for card in hand.stock)
    if hand.table.showdown and hand.table.showdown.knocker != seat:
        hidden |= sum(move.card.bit for move in hand.moves if isinstance(move, Knock))
    else:
        hidden |= hand.held[1 - seat]
    return hidden & ~sum(card.bit for card in face_up if card)
