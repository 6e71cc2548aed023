"""Continental's side of the first screen: continue a match, or fill the seats and deal."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QComboBox, QFrame, QLayout

from ginapp.controller.continental.match import ContinentalSession
from ginapp.engine.cards import JOKER
from ginapp.engine.continental.rules import SEAT_COUNTS
from ginapp.engine.record import Sitter
from ginapp.engine.typed_cards import parse_card
from ginapp.players.continental.levels import LEVELS
from ginapp.store.profiles import Profile
from ginapp.store.settings import FRIEND
from ginapp.ui.continental.seating import choices_of, seating
from ginapp.ui.launch.home import HomeDialog, Link
from ginapp.ui.launch.unfinished import waiting_row
from ginapp.ui.play.preferences import Preferences
from ginapp.ui.widgets.controls import Button, Choices, drop_down
from ginapp.ui.widgets.faces import face_of
from ginapp.ui.widgets.labels import label, picture_label, subheading
from ginapp.ui.widgets.layouts import STRETCH, Slot, column, framed, row
from ginapp.ui.widgets.pictures import portrait
from ginapp.ui.widgets.theme import Type, letters, px
from ginapp.wording import tr
from ginapp.wording.continental.play import seat_names
from ginapp.wording.continental.players import STYLES, level_title, personas
from ginapp.wording.history import profile_name
from ginapp.wording.opponents import shortened

_LENGTHS = (1, 3, 5, 7, 10)


def match_row(session: ContinentalSession, button: Button, ratio: float) -> QFrame:
    snapshot = session.snapshot
    scores = zip(seat_names(snapshot.sitters), snapshot.sheet.totals, strict=True)
    standing = ", ".join(f"{shortened(name, 12)} {total}" for name, total in scores)
    face = next(filter(None, (each.face for each in personas(snapshot.sitters))), FRIEND)
    picture = partial(portrait, face, px(40), ratio)
    return waiting_row(session, standing, tr("Continental"), picture, button)


class ContinentalHome(HomeDialog):
    def __init__(
        self,
        preferences: Preferences,
        current: ContinentalSession | None,
        for_new_game: bool,
        people: Sequence[Profile],
        links: Sequence[Link],
    ) -> None:
        """The current profile is the first of the people."""
        super().__init__(preferences, current is not None and not for_new_game, links)
        self._current, (self._me, *self._friends) = current, people
        self._boxes: dict[int, QComboBox] = {}

    @property
    def _sitters(self) -> list[Sitter]:
        return seating(self._me, self._friends, self._preferences.current.continental_seats)

    def content(self) -> QLayout:
        cards = parse_card("QH"), JOKER, parse_card("AH")
        page = self.masthead(tr("Continental"), tr("Fifteen cards, all in runs."), cards)
        if self._current:
            page.addWidget(
                match_row(self._current, self.continue_button(), self.devicePixelRatio())
            )
        settings, change = self._preferences.current, self._preferences.change
        counts = Choices({n: str(n) for n in SEAT_COUNTS}, len(self._sitters), self._resize)
        self._tiles, self._about = Slot(), label(size=Type.SMALL, tone="muted", centred=True)
        lengths = Choices(
            {n: str(n) for n in _LENGTHS},
            settings.continental_hands,
            lambda n: change(continental_hands=n),
        )
        modes = {False: tr("Game"), True: tr("Practice")}
        self._mode = Choices(
            modes, settings.continental_practice, lambda on: change(continental_practice=on)
        )
        self._mode.setToolTip(tr("A practice game has undo"))
        players, hands = (subheading(text) for text in (tr("Players"), tr("Hands")))
        options = framed(row(players, counts, 8, hands, lengths, STRETCH, self._mode), "")
        page.addLayout(column(2, options, self._tiles, self._about, self.footer(), gap=10))
        self._show_seats()
        return page

    def _resize(self, seats: int) -> None:
        self._preferences.change(continental_seats=choices_of(self._sitters, seats))
        self._show_seats()

    def _choose(self, seat: int, choice: str) -> None:
        """A person moves here from any other seat."""
        sitters = self._sitters
        choices = [
            "" if c == choice and c not in LEVELS else c for c in choices_of(sitters, len(sitters))
        ]
        choices[seat - 1] = choice
        self._preferences.change(continental_seats=tuple(choices))
        self._show_seats(seat)

    def _show_seats(self, changed: int | None = None) -> None:
        sitters = self._sitters
        self._tiles.fill(object(), partial(self._seat_row, sitters))
        self._mode.setVisible(sum(not sitter.level for sitter in sitters) == 1)
        level = sitters[changed or 1].level
        in_person = tr("People take turns at this computer, behind a curtain.")
        self._about.setText(f"{level_title(level)}: {tr(STYLES[level])}" if level else in_person)
        if changed:
            self._boxes[changed].setFocus()

    def _seat_row(self, sitters: Sequence[Sitter]) -> QLayout:
        options = {level: level_title(level) for level in LEVELS}
        options |= {friend.id: profile_name(friend) for friend in self._friends}
        tiles, names = [], seat_names(sitters)
        for seat, (sitter, persona) in enumerate(zip(sitters, personas(sitters), strict=True)):
            face = face_of(persona.face, names[seat], px(58), self.devicePixelRatio())
            who = column(
                picture_label(face),
                label(names[seat], bold=True, centred=True, elide=True),
                gap=4,
                margin=8,
            )
            if seat:
                chosen = sitter.level or sitter.profile or ""
                box = self._boxes[seat] = drop_down(options, chosen, partial(self._choose, seat))
                box.setAccessibleName(tr("Seat {number}", number=seat + 1))
                box.setMinimumWidth(1)
                who.addWidget(box)
            else:
                who.addWidget(label(tr("Your seat"), Type.SMALL, "muted", centred=True), 1)
            tiles.append(framed(who))
            tiles[-1].setFixedWidth(letters(136))
        return row(STRETCH, *tiles, STRETCH, gap=6)
