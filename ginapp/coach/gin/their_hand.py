"""The read: what the opponent holds, as cards for the table and as a few reasons."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from ginapp.coach.gin.deductions import LIKELY, Deductions, Out, union
from ginapp.coach.gin.pricing import read_from
from ginapp.coach.gin.reasons import MOST_REASONS, Fact, Reason, Why, because, by_rank
from ginapp.coach.gin.safety import pairs_among
from ginapp.coach.gin.tracker import Tracked, last_turn, track
from ginapp.engine.cards import Card, Mask, cards_in, mask_of
from ginapp.engine.gin.melds import best_arrangement, in_runs, is_set, meld_order, same_rank
from ginapp.engine.gin.rules import HAND_SIZE
from ginapp.engine.gin.view import View
from ginapp.players.gin.forecast import Nearness

GUESSES = 256
_WORTH_A_LOOK = 0.5  # the chance of a card, for its melds to be counted


class LikelyMeld(NamedTuple):
    """A meld that the opponent probably holds, and the chance that they do."""

    cards: Mask  # its likeliest form; the cards that weren't taken may be others
    chance: float  # 1 only if it is certain


class Use(NamedTuple):
    """The ways in which one card of the player's could be melded by the opponent, or laid off."""

    ways: tuple[Mask, ...]  # the pairs that the opponent may hold and could meld it with
    fits_theirs: Mask  # a meld that they are sure to hold, on which I could lay it off, or 0
    fits_mine: Mask  # a meld of mine on which they could lay it off once I had thrown it, or 0


class TheirHand(NamedTuple):
    sure: Mask = 0  # taken from the discards, shown, or believed to be there
    melds: tuple[LikelyMeld, ...] = ()  # no two share a card
    nearness: Nearness | None = None  # None where nothing has been read
    uses: Mapping[Card, Use] = {}  # for each card of mine
    outs: Mapping[Card, Out] = {}
    reasons: tuple[Reason, ...] = ()  # up to three

    @property
    def cards(self) -> Mask:
        """Return the cards to show face up in the opponent's hand: ten at most."""
        return self.sure | union(meld.cards for meld in self.melds)


def read_their_hand(view: View, they_have: Mask = 0) -> TheirHand:
    """Estimate which cards and melds the opponent holds.

    During the opponent's turn, the estimate from the player's last turn is brought up to date.
    """
    from ginapp.players.gin.likely import likely_hands

    showdown = view.table.showdown
    if showdown and showdown.knocker != view.seat:
        melds, loose, _ = showdown.shown
        return TheirHand(sum(melds) | loose, tuple(LikelyMeld(meld, 1.0) for meld in melds))
    then = view if view.my_turn else last_turn(view)
    if then is None or showdown:
        return TheirHand(Deductions(view, {}, they_have).theirs)
    read = read_from(then, they_have & then.unseen if then != view else they_have)
    deductions = Deductions(view, read.holds, they_have)
    return their_hand(deductions, likely_hands(then, read, GUESSES))


def track_and_read(view: View) -> tuple[dict[Card, Tracked], TheirHand]:
    """Return where each card is, and the coach's estimate of the opponent's hand."""
    return track(view), read_their_hand(view)


def their_hand(deductions: Deductions, guesses: Sequence[Mask]) -> TheirHand:
    from ginapp.players.gin.likely import nearness

    view = deductions.view
    melds, near = _likely_melds(deductions, guesses), nearness(view, guesses)
    uses = {
        card: Use(
            tuple(deductions.ways(card)), deductions.fits_theirs(card), deductions.fits_mine(card)
        )
        for card in cards_in(view.held)
    }
    outs = deductions.outs()
    told = list(_about_melds(deductions, melds, guesses))
    held = mask_of(card for card in outs if outs[card] is Out.PROBABLY_THEIRS)
    if held and all(view.discards().values()):  # a hand with gin wants nothing
        told.append(because(Why.OUT_HELD, cards=by_rank(held)))
    told = told or [_about_nothing_taken(deductions, guesses)]
    if near.to_gin >= LIKELY or near.can_knock >= LIKELY:
        kind = Why.NEAR_GIN if near.to_gin >= LIKELY else Why.CAN_KNOCK
        told.insert(MOST_REASONS - 1, because(kind))
    elif near.to_knock >= LIKELY or near.to_knock <= 1 - LIKELY:
        kind = Why.FAR_FROM_KNOCK if view.table.knock_limit else Why.FAR_FROM_GIN
        told.append(because(Why.NEAR_KNOCK if near.to_knock >= LIKELY else kind))
    return TheirHand(deductions.theirs, melds, near, uses, outs, tuple(told[:MOST_REASONS]))


def _holding(cards: Mask, guesses: Sequence[Mask]) -> int:
    return sum(not cards & ~hand for hand in guesses)


def _likely_melds(deductions: Deductions, guesses: Sequence[Mask]) -> tuple[LikelyMeld, ...]:
    """List the opponent's certain melds, then the likely ones.

    Of the likely melds, those with a card that the opponent is known to hold come first.
    """
    found = [LikelyMeld(meld, 1.0) for meld in deductions.melds]
    runs, candidates = [in_runs(hand, deductions.wrap) for hand in guesses], []
    for card in cards_in(deductions.theirs | deductions.probably_held(-1, _WORTH_A_LOOK)):
        bit, rank = card.bit, same_rank(card)
        in_a_set = sum((hand & rank).bit_count() >= 3 for hand in guesses if hand & bit)
        for as_set, count in (True, in_a_set), (False, sum(bool(run & bit) for run in runs)):
            forms = [pair | bit for pair in deductions.ways(card) if is_set(pair | bit) is as_set]
            if forms and (chance := count / (len(guesses) + 1)) >= LIKELY:
                likeliest = max(forms, key=lambda form: _holding(form, guesses))
                candidates.append(LikelyMeld(likeliest, chance))
    for meld in sorted(candidates, key=lambda m: (not m.cards & deductions.theirs, -m.chance)):
        shown = union(each.cards for each in found)
        if (
            not meld.cards & shown
            and (meld.cards | shown | deductions.theirs).bit_count() <= HAND_SIZE
        ):
            found.append(meld)
    return tuple(found)


def _about_melds(
    deductions: Deductions, melds: Sequence[LikelyMeld], guesses: Sequence[Mask]
) -> Iterator[Reason]:
    """Yield remarks on the opponent's melds and on the cards that they picked up.

    Melds with a picked-up card come first, then other picked-up cards, then other melds.
    """
    theirs = deductions.theirs
    for meld in (meld for meld in melds if meld.cards & theirs):
        yield _about_a_meld(deductions, meld, guesses)
    loose = deductions.taken & ~union(meld.cards for meld in melds)
    history = reversed(deductions.view.table.history)
    either = []
    for card in dict.fromkeys(seen.face_up for seen in history if seen.face_up.bit & loose):
        kinds = {is_set(pair | card.bit) for pair in deductions.ways(card)}
        if len(kinds) == 2:
            either.append(card)
        elif kinds:
            yield because(
                Why.TOOK_FOR_SET if kinds.pop() else Why.TOOK_FOR_RUN, card=card, rank=card.rank
            )
        else:
            yield because(Why.TOOK_DEADWOOD, card=card)
    if either[1:]:
        yield because(Why.TOOK_SEVERAL, cards=sorted(either))
    elif either:
        yield because(Why.TOOK_FOR_EITHER, card=either[0], rank=either[0].rank)
    for meld in (meld for meld in melds if not meld.cards & theirs):
        yield _about_a_meld(deductions, meld, guesses)


def _about_a_meld(deductions: Deductions, meld: LikelyMeld, guesses: Sequence[Mask]) -> Reason:
    taken, first = meld.cards & deductions.taken, cards_in(meld.cards)[0]
    if meld.chance == 1:
        kind = Why.TOOK_MELD if taken == meld.cards else Why.BELIEVED_MELD
        return because(kind, meld=meld_order(meld.cards))
    facts: dict[str, Fact] = {"cards": by_rank(taken)}
    if taken:
        card = cards_in(taken)[0]
        # What speaks against the other kind of meld for this card.
        every = pairs_among(card, -1, deductions.wrap)
        others = [pair for pair in every if is_set(pair | card.bit) != is_set(meld.cards)]
        still = [pair | card.bit for pair in others if pair in deductions.ways(card)]
        if not still:
            facts["blockers"] = by_rank(deductions.blockers(others))
        elif all(shunned := [deductions.ruled_out_by(triple) for triple in still]):
            facts["shunned"] = by_rank(mask_of(filter(None, shunned)))
    if is_set(meld.cards):
        return Reason(Why.HAVE_SET, facts | {"rank": first.rank})
    if _holding(meld.cards, guesses) >= LIKELY * len(guesses):
        return Reason(Why.HOLD_RUN, facts | {"meld": meld_order(meld.cards)})
    return Reason(Why.HAVE_RUN, facts | {"suit": first.suit})


def _about_nothing_taken(deductions: Deductions, guesses: Sequence[Mask]) -> Reason:
    """Return the coach's remark about an opponent who has picked up no discard.

    If the opponent threw or refused a rank that is among the player's deadwood, it says so.
    """
    loose = best_arrangement(deductions.view.held, deductions.wrap).unmelded
    for card in (seen.face_up for seen in deductions.let_go):
        pairs = sum((hand & same_rank(card)).bit_count() > 1 for hand in guesses)
        if loose & same_rank(card) & ~card.bit and pairs <= (1 - LIKELY) * len(guesses):
            return because(Why.NOT_COLLECTING, card=card, rank=card.rank)
    return because(Why.NOTHING_TAKEN)
