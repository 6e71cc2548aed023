"""Gin's table."""

from ginapp.engine.cards import PACK
from ginapp.engine.showdown import Ending
from ginapp.store.settings import Sorting
from ginapp.ui.motion import Motion
from ginapp.ui.table.banner import Result
from ginapp.ui.table.base.piles import centred
from ginapp.ui.table.base.table import BaseTable
from ginapp.ui.table.decals import count_width
from ginapp.ui.table.director import Director
from ginapp.ui.table.geometry import Spot
from ginapp.ui.table.intents import Intents
from ginapp.ui.table.keys import gin_key
from ginapp.ui.table.layout import layout
from ginapp.ui.table.picture import Picture
from ginapp.ui.table.pointer import Pointer
from ginapp.ui.table.tableau import Tableau
from ginapp.ui.theme import px
from ginapp.wording.play import headline, result_note, spelled_out


class Table(BaseTable):
    tableau: Tableau
    intents: Intents
    director: Director

    def __init__(self, motion: Motion, sorting: Sorting) -> None:
        super().__init__(motion, Tableau(sorting), Intents, len(PACK))
        self.director, self.pointer = Director(self), Pointer(self)

    def picture(self) -> Picture:
        return layout(self.tableau, self.places)

    def result(self) -> Result | None:
        snapshot, places = self.tableau.snapshot, self.places
        if snapshot is None or snapshot.reveal is None or self.tableau.stock_shown:
            return None
        winner, score, _ = snapshot.reveal.outcome
        won = winner == snapshot.view.seat
        piles = places.box(Spot.STOCK, True).united(places.box(Spot.KNOCK, True))
        width = max(
            min(px(440), places.row_width - 2 * (count_width() + px(12))), piles.width() + px(40)
        )
        return Result(
            headline(snapshot),
            spelled_out(score),
            result_note(snapshot),
            won=won,
            cheer=won and score.ending is not Ending.KNOCK,
            home=centred(
                piles.center().x(), piles.center().y(), width, max(px(140), piles.height() + px(32))
            ),
        )

    def press_key(self, key: str, shift: bool) -> None:
        key = "K" if key == "G" else key
        if self.prompt.for_key(key) or not gin_key(key, self.tableau, self.intents):
            super().press_key(key, shift)
