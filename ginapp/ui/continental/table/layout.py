"""From a tableau to a picture of all 106 cards."""

from ginapp.engine.continental.moves import GoOut
from ginapp.engine.continental.pack import PACKS
from ginapp.engine.continental.rules import MOST_RESHUFFLES
from ginapp.engine.continental.table import Table
from ginapp.engine.cut import lowest
from ginapp.ui.continental.table.geometry import WideGeometry
from ginapp.ui.continental.table.legend import lay_legend, tag_a_wild_discard
from ginapp.ui.continental.table.rows import lay_mine
from ginapp.ui.continental.table.seats import lay_others, lay_plates, seat_areas
from ginapp.ui.continental.table.tableau import ContinentalTableau, Reshuffle
from ginapp.ui.table import piles
from ginapp.ui.table.geometry import Spot
from ginapp.ui.table.picture import Picture, Place, Pose, Zone
from ginapp.ui.widgets.pictures import Side
from ginapp.ui.widgets.theme import px
from ginapp.wording import tr
from ginapp.wording.cards import points_words
from ginapp.wording.continental.play import cut_story, last_turn, reshuffle_news, reshuffle_story


def layout(tableau: ContinentalTableau, geometry: WideGeometry) -> Picture:
    middle = _lay_reshuffle if tableau.reshuffle else _lay_piles
    parts = _lay_cut, middle, lay_others, lay_mine, _lay_caption
    picture = piles.whole_picture(tableau, geometry, len(PACKS), *parts)
    if tableau.snapshot:
        lay_plates(picture, tableau, geometry)
        tag_a_wild_discard(picture)
    return picture


def _lay_cut(picture: Picture, tableau: ContinentalTableau, geometry: WideGeometry) -> None:
    cut, height = tableau.cut or {}, geometry.pile_height
    picture.places += piles.ribbon(len(PACKS) - len(cut), geometry, geometry.height * 0.41)
    others = seat_areas(tableau, geometry)
    for seat, card in cut.items():
        deals = lowest(cut) == [seat]
        place = Place(Zone.MINE, card, Pose(geometry.centre, geometry.hand_y, height))
        if area := others.get(seat):
            size = geometry.closed_height
            pose = Pose(area.cards.center().x(), area.cards.top() + px(10) + size / 2, size)
            place = Place(Zone.THEIRS, card, pose, seat=seat)
        picture.places.append(place._replace(lit=deals, tag=tr("deals") * deals))
    story = cut_story(tableau.seen.sitters, cut) if cut else tr("Cutting for the deal")
    picture.decals.append(piles.caption(story, True, geometry, geometry.height * 0.272))


def _lay_reshuffle(picture: Picture, tableau: ContinentalTableau, geometry: WideGeometry) -> None:
    size, pose = tableau.view.table.stock_size, piles.pose_in(geometry.box(Spot.DISCARDS))
    if tableau.reshuffle is Reshuffle.SPREAD:
        picture.places += piles.ribbon(size, geometry, geometry.pile_y)
    else:
        picture.places += [Place(Zone.DISCARDS, Side.BURIED, pose, n > 0) for n in range(size)]
    picture.places.append(Place(Zone.DISCARDS, tableau.view.table.discards[-1], pose))


def _stock_label(table: Table) -> str:
    if table.reshuffles == MOST_RESHUFFLES:
        return tr("{count} left · last stock", count=table.stock_size)
    if table.reshuffles:
        return tr(
            "{count} left · shuffle {number} of {most}",
            count=table.stock_size,
            number=table.reshuffles,
            most=MOST_RESHUFFLES,
        )
    return tr("Stock · {count}", count=table.stock_size)


def _lay_piles(picture: Picture, tableau: ContinentalTableau, geometry: WideGeometry) -> None:
    view, table = tableau.view, tableau.view.table
    picture.places += piles.piles(tableau, geometry, tableau.laid_down)
    if tableau.laid_down:
        return
    lay_legend(picture, tableau, geometry)
    ways, card = tableau.ways_out(), tableau.handled if tableau.choosing else None
    way = (GoOut(card) if GoOut(card) in ways else None) if card else next(iter(ways), None)
    lit = piles.lights(tableau, view.legal_moves() if tableau.in_play else [], out=way is not None)
    labels = {
        Spot.STOCK: _stock_label(table),
        Spot.DISCARDS: tr("Discards")
        if table.discards_made or not table.discards
        else tr("Upcard"),
        Spot.OUT: "",
    }
    worth = points_words(view.score_of(way).points) if way else tr("all in runs")
    picture.decals += piles.spots(geometry, lit, labels, (tr("Go out"), worth))


def _lay_caption(picture: Picture, tableau: ContinentalTableau, geometry: WideGeometry) -> None:
    table = tableau.view.table
    if tableau.reshuffle:
        text, loud = reshuffle_story(table.reshuffles), True
    elif tableau.laid_down:
        return
    else:
        seats = [seen.seat for seen in table.history if seen.seat != tableau.view.seat]
        text, loud = last_turn(tableau.seen), bool(seats and tableau.took(seats[-1]))
        if tableau.view.just_reshuffled:
            text, loud = f"{reshuffle_news(table.reshuffles)} · {text}", True
    picture.decals.append(piles.caption(text, loud, geometry, geometry.caption_y))
