"""Continental's hint: the strongest level's move, and the facts that decided it."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from ginapp.engine.cards import Card
from ginapp.engine.continental.moves import GoOut, Move
from ginapp.engine.continental.pack import face_of, in_order, is_wild
from ginapp.engine.continental.runs import lay_out
from ginapp.engine.continental.solver import Holding
from ginapp.engine.continental.view import View
from ginapp.engine.turns import Discard, Draw, Take
from ginapp.players.continental.prospects import Choice, choice, throws

_MOST_NAMED = 12  # a longer list of useful cards helps nobody


class Because(Enum):
    OUT_AS_DEALT = auto()
    OUT_NOW = auto()
    PAYS_MORE = auto()
    TAKE_NEARER = auto()
    TAKE_WILD = auto()
    TAKE_OUT = auto()
    TAKE_WIDER = auto()
    ALREADY_OUT = auto()
    NO_NEARER = auto()
    BARELY_WIDER = auto()
    STOCK_ODDS = auto()
    ONLY_DISCARD = auto()
    SPARE = auto()
    MOST_OUTS = auto()
    OUTS = auto()
    WANTED = auto()
    WANTED_TWINS = auto()
    HAS_A_TWIN = auto()
    HOLDS_BACK = auto()
    FEEDS_ANYWAY = auto()


class Ground(NamedTuple):
    kind: Because
    facts: Mapping[str, Card | tuple[Card, ...] | int]


class Hint(NamedTuple):
    move: Move
    grounds: list[Ground]


def _because(kind: Because, **facts: Card | tuple[Card, ...] | int) -> Ground:
    return Ground(kind, facts)


def _twin_of(view: View, card: Card) -> list[Ground]:
    """Return a note that the hand holds two copies of the card to be discarded, if it does.

    Without the note, a hint could seem to discard the copy that is kept in a run.
    """
    stays = face_of(card) in map(face_of, view.without(card))
    return [_because(Because.HAS_A_TWIN)] * stays


def _going_out(view: View, ways: list[GoOut]) -> Hint:
    best, worst = ways[0], ways[-1]
    points, least = view.score_of(best).points, view.score_of(worst).points
    if best.card is None or worst.card is None:
        return Hint(best, [_because(Because.OUT_AS_DEALT, points=points)])
    grounds = [_because(Because.OUT_NOW, card=best.card, points=points)]
    grounds += _twin_of(view, best.card)
    if least < points:
        grounds.append(_because(Because.PAYS_MORE, points=least))
    return Hint(best, grounds)


def _picking_up(card: Card, weighed: Choice) -> Hint:
    now, taken, unseen = weighed
    if not now.distance:
        return Hint(Draw(), [_because(Because.ALREADY_OUT)])
    if not taken.distance:
        return Hint(Take(), [_because(Because.TAKE_OUT, card=card)])
    if taken.distance < now.distance:
        kind = Because.TAKE_WILD if is_wild(card) else Because.TAKE_NEARER
        return Hint(Take(), [_because(kind, card=card, before=now.distance, after=taken.distance)])
    if weighed.take:
        wider = _because(Because.TAKE_WIDER, card=card, before=now.outs, after=taken.outs)
        return Hint(Take(), [wider])
    if taken.distance == now.distance and taken.outs > now.outs:
        why = _because(Because.BARELY_WIDER, card=card, before=now.outs, after=taken.outs)
    else:
        why = _because(Because.NO_NEARER, card=card, distance=now.distance)
    return Hint(Draw(), [why, _because(Because.STOCK_ODDS, outs=now.outs, unseen=unseen)])


def _discarding(view: View) -> Hint:
    best, *others = throws(view)
    card, (distance, outs), unseen = best.card, best.leaves, view.unseen()
    as_near = list(view.discards().values()).count(distance)
    only, all_weighed = as_near == 1, as_near == len(others) + 1
    most = others and all_weighed and all(outs >= other.leaves.outs for other in others)
    grounds = [
        _because(Because.ONLY_DISCARD if only else Because.SPARE, card=card, distance=distance),
        _because(Because.MOST_OUTS if most else Because.OUTS, outs=outs, unseen=unseen.total()),
    ]
    grounds[1:1] = _twin_of(view, card)
    helpers = Holding.of(view.without(card)).helpers()
    wanted = in_order(face for face in helpers if unseen[face])
    runs = lay_out(view.without(card)).runs
    finished = {face_of(each) for run in runs if not run.gaps for each in run.cards}
    if 0 < len(wanted) <= _MOST_NAMED:
        if new := tuple(face for face in wanted if face not in finished):
            grounds.append(_because(Because.WANTED, cards=new))
        if twins := tuple(face for face in wanted if face in finished):
            grounds.append(_because(Because.WANTED_TWINS, count=len(twins)))
    seat = view.table.after(view.seat)
    if best.feeds:
        grounds.append(_because(Because.FEEDS_ANYWAY, seat=seat, took=best.feeds))
    else:
        spare = (o for o in others if face_of(o.card) not in finished)
        held_back = (o for o in spare if o.feeds and o.leaves.outs >= outs)
        if (rival := next(held_back, None)) and rival.feeds:
            grounds.append(
                _because(Because.HOLDS_BACK, card=rival.card, seat=seat, took=rival.feeds)
            )
    return Hint(Discard(card), grounds)


def hint(view: View) -> Hint:
    """Return the best move for the seat on turn, with the reasons for it."""
    if ways := view.ways_out():
        return _going_out(view, ways)
    if view.discarding:
        return _discarding(view)
    return _picking_up(view.table.discards[-1], choice(view))
