"""The cards that a seat can't see, filled in by chance, so that Master can play on with them."""

from random import Random
from typing import NamedTuple

from ginapp.coach.gin.pricing import read_from
from ginapp.engine.cards import Card, Mask, cards_in, mask_of
from ginapp.engine.gin.hand import Hand
from ginapp.engine.gin.melds import least_deadwood
from ginapp.engine.gin.moves import BigGin, Knock
from ginapp.engine.gin.one_sided import Drew, HiddenKnock, OneSided, Play, Show
from ginapp.engine.gin.table import Phase, other, with_seat
from ginapp.engine.gin.view import View
from ginapp.engine.turns import Draw


def likely_hands(view: View, count: int, seed: int, they_have: Mask = 0) -> list[Mask]:
    """Guess `count` hands for the opponent of the seat on turn, each holding `they_have`."""
    from ginapp.players.gin import likely

    return likely.likely_hands(view, read_from(view, they_have), count, seed)


def hand_behind(view: View, theirs: Mask, dice: Random) -> Hand:
    """Build a full game state from a seat's view, dealing the opponent the cards `theirs`.

    The other unseen cards are shuffled to make the stock.
    """
    seat, table = view.seat, view.table
    stock = dice.sample(cards_in(view.unseen & ~theirs), table.stock_size)
    # No player looks at which of its cards it drew when, but a view has to say.
    draws = sum(seen.seat != seat and seen.move == Draw() for seen in table.history)
    drawn: list[tuple[Card, ...]] = [view.drawn, (cards_in(theirs)[-1],) * draws]
    held = with_seat((theirs, theirs), seat, view.held)
    dealt = with_seat((theirs, theirs), seat, view.dealt)
    return Hand(table, held, tuple(stock), dealt, tuple(drawn[:: -1 if seat else 1]))


class Fallen(NamedTuple):
    moves: list[Play]
    theirs: Mask  # the hand made up for the opponent, to be reused for the next moves


def _fitted(hand: Mask, moment: OneSided, keep: Mask, dice: Random) -> Mask:
    """Adapt a guess at the opponent's hand to the position, filling any gaps at random."""
    room = moment.their_count - keep.bit_count()
    if room < 0:  # the opponent has knocked with one of these
        return min((keep ^ card.bit for card in cards_in(keep)), key=least_deadwood)
    kept, others = cards_in(hand & moment.free & ~keep), cards_in(moment.free & ~hand & ~keep)
    dice.shuffle(kept)
    dice.shuffle(others)
    return keep | mask_of((kept + others)[:room])


def _fit_to_knock(hand: Mask, moment: OneSided, keep: Mask) -> Mask:
    """Swap hidden cards in a guessed hand until its deadwood is low enough to knock."""
    wrap = moment.table.wrap
    limit = 0 if moment.knock == HiddenKnock(big_gin=True) else moment.table.knock_limit
    while (deadwood := least_deadwood(hand, wrap)) > limit:
        exchanges = [
            hand ^ out.bit | new.bit
            for out in cards_in(hand & ~keep)
            for new in cards_in(moment.free & ~hand)
        ]
        better = min(exchanges, key=lambda each: least_deadwood(each, wrap), default=hand)
        if least_deadwood(better, wrap) >= deadwood:
            break
        hand = better
    return hand


def _their_hand(moment: OneSided, basis: View | None, before: Mask, keep: Mask, seed: int) -> Mask:
    dice, table = Random(seed), moment.table
    they_knocked = isinstance(moment.knock, HiddenKnock)
    guesses = [before] if before and not they_knocked else []
    guesses = guesses or (likely_hands(basis, 40 if they_knocked else 1, seed) if basis else [0])
    hands = [_fitted(guess, moment, keep, dice) for guess in guesses]
    if not they_knocked:
        return hands[0]
    hands.sort(key=lambda hand: max(least_deadwood(hand, table.wrap), table.knock_limit))
    limit = 0 if moment.knock == HiddenKnock(big_gin=True) else table.knock_limit
    tries = (_fit_to_knock(hand, moment, keep) for hand in hands)
    return next((hand for hand in tries if least_deadwood(hand, table.wrap) <= limit), hands[0])


def let_fall(moment: OneSided, basis: View | None, before: Mask, named: Mask, seed: int) -> Fallen:
    """Invent the next hidden event: the player's draw, or the opponent's turn or shown cards.

    Master, the strongest computer player, plays for the opponent, whose hand includes the cards
    `named`. That hand keeps what it can of the earlier guess `before`, or else is guessed from
    `basis`, the view at the player's latest turn.
    """
    from ginapp.players.gin.master import Master

    theirs = _their_hand(moment, basis, before, named or moment.theirs, seed)
    if moment.knock:
        return Fallen([Show(theirs)], theirs)
    hand, them = hand_behind(moment.mine, theirs, Random(seed)), other(moment.mine.seat)
    if moment.my_turn:
        return Fallen([Drew(hand.stock[0])], theirs)
    moves: list[Play] = []
    while hand.turn == them and hand.table.phase is not Phase.OVER:
        hand = hand.play(move := Master().move(hand.view(them)))
        moves.append(move)
        if isinstance(move, Knock | BigGin):
            moves.append(Show(hand.held[them]))
    return Fallen(moves, hand.held[them])
