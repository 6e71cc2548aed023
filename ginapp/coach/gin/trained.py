"""Whether the network has met rules like these, and so how far its figures can be trusted."""

from ginapp.engine.gin.rules import Rules

_GIN_BONUSES, _UNDERCUT_BONUSES = range(10, 41), range(26)
_BIG_GIN_EXTRAS = range(13)  # over the gin bonus
_LONGEST_GAME = 200


def is_rough(rules: Rules) -> bool:
    """Whether the rules are outside those that the coach was trained on.

    End-of-game bonuses never change who wins, so they don't matter.
    """
    big_gin = rules.big_gin_bonus
    return (
        rules.gin_bonus not in _GIN_BONUSES
        or rules.undercut_bonus not in _UNDERCUT_BONUSES
        or (big_gin is not None and big_gin - rules.gin_bonus not in _BIG_GIN_EXTRAS)
        or rules.target > _LONGEST_GAME
        or rules.hollywood  # the coach sees only the first unfinished game
        or not (rules.opening_offer or rules.eleven_card_deal)
        or rules.spades_double != (rules.knock_limit == "upcard")
    )
