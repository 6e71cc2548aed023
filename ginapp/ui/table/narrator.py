"""Tells a screen reader what is on the table and what happens there."""

from PySide6 import QtGui  # its accessibility classes are slow to load, so they wait for a game
from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import QGraphicsView, QLabel

from ginapp.engine.cards import Card
from ginapp.ui.table import decals
from ginapp.ui.table.geometry import card_box
from ginapp.ui.table.picture import Picture, Place, Zone
from ginapp.ui.widgets.announcing import announce
from ginapp.wording import later, tr
from ginapp.wording.cards import aloud, card_name, card_names

_PILES = {
    Zone.STOCK: later("Stock, cards left: {count}"),
    Zone.DISCARDS: later("Discards, {card} on top"),
    Zone.ASIDE: later("Knock card, {card}"),
}
_LIKELY = later("They probably hold {cards}")
_BELIEVED = later("You believe that they hold {cards}")
# For each painting function, which of its decal's `facts` a screen reader says.
_WRITTEN = {decals.plate: (0, 2), decals.count: (0, 1, 2), decals.caption: (0,)}


def _box(place: Place) -> QRect:
    return card_box(*place.pose[:3]).toRect()


def _things(picture: Picture) -> list[tuple[str, QRect]]:
    """List what a screen reader can find on the table, each as its name and its box.

    These are the piles, the cards face up in a hand, and the scores and counts.
    """
    things = []
    for zone, text in _PILES.items():
        if pile := [place for place in picture.places if place.zone is zone]:
            top = pile[-1].face
            name = card_name(top) if isinstance(top, Card) else tr("none")
            things.append((tr(text, count=len(pile), card=name), _box(pile[-1])))
    for place in picture.places:
        if isinstance(place.face, Card) and place.zone not in _PILES:
            owner = (
                later("Your {card}") if place.zone is Zone.MINE else later("On the table, {card}")
            )
            wild = place.stands_for and tr("as the {card}", card=card_name(place.stands_for))
            words = tr(owner, card=card_name(place.face)), wild or "", place.tag
            things.append((", ".join(filter(None, words)), _box(place)))
        elif place.guess:
            text = _LIKELY if place.likely else _BELIEVED
            things.append((tr(text, cards=card_name(place.guess)), _box(place)))
    for rect, paint, facts in picture.decals:
        if paint in _WRITTEN:
            written = (str(facts[number]) for number in _WRITTEN[paint])
            things.append((", ".join(filter(None, written)), rect.toRect()))
    return things


class Narrator:
    """Makes the table readable by a screen reader.

    Scene items are invisible to screen readers, so a blank label with a name covers each.
    """

    def __init__(self, table: QGraphicsView) -> None:
        self._table = table
        self._labels: list[QLabel] = []
        self._said: list[str] = []

    def follow(self, picture: Picture, lines: list[str]) -> None:
        if not (self._labels or any(lines)) or not QtGui.QAccessible.isActive():
            return
        things = _things(picture)
        while len(self._labels) < len(things):
            self._labels.append(QLabel(self._table.viewport()))
            self._labels[-1].setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        for number, stand_in in enumerate(self._labels):
            name, box = things[number] if number < len(things) else ("", QRect())
            stand_in.setAccessibleName(aloud(name))
            stand_in.setGeometry(box)
            stand_in.setVisible(bool(name))

        captions = [str(each.facts[0]) for each in picture.decals if each.paint is decals.caption]
        chosen = [
            ", ".join(filter(None, [card_name(p.face), p.tag]))
            for p in picture.places
            if p.zone is Zone.MINE and (p.lit or p.tag) and isinstance(p.face, Card)
        ]
        likely = [place.guess for place in picture.places if place.guess and place.likely]
        read = tr(_LIKELY, cards=card_names(likely)) * bool(likely)
        now = list(filter(None, [*captions, *chosen, *lines, read]))
        if news := [text for text in now if text not in self._said]:
            announce(self._table, ". ".join(news))
        self._said = now
