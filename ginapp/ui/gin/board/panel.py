"""Beside the board: the score and rules or the moves, and under them what the coach finds."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from ginapp.coach.gin.advice import Choice
from ginapp.controller.gin.board import Board
from ginapp.engine.gin.lines import Lines, Path
from ginapp.engine.gin.rules import Rules
from ginapp.ui.gin.board.facts import PositionFacts
from ginapp.ui.gin.board.line_review import line_review
from ginapp.ui.gin.board.model import BoardModel, Tab
from ginapp.ui.gin.board.move_list import MoveList
from ginapp.ui.gin.board.play_out_view import PlayOutView
from ginapp.ui.gin.board.play_outs import PlayOuts
from ginapp.ui.gin.coach.advice_view import LightUp, advice_view, verdict_cards
from ginapp.ui.play.panel import Panel
from ginapp.ui.widgets.controls import Button, Choices
from ginapp.ui.widgets.labels import label
from ginapp.ui.widgets.layouts import STRETCH, Grow, Slot, column, framed, row, scrolling
from ginapp.ui.widgets.theme import Type, cramped, px, space
from ginapp.wording import tr

_EXAMPLE = "hand 2S 2H 4H 7H 9H TH JH 4C 5C 7D 3D | discards QS TD KH | they hold TC | score 40-62"


class BoardPanel(Panel):
    def __init__(
        self,
        model: BoardModel,
        play_outs: PlayOuts,
        house_rules: Mapping[str, Rules],
        light_up: LightUp,
        drill: Callable[[list[Path]], None],
    ) -> None:
        super().__init__()
        self._model, self._play_outs, self._light_up, self._drill = (
            model,
            play_outs,
            light_up,
            drill,
        )
        self.facts, self.moves, self._body = (
            PositionFacts(model, house_rules),
            MoveList(model),
            Slot(),
        )
        self.moves.setFixedHeight(space(122))
        self._back = self._step(tr("‹ Back"), Lines.back)
        self._forward = self._step(tr("Forward ›"), Lines.forward)
        self._cut = self._step(tr("Delete"), Lines.cut)
        self._cut.setToolTip(tr("This move and all that follows it (Del)"))
        steps = row(self._back, self._forward, STRETCH, self._cut, gap=0)
        self._lines = framed(column(self.moves, steps, gap=2), "")
        tabs = {
            Tab.BEST: tr("Best moves"),
            Tab.PLAY_OUT: tr("Play it out"),
            Tab.REVIEW: tr("Review"),
        }
        self._tabs = Choices(tabs, model.tab, self.show_tab)
        self._tabs.setProperty("narrow", cramped())
        self.setObjectName("side")
        self.setFixedWidth(px(284 if cramped() else 340))
        self.setLayout(
            column(self.facts, self._lines, self._tabs, Grow(self._body), margin=12, gap=8)
        )

    def _step(self, text: str, how: Callable[[Lines], Lines]) -> Button:
        return Button(text, partial(self._model.move_in_lines, how), "quiet")

    def show_tab(self, tab: Tab) -> None:
        self._model.tab = tab
        self.refresh()

    def refresh(self) -> None:
        model, lines = self._model, self._model.board.lines
        self.facts.setVisible(not lines)
        self._lines.setVisible(bool(lines))
        if lines:
            self.moves.refresh()
            self._back.setEnabled(bool(lines.at))
            self._cut.setEnabled(bool(lines.at))
            self._forward.setEnabled(bool(lines.branches(lines.at)))
        else:
            self.facts.refresh()
        self._tabs.show_chosen(model.tab)
        if model.tab is Tab.REVIEW:
            self._show_review()
        elif model.advice or not model.view:  # the last advice stays until the next has come
            self._body.fill(
                (model.tab, model.view, bool(lines), self._last_verdict()), self._about_the_view
            )

    def _show_review(self) -> None:
        model, lines = self._model, self._model.board.lines
        verdicts = {path: model.verdict(path) for path in model.decisions()}
        review = partial(line_review, model, verdicts, self._light_up, self._drill)
        self._body.fill((verdicts, lines and lines.at, model.board.entering), review)

    def _about_the_view(self) -> QWidget:
        view, advice = self._model.view, self._model.advice
        if not view or not advice:
            return scrolling(self._between_turns() if self._model.board.lines else self._help())
        if self._model.tab is Tab.PLAY_OUT:
            return PlayOutView(self._play_outs, view, advice)
        return scrolling(advice_view(advice, view.table, self._light_up))

    def _last_verdict(self) -> tuple[Path, tuple[Choice, Choice]] | None:
        """On my latest move, while it is their turn."""
        model, lines = self._model, self._model.board.lines
        if model.view or not lines:
            return None
        made = [path for path in model.decisions() if len(path) <= len(lines.at)]
        return (made[-1], verdict) if made and (verdict := model.verdict(made[-1])) else None

    def _between_turns(self) -> QLayout:
        lines, last = self._model.board.lines, self._last_verdict()
        if not lines or not last or self._model.tab is Tab.PLAY_OUT:
            text = tr("The coach answers on your own turns, from what you can know.")
            return column(label(text, tone="muted", wrap=True), STRETCH)
        path, (made, best) = last
        table = lines.moments[path[:-1]].view.table
        cards = verdict_cards(made, best, table, self._light_up, tr("Your last move"))
        return column(*cards, STRETCH, gap=8)

    def _help(self) -> QLayout:
        tips = {
            tr("Add a card"): tr("Click it in the pack, and it goes to the lit row. Or drag it."),
            tr("Who threw a discard"): tr("Click it, and it changes sides."),
            tr("A card that you took"): tr("Click it in your hand."),
            tr("Take a card away"): tr("Drag it off, or click it in the pack again."),
        }
        lead = label(tr("Ten cards and a top discard are enough"), Type.LEAD, bold=True, wrap=True)
        page = column(4, lead, gap=10)
        for what, how in tips.items():
            page.addLayout(
                column(label(what, bold=True), label(how, Type.SMALL, "muted", wrap=True), gap=1)
            )
        example = Button(tr("Show me an example"), partial(self._model.load, Board.read(_EXAMPLE)))
        page.addLayout(row(example, STRETCH))
        page.addStretch()
        return page
