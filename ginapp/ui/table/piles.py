"""The middle of the table: the stock, the discards, their spots, and the caption above them."""

from collections.abc import Callable, Collection, Mapping
from math import ceil
from typing import TypeVar

from PySide6.QtCore import QRectF

from ginapp.engine.cards import Card
from ginapp.engine.turns import Discard, Draw, Take
from ginapp.ui.table import decals
from ginapp.ui.table.decals import Light
from ginapp.ui.table.geometry import Geometry, Spot
from ginapp.ui.table.picture import Decal, Picture, Place, Pose, Zone
from ginapp.ui.table.tableau import Pack, Tableau
from ginapp.ui.widgets.pictures import Side
from ginapp.ui.widgets.theme import Type, px

T = TypeVar("T", bound=Tableau)
M = TypeVar("M", bound=Geometry)
_MOST_SPREAD = 53  # any more in a ribbon would show only their white edges
_BURIED_ANGLES = (-4.0, 3.0, -1.5)


def pose_in(box: QRectF, angle: float = 0) -> Pose:
    return Pose(box.center().x(), box.center().y(), round(box.height()), angle)


def centred(x: float, y: float, width: float, height: float) -> QRectF:
    return QRectF(x - width / 2, y - height / 2, width, height)


def stock(size: int, geometry: Geometry, showdown: bool = False) -> list[Place]:
    box, per_edge, places = geometry.box(Spot.STOCK, showdown), geometry.cards_per_edge, []
    for index in range(size):
        lift = (index // per_edge - 2) * box.height() / 90
        covered = index < size - 2 and index % per_edge > 0
        pose = pose_in(box.translated(-lift, -lift))
        places.append(Place(Zone.STOCK, Side.BACK, pose, covered, flat=index > 0))
    return places


def ribbon(size: int, geometry: Geometry, y: float) -> list[Place]:
    height = geometry.pile_height
    width = geometry.row_width * 0.8 - height
    every, places = ceil(size / _MOST_SPREAD), []
    for n in range(size):
        pose, over = Pose(geometry.centre + (n / (size - 1) - 0.5) * width, y, height), size - 1 - n
        places.append(Place(Zone.RIBBON, Side.BACK, pose, over % every > 0, flat=over % 6 > 0))
    return places


def discards(cards: tuple[Card, ...], box: QRectF) -> list[Place]:
    """Place the discard pile's cards. All but the top one are drawn blank, to keep them secret."""
    places = [Place(Zone.DISCARDS, card, pose_in(box)) for card in cards[-1:]]
    for index in reversed(range(len(cards) - 1)):
        second = index == len(cards) - 2
        pose = pose_in(box, 0 if second else _BURIED_ANGLES[index % 3])
        places.insert(
            0, Place(Zone.DISCARDS, Side.BURIED, pose, index >= 3 and not second, flat=index > 0)
        )
    return places


def piles(tableau: Tableau, geometry: Geometry, showdown: bool = False) -> list[Place]:
    """Place the stock and the discards, allowing for a top card that is being dragged."""
    drag = tableau.drag
    both = {
        Spot.STOCK: stock(tableau.view.table.stock_size, geometry, showdown),
        Spot.DISCARDS: discards(tableau.view.table.discards, geometry.box(Spot.DISCARDS, showdown)),
    }
    if drag and drag.source in both:
        pose = Pose(drag.centre.x(), drag.centre.y(), geometry.hand_height)
        both[drag.source][-1] = both[drag.source][-1]._replace(pose=pose, dragged=True, flat=False)
    return both[Spot.STOCK] + both[Spot.DISCARDS]


def lights(tableau: Tableau, legal: Collection[object], out: bool) -> dict[Spot, Light]:
    """Return the spots to highlight: where the selected card may go, or the piles to draw from."""
    card, drag = tableau.handled, tableau.drag
    if drag and drag.source is not Spot.HAND:
        return {}
    lit = {
        Spot.STOCK: not drag and Draw() in legal,
        Spot.DISCARDS: (not drag and Take() in legal) or bool(card and Discard(card) in legal),
        Spot.OUT: out,
    }
    aimed = drag.over if drag else None
    return {spot: Light.AIMED if spot is aimed else Light.OPEN for spot in lit if lit[spot]}


def pile_label(text: str, pile: QRectF, rim: float, last: bool = False) -> Decal:
    usual, needed = pile.height() * 1.3, decals.text_width(text, Type.SMALL, True)
    below = centred(pile.center().x(), pile.bottom() + rim + px(10), max(usual, needed), px(18))
    if needed > usual and pile.width() < pile.height():  # it keeps clear of the next pile's
        if last:
            below.moveLeft(pile.left() - rim)
        else:
            below.moveLeft(max(pile.right() + rim - needed, px(2)))
    return Decal(below, decals.words, (text,))


def spots(
    geometry: Geometry,
    lit: Mapping[Spot, Light],
    labels: Mapping[Spot, str],
    out_words: tuple[str, str],
) -> list[Decal]:
    rim, marks = geometry.pile_height * 0.065, []
    for spot, text in labels.items():
        box, facts = geometry.box(spot), (lit.get(spot, Light.OFF), *out_words * (spot is Spot.OUT))
        label = pile_label(text, box, rim, spot is Spot.OUT)
        label.rect.moveRight(min(label.rect.right(), geometry.width - px(4)))
        marks += [Decal(box.adjusted(-rim, -rim, rim, rim), decals.spot, facts), label]
    return marks


def caption(text: str, loud: bool, geometry: Geometry, y: float) -> Decal:
    rect = centred(geometry.centre, y, decals.text_width(text, Type.BODY, loud) + px(28), px(26))
    return Decal(rect, decals.caption, (text, loud))


Lay = Callable[[Picture, T, M], None]


def whole_picture(
    tableau: T, geometry: M, size: int, cut: Lay[T, M], middle: Lay[T, M], *rest: Lay[T, M]
) -> Picture:
    """Return a picture of the table, without name plates, for a pack of `size` cards.

    The functions passed add its parts: `cut` the cut for deal, `middle` the piles, and `rest` the
    hands.
    """
    picture = Picture()
    if tableau.pack is Pack.SPREAD:
        cut(picture, tableau, geometry)
    elif tableau.pack or not tableau.snapshot:  # a table with no game on it is bare
        pack = stock(size, geometry)
        picture.places += pack if tableau.snapshot else [p._replace(covered=True) for p in pack]
    else:
        middle(picture, tableau, geometry)
        markings = len(picture.decals)
        for lay in rest:
            lay(picture, tableau, geometry)
        if tableau.dealing:  # nothing is underlined or counted before it has arrived
            del picture.decals[markings:]
        light_cards(picture, tableau)
    return picture


def light_cards(picture: Picture, tableau: Tableau) -> None:
    """Highlight the cards that a hint has tagged, or that the coach's explanation mentions."""
    top = max((n for n, place in enumerate(picture.places) if place.zone is Zone.STOCK), default=-1)
    for index, place in enumerate(picture.places):
        target = Spot.STOCK if index == top else place.guess or place.face
        if not isinstance(target, Side) and target in tableau.marks:
            picture.places[index] = place._replace(lit=True, tag=tableau.marks[target])
        elif target in tableau.named and not place.covered:
            picture.places[index] = place._replace(lit=True)
