"""The simplest run of turns that leads to a position, so that a player or the coach can read it.

A draw adds a card to the pile, and a take only changes its top card. So each card of the pile
stands for a draw and then any takes, and two neighbours from one player show a take between them.
"""

from collections.abc import Iterator
from dataclasses import replace
from enum import Enum, auto
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from ginapp.engine.cards import Card, Mask, cards_in, mask_of
from ginapp.engine.gin.melds import best_arrangement
from ginapp.engine.gin.moves import Pass
from ginapp.engine.gin.position import Position
from ginapp.engine.gin.rules import STOCK_FLOOR
from ginapp.engine.gin.table import Phase, Seen, Table, other
from ginapp.engine.gin.view import View
from ginapp.engine.turns import Discard, Draw, Seat, Take

ME: Seat = 0
THEM: Seat = 1


class Assumed(Enum):
    FIRST_TURN = auto()
    AS_DEALT = auto()
    ALTERNATING = auto()
    THEY_THREW_IT = auto()
    NOTHING_FORGOTTEN = auto()
    FORGOTTEN = auto()
    THEY_TOOK_NOTHING = auto()
    THEY_HOLD_THE_UPCARD = auto()
    DREW_FROM_THE_STOCK = auto()
    UPCARD = auto()
    I_DEALT = auto()
    THEY_DEALT = auto()


class _Past(NamedTuple):
    dealer: Seat
    turns: list[list[Seat]]  # for each card of the pile, who threw onto its place, in order
    doubts: int  # takes of a card that nobody named, and the like
    upcard: bool = True  # without one, the first discard follows no take

    def takers(self) -> list[Seat]:
        later = [seat for place in self.turns for seat in place[1:]]
        return self.turns[0][:1] + later if self.turns and self.upcard else later


def _with_the_upcard_placed(position: Position) -> Position:
    """Return the position with the first upcard marked as taken by whoever must have taken it.

    The opponent has the upcard if it is nowhere in sight and all the discards are known.
    """
    upcard = position.upcard.bit & ~position.set_aside if position.upcard else 0
    if upcard & ~position.placed and not position.forgotten:
        return replace(position, they_hold=position.they_hold | upcard)
    if upcard & position.hand and position.upcard != position.just_took:
        return replace(position, i_took=position.i_took | upcard)
    return position


def _taken(position: Position) -> dict[Seat, Mask]:
    just_took = position.just_took.bit if position.just_took else 0
    return {ME: position.i_took & ~just_took, THEM: position.they_hold}


def _throwers(position: Position) -> list[Seat]:
    theirs = position.their_discards
    return [THEM if c.bit & theirs or c == position.just_took else ME for c in position.pile]


def _past(position: Position, dealer: Seat, upcard_taken: bool, first: Seat) -> _Past:
    """Reconstruct the turns that led to a position, where `first` made the first discard."""
    turns: list[list[Seat]] = []
    mover = first
    for place, thrower in enumerate(_throwers(position)):
        if place == 0 and not upcard_taken:
            turns.append([])
        else:
            turns.append([mover] if mover == thrower else [mover, thrower])
            mover = other(thrower)
    past = _Past(dealer, turns, 0, not position.rules.eleven_card_deal)
    upcard_taken = upcard_taken and past.upcard
    named = {seat: cards.bit_count() for seat, cards in _taken(position).items()}
    if upcard_taken and not _may_hold(position, first):
        named[first] += 1  # the upcard, which has been thrown again since
    if used := [place for place in turns if place]:
        middle = used[len(used) // 2]
        while any(past.takers().count(seat) < count for seat, count in named.items()):
            middle += [other(middle[-1]), middle[-1]]
    doubts = sum(abs(past.takers().count(seat) - count) for seat, count in named.items())
    doubts += upcard_taken and not _may_hold(position, first)
    return past._replace(doubts=doubts)


def _pasts(position: Position) -> Iterator[_Past]:
    """Yield a reconstruction of the past turns for each possible opening, the commonest first."""
    pile, eleven = position.pile, position.rules.eleven_card_deal
    may_lie_there = (
        len(pile) > 1
        and position.upcard in (None, pile[0])
        and not position.their_discards & pile[0].bit
        and not eleven
    )
    dealers = (THEM, ME) if position.dealer is None else (ME if position.dealer else THEM,)
    for dealer in dealers if may_lie_there else ():
        yield _past(position, dealer, False, other(dealer))
    for passed, dealer in product((False, True), dealers):
        if (position.rules.opening_offer and not eleven) or not passed:
            yield _past(position, dealer, True, dealer if passed else other(dealer))


def _history(position: Position, past: _Past) -> tuple[list[Seen], Card | None]:
    """Return the moves that led to a position, and the hand's upcard.

    Where the position doesn't say which card was taken, the take is left out. An unknown discard is
    written as the next known one, so that the number of turns stays right.
    """
    pile, upcard = position.pile, position.upcard
    # High cards are thrown, and so taken, earlier than low ones.
    to_take = {
        seat: iter(sorted(cards_in(cards), key=lambda card: (card != upcard, -card.rank)))
        for seat, cards in _taken(position).items()
    }
    history: list[Seen] = []
    forgotten = position.forgotten
    for place, seats in enumerate(past.turns):
        if place:
            history.append(Seen(seats[0], Draw(), pile[place - 1]))
        elif seats and past.upcard:
            took = next(to_take[seats[0]], None) if _may_hold(position, seats[0]) else None
            if upcard := upcard or took:
                if seats[0] == past.dealer:
                    history.append(Seen(other(past.dealer), Pass(), upcard))
                history.append(Seen(seats[0], Take(), upcard))
        elif position.rules.opening_offer and past.upcard:
            history += [Seen(seat, Pass(), pile[0]) for seat in (other(past.dealer), past.dealer)]
        if seats:
            thrown = Seen(seats[-1], Discard(pile[place]), pile[place])
            history, forgotten = history + [thrown] * forgotten, 0
            for seat in seats[1:]:
                card = next(to_take[seat], None)
                history += _changing_hands(card, seat) if card else [thrown]
            history.append(thrown)
    for seat, cards in to_take.items():  # only where no discard is given
        history += [seen for card in cards for seen in _changing_hands(card, seat)]
    if position.drawn and pile:
        history.append(Seen(ME, Take() if position.just_took else Draw(), pile[-1]))
    if not past.upcard:
        return history, position.upcard
    return history, upcard or next(iter(pile), cards_in(position.hand)[0])


def _changing_hands(card: Card, taker: Seat) -> list[Seen]:
    return [Seen(other(taker), Discard(card), card), Seen(taker, Take(), card)]


def _may_hold(position: Position, seat: Seat) -> bool:
    """Whether this seat may have picked up the hand's first upcard, and still hold it."""
    return position.upcard is None or bool(position.upcard.bit & _taken(position)[seat])


def _newest(position: Position) -> Card:
    """Return the discard that I just took, or else pick one of my cards to count as just drawn.

    A position doesn't say which card came from the stock, and the choice makes no difference.
    """
    loose = best_arrangement(position.hand, position.rules.round_the_corner).unmelded
    unseen = position.hand & ~position.i_took
    return position.just_took or cards_in(loose & unseen or unseen or position.hand)[-1]


def deal_of(position: Position) -> View:
    """Rewind a position in its first turn to the deal, and return my view of that deal."""
    dealt = position.hand if position.at_the_deal else position.hand & ~_newest(position).bit
    dealer, upcard = ME if position.dealer else THEM, next(iter(position.pile), position.upcard)
    return View(ME, Table.start(position.rules, position.scores, dealer, upcard), dealt, dealt)


def _first_turn(position: Position) -> View:
    view = deal_of(position)
    table = view.table
    if table.rules.eleven_card_deal:
        return view
    drew = position.drawn and not position.just_took
    while table.phase is Phase.OFFER and (table.turn != ME or drew):
        table = table.after(Pass())
    if not position.drawn:
        return replace(view, table=table)
    drawn = (_newest(position),) if drew else ()
    return View(ME, table.after(Draw() if drew else Take()), position.hand, view.dealt, drawn)


@lru_cache(maxsize=8)  # a study asks several times at each change
def view_of(position: Position) -> View:
    """Build seat 0's view of a position, or raise `InvalidInput` if it is impossible.

    It is my turn, unless I dealt and the opponent has yet to move.
    """
    position.check()
    if position.first_turn:
        return _first_turn(position)
    position = _with_the_upcard_placed(position)
    past = min(_pasts(position), key=lambda each: each.doubts)
    history, upcard = _history(position, past)
    made = max(sum(isinstance(seen.move, Discard) for seen in history), position.forgotten)
    newest = _newest(position)
    undrawn = Phase.OFFER if position.stock_size <= STOCK_FLOOR else Phase.DRAW
    table = Table(
        position.rules,
        position.scores,
        past.dealer,
        upcard,
        ME,
        Phase.DISCARD if position.drawn else undrawn,
        position.discards,
        position.stock_size,
        made,
        position.just_took,
        (position.i_took | mask_of(position.pile) & position.hand, position.they_hold),
        tuple(history),
    )
    draws = sum(seen.seat == ME and seen.move == Draw() for seen in history)
    dealt = position.hand ^ newest.bit if position.drawn else position.hand
    return View(ME, table, position.hand, dealt, (newest,) * max(draws, position.drawn))


def assumptions(position: Position) -> list[Assumed]:
    """List the details that a valid position leaves out, and that `view_of` has to assume."""
    first, table = position.first_turn, view_of(position).table
    placed = _with_the_upcard_placed(position)
    unsaid = position.they_threw is None and not first
    as_dealt = first and table.rules.eleven_card_deal
    made = {
        Assumed.FIRST_TURN: first and not as_dealt,
        Assumed.AS_DEALT: as_dealt,
        Assumed.THEY_THREW_IT: unsaid and len(position.pile) == len(position.discards) == 1,
        Assumed.ALTERNATING: unsaid and len(position.pile) > 1,
        Assumed.NOTHING_FORGOTTEN: position.stock is None and not first,
        Assumed.FORGOTTEN: position.forgotten > 0,
        Assumed.THEY_TOOK_NOTHING: not placed.they_hold and not first,
        Assumed.THEY_HOLD_THE_UPCARD: placed.they_hold != position.they_hold,
        Assumed.DREW_FROM_THE_STOCK: position.drawn and not (position.just_took or as_dealt),
        Assumed.UPCARD: position.upcard is None and position.rules.uses_upcard and not first,
        Assumed.I_DEALT: position.dealer is None and table.dealer == ME,
        Assumed.THEY_DEALT: position.dealer is None and table.dealer == THEM,
    }
    return [kind for kind, holds in made.items() if holds]
