"""Continental's table."""

from ginapp.engine.continental.pack import PACKS
from ginapp.engine.games import GameName
from ginapp.store.settings import Sorting
from ginapp.ui.continental.table.animator import ContinentalAnimator
from ginapp.ui.continental.table.geometry import WideGeometry
from ginapp.ui.continental.table.intents import ContinentalIntents
from ginapp.ui.continental.table.layout import layout
from ginapp.ui.continental.table.prompts import prompt_for
from ginapp.ui.continental.table.tableau import ContinentalTableau
from ginapp.ui.table.action_bar import Prompt
from ginapp.ui.table.banner import Result
from ginapp.ui.table.picture import Picture
from ginapp.ui.table.pointer import Pointer
from ginapp.ui.table.scene import Delays
from ginapp.ui.table.view import TableView
from ginapp.ui.widgets.motion import Motion
from ginapp.wording import tr
from ginapp.wording.continental.play import headline, result_note, spelled_out
from ginapp.wording.continental.players import personas


class ContinentalTableView(TableView):
    geometry_type = WideGeometry
    places: WideGeometry
    game = GameName.CONTINENTAL
    tableau: ContinentalTableau
    intents: ContinentalIntents
    animator: ContinentalAnimator

    def __init__(self, motion: Motion, sorting: Sorting) -> None:
        super().__init__(motion, ContinentalTableau(sorting), ContinentalIntents, len(PACKS))
        self.animator, self.pointer = ContinentalAnimator(self), Pointer(self)
        self.sort_bar.choices.buttons[Sorting.MELDS].setText(tr("Runs"))

    def refresh(self, animate: bool = True, delays: Delays | None = None) -> float:
        self.places = WideGeometry(self.size(), holding=not self.tableau.ended)
        return super().refresh(animate, delays)

    def press_key(self, key: str, shift: bool) -> None:
        poses, card = self.cards.picture.hand(), self.tableau.selected
        if key not in ("Up", "Down") or not card or not self.tableau.in_play:
            super().press_key(key, shift)
            return
        row = 0 if key == "Up" else len(self.places.hand_ys) - 1
        there = (each for each in poses if self.places.row_at(poses[each].y) == row)
        self.intents.select(min(there, key=lambda each: abs(poses[each].x - poses[card].x)))

    def usual_prompt(self) -> Prompt:
        return prompt_for(self.tableau, self.intents)

    def picture(self) -> Picture:
        return layout(self.tableau, self.places)

    def result(self) -> Result | None:
        snapshot = self.tableau.snapshot
        if snapshot is None or (outcome := snapshot.view.table.outcome) is None:
            return None
        won = outcome.winner == snapshot.view.seat
        words = headline(snapshot), spelled_out(outcome.score), result_note(snapshot)
        face = None if outcome.winner is None else personas(snapshot.sitters)[outcome.winner]
        scored = (outcome.score.points, (face.face, face.name)) if face else (0, None)
        return Result(*words, won, won, self.places.banner, *scored)
