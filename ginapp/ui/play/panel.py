"""What an activity shows beside the table, and the parts that every game's has."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFrame, QLayout, QWidget

from ginapp.ui.widgets.controls import Button
from ginapp.ui.widgets.labels import label
from ginapp.ui.widgets.layouts import STRETCH, Grow, column, framed, row, scrolling_page
from ginapp.ui.widgets.theme import Type, px
from ginapp.wording import tr

_WIDTH, _NARROW, _ROOMY = 260, 212, 880
_FIRST_LINE = 20  # four groups of the code


class Panel(QFrame):
    def refresh(self) -> None:
        raise NotImplementedError

    def width_in(self, room: int) -> int:
        """Return the panel's width in a window of this width."""
        return px(_WIDTH if room >= px(_ROOMY) else _NARROW)

    def setLayout(self, layout: QLayout) -> None:
        """Set the layout inside an area that scrolls where the panel is too short for it."""
        super().setLayout(scrolling_page(layout)[0])


class HandHeading(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._title = label(size=Type.LEAD, bold=True)
        self.badge = label(size=Type.SMALL, tone="accent", bold=True, wrap=True)
        self.badge.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self._about = label(size=Type.SMALL, tone="muted", wrap=True)
        self.setLayout(column(row(self._title, Grow(self.badge)), self._about, gap=1))

    def show_hand(self, number: int, kind: str, about: str) -> None:
        self._title.setText(tr("Hand {number}", number=number))
        self.badge.setText(kind)
        self._about.setText(about)


class FairDeal(QWidget):
    """A link that expands to show the proof that a deal was fair.

    A hash of the shuffle (its fingerprint) shows during play, and the deal's code afterwards.
    """

    def __init__(self) -> None:
        super().__init__()
        self._code = ""
        self._fingerprint = label(size=Type.SMALL, bold=True)
        self._shown_code = label(size=Type.SMALL, tone="accent", bold=True)
        self._note = label(size=Type.SMALL, tone="muted", wrap=True)
        self._copy = Button("", self._copy_code, "quiet")
        self._title = label(size=Type.SMALL, tone="muted", wrap=True)
        note = row(Grow(self._note), self._copy)
        self._proof = framed(
            column(self._title, self._fingerprint, 4, note, self._shown_code, gap=1, margin=10)
        )
        self._link = Button(tr("Fair deal: how to check"), self._toggle, "link")
        self.setLayout(column(self._proof, row(self._link, STRETCH), gap=4))
        self._proof.hide()

    def _toggle(self) -> None:
        self._proof.setVisible(self._proof.isHidden())

    def show_deal(self, fingerprint: str | None, code: str | None, by_both: bool = False) -> None:
        """Show any hash and code of a deal. `by_both` means that two computers shuffled it."""
        self._code = code or ""
        if by_both:
            title = tr("Shuffled by both computers")
            note = tr("Both checked the pack and every move.")
        elif fingerprint is None:
            title = tr("Dealt at another table")
            note = tr("It has no deal code. The cards that nobody drew there are shuffled.")
        else:
            title = tr("The shuffle was fixed before play, and can't change. Its fingerprint is:")
            promise = tr("After the hand you get a code that deals it again, fingerprint and all.")
            note = tr("This code deals it again:") if code else promise
        self._title.setText(title)
        self._note.setText(note)
        self._fingerprint.setText(fingerprint or "")
        self._fingerprint.setVisible(fingerprint is not None)
        self._shown_code.setText(f"{self._code[:_FIRST_LINE]}\n{self._code[_FIRST_LINE:]}")
        self._copy.setText(tr("Copy"))
        for widget in (self._shown_code, self._copy):
            widget.setVisible(bool(code))

    def _copy_code(self) -> None:
        QApplication.clipboard().setText(self._code)
        self._copy.setText(tr("Copied"))
