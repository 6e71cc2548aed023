"""The rules that training games are played under, so that one network learns them all."""

from dataclasses import replace
from random import Random

from ginapp.engine.gin.rules import ONE_HAND, PRESETS, Rules

_SIZE = 2000


def _house_rules(dice: Random) -> Rules:
    gin_bonus = dice.choice((25, 25, 25, 25, 20, 20, 10, 40))
    rules = Rules(
        knock_limit=dice.choice((10, 10, 10, 10, 10, 10, 0, dice.randrange(10))),
        gin_bonus=gin_bonus,
        undercut_bonus=dice.choice((10, 10, 10, 10, 25, 25, 20, 0)),
        big_gin_bonus=gin_bonus + 6 if dice.random() < 0.2 else None,
        tie_undercuts=dice.random() < 0.5,
        round_the_corner=dice.random() < 1 / 6,
        target=dice.choice((100, 100, 100, 100, 50, 150, 200, 200, ONE_HAND)),
        opening_offer=dice.random() < 0.9,
        fiftieth_card=dice.random() < 0.1,
    )
    if dice.random() < 0.25:
        return replace(rules, knock_limit="upcard", spades_double=True)
    return replace(rules, eleven_card_deal=dice.random() < 0.1)


def mixed_rules() -> list[Rules]:
    """Return a pool of rule sets for training: 35% classic, 15% challenge and 50% random."""
    dice = Random(0)
    common = ([PRESETS["classic"]] * 7 + [PRESETS["challenge"]] * 3) * (_SIZE // 20)
    return common + [_house_rules(dice) for _ in range(_SIZE // 2)]
