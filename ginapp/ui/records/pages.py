"""A game's pages among the records."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget


class GamePages(QWidget):
    """The first has its statistics, and the last lists its games. They may be one page."""

    titles: Sequence[str]

    def turn_to(self, number: int) -> None:
        """Also called after the type scale has changed."""
        raise NotImplementedError
