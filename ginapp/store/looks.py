"""The settings that change how the game looks, but not how it plays."""

from dataclasses import dataclass
from enum import Enum


class Cloth(Enum):
    GREEN = "green"
    BLUE = "blue"
    WINE = "wine"
    SLATE = "slate"
    HIGH_CONTRAST = "high_contrast"


class Back(Enum):
    CRIMSON = "crimson"
    MIDNIGHT = "midnight"
    FOREST = "forest"
    INK = "ink"


class TextSize(Enum):
    NORMAL = "normal"
    LARGE = "large"
    LARGEST = "largest"


@dataclass(frozen=True, kw_only=True)
class Looks:
    cloth: Cloth = Cloth.GREEN
    back: Back = Back.CRIMSON
    four_colours: bool = False
    large_indices: bool = False
    large_cards: bool = False
    text_size: TextSize = TextSize.NORMAL
