"""How the drills stand, and which kind to practise."""

from collections.abc import Callable

from PySide6.QtWidgets import QLayout

from ginapp.coach.gin.drills import TOPICS
from ginapp.coach.gin.grades import Topic
from ginapp.store.gin.drill_box import Counts
from ginapp.ui.widgets.controls import Button, Choices
from ginapp.ui.widgets.dialog import Dialog
from ginapp.ui.widgets.labels import figure, label
from ginapp.ui.widgets.layouts import STRETCH, row
from ginapp.wording import tr
from ginapp.wording.gin.coach import topic_name


class DrillsDialog(Dialog):
    panel_width = 560

    def __init__(self, counts: Counts, start: Callable[[Topic | None], None]) -> None:
        super().__init__()
        self._counts, self._start = counts, start
        self._topic: Topic | None = None

    def _choose(self, topic: Topic | None) -> None:
        self._topic = topic

    def content(self) -> QLayout:
        counts = self._counts
        about = tr(
            "Your mistakes in finished games become drills, and come back at growing intervals "
            "until you get them right. When none is due, the coach sets puzzles."
        )
        figures = row(
            figure(str(counts.due), tr("Due now"), tone="accent"),
            figure(str(counts.waiting), tr("Coming back")),
            figure(str(counts.learnt), tr("Learnt")),
        )
        kinds: dict[Topic | None, str] = {None: tr("All kinds")}
        kinds |= {topic: topic_name(topic) for topic in TOPICS}
        buttons = (
            Button(tr("Close"), self.dismiss),
            Button(tr("Start"), lambda: self._start(self._topic), "primary"),
        )
        choice = row(Choices(kinds, self._topic, self._choose), STRETCH)
        return self.page(
            tr("Drills"), label(about, tone="muted", wrap=True), figures, choice, buttons=buttons
        )
