"""Continental's table."""

from ginapp.engine.continental.pack import PACKS
from ginapp.store.settings import Sorting
from ginapp.ui.continental.director import Director
from ginapp.ui.continental.geometry import WideGeometry
from ginapp.ui.continental.intents import Intents
from ginapp.ui.continental.layout import layout
from ginapp.ui.continental.tableau import Tableau
from ginapp.ui.motion import Motion
from ginapp.ui.table.banner import Result
from ginapp.ui.table.base.pointer import BasePointer
from ginapp.ui.table.base.table import BaseTable
from ginapp.ui.table.picture import Picture
from ginapp.wording import tr
from ginapp.wording.continental.play import headline, result_note, spelled_out


class Table(BaseTable):
    geometry_type = WideGeometry
    places: WideGeometry
    tableau: Tableau
    intents: Intents
    director: Director

    def __init__(self, motion: Motion, sorting: Sorting) -> None:
        super().__init__(motion, Tableau(sorting), Intents, len(PACKS))
        self.director, self.pointer = Director(self), BasePointer(self)
        self.sort_bar.choices.buttons[Sorting.MELDS].setText(tr("Runs"))

    def picture(self) -> Picture:
        return layout(self.tableau, self.places)

    def result(self) -> Result | None:
        snapshot = self.tableau.snapshot
        if snapshot is None or (outcome := snapshot.view.table.outcome) is None:
            return None
        won = outcome.winner == snapshot.view.seat
        words = headline(snapshot), spelled_out(outcome.score), result_note(snapshot)
        return Result(*words, won=won, cheer=won, home=self.places.banner)
