"""The end of a hand: what a knock must show, lay-offs, and the score."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from ginapp.engine.cards import Mask, cards_in
from ginapp.engine.gin.melds import (
    Arrangement,
    arrange,
    best_arrangement,
    is_meld,
    is_set,
    least_deadwood,
    neighbours,
    same_rank,
    submasks,
)
from ginapp.engine.gin.moves import LayOff
from ginapp.engine.gin.rules import HAND_SIZE, Rules
from ginapp.engine.problems import Illegal, IllegalMove


class Ending(Enum):
    KNOCK = "knock"
    UNDERCUT = "undercut"
    GIN = "gin"
    BIG_GIN = "big_gin"
    TIE = "tie"
    VOID = "void"


@dataclass(frozen=True, slots=True)
class Score:
    """The points that a hand scored, with the parts that they are made of."""

    ending: Ending
    bonus: int = 0
    knocker_deadwood: int = 0
    defender_deadwood: int = 0
    doubled: bool = False

    @property
    def points(self) -> int:
        difference = abs(self.defender_deadwood - self.knocker_deadwood)
        return (self.bonus + difference) * (2 if self.doubled else 1)

    @property
    def for_knocker(self) -> int:
        """The hand's points from the knocker's side: negative after an undercut."""
        return -self.points if self.ending is Ending.UNDERCUT else self.points


class Defence(NamedTuple):
    lay_offs: tuple[LayOff, ...]  # in an order that can be played
    kept: Arrangement


def show(cards: Mask, melds: tuple[Mask, ...], limit: int, rules: Rules) -> Arrangement:
    """Check a knock's melds, and return its melds and deadwood. Raise `IllegalMove` if invalid."""
    big_gin = cards.bit_count() > HAND_SIZE
    if big_gin and rules.big_gin_bonus is None:
        raise IllegalMove(Illegal.BIG_GIN_OFF)
    melded = 0
    for meld in melds:
        if missing := meld & ~cards:
            raise IllegalMove(Illegal.NOT_HELD, card=cards_in(missing)[0])
        if twice := meld & melded:
            raise IllegalMove(Illegal.MELDED_TWICE, card=cards_in(twice)[0])
        if not is_meld(meld, rules.round_the_corner):
            raise IllegalMove(Illegal.NOT_A_MELD, cards=cards_in(meld))
        melded |= meld
    shown = arrange(cards, melds, rules.round_the_corner)
    if big_gin and shown.unmelded:
        raise IllegalMove(Illegal.NOT_BIG_GIN)
    if shown.deadwood > limit:
        raise IllegalMove(Illegal.OVER_LIMIT, deadwood=shown.deadwood, limit=limit)
    return shown


def open_lay_offs(cards: Mask, melds: Sequence[Mask], wrap: bool = False) -> list[LayOff]:
    """List the lay-offs that fit the melds as they stand. Runs come first: they can chain."""
    on_runs, on_sets = [], []
    for place, meld in enumerate(melds):
        if is_set(meld):
            fourth = cards & same_rank(cards_in(meld)[0])
            on_sets += [LayOff(card, place) for card in cards_in(fourth)]
        else:
            on_runs += [LayOff(card, place) for card in cards_in(cards & neighbours(meld, wrap))]
    return on_runs + on_sets


def _lay_off_all(cards: Mask, melds: Sequence[Mask], wrap: bool) -> tuple[LayOff, ...]:
    grown, laid = list(melds), []
    while fits := open_lay_offs(cards, grown, wrap):
        laid.append(fits[0])
        grown[fits[0].meld] |= fits[0].card.bit
        cards ^= fits[0].card.bit
    return tuple(laid)


def best_defence(cards: Mask, melds: Sequence[Mask], wrap: bool = False) -> Defence:
    """Return the defender's lay-offs and melds that together leave the least deadwood.

    Among equals, the one with the fewest lay-offs is chosen.
    """
    reach = sum(lay_off.card.bit for lay_off in _lay_off_all(cards, melds, wrap))
    by_merit = sorted(
        submasks(reach), key=lambda laid: (least_deadwood(cards ^ laid, wrap), laid.bit_count())
    )
    # A subset that leaves a gap in a chain can't be laid whole. The empty one always can.
    return next(
        Defence(lay_offs, best_arrangement(cards ^ laid, wrap))
        for laid in by_merit
        if len(lay_offs := _lay_off_all(laid, melds, wrap)) == laid.bit_count()
    )


def score(rules: Rules, shown: Arrangement, defender_deadwood: int, doubled: bool) -> Score:
    if sum(shown.melds).bit_count() > HAND_SIZE:
        ending, bonus = Ending.BIG_GIN, rules.big_gin_bonus or 0
    elif not shown.unmelded:
        ending, bonus = Ending.GIN, rules.gin_bonus
    elif shown.deadwood < defender_deadwood:
        ending, bonus = Ending.KNOCK, 0
    elif shown.deadwood > defender_deadwood or rules.tie_undercuts:
        ending, bonus = Ending.UNDERCUT, rules.undercut_bonus
    else:
        ending, bonus = Ending.TIE, 0
    return Score(ending, bonus, shown.deadwood, defender_deadwood, doubled)


def settle(
    rules: Rules, shown: Arrangement, defender: Mask, doubled: bool
) -> tuple[Score, Defence]:
    """Return a knock's score, and the defender's best melds and lay-offs against it."""
    open_melds = shown.melds if shown.unmelded else ()
    defence = best_defence(defender, open_melds, rules.round_the_corner)
    return score(rules, shown, defence.kept.deadwood, doubled), defence
