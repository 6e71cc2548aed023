"""Daily deals that have been played."""

from functools import cache

from ginapp.controller.gin.daily import played_by
from ginapp.engine.gin.daily import RULES, deals_for
from ginapp.engine.gin.game import Game


@cache
def hands_of(day, level="baseline"):
    return [played_by(level, Game.start(RULES, deal)) for deal in deals_for(day)]
