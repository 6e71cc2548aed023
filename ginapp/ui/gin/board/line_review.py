"""The review of my own decisions in the line on the board."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QLayout, QScrollArea, QWidget

from ginapp.coach.gin.advice import Choice
from ginapp.coach.gin.grades import Grade
from ginapp.engine.gin.lines import Lines, Path
from ginapp.ui.gin.board.model import BoardModel
from ginapp.ui.gin.coach.advice_view import LightUp, verdict_cards
from ginapp.ui.gin.coach.marks import words_for
from ginapp.ui.gin.coach.move_line import tone_of
from ginapp.ui.widgets.controls import Button, LineButton
from ginapp.ui.widgets.labels import aside, label
from ginapp.ui.widgets.layouts import STRETCH, Grow, column, row, scrolling
from ginapp.ui.widgets.theme import Type
from ginapp.wording import tr
from ginapp.wording.gin.coach import cost_words, grade_name

Verdicts = dict[Path, tuple[Choice, Choice] | None]


def _decision(model: BoardModel, lines: Lines, path: Path, made: Choice) -> LineButton:
    words = words_for(made.move, lines.moments[path[:-1]].view.table)
    grade = grade_name(made.grade)
    if made.grade is not Grade.BEST:
        grade = f"{grade} {cost_words(made.cost)}"
    content = row(
        Grow(label(words, Type.SMALL, elide=True)),
        label(grade, Type.SMALL, tone_of(made.grade), bold=made.grade >= Grade.INACCURACY),
    )
    go = partial(model.move_in_lines, lambda each: each.go_to(path[:-1]))
    line = LineButton(content, go, f"{words}, {grade}")
    line.setCheckable(True)
    line.setChecked(path[:-1] == lines.at)
    return line


def line_review(
    model: BoardModel, verdicts: Verdicts, light_up: LightUp, drill: Callable[[list[Path]], None]
) -> QLayout:
    """The decision at the place being looked at is opened, with its reasons."""
    lines, seen = model.board.lines, {path: each for path, each in verdicts.items() if each}
    if not lines or not seen:
        about = tr("Play on from the position, and each of your decisions is judged here.")
        if model.board.entering:
            about = tr(
                "Give the cards you were dealt and any upcard, then each turn as you saw it. "
                "The other hand isn't needed. Each of your decisions is judged here."
            )
        return column(label(about, tone="muted", wrap=True), STRETCH)
    faults = [path[:-1] for path, (made, _) in seen.items() if made.grade >= Grade.INACCURACY]
    right = tr("{right} of {count} decisions right", right=len(seen) - len(faults), count=len(seen))
    cost = sum(made.cost for made, _ in seen.values())
    given_up = aside(tr("Winning chance given up: {cost:.1%}", cost=cost))
    listed, in_sight = column(gap=0), None
    for path, (made, best) in seen.items():
        listed.addWidget(line := _decision(model, lines, path, made))
        in_sight = line if len(path) <= len(lines.at) + 1 else in_sight
        if path[:-1] == lines.at:
            cards = verdict_cards(made, best, lines.moment.view.table, light_up, tr("You"))
            listed.addLayout(column(2, *cards, 2, gap=4))
    listed.addStretch()
    area = scrolling(listed)
    if in_sight:
        QTimer.singleShot(0, area, partial(_scroll_to, area, in_sight))
    page = column(label(right, Type.LEAD, bold=True, wrap=True), given_up, 6, Grow(area), gap=0)
    if faults:
        page.addLayout(
            column(6, Button(tr("Add the faults to my drills"), partial(drill, faults)), gap=0)
        )
    return page


def _scroll_to(area: QScrollArea, line: QWidget) -> None:
    """Near the top, so that the reasons under it are in sight too."""
    area.verticalScrollBar().setValue(line.y() - line.height())
