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
from ginapp.ui.table.geometry import Geometry, card_box
from ginapp.ui.table.held import Row, count_decal, groups_in, lay_held, lines_under, row_of
from ginapp.ui.table.picture import Decal, Picture, Place, Pose, Zone
from ginapp.ui.table.tags import tag_box, with_tags_apart
from ginapp.ui.widgets.theme import cramped, px, space
from ginapp.wording import tr
from ginapp.wording.cards import card_name
from ginapp.wording.continental.play import run_words, seat_names
from ginapp.wording.continental.rulebook import shape_name
from ginapp.wording.opponents import shortened


def _words_over(line: QRectF, text: str, raised: Sequence[QRectF]) -> QRectF | None:
    """Return a box for a label above a run that avoids the `raised` boxes, or None if none does."""
    width, height = decals.text_width(text, 11, bold=True) + px(4), px(15)
    lefts = line.center().x() - width / 2, line.left(), line.right() - width
    boxes = (QRectF(left, line.top() - height - px(1), width, height) for left in lefts)
    return next((box for box in boxes if not any(map(box.intersects, raised))), None)


def _markings(
    row: Row,
    layout: Layout,
    y: float,
    height: int,
    behind: Sequence[Place] = (),
    theirs: bool = False,
) -> list[Decal]:
    """Return the lines and labels that mark the runs in a row of cards.

    They go below the cards or, for a row that lies behind another, above them.
    """
    raised = [card_box(*place.pose[:3]) for place in behind]
    raised += [tag_box(place) for place in with_tags_apart(behind) if place.tag]
    runs, marks = shown_runs(layout), []
    for number, count, line in lines_under(row, [run.cards for run in runs], y, height):
        run = runs[number]
        text, words = run_words(run), QRectF(line.left(), line.bottom() + px(1), 0, px(15))
        words.setWidth(max(line.width(), px(56)))
        if behind:
            line.moveBottom(y - height / 2 - space(6))
        worded = count == len(run.cards) and not (cramped() and (behind or theirs))
        if worded and (box := _words_over(line, text, raised) if behind else words):
            marks.append(Decal(box, decals.footnote, (text, not run.gaps)))
        if count == len(run.cards) or not run.gaps:
            # The runs may overlap, so their lines must end short to be told apart.
            short = line.adjusted(px(3), 0, -px(5), 0)
            marks.append(Decal(short, decals.dashes if run.gaps else decals.underline))
    return marks


def _badge(places: list[Place], first: int, layout: Layout) -> None:
    """Label each wild card with the card that it stands for, unless it stands for itself."""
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
    """Add a seat's cards to the picture face up after a hand, highlighted if the seat went out.

    `plate` is the x of the seat's name plate.
    """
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
    picture.places += [
        Place(zone, card, Pose(x, y, height), lit=won, seat=heap) for card, x in row.items()
    ]
    if plate is not None and len(tableau.others) > 1 and not cramped():
        # On the card nearest its owner's plate, of those that no other covers.
        ends = (group.cards[-1] for group in groups)
        at = first + list(row).index(min(ends, key=lambda card: abs(row[card] - plate)))
        owner = tr("{name}'s cards", name=shortened(seat_names(tableau.seen.sitters)[seat], 20))
        picture.places[at] = picture.places[at]._replace(tag=owner)
    _badge(picture.places, first, layout)
    picture.decals += _markings(row, layout, y, height, theirs=zone is Zone.THEIRS)


def lay_mine(picture: Picture, tableau: ContinentalTableau, geometry: Geometry) -> None:
    layout, first, height = tableau.layout, len(picture.places), geometry.hand_height
    if tableau.laid_down:
        lay_open(picture, tableau, geometry, tableau.view.seat)
    else:
        *back, row = lay_held(picture, tableau, geometry)
        if not tableau.dealing:
            _badge(picture.places, first, layout)
        if not tableau.drag or tableau.handled:  # or the lit rim of the hand would cross them
            picture.decals += _markings(row, layout, geometry.hand_y, height)
            places, tags = picture.places[first:], dict[object, str](tableau.marks.items())
            behind = [p._replace(tag=tags.get(p.face, p.tag)) for p in places if p.behind]
            for each in back:
                picture.decals += _markings(each, layout, geometry.hand_ys[0], height, behind)
    card = tableau.handled if tableau.choosing else None
    if card and card != tableau.view.table.just_taken:
        away = lay_out(tableau.view.without(card)).distance
        note = tr("without {card}", card=card_name(card))
    else:
        away, note = layout.distance, tr("from {shape}", shape=shape_name(layout.shape))
        note *= not cramped()  # it would take the title's place, and the felt shows the shape
    picture.decals.append(
        count_decal(geometry.row_right, geometry.my_plate_y, tr("Cards away"), away, note, not away)
    )
