"""A line of moves as text: `take, discard KD, draw 7H, knock 9S`."""

import re
from collections.abc import Iterable

from ginapp.engine.cards import cards_in, write_cards
from ginapp.engine.gin.hand import Hand
from ginapp.engine.gin.moves import BigGin, Knock, Pass, parse_move, write_melds, write_move
from ginapp.engine.gin.one_sided import Drew, HiddenKnock, Play, Show
from ginapp.engine.gin.recall import BadStory
from ginapp.engine.gin.tree import Node, Path, State, fitted
from ginapp.engine.problems import Invalid, InvalidInput, Problem
from ginapp.engine.turns import Discard, Draw, Take
from ginapp.engine.typed_cards import parse_cards

_SPELLINGS = {
    "pass": ("p", "passes", "passed"),
    "take": ("t", "takes", "took"),
    "draw": ("d", "draws", "drew"),
    "discard": ("throw", "throws", "threw", "discarded"),
    "knock": ("k", "knocks", "knocked", "gin"),
    "show": ("shows", "showed"),
    "big_gin": (),
    "lay_off": (),
    "settle": (),
}
_VERBS = {word: verb for verb, others in _SPELLINGS.items() for word in (verb, *others)}


def _split(text: str) -> tuple[str | None, str]:
    """Split a typed move into its verb, if any, and the rest.

    A single letter is no verb where it is part of a card, as in `T H`.
    """
    word, _, rest = re.sub(r"^(big|lay) ", r"\1_", " ".join(text.lower().split())).partition(" ")
    if len(word) == 1 and rest:
        try:
            parse_cards(rest)
        except InvalidInput:
            return None, text
    return _VERBS.get(word), rest


def is_move(text: str) -> bool:
    """Say whether the text starts with a move's verb."""
    return _split(text)[0] is not None


def read_move(text: str, state: State) -> Play:
    """Read a move as people type it, for the seat on turn. It may still be illegal."""
    verb, rest = _split(text)
    if verb in ("lay_off", "settle"):
        return parse_move(f"{verb} {rest}")
    named, *melds = map(parse_cards, rest.split("/") if verb else [""])
    match verb, cards_in(named):
        case "show", _:
            return Show(named, tuple(melds))
        case "knock", [card]:
            return Knock(card, tuple(melds))
        case "knock", []:
            return HiddenKnock()
        case "big_gin", _:
            return BigGin(tuple(melds))
        case "discard", [card] if not melds:
            return Discard(card)
        case "draw", ([] | [_]) as cards if not melds:
            return Drew(cards[0]) if cards else Draw()
        case "take" | "pass", cards if cards in ([], list(state.table.discards[-1:])):
            return Take() if verb == "take" else Pass()
    raise InvalidInput(Invalid.MOVE, text=text.strip())


def _move_text(move: Play, state: State) -> str:
    match move:
        case Drew(card):
            return f"draw {card}"
        case Draw() if isinstance(state, Hand):
            return f"draw {state.stock[0]}"
        case HiddenKnock(big_gin):
            return "big_gin" if big_gin else "knock"
        case Show(cards, melds):
            return " / ".join([f"show {write_cards(cards_in(cards))}", *write_melds(melds)])
        case Knock(card) if move == fitted(state, Knock(card, ())):
            return f"knock {card}"
        case BigGin() if move == fitted(state, BigGin(())):
            return "big_gin"
    return write_move(move)


def write_line(start: Node, path: Iterable[Play]) -> str:
    """Write a sequence of moves from `start` as text, separated by commas.

    A knock's melds are left out if they are the ones with the least deadwood.
    """
    steps = zip(start.along(path := tuple(path)), path, strict=False)
    return ", ".join(_move_text(move, node.state) for node, move in steps)


def with_line(tree: Node, text: str, path: Path = ()) -> tuple[Node, Path]:
    """Add the moves written in `text` to the tree at `path`; return the tree and the new path.

    Raise `InvalidInput` with the number of an illegal move.
    """
    node, moves = tree.at(path), []
    for number, words in enumerate(filter(str.strip, re.split("[,;|]", text)), 1):
        try:
            node, (move,) = node.with_moves((), [read_move(words, node.state)])
        except Problem as cause:
            said = re.sub(r"\b\w[cdhs]\b", lambda card: card[0].upper(), words.strip())
            raise InvalidInput(BadStory.AT_MOVE, number=number, text=said, cause=cause) from cause
        node = node.at((move,))
        moves.append(move)
    return tree.with_moves(path, moves)
