"""A character's card: who it is, what I have seen it do, and what works against that."""

from collections.abc import Callable

from PySide6.QtWidgets import QLayout

from ginapp.store.gin.career import Rivalry
from ginapp.store.gin.observed import FEWEST_HANDS, Observed
from ginapp.ui.gin.career.pictures import rival_picture
from ginapp.ui.widgets.controls import Button
from ginapp.ui.widgets.dialog import Dialog
from ginapp.ui.widgets.labels import label, picture_label, share_bar, subheading
from ginapp.ui.widgets.layouts import STRETCH, Grow, Part, column, flow, framed, row
from ginapp.ui.widgets.theme import Type, space
from ginapp.wording import tr
from ginapp.wording.gin.characters import counter_words, sightings, style_words, too_few_hands
from ginapp.wording.history import rivalry_words
from ginapp.wording.opponents import character_about, character_name, strength_title


class CharacterCard(Dialog):
    panel_width = 580

    def __init__(
        self, character: str, rivalry: Rivalry, seen: Observed, play: Callable[[], object] | None
    ) -> None:
        super().__init__()
        self._character, self._rivalry, self._seen, self._play = character, rivalry, seen, play

    def content(self) -> QLayout:
        character, rivalry = self._character, self._rivalry
        face = rival_picture(character, bool(rivalry.trophy), space(132), self.devicePixelRatio())
        standing = f"{strength_title(character)} · {rivalry_words(rivalry.won, rivalry.lost)}"
        who = column(
            STRETCH,
            label(character_name(character), Type.TITLE, bold=True),
            label(standing, tone="accent", wrap=True),
            4,
            label(character_about(character), tone="muted", wrap=True),
            STRETCH,
            gap=2,
        )
        known = self._known() if self._seen.enough else self._unknown()
        return column(row(picture_label(face), Grow(who), gap=20), *known, gap=14, margin=26)

    def _unknown(self) -> list[Part]:
        words = label(too_few_hands(self._character, self._seen), wrap=True)
        return [framed(column(words, share_bar(self._seen.hands / FEWEST_HANDS, 6), margin=14))]

    def _known(self) -> list[Part]:
        seen = [
            column(label(sentence, wrap=True), share_bar(rate.value or 0, 6), gap=4)
            for sentence, rate in sightings(self._character, self._seen)
        ]
        advice = [label(each, wrap=True) for each in counter_words(self._character)]
        return [
            label(style_words(self._character), Type.LEAD, bold=True, wrap=True),
            framed(column(subheading(tr("What you have seen")), *seen, margin=14)),
            framed(column(subheading(tr("What works")), *advice, gap=6, margin=14)),
        ]

    def footer(self) -> QLayout:
        buttons = [Button(tr("Close"), self.cancel)]
        if self._play:
            words = tr("Play {name}", name=character_name(self._character))
            buttons.append(Button(words, self._play, "primary"))
        self.first_focus = buttons[-1]
        return flow(STRETCH, *buttons)
