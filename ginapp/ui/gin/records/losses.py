"""Where the player loses most, each kind with the way to its drills."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLayout

from ginapp.coach.gin.drills import TOPICS
from ginapp.coach.gin.grades import LATE_FROM, Topic
from ginapp.store.gin.statistics import Coaching
from ginapp.ui.widgets.controls import Button, Look
from ginapp.ui.widgets.labels import label, share_bar
from ginapp.ui.widgets.layouts import STRETCH, column, framed, grid_layout
from ginapp.ui.widgets.theme import Type
from ginapp.wording import tr
from ginapp.wording.gin.coach import cost_words, topic_name


def losses(coaching: Coaching, drill: Callable[[Topic, bool], None]) -> QLayout:
    games = coaching.reviewed.times
    if not coaching.losses:
        text = tr("Once the coach has reviewed a finished game, its findings show here.")
        return column(STRETCH, label(text, tone="muted", centred=True), STRETCH)
    grid = grid_layout(18, 24)
    grid.setColumnStretch(1, 1)
    for line, loss in enumerate(coaching.losses):
        topic = Topic(loss.topic)
        when = tr("late") if loss.late else tr("early")
        bar = share_bar(loss.cost / (coaching.losses[0].cost or 1), 12)
        faults = tr("{faults:,} of {count:,} at fault", faults=loss.faults, count=loss.decisions)
        grid.addWidget(label(f"{topic_name(topic)}, {when}", bold=True), line, 0)
        grid.addWidget(bar, line, 1)
        cost = tr("{cost} a game", cost=cost_words(loss.cost / games))
        grid.addWidget(label(cost, bold=True), line, 2)
        grid.addWidget(label(faults, tone="muted"), line, 3)
        if topic in TOPICS:
            look: Look = "plain" if line else "primary"
            grid.addWidget(
                Button(tr("Drill these"), partial(drill, topic, loss.late), look), line, 4
            )
    about = tr(
        "The winning chance that your moves gave up, added up over a game. Luck and your "
        "opponent's faults hand some of it back.\n"
        "Late is after {turns} turns each. Games reviewed: {games:,}.",
        games=games,
        turns=LATE_FROM // 2,
    )
    return column(
        label(about, Type.SMALL, "muted", wrap=True), framed(column(grid, margin=22)), STRETCH
    )
