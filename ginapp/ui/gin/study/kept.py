"""The list of studies: those that are kept, then the latest of the others."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from PySide6.QtWidgets import QFrame, QLayout, QSizePolicy

from ginapp.controller.gin.library import Library
from ginapp.engine.problems import Problem
from ginapp.store.gin.position_text import read_position
from ginapp.store.gin.studies import Stored
from ginapp.ui.gin.hand_strip import HandStrip
from ginapp.ui.play.context import Context
from ginapp.ui.widgets.controls import Button, LineButton
from ginapp.ui.widgets.dialog import Dialog
from ginapp.ui.widgets.labels import aside, label, subheading
from ginapp.ui.widgets.layouts import Grow, Part, column, framed, row
from ginapp.ui.widgets.theme import px
from ginapp.wording import later, tr
from ginapp.wording.history import day_words
from ginapp.wording.opponents import sitter_name


class StudiesDialog(Dialog):
    panel_width = 760

    def __init__(
        self, context: Context, show: Callable[[Stored], None], keep: Callable[[], None] | None
    ) -> None:
        """Build the list of saved studies.

        `keep` saves the study on the table, if there is an unsaved one.
        """
        super().__init__()
        self._context, self._show, self._keep = context, show, keep
        self._box, self._doomed = Library(context.history).box, ""

    def content(self) -> QLayout:
        stored, parts = list[Stored](), list[Part]()
        with self._context.explaining():
            stored = self._box.all()
        for kept, heading in (True, tr("Kept")), (False, tr("Recent")):
            if entries := [self._entry(each) for each in stored if each.kept == kept]:
                parts.append(column(subheading(heading), *entries, gap=6))
        about = tr(
            "A position is kept once you write a note on it, or try another move in a review."
        )
        buttons = [Button(tr("Close"), self.cancel)]
        if self._keep:
            buttons.append(Button(tr("Keep this one"), self._keep_this, "primary"))
        return self.page(
            tr("Kept positions and notes"),
            label(about, tone="muted", wrap=True),
            *parts,
            buttons=buttons,
        )

    def _entry(self, stored: Stored) -> QFrame:
        hand, caption, kind = 0, "", tr("A position")
        with suppress(Problem):  # opening it says what is wrong
            body = stored.body
            hand, caption = read_position(body.cards or body.start)[0].hand, body.caption
            if body.rival:
                text = later("Against {name}, hand {number}")
                kind = tr(text, name=sitter_name(body.rival), number=body.hand + 1)
        cards = HandStrip(hand if hand.bit_count() <= 11 else 0)
        cards.keep_width(px(230))
        title = label(" ".join(caption.split()) or kind, bold=bool(caption), elide=True)
        title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        words = column(title, aside(f"{kind} · " * bool(caption) + day_words(stored.saved)), gap=1)
        show = LineButton(row(cards, Grow(words)), partial(self._show, stored), title.text())
        text = tr("Take it off the list") if stored.game else tr("Delete it for good")
        text = text if stored.key == self._doomed else tr("Delete")
        delete = Button(text, partial(self._delete, stored.key), "quiet")
        return framed(row(Grow(show), delete, gap=2, margin=4))

    def _keep_this(self) -> None:
        assert self._keep
        self._keep()
        self._context.central.toast.say(tr("It is kept."))
        self.cancel()

    def _delete(self, key: str) -> None:
        """Delete a study on the second click; the first only asks for confirmation."""
        if key == self._doomed:
            with self._context.explaining():
                self._box.delete(key)
        self._doomed = "" if key == self._doomed else key
        self.rebuild()
