"""Gin's page "How am I doing"."""

from collections.abc import Callable

from PySide6.QtWidgets import QLayout, QWidget

from ginapp.players.roster import PEER_OF_LEVEL
from ginapp.store.gin.coaching import Coaching
from ginapp.store.gin.play import Play
from ginapp.store.gin.skill import RECENT, course, place_among_levels
from ginapp.store.gin.statistics import Statistics
from ginapp.ui.gin.skill import skill_view
from ginapp.ui.records.overview import overview
from ginapp.ui.records.progress_chart import ProgressChart
from ginapp.ui.widgets.theme import Type
from ginapp.wording import tr
from ginapp.wording.gin.fairness import fairness_words
from ginapp.wording.opponents import character_name


def _progress(coaching: Coaching) -> ProgressChart | None:
    if not coaching.skill.level or len(coaching.unaided) < 2:
        return None
    places = [place_among_levels(rate.value) for rate in course(coaching.unaided, RECENT)]
    names = map(character_name, PEER_OF_LEVEL.values())
    return ProgressChart(tr("Opponents you have played like"), places, dict(enumerate(names)))


def gin_overview(
    statistics: Statistics, play: Play, details: Callable[[], None], ratio: float, shelf: QWidget
) -> QLayout:
    figures = (
        (tr("Gins"), play.gins),
        (tr("Undercuts"), play.undercuts),
        (tr("Points in your best hand"), play.best_hand),
        (tr("Tournaments won"), play.tournaments_won),
    )
    lead = skill_view(statistics.coaching.skill, Type.SUM, ratio)
    chart, fair = _progress(statistics.coaching), fairness_words(statistics.fairness)
    daily = tr("Today's deal earns stars instead: its hands aren't counted here.")
    seconds = play.seconds_played
    return overview(
        lead, chart, play.wins, seconds, figures, fair, details, ratio, shelf, left_out=daily
    )
