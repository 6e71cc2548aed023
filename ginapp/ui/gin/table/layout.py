"""From a tableau to a picture: the piles, the plates and the captions."""

from ginapp.engine.cards import PACK
from ginapp.engine.gin.rules import HAND_SIZE, STOCK_FLOOR
from ginapp.engine.gin.table import Phase, Table, other
from ginapp.ui.gin.table.hands import lay_hands
from ginapp.ui.gin.table.tableau import GinTableau
from ginapp.ui.table import decals, piles
from ginapp.ui.table.decals import Light
from ginapp.ui.table.geometry import Geometry, Spot
from ginapp.ui.table.picture import Decal, Picture, Place, Pose, Zone
from ginapp.ui.widgets.pictures import Face, Side
from ginapp.ui.widgets.theme import px
from ginapp.wording import tr
from ginapp.wording.cards import points_words
from ginapp.wording.gin.play import cut_story, my_name, opponent_name, points_of, their_last_turn


def layout(tableau: GinTableau, geometry: Geometry) -> Picture:
    middle = _lay_open_stock if tableau.stock_shown else _lay_piles
    picture = piles.whole_picture(
        tableau, geometry, len(PACK), _lay_cut, middle, lay_hands, _lay_caption
    )
    if tableau.snapshot:
        lay_plates(picture, tableau, geometry)
    return picture


def _lay_cut(picture: Picture, tableau: GinTableau, geometry: Geometry) -> None:
    height = geometry.pile_height
    picture.places += piles.ribbon(
        len(PACK) - 2 * bool(tableau.cut), geometry, geometry.height * 0.41
    )
    if tableau.cut:
        mine, theirs = tableau.cut[tableau.view.seat], tableau.cut[other(tableau.view.seat)]
        for zone, card, rival, y in (
            (Zone.THEIRS, theirs, mine, geometry.height * 0.14),
            (Zone.MINE, mine, theirs, geometry.height * 0.75),
        ):
            deals = card.rank < rival.rank
            pose = Pose(geometry.centre, y, height)
            picture.places.append(Place(zone, card, pose, lit=deals, tag=tr("deals") * deals))
        story = cut_story(mine, theirs, opponent_name(tableau.seen))
    else:
        story = tr("Cutting for the deal")
    picture.decals.append(piles.caption(story, True, geometry, geometry.height * 0.28))


def _lights(tableau: GinTableau) -> dict[Spot, Light]:
    legal = tableau.view.legal_moves() if tableau.sortable else []
    card, knocks = tableau.handled, tableau.knock_cards()
    return piles.lights(tableau, legal, out=card in knocks if card else bool(knocks))


def _knocked_with(tableau: GinTableau) -> Face | None:
    if showdown := tableau.view.table.showdown:
        shown = sum(showdown.shown.melds) | showdown.shown.unmelded
        return Side.BACK if shown.bit_count() == HAND_SIZE else None
    return tableau.draft.card if tableau.draft else None


def _terms(table: Table) -> str:
    """Return the label for what the first upcard decided: the knock limit, and double points."""
    limit = tr("Limit {limit}", limit=table.knock_limit) if table.knock_limit else tr("Gin only")
    terms = limit * (table.rules.knock_limit == "upcard"), tr("×2 points") * table.doubled
    return " · ".join(filter(None, terms))


def _lay_piles(picture: Picture, tableau: GinTableau, geometry: Geometry) -> None:
    table = tableau.view.table
    boxes = {spot: geometry.box(spot, tableau.laid_down) for spot in Spot if spot is not Spot.HAND}
    if card := table.knock_card:
        stock = boxes[Spot.STOCK]
        pose = piles.pose_in(stock.translated(-stock.width() * 0.56, 0), -7)
        tag = tr("knock card") * (not table.history and not tableau.laid_down)
        picture.places.append(Place(Zone.ASIDE, card, pose, tag=tag))
    picture.places += piles.piles(tableau, geometry, tableau.laid_down)
    if face := _knocked_with(tableau):
        picture.places.append(Place(Zone.KNOCK, face, piles.pose_in(boxes[Spot.KNOCK])))
    if tableau.laid_down:
        names = {
            Spot.STOCK: tr("Stock"),
            Spot.DISCARDS: tr("Discards"),
            Spot.KNOCK: _terms(table) or tr("Knock"),
        }
        if table.phase is Phase.LAY_OFF:  # afterwards the result covers them
            picture.decals += [
                piles.pile_label(names[spot], box, px(3), spot is Spot.OUT)
                for spot, box in boxes.items()
            ]
    else:
        upcard = table.discards and not table.discards_made and table.phase is not Phase.DISCARD
        lay_spots(picture, tableau, geometry, tr("Upcard") if upcard else tr("Discards"))


def lay_spots(picture: Picture, tableau: GinTableau, geometry: Geometry, discards: str) -> None:
    """Add the outlines and labels of the two piles and the knock spot to the picture.

    `discards` is the discard pile's label.
    """
    table = tableau.view.table
    limit = table.knock_limit
    gin = not limit or 0 in tableau.knock_cards().values()
    knock_words = (
        tr("Gin") if gin else tr("Knock"),
        tr("no deadwood") if gin else tr("{limit} or less", limit=limit),
    )
    draws_left = table.stock_size - STOCK_FLOOR
    stock_label = tr("Stock · {count}", count=table.stock_size)
    if table.last_offer or table.must_knock:
        stock_label = tr("Closed")
    elif draws_left <= 1:
        stock_label = tr("Stock · {count} · last turn", count=table.stock_size)
    labels = {
        Spot.STOCK: stock_label,
        Spot.DISCARDS: discards,
        Spot.KNOCK: _terms(table),
    }
    picture.decals += piles.spots(geometry, _lights(tableau), labels, knock_words)


def _lay_open_stock(picture: Picture, tableau: GinTableau, geometry: Geometry) -> None:
    """Add the rest of the stock to the picture face up after a hand, the next card leftmost."""
    assert tableau.seen.reveal
    table, stock = tableau.view.table, tableau.seen.reveal.stock
    box = geometry.box(Spot.DISCARDS, showdown=True)
    set_aside = [Zone.DISCARDS] * len(table.discards) + [Zone.KNOCK] * bool(_knocked_with(tableau))
    set_aside += [Zone.ASIDE] * bool(table.knock_card)
    picture.places += [
        Place(zone, Side.BACK, piles.pose_in(box), covered=True) for zone in set_aside
    ]
    height = round(box.height() * 0.9)
    for index, x in enumerate(geometry.row([len(stock)], height, spare=px(20))):
        pose = Pose(x, geometry.pile_y + geometry.height * 0.07, height)
        picture.places.append(Place(Zone.STOCK, stock[index], pose, tag=tr("next") * (not index)))


def _lay_caption(picture: Picture, tableau: GinTableau, geometry: Geometry) -> None:
    if not tableau.laid_down:
        y, loud = geometry.caption_y, tableau.they_took is not None
    elif tableau.view.table.phase is Phase.LAY_OFF or tableau.animating:
        y, loud = geometry.caption_y + geometry.height * 0.068, True
    else:
        return
    picture.decals.append(piles.caption(their_last_turn(tableau.seen), loud, geometry, y))


def lay_plates(picture: Picture, tableau: GinTableau, geometry: Geometry) -> None:
    snapshot, view = tableau.seen, tableau.view
    # The points of a gin are written down only once its cards have been seen.
    early = tableau.animating and snapshot.reveal
    scores = view.table.scores if early else snapshot.sheet.scores
    for seat, name, y in (
        (other(view.seat), opponent_name(snapshot), geometry.their_plate_y(tableau.laid_down)),
        (view.seat, my_name(snapshot.sitters, view.seat), geometry.my_plate_y),
    ):
        note = points_words(scores[seat])
        if snapshot.sheet.rules.hollywood and not early:
            note = points_of(snapshot.sheet, seat)
        on_turn = view.table.turn == seat and not (tableau.animating or snapshot.reveal)
        spread = tableau.laid_down or snapshot.their_cards or tableau.read
        beside_the_cards = seat != view.seat and not spread
        room = geometry.their_plate_width if beside_the_cards else geometry.plate_width
        rect = decals.plate_box(geometry.row_left, y, name, room)
        picture.decals.append(
            Decal(rect, decals.plate, (name, snapshot.sitters[seat].level, note, on_turn))
        )
