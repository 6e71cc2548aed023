"""Brings the scene into line with a picture, by moving one sprite for each card."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from ginapp.engine.cards import Card
from ginapp.ui.table import decals
from ginapp.ui.table.picture import Decal, Picture, Place, Zone, decal_pixmap
from ginapp.ui.table.sprite import Sprite
from ginapp.ui.table.tags import with_tags_apart
from ginapp.ui.widgets import theme
from ginapp.ui.widgets.motion import FLIGHT, SHIFT, Motion

Delays = Callable[[Place, int], float]
"""How long the card bound for a place waits, given its number within its heap."""

_UNDER_CARDS = -1


def _assign(sprites: Sequence[Sprite], places: Sequence[Place]) -> list[Sprite]:
    """Pick a sprite for each place: the one showing its card, else one in its zone, else a spare.

    Moving each sprite to its place then animates any change of position.
    """
    by_card = {s.place.face: s for s in sprites if isinstance(s.place.face, Card)}
    chosen = {i: by_card[p.face] for i, p in enumerate(places) if p.face in by_card}
    named = set(chosen.values())
    free: defaultdict[tuple[Zone, int], list[Sprite]] = defaultdict(list)
    for sprite in sorted(sprites, key=lambda sprite: sprite.depth):
        if sprite not in named:
            free[sprite.place.heap].append(sprite)
    spare: list[Sprite] = []
    for heap, here in free.items():
        wanted = [i for i, place in enumerate(places) if place.heap == heap and i not in chosen]
        while len(here) > len(wanted):  # a row gives from its middle, a pile from its top
            spare.append(here.pop(len(here) // 2 if heap[0] in (Zone.THEIRS, Zone.RIBBON) else -1))
        chosen.update(zip(wanted, here, strict=False))
    return [chosen[i] if i in chosen else spare.pop() for i in range(len(places))]


class CardScene:
    def __init__(self, scene: QGraphicsScene, motion: Motion, cards: int) -> None:
        self._scene, self._motion = scene, motion
        self.picture = Picture()
        self.sprites = [Sprite() for _ in range(cards)]
        self._decals: dict[Hashable, QGraphicsPixmapItem] = {}
        for sprite in self.sprites:
            scene.addItem(sprite)
            scene.addItem(sprite.tag)

    def show(
        self, picture: Picture, ratio: float, animate: bool = True, delays: Delays | None = None
    ) -> float:
        """Move the cards to match a picture. Return the milliseconds they take at normal speed."""
        counts = [each.rect for each in picture.decals if each.paint is decals.count]
        picture.places = with_tags_apart(picture.places, counts)
        self.picture = picture
        self._show_decals(picture.decals, ratio)
        longest = 0.0
        numbers: defaultdict[tuple[Zone, int], int] = defaultdict(int)
        cast = _assign(self.sprites, picture.places)
        for depth, (sprite, place) in enumerate(zip(cast, picture.places, strict=True)):
            delay = delays(place, numbers[place.heap]) if delays else 0
            numbers[place.heap] += 1
            before = sprite.place
            sprite.place, sprite.depth, sprite.ratio = place, depth, ratio
            if place.covered and before == place and not sprite.isVisible():
                continue  # as are most of the stock's cards
            if not animate or place.dragged or (before.covered and place.covered):
                self._motion.cancel(sprite)
                sprite.land()
            elif (before.pose, before.face) != (place.pose, place.face):
                flying = before.heap != place.heap or before.dragged or sprite.flying
                near = before.face == place.face and before.pose.height == place.pose.height
                duration = SHIFT if near and not flying else FLIGHT
                self._motion.run(sprite, duration, sprite.glide(flying), delay)
                longest = max(longest, delay + duration)
                if not delay:
                    sprite.mark()
            elif sprite.pose != place.pose:  # still on its way
                sprite.mark()
            elif before != place:
                sprite.land()
            else:
                sprite.restack()
        return longest

    def arriving(self, zone: Zone) -> bool:
        return any(sprite.flying and sprite.place.zone is zone for sprite in self.sprites)

    def carry(self, centre: QPointF) -> None:
        """Move only the dragged card to `centre`, without redrawing the rest of the table."""
        for sprite in self.sprites:
            if sprite.place.dragged:
                sprite.move_to(sprite.pose._replace(x=centre.x(), y=centre.y()))

    def _show_decals(self, decals: Sequence[Decal], ratio: float) -> None:
        old, self._decals = self._decals, {}
        for rect, paint, facts in decals:
            key = (rect.getRect(), paint, facts, ratio, theme.edition())
            if key in old:
                self._decals[key] = old.pop(key)
            elif key not in self._decals:
                pixmap = decal_pixmap(Decal(rect, paint, facts), ratio)
                item = self._decals[key] = QGraphicsPixmapItem(pixmap)
                item.setPos(round(rect.x() * ratio) / ratio, round(rect.y() * ratio) / ratio)
                item.setZValue(_UNDER_CARDS)
                self._scene.addItem(item)
        for item in old.values():
            self._scene.removeItem(item)
