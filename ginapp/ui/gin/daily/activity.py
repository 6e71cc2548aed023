"""The daily deal on the table. It has no aids, so that it is alike for everyone."""

from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout

from ginapp.controller.gin.daily import DailyMatch
from ginapp.controller.gin.snapshot import GinSnapshot
from ginapp.engine.gin.game import Game
from ginapp.ui.gin.daily.stars import goal_line
from ginapp.ui.gin.table.tableau import GinTableau
from ginapp.ui.gin.table.view import GinTableView
from ginapp.ui.gin.voice import Voice, bubble_at
from ginapp.ui.play.context import Context
from ginapp.ui.play.panel import Panel
from ginapp.ui.play.session_activity import SessionActivity
from ginapp.ui.table.action_bar import Action, Prompt
from ginapp.ui.table.keys import ENTER
from ginapp.ui.widgets.labels import label, picture_label
from ginapp.ui.widgets.layouts import STRETCH, Slot, column, framed, scrolling
from ginapp.ui.widgets.pictures import emblem
from ginapp.ui.widgets.sounds import Cue
from ginapp.ui.widgets.theme import Type, space
from ginapp.wording import tr
from ginapp.wording.gin.daily import date_words, goal_words, verdict_words


class DailyActivity(SessionActivity[Game, GinSnapshot]):
    table: GinTableView
    tableau: GinTableau
    finished = Signal()

    def __init__(self, context: Context, table: GinTableView, daily: DailyMatch) -> None:
        super().__init__(table, daily.session(context.jobs))
        self.daily, self._voice = daily, Voice(context, table)
        self._dealt = len(daily.hands) > 1 or bool(daily.hands[0].hand.moves)
        self.reached = daily.deal.reached(daily.hands)  # as far as the table has shown
        self.missed = daily.deal.missed(daily.hands)
        self._cheer, self._sounds = bubble_at(context, table, 1), context.sounds

    def redraw(self) -> None:
        self.table.animator.lay_offs_by_hand = False
        if self._dealt:
            super().redraw()
        else:
            self._dealt = True
            self.session.begin()
            self.panel_wanted.emit()  # the goals are there
        self.session.lay_off_by_hand(False)

    def on_shown(self) -> None:
        self._voice.follow()
        before, hands = self.reached, self.daily.hands_at(self.tableau.seen)
        self.reached, self.missed = self.daily.deal.reached(hands), self.daily.deal.missed(hands)
        goals = zip(goal_words(self.daily.deal), before, self.reached, strict=True)
        if fresh := [f"★ {goal}" for goal, was, now in goals if now and not was]:
            self._cheer.say("\n".join(fresh))
            if not self.tableau.seen.reveal:  # a hand that is won has this sound already
                self._sounds.play(Cue.WIN)

    def carry_on(self) -> None:
        if self.daily.finished:
            self.finished.emit()
        else:
            super().carry_on()

    def prompt(self) -> Prompt:
        prompt = super().prompt()
        if self.tableau.animating or not self.tableau.ended or not self.daily.finished:
            return prompt
        onward = Action(tr("See how you did"), ENTER, self.carry_on, True)
        return replace(
            prompt, line=verdict_words(self.reached), actions=[*prompt.actions[:-1], onward]
        )

    def panel(self) -> Panel:
        return _DailyPanel(self)


class _DailyPanel(Panel):
    def __init__(self, activity: DailyActivity) -> None:
        super().__init__()
        self._activity, self._goals, daily = activity, Slot(), activity.daily
        about = tr("Everyone gets these cards against the same opponent, with no hints.")
        if daily.again:
            about = tr("This try is for fun. Your first is the one that counts.")
        page = column(
            picture_label(emblem("sunrise", space(72), self.devicePixelRatio())),
            label(date_words(daily.day), Type.LEAD, bold=True, centred=True, wrap=True),
            self._goals,
            label(about, Type.SMALL, "muted", wrap=True),
            STRETCH,
        )
        self.setLayout(column(scrolling(page), margin=14))

    def refresh(self) -> None:
        self._goals.fill((self._activity.reached, self._activity.missed), self._lines)

    def _lines(self) -> QLayout:
        activity, ratio = self._activity, self.devicePixelRatio()
        goals = zip(goal_words(activity.daily.deal), activity.reached, activity.missed, strict=True)
        lines = (goal_line(goal, reached, ratio, 10, missed) for goal, reached, missed in goals)
        return column(*map(framed, lines), gap=6)
