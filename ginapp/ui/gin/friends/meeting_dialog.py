"""Where things stand with the friend, whenever no hand is on the table, and on request."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QApplication, QLayout, QWidget

from ginapp.controller.gin.friend.agreement import Offer
from ginapp.controller.gin.friend.game_script import GameScript, Stage
from ginapp.link.calls import HOST
from ginapp.link.faults import BadLink
from ginapp.ui.gin.friends.parts import OfferForm, aids_row, place_box, place_note
from ginapp.ui.gin.friends.status import void_cause
from ginapp.ui.gin.friends.visit import Visit
from ginapp.ui.play.preferences import Preferences
from ginapp.ui.widgets.controls import Button
from ginapp.ui.widgets.dialog import Dialog
from ginapp.ui.widgets.faces import face_of
from ginapp.ui.widgets.labels import label, picture_label
from ginapp.ui.widgets.layouts import STRETCH, Grow, Part, column, framed, row
from ginapp.ui.widgets.theme import Type, px
from ginapp.wording import tr
from ginapp.wording.gin.friends import notice_words
from ginapp.wording.gin.rules import rules_and_length, rules_summary, rules_twist
from ginapp.wording.problems import explain

_FOR_GOOD = BadLink.FORGOTTEN, BadLink.OUT_OF_STEP  # no second try can mend these


class MeetingDialog(Dialog):
    leave_wanted = Signal()
    table_wanted = Signal()
    again_wanted = Signal()
    address_wanted = Signal()
    place_chosen = Signal(bool)  # whether at home
    panel_width = 680

    def __init__(
        self, visit: Visit, preferences: Preferences, edit_rules: Callable[[], None]
    ) -> None:
        super().__init__()
        self._visit, self._preferences, self._edit_rules = visit, preferences, edit_rules
        self._shown: object = None
        self._aids = self._was_absent = False

    def _state(self) -> object:
        visit, game = self._visit, self._visit.meeting and self._visit.meeting.game
        trouble = visit.trouble and explain(visit.trouble)
        stage = game and (
            game.stage,
            game.offer,
            game.offered,
            game.void,
            game.is_ready(visit.call.seat),
        )
        line = visit.call, visit.waiting, visit.notice, visit.trying, visit.present
        return line, trouble, stage, visit.note

    def follow(self) -> None:
        """Update the dialog, or emit `table_wanted` once the friend is back and play can go on."""
        meeting = self._visit.meeting
        playable = meeting and meeting.present and meeting.game.stage is not Stage.AGREEING
        if playable and self.closable and self._was_absent:
            self.table_wanted.emit()
        elif self._state() != self._shown:
            self.rebuild()

    def content(self) -> QLayout:
        visit, self._shown = self._visit, self._state()
        game = visit.meeting and visit.meeting.game
        # A stray click must not hang up.
        self.closable = bool(game and game.record)
        self._was_absent = not visit.present
        if not game:
            return self._first_call()
        if game.void and not game.record and (visit.present or game.may_take_the_win):
            return self._void_at_the_start(game)
        if not visit.present:
            return self._absent()
        if game.offer:
            return self._invitation(game.offer)
        if game.offered:
            title = tr("Waiting for {name} to answer…", name=visit.name)
            return self._page(title, self._terms(game.offered))
        if game.stage is Stage.AGREEING:
            form = OfferForm(self._preferences, self._edit_rules)
            invite = Button(tr("Invite"), lambda: self._wish(form.offer), "primary")
            about = tr("Invite them to a game, or wait for their invitation.")
            return self._page(tr("{name} is here", name=visit.name), form, about=about, on=[invite])
        return self._in_a_game(game)

    def _page(
        self, title: str, *parts: Part, about: str = "", on: Sequence[Button] = ()
    ) -> QLayout:
        visit = self._visit
        words = column(STRETCH, label(title, Type.HEADING, bold=True, wrap=True), gap=2)
        if about:
            words.addWidget(label(about, tone="muted", wrap=True))
        words.addStretch()
        top = row(Grow(words), gap=16)
        if visit.meeting:
            face = face_of(None, visit.meeting.friend.name or "?", px(64), self.devicePixelRatio())
            top.insertWidget(0, picture_label(face))
        problem = visit.trouble or visit.note
        notes = [label(explain(problem), tone="fault", wrap=True)] if problem else []
        if visit.notice:
            notes.insert(0, label(notice_words(visit.notice), Type.SMALL, wrap=True))
        buttons = list(on)
        if self.closable:
            buttons.insert(0, Button(tr("Back to the table"), self.table_wanted.emit))
        if not (visit.trying or (problem and problem.kind in _FOR_GOOD)):
            buttons.append(Button(tr("Try again"), self.again_wanted.emit, "primary"))
        leave = Button(tr("Leave") if visit.meeting else tr("Cancel"), self.leave_wanted.emit)
        self.first_focus = buttons[-1] if buttons else None
        return column(top, *parts, *notes, 4, row(leave, STRETCH, *buttons), gap=14, margin=26)

    def _first_call(self) -> QLayout:
        visit = self._visit
        place = place_note(visit.call.server)
        if not visit.trying:
            return self._page(tr("No connection"), place)
        if visit.call.seat != HOST:
            return self._page(tr("Looking for your friend…"), place)
        if not visit.waiting:
            return self._page(tr("Getting a code…"), place)
        code = label(visit.waiting.code, Type.TITLE, "accent", bold=True, centred=True, wrap=True)
        code.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        copy: Button = Button(tr("Copy the code"), lambda: self._copy(code.text(), copy), "primary")
        where = tr("Anywhere") if visit.call.server else tr("At home")
        about = tr("They choose “{where}”, then Join, and type it in.", where=where)
        parts = framed(column(code, margin=22)), *self._addresses(), place
        return self._page(tr("Give your friend this code"), *parts, about=about, on=[copy])

    def _copy(self, code: str, button: Button) -> None:
        QApplication.clipboard().setText(code)
        button.setText(tr("Copied"))

    def _addresses(self) -> list[QWidget]:
        if not (addresses := self._visit.waiting and self._visit.waiting.addresses[:3]):
            return []
        text = tr(
            "If they need it, this computer's address is {address}.", address=" / ".join(addresses)
        )
        return [label(text, wrap=True)]

    def _absent(self) -> QLayout:
        visit = self._visit
        place = place_box(visit.call.server, self.place_chosen.emit)
        if not visit.trying:
            return self._page(tr("No connection to {name}", name=visit.name), place)
        about = tr("They pick your name under Game ▸ Play a friend, and the same place as you.")
        if visit.meeting and visit.meeting.friend.standing:
            about = tr("They choose Continue on their computer, and the same place as you.")
        parts: list[Part] = [place, *self._addresses()]
        if visit.trouble and not visit.call.server and visit.call.seat != HOST:
            parts.append(row(Button(tr("Type their address…"), self.address_wanted.emit), STRETCH))
        return self._page(tr("Waiting for {name}…", name=visit.name), *parts, about=about)

    def _terms(self, offer: Offer) -> QWidget:
        return framed(
            column(
                label(rules_and_length(offer.rules), Type.LEAD, bold=True, wrap=True),
                label(rules_twist(offer.rules), wrap=True),
                label(rules_summary(offer.rules), Type.SMALL, "muted", wrap=True),
                gap=4,
                margin=14,
            )
        )

    def _invitation(self, offer: Offer) -> QLayout:
        aids: Part = label(tr("No help from the coach."), tone="muted", wrap=True)
        if offer.aids:
            aids = aids_row(self._aids, partial(setattr, self, "_aids"))
        accept = Button(
            tr("Accept"),
            lambda: self._wish(Offer(offer.rules, offer.aids and self._aids)),
            "primary",
        )
        decline = Button(tr("Decline"), partial(self._wish, None))
        title = tr("{name} invites you to a game", name=self._visit.name)
        parts = self._terms(offer), aids, place_note(self._visit.call.server)
        return self._page(title, *parts, on=[decline, accept])

    def _wish(self, offer: Offer | None) -> None:
        assert self._visit.meeting
        self._visit.note = None
        with self._visit.meeting.acting() as game:
            game.wish(offer)

    def _in_a_game(self, game: GameScript) -> QLayout:
        place = place_note(self._visit.call.server)
        if game.record:
            about = tr("If you leave, the game is kept. You can both carry on at any time.")
            return self._page(tr("Connected to {name}", name=self._visit.name), place, about=about)
        return self._page(tr("Shuffling…"), place)

    def _void_at_the_start(self, game: GameScript) -> QLayout:
        visit, buttons = self._visit, []
        if game.may_take_the_win:
            buttons.append(Button(tr("Take the win"), visit.end_the_game))
        if game.stage is Stage.BETWEEN_HANDS and not game.is_ready(visit.call.seat):
            text = tr("Play on") if buttons else tr("Deal again")
            buttons.append(Button(text, self._ready, "primary"))
        return self._page(tr("The hand is void"), about=void_cause(visit), on=buttons)

    def _ready(self) -> None:
        assert self._visit.meeting
        with self._visit.meeting.acting() as game:
            game.ready()
