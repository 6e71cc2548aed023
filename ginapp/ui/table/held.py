"""The player's own cards, in one row or two, as they are held during play."""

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
    """A group of cards that lie together in the hand, with a gap on either side."""

    cards: tuple[Card, ...]
    meld: bool


def _stretches(order: Collection[Card], melds: Melds) -> list[tuple[int | None, tuple[Card, ...]]]:
    """Split the cards into stretches of neighbours, each with its meld's number or None."""
    numbers = {card: number for number, meld in enumerate(melds) for card in meld}
    return [(number, tuple(cards)) for number, cards in groupby(order, numbers.get)]


def groups_in(order: Sequence[Card], melds: Melds) -> list[Group]:
    """Split a hand into groups. A meld is a group only if all its cards lie side by side."""
    groups: list[Group] = []
    for number, cards in _stretches(order, melds):
        whole = number is not None and len(cards) == len(melds[number])
        if not whole and groups and not groups[-1].meld:
            cards = groups.pop().cards + cards
        groups.append(Group(cards, whole))
    return groups


def row_of(
    groups: Sequence[Group], geometry: Geometry, height: int, spare: float = 0, step: float = 0.5
) -> Row:
    cards = [card for group in groups for card in group.cards]
    centres = geometry.row([len(group.cards) for group in groups], height, step, spare)
    return dict(zip(cards, centres, strict=True))


def stagger(groups: Sequence[Group], geometry: Geometry, height: int) -> dict[Card, int]:
    """Return how far to raise each card, so that overlapping groups stand at alternate heights."""
    row = row_of(groups, geometry, height)
    if len(groups) < 2 or row[groups[1].cards[0]] - row[groups[0].cards[-1]] >= height * ASPECT:
        return {}
    return {card: round(height * 0.065) for group in groups[1::2] for card in group.cards}


def lines_under(row: Row, melds: Melds, y: float, height: int) -> list[tuple[int, int, QRectF]]:
    """Return each underline in a row of cards, as its meld's index, its card count and its box."""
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
    """Return how far two cards move aside for one that is dragged between them."""
    return geometry.hand_height * ASPECT * 0.4


def _cut(groups: Sequence[Group], count: int) -> list[list[Group]]:
    """Split the groups in two after the first `count` cards."""
    halves: list[list[Group]] = [[], []]
    for cards, meld in groups:
        for half, part in zip(halves, (cards[:count], cards[count:]), strict=True):
            half += [Group(part, meld)] * bool(part)
        count = max(count - len(cards), 0)
    return halves


def groups_by_row(tableau: Tableau, geometry: Geometry) -> list[list[Group]]:
    """Divide the hand's groups of cards among its rows, as evenly as unbroken melds allow."""
    groups = groups_in(tableau.order, tableau.melds)
    if len(geometry.hand_ys) == 1:
        return [groups]

    def badness(halves: list[list[Group]]) -> tuple[int, float]:
        parts = [group for half in halves for group in half]
        longest = max(sum(len(group.cards) + 1 for group in half) for half in halves)
        return sum(group.meld for group in parts), longest + 2.5 * len(parts)

    return min((_cut(groups, count) for count in range(len(tableau.order) + 1)), key=badness)


def _spread(groups: Sequence[Group], geometry: Geometry, spare: float = 0) -> Row:
    return row_of(groups, geometry, geometry.hand_height, spare, geometry.widest_step)


def rows_to_drop_in(tableau: Tableau, geometry: Geometry) -> list[Row]:
    """Return the hand's rows without the dragged card, narrowed to leave room for it."""
    rows = []
    for groups in groups_by_row(tableau, geometry):
        rest = (Group(tuple(c for c in g.cards if c != tableau.handled), g.meld) for g in groups)
        rows.append(_spread([g for g in rest if g.cards], geometry, 2 * _central(geometry)))
    return rows


def _held_rows(tableau: Tableau, geometry: Geometry) -> list[Row]:
    drag, pinned = tableau.drag, tableau.pinned
    if drag and drag.over is Spot.HAND:
        room, rows = _central(geometry), rows_to_drop_in(tableau, geometry)
        first = sum(map(len, rows[: drag.row]))
        rows[drag.row] = {
            card: x + (room if index >= drag.index else -room)
            for index, (card, x) in enumerate(rows[drag.row].items(), first)
        }
        return rows
    if pinned and pinned.keys() >= set(tableau.order):
        return [
            {c: pinned[c].x for c in tableau.order if geometry.row_at(pinned[c].y) == row}
            for row in range(len(geometry.hand_ys))
        ]
    return [_spread(groups, geometry) for groups in groups_by_row(tableau, geometry)]


def lay_held(picture: Picture, tableau: Tableau, geometry: Geometry) -> list[Row]:
    """Add the player's hand to the picture, and return its rows without any dragged card."""
    height, drag, rows = geometry.hand_height, tableau.drag, _held_rows(tableau, geometry)
    lifted = tableau.handled if drag else None
    rows = [{card: x for card, x in row.items() if card != lifted} for row in rows]
    newest = tableau.view.newest
    for row, y, groups in zip(
        rows, geometry.hand_ys, groups_by_row(tableau, geometry), strict=True
    ):
        standing, behind = stagger(groups, geometry, height), y != geometry.hand_y
        for card, x in row.items():
            selected = card == tableau.selected and not drag
            rise = geometry.rise if selected else geometry.rise // 2 * (card in tableau.marks)
            rise = rise or geometry.rise // 4 * (card == tableau.hovered and not drag)
            pose = Pose(x, y - rise - standing.get(card, 0), height)
            tag = tr("new") * (card == newest)
            picture.places.append(
                Place(Zone.MINE, card, pose, lit=selected, tag=tag, behind=behind)
            )
    if drag and lifted:
        # It shrinks over a pile, so that the lit target shows round it.
        size = height if drag.over in (None, Spot.HAND) else round(geometry.pile_height * 0.92)
        pose = Pose(drag.centre.x(), drag.centre.y(), size)
        picture.places.append(Place(Zone.MINE, lifted, pose, dragged=True))
    if drag and not lifted:
        top = card_box(0, geometry.hand_ys[0], height).top()
        rect = QRectF(
            geometry.row_left, top, geometry.row_width, geometry.hand_y + height / 2 - top
        )
        light = Light.AIMED if drag.over is Spot.HAND else Light.OPEN
        picture.decals.append(
            Decal(rect.adjusted(-px(12), -px(12), px(12), px(16)), decals.spot, (light,))
        )
    return rows
