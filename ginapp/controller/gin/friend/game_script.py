"""Game after game between two computers, hand by hand."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple, TypeVar, cast

from ginapp.controller.events import Change
from ginapp.controller.gin.friend.agreement import Agreement, Offer, agree, cut, offer_in, wish_for
from ginapp.controller.gin.friend.hand_script import HandScript, HandStart, message_for
from ginapp.controller.gin.friend.inquiry import Inquiry, Verdict
from ginapp.controller.gin.match import TakeBack
from ginapp.engine.cut import Cut
from ginapp.engine.gin.deals import ListedDeal
from ginapp.engine.gin.foul import Foul
from ginapp.engine.gin.game import Game, Record
from ginapp.engine.gin.moves import Move, Settle
from ginapp.engine.gin.table import SEATS
from ginapp.engine.problems import Illegal, IllegalMove, Problem
from ginapp.engine.record import Sitter
from ginapp.engine.turns import Seat
from ginapp.link.dialogue import Dialogue, Mark, Resigned, Script
from ginapp.link.faults import BadLink, Breach, LinkFault
from ginapp.link.messages import Claim, Ready, Resign, TookBack, Wish
from ginapp.link.pack import Locks, derived

T = TypeVar("T")


class Stage(Enum):
    AGREEING = auto()
    HAND = auto()  # from the cut or the shuffle to the check
    VOID = auto()  # until both sides have opened their seeds
    BETWEEN_HANDS = auto()


class Update(NamedTuple):
    record: Record
    changes: tuple[Change, ...]


class Finished(NamedTuple):
    record: Record | None  # None if it ended before any hand was played
    mark: Mark


class GameScript:
    """The state of a game with a friend over the network, and the local player's actions.

    `news` gathers what has happened. `record` holds no card that is hidden from this seat.
    """

    def __init__(
        self, dialogue: Dialogue, secret: bytes, sitters: Callable[[], tuple[Sitter, ...]]
    ) -> None:
        self._dialogue, self._secret, self._sitters = dialogue, secret, sitters
        self._me, self._them, self._log = dialogue.me, dialogue.them, dialogue.log
        self._hand: HandScript | None = None
        self._stage = Stage.AGREEING
        self._verdict: Verdict | None = None
        self._void_deal: ListedDeal | None = None
        self.record: Record | None = None
        self.checked: Record | None = None  # as far as its hands have passed the check
        self.foul: Foul | None = None  # the game's first
        self.news: list[Update | Finished | Problem] = []
        self._script = self._run()

    def advance(self) -> None:
        next(self._script, None)

    @property
    def stage(self) -> Stage:
        return Stage.BETWEEN_HANDS if self._hand and self._hand.waiting else self._stage

    @property
    def void(self) -> Verdict | None:
        """Return who was at fault for the void hand, or None once a new hand is dealt."""
        return self._verdict if self.stage in (Stage.VOID, Stage.BETWEEN_HANDS) else None

    @property
    def offer(self) -> Offer | None:
        """The rules that the friend has proposed, if I have not yet answered."""
        waiting = self.stage is Stage.AGREEING and not self._dialogue.said(self._me, Wish)
        return offer_in(self._dialogue.said(self._them, Wish)) if waiting else None

    @property
    def offered(self) -> Offer | None:
        """The rules that I have proposed for the next game."""
        agreeing = self.stage is Stage.AGREEING
        return offer_in(self._dialogue.said(self._me, Wish)) if agreeing else None

    @property
    def deciding(self) -> Seat | None:
        return self._hand.deciding if self._hand and not self.resigning else None

    @property
    def resigning(self) -> bool:
        """Whether I have resigned, and the friend's computer has yet to confirm it."""
        mine = self._dialogue.said(self._me, Resign)
        return self.stage is not Stage.AGREEING and mine is not None

    @property
    def may_take_the_win(self) -> bool:
        return self.foul is not None and self.foul.seat == self._them

    def is_ready(self, seat: Seat) -> bool:
        return self._dialogue.said(seat, Ready) is not None

    def wish(self, offer: Offer | None) -> None:
        """Propose or accept the terms of a game, or decline if `offer` is None."""
        if self.stage is Stage.AGREEING and not self._dialogue.said(self._me, Wish):
            self._log.say(wish_for(offer, self._dialogue.round, self._seed("cut")))

    def ready(self) -> None:
        if self.stage is Stage.BETWEEN_HANDS and not (self.is_ready(self._me) or self.resigning):
            self._log.say(Ready(self._dialogue.round))

    def play(self, move: Move | TakeBack) -> None:
        if self.deciding != self._me or not self.record:
            raise IllegalMove(Illegal.NOT_YOUR_TURN)
        view, round = self.record.game.hand.view(self._me), self._dialogue.round
        view.check(Settle() if isinstance(move, TakeBack) else move)
        if isinstance(move, TakeBack):
            self._log.say(TookBack(round, str(move.card)))
        else:
            self._log.say(message_for(view, move, round))

    def end_now(self) -> None:
        """End the game: claim the win if the friend broke the protocol, and otherwise resign."""
        if self.may_take_the_win:
            self._log.say(Claim(self._dialogue.round))
        elif self.stage is not Stage.AGREEING and self.record and not self.resigning:
            self._log.say(Resign(self._dialogue.round))

    def _seed(self, purpose: str) -> bytes:
        return derived(self._secret, f"{purpose} {self._dialogue.round}")

    def _run(self) -> Script[None]:
        dialogue = self._dialogue
        while True:
            self._stage, self.foul = Stage.AGREEING, None
            agreed: Agreement | Record | LinkFault | None = yield from agree(dialogue)
            if isinstance(agreed, Agreement):
                self._stage, self._verdict, self._void_deal = Stage.HAND, None, None
                self.record = None
                agreed = yield from cut(dialogue, self._seed("cut"), agreed)
            dialogue.next_round()
            if isinstance(agreed, LinkFault):
                self.news.append(agreed)
            elif agreed:
                yield from self._play(agreed)
                self.news.append(Finished(self.record, dialogue.mark))

    def _recorded(self, game: Game) -> Record:
        return replace(self._blank, sitters=self._sitters(), game=replace(game, foul=self.foul))

    def _show(self, game: Game, *changes: Change) -> None:
        self.record = self._recorded(game)
        self.news.append(Update(self.record, changes))

    def _play(self, blank: Record) -> Script[None]:
        self._blank, game, resigned = blank, blank.game, None
        dealer = Cut.from_seed(blank.cut_seed or 0, len(SEATS)).dealer
        while resigned is None and not (game.hands and game.over):
            dealer = game.next_dealer if game.hands else dealer
            start = HandStart(game, dealer, waits=bool(game.hands or self._verdict))
            try:
                game, resigned = yield from self._unless_claimed(self._round(start))
            except Resigned as resignation:
                resigned = resignation.seat
            self._hand = None
            self._dialogue.next_round()
        if not game.hands and self._void_deal:  # a record needs a hand, so it gets the void one
            game = Game.start(game.rules, self._void_deal)
        if not game.hands:
            self.record = None
            self.news.append(LinkFault(BadLink.CALLED_OFF))
        elif resigned is not None and not game.over:
            self._show(game.resign(resigned), Change.JUMPED)
        self.checked = None

    def _unless_claimed(self, script: Script[T]) -> Script[T]:
        """Run `script`, but raise `Resigned` if one side cheats and the other claims the win."""

        def check() -> None:
            claim = self.foul and self._dialogue.said(1 - self.foul.seat, Claim)
            if self.foul and claim and claim.round <= self._dialogue.round:
                self._dialogue.round = claim.round  # the fouler may have been a step ahead
                raise Resigned(self.foul.seat)

        while True:
            check()
            try:
                next(script)
            except StopIteration as stop:
                return cast(T, stop.value)
            check()
            yield

    def _round(self, start: HandStart) -> Script[tuple[Game, Seat | None]]:
        """Play one hand. Return the game after it, and who has resigned in it, if anyone."""
        locks = Locks(self._seed("hand"))
        self._hand = hand = HandScript(self._dialogue, locks, start, self._show)
        self._stage = Stage.HAND
        try:
            game = yield from hand.run()
        except LinkFault as fault:
            if not isinstance(fault.kind, Breach):
                raise
            self._hand, self._stage, self._verdict = None, Stage.VOID, Verdict(None, fault.kind)
            inquiry = Inquiry(self._dialogue, locks, start, fault.kind)
            if verdict := (yield from inquiry.verdict()):
                self._rule(verdict, inquiry.deal, start.before)
                yield from inquiry.both_opened()
            return start.before, hand.resigned
        self._verdict, self.checked = None, self._recorded(game)
        if game.hand.over:
            self._show(game, *hand.last_changes, Change.HAND_ENDED)
        return game, hand.resigned

    def _rule(self, verdict: Verdict, deal: ListedDeal, before: Game) -> None:
        self._verdict, self._void_deal = verdict, deal
        self.foul = self.foul or verdict.foul(len(before.hands))
        if before.hands:
            self.checked = self._recorded(before)
        if self.record:
            self._show(self.record.game, Change.JUMPED)
