"""Knock or wait: say how likely an undercut is, and decide."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from random import Random
from statistics import median_low

from ginapp.coach.gin.advice import Choice, advise
from ginapp.coach.gin.deductions import Out
from ginapp.coach.gin.play_out import PlayOut, play_out
from ginapp.coach.gin.trainers.levels import Mark
from ginapp.coach.gin.trainers.task import Answer, Guesses, Task, between, drill_of
from ginapp.engine.cards import ALL_CARDS, Card, Mask, cards_in, mask_of
from ginapp.engine.gin.moves import Knock
from ginapp.engine.gin.showdown import best_defence, open_lay_offs
from ginapp.engine.gin.table import other
from ginapp.engine.gin.view import View
from ginapp.engine.turns import Discard
from ginapp.players.gin.outlook import after_draws

ODDS = (0.02, 0.1, 0.2, 0.35, 0.5)  # the chances of an undercut that can be named
_DEALS, _MOST_DEALS = 200, 600
_CLEAR = 2.3  # standard errors of the play-out
_LEAST_COST = 0.013  # of the worse move, by the coach's own price
_RISKY = 0.07  # the chance of an undercut
_FEWEST_DISCARDS = 6


@dataclass(frozen=True, kw_only=True)
class Knocking(Task):
    knock: Choice
    wait: Choice
    deals: int
    knock_points: float  # on average, in the play-out
    wait_points: float
    gin_cards: Mapping[Card, Out]  # after the discard of `wait`
    lay_offs: Mapping[Mask, Mask]  # the opponent's possible lay-offs on each meld of `knock`
    their_count: int  # the median, after lay-offs
    slack: float  # how much further from the truth than the nearest of `ODDS` a guess may be

    @property
    def undercut(self) -> float:
        return self.knock.forecast.outcomes.undercut_by_them

    @property
    def should_knock(self) -> bool:
        return self.knock_points > self.wait_points

    def near(self, guess: float) -> bool:
        return abs(guess - self.undercut) <= min(abs(o - self.undercut) for o in ODDS) + self.slack

    def judge(self, answer: Answer) -> Mark:
        decided = answer.knock == self.should_knock
        return Mark.of(decided and self.near(answer.undercut or 0.0), decided)


def _best(options: Iterable[Choice], kind: type) -> Choice:
    return next(each for each in options if isinstance(each.move, kind))


def _gin_cards(view: View, thrown: Card) -> dict[Card, Out]:
    theirs = view.table.known[other(view.seat)]
    left = after_draws(view.held ^ thrown.bit, ALL_CARDS & ~view.held, view.table.wrap)
    return {
        card: Out.LIVE if card.bit & view.unseen else Out.THEIRS if card.bit & theirs else Out.DEAD
        for card in cards_in(ALL_CARDS & ~view.held)
        if not left[card]
    }


def _promising(view: View, level: float, to_knock: bool, risky: bool) -> bool:
    """Whether a quick estimate suggests that the position would make a good knock-or-wait task.

    The better move must be a knock if `to_knock`, and a discard if not, by a margin that suits the
    level. With `risky`, the knock must also risk an undercut.
    """
    from ginapp.players.gin.master import Master

    options = Master().quick_look(view).judgement.options
    knock, wait = (
        next(o for o in options if isinstance(o.move, kind)) for kind in (Knock, Discard)
    )
    margin = (wait if to_knock else knock).cost
    safe = knock.forecast.outcomes.undercut_by_them < _RISKY
    return _LEAST_COST <= margin <= between(0.08, 0.04, level) and not (risky and safe)


def knocking_task(
    view: View, level: float, dice: Random, to_knock: bool, risky: bool
) -> Knocking | None:
    """Make a knock-or-wait task whose answer is `to_knock`, or return None.

    The answer must not be obvious, and the coach's estimate must agree with a simulation of the
    rest of the hand. With `risky`, the knock must risk an undercut.
    """
    table, least = view.table, min(view.discards().values(), default=0)
    may_knock = 0 < least <= table.knock_limit and table.discards_made >= _FEWEST_DISCARDS
    if not (may_knock and _promising(view, level, to_knock, risky)):
        return None
    advice = advise(view)
    knock, wait = _best(advice.options, Knock), _best(advice.options, Discard)
    assert isinstance(knock.move, Knock)
    assert isinstance(wait.move, Discard)
    best, worse = (knock, wait) if to_knock else (wait, knock)
    gin_cards = _gin_cards(view, wait.move.card)
    if worse.cost < _LEAST_COST or (to_knock and not (risky or gin_cards)):
        return None
    moves = best.move, worse.move
    played = PlayOut(moves)
    while not played.deals or any(e.mean <= _CLEAR * e.error for e in played.lead(*moves)):
        if len(played.deals) == _MOST_DEALS:
            return None
        played = played.with_deals(play_out(view, moves, _DEALS, dice.getrandbits(32)))
    theirs = view.unseen | table.known[other(view.seat)]
    fits = {
        meld: mask_of(each.card for each in open_lay_offs(theirs, [meld], table.wrap))
        for meld in knock.move.melds
    }
    defences = (best_defence(hand, knock.move.melds, table.wrap) for hand in Guesses(view).hands)
    return Knocking(
        drill=drill_of(view),
        knock=knock,
        wait=wait,
        deals=len(played.deals),
        knock_points=played.figures(knock.move).points.mean,
        wait_points=played.figures(wait.move).points.mean,
        gin_cards=gin_cards,
        lay_offs={meld: cards for meld, cards in fits.items() if cards},
        their_count=median_low(each.kept.deadwood for each in defences),
        slack=between(0.08, 0.03, level) + knock.forecast.outcomes.undercut_by_them / 6,
    )
