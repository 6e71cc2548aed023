"""Explains a place's rules at the table."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from ginapp.controller.gin.snapshot import GinSnapshot
from ginapp.wording.gin.tour import rules_that_matter


class Guide(QObject):
    """Explains each rule of a tour venue to a player who is new there, when it first matters."""

    def __init__(
        self, parent: QObject, is_new: Callable[[], bool], say: Callable[[str], None]
    ) -> None:
        super().__init__(parent)
        self._is_new, self._say, self._said = is_new, say, set[str]()

    def follow(self, snapshot: GinSnapshot) -> None:
        news = [each for each in rules_that_matter(snapshot) if each not in self._said]
        self._said.update(news)
        if news and self._is_new():
            self._say(" ".join(news))
