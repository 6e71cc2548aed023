"""Beside a trainer's table: the level, how to answer, and then the reasons as cards."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGraphicsOpacityEffect, QLayout, QSizePolicy, QWidget

from ginapp.coach.gin.trainers.knocking import Knocking
from ginapp.coach.gin.trainers.levels import TOP_LEVEL, Mark
from ginapp.coach.gin.trainers.memory import Memory
from ginapp.controller.gin.exercise import Source
from ginapp.controller.gin.training import Training
from ginapp.ui.play.panel import Panel
from ginapp.ui.widgets.card_strip import CardStrip
from ginapp.ui.widgets.labels import Tone, label, share_bar
from ginapp.ui.widgets.layouts import (
    STRETCH,
    Grow,
    Part,
    Slot,
    column,
    flow,
    framed,
    row,
    scrolling,
)
from ginapp.ui.widgets.theme import Type, px, space
from ginapp.wording import tr
from ginapp.wording.gin.course import stage_words
from ginapp.wording.gin.exercises import page_of
from ginapp.wording.gin.knock_or_wait import knock_words, stakes
from ginapp.wording.gin.trainer_answers import Finding, Tile, explained, their_moves
from ginapp.wording.gin.trainers import MARKS, aim_words

_WIDE, _NARROW, _LEAST_TABLE, _CHIP = 440, 330, 800, 27
_TONES: dict[Mark, Tone] = {Mark.RIGHT: "accent", Mark.CLOSE: "plain", Mark.WRONG: "fault"}


def _tile(tile: Tile) -> QWidget:
    cards = CardStrip([tile.cards], tile.lit)
    cards.keep_width(px(_CHIP) * len(tile.cards) + 2)
    if tile.faint:
        cards.setGraphicsEffect(QGraphicsOpacityEffect(cards, opacity=0.5))
    note = label(tile.note, Type.SMALL, "muted" if tile.faint else "plain", centred=True)
    box = column(cards, *[Grow(note)] * bool(tile.note), gap=0)
    for part in cards, note:
        box.setAlignment(part, Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
    frame = framed(box, "")
    frame.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
    return frame


def _finding(finding: Finding) -> QWidget:
    title, figure, share, tiles, lines = finding
    parts: list[Part] = []
    if title:
        parts.append(row(Grow(label(title, bold=True, wrap=True)), label(figure, bold=True)))
    if share is not None:
        parts.append(share_bar(share, 5))
    if tiles:
        parts.append(flow(*map(_tile, tiles), STRETCH, gap=12))
    parts += [label(line, Type.SMALL, "plain" if title else "muted", wrap=True) for line in lines]
    return framed(column(*parts, gap=3, margin=8), "well" if title else "")


class TrainerPanel(Panel):
    def __init__(
        self, sources: Callable[[], tuple[Source, Training] | None], watching: Callable[[], bool]
    ) -> None:
        """Build the side panel for training tasks.

        `sources` returns the source of the tasks and the current training, if there is one.
        `watching` says whether its hand is still being replayed.
        """
        super().__init__()
        self._sources, self._watching, self._body = sources, watching, Slot()
        self.setLayout(column(Grow(self._body), margin=10))

    def width_in(self, room: int) -> int:
        wide = room >= px(_WIDE + _LEAST_TABLE)
        return px(_WIDE) if wide else min(px(_NARROW), max(space(_NARROW), room * 2 // 5))

    def refresh(self) -> None:
        if sources := self._sources():
            source, training = sources
            shown = training.task, training.mark, self._watching(), training.answer.undercut
            self._body.fill(shown, lambda: self._page(source, training))

    def _page(self, source: Source, training: Training) -> QLayout:
        page, task, parts = page_of(source), training.task, list[Part]()
        if mark := training.mark:
            verdict, findings = explained(task, training.answer, training.theirs)
            parts += [
                label(tr(MARKS[mark]), Type.HEADING, _TONES[mark], bold=True),
                label(verdict, wrap=True),
                *map(_finding, findings),
            ]
        else:
            keys = tr("Click a card, or use the arrows and Space. Enter checks your answer.")
            keys = keys if task.choices else tr("The keys 1 to 5 name a chance.")
            keys *= training.answer.undercut is None and not self._watching()
            view = task.drill.view()
            stage = []
            if isinstance(task, Knocking):
                parts.append(label(knock_words(task), Type.LEAD, "accent", bold=True, wrap=True))
                stage = [stage_words(view), stakes(view)]
            if isinstance(task, Memory):
                parts.append(label(aim_words(task), Type.LEAD, "accent", bold=True, wrap=True))
                long = tr("Nobody may knock in this hand, so it runs long: only gin would end it.")
                stage = [long] * (not view.table.knock_limit)
            parts += [
                label(page.text, wrap=True),
                *(label(text, wrap=True) for text in stage),
                *map(_finding, [] if task.covered or self._watching() else their_moves(view)),
                label(keys, Type.SMALL, "muted", wrap=True),
            ]
        if not isinstance(task, Memory):
            key = tr("In the pack, outlined cards are yours, round ones theirs, and × are thrown.")
            parts.append(label(key, Type.SMALL, "muted", wrap=True))
        title = label(page.title, Type.LEAD, bold=True, elide=True)
        return column(
            row(Grow(title), label(page.place, tone="accent", bold=True)),
            share_bar(training.trained.level / TOP_LEVEL, 5),
            label(" · ".join(page.asides), Type.SMALL, "muted", wrap=True),
            Grow(scrolling(column(*parts, Grow(QWidget()), gap=6), focus=True)),
            gap=6,
        )
