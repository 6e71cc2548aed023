"""Beside the study's table: the moves with a note, and the coach; side by side if they fit."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import Protocol

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QLineEdit, QMenu, QWidget

from ginapp.coach.gin.grades import Grade
from ginapp.controller.gin.move_rows import rows_of_study
from ginapp.controller.gin.snapshot import GinSnapshot
from ginapp.controller.gin.study import Study
from ginapp.engine.gin.table import other
from ginapp.engine.gin.tree import Path
from ginapp.ui.gin.coach.advice_view import AdviceView
from ginapp.ui.gin.coach.analysis import Analysis
from ginapp.ui.gin.coach.chance_graph import ChanceGraph
from ginapp.ui.gin.coach.summary_dialog import game_graph
from ginapp.ui.gin.study.belief_view import BeliefView
from ginapp.ui.gin.study.evidence import exercise_here, ranking_in, words_beside, words_in
from ginapp.ui.gin.study.move_list import MoveList
from ginapp.ui.gin.study.play_out_view import PlayOutView
from ginapp.ui.gin.study.play_outs import Case, PlayOuts
from ginapp.ui.gin.study.prompts import Controls
from ginapp.ui.gin.study.set_up import PositionFacts
from ginapp.ui.play.context import Context
from ginapp.ui.play.panel import Panel
from ginapp.ui.widgets.controls import Button, Choices
from ginapp.ui.widgets.labels import label
from ginapp.ui.widgets.layouts import STRETCH, Grow, Slot, column, framed, row
from ginapp.ui.widgets.theme import Type, px, space
from ginapp.wording import later, tr
from ginapp.wording.gin.coach import marks_key
from ginapp.wording.gin.exercises import page_of
from ginapp.wording.gin.study import set_up_words, turn_words

_WIDE, _NARROW, _LEAST_TABLE, _GRAPH = 560, 330, 700, 68
_TALL = 640  # the least height at which one column has room for the graph too


class Tab(Enum):
    COACH = auto()
    READ = auto()
    PLAY_OUT = auto()


class PanelControls(Controls, Protocol):
    context: Context
    analysis: Analysis | None
    play_outs: PlayOuts
    trouble: str  # why the last text that was typed or pasted couldn't be taken

    def menu(self, parent: QWidget) -> QMenu: ...
    def snapshot_now(self) -> GinSnapshot: ...
    def show_list(self) -> None: ...
    def allow_hint(self) -> None: ...
    def show_example(self) -> None: ...


class StudyPanel(Panel):
    def __init__(self, on: PanelControls) -> None:
        super().__init__()
        self._on, self._rows_of, self._tab = on, object(), Tab.COACH
        self._title = label(size=Type.LEAD, bold=True, elide=True)
        self._hands = [
            self._arrow(text, name, Study.turn_hand, by)
            for text, name, by in (
                ("‹", tr("The hand before (↑)"), -1),
                ("›", tr("The next hand (↓)"), 1),
            )
        ]
        self._list = Button("", on.show_list, "quiet")
        more = Button(
            tr("More ▾"),
            lambda: on.menu(self).popup(more.mapToGlobal(more.rect().bottomLeft())),
            "quiet",
        )
        heading = row(4, Grow(self._title), *self._hands, self._list, more, gap=0)

        self.graph, self.facts = (
            Slot(),
            PositionFacts(on.do, on.context.preferences.current.house_rules),
        )
        self.graph.setFixedHeight(px(_GRAPH))
        self.moves = MoveList(self._go, on.table.wheel)
        self._steps = [
            self._arrow(text, name, Study.step, by)
            for text, name, by in (("←", tr("Back"), -1), ("→", tr("Forward"), 1))
        ]
        self._back = Button("", lambda: on.table.press_key("B", False))
        self.note = QLineEdit(placeholderText=tr("Write a note…"))
        self.note.setProperty("compact", True)
        self.note.setAccessibleName(tr("A note on this position"))
        self.note.textEdited.connect(on.session.write_note)
        self.note.returnPressed.connect(on.table.setFocus)
        self._beside = row(row(*self._steps, STRETCH, gap=0), Grow(self.note), gap=2)
        self._tools = framed(column(self._back, self._beside, gap=2), "")
        self._guide = label(size=Type.SMALL, tone="muted", wrap=True)
        self._key = label(size=Type.SMALL, tone="fault", wrap=True)
        left = column(self.facts, self._guide, Grow(self.moves), self._key, self._tools, gap=6)

        self._place = label(tone="accent", bold=True, wrap=True)
        self._asides = label(size=Type.SMALL, tone="muted", wrap=True)
        self._trouble = label(size=Type.SMALL, tone="fault", bold=True, wrap=True)
        names = {
            Tab.COACH: tr("Coach"),
            Tab.READ: tr("Their hand"),
            Tab.PLAY_OUT: tr("Compare"),
        }
        self._tabs = Choices(names, self._tab, self._turn_to)
        self._tabs.setProperty("narrow", True)
        self._tabs.buttons[Tab.READ].setToolTip(tr("What they hold, and what you believe"))
        self.advice, self._body = AdviceView(on.table.light_up, on.session.pick), Slot()
        parts = self._trouble, self._place, self._asides, self._tabs
        right = column(*parts, Grow(self.advice), Grow(self._body), gap=6)
        self._columns = column(Grow(left, 4), Grow(right, 5), gap=10)
        self.setLayout(column(heading, self.graph, Grow(self._columns), gap=6, margin=10))

    def width_in(self, room: int) -> int:
        wide = room >= px(_WIDE + _LEAST_TABLE)
        return px(_WIDE) if wide else min(px(_NARROW), max(space(_NARROW), room * 2 // 5))

    @property
    def _wide(self) -> bool:
        return self.width() >= px(_WIDE)

    def resizeEvent(self, event: QResizeEvent) -> None:
        way = QBoxLayout.Direction
        self._columns.setDirection(way.LeftToRight if self._wide else way.TopToBottom)
        self._beside.setDirection(way.TopToBottom if self._wide else way.LeftToRight)
        self._share_room()

    def _share_room(self) -> None:
        """Update the heading, and size the graph and the coach's column to fit the panel."""
        session, study = self._on.session, self._on.session.study
        self._title.setText(self._heading())
        kept = tr("Kept positions") if self._wide else tr("Kept")
        self._list.setText(tr("Summary") if study.record else kept)
        self._columns.setStretch(1, 5 if self._wide else 24 if study.draft else 6)
        roomy = self._wide or self.height() >= px(_TALL)
        self.graph.setVisible(bool(self._on.analysis and roomy and not session.asking))

    def _heading(self) -> str:
        exercise, study = self._on.session.exercise, self._on.session.study
        if exercise:
            return page_of(exercise.source).title
        if study.record:
            text = later("Hand {number} of {count}") if self._wide else later("Hand {number}")
            return tr(text, number=study.cursor.hand + 1, count=len(study.trees))
        if study.entering:
            return tr("A real hand")
        return tr("Set up a position") if study.draft else tr("A position")

    def _arrow(self, text: str, name: str, move: Callable[[Study, int], Study], by: int) -> Button:
        button = Button(text, partial(self._on.do, lambda study: move(study, by)), "quiet")
        button.setToolTip(name)
        button.setAccessibleName(name)
        return button

    def _go(self, path: Path, before: bool) -> None:
        self._on.do(
            lambda study: study.go_along(path[:-1], path[-1]) if before else study.go_along(path)
        )

    def _turn_to(self, tab: Tab) -> None:
        self._tab = tab
        if tab is Tab.READ and self._on.session.study.record and not self._on.session.hidden:
            self._on.toggle_hidden()
        self.refresh()
        if isinstance(self._body.content, PlayOutView):
            self._body.content.start()

    def refresh(self) -> None:
        session, study = self._on.session, self._on.session.study
        page = session.exercise and page_of(session.exercise.source)
        self._share_room()
        for arrow in self._hands:
            arrow.setVisible(len(study.trees) > 1 and not page)
        self._list.setVisible(not page)
        posed = session.asking or exercise_here(session)  # then no card is to be entered
        guide = "" if posed else (set_up_words if study.draft else turn_words)(study)[1]
        for words, text in (
            (self._place, page.place if page else ""),
            (self._asides, "\n".join(page.asides) if page else ""),
            (self._trouble, self._on.trouble),
            (self._guide, guide),
        ):
            words.setText(text)
            words.setVisible(bool(text))
        self.facts.show_position(study.draft)
        self._show_graph()
        self._show_moves()
        self._show_coach()

    def _show_graph(self) -> None:
        analysis, session = self._on.analysis, self._on.session
        if analysis and analysis.done:
            self.graph.fill((analysis, analysis.refined), partial(self._graph_of, analysis))
            (hand, path, _), fork = session.study.cursor, session.study.fork
            assert isinstance(self.graph.content, ChanceGraph)
            self.graph.content.show_cursor(
                analysis.starts[hand] + len(path if fork is None else fork)
            )

    def _graph_of(self, analysis: Analysis) -> ChanceGraph:
        graph = game_graph(
            analysis, _GRAPH, Grade.INACCURACY if analysis.total < 4 else Grade.MISTAKE
        )
        graph.picked.connect(lambda n: self._on.do(lambda s: s.go_to_move(*analysis.positions[n])))
        return graph

    def _show_moves(self) -> None:
        session, study = self._on.session, self._on.session.study
        hidden, asked = (
            other(study.seat) if session.only_what_i_knew else None,
            session.asking and study.cursor,
        )
        if (shown := (study.tree, session.analyst.answers, hidden, asked)) != self._rows_of:
            self._rows_of = shown
            self.moves.show_rows(
                rows_of_study(study, hidden, session.asking), self._on.snapshot_now()
            )
        path, onward = study.cursor.path, None if session.asking else study.onward
        key = marks_key({cell.grade for row in self.moves.rows for cell in row.cells})
        refined = key and self._on.analysis and self._on.analysis.refined
        self._key.setText(f"{key}\n{tr('(double-checked)')}" if refined else key)
        self._key.setVisible(bool(self._key.text()))
        self.moves.show_cursor(
            (*path, onward.move) if onward and onward.move else path, bool(onward)
        )
        self.moves.setEnabled(not study.draft)
        self._tools.setVisible(not session.asking)
        for arrow in self._steps:
            arrow.setVisible(not study.draft)
        self._back.setText(tr("Back to the game") if study.record else tr("Back to the main line"))
        self._back.setVisible(study.fork is not None)
        if self.note.text() != study.note:
            self.note.setText(study.note)
            self.note.setCursorPosition(0)

    def _show_read(self) -> None:
        if isinstance(self._body.content, BeliefView):
            self._body.content.show_read(self._on.session.study, self._on.session.advice)

    def _show_coach(self) -> None:
        on, session = self._on, self._on.session
        ranking, node = ranking_in(session), session.decision
        if node and not ranking and not self._tabs.isHidden():
            self.advice.status.setText(tr("Thinking…"))
            self._show_read()
            return  # the last advice stays for the moment until the next has come
        playing = ranking and not ranking.table.showdown
        offered = {
            Tab.READ: playing and node is session.study.my_decision,
            Tab.PLAY_OUT: playing and ranking and len(ranking.options) > 1,
        }
        tab = self._tab if offered.get(self._tab) else Tab.COACH
        self._tabs.setVisible(bool(ranking))
        for each, possible in offered.items():
            self._tabs.buttons[each].setEnabled(bool(possible))
        self._tabs.show_chosen(tab)
        self.advice.setVisible(bool(ranking) and tab is Tab.COACH)
        self._body.setVisible(not ranking or tab is not Tab.COACH)
        if node and ranking and tab is Tab.PLAY_OUT:
            case = Case(node.state.view(node.state.turn), session.belief)
            self._body.fill((case, ranking[:3]), partial(PlayOutView, on.play_outs, case, ranking))
        elif tab is Tab.READ:
            self._body.fill(tab, partial(BeliefView, on.table.light_up, on.do))
            self._show_read()
        elif ranking:
            self.advice.show_ranking(ranking)
        else:
            self._body.fill(
                words_in(session), partial(words_beside, session, on.allow_hint, on.show_example)
            )
