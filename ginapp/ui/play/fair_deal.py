"""The proof that a deal is fair: its fingerprint before play, and its code afterwards."""

from PySide6.QtWidgets import QApplication, QFrame

from ginapp.ui.widgets.controls import Button
from ginapp.ui.widgets.labels import label
from ginapp.ui.widgets.layouts import column, row
from ginapp.ui.widgets.theme import Type
from ginapp.wording import tr

_FIRST_LINE = 20  # four groups of the code


class FairDeal(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("well")
        self._code = ""
        self._fingerprint = label(size=Type.SMALL, bold=True)
        self._shown_code = label(size=Type.SMALL, tone="accent", bold=True)
        self._note = label(size=Type.SMALL, tone="muted", wrap=True)
        self._copy = Button("", self._copy_code, "quiet")
        title = label(tr("Fair deal: its fingerprint"), Type.SMALL, "muted")
        note = row(self._note, self._copy)
        note.setStretch(0, 1)
        self.setLayout(
            column(title, self._fingerprint, 4, note, self._shown_code, gap=1, margin=10)
        )
        self.setToolTip(
            tr(
                "The whole deal is fixed before you play. Enter its code afterwards\n"
                "(Game menu), and you get the same cards with the same fingerprint."
            )
        )

    def show_deal(self, fingerprint: str, code: str | None) -> None:
        self._code = code or ""
        self._fingerprint.setText(fingerprint)
        self._note.setText(
            tr("Deal code") if code else tr("After the hand, you get a code to check it with.")
        )
        self._shown_code.setText(f"{self._code[:_FIRST_LINE]}\n{self._code[_FIRST_LINE:]}")
        self._copy.setText(tr("Copy"))
        for widget in (self._shown_code, self._copy):
            widget.setVisible(bool(code))

    def _copy_code(self) -> None:
        QApplication.clipboard().setText(self._code)
        self._copy.setText(tr("Copied"))
