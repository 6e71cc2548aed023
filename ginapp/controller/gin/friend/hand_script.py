"""One hand between two computers: the shuffle, the play, and the check of both."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from ginapp.controller.events import Change
from ginapp.controller.gin.friend import seen
from ginapp.controller.gin.friend.check import LaidDown, replayed
from ginapp.engine.cards import PACK, Card, cards_in, mask_of, write_cards
from ginapp.engine.gin.deals import ListedDeal
from ginapp.engine.gin.game import Game
from ginapp.engine.gin.hand import Hand
from ginapp.engine.gin.moves import (
    BigGin,
    Knock,
    LayOff,
    Move,
    Pass,
    Settle,
    parse_move,
    write_melds,
    write_move,
)
from ginapp.engine.gin.rules import HAND_SIZE
from ginapp.engine.gin.table import SEATS, Table, other
from ginapp.engine.gin.view import View
from ginapp.engine.problems import Illegal, IllegalMove, InvalidInput
from ginapp.engine.turns import Discard, Draw, Seat, Take
from ginapp.engine.typed_cards import parse_card, parse_cards
from ginapp.link.dialogue import Dialogue, Resigned, Script
from ginapp.link.faults import Breach, LinkFault
from ginapp.link.messages import Keys, Message, Moved, Opened, Ready, Shown, Shuffled, TookBack
from ginapp.link.pack import Locks, Points, check_shuffle, in_order

_IN_HANDS = 2 * HAND_SIZE


class HandStart(NamedTuple):
    before: Game  # it has no hands, ahead of a game's first
    dealer: Seat
    waits: bool  # for both players to be ready, as every deal does but a game's first


def message_for(view: View, move: Move, round: int) -> Message:
    if not isinstance(move, Knock | BigGin):
        return Moved(round, write_move(move))
    shown = view.held ^ move.card.bit if isinstance(move, Knock) else view.held
    return Shown(round, write_cards(cards_in(shown)), tuple(write_melds(move.melds)))


class HandScript:
    """Runs one hand with a friend: getting ready, the deal, the play and the final check.

    `show` is given the game after each change. The change that ends the hand is left in
    `last_changes`, to be shown once the hand has passed its check.
    """

    def __init__(
        self,
        dialogue: Dialogue,
        locks: Locks,
        start: HandStart,
        show: Callable[[Game, Change], None],
    ) -> None:
        self._dialogue, self._locks = dialogue, locks
        self._before, self._dealer, self.waiting = start
        self._show, self._me, self._round = show, dialogue.me, dialogue.round
        self._stages: list[Points] = []
        self._steps: list[Move | LaidDown] = []
        self._lay_offs: list[LayOff | Settle] = []
        self.deciding: Seat | None = None  # None while it waits for a computer alone
        self.resigned: Seat | None = None
        self.last_changes: list[Change] = []

    def run(self) -> Script[Game]:
        """Play the hand, and return the game with the hand added.

        Raise `Resigned` if a player resigns before the deal, or a `LinkFault` that voids the hand.
        """
        try:
            hand = yield from (self._deal_when_ready() if self.waiting else self._deal_at_once())
            try:
                yield from self._play(hand)
            except Resigned as resignation:
                self.resigned = resignation.seat
            finally:
                self.deciding = None
            first, second = yield from self._open()
            check_shuffle(first, second, self._stages)
            deal = ListedDeal(in_order(first, second), self._dealer)
            return replayed(self._before, deal, [*self._steps, *self._lay_offs])
        except (IllegalMove, InvalidInput) as problem:
            lacking = problem.kind is Illegal.NOT_HELD
            raise LinkFault(Breach.CARD_NOT_HELD if lacking else Breach.ILLEGAL_MOVE) from problem

    def _deal_when_ready(self) -> Script[Hand]:
        for seat in SEATS:
            yield from self._dialogue.expect(seat, Ready, self._dialogue.noting)
        self.waiting = False
        return (yield from self._deal())

    def _deal_at_once(self) -> Script[Hand]:
        """Deal without waiting for the players to be ready.

        A resignation during this deal voids the hand: only a cheating program could send one.
        """
        try:
            return (yield from self._deal())
        except Resigned:
            raise LinkFault(Breach.OUT_OF_TURN) from None

    def _places(self, seat: Seat) -> list[int]:
        """Return the positions in the pack of the cards that a seat sees at the deal."""
        rules, dealer = self._before.rules, seat == self._dealer
        places = list(range(dealer, _IN_HANDS, 2))
        if rules.eleven_card_deal and not dealer:
            places.append(_IN_HANDS)
        if rules.turns_up_a_card:
            places.append(_IN_HANDS + rules.eleven_card_deal)
        return places

    def _stage(self, seat: Seat, make: Callable[[], Points]) -> Script[None]:
        message = yield from self._dialogue.expect(
            seat, Shuffled, lambda: Shuffled(self._round, make())
        )
        if len(message.cards) != len(PACK):
            raise LinkFault(Breach.SHUFFLE)
        self._stages.append(message.cards)

    def _give(self, seat: Seat, places: list[int]) -> Script[list[Card]]:
        """Have the other seat send `seat` the keys to the encrypted cards at these pack positions.

        Return the decrypted cards if `seat` is mine, or else an empty list.
        """
        message = yield from self._dialogue.expect(
            other(seat), Keys, lambda: Keys(self._round, self._locks.keys(places))
        )
        mine = seat == self._me
        return self._locks.unlock(self._stages[-1], places, message.keys) if mine else []

    def _deal(self) -> Script[Hand]:
        locks, stages, rules = self._locks, self._stages, self._before.rules
        yield from self._stage(0, locks.begin)
        yield from self._stage(1, lambda: locks.shuffle(stages[0]))
        yield from self._stage(0, lambda: locks.finish(stages[1]))
        cards = yield from self._give(1, self._places(1))
        cards += yield from self._give(0, self._places(0))
        if len(set(cards)) < len(cards):
            raise LinkFault(Breach.SHUFFLE)
        upcard = cards.pop() if rules.turns_up_a_card else None
        table = Table.start(rules, self._before.sheet.scores, self._dealer, upcard)
        return self._shown(seen.as_dealt(table, self._me, mask_of(cards)), Change.DEALT)

    def _shown(self, hand: Hand, change: Change) -> Hand:
        before = self._before
        if hand.over:
            self.last_changes = [change]
        else:
            deals = (*before.deals, ListedDeal((), self._dealer))
            self._show(Game(deals, (*before.hands, hand), before.sheet), change)
        return hand

    def _decision(self, seat: Seat) -> Script[Message]:
        self.deciding = seat
        message = yield from self._dialogue.next(seat, self._dialogue.on_my_turn)
        self.deciding = None
        return message

    def _play(self, hand: Hand) -> Script[None]:
        while not hand.over and not hand.table.showdown:
            match (yield from self._decision(hand.turn)):
                case Moved(move=text):
                    hand = self._shown(
                        (yield from self._move(hand, parse_move(text))), Change.MOVED
                    )
                case Shown(cards=cards, melds=melds):
                    shown = LaidDown(parse_cards(cards), tuple(map(parse_cards, melds)))
                    hand = self._shown((yield from self._knock(hand, shown)), Change.LAID_DOWN)
                case _:
                    raise LinkFault(Breach.OUT_OF_TURN)
        if not hand.over:
            yield from self._lay_off(hand)

    def _move(self, hand: Hand, move: Move) -> Script[Hand]:
        if not isinstance(move, Pass | Take | Draw | Discard):
            raise LinkFault(Breach.ILLEGAL_MOVE)
        hand.table.check(move)  # before any key is given
        drawn = []
        if isinstance(move, Draw):
            drawn = yield from self._give(hand.turn, [len(PACK) - hand.table.stock_size])
        if hand.turn != self._me:
            hand = seen.after_theirs(hand, move)
        else:
            hand = seen.after_my_draw(hand, drawn[0]) if drawn else hand.play(move)
        self._steps.append(move)
        return hand

    def _knock(self, hand: Hand, shown: LaidDown) -> Script[Hand]:
        knocker, melds = hand.turn, shown.melds or ()
        if knocker == self._me:
            hand = hand.play(seen.knock_showing(hand.held[knocker], shown.cards, melds))
        else:
            hand = seen.after_their_knock(hand, shown.cards, melds)
        self._steps.append(shown)
        if hand.over:
            return hand
        mine = Shown(self._round, write_cards(cards_in(hand.held[self._me])))
        reply = yield from self._dialogue.expect(hand.turn, Shown, lambda: mine)
        self._steps.append(defence := LaidDown(parse_cards(reply.cards), None))
        return seen.with_their_defence(hand, defence.cards) if knocker == self._me else hand

    def _lay_off(self, at_knock: Hand) -> Script[None]:
        hand = at_knock
        while not hand.over:
            match (yield from self._decision(hand.turn)):
                case Moved(move=text):
                    hand = hand.play(move := parse_move(text))
                    assert isinstance(move, LayOff | Settle)
                    self._lay_offs.append(move)
                    if not hand.over:
                        self._shown(hand, Change.LAID_OFF)
                case TookBack(card=text):
                    card, laid, self._lay_offs, hand = (
                        parse_card(text),
                        self._lay_offs,
                        [],
                        at_knock,
                    )
                    for each in laid:
                        if isinstance(each, LayOff) and each.card != card:
                            with suppress(IllegalMove):  # it needed that card
                                hand = hand.play(each)
                                self._lay_offs.append(each)
                    self._shown(hand, Change.JUMPED)
                case _:
                    raise LinkFault(Breach.OUT_OF_TURN)

    def _open(self) -> Script[list[Locks]]:
        both: list[Locks] = []
        mine = Opened(self._round, self._locks.seed)
        while len(both) < len(SEATS):
            try:
                both.append(
                    Locks((yield from self._dialogue.expect(len(both), Opened, lambda: mine)).seed)
                )
            except Resigned as resignation:
                self.resigned = resignation.seat if self.resigned is None else self.resigned
        return both
