"""Knock or wait: say how likely an undercut is, and decide."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from ginapp.coach.gin.advice import Choice, advise
from ginapp.coach.gin.deductions import Out
from ginapp.coach.gin.grades import Grade
from ginapp.coach.gin.outs import Prospects
from ginapp.coach.gin.play_out import PlayOut, play_out
from ginapp.coach.gin.reasons import Reason
from ginapp.coach.gin.trainers.levels import Mark
from ginapp.coach.gin.trainers.task import Answer, Guesses, Task, between, drill_of
from ginapp.coach.gin.why_outs import MAY_WELL
from ginapp.engine.cards import ALL_CARDS, Card, Mask, cards_in, mask_of
from ginapp.engine.gin.melds import card_value
from ginapp.engine.gin.moves import Knock, Move
from ginapp.engine.gin.showdown import open_lay_offs
from ginapp.engine.gin.table import other
from ginapp.engine.gin.view import View
from ginapp.engine.turns import Discard
from ginapp.players.gin.outlook import after_draws

ODDS = (0.02, 0.1, 0.2, 0.35, 0.5)  # the chances of an undercut that can be named
_DEALS, _MOST_DEALS = 200, 600
_CLEAR = 2.3  # standard errors of the play-out
_AT_ODDS = 4  # points between the play-out and the coach's forecast
_LEAST_COST = 0.013  # of the worse move, by the coach's own price
_SOME_RISK, REAL_RISK, _PLAIN_RISK = 0.07, 0.14, 0.45  # chances of an undercut
_SOME_FOR_GIN, _PLENTY_FOR_GIN = 3, 4  # live cards
LOW_THROW, HIGH_THROW = 5, 9  # points
_LOW_COUNT, _HIGH_COUNT = 9, 12  # deadwood
_FEWEST_DISCARDS = 10
_EXCEPTIONS_FROM = 4  # the level
_EARLY = 18  # cards in the stock, or more


class Played(NamedTuple):
    """The average points scored by knocking, and by playing on, over some simulated deals."""

    deals: int
    knock: float
    wait: float


@dataclass(frozen=True, kw_only=True)
class Knocking(Task):
    knock: Choice
    wait: Choice
    played: Played
    gin_cards: Mapping[Card, Out]  # after the discard of `wait`
    lay_offs: Mapping[Mask, Mask]  # the opponent's possible lay-offs on each meld of `knock`
    my_count: int
    their_count: int  # the median, after lay-offs
    which_card: Reason | None  # why `wait` throws another card than `knock`, if it does

    @property
    def undercut(self) -> float:
        return self.knock.forecast.outcomes.undercut_by_them

    @property
    def should_knock(self) -> bool:
        return self.played.knock > self.played.wait

    def near(self, guess: float) -> bool:
        """Whether a guess at an undercut is within about a step of `ODDS` from the truth."""
        truth = min(self.undercut, max(ODDS))
        return abs(guess - truth) <= 0.11 + truth / 4

    def judge(self, answer: Answer) -> Mark:
        decided = answer.knock == self.should_knock
        return Mark.of(decided and self.near(answer.undercut or 0.0), decided)


def _best(options: Iterable[Choice], kind: type) -> Choice:
    return next(each for each in options if isinstance(each.move, kind))


def _gin_cards(view: View, thrown: Card, holds: Mapping[Card, float]) -> dict[Card, Out]:
    def fate(card: Card) -> Out:
        if card.bit & view.unseen:
            return Out.PROBABLY_THEIRS if holds.get(card, 0) >= MAY_WELL else Out.LIVE
        return Out.THEIRS if card.bit & view.table.known[other(view.seat)] else Out.DEAD

    left = after_draws(view.held ^ thrown.bit, ALL_CARDS & ~view.held, view.table.wrap)
    return {card: fate(card) for card in cards_in(ALL_CARDS & ~view.held) if not left[card]}


def _tempts(view: View, wait: Move, undercut: float, to_knock: bool) -> bool:
    """Whether the wrong answer to a knock-or-wait task looks tempting."""
    assert isinstance(wait, Discard)
    hand = Prospects(view.held ^ wait.card.bit, view.unseen, view.table.wrap)
    for_gin = hand.gin_cards.bit_count()
    if to_knock:
        return for_gin >= _SOME_FOR_GIN or undercut >= REAL_RISK
    return for_gin < _PLENTY_FOR_GIN and undercut < _PLAIN_RISK


def their_throws(view: View) -> list[Card]:
    history = view.table.history
    return [s.face_up for s in history if s.seat != view.seat and isinstance(s.move, Discard)]


def _readable(view: View, their_count: int) -> bool:
    """Whether the opponent's last two discards point the same way as their likely deadwood."""
    lowest = min(map(card_value, their_throws(view)[-2:]))
    if lowest <= LOW_THROW:
        return their_count <= _HIGH_COUNT
    return lowest < HIGH_THROW or their_count >= _LOW_COUNT


def _in_season(view: View, level: float, to_knock: bool) -> bool:
    """Whether the stage suits the level. The first levels knock early in a hand, and wait late."""
    early, begun = view.table.stock_size >= _EARLY, view.table.discards_made >= _FEWEST_DISCARDS
    return begun and (level >= _EXCEPTIONS_FROM or to_knock == early)


def _risk_agrees(level: float, undercut: float, to_knock: bool) -> bool:
    """Whether the risk suits the level. The first levels knock if it is small, and else wait."""
    return level >= _EXCEPTIONS_FROM or to_knock == (undercut < REAL_RISK)


def promising(view: View, level: float, to_knock: bool, risky: bool) -> bool:
    """Whether a quick estimate suggests that the position would make a good knock-or-wait task.

    The better move must be a knock if `to_knock`, and a discard if not, though both look right.
    With `risky`, the knock must also risk an undercut, except at the first levels.
    """
    from ginapp.players.gin.master import Master

    table, least = view.table, min(view.discards().values(), default=0)
    if not 0 < least <= table.knock_limit:
        return False
    if not _in_season(view, level, to_knock):
        return False
    options = Master().quick_look(view).judgement.options
    knock, wait = (
        next(o for o in options if isinstance(o.move, kind)) for kind in (Knock, Discard)
    )
    undercut = knock.forecast.outcomes.undercut_by_them
    return (
        _LEAST_COST <= (wait if to_knock else knock).cost <= between(0.045, 0.03, level)
        and undercut >= _SOME_RISK * (risky and level >= _EXCEPTIONS_FROM)
        and _risk_agrees(level, undercut, to_knock)
        and _tempts(view, wait.move, undercut, to_knock)
    )


def _played_out(view: View, knock: Move, wait: Move, to_knock: bool, dice: Random) -> Played | None:
    """Simulate a knock and a discard, and return the average points of each.

    Return None unless the knock (if `to_knock`) or the discard (if not) is clearly better.
    """
    moves = (knock, wait) if to_knock else (wait, knock)
    played = PlayOut(moves)
    while not played.deals or any(e.mean <= _CLEAR * e.error for e in played.lead(*moves)):
        if len(played.deals) == _MOST_DEALS:
            return None
        played = played.with_deals(play_out(view, moves, _DEALS, dice.getrandbits(32)))
    points = (round(played.figures(move).points.mean, 2) for move in (knock, wait))
    return Played(len(played.deals), *points)


def _their_count(view: View, knock: Knock) -> int:
    """Return the median of the opponent's likely deadwood after laying off on this knock."""
    import numpy as np

    from ginapp.players.gin.mask_arrays import after_lay_offs

    counts = after_lay_offs(np.array(Guesses(view).hands), knock.melds, view.table.wrap)
    return int(np.percentile(counts, 50, method="nearest"))


def knocking_task(
    view: View, level: float, dice: Random, to_knock: bool, played: Played | None = None
) -> Knocking | None:
    """Make a knock-or-wait task from a position, or return None if it doesn't suit.

    The coach and a simulation must both favour knocking if `to_knock`, and waiting if not.
    `played` is the simulation's result, if it was run beforehand.
    """
    if not _in_season(view, level, to_knock):
        return None
    table, advice = view.table, advise(view)
    knock, wait = _best(advice.options, Knock), _best(advice.options, Discard)
    assert isinstance(knock.move, Knock)
    assert isinstance(wait.move, Discard)
    undercut, worse = knock.forecast.outcomes.undercut_by_them, wait if to_knock else knock
    if worse.cost < _LEAST_COST or not _tempts(view, wait.move, undercut, to_knock):
        return None
    their_count = _their_count(view, knock.move)
    if not (_risk_agrees(level, undercut, to_knock) and _readable(view, their_count)):
        return None
    which_card = None
    if knock.move.card != wait.move.card:
        alike = next(each for each in advice.options if each.move == Discard(knock.move.card))
        if to_knock or alike.grade < Grade.INACCURACY:
            return None  # the coach has no reason to give for the other card
        which_card = alike.reasons[0]
    if not (played := played or _played_out(view, knock.move, wait.move, to_knock, dice)):
        return None
    if abs(played.wait - wait.forecast.points) > _AT_ODDS:  # the answer shows figures from both
        return None
    theirs = view.unseen | table.known[other(view.seat)]
    fits = {
        meld: mask_of(each.card for each in open_lay_offs(theirs, [meld], table.wrap))
        for meld in knock.move.melds
    }
    return Knocking(
        drill=drill_of(view),
        knock=knock,
        wait=wait,
        played=played,
        gin_cards=_gin_cards(view, wait.move.card, advice.holds),
        lay_offs={meld: cards for meld, cards in fits.items() if cards},
        my_count=view.shown_by(knock.move).deadwood,
        their_count=their_count,
        which_card=which_card,
    )
