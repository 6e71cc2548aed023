"""Stepping through a reviewed game on the table."""

from functools import partial

from PySide6.QtCore import Signal

from ginapp.engine.cards import Card
from ginapp.engine.gin.moves import Knock
from ginapp.ui.gin.coach.analysis import Analysis, Position
from ginapp.ui.gin.coach.marks import marks_for, words_for
from ginapp.ui.gin.coach.review_cursor import ReviewCursor
from ginapp.ui.gin.coach.review_panel import ReviewPanel
from ginapp.ui.gin.table.tableau import GinTableau
from ginapp.ui.gin.table.view import GinTableView
from ginapp.ui.play.activity import Activity, Command, Commands
from ginapp.ui.play.panel import Panel
from ginapp.ui.table.action_bar import Action, Prompt, stepping
from ginapp.ui.table.geometry import Spot
from ginapp.ui.table.keys import ESCAPE
from ginapp.wording import tr
from ginapp.wording.cards import card_name


def review_controls() -> list[tuple[str, str, str]]:
    """For the help: what, by mouse, and by keyboard."""
    return [
        (tr("Review a hand"), tr("The Review button, when it ends"), "R"),
        (tr("Step through the moves"), tr("Back and Forward, the list, or a graph"), "← →"),
        (tr("…or the hands"), tr("The ‹ and › buttons"), "↑ ↓"),
        (tr("Go to your next fault"), tr("The Next fault button"), "N"),
        (tr("See what a move costs"), tr("Click its card, or its line"), "M"),
        (tr("Look for a better move"), tr("The Try again button"), "R"),
        (tr("See only what you knew"), tr("The Hide cards button"), "O"),
        (tr("Play from here"), tr("The button"), "P"),
        (tr("Watch Master"), tr("The button"), "W"),
        (tr("Analysis board"), tr("The Analyse button"), "A"),
        (tr("Back to the summary"), tr("The Summary button"), "U"),
        (tr("Leave"), tr("The button"), tr("Esc")),
    ]


class ReviewActivity(Activity):
    table: GinTableView
    tableau: GinTableau
    summary_wanted = Signal()
    try_again = Signal(object)  # this fault
    play_on = Signal(object)  # from this game
    watch = Signal(object)
    board_wanted = Signal(object)  # at this position

    def __init__(
        self, table: GinTableView, analysis: Analysis, position: Position, hidden: bool = False
    ) -> None:
        super().__init__(table)
        self.analysis, self.cursor = analysis, ReviewCursor(analysis, position, hidden)
        self.cursor.moved.connect(self._show)
        self.cursor.picked.connect(self._mark_again)

    @property
    def position(self) -> Position:
        return self.cursor.position

    def redraw(self) -> None:
        self._show()
        self.panel_wanted.emit()

    def _show(self) -> None:
        if self.active:
            self.tableau.spectate(True)
            self.tableau.show_trails()
            self.table.animator.jump_to(self.cursor.snapshot, animate=True)

    def on_shown(self) -> None:
        cursor = self.cursor
        if cursor.ranking:
            self.tableau.mark(cursor.ranking.marks())
        elif cursor.next_move:
            self.tableau.mark(marks_for(cursor.next_move, self.tableau.view.table))

    def _mark_again(self) -> None:
        if self.active and self.tableau.snapshot:
            self.on_shown()
            self.table.intents.refusal = ""
            self.table.refresh()

    def ask_about(self, target: Card | Spot) -> None:
        cursor, intents = self.cursor, self.table.intents
        if cursor.ranking and cursor.ranking.ask_about(target):
            return
        if target == cursor.game.hand.table.just_taken:
            intents.refuse(tr("A card that was just taken can't be thrown"))
        elif (there := cursor.where_to_play(target)) and self.analysis.decision_at(there):
            cursor.go_to(there)
            assert cursor.ranking
            cursor.ranking.ask_about(target)
        elif isinstance(target, Card):
            intents.refuse(tr("There is no choice about the {card} here", card=card_name(target)))

    def commands(self) -> Commands:
        return {Command.OPEN_HANDS: self.cursor.toggle_hidden}

    def _line(self) -> str:
        cursor = self.cursor
        if (move := cursor.next_move) is None:
            return tr("The hand ends here")
        face_down = cursor.secret and isinstance(move, Knock)
        words = tr("Knock") if face_down else words_for(move, self.tableau.view.table)
        return f"{cursor.mover}: {words}"

    def prompt(self) -> Prompt:
        cursor, positions = self.cursor, self.analysis.positions
        here = cursor.position
        actions = stepping(cursor.step, here != positions[0], here != positions[-1])
        if faults := [(each.hand, each.index) for each in self.analysis.faults]:
            fault = next((each for each in faults if each > here), faults[0])
            actions.append(Action(tr("Next fault"), "N", partial(cursor.go_to, fault), True, True))
        onward = []
        analyse = Action(tr("Analyse"), "A", partial(self.board_wanted.emit, here))
        if cursor.next_move:
            onward = [
                Action(tr("Play from here"), "P", partial(self.play_on.emit, cursor.game)),
                Action(tr("Watch Master"), "W", partial(self.watch.emit, cursor.game)),
            ]
        hide = tr("Show cards") if cursor.hidden else tr("Hide cards")
        leave = [
            Action(tr("Leave"), ESCAPE, self.left.emit),
            Action(tr("Summary"), "U", self.summary_wanted.emit),
            Action(hide, "O", cursor.toggle_hidden, repeats=True),
        ]
        keys = {"Up": partial(cursor.step_hand, -1), "Down": partial(cursor.step_hand, 1)}
        if cursor.ranking:
            keys["M"] = partial(cursor.ranking.pick_next)
        if cursor.fault:
            keys["R"] = partial(self.try_again.emit, cursor.fault)
        return Prompt(self._line(), actions, leave, [*onward, analyse], keys)

    def panel(self) -> Panel:
        return ReviewPanel(self.cursor, self.table, self.try_again.emit)
