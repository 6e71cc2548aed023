"""The people at a match of Continental: saved at every move, with hints at hand."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal

from ginapp.coach.continental import Hint, hint
from ginapp.controller.continental import Event, Happening, Match, Snapshot
from ginapp.engine.cards import Card
from ginapp.engine.continental.moves import GoOut, Move
from ginapp.engine.continental.pack import parse_twin
from ginapp.engine.continental.record import Record
from ginapp.engine.continental.view import View
from ginapp.engine.record import Aid
from ginapp.engine.turns import Discard, Draw, Seat, Take
from ginapp.store.continental.kind import CONTINENTAL
from ginapp.ui.activity import Command, Occupant, Panel
from ginapp.ui.continental.panel import MatchPanel
from ginapp.ui.continental.prompts import prompt_for
from ginapp.ui.continental.table import Table
from ginapp.ui.continental.tableau import Tableau
from ginapp.ui.house import House
from ginapp.ui.table.action_bar import Action, Prompt
from ginapp.ui.table.geometry import Spot
from ginapp.wording import tr
from ginapp.wording.continental.play import news, seat_names

Commands = Mapping[Command, Callable[[], object]]


def marks_for(move: Move, view: View) -> dict[Card | Spot, str]:
    match move:
        case Draw():
            return {Spot.STOCK: tr("draw")}
        case Take():
            return {view.table.discards[-1]: tr("take")}
        case Discard(card) | GoOut(Card() as card):
            return {card: tr("throw")}
    return {}


class Sitting(Occupant):
    """The table shows one person's seat. With several, it is bare whenever that seat changes."""

    finished = Signal()  # the players have seen the last hand out
    replay_wanted = Signal(int)  # of this hand

    table: Table
    tableau: Tableau

    def __init__(self, house: House, table: Table, record: Record, commands: Commands) -> None:
        super().__init__(table)
        self._history, self._commands = house.history, commands
        self.seat, self.match = record.owner, Match(record, house.seeds, self._save)
        self.people = [seat for seat, sitter in enumerate(record.sitters) if not sitter.level]
        self._hint: tuple[View, Hint] | None = None
        for seat in self.people:
            self.match.watch(seat, self._hear)

    @property
    def record(self) -> Record:
        return self.match.record

    @property
    def snapshot(self) -> Snapshot:
        return self.match.snapshot(self.seat)

    def _save(self, record: Record) -> None:
        with self.reporting():
            self._history.save_as(CONTINENTAL, record)

    def _next_person(self) -> Seat:
        table = self.record.game.hand.table
        return min(self.people, key=lambda seat: (seat - table.turn) % table.seats)

    def _hear(self, event: Event) -> None:
        seat, play = event.snapshot.view.seat, partial(self.table.director.play, event)
        if not self.active:
            return
        if event.what is Happening.DEALT and len(self.people) > 1:
            if seat == self._next_person():
                self._pass_to(seat, tr("Hand {number}", number=event.snapshot.hand_number), play)
        elif seat == self.seat:
            play()

    def _pass_to(self, seat: Seat, words: str, then: Callable[[], None]) -> None:
        self.table.director.jump_to(None)
        self.seat = seat
        self.table.curtain.lower_for(seat_names(self.record.sitters)[seat], words, then)
        self.changed.emit()

    def redraw(self) -> None:
        if len(self.people) > 1 and self.match.on_turn:
            seat = self._next_person()
            self._pass_to(seat, news(self.match.snapshot(seat)), self._show)
        else:
            self._show()

    def _show(self) -> None:
        self.tableau.order = self._history.hand_order(self.record.id, self.seat, parse_twin)
        self.table.director.jump_to(self.snapshot)

    def on_shown(self) -> None:
        with self.reporting():
            self._history.save_hand_order(self.record.id, self.seat, self.tableau.order)

    def on_idle(self) -> None:
        view = self.match.on_turn
        if view and self.tableau.snapshot and view.seat != self.seat:
            if view.seat in self.people:
                self.redraw()
            else:
                self.match.let_computer_move()

    def play(self, move: Move) -> None:
        self.match.play(self.seat, move)

    def carry_on(self) -> None:
        if self.record.game.over:
            self.finished.emit()
        else:
            self.table.director.hurry()
            self.match.next_hand()

    def resign(self) -> None:
        self.table.director.hurry()
        self.match.resign(self.seat)
        self.finished.emit()

    @property
    def advice(self) -> Hint | None:
        """For the position on the table, if it has been asked for."""
        on_table = self.tableau.snapshot and self.tableau.view
        return self._hint[1] if self._hint and self._hint[0] == on_table else None

    def hint(self) -> None:
        view = self.tableau.view
        self.match.use(Aid.HINT)
        self._hint = view, hint(view)
        move = self._hint[1].move
        self.tableau.marks = marks_for(move, view)
        self.tableau.selected = move.card if isinstance(move, Discard | GoOut) else None
        self.panel_wanted.emit()
        self.changed.emit()

    def _replay_deal(self) -> None:
        self.table.director.clear()
        self.match.replay_deal()

    def panel(self) -> Panel:
        return MatchPanel(self)

    def commands(self) -> Commands:
        match, game = self.match, self.record.game
        last_ended = len(game.hands) - 1 - (match.on_turn is not None)
        offered: dict[Command, tuple[Callable[[], object], bool]] = {
            Command.HINT: (self.hint, self.tableau.to_play()),
            Command.UNDO: (partial(match.undo, self.seat), match.can_undo(self.seat)),
            Command.REDO: (match.redo, match.can_redo),
            Command.REPLAY_DEAL: (self._replay_deal, self.record.practice),
            Command.REVIEW: (partial(self.replay_wanted.emit, last_ended), last_ended >= 0),
        }
        commands = {**self._commands, **{name: do for name, (do, can) in offered.items() if can}}
        return {
            name: do for name, do in commands.items() if name is not Command.RESIGN or not game.over
        }

    def prompt(self) -> Prompt:
        prompt, commands = prompt_for(self.tableau, self.table.intents), self.commands()
        if self.tableau.performing:
            return prompt

        def offer(*buttons: tuple[Command, str, str], repeats: bool = False) -> list[Action]:
            return [
                Action(text, key, commands[name], repeats=repeats)
                for name, text, key in buttons
                if name in commands
            ]

        left = offer((Command.HINT, tr("Hint"), "H"))
        if self.tableau.laid_down:
            left = offer(
                (Command.REVIEW, tr("Watch this hand again"), "R"),
                (Command.REPLAY_DEAL, tr("Replay this deal"), "X"),
            )
        right = offer(
            (Command.REDO, tr("Redo"), "Y"), (Command.UNDO, tr("Undo"), "Z"), repeats=True
        )
        return replace(prompt, left=left, right=right)
