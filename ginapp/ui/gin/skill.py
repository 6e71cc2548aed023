"""The one measure of skill, as every screen shows it."""

from PySide6.QtWidgets import QLayout

from ginapp.players.roster import PEER_OF_LEVEL
from ginapp.store.gin.skill import Skill
from ginapp.ui.widgets.labels import label, picture_label
from ginapp.ui.widgets.layouts import STRETCH, Grow, column, row
from ginapp.ui.widgets.pictures import portrait
from ginapp.ui.widgets.theme import Type, space
from ginapp.wording.gin.skill import skill_words


def skill_view(skill: Skill, size: Type, ratio: float) -> QLayout:
    """Show the computer opponent whose skill the player matches, and the player's trend."""
    level, change = skill_words(skill)
    words = column(
        STRETCH,
        label(level, size, bold=True, wrap=True),
        label(change, Type.LEAD if size > Type.LEAD else Type.SMALL, "muted", wrap=True),
        STRETCH,
        gap=2,
    )
    peer = PEER_OF_LEVEL.get(skill.level or "")
    face = [picture_label(portrait(peer, space(4 * size), ratio))] if peer else []
    return row(*face, Grow(words), gap=14)
