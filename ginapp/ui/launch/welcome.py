"""The top of the home screen until the player has given a name, declined to, or begun a game."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLayout

from ginapp.ui.play.context import Context
from ginapp.ui.records.profile_form import ProfileForm
from ginapp.ui.widgets.controls import Button
from ginapp.ui.widgets.dialog import Dialog
from ginapp.ui.widgets.labels import label
from ginapp.ui.widgets.layouts import STRETCH, Grow, column, row
from ginapp.ui.widgets.theme import Type, px
from ginapp.wording import tr


class Welcome:
    """The form on the home screen that asks a new player for a name."""

    def __init__(self, context: Context, done: Callable[[], None]) -> None:
        self._context, self._done, self._open = context, done, True
        self._form = ProfileForm("", "", partial(context.edit_profile, context.history.profile))

    @property
    def _entered(self) -> bool:
        return bool(self._form.name.strip())

    def build(self, screen: Dialog, play: Callable[[], None]) -> QLayout:
        """Build the form. Pressing Enter with no name typed calls `play`."""
        form = self._form
        screen.first_focus = field = form.name_field(
            lambda: self._save() if self._entered else play()
        )
        field.setPlaceholderText(tr("Your name"))
        field.setMinimumWidth(px(160))
        title = label(tr("Welcome! Who is playing?"), Type.HEADING, bold=True)
        skip = Button(tr("Not now"), self._finish, "quiet")
        name = row(4, title, Grow(field), Button(tr("That's me"), self._save), skip)
        return column(STRETCH, name, form.objection, STRETCH, gap=2)

    def _save(self) -> None:
        if self._form.save():
            self._finish()

    def _finish(self) -> None:
        self._open = False
        self._context.preferences.change(name_asked=True)
        self._done()

    def keep_what_was_entered(self) -> None:
        """Save a name that the player has typed but not confirmed."""
        if self._open and self._entered and self._form.save():
            self._open = False
            self._context.preferences.change(name_asked=True)
