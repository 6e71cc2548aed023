"""A review's story: a few sentences, each with its cards and a way to its position."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from ginapp.coach.gin.story import Story
from ginapp.engine.cards import Card
from ginapp.engine.gin.game import Record
from ginapp.engine.gin.moves import Move
from ginapp.engine.gin.table import Phase, other
from ginapp.ui.gin.coach.analysis import Position
from ginapp.ui.gin.coach.marks import marks_for
from ginapp.ui.gin.hand_strip import HandStrip
from ginapp.ui.widgets.controls import Button
from ginapp.ui.widgets.labels import label, subheading
from ginapp.ui.widgets.layouts import Grow, column, framed, row
from ginapp.ui.widgets.theme import px
from ginapp.wording import tr
from ginapp.wording.gin.story import find_story, lesson_story, turn_story, turn_title
from ginapp.wording.opponents import sitter_name


def _hand_at(record: Record, at: Position, move: Move) -> HandStrip:
    """Return a strip of the player's cards before a move, with the card played or on offer lit.

    `at` is the hand's number and the move's index.
    """
    before = record.game.hands[at[0]].positions()[at[1]]
    table, held = before.table, before.held[record.owner]
    offered = table.discards[-1:] if table.phase in (Phase.OFFER, Phase.DRAW) else ()
    played = [card for card in marks_for(move, table) if isinstance(card, Card)]
    return HandStrip(held, table.wrap, [*offered, *played], offered)


def _part(title: str, text: str, cards: HandStrip, show: Callable[[], object]) -> QWidget:
    cards.setFixedHeight(px(52))
    button = Button(tr("Show me"), show, "quiet")
    button.setAccessibleDescription(title)
    words = column(subheading(title), label(text, wrap=True), gap=2)
    return framed(row(Grow(words, 5), Grow(cards, 5), button, gap=12, margin=12))


def story_view(
    story: Story, record: Record, single: bool, study: Callable[[Position], object]
) -> QLayout:
    """Build the view of a game's highlights: its turning point, best move and lesson.

    With `single`, they are the highlights of one hand.
    """
    hands, seat, parts = record.game.hands, record.owner, []
    name = sitter_name(record.sitters[other(seat)])

    def in_hand(title: str, number: int) -> str:
        return title if single else tr("{title} · hand {hand}", title=title, hand=number + 1)

    if (turn := story.turn) and (showdown := (hand := hands[turn.hand]).table.showdown):
        shown = sum(showdown.shown.melds) | showdown.shown.unmelded
        cards = HandStrip(shown, hand.table.wrap, [turn.card])
        text, show = turn_story(turn, hand, seat, name), partial(study, (turn.hand, turn.move))
        parts.append(_part(turn_title(turn, single), text, cards, show))
    if story.find:
        number, find = story.find
        at, table = (number, find.move), hands[number].positions()[find.move].table
        title, cards = in_hand(tr("Your best move"), number), _hand_at(record, at, find.made.move)
        parts.append(_part(title, find_story(find, table), cards, partial(study, at)))
    if lesson := story.lesson:
        fault = lesson.example
        at, table = (fault.hand, fault.index), hands[fault.hand].positions()[fault.index].table
        title, cards = in_hand(tr("Next time"), fault.hand), _hand_at(record, at, fault.made.move)
        parts.append(_part(title, lesson_story(lesson, table, name), cards, partial(study, at)))
    else:
        praise = label(tr("Play the same way: the coach found no slip."), wrap=True)
        parts.append(framed(column(subheading(tr("Next time")), praise, gap=2, margin=12)))
    return column(*parts, gap=8)
