"""The player's place at a game: saved at every move, with the coach at hand."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial

from PySide6.QtCore import Signal

from ginapp.coach.grades import Grade
from ginapp.controller.worker import warm_up
from ginapp.engine.moves import Move
from ginapp.engine.record import Aid, Record
from ginapp.engine.table import Seat
from ginapp.store.settings import LayOffs, Tutor
from ginapp.ui.activity import Panel
from ginapp.ui.coach.adviser import Adviser
from ginapp.ui.house import House
from ginapp.ui.screens.game_panel import GamePanel, Tab
from ginapp.ui.showing import Showing
from ginapp.ui.table.action_bar import Action, Prompt
from ginapp.wording import tr


class Sitting(Showing):
    finished = Signal()  # the player has seen the last hand out
    review_wanted = Signal(int)  # of this hand

    def __init__(self, house: House, record: Record) -> None:
        super().__init__(house.table, house.jobs, record, house.seeds)
        self._history, self._preferences, self._jobs = house.history, house.preferences, house.jobs
        self.tab = Tab.SCORE
        self.way_back: Callable[[], None] | None = (
            None  # to the review that this game was taken up from
        )
        self.adviser = Adviser(house.jobs, house.table)
        self.adviser.changed.connect(self._changed)
        self.adviser.trouble.connect(self.trouble)
        self.adviser.hint_wanted.connect(self.hint)
        self._preferences.changed.connect(self._apply_settings)

    @property
    def people(self) -> tuple[Seat, ...]:
        return (self.seat,)

    @cached_property
    def in_tournament(self) -> bool:
        return self._history.in_tournament(self.record.id)

    def _changed(self) -> None:
        if self.active:
            self.changed.emit()

    def _apply_settings(self) -> None:
        if self.active:
            by_hand = self._preferences.current.lay_offs is LayOffs.BY_HAND
            self.table.director.lay_offs_by_hand = by_hand
            # The seat on turn comes first, or its lay-offs would be made before it could ask.
            turn = self.record.game.hand.table.turn
            for seat in sorted(self.people, key=lambda seat: seat != turn):
                self.match.lay_off_by_hand(seat, by_hand)

    def _warm_up(self) -> None:
        # Missing weights are reported when something needs them.
        self._jobs.run(warm_up, lambda _: None, lambda _: None)

    def deal(self) -> None:
        """Cut and deal a new game."""
        self._warm_up()
        self._apply_settings()
        self.match.begin()

    def redraw(self) -> None:
        self.tableau.order = self._history.hand_order(self.record.id, self.seat)
        self._warm_up()
        self.adviser.forget()
        super().redraw()
        self._apply_settings()

    def panel(self) -> Panel:
        return GamePanel(self)

    def save(self, record: Record) -> None:
        with self.reporting():
            self._history.save(record)

    def on_shown(self) -> None:
        with self.reporting():
            self._history.save_hand_order(self.record.id, self.seat, self.tableau.order)
        self.adviser.follow(self.tableau.view, tracking=self.tracking)

    def play(self, move: Move) -> None:
        tutor, view = self._preferences.current.tutor, self.tableau.view
        if tutor is Tutor.OFF or view.legal_moves() == [move]:
            self.match.play(self.seat, move)
        else:
            self.match.use(Aid.TUTOR)
            self.adviser.vet(move, Grade[tutor.name], partial(self._stand, move))

    def _stand(self, move: Move) -> None:
        if self.active and not self.record.game.over:
            self.match.play(self.seat, move)

    def carry_on(self) -> None:
        if self.record.game.over:
            self.finished.emit()
        else:
            super().carry_on()

    def resign(self) -> None:
        self.table.director.hurry()
        self.match.resign(self.seat)
        self.redraw()
        self.finished.emit()

    def hint(self) -> None:
        if self.tableau.to_play():
            self.match.use(Aid.HINT)
            self.show_tab(Tab.COACH)
            self.adviser.hint()

    @property
    def tracking(self) -> bool:
        seated = self.tableau.snapshot is not None
        return seated and self.tab is Tab.CARDS and Aid.TRACKER in self.record.aids

    def show_tab(self, tab: Tab) -> None:
        """An unassisted game asks before it shows the tracker."""
        self.tab = tab
        self.panel_wanted.emit()
        if tab is Tab.CARDS and (self.record.aids or self.record.practice):
            self.track()
        self._changed()

    def track(self) -> None:
        if self.tableau.snapshot is None:
            return
        self.match.use(Aid.TRACKER)
        self.tab = Tab.CARDS
        self.adviser.follow(self.tableau.view, tracking=True)
        self._changed()

    def toggle_tracker(self) -> None:
        if self.tab is Tab.CARDS and not self.tracking:
            self.track()
        else:
            self.show_tab(Tab.SCORE if self.tracking else Tab.CARDS)

    def undo(self) -> None:
        self.match.undo(self.seat)

    def toggle_open_hands(self) -> None:
        self.match.open_hands(not self.match.hands_open)

    def replay_deal(self) -> None:
        self.table.director.clear()
        self.match.replay_deal()

    def prompt(self) -> Prompt:
        tableau, prompt = self.tableau, self.adviser.amend(super().prompt())
        if tableau.performing:
            return prompt
        left, right = [], []
        if tableau.to_play():
            left.append(Action(tr("Hint"), "H", self.hint))
        elif tableau.snapshot and tableau.snapshot.reveal:
            left.append(
                Action(
                    tr("Review this hand"),
                    "R",
                    partial(self.review_wanted.emit, tableau.snapshot.hand_number - 1),
                )
            )
            if self.record.practice:
                left.append(Action(tr("Replay this deal"), "X", self.replay_deal))
        if self.match.can_undo(self.seat):
            right.append(Action(tr("Undo"), "Z", self.undo, repeats=True))
        if self.match.can_redo:
            right.insert(0, Action(tr("Redo"), "Y", self.match.redo, repeats=True))
        return replace(
            prompt, left=[*left, *prompt.left], right=right, keys={"C": self.toggle_tracker}
        )
