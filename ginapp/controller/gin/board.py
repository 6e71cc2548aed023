"""The analysis board: a position being set up, or the lines being played from it."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Self

from ginapp.controller.gin import set_up
from ginapp.controller.gin.set_up import Row
from ginapp.engine.cards import Card, Mask, mask_of
from ginapp.engine.gin.likely_past import view_of
from ginapp.engine.gin.lines import Lines
from ginapp.engine.gin.position import Position
from ginapp.engine.gin.rules import HAND_SIZE
from ginapp.engine.gin.table import Phase
from ginapp.engine.gin.view import View
from ginapp.engine.gin.what_if import Step, Verb
from ginapp.engine.problems import InvalidInput, Problem
from ginapp.engine.typed_cards import parse_card, parse_pile, read_cards
from ginapp.players.gin.requests import PositionRequest
from ginapp.players.protocol import read_request
from ginapp.store.gin.position_text import BadText, labels_in, read_position, write_position


class BadEntry(Enum):
    NOT_A_DEAL = auto()
    NOT_A_DEAL_OF_ELEVEN = auto()


@dataclass(frozen=True, slots=True)
class Board:
    """Each change gives a new board, or raises a `Problem` that says why it can't be made."""

    position: Position = field(default_factory=Position)
    lines: Lines | None = None  # None while the position is being set up
    row: Row = Row.HAND  # where named cards go in setting up
    entering: bool = False  # a real hand, from its deal
    showing: Mask = 0  # their cards named so far after a knock
    knocking: bool = False  # my next card goes face down
    set_aside: Lines | None = None  # they come back if setting up changes nothing

    @classmethod
    def on(cls, lines: Lines) -> Self:
        return cls().with_lines(lines)

    @classmethod
    def read(cls, text: str) -> Self:
        """A line of text, or a request of the protocol."""
        if text.lstrip().startswith("{"):
            line = text.encode(errors="replace")
            return cls(read_request(line, {"move": PositionRequest}).position())
        position, steps = read_position(text)
        return cls.on(Lines.start(position).with_line(steps)) if steps else cls(position)

    @property
    def text(self) -> str:
        return write_position(*self.lines.last_position() if self.lines else (self.position,))

    @property
    def problem(self) -> Problem | None:
        """With the position being set up."""
        try:
            if not self.lines:
                self.position.check()
        except Problem as problem:
            return problem
        if self.entering and not self.lines and not self.position.at_the_deal:
            eleven = self.position.rules.eleven_card_deal
            return InvalidInput(BadEntry.NOT_A_DEAL_OF_ELEVEN if eleven else BadEntry.NOT_A_DEAL)
        return None

    @property
    def view(self) -> View | None:
        """Where I have a move to make."""
        if self.lines:
            return self.lines.moment.view if self.lines.moment.my_turn else None
        view = None if self.problem else view_of(self.position)
        return view if view and view.my_turn else None

    def cleared(self, entering: bool) -> Self:
        """The rules stay."""
        rules = (self.lines.position if self.lines else self.position).rules
        position = Position(rules=rules, dealer=False if entering else None)
        return type(self)(position, entering=entering)

    def with_position(self, position: Position) -> Self:
        """The row moves on to the discards once the hand has its ten cards."""
        eleven = position.rules.eleven_card_deal
        if eleven and not self.position.rules.eleven_card_deal:
            position = replace(position, upcard=None)
        if self.entering:
            top = () if eleven else position.discards[-1:]
            upcard = next(iter(top), None)
            position = replace(position, discards=top, upcard=upcard, they_threw=None)
        filled = self.position.hand.bit_count() < HAND_SIZE <= position.hand.bit_count()
        row = Row.DISCARDS if filled and self.row is Row.HAND else self.row
        row = Row.HAND if self.entering and eleven else row
        return replace(self, position=position, lines=None, row=row)

    def with_lines(self, lines: Lines) -> Self:
        moment = lines.moment
        showing = moment.theirs if moment.knocked else 0
        return replace(self, lines=lines, showing=showing, knocking=False, set_aside=None)

    def setting_up(self) -> Self:
        if not self.lines:
            return self
        position = self.lines.last_position()[0]
        entering = self.entering and position.at_the_deal
        return type(self)(position, row=self.row, entering=entering, set_aside=self.lines)

    def playing(self) -> Self:
        if self.lines:
            return self
        if problem := self.problem:
            raise problem
        if self.set_aside and self.set_aside.last_position()[0] == self.position:
            return self.with_lines(self.set_aside)
        lines = Lines.start(self.position)
        if self.view and not lines.moment.my_turn and not self.entering:
            lines = lines.play(Step(Verb.PASS))  # as the advice on it had assumed
        return self.with_lines(lines)

    def play(self, steps: Iterable[Step]) -> Self:
        lines = self.playing().lines
        assert lines
        for step in steps:
            lines = lines.play(step)
        return self.with_lines(lines)

    def name(self, card: Card) -> Self:
        """What a click in the pack, or typing the card, means now."""
        if not self.lines:
            return self._name_in_row([card])
        moment = self.lines.moment
        table = moment.view.table
        if moment.knocked and not moment.over:
            return self._show(card)
        if table.phase is Phase.DISCARD:
            knocks = self.knocking or table.must_knock
            return self.play([Step(Verb.KNOCK if knocks else Verb.DISCARD, card.bit)])
        if card in table.discards[-1:]:
            return self.play([Step(Verb.TAKE)])
        if moment.my_turn:
            return self.play([Step(Verb.DRAW, card.bit)])
        return self.play([Step(Verb.DRAW), Step(Verb.DISCARD, card.bit)])

    def give_them(self, card: Card) -> Self:
        """The card is put into their hand."""
        assert self.lines
        moment = self.lines.moment
        drawing = not moment.my_turn and not moment.knocked
        if drawing and card not in moment.view.table.discards[-1:]:
            return self.play([Step(Verb.DRAW, card.bit)])
        return self if moment.my_turn else self.name(card)

    def _show(self, card: Card) -> Self:
        assert self.lines
        moment, showing = self.lines.moment, self.showing ^ card.bit
        moment.check_theirs(showing)
        if showing.bit_count() == moment.their_count:
            return self.play([Step(Verb.SHOW, showing)])
        return replace(self, showing=showing)

    def _name_in_row(self, cards: Iterable[Card]) -> Self:
        """They go into the row, or out of it if all are there already."""
        cards, position = list(cards), self.position
        there = not mask_of(cards) & ~set_up.cards_of(position, self.row)
        for card in cards:
            position = (
                set_up.without(position, card)
                if there
                else set_up.with_card(position, card, self.row)
            )
        return self.with_position(position)

    def pasted(self, text: str) -> Self:
        """As if typed, but a whole hand of cards is always a new hand."""
        with suppress(InvalidInput):
            if len(parse_pile(text)) >= HAND_SIZE and not (
                self.lines and self.lines.moment.knocked
            ):
                return replace(self.setting_up(), row=Row.HAND).typed(text)
        return self.typed(text)

    def typed(self, text: str) -> Self:
        """A whole position, or parts of it, or cards, or steps."""
        if text.lstrip().startswith("{"):
            return self.read(text)
        parts = list(filter(str.strip, re.split("[,;]", text)))
        if self._means_steps(text) and any(steps := list(map(Step.read, parts))):
            board = self.playing()
            for part, step in zip(parts, steps, strict=True):
                board = board.play([step]) if step else board._name_each(part)
            return board
        if labels := labels_in(text):
            if "hand" in labels or read_position(text)[0].hand:
                return self.read(text)
            board = self.setting_up()
            position, moves = read_position(text, board.position)
            board = board.with_position(position)
            return board.play(moves) if moves else board
        if not read_cards(text):
            raise InvalidInput(BadText.EMPTY)
        if self.lines:
            return self._name_each(text)
        cards = parse_pile(text)
        if len(cards) >= HAND_SIZE and self.row is Row.HAND:
            empty = replace(self.position, hand=0, i_took=0, just_took=None)
            return replace(self, position=empty)._name_in_row(cards)
        return self._name_in_row(cards)

    def _means_steps(self, text: str) -> bool:
        """In setting up, `discard 7D` names the pile, unless that card is mine to throw."""
        labels, position = labels_in(text), self.position
        if labels - {"discards"}:
            return False
        if self.lines or not labels:
            return True
        with suppress(InvalidInput):
            step = Step.read(re.split("[,;]", text)[0])
            return bool(step and position.drawn and step.cards & position.hand)
        return False

    def _name_each(self, text: str) -> Self:
        """A card may come twice, as when it is drawn and thrown."""
        assert self.lines
        cards = [parse_card(str(card)) for card in read_cards(text)]
        moment, board = self.lines.moment, self
        if moment.knocked and len(cards) > 1:
            if (showing := self.showing | mask_of(cards)).bit_count() >= moment.their_count:
                whole = len(cards) >= moment.their_count
                return self.play([Step(Verb.SHOW, mask_of(cards) if whole else showing)])
            moment.check_theirs(showing)
            return replace(self, showing=showing)
        for card in cards:
            board = board.name(card)
        return board
