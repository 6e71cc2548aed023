"""Beside the table: the score sheet, and the proof that the deal is fair."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFrame

from ginapp.controller.events import Snapshot
from ginapp.ui.screens.score_sheet import HandLines, Race
from ginapp.ui.theme import Type, px
from ginapp.ui.widgets import STRETCH, Button, column, framed, label, row, scrolling
from ginapp.wording import tr
from ginapp.wording.rules import rules_title


class SidePanel(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setObjectName("side")
        self.setFixedWidth(px(240))
        self._title = label(tr("Score"), Type.LEAD, bold=True)
        self._rules = label(size=Type.SMALL, tone="muted")
        self._race, self._lines = Race(), HandLines()
        sheet = scrolling(column(self._lines, STRETCH))
        sheet.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        bar = sheet.verticalScrollBar()
        bar.rangeChanged.connect(lambda _, end: bar.setValue(end))

        self.fingerprint = label(size=Type.SMALL, bold=True)
        self.code = label(size=Type.SMALL, tone="accent", bold=True)
        self._code_title = label(size=Type.SMALL, tone="muted")
        self._code = ""
        self._copy = Button(tr("Copy"), self.copy_code, "quiet")
        self._fair = framed(
            column(
                label(tr("Deal fingerprint"), Type.SMALL, "muted"),
                self.fingerprint,
                4,
                row(self._code_title, STRETCH, self._copy),
                self.code,
                gap=1,
                margin=10,
            )
        )
        self._fair.setToolTip(
            tr(
                "The fingerprint is shown before play, and the code afterwards.\n"
                "Entering the code deals the same cards, with the same fingerprint."
            )
        )
        self._fair.hide()
        page = column(column(self._title, self._rules, gap=1), self._race, margin=16, gap=12)
        page.addWidget(sheet, 1)
        page.addWidget(self._fair)
        self.setLayout(page)

    def show_snapshot(self, snapshot: Snapshot) -> None:
        rules = snapshot.sheet.rules
        self._title.setText(tr("Hand {number}", number=snapshot.hand_number))
        self._rules.setText(
            tr("{rules} · game to {target}", rules=rules_title(rules), target=rules.target)
        )
        self._race.show_snapshot(snapshot)
        self._lines.show_snapshot(snapshot)
        self._code = snapshot.reveal.deal_code if snapshot.reveal else ""
        self.fingerprint.setText(snapshot.fingerprint)
        self._code_title.setText(tr("Deal code") if self._code else tr("Its code follows the hand"))
        self.code.setText(f"{self._code[:20]}\n{self._code[20:]}")
        self.code.setVisible(bool(self._code))
        self._copy.setText(tr("Copy"))
        self._copy.setVisible(bool(self._code))
        self._fair.show()

    def copy_code(self) -> None:
        QApplication.clipboard().setText(self._code)
        self._copy.setText(tr("Copied"))
