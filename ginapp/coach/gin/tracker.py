"""Where every card is, as far as one seat can tell."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from ginapp.coach.gin.outs import outs
from ginapp.coach.gin.pricing import read_from
from ginapp.engine.cards import PACK, Card, Mask, cards_in, mask_of
from ginapp.engine.gin.recall import recall, tell
from ginapp.engine.gin.rules import HAND_SIZE, STOCK_FLOOR
from ginapp.engine.gin.table import Phase, other
from ginapp.engine.gin.view import View
from ginapp.engine.turns import Take


class Place(Enum):
    MINE = auto()
    DEAD = auto()
    TOP_DISCARD = auto()
    THEIRS = auto()  # taken from the discards, or shown in a knock
    UNSEEN = auto()


class Tracked(NamedTuple):
    place: Place
    holds: float  # the chance that the opponent holds it
    helps: bool  # it would meld in my hand, and may still come


def place_in(places: Mapping[Place, Mask], card: Card) -> Place:
    """Return the first of these places that holds the card, or `Place.DEAD` if none does."""
    return next((place for place, cards in places.items() if cards & card.bit), Place.DEAD)


def track(view: View) -> dict[Card, Tracked]:
    """Return where each of the 52 cards is, as far as this seat knows, whoever is on turn."""
    table, them = view.table, other(view.seat)
    showdown = table.showdown
    theirs, hidden = table.known[them], HAND_SIZE
    # A card that I knocked with or laid off has left my hand without reaching the discards.
    taken = mask_of(seen.face_up for seen in table.history if seen.move == Take())
    unseen = view.unseen & ~(view.dealt | mask_of(view.drawn) | taken)
    if showdown and showdown.knocker == them:
        theirs = sum(showdown.shown.melds) | showdown.shown.unmelded
    elif showdown:
        laid = mask_of(lay_off.card for lay_off in showdown.lay_offs)
        theirs, unseen, hidden = theirs & ~laid, unseen & ~laid, hidden - laid.bit_count()
    elif table.phase is Phase.DISCARD and table.turn == them:
        hidden += 1
    unseen &= ~theirs
    read = read_from(then).holds if (then := last_turn(view)) else {}
    holds = _spread(read, unseen, hidden - theirs.bit_count())

    # Once a player has drawn, the card that lay on top is about to be buried.
    on_offer = table.discards[-1].bit if table.phase in (Phase.OFFER, Phase.DRAW) else 0
    may_come = unseen * (table.stock_size > STOCK_FLOOR) | on_offer * view.may_take
    playing = table.phase not in (Phase.LAY_OFF, Phase.OVER)
    helps = outs(view.held, may_come, table.wrap) if playing else 0
    places = {
        Place.MINE: view.held,
        Place.THEIRS: theirs,
        Place.UNSEEN: unseen,
        Place.TOP_DISCARD: mask_of(table.discards[-1:]),
    }
    return {
        card: Tracked(
            place_in(places, card),
            1.0 if theirs & card.bit else holds.get(card, 0.0),
            bool(helps & card.bit),
        )
        for card in PACK
    }


def last_turn(view: View) -> View | None:
    """Return the seat's view as it was at its latest decision.

    Return None if the seat has had no decision yet, or if the opponent has yet to move.
    """
    table = view.table
    if all(seen.seat == view.seat for seen in table.history):
        return None
    if view.my_turn and not table.showdown:
        return view
    story = tell(view)
    if not (table.showdown and table.showdown.knocker == view.seat):
        mine = [number for number, seen in enumerate(table.history) if seen.seat == view.seat]
        if not mine:
            return None
        story = story[: mine[-1]]
    scores = table.scores[view.seat], table.scores[other(view.seat)]
    return recall(table.rules, scores, table.dealer == view.seat, view.dealt, table.upcard, story)


def _spread(read: Mapping[Card, float], unseen: Mask, count: int) -> dict[Card, float]:
    """Scale the chances that the opponent holds each unseen card so that they total `count`.

    When chances must rise, each rises in proportion to its distance from 1.
    """
    if count <= 0:
        return {}
    chances = {card: read.get(card, 0.0) for card in cards_in(unseen)}
    total = sum(chances.values())
    if total >= count:
        return {card: chance * count / total for card, chance in chances.items()}
    share = (count - total) / (len(chances) - total)
    return {card: chance + share * (1 - chance) for card, chance in chances.items()}
