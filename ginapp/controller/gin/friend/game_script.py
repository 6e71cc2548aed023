"""Game after game between two computers: agreeing on one, the cut, and its hands."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime
from enum import Enum, auto
from hashlib import sha256
from time import time
from typing import NamedTuple

import msgspec

from ginapp.controller.events import Change
from ginapp.controller.gin.friend.hand_script import HandScript, message_for
from ginapp.controller.gin.match import TakeBack
from ginapp.engine.cut import Cut
from ginapp.engine.gin.game import Game, Record
from ginapp.engine.gin.moves import Move, Settle
from ginapp.engine.gin.rules import Rules, options_of, read_rules
from ginapp.engine.gin.score_sheet import ScoreSheet
from ginapp.engine.gin.table import SEATS
from ginapp.engine.problems import Illegal, IllegalMove, Problem
from ginapp.engine.record import Aid, Sitter
from ginapp.engine.seeds import SEED_BYTES
from ginapp.engine.turns import Seat
from ginapp.link.dialogue import Dialogue, Mark, Resigned, Script
from ginapp.link.faults import BadLink, Foul, LinkFault
from ginapp.link.messages import CutShare, Ready, Resign, Terms, TookBack, Wish
from ginapp.link.pack import Locks, derived

_AIDS = frozenset({Aid.HINT, Aid.TUTOR, Aid.TRACKER})


class Stage(Enum):
    AGREEING = auto()
    HAND = auto()  # from the cut or the shuffle to the check
    BETWEEN_HANDS = auto()


class Offer(NamedTuple):
    rules: Rules
    aids: bool


class Update(NamedTuple):
    record: Record
    changes: tuple[Change, ...]


class Finished(NamedTuple):
    record: Record | None  # None if it ended before any hand was played
    mark: Mark


def _offer_in(wish: Wish | None) -> Offer | None:
    if wish and wish.terms:
        with suppress(msgspec.DecodeError, Problem, RecursionError):
            options = msgspec.json.decode(wish.terms.rules, type=dict[str, int | bool | str | None])
            return Offer(read_rules(options), wish.terms.aids)
    return None


class GameScript:
    """`news` gathers what has happened. `record` holds no card that is hidden from this seat."""

    def __init__(
        self, dialogue: Dialogue, secret: bytes, sitters: Callable[[], tuple[Sitter, ...]]
    ) -> None:
        self._dialogue, self._secret, self._sitters = dialogue, secret, sitters
        self._me, self._them, self._log = dialogue.me, dialogue.them, dialogue.log
        self._hand: HandScript | None = None
        self.stage = Stage.AGREEING
        self.record: Record | None = None
        self.checked: Record | None = None  # as far as its hands have passed the check
        self.foul: Foul | None = None  # for which the last hand was void
        self.news: list[Update | Finished | Problem] = []
        self._script = self._run()

    def advance(self) -> None:
        next(self._script, None)

    @property
    def offer(self) -> Offer | None:
        """The friend's, while it waits for an answer."""
        waiting = self.stage is Stage.AGREEING and not self._dialogue.said(self._me, Wish)
        return _offer_in(self._dialogue.said(self._them, Wish)) if waiting else None

    @property
    def offered(self) -> Offer | None:
        """Mine, likewise."""
        agreeing = self.stage is Stage.AGREEING
        return _offer_in(self._dialogue.said(self._me, Wish)) if agreeing else None

    @property
    def deciding(self) -> Seat | None:
        return self._hand.deciding if self._hand and not self.resigning else None

    @property
    def resigning(self) -> bool:
        """Whether I have resigned, and the game waits for the other computer to close it."""
        mine = self._dialogue.said(self._me, Resign)
        return self.stage is not Stage.AGREEING and mine is not None

    def is_ready(self, seat: Seat) -> bool:
        return self._dialogue.said(seat, Ready) is not None

    def wish(self, offer: Offer | None) -> None:
        """Invite or accept; or with None, decline."""
        if self.stage is Stage.AGREEING and not self._dialogue.said(self._me, Wish):
            self._log.say(self._wish(offer))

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

    def resign(self) -> None:
        if self.stage is not Stage.AGREEING and self.record and not self.resigning:
            self._log.say(Resign(self._dialogue.round))

    def _seed(self, purpose: str) -> bytes:
        return derived(self._secret, f"{purpose} {self._dialogue.round}")

    def _wish(self, offer: Offer | None) -> Wish:
        terms = None
        if offer:
            rules = msgspec.json.encode(options_of(offer.rules)).decode()
            terms = Terms(rules, offer.aids, sha256(self._seed("cut")).digest(), int(time()))
        return Wish(self._dialogue.round, terms)

    def _declining(self) -> Wish | None:
        """What can't be shown to the person here."""
        theirs = self._dialogue.said(self._them, Wish)
        return self._wish(None) if theirs and not _offer_in(theirs) else None

    def _run(self) -> Script[None]:
        while True:
            self.stage = Stage.AGREEING
            agreed = yield from self._agree()
            self._dialogue.next_round()
            if isinstance(agreed, LinkFault):
                self.news.append(agreed)
            elif agreed:
                record = yield from self._play(agreed)
                self.news.append(Finished(record, self._dialogue.mark))

    def _agree(self) -> Script[Record | LinkFault | None]:
        """Gives a record with no hands, or why there is none. I need no telling if I declined."""
        dialogue, wishes, shares = self._dialogue, [], []
        for seat in SEATS:
            wishes.append((yield from dialogue.skip_to(seat, Wish, self._declining)))
        mine, theirs = _offer_in(wishes[self._me]), _offer_in(wishes[self._them])
        if wishes[self._them].terms and not theirs:
            return LinkFault(BadLink.UNKNOWN_RULES)
        if not (mine and theirs):
            return LinkFault(BadLink.DECLINED) if mine else None
        if mine.rules != theirs.rules:
            return LinkFault(BadLink.CROSSED)
        self.stage, self.record, self.checked, self.foul = Stage.HAND, None, None, None
        share = CutShare(dialogue.round, self._seed("cut"))
        for seat in SEATS:
            shares.append((yield from dialogue.skip_to(seat, CutShare, lambda: share)).seed)
        terms = [wish.terms for wish in wishes if wish.terms]
        if [sha256(seed).digest() for seed in shares] != [each.promise for each in terms]:
            return LinkFault(BadLink.CUT_CHANGED)
        both = b"".join(shares)
        return Record(
            derived(both, "game").hex(),
            _started([each.time for each in terms], self._me),
            self._sitters(),
            self._me,
            int.from_bytes(derived(both, "cut", SEED_BYTES)),
            Game((), (), ScoreSheet(mine.rules)),
            aids=_AIDS if mine.aids and theirs.aids else frozenset(),
        )

    def _play(self, blank: Record) -> Script[Record | None]:
        def show(game: Game, *changes: Change) -> None:
            self.record = replace(blank, game=game)
            self.news.append(Update(self.record, changes))

        dialogue, game, resigned = self._dialogue, blank.game, None
        dealer = Cut.from_seed(blank.cut_seed or 0, len(SEATS)).dealer
        while resigned is None and not (game.hands and game.over):
            dealer = game.next_dealer if game.hands else dealer
            hand = HandScript(dialogue, Locks(self._seed("hand")), game, dealer, show)
            try:
                if game.hands or self.foul:
                    yield from self._wait_until_ready()
                self.stage, self._hand, self.foul = Stage.HAND, hand, None
                game = yield from hand.run()
                self.checked = replace(blank, game=game)
                if game.hand.over:
                    show(game, *hand.last_changes, Change.HAND_ENDED)
                resigned = hand.resigned
            except Resigned as resignation:
                resigned = resignation.seat
            except LinkFault as fault:
                if not isinstance(fault.kind, Foul):
                    raise
                dialogue.void(fault.kind)
                self.foul, resigned = fault.kind, hand.resigned
            self._hand = None
            dialogue.next_round()
        if not game.hands:
            self.record = None
            self.news.append(LinkFault(BadLink.CALLED_OFF))
        elif resigned is not None and not game.over:
            show(game.resign(resigned), Change.JUMPED)
        self.checked = None
        return self.record

    def _wait_until_ready(self) -> Script[None]:
        self.stage = Stage.BETWEEN_HANDS
        for seat in SEATS:
            yield from self._dialogue.expect(seat, Ready, self._dialogue.noting)


def _started(times: list[int], me: Seat) -> datetime:
    """The same on both sides, unless the other's clock is more than a day ahead."""
    return datetime.fromtimestamp(min(max(times), times[me] + 86400), UTC)
