"""The player's settings: each declared once, with its type and default."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import Self

from ginapp.engine.continental.rules import MATCH_LENGTHS, USUAL_LENGTH
from ginapp.engine.games import GameName
from ginapp.engine.gin.rules import PRESETS, Rules
from ginapp.players.gin.levels import FIRST_OPPONENT, NAMES
from ginapp.store.faults import BadProfile, Fault, StoreFault
from ginapp.store.looks import Looks
from ginapp.store.profiles import LONGEST_NAME, tidy_name


def _to_version_2(fields: dict[str, object]) -> dict[str, object]:
    """Upgrade saved settings to version 2.

    Clear the old default server's address, and turn rating off if practice mode was on.
    """
    fields = dict(fields)
    if fields.get("mailbox_server") == "ws://relay.magic-wormhole.io:4000/v1":
        fields["mailbox_server"] = ""
    if fields.get("practice") is True:
        fields["rating"] = False
    return fields


STEPS: list[Callable[[dict[str, object]], dict[str, object]]] = [_to_version_2]
"""Each takes a file's fields to the next version, from 1 on. A new setting needs none."""

VERSION = 1 + len(STEPS)
FRIEND = "friend"  # as the opponent: another person at this computer


class Speed(Enum):
    OFF = "off"
    FAST = "fast"
    NORMAL = "normal"
    SLOW = "slow"


class Sorting(Enum):
    MELDS = "melds"
    SUIT = "suit"
    RANK = "rank"
    MINE = "mine"


class LayOffs(Enum):
    AUTOMATIC = "automatic"
    BY_HAND = "by_hand"


class Tutor(Enum):
    """The mildest kind of bad move that the tutor warns the player about, or `OFF`."""

    OFF = "off"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


@dataclass(frozen=True, kw_only=True)
class Settings:
    version: int = VERSION
    speed: Speed = Speed.NORMAL
    sorting: Sorting = Sorting.MELDS
    lay_offs: LayOffs = LayOffs.AUTOMATIC
    confirm_knocks: bool = True
    opponent: str = FIRST_OPPONENT
    friend: str = ""  # a profile's id
    friend_at_home: bool = True  # one on another computer: on this network, or else anywhere
    mailbox_server: str = ""  # for a friend anywhere, in place of the public one
    preset: str = "classic"  # or the name of some house rules
    target: int | None = None  # in place of the preset's
    house_rules: dict[str, Rules] = field(default_factory=dict)
    game: GameName = GameName.GIN
    continental_seats: tuple[str, ...] = ("club", "club")  # the others: levels, or profiles' ids
    continental_hands: int = USUAL_LENGTH
    tutor: Tutor = Tutor.OFF
    rating: bool = True  # whether new games are rated
    ask_before_aids: bool = True  # in a rated game
    tutorial_offered: bool = False
    tutorial_steps: dict[str, int] = field(default_factory=dict)  # where each game's was left
    name_asked: bool = False
    remarks: bool = True  # by the computer players
    looks: Looks = field(default_factory=Looks)
    reduced_motion: bool = False
    volume: int = 75  # of 100
    muted: bool = False
    side_panel: bool = True
    geometry: bytes = b""  # the window's, in Qt's own form

    def __post_init__(self) -> None:
        if self.opponent not in (*NAMES, FRIEND) or self.preset not in {
            *PRESETS,
            *self.house_rules,
        }:
            raise ValueError(f"unknown opponent or preset: {self.opponent}, {self.preset}")
        if self.continental_hands not in MATCH_LENGTHS:
            raise ValueError(f"impossible match length: {self.continental_hands}")
        if not 0 <= self.volume <= 100:
            raise ValueError(f"impossible volume: {self.volume}")
        if self.target is not None:
            Rules(target=self.target)  # refuses an impossible one

    @property
    def rules(self) -> Rules:
        """Return the rules chosen for the next game."""
        rules = self.house_rules.get(self.preset) or PRESETS[self.preset]
        return rules if self.target is None else rules.with_target(self.target)

    def with_house_rules(self, name: str, rules: Rules) -> Self:
        """Return the settings with these house rules saved under `name`, and selected.

        They replace any of that name.
        """
        name = tidy_name(name)
        if not 0 < len(name) <= LONGEST_NAME:
            raise StoreFault(BadProfile.NAME_LENGTH, limit=LONGEST_NAME)
        if name.casefold() in PRESETS:
            raise StoreFault(Fault.PRESET_NAME, name=name)
        return replace(self, house_rules=self.house_rules | {name: rules}, preset=name, target=None)

    def without_house_rules(self, name: str) -> Self:
        kept = {key: rules for key, rules in self.house_rules.items() if key != name}
        return replace(
            self, house_rules=kept, preset="classic" if self.preset == name else self.preset
        )
