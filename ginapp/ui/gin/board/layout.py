"""Where the board's cards lie: the opponent's row, the discards, my hand, and the pack."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from ginapp.controller.gin.board import Board
from ginapp.controller.gin.set_up import Row
from ginapp.engine.cards import RANKS, Card, Mask, Suit, cards_in
from ginapp.engine.gin.melds import best_arrangement
from ginapp.engine.gin.position import Position
from ginapp.engine.gin.rules import HAND_SIZE
from ginapp.engine.gin.table import Table
from ginapp.ui.gin.table.sorting import meld_groups
from ginapp.ui.table.held import Group
from ginapp.ui.widgets.pictures import ASPECT, Face, Side
from ginapp.ui.widgets.theme import cramped, px, space
from ginapp.wording import tr

_SUITS = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)
_SHARES = {Row.THEIRS: 0.26, Row.DISCARDS: 0.35, Row.HAND: 0.39}
_LEAST_SHOWN = 0.3  # of a card's width: its index
_STAGGER = 0.26  # of a card's height, between their discards and mine


class Lane(Enum):
    """Who threw a discard."""

    THEIRS = auto()
    NOBODY = auto()
    MINE = auto()


class Placed(NamedTuple):
    face: Face | None  # None is an empty place
    rect: QRectF
    row: Row
    tag: str = ""
    melded: bool = False
    lane: Lane | None = None


class Shown(NamedTuple):
    """What lies on the board, whether it is being set up or played."""

    position: Position
    theirs: Mask
    their_count: int
    table: Table | None  # once the position is possible
    showdown: bool = False
    drew: Card | None = None

    @property
    def placed(self) -> Mask:
        return self.position.placed | self.theirs


def shown_on(board: Board) -> Shown:
    if not board.lines:
        table = view.table if (view := board.view) else None
        return Shown(board.position, board.position.they_hold, HAND_SIZE, table)
    moment = board.lines.moment
    theirs = moment.named if moment.over and moment.knocked else board.showing or moment.theirs
    position = board.lines.position_at(board.lines.at)
    drew = board.lines.at[-1].card if board.lines.at and moment.my_turn and position.drawn else None
    return Shown(
        position,
        theirs,
        moment.their_count,
        moment.view.table,
        bool(moment.over and moment.knocked),
        drew,
    )


def gutter() -> int:
    """The room for a row's name."""
    return px(84 if cramped() else 104)


def _spread(count: int, left: float, room: float, width: float, gaps: Sequence[int]) -> list[float]:
    """The left edges of overlapping cards. One in `gaps` lies clear of the last, given room."""
    apart = width + px(8)
    step = (room - width - apart * len(gaps)) / max(count - 1 - len(gaps), 1)
    if step < width * _LEAST_SHOWN:
        step = min(width * _LEAST_SHOWN, (room - width) / max(count - 1, 1))
        apart = step + (room - width - step * (count - 1)) / max(len(gaps), 1)
    step = min(step, width * 0.62 if gaps else width + px(4))
    return [left + n * step + (apart - step) * sum(g <= n for g in gaps) for n in range(count)]


class Layout:
    def __init__(self, shown: Shown, rows: QRectF, pack: QRectF) -> None:
        self.shown, self.pack = shown, pack
        self.bands: dict[Row, QRectF] = {}
        top, gap = rows.top(), px(5)
        for row, share in _SHARES.items():
            height = (rows.height() - 2 * gap) * share
            self.bands[row] = QRectF(rows.left(), top, rows.width(), height)
            top += height + gap
        pile = self._inside(Row.DISCARDS)
        height = round(pile.height() / (1 + _STAGGER))
        self.stock = QRectF(pile.right() - height * ASPECT, pile.top(), height * ASPECT, height)
        self.cards = [*self._theirs(), *self._discards(), *self._hand()]
        self.tiles = self._tiles() if pack.isValid() else {}

    def _inside(self, row: Row) -> QRectF:
        return self.bands[row].adjusted(gutter(), space(9), -space(10), -space(9))

    def _row(self, row: Row, groups: list[Group], size: int, filler: Face | None) -> list[Placed]:
        room = self._inside(row)
        height = round(room.height())
        faces: list[tuple[Face | None, bool]] = [(c, g.meld) for g in groups for c in g.cards]
        gaps = [sum(len(group.cards) for group in groups[:n]) for n in range(1, len(groups))]
        faces += [(filler, False)] * (size - len(faces))
        lefts = _spread(len(faces), room.left(), room.width(), height * ASPECT, gaps)
        return [
            Placed(face, QRectF(x, room.top(), height * ASPECT, height), row, "", melded)
            for (face, melded), x in zip(faces, lefts, strict=True)
        ]

    def _groups(self, cards: Mask) -> list[Group]:
        melds, loose, _ = best_arrangement(cards, self.shown.position.rules.round_the_corner)
        return meld_groups(melds, loose)

    def _theirs(self) -> list[Placed]:
        shown = self.shown
        groups = self._groups(shown.theirs) if shown.showdown else meld_groups((), shown.theirs)
        return [
            each._replace(tag=tr("took"))
            if isinstance(each.face, Card) and each.face.bit & shown.position.they_hold
            else each
            for each in self._row(Row.THEIRS, groups, shown.their_count, Side.BACK)
        ]

    def _hand(self) -> list[Placed]:
        position = self.shown.position
        tags: dict[Face | None, str] = dict.fromkeys(cards_in(position.i_took), tr("took"))
        for card, tag in ((self.shown.drew, tr("drew")), (position.just_took, tr("just took"))):
            if card:
                tags[card] = tag
        # Far more than a hand would take long to arrange, and is refused anyway.
        few = position.hand.bit_count() <= HAND_SIZE + 1
        groups = self._groups(position.hand) if few else meld_groups((), position.hand)
        row = self._row(Row.HAND, groups, HAND_SIZE, None)
        return [each._replace(tag=tags.get(each.face, "")) for each in row]

    def _discards(self) -> list[Placed]:
        position, room, size = self.shown.position, self._inside(Row.DISCARDS), self.stock.size()
        faces: Sequence[Card | None] = position.discards or [None]
        width = self.stock.left() - px(16) - room.left()
        drop = {Lane.THEIRS: 0.0, Lane.NOBODY: 0.5, Lane.MINE: 1.0}
        placed = []
        for face, x in zip(
            faces, _spread(len(faces), room.left(), width, size.width(), ()), strict=True
        ):
            lane = Lane.THEIRS if face and face.bit & position.their_discards else Lane.MINE
            upcard = face == faces[0] and (face == position.upcard or position.first_turn)
            if face is None or (upcard and lane is Lane.MINE):
                lane = Lane.NOBODY
            corner = QPointF(x, room.top() + drop[lane] * (room.height() - size.height()))
            tag = tr("upcard") if face and lane is Lane.NOBODY else ""
            placed.append(Placed(face, QRectF(corner, size), Row.DISCARDS, tag, lane=lane))
        return placed

    def _tiles(self) -> dict[Card, QRectF]:
        pack, gap = self.pack, px(3)
        across, down = (pack.width() + gap) / len(RANKS), (pack.height() + gap) / len(_SUITS)
        return {
            Card(rank, suit): QRectF(
                pack.left() + column * across, pack.top() + line * down, across - gap, down - gap
            )
            for line, suit in enumerate(_SUITS)
            for column, rank in enumerate(RANKS)
        }

    def row_at(self, point: QPointF) -> Row | None:
        return next((row for row, band in self.bands.items() if band.contains(point)), None)

    def card_at(self, point: QPointF) -> Placed | None:
        """The one on top, of those that are face up."""
        faces = (each for each in reversed(self.cards) if isinstance(each.face, Card))
        return next((each for each in faces if each.rect.contains(point)), None)

    def tile_at(self, point: QPointF) -> Card | None:
        return next((card for card, rect in self.tiles.items() if rect.contains(point)), None)

    def place_in_pile(self, card: Card, x: float) -> int:
        """How many of the other discards lie left of a card that is dropped here."""
        others = (e for e in self.cards if e.row is Row.DISCARDS and e.face not in (card, None))
        return sum(each.rect.left() + each.rect.width() / 3 < x for each in others)
