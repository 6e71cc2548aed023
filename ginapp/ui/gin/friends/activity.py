"""A game on the table whose other player is at another computer."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QTimer

from ginapp.controller.events import Event
from ginapp.controller.gin.friend.game_script import GameScript, Stage
from ginapp.controller.gin.match import GinSession
from ginapp.engine.gin.moves import Move
from ginapp.engine.gin.table import SEATS
from ginapp.link.messages import Phrase
from ginapp.ui.gin.activity import GinActivity
from ginapp.ui.gin.friends.panel import FriendPanel
from ginapp.ui.gin.friends.phrases import PhraseDialog
from ginapp.ui.gin.friends.status import friend_status
from ginapp.ui.gin.friends.visit import Visit
from ginapp.ui.gin.table.view import GinTableView
from ginapp.ui.play.activity import Command, Commands
from ginapp.ui.play.context import Context
from ginapp.ui.play.panel import Panel
from ginapp.ui.table.action_bar import Action, Prompt
from ginapp.ui.table.bubble import Bubble
from ginapp.ui.table.keys import ENTER
from ginapp.ui.widgets.announcing import announce
from ginapp.wording import tr
from ginapp.wording.gin.friends import PHRASES

_WORTH_A_WORD = 700  # milliseconds of waiting for the other computer


class FriendActivity(GinActivity):
    """The activity that plays a game against a friend over the network.

    A draw or a knock shows only when the friend's computer has answered.
    """

    def __init__(
        self,
        context: Context,
        table: GinTableView,
        session: GinSession,
        visit: Visit,
        bubbles: tuple[Bubble, Bubble],
        details: Callable[[], None],
    ) -> None:
        super().__init__(context, table, session)
        self._visit, self._bubbles, self._details = visit, bubbles, details
        self._tutor_declined = not session.snapshot.aids
        self._patience = QTimer(self, singleShot=True, interval=_WORTH_A_WORD)
        self._patience.timeout.connect(self._still_waiting)
        self._seen_out = session.over
        self._shown_state: object = None
        visit.happened.connect(self._follow)

    @property
    def _game(self) -> GameScript | None:
        """Return the state of the network game, or None if this table shows another game."""
        meeting = self._visit.meeting
        record = meeting and not meeting.fault and meeting.game.record
        return meeting.game if meeting and record and record.id == self.session.id else None

    def _follow(self, happened: list[object]) -> None:
        if not self.active:
            return
        for each in happened:
            if isinstance(each, Phrase) and each.key in PHRASES:
                self._bubbles[0].say(tr(PHRASES[each.key]))
                announce(self.table, f"{self._visit.name}: {tr(PHRASES[each.key])}")
        if (state := self._state()) != self._shown_state:
            self._shown_state = state
            self._lock_the_cards()
            self.changed.emit()
        resigned = self.session.over and self.session.snapshot.resigned is not None
        if resigned and not (self._seen_out or self.paused):
            self._seen_out = True
            self.finished.emit()

    def _still_waiting(self) -> None:
        if (game := self._game) and game.deciding is None:
            self.changed.emit()

    def _state(self) -> object:
        """Return a value that changes whenever the prompt or the side panel needs redrawing."""
        game, visit = self._game, self._visit
        play = game and (game.stage, game.deciding, game.void, game.resigning)
        return friend_status(visit), visit.call, play, game and [*map(game.is_ready, SEATS)]

    def on_shown(self) -> None:
        super().on_shown()
        self._shown_state = self._state()

    def _lock_the_cards(self) -> None:
        game = self._game
        locked = not game or game.resigning or game.void is not None
        if locked != self.tableau.spectating:
            self.tableau.spectate(locked)

    def show_event(self, event: Event) -> None:
        if self.active:
            self._lock_the_cards()
            super().show_event(event)

    def redraw(self) -> None:
        self._lock_the_cards()
        super().redraw()

    def panel(self) -> Panel:
        return FriendPanel(self.aids, self.review_wanted.emit, self._visit, self._details)

    def play(self, move: object) -> None:
        if (game := self._game) and game.deciding == self.session.seat:
            self._patience.start()
            super().play(move)

    def _let_stand(self, move: Move) -> None:
        if (game := self._game) and game.deciding == self.session.seat:
            super()._let_stand(move)

    def carry_on(self) -> None:
        self._patience.start()
        super().carry_on()

    def commands(self) -> Commands:
        commands = super().commands()
        if not self.session.snapshot.aids:
            return {k: do for k, do in commands.items() if k not in (Command.HINT, Command.TRACKER)}
        return commands

    def prompt(self) -> Prompt:
        prompt, visit = super().prompt(), self._visit
        if self.tableau.animating or not self.tableau.snapshot:
            return prompt
        prompt = self._reworded(prompt)
        corner = Action(tr("Say…"), "V", self._offer_phrases)
        if not visit.present:
            corner = Action(tr("Not connected"), "V", self._details)
        keys = (
            prompt.keys
            if self.session.snapshot.aids
            else {key: do for key, do in prompt.keys.items() if key != "C"}
        )
        return replace(prompt, right=[*prompt.right, corner], keys=keys)

    def _reworded(self, prompt: Prompt) -> Prompt:
        game, me, visit = self._game, self.session.seat, self._visit
        status = friend_status(visit)
        if self.session.over:
            return prompt
        if not game:
            again = Action(tr("Connection…"), ENTER, self._details, True)
            return replace(prompt, line=status, actions=[again])
        if game.resigning:
            line = tr("You resigned. The game closes when {name} is back", name=visit.name)
            return replace(prompt, line=line * (not visit.present), actions=[])
        if game.void and not game.is_ready(me):
            return self._after_a_void(game)
        if game.stage is Stage.BETWEEN_HANDS:
            return self._between_hands(prompt, game)
        if game.deciding is None:
            line = tr("Waiting for {name}'s computer…", name=visit.name)
            if not visit.present:
                line = tr("{name} is gone. Play goes on when they are back", name=visit.name)
            line *= not (visit.present and self._patience.isActive())
            return replace(prompt, line=line, actions=[])
        if self.tableau.view.my_turn:
            return prompt
        return Prompt(status if game.deciding != me or not visit.present else "")

    def _after_a_void(self, game: GameScript) -> Prompt:
        """Return the prompt after a hand that was declared void.

        Enter never ends the game here, as the player may be pressing that key to make a move.
        """
        line, actions = tr("This hand is void"), []
        if game.may_take_the_win:
            line = tr("{name}'s computer cheated", name=self._visit.name)
            actions.append(Action(tr("Take the win"), "W", self._visit.end_the_game))
        elif game.stage is Stage.VOID:
            line = tr(
                "Void. Waiting for {name}'s computer to show its cards", name=self._visit.name
            )
        if game.stage is Stage.BETWEEN_HANDS:
            text = tr("Play on") if actions else tr("Deal again")
            actions.append(Action(text, ENTER, self.carry_on, True))
        return Prompt(line, actions, urgent=True)

    def _between_hands(self, prompt: Prompt, game: GameScript) -> Prompt:
        visit, me = self._visit, self.session.seat
        if not (game.void or self.tableau.ended):  # the table has yet to catch up
            return Prompt()
        if game.is_ready(me):
            line = tr("Waiting for {name} to go on…", name=visit.name)
            line = line if visit.present else friend_status(visit)
            return replace(prompt, line=line, actions=[] if game.void else prompt.actions[:-1])
        if game.is_ready(1 - me):
            return replace(prompt, line=tr("✓ Checked. {name} is ready", name=visit.name))
        return replace(prompt, line=tr("✓ The pack and every move are checked"))

    def _offer_phrases(self) -> None:
        self._context.central.open_dialog(PhraseDialog(self._visit.name, self._say))

    def _say(self, key: str) -> None:
        if self._visit.meeting:
            self._visit.meeting.say(key)
            self._bubbles[1].say(tr(PHRASES[key]))
