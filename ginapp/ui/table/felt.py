"""The surface that shows a tableau: felt, cards, prompt and result."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView

from ginapp.ui.table.action_bar import ActionBar, Prompt
from ginapp.ui.table.banner import Banner, Result
from ginapp.ui.table.curtain import Curtain
from ginapp.ui.table.decals import count_width, plate
from ginapp.ui.table.geometry import Geometry
from ginapp.ui.table.intents import Intents
from ginapp.ui.table.narrator import Narrator
from ginapp.ui.table.picture import Picture
from ginapp.ui.table.scene import CardScene, Delays
from ginapp.ui.table.sort_bar import SortBar
from ginapp.ui.table.tableau import Tableau
from ginapp.ui.widgets.cloth import felt_pixmap
from ginapp.ui.widgets.motion import Motion
from ginapp.wording import tr


class Felt(QGraphicsView):
    geometry_type = Geometry

    def __init__(
        self, motion: Motion, tableau: Tableau, intents: type[Intents], cards: int
    ) -> None:
        super().__init__()
        self.setObjectName("felt")
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.SmartViewportUpdate)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAccessibleName(tr("Card table"))
        self.viewport().setMouseTracking(True)
        self.setAcceptDrops(False)  # dropped files are for the window
        scene = QGraphicsScene(self)
        scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setScene(scene)

        self.motion = motion
        self.tableau = tableau
        self.intents = intents(self, tableau)
        self.places = self.geometry_type(self.size())
        self.cards = CardScene(scene, motion, cards)
        self.prompter: Callable[[], Prompt] = Prompt
        self.prompt = Prompt()
        surface = self.viewport()  # a screen reader is shown no other children of a view
        self.actions_bar = ActionBar(surface)
        self.sort_bar = SortBar(surface, self.intents)
        self.banner = Banner(surface, motion)
        self.curtain = Curtain(surface)
        self.narrator = Narrator(self)
        self._cloth = QPixmap()
        self.intents.changed.connect(self.refresh)
        # Qt can miss a corner of an item that changed twice between paints, so all is painted
        # once more whenever things come to rest.
        motion.settled.connect(self.viewport().update)

    def picture(self) -> Picture:
        raise NotImplementedError

    def result(self) -> Result | None:
        """Return the result of the hand on the table, if it is over."""
        raise NotImplementedError

    def foot_width(self) -> int:
        """Return the width that the hand-sorting bar needs at the table's foot; 0 if hidden."""
        return self.sort_bar.width() if self.tableau.sortable else 0

    def lay_foot(self, room: float) -> None:
        self.sort_bar.show(self.tableau, self.places, room)

    def refresh(self, animate: bool = True, delays: Delays | None = None) -> float:
        """Redraw the table from its present state, and return how long the cards take to move."""
        tableau = self.tableau
        self.prompt = self.prompter() if tableau.snapshot else Prompt()
        picture = self.picture()
        plates = [decal.rect.width() for decal in picture.decals if decal.paint is plate]
        self.places.beside = max([count_width(), *plates[-1:]])  # the last is the player's
        room = self.actions_bar.show(
            self.prompt, self.intents.refusal, self.places, self.foot_width()
        )
        self.lay_foot(room)
        ending = None if tableau.animating else self.result()
        self.banner.show_result(ending, cheer=animate and not tableau.spectating)
        result = self.banner.headline.text(), self.banner.sum.text()
        line = self.actions_bar.line.text() * (not self.prompt.quiet)
        self.narrator.follow(picture, [*(() if self.banner.isHidden() else result), line])
        if self.motion.still or not animate:
            self.viewport().update()
        return self.cards.show(picture, self.devicePixelRatio(), animate, delays)

    def refit(self) -> None:
        self.motion.finish()
        self.setSceneRect(QRectF(self.rect()))
        self.places = self.geometry_type(self.size())
        self.tableau.pin({})
        self._cloth = QPixmap()
        self.refresh(animate=False)
        self.curtain.fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.refit()

    def event(self, event: QEvent) -> bool:
        if event.type() is QEvent.Type.DevicePixelRatioChange:
            self.refit()
        return super().event(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        if self._cloth.isNull():
            self._cloth = felt_pixmap(self.size(), self.devicePixelRatio())
        painter.drawPixmap(0, 0, self._cloth)
