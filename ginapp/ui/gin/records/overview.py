"""The statistics' first page: results, habits and records."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame, QLayout, QWidget

from ginapp.store.gin.statistics import Best, Statistics
from ginapp.ui.records.figures import (
    Line,
    evenly,
    line_table,
    mean_line,
    rate_line,
    sample,
    share,
    titled_box,
)
from ginapp.ui.widgets.controls import LineButton
from ginapp.ui.widgets.labels import aside, figure, label
from ginapp.ui.widgets.layouts import STRETCH, Grow, column, grid_layout, row
from ginapp.wording import local, tr
from ginapp.wording.history import category_title
from ginapp.wording.opponents import CHARACTERS, sitter_title


def _records(statistics: Statistics, open_game: Callable[[str], None]) -> QFrame:
    records = statistics.records
    named: list[tuple[str, Best | None]] = [
        (tr("Biggest hand"), records.biggest_hand),
        (tr("Widest win"), records.widest_win),
        (tr("Quickest gin, in turns"), records.quickest_gin),
        (tr("Most gins in a game"), records.most_gins),
    ]
    lines: list[QWidget] = [
        LineButton(
            row(
                label(title, elide=True),
                STRETCH,
                label(str(best.value), bold=True),
                aside(f"{local(best.time):%Y-%m-%d}"),
            ),
            partial(open_game, best.game),
            title,
        )
        for title, best in named
        if best
    ]
    return titled_box(tr("Records"), column(*lines or [label(tr("None yet"), tone="muted")], gap=0))


def _headline(statistics: Statistics) -> QLayout:
    games, hands, rating = statistics.games, statistics.hands, statistics.rating
    accuracy = statistics.coaching.accuracy
    suited = CHARACTERS[statistics.suggested_level]
    margin = tr("give or take {margin:.0f}", margin=rating.margin)
    margin = margin if rating.games else tr("no counted game")
    unfinished = sum(each.unfinished for each in statistics.by_category.values())
    return evenly(
        figure(share(games.won), tr("Games won"), sample(games.won), "accent"),
        figure(share(hands.won), tr("Hands won"), sample(hands.won)),
        figure(share(accuracy), tr("Accuracy"), sample(accuracy)),
        figure(f"{rating.value:.0f}" if rating.games else "–", tr("Rating"), margin),
        figure(str(unfinished), tr("Unfinished"), tr("of every kind")),
        figure(tr(suited.name), tr("An even match"), tr(suited.title)),
    )


def overview(statistics: Statistics, open_game: Callable[[str], None]) -> QLayout:
    games, hands = statistics.games, statistics.hands
    streak = tr("Wins in a row now") if games.streak >= 0 else tr("Losses in a row now")
    boxes = [
        line_table(
            tr("How hands end"),
            rate_line(tr("You go gin"), hands.gins),
            rate_line(tr("You knock"), hands.knocks),
            rate_line(tr("You undercut"), hands.undercuts),
            rate_line(tr("You are undercut"), hands.was_undercut),
        ),
        line_table(
            tr("Averages"),
            mean_line(tr("Points won a hand"), hands.points_for),
            mean_line(tr("Points lost a hand"), hands.points_against),
            mean_line(tr("Deadwood at a knock"), hands.knock_deadwood),
            mean_line(tr("Turn of a knock"), hands.knock_turn),
            mean_line(tr("Turn of a gin"), hands.gin_turn),
        ),
        _records(statistics, open_game),
        line_table(
            tr("Games won, by opponent"),
            *[rate_line(sitter_title(each), rate) for each, rate in statistics.by_opponent.items()],
        ),
        line_table(
            tr("By kind (only Counted is rated)"),
            *[
                rate_line(category_title(kind), each.won)
                for kind, each in statistics.by_category.items()
            ],
        ),
        line_table(
            tr("Streaks"),
            Line(streak, str(abs(games.streak))),
            Line(tr("Most wins in a row"), str(games.longest_winning_streak)),
            Line(tr("Most losses in a row"), str(games.longest_losing_streak)),
            Line(tr("Games you resigned"), str(games.resigned)),
        ),
    ]
    grid = grid_layout(8, 8)
    for number, box in enumerate(boxes):
        grid.addWidget(box, *divmod(number, 3))
        grid.setColumnStretch(number % 3, 1)
    return column(_headline(statistics), Grow(grid), gap=8)
