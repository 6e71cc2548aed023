"""The tour's next match in a small box, for the home screen."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPoint
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QLayout

from ginapp.store.gin.tour import FINAL, MATCHES, Tour, TourMatch
from ginapp.ui.widgets.controls import Button
from ginapp.ui.widgets.labels import label, picture_label, subheading
from ginapp.ui.widgets.layouts import STRETCH, Grow, column, row
from ginapp.ui.widgets.pictures import blank, portrait, svg_pixmap
from ginapp.ui.widgets.theme import Type, painting, space
from ginapp.wording import tr
from ginapp.wording.gin.tour import place_name
from ginapp.wording.opponents import character_name


def place_picture(place: str, size: int, ratio: float) -> QPixmap:
    return svg_pixmap(f"tour/{place}.svg", size, ratio)


def _scene(match: TourMatch | None, ratio: float) -> QPixmap:
    """Paint a tour match's venue with the opponent's portrait, or the trophy if `match` is None."""
    side, small = space(100), space(64)
    pixmap = blank(space(156), side, ratio)
    who = (
        portrait(match.opponent, small, ratio) if match else svg_pixmap("trophy.svg", small, ratio)
    )
    with painting(pixmap) as painter:
        painter.drawPixmap(0, 0, place_picture((match or FINAL).place, side, ratio))
        painter.drawPixmap(QPoint(space(156) - small, side - small), who)
    return pixmap


def tour_box(
    tour: Tour, play: Callable[[TourMatch], None], show_map: Callable[[], None], ratio: float
) -> QLayout:
    match = tour.next_match
    won = tr("{count} of {all} matches won", count=tour.matches_won, all=len(MATCHES))
    buttons: list[Grow | Button] = [Button(tr("See the map"), show_map)]
    if match:
        text = tr("Play {name}", name=character_name(match.opponent))
        buttons = [Grow(Button(text, partial(play, match))), Button(tr("Map"), show_map)]
    title = place_name(match.place) if match else tr("You are the champion!")
    return column(
        subheading(tr("Next on the tour") if match else tr("The tour")),
        STRETCH,
        picture_label(_scene(match, ratio)),
        label(title, Type.LEAD, bold=True, centred=True, wrap=True),
        label(won, Type.SMALL, "muted", centred=True, wrap=True),
        STRETCH,
        row(*buttons, gap=6),
        gap=4,
    )
