"""From a tableau to a picture: the piles, the plates and the captions."""

from PySide6.QtCore import QRectF

from ginapp.engine.cards import PACK, Card
from ginapp.engine.moves import Discard, Draw, Take
from ginapp.engine.rules import HAND_SIZE, STOCK_FLOOR
from ginapp.engine.table import Phase, Table, other
from ginapp.ui.pictures import Face, Side
from ginapp.ui.table import decals
from ginapp.ui.table.decals import Light
from ginapp.ui.table.geometry import Geometry, Spot
from ginapp.ui.table.hands import lay_hands
from ginapp.ui.table.picture import Decal, Picture, Place, Pose, Zone
from ginapp.ui.table.tableau import Ritual, Tableau
from ginapp.ui.theme import Type, px
from ginapp.wording import tr
from ginapp.wording.play import cut_story, my_name, opponent_name, their_last_turn

_CARDS_PER_EDGE = 7  # the stock shows one more edge for each so many cards
_BURIED_ANGLES = (-4.0, 3.0, -1.5)


def layout(tableau: Tableau, geometry: Geometry) -> Picture:
    picture = Picture()
    if tableau.ritual is Ritual.SPREAD:
        _lay_cut(picture, tableau, geometry)
    elif tableau.ritual or not tableau.snapshot:
        pack = _stock(len(PACK), geometry.box(Spot.STOCK))
        picture.places += [p if tableau.snapshot else p._replace(covered=True) for p in pack]
    else:
        if tableau.stock_shown:
            _lay_open_stock(picture, tableau, geometry)
        else:
            _lay_piles(picture, tableau, geometry)
        markings = len(picture.decals)
        lay_hands(picture, tableau, geometry)
        _lay_caption(picture, tableau, geometry)
        if tableau.dealing:  # nothing is underlined or counted before it has arrived
            del picture.decals[markings:]
        _light_marks(picture, tableau)
    if tableau.snapshot:
        _lay_plates(picture, tableau, geometry)
    return picture


def _light_marks(picture: Picture, tableau: Tableau) -> None:
    top_of_stock = tableau.view.table.stock_size - 1  # the stock is laid first
    for index, place in enumerate(picture.places):
        target = Spot.STOCK if index == top_of_stock else place.face
        if not isinstance(target, Side) and target in tableau.marks:
            picture.places[index] = place._replace(lit=True, tag=tableau.marks[target])


def _pose(box: QRectF, angle: float = 0) -> Pose:
    return Pose(box.center().x(), box.center().y(), round(box.height()), angle)


def _centred(x: float, y: float, width: float, height: float) -> QRectF:
    return QRectF(x - width / 2, y - height / 2, width, height)


def _stock(size: int, box: QRectF) -> list[Place]:
    places = []
    for index in range(size):
        lift = (index // _CARDS_PER_EDGE - 2) * box.height() / 90
        covered = index < size - 2 and index % _CARDS_PER_EDGE > 0
        pose = _pose(box.translated(-lift, -lift))
        places.append(Place(Zone.STOCK, Side.BACK, pose, covered, flat=index > 0))
    return places


def _discards(cards: tuple[Card, ...], box: QRectF) -> list[Place]:
    """The second card lies exactly under the top one, ready for when that is taken."""
    places = []
    for index, card in enumerate(cards):
        place = Place(Zone.DISCARDS, card, _pose(box), flat=0 < index < len(cards) - 1)
        if index < len(cards) - 2:
            askew = _pose(box, _BURIED_ANGLES[index % 3])
            place = place._replace(face=Side.BURIED, pose=askew, covered=index >= 3)
        places.append(place)
    return places


def _lay_cut(picture: Picture, tableau: Tableau, geometry: Geometry) -> None:
    assert tableau.snapshot
    height, y = geometry.pile_height, geometry.height * 0.425
    size = len(PACK) - (2 if tableau.cut else 0)
    for index in range(size):
        across = index / (size - 1) - 0.5
        pose = Pose(geometry.centre + across * (geometry.row_width * 0.8 - height), y, height)
        picture.places.append(Place(Zone.RIBBON, Side.BACK, pose, flat=index % 6 > 0))
    if tableau.cut:
        mine, theirs = tableau.cut
        for zone, card, rival, y in (
            (Zone.THEIRS, theirs, mine, geometry.height * 0.145),
            (Zone.MINE, mine, theirs, geometry.height * 0.75),
        ):
            deals = card.rank < rival.rank
            pose = Pose(geometry.centre, y, height)
            picture.places.append(Place(zone, card, pose, lit=deals, tag=tr("deals") * deals))
        story = cut_story(mine, theirs, opponent_name(tableau.snapshot))
    else:
        story = tr("Cutting for the deal")
    picture.decals.append(_caption(story, True, geometry, geometry.height * 0.29))


def _lights(tableau: Tableau) -> dict[Spot, Light]:
    """The legal targets for the card in the player's fingers, or else the legal sources."""
    card, drag = tableau.handled, tableau.drag
    legal = tableau.view.legal_moves() if tableau.in_play and not tableau.draft else []
    if drag and drag.source is not Spot.HAND:
        return {}
    knocks = tableau.knock_cards()
    lit = {
        Spot.STOCK: not drag and Draw() in legal,
        Spot.DISCARDS: (not drag and Take() in legal) or bool(card and Discard(card) in legal),
        Spot.KNOCK: card in knocks if card else bool(knocks),
    }
    aimed = drag.over if drag else None
    return {spot: Light.AIMED if spot is aimed else Light.OPEN for spot in lit if lit[spot]}


def _knock_card(tableau: Tableau) -> Face | None:
    if showdown := tableau.view.table.showdown:
        shown = sum(showdown.shown.melds) | showdown.shown.unmelded
        return Side.BACK if shown.bit_count() == HAND_SIZE else None
    return tableau.draft.card if tableau.draft else None


def _terms(table: Table) -> str:
    """What the first upcard decided, which stays on show after it has gone."""
    limit = tr("Limit {limit}", limit=table.knock_limit) if table.knock_limit else tr("Gin only")
    terms = limit * (table.rules.knock_limit == "upcard"), tr("×2 points") * table.doubled
    return " · ".join(filter(None, terms))


def _label(text: str, pile: QRectF, rim: float) -> Decal:
    below = _centred(pile.center().x(), pile.bottom() + rim + px(10), pile.height() * 1.3, px(18))
    return Decal(below, decals.words, (text,))


def _lay_piles(picture: Picture, tableau: Tableau, geometry: Geometry) -> None:
    table, drag = tableau.view.table, tableau.drag
    boxes = {spot: geometry.box(spot, tableau.laid_down) for spot in Spot if spot is not Spot.HAND}
    piles = {
        Spot.STOCK: _stock(table.stock_size, boxes[Spot.STOCK]),
        Spot.DISCARDS: _discards(table.discards, boxes[Spot.DISCARDS]),
    }
    if drag and drag.source in piles:
        pose = Pose(drag.centre.x(), drag.centre.y(), geometry.hand_height)
        piles[drag.source][-1] = piles[drag.source][-1]._replace(
            pose=pose, dragged=True, flat=False
        )
    picture.places += piles[Spot.STOCK] + piles[Spot.DISCARDS]
    if face := _knock_card(tableau):
        picture.places.append(Place(Zone.KNOCK, face, _pose(boxes[Spot.KNOCK])))
    if tableau.laid_down:
        names = {
            Spot.STOCK: tr("Stock"),
            Spot.DISCARDS: tr("Discards"),
            Spot.KNOCK: _terms(table) or tr("Knock"),
        }
        if table.phase is Phase.LAY_OFF:  # afterwards the result covers them
            picture.decals += [_label(names[spot], box, px(3)) for spot, box in boxes.items()]
        return

    lights, limit = _lights(tableau), table.knock_limit
    gin = not limit or 0 in tableau.knock_cards().values()
    knock_words = (
        tr("Gin") if gin else tr("Knock"),
        tr("no deadwood") if gin else tr("{limit} or less", limit=limit),
    )
    draws_left = table.stock_size - STOCK_FLOOR
    stock_label = tr("Stock · {count}", count=table.stock_size)
    if draws_left <= 1:
        stock_label = tr("Stock · {count} · last turn", count=table.stock_size)
    labels = {
        Spot.STOCK: stock_label,
        Spot.DISCARDS: tr("Upcard")
        if table.discards and not table.discards_made
        else tr("Discards"),
        Spot.KNOCK: _terms(table),
    }
    rim = geometry.pile_height * 0.065
    for spot, box in boxes.items():
        facts = (lights.get(spot, Light.OFF), *(knock_words if spot is Spot.KNOCK else ()))
        picture.decals += [
            Decal(box.adjusted(-rim, -rim, rim, rim), decals.spot, facts),
            _label(labels[spot], box, rim),
        ]


def _lay_open_stock(picture: Picture, tableau: Tableau, geometry: Geometry) -> None:
    """After a hand: the cards that would have come next, from the left."""
    assert tableau.snapshot
    assert tableau.snapshot.reveal
    table, stock = tableau.view.table, tableau.snapshot.reveal.stock
    box = geometry.box(Spot.DISCARDS, showdown=True)
    set_aside = [Zone.DISCARDS] * len(table.discards) + [Zone.KNOCK] * bool(_knock_card(tableau))
    picture.places += [Place(zone, Side.BACK, _pose(box), covered=True) for zone in set_aside]
    height = round(box.height() * 0.9)
    for index, x in enumerate(geometry.row([len(stock)], height, spare=px(20))):
        pose = Pose(x, geometry.pile_y + geometry.height * 0.07, height)
        picture.places.append(Place(Zone.STOCK, stock[index], pose, tag=tr("next") * (not index)))


def _caption(text: str, loud: bool, geometry: Geometry, y: float) -> Decal:
    rect = _centred(geometry.centre, y, decals.text_width(text, Type.BODY, loud) + px(28), px(26))
    return Decal(rect, decals.caption, (text, loud))


def _lay_caption(picture: Picture, tableau: Tableau, geometry: Geometry) -> None:
    assert tableau.snapshot
    if not tableau.laid_down:
        y, loud = geometry.caption_y, tableau.they_took is not None
    elif tableau.view.table.phase is Phase.LAY_OFF or tableau.performing:
        y, loud = geometry.caption_y + geometry.height * 0.068, True
    else:
        return
    picture.decals.append(_caption(their_last_turn(tableau.snapshot), loud, geometry, y))


def _lay_plates(picture: Picture, tableau: Tableau, geometry: Geometry) -> None:
    assert tableau.snapshot
    snapshot, view = tableau.snapshot, tableau.view
    # The points of a gin are written down only once its cards have been seen.
    early = tableau.performing and snapshot.reveal
    scores = view.table.scores if early else snapshot.sheet.scores
    for seat, name, y in (
        (other(view.seat), opponent_name(snapshot), geometry.their_plate_y(tableau.laid_down)),
        (view.seat, my_name(snapshot.sitters, view.seat), geometry.my_plate_y),
    ):
        points = scores[seat]
        note = tr("1 point") if points == 1 else tr("{points} points", points=points)
        if snapshot.sheet.rules.hollywood and not early:
            note = " / ".join(
                str(snapshot.sheet.points(each)[seat]) for each in snapshot.sheet.columns
            )
        on_turn = view.table.turn == seat and not (tableau.performing or snapshot.reveal)
        rect = QRectF(geometry.row_left, y - px(28), px(140), px(56))
        picture.decals.append(
            Decal(rect, decals.plate, (name, snapshot.sitters[seat].level, note, on_turn))
        )
