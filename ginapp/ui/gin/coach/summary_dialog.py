"""A review's first page: the error rate, skill and luck, and the three costliest moves."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication, QLayout, QWidget

from ginapp.coach.gin.grades import Grade
from ginapp.coach.gin.review import Decision
from ginapp.coach.gin.summary import Play, summarize
from ginapp.engine.gin.table import other
from ginapp.engine.record import all_people
from ginapp.store.gin.skill import Graded, error_rate
from ginapp.ui.gin.coach.analysis import Analysis, Position
from ginapp.ui.gin.coach.chance_graph import ChanceGraph
from ginapp.ui.gin.coach.marks import words_for
from ginapp.ui.gin.coach.move_line import tone_of
from ginapp.ui.widgets.controls import Button, LineButton
from ginapp.ui.widgets.dialog import Dialog
from ginapp.ui.widgets.labels import Tone, figure, label, share_bar, subheading
from ginapp.ui.widgets.layouts import STRETCH, column, row
from ginapp.ui.widgets.theme import px
from ginapp.wording import tr
from ginapp.wording.gin.coach import cost_words, grade_name
from ginapp.wording.gin.rules import rough_note
from ginapp.wording.gin.skill import error_words, level_like, skill_and_luck
from ginapp.wording.opponents import shortened, sitter_name


def game_graph(analysis: Analysis, height: int, least: Grade = Grade.INACCURACY) -> ChanceGraph:
    starts, marked = analysis.starts, (each for each in analysis.faults if each.grade >= least)
    faults = {starts[each.hand] + each.index: each.grade for each in marked}
    series = analysis.record.game.rules.hollywood
    title = tr("Chance of the series") if series else tr("Chance of the game")
    return ChanceGraph(title, analysis.chances, faults, height, starts)


def _rate(play: Play, title: str, tone: Tone) -> QWidget:
    rate = error_rate([Graded(play.error, play.decisions, play.capped)] if play.decisions else [])
    note = tr("like {level}", level=level_like(rate)) if rate else tr("no decisions")
    tile = figure(error_words(play.error_rate), title, note, tone)
    tile.setToolTip(
        tr("The winning chance given up per decision, over {count} of them", count=play.decisions)
    )
    return tile


def _faults(count: int, grade: Grade, several: str, mark: str) -> QWidget:
    return figure(str(count), grade_name(grade) if count == 1 else several, mark, "fault")


class SummaryDialog(Dialog):
    chosen = Signal(object)  # the position to start from
    try_again = Signal(object)  # this fault, and those after it
    other_side = Signal()
    panel_width = 700

    def __init__(self, analysis: Analysis, only_hand: int | None = None) -> None:
        super().__init__()
        self._analysis, self._only_hand = analysis, only_hand
        self.go_to: Position | None = None  # instead of the summary, once the review is ready
        analysis.progressed.connect(self._progress)

    def _progress(self) -> None:
        if self._analysis.done and self.go_to and self.isVisible():
            self.chosen.emit(self.go_to)
        elif self._analysis.done:
            self.rebuild()
        else:
            self.bar.setValue(len(self._analysis.hands))

    def content(self) -> QLayout:
        analysis, number = self._analysis, self._only_hand
        title = (
            tr("Game review")
            if number is None
            else tr("Review of hand {number}", number=number + 1)
        )
        if all_people(sitters := analysis.record.sitters):
            title = f"{title}: {sitter_name(sitters[analysis.record.owner])}"
        if not analysis.done:
            self.bar = share_bar(0, 8)
            self.bar.setMaximum(analysis.total)
            self.bar.setValue(len(analysis.hands))
            waiting = label(tr("The coach is going through your moves…"), tone="muted")
            return self.page(title, waiting, self.bar, buttons=(Button(tr("Cancel"), self.cancel),))

        summary = summarize(analysis.hands if number is None else [analysis.hands[number]])
        mine, theirs = summary.figures.mine, summary.figures.theirs
        rival = sitter_name(analysis.record.sitters[other(analysis.record.owner)])
        figures = row(
            _rate(mine, tr("Your error rate"), "accent"),
            _rate(theirs, rival, "plain"),
            _faults(mine.inaccuracies, Grade.INACCURACY, tr("Inaccuracies"), "○"),
            _faults(mine.mistakes, Grade.MISTAKE, tr("Mistakes"), "●"),
            _faults(mine.blunders, Grade.BLUNDER, tr("Blunders"), "◆"),
            gap=8,
        )
        graph = game_graph(analysis, 130)
        graph.picked.connect(lambda index: self.chosen.emit(analysis.positions[index]))
        costliest: list[QWidget] = [self._line(each) for each in summary.costliest]
        buttons = [
            Button(tr("Close"), self.cancel),
            Button(tr("Step through"), partial(self.chosen.emit, (number or 0, 0)), "primary"),
        ]
        if all_people(analysis.record.sitters):
            text = tr("For {name}", name=shortened(rival, 12))
            buttons.insert(0, Button(text, self.other_side.emit, "quiet"))
        if number is not None and (code := analysis.record.game.deals[number].code):
            copy = Button(
                tr("Copy the deal code"), lambda: QApplication.clipboard().setText(code), "quiet"
            )
            copy.setToolTip(code)
            buttons.insert(0, copy)
        told = skill_and_luck(summary, analysis.record.owner)
        story = f"{' '.join(told)} {rough_note(analysis.record.game.rules)}"
        if number is not None and analysis.hands[number].before in (0, 1):
            story = tr("The series was already decided, so nothing rode on this hand.")
        costliest = costliest or [label(tr("None: you gave nothing away worth naming."))]
        heading = row(subheading(tr("Your costliest moves")), STRETCH)
        if faults := [each for each in analysis.faults if number in (None, each.hand)]:
            again = partial(self.try_again.emit, faults[0])
            heading.addWidget(Button(tr("Try your faults again"), again))
        moves = column(heading, *costliest, gap=3)
        return self.page(title, figures, label(story, wrap=True), graph, moves, buttons=buttons)

    def _line(self, decision: Decision) -> LineButton:
        table = self._analysis.record.game.hands[decision.hand].positions()[decision.index].table
        made, best = (words_for(choice.move, table) for choice in (decision.made, decision.best))
        grade = f"{grade_name(decision.grade)} · {cost_words(decision.cost)}"
        hand, played = (
            label(tr("Hand {number}", number=decision.hand + 1), tone="muted"),
            label(made, bold=True),
        )
        hand.setMinimumWidth(px(56))
        played.setMinimumWidth(px(164))
        content = row(
            hand,
            played,
            label(tr("Better: {move}", move=best), tone="muted"),
            STRETCH,
            label(grade, tone=tone_of(decision.grade), bold=True),
            gap=14,
        )
        return LineButton(content, partial(self.chosen.emit, (decision.hand, decision.index)), made)
