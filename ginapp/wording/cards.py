"""Cards, points and turns, as a sentence names them."""

import re
from collections.abc import Iterable, Sequence

from ginapp.engine.cards import RANK_LETTERS, Card, Rank
from ginapp.engine.turns import Discard, Seat, Take
from ginapp.wording import Plural, later, tr

SUIT_SIGNS = "♣♦♥♠"
POINTS = Plural("{count} point", "{count} points")


def card_name(card: Card) -> str:
    if card.rank is Rank.JOKER:
        return tr("joker")
    rank = "10" if card.rank is Rank.TEN else RANK_LETTERS[card.rank - 1]
    return rank + SUIT_SIGNS[card.suit]


def card_names(cards: Iterable[Card]) -> str:
    return " ".join(map(card_name, cards))


_SPOKEN_RANKS = {"A": later("ace"), "J": later("jack"), "Q": later("queen"), "K": later("king")}
SUIT_NAMES = later("clubs"), later("diamonds"), later("hearts"), later("spades")


def aloud(text: str) -> str:
    """Spell out the cards in a text for a screen reader: `Q♠` becomes `queen of spades`."""

    def spoken(found: re.Match[str]) -> str:
        rank, suit = found.groups()
        rank = tr(_SPOKEN_RANKS[rank]) if rank in _SPOKEN_RANKS else rank
        return tr("{rank} of {suit}", rank=rank, suit=tr(SUIT_NAMES[SUIT_SIGNS.index(suit)]))

    return re.sub(f"(10|[2-9AJQK])([{SUIT_SIGNS}])", spoken, text)


def points_words(points: int) -> str:
    return tr(POINTS, count=points)


def turn_words(moves: Sequence[tuple[Seat, object, Card]], name: str) -> str:
    """Describe the latest turn in `moves`, even if unfinished: `Ann took the 7♦`."""
    _, move, card = moves[-1]
    threw = isinstance(move, Discard)
    # A position set up by hand may not say how a turn began.
    _, pick_up, picked = moves[max(len(moves) - 1 - threw, 0)]
    if isinstance(pick_up, Discard):
        return tr("{name} threw the {threw}", name=name, threw=card_name(card))
    text = {
        (True, True): later("{name} took the {took} and threw the {threw}"),
        (True, False): later("{name} took the {took}"),
        (False, True): later("{name} drew from the stock and threw the {threw}"),
        (False, False): later("{name} drew from the stock"),
    }[isinstance(pick_up, Take), threw]
    return tr(text, name=name, took=card_name(picked), threw=card_name(card))
