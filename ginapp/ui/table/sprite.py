"""One card on the stage. It is a plain pixmap item, so painting it runs no Python.

Live SVG or a shadow effect is about five times slower, so the pixmap has its shadow baked in. An
item that painted in Python would stall behind any busy thread.
"""

from collections.abc import Callable
from math import cos, pi

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QGraphicsPixmapItem

from ginapp.ui.table.picture import Place, Pose, Zone
from ginapp.ui.table.tags import tag_box, tag_pixmap
from ginapp.ui.widgets import theme
from ginapp.ui.widgets.motion import ease
from ginapp.ui.widgets.pictures import (
    Face,
    Side,
    badge_pixmap,
    card_pixmap,
    card_rect,
    glow_pixmap,
    guess_pixmap,
)

_IN_THE_AIR, _TAGS, _IN_THE_FINGERS = 100, 250, 300
_BADGE_BESIDE = QPointF(0.19, -0.45)  # in card heights: from under the index to its right


class Sprite(QGraphicsPixmapItem):
    """One card on the screen. `place` is where it belongs, and `pose` where it is now."""

    def __init__(self) -> None:
        super().__init__()
        self.place = Place(Zone.STOCK, Side.BACK, Pose(0, 0, 7))
        self.pose = self.place.pose
        self.depth = 0
        self.ratio = 1.0
        self.flying = False
        self._landed_as: Face = Side.BACK
        self._showing: tuple[Face, int, float, bool] = (Side.BACK, 7, 0, False)
        self._looks = theme.looks()
        self._guess = QGraphicsPixmapItem(self)
        self._glow, self._badge = QGraphicsPixmapItem(self), QGraphicsPixmapItem(self)
        self.tag = QGraphicsPixmapItem()  # no child, or the next card could cover it
        for item in (self, self._guess, self._glow, self.tag, self._badge):
            item.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
            item.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)

    @property
    def face(self) -> Face:
        """Return the face or the back that the card shows at this moment."""
        return self._showing[0]

    def _snap(self, length: float) -> float:
        return round(length * self.ratio) / self.ratio

    def _show(self, face: Face, height: int) -> None:
        wanted = face, height, self.ratio, self.place.flat
        if (self._showing, self._looks) != (wanted, theme.looks()):
            self._showing, self._looks = wanted, theme.looks()
            centre = card_rect(height).center()
            self.setPixmap(card_pixmap(*wanted))
            self.setOffset(self._snap(-centre.x()), self._snap(-centre.y()))
            self.mark()

    def mark(self) -> None:
        """Update the card's overlays: highlight, guessed face, hint label and wild-card badge."""
        height, place = self._showing[1], self.place
        self._guess.setVisible(place.guess is not None and self.face is Side.BACK)
        if place.guess:
            self._guess.setPixmap(guess_pixmap(place.guess, height, self.ratio, place.likely))
            self._guess.setOffset(self.offset())
        self._glow.setVisible(place.lit)
        if place.lit:
            self._glow.setPixmap(glow_pixmap(height, self.ratio))
            self._glow.setOffset(self.offset())
        self.tag.setVisible(bool(place.tag) and self.face == place.face)
        if place.tag:
            self.tag.setPixmap(tag_pixmap(place, self.ratio))
            self._move_tag()
        self._badge.setVisible(place.stands_for is not None and self.face == place.face)
        if place.stands_for:
            self._badge.setPixmap(badge_pixmap(place.stands_for, height, self.ratio))
            shift = (_BADGE_BESIDE * height * place.behind).toPoint()
            self._badge.setOffset(self.offset() + shift.toPointF())

    def _move_tag(self) -> None:
        corner = tag_box(self.place._replace(pose=self.pose)).topLeft()
        self.tag.setPos(self._snap(corner.x()), self._snap(corner.y()))
        self.tag.setZValue(max(self.zValue() + 1, _TAGS))

    def move_to(self, pose: Pose, squeeze: float = 1) -> None:
        self.pose = pose
        scale = pose.height / self._showing[1]
        self.setPos(self._snap(pose.x), self._snap(pose.y))
        self.setTransform(QTransform().rotate(pose.angle).scale(scale * squeeze, scale))
        if self.tag.isVisible():
            self._move_tag()

    def restack(self) -> None:
        lift = _IN_THE_FINGERS if self.place.dragged else _IN_THE_AIR * self.flying
        self.setZValue(self.depth + lift)

    def land(self) -> None:
        place, self.flying = self.place, False
        self._landed_as = place.face
        self.setVisible(not place.covered)
        if not place.covered:
            self._show(place.face, round(place.pose.height))
            self.mark()
        else:
            self.tag.hide()
        self.restack()
        self.move_to(place.pose)

    def glide(self, flying: bool) -> Callable[[float], None]:
        """Return a function that moves the card to its place, given progress from 0 to 1."""
        if not self.isVisible():  # a covered card isn't painted, so its picture is out of date
            self._show(self._landed_as, round(self.pose.height))
        start, (old_face, old_height, *_) = self.pose, self._showing
        face, height = self.place.face, round(self.place.pose.height)
        turns = (old_face is Side.BACK) != (face is Side.BACK)
        if face is Side.BURIED and not turns:
            face = old_face
        card_pixmap(face, height, self.ratio, self.place.flat)  # now, not in mid-flight

        def step(progress: float) -> None:
            if progress == 1:
                self.land()
                return
            self.flying = flying
            self.restack()
            self.show()
            turned = min(progress / 0.7, 1) if turns else 1
            if turned < 0.5 or (face == old_face and old_height > height):
                self._show(old_face, old_height)  # shrinking the larger picture keeps it sharp
            else:
                self._show(face, height)
            eased = ease(progress)
            pose = Pose(*(a + (b - a) * eased for a, b in zip(start, self.place.pose, strict=True)))
            self.move_to(pose, max(abs(cos(pi * turned)), 0.02))

        return step
