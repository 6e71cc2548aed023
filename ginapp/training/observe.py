"""The player's inputs at the fast table, equal to those of `ginapp.players.gin.inputs`."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from ginapp.engine.cards import ACES, ALL_CARDS, Mask
from ginapp.players.gin.actions import FIRST_DISCARD, FIRST_KNOCK, REFUSE, TAKE
from ginapp.players.gin.inputs import GIN_BONUSES, LARGEST, ON, UNDERCUT_BONUSES, Bytes, Fact, Plane
from ginapp.training.compiled import compiled
from ginapp.training.melds import count, in_runs, melding_cards, run_pairs, solve, value
from ginapp.training.outlook import outlook
from ginapp.training.table import CARDS, DISCARDING, NONE, Row, at_fiftieth_card, card_at

Flags: TypeAlias = NDArray[np.bool_]
Scratch: TypeAlias = NDArray[np.int16]  # two rows of `CARDS`: code on a GPU can't allocate

_LEAST_GIN, _MOST_GIN, _MOST_UNDERCUT = GIN_BONUSES[0], GIN_BONUSES[-1], UNDERCUT_BONUSES[-1]


@compiled
def byte(number: int) -> int:
    return max(min(number, LARGEST), -LARGEST)


@compiled
def mark(planes: Bytes, plane: int, cards: Mask) -> None:
    for place in range(CARDS):
        planes[place, plane] = ON * (cards >> card_at(place) & 1)


@compiled
def face_up_and_unseen(table: Row) -> tuple[Mask, Mask]:
    card = table.just_taken if table.phase == DISCARDING else table.top
    face_up = 0 if card == NONE else 1 << card
    seen = table.held[table.turn] | face_up | table.buried | table.known[1 - table.turn]
    return face_up, ALL_CARDS & ~seen


@compiled
def _see_hand(table: Row, planes: Bytes, face_up: Mask, unseen: Mask) -> int:
    """Fill in the network's inputs for the mover's own cards, and return their deadwood."""
    held, wrap = table.held[table.turn], table.rules.wrap
    deadwood, sets = solve(held, wrap)
    mark(planes, Plane.HELD.value, held)
    mark(planes, Plane.FACE_UP.value, face_up)
    mark(planes, Plane.UNSEEN.value, unseen)
    mark(planes, Plane.MELDED.value, sets | in_runs(held & ~sets, wrap))
    melding = melding_cards(held, wrap) & (unseen | face_up)
    for place in range(CARDS):
        bit = 1 << card_at(place)
        if held & bit:
            loss = solve(held ^ bit, wrap)[0] - deadwood
            planes[place, Plane.LOSS_WITHOUT.value] = byte(2 * (loss + 10))
        elif melding & bit:
            gain = deadwood + value(bit, wrap) - solve(held | bit, wrap)[0]
            planes[place, Plane.GAIN_WITH.value] = byte(2 * gain)
    return deadwood


@compiled
def _recency(discards_ago: int) -> int:
    return ON // 2 + (ON >> discards_ago // 2)


@compiled
def _see_history(table: Row, planes: Bytes) -> None:
    me, them, made = table.turn, 1 - table.turn, table.discards_made
    mark(planes, Plane.THEY_HOLD.value, table.known[them])
    mark(planes, Plane.BURIED.value, table.buried)
    mark(planes, Plane.THEY_REFUSED.value, table.refused[them])
    mark(planes, Plane.THEY_KNOW.value, table.known[me])
    mark(planes, Plane.I_THREW.value, table.threw[me] & ~table.threw[them])
    for place in range(CARDS):
        card = card_at(place)
        thrown_at, offered_at = table.thrown_at[card], table.offered_at[card]
        if table.threw[them] >> card & 1:
            planes[place, Plane.THEY_THREW.value] = _recency(made - thrown_at)
            planes[place, Plane.THEY_THREW_AT.value] = byte(8 + 3 * thrown_at)
        if table.threw[me] >> card & 1:
            planes[place, Plane.I_THREW_LATELY.value] = _recency(made - thrown_at)
        if table.known[them] >> card & 1:
            planes[place, Plane.THEY_TOOK_LATELY.value] = _recency(made - offered_at)
        if table.refused[them] >> card & 1:
            planes[place, Plane.THEY_REFUSED_LATELY.value] = _recency(made - offered_at)


@compiled
def _see_their_pairs(table: Row, planes: Bytes, unseen: Mask) -> None:
    possible = unseen | table.known[1 - table.turn]
    between, over, under = run_pairs(possible, table.rules.wrap)
    for place in range(CARDS):
        card = card_at(place)
        if not table.buried >> card & 1:
            same_rank = count(possible & ACES << card % 16 & ~(1 << card))
            runs = (between >> card & 1) + (over >> card & 1) + (under >> card & 1)
            planes[place, Plane.THEIR_SETS.value] = 8 * same_rank * (same_rank - 1)
            planes[place, Plane.THEIR_RUNS.value] = ON // 2 * runs


@compiled
def _see_ahead(
    table: Row, planes: Bytes, facts: Bytes, legal: Flags, scratch: Scratch, deadwood: int
) -> int:
    """Fill in the legal moves and the inputs for each discard; return the least deadwood left.

    Before the draw, the inputs about discarding assume that the top discard is taken.
    """
    face_up, unseen = face_up_and_unseen(table)
    eleven, limit = table.held[table.turn] | face_up, table.knock_limit
    discarding, draws = table.phase == DISCARDING, max(count(unseen), 1)
    choices = eleven ^ face_up if discarding else eleven  # before the draw, also to leave it
    must_knock = at_fiftieth_card(table) and table.just_taken != NONE
    now, after = scratch[0], scratch[1]  # deadwood by discard: in points, and in eighths
    least = least_total = 9999
    most_gins = most_knocks = after_drawing = 0
    for place in range(CARDS):
        bit = 1 << card_at(place)
        if not choices & bit:
            continue
        left, total, gins, knocks, melds = outlook(eleven ^ bit, unseen, limit, table.rules.wrap)
        now[place], after[place] = left, 8 * total // draws
        planes[place, Plane.GIN_OUTS.value] = byte(16 * gins)
        planes[place, Plane.KNOCK_OUTS.value] = 96 * knocks // draws
        planes[place, Plane.MELD_OUTS.value] = byte(6 * melds)
        planes[place, Plane.KNOCKS.value] = (ON + 3 * (10 - left)) * (left <= limit)
        legal[FIRST_DISCARD + place] = discarding and left > 0 and not must_knock
        legal[FIRST_KNOCK + place] = discarding and left <= limit
        if bit == face_up:
            after_drawing = 8 * total // draws
        else:
            least, least_total = min(least, left), min(least_total, total)
            most_gins, most_knocks = max(most_gins, gins), max(most_knocks, knocks)
    for place in range(CARDS):
        if choices >> card_at(place) & 1:
            sheds_later = 64 + 8 * least_total // draws - after[place]
            planes[place, Plane.SHEDS.value] = byte(max(48 - 3 * (now[place] - least), 0))
            planes[place, Plane.SHEDS_NEXT_TURN.value] = byte(max(sheds_later, 0))
    facts[Fact.DEADWOOD_NEXT_TURN.value] = byte(2 * least_total // draws)
    facts[Fact.GIN_OUTS.value] = byte(16 * most_gins)
    facts[Fact.KNOCK_OUTS.value] = 96 * most_knocks // draws
    if not discarding:
        legal[REFUSE], legal[TAKE] = True, least <= limit or not at_fiftieth_card(table)
        facts[Fact.TAKING_GAINS.value] = byte(max(3 * (deadwood - least) + 16, 0))
        facts[Fact.TAKING_LEAVES.value] = 5 * min(least, 12)
        facts[Fact.DRAWING_LEAVES.value] = byte(int(max(after_drawing - 8 * least, -64) / 2))
    return least


@compiled
def _see_facts(table: Row, facts: Bytes, deadwood: int) -> None:
    them, rules, stock = 1 - table.turn, table.rules, CARDS - table.dealt
    mine, theirs = table.needs[table.turn], table.needs[them]
    facts[Fact.FIRST_OFFER.value + table.phase] = ON
    facts[Fact.STOCK.value] = 2 * stock
    facts[Fact.STOCK_LOW.value] = 8 * max(8 - stock, 0)
    facts[Fact.STOCK_PARITY.value] = ON * (stock % 2 * 2 - 1) * (stock <= 10)
    facts[Fact.LAST_TURN.value] = ON * (stock <= 3)
    facts[Fact.DISCARDS_MADE.value] = byte(2 * table.discards_made)
    facts[Fact.DEADWOOD.value] = byte(deadwood)
    facts[Fact.DEADWOOD_LOW.value] = 5 * min(deadwood, 12)
    facts[Fact.WITHIN_LIMIT.value] = ON * (deadwood <= table.knock_limit)
    facts[Fact.THEY_HOLD.value] = byte(16 * count(table.known[them]))
    facts[Fact.MY_SCORE.value] = (100 - mine) // 2
    facts[Fact.THEIR_SCORE.value] = (100 - theirs) // 2
    facts[Fact.I_AM_NEAR.value] = 2 * max(40 - mine, 0)
    facts[Fact.THEY_ARE_NEAR.value] = 2 * max(40 - theirs, 0)
    facts[Fact.THEY_DEALT.value] = ON * (table.dealer == them)
    facts[Fact.KNOCK_LIMIT.value] = 4 * (table.knock_limit - 10)
    facts[Fact.GIN_BONUS.value] = 2 * (min(max(rules.gin_bonus, _LEAST_GIN), _MOST_GIN) - 25)
    facts[Fact.UNDERCUT_BONUS.value] = 2 * (min(rules.undercut_bonus, _MOST_UNDERCUT) - 25)
    facts[Fact.BIG_GIN.value] = ON * (rules.big_gin_bonus != NONE)
    facts[Fact.DOUBLED.value] = ON * table.doubled
    facts[Fact.ROUND_THE_CORNER.value] = ON * rules.wrap
    facts[Fact.UPCARD_LIMIT.value] = ON * (rules.knock_limit == NONE)
    facts[Fact.TIE_UNDERCUTS.value] = ON * rules.tie_undercuts


@compiled
def observe(table: Row, planes: Bytes, facts: Bytes, legal: Flags, scratch: Scratch) -> None:
    """Fill in the playing network's inputs and the legal moves, for the seat on turn."""
    face_up, unseen = face_up_and_unseen(table)
    deadwood = _see_hand(table, planes, face_up, unseen)
    _see_history(table, planes)
    _see_their_pairs(table, planes, unseen)
    least = _see_ahead(table, planes, facts, legal, scratch, deadwood)
    _see_facts(table, facts, least if table.phase == DISCARDING else deadwood)
