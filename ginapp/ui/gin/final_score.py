"""A game's final score, with its bonuses."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout

from ginapp.controller.gin.snapshot import GinSnapshot
from ginapp.engine.gin.score_sheet import ScoreSheet
from ginapp.engine.turns import Seat
from ginapp.ui.gin.score_sheet import sides
from ginapp.ui.widgets.faces import face_of
from ginapp.ui.widgets.labels import Tone, label, picture_label
from ginapp.ui.widgets.layouts import column, grid_layout, rule
from ginapp.ui.widgets.theme import Type, px, space
from ginapp.wording import tr
from ginapp.wording.opponents import shortened

Line = tuple[str, list[str]]


def _lines(snapshot: GinSnapshot, seats: list[Seat]) -> list[Line]:
    """Return the rows of the final score table, each a title and a figure for each seat."""
    sheet = snapshot.sheet
    wins = [str(sum(entry.winner == seat for entry in sheet.entries)) for seat in seats]
    lines = [(tr("Hands won"), wins)]
    if any(sheet.head_start):
        lines.append((tr("Head start"), [str(sheet.head_start[seat]) for seat in seats]))
    if snapshot.resigned is not None:  # end bonuses are for games played out
        title = tr("Score so far") if snapshot.foul else tr("Score at resignation")
        return [*lines, (title, [str(sheet.scores[s]) for s in seats])]
    if sheet.rules.hollywood:
        return [*lines, *_three_games(sheet, seats)]
    tallies = [sheet.tally(seat) for seat in seats]
    points = {
        tr("Hand points"): [tally.hand_points for tally in tallies],
        tr("Game bonus"): [tally.game_bonus for tally in tallies],
        tr("Box bonus"): [tally.box_bonus for tally in tallies],
        tr("Shutout"): [tally.shutout for tally in tallies],
    }
    parts = [(title, [*map(str, each)]) for title, each in points.items() if any(each)]
    return [*lines, *(parts if len(parts) > 1 else []), _final(sheet, seats)]


def _final(sheet: ScoreSheet, seats: list[Seat]) -> Line:
    return tr("Final score"), [str(sheet.final_score(seat)) for seat in seats]


def _three_games(sheet: ScoreSheet, seats: list[Seat]) -> list[Line]:
    winners, lines = [sheet.column_winner(game) for game in sheet.columns], []
    for game, winner in enumerate(winners):
        tallies = [sheet.tally(seat, game) for seat in seats]
        points = [f"{'✓ ' * (s == winner)}{sheet.points(game)[s]}" for s in seats]
        lines.append((tr("Game {number}", number=game + 1), points))
        once = [tally.total - tally.last_game for tally in tallies]
        if once != [tally.hand_points for tally in tallies]:
            lines.append((tr("…with its bonuses"), [*map(str, once)]))
        if sheet.counts_twice(game):
            lines.append((tr("…counted twice"), [str(tally.total) for tally in tallies]))
    if len(lines) > len(winners):
        lines.append(_final(sheet, seats))
    return [*lines, (tr("Games won"), [str(winners.count(seat)) for seat in seats])]


def final_score(snapshot: GinSnapshot, ratio: float) -> QLayout:
    named = sides(snapshot)
    *lines, (result, totals) = _lines(snapshot, [seat for seat, _ in named])
    grid = grid_layout(14, 5)
    grid.setColumnStretch(0, 1)
    middle, last = Qt.AlignmentFlag.AlignCenter, len(lines) + 2
    for place, (seat, name) in enumerate(named, 1):
        face = picture_label(face_of(snapshot.sitters[seat].level, name, space(52), ratio))
        called = label(shortened(name, 18), Type.SMALL, "muted", bold=True, centred=True)
        grid.addLayout(column(face, called, gap=2), 0, place, middle)
        grid.setColumnStretch(place, 1)
        grid.setColumnMinimumWidth(place, px(76))
        for number, (_, values) in enumerate(lines, 1):
            grid.addWidget(label(values[place - 1]), number, place, middle)
        tone: Tone = "accent" if seat == snapshot.winner else "plain"
        grid.addWidget(label(totals[place - 1], Type.TITLE, tone, bold=True), last, place, middle)
    for number, (title, _) in enumerate(lines, 1):
        grid.addWidget(label(title, tone="muted"), number, 0)
    grid.addWidget(rule(), last - 1, 0, 1, 3)
    grid.addWidget(label(result, bold=True), last, 0)
    return grid
