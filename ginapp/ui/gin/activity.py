"""A game of gin on the table, with the coach at hand."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal

from ginapp.coach.gin.grades import Grade
from ginapp.controller.gin.computers import warm_up
from ginapp.controller.gin.match import GinSession
from ginapp.controller.gin.snapshot import GinSnapshot
from ginapp.engine.gin.game import Game
from ginapp.engine.gin.moves import Move
from ginapp.engine.record import Aid, Recorded
from ginapp.store.settings import LayOffs, Tutor
from ginapp.ui.gin.aids import Aids
from ginapp.ui.gin.panel import GamePanel
from ginapp.ui.gin.table.tableau import GinTableau, KnockDraft
from ginapp.ui.gin.table.view import GinTableView
from ginapp.ui.gin.voice import Voice
from ginapp.ui.play.activity import Command, Commands
from ginapp.ui.play.consent import with_aid
from ginapp.ui.play.context import Context
from ginapp.ui.play.game_activity import GameActivity
from ginapp.ui.play.panel import Panel
from ginapp.ui.table.action_bar import Prompt
from ginapp.wording import later
from ginapp.wording.gin.play import their_last_turn


class GinActivity(GameActivity[Game, GinSnapshot]):
    table: GinTableView
    tableau: GinTableau
    study_wanted = Signal(Recorded)  # of the hands that have ended
    came_to_rest = Signal(GinSnapshot)  # the table is still, with a hand in play
    review_words = later("Review this hand")

    def __init__(self, context: Context, table: GinTableView, session: GinSession) -> None:
        super().__init__(context, table, session)
        self._tutor_declined, self._voice = False, Voice(context, table)
        self.aids = Aids(context, table, session)
        self.aids.changed.connect(self.changed)
        self.aids.panel_wanted.connect(self.panel_wanted)
        context.preferences.changed.connect(self._apply_settings)
        table.intents.drafted.connect(self._knock_unasked)

    def _knock_unasked(self, draft: KnockDraft) -> None:
        if self.active and not self._context.preferences.current.confirm_knocks:
            self.table.intents.play(draft.move)

    def _apply_settings(self) -> None:
        if self.active:
            by_hand = self._context.preferences.current.lay_offs is LayOffs.BY_HAND
            self.table.animator.lay_offs_by_hand = by_hand
            self.session.lay_off_by_hand(by_hand)

    def _prepare(self) -> None:
        # Missing weights are reported when something needs them.
        self._context.jobs.run(warm_up, lambda _: None, lambda _: None)
        self._apply_settings()

    def deal(self) -> None:
        self._prepare()
        super().deal()

    def redraw(self) -> None:
        self.aids.forget()
        super().redraw()
        self._prepare()

    def lower_curtain(self, dealing: bool) -> None:
        self.aids.put_away()
        super().lower_curtain(dealing)

    def news(self) -> str:
        return their_last_turn(self.session.snapshot)

    def panel(self) -> Panel:
        in_tournament = self._context.history.in_tournament(self.session.id)
        to_review = self.left.emit if self.tried_out else None
        return GamePanel(self.aids, self.review_wanted.emit, to_review, in_tournament)

    def on_shown(self) -> None:
        super().on_shown()
        self._voice.follow()
        self.aids.follow(self.tableau.view, self.aids.tracking)

    def on_idle(self) -> None:
        if self.tableau.in_play:
            self.came_to_rest.emit(self.tableau.snapshot)
        super().on_idle()

    def play(self, move: object) -> None:
        tutor = Tutor.OFF if self._tutor_declined else self._context.preferences.current.tutor
        if (
            tutor is Tutor.OFF
            or not isinstance(move, Move)
            or self.tableau.view.legal_moves() == [move]
        ):
            self.session.play(move)
        else:
            vet = partial(self.aids.vet, move, Grade[tutor.name], partial(self._let_stand, move))
            with_aid(
                self._context, self.session, Aid.TUTOR, vet, partial(self._decline_tutor, move)
            )

    def _decline_tutor(self, move: Move) -> None:
        self._tutor_declined = True
        self._let_stand(move)

    def _let_stand(self, move: Move) -> None:
        if self.active and not self.session.over:
            self.session.play(move)

    def hint(self) -> None:
        self.aids.show_hint()

    def commands(self) -> Commands:
        commands = super().commands() | {Command.TRACKER: self.aids.toggle_tracker}
        if Command.REPLAY_DEAL in commands:  # both commands reveal the other hand
            commands[Command.OPEN_HANDS] = self.aids.toggle_open_hands
        return commands

    def prompt(self) -> Prompt:
        prompt = super().prompt()
        if self.tableau.animating:
            return prompt
        keys = {**prompt.keys, "C": self.aids.toggle_tracker, "L": self.aids.toggle_turns}
        if self.tableau.ended:
            keys["A"] = self._analyse
        return replace(self.aids.amend(prompt), keys=keys)

    def _analyse(self) -> None:
        if record := self.session.revealed():
            self.study_wanted.emit(record)
