"""The labels over cards, such as "new" or "throw"."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPixmap

from ginapp.ui.table import decals
from ginapp.ui.table.geometry import card_box
from ginapp.ui.table.picture import Decal, Place, decal_pixmap
from ginapp.ui.widgets.theme import px


def tag_box(place: Place) -> QRectF:
    """Return the box of the small label above a card, aligned with the card's left edge."""
    card, height = card_box(*place.pose[:3]), px(17)
    width = max(decals.text_width(place.tag, 11, bold=True) + px(12), height)
    overlap = min(px(3), card.height() * 0.02)  # a small card's rank starts near its edge
    return QRectF(
        card.left() + px(2), card.top() + overlap - height - place.tag_lift, width, height
    )


def tag_pixmap(place: Place, ratio: float) -> QPixmap:
    return decal_pixmap(Decal(tag_box(place), decals.tag, (place.tag,)), ratio)


def with_tags_apart(places: Sequence[Place], keep_clear: Sequence[QRectF] = ()) -> list[Place]:
    """Return the cards' places, with their labels moved so that no two overlap.

    Labels also avoid `keep_clear` and the top edge. One with no room above its card goes to the
    card's foot, unless another row covers that.
    """
    parted, taken = list(places), list(keep_clear)
    tagged = (index for index, place in enumerate(places) if place.tag)
    for index in sorted(tagged, key=lambda each: (-places[each].pose.y, -places[each].pose.x)):
        place, box = places[index], tag_box(places[index])
        if not place.behind and (box.top() < 0 or any(map(box.intersects, taken))):
            foot = card_box(*place.pose[:3]).bottom() - px(3)
            place = place._replace(tag_lift=place.tag_lift + box.bottom() - foot)
        while under := next(filter((box := tag_box(place)).intersects, taken), None):
            place = place._replace(tag_lift=place.tag_lift + box.bottom() - under.top() + 1)
        parted[index] = place
        taken.append(box.adjusted(-px(2), 0, px(2), 0))
    return parted
