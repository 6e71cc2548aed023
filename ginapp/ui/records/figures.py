"""The parts of the statistics' pages: rates and means in boxes, advice, and an empty page."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLayout, QWidget

from ginapp.store.stats.measures import Mean, Rate
from ginapp.ui.widgets.controls import Button
from ginapp.ui.widgets.labels import aside, label, picture_label, share_bar
from ginapp.ui.widgets.layouts import STRETCH, column, flow, framed, grid_layout, row, scrolling
from ginapp.ui.widgets.pictures import svg_pixmap
from ginapp.ui.widgets.theme import Type, px, space
from ginapp.wording import tr


class Line(NamedTuple):
    what: str
    value: str
    sample: str = ""
    bar: float | None = None


def share(rate: Rate) -> str:
    return "–" if rate.value is None else f"{rate.value:.0%}"


def sample(rate: Rate) -> str:
    return tr("{times:,} of {of:,}", times=rate.times, of=rate.of) if rate.of else tr("none yet")


def rate_line(title: str, rate: Rate) -> Line:
    return Line(title, share(rate), sample(rate), rate.value or 0)


def mean_line(title: str, mean: Mean) -> Line:
    return Line(title, "–" if mean.value is None else f"{mean.value:.1f}")


def titled_box(title: str, body: QLayout) -> QFrame:
    heading = label(title, Type.SMALL, "accent", bold=True, wrap=True)
    return framed(column(heading, body, STRETCH, gap=8, margin=12))


def line_table(title: str, *lines: Line) -> QFrame:
    if not lines:
        return titled_box(title, column(label(tr("None yet"), tone="muted")))
    grid = grid_layout(10, 3)
    grid.setColumnStretch(0, 1)
    for place, (what, value, behind, bar) in enumerate(lines):
        number = 2 * place
        grid.setRowMinimumHeight(number + 1, px(7))
        if bar is not None:
            grid.addWidget(share_bar(bar, 4), number + 1, 0, 1, 3, Qt.AlignmentFlag.AlignTop)
        name = label(what, wrap=True)
        name.setMinimumWidth(1)  # a long name gives way rather than widening the page
        grid.addWidget(name, number, 0)
        grid.addWidget(label(value, bold=True), number, 1, Qt.AlignmentFlag.AlignRight)
        grid.addWidget(aside(behind), number, 2, Qt.AlignmentFlag.AlignRight)
    return titled_box(title, grid)


def page_scroller(page: QLayout) -> QWidget:
    """Wrap a page in a scrolling area, short enough that the dialog around it needn't scroll."""
    return scrolling(page, focus=True, height=px(120))


def advice_page(
    title: str, lead: str, advice: str, example: QWidget | None, buttons: Sequence[Button]
) -> QLayout:
    page = column(
        STRETCH,
        label(title, Type.TITLE, bold=True, wrap=True),
        label(lead, Type.LEAD, "accent", wrap=True),
        label(advice, Type.LEAD, "muted", wrap=True),
        *filter(None, [example]),
        flow(*buttons, STRETCH),
        STRETCH,
        gap=14,
    )
    page.setContentsMargins(space(60), 0, space(60), 0)
    return column(page_scroller(page))


def empty_page(title: str, text: str, ratio: float, play: Callable[[], None]) -> QLayout:
    words = label(text, tone="muted", centred=True, wrap=True)
    side = space(160)
    words.setContentsMargins(side, 0, side, 0)
    trophy = picture_label(svg_pixmap("trophy.svg", space(96), ratio))
    heading = label(title, Type.HEADING, bold=True, centred=True, wrap=True)
    way_in = row(STRETCH, Button(tr("Play a game"), play, "primary"), STRETCH)
    return column(STRETCH, trophy, heading, words, way_in, STRETCH)
