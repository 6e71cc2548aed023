"""The fast table: one game as a NumPy record that compiled code changes in place.

A card here is the number of its bit in a mask. A knock shows the least deadwood, big gin is
declared whenever it pays, the deal alternates, and Hollywood is played as a single game.
Gin is never declined, the forced draw after two passes is made at once, a target is at most 200,
and an eleven-card deal has no knock card. End bonuses are left out, as they never change who wins.
Only the critic is told that the fiftieth card is in force.
"""

from typing import Any, TypeAlias

import numpy as np

from ginapp.engine.cards import PACK
from ginapp.engine.gin.rules import HAND_SIZE, MOST_DISCARDS, STOCK_FLOOR, Rules
from ginapp.players.gin.actions import FIRST_DISCARD, FIRST_KNOCK, REFUSE, TAKE
from ginapp.players.gin.equity import style_of
from ginapp.players.gin.forecast import Outcomes
from ginapp.players.gin.inputs import FARTHEST
from ginapp.training.compiled import compiled
from ginapp.training.melds import defend, least_after_discard, melding_cards, solve

Row: TypeAlias = Any  # one record of a structured array; Numba reads its fields as attributes

CARDS = len(PACK)
NONE = -1
FIRST_OFFER, SECOND_OFFER, DRAWING, DISCARDING = range(4)
# How a hand can end on a seat's own move.
GIN, KNOCK, NO_SCORE, UNDERCUT_BY_THEM = map(
    Outcomes._fields.index, ("gin", "knock", "no_score", "undercut_by_them")
)

RULES = np.dtype(
    [
        ("knock_limit", "i2"),  # NONE where the upcard sets it
        ("ace_limit", "i2"),
        ("gin_bonus", "i2"),
        ("undercut_bonus", "i2"),
        ("big_gin_bonus", "i2"),  # NONE where it is off
        ("target", "i2"),
        ("style", "i1"),
        ("tie_undercuts", "?"),
        ("spades_double", "?"),
        ("wrap", "?"),
        ("opening_offer", "?"),
        ("fiftieth_card", "?"),
        ("eleven_card_deal", "?"),
    ],
    align=True,
)
TABLE = np.dtype(
    [
        ("held", "i8", 2),
        ("known", "i8", 2),
        ("threw", "i8", 2),
        ("refused", "i8", 2),
        ("buried", "i8"),
        ("dice", "i8"),
        ("needs", "i2", 2),
        ("pack", "i1", CARDS),
        ("thrown_at", "i1", 64),  # by card, in discards made
        ("offered_at", "i1", 64),  # when it was last taken or left
        ("dealt", "i1"),  # how far into the pack
        ("top", "i1"),
        ("just_taken", "i1"),
        ("discards_made", "i1"),
        ("dealer", "i1"),
        ("turn", "i1"),
        ("phase", "i1"),
        ("knock_limit", "i1"),
        ("doubled", "?"),
        ("seats_baseline", "?"),  # in seat 1; the critic is told, and the caller makes its moves
        ("rules", RULES),
    ],
    align=True,
)


def rules_row(rules: Rules) -> tuple[int, ...]:
    """Return the rules as a tuple of integers, in the field order of the NumPy dtype `RULES`."""
    return (
        NONE if rules.knock_limit == "upcard" else rules.knock_limit,
        int(rules.ace_upcard == "one"),
        rules.gin_bonus,
        rules.undercut_bonus,
        NONE if rules.big_gin_bonus is None else rules.big_gin_bonus,
        min(rules.target, FARTHEST),
        style_of(rules),
        rules.tie_undercuts,
        rules.spades_double,
        rules.round_the_corner,
        rules.opening_offer,
        rules.fiftieth_card,
        rules.eleven_card_deal,
    )


@compiled
def card_at(place: int) -> int:
    """Return the card at this place in the unshuffled pack."""
    return place // 13 * 16 + place % 13


@compiled
def roll(table: Row, sides: int) -> int:
    """Return a random number below `sides`, by Knuth's 64-bit linear congruential generator."""
    table.dice = table.dice * 6364136223846793005 + 1442695040888963407
    rolled: int = (table.dice >> 33 & 0x7FFFFFFF) % sides
    return rolled


@compiled
def shuffle(table: Row) -> None:
    for place in range(CARDS):
        other = roll(table, place + 1)
        table.pack[place] = table.pack[other]
        table.pack[other] = card_at(place)


@compiled
def deal(table: Row) -> None:
    for seat in range(2):
        table.held[seat] = table.known[seat] = table.threw[seat] = table.refused[seat] = 0
    for place in range(2 * HAND_SIZE):
        table.held[(table.dealer + 1 + place) % 2] |= 1 << table.pack[place]
    table.top, table.dealt = table.pack[2 * HAND_SIZE], 2 * HAND_SIZE + 1
    table.buried, table.just_taken, table.discards_made = 0, NONE, 0
    table.turn = 1 - table.dealer
    table.phase = FIRST_OFFER if table.rules.opening_offer else DRAWING
    suit, rank = table.top // 16, table.top % 16
    table.doubled = table.rules.spades_double and suit == 3
    table.knock_limit = table.rules.knock_limit
    if table.knock_limit == NONE:
        table.knock_limit = min(rank + 1, 10) if rank else table.rules.ace_limit
    if table.rules.eleven_card_deal:
        table.held[table.turn] |= 1 << table.top
        table.top, table.phase = NONE, DISCARDING


@compiled
def at_fiftieth_card(table: Row) -> bool:
    """Whether the fiftieth-card rule now applies: it is on, and the stock can't be drawn from."""
    return bool(table.rules.fiftieth_card and CARDS - table.dealt <= STOCK_FLOOR)


@compiled
def _take_or_refuse(table: Row, action: int) -> None:
    seat, top = table.turn, 1 << table.top
    table.offered_at[table.top] = table.discards_made
    if action == TAKE:
        table.held[seat] |= top
        table.known[seat] |= top
        table.just_taken, table.phase = table.top, DISCARDING
        return
    table.refused[seat] |= top
    if table.phase != DRAWING:
        table.turn = 1 - seat
    if table.phase == FIRST_OFFER:
        table.phase = SECOND_OFFER
        return
    # After two passes the draw is forced, so it is made here and is no decision.
    table.buried |= top
    table.held[table.turn] |= 1 << table.pack[table.dealt]
    table.dealt += 1
    table.phase = DISCARDING


@compiled
def knock(table: Row, card: int) -> tuple[int, int]:
    """Return the outcome of a knock with this card and the knocker's points, without making it."""
    rules, wrap = table.rules, table.rules.wrap
    eleven, defender = table.held[table.turn], table.held[1 - table.turn]
    mine = solve(eleven ^ 1 << card, wrap)[0]
    points: int
    if mine:
        points = defend(defender, eleven ^ 1 << card, wrap) - mine
        if points < 0 or (points == 0 and rules.tie_undercuts):
            points -= rules.undercut_bonus
    else:
        big_gin = rules.big_gin_bonus > rules.gin_bonus and solve(eleven, wrap)[0] == 0
        points = (rules.big_gin_bonus if big_gin else rules.gin_bonus) + solve(defender, wrap)[0]
    outcome = GIN if not mine else KNOCK if points > 0 else UNDERCUT_BY_THEM if points else NO_SCORE
    return outcome, 2 * points if table.doubled else points


@compiled
def play(table: Row, action: int) -> tuple[int, int]:
    """Make a move, and return the mover's outcome and points.

    The outcome is `NONE` while the hand goes on. Points that the other seat scores are negative.
    """
    if action == REFUSE and at_fiftieth_card(table):
        return NO_SCORE, 0
    if action < FIRST_DISCARD:
        _take_or_refuse(table, action)
        return NONE, 0
    seat, card = table.turn, card_at((action - FIRST_DISCARD) % CARDS)
    if action >= FIRST_KNOCK:
        return knock(table, card)
    table.held[seat] ^= 1 << card
    table.known[seat] &= ~(1 << card)
    table.threw[seat] |= 1 << card
    table.thrown_at[card] = table.discards_made
    table.discards_made += 1
    table.top, table.just_taken, table.turn, table.phase = card, NONE, 1 - seat, DRAWING
    stock_out = CARDS - table.dealt <= STOCK_FLOOR and not table.rules.fiftieth_card
    return NO_SCORE if stock_out or table.discards_made >= MOST_DISCARDS else NONE, 0


@compiled
def baseline_action(table: Row) -> int:
    """Return the move that `ginapp.players.gin.baseline` would make."""
    held, wrap = table.held[table.turn], table.rules.wrap
    if table.phase != DISCARDING:
        if at_fiftieth_card(table):
            left = least_after_discard(held | 1 << table.top, held, wrap)
            return TAKE if left <= table.knock_limit else REFUSE
        return TAKE if melding_cards(held, wrap) >> table.top & 1 else REFUSE
    least, chosen, ties = 999, 0, 0
    for place in range(CARDS):
        card = card_at(place)
        if held >> card & 1 and card != table.just_taken:
            left = solve(held ^ 1 << card, wrap)[0]
            if left < least:
                least, ties = left, 0
            if left == least:
                ties += 1
                if roll(table, ties) == 0:
                    chosen = place
    return chosen + (FIRST_KNOCK if least <= table.knock_limit else FIRST_DISCARD)
