"""The opponent's hidden hand, with the coach's read of it laid face up."""

from ginapp.coach.gin.deductions import union
from ginapp.engine.cards import Mask, cards_in
from ginapp.engine.gin.table import other
from ginapp.ui.gin.table.sorting import meld_groups
from ginapp.ui.gin.table.tableau import GinTableau
from ginapp.ui.table import decals
from ginapp.ui.table.geometry import Geometry
from ginapp.ui.table.held import lines_under
from ginapp.ui.table.picture import Decal, Picture, Place, Pose, Zone
from ginapp.ui.widgets.pictures import Side
from ginapp.ui.widgets.theme import px
from ginapp.wording import tr


def _still_possible(tableau: GinTableau, known: Mask, count: int) -> tuple[list[Mask], Mask]:
    """Return the opponent's guessed melds and cards, less any that play has since ruled out."""
    read, unseen = tableau.read, tableau.view.unseen & ~known
    believed = read.sure & unseen if read else 0
    believed *= (believed | known).bit_count() <= count
    melds: list[Mask] = []
    for meld, _ in read.melds if read else ():
        room = (union(melds) | meld | known | believed).bit_count() <= count
        if room and not meld & ~(unseen | known):
            melds.append(meld)
    return melds, believed


def lay_hidden(
    picture: Picture,
    tableau: GinTableau,
    geometry: Geometry,
    count: int,
    known: Mask,
) -> None:
    """Add the opponent's hidden hand of `count` cards to the picture, with any guesses at it.

    The cards `known` lie face up. A guessed card is painted faintly over a card back.
    """
    melds, believed = _still_possible(tableau, known, count)
    groups = [each.cards for each in meld_groups(melds, (known | believed) & ~union(melds))]
    cards = [card for group in groups for card in group]
    backs, height = max(count - len(cards), 0), geometry.closed_height
    y = max(geometry.closed_y, height / 2 + px(16))  # with room for the tags
    sizes = list(filter(None, (backs, *map(len, groups))))
    centres = geometry.row(sizes, height, 0.42, spare=2 * (decals.count_width() + px(6)))
    picture.places += [Place(Zone.THEIRS, Side.BACK, Pose(x, y, height)) for x in centres[:backs]]
    row, took = dict(zip(cards, centres[backs:], strict=True)), tableau.they_took
    taken = known & tableau.view.table.known[other(tableau.view.seat)]
    tags = {
        next((card for card in (took, *cards) if card and card.bit & mask), None): text
        for mask, text in ((taken, tr("took")), (believed, tr("your guess")))
    }
    for card, x in row.items():
        place = Place(Zone.THEIRS, card, Pose(x, y, height), tag=tags.get(card, ""))
        if not card.bit & known:
            place = place._replace(face=Side.BACK, guess=card, likely=not card.bit & believed)
        picture.places.append(place)
    for number, _, line in lines_under(row, list(map(cards_in, melds)), y, height):
        certain = not melds[number] & ~known
        picture.decals.append(Decal(line, decals.underline if certain else decals.dashes))
