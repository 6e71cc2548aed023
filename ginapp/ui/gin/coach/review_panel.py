"""Beside a review: the graphs, the hand's moves, and the evidence on the one at hand."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QLayout, QWidget

from ginapp.coach.gin.grades import Grade
from ginapp.coach.gin.review import Decision
from ginapp.engine.cards import PACK
from ginapp.engine.gin.deals import ListedDeal
from ginapp.engine.gin.table import other
from ginapp.ui.gin.coach.chance_graph import ChanceGraph
from ginapp.ui.gin.coach.move_list import LINE, MoveList
from ginapp.ui.gin.coach.ranking_view import RankingView
from ginapp.ui.gin.coach.review_cursor import ReviewCursor
from ginapp.ui.gin.coach.summary_dialog import game_graph
from ginapp.ui.gin.table.view import GinTableView
from ginapp.ui.play.panel import FairDeal, Panel
from ginapp.ui.widgets.controls import Button
from ginapp.ui.widgets.labels import label
from ginapp.ui.widgets.layouts import STRETCH, Grow, Slot, column, row, scrolling
from ginapp.ui.widgets.theme import Type, px
from ginapp.wording import tr


class ReviewPanel(Panel):
    def __init__(
        self, cursor: ReviewCursor, table: GinTableView, try_again: Callable[[Decision], None]
    ) -> None:
        super().__init__()
        self._cursor, self._table, analysis = cursor, table, cursor.analysis
        self._try_again = try_again
        self._title = label(size=Type.LEAD, bold=True, centred=True)
        self.game_graph = game_graph(analysis, 54, Grade.BLUNDER)
        self.game_graph.picked.connect(lambda index: cursor.go_to(analysis.positions[index]))
        self.hand_graph, self.moves, self._evidence = Slot(), Slot(), Slot()
        earlier = Button("‹", partial(cursor.step_hand, -1), "quiet")
        later = Button("›", partial(cursor.step_hand, 1), "quiet")
        earlier.setToolTip(tr("The hand before (↑)"))
        later.setToolTip(tr("The next hand (↓)"))
        heading = row(earlier, STRETCH, self._title, STRETCH, later)
        graphs = column(self.game_graph, self.hand_graph, gap=4)
        parts = heading, graphs, self.moves, Grow(self._evidence)
        self.setLayout(column(*parts, margin=10, gap=6))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The moves get whole lines, and more of them in a taller window."""
        self.moves.setFixedHeight(px(LINE) * max(4, (self.height() - px(440)) // px(2 * LINE)))

    def refresh(self) -> None:
        cursor, analysis = self._cursor, self._cursor.analysis
        number, index = cursor.position
        title = tr("Hand {number} of {count}", number=number + 1, count=analysis.total)
        self._title.setText(title if analysis.total > 1 else tr("The hand"))
        self.game_graph.show_cursor(analysis.starts[number] + index)
        self.hand_graph.fill(number, partial(self._graph_of, number))
        self.moves.fill((number, cursor.hidden), partial(self._moves_of, number))
        for shown in (self.hand_graph.content, self.moves.content):
            assert isinstance(shown, ChanceGraph | MoveList)
            shown.show_cursor(index)
        self._evidence.fill((cursor.position, cursor.ranking), self._judgement)

    def _graph_of(self, number: int) -> ChanceGraph:
        analysis = self._cursor.analysis
        faults = {each.index: each.grade for each in analysis.faults if each.hand == number}
        graph = ChanceGraph(tr("This hand"), analysis.hands[number].chances, faults, 62)
        graph.picked.connect(lambda index: self._cursor.go_to((number, index)))
        return graph

    def _moves_of(self, number: int) -> MoveList:
        cursor, record = self._cursor, self._cursor.analysis.record
        return MoveList(
            record.game.hands[number],
            cursor.snapshot,
            {each.index: each.grade for each in cursor.analysis.hands[number].decisions},
            other(record.owner) if cursor.hidden else None,
            lambda index: cursor.go_to((number, index)),
        )

    def _judgement(self) -> QWidget | QLayout:
        cursor = self._cursor
        if cursor.ranking:
            view = RankingView(cursor.ranking, self._table.light_up, cursor.mover, cursor.mine)
            if cursor.fault:
                again = partial(self._try_again, cursor.fault)
                view.heading.addWidget(Button(tr("Try again"), again, key="R"))
            return view
        note = tr("There was nothing to decide here.") if cursor.next_move else ""
        if cursor.secret and cursor.next_move:
            note = tr("Their cards are hidden, and with them the verdict on their move.")
        deal, fair = cursor.analysis.record.game.deals[cursor.position[0]], FairDeal()
        # No hand from a real table lists the last cards of its stock.
        by_both = isinstance(deal, ListedDeal) and len(deal.cards) == len(PACK)
        fair.show_deal(deal.fingerprint, deal.code, by_both)
        return scrolling(column(label(note, tone="muted", wrap=True), STRETCH, fair))
