"""How a game counts in the statistics."""

from enum import Enum

from ginapp.engine.logged import G
from ginapp.engine.record import Origin, Recorded


class Category(Enum):
    """Only counted games move the rating."""

    COUNTED = "counted"
    ASSISTED = "assisted"
    REPLAYED = "replayed"
    IMPORTED = "imported"
    ONE_HAND = "one_hand"  # of gin, and counted but for that


def category_of(record: Recorded[G]) -> Category:
    if record.origin is not Origin.PLAYED:
        return Category(record.origin.value)
    return Category.ASSISTED if record.aids else Category.COUNTED
