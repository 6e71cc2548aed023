"""Beside a game: the race to the target, over the score sheet, the coach or the tracker."""

from enum import Enum, auto
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QLayout, QWidget

from ginapp.ui.activity import Panel
from ginapp.ui.coach.advice_view import advice_view
from ginapp.ui.coach.tracker_grid import TrackerGrid
from ginapp.ui.controls import Button, Choices
from ginapp.ui.labels import label
from ginapp.ui.layouts import STRETCH, Slot, column, row, scrolling
from ginapp.ui.screens.hand_heading import HandHeading
from ginapp.ui.screens.score_page import ScorePage
from ginapp.ui.screens.score_sheet import Race
from ginapp.wording import tr
from ginapp.wording.play import game_kind
from ginapp.wording.rules import rules_name

if TYPE_CHECKING:
    from ginapp.ui.sitting import Sitting


class Tab(Enum):
    SCORE = auto()
    COACH = auto()
    CARDS = auto()


class GamePanel(Panel):
    def __init__(self, sitting: "Sitting") -> None:
        super().__init__()
        self._sitting = sitting
        self._heading = HandHeading()
        self._race = Race()
        names = {Tab.SCORE: tr("Score"), Tab.COACH: tr("Coach"), Tab.CARDS: tr("Cards")}
        self._tabs = Choices(names, sitting.tab, sitting.show_tab)
        self.page = Slot()
        whole = column(self._heading, self._race, self._tabs, self.page, margin=14, gap=10)
        self._open_hands = Button("", sitting.toggle_open_hands, "quiet")
        if sitting.record.practice:
            back = (
                [Button(tr("To the review"), sitting.way_back, "quiet")] if sitting.way_back else []
            )
            whole.addLayout(column(self._open_hands, *back, gap=0))
        whole.setStretchFactor(self.page, 1)
        self.setLayout(whole)

    def refresh(self) -> None:
        sitting = self._sitting
        snapshot, adviser = sitting.tableau.snapshot or sitting.snapshot, sitting.adviser
        rules = snapshot.sheet.rules
        about = tr("{rules} · game to {target}", rules=rules_name(rules), target=rules.target)
        # The first window's table is still bare, and doesn't wait for the history.
        if sitting.tableau.snapshot and sitting.in_tournament:
            about = tr("Tournament · {rules}", rules=about)
        self._heading.show_hand(snapshot.hand_number, game_kind(sitting.record), about)
        self._race.show_snapshot(snapshot)
        self._open_hands.setText(
            tr("Close hands") if sitting.match.hands_open else tr("Open hands")
        )
        self._tabs.show_chosen(sitting.tab)
        match sitting.tab:
            case Tab.SCORE:
                self.page.fill(Tab.SCORE, lambda: ScorePage(sitting.review_wanted.emit))
            case Tab.COACH:
                self.page.fill((Tab.COACH, adviser.advice, sitting.tableau.to_play()), self._coach)
            case Tab.CARDS:
                self.page.fill((Tab.CARDS, sitting.tracking), self._cards)
        if isinstance(self.page.content, ScorePage):
            self.page.content.show_snapshot(snapshot)
        for grid in self.page.findChildren(TrackerGrid):
            grid.show_cards(adviser.tracked)

    def _coach(self) -> QWidget | QLayout:
        sitting, adviser = self._sitting, self._sitting.adviser
        if adviser.advice and adviser.view:
            return scrolling(advice_view(adviser.advice, adviser.view.table))
        text = tr("On your turn, a hint shows the best move, why, and what the others give up.")
        button = Button(tr("Hint"), sitting.hint, key="H")
        button.setEnabled(sitting.tableau.to_play())
        return self._offer(text, button)

    def _cards(self) -> QWidget | QLayout:
        if self._sitting.tracking:
            return scrolling(column(TrackerGrid(), STRETCH))
        text = tr("The tracker remembers every card, and reads the other hand.")
        return self._offer(text, Button(tr("Show the tracker"), self._sitting.track, key="C"))

    def _offer(self, text: str, button: Button) -> QLayout:
        note = "" if self._sitting.record.aids else tr("It marks this game as assisted.")
        words = label(f"{text} {note}", tone="muted", wrap=True)
        return column(words, row(button, STRETCH), STRETCH)
