"""Who was at fault for a void hand: both open their seeds, and it is replayed from each seat."""

from contextlib import suppress
from typing import NamedTuple

from ginapp.controller.gin.friend.hand_script import HandScript, HandStart
from ginapp.engine.gin.deals import ListedDeal
from ginapp.engine.gin.foul import Foul, FoulKind
from ginapp.engine.gin.table import SEATS
from ginapp.engine.turns import Seat
from ginapp.link.dialogue import Dialogue, M, Maker, Resigned, Script
from ginapp.link.faults import Breach, LinkFault
from ginapp.link.messages import Keys, Message, Opened, Shown, Shuffled, Void
from ginapp.link.pack import Locks, in_order

_FALSE: dict[type, Breach] = {
    Shuffled: Breach.SHUFFLE,
    Keys: Breach.KEY,
    Shown: Breach.CARD_NOT_HELD,
}


class Verdict(NamedTuple):
    seat: Seat | None  # the one at fault, once that is known
    breach: Breach

    def foul(self, hand: int) -> Foul | None:
        false_void = self.breach is Breach.REFUSED_THERE
        kind = FoulKind.FALSE_VOID if false_void else FoulKind.BROKE_PROTOCOL
        return None if self.seat is None else Foul(self.seat, hand, kind)


class _Replay(Dialogue):
    """Replays a hand's messages as one seat, checking each against what honest play sends."""

    def __init__(self, played: Dialogue, seat: Seat) -> None:
        super().__init__(played.log, played.round_mark)
        self.me, self.them = seat, 1 - seat
        self._last: tuple[Seat, Message, Maker] | None = None

    def _take(self, seat: Seat, make: Maker) -> Script[Message]:
        message = yield from super()._take(seat, lambda: None)
        self._last = seat, message, make
        return message

    def expect(self, seat: Seat, kind: type[M], make: Maker) -> Script[M]:
        message = yield from super().expect(seat, kind, make)
        if seat == self.me and kind in _FALSE and message != make():
            raise LinkFault(_FALSE[kind])
        return message

    def verdict(self, locks: Locks, start: HandStart) -> Verdict | None:
        """Return the first fault in this seat's messages, or None if they were all honest."""
        try:
            with suppress(Resigned):
                next(HandScript(self, locks, start, lambda *_: None).run(), None)
        except LinkFault as fault:
            if not isinstance(fault.kind, Breach):
                raise
            match self._last:
                case self.me, Void() as void, make:
                    return self._of_void(void, make)
                case self.me, _, _:
                    return Verdict(self.me, fault.kind)
        return None

    def _of_void(self, void: Void, make: Maker) -> Verdict | None:
        """Judge whether a seat whose own messages were honest had good cause to call the hand void.

        The only good cause is a message from the other side during this seat's turn.
        """
        if make != self.on_my_turn or void != make():
            return Verdict(self.me, Breach.REFUSED_THERE)
        each_blames_the_other = void == self.unread(self.them)[0]
        return None if each_blames_the_other else Verdict(self.them, void.breach)


class Inquiry:
    def __init__(self, dialogue: Dialogue, locks: Locks, start: HandStart, breach: Breach) -> None:
        self._dialogue, self._locks, self._start, self._breach = dialogue, locks, start, breach

    def _seed(self, seat: Seat) -> bytes | None:
        opened = self._dialogue.said(seat, Opened)
        return opened.seed if opened and opened.round == self._dialogue.round else None

    def _went_on_unopened(self, seat: Seat) -> bool:
        for message in self._dialogue.since_round_began(seat):
            if message.round > self._dialogue.round:
                return True
            if isinstance(message, Opened):
                break
        return False

    def _went_on(self, seat: Seat) -> bool:
        later = self._dialogue.since_round_began(seat)
        return any(message.round > self._dialogue.round for message in later)

    @property
    def _both(self) -> list[Locks]:
        """Return each seat's shuffle keys. Mine stand in for any that are not yet revealed."""
        return [Locks(self._seed(seat) or self._locks.seed) for seat in SEATS]

    @property
    def deal(self) -> ListedDeal:
        return ListedDeal(in_order(*self._both), self._start.dealer)

    def verdict(self) -> Script[Verdict | None]:
        """Call the hand void, reveal my shuffle's seed, and return the verdict on who was at fault.

        It waits for the friend's seed. Return None for a hand from release 0.1, which revealed
        none.
        """
        dialogue, me, them = self._dialogue, self._dialogue.me, self._dialogue.them
        dialogue.void(self._breach)
        if self._went_on(me) and not (self._seed(me) and self._seed(them)):
            return None
        if not self._seed(me):
            dialogue.log.say(Opened(dialogue.round, self._locks.seed))
        while not self._went_on_unopened(them):
            if self._seed(them):
                return self._replayed()
            yield
        return Verdict(them, Breach.UNOPENED)

    def _replayed(self) -> Verdict:
        """Replay both seats' messages, and return the verdict on the first fault.

        Where the messages can't tell, each computer trusts itself.
        """
        found = []
        for seat, locks in zip(SEATS, self._both, strict=True):
            replay = _Replay(self._dialogue, seat)
            if verdict := replay.verdict(locks, self._start):
                found.append((sum(replay.mark), verdict))
        mine = Verdict(self._dialogue.them, self._breach)
        return min(found, key=lambda each: each[0])[1] if found else mine

    def both_opened(self) -> Script[None]:
        while not self._seed(self._dialogue.them):
            yield
