"""Master's quick prices, corrected by the critic where that matters."""

from functools import cached_property

from ginapp.engine.cards import Mask
from ginapp.engine.gin.moves import Knock, Move
from ginapp.engine.turns import Discard
from ginapp.players.gin.checking import Check, DeepCheck, Lead
from ginapp.players.gin.endings import Endings, going_gin
from ginapp.players.gin.equity import POINTS_A_STAKE
from ginapp.players.gin.forecast import Estimate, Forecast, Outcomes
from ginapp.players.gin.likely import likely_hands
from ginapp.players.gin.quick_look import Judgement, QuickLook, ranked

# A quick cost's typical error, in `Standing.stake`s: at a knock, elsewhere, and per unit of cost.
_DOUBT_AT_A_KNOCK, _DOUBT, _DOUBT_A_STAKE = 0.1, 0.045, 0.2


def _blend(lead: Lead, quick: float, doubt: float) -> float:
    """Average two estimates of one move's lead over another, weighted by their precision."""
    variance = (doubt + _DOUBT_A_STAKE * abs(quick)) ** 2
    return quick + (lead.mean - quick) * variance / (variance + lead.error**2)


def _moved(forecast: Forecast, before: Forecast, after: Forecast) -> Forecast:
    """Return `forecast`, shifted by the change from the forecast `before` to `after`."""
    parts = zip(forecast.outcomes, before.outcomes, after.outcomes, strict=True)
    odds = [chance * new / old if old else 0.0 for chance, old, new in parts]
    outcomes = Outcomes(*(each / sum(odds) for each in odds))
    return Forecast(forecast.points + after.points - before.points, outcomes, forecast.taken)


class SecondLook:
    """A slower, more exact evaluation of a position's moves, which refines a `QuickLook`.

    It uses the critic, a network that sees both hands, on guesses at the hidden cards.
    """

    def __init__(self, quick: QuickLook) -> None:
        self._quick, self._view, self._standing = quick, quick.view, quick.standing
        table = quick.view.table
        # With gin, or at the last card, Master has scored every move by the rules already.
        last_card = table.at_fiftieth_card or (table.discard_voids and quick.view.discards())
        self.can_check = not (last_card or going_gin(quick.view))

    @cached_property
    def guesses(self) -> list[Mask]:
        return likely_hands(self._view, self._quick.read, Check.GUESSES)

    @cached_property
    def endings(self) -> Endings:
        if not self.can_check:
            return self._quick.endings
        return Endings(self._view, self._standing, self.guesses)

    @cached_property
    def _check(self) -> Check:
        return Check(self._view, self._standing, self.guesses)

    @property
    def choice(self) -> Move:
        """Return the best move, skipping any checks that could not change it."""
        if self.can_check and self._quick.knock_in_doubt:
            return self.judgement()[0].options[0].move
        return self._quick.choice

    def judgement(self) -> tuple[Judgement, frozenset[Move]]:
        """Return the moves ranked by cost, and the set of moves that need no more checking."""
        quick = self._quick.judgement
        estimates = {m: Estimate(quick.win_chance - cost, told) for m, cost, told in quick.options}
        if not self.can_check:
            return quick, frozenset(estimates)
        knocks = {m: self.endings.showing(m) for m in estimates if isinstance(m, Knock)}
        if self._quick.they_have:
            return self._by_the_critic(estimates | knocks), frozenset(estimates)
        return self._at_a_knock(estimates, knocks) if knocks else (quick, frozenset())

    def _at_a_knock(
        self, quick: dict[Move, Estimate], knocks: dict[Knock, Estimate]
    ) -> tuple[Judgement, frozenset[Move]]:
        """Rank the moves, comparing the best knock and best discard by the critic network.

        The other discards' costs shift by as much as the best one's.
        """
        stake, favourite = self._standing.stake, next(iter(quick))
        knock = next(iter(knocks))
        wait = next(move for move in quick if isinstance(move, Discard))
        lead = self._check.lead(wait, knock)
        ahead = _blend(lead, (quick[wait].chance - quick[knock].chance) / stake, _DOUBT_AT_A_KNOCK)
        change = knocks[knock].chance + stake * ahead - quick[wait].chance
        before, after = quick[wait].forecast, self._check.forecast(wait)
        estimates: dict[Move, Estimate] = {
            move: Estimate(chance + change, _moved(forecast, before, after))
            for move, (chance, forecast) in quick.items()
            if isinstance(move, Discard)
        }
        estimates.update(knocks.items())
        best = (wait if ahead > 0 else knock) if self._quick.knock_in_doubt else favourite
        return ranked(estimates, best), frozenset([wait, *knocks])

    def _by_the_critic(self, quick: dict[Move, Estimate]) -> Judgement:
        """Rank every move by the critic network, given the opponent's assumed cards."""
        check, standing = self._check, self._standing
        favourite = max(quick, key=check.worth)
        level = standing.after(0) + standing.stake * check.worth(favourite)
        if isinstance(favourite, Knock):
            level = quick[favourite].chance
        estimates = dict(quick)
        for move in quick:
            if not isinstance(move, Knock):
                taken = check.taken(move) if isinstance(move, Discard) else None
                chance = level - standing.stake * check.lead(favourite, move).mean
                estimates[move] = Estimate(chance, check.forecast(move)._replace(taken=taken))
        return ranked(estimates, max(estimates, key=lambda move: estimates[move].rank))

    def check(self, move: Move, best: Move, quick: float, deep: bool) -> tuple[float, float]:
        """Re-estimate how much worse `move` is than `best`, given the first estimate `quick`.

        Return its new cost, and how many points better the move now looks.
        """
        stake = self._standing.stake
        if deep:
            guesses = likely_hands(self._view, self._quick.read, DeepCheck.GUESSES)
            behind = DeepCheck(self._view, self._standing, guesses).lead(best, move).mean
        else:
            behind = _blend(self._check.lead(best, move), quick / stake, _DOUBT)
        return min(max(stake * behind, 0.0), 1.0), POINTS_A_STAKE * (quick / stake - behind)
