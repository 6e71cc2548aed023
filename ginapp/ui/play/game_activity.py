"""The player's own game, whichever game it is: hints, take-backs, resigning, and its end."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal

from ginapp.controller.events import S, Snapshot
from ginapp.controller.session import Session
from ginapp.engine.logged import G
from ginapp.engine.record import Aid
from ginapp.ui.play.activity import Command, Commands
from ginapp.ui.play.consent import with_aid
from ginapp.ui.play.context import Context
from ginapp.ui.play.session_activity import SessionActivity
from ginapp.ui.table.action_bar import Action, Prompt
from ginapp.ui.table.view import TableView
from ginapp.wording import tr


class GameActivity(SessionActivity[G, S]):
    finished = Signal()  # the players have seen the last hand out
    review_wanted = Signal(int)  # of this hand
    game_review_wanted = Signal()

    review_words: str  # on the button after a hand
    tried_out = False  # played on from a review, to which leaving it leads back

    def __init__(self, context: Context, table: TableView, session: Session[G, S]) -> None:
        super().__init__(table, session)
        self._context = context

    def _aided(self, aid: Aid, then: Callable[[], object], agree: str = "") -> Callable[[], None]:
        return partial(with_aid, self._context, self.session, aid, then, agree=agree)

    def hint(self) -> None:
        raise NotImplementedError

    @property
    def snapshot(self) -> Snapshot:
        return self.session.snapshot

    def deal(self) -> None:
        self.session.begin()

    def carry_on(self) -> None:
        if self.session.over:
            self.finished.emit()
        else:
            super().carry_on()

    def resign(self) -> None:
        self.table.animator.hurry()
        self.session.resign()
        self.redraw()
        if self.session.over:  # unless it had gone on in another window
            self.finished.emit()

    def _replay_deal(self) -> None:
        self.table.animator.clear()
        self.session.replay_deal()

    def commands(self) -> Commands:
        session, seen = self.session, self.tableau.snapshot
        replay = self._aided(Aid.OPEN_HANDS, self._replay_deal, tr("Replay this deal"))
        may_replay = seen and session.may_open_hands and not session.over
        offered: dict[Command, tuple[Callable[[], object], object]] = {
            Command.HINT: (self.hint, self.tableau.to_play()),
            Command.UNDO: (self._aided(Aid.UNDO, session.undo), session.can_undo),
            Command.REDO: (session.redo, session.can_redo),
            Command.REPLAY_DEAL: (replay, may_replay),
            Command.REVIEW: (self.game_review_wanted.emit, session.hands_ended),
        }
        return {command: do for command, (do, possible) in offered.items() if possible}

    def prompt(self) -> Prompt:
        prompt, commands, seen = super().prompt(), self.commands(), self.tableau.snapshot
        if self.tableau.animating or not seen:
            return prompt

        def offer(command: Command, text: str, key: str, repeats: bool = False) -> list[Action]:
            do = commands.get(command)
            return [Action(text, key, do, repeats=repeats)] if do else []

        left, keys = offer(Command.HINT, tr("Hint"), "H"), dict(prompt.keys)
        if self.tableau.ended:
            review = partial(self.review_wanted.emit, seen.hand_number - 1)
            left = [Action(tr(self.review_words), "R", review)]
            replay = offer(Command.REPLAY_DEAL, tr("Replay this deal"), "X")
            left += replay * seen.practice  # no button invites giving up a game that counts
            keys |= {each.key: each.do for each in replay}
        right = offer(Command.REDO, tr("Redo"), "Y", True)
        right += offer(Command.UNDO, tr("Undo"), "Z", True)
        return replace(prompt, left=[*left, *prompt.left], right=right, keys=keys)
