"""Rules as data: the options, the values each may take, and the presets."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from enum import Enum, auto
from typing import Any, Literal, Self

from ginapp.engine.cards import Card, Rank, Suit
from ginapp.engine.gin.melds import card_value
from ginapp.engine.problems import Invalid, InvalidInput

HAND_SIZE = 10
STOCK_FLOOR = 2  # a discard with this many left in the stock voids the hand
MOST_DISCARDS = 100  # so that nobody can stall forever
SHUTOUT_BONUS = 100
ONE_HAND = 1  # as the target: the first hand that anyone wins is the game

_SWITCH = (True, False)

ALLOWED: Mapping[str, tuple[object, ...]] = {
    "knock_limit": (range(11), "upcard"),
    "ace_upcard": ("gin_only", "one"),
    "gin_bonus": (range(101),),
    "undercut_bonus": (range(101),),
    "big_gin_bonus": (range(101), None),
    "tie_undercuts": _SWITCH,
    "spades_double": _SWITCH,
    "round_the_corner": _SWITCH,
    "target": (range(25, 1001), ONE_HAND),
    "hollywood": _SWITCH,
    "box_bonus": (range(201),),
    "game_bonus": (range(201),),
    "shutout": ("none", "bonus", "double", "double_all"),
    "next_dealer": ("alternate", "winner", "loser"),
    "opening_offer": _SWITCH,
    "fiftieth_card": _SWITCH,
    "eleven_card_deal": _SWITCH,
    "gin_boxes": (range(6),),
    "undercut_boxes": (range(6),),
    "spades_double_boxes": _SWITCH,
    "last_game_double": _SWITCH,
}
# These options are written only when on, so that a reader that doesn't know them still works.
_ADDED_LATER = (
    "fiftieth_card",
    "eleven_card_deal",
    "gin_boxes",
    "undercut_boxes",
    "spades_double_boxes",
    "last_game_double",
)


class Clash(Enum):
    """Ways in which options conflict with each other, or with the cards given."""

    HOLLYWOOD_IN_ONE_HAND = auto()
    UPCARD_GIVEN = auto()
    UPCARD_MISSING = auto()


def _matches(value: object, allowed: object) -> bool:
    # Types are compared too, because True == 1.
    if isinstance(allowed, range):
        return type(value) is int and value in allowed
    return type(value) is type(allowed) and value == allowed


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """The options that a game of gin is played under. The defaults are the classic game."""

    knock_limit: int | Literal["upcard"] = 10
    ace_upcard: Literal["gin_only", "one"] = "gin_only"
    gin_bonus: int = 25
    undercut_bonus: int = 10
    big_gin_bonus: int | None = None
    tie_undercuts: bool = False
    spades_double: bool = False
    round_the_corner: bool = False
    target: int = 100
    hollywood: bool = False
    box_bonus: int = 0
    game_bonus: int = 0
    shutout: Literal["none", "bonus", "double", "double_all"] = "none"
    next_dealer: Literal["alternate", "winner", "loser"] = "alternate"
    opening_offer: bool = True
    fiftieth_card: bool = False
    eleven_card_deal: bool = False
    gin_boxes: int = 0
    undercut_boxes: int = 0
    spades_double_boxes: bool = False
    last_game_double: bool = False

    def __post_init__(self) -> None:
        for option, allowed in ALLOWED.items():
            value = getattr(self, option)
            if not any(_matches(value, each) for each in allowed):
                raise InvalidInput(
                    Invalid.OPTION_VALUE, option=option, value=value, allowed=allowed
                )
        if self.hollywood and self.one_hand:
            raise InvalidInput(Clash.HOLLYWOOD_IN_ONE_HAND)

    @property
    def one_hand(self) -> bool:
        return self.target == ONE_HAND

    def with_target(self, target: int) -> Self:
        """Return these rules with another target.

        A one-hand game turns Hollywood off, as one hand can't fill three columns.
        """
        return replace(self, target=target, hollywood=self.hollywood and target != ONE_HAND)

    def cards_dealt(self, dealer: bool) -> int:
        return HAND_SIZE + (self.eleven_card_deal and not dealer)

    def check_upcard(self, upcard: Card | None) -> None:
        """Raise `InvalidInput` if an upcard is missing, or is given where the rules have none."""
        if bool(upcard) != self.turns_up_a_card:
            raise InvalidInput(Clash.UPCARD_GIVEN if upcard else Clash.UPCARD_MISSING)

    @property
    def uses_upcard(self) -> bool:
        return self.knock_limit == "upcard" or self.spades_double

    @property
    def has_knock_card(self) -> bool:
        """Whether the upcard only sets the knock limit or doubles the hand, and is never played."""
        return self.eleven_card_deal and self.uses_upcard

    @property
    def turns_up_a_card(self) -> bool:
        return self.has_knock_card or not self.eleven_card_deal

    def limit_for(self, upcard: Card | None) -> int:
        """Return the knock limit in a hand that began with this upcard."""
        if self.knock_limit != "upcard":
            return self.knock_limit
        assert upcard
        if upcard.rank is Rank.ACE and self.ace_upcard == "gin_only":
            return 0
        return card_value(upcard)

    def doubles(self, upcard: Card | None) -> bool:
        return self.spades_double and upcard is not None and upcard.suit is Suit.SPADES


PRESETS: Mapping[str, Rules] = {
    "classic": Rules(),
    "family": Rules(gin_bonus=20),
    "modern": Rules(
        undercut_bonus=25,
        tie_undercuts=True,
        big_gin_bonus=31,
        box_bonus=25,
        game_bonus=100,
        shutout="double",
    ),
    "challenge": Rules(undercut_bonus=25, tie_undercuts=True),
    "oklahoma": Rules(knock_limit="upcard", spades_double=True, target=150),
    "straight": Rules(knock_limit=0),
    "hollywood": Rules(hollywood=True),
    "tedesco": Rules(round_the_corner=True, hollywood=True, target=200),
}


def read_rules(choice: str | Mapping[str, Any]) -> Rules:
    """Build rules from a preset's name, or from a dict of options.

    The dict's "preset" key names the rules that its other options change; the default is classic.
    """
    options = {"preset": choice} if isinstance(choice, str) else dict(choice)
    preset = options.pop("preset", "classic")
    name = preset.strip().lower() if isinstance(preset, str) else ""
    if name not in PRESETS:
        raise InvalidInput(Invalid.PRESET, name=preset, known=tuple(PRESETS))
    for option in options:
        if option not in ALLOWED:
            raise InvalidInput(Invalid.OPTION, name=option)
    return replace(PRESETS[name], **options)


def options_of(rules: Rules) -> dict[str, Any]:
    """Return the rules as the dict of options that is stored and sent. `read_rules` reads it."""
    return {o: value for o, value in asdict(rules).items() if value or o not in _ADDED_LATER}


def preset_name(rules: Rules) -> str | None:
    return next((name for name, preset in PRESETS.items() if preset == rules), None)
