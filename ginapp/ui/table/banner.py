"""The result of a hand, which slides in over the piles."""

from PySide6.QtCore import QRect
from PySide6.QtWidgets import QFrame, QWidget

from ginapp.controller.events import Snapshot
from ginapp.engine.showdown import Ending
from ginapp.ui.motion import SLIDE, Motion, ease
from ginapp.ui.shower import Shower
from ginapp.ui.table.geometry import Geometry, Spot
from ginapp.ui.theme import Type, px
from ginapp.ui.widgets import STRETCH, column, label, restyle
from ginapp.wording.play import headline, result_note, spelled_out


class Banner(QFrame):
    def __init__(self, parent: QWidget, motion: Motion) -> None:
        super().__init__(parent)
        self.setObjectName("panel")
        self._motion = motion
        self._home = QRect()
        self.headline = label(size=Type.HEADING, bold=True, centred=True)
        self.sum = label(size=Type.SUM, tone="accent", bold=True, centred=True)
        self.note = label(size=Type.SMALL, tone="muted", centred=True, wrap=True)
        self.setLayout(
            column(STRETCH, self.headline, self.sum, self.note, STRETCH, gap=6, margin=10)
        )
        self.hide()
        self._shower = Shower(parent, motion)
        self._shower.stackUnder(self)

    def show_result(self, snapshot: Snapshot | None, geometry: Geometry, cheer: bool) -> None:
        if snapshot is None or snapshot.reveal is None:
            self._motion.cancel(self)
            self._shower.stop()
            self.hide()
            return
        winner, score, _ = snapshot.reveal.outcome
        self.headline.setText(headline(snapshot))
        self.sum.setText(spelled_out(score))
        self.note.setText(result_note(snapshot))
        restyle(self, "won", winner == snapshot.view.seat)
        restyle(self.sum, "size_", (Type.HEADING if score.doubled else Type.SUM).name)
        piles = geometry.box(Spot.STOCK, True).united(geometry.box(Spot.KNOCK, True))
        width = round(max(min(px(440), geometry.row_width - 2 * px(148)), piles.width() + px(40)))
        self._home = QRect(0, 0, width, max(px(140), round(piles.height()) + px(32)))
        self._home.moveCenter(piles.center().toPoint())
        if self.isHidden():
            self._slide(0)
            self.show()
            self._motion.run(self, SLIDE, self._slide)
            if cheer and winner == snapshot.view.seat and score.ending is not Ending.KNOCK:
                self._shower.start(44, 2000)
        elif not self._motion.moving:
            self._slide(1)

    def _slide(self, progress: float) -> None:
        self.setGeometry(
            self._home.translated(-round((1 - ease(progress)) * self._home.right()), 0)
        )
