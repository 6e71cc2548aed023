"""The way to a friend on another computer: one already met, an invitation, or a code."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QLayout

from ginapp.engine.problems import Problem
from ginapp.store.friends import Friend
from ginapp.ui.gin.friends.parts import chosen_server, place_box
from ginapp.ui.play.preferences import Preferences
from ginapp.ui.widgets.controls import Button, LineButton
from ginapp.ui.widgets.dialog import Dialog
from ginapp.ui.widgets.faces import face_of
from ginapp.ui.widgets.labels import label, picture_label, subheading
from ginapp.ui.widgets.layouts import STRETCH, Grow, Part, column, framed, row, scrolling
from ginapp.ui.widgets.pictures import emblem
from ginapp.ui.widgets.theme import Type, px
from ginapp.wording import tr
from ginapp.wording.gin.friends import friend_name, friend_words

_ROWS_IN_SIGHT = 3.5


class Known(NamedTuple):
    friend: Friend
    name: str  # made distinct from any other friend's
    won: int
    lost: int


class Lobby(Dialog):
    invite_wanted = Signal()
    join_wanted = Signal()
    server_wanted = Signal()
    friend_wanted = Signal(Friend)
    forget_wanted = Signal(Friend)
    panel_width = 640

    def __init__(self, preferences: Preferences, known: Sequence[Known]) -> None:
        super().__init__()
        self._preferences, self._known = preferences, known

    def content(self) -> QLayout:
        promise = tr("No accounts, and a shuffle that neither computer can see or steer.")
        parts: list[Part] = [label(promise, tone="muted", wrap=True)]
        if rows := [self._row(each) for each in self._known]:
            height = px(68 * min(len(rows), _ROWS_IN_SIGHT))
            parts += [scrolling(column(*rows, STRETCH, gap=8), height=height)]
            parts += [subheading(tr("Someone new"))]
        invite = self._tile(
            "cards", tr("Invite"), tr("Choose the rules, and get a code"), self.invite_wanted.emit
        )
        join = self._tile("key", tr("Join"), tr("Type a friend's code"), self.join_wanted.emit)
        self.first_focus = self.first_focus or invite
        parts += [row(Grow(invite), Grow(join)), self._place()]
        return self.page(tr("Play a friend on another computer"), *parts)

    def _place(self) -> Part:
        settings = self._preferences.current
        try:
            server = chosen_server(settings)
        except Problem:  # dialling says what is wrong with it
            server = settings.mailbox_server.replace("[", "")
        change = [Button(tr("Server…"), self.server_wanted.emit, "quiet")] if server else []
        return place_box(server, self._choose_place, *change)

    def _choose_place(self, at_home: bool) -> None:
        self._preferences.change(friend_at_home=at_home)
        self.rebuild()

    def _tile(self, picture: str, title: str, about: str, do: Callable[[], object]) -> LineButton:
        words = column(
            STRETCH,
            label(title, Type.LEAD, bold=True),
            label(about, Type.SMALL, "muted", elide=True),
            STRETCH,
            gap=0,
        )
        icon = picture_label(emblem(picture, px(52), self.devicePixelRatio()))
        return LineButton(row(icon, Grow(words)), do, title, "tile")

    def _row(self, known: Known) -> QFrame:
        friend, name = known.friend, known.name or friend_name(known.friend)
        words = column(
            label(name, bold=True, elide=True),
            label(friend_words(friend, known.won, known.lost), Type.SMALL, "muted", elide=True),
            gap=1,
        )
        text = tr("Continue") if friend.standing else tr("Play")
        play = Button(text, partial(self.friend_wanted.emit, friend), "primary")
        play.setAccessibleDescription(name)
        forget = Button(tr("Forget"), partial(self.forget_wanted.emit, friend), "quiet")
        self.first_focus = self.first_focus or play
        face = picture_label(face_of(None, name, px(40), self.devicePixelRatio()))
        return framed(row(face, Grow(words), forget, play, margin=10))
