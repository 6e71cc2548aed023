"""The end of a game: who won, the final score with its bonuses, and a rematch."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QLayout

from ginapp.controller.gin.snapshot import GinSnapshot
from ginapp.engine.turns import Seat
from ginapp.ui.gin.score_sheet import sides
from ginapp.ui.launch.result import ResultDialog
from ginapp.ui.widgets.controls import Button
from ginapp.ui.widgets.labels import label, subheading
from ginapp.ui.widgets.layouts import grid_layout, rule
from ginapp.ui.widgets.theme import Type, px
from ginapp.wording import tr
from ginapp.wording.opponents import shortened, sitter_name

Line = tuple[str, list[str]]


class GinResult(ResultDialog):
    tournament_wanted = Signal()
    review_wanted = Signal(int)  # from this seat

    def __init__(self, snapshot: GinSnapshot, in_tournament: bool = False) -> None:
        assert snapshot.winner is not None
        super().__init__(festive=snapshot.shared or snapshot.winner == snapshot.view.seat)
        self._in_tournament = in_tournament
        self._snapshot, self._winner = snapshot, snapshot.sitters[snapshot.winner]
        self._shared = snapshot.shared

    def content(self) -> QLayout:
        snapshot, level = self._snapshot, self._winner.level
        title = tr("{name} wins", name=sitter_name(self._winner))
        if snapshot.winner == snapshot.view.seat and not self._shared:
            title = tr("You win!")
        resigner = None if snapshot.resigned is None else dict(sides(snapshot))[snapshot.resigned]
        story = self.story(snapshot.hand_number, resigner)
        return self.result_page(level, title, story, self._tally(), self._reviews())

    def ways_on(self) -> list[Button]:
        if self._in_tournament:
            return [Button(tr("Back to the tournament"), self.tournament_wanted.emit, "primary")]
        return super().ways_on()

    def _reviews(self) -> list[Button]:
        if not self._shared:
            seat = self._snapshot.view.seat
            return [Button(tr("Review the game"), partial(self.review_wanted.emit, seat))]
        return [
            Button(
                tr("Review for {name}", name=shortened(name, 14)),
                partial(self.review_wanted.emit, seat),
            )
            for seat, name in sides(self._snapshot)
        ]

    def _lines(self, seats: list[Seat]) -> list[Line]:
        """The last is the result."""
        sheet = self._snapshot.sheet
        wins = [str(sum(entry.winner == seat for entry in sheet.entries)) for seat in seats]
        lines = [(tr("Hands won"), wins)]
        if self._snapshot.resigned is not None:  # end bonuses are for games played out
            return [*lines, (tr("Score at resignation"), [str(sheet.scores[s]) for s in seats])]
        if sheet.rules.hollywood:
            winners = [sheet.column_winner(game) for game in sheet.columns]
            for game, winner in enumerate(winners):
                tallies = [sheet.tally(seat, game) for seat in seats]
                points = [f"{'✓ ' * (s == winner)}{sheet.points(game)[s]}" for s in seats]
                lines.append((tr("Game {number}", number=game + 1), points))
                if any(tally.total != tally.hand_points for tally in tallies):
                    lines.append((tr("…with its bonuses"), [str(each.total) for each in tallies]))
            return [*lines, (tr("Games won"), [str(winners.count(seat)) for seat in seats])]
        tallies = [sheet.tally(seat) for seat in seats]
        titles = tr("Hand points"), tr("Shutout"), tr("Game bonus"), tr("Box bonus")
        parts = [
            (title, [str(each) for each in points])
            for title, *points in zip(titles, *tallies, strict=True)
            if any(points)
        ]
        final = tr("Final score"), [str(tally.total) for tally in tallies]
        return [*lines, *(parts if len(parts) > 1 else []), final]

    def _tally(self) -> QLayout:
        named = sides(self._snapshot)
        *lines, (result, totals) = self._lines([seat for seat, _ in named])
        grid = grid_layout(8, 5)
        grid.setContentsMargins(px(18), px(12), px(18), px(12))
        grid.setColumnStretch(0, 1)
        right = Qt.AlignmentFlag.AlignRight
        for place, (_, name) in enumerate(named, 1):
            grid.setColumnMinimumWidth(place, px(84))
            grid.addWidget(subheading(shortened(name, 14)), 0, place, right)
            for number, (_, values) in enumerate(lines, 1):
                grid.addWidget(label(values[place - 1]), number, place, right)
            total = label(totals[place - 1], Type.HEADING, bold=True)
            grid.addWidget(total, len(lines) + 2, place, right)
        for number, (title, _) in enumerate(lines, 1):
            grid.addWidget(label(title, tone="muted"), number, 0)
        grid.addWidget(rule(), len(lines) + 1, 0, 1, 3)
        grid.addWidget(label(result, bold=True), len(lines) + 2, 0)
        return grid
