"""The page behind Details: every measure of skill, rate and average."""

from math import ceil, floor

from PySide6.QtWidgets import QFrame, QLayout, QWidget

from ginapp.coach.gin.habits import Habit
from ginapp.players.gin.levels import FIRST_OPPONENT, STRONGEST
from ginapp.players.roster import ROSTER
from ginapp.store.gin.coaching import Coaching
from ginapp.store.gin.statistics import Best, Statistics
from ginapp.ui.records.figures import (
    Line,
    line_table,
    mean_line,
    rate_line,
    share,
)
from ginapp.ui.records.progress_chart import ProgressChart
from ginapp.ui.widgets.labels import figure
from ginapp.ui.widgets.layouts import Grow, column, side_by_side
from ginapp.ui.widgets.theme import px
from ginapp.wording import tr
from ginapp.wording.gin.skill import HABITS, error_words, gain_words, luck_verdict
from ginapp.wording.history import category_title
from ginapp.wording.opponents import sitter_title


def _luck(coaching: Coaching) -> QFrame:
    def line(title: str, lucks: list[tuple[float, float]]) -> Line:
        gain, variance = (sum(each) for each in zip(*lucks, strict=True))
        return Line(title, gain_words(gain / len(lucks)), luck_verdict(gain, variance))

    marks = [each for _, each in coaching.games]
    lucks = {
        tr("The cards dealt"): [each.deals for each in marks],
        tr("The cards drawn"): [each.draws for each in marks],
    }
    lines = (line(title, each) for title, each in lucks.items() if marks)
    return line_table(tr("What luck adds to your chance to win"), *lines)


def _measures(statistics: Statistics) -> QLayout:
    rating, coaching = statistics.rating, statistics.coaching
    about_rating = tr("It comes with your first whole game without help.")
    if rating.games:
        about_rating = tr(
            "Wins raise it, and losses lower it. Pip has {least:.0f}, and The Owl {most:.0f}. "
            "Yours may be off by {margin:.0f}.",
            least=ROSTER[FIRST_OPPONENT].rating,
            most=ROSTER[STRONGEST].rating,
            margin=rating.margin,
        )
    error = coaching.recent_error_rate
    about_errors = tr(
        "What your average move takes off your chance to win, lately. Less is better."
    )
    return side_by_side(
        figure(f"{rating.value:.0f}" if rating.games else "–", tr("Rating"), about_rating),
        figure(
            share(coaching.accuracy),
            tr("Sound moves"),
            tr("How often you choose the coach's move, or one that is nearly as good."),
        ),
        figure(error_words(error and error.value), tr("Cost of a move"), about_errors),
        gap=8,
        least=px(270),
    )


def _rating_chart(statistics: Statistics) -> list[QWidget]:
    values = [rating.value for rating in statistics.rating_series]
    if len(values) < 2:
        return []
    low, high = 100 * floor(min(values) / 100), 100 * ceil(max(values) / 100 + 0.01)
    marks = {value: f"{value:.0f}" for value in (low, (low + high) / 2, high)}
    return [ProgressChart(tr("Your rating"), values, marks)]


def _best(title: str, best: Best | None) -> Line:
    return Line(title, str(best.value) if best else "–")


def details(statistics: Statistics) -> QLayout:
    games, hands, fairness = statistics.games, statistics.hands, statistics.fairness
    habits = (
        Line(tr(HABITS[Habit(each.habit)].name), f"{each.cost:.1%}")
        for each in statistics.coaching.habits
    )
    streak = tr("Wins in a row now") if games.streak >= 0 else tr("Losses in a row now")
    boxes = [
        line_table(
            tr("How you win and lose"),
            rate_line(tr("Games won"), games.won),
            rate_line(tr("Hands won"), hands.won),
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
            mean_line(tr("Turns to a knock"), hands.knock_turn),
            mean_line(tr("Turns to a gin"), hands.gin_turn),
        ),
        line_table(
            tr("Average deadwood dealt"),
            mean_line(tr("To you"), fairness.mine.deadwood),
            mean_line(tr("To your opponents"), fairness.theirs.deadwood),
            Line(tr("In a fair deal"), f"{fairness.chance_mean:.1f}"),
        ),
        line_table(tr("What habits take off your chance to win"), *habits),
        line_table(
            tr("Games won, by opponent"),
            *[rate_line(sitter_title(each), rate) for each, rate in statistics.by_opponent.items()],
        ),
        line_table(
            tr("Games won, by kind"),
            *[
                rate_line(category_title(kind), each.won)
                for kind, each in statistics.by_category.items()
            ],
        ),
        _luck(statistics.coaching),
        line_table(
            tr("Personal bests"),
            _best(tr("Widest win, in points"), statistics.records.widest_win),
            _best(tr("Quickest gin, in turns"), statistics.records.quickest_gin),
            _best(tr("Most gins in a game"), statistics.records.most_gins),
        ),
        line_table(
            tr("Streaks"),
            Line(streak, str(abs(games.streak))),
            Line(tr("Most wins in a row"), str(games.longest_winning_streak)),
            Line(tr("Most losses in a row"), str(games.longest_losing_streak)),
            Line(tr("Games you resigned"), str(games.resigned)),
        ),
    ]
    tables = side_by_side(*boxes, gap=8, least=px(270))
    return column(_measures(statistics), *_rating_chart(statistics), Grow(tables), gap=8)
