"""What the lesson on a finesse points at in a position. None means that it doesn't show it."""

from collections.abc import Mapping

from ginapp.coach.gin.course import Finesse
from ginapp.coach.gin.deductions import Deductions
from ginapp.coach.gin.grades import is_late
from ginapp.coach.gin.outs import Prospects
from ginapp.coach.gin.reasons import Fact, by_rank
from ginapp.coach.gin.why_score import needs
from ginapp.engine.cards import ALL_CARDS, Card
from ginapp.engine.gin.melds import card_value, neighbours, same_rank
from ginapp.engine.gin.moves import Knock, Move
from ginapp.engine.gin.rules import STOCK_FLOOR
from ginapp.engine.gin.view import View
from ginapp.engine.turns import Discard

Facts = Mapping[str, Fact]
MANY_WAYS, SOME_FOR_GIN, HIGH = 3, 3, 9
NEAR = 3  # points between two cards of like size
SHORT_STOCK, LOW_LIMIT = 8, 4
NEARLY_THERE, FAR_TO_GO = 10, 30  # points that a player needs


def finesse_facts(finesse: Finesse, view: View, best: Move, tempting: Move) -> Facts | None:
    match finesse, best, tempting:
        case Finesse.UNDERCUT, Discard(card), Knock():
            return _of_waiting(view, card, tempting)
        case Finesse.READING | Finesse.WAYS | Finesse.LAST_CARDS, Discard(card), Discard(other):
            facts = _of_safety(finesse, Deductions(view, {}), card, other)
        case Finesse.BREAKING | Finesse.LOW_LIMIT | Finesse.BEHIND, Discard(card), Discard(other):
            facts = _of_outs(finesse, view, card, other)
        case _:
            return None
    return facts and {"card": card, "other": other, **facts}


def _of_waiting(view: View, card: Card, knock: Knock) -> Facts | None:
    gin = by_rank(Prospects(view.held ^ card.bit, view.unseen, False).gin_cards)
    taken, left = by_rank(view.table.known[1]), view.discards()
    if is_late(view.table) and len(taken) > 1 and len(gin) >= SOME_FOR_GIN and card == knock.card:
        return {"card": card, "taken": taken, "deadwood": left[card], "cards": gin}
    return None


def _of_safety(finesse: Finesse, seen: Deductions, card: Card, other: Card) -> Facts | None:
    ways, more, stock = len(seen.ways(card)), len(seen.ways(other)), seen.view.table.stock_size
    if finesse is Finesse.READING:
        let_go = [each.face_up for each in seen.let_go]
        akin = same_rank(other) | neighbours(other.bit, False)
        theirs = next((each for each in let_go if each.rank is card.rank), None)
        silent = not (seen.collected(other) or any(each.bit & akin for each in let_go))
        alike = card_value(other) - card_value(card) <= NEAR
        return {"theirs": theirs} if theirs and ways and silent and alike else None
    blockers = by_rank(seen.blockers(seen.closed_ways(card)))
    if finesse is Finesse.LAST_CARDS:
        safer = stock <= SHORT_STOCK and blockers and ways < more
        return {"cards": blockers, "draws": stock - STOCK_FLOOR, "ways": ways} if safer else None
    return {"cards": blockers, "more": more} if more >= MANY_WAYS and not ways else None


def _of_outs(finesse: Finesse, view: View, card: Card, other: Card) -> Facts | None:
    hand, (mine, theirs) = Prospects(view.held, view.unseen, False), needs(view)
    wanted = hand.melding(card, ALL_CARDS & ~view.held)
    live, outs = wanted & view.unseen, hand.melding(other, view.unseen)
    if not hand.loose & card.bit or not hand.loose & other.bit:
        return None
    if finesse is Finesse.BREAKING:
        thin = wanted.bit_count() > 1 >= live.bit_count() and card_value(card) >= HIGH
        return {"cards": by_rank(wanted ^ live), "points": card_value(card)} if thin else None
    if live or outs.bit_count() < 2 or card_value(other) <= card_value(card):
        return None
    if finesse is Finesse.LOW_LIMIT:
        limit = view.table.knock_limit
        return {"cards": by_rank(outs), "limit": limit} if 0 < limit <= LOW_LIMIT else None
    behind = theirs <= NEARLY_THERE and mine >= FAR_TO_GO
    return {"cards": by_rank(outs), "they_need": theirs} if behind else None
