"""The part of a position that isn't cards: the score, the rules, the stock and the dealer."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QRegularExpression, QSignalBlocker
from PySide6.QtGui import QRegularExpressionValidator
from PySide6.QtWidgets import QComboBox, QLineEdit, QWidget

from ginapp.engine.cards import PACK, Card
from ginapp.engine.gin.position import Position
from ginapp.engine.gin.rules import PRESETS, Rules
from ginapp.ui.gin.board.model import BoardModel
from ginapp.ui.widgets.controls import drop_down
from ginapp.ui.widgets.labels import aside
from ginapp.ui.widgets.layouts import STRETCH, Slot, grid_layout, row
from ginapp.ui.widgets.theme import px
from ginapp.wording import tr
from ginapp.wording.cards import card_name
from ginapp.wording.gin.rules import rules_title


class PositionFacts(QWidget):
    def __init__(self, model: BoardModel, house_rules: Mapping[str, Rules]) -> None:
        super().__init__()
        self._model = model
        self._known = {
            each: rules_title(each) for each in (*PRESETS.values(), *house_rules.values())
        }
        self.scores = [self._score_field(tr("Your score")), self._score_field(tr("Their score"))]
        self._boxes = {name: Slot() for name in ("rules", "dealer", "stock", "upcard")}
        grid = grid_layout(8, 5)
        scores = row(
            aside(tr("you")), self.scores[0], aside(tr("they")), self.scores[1], STRETCH, gap=6
        )
        grid.addWidget(aside(tr("Score")), 0, 0)
        grid.addLayout(scores, 0, 1, 1, 3)
        for name, title, line, place in (
            ("rules", aside(tr("Rules")), 1, 0),
            ("dealer", aside(tr("Dealer")), 1, 2),
            ("stock", aside(tr("Stock")), 2, 0),
            ("upcard", aside(tr("Upcard")), 2, 2),
        ):
            grid.addWidget(title, line, place)
            grid.addWidget(self._boxes[name], line, place + 1)
        grid.setColumnStretch(1, 1)
        grid.setContentsMargins(0, 0, 0, px(4))
        self.setLayout(grid)

    def _change(self, **fields: Any) -> None:
        self._model.change(lambda board: board.with_position(replace(board.position, **fields)))

    def _score_field(self, name: str) -> QLineEdit:
        field = QLineEdit(placeholderText="0")
        field.setAccessibleName(name)
        field.setValidator(QRegularExpressionValidator(QRegularExpression("[0-9]{0,4}"), field))
        field.setProperty("compact", True)
        field.setFixedWidth(px(56))
        field.textEdited.connect(lambda: self._change(scores=self._typed_scores()))
        return field

    def _typed_scores(self) -> tuple[int, ...]:
        return tuple(
            int(text) if (text := field.text()).isdecimal() else 0 for field in self.scores
        )

    def refresh(self) -> None:
        position = self._model.board.position
        if self._typed_scores() != position.scores:
            for field, score in zip(self.scores, position.scores, strict=True):
                field.setText(str(score or ""))
        if position.rules not in self._known:
            self._known = self._known | {position.rules: rules_title(position.rules)}
        self._offer("rules", tr("Rules"), self._known, position)
        dealers: dict[bool | None, str] = {None: "?", True: tr("You"), False: tr("They")}
        self._offer("dealer", tr("Dealer"), dealers, position)
        sizes = range(position.fullest_stock - 1, position.smallest_stock - 1, -1)
        stocks: dict[int | None, str] = {None: str(max(position.fullest_stock, 0))}
        stocks |= {size: str(size) for size in (*sizes, position.stock) if size is not None}
        self._offer("stock", tr("Stock"), stocks, position)
        upcards: dict[Card | None, str] = {None: "?"} | {card: card_name(card) for card in PACK}
        if position.rules.eleven_card_deal:
            upcards = {position.upcard: upcards[position.upcard], None: tr("None")}
        self._offer("upcard", tr("Upcard"), upcards, position)

    def _offer(self, name: str, title: str, options: Mapping[Any, str], position: Position) -> None:
        slot, chosen = self._boxes[name], getattr(position, name)

        def build() -> QWidget:
            box = drop_down(options, chosen, lambda value: self._change(**{name: value}))
            box.setAccessibleName(title)
            if name == "rules":  # the only choices that can be too long to show whole
                box.setMinimumWidth(px(64))
            return box

        # Built again only for other options, so that the box in use keeps the focus.
        slot.fill(options, build)
        if isinstance(box := slot.content, QComboBox):
            with QSignalBlocker(box):
                box.setCurrentIndex(list(options).index(chosen))
