"""What several of the dialogs for a friend on another computer show."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtWidgets import QLayout, QLineEdit, QWidget

from ginapp.controller.gin.friend.agreement import Offer
from ginapp.link.calls import PUBLIC_SERVER, server_url
from ginapp.store.settings import FRIEND, Settings
from ginapp.ui.gin.rules.pickers import RulesPicker
from ginapp.ui.play.preferences import Preferences
from ginapp.ui.widgets.controls import Button, Choices
from ginapp.ui.widgets.labels import label, subheading
from ginapp.ui.widgets.layouts import STRETCH, Grow, column, framed, row
from ginapp.ui.widgets.theme import Type
from ginapp.wording import tr
from ginapp.wording.gin.friends import place_words


def chosen_server(settings: Settings) -> str | None:
    """Return the URL of the chosen internet server, or None to meet on the home network."""
    if settings.friend_at_home:
        return None
    return server_url(settings.mailbox_server or PUBLIC_SERVER)


def field(name: str, text: str, example: str, edited: Callable[[str], object]) -> QLineEdit:
    line = QLineEdit(text, placeholderText=example, maxLength=200)
    line.setAccessibleName(name)
    line.textEdited.connect(edited)
    return line


def place_note(server: str | None) -> QWidget:
    return label(place_words(server), Type.SMALL, "muted", wrap=True)


def place_box(server: str | None, choose: Callable[[bool], object], *beside: Button) -> QWidget:
    """Build the box for choosing whether to meet a friend on the home network or the internet.

    `choose` is called with True for the home network.
    """
    places = Choices({True: tr("At home"), False: tr("Anywhere")}, not server, choose)
    top = row(label(tr("Your friend is"), bold=True), places, STRETCH, *beside)
    return framed(column(top, place_note(server), gap=6, margin=12))


def aids_row(allowed: bool, choose: Callable[[bool], object]) -> QLayout:
    choices = Choices({False: tr("Off"), True: tr("Allowed")}, allowed, choose)
    words = column(
        label(tr("The coach's help"), bold=True),
        label(tr("It is off unless you both allow it."), Type.SMALL, "muted", wrap=True),
        gap=0,
    )
    return row(Grow(words), choices)


class OfferForm(QWidget):
    """The form in which a player proposes rules and allowed help to a friend."""

    def __init__(self, preferences: Preferences, edit_rules: Callable[[], None]) -> None:
        super().__init__()
        self._preferences, self._aids = preferences, False
        self._rules = RulesPicker(preferences.current, preferences.change, edit_rules)
        aids = aids_row(False, self._allow)
        self.setLayout(column(subheading(tr("Rules")), self._rules, 8, aids, gap=6))
        preferences.changed.connect(self._show_choice)
        self._show_choice()

    @property
    def offer(self) -> Offer:
        return Offer(self._preferences.current.rules, self._aids)

    def _allow(self, allowed: bool) -> None:
        self._aids = allowed

    def _show_choice(self) -> None:
        self._rules.show_choice(replace(self._preferences.current, opponent=FRIEND))
