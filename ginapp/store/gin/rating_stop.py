"""Where a rated game stood when help or its removal stopped its rating."""

from contextlib import suppress

from ginapp.engine.gin.game import Game, Record
from ginapp.engine.gin.score_sheet import ScoreSheet
from ginapp.engine.gin.table import other
from ginapp.engine.turns import Seat
from ginapp.players.faults import WeightsUnusable
from ginapp.players.gin.player import defend
from ginapp.players.gin.series import chance_on
from ginapp.store.db.rows import Prospect
from ginapp.store.gin.facts import is_rated

_OVERSHOOT = 12  # points by which a game's last hand passes the target, on average
_ONE_HAND = 40  # points needed, by both sides together, that tell as much of skill as one hand


def _settled(game: Game) -> Game:
    """Finish a knocked hand with the best lay-offs, since the knock has already decided it."""
    while game.hand.table.showdown and not game.hand.over:
        game = game.play(defend(game.hand.view(game.hand.turn)))
    return game


def _share_left(sheet: ScoreSheet) -> float:
    target = sheet.rules.target
    needed = sum(2 * target - sum(sheet.points(column)) for column in sheet.open_columns)
    whole = 2 * target * len(sheet.columns)
    share = (max(needed, _ONE_HAND) + _OVERSHOOT) / (whole + _OVERSHOOT)
    return min(share, 1.0) if needed else 0.0


def prospect_on(sheet: ScoreSheet, seat: Seat) -> Prospect:
    return Prospect(chance_on(sheet, seat), _share_left(sheet))


def prospect_of(record: Record) -> Prospect | None:
    """Return the player's chance of winning an unfinished rated game, and how much play is left.

    Return None if the game is unrated or over, or if nobody has scored yet.
    """
    if not is_rated(record) or record.game.over:
        return None
    sheet, seat = _settled(record.game).sheet, record.owner
    if sheet.wins(seat) or sheet.wins(other(seat)):
        with suppress(WeightsUnusable):  # the game must be saved all the same
            return prospect_on(sheet, seat)
    return None
