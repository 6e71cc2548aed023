"""The one reader of cards, for the protocol, records and text boxes: cards as people write them."""

import re
import unicodedata
from collections.abc import Sequence

from ginapp.engine.cards import JOKER, PACK, RANK_LETTERS, RANKS, SUIT_LETTERS, Card, Mask, Suit
from ginapp.engine.problems import Invalid, InvalidInput

Typed = str | list[str]

_BY_NAME = {str(card): card for card in PACK}
_SIGNS = str.maketrans("♣♦♥♠♧♢♡♤❤", SUIT_LETTERS * 2 + "H", "\ufe0e\ufe0f\u200b")
_WORDS = {
    **{rank.name: RANK_LETTERS[rank - 1] for rank in RANKS},
    **{name: suit.name[0] for suit in Suit for name in (suit.name, suit.name[:-1])},
    **{"DEUCE": "2", "OF": "", "AND": "", "JOKER": "JK"},
}
_RANK, _SUIT = f"[{RANK_LETTERS}]", f"[{SUIT_LETTERS}]"
_RANK_FIRST, _SUIT_FIRST = f"({_RANK}+)({_SUIT}+)", f"({_SUIT})({_RANK}+)"
_BETWEEN = re.compile(r"[\s,;:.|/+\[\](){}\"“”]+")
_QUOTED = re.compile(r"(?<![\w'])['‘](\w+'?)['’]")
_LABEL = re.compile(
    r"[^:：\n]{1,60}[:：]|\W*(?:(?:as|i|was|my|your|hand|cards|dealt|is|are)\s+)*"
    r"(?:hand|cards|dealt)(?:\s+(?:is|are|was))?\b",
    re.IGNORECASE,
)


def _words(text: str) -> list[str]:
    """Split text into upper-case words, with `T` for ten and without dashes."""
    text = unicodedata.normalize("NFKC", text).upper().translate(_SIGNS).replace("🃏", " JK ")
    text = re.sub("[A-Z]{2,}", lambda word: _WORDS.get(word[0], word[0]), text)
    text = re.sub("[-‐-―]", "", _QUOTED.sub(r" \1 ", text.replace("10", "T")))
    return list(filter(None, _BETWEEN.split(text)))


def _run_together(letters: str) -> list[Card]:
    """Read cards written without spaces: `9DTD`, `KQJH`, `7SHC`, `HKQJ`. Empty if it fails."""
    if letters.endswith("'"):
        twin = _run_together(letters[:-1]) if letters.count("'") == 1 else []
        return [twin[0]._replace(pack=1)] if len(twin) == 1 else []
    if letters == "JK":
        return [JOKER]
    for group, order in (_RANK_FIRST, 1), (_SUIT_FIRST, -1):
        if not re.sub(group, "", letters):
            groups = [each[::order] for each in re.findall(group, letters)]
            if all(len(ranks) == 1 or len(suits) == 1 for ranks, suits in groups):
                return [_BY_NAME[r + s] for ranks, suits in groups for r in ranks for s in suits]
    return []


def _is_cardlike(word: str) -> bool:
    return bool(_run_together(word) or re.fullmatch(f"{_RANK}+|{_SUIT}", word))


def _without_label(text: str) -> str:
    """Remove a leading label, such as `Dealt:` or `Ann's hand:`, from typed cards.

    Text that names a card, or only suits, is not taken for a label.
    """
    if not (label := _LABEL.match(text.strip())):
        return text
    words = [word for word in _words(label[0]) if word != "AS"]  # "As dealt"
    rest = text.strip()[label.end() :]
    if not _words(rest) or all(map(_is_cardlike, words)) or any(map(_run_together, words)):
        return text
    return rest


def read_cards(typed: Typed) -> list[Card]:
    """Parse typed cards in order, allowing jokers, repeats, and `'` to mark a second-pack card."""
    text = typed if isinstance(typed, str) else ", ".join(typed)
    if all(name in _BY_NAME for name in text.split()):
        return [_BY_NAME[name] for name in text.split()]
    words = _words(text := _without_label(text))
    apart = list(map(_run_together, words))
    if all(apart):
        return [card for cards in apart for card in cards]
    for word in words:
        if not _is_cardlike(word):
            raise InvalidInput(Invalid.CARD, text=_as_typed(word, text))
    # Ranks stand apart from their suits. Each has one of its own, or else each suit is named once.
    letters = "".join(words)
    cards, suits = _run_together(letters), re.findall(_SUIT, letters)
    paired = len(letters) == 2 * len(suits) == 2 * len(cards)
    if not cards or "JK" in words or not (paired or len(set(suits)) == len(suits)):
        raise InvalidInput(Invalid.NO_SUIT, text=_as_typed(words[apart.index([])], text))
    return cards


def _as_typed(word: str, text: str) -> str:
    return next((each for each in _BETWEEN.split(text) if _words(each) == [word]), word)


def read_card(text: str) -> Card:
    cards = read_cards(text)
    if len(cards) != 1:
        raise InvalidInput(Invalid.CARD, text=text)
    return cards[0]


def _of_one_pack(card: Card) -> Card:
    if card.pack or card == JOKER:
        raise InvalidInput(Invalid.CARD, text=str(card))
    return card


def parse_card(text: str) -> Card:
    """Parse one card of the standard 52-card pack."""
    return _BY_NAME.get(text) or _of_one_pack(read_card(text))


def parse_cards(typed: Typed) -> Mask:
    """Parse distinct cards of the standard 52-card pack into a bit mask."""
    mask = 0
    for card in map(_of_one_pack, read_cards(typed)):
        if mask & card.bit:
            raise InvalidInput(Invalid.CARD_TWICE, card=card)
        mask |= card.bit
    return mask


def parse_pile(typed: Typed) -> tuple[Card, ...]:
    """Parse distinct cards of the standard 52-card pack, keeping their order."""
    parse_cards(typed)
    return tuple(read_cards(typed))


def card_of_move(words: Sequence[str], move: str) -> str:
    """Join the words after a move's verb, and check that they name one card."""
    if len(words) != 1 and len(read_cards(" ".join(words))) != 1:
        raise InvalidInput(Invalid.MOVE, text=move)
    return " ".join(words)
