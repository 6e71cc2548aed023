"""The pages of charts: progress over time, and whether the deals were fair."""

from collections.abc import Sequence
from datetime import datetime

from PySide6.QtWidgets import QLayout, QWidget

from ginapp.store.gin.fairness import Deals, Fairness
from ginapp.store.gin.rating import LEVEL_RATINGS, Rating
from ginapp.store.gin.statistics import Point, Statistics
from ginapp.ui.records.charts import Chart
from ginapp.ui.records.figures import evenly
from ginapp.ui.widgets import theme
from ginapp.ui.widgets.labels import figure, label
from ginapp.ui.widgets.layouts import Grow, column, framed, row
from ginapp.wording import later, local, tr
from ginapp.wording.gin.coach import verdict_words
from ginapp.wording.opponents import CHARACTERS


def _when(number: int, time: datetime | None) -> str:
    if time is None:
        return tr("At the start")
    date = f"{local(time):%Y-%m-%d}"
    return tr("Game {number}, {date}", number=number, date=date)


def _nothing(text: str) -> QWidget:
    return framed(column(label(text, tone="muted", centred=True, wrap=True), margin=20))


def _rating(series: Sequence[Rating]) -> QWidget:
    if not series:
        return _nothing(tr("Your rating starts with your first unassisted game against a level."))

    series = [Rating(), *series] if series[0].games == 1 else series

    def describe(index: int) -> str:
        each = series[index]
        return f"{_when(each.games, each.time)}: {each.value:.0f} ± {each.margin:.0f}"

    chart = Chart(tr("Rating, with its uncertainty"), [each.games for each in series], describe)
    chart.band([r.value - r.margin for r in series], [r.value + r.margin for r in series])
    chart.levels({tr(CHARACTERS[level].name): rating for level, rating in LEVEL_RATINGS.items()})
    chart.line([each.value for each in series])
    return chart


def _per_game(title: str, series: Sequence[Point], reading: str, unit: str = "") -> QWidget:
    if not series:
        return _nothing(tr("{title}: shown once the coach has reviewed a game.", title=title))

    def describe(index: int) -> str:
        point = series[index]
        facts = {"value": 100 * point.value, "trend": 100 * point.trend}
        return f"{_when(index + 1, point.time)}: {tr(reading, **facts)}"

    chart = Chart(title, range(1, len(series) + 1), describe, unit)
    chart.dots([100 * point.value for point in series])
    chart.line([100 * point.trend for point in series])
    return chart


def progress(statistics: Statistics) -> QLayout:
    accuracy, luck = statistics.coaching.accuracy_series, statistics.coaching.luck_series
    lower = (
        _per_game(tr("Accuracy"), accuracy, later("{value:.0f}%, lately {trend:.0f}%"), "%"),
        _per_game(tr("Luck, in chance points"), luck, later("{value:+.0f}, in all {trend:+.0f}")),
    )
    rating = _rating(statistics.rating_series)
    return column(Grow(rating, 5), Grow(row(*map(Grow, lower), gap=14), 4), gap=12)


def _side(title: str, deals: Deals) -> QWidget:
    mean = "–" if deals.mean is None else f"{deals.mean:.1f}"
    note = tr(
        "Over {count:,} hands: {verdict}", count=deals.hands, verdict=verdict_words(deals.verdict)
    )
    return figure(mean, title, note)


def fair_deals(fairness: Fairness) -> QLayout:
    bins = fairness.bins

    def describe(index: int) -> str:
        return tr(
            "Deadwood {low} to {high}: you {mine:.1%}, opponents {theirs:.1%}, chance {chance:.1%}",
            low=bins[index],
            high=bins[index] + bins.step - 1,
            mine=fairness.mine.shares[index],
            theirs=fairness.theirs.shares[index],
            chance=fairness.chance[index],
        )

    title = tr("■ you    □ opponents    ━ chance")
    chart = Chart(
        title, [low + bins.step / 2 for low in bins], describe, "%", at_rest=len(bins) * 2 // 3
    )
    chart.bars(
        [100 * each for each in fairness.mine.shares], 1.8, -1.05, theme.ACCENT, hollow=False
    )
    chart.bars([100 * each for each in fairness.theirs.shares], 1.8, 1.05, theme.MUTED, hollow=True)
    chart.line([100 * each for each in fairness.chance], theme.TEXT, end=False)
    tiles = evenly(
        _side(tr("Deadwood dealt to you"), fairness.mine),
        _side(tr("Dealt to your opponents"), fairness.theirs),
        figure(f"{fairness.chance_mean:.1f}", tr("By pure chance"), tr("Over every possible hand")),
    )
    return column(tiles, Grow(chart), gap=12)
