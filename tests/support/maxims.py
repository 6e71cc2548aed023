"""Each rule of thumb in the lessons, as the choices that it makes: (this move, over that one)."""

from dataclasses import replace
from functools import lru_cache
from itertools import permutations

from ginapp.coach.gin.course import Finesse
from ginapp.coach.gin.deductions import Deductions
from ginapp.coach.gin.grades import is_late
from ginapp.coach.gin.habits import Habit
from ginapp.coach.gin.outs import Prospects
from ginapp.coach.gin.safety import pairs_among
from ginapp.engine.cards import ALL_CARDS, cards_in
from ginapp.engine.gin.melds import best_arrangement, card_value, neighbours, same_rank
from ginapp.engine.gin.moves import Knock, LayOff, Settle
from ginapp.engine.gin.table import Phase, with_seat
from ginapp.engine.turns import Discard, Take


def _hand(view, held=None):
    return Prospects(view.held if held is None else held, view.unseen, False)


def _on_offer(view):
    """The top discard, the hand with it, and the move that leaves it."""
    if Take() in (moves := view.legal_moves()):
        top = view.table.discards[-1]
        yield top, _hand(view, view.held | top.bit), moves[0]


def _knocks(view):
    """The lowest knock, the same discard without it, and the cards for gin then. Never gin."""
    left = view.discards()
    if left and 0 < left[card := min(left, key=left.get)] <= view.table.knock_limit:
        outs = _hand(view, view.held ^ card.bit).gin_cards.bit_count()
        yield view.knock_with(card), Discard(card), outs


@lru_cache(256)
def _loose(view):
    """Each loose card that may be thrown, with the unseen cards that would meld it."""
    hand, left = _hand(view), view.discards()
    cards = [card for card in cards_in(hand.loose) if card in left]
    return {card: hand.melding(card, view.unseen).bit_count() for card in cards}


def _wanted(view, card):
    """It could meld with a card that the opponent took."""
    theirs = view.table.known[1 - view.seat]
    return any(pair & theirs for pair in pairs_among(card, view.unseen | theirs, False))


def _needs(view):
    return view.table.rules.target - view.table.scores[view.seat]


def take_for_a_meld(view):
    for _, hand, leave in _on_offer(view):
        if len(hand.melds) > len(_hand(view).melds):
            yield Take(), leave


def take_a_low_upcard(view):
    for top, _, leave in _on_offer(view):
        if view.table.phase is Phase.OFFER and card_value(top) <= 2:
            yield Take(), leave


def leave_a_mere_pair(view):
    for top, hand, leave in _on_offer(view):
        pair = hand.loose & top.bit and hand.melding(top, view.unseen)
        if pair and card_value(top) >= 5 and view.table.phase is Phase.DRAW:
            yield leave, Take()


def keep_melds(view):
    hand = _hand(view)
    for card in view.discards():
        kept = best_arrangement(view.held ^ card.bit, False)
        if len(kept.melds) < len(hand.melds) and (loose := _loose(view)):
            yield Discard(max(loose, key=card_value)), Discard(card)


def high_loners_first(view):
    idle = [card for card, outs in _loose(view).items() if not outs]
    for high, low in permutations(idle, 2):
        if card_value(high) >= 10 and card_value(low) <= 4 and not _wanted(view, high):
            yield Discard(high), Discard(low)


def keep_live_pairs(view):
    loose = _loose(view)
    for idle, live in permutations(loose, 2):
        near = card_value(live) - card_value(idle) in (0, 1)
        safe_loner = not loose[idle] and not _wanted(view, idle)
        if near and safe_loner and loose[live] >= 2 and not is_late(view.table):
            yield Discard(idle), Discard(live)


def hold_what_they_collect(view):
    loose = _loose(view)
    for safe, wanted in permutations(loose, 2):
        near = abs(card_value(wanted) - card_value(safe)) <= 1 and loose[safe] == loose[wanted]
        if near and _wanted(view, wanted) and not _wanted(view, safe):
            yield Discard(safe), Discard(wanted)


def knock_early(view):
    for knock, wait, outs in _knocks(view):
        if not is_late(view.table) and outs <= 2:
            yield knock, wait


def wait_with_outs(view):
    for knock, wait, outs in _knocks(view):
        if is_late(view.table) and outs >= 4 and _needs(view) > 25:
            yield wait, knock


def knock_lowest(view):
    left = view.discards()
    knocks = [move for move in view.legal_moves() if isinstance(move, Knock)]
    for low, high in permutations(knocks, 2):
        if left[low.card] == min(left.values()) < left[high.card]:
            yield low, high


def lay_off_loose_cards(view):
    for move in view.legal_moves():
        if isinstance(move, LayOff) and _hand(view).loose & move.card.bit:
            yield move, Settle()


def knock_for_the_game(view):
    for knock, wait, _ in _knocks(view):
        if _needs(view) <= 5:
            yield knock, wait


def _alike(view):
    """Two loose cards of like size and with as many outs, neither near a card that they took."""
    loose = _loose(view)
    for one, two in permutations(loose, 2):
        near = abs(card_value(one) - card_value(two)) <= 1 and loose[one] == loose[two]
        if near and not _wanted(view, one) and not _wanted(view, two):
            yield one, two


def throw_what_they_let_go(view):
    let_go = sum({seen.face_up.bit for seen in Deductions(view, {}).let_go})
    for known, unknown in _alike(view):
        akin = same_rank(unknown) | neighbours(unknown.bit, False)
        if let_go & same_rank(known) and not let_go & akin:
            yield Discard(known), Discard(unknown)


def pay_to_keep_their_card(view):
    loose = _loose(view)
    for safe, wanted in permutations(loose, 2):
        near = 0 <= card_value(wanted) - card_value(safe) <= 3 and loose[safe] == loose[wanted]
        early = view.table.discards_made < 14
        if near and early and _wanted(view, wanted) and not _wanted(view, safe):
            yield Discard(safe), Discard(wanted)


def fewest_ways(view):
    ways = Deductions(view, {}).ways
    for safer, riskier in _alike(view):
        if len(ways(riskier)) - len(ways(safer)) >= 3:
            yield Discard(safer), Discard(riskier)


def _high_pairs(view):
    """A ten or court card that two cards could meld, its live outs, and a low loner."""
    loose, hand = _loose(view), _hand(view)
    for high, low in permutations(loose, 2):
        paired = hand.melding(high, ALL_CARDS & ~view.held).bit_count() > 1
        if paired and card_value(high) >= 10 and card_value(low) <= 5 and not loose[low]:
            yield high, loose[high], low


def break_a_thin_pair(view):
    for high, outs, low in _high_pairs(view):
        if outs <= 1:
            yield Discard(high), Discard(low)


def break_a_late_pair(view):
    for high, _, low in _high_pairs(view):
        if is_late(view.table) and not _wanted(view, high):
            yield Discard(high), Discard(low)


def wait_to_undercut(view):
    for knock, wait, outs in _knocks(view):
        if is_late(view.table) and outs >= 3 and view.table.known[1 - view.seat].bit_count() >= 2:
            yield wait, knock


def wait_with_a_lay_off(view):
    """Late, with two cards for gin, play on if your deadwood goes with a card that they took."""
    for knock, wait, outs in _knocks(view):
        kept = cards_in(_hand(view, view.held ^ wait.card.bit).loose)
        if is_late(view.table) and outs >= 2 and any(_wanted(view, card) for card in kept):
            yield wait, knock


def keep_a_lay_off(view):
    """Late, keep a card of a rank that they took, though it counts up to two more than a loner."""
    loose, theirs = _loose(view), view.table.known[1 - view.seat]
    for idle, kept in permutations(loose if is_late(view.table) else (), 2):
        sets = pairs_among(kept, (view.unseen | theirs) & same_rank(kept), False)
        near = 0 <= card_value(kept) - card_value(idle) <= 2
        if (
            near
            and any(pair & theirs for pair in sets)
            and not (loose[idle] or _wanted(view, idle))
        ):
            yield Discard(idle), Discard(kept)


def give_nothing_at_the_end(view):
    ways = Deductions(view, {}).ways
    for safe, risky in permutations(_loose(view) if view.table.stock_size <= 8 else (), 2):
        if ways(risky) and not ways(safe) and card_value(risky) >= card_value(safe):
            yield Discard(safe), Discard(risky)


def _loners_first(view, least):
    """A safe loner of so many points or more, before a higher card with two outs."""
    loose = _loose(view)
    for idle, live in permutations(loose, 2):
        safe_loner = not loose[idle] and not _wanted(view, idle)
        if safe_loner and loose[live] >= 2 and least <= card_value(idle) < card_value(live):
            yield Discard(idle), Discard(live)


def melds_under_a_low_limit(view):
    if view.table.knock_limit <= 4:
        yield from _loners_first(view, 1)


def melds_when_behind(view):
    if view.table.rules.target - view.table.scores[1 - view.seat] <= 10:
        yield from _loners_first(view, 3)


def throw_bait(view):
    """Of two like loners, throw the one of a rank that you want, so that they follow suit."""
    hand, loose = _hand(view), _loose(view)
    for bait, other in _alike(view):
        if not loose[bait] and hand.outs & same_rank(bait) and not hand.outs & same_rank(other):
            yield Discard(bait), Discard(other)


UNTAUGHT = (throw_bait, wait_with_a_lay_off)  # measured, and found wanting
# In the order of each lesson's sentences.
MAXIMS = {
    Habit.LEAVING: (take_for_a_meld, take_a_low_upcard),
    Habit.SPECULATION: (leave_a_mere_pair,),
    Habit.MELDS: (keep_melds,),
    Habit.HIGH_CARDS: (high_loners_first,),
    Habit.LIVE_PAIRS: (keep_live_pairs,),
    Habit.FEEDING: (hold_what_they_collect,),
    Habit.LATE_KNOCK: (knock_early,),
    Habit.EARLY_KNOCK: (wait_with_outs,),
    Habit.SHOWDOWN: (lay_off_loose_cards, knock_lowest),
    Habit.SCORE: (knock_for_the_game,),
    Finesse.READING: (throw_what_they_let_go, pay_to_keep_their_card),
    Finesse.WAYS: (fewest_ways,),
    Finesse.BREAKING: (break_a_thin_pair, break_a_late_pair),
    Finesse.UNDERCUT: (wait_to_undercut, keep_a_lay_off),
    Finesse.LAST_CARDS: (give_nothing_at_the_end,),
    Finesse.LOW_LIMIT: (melds_under_a_low_limit,),
    Finesse.BEHIND: (melds_when_behind,),
}


def near_the_end(view, dice):
    """The same cards, with few points to go. Play seldom brings that about."""
    scores = with_seat((dice.randrange(100),) * 2, view.seat, dice.randrange(95, 100))
    return replace(view, table=replace(view.table, scores=scores))


def far_behind(view, dice):
    """The same cards, with the opponent nearly home."""
    scores = with_seat((dice.randrange(90, 100),) * 2, view.seat, dice.randrange(70))
    return replace(view, table=replace(view.table, scores=scores))


# The rules that need a score of their own.
RESCORED = {knock_for_the_game: near_the_end, melds_when_behind: far_behind}


def agreements(maxim, appraisals):
    """For each choice that the maxim makes, whether the coach ranks the two moves the same way."""
    return [
        each.costs[each.listed(chosen)] <= each.costs[each.listed(other)]
        for each in appraisals
        for chosen, other in maxim(each.view)
    ]
