"""The strongest player, and its judgement of a position, on which the coach builds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from ginapp.engine.cards import Card
from ginapp.engine.melds import arrange
from ginapp.engine.moves import BigGin, Discard, Knock, Move
from ginapp.engine.view import View
from ginapp.players.actions import action_of
from ginapp.players.endings import Endings
from ginapp.players.guesses import guess_hands, holding_chances
from ginapp.players.inputs import encode, points_needed
from ginapp.players.network import PRICE_SCALE, Floats, preferences
from ginapp.players.player import dice_for
from ginapp.players.weights import Weights, shipped

GUESSES = 48


class Option(NamedTuple):
    move: Move  # a knock comes with its best arrangement
    price: float  # the winning chance it gives up against Master's move; noise can make it negative
    liking: float  # the actor's probability; 0 for big gin and declining gin, which it never saw
    searched: float | None  # the winning chance after it, where it was scored over guessed hands

    @property
    def cost(self) -> float:
        return max(self.price, 0.0)


class Judgement(NamedTuple):
    options: tuple[Option, ...]  # every legal move: Master's own, then the rest, cheapest first
    win_chance: float  # of the game that the table's scores describe, against an equal
    holds: Mapping[Card, float]  # the chance that the opponent holds each card that it can
    stake: float  # how much winning chance rides on a hand at this score


@dataclass(frozen=True)
class Master:
    """It takes no seed: a position always gets the same move, so the coach can't fault it."""

    weights: Weights = field(default_factory=shipped)

    def move(self, view: View) -> Move:
        return self.judge(view).options[0].move

    def judge(self, view: View) -> Judgement:
        """For a seat on turn before any knock."""
        return self.judge_all([view])[0]

    def judge_all(self, views: Sequence[View]) -> list[Judgement]:
        """The same as judging each, but faster."""
        if not views:
            return []
        positions = [encode(view) for view in views]
        logits, holds, worth = preferences(self.weights.actor, positions)
        prices = self.weights.prices(positions).actions / PRICE_SCALE
        rows = zip(views, logits, prices, holds, worth.tolist(), strict=True)
        return [self._judgement(*row) for row in rows]

    def _judgement(
        self, view: View, logits: Floats, prices: Floats, log_odds: Floats, worth: float
    ) -> Judgement:
        standing = self.weights.standing(view.table.rules, *points_needed(view))
        holds = holding_chances(view, log_odds)
        left, legal = view.discards(), view.legal_moves()
        unknown = [
            m
            for m in legal
            if isinstance(m, BigGin) or (isinstance(m, Discard) and not left[m.card])
        ]
        moves = [move for move in legal if move not in unknown]
        actions = [action_of(move) for move in moves]
        liking = np.exp(logits[actions] - logits[actions].max())
        likings = (liking / liking.sum()).tolist()
        values = (prices[actions] * standing.stake).tolist()
        best = int(liking.argmax())
        searched: dict[int, float] = {}
        if knocks := [i for i, move in enumerate(moves) if isinstance(move, Knock)]:
            dice = dice_for(view, 0)
            endings = Endings(view, standing, guess_hands(view, holds, GUESSES, dice))
            for i, move in enumerate(moves):
                if isinstance(move, Knock):
                    shown, searched[i] = endings.best_showing(move.card)
                    moves[i] = Knock(move.card, shown.melds)
            anchor = max(knocks, key=likings.__getitem__)
            for move in unknown:
                if isinstance(move, Discard):
                    searched[len(moves)] = endings.declining_gin(move.card, dice)
                elif isinstance(move, BigGin):
                    searched[len(moves)] = endings.showing(arrange(view.held, move.melds))
                    knocks.append(len(moves))
                values.append(values[anchor] + searched[len(moves)] - searched[anchor])
                likings.append(0.0)
                moves.append(move)
            if unknown:
                best = max(knocks, key=lambda i: (searched[i], isinstance(moves[i], BigGin)))
        options = [
            Option(move, values[best] - values[i], likings[i], searched.get(i))
            for i, move in enumerate(moves)
        ]
        own = options.pop(best)
        options.sort(key=lambda option: option.price)
        win_chance = min(max(standing.after(0) + worth * standing.stake, 0.0), 1.0)
        return Judgement((own, *options), win_chance, holds, standing.stake)
