"""The hands that the player is in the middle of. Advice on one of them is a hint."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from ginapp.engine.cards import Mask
from ginapp.engine.games import GameName
from ginapp.engine.gin.daily import PLAYER
from ginapp.engine.record import LAST, Aid
from ginapp.store.faults import StoreFault
from ginapp.store.friends import Friends
from ginapp.store.gin.daily import DailyLog
from ginapp.store.gin.kind import KIND
from ginapp.store.history import History

# Cards in common. Changing one or two must not hide a hand; chance gives so many 1 time in 100,000.
_ALIKE = 8


class LiveHand(NamedTuple):
    cards: Mask
    game_id: str | None  # of the game to mark as assisted; None where hints are not allowed

    def matches(self, held: Mask) -> bool:
        return (held & self.cards).bit_count() >= _ALIKE


def live_hands(history: History) -> Iterator[LiveHand]:
    """Yield the hands still being played, which the coach must not analyse without permission.

    Hands that allow no hints at all come first. Games that can't be read are skipped.
    """
    with suppress(StoreFault):
        for friend in Friends(history).all():
            if friend.standing and friend.standing.unaided_hand:
                yield LiveHand(friend.standing.unaided_hand, None)
    with suppress(StoreFault):
        log = DailyLog(history)
        for day in (day for day, attempt in log.attempts().items() if not attempt.finished):
            with suppress(StoreFault):
                if not (hand := log.hands(day)[-1].hand).over:
                    yield LiveHand(hand.held[PLAYER], None)
    for game_id in history.unfinished(GameName.GIN):
        with suppress(StoreFault):
            record = history.load_as(KIND, game_id)
            helped = record.helped and record.had_help((len(record.game.hands) - 1, LAST))
            if not record.game.hand.over and not (helped and Aid.HINT in record.aids):
                seats = zip(record.sitters, record.game.hand.held, strict=True)
                yield from (LiveHand(held, game_id) for sitter, held in seats if not sitter.level)
