"""A review's first page: the story of the game, and on request its figures."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QApplication, QLayout, QWidget

from ginapp.coach.gin.grades import Grade
from ginapp.coach.gin.review import Decision
from ginapp.coach.gin.story import story_of
from ginapp.coach.gin.summary import Summary, summarize
from ginapp.engine.gin.table import other
from ginapp.engine.record import all_people
from ginapp.ui.gin.coach.analysis import Analysis, Position
from ginapp.ui.gin.coach.chance_graph import ChanceGraph
from ginapp.ui.gin.coach.marks import tone_of, words_for
from ginapp.ui.gin.coach.story_view import story_view
from ginapp.ui.widgets.controls import Button, LineButton
from ginapp.ui.widgets.dialog import Dialog
from ginapp.ui.widgets.labels import aside, figure, label, share_bar, subheading
from ginapp.ui.widgets.layouts import Grow, column, row, side_by_side
from ginapp.ui.widgets.theme import Type
from ginapp.wording import Plural, tr
from ginapp.wording.gin.coach import grade_words
from ginapp.wording.gin.rules import rough_note
from ginapp.wording.gin.skill import gain_words, luckiest_words
from ginapp.wording.gin.story import story_headline
from ginapp.wording.opponents import shortened, sitter_name

_FAULTS = (
    Plural("○ {count} inaccuracy (a small slip)", "○ {count} inaccuracies (small slips)"),
    Plural("● {count} mistake", "● {count} mistakes"),
    Plural("◆ {count} blunder (the worst)", "◆ {count} blunders (the worst)"),
)


def game_graph(analysis: Analysis, height: int, least: Grade = Grade.INACCURACY) -> ChanceGraph:
    starts, marked = analysis.starts, (each for each in analysis.faults if each.grade >= least)
    faults = {starts[each.hand] + each.index: each.grade for each in marked}
    series = analysis.record.game.rules.hollywood
    title = tr("Chance to win the series") if series else tr("Chance to win the game")
    return ChanceGraph(title, analysis.chances, faults, height, starts)


class SummaryActions(NamedTuple):
    study: Callable[[Position], object]
    try_again: Callable[[Decision], None]  # this fault, and those after it
    other_side: Callable[[], None]


class SummaryDialog(Dialog):
    """The summary of a reviewed game or hand.

    It lists the player's mistakes but not the better moves, so that the player can try again.
    """

    panel_width = 860

    def __init__(self, analysis: Analysis, only_hand: int | None, actions: SummaryActions) -> None:
        super().__init__()
        self._analysis, self._only_hand, self._actions = analysis, only_hand, actions
        self._detailed = False
        analysis.progressed.connect(self._progress)

    def _progress(self) -> None:
        if self._analysis.done:
            self.rebuild()
        else:
            self.bar.setValue(len(self._analysis.hands))

    def _toggle_details(self) -> None:
        self._detailed ^= True
        self.rebuild()

    def content(self) -> QLayout:
        analysis, number, record = self._analysis, self._only_hand, self._analysis.record
        title = tr("Game review") if record.game.over else tr("The game so far")
        if number is not None or (analysis.total == 1 and not record.game.over):
            title = tr("Review of hand {number}", number=(number or 0) + 1)
        if all_people(record.sitters):
            title = f"{title}: {sitter_name(record.sitters[record.owner])}"
        if not analysis.done:
            self.bar = share_bar(0, 8)
            self.bar.setMaximum(analysis.total)
            self.bar.setValue(len(analysis.hands))
            waiting = label(tr("The coach is going through your moves…"), tone="muted")
            return self.page(title, waiting, self.bar, buttons=(Button(tr("Cancel"), self.cancel),))

        reviews = analysis.hands if number is None else [analysis.hands[number]]
        story = story_of(record, reviews)
        more = Button(
            tr("The story") if self._detailed else tr("Details"), self._toggle_details, "quiet"
        )
        lead = label(story_headline(story), Type.SUM, "accent", bold=True, wrap=True)
        if self._detailed:
            body = self._details(summarize(reviews))
        else:
            body = story_view(story, record, len(reviews) == 1, self._actions.study)
        note = aside(tr("The coach has double-checked your slips.") * analysis.refined)
        return self.page(title, row(Grow(lead), more), body, note, buttons=self._buttons())

    def _details(self, summary: Summary) -> QLayout:
        rules, number, figures = self._analysis.record.game.rules, self._only_hand, summary.figures
        told = " ".join([*luckiest_words(summary, self._analysis.record.owner), rough_note(rules)])
        if number is not None and self._analysis.hands[number].before in (0, 1):
            told = tr("The series was already decided, so nothing rode on this hand.")
        causes = side_by_side(
            figure(gain_words(figures.skill), tr("Your play compared with theirs")),
            figure(gain_words(figures.deals[0]), tr("The cards dealt")),
            figure(gain_words(figures.draws[0]), tr("The cards drawn")),
            gap=8,
        )
        counts = figures.mine.inaccuracies, figures.mine.mistakes, figures.mine.blunders
        slips = "    ".join(tr(text, count=n) for text, n in zip(_FAULTS, counts, strict=True))
        graph = game_graph(self._analysis, 110)
        graph.picked.connect(lambda index: self._actions.study(self._analysis.positions[index]))
        costliest: list[QWidget] = [self._line(each) for each in summary.costliest]
        costliest = costliest or [label(tr("None: you gave nothing away worth naming."))]
        moves = column(subheading(tr("Your costliest moves")), *costliest, gap=3)
        heading = subheading(tr("What changed your chance to win"))
        told_label = [label(told, wrap=True)] if told.strip() else []
        return column(heading, causes, *told_label, graph, aside(slips), moves, gap=6)

    @property
    def _rival(self) -> str:
        record = self._analysis.record
        return sitter_name(record.sitters[other(record.owner)])

    def _buttons(self) -> list[Button]:
        record, number, buttons = self._analysis.record, self._only_hand, []
        if self._detailed and number is not None and (code := record.game.deals[number].code):
            copy = partial(QApplication.clipboard().setText, code)
            buttons.append(Button(tr("Copy the deal code"), copy, "quiet"))
            buttons[-1].setToolTip(code)
        if all_people(record.sitters):
            text = tr("For {name}", name=shortened(self._rival, 12))
            buttons.append(Button(text, self._actions.other_side, "quiet"))
        if faults := [each for each in self._analysis.faults if number in (None, each.hand)]:
            again = partial(self._actions.try_again, faults[0])
            buttons.append(Button(tr("Find better moves"), again))
        start = Button(
            tr("Go through the moves"), partial(self._actions.study, (number or 0, 0)), "primary"
        )
        return [*buttons, Button(tr("Close"), self.cancel), start]

    def _line(self, decision: Decision) -> LineButton:
        table = self._analysis.record.game.hands[decision.hand].positions()[decision.index].table
        made = words_for(decision.made.move, table)
        content = row(
            label(tr("Hand {number}", number=decision.hand + 1), tone="muted"),
            Grow(label(made, bold=True, elide=True)),
            label(grade_words(decision.made), tone=tone_of(decision.grade), bold=True),
            gap=14,
        )
        return LineButton(
            content, partial(self._actions.study, (decision.hand, decision.index)), made
        )
