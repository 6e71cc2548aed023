"""Between a view and the story of a hand as one seat would tell it: `take`, `draw 2D`, ..."""

from collections.abc import Iterable
from dataclasses import replace
from enum import Enum, auto

from ginapp.engine.cards import Card, Mask
from ginapp.engine.gin.moves import Pass, move_name, parse_move
from ginapp.engine.gin.rules import HAND_SIZE, Rules
from ginapp.engine.gin.table import Table, other
from ginapp.engine.gin.view import View
from ginapp.engine.problems import Invalid, InvalidInput, Problem
from ginapp.engine.turns import Discard, Draw, Take
from ginapp.engine.typed_cards import card_of_move, parse_card


class BadStory(Enum):
    AT_MOVE = auto()
    MY_DRAW_UNNAMED = auto()
    THEIR_DRAW_NAMED = auto()
    NOT_THEIRS = auto()
    ELEVEN_DUE = auto()
    DRILL_DAMAGED = auto()


def tell(view: View) -> list[str]:
    drawn = iter(view.drawn)
    return [
        f"draw {next(drawn)}" if seat == view.seat and move == Draw() else move_name(move)
        for seat, move, _ in view.table.history
    ]


def recall(
    rules: Rules,
    scores: tuple[int, int],
    dealer: bool,
    dealt: Mask,
    upcard: Card | None,
    moves: Iterable[str],
) -> View:
    """Rebuild seat 0's view of a hand from its dealt cards and the moves that it saw.

    Raise `InvalidInput` if no deal could produce them.
    """
    rules.check_upcard(upcard)
    if (count := dealt.bit_count()) != (due := rules.cards_dealt(dealer)):
        kind = BadStory.ELEVEN_DUE if due > HAND_SIZE else Invalid.CARD_COUNT
        raise InvalidInput(kind, name="dealt", count=count, due=due)
    if upcard and dealt & upcard.bit:
        raise InvalidInput(Invalid.CARD_TWICE, card=upcard)
    view = View(0, Table.start(rules, scores, 0 if dealer else 1, upcard), dealt, dealt)
    for number, text in enumerate(moves, 1):
        try:
            view = _follow_words(view, text)
        except Problem as cause:
            raise InvalidInput(BadStory.AT_MOVE, number=number, text=text, cause=cause) from cause
    return view


def _follow_words(view: View, text: str) -> View:
    words = text.lower().split()
    drew = parse_card(card_of_move(words[1:], text)) if words[1:] and words[0] == "draw" else None
    move = Draw() if drew else parse_move(text)
    if not isinstance(move, Pass | Take | Draw | Discard):
        raise InvalidInput(Invalid.MOVE, text=text)
    return follow(view, move, drew)


def follow(view: View, move: Pass | Take | Draw | Discard, drew: Card | None = None) -> View:
    """Return the view after a move by whoever is on turn.

    If the view's own seat draws, `drew` must give the card.
    """
    table = view.table
    table.check(move)
    if not view.my_turn:
        if drew:
            raise InvalidInput(BadStory.THEIR_DRAW_NAMED)
        if isinstance(move, Discard) and not _may_hold(view) & move.card.bit:
            raise InvalidInput(BadStory.NOT_THEIRS, card=move.card)
        return replace(view, table=table.after(move))

    view.check(move)
    held, drawn = view.held, view.drawn
    match move:
        case Draw():
            if drew is None:
                raise InvalidInput(BadStory.MY_DRAW_UNNAMED)
            if not view.unseen & drew.bit:
                raise InvalidInput(Invalid.CARD_TWICE, card=drew)
            held, drawn = held | drew.bit, (*drawn, drew)
        case Take():
            held |= table.discards[-1].bit
        case Discard(card):
            held ^= card.bit
    return View(view.seat, table.after(move), held, view.dealt, drawn)


def _may_hold(view: View) -> Mask:
    """Return the cards that the opponent could be holding, after drawing and before discarding."""
    known = view.table.known[other(view.seat)]
    return known if known.bit_count() > HAND_SIZE else known | view.unseen
