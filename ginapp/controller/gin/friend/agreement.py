"""How a game between two computers begins: the same rules from both, and the cut."""

from contextlib import suppress
from datetime import UTC, datetime
from hashlib import sha256
from time import time
from typing import NamedTuple

import msgspec

from ginapp.engine.gin.game import Game, Record
from ginapp.engine.gin.rules import Rules, options_of, read_rules
from ginapp.engine.gin.score_sheet import ScoreSheet
from ginapp.engine.gin.table import SEATS
from ginapp.engine.problems import Problem
from ginapp.engine.record import Aid
from ginapp.engine.seeds import SEED_BYTES
from ginapp.link.dialogue import Dialogue, Script
from ginapp.link.faults import BadLink, LinkFault
from ginapp.link.messages import CutShare, Terms, Wish
from ginapp.link.pack import derived

_AIDS = frozenset({Aid.HINT, Aid.TUTOR, Aid.TRACKER})
_DAY = 86400


class Offer(NamedTuple):
    rules: Rules
    aids: bool


class Agreement(NamedTuple):
    offer: Offer
    terms: list[Terms]  # by seat


def offer_in(wish: Wish | None) -> Offer | None:
    """Return the rules and aids that a player's `Wish` message proposes.

    Return None for a refusal, and for rules that this version doesn't know.
    """
    if wish and wish.terms:
        with suppress(msgspec.DecodeError, Problem, RecursionError):
            options = msgspec.json.decode(wish.terms.rules, type=dict[str, int | bool | str | None])
            return Offer(read_rules(options), wish.terms.aids)
    return None


def wish_for(offer: Offer | None, round: int, share: bytes) -> Wish:
    """Build the message that proposes rules and aids to the friend, or declines if given None.

    A proposal carries a hash of `share`, my part of the seed for the cut.
    """
    if not offer:
        return Wish(round, None)
    rules = msgspec.json.encode(options_of(offer.rules)).decode()
    return Wish(round, Terms(rules, offer.aids, sha256(share).digest(), int(time())))


def agree(dialogue: Dialogue) -> Script[Agreement | LinkFault | None]:
    """Exchange proposed rules with the friend, and return what was agreed.

    Return None if I declined, and a `LinkFault` if there is no agreement for another reason.
    """

    def declining() -> Wish | None:
        theirs = dialogue.said(dialogue.them, Wish)
        return Wish(dialogue.round, None) if theirs and not offer_in(theirs) else None

    wishes = []
    for seat in SEATS:
        wishes.append((yield from dialogue.skip_to(seat, Wish, declining)))
    mine, theirs = offer_in(wishes[dialogue.me]), offer_in(wishes[dialogue.them])
    if wishes[dialogue.them].terms and not theirs:
        return LinkFault(BadLink.UNKNOWN_RULES)
    if not (mine and theirs):
        return LinkFault(BadLink.DECLINED) if mine else None
    if mine.rules != theirs.rules:
        return LinkFault(BadLink.CROSSED)
    terms = [wish.terms for wish in wishes if wish.terms]
    return Agreement(Offer(mine.rules, mine.aids and theirs.aids), terms)


def cut(dialogue: Dialogue, share: bytes, agreed: Agreement) -> Script[Record | LinkFault]:
    """Cut for the first deal with the friend, and return the new game's empty record.

    Return a fault if a share of the seed doesn't match the hash that was sent for it.
    """
    mine, shares = CutShare(dialogue.round, share), []
    for seat in SEATS:
        shares.append((yield from dialogue.skip_to(seat, CutShare, lambda: mine)).seed)
    if [sha256(seed).digest() for seed in shares] != [each.promise for each in agreed.terms]:
        return LinkFault(BadLink.CUT_CHANGED)
    both, times = b"".join(shares), [each.time for each in agreed.terms]
    # The same on both sides, unless the other's clock is more than a day ahead.
    started = datetime.fromtimestamp(min(max(times), times[dialogue.me] + _DAY), UTC)
    return Record(
        derived(both, "game").hex(),
        started,
        (),
        dialogue.me,
        int.from_bytes(derived(both, "cut", SEED_BYTES)),
        Game((), (), ScoreSheet(agreed.offer.rules)),
        aids=_AIDS if agreed.offer.aids else frozenset(),
    )
