"""The page "How am I doing", for any game."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QFrame, QLayout, QWidget

from ginapp.engine.record import Sitter
from ginapp.store.stats.measures import Rate
from ginapp.store.stats.wins import Wins
from ginapp.ui.records.figures import page_scroller
from ginapp.ui.widgets.controls import Button
from ginapp.ui.widgets.faces import face
from ginapp.ui.widgets.labels import figure, label, picture_label, subheading
from ginapp.ui.widgets.layouts import STRETCH, Grow, column, framed, row, side_by_side
from ginapp.ui.widgets.theme import Type, px
from ginapp.wording import tr
from ginapp.wording.history import duration_words, rivalry_words
from ginapp.wording.opponents import sitter_name

_OPPONENTS_A_LINE = 4


def _wins(title: str, won: Rate) -> QFrame:
    return figure(tr("{won:,} of {of:,}", won=won.times, of=won.of), title, tone="accent")


def _opponent(sitter: Sitter, won: Rate, ratio: float) -> QFrame:
    words = column(
        label(sitter_name(sitter), bold=True, elide=True),
        label(rivalry_words(won.times, won.of - won.times), Type.SMALL, "muted", elide=True),
        gap=0,
    )
    return framed(row(picture_label(face(sitter, px(40), ratio)), Grow(words), margin=6))


def _opponents(wins: Wins, ratio: float) -> list[QWidget | QLayout]:
    tiles: list[QWidget] = [_opponent(each, won, ratio) for each, won in wins.against.items()]
    if not tiles:
        return []
    tiles += [QWidget() for _ in range(-len(tiles) % _OPPONENTS_A_LINE)]
    return [subheading(tr("Against each opponent")), side_by_side(*tiles, gap=8, least=px(200))]


def overview(
    lead: QLayout,
    chart: QWidget | None,
    wins: Wins,
    seconds: int,
    figures: Sequence[tuple[str, int]],
    last_word: str,
    details: Callable[[], None],
    ratio: float,
    *links: QWidget,
    left_out: str = "",
) -> QLayout:
    """Lay out the statistics overview: the `lead` panel and a chart, above tiles of totals.

    `left_out` is a sentence on what the totals don't count.
    """
    tiles = side_by_side(
        _wins(tr("Games won this week"), wins.this_week),
        _wins(tr("Games won in all"), wins.in_all),
        figure(f"{wins.streak:,}", tr("Wins in a row")),
        figure(duration_words(seconds), tr("Time played")),
        *(figure(f"{value:,}", title) for title, value in figures),
        gap=8,
        least=px(200),
    )
    top = side_by_side(
        framed(column(lead, margin=16 if chart else 32)),
        *filter(None, [chart]),
        gap=8,
        least=px(360),
    )
    note = [label(left_out, Type.SMALL, "muted", wrap=True)] if left_out else []
    body = column(Grow(top, bool(chart)), tiles, *note, *_opponents(wins, ratio), STRETCH, gap=8)
    below = row(
        Grow(label(last_word, tone="muted", wrap=True)), *links, Button(tr("Details"), details)
    )
    return column(Grow(page_scroller(body)), below, gap=8)
