"""The end of today's practice, or of a trainer's round: what it changed."""

from collections.abc import Callable

from PySide6.QtWidgets import QFrame, QLayout

from ginapp.controller.gin.practice import Part, Practice
from ginapp.controller.gin.training import Training
from ginapp.ui.widgets.controls import Button
from ginapp.ui.widgets.dialog import Dialog
from ginapp.ui.widgets.labels import Tone, figure, label
from ginapp.ui.widgets.layouts import side_by_side
from ginapp.wording import Plural, tr
from ginapp.wording.gin.course import theme_name
from ginapp.wording.gin.trainers import TRAINERS, calibration_words, in_halves, level_words

_STILL_DUE = Plural("{count} more drill is due.", "{count} more drills are due.")


class PracticeDialog(Dialog):
    panel_width = 640

    def __init__(self, practice: Practice, due: int, again: Callable[[], None]) -> None:
        super().__init__()
        self._practice, self._due, self._again = practice, due, again

    def _tile(self, part: Part) -> QFrame:
        source, practice = part.source, self._practice
        tally = tr("{right} of {asked} right", right=source.right, asked=source.asked)
        if isinstance(source, Training):
            title, now = tr(TRAINERS[source.trainer].title), source.trained.level
            before, value = practice.trained_before[source.trainer].level, level_words(now)
        elif source.own_first:
            note = tr("put right, of {asked}", asked=source.asked)
            tone: Tone = "accent" if source.right else "plain"
            return figure(str(source.right), tr("Your own mistakes"), note, tone)
        else:
            title = theme_name(source.habit) if source.habit else tr("Puzzles")
            before, now = round(practice.rating_before.value), round(source.attainment.rating.value)
            value = tr("Rating {rating}", rating=now)
        change = tr(
            "▲ up from {before}" if now > before else "▼ down from {before}",
            before=in_halves(before),
        )
        change = tr("as before") if now == before else change
        return figure(value, title, f"{change}\n{tally}", "accent" if now > before else "plain")

    def content(self) -> QLayout:
        parts = self._practice.parts
        daily = len(parts) > 1
        trained = (p.source.trained for p in parts if isinstance(p.source, Training))
        notes = [calibration_words(each.calibration) for each in trained if each.calibration]
        notes += [tr(_STILL_DUE, count=self._due)] * bool(daily and self._due)
        again = Button(
            tr("Practise more") if daily else tr("Another round"),
            self._again,
            "plain" if daily else "primary",
        )
        done = Button(tr("Done"), self.dismiss, "primary" if daily else "plain")
        return self.page(
            tr("That is today's practice") if daily else tr("That is the round"),
            side_by_side(*map(self._tile, parts), gap=8),
            *(label(note, tone="muted", wrap=True) for note in notes),
            buttons=(again, done) if daily else (done, again),
        )
