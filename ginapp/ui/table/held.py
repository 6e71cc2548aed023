"""The player's own row of cards, as it is held during play."""

from collections.abc import Collection, Sequence
from itertools import groupby
from typing import NamedTuple

from PySide6.QtCore import QRectF

from ginapp.engine.cards import Card, Suit
from ginapp.ui.table import decals
from ginapp.ui.table.decals import Light
from ginapp.ui.table.geometry import Geometry, Spot, card_box
from ginapp.ui.table.picture import Decal, Picture, Place, Pose, Zone
from ginapp.ui.table.tableau import Tableau
from ginapp.ui.widgets.pictures import ASPECT
from ginapp.ui.widgets.theme import px
from ginapp.wording import tr

Row = dict[Card, float]  # each card's centre, from left to right
Melds = Sequence[Collection[Card]]

# Black and red alternate.
SUIT_PLACE = {Suit.SPADES: 0, Suit.HEARTS: 1, Suit.CLUBS: 2, Suit.DIAMONDS: 3}


class Group(NamedTuple):
    """Cards that lie together, with a gap on either side."""

    cards: tuple[Card, ...]
    meld: bool


def _stretches(order: Collection[Card], melds: Melds) -> list[tuple[int | None, tuple[Card, ...]]]:
    """Neighbours that are of one meld, with its number, or of none."""
    numbers = {card: number for number, meld in enumerate(melds) for card in meld}
    return [(number, tuple(cards)) for number, cards in groupby(order, numbers.get)]


def groups_in(order: Sequence[Card], melds: Melds) -> list[Group]:
    """A meld is a group of its own only where all its cards lie side by side."""
    groups: list[Group] = []
    for number, cards in _stretches(order, melds):
        whole = number is not None and len(cards) == len(melds[number])
        if not whole and groups and not groups[-1].meld:
            cards = groups.pop().cards + cards
        groups.append(Group(cards, whole))
    return groups


def row_of(groups: Sequence[Group], geometry: Geometry, height: int, spare: float = 0) -> Row:
    cards = [card for group in groups for card in group.cards]
    centres = geometry.row([len(group.cards) for group in groups], height, spare=spare)
    return dict(zip(cards, centres, strict=True))


def stagger(groups: Sequence[Group], geometry: Geometry, height: int) -> dict[Card, int]:
    """How far cards stand up. Where groups must overlap, every other one does, to be told apart."""
    row = row_of(groups, geometry, height)
    if len(groups) < 2 or row[groups[1].cards[0]] - row[groups[0].cards[-1]] >= height * ASPECT:
        return {}
    return {card: round(height * 0.065) for group in groups[1::2] for card in group.cards}


def lines_under(row: Row, melds: Melds, y: float, height: int) -> list[tuple[int, int, QRectF]]:
    """Under as much of each meld as shows: its number, how many cards lie there, and the line."""
    width, centres = height * ASPECT, list(row.values())
    edges = {
        card: (x - width / 2, min(x, following - width) + width / 2)
        for (card, x), following in zip(row.items(), [*centres[1:], float("inf")], strict=False)
    }
    lines = []
    for number, cards in _stretches(row, melds):
        if number is not None:
            left, right = edges[cards[0]][0] + px(3), edges[cards[-1]][1] - px(3)
            rect = QRectF(left, y + height / 2 + px(7), right - left, px(3))
            lines.append((number, len(cards), rect))
    return lines


def count_decal(right: float, y: float, title: str, value: int, note: str, lit: bool) -> Decal:
    rect = QRectF(right - decals.count_width(), y - px(24), decals.count_width(), px(48))
    return Decal(rect, decals.count, (title, value, note, lit))


def _central(geometry: Geometry) -> float:
    """How far the neighbours on each side move away from a card that is dragged between them."""
    return geometry.hand_height * ASPECT * 0.4


def row_to_drop_in(tableau: Tableau, geometry: Geometry) -> Row:
    """The player's row without the dragged card, drawn in so that it has room to part."""
    groups = groups_in(tableau.order, tableau.melds)
    rest = [Group(tuple(c for c in cards if c != tableau.handled), meld) for cards, meld in groups]
    kept = [group for group in rest if group.cards]
    return row_of(kept, geometry, geometry.hand_height, spare=2 * _central(geometry))


def _held_row(tableau: Tableau, geometry: Geometry) -> Row:
    drag = tableau.drag
    if drag and drag.over is Spot.HAND:
        room, closed = _central(geometry), row_to_drop_in(tableau, geometry)
        return {
            card: x + (room if index >= drag.index else -room)
            for index, (card, x) in enumerate(closed.items())
        }
    if tableau.pinned and tableau.pinned.keys() >= set(tableau.order):
        return {card: tableau.pinned[card] for card in tableau.order}
    return row_of(groups_in(tableau.order, tableau.melds), geometry, geometry.hand_height)


def lay_held(picture: Picture, tableau: Tableau, geometry: Geometry) -> Row:
    """Gives the cards that lie in the row, which a dragged one doesn't."""
    height, drag, row = geometry.hand_height, tableau.drag, _held_row(tableau, geometry)
    lifted = tableau.handled if drag else None
    if lifted:
        row.pop(lifted, None)
    newest = tableau.view.newest
    standing = stagger(groups_in(tableau.order, tableau.melds), geometry, height)
    for card, x in row.items():
        selected = card == tableau.selected and not drag
        rise = geometry.rise if selected else geometry.rise // 2 * (card in tableau.marks)
        rise = rise or geometry.rise // 4 * (card == tableau.hovered and not drag)
        pose = Pose(x, geometry.hand_y - rise - standing.get(card, 0), height)
        tag = tr("new") * (card == newest)
        picture.places.append(Place(Zone.MINE, card, pose, lit=selected, tag=tag))
    if drag and lifted:
        # It shrinks over a pile, so that the lit target shows round it.
        size = height if drag.over in (None, Spot.HAND) else round(geometry.pile_height * 0.92)
        pose = Pose(drag.centre.x(), drag.centre.y(), size)
        picture.places.append(Place(Zone.MINE, lifted, pose, dragged=True))
    if drag and not lifted:
        box = card_box(0, geometry.hand_y, height)
        rect = QRectF(geometry.row_left, box.top(), geometry.row_width, height)
        light = Light.AIMED if drag.over is Spot.HAND else Light.OPEN
        picture.decals.append(
            Decal(rect.adjusted(-px(12), -px(12), px(12), px(16)), decals.spot, (light,))
        )
    return row
