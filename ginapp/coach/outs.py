"""The cards that would help a hand."""

from ginapp.engine.cards import Mask, cards_in, mask_of
from ginapp.engine.melds import can_meld, least_deadwood


def outs(held: Mask, among: Mask, wrap: bool) -> Mask:
    """Those that would join a meld without adding deadwood: a new meld, or a longer one."""
    deadwood = least_deadwood(held, wrap)
    return mask_of(
        card
        for card in cards_in(among)
        if can_meld(card, held, wrap) and least_deadwood(held | card.bit, wrap) <= deadwood
    )
