"""Setting up a match of Continental: the seats, and its length."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QLayout

from ginapp.controller.continental.match import ContinentalSession
from ginapp.engine.cards import JOKER
from ginapp.engine.continental.rules import SEAT_COUNTS
from ginapp.engine.record import Sitter
from ginapp.engine.typed_cards import parse_card
from ginapp.players.continental.levels import LEVELS
from ginapp.store.profiles import Profile
from ginapp.ui.continental.seating import choices_of, seating
from ginapp.ui.launch.new_game import NewGameDialog
from ginapp.ui.launch.summary import Face, Link, Summary, progress_words
from ginapp.ui.play.context import Context
from ginapp.ui.play.preferences import Preferences
from ginapp.ui.widgets.controls import Choices, drop_down
from ginapp.ui.widgets.faces import face_of
from ginapp.ui.widgets.labels import label, picture_label, subheading
from ginapp.ui.widgets.layouts import STRETCH, Slot, column, flow, framed, row
from ginapp.ui.widgets.names import NameLabel
from ginapp.ui.widgets.theme import Type, px
from ginapp.wording import tr
from ginapp.wording.continental.play import seat_names
from ginapp.wording.continental.players import DIFFICULTIES, STYLES, personas
from ginapp.wording.history import hands_words, profile_name
from ginapp.wording.opponents import shortened

_LENGTHS = (1, 3, 5, 7, 10)


def _others(sitters: Sequence[Sitter], me: int) -> list[Face]:
    return [(each.face, each.name) for seat, each in enumerate(personas(sitters)) if seat != me]


def summary_of(session: ContinentalSession) -> Summary:
    snapshot = session.snapshot
    names = seat_names(snapshot.sitters)
    if len(session.people) == 1:
        names[session.owner] = tr("You")
    scores = zip(names, snapshot.sheet.totals, strict=True)
    standing = ", ".join(f"{shortened(name, 18)} {total}" for name, total in scores)
    detail = progress_words(session, tr("Continental"))
    return Summary(standing, detail, _others(snapshot.sitters, session.owner))


def next_game(context: Context) -> Summary:
    settings = context.preferences.current
    sitters = seating(context.history.profile, context.friends(), settings.continental_seats)
    detail = hands_words(settings.continental_hands)
    title = tr("Continental for {count}", count=len(sitters))
    return Summary(title, detail, _others(sitters, 0))


class ContinentalNewGame(NewGameDialog):
    def __init__(
        self, preferences: Preferences, people: Sequence[Profile], links: Sequence[Link]
    ) -> None:
        """Build the dialog. `people` are the profiles that can be seated, the current one first."""
        super().__init__(preferences, links)
        self._me, *self._friends = people
        self._boxes: dict[int, QComboBox] = {}

    @property
    def _sitters(self) -> list[Sitter]:
        return seating(self._me, self._friends, self._preferences.current.continental_seats)

    def content(self) -> QLayout:
        cards = parse_card("QH"), JOKER, parse_card("AH")
        page = self.masthead(
            tr("Continental"), tr("Another rummy game: fifteen cards, all in runs."), cards
        )
        settings, change = self._preferences.current, self._preferences.change
        counts = Choices({n: str(n) for n in SEAT_COUNTS}, len(self._sitters), self._resize)
        self._tiles, self._about = (
            Slot(),
            label(size=Type.SMALL, tone="muted", centred=True, wrap=True),
        )
        lengths = Choices(
            {n: str(n) for n in _LENGTHS},
            settings.continental_hands,
            lambda n: change(continental_hands=n),
        )
        players, hands = (subheading(text) for text in (tr("Players"), tr("Hands")))
        options = flow(row(players, counts), row(hands, lengths), STRETCH, gap=18)
        page.addLayout(column(2, framed(options, ""), self._tiles, self._about, gap=10))
        self._show_seats()
        return page

    def _resize(self, seats: int) -> None:
        self._preferences.change(continental_seats=choices_of(self._sitters, seats))
        self._show_seats()

    def _choose(self, seat: int, choice: str) -> None:
        """Put a computer level or a person in a seat. A person who had another seat leaves it."""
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
        level = sitters[changed or 1].level
        in_person = tr("People take turns at this computer, behind a curtain.")
        self._about.setText(
            f"{tr(DIFFICULTIES[level])}: {tr(STYLES[level])}" if level else in_person
        )
        if changed:
            self._boxes[changed].setFocus()

    def _seat_row(self, sitters: Sequence[Sitter]) -> QLayout:
        options = {level: tr(DIFFICULTIES[level]) for level in LEVELS}
        options |= {friend.id: profile_name(friend) for friend in self._friends}
        tiles, names = [], seat_names(sitters)
        for seat, (sitter, persona) in enumerate(zip(sitters, personas(sitters), strict=True)):
            face = face_of(persona.face, names[seat], px(58), self.devicePixelRatio())
            name = NameLabel(names[seat], align=Qt.AlignmentFlag.AlignCenter)
            name.setFixedHeight(px(30))  # a long one takes two lines
            who = column(picture_label(face), name, gap=0, margin=8)
            if seat:
                chosen = sitter.level or sitter.profile or ""
                box = self._boxes[seat] = drop_down(options, chosen, partial(self._choose, seat))
                box.setAccessibleName(tr("Seat {number}", number=seat + 1))
                box.setMinimumWidth(1)
                who.addWidget(box)
            else:
                who.addWidget(label(tr("Your seat"), Type.SMALL, "muted", centred=True), 1)
            tiles.append(framed(who))
            tiles[-1].setFixedWidth(px(136))
        return flow(STRETCH, *tiles, STRETCH, gap=6)
