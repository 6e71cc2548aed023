"""Rules in words, always from the rules value itself."""

from ginapp.engine.rules import Rules, preset_name
from ginapp.wording import later, tr

_PRESET_TITLES = {
    "classic": later("Classic"),
    "family": later("Family"),
    "modern": later("Modern"),
    "challenge": later("Challenge"),
    "oklahoma": later("Oklahoma"),
    "straight": later("Straight"),
    "hollywood": later("Hollywood"),
    "tedesco": later("Tedesco"),
}


def rules_title(rules: Rules) -> str:
    name = preset_name(rules)
    return tr(_PRESET_TITLES[name]) if name else tr("House rules")


def rules_summary(rules: Rules) -> str:
    parts = [
        tr("Game to {points}", points=rules.target),
        tr("gin {points}", points=rules.gin_bonus),
        tr("undercut {points}", points=rules.undercut_bonus),
    ]
    if rules.tie_undercuts:
        parts.append(tr("ties undercut"))
    if rules.big_gin_bonus is not None:
        parts.append(tr("big gin {points}", points=rules.big_gin_bonus))
    if rules.box_bonus or rules.game_bonus or rules.shutout != "none":
        parts.append(tr("end bonuses"))
    return " · ".join(parts)
