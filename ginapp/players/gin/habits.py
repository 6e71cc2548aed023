"""The weaker levels: Master's instincts, with the failings that people have."""

from dataclasses import dataclass, field, replace
from random import Random
from typing import NamedTuple

from ginapp.engine.cards import Card, Rank, cards_in, mask_of
from ginapp.engine.gin.melds import best_arrangement, can_meld, least_deadwood
from ginapp.engine.gin.moves import BigGin, Move, Pass
from ginapp.engine.gin.rules import STOCK_FLOOR
from ginapp.engine.gin.table import Phase
from ginapp.engine.gin.view import View
from ginapp.engine.turns import Discard, Draw, Take
from ginapp.players.gin.actions import FIRST_DISCARD, FIRST_KNOCK, REFUSE, TAKE, action_of
from ginapp.players.gin.inputs import encode
from ginapp.players.gin.mask_arrays import PLACE
from ginapp.players.gin.memory import Memory, remember
from ginapp.players.gin.network import Floats, Outputs
from ginapp.players.gin.player import dice_for
from ginapp.players.gin.weights import Weights, shipped


class Habits(NamedTuple):
    memory: int  # how many discards back it remembers
    attention: float  # the share of hands in which it watches what the opponent takes and throws
    haste: float  # the share of hands in which it knocks at the first chance
    clinging: float  # its reluctance to throw a court card, in logits
    vagueness: float  # how loosely it picks among its loose cards, in logits


HABITS = {
    "beginner": Habits(memory=0, attention=0.0, haste=1.0, clinging=42.0, vagueness=36.0),
    "casual": Habits(memory=2, attention=0.0, haste=1.0, clinging=19.0, vagueness=16.0),
    "club": Habits(memory=4, attention=0.3, haste=0.9, clinging=9.5, vagueness=7.7),
    "expert": Habits(memory=8, attention=0.7, haste=0.5, clinging=3.7, vagueness=5.2),
}


@dataclass(frozen=True)
class Amateur:
    habits: Habits
    seed: int = 0
    weights: Weights = field(default_factory=shipped)

    def move(self, view: View) -> Move:
        table = view.table
        # Drawn from the deal alone, so that it keeps one mood through a hand.
        mood = Random(f"{self.seed} {view.dealt} {table.upcard}")
        attentive, hasty = mood.random() < self.habits.attention, mood.random() < self.habits.haste
        if table.phase is Phase.DISCARD:
            return self._discard(view, attentive, hasty)
        if table.last_offer:
            dares = view.may_take and (hasty or self._dares(view.after_taking(), attentive))
            return Take() if dares else Pass()
        if table.may_take:
            logits = self._instinct(view, attentive)
            if logits[TAKE] > logits[REFUSE] and _has_use_for(view, table.discards[-1]):
                return Take()
        return Pass() if table.phase is Phase.OFFER else Draw()

    def _instinct(self, view: View, attentive: bool) -> Floats:
        return self._outputs(view, attentive).logits

    def _outputs(self, view: View, attentive: bool) -> Outputs:
        return self.weights.network([encode(view, self._memory(view, attentive))])[0]

    def _memory(self, view: View, attentive: bool) -> Memory:
        since = view.table.discards_made - self.habits.memory
        memory = fade(remember(view), since, attentive)
        in_sight = memory.buried | view.table.set_aside  # a knock card can't be forgotten
        return memory._replace(buried=in_sight)

    def _dares(self, view: View, attentive: bool) -> bool:
        """Whether this player is willing to knock when the only alternative is a void hand."""
        left, logits = view.discards(), self._instinct(view, attentive)
        least = min(left, key=left.__getitem__)
        discards = logits[FIRST_DISCARD:FIRST_KNOCK][[PLACE[card] for card in left]]
        return not left[least] or bool(logits[action_of(view.knock_with(least))] > discards.max())

    def _discard(self, view: View, attentive: bool, hasty: bool) -> Move:
        table, left = view.table, view.discards()
        least = min(left, key=left.__getitem__)
        if table.rules.big_gin_bonus is not None and not least_deadwood(view.held, table.wrap):
            return BigGin(best_arrangement(view.held, table.wrap).melds)
        may_knock = left[least] <= table.knock_limit
        if may_knock and (hasty or not left[least] or table.must_knock):
            return view.knock_with(least)
        logits, dice = self._instinct(view, attentive), dice_for(view, self.seed)
        unmelded = best_arrangement(view.held, table.wrap).unmelded
        loose = [card for card in cards_in(unmelded) if card in left] or [least]
        appeal = {card: float(logits[action_of(Discard(card))]) for card in loose}
        if may_knock and logits[action_of(knock := view.knock_with(least))] > max(appeal.values()):
            return knock
        if table.last_discard:  # the network ignores the last discard, so ask it a turn early
            earlier = replace(view, table=replace(table, stock_size=STOCK_FLOOR + 1))
            logits = self._instinct(earlier, attentive)
            appeal = {card: float(logits[action_of(Discard(card))]) for card in loose}
        for card in loose:
            appeal[card] += dice.gauss(0, self.habits.vagueness)
            appeal[card] -= self.habits.clinging * (card.rank >= Rank.JACK)
        return Discard(max(loose, key=appeal.__getitem__))


def _has_use_for(view: View, card: Card) -> bool:
    """Whether a card, once taken, could be kept without breaking up a meld."""
    wrap = view.table.wrap
    return can_meld(card, view.held, wrap) or bool(best_arrangement(view.held, wrap).unmelded)


def fade(memory: Memory, since: int, attentive: bool) -> Memory:
    """Return a memory without the discards before `since`.

    Unless `attentive`, all signs of what the opponent holds are forgotten too.
    """
    recent = mask_of(card for card, made in memory.thrown_at.items() if made >= since)
    noticed = recent if attentive else 0
    return memory._replace(
        buried=memory.buried & recent,
        they_hold=memory.they_hold if attentive else 0,
        they_refused=memory.they_refused & noticed,
        they_threw=memory.they_threw & noticed,
        i_threw=memory.i_threw & noticed,
    )
