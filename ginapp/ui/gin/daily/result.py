"""After a try at the daily deal: its stars, its goals, and how each hand ended."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtWidgets import QApplication, QFrame, QLayout

from ginapp.controller.gin.daily import DailyMatch
from ginapp.engine.gin.daily import PLAYER
from ginapp.engine.gin.game import Game
from ginapp.store.gin.achievements import Achievement
from ginapp.store.gin.best_moment import moment_of
from ginapp.store.gin.daily import Attempt
from ginapp.ui.gin.career.earned import earned_tiles
from ginapp.ui.gin.daily.stars import goal_line, star_label
from ginapp.ui.gin.hand_strip import HandStrip
from ginapp.ui.widgets.controls import Button
from ginapp.ui.widgets.faces import face_of
from ginapp.ui.widgets.labels import label, picture_label
from ginapp.ui.widgets.layouts import STRETCH, Grow, column, flow, framed, row, side_by_side
from ginapp.ui.widgets.screen import Screen, box
from ginapp.ui.widgets.theme import Type, px, space
from ginapp.wording import tr
from ginapp.wording.gin import daily as words


class Played(NamedTuple):
    first: Attempt
    streak: int
    earned: Sequence[Achievement]
    half_played: bool  # whether another try waits to be finished


class ResultActions(NamedTuple):
    try_again: Callable[[], None]
    compare: Callable[[], None]
    calendar: Callable[[], None]
    shelf: Callable[[Achievement], None]
    home: Callable[[], None]


def ending_tile(level: str | None, name: str, game: Game, ratio: float) -> QFrame:
    """Return a tile that shows how the daily deal ended, for the player or a computer."""
    face = picture_label(face_of(level, name, space(34), ratio))
    points = label(words.signed_points(game.sheet.entries[-1], PLAYER), Type.HEADING, bold=True)
    ending = label(words.ending_words(game.hand, name), wrap=True)
    cards = HandStrip(moment_of(game, 0, PLAYER).cards)
    return framed(column(row(face, Grow(ending), points, gap=8), cards, gap=0, margin=8))


class DailyResult(Screen):
    panel_width = 760

    def __init__(
        self, daily: DailyMatch, played: Played, actions: ResultActions, just_ended: bool
    ) -> None:
        super().__init__()
        self._daily, self._played, self._actions = daily, played, actions
        self._stars = daily.deal.reached(daily.hands) if daily.again else played.first.stars
        self.confetti = (80, 2600) if just_ended and all(self._stars) else None

    def body(self) -> QLayout:
        daily, (first, streak, earned, _) = self._daily, self._played
        ratio, facts = self.devicePixelRatio(), [words.date_words(daily.day)]
        if daily.again:
            facts.append(tr("Your first try: {result}", result=words.stars_words(first.stars)))
        elif streak:
            facts.append(words.streak_words(streak))
        goals = (
            framed(goal_line(goal, reached, ratio, margin=10))
            for goal, reached in zip(words.goal_words(daily.deal), self._stars, strict=False)
        )
        hands = (ending_tile(None, tr("You"), game, ratio) for game in daily.hands)
        self._compare = Button(tr("Compare with The Owl"), self._ask_master, "quiet")
        card = box(
            *[side_by_side(*goals, gap=8, least=px(190))] * (daily.again or not first.graded),
            side_by_side(*hands, gap=8, least=px(200)),
            row(STRETCH, self._compare, STRETCH),
            gap=8,
            margin=12,
        )
        page = column(
            star_label(self._stars, space(64), ratio),
            label(words.verdict_words(self._stars), Type.TITLE, bold=True, centred=True, wrap=True),
            label(" · ".join(facts), tone="muted", centred=True, wrap=True),
            4,
            card,
            gap=6,
        )
        if earned:
            page.addWidget(box(earned_tiles(earned, self._actions.shelf, ratio), margin=8))
        return page

    def footer(self) -> QLayout:
        actions = self._actions
        home = self.first_focus = Button(tr("Home"), actions.home, "primary")
        again = tr("Carry on with your other try") if self._played.half_played else tr("Try again")
        self._copy = Button(tr("Copy for friends"), self._copy_result)
        self._copy.setToolTip(tr("The stars of your first try. It gives no card away."))
        calendar = Button(tr("Calendar"), actions.calendar)
        return flow(calendar, STRETCH, Button(again, actions.try_again), self._copy, home)

    def _ask_master(self) -> None:
        self._compare.setText(tr("The Owl is playing your cards…"))
        self._actions.compare()

    def _copy_result(self) -> None:
        text = words.share_text(self._played.first, self._daily.deal, self._played.streak)
        QApplication.clipboard().setText(text)
        self._copy.setText(tr("Copied ✓"))
