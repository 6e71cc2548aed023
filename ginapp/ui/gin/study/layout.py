"""The study's layout of the table: smaller cards, the discards spread in order, and the pack."""

from PySide6.QtCore import QPointF, QRectF, QSize

from ginapp.coach.gin import tracker
from ginapp.controller.gin.set_up import Row
from ginapp.controller.gin.study_snapshot import StudySnapshot
from ginapp.engine.cards import ALL_CARDS, PACK, Card, mask_of
from ginapp.ui.gin.study.pack_grid import paint_pack
from ginapp.ui.gin.table.hands import lay_my_hand, lay_open
from ginapp.ui.gin.table.layout import lay_plates, lay_spots, layout
from ginapp.ui.gin.table.tableau import GinTableau
from ginapp.ui.gin.table.their_read import lay_hidden
from ginapp.ui.table import decals, piles
from ginapp.ui.table.decals import Light
from ginapp.ui.table.geometry import Geometry, Spot, card_box, whole
from ginapp.ui.table.picture import Decal, Picture, Place, Pose, Zone
from ginapp.ui.widgets.pictures import ASPECT, Side
from ginapp.ui.widgets.theme import Type, px, space
from ginapp.wording import tr

_STAGGER = 0.2  # of a card's height, between their discards and mine
_TWO_ROWS = 0.42  # the same, when they are crowded
_CORNER = 0.3  # of a card's width, which shows its rank and suit
ROWS = {Zone.THEIRS: Row.THEIRS, Zone.DISCARDS: Row.DISCARDS, Zone.MINE: Row.HAND}


class StudyGeometry(Geometry):
    """The sizes and places of everything on the study's table.

    From the top: the opponent's hand, the piles, the prompt, the player's hand, a grid of all 52
    cards if `with_pack`, and a text field.
    """

    def __init__(self, size: QSize, with_pack: bool = False) -> None:
        super().__init__(size)
        self.with_pack, self.row_width = with_pack, min(self.width - space(28), self.height * 1.3)
        foot, pack, prompt = px(42), space(108) * with_pack, px(68)
        between = space(22), px(24), space(30), space(18)  # over each part, and under my hand
        top = px(15)  # for the tags on their cards
        room = self.height - foot - pack - prompt - sum(between) - top
        self.hand_height = whole(min(room * 0.38, self.width * 0.2))
        small = min((room - self.hand_height) / (2 + _STAGGER), self.hand_height * 0.82)
        self.pile_height = self.open_height = self.closed_height = whole(small - 3)
        self.rise, band = round(self.hand_height * 0.11), self.pile_height * (1 + _STAGGER)
        air = (room - self.hand_height - self.pile_height - band) / 5
        self.open_y = self.closed_y = top + air + self.pile_height / 2
        self.pile_y = self.closed_y + self.pile_height / 2 + between[0] + air + band / 2
        self.prompt_y = self.pile_y + band / 2 + between[1] + air + px(13)
        self.actions_y = self.prompt_y + px(37)
        self.my_plate_y = self.actions_y
        self.hand_y = self.actions_y + px(18) + between[2] + air + self.hand_height / 2
        self.caption_y, self.sorting_y = -self.height, self.height - foot / 2  # no caption
        width = min(self.row_width, space(620))
        self.pack = QRectF(self.centre - width / 2, self.height - foot - pack, width, pack)

    def their_plate_y(self, showdown: bool) -> float:
        return self.pile_y - self.pile_height / 4 if showdown else self.closed_y

    def box(self, spot: Spot, showdown: bool = False) -> QRectF:
        height = self.pile_height
        if spot is Spot.HAND:
            top = self.hand_y - self.hand_height / 2 - self.rise * 1.6
            return QRectF(0, top, self.width, self.hand_height + self.rise * 1.6 + space(14))
        if showdown:
            place = (Spot.STOCK, Spot.DISCARDS, Spot.OUT).index(spot) - 1
            return card_box(self.centre + place * height, self.pile_y, height)
        # Each end is wide enough for the longest words there.
        width = max(height * ASPECT, decals.text_width(tr("no deadwood"), Type.SMALL))
        reach = self.row_width / 2 - width / 2 - px(10)
        if spot is Spot.DISCARDS:
            between = 2 * reach - width - height * 0.4
            return piles.centred(self.centre, self.pile_y, between, height * (1 + _STAGGER))
        if spot is Spot.OUT:
            return piles.centred(self.centre + reach, self.pile_y, width, height)
        return card_box(self.centre - reach, self.pile_y, height)

    def band(self, row: Row) -> QRectF:
        """Return the part of the table in which a row's cards lie."""
        if row is Row.DISCARDS:
            return self.box(Spot.DISCARDS)
        y, height = (
            (self.hand_y, self.hand_height)
            if row is Row.HAND
            else (self.closed_y, self.pile_height)
        )
        return piles.centred(self.centre, y, self.row_width, height + space(20))

    def row_under(self, point: QPointF) -> Row | None:
        return next((row for row in Row if self.band(row).contains(point)), None)


def _discards(seen: StudySnapshot, geometry: StudyGeometry) -> list[Place]:
    """Lay the discards in a row: the opponent's raised, mine lowered, and the upcard midway.

    When they are crowded, mine lie over theirs as a second row, so that every corner shows.
    """
    band, height, cards = (
        geometry.box(Spot.DISCARDS),
        geometry.pile_height,
        seen.view.table.discards,
    )
    width = height * ASPECT
    if seen.covered:
        return piles.discards(cards, card_box(band.left() + width / 2, geometry.pile_y, height))
    gaps, places = max(len(cards) - 1, 1), []
    if crowded := (band.width() - width) / gaps < width * _CORNER:
        height = whole(band.height() / (1 + _TWO_ROWS))
        width = height * ASPECT
    aside = crowded * width * _CORNER  # for the top card, which covers both rows
    step = min(width * 0.62, (band.width() - width - aside) / gaps)
    for number, card in enumerate(cards):
        drop = -1 if card.bit & seen.they_threw else 0 if card == seen.upcard else 1
        drop = (drop or 1) if crowded else drop
        x = band.left() + width / 2 + number * step + aside * (number == gaps)
        y = geometry.pile_y + drop * (band.height() - height) / 2
        places.append(Place(Zone.DISCARDS, card, Pose(x, y, height)))
    if crowded:  # the top discard stays on top
        places[:-1] = sorted(places[:-1], key=lambda place: place.pose.y)
    return places


def _knock_card(seen: StudySnapshot, geometry: StudyGeometry) -> list[Place]:
    """Tuck the card that sets the knock limit, if any, under the stock with its corner showing."""
    if not (seen.upcard and seen.view.table.knock_card):
        return []
    box = geometry.box(Spot.STOCK).translated(0, -geometry.pile_height * 0.42)
    return [Place(Zone.ASIDE, seen.upcard, piles.pose_in(box))]


def _pack(seen: StudySnapshot) -> tuple[tracker.Tracked, ...]:
    view, where = seen.view, tracker.Place
    theirs = seen.known | (seen.their_cards or 0)
    dead = 0 if seen.covered else mask_of(filter(None, (*view.table.discards, seen.upcard)))
    masks = {where.MINE: view.held, where.THEIRS: theirs, where.UNSEEN: ALL_CARDS & ~dead}
    return tuple(tracker.Tracked(tracker.place_in(masks, card), 0, False) for card in PACK)


def _in_play(tableau: GinTableau, seen: StudySnapshot, geometry: StudyGeometry) -> Picture:
    picture, view = Picture(), seen.view
    if tableau.draft:
        lay_open(picture, tableau, geometry, Zone.MINE, view.held)
    else:
        lay_my_hand(picture, tableau, geometry)
    knock = tableau.draft.card if tableau.draft else Side.BACK if seen.face_down else None
    knocks = [Place(Zone.KNOCK, knock, piles.pose_in(geometry.box(Spot.KNOCK)))] if knock else []
    aside = _knock_card(seen, geometry)
    below = [*_discards(seen, geometry), *knocks]
    if seen.their_cards:
        lay_open(picture, tableau, geometry, Zone.THEIRS, seen.their_cards)
    else:
        left = len(PACK) - len(picture.places) - len(aside + below)
        lay_hidden(picture, tableau, geometry, min(seen.their_count, left), seen.known)
    rest = len(PACK) - len(picture.places) - len(aside + below)  # with forgotten discards
    picture.places[:0] = [*aside, *piles.stock(rest, geometry), *below]
    spread = "" if seen.covered else tr("Discards: theirs above, yours below")
    lay_spots(picture, tableau, geometry, spread)
    lay_plates(picture, tableau, geometry)
    if seen.row:
        rim = geometry.pile_height * 0.065 * (seen.row is Row.DISCARDS)
        lit = geometry.band(seen.row).adjusted(-rim, -rim, rim, rim)
        picture.decals.append(Decal(lit, decals.spot, (Light.OPEN,)))
        for number, place in enumerate(picture.places):
            if place.face == view.table.just_taken:
                picture.places[number] = place._replace(tag=tr("just took"))
            elif isinstance(place.face, Card) and place.face.bit & view.table.known[view.seat]:
                picture.places[number] = place._replace(tag=tr("took"))
    piles.light_cards(picture, tableau)
    return picture


def _carry(picture: Picture, tableau: GinTableau, geometry: StudyGeometry) -> None:
    """Place the dragged card under the pointer.

    A card dragged from the grid of all 52 cards has no sprite, so it borrows the stock's top one.
    """
    if (drag := tableau.drag) and drag.source is not Spot.HAND:
        order = [
            (p.face == drag.card, p.zone is Zone.STOCK, n) for n, p in enumerate(picture.places)
        ]
        place, pose = (
            picture.places[max(order)[-1]],
            Pose(drag.centre.x(), drag.centre.y(), geometry.pile_height),
        )
        picture.places[max(order)[-1]] = Place(
            place.zone, drag.card or Side.BACK, pose, dragged=True
        )


def study_layout(tableau: GinTableau, geometry: StudyGeometry) -> Picture:
    if not isinstance(seen := tableau.snapshot, StudySnapshot):
        return layout(tableau, geometry)
    if tableau.laid_down:
        picture = layout(tableau, geometry)
        forgotten = piles.stock(len(PACK) - len(picture.places), geometry, showdown=True)
        picture.places[:0] = [place._replace(covered=True) for place in forgotten]
    else:
        picture = _in_play(tableau, seen, geometry)
        _carry(picture, tableau, geometry)
    if geometry.with_pack:
        picture.decals.append(Decal(geometry.pack, paint_pack, (_pack(seen), (*tableau.named,))))
    return picture
