"""Styles of play. A style adds its own likes to the network's opinion of each move."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, Self

import numpy as np

from ginapp.engine.cards import PACK, Card, Mask, Rank, cards_in, mask_of
from ginapp.engine.gin.melds import best_arrangement, can_meld, card_value, partners
from ginapp.engine.gin.table import Phase
from ginapp.engine.gin.view import View
from ginapp.players.gin.actions import FIRST_DISCARD, FIRST_KNOCK, REFUSE, TAKE, action_of
from ginapp.players.gin.forecast import Outcomes
from ginapp.players.gin.habits import HABITS, Amateur, Habits
from ginapp.players.gin.inputs import points_needed
from ginapp.players.gin.mask_arrays import PLACE, card_values
from ginapp.players.gin.network import OUTCOMES, TAKEN, Floats, Outputs, softmax
from ginapp.players.gin.player import FIRST_TURNS, Style
from ginapp.players.gin.reading import Reading

_DISCARDS = slice(FIRST_DISCARD, FIRST_KNOCK)
_FAULTLESS = Habits(len(PACK), attention=1, haste=0, clinging=0, vagueness=0)  # Master's
_COURTS = np.array([card.rank >= Rank.JACK for card in PACK])
_HIGH = 8  # points
_LATE, _EARLY = 4, 12  # cards in the stock: between these, a taste for an ending or a pair fades
_VAGUENESS_TO_DOUBLE = 16.0  # a vaguer level needs a stronger taste, for it to show


class Taste(NamedTuple):
    """A playing style's preferences, as bonuses to the network's logits, and its fixed habits."""

    habits: Mapping[str, float]
    endings: Outcomes = Outcomes()  # for each outcome, times its chance
    shedding: float = 0.0  # for each point thrown in the first turns
    feeding: float = 0.0  # times the chance that the opponent takes the discard
    pairs: float = 0.0  # for keeping a high card that has a partner, or any that it picked up
    speculating: float = 0.0  # for taking a discard that makes a pair


TASTES = {
    Style.KNOCKER: Taste({"haste": 1}, Outcomes(knock=20), shedding=5),
    Style.HUNTER: Taste({"haste": 0}, Outcomes(gin=120, knock=-70)),
    Style.BLOCKER: Taste({"haste": 0, "attention": 1}, Outcomes(undercut=500), feeding=-250),
    Style.GAMBLER: Taste({}, pairs=20, speculating=25),
}


@dataclass(frozen=True)
class Stylist(Amateur):
    """A computer player that has a playing style as well as a level of strength."""

    taste: Taste = field(kw_only=True)

    @classmethod
    def of(cls, level: str, style: Style, seed: int) -> Self:
        habits, taste = HABITS.get(level, _FAULTLESS), TASTES[style]
        return cls(habits._replace(**taste.habits), seed, taste=taste)  # type: ignore[arg-type]

    def _instinct(self, view: View, attentive: bool) -> Floats:
        outputs = self._outputs(view, attentive)
        if _knock_should_win_the_game(view, outputs):
            return outputs.logits
        return outputs.logits + self._likes(view, outputs)

    def _likes(self, view: View, outputs: Outputs) -> Floats:
        """Return the bonus that this player's style adds to each action's logit."""
        table, taste = view.table, self.taste
        patience = min(max((table.stock_size - _LATE) / (_EARLY - _LATE), 0), 1)
        endings = softmax(outputs.verdict[OUTCOMES] + outputs.moves[:, OUTCOMES])
        likes: Floats = (patience * endings @ taste.endings).astype(np.float32)
        if table.phase is Phase.DISCARD:
            likes[_DISCARDS] += self._likes_to_throw(view, outputs, patience)
        elif can_meld(table.discards[-1], view.held, table.wrap):
            likes[TAKE] = max(likes[TAKE], likes[REFUSE])  # no style is a reason to refuse a meld
        elif taste.speculating and _is_worth_a_gamble(view, table.discards[-1]):
            likes[TAKE] += patience * taste.speculating
        return likes

    def _likes_to_throw(self, view: View, outputs: Outputs, patience: float) -> Floats:
        """Return the style's bonus for discarding each card, shifted so that the largest is 0."""
        table, taste = view.table, self.taste
        likes: Floats = taste.feeding * (1 + np.tanh(outputs.moves[_DISCARDS, TAKEN] / 2)) / 2
        if taste.pairs:
            likes[_places(_kept_pairs(view))] -= patience * taste.pairs
        likes *= 1 + self.habits.vagueness / _VAGUENESS_TO_DOUBLE
        # Shedding all hand long would hide the level's failings, and in straight gin is pointless.
        if taste.shedding and table.discards_made < 2 * FIRST_TURNS and table.knock_limit:
            likes += taste.shedding * card_values(table.wrap) + self.habits.clinging * _COURTS
        loose = best_arrangement(view.held, table.wrap).unmelded or view.held
        among_loose = likes[_places(loose)]
        # To throw back a card that it took would look foolish, however safe or high the card is.
        likes[_places(table.known[view.seat])] = among_loose.min()
        likes -= among_loose.max()
        return likes


def _places(cards: Mask) -> list[int]:
    return [PLACE[card] for card in cards_in(cards)]


def _knock_should_win_the_game(view: View, outputs: Outputs) -> bool:
    left = view.discards()
    least = min(left, key=left.__getitem__, default=None)
    if least is None or left[least] > view.table.knock_limit:
        return False
    forecast = Reading(view, outputs).forecast(action_of(view.knock_with(least)))
    return forecast.points >= points_needed(view.table, view.seat)[0]


def _is_worth_a_gamble(view: View, card: Card) -> bool:
    """Whether taking a card would make a pair, and still leave an unpaired card to discard."""
    wrap = view.table.wrap
    loose = best_arrangement(view.held, wrap).unmelded | card.bit
    paired = [each for each in cards_in(loose) if partners(each, loose, wrap)]
    return card in paired and len(paired) < loose.bit_count()


def _kept_pairs(view: View) -> Mask:
    """Return the unmelded, paired cards that are worth keeping.

    A card counts if it is high, or if it or its partner came from the discard pile.
    """
    wrap, picked_up = view.table.wrap, view.table.known[view.seat]
    loose = best_arrangement(view.held, wrap).unmelded
    return mask_of(
        card
        for card in cards_in(loose)
        if (partnered := partners(card, loose, wrap))
        and (card_value(card, wrap) >= _HIGH or (partnered | card.bit) & picked_up)
    )
