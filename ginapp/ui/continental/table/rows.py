"""Hands that lie face up: their runs, the lines under them, and what wild cards stand for."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from ginapp.engine.cards import Card
from ginapp.engine.continental.pack import face_of
from ginapp.engine.continental.runs import Layout, lay_out
from ginapp.engine.turns import Seat
from ginapp.store.settings import Sorting
from ginapp.ui.continental.table.sorting import shown_runs, sort_hand
from ginapp.ui.continental.table.tableau import ContinentalTableau
from ginapp.ui.table import decals
from ginapp.ui.table.geometry import Geometry
from ginapp.ui.table.held import Row, count_decal, groups_in, lay_held, lines_under, row_of, stagger
from ginapp.ui.table.picture import Decal, Picture, Place, Pose, Zone
from ginapp.ui.widgets.theme import px
from ginapp.wording import tr
from ginapp.wording.cards import card_name
from ginapp.wording.continental.play import run_words, seat_names
from ginapp.wording.continental.rulebook import shape_name
from ginapp.wording.opponents import shortened


def _markings(row: Row, layout: Layout, y: float, height: int) -> list[Decal]:
    """A run still in the making is marked only where its cards lie together."""
    runs, marks = shown_runs(layout), []
    for number, count, line in lines_under(row, [run.cards for run in runs], y, height):
        run = runs[number]
        if count == len(run.cards):
            words = QRectF(line.left(), line.bottom() + px(1), max(line.width(), px(56)), px(15))
            marks.append(Decal(words, decals.footnote, (run_words(run), not run.gaps)))
        if count == len(run.cards) or not run.gaps:
            # The runs may overlap, so their lines must end short to be told apart.
            short = line.adjusted(px(3), 0, -px(5), 0)
            marks.append(Decal(short, decals.dashes if run.gaps else decals.underline))
    return marks


def _badge(places: list[Place], first: int, layout: Layout) -> None:
    """A deuce that stands for itself needs none."""
    stand_ins = layout.stand_ins
    for index, place in enumerate(places[first:], first):
        if isinstance(card := place.face, Card) and stand_ins.get(card) != face_of(card):
            places[index] = place._replace(stands_for=stand_ins.get(card))


def lay_open(
    picture: Picture,
    tableau: ContinentalTableau,
    geometry: Geometry,
    seat: Seat,
    plate: float | None = None,
) -> None:
    """After a hand. The one that went out is lit. `plate` is how far across its owner sits."""
    cards: Sequence[Card] = tableau.seen.open_hands[seat]
    layout, outcome = lay_out(cards), tableau.view.table.outcome
    if seat == tableau.view.seat:
        zone, height, y, heap = Zone.MINE, geometry.hand_height, geometry.hand_y, 0
    else:
        zone, height, y, heap = Zone.THEIRS, geometry.open_height, geometry.open_y, seat
    order = sort_hand(cards, layout, Sorting.MELDS)
    groups = groups_in(order, [run.cards for run in shown_runs(layout)])
    height = geometry.fitting([len(group.cards) for group in groups], height)
    row, won = row_of(groups, geometry, height), outcome is not None and outcome.winner == seat
    first = len(picture.places)
    standing = stagger(groups, geometry, height)
    picture.places += [
        Place(zone, card, Pose(x, y - standing.get(card, 0), height), lit=won, seat=heap)
        for card, x in row.items()
    ]
    if plate is not None and len(tableau.others) > 1:
        # On the card nearest its owner's plate, of those that no other covers.
        ends = (group.cards[-1] for group in groups)
        at = first + list(row).index(min(ends, key=lambda card: abs(row[card] - plate)))
        owner = tr("{name}'s cards", name=shortened(seat_names(tableau.seen.sitters)[seat], 14))
        picture.places[at] = picture.places[at]._replace(tag=owner)
    _badge(picture.places, first, layout)
    picture.decals += _markings(row, layout, y, height)


def lay_mine(picture: Picture, tableau: ContinentalTableau, geometry: Geometry) -> None:
    layout, first = tableau.layout, len(picture.places)
    if tableau.laid_down:
        lay_open(picture, tableau, geometry, tableau.view.seat)
    else:
        row = lay_held(picture, tableau, geometry)
        if not tableau.dealing:
            _badge(picture.places, first, layout)
        if not tableau.drag or tableau.handled:  # or the lit rim of the hand would cross them
            picture.decals += _markings(row, layout, geometry.hand_y, geometry.hand_height)
    card = tableau.handled if tableau.choosing else None
    if card and card != tableau.view.table.just_taken:
        away = lay_out(tableau.view.without(card)).distance
        note = tr("without {card}", card=card_name(card))
    else:
        away, note = layout.distance, tr("from {shape}", shape=shape_name(layout.shape))
    picture.decals.append(
        count_decal(geometry.row_right, geometry.my_plate_y, tr("Cards away"), away, note, not away)
    )
