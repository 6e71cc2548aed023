"""Achievements that were just earned."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QLayout, QSizePolicy

from ginapp.store.gin.achievements import Achievement
from ginapp.ui.widgets.controls import LineButton
from ginapp.ui.widgets.labels import label, picture_label
from ginapp.ui.widgets.layouts import Grow, column, grid_layout, row
from ginapp.ui.widgets.pictures import emblem
from ginapp.ui.widgets.theme import Type, cramped, space
from ginapp.wording import tr
from ginapp.wording.gin.career import AWARDS


def earned_tiles(
    earned: Sequence[Achievement], show: Callable[[Achievement], None], ratio: float
) -> QLayout:
    grid, across = grid_layout(4, 0), 2 if cramped() else 4 if len(earned) in (4, 7, 8) else 3
    for place, achievement in enumerate(earned):
        sign, name, task = AWARDS[achievement]
        words = column(
            label(tr(name), tone="accent", bold=True, elide=True),
            label(tr(task), Type.SMALL, "muted", wrap=True),
            gap=0,
        )
        content = row(picture_label(emblem(sign, space(44), ratio)), Grow(words), gap=8)
        tile = LineButton(content, partial(show, achievement), tr("Earned: {name}", name=tr(name)))
        tile.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        grid.addWidget(tile, *divmod(place, across))
        grid.setColumnStretch(place % across, 1)
    return row(6, label(tr("Earned"), Type.LEAD, bold=True), Grow(grid), gap=14)
