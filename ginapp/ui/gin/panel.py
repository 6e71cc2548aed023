"""Beside a game: the race to the target, over the score, the turns, or the coach."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QLabel, QWidget

from ginapp.coach.gin.turns import turns_of
from ginapp.controller.gin.move_rows import rows_of_turns
from ginapp.ui.gin.aids import Aids, Tab
from ginapp.ui.gin.coach.advice_view import AdviceView
from ginapp.ui.gin.coach.ranking import Ranking
from ginapp.ui.gin.score_sheet import Race, ScorePage
from ginapp.ui.gin.study.move_list import MoveList
from ginapp.ui.gin.study.pack_grid import KEY, PackGrid
from ginapp.ui.play.panel import HandHeading, Panel
from ginapp.ui.widgets.controls import Button, Choices
from ginapp.ui.widgets.labels import label
from ginapp.ui.widgets.layouts import STRETCH, Grow, Slot, column, framed
from ginapp.ui.widgets.theme import Type, px
from ginapp.wording import tr
from ginapp.wording.gin.coach import chance_footnote
from ginapp.wording.gin.rules import rules_and_length
from ginapp.wording.gin.tour import PLACE_WORDS, place_name
from ginapp.wording.history import game_kind

_TRACKING, _LEAST_TABLE = 440, 680


class GamePanel(Panel):
    def __init__(
        self,
        aids: Aids,
        review: Callable[[int], None],
        way_back: Callable[[], None] | None,
        in_tournament: bool,
    ) -> None:
        super().__init__()
        self._aids, self._review, self._in_tournament = aids, review, in_tournament
        self._heading = HandHeading()
        self._race = Race()
        names = {Tab.SCORE: tr("Score"), Tab.TURNS: tr("Turns"), Tab.COACH: tr("Coach")}
        self._tabs = Choices(names, aids.tab, aids.show_tab)
        self._tabs.setProperty("narrow", True)
        self.page = Slot()
        whole = column(self._heading, self._race, self._tabs, Grow(self.page), margin=14, gap=10)
        self._open_hands = Button("", aids.toggle_open_hands, "quiet")
        back = [Button(tr("To the review"), way_back, "quiet")] if way_back else []
        whole.addLayout(column(self._open_hands, *back, gap=0))
        self.setLayout(whole)

    def width_in(self, room: int) -> int:
        """Return the panel's width, which grows for the card tracker if `room` allows."""
        spare = min(px(_TRACKING), room - px(_LEAST_TABLE)) * self._aids.tracking
        return max(super().width_in(room), spare)

    def refresh(self) -> None:
        aids, latest = self._aids, self._aids.session.snapshot
        snapshot = aids.tableau.snapshot or latest
        rules = snapshot.sheet.rules
        about = rules_and_length(rules)
        if self._in_tournament:
            about = tr("Tournament · {rules}", rules=about)
        if snapshot.place in PLACE_WORDS:
            about = f"{place_name(snapshot.place)}\n{about}"
        kinds = game_kind(latest), tr("Head start") * any(snapshot.sheet.head_start)
        self._heading.show_hand(snapshot.hand_number, " · ".join(filter(None, kinds)), about)
        self._race.show_snapshot(snapshot)
        self._open_hands.setText(tr("Close hands") if aids.session.hands_open else tr("Open hands"))
        self._open_hands.setVisible(latest.practice)
        self.setFixedWidth(self.width_in(self.window().width()))
        self._tabs.show_chosen(aids.tab)
        if aids.tab is Tab.SCORE:
            self.page.fill(aids.tab, lambda: ScorePage(self._review))
        else:
            self.page.fill(
                aids.tab, partial(TurnsPage if aids.tab is Tab.TURNS else CoachPage, aids)
            )
        if isinstance(page := self.page.content, ScorePage):
            page.show_snapshot(snapshot)
        elif isinstance(page, TurnsPage | CoachPage):
            page.refresh()


def _cost_label() -> QLabel:
    return label(tr("It stops the rating for this game."), Type.SMALL, "muted", wrap=True)


class TurnsPage(QWidget):
    """The side panel's list of this hand's turns, which hides buried discards until asked."""

    def __init__(self, aids: Aids) -> None:
        super().__init__()
        self._aids, self.moves, self._cost = aids, MoveList(), _cost_label()
        self._show = Button(tr("Show buried cards"), aids.show_buried)
        self.setLayout(column(Grow(self.moves), self._show, self._cost, gap=4))

    def refresh(self) -> None:
        seen = self._aids.tableau.snapshot  # None while a curtain hides the table
        turns = turns_of(seen.view, self._aids.buried_shown) if seen else []
        self.moves.show_rows(rows_of_turns(turns), seen)
        withheld = any(deed.buried for turn in turns for deed in turn.deeds)
        withheld &= not (seen and seen.apart)  # a network game's aids are agreed beforehand
        self._show.setVisible(withheld)
        self._cost.setVisible(withheld and self._aids.session.rated)


class CoachPage(QWidget):
    """The panel's page with the hint and the card tracker, or the buttons that ask for them."""

    def __init__(self, aids: Aids) -> None:
        super().__init__()
        self._aids, self._cost = aids, _cost_label()
        self.advice, self.grid = AdviceView(aids.light_up, aids.ask_about), PackGrid()
        about = tr("A hint shows the best move, and why.")
        self._hint = Button(tr("Hint"), aids.show_hint, key="H")
        offer = label(about, Type.SMALL, "muted", wrap=True), self._cost, self._hint, STRETCH
        self._offer = framed(column(*offer, gap=6), "")
        self._track = Button(tr("Where are the cards?"), aids.toggle_tracker, key="C")
        self._key = label(tr(KEY), Type.SMALL, "muted", wrap=True)
        parts = Grow(self._offer), Grow(self.advice), self._track, self.grid, self._key
        self.setLayout(column(*parts, gap=6))

    def refresh(self) -> None:
        aids, advice, view = self._aids, self._aids.advice, self._aids.view
        if advice and view:
            footnote = chance_footnote(advice, view.table.rules)
            if advice.read.cards != advice.read.sure:
                footnote += "\n" + tr("Their cards with a ? are the coach's guess.")
            self.advice.show_ranking(
                Ranking(view.table, advice.options, {}, aids.asked, footnote=footnote)
            )
        self.advice.setVisible(bool(advice))
        self._offer.setVisible(not advice)
        self._hint.setEnabled(aids.tableau.to_play())
        self._cost.setVisible(aids.session.rated)
        self._track.setVisible(not aids.tracking)
        self.grid.setVisible(aids.tracking)
        self._key.setVisible(aids.tracking)
        self.grid.show_cards(aids.tracked)
